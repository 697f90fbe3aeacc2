//! Moves that keep the size of an input, and make its numbers and characters simpler.

use super::{MAX_TRIED, Move, is_tree_argument};
use crate::stress::values::{Atom, ValuePath, atoms, value_at, visit};
use judge_harness::notation::Value;
use std::collections::BTreeSet;

/// How many numbers and strings are simplified one by one.
const MAX_LEAVES: usize = 4 * MAX_TRIED;
/// Transfers are tried between every pair of integers, so only if there are at most this many.
const MAX_INTEGERS_FOR_TRANSFERS: usize = MAX_TRIED / 4;
/// How many amounts are tried for one pair of integers.
const MAX_AMOUNTS: u32 = 64;
/// The atoms that a whole argument is filled with.
const FILLERS: [Atom; 4] =
    [Atom::Number(0), Atom::Number(1), Atom::Character('a'), Atom::Character('0')];

pub fn moves(values: &[Value], is_tree: &[bool]) -> Vec<Move> {
    let leaves = leaves(values);
    let present = present_atoms(values);
    let mut moves = Vec::new();
    for argument in 0..values.len() {
        moves.extend(FILLERS.map(|atom| Move::Fill { argument, atom }));
        if !is_tree_argument(is_tree, argument) {
            moves.push(Move::Sort { argument });
        }
    }
    moves.extend(transfers(values, &leaves));
    // Equal values are first replaced all at once, because the failure may need them to be equal.
    moves.extend(replacements(&[], &present, &present));
    for path in &leaves {
        let own_atoms = value_at(values, path).into_iter().flat_map(atoms).collect();
        moves.extend(replacements(path, &own_atoms, &present));
    }
    moves
}

/// Returns the paths of the first values that have atoms: numbers, booleans and non-empty strings.
fn leaves(values: &[Value]) -> Vec<ValuePath> {
    let mut leaves = Vec::new();
    visit(values, &mut |path, value| {
        if leaves.len() < MAX_LEAVES && atoms(value).next().is_some() {
            leaves.push(path.to_vec());
        }
    });
    leaves
}

/// Returns the first distinct atoms of the input.
fn present_atoms(values: &[Value]) -> BTreeSet<Atom> {
    let mut present = BTreeSet::new();
    visit(values, &mut |_, value| {
        if present.len() < MAX_TRIED {
            present.extend(atoms(value).take(MAX_TRIED));
        }
    });
    present
}

/// Returns the moves that give all of an integer to a later one, or half of it, a quarter and so on.
fn transfers(values: &[Value], leaves: &[ValuePath]) -> Vec<Move> {
    let mut integers = Vec::new();
    for path in leaves {
        if let Some(&Value::Integer(number)) = value_at(values, path) {
            integers.push((path, number));
        }
    }
    let mut moves = Vec::new();
    if integers.len() > MAX_INTEGERS_FOR_TRANSFERS {
        return moves;
    }
    for (index, &(from, number)) in integers.iter().enumerate() {
        let amounts = (0..MAX_AMOUNTS).map(|halvings| number / (1 << halvings));
        for amount in amounts.take_while(|&amount| amount != 0) {
            for &(to, _) in &integers[index + 1..] {
                moves.push(Move::Transfer { from: from.clone(), to: to.clone(), amount });
            }
        }
    }
    moves
}

/// Returns the moves that replace one of `old_atoms` by a simpler atom, under a path.
fn replacements(
    under: &[usize],
    old_atoms: &BTreeSet<Atom>,
    present: &BTreeSet<Atom>,
) -> Vec<Move> {
    let mut moves = Vec::new();
    for &old in old_atoms {
        for new in old.simpler(present) {
            moves.push(Move::Replace { under: under.to_vec(), old, new });
        }
    }
    moves
}
