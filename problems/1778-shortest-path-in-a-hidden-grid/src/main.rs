//! 1778. Shortest Path in a Hidden Grid
//!
//! LeetCode appears not to offer Rust for this problem, so this signature is unofficial. It follows
//! the site's Rust starters for its other interactive problems.
//!
//! **Idea.** The robot can only walk, so it explores the grid depth-first and draws a map. A
//! breadth-first search on that map then measures the shortest route. Two things save calls:
//!
//! - Once a route is known, the robot skips each cell that cannot be on a shorter route, even if
//!   there were no walls between the start, that cell and the target.
//! - When the search backtracks, the robot waits. It walks back only when there is a cell to probe.
//!
//! **Why it is right.** Suppose that some route is shorter than the best route on the final map.
//! Then it is shorter than every route that was ever known, so none of its cells was skipped. The
//! robot probes each neighbour of a cell that it enters, unless that neighbour is skipped. So,
//! beginning at the start, it entered every cell of that route. The route is then on the map, which
//! is a contradiction.
//!
//! **Cost.** O(mn) time, and at most four calls for each cell: probe it, enter it, ask if it is the
//! target, and leave it. The route is measured again only when the number of entered cells has
//! doubled. The map grows only when the robot reaches its edge, so a small grid stays cheap.

use judge_harness::site::GridMaster;

const START: Point = Point { row: 0, column: 0 };
/// How far the first map reaches from the start, in each direction.
const FIRST_RADIUS: i32 = 8;
/// A radius of the map is multiplied by this number when the robot reaches the edge.
const GROWTH_FACTOR: i32 = 4;

struct Solution;

impl Solution {
    pub fn find_shortest_path(master: &GridMaster) -> i32 {
        let mut map = Map::new(FIRST_RADIUS, FIRST_RADIUS);
        let Some(target) = explore(master, &mut map) else { return -1 };
        map.route_to(target).map_or(-1, |route| route.length)
    }
}

/// Explores the grid depth-first and fills in `map`. Returns the target if the robot found it.
fn explore(master: &GridMaster, map: &mut Map) -> Option<Point> {
    map.mark(START, Cell::Open);
    let mut walk = Walk { master, steps: Vec::new(), depth: 0, here: START };
    let mut best_route: Option<Route> = None;
    let mut entered_count = 0;
    let mut next_measure_at = 0;

    loop {
        let Some(direction) = direction_to_probe(map, walk.here, best_route) else {
            if walk.depth == 0 {
                return best_route.map(|route| route.target);
            }
            walk.backtrack();
            continue;
        };

        walk.bring_robot_here();
        let is_open = master.can_move(direction.letter());
        map.mark(walk.here.step(direction), if is_open { Cell::Open } else { Cell::Blocked });
        if !is_open {
            continue;
        }
        walk.advance(direction);
        entered_count += 1;

        // Measure the route when the target is first found, and each time the count has doubled.
        let target = match best_route {
            None if master.is_target() => walk.here,
            Some(route) if entered_count >= next_measure_at => route.target,
            _ => continue,
        };
        best_route = map.route_to(target);
        next_measure_at = 2 * entered_count;
    }
}

/// Returns the direction of an unknown neighbour of `here` that could be on a shorter route.
fn direction_to_probe(map: &Map, here: Point, best_route: Option<Route>) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| {
        let next = here.step(direction);
        map.get(next) == Cell::Unknown
            && best_route.is_none_or(|route| route.could_be_shorter_via(next))
    })
}

/// Where the depth-first search is, and where the robot is. The two differ after the search has
/// backtracked, because the robot waits until it is needed.
struct Walk<'a> {
    master: &'a GridMaster,
    /// The steps from the start to the robot.
    steps: Vec<Direction>,
    /// How many of `steps` lead from the start to `here`.
    depth: usize,
    /// The cell where the search is.
    here: Point,
}

impl Walk<'_> {
    /// Moves both the search and the robot, which must be at `here`, one step forwards.
    fn advance(&mut self, direction: Direction) {
        self.master.r#move(direction.letter());
        self.steps.push(direction);
        self.depth += 1;
        self.here = self.here.step(direction);
    }

    /// Moves the search one step back. The robot stays where it is.
    fn backtrack(&mut self) {
        self.depth -= 1;
        self.here = self.here.step(self.steps[self.depth].opposite());
    }

    /// Makes the robot undo the steps that the search has backtracked over.
    fn bring_robot_here(&mut self) {
        if self.depth < self.steps.len() {
            for direction in self.steps[self.depth..].iter().rev() {
                self.master.r#move(direction.opposite().letter());
            }
            self.steps.truncate(self.depth);
        }
    }
}

#[derive(Clone, Copy)]
enum Direction {
    Right,
    Left,
    Down,
    Up,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Right, Self::Left, Self::Down, Self::Up];

    fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
            Self::Down => Self::Up,
            Self::Up => Self::Down,
        }
    }

    /// Returns the name that `GridMaster` uses for this direction.
    fn letter(self) -> char {
        match self {
            Self::Right => 'R',
            Self::Left => 'L',
            Self::Down => 'D',
            Self::Up => 'U',
        }
    }
}

/// The position of a cell, relative to the start.
#[derive(Clone, Copy, PartialEq)]
struct Point {
    row: i32,
    column: i32,
}

impl Point {
    fn step(self, direction: Direction) -> Self {
        let (down, right) = match direction {
            Direction::Right => (0, 1),
            Direction::Left => (0, -1),
            Direction::Down => (1, 0),
            Direction::Up => (-1, 0),
        };
        Self { row: self.row + down, column: self.column + right }
    }

    /// Returns the Manhattan distance: the fewest steps to `other` if there are no walls.
    fn manhattan(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.column - other.column).abs()
    }
}

/// A route from the start to the target.
#[derive(Clone, Copy)]
struct Route {
    target: Point,
    length: i32,
}

impl Route {
    /// Returns whether a route through `point` would be shorter, if there were no walls.
    fn could_be_shorter_via(self, point: Point) -> bool {
        START.manhattan(point) + point.manhattan(self.target) < self.length
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Unknown,
    Open,
    Blocked,
}

/// What the robot knows about the grid: a rectangle with the start at its centre. The four
/// neighbours of every marked cell are inside the rectangle.
struct Map {
    /// How many rows the map has above the start, and how many below it.
    row_radius: i32,
    /// How many columns the map has to the left of the start, and how many to the right.
    column_radius: i32,
    /// The cells, row by row.
    cells: Vec<Cell>,
}

impl Map {
    fn new(row_radius: i32, column_radius: i32) -> Self {
        let height = (2 * row_radius + 1) as usize;
        let width = (2 * column_radius + 1) as usize;
        let cells = vec![Cell::Unknown; height * width];
        Self { row_radius, column_radius, cells }
    }

    fn width(&self) -> i32 {
        2 * self.column_radius + 1
    }

    /// Returns the index of `point` in `cells`.
    fn index(&self, point: Point) -> usize {
        let row_start = (point.row + self.row_radius) * self.width();
        (row_start + point.column + self.column_radius) as usize
    }

    fn get(&self, point: Point) -> Cell {
        self.cells[self.index(point)]
    }

    /// Records what is at `point`. The map grows first if `point` is on its edge.
    fn mark(&mut self, point: Point, cell: Cell) {
        if point.row.abs() == self.row_radius {
            self.grow(GROWTH_FACTOR * self.row_radius, self.column_radius);
        } else if point.column.abs() == self.column_radius {
            self.grow(self.row_radius, GROWTH_FACTOR * self.column_radius);
        }
        let index = self.index(point);
        self.cells[index] = cell;
    }

    /// Copies the map into the centre of a larger one. `#[cold]` tells the compiler that this is
    /// rare, so that `mark` stays small and fast.
    #[cold]
    fn grow(&mut self, row_radius: i32, column_radius: i32) {
        let mut larger = Self::new(row_radius, column_radius);
        let width = self.width() as usize;
        for (row, cells) in (-self.row_radius..).zip(self.cells.chunks(width)) {
            let first = larger.index(Point { row, column: -self.column_radius });
            larger.cells[first..first + width].copy_from_slice(cells);
        }
        *self = larger;
    }

    /// Finds the shortest route over the cells that are known to be open, by breadth-first search.
    fn route_to(&self, target: Point) -> Option<Route> {
        // The search blocks each cell that it reaches in this copy, so it never queues one again.
        let mut unreached = self.cells.clone();
        let mut frontier = vec![START];
        let mut next = Vec::new();
        let mut length = 0;
        while !frontier.is_empty() {
            for point in frontier.drain(..) {
                if point == target {
                    return Some(Route { target, length });
                }
                for direction in Direction::ALL {
                    let neighbour = point.step(direction);
                    let cell = &mut unreached[self.index(neighbour)];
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
