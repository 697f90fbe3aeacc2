//! Reads the lines about whole strings: `s matches [a-z]+`, `s is a palindrome`, `s <= t`.
//!
//! Each has one fixed spelling. `judge new` rewrites a statement's own words into it.

use super::Claim;
use super::expression::LineParser;
use super::names::NameTable;
use super::tokens::tokenize_as_names;
use crate::inputs::constraints::model::{InputPlace, Model};
use crate::inputs::constraints::rule::{Relation, Rule};
use crate::inputs::constraints::text::{TextForm, TextOrder, TextRule, compile};
use judge_harness::notation::Type;
use judge_harness::text::is_in_name;

/// A line like `s matches [a-z]+`.
pub struct RegexLine<'a> {
    pub subjects: &'a str,
    pub regex: &'a str,
}

impl<'a> RegexLine<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        let (subjects, regex) = line.split_once(" matches ")?;
        let is_place = |text: &str| text.chars().all(|c| is_in_name(c) || "[]".contains(c));
        split_subjects(subjects).all(is_place).then_some(Self { subjects, regex: regex.trim() })
    }
}

/// Returns what is wrong with the regular expression of the line, if it has one.
pub fn regex_fault(line: &str) -> Option<String> {
    Some(compile(RegexLine::read(line)?.regex).err()?.to_string())
}

/// Returns `None` if the line is of another kind, or is not understood.
pub fn claims(names: &mut NameTable, line: &str) -> Option<Vec<Claim>> {
    if let Some(RegexLine { subjects, regex }) = RegexLine::read(line) {
        return form_claims(names, subjects, &[vec![TextForm::Regex(compile(regex).ok()?)]]);
    }
    let fixed_forms = [
        (" is a palindrome", TextForm::Palindrome),
        (" can be rearranged into a palindrome", TextForm::ShuffledPalindrome),
        (" has balanced brackets", TextForm::BalancedBrackets),
    ];
    for (ending, form) in fixed_forms {
        if let Some(subjects) = line.strip_suffix(ending) {
            return form_claims(names, subjects, &[vec![form]]);
        }
    }
    if let Some(subjects) = line.strip_suffix(" is a valid expression") {
        // A minus sign before an operand is legal only if an example has one.
        return form_claims(names, subjects, &[expression_forms("")?, expression_forms("-?")?]);
    }
    let verbs = [" is an anagram of ", " is a permutation of "];
    match verbs.iter().find_map(|verb| line.split_once(verb)) {
        Some((copy, original)) => anagram_claim(names, copy, original).map(|claim| vec![claim]),
        None => order_claims(names, line),
    }
}

/// An arithmetic expression is numbers and operators in turn, with balanced parentheses around
/// them. Other lines say which operators there are. A divisor is a plain number, and so never zero.
fn expression_forms(sign: &str) -> Option<Vec<TextForm>> {
    let operand = format!(r"( |\( *{sign})*<0..2^31-1>");
    let regex = format!(r" *{sign}{operand}[ )]*(([^\w() /]{operand}|/ *<1..2^31-1>)[ )]*)*");
    Some(vec![TextForm::Regex(compile(&regex).ok()?), TextForm::BalancedBrackets])
}

fn split_subjects(subjects: &str) -> impl Iterator<Item = &str> {
    let parts = subjects.split(" and ").flat_map(|part| part.split(','));
    parts.map(str::trim).filter(|part| !part.is_empty())
}

/// Returns each place that the text may mean, or `None` if it is not a place.
fn meanings(names: &mut NameTable, text: &str) -> Option<Vec<InputPlace>> {
    let tokens = tokenize_as_names(text);
    let mut places = Vec::new();
    loop {
        let mut parser = LineParser::new(names, &tokens, places.len())?;
        let term = parser.expression().filter(|_| parser.rest.is_empty())?;
        places.push(parser.names.model.place_of(&term)?.clone());
        if places.len() >= parser.meaning_count {
            return Some(places);
        }
    }
}

fn only_meaning(names: &mut NameTable, text: &str) -> Option<InputPlace> {
    let [place] = meanings(names, text)?.try_into().ok()?;
    Some(place)
}

/// Returns a claim for each subject. A list of strings stands for its strings.
fn form_claims(
    names: &mut NameTable,
    subjects: &str,
    readings: &[Vec<TextForm>],
) -> Option<Vec<Claim>> {
    let mut claims = Vec::new();
    for subject in split_subjects(subjects) {
        for mut place in meanings(names, subject)? {
            while let Some(Type::List(_)) = names.model.kind(&place) {
                place = place.each();
            }
            if !names.model.has_type(&place, "String") {
                return None;
            }
            let rule = |form: &TextForm| {
                Rule::Text(TextRule::Form { place: place.clone(), form: form.clone() })
            };
            let readings = readings.iter().map(|forms| forms.iter().map(rule).collect()).collect();
            claims.push(Claim { readings });
        }
    }
    (!claims.is_empty()).then_some(claims)
}

fn anagram_claim(names: &mut NameTable, copy: &str, original: &str) -> Option<Claim> {
    let copy = only_meaning(names, copy)?;
    let original = only_meaning(names, original)?;
    let model = &mut names.model;
    let is_flat = model.has_elements(&copy) && !model.has_elements(&copy.clone().each());
    let is_tree = model.kind(&copy) == Some(&Type::Tree);
    if !is_flat || is_tree || model.kind(&copy) != model.kind(&original) || original.repeats() {
        return None;
    }
    let lengths = compare_lengths(model, &copy, Relation::Equal, &original)?;
    Some(Claim::certain(vec![lengths, Rule::Text(TextRule::Anagram { copy, original })]))
}

fn compare_lengths(
    model: &mut Model,
    left: &InputPlace,
    relation: Relation,
    right: &InputPlace,
) -> Option<Rule> {
    let left = model.term(left.clone().length());
    let right = model.term(right.clone().length());
    Rule::compare(model, &left, relation, &right)
}

/// Reads a chain of strings, like `s <= t` or `int(low) < int(high)`.
fn order_claims(names: &mut NameTable, line: &str) -> Option<Vec<Claim>> {
    let sides: Vec<&str> = line.split('<').collect();
    let mut claims = Vec::new();
    for pair in sides.windows(2) {
        let lesser = compared_string(names, pair[0])?;
        let greater = compared_string(names, pair[1])?;
        let order = |is_numeric| {
            Rule::Text(TextRule::Ordered(TextOrder {
                lesser: lesser.variable,
                greater: greater.variable,
                is_numeric,
                is_strict: !pair[1].starts_with('='),
            }))
        };
        let lengths = compare_lengths(&mut names.model, &lesser, Relation::AtMost, &greater)?;
        let as_numbers = vec![lengths, order(true)];
        // Without `int`, the line may mean either order, so the strictest reading keeps both.
        let readings = if line.contains("int(") {
            vec![as_numbers]
        } else {
            vec![[&as_numbers[..], &[order(false)]].concat(), vec![order(false)], as_numbers]
        };
        claims.push(Claim { readings });
    }
    (!claims.is_empty()).then_some(claims)
}

fn compared_string(names: &NameTable, side: &str) -> Option<InputPlace> {
    let side = side.trim_start_matches('=').trim();
    let name = side.strip_prefix("int(").and_then(|rest| rest.strip_suffix(')')).unwrap_or(side);
    let [place] = names.resolve(name).try_into().ok()?;
    (place.steps.is_empty() && names.model.has_type(&place, "String")).then_some(place)
}
