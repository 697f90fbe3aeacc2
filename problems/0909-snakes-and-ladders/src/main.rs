//! 909. Snakes and Ladders
//!
//! **Idea.** Search breadth-first, a whole roll at a time, with each set of squares held as bits.
//! Shifting the frontier by 1 to 6 places gives every square that a roll can land on. Those with no
//! jump are the next frontier as they stand, so only snakes and ladders are handled one by one.
//!
//! **Why it is right.** After `rolls` rounds the search has stood on just the squares that so many
//! rolls, or fewer, can reach. Landing on a square always has the same outcome, so only the first
//! landing counts. A jump's destination joins the frontier without being landed on: its own jump
//! is not taken now, and is still there for a later roll that does land on it.
//!
//! **Cost.** O(n²) to read the board and to take each jump once, and seven words' work for each
//! roll of the answer.

const MAX_SIDE: usize = 20;
const WORDS: usize = (MAX_SIDE * MAX_SIDE).div_ceil(64);
const NO_JUMP: i32 = -1;

/// A set of squares, which are numbered from 0 here: square `s` is bit `s % 64` of word `s / 64`.
type Squares = [u64; WORDS];

struct Solution;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let (cells, jumps) = unwind(&board);
        let last = board.len().pow(2) - 1;

        let mut landed: Squares = [0; WORDS];
        let mut frontier: Squares = [0; WORDS];
        frontier[0] = 1;

        for rolls in 1.. {
            let mut next: Squares = [0; WORDS];
            let mut any_landing = false;
            let mut carried = 0;
            for word in 0..WORDS {
                if frontier[word] | carried == 0 {
                    continue;
                }
                let reach = one_roll_from(frontier[word]);
                let landings = (reach as u64 | carried) & !landed[word];
                carried = (reach >> 64) as u64;
                landed[word] |= landings;
                any_landing |= landings != 0;

                next[word] |= landings & !jumps[word];
                let mut jumping = landings & jumps[word];
                while jumping != 0 {
                    let square = word * 64 + jumping.trailing_zeros() as usize;
                    let destination = cells[square] as usize - 1;
                    next[destination / 64] |= 1 << (destination % 64);
                    jumping &= jumping - 1;
                }
            }

            // A roll that could pass the last square could also land on it, so the search ends
            // before the bits beyond the board matter.
            if next[last / 64] >> (last % 64) & 1 == 1 {
                return rolls;
            }
            if !any_landing {
                break;
            }
            frontier = next;
        }
        -1
    }
}

/// The squares 1 to 6 places on from any of `squares`. Up to six spill into the next word.
fn one_roll_from(squares: u64) -> u128 {
    let one = u128::from(squares) << 1;
    let one_or_two = one | one << 1;
    one_or_two | one_or_two << 2 | one_or_two << 4
}

/// The board's cells in the order of their squares, and the set of those that start a jump.
fn unwind(board: &[Vec<i32>]) -> ([i16; WORDS * 64], Squares) {
    let side = board.len();
    assert!((2..=MAX_SIDE).contains(&side), "the board must have 2 to 20 rows");
    let squares = side * side;

    let mut cells = [NO_JUMP as i16; WORDS * 64];
    let mut legal = true;
    for (height, (line, row)) in cells.chunks_exact_mut(side).zip(board.iter().rev()).enumerate() {
        assert!(row.len() == side, "the board must be square");
        for (cell, &value) in line.iter_mut().zip(row) {
            legal &= (value == NO_JUMP) | (1..=squares as i32).contains(&value);
            *cell = value as i16;
        }
        if height % 2 == 1 {
            line.reverse();
        }
    }
    assert!(legal, "each cell must be -1 or a square");
    assert!(cells[0] < 0 && cells[squares - 1] < 0, "the first and last squares start no jump");

    let mut jumps: Squares = [0; WORDS];
    for (word, cells) in jumps.iter_mut().zip(cells.chunks_exact(64)) {
        for (bit, &cell) in cells.iter().enumerate() {
            *word |= u64::from(cell > 0) << bit;
        }
    }
    (cells, jumps)
}

judge_harness::judge!(Solution::snakes_and_ladders(board: Vec<Vec<i32>>) -> i32, reference);
