//! The textbook solution: map the grid depth-first, stepping back after each branch, and then run
//! A* on the map with the Manhattan distance.

use judge_harness::site::GridMaster;
use std::collections::HashSet;
use toolbox::grid::Point;
use toolbox::search::a_star;

const START: Point = Point::new(0, 0);

/// Each direction, the direction back, and the step.
const WAYS: [(char, char, Point); 4] = [
    ('U', 'D', Point::UP),
    ('D', 'U', Point::DOWN),
    ('L', 'R', Point::LEFT),
    ('R', 'L', Point::RIGHT),
];

pub struct Solution;

impl Solution {
    pub fn find_shortest_path(master: &GridMaster) -> i32 {
        let (open, Some(target)) = explore(master) else { return -1 };
        let steps = |point: &Point| point.neighbours().filter(|next| open.contains(next));
        let length =
            a_star(START, steps, |&point| point == target, |point| point.manhattan(target));
        length.map_or(-1, |length| length as i32)
    }
}

/// The cells that the robot can reach, and the target if it is one of them.
///
/// The search goes up to 250,000 cells deep, too deep for recursion, so it keeps its own stack:
/// each cell on the way, the direction back from it, and the ways not yet tried there.
fn explore(master: &GridMaster) -> (HashSet<Point>, Option<Point>) {
    let mut open = HashSet::from([START]);
    let mut target = None;
    let mut stack = vec![(START, None, WAYS.iter())];
    while let Some((point, way_back, untried)) = stack.last_mut() {
        let Some(&(direction, back, step)) = untried.next() else {
            if let Some(back) = *way_back {
                master.r#move(back);
            }
            stack.pop();
            continue;
        };
        let next = *point + step;
        if !open.contains(&next) && master.can_move(direction) {
            master.r#move(direction);
            open.insert(next);
            if master.is_target() {
                target = Some(next);
            }
            stack.push((next, Some(back), WAYS.iter()));
        }
    }
    (open, target)
}
