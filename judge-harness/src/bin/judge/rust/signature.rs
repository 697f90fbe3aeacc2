//! Reads a function's signature, from its definition or from a binding line.

use super::lexer::{Token, TokenKind};
use super::trees::{self, starts_with};
use judge_harness::notation::{Signature, Type};
use std::fmt::{self, Display};

/// `type name = target;`
pub struct TypeAlias<'a> {
    pub name: &'a str,
    pub target: &'a [Token<'a>],
}

/// How many aliases in a row are expanded. The limit also stops a cycle of aliases.
const ALIAS_DEPTH_LIMIT: usize = 4;

/// A signature whose types are written as the site writes them: with no paths, lifetimes or aliases.
#[derive(Clone, Debug, PartialEq)]
pub struct FnSignature {
    pub name: String,
    pub is_unsafe: bool,
    pub takes_self: bool,
    /// The name and the type of each parameter except `self`.
    pub parameters: Vec<(String, String)>,
    /// The return type, which is `()` if the function has none.
    pub answer: String,
}

impl FnSignature {
    /// Reads `name(parameters) -> answer`. A body may follow.
    pub fn read(tokens: &[Token<'_>], is_unsafe: bool, aliases: &[TypeAlias<'_>]) -> Option<Self> {
        let (name, after_name) = tokens.split_first()?;
        let mut rest = &after_name[trees::position(after_name, "(")?..];
        let [_open, list @ .., _close] = trees::take_tree(&mut rest) else { return None };

        let mut takes_self = false;
        let mut parameters = Vec::new();
        for parameter in trees::split_at_commas(list) {
            let pattern = trees::until(parameter, ":");
            let written_name = pattern.last().map_or("_", |last| last.text);
            if written_name.trim_start_matches('_') == "self" {
                takes_self = true;
                continue;
            }
            let type_tokens = parameter.get(pattern.len() + 1..)?;
            let name = parameter_name(written_name, &parameters);
            parameters.push((name, type_text(type_tokens, aliases, 0)));
        }
        let answer = return_type(rest, aliases);
        Some(Self { name: name.text.to_owned(), is_unsafe, takes_self, parameters, answer })
    }

    /// The types of the parameters.
    pub fn types(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(|(_, type_name)| type_name.as_str())
    }

    /// The type that the function edits in place: `T` for the first parameter of type `&mut T`.
    pub fn edited(&self) -> Option<&str> {
        self.types().find_map(|type_name| type_name.strip_prefix("&mut "))
    }

    /// The types of the values in a case of this function. An unknown type accepts any value.
    pub fn signature(&self) -> Signature {
        let kind = |type_name: &str| kind_of(type_name).unwrap_or(Type::Any);
        let parameters = self.parameters.iter();
        let parameters = parameters.map(|(name, type_name)| (name.clone(), kind(type_name)));
        // If a function returns nothing, its answer is the argument that it edits.
        let answer = match self.edited() {
            Some(edited) if self.answer == "()" => edited,
            _ => &self.answer,
        };
        Signature {
            name: self.name.clone(),
            parameters: parameters.collect(),
            answer: kind(answer),
        }
    }
}

/// Writes the signature as in a binding line. It leaves out `unsafe`, which goes before the path.
impl Display for FnSignature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parameters = Vec::new();
        if self.takes_self {
            parameters.push("&self".to_owned());
        }
        for (name, type_name) in &self.parameters {
            parameters.push(format!("{name}: {type_name}"));
        }
        write!(out, "{}({})", self.name, parameters.join(", "))?;
        if self.answer != "()" {
            write!(out, " -> {}", self.answer)?;
        }
        Ok(())
    }
}

/// The type of a parameter or an answer, if the judge can read it. A reference counts as its target.
pub fn kind_of(name: &str) -> Option<Type> {
    Type::named(name.strip_prefix("&mut ").or(name.strip_prefix('&')).unwrap_or(name))
}

/// The name as it is written. A pattern such as `_`, or a repeated name, becomes `argument2` or
/// the like.
fn parameter_name(written: &str, earlier: &[(String, String)]) -> String {
    let bare = written.trim_start_matches('_');
    let is_repeated = earlier.iter().any(|(name, _)| name == bare);
    if bare.starts_with(char::is_alphabetic) && !is_repeated {
        written.to_owned()
    } else {
        format!("argument{}", earlier.len() + 1)
    }
}

/// Reads the type after `->` from the tokens that follow the parameter list.
fn return_type(tokens: &[Token<'_>], aliases: &[TypeAlias<'_>]) -> String {
    if !starts_with(tokens, "- >") {
        return "()".to_owned();
    }
    let before_body = trees::until(&tokens[2..], "{");
    type_text(trees::until(before_body, "where"), aliases, 0)
}

/// Writes a type as the site would: `&'a std::vec::Vec<Row>` becomes `&Vec<Vec<i32>>`, if `Row` is
/// an alias of `Vec<i32>`.
fn type_text(tokens: &[Token<'_>], aliases: &[TypeAlias<'_>], alias_depth: usize) -> String {
    let mut text = String::new();
    for (at, token) in tokens.iter().enumerate() {
        let after = &tokens[at + 1..];
        let is_path_prefix =
            token.text == ":" || (token.kind == TokenKind::Word && starts_with(after, ": :"));
        let is_trailing_comma = token.text == "," && starts_with(after, ">");
        let is_lifetime = token.text.starts_with('\'');

        if token.text == "mut" {
            text += "mut ";
        } else if is_path_prefix || is_trailing_comma || is_lifetime {
            continue;
        } else if let Some(alias) = aliases.iter().find(|alias| alias.name == token.text)
            && alias_depth < ALIAS_DEPTH_LIMIT
        {
            text += &type_text(alias.target, aliases, alias_depth + 1);
        } else {
            text += token.text;
            if ["dyn", "impl", ",", ";"].contains(&token.text) {
                text.push(' ');
            }
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::{FnSignature, TypeAlias, trees};
    use rstest::rstest;

    #[rstest]
    #[case("f() {}", "f()")]
    #[case("f(mut a: i32, _: i64, _b: char,) -> () {}", "f(a: i32, argument2: i64, _b: char)")]
    #[case("f<'a>(&'a mut self, m: &'a mut Vec<u8>) where 'a: 'a {}", "f(&self, m: &mut Vec<u8>)")]
    #[case("f(a: ::std::vec::Vec<Row,>) -> Row {}", "f(a: Vec<Vec<i32>>) -> Vec<i32>")]
    #[case("f(m: HashMap<i32, (u8, u8)>, r#in: bool)", "f(m: HashMap<i32, (u8, u8)>, r#in: bool)")]
    #[case("f(g: impl Fn(u8) -> u8, n: i32)", "f(g: impl Fn(u8)->u8, n: i32)")]
    fn spells_a_signature_as_the_site_does(#[case] source: &str, #[case] spelled: &str) {
        let (tokens, row) = (trees::code(source).unwrap(), trees::code("Vec<i32>").unwrap());
        assert_eq!(
            FnSignature::read(&tokens, false, &[TypeAlias { name: "Row", target: &row }])
                .unwrap()
                .to_string(),
            spelled
        );
    }
}
