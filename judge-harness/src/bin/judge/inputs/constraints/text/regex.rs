//! Parses the regular expression of a line like `s matches [a-z]+( [a-z]+)*`.
//!
//! The syntax is the common one, with one addition: `<1..10^4>` is an integer in that range. There
//! are no back-references or look-arounds, so every expression is a finite automaton.
//!
//! Limits: printable ASCII, [`MAX_LENGTH`], [`MAX_NESTING`] and [`MAX_COUNT`].

use super::characters::CharacterSet;
use super::numerals;
use super::syntax::RegexNode;
use std::fmt;

const MAX_LENGTH: usize = 1000;
const MAX_NESTING: usize = 32;
/// The greatest number in a repetition like `{2,5}`.
const MAX_COUNT: usize = 1000;

const DIGITS: CharacterSet = CharacterSet::range(b'0', b'9');

/// Why a regular expression was refused.
#[derive(Debug, PartialEq)]
pub struct RegexFault {
    /// The position of the character at fault, from 1. It is `None` if the whole is at fault.
    pub column: Option<usize>,
    pub reason: String,
}

impl fmt::Display for RegexFault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.column {
            Some(column) => write!(formatter, "at its character {column}, {}", self.reason),
            None => write!(formatter, "{}", self.reason),
        }
    }
}

pub fn parse(text: &str) -> Result<RegexNode, RegexFault> {
    if let Some(index) = text.chars().position(|character| !(' '..='~').contains(&character)) {
        return Err(fault(index, "only printable ASCII is allowed"));
    }
    if text.len() > MAX_LENGTH {
        let reason = format!("it has over {MAX_LENGTH} characters; split it into several lines");
        return Err(RegexFault { column: None, reason });
    }
    let mut parser = RegexParser { text, position: 0, nesting: 0 };
    let node = parser.choice()?;
    if parser.position < text.len() {
        return Err(fault(parser.position, "`)` closes nothing; for the character, write `\\)`"));
    }
    Ok(node)
}

fn fault(index: usize, reason: impl Into<String>) -> RegexFault {
    RegexFault { column: Some(index + 1), reason: reason.into() }
}

/// A recursive descent parser.
struct RegexParser<'a> {
    text: &'a str,
    position: usize,
    nesting: usize,
}

impl<'a> RegexParser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.position..]
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let is_next = self.rest().starts_with(prefix);
        if is_next {
            self.position += prefix.len();
        }
        is_next
    }

    fn take(&mut self) -> Option<u8> {
        let byte = self.rest().bytes().next()?;
        self.position += 1;
        Some(byte)
    }

    fn choice(&mut self) -> Result<RegexNode, RegexFault> {
        let mut choices = vec![self.sequence()?];
        while self.eat("|") {
            choices.push(self.sequence()?);
        }
        Ok(RegexNode::Choice(choices))
    }

    fn sequence(&mut self) -> Result<RegexNode, RegexFault> {
        let mut parts = Vec::new();
        while !self.rest().starts_with(['|', ')'])
            && let Some(first) = self.take()
        {
            let atom = self.atom(first)?;
            parts.push(self.repetition(atom)?);
        }
        Ok(RegexNode::Sequence(parts))
    }

    /// Parses the atom whose first character was just taken.
    fn atom(&mut self, first: u8) -> Result<RegexNode, RegexFault> {
        let start = self.position - 1;
        match first {
            b'(' => self.group(start),
            b'[' => self.class(start).map(RegexNode::Character),
            b'\\' => self.escape().map(RegexNode::Character),
            b'.' => Ok(RegexNode::Character(CharacterSet::ANY)),
            b'<' => self.integer_range(start),
            // The whole string must fit anyway.
            b'^' if start == 0 => Ok(RegexNode::Sequence(Vec::new())),
            b'$' if self.rest().is_empty() => Ok(RegexNode::Sequence(Vec::new())),
            b'*' | b'+' | b'?' | b'{' | b'^' | b'$' => {
                let sign = char::from(first);
                let cause =
                    if b"^$".contains(&first) { "is not at an end" } else { "repeats nothing" };
                Err(fault(start, format!("`{sign}` {cause}; for the character, write `\\{sign}`")))
            }
            _ => Ok(RegexNode::literal(first)),
        }
    }

    fn group(&mut self, start: usize) -> Result<RegexNode, RegexFault> {
        if !self.eat("?:") && self.eat("?") {
            return Err(fault(start, "`(?` is not supported; write a second `matches` line"));
        }
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            return Err(fault(start, format!("groups may nest only {MAX_NESTING} deep")));
        }
        let node = self.choice()?;
        self.nesting -= 1;
        if !self.eat(")") {
            return Err(fault(start, "`(` is never closed; for the character, write `\\(`"));
        }
        Ok(node)
    }

    /// Parses what follows a `<`. Unless that is like `1..9>`, the `<` is a plain character.
    fn integer_range(&mut self, start: usize) -> Result<RegexNode, RegexFault> {
        let inside = self.rest().split_once('>').map_or("", |(inside, _)| inside);
        let starts_with_number = inside.trim_start_matches('-').starts_with(char::is_numeric);
        let Some((least, most)) = inside.split_once("..").filter(|_| starts_with_number) else {
            return Ok(RegexNode::literal(b'<'));
        };
        self.position += inside.len() + ">".len();
        numerals::between(least, most).map_err(|reason| fault(start, reason))
    }

    /// Parses what follows a `[`.
    fn class(&mut self, start: usize) -> Result<CharacterSet, RegexFault> {
        let is_negated = self.eat("^");
        let mut set = CharacterSet::default();
        // A `]` that comes first is a plain character.
        while set.is_empty() || !self.eat("]") {
            let member_start = self.position;
            let mut member = self.class_member(start)?;
            if !self.rest().starts_with("-]") && self.eat("-") {
                let last = self.class_member(start)?;
                member = range_between(member, last).ok_or_else(|| {
                    fault(member_start, "this range is not ascending; put a plain `-` first")
                })?;
            }
            set = set.union(member);
        }
        Ok(if is_negated { CharacterSet::ANY.without(set) } else { set })
    }

    fn class_member(&mut self, class_start: usize) -> Result<CharacterSet, RegexFault> {
        match self.take() {
            Some(b'\\') => self.escape(),
            Some(byte) => Ok(CharacterSet::of([byte])),
            None => Err(fault(class_start, "`[` is never closed; for the character, write `\\[`")),
        }
    }

    /// Parses what follows a backslash.
    fn escape(&mut self) -> Result<CharacterSet, RegexFault> {
        let start = self.position - 1;
        let Some(byte) = self.take() else {
            return Err(fault(start, "nothing follows `\\`; for the character, write `\\\\`"));
        };
        let set = match byte.to_ascii_lowercase() {
            b'd' => DIGITS,
            b's' => CharacterSet::of(*b" "),
            b'w' => CharacterSet::of((b'a'..=b'z').chain(b'A'..=b'Z').chain(*b"_")).union(DIGITS),
            _ if byte.is_ascii_alphanumeric() => {
                let name = char::from(byte);
                return Err(fault(start, format!("`\\{name}` is unknown; use \\d, \\w or \\s")));
            }
            _ => CharacterSet::of([byte]),
        };
        Ok(if byte.is_ascii_uppercase() { CharacterSet::ANY.without(set) } else { set })
    }

    /// Applies the `*`, `+`, `?` or `{2,5}` that may follow an atom.
    fn repetition(&mut self, atom: RegexNode) -> Result<RegexNode, RegexFault> {
        let start = self.position;
        if self.eat("*") {
            Ok(atom.repeated(0, None))
        } else if self.eat("+") {
            Ok(atom.repeated(1, None))
        } else if self.eat("?") {
            Ok(atom.repeated(0, Some(1)))
        } else if self.eat("{") {
            self.counted(atom).ok_or_else(|| {
                let forms = "a count is like {3}, {2,5} or {2,}";
                fault(start, format!("{forms}, and at most {MAX_COUNT}; beyond that, use `*`"))
            })
        } else {
            Ok(atom)
        }
    }

    fn counted(&mut self, atom: RegexNode) -> Option<RegexNode> {
        let (inside, _) = self.rest().split_once('}')?;
        self.position += inside.len() + "}".len();
        let count = |text: &str| text.trim().parse().ok().filter(|&count| count <= MAX_COUNT);
        let (least, most) = inside.split_once(',').unwrap_or((inside, inside));
        let least = count(least)?;
        let most = if most.is_empty() { None } else { Some(count(most)?) };
        most.is_none_or(|most| least <= most).then(|| atom.repeated(least, most))
    }
}

/// Returns `None` unless both sets are single characters, in ascending order.
fn range_between(first: CharacterSet, last: CharacterSet) -> Option<CharacterSet> {
    let code = |set: CharacterSet| match set.spans()[..] {
        [span] => span.as_point(),
        _ => None,
    };
    let (first, last) = (code(first)?, code(last)?);
    (first <= last).then(|| CharacterSet::range(first as u8, last as u8))
}
