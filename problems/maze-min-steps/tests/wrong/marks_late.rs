//! A wrong solution: it marks a cell when the cell leaves the queue, and not when it enters. So
//! each cell is queued once for each shortest path to it, which is too slow in an open maze.

use std::collections::{HashSet, VecDeque};
use toolbox::grid::{Grid, Point};

const ENTRANCE: Point = Point::new(0, 1);
const EXIT: Point = Point::new(9, 8);

fn min_steps(maze: &Grid<char>) -> i32 {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(ENTRANCE, 0)]);
    while let Some((point, steps)) = queue.pop_front() {
        if point == EXIT {
            return steps;
        }
        seen.insert(point);
        for next in point.neighbours() {
            if maze.get(next) == Some(&'.') && !seen.contains(&next) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    -1
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<Vec<char>> = input.split_whitespace().map(|row| row.chars().collect()).collect();
    for maze in rows.chunks(10) {
        println!("{}", min_steps(&Grid::new(maze.to_vec())));
    }
}
