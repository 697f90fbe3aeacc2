//! A wrong solution: it explores by recursion, and so overflows the stack on the largest grids.

use judge_harness::site::GridMaster;
use std::collections::HashSet;
use toolbox::grid::Point;
use toolbox::search::bfs;

const START: Point = Point::new(0, 0);

/// Each direction, the direction back, and the step.
const WAYS: [(char, char, Point); 4] = [
    ('U', 'D', Point::UP),
    ('D', 'U', Point::DOWN),
    ('L', 'R', Point::LEFT),
    ('R', 'L', Point::RIGHT),
];

impl Solution {
    pub fn find_shortest_path(master: &GridMaster) -> i32 {
        let mut open = HashSet::new();
        let mut target = None;
        visit(master, START, &mut open, &mut target);
        let steps = |point: &Point| point.neighbours().filter(|next| open.contains(next));
        bfs(START, steps, |&point| Some(point) == target).map_or(-1, |length| length as i32)
    }
}

fn visit(master: &GridMaster, point: Point, open: &mut HashSet<Point>, target: &mut Option<Point>) {
    open.insert(point);
    if master.is_target() {
        *target = Some(point);
    }
    for (direction, back, step) in WAYS {
        if !open.contains(&(point + step)) && master.can_move(direction) {
            master.r#move(direction);
            visit(master, point + step, open, target);
            master.r#move(back);
        }
    }
}
