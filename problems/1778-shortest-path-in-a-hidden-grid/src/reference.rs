//! The textbook solution: map the grid depth-first, stepping back after each branch, and then run
//! A* on the map with the Manhattan distance.

use judge_harness::site::GridMaster;
use std::collections::HashSet;
use toolbox::grid::Point;
use toolbox::search::a_star;

const START: Point = Point::new(0, 0);

struct Direction {
    /// The name that `GridMaster` uses for this direction.
    letter: char,
    opposite_letter: char,
    step: Point,
}

const DIRECTIONS: [Direction; 4] = [
    Direction { letter: 'U', opposite_letter: 'D', step: Point::UP },
    Direction { letter: 'D', opposite_letter: 'U', step: Point::DOWN },
    Direction { letter: 'L', opposite_letter: 'R', step: Point::LEFT },
    Direction { letter: 'R', opposite_letter: 'L', step: Point::RIGHT },
];

/// The cells that the robot can reach, and the target if it is one of them.
struct Map {
    open: HashSet<Point>,
    target: Option<Point>,
}

/// A cell on the robot's path from the start.
struct Visit {
    point: Point,
    /// The letter that leads to the previous cell of the path. The start has none.
    way_back: Option<char>,
    /// How many of `DIRECTIONS` the robot has tried from this cell.
    tried_count: usize,
}

pub struct Solution;

impl Solution {
    pub fn find_shortest_path(master: &GridMaster) -> i32 {
        let map = explore(master);
        let Some(target) = map.target else { return -1 };
        let steps = |point: &Point| point.neighbours().filter(|next| map.open.contains(next));
        let length =
            a_star(START, steps, |&point| point == target, |point| point.manhattan(target));
        length.map_or(-1, |length| length as i32)
    }
}

/// Maps the grid depth-first. The path can be 250,000 cells long, which is too deep for recursion,
/// so the search keeps its own stack.
fn explore(master: &GridMaster) -> Map {
    let mut map = Map { open: HashSet::from([START]), target: None };
    let mut path = vec![Visit { point: START, way_back: None, tried_count: 0 }];
    while let Some(visit) = path.last_mut() {
        let Some(direction) = DIRECTIONS.get(visit.tried_count) else {
            if let Some(letter) = visit.way_back {
                master.r#move(letter);
            }
            path.pop();
            continue;
        };
        visit.tried_count += 1;

        let next = visit.point + direction.step;
        if !map.open.contains(&next) && master.can_move(direction.letter) {
            master.r#move(direction.letter);
            map.open.insert(next);
            if master.is_target() {
                map.target = Some(next);
            }
            let way_back = Some(direction.opposite_letter);
            path.push(Visit { point: next, way_back, tried_count: 0 });
        }
    }
    map
}
