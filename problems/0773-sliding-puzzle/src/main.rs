//! 773. Sliding Puzzle
//!
//! **Idea.** There are only 720 boards and the goal never changes, so the compiler can solve them
//! all. One breadth-first search outwards from the goal fills a table, and a call looks its board
//! up.
//!
//! **Why it is right.** Sliding a tile back undoes a move, so a board is as far from the goal as
//! the goal is from it. Breadth-first search meets boards in order of distance, so the first
//! distance that it gives a board is the least. The 360 boards that it never meets keep their -1.
//!
//! **Cost.** O(1) a call, and a table of 2,592 bytes.

/// A board in reading order, with 0 for the gap.
type Tiles = [u32; 6];

const GOAL: Tiles = [1, 2, 3, 4, 5, 0];

/// The places that share a side with each place.
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

const SLOTS: usize = 6usize.pow(4) * 2;
const UNSOLVABLE: i8 = -1;

/// The fewest moves for each board, at its `slot`.
static MOVES: [i8; SLOTS] = solve_every_board();

struct Solution;

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let [top, bottom] = &board[..] else { panic!("the board must have 2 rows") };
        let (&[a, b, c], &[d, e, f]) = (&top[..], &bottom[..]) else {
            panic!("each row must have 3 tiles")
        };
        // Done with, and freed here so that the processor can overlap that with the sums below.
        drop(board);

        let tiles = [a, b, c, d, e, f].map(|tile| tile as u32);
        let small = tiles.iter().fold(0, |bits, tile| bits | tile) < 8;
        let legal = small && tiles.iter().fold(0, |set, tile| set | 1 << tile) == 0b11_1111;
        assert!(legal, "the board must hold each of 0 to 5 once");

        i32::from(MOVES[slot(tiles)])
    }
}

/// Reads the first four tiles as a number in base 6, and adds a bit for the order of the two that
/// are left over. So no two boards share a slot.
const fn slot([a, b, c, d, e, f]: Tiles) -> usize {
    let first_four = ((a * 6 + b) * 6 + c) * 6 + d;
    first_four as usize * 2 + (e < f) as usize
}

/// A `const fn` has neither `VecDeque` nor `for`, hence the array and the `while` loops.
const fn solve_every_board() -> [i8; SLOTS] {
    let mut moves = [UNSOLVABLE; SLOTS];
    moves[slot(GOAL)] = 0;

    // Each board met so far, with the place of its gap.
    let mut queue = [(GOAL, 5); 720];
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let (tiles, gap) = queue[head];
        head += 1;

        let mut choices = NEIGHBOURS[gap];
        while let [place, rest @ ..] = choices {
            choices = rest;
            let mut next = tiles;
            next.swap(gap, *place);
            if moves[slot(next)] == UNSOLVABLE {
                moves[slot(next)] = moves[slot(tiles)] + 1;
                queue[tail] = (next, *place);
                tail += 1;
            }
        }
    }
    moves
}

judge_harness::judge!(Solution::sliding_puzzle(board: Vec<Vec<i32>>) -> i32, reference);
