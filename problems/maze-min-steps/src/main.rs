//! Maze, fewest steps
//!
//! Reads mazes of ten lines of ten characters, `#` for wall and `.` for floor. For each maze it
//! prints the fewest steps from row 1, column 2 to row 10, column 9, or -1 if there is no way.
//!
//! **Idea.** A whole maze fits in one `u128`, with one bit for each cell. Shifting a set of cells
//! by one bit moves them all sideways. Shifting it by one row moves them all up or down. So
//! breadth-first search can advance a whole layer in a few instructions.
//!
//! **Why it is right.** After `steps` rounds, the frontier holds exactly the cells at that distance
//! from the entrance. These are the floor cells that are next to the previous frontier and were not
//! reached before. Each row ends with a spare bit that is never floor, so a sideways step cannot
//! wrap into another row.
//!
//! **Cost.** Reading the 100 cells, and then O(1) for each step of the answer.

use std::io::{self, BufWriter, Write};

/// A set of cells, with one bit for each cell, row by row.
type Cells = u128;

const SIDE: usize = 10;
/// A row has one bit for each of its cells, and one spare bit.
const ROW_BITS: usize = SIDE + 1;
const ENTRANCE: Cells = cell_at(0, 1);
const EXIT: Cells = cell_at(9, 8);

struct Solution;

impl Solution {
    pub fn min_steps(maze: Vec<Vec<char>>) -> i32 {
        let mut unreached = floor_cells(&maze);
        // Freeing the maze early lets the processor do that and the search at the same time.
        drop(maze);

        // The frontier is empty from the beginning if the entrance is a wall.
        let mut frontier = ENTRANCE & unreached;
        let mut steps = 0;
        while frontier & EXIT == 0 {
            if frontier == 0 {
                return -1;
            }
            // Every cell of the frontier is in `unreached`, so XOR removes those cells.
            unreached ^= frontier;
            frontier = neighbours(frontier) & unreached;
            steps += 1;
        }
        steps
    }
}

/// Returns the set that holds only one cell. Rows and columns are counted from 0.
const fn cell_at(row: usize, column: usize) -> Cells {
    1 << (row * ROW_BITS + column)
}

/// Returns all the cells that share a side with one of `cells`.
///
/// Three shifts are enough for the four directions. First pair each cell `x` with the cell `y`
/// below and to the left of it. Moving the pair right gives `R` and `D`; moving it up gives `U`
/// and `L`.
///
/// ```text
/// . U .
/// L x R
/// y D .
/// ```
fn neighbours(cells: Cells) -> Cells {
    let below_left = cells << (ROW_BITS - 1);
    let pairs = cells | below_left;
    let right_and_down = pairs << 1;
    let up_and_left = pairs >> ROW_BITS;
    right_and_down | up_and_left
}

/// Returns the set of the floor cells.
///
/// It joins the rows and writes a 0 or 1 byte for each cell, because the compiler can do that for
/// many cells at once (SIMD). Then it packs those bytes into bits.
fn floor_cells(maze: &[Vec<char>]) -> Cells {
    assert!(maze.len() == SIDE, "a maze must have 10 rows");
    // The spare place at the end of each row stays a wall.
    let mut symbols = ['#'; (SIDE * ROW_BITS).next_multiple_of(8)];
    for (line, row) in symbols.chunks_exact_mut(ROW_BITS).zip(maze) {
        assert!(row.len() == SIDE, "a row must have 10 cells");
        line[..SIDE].copy_from_slice(row);
    }

    // A `u128` has 16 groups of 8 flags.
    let mut flags = [[0; 8]; 16];
    let mut is_legal = true;
    for (flag, &symbol) in flags.as_flattened_mut().iter_mut().zip(&symbols) {
        *flag = u8::from(symbol == '.');
        // An `assert!` or a `||` here would be a branch, which prevents SIMD.
        is_legal &= (symbol == '.') | (symbol == '#');
    }
    assert!(is_legal, "each cell must be # or .");
    Cells::from_le_bytes(flags.map(pack_into_bits))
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

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut rows = input.split_whitespace().peekable();
    let mut output = BufWriter::new(io::stdout().lock());
    while rows.peek().is_some() {
        let maze = rows.by_ref().take(SIDE).map(|row| row.chars().collect()).collect();
        writeln!(output, "{}", Solution::min_steps(maze))?;
    }
    output.flush()
}

judge_harness::judge!(main, Solution::min_steps(maze: Vec<Vec<char>>) -> i32, reference);
