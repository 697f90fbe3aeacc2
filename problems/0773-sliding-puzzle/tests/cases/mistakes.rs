//! Shows that the cases catch common mistakes. Each test makes one mistake in a textbook solution,
//! and names the case on which that gives a wrong answer.

use rstest::rstest;
use std::collections::{HashSet, VecDeque};
use toolbox::grid::{Grid, Point};

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    ZeroIfUnsolvable,
    DepthFirst,
    MovesDiagonally,
    WrapsBetweenRows,
    MovesOnlySideways,
    GapBelongsFirst,
    NeedsOneMove,
    StopsAfter20Moves,
}

#[rstest]
#[case("example-2", Mistake::ZeroIfUnsolvable)]
#[case("example-3", Mistake::DepthFirst)]
#[case("no-diagonal-move", Mistake::MovesDiagonally)]
#[case("no-wrap-between-rows", Mistake::WrapsBetweenRows)]
#[case("gap-moves-vertically", Mistake::MovesOnlySideways)]
#[case("gap-belongs-last", Mistake::GapBelongsFirst)]
#[case("already-solved", Mistake::NeedsOneMove)]
#[case("hardest-board", Mistake::StopsAfter20Moves)]
fn the_case_catches_the_mistake(#[case] case: &str, #[case] mistake: Mistake) {
    let board = parse_grid(&read(&format!("{case}.in")));
    let expected: i32 = read(&format!("{case}.out")).trim().parse().unwrap();
    assert_eq!(solve(&board, Mistake::None), expected);
    assert_ne!(solve(&board, mistake), expected);
}

fn solve(board: &[Vec<i32>], mistake: Mistake) -> i32 {
    let goal = match mistake {
        Mistake::GapBelongsFirst => Grid::new(vec![vec![0, 1, 2], vec![3, 4, 5]]),
        _ => Grid::new(vec![vec![1, 2, 3], vec![4, 5, 0]]),
    };
    let start = Grid::new(board.to_vec());
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start, 0)]);
    let take =
        if mistake == Mistake::DepthFirst { VecDeque::pop_back } else { VecDeque::pop_front };
    while let Some((board, moves)) = take(&mut queue) {
        let is_overlooked = match mistake {
            Mistake::NeedsOneMove => moves == 0,
            Mistake::StopsAfter20Moves => moves > 20,
            _ => false,
        };
        if board == goal && !is_overlooked {
            return moves;
        }
        for next in slides(&board, mistake) {
            if seen.insert(next.clone()) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    if mistake == Mistake::ZeroIfUnsolvable { 0 } else { -1 }
}

/// Returns the boards that are one move away from `board`.
fn slides(board: &Grid<i32>, mistake: Mistake) -> Vec<Grid<i32>> {
    let steps = match mistake {
        Mistake::MovesDiagonally => steps_with_diagonals(),
        Mistake::MovesOnlySideways => vec![Point::LEFT, Point::RIGHT],
        _ => Point::STEPS.to_vec(),
    };
    let gap = board.find(&0).unwrap();
    let mut boards = Vec::new();
    for step in steps {
        let place =
            if mistake == Mistake::WrapsBetweenRows { wrap(gap + step) } else { gap + step };
        if let Some(&tile) = board.get(place) {
            let mut next = board.clone();
            next[gap] = tile;
            next[place] = 0;
            boards.push(next);
        }
    }
    boards
}

/// Returns the steps to the eight cells around a cell, and the step that stays there.
fn steps_with_diagonals() -> Vec<Point> {
    (0..9).map(|index| Point::new(index / 3 - 1, index % 3 - 1)).collect()
}

/// Moves a point that is past the end of its row into the next row, as a flat array would.
fn wrap(point: Point) -> Point {
    Point::new(point.row + point.column.div_euclid(3), point.column.rem_euclid(3))
}

fn read(file: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/0773-sliding-puzzle");
    std::fs::read_to_string(format!("{folder}/{file}")).unwrap()
}

fn parse_grid(text: &str) -> Vec<Vec<i32>> {
    let rows = text.split(']').map(|row| row.trim_start_matches([',', '[', ' ', '\r', '\n']));
    let parse_row = |row: &str| row.split(',').map(|cell| cell.trim().parse().unwrap()).collect();
    rows.filter(|row| !row.is_empty()).map(parse_row).collect()
}
