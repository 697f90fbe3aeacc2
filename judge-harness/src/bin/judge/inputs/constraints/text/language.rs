//! Writes strings of an exact length that an automaton accepts, without backtracking.
//!
//! A table says from which states the end can be reached in exactly `k` characters. Each row
//! follows from the one before, so the rows soon repeat, and a short table serves every length. A
//! [`TextWalk`] offers only the characters after which the table still says yes.

use super::automaton::Automaton;
use super::brackets::{CLOSERS, OPENERS, OpenBrackets};
use super::characters::CharacterSet;
use std::collections::HashMap;

/// If the rows have not repeated by now, no longer string is made.
const MAX_ROWS: usize = 4096;

/// The table counts this many open brackets. For each further one, it sets aside one character.
const TRACKED_DEPTH: usize = 3;

/// The strings that an automaton accepts, or those of them that have balanced brackets.
pub struct TextLanguage {
    automaton: Automaton,
    is_balanced: bool,
    /// The ways to go on from each state.
    steps: Vec<Vec<TextStep>>,
    /// `rows[k][state][depth]` says whether exactly `k` more characters can end the string.
    rows: Vec<Vec<[bool; TRACKED_DEPTH + 1]>>,
    /// The row that would follow the last one.
    repeats_from: Option<usize>,
}

struct TextStep {
    characters: CharacterSet,
    target: usize,
    /// How the number of open brackets changes.
    depth_change: isize,
}

impl TextLanguage {
    pub fn new(automaton: Automaton, is_balanced: bool) -> Self {
        let steps = steps_of(&automaton, is_balanced);
        let mut row: Vec<_> = (automaton.states.iter())
            .map(|state| std::array::from_fn(|depth| state.accepts && depth == 0))
            .collect();
        let mut rows = Vec::new();
        let mut indices = HashMap::new();
        while rows.len() < MAX_ROWS && !indices.contains_key(&row) {
            let leads_into_row = |step: &TextStep, depth: usize| {
                let depth = depth.checked_add_signed(step.depth_change);
                depth.is_some_and(|depth| row[step.target].get(depth) == Some(&true))
            };
            let entry = |steps: &Vec<TextStep>| -> [bool; TRACKED_DEPTH + 1] {
                std::array::from_fn(|depth| steps.iter().any(|step| leads_into_row(step, depth)))
            };
            let next_row = steps.iter().map(entry).collect();
            indices.insert(row.clone(), rows.len());
            rows.push(std::mem::replace(&mut row, next_row));
        }
        Self { automaton, is_balanced, steps, rows, repeats_from: indices.get(&row).copied() }
    }

    fn can_end(&self, state: usize, depth: usize, length: usize) -> bool {
        let untracked = depth.saturating_sub(TRACKED_DEPTH);
        let Some(length) = length.checked_sub(untracked) else { return false };
        let index = match self.repeats_from {
            Some(first) if length > first => first + (length - first) % (self.rows.len() - first),
            _ => length,
        };
        self.rows.get(index).is_some_and(|row| row[state][depth - untracked])
    }

    pub fn has_length(&self, length: usize) -> bool {
        self.can_end(0, 0, length)
    }

    pub fn shortest(&self) -> Option<usize> {
        (0..self.rows.len()).find(|&length| self.has_length(length))
    }

    /// Returns `None` if the strings can be as long as one likes, or if there are none.
    pub fn longest(&self) -> Option<usize> {
        let last = (0..self.rows.len()).rfind(|&length| self.has_length(length))?;
        (last < self.repeats_from?).then_some(last)
    }

    /// Returns the characters that occur in some string.
    pub fn alphabet(&self) -> CharacterSet {
        let is_useful =
            |step: &&TextStep| self.rows.iter().any(|row| row[step.target].contains(&true));
        let useful = self.steps.iter().flatten().filter(is_useful);
        useful.fold(CharacterSet::default(), |all, step| all.union(step.characters))
    }

    pub fn walk(&self, length: usize) -> TextWalk<'_> {
        TextWalk { language: self, state: 0, open: OpenBrackets::default(), remaining: length }
    }
}

/// Splits each transition into its openers, its closers and its other characters.
fn steps_of(automaton: &Automaton, is_balanced: bool) -> Vec<Vec<TextStep>> {
    let [openers, closers] = [OPENERS, CLOSERS]
        .map(|codes| if is_balanced { CharacterSet::of(codes) } else { CharacterSet::default() });
    let others = CharacterSet::ANY.without(openers).without(closers);
    let mut all_steps = Vec::new();
    for state in &automaton.states {
        let mut steps = Vec::new();
        for transition in &state.transitions {
            for (kind, depth_change) in [(openers, 1), (closers, -1), (others, 0)] {
                let characters = transition.characters.intersect(kind);
                steps.push(TextStep { characters, target: transition.target, depth_change });
            }
        }
        steps.retain(|step| !step.characters.is_empty());
        all_steps.push(steps);
    }
    all_steps
}

/// A string that is being written.
pub struct TextWalk<'a> {
    language: &'a TextLanguage,
    state: usize,
    open: OpenBrackets,
    remaining: usize,
}

impl TextWalk<'_> {
    /// Returns the characters that may come next. The string must not be complete yet.
    pub fn allowed(&self) -> CharacterSet {
        let mut allowed = CharacterSet::default();
        for step in &self.language.steps[self.state] {
            if let Some(depth) = self.open.awaited.len().checked_add_signed(step.depth_change)
                && self.language.can_end(step.target, depth, self.remaining - 1)
            {
                allowed = allowed.union(step.characters);
            }
        }
        if self.language.is_balanced { allowed.without(self.open.wrong_closers()) } else { allowed }
    }

    /// Returns `None` if the automaton rejects the character.
    pub fn push(&mut self, byte: u8) -> Option<()> {
        self.state = self.language.automaton.next_state(self.state, byte)?;
        self.remaining -= 1;
        (!self.language.is_balanced || self.open.read(byte)).then_some(())
    }
}
