//! Legal grids, and random ones.

use judge_harness::{Fault, GridRules, Inputs, Random};

type Grid = Vec<Vec<char>>;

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
    ['S', 'B', 'T'].iter().try_for_each(|mark| grid.once(mark))
}

fn room(random: &mut Random, rows: usize, columns: usize, walls: usize, marks: &[char]) -> Grid {
    let mut grid =
        random.grid(rows, columns, |random| if random.percent(walls) { '#' } else { '.' });
    random.scatter(&mut grid, marks);
    grid
}

/// These have no outer wall.
fn with_walls(random: &mut Random, percent: usize) -> Grid {
    let (rows, columns) = (random.size(2..=20), random.size(2..=20));
    room(random, rows, columns, percent, &['S', 'B', 'T'])
}

fn outer_wall(random: &mut Random) -> Grid {
    let (rows, columns) = (random.size(2..=18), random.size(2..=18));
    let mut grid = vec![vec!['#'; columns + 2]; rows + 2];
    for (row, inside) in grid[1..].iter_mut().zip(room(random, rows, columns, 15, &['S', 'B', 'T']))
    {
        row[1..=columns].copy_from_slice(&inside);
    }
    grid
}

fn one_line(random: &mut Random) -> Grid {
    let length = random.size(3..=20);
    let (rows, columns) = if random.percent(50) { (1, length) } else { (length, 1) };
    room(random, rows, columns, 5, &['S', 'B', 'T'])
}

/// The target is walled into a corner, so a search must try every state.
fn unwinnable(random: &mut Random) -> Grid {
    let (rows, columns) = (random.size(2..=18), random.size(2..=20));
    let mut grid = vec![vec!['.'; columns]; 2];
    grid[0][..2].copy_from_slice(&['T', '#']);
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
