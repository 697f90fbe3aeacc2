//! Shows that the cases catch common mistakes. Each test makes one mistake in a textbook solution,
//! and names the case on which that gives a wrong answer.

use rstest::rstest;
use std::collections::HashSet;
use toolbox::grid::{Grid, Point};
use toolbox::search::a_star;

/// The solution's map counts from the cell where the robot starts.
const START: Point = Point::new(0, 0);

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    ZeroIfUnreachable,
    StopsExploringAtTheTarget,
    NeverStepsBack,
    AnswersTheManhattanDistance,
    EstimatesTooHigh,
    StepsDiagonally,
    NeverAsksCanMove,
    CountsInTwoBytes,
    MapsOnly250RowsUp,
}

#[rstest]
#[case("example-3", Mistake::ZeroIfUnreachable)]
#[case("first-route-is-not-shortest-go-right", Mistake::StopsExploringAtTheTarget)]
#[case("dead-ends-need-stepping-back", Mistake::NeverStepsBack)]
#[case("walls-force-a-detour", Mistake::AnswersTheManhattanDistance)]
#[case("heading-for-the-target-is-longer", Mistake::EstimatesTooHigh)]
#[case("example-2", Mistake::StepsDiagonally)]
#[case("one-row", Mistake::NeverAsksCanMove)]
#[case("long-winding-route-upwards", Mistake::CountsInTwoBytes)]
#[case("long-winding-route-upwards", Mistake::MapsOnly250RowsUp)]
fn the_case_catches_the_mistake(#[case] case: &str, #[case] mistake: Mistake) {
    let grid = parse_grid(&read(&format!("{case}.in")));
    let expected: i32 = read(&format!("{case}.out")).trim().parse().unwrap();
    assert_eq!(solve(&grid, Mistake::None), expected);
    assert_ne!(solve(&grid, mistake), expected);
}

fn solve(grid: &[Vec<i32>], mistake: Mistake) -> i32 {
    let map = explore(Robot::new(grid), mistake);
    let Some(target) = map.target else {
        return if mistake == Mistake::ZeroIfUnreachable { 0 } else { -1 };
    };
    let steps = match mistake {
        Mistake::StepsDiagonally => steps_with_diagonals(),
        _ => Point::STEPS.to_vec(),
    };
    let moves = |&point: &Point| {
        steps.iter().map(move |&step| point + step).filter(|next| map.open.contains(next))
    };
    let weight = if mistake == Mistake::EstimatesTooHigh { 100 } else { 1 };
    let estimate = |point: &Point| weight * point.manhattan(target);
    let length = a_star(START, moves, |&point| point == target, estimate).unwrap();
    match mistake {
        Mistake::AnswersTheManhattanDistance => START.manhattan(target) as i32,
        Mistake::CountsInTwoBytes => i32::from(length as u16),
        _ => length as i32,
    }
}

struct Map {
    open: HashSet<Point>,
    target: Option<Point>,
}

/// Maps the grid depth-first.
fn explore(mut robot: Robot, mistake: Mistake) -> Map {
    let mut map = Map { open: HashSet::from([START]), target: None };
    let mut path = vec![(START, Point::STEPS.into_iter())];
    while let Some((point, untried)) = path.last_mut() {
        let point = *point;
        let Some(step) = untried.next() else {
            path.pop();
            if let Some(&(previous, _)) = path.last()
                && mistake != Mistake::NeverStepsBack
            {
                robot.step(previous - point);
            }
            continue;
        };
        let next = point + step;
        let seems_open = match mistake {
            Mistake::NeverAsksCanMove => next.manhattan(START) < 9,
            Mistake::MapsOnly250RowsUp => next.row >= -250 && robot.can_step(step),
            _ => robot.can_step(step),
        };
        if seems_open && map.open.insert(next) {
            robot.step(step);
            path.push((next, Point::STEPS.into_iter()));
            if robot.is_on_target() {
                map.target = Some(next);
                if mistake == Mistake::StopsExploringAtTheTarget {
                    break;
                }
            }
        }
    }
    map
}

/// Behaves like the site's `GridMaster`.
struct Robot {
    grid: Grid<i32>,
    place: Point,
}

impl Robot {
    fn new(rows: &[Vec<i32>]) -> Self {
        let grid = Grid::new(rows.to_vec());
        Self { place: grid.find(&-1).unwrap(), grid }
    }

    fn can_step(&self, step: Point) -> bool {
        self.grid.get(self.place + step).is_some_and(|&cell| cell != 0)
    }

    fn step(&mut self, step: Point) {
        if self.can_step(step) {
            self.place = self.place + step;
        }
    }

    fn is_on_target(&self) -> bool {
        self.grid[self.place] == 2
    }
}

/// Returns the steps to the eight cells around a cell, and the step that stays there.
fn steps_with_diagonals() -> Vec<Point> {
    (0..9).map(|index| Point::new(index / 3 - 1, index % 3 - 1)).collect()
}

fn read(file: &str) -> String {
    let folder =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/1778-shortest-path-in-a-hidden-grid");
    std::fs::read_to_string(format!("{folder}/{file}")).unwrap()
}

fn parse_grid(text: &str) -> Vec<Vec<i32>> {
    let rows = text.split(']').map(|row| row.trim_start_matches([',', '[', ' ', '\r', '\n']));
    let parse_row = |row: &str| row.split(',').map(|cell| cell.trim().parse().unwrap()).collect();
    rows.filter(|row| !row.is_empty()).map(parse_row).collect()
}
