//! Makes new inputs by editing the examples a little.
//!
//! Random inputs seldom have the form that a solution looks for: almost no random string is an IP
//! address. An edited example is still nearly well-formed. The edits know no rules, and illegal results
//! are dropped.

use super::constraints::Constraints;
use super::dictionary::Dictionary;
use super::generator::as_lines;
use judge_harness::Random;
use judge_harness::notation::{Layout, Value};

/// Many edits give an illegal input, so so many are tried.
const ATTEMPTS: usize = 4;
/// An input gets up to so many edits.
const MAX_EDITS: usize = 3;
/// An element, a call or a character is repeated at most so many times.
const MAX_REPEATS: usize = 1100;

pub struct Mutator {
    pub examples: Vec<Vec<Value>>,
    pub dictionary: Dictionary,
    pub layout: Layout,
}

/// An edit of a sequence: of a list, of a class's calls, or of the pieces of a string.
#[derive(Clone, Copy)]
enum SequenceEdit {
    Remove(usize),
    Swap(usize, usize),
    /// Inserts `times` copies of the item at `from`.
    Copy {
        from: usize,
        to: usize,
        times: usize,
    },
}

impl SequenceEdit {
    fn apply<T: Clone>(self, items: &mut Vec<T>) {
        match self {
            Self::Remove(index) => drop(items.remove(index)),
            Self::Swap(first, second) => items.swap(first, second),
            Self::Copy { from, to, times } => {
                let copies = vec![items[from].clone(); times];
                items.splice(to..to, copies);
            }
        }
    }
}

impl Mutator {
    /// A legal edit of an example, or of the input `made`.
    pub fn legal_mutant(
        &self,
        random: &mut Random,
        made: Option<&[Value]>,
        constraints: &Constraints,
    ) -> Option<Vec<Value>> {
        let example = pick(random, &self.examples).map(Vec::as_slice);
        let original = if random.percent(60) { example.or(made)? } else { made.or(example)? };
        (0..ATTEMPTS).find_map(|_| {
            let mut arguments = original.to_vec();
            self.mutate(random, &mut arguments);
            let fits_types = || self.layout.read(&as_lines(&arguments)).is_ok();
            (constraints.allow(&arguments) && fits_types()).then_some(arguments)
        })
    }

    fn mutate(&self, random: &mut Random, arguments: &mut [Value]) {
        for _ in 0..random.within(1..=MAX_EDITS) {
            match arguments {
                [] => {}
                [Value::List(names), Value::List(calls)]
                    if matches!(self.layout, Layout::Class(_)) =>
                {
                    self.edit_calls(random, names, calls);
                }
                _ => self.edit_argument(random, arguments),
            }
        }
    }

    fn edit_calls(&self, random: &mut Random, names: &mut Vec<Value>, calls: &mut Vec<Value>) {
        if random.percent(50) && names.len() > 1 {
            // The constructor stays first.
            let edit = self.sequence_edit(random, 1, names.len());
            edit.apply(names);
            edit.apply(calls);
        } else if let Some(Value::List(arguments)) = pick_mut(random, calls)
            && !arguments.is_empty()
        {
            self.edit_argument(random, arguments);
        }
    }

    /// An argument that was the length of the edited one stays its length.
    fn edit_argument(&self, random: &mut Random, arguments: &mut [Value]) {
        let index = random.below(arguments.len());
        let old_length = length(&arguments[index]);
        self.edit_value(random, &mut arguments[index]);
        if let (Some(old), Some(new)) = (old_length, length(&arguments[index]))
            && let Some(count) = arguments.iter_mut().find(|argument| **argument == old)
            && random.percent(50)
        {
            *count = new;
        }
    }

    fn edit_value(&self, random: &mut Random, value: &mut Value) {
        match value {
            Value::Integer(number) => *number = self.other_number(random, *number),
            Value::Bool(truth) => *truth = !*truth,
            Value::Text(text) => *text = self.other_text(random, text),
            Value::List(items) if items.is_empty() => {}
            Value::List(items) if random.percent(30) => {
                self.sequence_edit(random, 0, items.len()).apply(items);
            }
            Value::List(items) => {
                let index = random.below(items.len());
                self.edit_value(random, &mut items[index]);
            }
            Value::Float(_) | Value::Null => {}
        }
    }

    /// An edit of the items from `first` up to `end`. There is at least one such item.
    fn sequence_edit(&self, random: &mut Random, first: usize, end: usize) -> SequenceEdit {
        let from = random.within(first..=end - 1);
        let to = random.within(first..=end - 1);
        match random.below(20) {
            0..6 => SequenceEdit::Remove(from),
            6..11 => SequenceEdit::Swap(from, to),
            11..19 => SequenceEdit::Copy { from, to: to + random.below(2), times: 1 },
            _ => SequenceEdit::Copy { from, to: from, times: self.run_length(random) },
        }
    }

    /// A length near a constant or a power of two, where a buffer or a counter may be full.
    fn run_length(&self, random: &mut Random) -> usize {
        let constant = pick(random, &self.dictionary.numbers).map(|&number| number as usize);
        let length = match constant {
            Some(constant) if constant <= MAX_REPEATS && random.percent(50) => constant,
            _ => 4 << random.below(9),
        };
        length - 2 + random.below(4)
    }

    fn other_number(&self, random: &mut Random, old: i128) -> i128 {
        let step = random.below(3) as i128 - 1;
        let constant = pick(random, &self.dictionary.numbers).copied().unwrap_or(old);
        match random.below(10) {
            0..4 => constant + step,
            4 => step - constant,
            5 => constant * random.within(2..=10) as i128 + step,
            6 => 10_i128.pow(random.below(10) as u32) + step,
            7 => -old,
            _ => old + step,
        }
    }

    fn other_text(&self, random: &mut Random, old: &str) -> String {
        let by_words = random.percent(50);
        let mut parts = if by_words { words(old) } else { old.chars().map(String::from).collect() };
        if parts.is_empty() {
            return self.fragment(random);
        }
        let index = random.below(parts.len());
        match (random.below(10), parts[index].parse::<i64>()) {
            (0..5, Ok(number)) => {
                parts[index] = self.other_number(random, number.into()).to_string()
            }
            (0..3, _) => parts[index] = self.fragment(random),
            (3 | 5, _) => parts.insert(index + random.below(2), self.fragment(random)),
            (4, _) if parts[index] == parts[index].to_lowercase() => {
                parts[index] = parts[index].to_uppercase();
            }
            (4, _) => parts[index] = neighbour(random, &parts[index]),
            (6, _) => parts[index] = neighbour(random, &parts[index]),
            _ => self.sequence_edit(random, 0, parts.len()).apply(&mut parts),
        }
        parts.concat()
    }

    /// A string of the dictionary, a word of one, or a single character.
    fn fragment(&self, random: &mut Random) -> String {
        let string = pick(random, &self.dictionary.strings).map_or("", String::as_str);
        match random.below(5) {
            0 => string.to_owned(),
            1 | 2 => pick(random, &words(string)).cloned().unwrap_or_default(),
            3 => char::from(b"0019azAZ"[random.below(8)]).into(),
            _ => char::from(random.within(32..=126) as u8).into(),
        }
    }
}

/// Splits a text into runs of letters and digits, and the single characters between them.
fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let runs =
        letters.chunk_by(|first, second| first.is_alphanumeric() && second.is_alphanumeric());
    runs.map(String::from_iter).collect()
}

/// Replaces the last character by the one before or after it, as `f` by `g`.
fn neighbour(random: &mut Random, text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(last) = text.pop() {
        let code =
            if random.percent(50) { last as u32 + 1 } else { (last as u32).saturating_sub(1) };
        text.push(char::from_u32(code).filter(char::is_ascii_graphic).unwrap_or(last));
    }
    text
}

fn length(value: &Value) -> Option<Value> {
    match value {
        Value::List(items) => Some(Value::Integer(items.len() as i128)),
        Value::Text(text) => Some(Value::Integer(text.len() as i128)),
        _ => None,
    }
}

fn pick<'a, T>(random: &mut Random, items: &'a [T]) -> Option<&'a T> {
    items.get(random.below(items.len().max(1)))
}

fn pick_mut<'a, T>(random: &mut Random, items: &'a mut [T]) -> Option<&'a mut T> {
    items.get_mut(random.below(items.len().max(1)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inputs::constraints;
    use crate::problem::Binding;
    use rstest::rstest;

    fn mutants(example: &str, target: &str) -> Vec<String> {
        let mut dictionary = Dictionary::default();
        dictionary.add("if part > 255 || word == \"stop\"");
        let examples = vec![constraints::values(example).unwrap()];
        let layout = Binding::read(&format!("judge!({target});")).unwrap().unwrap().layout();
        let mutator = Mutator { examples, dictionary, layout };
        let random = &mut Random::new(1);
        let mut mutant = || {
            let mut arguments = mutator.examples[0].clone();
            mutator.mutate(random, &mut arguments);
            as_lines(&arguments)
        };
        (0..20_000).map(|_| mutant()).collect()
    }

    #[rstest]
    #[case::a_constant_in_a_string("\"10.0.7.1\"", "\"10.0.256.1\"\n")]
    #[case::a_leading_zero("\"10.0.7.1\"", "\"10.0.07.1\"\n")]
    #[case::a_word_of_the_source("[\"go\"]", "[\"stop\"]\n")]
    #[case::a_list_and_its_length("2\n[7,8]", "3\n[7,8,7]\n")]
    fn reaches(#[case] example: &str, #[case] wanted: &str) {
        assert!(mutants(example, "S::f").iter().any(|mutant| mutant == wanted));
    }

    #[test]
    fn repeats_a_call_and_keeps_the_constructor_first() {
        let mutants = mutants(
            "[\"Jar\",\"put\",\"take\"]\n[[],[1],[]]",
            "Jar { new(), put(n: i32), take() }",
        );
        assert!(mutants.iter().all(|mutant| mutant.starts_with("[\"Jar\"")));
        assert!(mutants.iter().any(|mutant| mutant.matches("put").count() == 256));
    }
}
