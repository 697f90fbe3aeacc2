//! 1778. Shortest Path in a Hidden Grid
//!
//! LeetCode appears not to offer Rust for this problem, so this signature is unofficial. It follows
//! the site's Rust starters for its other interactive problems.
//!
//! **Idea.** The robot can only walk, so map the grid depth-first, and measure the route on the map
//! breadth-first. Two things save calls. Once a route is known, a cell is left unexplored if even a
//! straight run from the start through it to the target would be no shorter. And the robot puts off
//! stepping back until there is something to go back for.
//!
//! **Why it is right.** Suppose that some route were shorter than the best one on the final map.
//! Each of its cells lies on a route shorter than any known, so none was ever skipped. Its first
//! cell is the start, and every neighbour of an entered cell is probed or skipped; so, cell by
//! cell, the whole route was entered and is on the map after all.
//!
//! **Cost.** O(mn) time, and at most four calls a cell: probe it, enter it, ask if it is the target
//! and leave it. The map is measured again only when the entered cells have doubled, and it grows
//! only as the robot strays, so a small grid stays cheap.

use judge_harness::site::GridMaster;

/// A row and a column, counted from the start.
type Point = (i32, i32);
const START: Point = (0, 0);

/// Each direction with its step, so that `way ^ 1` is the way back from `way`.
const WAYS: [(char, Point); 4] = [('R', (0, 1)), ('L', (0, -1)), ('D', (1, 0)), ('U', (-1, 0))];

struct Solution;

impl Solution {
    pub fn find_shortest_path(master: &GridMaster) -> i32 {
        let mut map = Map::new(8, 8);
        map.mark(START, Cell::Open);
        let mut route: Option<Route> = None;
        let (mut entered, mut measure_at) = (0, 0);

        // The steps from the start to the robot. The search stands `depth` steps along them, at
        // `here`: when it backs up, the robot stays behind until it is needed.
        let mut trail: Vec<u8> = Vec::new();
        let mut depth = 0;
        let mut here = START;

        loop {
            let worth_probing = |&way: &u8| {
                let next = step(here, way);
                map.get(next) == Cell::Unknown && route.is_none_or(|route| route.may_shorten(next))
            };
            let Some(way) = (0..4).find(worth_probing) else {
                if depth == 0 {
                    break;
                }
                depth -= 1;
                here = step(here, trail[depth] ^ 1);
                continue;
            };

            if depth < trail.len() {
                step_back(master, &trail[depth..]);
                trail.truncate(depth);
            }
            let next = step(here, way);
            let open = master.can_move(direction(way));
            map.mark(next, if open { Cell::Open } else { Cell::Blocked });
            if !open {
                continue;
            }
            master.r#move(direction(way));
            trail.push(way);
            (here, depth) = (next, depth + 1);
            entered += 1;

            let target = match route {
                None if master.is_target() => here,
                Some(route) if entered >= measure_at => route.target,
                _ => continue,
            };
            route = map.route_to(target);
            measure_at = 2 * entered;
        }
        route.and_then(|route| map.route_to(route.target)).map_or(-1, |route| route.length)
    }
}

fn step_back(master: &GridMaster, steps: &[u8]) {
    for way in steps.iter().rev() {
        master.r#move(direction(way ^ 1));
    }
}

fn direction(way: u8) -> char {
    WAYS[usize::from(way)].0
}

fn step((row, column): Point, way: u8) -> Point {
    let (down, right) = WAYS[usize::from(way)].1;
    (row + down, column + right)
}

fn manhattan(from: Point, to: Point) -> i32 {
    (from.0 - to.0).abs() + (from.1 - to.1).abs()
}

/// The best route known.
#[derive(Clone, Copy)]
struct Route {
    target: Point,
    length: i32,
}

impl Route {
    fn may_shorten(self, via: Point) -> bool {
        manhattan(START, via) + manhattan(via, self.target) < self.length
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Unknown,
    Open,
    Blocked,
}

/// A rectangle that reaches so many `rows` and `columns` to either side of the start. Every marked
/// cell has its four neighbours inside it.
struct Map {
    rows: i32,
    columns: i32,
    cells: Vec<Cell>,
}

impl Map {
    fn new(rows: i32, columns: i32) -> Self {
        let size = (2 * rows + 1) as usize * (2 * columns + 1) as usize;
        Self { rows, columns, cells: vec![Cell::Unknown; size] }
    }

    fn offset(&self, (row, column): Point) -> usize {
        ((row + self.rows) * (2 * self.columns + 1) + column + self.columns) as usize
    }

    fn get(&self, point: Point) -> Cell {
        self.cells[self.offset(point)]
    }

    fn mark(&mut self, point: Point, cell: Cell) {
        if point.0.abs() == self.rows {
            self.grow(4 * self.rows, self.columns);
        } else if point.1.abs() == self.columns {
            self.grow(self.rows, 4 * self.columns);
        }
        let offset = self.offset(point);
        self.cells[offset] = cell;
    }

    #[cold]
    fn grow(&mut self, rows: i32, columns: i32) {
        let mut larger = Self::new(rows, columns);
        for (row, cells) in (-self.rows..).zip(self.cells.chunks(2 * self.columns as usize + 1)) {
            let offset = larger.offset((row, -self.columns));
            larger.cells[offset..][..cells.len()].copy_from_slice(cells);
        }
        *self = larger;
    }

    /// The shortest route over the cells known to be open, by breadth-first search.
    fn route_to(&self, target: Point) -> Option<Route> {
        let mut unreached = self.cells.clone();
        let mut frontier = vec![START];
        let mut next = Vec::new();
        let mut length = 0;
        while !frontier.is_empty() {
            for point in frontier.drain(..) {
                if point == target {
                    return Some(Route { target, length });
                }
                for neighbour in (0..4).map(|way| step(point, way)) {
                    let cell = &mut unreached[self.offset(neighbour)];
                    if *cell == Cell::Open {
                        *cell = Cell::Blocked;
                        next.push(neighbour);
                    }
                }
            }
            std::mem::swap(&mut frontier, &mut next);
            length += 1;
        }
        None
    }
}

judge_harness::judge!(Solution::find_shortest_path(master: &GridMaster) -> i32, reference);
