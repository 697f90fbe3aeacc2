//! Proves the shipped cases. Each row makes one plausible mistake in a problem's textbook solution,
//! and names the case that must catch it.

use crate::support::{BOX, HIDDEN_GRID, MAZE, PUZZLE, SNAKES, Sandbox, checkout, shipped};
use rstest::rstest;
use std::fs;

/// `edits` are pairs of right and wrong text. They apply to the reference with the toolbox after
/// it, in a module, so that a mistake can lie in the search too.
fn assert_caught(problem: &str, case: &str, verdict: &str, edits: &[(&str, &str)]) {
    let toolbox = |name| {
        let source =
            fs::read_to_string(checkout().join(format!("problems/toolbox/src/{name}.rs"))).unwrap();
        format!("pub mod {name} {{\n{source}}}\n")
    };
    let mut source = format!(
        "{}mod toolbox {{\n{}{}}}",
        shipped(problem, "reference.rs"),
        toolbox("grid"),
        toolbox("search")
    );
    for (right, wrong) in edits {
        assert!(source.contains(right), "the reference has no `{right}`");
        source = source.replace(right, wrong);
    }
    let sandbox = Sandbox::with(problem);
    // Spares a build: that the cases are legal is tested once, with the five problems.
    fs::remove_file(sandbox.root.join(format!("problems/{problem}/src/inputs.rs"))).unwrap();
    sandbox.write("wrong.rs", source);
    sandbox
        .judge(&format!("test --solution wrong.rs --case {case} --json"))
        .exits(1)
        .verdicts(verdict);
}

const ZERO_FOR_NO_WAY: (&str, &str) = ("map_or(-1,", "map_or(0,");
const DEPTH_FIRST: (&str, &str) = ("queue.pop_front()", "queue.pop_back()");
const DIAGONALS: (&str, &str) = (
    "Self::STEPS.into_iter().map(move |step| self + step)",
    "(0..9).map(move |step| self + Self::new(step / 3 - 1, step % 3 - 1))",
);
const STEPS: &str = "[Self::UP, Self::DOWN, Self::LEFT, Self::RIGHT]";

/// Steps by ±1 through a flat array, and so from the end of one row to the start of the next.
fn flat_steps(width: &str) -> (&'static str, &'static str) {
    let wrong = format!(
        "{{ let Self {{ row, column }} = self + step; Self::new(row + column.div_euclid({width}), column.rem_euclid({width})) }})"
    );
    ("self + step)", wrong.leak())
}

#[rstest]
#[case("example-2", &[ZERO_FOR_NO_WAY])]
#[case("example-3", &[DEPTH_FIRST])]
#[case("no-diagonal-move", &[DIAGONALS])]
#[case("no-wrap-between-rows", &[flat_steps("3")])]
#[case("gap-moves-vertically", &[(STEPS, "[Self::LEFT, Self::RIGHT, Self::LEFT, Self::RIGHT]")])]
#[case("gap-belongs-last", &[("vec![1, 2, 3], vec![4, 5, 0]", "vec![0, 1, 2], vec![3, 4, 5]")])]
#[case("already-solved", &[("if is_goal(&state)", "if distance > 0 && is_goal(&state)")])]
#[case("hardest-board", &[("moves.map_or", "moves.filter(|&moves| moves <= 20).map_or")])]
fn sliding_puzzle(#[case] case: &str, #[case] edits: &[(&str, &str)]) {
    assert_caught(PUZZLE, case, "WA", edits);
}

const LANDING: &str = ".map(|landing| destination(&board, landing))";

#[rstest]
#[case("largest-blocked-at-the-end", &[ZERO_FOR_NO_WAY])]
#[case("rows-alternate-direction", &[("height % 2 == 0", "true")])]
#[case("even-side-starts-bottom-left", &[("height % 2 == 0", "row % 2 == 0")])]
#[case("example-1", &[("side - 1 - height", "height")])]
#[case("die-reaches-six", &[("square + 6", "square + 5")])]
#[case("die-stops-at-six", &[("square + 6", "square + 7")])]
#[case("largest-with-no-jump", &[("square + 1..=last.min(square + 6)", "square + 6..=last.min(square + 6)")])]
#[case("jumps-do-not-chain", &[("jump => jump as usize", "jump => destination(board, jump as usize)")])]
#[case("snakes-block-every-roll", &[(LANDING, ".flat_map(|landing| [landing, destination(&board, landing)])")])]
#[case("best-route-takes-a-snake", &[(LANDING, ".filter_map(|landing| Some(destination(&board, landing)).filter(|&end| end >= landing))")])]
#[case("largest-answer-passes-255", &[("rolls as i32", "rolls as u8 as i32")])]
fn snakes_and_ladders(#[case] case: &str, #[case] edits: &[(&str, &str)]) {
    assert_caught(SNAKES, case, "WA", edits);
}

/// One set of seen squares serves both for those landed on and for those jumped to.
#[rstest]
#[case(
    "landing-differs-from-jumping-to",
    "seen.insert(landing) && (end == landing || seen.insert(end))"
)]
#[case("jumped-to-square-keeps-its-jump", "!seen.contains(&landing) && seen.insert(end)")]
fn snakes_and_ladders_with_one_seen_set(#[case] case: &str, #[case] is_new: &str) {
    let landings = format!(
        ".filter_map(|landing| {{ let end = destination(&board, landing); ({is_new}).then_some(end) }}).collect::<Vec<_>>()"
    );
    let seen = ("let roll =", "let mut seen = std::collections::HashSet::new(); let roll =");
    assert_caught(SNAKES, case, "WA", &[seen, (LANDING, &landings)]);
}

const CAN_WALK: &str = "can_walk(&grid, player, behind, cell)";
const IS_FREE: &str = "is_floor(grid, point) && point != the_box";

#[rstest]
#[case("largest-target-walled-off", "WA", &[ZERO_FOR_NO_WAY])]
#[case("first-route-is-not-shortest", "WA", &[DEPTH_FIRST])]
#[case("no-diagonal-step", "WA", &[DIAGONALS])]
#[case("player-cannot-pass-the-box", "WA", &[(IS_FREE, "is_floor(grid, point)")])]
#[case("player-is-walled-off", "WA", &[(CAN_WALK, "is_floor(&grid, behind)")])]
#[case("player-must-cross-the-target", "WA", &[(IS_FREE, "is_floor(grid, point) && point != the_box && grid[point] != 'T'")])]
#[case("box-crosses-the-players-start", "WA", &[("is_floor(&grid, ahead)", "matches!(grid.get(ahead), Some('.' | 'T'))")])]
#[case("box-cannot-pass-a-wall", "WA", &[("is_floor(&grid, ahead)", "grid.get(ahead).is_some()")])]
#[case("box-cannot-be-pulled", "WA", &[("states\n        };", "if player.manhattan(cell) == 1 && is_floor(&grid, player + player - cell) { states.push((player, player + player - cell)); } states };")])]
#[case("walking-is-free", "WA", &[("pushes as i32", "(pushes + player.manhattan(start) - 1) as i32")])]
#[case("one-row-has-no-outer-wall", "RE", &[("grid.get(point).is_some_and(|&symbol| symbol != '#')", "grid[point] != '#'")])]
#[case("box-comes-back-through-its-cell", "WA", &[
    ("let push =", "let mut seen = std::collections::HashSet::from([start]); let push ="),
    (CAN_WALK, "can_walk(&grid, player, behind, cell) && seen.insert(ahead)"),
])]
fn push_box(#[case] case: &str, #[case] verdict: &str, #[case] edits: &[(&str, &str)]) {
    assert_caught(BOX, case, verdict, edits);
}

const RECURSIVE: &str = "fn explore(master: &GridMaster) -> (HashSet<Point>, Option<Point>) {
    fn visit(master: &GridMaster, point: Point, found: &mut (HashSet<Point>, Option<Point>)) {
        found.0.insert(point);
        found.1 = found.1.or(master.is_target().then_some(point));
        for (direction, back, step) in WAYS {
            if !found.0.contains(&(point + step)) && master.can_move(direction) {
                master.r#move(direction);
                visit(master, point + step, found);
                master.r#move(back);
            }
        }
    }
    let mut found = Default::default();
    visit(master, START, &mut found);
    found
}
fn unused(";

#[rstest]
#[case("example-3", "WA", &[("else { return -1 }", "else { return 0 }")])]
#[case("first-route-is-not-shortest-go-right", "WA", &[("target = Some(next);", "return (open, Some(next));")])]
#[case("dead-ends-need-stepping-back", "WA", &[("master.r#move(back);", "")])]
#[case("walls-force-a-detour", "WA", &[("|length| length as i32", "|_| START.manhattan(target) as i32")])]
#[case("heading-for-the-target-is-longer", "WA", &[("point.manhattan(target)", "100 * point.manhattan(target)")])]
#[case("example-2", "WA", &[DIAGONALS])]
#[case("one-row", "WA", &[(" && master.can_move(direction)", " && next.manhattan(START) < 9")])]
#[case("largest-open", "RE", &[("fn explore(", RECURSIVE)])]
#[case("long-winding-route-upwards", "WA", &[("length as i32", "length as u16 as i32")])]
#[case("long-winding-route-upwards", "WA", &[("!open.contains(&next)", "next.row >= -250 && !open.contains(&next)")])]
fn hidden_grid(#[case] case: &str, #[case] verdict: &str, #[case] edits: &[(&str, &str)]) {
    assert_caught(HIDDEN_GRID, case, verdict, edits);
}

#[rstest]
#[case("example-1", "WA", &[("steps as i32", "steps as i32 + 1")])]
#[case("example-1", "WA", &[("Point::new(9, 8)", "Point::new(9, 9)")])]
#[case("no-outer-wall", "RE", &[("maze.get(point) == Some(&'.')", "maze[point] == '.'")])]
#[case("walled-entrance", "WA", &[("!is_floor(&ENTRANCE)", "false")])]
#[case("walled-exit", "WA", &[("maze.get(point) == Some(&'.')", "point == EXIT || maze.get(point) == Some(&'.')")])]
#[case("no-diagonal-step", "WA", &[DIAGONALS])]
#[case("no-wrap-between-rows", "WA", &[flat_steps("10")])]
#[case("route-goes-up", "WA", &[(STEPS, "[Self::DOWN, Self::DOWN, Self::LEFT, Self::RIGHT]")])]
#[case("route-goes-left", "WA", &[(STEPS, "[Self::UP, Self::DOWN, Self::RIGHT, Self::RIGHT]")])]
#[case("several-mazes", "WA", &[("rows.chunks(10)", "rows.chunks(10).take(1)")])]
#[case("many-open-mazes-need-marking-when-queued", "TLE", &[
    ("if seen.insert(next.clone())", "seen.insert(state.clone()); if !seen.contains(&next)"),
])]
fn maze(#[case] case: &str, #[case] verdict: &str, #[case] edits: &[(&str, &str)]) {
    assert_caught(MAZE, case, verdict, edits);
}
