//! 773. Sliding Puzzle
//!
//! **Idea.** There are only 720 boards and the goal never changes, so the compiler can solve them
//! all. One breadth-first search from the goal fills a table. A call only looks up its board.
//!
//! **Why it is right.** Every move can be undone, so the distance from a board to the goal equals
//! the distance from the goal to that board. Breadth-first search visits boards in order of
//! distance, so the first distance that it finds for a board is the shortest. The 360 boards that
//! it never visits cannot be solved, and keep the answer -1.
//!
//! **Cost.** O(1) time for each call, and a table of 2,592 bytes.

/// The tiles of a board, row by row, with 0 for the gap. The places are numbered like this:
///
/// ```text
/// 0 1 2
/// 3 4 5
/// ```
type Tiles = [u32; 6];

/// `NEIGHBOURS[place]` lists the places that share a side with `place`.
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

/// A board, with the place of its gap.
#[derive(Clone, Copy)]
struct State {
    tiles: Tiles,
    gap: usize,
}

const GOAL: State = State { tiles: [1, 2, 3, 4, 5, 0], gap: 5 };
const BOARD_COUNT: usize = 720;
/// How many different values `slot` can return.
const SLOT_COUNT: usize = 6usize.pow(4) * 2;
const UNSOLVABLE: i8 = -1;

/// `MOVES[slot(tiles)]` is the fewest moves that solve the board `tiles`.
static MOVES: [i8; SLOT_COUNT] = solve_every_board();

struct Solution;

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let tiles = read_tiles(&board);
        // Freeing the board early lets the processor do that and the arithmetic at the same time.
        drop(board);

        assert!(has_each_tile_once(tiles), "the board must hold each of 0 to 5 once");
        i32::from(MOVES[slot(tiles)])
    }
}

/// Joins the two rows of the board.
fn read_tiles(board: &[Vec<i32>]) -> Tiles {
    let [top, bottom] = board else { panic!("the board must have 2 rows") };
    assert!(top.len() == 3 && bottom.len() == 3, "each row must have 3 tiles");
    [top[0], top[1], top[2], bottom[0], bottom[1], bottom[2]].map(|tile| tile as u32)
}

/// Returns whether the tiles are 0 to 5, in any order.
fn has_each_tile_once(tiles: Tiles) -> bool {
    // A huge tile would overflow the shift below. One comparison checks all six tiles, because the
    // OR of some numbers is below 8 only if each number is.
    let or_of_tiles = tiles.iter().fold(0, |bits, tile| bits | tile);
    if or_of_tiles >= 8 {
        return false;
    }
    // Bit `n` of `present` is set if the board has tile `n`.
    let present = tiles.iter().fold(0, |present, tile| present | (1 << tile));
    present == 0b11_1111
}

/// Returns the index of a board in `MOVES`. No two boards have the same index.
///
/// The first four tiles are read as a number in base 6. They also decide which two tiles are left,
/// so one more bit, for the order of those two, identifies the board.
const fn slot(tiles: Tiles) -> usize {
    let first_four = ((tiles[0] * 6 + tiles[1]) * 6 + tiles[2]) * 6 + tiles[3];
    let last_two_ascend = tiles[4] < tiles[5];
    first_four as usize * 2 + last_two_ascend as usize
}

/// Fills the table `MOVES` by breadth-first search from the goal, at compile time.
///
/// A `const fn` cannot use `VecDeque` or `for`, so the queue is an array and the loops are `while`.
const fn solve_every_board() -> [i8; SLOT_COUNT] {
    let mut moves = [UNSOLVABLE; SLOT_COUNT];
    moves[slot(GOAL.tiles)] = 0;

    // The states that wait for their turn are `queue[head..tail]`.
    let mut queue = [GOAL; BOARD_COUNT];
    let mut head = 0;
    let mut tail = 1;
    while head < tail {
        let state = queue[head];
        head += 1;

        let places = NEIGHBOURS[state.gap];
        let mut index = 0;
        while index < places.len() {
            let next = slide(state, places[index]);
            let is_new = moves[slot(next.tiles)] == UNSOLVABLE;
            if is_new {
                moves[slot(next.tiles)] = moves[slot(state.tiles)] + 1;
                queue[tail] = next;
                tail += 1;
            }
            index += 1;
        }
    }
    moves
}

/// Returns the state after the tile at `place` slides into the gap.
const fn slide(state: State, place: usize) -> State {
    let mut tiles = state.tiles;
    tiles.swap(state.gap, place);
    State { tiles, gap: place }
}

judge_harness::judge!(Solution::sliding_puzzle(board: Vec<Vec<i32>>) -> i32, reference);
