//! 1263. Minimum Moves to Move a Box to Their Target Location
//!
//! **Idea.** Search breadth-first over pushes. The costly question is which sides of the box the
//! player can walk round to, and one depth-first pass answers it for every cell at once. Take the
//! floor as a graph and split its edges into *blocks* (biconnected components): two edges are in
//! one block when some cycle runs through both.
//!
//! **Why it is right.** A walk from one side of the box to another that avoids the box closes a
//! cycle with the two edges at the box, and any such cycle gives such a walk. So the player can go
//! from one side to another just when their edges are in one block. A push leaves the player on the
//! side that the box came from, so a state is the box's cell and that side, and breadth-first
//! search meets states in order of pushes.
//!
//! **Cost.** O(mn) time and space: the blocks take one pass, and there are at most 4mn states. The
//! pass recurses once for each cell, so 400 deep at most.

const MAX_SIDE: usize = 20;
/// Cells are numbered row by row, inside a border of walls that spares every bounds check.
const WIDTH: usize = MAX_SIDE + 2;
const CELLS: usize = WIDTH * WIDTH;

/// Left, right, up and down, so that `side ^ 1` is the side opposite `side`.
fn neighbours(cell: usize) -> [usize; 4] {
    [cell - 1, cell + 1, cell - WIDTH, cell + WIDTH]
}

struct Solution;

impl Solution {
    pub fn min_push_box(grid: Vec<Vec<char>>) -> i32 {
        let (mut floor, [player, start, target]) = Floor::read(&grid);
        floor.find_blocks(player);
        if floor.order[start] == UNSEEN {
            return -1;
        }

        // For each cell, a bit for each side of it from which the box has been pushed.
        let mut tried = [0u8; CELLS];
        // Each state is the box's cell, and the block in which the player stands. The depth-first
        // pass came to the box from the player, so the box's own block is the player's.
        let mut frontier = vec![(start, floor.block[start])];
        let mut next = Vec::new();
        let mut pushes = 0;
        while !frontier.is_empty() {
            pushes += 1;
            for (cell, player_block) in frontier.drain(..) {
                let around = neighbours(cell);
                let blocks = around.map(|neighbour| floor.block_between(cell, neighbour));
                let reachable = (0..4).map(|side| u8::from(blocks[side] == player_block) << side);
                let untried = reachable.sum::<u8>() & !tried[cell];
                tried[cell] |= untried;

                for side in (0..4).filter(|side| untried >> side & 1 == 1) {
                    let (ahead, block) = (around[side ^ 1], blocks[side ^ 1]);
                    if ahead == target {
                        return pushes;
                    }
                    if block != NO_BLOCK {
                        next.push((ahead, block));
                    }
                }
            }
            std::mem::swap(&mut frontier, &mut next);
        }
        -1
    }
}

/// Values of `Floor::order` other than a place in the order. A wall counts as visited last of all,
/// so the pass neither enters it nor takes it for a way back.
const UNSEEN: u16 = 0;
const WALL: u16 = u16::MAX;
const NO_BLOCK: u16 = 0;

struct Floor {
    /// When the depth-first pass came to each cell, counted from 1.
    order: [u16; CELLS],
    /// The block of the edge by which the pass came to each cell.
    block: [u16; CELLS],
    visited: u16,
    /// Visited cells whose block is not known yet.
    pending: Vec<usize>,
}

impl Floor {
    /// Also gives the cells of the player, the box and the target.
    fn read(grid: &[Vec<char>]) -> (Self, [usize; 3]) {
        assert!(grid.len() <= MAX_SIDE, "the grid must have at most 20 rows");
        let mut order = [WALL; CELLS];
        let mut marks = [None; 3];
        for (row, symbols) in grid.iter().enumerate() {
            assert!(symbols.len() <= MAX_SIDE, "the grid must have at most 20 columns");
            assert!(symbols.len() == grid[0].len(), "the grid must be a rectangle");
            for (cell, &symbol) in ((row + 1) * WIDTH + 1..).zip(symbols) {
                order[cell] = if symbol == '#' { WALL } else { UNSEEN };
                if (symbol != '#') & (symbol != '.') {
                    let mark = "SBT".find(symbol).expect("each cell must be one of # . S B T");
                    assert!(marks[mark].replace(cell).is_none(), "there must be one {symbol}");
                }
            }
        }
        let pending = Vec::with_capacity(CELLS);
        let floor = Self { order, block: [NO_BLOCK; CELLS], visited: 0, pending };
        (floor, marks.map(|cell| cell.expect("the grid must have an S, a B and a T")))
    }

    /// Visits `cell` and all that is unseen beyond it, by Hopcroft and Tarjan's method. Returns the
    /// earliest `order` among the cells next to any of those.
    fn find_blocks(&mut self, cell: usize) -> u16 {
        self.visited += 1;
        self.order[cell] = self.visited;
        self.pending.push(cell);

        let mut earliest = self.visited;
        for neighbour in neighbours(cell) {
            if self.order[neighbour] != UNSEEN {
                earliest = earliest.min(self.order[neighbour]);
                continue;
            }
            let branch_start = self.pending.len();
            let branch_earliest = self.find_blocks(neighbour);
            earliest = earliest.min(branch_earliest);
            // A branch with no way round `cell` closes a block, named after its first cell.
            if branch_earliest >= self.order[cell] {
                for member in self.pending.drain(branch_start..) {
                    self.block[member] = self.order[neighbour];
                }
            }
        }
        earliest
    }

    /// An edge either is the one by which the pass came to its later end, or closes a cycle with
    /// that one. Either way it is in the later end's block, and a wall's is `NO_BLOCK`.
    fn block_between(&self, cell: usize, neighbour: usize) -> u16 {
        self.block[if self.order[neighbour] > self.order[cell] { neighbour } else { cell }]
    }
}

judge_harness::judge!(Solution::min_push_box(grid: Vec<Vec<char>>) -> i32, reference);
