//! The validator for boards, and generators of random boards.

use judge_harness::{Fault, GridRules, Inputs, Random};

type Board = Vec<Vec<i32>>;

const NO_JUMP: i32 = -1;

pub fn inputs() -> Inputs<Board> {
    Inputs::new(check)
        .family("no jumps", |random| with_jumps(random, 0))
        .family("5% jumps", |random| with_jumps(random, 5))
        .family("25% jumps", |random| with_jumps(random, 25))
        .family("50% jumps", |random| with_jumps(random, 50))
        .family("90% jumps", |random| with_jumps(random, 90))
        .family("snakes only", snakes_only)
        .family("unwinnable", unwinnable)
}

fn check(board: &[Vec<i32>]) -> Result<(), Fault> {
    let side = board.len();
    let rules = GridRules::sized("board", board, 2..=20, side..=side)?;
    let last = (side * side) as i32;
    let is_legal = |&cell: &i32| cell == NO_JUMP || (1..=last).contains(&cell);
    rules.each(is_legal, &format!("-1, or 1 to {last}"))?;
    for square in [1, side * side] {
        let Place { row, column } = place_of(square, side);
        if board[row][column] != NO_JUMP {
            let cause =
                format!("board[{row}][{column}] must be -1: square {square} starts no jump");
            return Err(Fault::new(cause).at_element("board", &[row, column]));
        }
    }
    Ok(())
}

struct Place {
    row: usize,
    column: usize,
}

/// Returns where `square` is on a board with `side` rows. Square 1 is at the bottom left.
fn place_of(square: usize, side: usize) -> Place {
    let rows_below = (square - 1) / side;
    let steps_along_row = (square - 1) % side;
    let column =
        if rows_below.is_multiple_of(2) { steps_along_row } else { side - 1 - steps_along_row };
    Place { row: side - 1 - rows_below, column }
}

/// Makes a board. `jump_from` is called for each square except the first and the last, and returns
/// where that square's jump leads, or `None` for no jump.
fn make_board(side: usize, mut jump_from: impl FnMut(usize) -> Option<usize>) -> Board {
    let mut board = vec![vec![NO_JUMP; side]; side];
    for square in 2..side * side {
        if let Some(destination) = jump_from(square) {
            let Place { row, column } = place_of(square, side);
            board[row][column] = destination as i32;
        }
    }
    board
}

fn with_jumps(random: &mut Random, jump_percent: usize) -> Board {
    let side = random.size(2..=20);
    make_board(side, |_| {
        let has_jump = random.percent(jump_percent);
        if has_jump { Some(random.within(1..=side * side)) } else { None }
    })
}

/// Makes a board with no ladders, so that the game is long.
fn snakes_only(random: &mut Random) -> Board {
    let side = random.size(2..=20);
    make_board(side, |square| {
        let has_snake = random.percent(30);
        if has_snake { Some(random.within(1..=square)) } else { None }
    })
}

/// Makes a board that cannot be won. Only about one random board in 2,000 is like that.
///
/// Six snakes in a row form a barrier that no roll can cross, and every jump leads to a square
/// before the barrier.
fn unwinnable(random: &mut Random) -> Board {
    let side = random.size(3..=20);
    let barrier_start = random.within(2..=side * side - 6);
    let barrier = barrier_start..barrier_start + 6;
    make_board(side, |square| {
        let has_jump = barrier.contains(&square) || random.percent(25);
        if has_jump { Some(random.within(1..=barrier_start - 1)) } else { None }
    })
}

#[test]
fn unwinnable_boards_are_unwinnable() {
    for seed in 0..500 {
        let board = unwinnable(&mut Random::new(seed));
        assert_eq!(crate::reference::Solution::snakes_and_ladders(board), -1, "seed {seed}");
    }
}
