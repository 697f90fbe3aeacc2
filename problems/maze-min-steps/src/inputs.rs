//! The validator for the input, and generators of random mazes.

use judge_harness::{Fault, Inputs, Random};

type Maze = Vec<Vec<char>>;

const SIDE: usize = 10;

pub fn inputs() -> Inputs<String> {
    Inputs::stdin(check)
        .arguments(parse_maze)
        .family("no walls", |random| with_walls(random, 0))
        .family("10% walls", |random| with_walls(random, 10))
        .family("25% walls", |random| with_walls(random, 25))
        .family("40% walls", |random| with_walls(random, 40))
        .family("outer wall", outer_wall)
        .family("doors left to chance", |random| to_text(&random_maze(random, 20)))
}

/// Checks that the input is one or more whole mazes. Blank lines are allowed anywhere.
fn check(input: &str) -> Result<(), Fault> {
    let mut row_count = 0;
    let mut first_line_of_maze = 1;
    for (line_number, line) in (1..).zip(input.lines()) {
        let row = line.trim();
        if row.is_empty() {
            continue;
        }
        check_row(row).map_err(|fault| fault.on_line(line_number))?;
        if row_count % SIDE == 0 {
            first_line_of_maze = line_number;
        }
        row_count += 1;
    }

    if row_count == 0 {
        return Err(Fault::new("there is no maze; write 10 rows of 10 cells").on_line(1));
    }
    let leftover_rows = row_count % SIDE;
    if leftover_rows != 0 {
        let cause = format!("the maze that starts here has only {leftover_rows} of its 10 rows");
        return Err(Fault::new(cause).on_line(first_line_of_maze));
    }
    Ok(())
}

fn check_row(row: &str) -> Result<(), Fault> {
    if let Some(cell) = row.chars().find(|&cell| cell != '#' && cell != '.') {
        return Err(Fault::new(format!("this row holds {cell:?}; each cell must be # or .")));
    }
    let width = row.chars().count();
    if width != SIDE {
        return Err(Fault::new(format!("this row is {width} wide; it must have 10 cells")));
    }
    Ok(())
}

fn parse_maze(text: &str) -> Maze {
    text.lines().map(|row| row.chars().collect()).collect()
}

fn to_text(maze: &Maze) -> String {
    let mut text = String::new();
    for row in maze {
        text.extend(row);
        text.push('\n');
    }
    text
}

/// Makes a maze in which any cell may be a wall, even the entrance and the exit.
fn random_maze(random: &mut Random, wall_percent: usize) -> Maze {
    random.grid(SIDE, SIDE, |random| if random.percent(wall_percent) { '#' } else { '.' })
}

/// Turns the entrance and the exit into floor.
fn open_doors(maze: &mut Maze) {
    maze[0][1] = '.';
    maze[9][8] = '.';
}

/// Makes a maze with open doors and no outer wall. With 40% walls or more, most such mazes have no
/// way through.
fn with_walls(random: &mut Random, wall_percent: usize) -> String {
    let mut maze = random_maze(random, wall_percent);
    open_doors(&mut maze);
    to_text(&maze)
}

fn outer_wall(random: &mut Random) -> String {
    let mut maze = random_maze(random, 20);
    maze[0].fill('#');
    maze[SIDE - 1].fill('#');
    for row in &mut maze {
        row[0] = '#';
        row[SIDE - 1] = '#';
    }
    open_doors(&mut maze);
    to_text(&maze)
}
