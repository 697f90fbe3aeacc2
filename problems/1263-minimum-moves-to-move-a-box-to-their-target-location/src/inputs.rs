//! The validator for grids, and generators of random grids.

use judge_harness::{Fault, GridRules, Inputs, Random};

type Grid = Vec<Vec<char>>;

/// The symbols of the player, the box and the target.
const MARKS: [char; 3] = ['S', 'B', 'T'];

pub fn inputs() -> Inputs<Grid> {
    Inputs::new(check)
        .family("no walls", |random| with_walls(random, 0))
        .family("10% walls", |random| with_walls(random, 10))
        .family("25% walls", |random| with_walls(random, 25))
        .family("outer wall", outer_wall)
        .family("one row or column", one_line)
        .family("unwinnable", unwinnable)
}

fn check(grid: &[Vec<char>]) -> Result<(), Fault> {
    let grid = GridRules::sized("grid", grid, 1..=20, 1..=20)?;
    grid.each(|&symbol| "#.SBT".contains(symbol), "one of # . S B T")?;
    for mark in &MARKS {
        grid.once(mark)?;
    }
    Ok(())
}

/// Makes a grid with random walls, and puts each of `marks` on a random cell.
fn room(
    random: &mut Random,
    rows: usize,
    columns: usize,
    wall_percent: usize,
    marks: &[char],
) -> Grid {
    let wall_or_floor = |random: &mut Random| if random.percent(wall_percent) { '#' } else { '.' };
    let mut grid = random.grid(rows, columns, wall_or_floor);
    random.scatter(&mut grid, marks);
    grid
}

/// Makes a grid with random walls and no outer wall.
fn with_walls(random: &mut Random, wall_percent: usize) -> Grid {
    let rows = random.size(2..=20);
    let columns = random.size(2..=20);
    room(random, rows, columns, wall_percent, &MARKS)
}

fn outer_wall(random: &mut Random) -> Grid {
    let rows = random.size(2..=18);
    let columns = random.size(2..=18);
    let inside = room(random, rows, columns, 15, &MARKS);
    let mut grid = vec![vec!['#'; columns + 2]; rows + 2];
    for (row, symbols) in inside.iter().enumerate() {
        grid[row + 1][1..=columns].copy_from_slice(symbols);
    }
    grid
}

fn one_line(random: &mut Random) -> Grid {
    let length = random.size(3..=20);
    let (rows, columns) = if random.percent(50) { (1, length) } else { (length, 1) };
    room(random, rows, columns, 5, &MARKS)
}

/// Makes a grid whose target is walled into a corner, so that a search must try every state.
fn unwinnable(random: &mut Random) -> Grid {
    let rows = random.size(2..=18);
    let columns = random.size(2..=20);
    // The top two rows hold the target and its walls. The player and the box start below them.
    let mut grid = vec![vec!['.'; columns]; 2];
    grid[0][0] = 'T';
    grid[0][1] = '#';
    grid[1][0] = '#';
    grid.extend(room(random, rows, columns, 5, &['S', 'B']));
    grid
}

#[test]
fn unwinnable_grids_are_unwinnable() {
    for seed in 0..200 {
        let grid = unwinnable(&mut Random::new(seed));
        assert_eq!(crate::reference::Solution::min_push_box(grid), -1, "seed {seed}");
    }
}
