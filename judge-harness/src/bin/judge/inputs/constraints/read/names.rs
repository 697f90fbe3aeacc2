//! What the names in constraints stand for: parameters, the columns that a line like
//! `edges[i] = [ui, vi]` names, and the sizes that a line like `n == nums.length` names.

use super::lexicon::{Word, word_at};
use super::terms::Parser;
use super::tokens::{Token, tokens};
use crate::inputs::constraints::model::{Expr, Letter, Model, Place, Role};
use crate::inputs::constraints::rule::Relation;
use judge_harness::notation::Type;
use judge_harness::text::same_name;

pub struct Names {
    pub model: Model,
    aliases: Vec<(String, Place)>,
}

const EQUALS: Token = Token::Word(Word::Compares(Relation::Equal));

impl Names {
    pub fn new(model: Model, lines: &[String]) -> Self {
        let mut names = Self { model, aliases: Vec::new() };
        let lines = Vec::from_iter(lines.iter().map(|line| tokens(line, |_, _| true)));
        names.adopt_stranger(&lines);
        for tokens in &lines {
            let (place, columns) = names.definition(tokens).unzip();
            for (column, name) in columns.into_iter().flatten().enumerate() {
                let place = place.iter().map(|place| place.clone().column(column));
                let alias = name.into_iter().zip(place).next();
                names.aliases.extend(alias.filter(|alias| !names.aliases.contains(alias)));
            }
        }
        for tokens in &lines {
            (0..tokens.len()).for_each(|at| names.learn(tokens, at));
        }
        names
    }

    /// A statement may call a list otherwise than the starter does. Lists that no line names take, in
    /// order, the names of lists that the starter lacks, if there are as many of each.
    fn adopt_stranger(&mut self, lines: &[Vec<Token>]) {
        let mut unnamed = Vec::from_iter((0..self.model.variables.len()).map(Place::whole));
        unnamed.retain(|place| self.model.holds_more(place) && !self.nodes().contains(place));
        let mut strangers = Vec::new();
        for (at, tokens) in lines.iter().flat_map(|line| (0..line.len()).map(move |at| (at, line)))
        {
            let Token::Name(name) = &tokens[at] else { continue };
            let meanings = self.resolve(name);
            unnamed.retain(|place| !meanings.contains(place));
            let is_list = match &tokens[at + 1..] {
                [Token::Mark('.'), Token::Name(field), ..] => field == "length",
                [Token::Mark('['), _, Token::Mark(']'), ..] => true,
                _ => false,
            };
            if is_list
                && meanings.is_empty()
                && !name.ends_with(['i', 'j'])
                && !strangers.contains(name)
            {
                strangers.push(name.clone());
            }
        }
        if strangers.len() == unnamed.len() {
            self.aliases.extend(strangers.into_iter().zip(unnamed));
        }
    }

    /// The place and the columns of `place = [a, b]`. A column that is a number has no name.
    pub fn definition(&mut self, tokens: &[Token]) -> Option<(Place, Vec<Option<String>>)> {
        let (left, right) = tokens.split_at(tokens.iter().position(|token| *token == EQUALS)?);
        let [_, Token::Mark('[' | '('), columns @ .., Token::Mark(']' | ')')] = right else {
            return None;
        };
        let column = |tokens: &[Token]| match tokens {
            [Token::Name(name)] => Some(Some(name.clone())),
            _ => None,
        };
        let columns = columns.split(|token| *token == Token::Mark(',')).map(column);
        let columns = columns.collect::<Option<_>>()?;
        let place = self.place_in(left).filter(|place| self.model.holds_more(place))?;
        Some((place, columns))
    }

    /// Takes an unknown name for what it is said to equal, or else for a size.
    fn learn(&mut self, tokens: &[Token], at: usize) {
        let Token::Name(name) = &tokens[at] else { return };
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        let is_part = matches!(before.last(), Some(Token::Mark('.' | '[')))
            || matches!(after.first(), Some(Token::Mark('.' | '[' | '(')));
        if is_part || !self.resolve(name).is_empty() || ["i", "j"].contains(&&**name) {
            return;
        }
        let ends = |token: &Token| matches!(token, Token::Word(_) | Token::Mark(','));
        let others = [
            before.strip_suffix(&[EQUALS]).and_then(|before| before.rsplit(ends).next()),
            after.strip_prefix(&[EQUALS]).and_then(|after| after.split(ends).next()),
        ];
        let place = others.iter().flatten().find_map(|other| self.place_in(other));
        // As in "the number of nodes is sz".
        let is_said = after.is_empty() && name.len() < 3 && word_at(name).is_none();
        match place {
            Some(place) if place.repeats() && !place.length => {
                self.aliases.push((name.clone(), place))
            }
            _ if others.iter().any(Option::is_some) || ["n", "m"].contains(&&**name) || is_said => {
                self.model.declare(name, &Type::Scalar("i64"), Role::Free);
            }
            _ => {}
        }
    }

    fn place_in(&mut self, tokens: &[Token]) -> Option<Place> {
        let mut parser = Parser::new(self, tokens, 0);
        let Expr::Place(id) = parser.expression().filter(|_| parser.rest.is_empty())? else {
            return None;
        };
        Some(self.model.place(id).clone())
    }

    pub fn is_known(&self, name: &str) -> bool {
        !self.resolve(name).is_empty() || self.method(name).is_some()
    }

    pub fn method(&self, name: &str) -> Option<usize> {
        let found = self.model.functions.iter().rposition(|it| same_name(&it.name, name));
        found.filter(|&method| method > 0)
    }

    /// What a name stands for. A class may have it in its constructor and in its methods.
    pub fn resolve(&self, name: &str) -> Vec<Place> {
        let variables = |fits: &dyn Fn(&str) -> bool| {
            let all = self.model.variables.iter().enumerate();
            Vec::from_iter(all.filter(|(_, it)| fits(&it.name)).map(|(at, _)| Place::whole(at)))
        };
        let aliases = |fits: &dyn Fn(&str) -> bool| {
            Vec::from_iter(self.aliases.iter().filter(|it| fits(&it.0)).map(|it| it.1.clone()))
        };
        let stem = |name: &str| name.strip_suffix(['i', 'j']).unwrap_or(name).to_owned();
        let is_word = name.len() > 2 && word_at(name).is_none();
        let guesses: [&dyn Fn() -> Vec<Place>; 5] = [
            &|| variables(&|known| known == name),
            &|| aliases(&|known| known == name),
            &|| variables(&|known| same_name(known, name)),
            &|| aliases(&|known| stem(known) == stem(name)),
            // The starter may have `start_time` for the statement's `start`.
            &|| variables(&|known| is_word && known.split('_').any(|part| same_name(part, name))),
        ];
        guesses.iter().map(|guess| guess()).find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// The lists and trees whose nodes a line may mean.
    pub fn nodes(&self) -> Vec<Place> {
        let variables = self.model.variables.iter().enumerate();
        let nodes = variables.filter(|(_, it)| matches!(it.kind, Type::Tree | Type::LinkedList));
        nodes.map(|(at, _)| Place::whole(at)).collect()
    }
}

pub fn letter(name: &str) -> Letter {
    usize::from(name.as_bytes()[0] % 32)
}
