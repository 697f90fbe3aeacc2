//! 1263. Minimum Moves to Move a Box to Their Target Location
//!
//! **Idea.** Search breadth-first over pushes. The costly question is which sides of the box the
//! player can walk round to, and one depth-first pass answers it for every cell at once. Take the
//! floor as a graph and split its edges into *blocks* (biconnected components): two edges are in
//! one block when some cycle runs through both.
//!
//! **Why it is right.** A walk from one side of the box to another that avoids the box closes a
//! cycle with the two edges at the box, and any such cycle gives such a walk. So the player can go
//! from one side to another just when their edges are in one block. A state is then the box's cell
//! and the player's block, which after a push is that of the edge the box went along. Breadth-first
//! search meets states in order of pushes.
//!
//! **Cost.** O(mn) time and space: the blocks take a few passes, and there are at most 2mn states.

const MAX_SIDE: usize = 20;
/// Cells are numbered row by row, inside a border of walls, so every floor cell has four
/// neighbours.
const WIDTH: usize = MAX_SIDE + 2;
const CELLS: usize = WIDTH * WIDTH;

/// When the depth-first pass came to a cell, counted from 1.
type Order = i16;
const UNSEEN: Order = 0;
/// A wall counts as visited last of all, so the pass neither enters it nor takes it for a way back.
const WALL: Order = Order::MAX;

/// A block is named after the first cell that the pass came to along one of its edges.
type Block = u16;
const NO_BLOCK: Block = 0;

struct Solution;

impl Solution {
    pub fn min_push_box(grid: Vec<Vec<char>>) -> i32 {
        let (mut order, [player, start, target]) = read(&grid);
        let blocks = find_blocks(&mut order, player);
        if order[start] == UNSEEN {
            return -1;
        }
        let [rightward, downward] = [1, WIDTH].map(|step| edge_blocks(&order, &blocks, step));

        // The pass came to the box from the player, so the player starts in the box's own block.
        let mut queue = [(0, NO_BLOCK); 2 * CELLS];
        queue[0] = (start as u16, blocks[start]);
        let mut queued = [false; 2 * CELLS];
        queued[start] = true;

        let (mut head, mut tail, mut pushes) = (0, 1, 0);
        while head < tail {
            let layer = head..tail;
            head = tail;
            for state in layer {
                let (cell, player_block) = (usize::from(queue[state].0), queue[state].1);
                if cell == target {
                    return pushes;
                }
                let around = neighbours(cell);
                let edges =
                    [rightward[cell - 1], rightward[cell], downward[cell - WIDTH], downward[cell]];
                for side in 0..4 {
                    let (ahead, block) = (around[side], edges[side]);
                    // In each block just one cell has another block for its own, so this is unique.
                    let key =
                        if block == blocks[ahead] { ahead } else { CELLS + usize::from(block) };
                    let is_new =
                        (edges[side ^ 1] == player_block) & (block != NO_BLOCK) & !queued[key];
                    // Always written, and kept only if new: a branch here would be a coin toss.
                    queue[tail] = (ahead as u16, block);
                    tail += usize::from(is_new);
                    queued[key] |= is_new;
                }
            }
            pushes += 1;
        }
        -1
    }
}

/// Left, right, up and down, so that `side ^ 1` is the side opposite `side`.
fn neighbours(cell: usize) -> [usize; 4] {
    [cell - 1, cell + 1, cell - WIDTH, cell + WIDTH]
}

/// Marks each cell `WALL` or `UNSEEN`, and finds the player, the box and the target.
fn read(grid: &[Vec<char>]) -> ([Order; CELLS], [usize; 3]) {
    assert!(grid.len() <= MAX_SIDE, "the grid must have at most 20 rows");
    let mut order = [WALL; CELLS];
    let mut marks = [None; 3];
    for (row, symbols) in grid.iter().enumerate() {
        assert!(symbols.len() <= MAX_SIDE, "the grid must have at most 20 columns");
        assert!(symbols.len() == grid[0].len(), "the grid must be a rectangle");
        let first = (row + 1) * WIDTH + 1;
        let mut plain = 0;
        for (order, &symbol) in order[first..].iter_mut().zip(symbols) {
            *order = if symbol == '#' { WALL } else { UNSEEN };
            plain += u32::from(symbol == '#') + u32::from(symbol == '.');
        }
        if plain as usize == symbols.len() {
            continue;
        }
        for (cell, &symbol) in
            (first..).zip(symbols).filter(|(_, symbol)| !matches!(symbol, '#' | '.'))
        {
            let mark = "SBT".find(symbol).expect("each cell must be one of # . S B T");
            assert!(marks[mark].replace(cell).is_none(), "there must be just one {symbol}");
        }
    }
    (order, marks.map(|cell| cell.expect("the grid must have an S, a B and a T")))
}

/// Gives each cell that `root` can reach its `order`, and its own block: that of the edge by which
/// the pass came to it. This is Hopcroft and Tarjan's method, as separate passes with no recursion.
fn find_blocks(order: &mut [Order; CELLS], root: usize) -> [Block; CELLS] {
    // Go on to any unseen neighbour, and back to the parent when there is none.
    let mut parents = [0; CELLS];
    let mut visits = [0; CELLS];
    let (mut cell, mut count) = (root, 0);
    order[root] = 1;
    loop {
        if let Some(next) = neighbours(cell).into_iter().find(|&next| order[next] == UNSEEN) {
            parents[next] = cell as u16;
            visits[count] = next as u16;
            count += 1;
            order[next] = count as Order + 1;
            cell = next;
        } else if cell == root {
            break;
        } else {
            cell = usize::from(parents[cell]);
        }
    }
    let visits = visits[..count].iter().map(|&cell| usize::from(cell));
    let visits = visits.map(|cell| (cell, usize::from(parents[cell])));

    // The earliest cell next to each cell; and then, children first, next to its whole branch.
    let mut earliest = [WALL; CELLS];
    for (cell, earliest) in (WIDTH..).zip(&mut earliest[WIDTH..CELLS - WIDTH]) {
        let [left, right, up, down] = neighbours(cell);
        *earliest = order[left].min(order[right]).min(order[up]).min(order[down]);
    }
    for (cell, parent) in visits.clone().rev() {
        earliest[parent] = earliest[parent].min(earliest[cell]);
    }

    // A branch with a way round its parent shares the parent's block. Any other starts a new one.
    let mut blocks = [NO_BLOCK; CELLS];
    for (cell, parent) in visits {
        blocks[cell] = if earliest[cell] < order[parent] { blocks[parent] } else { cell as Block };
    }
    blocks
}

/// The block of the edge from each cell to the one `step` further on. An edge is the one by which
/// the pass came to its later end, or closes a cycle with that one. Either way it is in that end's
/// block, and a wall has none.
fn edge_blocks(order: &[Order; CELLS], blocks: &[Block; CELLS], step: usize) -> [Block; CELLS] {
    let mut edges = [NO_BLOCK; CELLS];
    for cell in 0..CELLS - step {
        let (near, far) = (blocks[cell], blocks[cell + step]);
        edges[cell] = if order[cell + step] > order[cell] { far } else { near };
    }
    edges
}

judge_harness::judge!(Solution::min_push_box(grid: Vec<Vec<char>>) -> i32, reference);
