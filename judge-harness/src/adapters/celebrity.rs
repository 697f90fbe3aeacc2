//! The hidden API of problem 277. A case holds `graph`, where `graph[a][b]` is 1 if `a` knows `b`.

use super::cells;
use crate::{Solver, wrong_answer};
use std::cell::RefCell;

thread_local!(static GRAPH: RefCell<Vec<Vec<i32>>> = const { RefCell::new(Vec::new()) });

/// Gives `Solution` the method that it has on the site.
pub trait Acquaintances {
    fn knows(&self, a: i32, b: i32) -> bool {
        GRAPH.with_borrow(|graph| match cells::at(graph, (a, b)) {
            Some(cell) => cell == 1,
            None => wrong_answer(format!("`knows({a}, {b})` among {} people", graph.len())),
        })
    }
}

impl<T> Acquaintances for T {}

/// Hides the graph, and calls the solution with the number of people.
#[inline]
pub fn drive(solution: fn(i32) -> i32) -> Solver {
    let search = move |graph: Vec<Vec<i32>>| {
        let people = graph.len() as i32;
        GRAPH.set(graph);
        solution(people)
    };
    Solver::new(search, &["graph"])
}
