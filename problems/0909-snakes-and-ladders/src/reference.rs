//! The textbook solution: breadth-first search over squares.

use toolbox::search::bfs;

pub struct Solution;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let last = board.len() * board.len();
        let roll = |&square: &usize| {
            (square + 1..=last.min(square + 6)).map(|landing| destination(&board, landing))
        };
        bfs(1, roll, |&square| square == last).map_or(-1, |rolls| rolls as i32)
    }
}

/// Where a player who lands on `square` ends the move.
fn destination(board: &[Vec<i32>], square: usize) -> usize {
    let side = board.len();
    let (height, along) = ((square - 1) / side, (square - 1) % side);
    let row = side - 1 - height;
    let column = if height % 2 == 0 { along } else { side - 1 - along };
    match board[row][column] {
        -1 => square,
        jump => jump as usize,
    }
}
