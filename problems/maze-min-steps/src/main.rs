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
        let mut frontier = ENTRANCE & unreached;
        let mut steps = 0;
        while frontier & EXIT == 0 {
            if frontier == 0 {
                return -1;
            }
            unreached ^= frontier;
            frontier =
                (frontier << 1 | frontier >> 1 | frontier << ROW | frontier >> ROW) & unreached;
            steps += 1;
        }
        steps
    }
}

/// The set of the floor cells.
fn floor_of(maze: &[Vec<char>]) -> u128 {
    assert!(maze.len() == SIDE, "a maze must have 10 rows");
    let mut floor = 0;
    for row in maze.iter().rev() {
        let row: &[char; SIDE] = row[..].try_into().expect("a row must have 10 cells");
        let cells_that_are = |symbol: char| -> u32 {
            (0..SIDE).map(|column| u32::from(row[column] == symbol) << column).sum()
        };
        let open = cells_that_are('.');
        assert!(open | cells_that_are('#') == (1 << SIDE) - 1, "each cell must be # or .");
        floor = floor << ROW | u128::from(open);
    }
    floor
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
