//! A function's signature, from its definition or from a binding line.

use super::items;
use super::items::starts_with;
use super::lexer::{Token, TokenKind};
use judge_harness::notation::{Signature, Type};
use std::fmt::{self, Display};

/// Each `type` alias of a file, with what it stands for.
pub type Aliases<'a> = [(&'a str, &'a [Token<'a>])];

/// Aliases of aliases are followed this far, which also ends a circle of them.
const ALIAS_DEPTH: usize = 4;

/// Types are spelled as the site spells them: with no paths, lifetimes or aliases.
#[derive(Clone, Debug, PartialEq)]
pub struct FnSignature {
    pub name: String,
    pub is_unsafe: bool,
    pub takes_self: bool,
    /// Names and types, without `self`.
    pub parameters: Vec<(String, String)>,
    pub answer: String,
}

impl FnSignature {
    /// Reads `name(parameters) -> answer`, which a body may follow.
    pub fn read(tokens: &[Token<'_>], is_unsafe: bool, aliases: &Aliases<'_>) -> Option<Self> {
        let (name, rest) = tokens.split_first()?;
        let mut rest = &rest[rest.iter().position(|token| token.text == "(")?..];
        let list = items::take_tree(&mut rest);
        let end = rest.iter().position(|token| ["{", "where"].contains(&token.text));
        let answer = match rest[..end.unwrap_or(rest.len())].get(2..) {
            Some(answer) if starts_with(rest, "- >") => spelled(answer, aliases, ALIAS_DEPTH),
            _ => "()".to_owned(),
        };

        let (mut takes_self, mut parameters) = (false, Vec::new());
        for parameter in items::split_at_commas(list.get(1..list.len() - 1)?) {
            let colon = parameter.iter().position(|token| token.text == ":");
            let (pattern, kind) = parameter.split_at(colon.unwrap_or(parameter.len()));
            let name = match pattern.last().map_or("_", |last| last.text.trim_start_matches('_')) {
                "self" => {
                    takes_self = true;
                    continue;
                }
                name if name.starts_with(char::is_alphabetic)
                    && parameters.iter().all(|(taken, _)| taken != name) =>
                {
                    pattern[pattern.len() - 1].text.to_owned()
                }
                _ => format!("argument{}", parameters.len() + 1),
            };
            parameters.push((name, spelled(kind.get(1..)?, aliases, ALIAS_DEPTH)));
        }
        Some(Self { name: name.text.to_owned(), is_unsafe, takes_self, parameters, answer })
    }

    pub fn types(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(|(_, kind)| &**kind)
    }

    /// The type of the first `&mut` parameter.
    pub fn edited(&self) -> Option<&str> {
        self.types().find_map(|kind| kind.strip_prefix("&mut "))
    }

    /// What a case of this function holds. A type that is not known may hold anything.
    pub fn signature(&self) -> Signature {
        let kind = |name: &str| kind_of(name).unwrap_or(Type::Any);
        Signature {
            name: self.name.clone(),
            parameters: self.parameters.iter().map(|(n, name)| (n.clone(), kind(name))).collect(),
            answer: kind(self.edited().filter(|_| self.answer == "()").unwrap_or(&self.answer)),
        }
    }
}

/// As a binding line has it, but for `unsafe`, which stands before the path.
impl Display for FnSignature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters = self.parameters.iter().map(|(name, kind)| format!("{name}: {kind}"));
        let receiver = self.takes_self.then(|| "&self".to_owned());
        let parameters: Vec<String> = receiver.into_iter().chain(parameters).collect();
        write!(out, "{}({})", self.name, parameters.join(", "))?;
        if self.answer == "()" { Ok(()) } else { write!(out, " -> {}", self.answer) }
    }
}

/// The type of a parameter or an answer, if the judge can read it.
pub fn kind_of(name: &str) -> Option<Type> {
    Type::named(name.strip_prefix("&mut ").or(name.strip_prefix('&')).unwrap_or(name))
}

fn spelled(tokens: &[Token<'_>], aliases: &Aliases<'_>, depth: usize) -> String {
    let mut name = String::new();
    for (at, token) in tokens.iter().enumerate() {
        let rest = &tokens[at + 1..];
        let in_path =
            token.text == ":" || (token.kind == TokenKind::Word && starts_with(rest, ": :"));
        let trailing_comma = token.text == "," && starts_with(rest, ">");
        match aliases.iter().find(|(alias, _)| *alias == token.text) {
            _ if token.text == "mut" => name += "mut ",
            _ if in_path || trailing_comma || token.text.starts_with('\'') => {}
            Some((_, meaning)) if depth > 0 => name += &spelled(meaning, aliases, depth - 1),
            _ if ["dyn", "impl", ",", ";"].contains(&token.text) => name.extend([token.text, " "]),
            _ => name += token.text,
        }
    }
    name
}

#[cfg(test)]
mod tests {
    use super::{FnSignature, items};
    use rstest::rstest;

    #[rstest]
    #[case("f() {}", "f()")]
    #[case("f(mut a: i32, _: i64, _b: char,) -> () {}", "f(a: i32, argument2: i64, _b: char)")]
    #[case("f<'a>(&'a mut self, m: &'a mut Vec<u8>) where 'a: 'a {}", "f(&self, m: &mut Vec<u8>)")]
    #[case("f(a: ::std::vec::Vec<Row,>) -> Row {}", "f(a: Vec<Vec<i32>>) -> Vec<i32>")]
    #[case("f(m: HashMap<i32, (u8, u8)>, r#in: bool)", "f(m: HashMap<i32, (u8, u8)>, r#in: bool)")]
    #[case("f(g: impl Fn(u8) -> u8, n: i32)", "f(g: impl Fn(u8)->u8, n: i32)")]
    fn spells_a_signature_as_the_site_does(#[case] source: &str, #[case] spelled: &str) {
        let (tokens, row) = (items::code(source).unwrap(), items::code("Vec<i32>").unwrap());
        assert_eq!(
            FnSignature::read(&tokens, false, &[("Row", &row)]).unwrap().to_string(),
            spelled
        );
    }
}
