//! Finds what the constraints say about the type of each field.

use super::SourceLine;
use super::graphs::GRAPH_WORDS;
use super::text::{compares, huge_bound, says, split_at_phrase, subject};
use crate::inputs::format::tokens::{FormatToken, terms, tokenize};
use crate::inputs::format::{FieldId, InputFormat};

#[derive(Clone, Default)]
pub struct Hint {
    /// A line compares it with something.
    pub is_number: bool,
    pub is_unsigned: bool,
    pub is_real: bool,
    pub decimals: Option<usize>,
    /// It is a string or a character.
    pub is_text: bool,
    pub is_string: bool,
    /// A line bounds its length.
    pub has_length: bool,
    pub has_spaces: bool,
}

impl InputFormat {
    pub(in crate::inputs::format) fn hints(&self, lines: &[SourceLine]) -> Vec<Hint> {
        let mut hints = vec![Hint::default(); self.fields.len()];
        for SourceLine { plain, regex, .. } in lines {
            if let Some(regex) = regex {
                for id in self.mentioned(plain) {
                    hints[id].has_length = true;
                    hints[id].has_spaces |= regex.replace("[^ ", "").contains(' ');
                }
            } else if let Some((_, names, _)) = huge_bound(plain) {
                self.mentioned(names).into_iter().for_each(|id| hints[id].has_length = true);
            } else {
                self.add_hints_of_terms(plain, &mut hints);
                if let Some((subject, rest)) = subject(plain) {
                    for id in self.mentioned(subject) {
                        add_hints_of_sentence(subject, rest, &mut hints[id]);
                    }
                }
            }
        }
        hints
    }

    fn add_hints_of_terms(&self, line: &str, hints: &mut [Hint]) {
        let mut tokens = tokenize(line);
        tokens.retain(|token| *token != FormatToken::Space);
        let is_formula = compares(line) && !line.contains(['\'', '"']) && !says(line, "length");
        let is_decimal = |three: &[FormatToken]| {
            matches!(
                three,
                [FormatToken::Number(_), FormatToken::Sign('.'), FormatToken::Number(_)]
            )
        };
        // `1.5 * 10^5` is an integer.
        let has_decimal_bound =
            is_formula && !line.contains('*') && tokens.windows(3).any(is_decimal);
        for (index, token) in tokens.iter().enumerate() {
            let FormatToken::Term(term) = token else { continue };
            for id in self.meanings(term) {
                let is_list = self.fields[id].run.is_some() && term.subscripts.is_empty();
                let has_length = match (&tokens[..index], &tokens[index + 1..]) {
                    (_, [FormatToken::Sign('.'), FormatToken::Term(_), ..]) => true,
                    ([.., FormatToken::Term(function), FormatToken::Sign('(')], _) => {
                        function.name == "len"
                    }
                    // `|s|` is a length, and `|x|` is an absolute value.
                    ([.., FormatToken::Sign('|')], [FormatToken::Sign('|'), after @ ..]) => {
                        term.name.starts_with(['s', 'S', 't', 'T'])
                            || after.first() == Some(&FormatToken::Sign('='))
                    }
                    _ => false,
                };
                let hint = &mut hints[id];
                hint.has_length |= has_length && !is_list;
                hint.is_number |= is_formula && !line.contains('|') && subject(line).is_none();
                hint.is_real |= has_decimal_bound;
                hint.is_unsigned |= line.contains("2^64") || line.contains("2^(64)");
            }
        }
    }

    /// The fields that a text names.
    pub(super) fn mentioned(&self, text: &str) -> Vec<FieldId> {
        terms(text).iter().flat_map(|term| self.meanings(term)).collect()
    }

    /// The pairs of fields in lines such as `(u, v) is a tree`.
    pub(in crate::inputs::format) fn edge_ends(&self, lines: &[SourceLine]) -> Vec<FieldId> {
        let graphs = lines.iter().filter(|line| says(&line.plain, GRAPH_WORDS));
        graphs.filter_map(|line| self.tuple(&line.plain)).flat_map(|tuple| tuple.fields).collect()
    }
}

fn add_hints_of_sentence(subject: &str, rest: &str, hint: &mut Hint) {
    if says(rest, "real|reals|decimal|decimals") && !says(rest, "integer|string|notation") {
        hint.is_real = true;
        hint.decimals = decimals(rest).or(hint.decimals);
    } else if !says(rest, "integer|integers") {
        hint.has_length |= says(subject, "length|lengths") && !says(subject, "sum");
        hint.is_string |= says(rest, "string|strings|consists|consist|palindrome");
        hint.is_text |= hint.is_string || says(rest, "letter|letters|character|characters");
        hint.is_text |= rest.contains('\'');
        hint.has_spaces |= says(rest, "space|spaces") && !says(rest, "no|not|without");
    }
}

/// Reads the 3 of "with at most 3 decimal places".
fn decimals(text: &str) -> Option<usize> {
    const NUMBERS: [&str; 6] = ["zero", "one", "two", "three", "four", "five"];
    let (before, _) = split_at_phrase(text, " digit| decimal place| decimals")?;
    let word = before.rsplit(' ').next()?;
    let number = NUMBERS.iter().position(|number| *number == word);
    number.or(word.parse::<u8>().ok().map(usize::from))
}
