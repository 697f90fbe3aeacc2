//! Splits `format.txt` into lines and pieces, and finds what each `...` stands between.

use crate::inputs::format::latex;
use crate::inputs::format::tokens::{FormatToken, Term, tokenize};
use judge_harness::Fault;

/// The limits of the file. They also limit the depth of every recursion over it.
const MAX_LINES: usize = 200;
pub const MAX_LINE_BYTES: usize = 1000;

#[derive(Clone)]
pub struct DrawnLine {
    pub number: usize,
    pub indent: usize,
    pub text: String,
    pub pieces: Vec<Piece>,
    /// Whether two of its pieces touch, as in `c_1c_2...c_n`.
    pub is_unspaced: bool,
    /// The count of a line such as `repeat t`, which has no pieces.
    pub repeat: Option<String>,
}

#[derive(Clone, PartialEq)]
pub enum Piece {
    Term(Term),
    Literal(String),
    Dots,
}

/// A piece or a line, which `...` may stand between.
pub trait Drawn {
    fn is_dots(&self) -> bool;
    fn first_term(&self) -> Option<&Term>;
}

pub enum Stretch<'a, T> {
    Single(&'a T),
    /// Dots, with the items on both sides that have the same names.
    Dotted(&'a [T]),
}

/// Returns the lines that say something. A line such as `1 x | 2 l r` gives one for each form.
pub fn lines(text: &str) -> Result<Vec<DrawnLine>, Fault> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if line.trim_start().starts_with('#') || line.trim_start().starts_with("```") {
            continue;
        }
        if line.len() > MAX_LINE_BYTES || lines.len() >= MAX_LINES {
            let cause = format!(
                "a format has at most {MAX_LINES} lines of {MAX_LINE_BYTES} bytes; use `...` for \
                 what repeats"
            );
            return Err(Fault::new(cause).on_line(number));
        }
        let plain = latex::plain(line);
        let blank = DrawnLine {
            number,
            indent: line.chars().take_while(|first| first.is_whitespace()).count(),
            text: line.trim().to_owned(),
            pieces: Vec::new(),
            is_unspaced: false,
            repeat: None,
        };
        if let Some(count) = plain.trim().strip_prefix("repeat ") {
            let count = count.trim_end_matches(':').trim_end_matches(" times");
            lines.push(DrawnLine { repeat: Some(count.to_owned()), ..blank });
        } else if plain.contains([':', '.']) && plain.chars().all(|sign| ":. ".contains(sign)) {
            lines.push(DrawnLine { pieces: vec![Piece::Dots], ..blank });
        } else if !plain.trim().is_empty() && plain.trim() != "or" {
            let forms: Vec<&str> = plain.split(" | ").flat_map(|form| form.split(" or ")).collect();
            for form in &forms {
                let mut line = with_pieces(blank.clone(), form);
                if forms.len() > 1 {
                    line.start_with_literal();
                }
                lines.push(line);
            }
        }
    }
    split_double_subscripts(&mut lines);
    Ok(lines)
}

fn with_pieces(mut line: DrawnLine, plain: &str) -> DrawnLine {
    let mut touches = false;
    let mut rest = &tokenize(plain)[..];
    while let Some(token) = rest.split_off_first() {
        let mut piece = match token {
            FormatToken::Space | FormatToken::Sign(',') => {
                touches = false;
                continue;
            }
            FormatToken::Term(term) => Piece::Term(term.clone()),
            FormatToken::Dots => Piece::Dots,
            FormatToken::Quoted(text) => Piece::Literal(text.clone()),
            FormatToken::Number(_) | FormatToken::Sign(_) => Piece::Literal(token.to_string()),
        };
        // `a_n-1` is `a_{n-1}`.
        if let Piece::Term(term) = &mut piece
            && let Some(last) = term.subscripts.last_mut()
            && let [FormatToken::Sign(sign @ ('-' | '+')), FormatToken::Number(number), after @ ..] =
                rest
        {
            *last += &format!("{sign}{number}");
            rest = after;
        }
        match (line.pieces.last_mut(), piece) {
            (Some(Piece::Literal(start)), Piece::Literal(end)) if touches => *start += &end,
            (_, piece) => {
                line.is_unspaced |= touches;
                line.pieces.push(piece);
            }
        }
        touches = true;
    }
    line
}

/// A name that starts at `c_{11}` has two subscripts in each pair of braces.
fn split_double_subscripts(lines: &mut [DrawnLine]) {
    let mut seen = Vec::new();
    let mut doubled = Vec::new();
    for piece in lines.iter_mut().flat_map(|line| &mut line.pieces) {
        let Piece::Term(term) = piece else { continue };
        let [subscript] = &term.subscripts[..] else { continue };
        if !seen.contains(&term.name) {
            seen.push(term.name.clone());
            if ["00", "01", "11", "12", "21"].contains(&subscript.replace(' ', "").as_str()) {
                doubled.push(term.name.clone());
            }
        }
        if doubled.contains(&term.name) {
            term.split_subscript();
        }
    }
}

/// Groups the items. The error is the index of dots that have no name on both sides.
pub fn stretches<T: Drawn>(items: &[T]) -> Result<Vec<Stretch<'_, T>>, usize> {
    let name = |index: usize| {
        let term = items.get(index)?.first_term()?;
        (!term.subscripts.is_empty()).then_some(&term.name)
    };
    let mut stretches = Vec::new();
    let mut done = 0;
    while let Some(dots) = (done..items.len()).find(|&index| items[index].is_dots()) {
        let has_name_of = |index: usize, mut others: std::ops::Range<usize>| {
            name(index).is_some() && others.any(|other| name(other) == name(index))
        };
        // The last row opens as the first does. So in `M_1`, `a_1`, `...`, `a_{M_1}`, `M_2`, neither
        // `M` belongs to the dots.
        let resumes = (dots..items.len()).find(|&index| !items[index].is_dots());
        let opening = (done..dots).find(|&index| name(index) == resumes.and_then(name));
        let opening = opening.ok_or(dots)?;
        let mut end = dots;
        while let Some(next) = (end..items.len()).find(|&index| !items[index].is_dots())
            && has_name_of(next, opening..dots)
            && !starts_again(&items[done..dots], &items[next])
        {
            end = next + 1;
        }
        let start = (done..dots).rev().take_while(|&index| has_name_of(index, dots..end)).last();
        let start = start.ok_or(dots)?;
        stretches.extend(items[done..start].iter().map(Stretch::Single));
        stretches.push(Stretch::Dotted(&items[start..end]));
        done = end;
    }
    stretches.extend(items[done..].iter().map(Stretch::Single));
    Ok(stretches)
}

/// Whether `item` repeats a term from before the dots, and so cannot be the end of their stretch.
fn starts_again<T: Drawn>(before: &[T], item: &T) -> bool {
    before.iter().any(|other| other.first_term() == item.first_term())
}

impl DrawnLine {
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(cause).on_line(self.number)
    }

    /// Takes the first word as the type of a query, like the `push` of `push x`.
    pub fn start_with_literal(&mut self) {
        if let Some(Piece::Term(term)) = self.pieces.first()
            && term.subscripts.is_empty()
        {
            self.pieces[0] = Piece::Literal(term.name.clone());
        }
    }

    pub fn terms(&self) -> impl DoubleEndedIterator<Item = &Term> {
        self.pieces.iter().filter_map(Piece::first_term)
    }
}

impl Drawn for Piece {
    fn is_dots(&self) -> bool {
        *self == Self::Dots
    }

    fn first_term(&self) -> Option<&Term> {
        if let Self::Term(term) = self { Some(term) } else { None }
    }
}

impl Drawn for DrawnLine {
    fn is_dots(&self) -> bool {
        self.pieces == [Piece::Dots]
    }

    fn first_term(&self) -> Option<&Term> {
        self.terms().next()
    }
}
