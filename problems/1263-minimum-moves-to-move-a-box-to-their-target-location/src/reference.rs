//! The textbook solution: breadth-first search over (box, player), with a second search for whether
//! the player can get behind the box. O((mn)²).

use toolbox::grid::{Grid, Point};
use toolbox::search::bfs;

pub struct Solution;

impl Solution {
    pub fn min_push_box(grid: Vec<Vec<char>>) -> i32 {
        let grid = Grid::new(grid);
        let [player, start, target] = ['S', 'B', 'T'].map(|mark| grid.find(&mark).expect("a mark"));

        let push = |&(cell, player): &(Point, Point)| {
            let mut states = Vec::new();
            for step in Point::STEPS {
                let (behind, ahead) = (cell - step, cell + step);
                if is_floor(&grid, ahead) && can_walk(&grid, player, behind, cell) {
                    states.push((ahead, cell));
                }
            }
            states
        };
        let pushes = bfs((start, player), push, |&(cell, _)| cell == target);
        pushes.map_or(-1, |pushes| pushes as i32)
    }
}

fn is_floor(grid: &Grid<char>, point: Point) -> bool {
    grid.get(point).is_some_and(|&symbol| symbol != '#')
}

fn can_walk(grid: &Grid<char>, from: Point, to: Point, the_box: Point) -> bool {
    let is_free = |&point: &Point| is_floor(grid, point) && point != the_box;
    is_free(&to)
        && bfs(from, |point| point.neighbours().filter(is_free), |&point| point == to).is_some()
}
