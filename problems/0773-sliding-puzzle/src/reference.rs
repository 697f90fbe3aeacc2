//! The textbook solution: breadth-first search over boards.

use toolbox::grid::Grid;
use toolbox::search::bfs;

pub struct Solution;

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let goal = Grid::new(vec![vec![1, 2, 3], vec![4, 5, 0]]);
        let moves = bfs(Grid::new(board), slides, |board| *board == goal);
        moves.map_or(-1, |moves| moves as i32)
    }
}

/// Returns the boards that are one move away from `board`.
fn slides(board: &Grid<i32>) -> Vec<Grid<i32>> {
    let gap = board.find(&0).expect("the board must have a gap");
    let mut boards = Vec::new();
    for place in gap.neighbours() {
        if let Some(&tile) = board.get(place) {
            let mut next = board.clone();
            next[gap] = tile;
            next[place] = 0;
            boards.push(next);
        }
    }
    boards
}
