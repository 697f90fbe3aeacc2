//! The textbook solution: breadth-first search over the positions of the box and the player. Before
//! each push, a second search checks that the player can walk behind the box. It takes O((mn)²).

use toolbox::grid::{Grid, Point};
use toolbox::search::bfs;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    box_cell: Point,
    player: Point,
}

pub struct Solution;

impl Solution {
    pub fn min_push_box(grid: Vec<Vec<char>>) -> i32 {
        let grid = Grid::new(grid);
        let find = |mark| grid.find(&mark).expect("the grid must have an S, a B and a T");
        let start = State { box_cell: find('B'), player: find('S') };
        let target = find('T');

        let pushes =
            bfs(start, |&state| after_one_push(&grid, state), |state| state.box_cell == target);
        pushes.map_or(-1, |pushes| pushes as i32)
    }
}

/// Returns the states that are one push away from `state`.
fn after_one_push(grid: &Grid<char>, state: State) -> Vec<State> {
    let mut states = Vec::new();
    for step in Point::STEPS {
        let behind = state.box_cell - step;
        let ahead = state.box_cell + step;
        if is_floor(grid, ahead) && can_walk_to(grid, state, behind) {
            states.push(State { box_cell: ahead, player: state.box_cell });
        }
    }
    states
}

fn is_floor(grid: &Grid<char>, point: Point) -> bool {
    grid.get(point).is_some_and(|&symbol| symbol != '#')
}

/// Returns whether the player can walk to `goal` without moving the box.
fn can_walk_to(grid: &Grid<char>, state: State, goal: Point) -> bool {
    let is_free = |&point: &Point| is_floor(grid, point) && point != state.box_cell;
    if !is_free(&goal) {
        return false;
    }
    let steps =
        bfs(state.player, |point| point.neighbours().filter(is_free), |&point| point == goal);
    steps.is_some()
}
