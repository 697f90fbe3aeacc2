//! Shows that the cases catch common mistakes. Each test makes one mistake in a textbook solution,
//! and names the case on which that gives a wrong answer.

use rstest::rstest;
use std::collections::{HashSet, VecDeque};
use toolbox::grid::{Grid, Point};
use toolbox::search::bfs;

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    ZeroIfUnwinnable,
    DepthFirst,
    WalksDiagonally,
    WalksThroughTheBox,
    NeverChecksTheWalk,
    TargetBlocksThePlayer,
    StartBlocksTheBox,
    PushesThroughWalls,
    Pulls,
    CountsTheWalk,
    BoxVisitsACellOnce,
    ExpectsAnOuterWall,
}

#[rstest]
#[case("largest-target-walled-off", Mistake::ZeroIfUnwinnable)]
#[case("first-route-is-not-shortest", Mistake::DepthFirst)]
#[case("no-diagonal-step", Mistake::WalksDiagonally)]
#[case("player-cannot-pass-the-box", Mistake::WalksThroughTheBox)]
#[case("player-is-walled-off", Mistake::NeverChecksTheWalk)]
#[case("player-must-cross-the-target", Mistake::TargetBlocksThePlayer)]
#[case("box-crosses-the-players-start", Mistake::StartBlocksTheBox)]
#[case("box-cannot-pass-a-wall", Mistake::PushesThroughWalls)]
#[case("box-cannot-be-pulled", Mistake::Pulls)]
#[case("walking-is-free", Mistake::CountsTheWalk)]
#[case("box-comes-back-through-its-cell", Mistake::BoxVisitsACellOnce)]
fn the_case_catches_the_mistake(#[case] case: &str, #[case] mistake: Mistake) {
    let grid = parse_grid(&read(&format!("{case}.in")));
    let expected: i32 = read(&format!("{case}.out")).trim().parse().unwrap();
    assert_eq!(solve(&grid, Mistake::None), expected);
    assert_ne!(solve(&grid, mistake), expected);
}

#[test]
#[should_panic(expected = "inside the grid")]
fn a_grid_with_no_outer_wall_catches_a_missing_bounds_check() {
    solve(&parse_grid(&read("one-row-has-no-outer-wall.in")), Mistake::ExpectsAnOuterWall);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    the_box: Point,
    player: Point,
}

fn solve(grid: &[Vec<char>], mistake: Mistake) -> i32 {
    let room = Room { grid: Grid::new(grid.to_vec()), mistake };
    let find = |mark| room.grid.find(&mark).unwrap();
    let start = Position { the_box: find('B'), player: find('S') };
    let target = find('T');

    let mut seen = HashSet::from([start]);
    let mut box_cells = HashSet::from([start.the_box]);
    let mut queue = VecDeque::from([(start, 0)]);
    let take =
        if mistake == Mistake::DepthFirst { VecDeque::pop_back } else { VecDeque::pop_front };
    while let Some((position, pushes)) = take(&mut queue) {
        if position.the_box == target {
            let walk = start.player.manhattan(start.the_box) as i32 - 1;
            return if mistake == Mistake::CountsTheWalk { pushes + walk } else { pushes };
        }
        for next in room.moves(position) {
            let is_new = match mistake {
                Mistake::BoxVisitsACellOnce => box_cells.insert(next.the_box),
                _ => seen.insert(next),
            };
            if is_new {
                queue.push_back((next, pushes + 1));
            }
        }
    }
    if mistake == Mistake::ZeroIfUnwinnable { 0 } else { -1 }
}

struct Room {
    grid: Grid<char>,
    mistake: Mistake,
}

impl Room {
    /// Returns the positions after one move of the box.
    fn moves(&self, position: Position) -> Vec<Position> {
        let Position { the_box, player } = position;
        let mut moves = Vec::new();
        for step in Point::STEPS {
            if self.fits_the_box(the_box + step) && self.can_walk(position, the_box - step) {
                moves.push(Position { the_box: the_box + step, player: the_box });
            }
        }
        let backwards = player + player - the_box;
        let touches_the_box = player.manhattan(the_box) == 1;
        if self.mistake == Mistake::Pulls && touches_the_box && self.is_floor(backwards) {
            moves.push(Position { the_box: player, player: backwards });
        }
        moves
    }

    fn fits_the_box(&self, point: Point) -> bool {
        match self.mistake {
            Mistake::StartBlocksTheBox => matches!(self.grid.get(point), Some('.' | 'T')),
            Mistake::PushesThroughWalls => self.grid.get(point).is_some(),
            _ => self.is_floor(point),
        }
    }

    fn can_walk(&self, from: Position, to: Point) -> bool {
        let is_blocked = |point: Point| match self.mistake {
            Mistake::WalksThroughTheBox => false,
            Mistake::TargetBlocksThePlayer => point == from.the_box || self.grid[point] == 'T',
            _ => point == from.the_box,
        };
        let is_free = |&point: &Point| self.is_floor(point) && !is_blocked(point);
        let steps = match self.mistake {
            Mistake::NeverChecksTheWalk => return self.is_floor(to),
            Mistake::WalksDiagonally => steps_with_diagonals(),
            _ => Point::STEPS.to_vec(),
        };
        let walk = |&point: &Point| steps.iter().map(move |&step| point + step).filter(is_free);
        is_free(&to) && bfs(from.player, walk, |&point| point == to).is_some()
    }

    fn is_floor(&self, point: Point) -> bool {
        match self.mistake {
            Mistake::ExpectsAnOuterWall => self.grid[point] != '#',
            _ => self.grid.get(point).is_some_and(|&symbol| symbol != '#'),
        }
    }
}

/// Returns the steps to the eight cells around a cell, and the step that stays there.
fn steps_with_diagonals() -> Vec<Point> {
    (0..9).map(|index| Point::new(index / 3 - 1, index % 3 - 1)).collect()
}

fn read(file: &str) -> String {
    let folder = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../testdata/1263-minimum-moves-to-move-a-box-to-their-target-location"
    );
    std::fs::read_to_string(format!("{folder}/{file}")).unwrap()
}

fn parse_grid(text: &str) -> Vec<Vec<char>> {
    let rows = text.split(']').map(|row| row.trim_start_matches([',', '[', ' ', '\r', '\n']));
    let parse_row = |row: &str| {
        row.split(',').map(|cell| cell.trim().trim_matches('"').parse().unwrap()).collect()
    };
    rows.filter(|row| !row.is_empty()).map(parse_row).collect()
}
