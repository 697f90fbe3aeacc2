//! The validator for grids, and generators of random grids.

use judge_harness::site::GridMaster;
use judge_harness::{Fault, GridRules, Inputs, Random};
use std::hint::black_box;

type Grid = Vec<Vec<i32>>;

const START: i32 = -1;
const BLOCKED: i32 = 0;
const OPEN: i32 = 1;
const TARGET: i32 = 2;

pub fn inputs() -> Inputs<Grid> {
    Inputs::new(check)
        .family("target walled off", walled_off)
        .family("no walls", |random| with_walls(random, 0))
        .family("25% walls", |random| with_walls(random, 25))
        .family("one row or column", one_line)
        .floor("a million bare calls", bare_calls)
}

fn check(grid: &[Vec<i32>]) -> Result<(), Fault> {
    let grid = GridRules::sized("grid", grid, 1..=500, 1..=500)?;
    grid.each(|cell| (START..=TARGET).contains(cell), "-1, 0, 1 or 2")?;
    grid.once(&START)?;
    grid.once(&TARGET)
}

/// Makes the calls that exploring 250,000 cells takes, and does no other work. `judge bench`
/// compares the solution's time with the time of this function.
fn bare_calls(master: &GridMaster) {
    for _ in 0..250_000 {
        black_box(master.can_move('R'));
        master.r#move('R');
        black_box(master.is_target());
        master.r#move('L');
    }
}

/// Makes a grid with random walls, and puts the start and the target on random cells.
fn field(random: &mut Random, rows: usize, columns: usize, wall_percent: usize) -> Grid {
    let blocked_or_open =
        |random: &mut Random| if random.percent(wall_percent) { BLOCKED } else { OPEN };
    let mut grid = random.grid(rows, columns, blocked_or_open);
    random.scatter(&mut grid, &[START, TARGET]);
    grid
}

fn with_walls(random: &mut Random, wall_percent: usize) -> Grid {
    let rows = random.size(2..=500);
    let columns = random.size(2..=500);
    field(random, rows, columns, wall_percent)
}

fn one_line(random: &mut Random) -> Grid {
    let length = random.size(2..=500);
    let (rows, columns) = if random.percent(50) { (1, length) } else { (length, 1) };
    field(random, rows, columns, 1)
}

/// Makes an open grid whose target is walled into a corner, so that the robot must explore it all.
fn walled_off(random: &mut Random) -> Grid {
    let rows = random.size(3..=500);
    let columns = random.size(2..=500);
    let mut grid = vec![vec![OPEN; columns]; rows];
    grid[0][0] = TARGET;
    grid[0][1] = BLOCKED;
    grid[1][0] = BLOCKED;
    random.scatter(&mut grid[2..], &[START]);
    grid
}
