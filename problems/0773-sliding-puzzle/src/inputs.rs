//! The validator for boards, and a generator that lists all 720 of them.

use judge_harness::{Fault, GridRules, Inputs};

pub fn inputs() -> Inputs<Vec<Vec<i32>>> {
    Inputs::new(check).family("all 720 boards", |random| nth_board(random.index()))
}

fn check(board: &[Vec<i32>]) -> Result<(), Fault> {
    let board = GridRules::sized("board", board, 2..=2, 3..=3)?;
    board.each(|tile| (0..=5).contains(tile), "from 0 to 5")?;
    board.distinct()
}

/// Returns a different board for each `index` below 720.
///
/// The index is read as six digits in bases 6, 5, ..., 1. Each digit picks one of the unused tiles.
fn nth_board(mut index: usize) -> Vec<Vec<i32>> {
    let mut unused = vec![0, 1, 2, 3, 4, 5];
    let mut tiles = Vec::new();
    for base in (1..=6).rev() {
        tiles.push(unused.remove(index % base));
        index /= base;
    }
    tiles.chunks(3).map(|row| row.to_vec()).collect()
}

#[test]
fn lists_every_board_and_half_are_solvable() {
    let boards: std::collections::HashSet<_> = (0..720).map(nth_board).collect();
    assert_eq!(boards.len(), 720);
    let moves = boards.into_iter().map(crate::Solution::sliding_puzzle);
    assert_eq!(moves.filter(|&moves| moves >= 0).count(), 360);
}
