//! 909. Snakes and Ladders
//!
//! **Idea.** Search breadth-first, a whole roll at a time, with each set of squares held as bits.
//! Shifting the frontier by 1 to 6 places gives every square that a roll can land on. Those with no
//! jump are the next frontier as they stand, so only snakes and ladders are handled one by one.
//!
//! **Why it is right.** After some rounds the search has stood on just the squares that so many
//! rolls, or fewer, can reach. Landing on a square always has the same outcome, so only the first
//! landing counts. A jump's destination joins the frontier without being landed on: its own jump
//! is not taken now, and is still there for a later roll that does land on it.
//!
//! **Cost.** O(n²) to read the board and to take each jump once, and at most seven words' work for
//! each roll of the answer.

const MAX_SIDE: usize = 20;
const WORDS: usize = (MAX_SIDE * MAX_SIDE).div_ceil(64);
const NO_JUMP: i32 = -1;

/// A set of squares. Each is numbered here by its distance to the finish, so a roll shifts right,
/// and one that would overshoot drops off the end. Square `s` is bit `s % 64` of word `s / 64`.
type Squares = [u64; WORDS];

const FINISH: u64 = 1;
const ONE_ROLL_FROM_FINISH: u64 = 0b111_1110;

struct Solution;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let squares = board.len().pow(2);
        let mut cells = [NO_JUMP; WORDS * 64];
        unwind(&board, &mut cells);
        let jumps = squares_with_a_jump(&cells);

        let mut landed: Squares = [0; WORDS];
        let (mut frontier, mut next) = (&mut [0; WORDS], &mut [0; WORDS]);
        // A bit for each word of the frontier that may hold a square, so that the rest cost
        // nothing.
        let mut words = insert(frontier, squares - 1);
        let mut rolls = 0;

        while words != 0 {
            if frontier[0] & (FINISH | ONE_ROLL_FROM_FINISH) != 0 {
                return rolls + i32::from(frontier[0] & FINISH == 0);
            }
            let (mut next_words, mut spilt) = (0, 0);
            while let Some(word) = words.checked_ilog2().map(|word| word as usize) {
                let reach = one_roll_from(std::mem::take(&mut frontier[word]));
                let landings = ((reach >> 64) as u64 | spilt) & !landed[word];
                landed[word] |= landings;
                // This word is done, and the one below it has work if a roll spilt into it.
                spilt = reach as u64;
                words = (words ^ 1 << word) | u32::from(spilt != 0) << word >> 1;

                next[word] |= landings & !jumps[word];
                next_words |= u32::from(landings != 0) << word;
                let mut jumping = landings & jumps[word];
                while jumping != 0 {
                    let label = cells[word * 64 + jumping.trailing_zeros() as usize] as usize;
                    assert!((1..=squares).contains(&label), "a jump must lead to a square");
                    next_words |= insert(next, squares - label);
                    jumping &= jumping - 1;
                }
            }
            (frontier, next, words) = (next, frontier, next_words);
            rolls += 1;
        }
        -1
    }
}

/// Adds a square to a set, and gives the bit that stands for its word.
fn insert(squares: &mut Squares, square: usize) -> u32 {
    squares[square / 64] |= 1 << (square % 64);
    1 << (square / 64)
}

/// The squares 1 to 6 places on from any in one word. They are in the upper half, but for those
/// that spill into the next word down.
fn one_roll_from(squares: u64) -> u128 {
    let one = u128::from(squares) << 63;
    let one_or_two = one | one >> 1;
    one_or_two | one_or_two >> 2 | one_or_two >> 4
}

/// Lays the winding rows out in one line, from the finish back to the start.
fn unwind(board: &[Vec<i32>], cells: &mut [i32]) {
    let side = board.len();
    assert!((2..=MAX_SIDE).contains(&side), "the board must have 2 to 20 rows");
    for (index, (line, row)) in cells.chunks_exact_mut(side).zip(board).enumerate() {
        assert!(row.len() == side, "the board must be square");
        let runs_leftwards = (side - index).is_multiple_of(2);
        if runs_leftwards {
            line.copy_from_slice(row);
        } else {
            line.iter_mut().zip(row.iter().rev()).for_each(|(cell, &value)| *cell = value);
        }
    }
    let ends = [cells[0], cells[side * side - 1]];
    assert!(ends == [NO_JUMP; 2], "the first and last squares must start no jump");
}

/// Makes a byte of each cell, which the compiler does many at a time, and then a bit of each byte.
fn squares_with_a_jump(cells: &[i32; WORDS * 64]) -> Squares {
    let mut flags = [[[0; 8]; 8]; WORDS];
    for (flag, &cell) in flags.as_flattened_mut().as_flattened_mut().iter_mut().zip(cells) {
        *flag = u8::from(cell != NO_JUMP);
    }
    flags.map(|word| u64::from_le_bytes(word.map(pack)))
}

/// Eight bytes, each 0 or 1, as eight bits. The product adds up eight shifted copies of them, which
/// puts byte `i` at bit `56 + i` and nothing else in the top byte.
fn pack(flags: [u8; 8]) -> u8 {
    (u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

judge_harness::judge!(Solution::snakes_and_ladders(board: Vec<Vec<i32>>) -> i32, reference);
