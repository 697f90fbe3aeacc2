//! Legal boards, and random ones.

use judge_harness::{Fault, GridRules, Inputs, Random};

type Board = Vec<Vec<i32>>;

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
    rules.each(|&cell| cell == -1 || (1..=last).contains(&cell), &format!("-1, or 1 to {last}"))?;
    for square in [1, side * side] {
        let (row, column) = place(side, square);
        if board[row][column] != -1 {
            let cause =
                format!("board[{row}][{column}] must be -1: square {square} starts no jump");
            return Err(Fault::new(cause).at_element("board", &[row, column]));
        }
    }
    Ok(())
}

fn place(side: usize, square: usize) -> (usize, usize) {
    let (height, along) = ((square - 1) / side, (square - 1) % side);
    (side - 1 - height, [along, side - 1 - along][height % 2])
}

/// A board on which each square but the first and last jumps to where `jump` says.
fn board(side: usize, mut jump: impl FnMut(usize) -> Option<usize>) -> Board {
    let mut board = vec![vec![-1; side]; side];
    for square in 2..side * side {
        let (row, column) = place(side, square);
        board[row][column] = jump(square).map_or(-1, |destination| destination as i32);
    }
    board
}

fn with_jumps(random: &mut Random, percent: usize) -> Board {
    let side = random.size(2..=20);
    board(side, |_| random.percent(percent).then(|| random.within(1..=side * side)))
}

/// With no ladder to shorten them, games are long.
fn snakes_only(random: &mut Random) -> Board {
    let side = random.size(2..=20);
    board(side, |square| random.percent(30).then(|| random.within(1..=square)))
}

/// Chance makes about one such board in 2,000. Here six snakes in a row form a barrier that no roll
/// crosses, and no jump leads onto or over it.
fn unwinnable(random: &mut Random) -> Board {
    let side = random.size(3..=20);
    let barrier = random.within(2..=side * side - 6);
    board(side, |square| {
        let jumps = (barrier..barrier + 6).contains(&square) || random.percent(25);
        jumps.then(|| random.within(1..=barrier - 1))
    })
}

#[test]
fn unwinnable_boards_are_unwinnable() {
    for seed in 0..500 {
        let board = unwinnable(&mut Random::new(seed));
        assert_eq!(crate::reference::Solution::snakes_and_ladders(board), -1, "seed {seed}");
    }
}
