//! Deterministic finite automata, which check a string in one pass.
//!
//! An automaton has at most [`MAX_STATES`] states.

use super::characters::CharacterSet;
use std::collections::HashMap;
use std::hash::Hash;

pub const MAX_STATES: usize = 2000;

/// State 0 is the start.
#[derive(Clone, Debug)]
pub struct Automaton {
    pub states: Vec<AutomatonState<usize>>,
}

/// `Name` identifies a state. In a finished automaton, it is the state's index.
#[derive(Clone, Debug)]
pub struct AutomatonState<Name> {
    pub accepts: bool,
    /// No character is in two transitions. A character that is in none rejects the string.
    pub transitions: Vec<Transition<Name>>,
}

#[derive(Clone, Debug)]
pub struct Transition<Name> {
    pub characters: CharacterSet,
    pub target: Name,
}

impl Automaton {
    /// Returns the automaton that accepts every string of these characters.
    pub fn any_of(characters: CharacterSet) -> Self {
        let transitions = vec![Transition { characters, target: 0 }];
        Self { states: vec![AutomatonState { accepts: true, transitions }] }
    }

    /// Numbers the states that can be reached from `start`. Returns `None` if there are too many,
    /// or if `describe` gives up.
    pub fn explore<Name: Clone + Eq + Hash>(
        start: Name,
        mut describe: impl FnMut(&Name) -> Option<AutomatonState<Name>>,
    ) -> Option<Self> {
        let mut names = vec![start.clone()];
        let mut indices = HashMap::from([(start, 0)]);
        let mut states = Vec::new();
        while let Some(name) = names.get(states.len()) {
            let described = describe(name)?;
            let mut transitions = Vec::new();
            for Transition { characters, target } in described.transitions {
                let target = *indices.entry(target).or_insert_with_key(|name| {
                    names.push(name.clone());
                    names.len() - 1
                });
                transitions.push(Transition { characters, target });
            }
            states.push(AutomatonState { accepts: described.accepts, transitions });
            if names.len() > MAX_STATES {
                return None;
            }
        }
        Some(Self { states })
    }

    /// Returns the automaton for the strings that both accept, or `None` if it is too large.
    pub fn intersect(&self, other: &Self) -> Option<Self> {
        Self::explore([0, 0], |&[own, theirs]| {
            let (own, theirs) = (&self.states[own], &other.states[theirs]);
            let mut transitions = Vec::new();
            for left in &own.transitions {
                for right in &theirs.transitions {
                    let characters = left.characters.intersect(right.characters);
                    if !characters.is_empty() {
                        let target = [left.target, right.target];
                        transitions.push(Transition { characters, target });
                    }
                }
            }
            Some(AutomatonState { accepts: own.accepts && theirs.accepts, transitions })
        })
    }

    pub fn next_state(&self, state: usize, byte: u8) -> Option<usize> {
        let mut transitions = self.states[state].transitions.iter();
        Some(transitions.find(|transition| transition.characters.contains(byte))?.target)
    }

    pub fn accepts(&self, text: &str) -> bool {
        let end = text.bytes().try_fold(0, |state, byte| self.next_state(state, byte));
        end.is_some_and(|state| self.states[state].accepts)
    }
}
