//! Shows that the cases catch common mistakes. Each test makes one mistake in a textbook solution,
//! and names the case on which that gives a wrong answer.

use rstest::rstest;
use std::collections::HashSet;
use toolbox::search::bfs;

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    ZeroIfUnwinnable,
    EveryRowRunsRight,
    DirectionCountsFromTheTop,
    StartsAtTheTop,
    DieStopsAtFive,
    DieReachesSeven,
    AlwaysRollsSix,
    ChainsJumps,
    JumpsAreOptional,
    AvoidsSnakes,
    CountsInOneByte,
    OneSeenSetForLandingsAndEnds,
    NeverLandsOnASeenEnd,
}

#[rstest]
#[case("largest-blocked-at-the-end", Mistake::ZeroIfUnwinnable)]
#[case("rows-alternate-direction", Mistake::EveryRowRunsRight)]
#[case("even-side-starts-bottom-left", Mistake::DirectionCountsFromTheTop)]
#[case("example-1", Mistake::StartsAtTheTop)]
#[case("die-reaches-six", Mistake::DieStopsAtFive)]
#[case("die-stops-at-six", Mistake::DieReachesSeven)]
#[case("largest-with-no-jump", Mistake::AlwaysRollsSix)]
#[case("jumps-do-not-chain", Mistake::ChainsJumps)]
#[case("snakes-block-every-roll", Mistake::JumpsAreOptional)]
#[case("best-route-takes-a-snake", Mistake::AvoidsSnakes)]
#[case("largest-answer-passes-255", Mistake::CountsInOneByte)]
#[case("landing-differs-from-jumping-to", Mistake::OneSeenSetForLandingsAndEnds)]
#[case("jumped-to-square-keeps-its-jump", Mistake::NeverLandsOnASeenEnd)]
fn the_case_catches_the_mistake(#[case] case: &str, #[case] mistake: Mistake) {
    let board = parse_grid(&read(&format!("{case}.in")));
    let expected: i32 = read(&format!("{case}.out")).trim().parse().unwrap();
    assert_eq!(solve(&board, Mistake::None), expected);
    assert_ne!(solve(&board, mistake), expected);
}

fn solve(board: &[Vec<i32>], mistake: Mistake) -> i32 {
    let last = board.len() * board.len();
    let die = match mistake {
        Mistake::DieStopsAtFive => 1..=5,
        Mistake::DieReachesSeven => 1..=7,
        Mistake::AlwaysRollsSix => 6..=6,
        _ => 1..=6,
    };
    let mut seen = HashSet::new();
    let roll = |&square: &usize| {
        let mut ends = Vec::new();
        for landing in die.clone().map(|pips| square + pips).filter(|&landing| landing <= last) {
            let end = destination(board, landing, mistake);
            let is_allowed = match mistake {
                Mistake::AvoidsSnakes => end >= landing,
                Mistake::OneSeenSetForLandingsAndEnds => {
                    seen.insert(landing) && (end == landing || seen.insert(end))
                }
                Mistake::NeverLandsOnASeenEnd => !seen.contains(&landing) && seen.insert(end),
                _ => true,
            };
            if mistake == Mistake::JumpsAreOptional {
                ends.push(landing);
            }
            if is_allowed {
                ends.push(end);
            }
        }
        ends
    };
    match bfs(1, roll, |&square| square == last) {
        Some(rolls) if mistake == Mistake::CountsInOneByte => i32::from(rolls as u8),
        Some(rolls) => rolls as i32,
        None if mistake == Mistake::ZeroIfUnwinnable => 0,
        None => -1,
    }
}

/// Returns the square on which a player who lands on `square` ends the move.
fn destination(board: &[Vec<i32>], square: usize, mistake: Mistake) -> usize {
    let side = board.len();
    let height = (square - 1) / side;
    let along = (square - 1) % side;
    let row = if mistake == Mistake::StartsAtTheTop { height } else { side - 1 - height };
    let runs_right = match mistake {
        Mistake::EveryRowRunsRight => true,
        Mistake::DirectionCountsFromTheTop => row.is_multiple_of(2),
        _ => height.is_multiple_of(2),
    };
    let column = if runs_right { along } else { side - 1 - along };
    match board[row][column] {
        -1 => square,
        jump if mistake == Mistake::ChainsJumps => destination(board, jump as usize, mistake),
        jump => jump as usize,
    }
}

fn read(file: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/0909-snakes-and-ladders");
    std::fs::read_to_string(format!("{folder}/{file}")).unwrap()
}

fn parse_grid(text: &str) -> Vec<Vec<i32>> {
    let rows = text.split(']').map(|row| row.trim_start_matches([',', '[', ' ', '\r', '\n']));
    let parse_row = |row: &str| row.split(',').map(|cell| cell.trim().parse().unwrap()).collect();
    rows.filter(|row| !row.is_empty()).map(parse_row).collect()
}
