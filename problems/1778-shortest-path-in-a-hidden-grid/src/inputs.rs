//! Legal grids, and random ones.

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

/// As many calls as it takes to explore 250,000 cells, with no work between them.
fn bare_calls(master: &GridMaster) {
    for _ in 0..250_000 {
        black_box(master.can_move('R'));
        master.r#move('R');
        black_box(master.is_target());
        master.r#move('L');
    }
}

fn field(random: &mut Random, rows: usize, columns: usize, walls: usize) -> Grid {
    let mut grid =
        random.grid(rows, columns, |random| if random.percent(walls) { BLOCKED } else { OPEN });
    random.scatter(&mut grid, &[START, TARGET]);
    grid
}

fn with_walls(random: &mut Random, percent: usize) -> Grid {
    let (rows, columns) = (random.size(2..=500), random.size(2..=500));
    field(random, rows, columns, percent)
}

fn one_line(random: &mut Random) -> Grid {
    let length = random.size(2..=500);
    if random.percent(50) { field(random, 1, length, 1) } else { field(random, length, 1, 1) }
}

/// An open grid that must be explored in full, since the target is walled into a corner.
fn walled_off(random: &mut Random) -> Grid {
    let (rows, columns) = (random.size(3..=500), random.size(2..=500));
    let mut grid = vec![vec![OPEN; columns]; rows];
    (grid[0][0], grid[0][1], grid[1][0]) = (TARGET, BLOCKED, BLOCKED);
    random.scatter(&mut grid[2..], &[START]);
    grid
}
