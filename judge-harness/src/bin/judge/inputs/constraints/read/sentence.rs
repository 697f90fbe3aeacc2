//! Reads a line that is written in words, such as "nums is sorted and consists of odd numbers".

use super::lexicon::Word;
use super::names::NameTable;
use super::phrases::Phrase;
use super::subjects::{self, SentenceParts};
use super::{Claim, allowed_values, line};
use crate::inputs::constraints::model::{Expr, InputPlace, Model, Operator};
use crate::inputs::constraints::rule::{Relation, Rule};
use judge_harness::notation::Type;

/// A sentence that is being read. `distinct.rs` and `properties.rs` add methods to this type.
///
/// A method returns `None` if the words do not fit the subject, as in "k is sorted".
pub struct SentenceReader<'a> {
    pub model: &'a mut Model,
    words: &'a [Word],
    /// The values and ranges that the sentence lists. See [`SentenceParts`].
    pub objects: &'a [Phrase],
    claims: Vec<Claim>,
    /// The rules that have only one reading. Together they become the last claim.
    certain_rules: Vec<Rule>,
    expansions: Vec<WordExpansion>,
}

/// A line that a word is short for. For example, "k is positive" expands to `_ > 0` about `k`.
struct WordExpansion {
    line: &'static str,
    subject: InputPlace,
}

/// Returns what the sentence claims, or `None` if it is not understood.
pub fn claims(names: &mut NameTable, phrases: &[Phrase], words: &[Word]) -> Option<Vec<Claim>> {
    let model = &mut names.model;
    let SentenceParts { subjects, objects } = subjects::split(model, phrases, words);
    let is_only_remark =
        words == [Word::Remark] || (words.contains(&Word::Remark) && objects.is_empty());
    if subjects.is_empty() && !is_only_remark {
        return None;
    }
    let mut sentence = SentenceReader {
        model,
        words,
        objects: &objects,
        claims: Vec::new(),
        certain_rules: Vec::new(),
        expansions: Vec::new(),
    };
    sentence.read(&subjects)?;

    let SentenceReader { mut claims, certain_rules, expansions, .. } = sentence;
    for WordExpansion { line, subject } in expansions {
        // The first place that fits is used: "nums is positive" is about the elements of `nums`.
        let places = [subject.clone(), subject.clone().each(), subject.prefix(0)];
        claims.extend(places.iter().find_map(|place| line::claims(names, line, Some(place)))?);
    }
    if !certain_rules.is_empty() {
        claims.push(Claim::certain(certain_rules));
    }
    Some(claims)
}

impl SentenceReader<'_> {
    pub fn says(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    fn read(&mut self, subjects: &[Expr]) -> Option<()> {
        let words = self.words;
        for subject in subjects {
            self.read_objects(subject)?;
            for &word in words {
                if let Word::Parity(remainder) = word {
                    let number = self.model.leaves_of_term(subject);
                    self.add_remainder_rule(number, Expr::Number(2), remainder)?;
                }
            }
        }
        let places = subjects::places(self.model, subjects);
        if self.says(Word::Distinct) || self.says(Word::Pairwise) {
            let claim = self.distinct(&places)?;
            self.claims.push(claim);
        }
        for place in &places {
            for (index, &word) in words.iter().enumerate() {
                let is_repeated = words[..index].contains(&word);
                if !is_repeated {
                    self.read_word(word, place)?;
                }
            }
        }
        Some(())
    }

    /// Reads what one word says about one subject.
    fn read_word(&mut self, word: Word, subject: &InputPlace) -> Option<()> {
        match word {
            Word::Ascending | Word::Descending | Word::Rotated => {
                self.claims.push(self.sorted(subject)?)
            }
            Word::Permutation => {
                let claim = self.permutation(subject)?;
                self.claims.push(claim);
            }
            Word::SearchTree => self.claims.push(self.search_tree(subject)?),
            Word::Tree | Word::Connected => {
                let claim = self.graph(subject)?;
                self.claims.push(claim);
            }
            Word::NoLoops => {
                let edges = subject.prefix(0);
                self.expansions.push(WordExpansion { line: "_[z][0] != _[z][1]", subject: edges });
            }
            Word::Means(lines) => {
                for line in lines {
                    self.expansions.push(WordExpansion { line, subject: subject.clone() });
                }
            }
            Word::Among => self.certain_rules.push(self.among(subject)?),
            Word::Lacks => self.read_lacks(subject)?,
            _ => {}
        }
        Some(())
    }

    /// Returns the objects that are numbers, places or single characters.
    fn operands(&self) -> Vec<Expr> {
        self.objects.iter().filter_map(Phrase::operand).collect()
    }

    /// Reads the objects as the divisor, the multiple or the allowed values of the subject.
    fn read_objects(&mut self, subject: &Expr) -> Option<()> {
        if self.says(Word::Multiple) || self.says(Word::Divides) {
            let [object] = &self.operands()[..] else { return None };
            let (multiple, divisor) =
                if self.says(Word::Divides) { (object, subject) } else { (subject, object) };
            return self.add_remainder_rule(multiple.clone(), divisor.clone(), 0);
        }
        // For these words, `read_word` reads the objects.
        let has_other_reader =
            self.says(Word::Among) || self.says(Word::Lacks) || self.says(Word::Permutation);
        if !self.objects.is_empty() && !has_other_reader {
            let says_consists = self.says(Word::Consists);
            self.claims.push(allowed_values::claim(
                self.model,
                subject,
                self.objects,
                says_consists,
            )?);
        }
        Some(())
    }

    /// Adds the rule `number % divisor == remainder`.
    fn add_remainder_rule(&mut self, number: Expr, divisor: Expr, remainder: i128) -> Option<()> {
        let left = Operator::Remainder.of(number, divisor);
        let rule = Rule::compare(self.model, &left, Relation::Equal, &Expr::Number(remainder))?;
        self.certain_rules.push(rule);
        Some(())
    }

    /// Reads a sentence like "s does not contain '0'".
    fn read_lacks(&mut self, subject: &InputPlace) -> Option<()> {
        let element = self.model.term(self.model.leaves(subject.clone()));
        let forbidden_values = self.operands();
        if forbidden_values.is_empty() {
            return None;
        }
        for value in &forbidden_values {
            self.certain_rules.push(Rule::compare(self.model, &element, Relation::Unequal, value)?);
        }
        Some(())
    }

    /// Reads a sentence like "target appears in nums". If it names no list, it means the first tree.
    fn among(&self, subject: &InputPlace) -> Option<Rule> {
        let model = &*self.model;
        let list = match self.operands().iter().find_map(|operand| model.place_of(operand)) {
            Some(list) => list.clone(),
            None => model.variables_where(|variable| variable.kind == Type::Tree).first()?.clone(),
        };
        let whole = list.each();
        let element_kind = model.kind(&whole)?;
        // The subject is one value, or a list of values.
        let parts = [subject.clone(), subject.clone().each()];
        let part = parts.into_iter().find(|part| model.kind(part) == Some(element_kind))?;
        if part.variable == whole.variable { None } else { Some(Rule::Among { part, whole }) }
    }
}
