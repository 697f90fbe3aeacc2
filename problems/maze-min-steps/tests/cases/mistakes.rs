//! Shows that the cases catch common mistakes. Each test makes one mistake in a textbook solution,
//! and names the case on which that gives a wrong answer.

use rstest::rstest;
use toolbox::grid::{Grid, Point};
use toolbox::search::bfs;

const ENTRANCE: Point = Point::new(0, 1);
const EXIT: Point = Point::new(9, 8);

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    CountsCells,
    ExitIsInTheCorner,
    EntranceIsAlwaysOpen,
    ExitIsAlwaysOpen,
    StepsDiagonally,
    WrapsBetweenRows,
    NeverGoesUp,
    NeverGoesLeft,
    ReadsOneMaze,
    ExpectsAnOuterWall,
}

#[rstest]
#[case("example-1", Mistake::CountsCells)]
#[case("example-1", Mistake::ExitIsInTheCorner)]
#[case("walled-entrance", Mistake::EntranceIsAlwaysOpen)]
#[case("walled-exit", Mistake::ExitIsAlwaysOpen)]
#[case("no-diagonal-step", Mistake::StepsDiagonally)]
#[case("no-wrap-between-rows", Mistake::WrapsBetweenRows)]
#[case("route-goes-up", Mistake::NeverGoesUp)]
#[case("route-goes-left", Mistake::NeverGoesLeft)]
#[case("several-mazes", Mistake::ReadsOneMaze)]
fn the_case_catches_the_mistake(#[case] case: &str, #[case] mistake: Mistake) {
    let input = read(&format!("{case}.in"));
    let output = read(&format!("{case}.out"));
    let expected: Vec<i32> = output.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(solve_all(&input, Mistake::None), expected);
    assert_ne!(solve_all(&input, mistake), expected);
}

#[test]
#[should_panic(expected = "inside the grid")]
fn a_maze_with_no_outer_wall_catches_a_missing_bounds_check() {
    solve_all(&read("no-outer-wall.in"), Mistake::ExpectsAnOuterWall);
}

fn solve_all(input: &str, mistake: Mistake) -> Vec<i32> {
    let mut rows: Vec<Vec<char>> =
        input.split_whitespace().map(|row| row.chars().collect()).collect();
    if mistake == Mistake::ReadsOneMaze {
        rows.truncate(10);
    }
    rows.chunks(10).map(|maze| solve(&Grid::new(maze.to_vec()), mistake)).collect()
}

fn solve(maze: &Grid<char>, mistake: Mistake) -> i32 {
    let is_floor = |&point: &Point| match mistake {
        Mistake::ExpectsAnOuterWall => maze[point] == '.',
        Mistake::EntranceIsAlwaysOpen if point == ENTRANCE => true,
        Mistake::ExitIsAlwaysOpen if point == EXIT => true,
        _ => maze.get(point) == Some(&'.'),
    };
    if !is_floor(&ENTRANCE) {
        return -1;
    }
    let steps = match mistake {
        Mistake::StepsDiagonally => steps_with_diagonals(),
        Mistake::NeverGoesUp => vec![Point::DOWN, Point::LEFT, Point::RIGHT],
        Mistake::NeverGoesLeft => vec![Point::UP, Point::DOWN, Point::RIGHT],
        _ => Point::STEPS.to_vec(),
    };
    let moves = |&point: &Point| {
        let take_step = move |&step: &Point| match mistake {
            Mistake::WrapsBetweenRows => wrap(point + step),
            _ => point + step,
        };
        steps.iter().map(take_step).filter(is_floor)
    };
    let exit = if mistake == Mistake::ExitIsInTheCorner { Point::new(9, 9) } else { EXIT };
    match bfs(ENTRANCE, moves, |&point| point == exit) {
        Some(steps) if mistake == Mistake::CountsCells => steps as i32 + 1,
        Some(steps) => steps as i32,
        None => -1,
    }
}

/// Returns the steps to the eight cells around a cell, and the step that stays there.
fn steps_with_diagonals() -> Vec<Point> {
    (0..9).map(|index| Point::new(index / 3 - 1, index % 3 - 1)).collect()
}

/// Moves a point that is past the end of its row into the next row, as a flat array would.
fn wrap(point: Point) -> Point {
    Point::new(point.row + point.column.div_euclid(10), point.column.rem_euclid(10))
}

fn read(file: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/maze-min-steps");
    std::fs::read_to_string(format!("{folder}/{file}")).unwrap()
}
