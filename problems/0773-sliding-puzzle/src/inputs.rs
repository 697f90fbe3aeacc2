//! Legal boards, and all 720 of them in turn.

use judge_harness::{Fault, GridRules, Inputs};

pub fn inputs() -> Inputs<Vec<Vec<i32>>> {
    Inputs::new(check).family("all 720 boards", |random| nth_board(random.index()))
}

fn check(board: &[Vec<i32>]) -> Result<(), Fault> {
    let board = GridRules::sized("board", board, 2..=2, 3..=3)?;
    board.each(|tile| (0..=5).contains(tile), "from 0 to 5")?;
    board.distinct()
}

/// The digits of `index`, in bases 6 down to 1, each pick one of the tiles that are left.
fn nth_board(mut index: usize) -> Vec<Vec<i32>> {
    let mut left = vec![0, 1, 2, 3, 4, 5];
    let mut tiles = Vec::new();
    for base in (1..=6).rev() {
        tiles.push(left.remove(index % base));
        index /= base;
    }
    tiles.chunks(3).map(<[i32]>::to_vec).collect()
}

#[test]
fn lists_every_board_and_half_are_solvable() {
    let boards: std::collections::HashSet<_> = (0..720).map(nth_board).collect();
    assert_eq!(boards.len(), 720);
    let moves = boards.into_iter().map(crate::Solution::sliding_puzzle);
    assert_eq!(moves.filter(|&moves| moves >= 0).count(), 360);
}
