//! Maze, fewest steps
//!
//! Reads mazes of ten lines of ten characters, `#` for wall and `.` for floor. For each it prints
//! the fewest steps from row 1, column 2 to row 10, column 9, or -1 if there is no way.
//!
//! **Idea.** A whole maze fits in one `u128`, a bit for each cell. Shifting a set of cells by 1
//! moves them all sideways, and shifting it by a row moves them all up or down, so breadth-first
//! search advances a whole layer in a few instructions.
//!
//! **Why it is right.** After `steps` rounds the frontier holds just the cells at that distance:
//! the floor cells next to the layer before that no earlier layer took. Each row ends in a spare
//! bit that is never floor, so no sideways step wraps into another row.
//!
//! **Cost.** 100 cells to read, and then O(1) for each step of the answer.

use std::io::{self, BufWriter, Write};

const SIDE: usize = 10;
/// The bits of one row: its cells and the spare.
const ROW: usize = SIDE + 1;
const ENTRANCE: u128 = 1 << 1;
const EXIT: u128 = 1 << (9 * ROW + 8);

struct Solution;

impl Solution {
    pub fn min_steps(maze: Vec<Vec<char>>) -> i32 {
        let mut unreached = floor_of(&maze);
        // Done with, and freed here so that the processor can overlap that with the search.
        drop(maze);

        let mut frontier = ENTRANCE & unreached;
        let mut steps = 0;
        while frontier & EXIT == 0 {
            if frontier == 0 {
                return -1;
            }
            unreached ^= frontier;
            frontier = neighbours(frontier) & unreached;
            steps += 1;
        }
        steps
    }
}

/// Pairs each cell with the one below and to its left. A step to the right from the two gives the
/// cell's right and lower neighbours, and a step up gives its upper and left ones.
fn neighbours(cells: u128) -> u128 {
    let pairs = cells | cells << (ROW - 1);
    pairs << 1 | pairs >> ROW
}

/// The set of the floor cells. It lays the rows end to end and makes a byte of each cell, which the
/// compiler does many at a time, and then a bit of each byte.
fn floor_of(maze: &[Vec<char>]) -> u128 {
    assert!(maze.len() == SIDE, "a maze must have 10 rows");
    let mut cells = ['#'; (SIDE * ROW).next_multiple_of(8)];
    for (line, row) in cells.chunks_exact_mut(ROW).zip(maze) {
        assert!(row.len() == SIDE, "a row must have 10 cells");
        line[..SIDE].copy_from_slice(row);
    }

    let mut flags = [[0; 8]; 16];
    let mut legal = true;
    for (flag, &cell) in flags.as_flattened_mut().iter_mut().zip(&cells) {
        *flag = u8::from(cell == '.');
        legal &= (cell == '.') | (cell == '#');
    }
    assert!(legal, "each cell must be # or .");
    u128::from_le_bytes(flags.map(pack))
}

/// Eight bytes, each 0 or 1, as eight bits. The product adds up eight shifted copies of them, which
/// puts byte `i` at bit `56 + i` and nothing else in the top byte.
fn pack(flags: [u8; 8]) -> u8 {
    (u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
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
