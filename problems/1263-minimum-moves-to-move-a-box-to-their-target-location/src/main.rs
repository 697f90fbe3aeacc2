//! 1263. Minimum Moves to Move a Box to Their Target Location
//!
//! **Idea.** Search breadth-first over pushes. The slow part of the usual solution is to find which
//! sides of the box the player can walk to. Here one depth-first search answers that for all cells
//! at once. It treats the floor as a graph, and splits the edges into *blocks* (biconnected
//! components). Two edges are in the same block if some cycle contains both.
//!
//! **Why it is right.** Take two sides of the box, and the two edges that join them to the box. A
//! walk between those sides that avoids the box forms a cycle with the two edges, and every such
//! cycle gives such a walk. So the player can change sides exactly when the two edges are in the
//! same block. A state therefore needs only the box's cell and the player's block. After a push,
//! the player's block is the block of the edge that the box moved along. Breadth-first search
//! visits the states in order of pushes, so the first state on the target gives the answer.
//!
//! **Cost.** O(mn) time and space: the blocks take a few passes, and there are at most 2mn states.

const MAX_SIDE: usize = 20;
/// Cells are numbered row by row. A border of walls is added around the grid, so that every floor
/// cell has four neighbours.
const WIDTH: usize = MAX_SIDE + 2;
const CELLS: usize = WIDTH * WIDTH;
const MAX_STATES: usize = 2 * CELLS;

/// The position of a cell in the order of the depth-first search, counted from 1.
type Order = i16;
const UNSEEN: Order = 0;
/// A wall counts as visited after all other cells. So the search never enters a wall, and never
/// mistakes it for a way back to an earlier cell.
const WALL: Order = Order::MAX;

/// A block is identified by the first cell that the search entered along one of the block's edges.
/// The *entry block* of a cell is the block of the edge along which the search entered that cell.
type Block = u16;
const NO_BLOCK: Block = 0;

/// The cells of `S`, `B` and `T` in the grid.
struct Marks {
    player: usize,
    box_start: usize,
    target: usize,
}

/// Where the box is, and which of its sides the player can walk to: those whose edge to the box is
/// in `player_block`.
#[derive(Clone, Copy)]
struct State {
    box_cell: u16,
    player_block: Block,
}

struct Solution;

impl Solution {
    pub fn min_push_box(grid: Vec<Vec<char>>) -> i32 {
        let mut order = [WALL; CELLS];
        let marks = read_grid(&grid, &mut order);
        let entry_blocks = find_entry_blocks(&mut order, marks.player);
        let player_reaches_box = order[marks.box_start] != UNSEEN;
        if !player_reaches_box {
            return -1;
        }
        fewest_pushes(&marks, &order, &entry_blocks)
    }
}

/// Runs the breadth-first search over states. Returns -1 if the box cannot reach the target.
fn fewest_pushes(marks: &Marks, order: &[Order; CELLS], entry_blocks: &[Block; CELLS]) -> i32 {
    let rightward = edge_blocks(order, entry_blocks, 1);
    let downward = edge_blocks(order, entry_blocks, WIDTH);

    // The depth-first search began at the player, so the player can walk to the edge along which
    // that search entered the box's cell.
    let first_block = entry_blocks[marks.box_start];
    let mut queue = [State { box_cell: 0, player_block: NO_BLOCK }; MAX_STATES];
    queue[0] = State { box_cell: marks.box_start as u16, player_block: first_block };
    let mut was_queued = [false; MAX_STATES];
    was_queued[state_index(marks.box_start, first_block, entry_blocks)] = true;

    // The states that wait for their turn are `queue[head..tail]`.
    let mut head = 0;
    let mut tail = 1;
    let mut pushes = 0;
    while head < tail {
        let layer = head..tail;
        head = tail;
        for position in layer {
            let state = queue[position];
            let cell = usize::from(state.box_cell);
            if cell == marks.target {
                return pushes;
            }
            // Both arrays are in the order left, right, up, down.
            let around = neighbours(cell);
            let edges =
                [rightward[cell - 1], rightward[cell], downward[cell - WIDTH], downward[cell]];
            for side in 0..4 {
                let ahead = around[side];
                let block = edges[side];
                let index = state_index(ahead, block, entry_blocks);
                let player_gets_behind = edges[opposite(side)] == state.player_block;
                let is_floor_ahead = block != NO_BLOCK;

                // The processor could not predict a branch here. So this uses `&` instead of `&&`,
                // and always writes the state, but keeps it only if it is new.
                let is_new = player_gets_behind & is_floor_ahead & !was_queued[index];
                queue[tail] = State { box_cell: ahead as u16, player_block: block };
                tail += usize::from(is_new);
                was_queued[index] |= is_new;
            }
        }
        pushes += 1;
    }
    -1
}

/// Returns a number below `MAX_STATES` that is different for each state.
///
/// Every cell of a block has that block as its entry block, except one: the cell from which the
/// search first entered the block. So the block alone identifies the state at that one cell.
fn state_index(box_cell: usize, player_block: Block, entry_blocks: &[Block; CELLS]) -> usize {
    if player_block == entry_blocks[box_cell] {
        box_cell
    } else {
        CELLS + usize::from(player_block)
    }
}

/// Returns the cells to the left, to the right, above and below.
fn neighbours(cell: usize) -> [usize; 4] {
    [cell - 1, cell + 1, cell - WIDTH, cell + WIDTH]
}

/// Swaps left (0) with right (1), and up (2) with down (3).
fn opposite(side: usize) -> usize {
    side ^ 1
}

/// Sets `order` to `UNSEEN` for each floor cell, and finds the player, the box and the target.
fn read_grid(grid: &[Vec<char>], order: &mut [Order; CELLS]) -> Marks {
    assert!(grid.len() <= MAX_SIDE, "the grid must have at most 20 rows");
    let mut player = None;
    let mut box_start = None;
    let mut target = None;
    for (row, symbols) in grid.iter().enumerate() {
        assert!(symbols.len() <= MAX_SIDE, "the grid must have at most 20 columns");
        assert!(symbols.len() == grid[0].len(), "the grid must be a rectangle");
        let first_cell = (row + 1) * WIDTH + 1;

        // This loop has no branch, so the compiler can handle several cells at once (SIMD).
        let mut unmarked_count = 0;
        for (cell_order, &symbol) in order[first_cell..].iter_mut().zip(symbols) {
            *cell_order = if symbol == '#' { WALL } else { UNSEEN };
            unmarked_count += u32::from(symbol == '#') + u32::from(symbol == '.');
        }
        // Only the rows that have a mark need the slower loop below.
        if unmarked_count as usize == symbols.len() {
            continue;
        }
        for (cell, &symbol) in (first_cell..).zip(symbols) {
            if symbol == '#' || symbol == '.' {
                continue;
            }
            let mark = match symbol {
                'S' => &mut player,
                'B' => &mut box_start,
                'T' => &mut target,
                _ => panic!("each cell must be one of # . S B T"),
            };
            assert!(mark.is_none(), "there must be just one {symbol}");
            *mark = Some(cell);
        }
    }
    match (player, box_start, target) {
        (Some(player), Some(box_start), Some(target)) => Marks { player, box_start, target },
        _ => panic!("the grid must have an S, a B and a T"),
    }
}

/// Fills in the `order` of each cell that `root` can reach, and returns the cells' entry blocks.
/// This is Hopcroft and Tarjan's algorithm, split into passes so that it needs no recursion.
fn find_entry_blocks(order: &mut [Order; CELLS], root: usize) -> [Block; CELLS] {
    let mut parents = [0; CELLS];
    let mut visits = [0; CELLS];
    let visit_count = search_depth_first(root, order, &mut parents, &mut visits);
    let visits = &visits[..visit_count];

    // `earliest[cell]` becomes the lowest order next to any cell in the subtree of `cell` (its
    // "low-link"). Going through the visits backwards handles each child before its parent.
    let mut earliest = earliest_neighbours(order);
    for &cell in visits.iter().rev() {
        let cell = usize::from(cell);
        let parent = usize::from(parents[cell]);
        earliest[parent] = earliest[parent].min(earliest[cell]);
    }

    // A subtree that touches a cell earlier than its parent lies on a cycle with the edge into that
    // parent, so it shares the parent's block. Any other subtree starts a new block.
    let mut entry_blocks = [NO_BLOCK; CELLS];
    for &cell in visits {
        let cell = usize::from(cell);
        let parent = usize::from(parents[cell]);
        let bypasses_parent = earliest[cell] < order[parent];
        entry_blocks[cell] = if bypasses_parent { entry_blocks[parent] } else { cell as Block };
    }
    entry_blocks
}

/// Visits the floor depth-first from `root`, and records each cell's `order` and parent. Lists the
/// cells after `root` in `visits`, and returns how many those are.
fn search_depth_first(
    root: usize,
    order: &mut [Order; CELLS],
    parents: &mut [u16; CELLS],
    visits: &mut [u16; CELLS],
) -> usize {
    let mut visit_count = 0;
    let mut cell = root;
    order[root] = 1;
    loop {
        let unseen_neighbour = neighbours(cell).into_iter().find(|&next| order[next] == UNSEEN);
        if let Some(next) = unseen_neighbour {
            parents[next] = cell as u16;
            visits[visit_count] = next as u16;
            visit_count += 1;
            order[next] = visit_count as Order + 1;
            cell = next;
        } else if cell == root {
            return visit_count;
        } else {
            cell = usize::from(parents[cell]);
        }
    }
}

/// Returns, for each cell, the lowest order among its four neighbours.
fn earliest_neighbours(order: &[Order; CELLS]) -> [Order; CELLS] {
    let mut earliest = [WALL; CELLS];
    for (cell, lowest) in (WIDTH..).zip(&mut earliest[WIDTH..CELLS - WIDTH]) {
        let [left, right, up, down] = neighbours(cell);
        *lowest = order[left].min(order[right]).min(order[up]).min(order[down]);
    }
    earliest
}

/// Returns, for each cell, the block of the edge between `cell` and `cell + step`.
///
/// That block is the entry block of the end that the search visited later: the search either
/// entered that end along this edge, or this edge is on a cycle with the edge that it did use. A
/// wall counts as visited last, so an edge to a wall gets `NO_BLOCK`.
fn edge_blocks(
    order: &[Order; CELLS],
    entry_blocks: &[Block; CELLS],
    step: usize,
) -> [Block; CELLS] {
    let mut edges = [NO_BLOCK; CELLS];
    for cell in 0..CELLS - step {
        let near_block = entry_blocks[cell];
        let far_block = entry_blocks[cell + step];
        let far_end_is_later = order[cell + step] > order[cell];
        edges[cell] = if far_end_is_later { far_block } else { near_block };
    }
    edges
}

judge_harness::judge!(Solution::min_push_box(grid: Vec<Vec<char>>) -> i32, reference);
