//! Replaces the names of the format by the engine's places: `v_i` becomes `u_v[i][1]`.
//!
//! The engine counts from 0. So with `p_2 ... p_n`, `p_i < i` becomes `p[i] < (i + 2)`.

use super::text::{compares, is_one_of};
use crate::inputs::format::count::Count;
use crate::inputs::format::tokens::{FormatToken, Term, terms, tokenize};
use crate::inputs::format::{Field, FieldId, Indices, InputFormat, Kind};

/// The subscripts of a row and of a run, where a line leaves them out.
const ROW_LETTER: &str = "i";
const RUN_LETTER: &str = "j";
/// The subscript of a row under `repeat`, where the line needs `i` for a run.
const SPARE_LETTER: &str = "z";

/// A line that is being rewritten.
struct Respelling<'a> {
    format: &'a InputFormat,
    line: &'a str,
    /// What `i` is in `x_i`, if the format has `x_1` and `x_2` with no dots.
    letters: Vec<(String, String)>,
    row_letter: &'static str,
}

impl InputFormat {
    /// The fields that a term may mean. `x_i` means both `x_1` and `x_2`.
    pub(super) fn meanings(&self, term: &Term) -> Vec<FieldId> {
        let term = self.as_drawn(term);
        let fits = |field: &Field| {
            let mut labels = field.label.iter().zip(&term.subscripts);
            field.name == term.name && labels.all(|(own, given)| own == given || is_letter(given))
        };
        let mut fields: Vec<_> =
            (0..self.fields.len()).filter(|&id| fits(&self.fields[id])).collect();
        if let Some(&exact) = fields.iter().find(|&&id| self.fields[id].label == term.subscripts) {
            fields = vec![exact];
        }
        fields
    }

    /// Reads `ai` as `a_i`, `a_i` as `A_i` and `c_{ij}` as `c_{i,j}`, where the format needs that.
    fn as_drawn(&self, term: &Term) -> Term {
        let mut term = term.clone();
        let named = |name: &str| self.fields.iter().find(|field| field.name == name);
        if named(&term.name).is_none() {
            let stem = term.name.strip_suffix(['i', 'j']).filter(|_| term.subscripts.is_empty());
            let is_alike = |field: &&Field| field.name.eq_ignore_ascii_case(&term.name);
            if let Some(list) = stem.and_then(named).filter(|list| !list.name.is_empty()) {
                term.subscripts.push(term.name[list.name.len()..].to_owned());
                term.name.clone_from(&list.name);
            } else if let Some(field) = self.fields.iter().find(is_alike)
                && (term.name != "a" || !term.subscripts.is_empty())
            {
                term.name.clone_from(&field.name);
            }
        }
        if let (Some(field), [both]) = (named(&term.name), &term.subscripts[..])
            && field.label.len() + field.dimensions().len() > 1
            && both.len() == 2
            && both.bytes().all(|byte| byte.is_ascii_alphanumeric())
        {
            term.split_subscript();
        }
        term
    }

    /// The indices that a letter runs over, by the first term that has it as a subscript.
    pub(super) fn indices_of_letter(&self, line: &str, letter: &str) -> Option<Indices> {
        terms(line).iter().find_map(|term| {
            let field = &self.fields[*self.meanings(term).first()?];
            let term = self.as_drawn(term);
            let subscripts = term.subscripts.get(field.label.len()..)?;
            let dimensions = field.dimensions();
            let mut pairs = subscripts.iter().zip(&dimensions[field.unnamed(subscripts.len())..]);
            let has_letter =
                |subscript: &str| shifted_letter(subscript).is_some_and(|own| own.0 == letter);
            pairs.find(|(subscript, _)| has_letter(subscript)).map(|(_, indices)| indices.clone())
        })
    }

    /// Returns the line in the engine's notation, once for each meaning of its names.
    pub(super) fn respell(&self, line: &str) -> Vec<String> {
        let terms = terms(line);
        let needs_spare_letter = terms.iter().any(|term| {
            let has_run_only = |&id: &FieldId| self.fields[id].unnamed(term.subscripts.len()) == 1;
            !term.subscripts.is_empty() && self.meanings(term).iter().any(has_run_only)
        });
        let row_letter = if needs_spare_letter { SPARE_LETTER } else { ROW_LETTER };
        let respelled = |letters| Respelling { format: self, line, letters, row_letter }.text(line);
        let Some(term) = terms.iter().find(|term| self.meanings(term).len() > 1) else {
            return vec![respelled(Vec::new())];
        };
        let mut letters = self.as_drawn(term).subscripts;
        if letters.is_empty() {
            letters = vec![ROW_LETTER.to_owned(), RUN_LETTER.to_owned()];
        }
        let bound =
            |id: FieldId| letters.iter().cloned().zip(self.fields[id].label.clone()).collect();
        self.meanings(term).into_iter().map(|id| respelled(bound(id))).collect()
    }
}

impl Field {
    /// What each of its subscripts runs over. The characters of a string count from 1.
    fn dimensions(&self) -> Vec<Indices> {
        let rows = self.table.as_ref().map(|rows| rows.indices.clone());
        let characters = Indices { first: 1, count: Count::Number(0), growth: 0 };
        let characters = matches!(self.kind, Kind::Word | Kind::Sentence).then_some(characters);
        [rows, self.run.clone(), characters].into_iter().flatten().collect()
    }

    /// How many dimensions a term with so many subscripts skips. With `k a_1 ... a_k` under
    /// `repeat`, `a_i` skips the row.
    fn unnamed(&self, subscripts: usize) -> usize {
        let is_repeated = self.table.as_ref().is_some_and(|rows| !rows.has_subscript);
        usize::from(is_repeated && self.run.is_some() && subscripts == 1)
    }
}

impl Respelling<'_> {
    fn text(&self, text: &str) -> String {
        let mut out = String::new();
        let tokens = tokenize(text);
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            if let Some(length) = self.take_length(&mut rest) {
                out += &length;
                continue;
            }
            let token = &rest[0];
            rest = &rest[1..];
            match (token, rest) {
                (FormatToken::Term(term), _) => {
                    let is_whole = !compares(self.line)
                        || matches!(rest, [FormatToken::Sign('.'), FormatToken::Term(_), ..]);
                    let is_article = term.name == "a"
                        && term.subscripts.is_empty()
                        && out.split_whitespace().next_back().is_some_and(|verb| {
                            is_one_of(verb, "is|are|form|forms|has") && !compares(self.line)
                        });
                    let place = if is_article || out.ends_with('.') {
                        None
                    } else {
                        self.term(term, is_whole)
                    };
                    out += place.as_ref().unwrap_or(&term.to_string());
                    if place.is_some() && rest.first() == Some(&FormatToken::Sign('(')) {
                        out.push('*');
                    }
                }
                (FormatToken::Sign(')') | FormatToken::Number(_), [FormatToken::Sign('('), ..])
                | (FormatToken::Sign(')'), [FormatToken::Term(_), ..]) => {
                    out += &format!("{token}*")
                }
                _ => out += &token.to_string(),
            }
        }
        out
    }

    fn field(&self, term: &Term) -> Option<(FieldId, Term)> {
        let mut term = self.format.as_drawn(term);
        for subscript in &mut term.subscripts {
            if let Some((_, label)) = self.letters.iter().find(|(letter, _)| letter == subscript) {
                subscript.clone_from(label);
            }
        }
        let mut fields = self.format.meanings(&term);
        if fields.len() > 1 {
            let labels = || self.letters.iter().map(|(_, label)| label);
            fields.retain(|&id| self.format.fields[id].label.iter().eq(labels()));
        }
        Some((*fields.first()?, term))
    }

    /// Consumes `|s|` or `len(s)`, unless `s` is a number.
    fn take_length(&self, rest: &mut &[FormatToken]) -> Option<String> {
        use FormatToken::Sign;
        let (term, after) = match rest {
            [Sign('|'), FormatToken::Term(term), Sign('|'), after @ ..] => (term, after),
            [
                FormatToken::Term(function),
                Sign('('),
                FormatToken::Term(term),
                Sign(')'),
                after @ ..,
            ] if function.name == "len" => (term, after),
            _ => return None,
        };
        let field = &self.format.fields[self.field(term)?.0];
        let is_list = field.run.is_some() && term.subscripts.is_empty();
        let place = self.term(term, true).filter(|_| field.kind.is_text() || is_list)?;
        *rest = after;
        Some(place + ".length")
    }

    /// With `is_whole`, a list without a subscript is the list itself, and not each element.
    fn term(&self, term: &Term, is_whole: bool) -> Option<String> {
        let Some((id, term)) = self.field(term) else { return self.other_name(term) };
        let field = &self.format.fields[id];
        let mut subscripts = term.subscripts.get(field.label.len()..).unwrap_or_default().to_vec();
        if field.table.is_some() && (subscripts.is_empty() || field.unnamed(subscripts.len()) == 1)
        {
            subscripts.insert(0, self.row_letter.to_owned());
        }
        let rows = usize::from(field.table.is_some());
        if field.run.is_some() && !field.kind.is_text() && !is_whole && subscripts.len() == rows {
            subscripts.push([ROW_LETTER, RUN_LETTER][rows].to_owned());
        }
        let dimensions = field.dimensions();
        if subscripts.len() > dimensions.len() {
            // With `repeat t`, a statement may call the `n` of a test `n_i`.
            let is_of_test = self.format.test_count.is_some() && field.is_scalar();
            return is_of_test.then(|| self.format.place(id, ""));
        }
        let pairs = subscripts.iter().zip(dimensions);
        let mut steps = pairs.map(|(subscript, indices)| self.subscript(subscript, indices.first));
        let row = if rows == 1 { steps.next()? } else { String::new() };
        Some(steps.fold(self.format.place(id, &row), |place, step| format!("{place}[{step}]")))
    }

    /// Reads an index that is used as a number, or a product such as `HW`.
    fn other_name(&self, term: &Term) -> Option<String> {
        if !term.subscripts.is_empty() || !compares(self.line) {
            return None;
        }
        if let Some(indices) = self.format.indices_of_letter(self.line, &term.name) {
            return Some(format!("({} + {})", term.name, indices.first));
        }
        if term.name.len() < 2 || is_one_of(&term.name, "and|or|is|in|if|at|to|min|max|sum|abs|for")
        {
            return None;
        }
        let factor = |letter: char| {
            let is_named =
                |field: &Field| field.is_scalar() && field.full_name() == letter.to_string();
            self.format.fields.iter().any(is_named).then(|| letter.to_string())
        };
        let factors: Vec<String> = term.name.chars().map(factor).collect::<Option<_>>()?;
        Some(format!("({})", factors.join(" * ")))
    }

    /// A subscript of a list that starts at `first`, counted from 0.
    fn subscript(&self, subscript: &str, first: i128) -> String {
        let is_field = |name: &str| self.format.fields.iter().any(|field| field.name == name);
        match shifted_letter(subscript) {
            Some((letter, shift)) if is_letter(letter) || !is_field(letter) => {
                let start = self.format.indices_of_letter(self.line, letter);
                match shift + start.map_or(0, |indices| indices.first - first) {
                    0 => letter.to_owned(),
                    offset => format!("{letter} {offset:+}"),
                }
            }
            _ => match subscript.parse::<u32>() {
                Ok(number) => (i128::from(number) - first).to_string(),
                Err(_) => format!("({}) - {first}", self.text(subscript)),
            },
        }
    }
}

fn is_letter(subscript: &str) -> bool {
    subscript == ROW_LETTER || subscript == RUN_LETTER
}

/// Reads `i`, `i+1` or `i - 1`.
fn shifted_letter(subscript: &str) -> Option<(&str, i128)> {
    let (letter, shift) = subscript.split_at_checked(1)?;
    let shift = match shift.replace(' ', "").as_str() {
        "" => 0,
        signed if signed.starts_with(['+', '-']) => signed.parse::<i32>().ok()?,
        _ => return None,
    };
    letter.starts_with(|first: char| first.is_ascii_alphabetic()).then_some((letter, shift.into()))
}
