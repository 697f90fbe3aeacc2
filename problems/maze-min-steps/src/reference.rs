//! The textbook solution: breadth-first search over cells.

use std::io;
use toolbox::grid::{Grid, Point};
use toolbox::search::bfs;

const ENTRANCE: Point = Point::new(0, 1);
const EXIT: Point = Point::new(9, 8);

pub struct Solution;

impl Solution {
    pub fn min_steps(maze: Vec<Vec<char>>) -> i32 {
        let maze = Grid::new(maze);
        let is_floor = |&point: &Point| maze.get(point) == Some(&'.');
        if !is_floor(&ENTRANCE) {
            return -1;
        }
        let steps =
            bfs(ENTRANCE, |point| point.neighbours().filter(is_floor), |&point| point == EXIT);
        steps.map_or(-1, |steps| steps as i32)
    }
}

#[allow(dead_code, reason = "unused where this file is a module of the crate")]
fn main() {
    let input = io::read_to_string(io::stdin()).expect("text on stdin");
    let rows: Vec<Vec<char>> = input.split_whitespace().map(|row| row.chars().collect()).collect();
    for maze in rows.chunks(10) {
        println!("{}", Solution::min_steps(maze.to_vec()));
    }
}
