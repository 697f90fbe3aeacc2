//! A wording whose slots a line has filled.

use super::slots::SlotValue;
use super::template::FilledSlot;
use crate::inputs::constraints::forms::AmountLimit;
use crate::inputs::constraints::forms::counts::Occurrences;
use crate::inputs::constraints::model::{Expr, InputPlace, Model, element_type};
use crate::inputs::constraints::read::NameTable;
use crate::inputs::constraints::read::expression::LineParser;
use crate::inputs::constraints::read::lexicon::Word;
use crate::inputs::constraints::read::tokens::{LineToken, tokenize_as_names};
use crate::inputs::constraints::rule::Relation;

/// Each slot has one list or one text. A method returns `None` if its slot is missing or unfit.
pub struct FilledWording<'a> {
    pub names: &'a mut NameTable,
    pub slots: Vec<FilledSlot>,
}

/// Splits slots that have several values, so that "'S' and 'T' occur once" is read twice.
/// If the line names no list and the problem has only one, that is its `list`.
pub fn each_choice(model: &Model, mut slots: Vec<FilledSlot>) -> Vec<Vec<FilledSlot>> {
    let lists = model.variables_where(|variable| element_type(&variable.kind).is_some());
    if lists.len() == 1 && slots.iter().all(|slot| slot.name != "list") {
        slots.push(FilledSlot { name: "list", value: SlotValue::Lists(lists) });
    }
    let mut choices = vec![Vec::new()];
    for FilledSlot { name, value } in slots {
        let values: Vec<SlotValue> = match value {
            SlotValue::Lists(lists) => {
                lists.into_iter().map(|list| SlotValue::Lists(vec![list])).collect()
            }
            SlotValue::Texts(texts) => {
                texts.into_iter().map(|text| SlotValue::Texts(vec![text])).collect()
            }
            times => vec![times],
        };
        let mut longer = Vec::new();
        for choice in &choices {
            for value in &values {
                longer.push([&choice[..], &[FilledSlot { name, value: value.clone() }]].concat());
            }
        }
        choices = longer;
    }
    choices
}

impl FilledWording<'_> {
    fn value(&self, slot: &str) -> Option<&SlotValue> {
        self.slots.iter().find(|filled| filled.name == slot).map(|filled| &filled.value)
    }

    pub fn has(&self, slot: &str) -> bool {
        self.value(slot).is_some()
    }

    pub fn text(&self, slot: &str) -> Option<&str> {
        let SlotValue::Texts(texts) = self.value(slot)? else { return None };
        texts.first().map(String::as_str)
    }

    pub fn list(&self, slot: &str) -> Option<InputPlace> {
        let SlotValue::Lists(lists) = self.value(slot)? else { return None };
        lists.first().cloned()
    }

    /// Returns the variable in `list`, if it is a whole one with numbers or characters `depth`
    /// subscripts down.
    pub fn variable(&self, depth: usize) -> Option<usize> {
        let list = self.list("list").filter(|list| list.steps.is_empty())?;
        let leaves = self.names.model.leaves(list);
        (leaves.steps.len() == depth).then_some(leaves.variable)
    }

    pub fn term(&mut self, slot: &str) -> Option<Expr> {
        let text = self.text(slot)?.to_owned();
        self.parse(&text)
    }

    pub fn parse(&mut self, text: &str) -> Option<Expr> {
        let tokens = tokenize_as_names(text);
        let mut parser = LineParser::new(self.names, &tokens, 0)?;
        let expression = parser.expression()?;
        (parser.rest.is_empty() && parser.meaning_count == 1).then_some(expression)
    }

    pub fn relation(&self, slot: &str) -> Option<Relation> {
        match tokenize_as_names(self.text(slot)?)[..] {
            [LineToken::Word(Word::Compares(relation))] => Some(relation),
            _ => None,
        }
    }

    /// Returns `{bound} {number}`. The number must be the same for the whole input.
    pub fn limit(&mut self) -> Option<AmountLimit> {
        let relation = self.relation("bound").filter(|&sign| sign != Relation::Unequal)?;
        let bound = self.term("number")?;
        self.is_fixed(&bound).then_some(AmountLimit { relation, bound })
    }

    pub fn occurrences(&mut self, slot: &str) -> Option<Occurrences> {
        let SlotValue::Times { least, most } = self.value(slot)?.clone() else { return None };
        let (least, most) = (self.parse(&least)?, self.parse(&most)?);
        (self.is_fixed(&least) && self.is_fixed(&most)).then_some(Occurrences { least, most })
    }

    fn is_fixed(&self, term: &Expr) -> bool {
        let model = &self.names.model;
        let mut is_fixed = true;
        term.walk(&mut |part| match *part {
            Expr::Index(_) => is_fixed = false,
            Expr::Place(id) => {
                is_fixed &= !model.place(id).repeats() && !model.has_elements(model.place(id));
            }
            _ => {}
        });
        is_fixed
    }

    /// Fills in the slots of a line, and these names, which depend on `{list}`:
    ///
    /// | Name | Is | Needs |
    /// |---|---|---|
    /// | `cell` | `grid[i][j]` | |
    /// | `number_cell` | `grid[i][j]` | Numbers |
    /// | `row` | `grid[i]`, which holds the cells | |
    /// | `next` | `grid[i][j + 1]` | |
    /// | `flat_next` | `a[i + 1]` | A list that is no grid |
    /// | `below` | `grid[i + 1][j]` | A whole grid |
    /// | `rows` | "for each i", if the list is a row | |
    /// | `nodes` | `root.length` | A tree or a linked list |
    pub fn expand(&self, line: &str) -> Option<String> {
        let mut expanded = String::new();
        let mut rest = line;
        while let Some((before, after)) = rest.split_once('{') {
            let (slot, after) = after.split_once('}')?;
            expanded += before;
            expanded += &self.spell(slot)?;
            rest = after;
        }
        Some(expanded + rest)
    }

    fn spell(&self, slot: &str) -> Option<String> {
        let model = &self.names.model;
        let leaves = || Some(model.leaves(self.list("list")?));
        Some(match slot {
            "list" | "other" => model.spell(&self.list(slot)?),
            "cell" => model.spell(&leaves()?),
            "number_cell" => model.spell(&leaves().filter(|cell| !model.has_type(cell, "char"))?),
            "row" => model.spell(&leaves()?.loops().last()?.list),
            "nodes" => {
                let list = self.list("list")?;
                self.names.node_variables().contains(&list).then(|| model.spell(&list.length()))?
            }
            "flat_next" if self.spell("row")? != self.spell("list")? => return None,
            "next" | "flat_next" => format!("{} + 1]", model.spell(&leaves()?).strip_suffix(']')?),
            "below" => self.variable(2).and(self.spell("cell"))?.replace("[i]", "[i + 1]"),
            "rows" => if self.list("list")?.repeats() { "for each i" } else { "" }.to_owned(),
            // In a string, "at most one 0" is about the character.
            "value" if leaves().is_some_and(|leaves| model.has_type(&leaves, "char")) => {
                match self.text(slot)? {
                    digit if digit.parse::<i64>().is_ok() => format!("'{digit}'"),
                    other => other.to_owned(),
                }
            }
            _ => self.text(slot)?.to_owned(),
        })
    }
}
