//! An input as shrinking sees it: lists and strings that hold numbers and characters.

use judge_harness::notation::Value;
use std::collections::BTreeSet;
use std::ops::Range;

/// Indices from the arguments down to a value.
pub type Path = Vec<usize>;

/// Simplest first. A dot is an empty cell.
const CHARACTERS: &str = "abcdefghijklmnopqrstuvwxyz.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Atom {
    Number(i128),
    Character(char),
}

impl Atom {
    fn weight(self) -> u128 {
        match self {
            Self::Number(number) => 2 * number.unsigned_abs() - u128::from(number > 0),
            Self::Character(c) => {
                CHARACTERS.find(c).unwrap_or(CHARACTERS.len() + c as usize) as u128
            }
        }
    }

    /// Simplest first, and then closing in on it by halves.
    pub fn simpler(self, present: &BTreeSet<Self>) -> Vec<Self> {
        let mut simpler = match self {
            Self::Number(number) => {
                let halves = (1..128).map(|bits| number.abs() >> bits).take_while(|&gap| gap > 0);
                let closer = halves.chain([2, 1]).map(|gap| number - number.signum() * gap);
                Vec::from_iter(
                    [0, 1, -1, 2, number.abs()].into_iter().chain(closer).map(Self::Number),
                )
            }
            Self::Character(_) => Vec::from_iter("abc.01A".chars().map(Self::Character)),
        };
        simpler.extend(
            present
                .iter()
                .filter(|it| matches!((it, self), (Self::Character(_), Self::Character(_))))
                .take(8),
        );
        simpler.retain(|it| it.weight() < self.weight());
        simpler
    }
}

/// Each move that is kept lowers this: how many values there are, how large they are, and how far
/// from the end the large ones stand.
pub fn weight(values: &[Value]) -> (usize, u128, u128) {
    let (mut count, mut total, mut moment) = (0, 0_u128, 0_u128);
    visit(values, &mut Vec::new(), &mut |_, value| {
        count += if let Value::Text(text) = value {
            1 + text.len()
        } else {
            usize::from(*value != Value::Null)
        };
        for atom in atoms(value) {
            total = total.saturating_add(atom.weight());
            moment = moment.saturating_add(total);
        }
    });
    (count, total, moment)
}

pub fn visit(values: &[Value], path: &mut Path, see: &mut dyn FnMut(&[usize], &Value)) {
    for (index, value) in values.iter().enumerate() {
        path.push(index);
        see(path, value);
        if let Value::List(items) = value {
            visit(items, path, see);
        }
        path.pop();
    }
}

pub fn at<'a>(values: &'a [Value], path: &[usize]) -> Option<&'a Value> {
    path[1..].iter().try_fold(values.get(path[0])?, |value, &index| {
        if let Value::List(items) = value { items.get(index) } else { None }
    })
}

pub fn at_mut<'a>(root: &'a mut Value, path: &[usize]) -> Option<&'a mut Value> {
    path.iter().try_fold(root, |value, &index| {
        if let Value::List(items) = value { items.get_mut(index) } else { None }
    })
}

pub fn length(value: &Value) -> Option<usize> {
    match value {
        Value::List(items) => Some(items.len()),
        Value::Text(text) => Some(text.chars().count()),
        _ => None,
    }
}

pub fn cut(value: &mut Value, range: Range<usize>) -> Option<()> {
    (length(value)? >= range.end).then_some(())?;
    match value {
        Value::List(items) => drop(items.drain(range)),
        Value::Text(text) => {
            *text = text
                .chars()
                .enumerate()
                .filter(|(at, _)| !range.contains(at))
                .map(|it| it.1)
                .collect()
        }
        _ => {}
    }
    Some(())
}

/// Those of the value itself, and not of what it holds. A float counts in quarters.
pub fn atoms(value: &Value) -> impl Iterator<Item = Atom> {
    let (number, text) = match *value {
        Value::Integer(number) => (Some(number), ""),
        Value::Float(number) => (Some((number * 4.0).ceil() as i64 as i128), ""),
        Value::Bool(truth) => (Some(truth.into()), ""),
        Value::Text(ref text) => (None, text.as_str()),
        _ => (None, ""),
    };
    number.map(Atom::Number).into_iter().chain(text.chars().map(Atom::Character))
}

pub fn change(value: &mut Value, new: &dyn Fn(Atom) -> Atom) {
    let old = atoms(value).next();
    match (value, old.map(new).filter(|&atom| Some(atom) != old)) {
        (Value::List(items), _) => items.iter_mut().for_each(|item| change(item, new)),
        (Value::Text(text), _) => {
            *text = text
                .chars()
                .map(|c| if let Atom::Character(c) = new(Atom::Character(c)) { c } else { c })
                .collect()
        }
        (Value::Integer(number), Some(Atom::Number(new))) => *number = new,
        (Value::Float(number), Some(Atom::Number(new))) => *number = new as f64 / 4.0,
        (Value::Bool(truth), Some(Atom::Number(new))) => *truth = new != 0,
        _ => {}
    }
}
