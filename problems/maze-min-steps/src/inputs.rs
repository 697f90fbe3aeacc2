//! Legal inputs, and random mazes.

use judge_harness::{Fault, Inputs, Random};

const SIDE: usize = 10;

pub fn inputs() -> Inputs<String> {
    Inputs::stdin(check)
        .arguments(cells)
        .family("no walls", |random| with_walls(random, 0))
        .family("10% walls", |random| with_walls(random, 10))
        .family("25% walls", |random| with_walls(random, 25))
        .family("40% walls", |random| with_walls(random, 40))
        .family("outer wall", outer_wall)
        .family("doors left to chance", |random| text(scattered(random, 20)))
}

fn check(input: &str) -> Result<(), Fault> {
    let rows: Vec<(usize, &str)> =
        (1..).zip(input.lines().map(str::trim)).filter(|(_, row)| !row.is_empty()).collect();
    for &(line, row) in &rows {
        let width = row.chars().count();
        let cause = match row.chars().find(|&cell| cell != '#' && cell != '.') {
            Some(cell) => format!("this row holds {cell:?}; each cell must be # or ."),
            None if width != SIDE => format!("this row is {width} wide; it must have 10 cells"),
            None => continue,
        };
        return Err(Fault::new(cause).on_line(line));
    }
    match rows.chunks(SIDE).last() {
        None => Err(Fault::new("there is no maze; write 10 rows of 10 cells").on_line(1)),
        Some(maze) if maze.len() == SIDE => Ok(()),
        Some(maze) => {
            let cause = format!("the maze that starts here has only {} of its 10 rows", maze.len());
            Err(Fault::new(cause).on_line(maze[0].0))
        }
    }
}

fn cells(maze: &str) -> Vec<Vec<char>> {
    maze.lines().map(|row| row.chars().collect()).collect()
}

fn text(maze: Vec<Vec<char>>) -> String {
    maze.into_iter().map(|row| String::from_iter(row) + "\n").collect()
}

fn scattered(random: &mut Random, walls: usize) -> Vec<Vec<char>> {
    random.grid(SIDE, SIDE, |random| if random.percent(walls) { '#' } else { '.' })
}

fn with_open_doors(mut maze: Vec<Vec<char>>) -> String {
    (maze[0][1], maze[9][8]) = ('.', '.');
    text(maze)
}

/// These have no outer wall, and from 40% walls on most have no way through.
fn with_walls(random: &mut Random, percent: usize) -> String {
    with_open_doors(scattered(random, percent))
}

fn outer_wall(random: &mut Random) -> String {
    let mut maze = scattered(random, 20);
    for along in 0..SIDE {
        for (row, column) in [(0, along), (9, along), (along, 0), (along, 9)] {
            maze[row][column] = '#';
        }
    }
    with_open_doors(maze)
}
