//! The textbook solution: breadth-first search over squares.

use toolbox::search::bfs;

const NO_JUMP: i32 = -1;

pub struct Solution;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let last = board.len() * board.len();
        let one_roll_from = |&square: &usize| {
            let landings = square + 1..=last.min(square + 6);
            landings.map(|landing| destination(&board, landing))
        };
        let rolls = bfs(1, one_roll_from, |&square| square == last);
        rolls.map_or(-1, |rolls| rolls as i32)
    }
}

/// Returns the square where a player who lands on `square` ends the move.
fn destination(board: &[Vec<i32>], square: usize) -> usize {
    let side = board.len();
    let rows_below = (square - 1) / side;
    let steps_along_row = (square - 1) % side;
    let row = side - 1 - rows_below;
    // The player goes right in the bottom row, left in the row above it, and so on.
    let column =
        if rows_below.is_multiple_of(2) { steps_along_row } else { side - 1 - steps_along_row };
    match board[row][column] {
        NO_JUMP => square,
        jump => jump as usize,
    }
}
