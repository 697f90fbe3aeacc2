//! 909. Snakes and Ladders
//!
//! **Idea.** Search breadth-first, and store each set of squares as bits. The *frontier* is the set
//! of squares where the player may stand after the last roll. Shifting its bits by 1 to 6 places
//! gives all the squares that the next roll can land on. Most of those go straight into the next
//! frontier. Only the *jumps* (snakes and ladders) are handled one by one.
//!
//! **Why it is right.** After `k` rounds, the frontiers so far hold exactly the squares that `k` or
//! fewer rolls can reach. Landing on a square always has the same result, so only the first landing
//! matters. Jumping to a square does not count as landing on it: if that square has a jump too, the
//! player does not take it in this move, but can take it after a later roll that lands there.
//!
//! **Cost.** O(n²) to read the board and to take each jump once. Each roll of the answer then
//! works on at most seven 64-bit words.

const MAX_SIDE: usize = 20;
const WORD_BITS: usize = 64;
const WORDS: usize = (MAX_SIDE * MAX_SIDE).div_ceil(WORD_BITS);
const NO_JUMP: i32 = -1;

/// The board's values in one line. The index of a square is its distance to the finish, so the
/// finish is square 0. (The board's own numbers, from 1 to n², are called *labels* here.)
type Cells = [i32; WORDS * WORD_BITS];

/// A set of squares. Square `s` is bit `s % 64` of word `s / 64`. A roll shifts the bits to the
/// right, and a roll that would pass the finish drops out of the set.
type Squares = [u64; WORDS];

/// Square 0, as a mask for word 0.
const FINISH: u64 = 1;
/// Squares 1 to 6, as a mask for word 0.
const ONE_ROLL_FROM_FINISH: u64 = 0b111_1110;

struct Solution;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let square_count = board.len().pow(2);
        let mut cells = [NO_JUMP; WORDS * WORD_BITS];
        unwind(&board, &mut cells);
        fewest_rolls(&cells, square_count)
    }
}

/// Runs the breadth-first search. Returns -1 if the finish cannot be reached.
fn fewest_rolls(cells: &Cells, square_count: usize) -> i32 {
    let has_jump = squares_with_a_jump(cells);
    let mut landed_before: Squares = [0; WORDS];
    let mut frontier = Frontier { squares: &mut [0; WORDS], pending: WordSet::EMPTY };
    let mut next = Frontier { squares: &mut [0; WORDS], pending: WordSet::EMPTY };
    let start = square_count - 1;
    frontier.insert(start);

    let mut rolls = 0;
    while !frontier.pending.is_empty() {
        if frontier.squares[0] & (FINISH | ONE_ROLL_FROM_FINISH) != 0 {
            let is_at_finish = frontier.squares[0] & FINISH != 0;
            return if is_at_finish { rolls } else { rolls + 1 };
        }

        // Go from the highest word down, because a roll can carry squares into the word below.
        let mut carry = 0;
        while let Some(word) = frontier.pending.highest() {
            let reach = one_roll_from(frontier.take_word(word));
            let landings = (reach.same_word | carry) & !landed_before[word];
            landed_before[word] |= landings;
            carry = reach.word_below;
            frontier.pending.insert_below_if(word, carry != 0);

            next.squares[word] |= landings & !has_jump[word];
            next.pending.insert_if(word, landings != 0);

            let mut jumps = landings & has_jump[word];
            while jumps != 0 {
                let square = word * WORD_BITS + jumps.trailing_zeros() as usize;
                next.insert(jump_destination(cells, square, square_count));
                jumps = without_lowest_bit(jumps);
            }
        }
        // The old frontier is empty now, so the next round can fill it.
        std::mem::swap(&mut frontier, &mut next);
        rolls += 1;
    }
    -1
}

/// Returns the square that the snake or ladder on `square` leads to.
fn jump_destination(cells: &Cells, square: usize, square_count: usize) -> usize {
    let label = cells[square] as usize;
    assert!((1..=square_count).contains(&label), "a jump must lead to a square");
    square_count - label
}

/// A set of squares that knows which of its words are in use, so that the search skips the others.
struct Frontier<'a> {
    /// The words are borrowed, so that swapping two frontiers does not copy them.
    squares: &'a mut Squares,
    /// The words that the search must visit. All other words are 0.
    pending: WordSet,
}

impl Frontier<'_> {
    fn insert(&mut self, square: usize) {
        let word = square / WORD_BITS;
        self.squares[word] |= 1 << (square % WORD_BITS);
        self.pending.insert_if(word, true);
    }

    /// Removes the squares of one pending word, and returns them.
    fn take_word(&mut self, word: usize) -> u64 {
        self.pending.remove(word);
        std::mem::take(&mut self.squares[word])
    }
}

/// A set of word indices, with one bit for each. The methods take their condition as an argument,
/// because arithmetic on it is faster than a branch that the processor cannot predict.
struct WordSet {
    bits: u32,
}

impl WordSet {
    const EMPTY: Self = Self { bits: 0 };

    fn is_empty(&self) -> bool {
        self.bits == 0
    }

    fn highest(&self) -> Option<usize> {
        self.bits.checked_ilog2().map(|word| word as usize)
    }

    /// Removes `word`, which must be in the set.
    fn remove(&mut self, word: usize) {
        self.bits ^= 1 << word;
    }

    fn insert_if(&mut self, word: usize, condition: bool) {
        self.bits |= u32::from(condition) << word;
    }

    /// Inserts `word - 1` if `condition` holds. Does nothing for word 0.
    fn insert_below_if(&mut self, word: usize, condition: bool) {
        self.bits |= (u32::from(condition) << word) >> 1;
    }
}

/// The squares that one roll can land on, from the squares of one word.
struct Reach {
    same_word: u64,
    word_below: u64,
}

/// Moves each of `squares` by 1 to 6 places. A `u128` holds their word and the word below it.
fn one_roll_from(squares: u64) -> Reach {
    let start = u128::from(squares) << WORD_BITS;
    let by_1 = start >> 1;
    let by_1_or_2 = by_1 | (by_1 >> 1);
    let by_1_to_6 = by_1_or_2 | (by_1_or_2 >> 2) | (by_1_or_2 >> 4);
    Reach { same_word: (by_1_to_6 >> WORD_BITS) as u64, word_below: by_1_to_6 as u64 }
}

/// Clears the lowest bit that is set. For example, `0b1100` becomes `0b1000`.
fn without_lowest_bit(bits: u64) -> u64 {
    bits & (bits - 1)
}

/// Copies the winding rows of `board` into one line, from the finish back to the start.
fn unwind(board: &[Vec<i32>], cells: &mut [i32]) {
    let side = board.len();
    assert!((2..=MAX_SIDE).contains(&side), "the board must have 2 to 20 rows");
    for (index, (line, row)) in cells.chunks_exact_mut(side).zip(board).enumerate() {
        assert!(row.len() == side, "the board must be square");
        // The player goes right in the bottom row, left in the row above it, and so on.
        let player_goes_left = (side - index).is_multiple_of(2);
        if player_goes_left {
            line.copy_from_slice(row);
        } else {
            for (cell, &value) in line.iter_mut().zip(row.iter().rev()) {
                *cell = value;
            }
        }
    }
    let finish = cells[0];
    let start = cells[side * side - 1];
    assert!(start == NO_JUMP && finish == NO_JUMP, "the first and last squares must start no jump");
}

/// Returns the set of the squares where a snake or a ladder starts.
///
/// It first writes a 0 or 1 byte for each cell, because the compiler can do that for many cells at
/// once (SIMD). Then it packs those bytes into bits.
fn squares_with_a_jump(cells: &Cells) -> Squares {
    // Each word has 8 groups of 8 flags.
    let mut flags = [[[0; 8]; 8]; WORDS];
    let all_flags = flags.as_flattened_mut().as_flattened_mut();
    for (flag, &cell) in all_flags.iter_mut().zip(cells) {
        *flag = u8::from(cell != NO_JUMP);
    }
    flags.map(|groups| u64::from_le_bytes(groups.map(pack_into_bits)))
}

/// Packs eight flags, each 0 or 1, into a byte: flag `i` becomes bit `i`. For example,
/// `[1, 1, 0, 1, 0, 0, 0, 0]` becomes `0b1011`.
fn pack_into_bits(flags: [u8; 8]) -> u8 {
    // Multiplying by this number adds eight shifted copies of the flags. The shifts are chosen so
    // that flag `i` arrives at bit `56 + i`, and nothing else reaches the top byte.
    const GATHER_IN_TOP_BYTE: u64 = 0x0102_0408_1020_4080;
    let gathered = u64::from_le_bytes(flags).wrapping_mul(GATHER_IN_TOP_BYTE);
    (gathered >> 56) as u8
}

judge_harness::judge!(Solution::snakes_and_ladders(board: Vec<Vec<i32>>) -> i32, reference);
