//! Changes the names that are keywords in Rust.
//!
//! The site makes its starters for all languages from one signature, so a parameter may be named
//! `box`, and a method `move`.

use crate::rust::lexer::Token;
use crate::rust::{kind_of, trees};
use judge_harness::Fault;

/// The keywords of edition 2024 that have a meaning, and can be raw names.
const IN_USE: &str = "as async await break const continue dyn else enum extern false fn for if impl \
    in let loop match mod move mut pub ref return static struct trait true type unsafe use where while";
/// The keywords that have no meaning yet. Wherever code has one, it is meant as a name.
const RESERVED: &str =
    "abstract become box do final gen macro override priv try typeof unsized virtual yield";
/// The keywords that `r#` does not turn into names.
const NEVER_RAW: &str = "self Self super crate";

/// Returns a name that compiles: `r#box` for `box`, and `self_` for `self`. `same_name` takes both
/// for the site's name.
pub fn identifier(name: &str) -> String {
    if is_among(name, NEVER_RAW) {
        format!("{name}_")
    } else if is_among(name, IN_USE) || is_among(name, RESERVED) {
        format!("r#{name}")
    } else {
        name.to_owned()
    }
}

/// Undoes [`identifier`].
pub fn site_name(identifier: &str) -> &str {
    let without_underscore = identifier.strip_suffix('_').filter(|name| is_among(name, NEVER_RAW));
    without_underscore.or(identifier.strip_prefix("r#")).unwrap_or(identifier)
}

/// Returns the code with an [`identifier`] as the name of each function and each parameter.
pub fn escaped(code: &str) -> Result<String, Fault> {
    let tokens = trees::code(code)?;
    let mut names: Vec<&Token<'_>> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if token.text == "fn" {
            names.extend(names_in_signature(&tokens[index + 1..]));
        } else if is_among(token.text, RESERVED) {
            names.push(token);
        }
    }
    names.sort_by_key(|name| name.start);
    names.dedup_by_key(|name| name.start);
    let mut escaped = String::new();
    let mut copied_to = 0;
    for name in names {
        escaped += &code[copied_to..name.start];
        escaped += &identifier(name.text);
        copied_to = name.span().end;
    }
    Ok(escaped + &code[copied_to..])
}

fn is_among(name: &str, keywords: &str) -> bool {
    keywords.split(' ').any(|keyword| keyword == name)
}

/// Returns the names of a function and its parameters. `tokens` starts after the `fn`.
fn names_in_signature<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a Token<'a>> {
    let [name, next, ..] = tokens else { return Vec::new() };
    if !["(", "<"].contains(&next.text) || name.is_opening() {
        return Vec::new();
    }
    let parameters = trees::split_at_commas(trees::inside(tokens));
    std::iter::once(name).chain(parameters.into_iter().filter_map(parameter_name)).collect()
}

/// Reads `name: Type` or `mut name: Type`. A receiver such as `self: Box<Self>` has no name.
fn parameter_name<'a>(parameter: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    let is_mutable =
        trees::starts_with(parameter, "mut") && !trees::starts_with(parameter, "mut :");
    let [name, colon, kind @ ..] = &parameter[usize::from(is_mutable)..] else { return None };
    let is_path = trees::is_path_separator(colon, kind.first()?);
    let is_receiver =
        name.text == "self" && (trees::contains(kind, "Self") || names_no_value(kind));
    (colon.text == ":" && !is_path && !is_receiver).then_some(name)
}

/// Returns whether the type is one that no case can hold, such as `&mut Counter`.
fn names_no_value(kind: &[Token<'_>]) -> bool {
    let words = kind.iter().map(|token| if token.text == "mut" { "mut " } else { token.text });
    kind_of(&words.collect::<String>()).is_none()
}

#[cfg(test)]
mod tests {
    use super::{IN_USE, NEVER_RAW, RESERVED, escaped};
    use crate::import::new_problem::draft::ProblemDraft;
    use crate::import::new_problem::scaffold;
    use crate::import::statement::constraints;
    use crate::import::texts::GivenText;
    use crate::inputs::constraints::{Constraints, Example};
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    #[rstest]
    #[case(
        "fn move(box: i32, mut in: u8, mut: u8) {}",
        "fn r#move(r#box: i32, mut r#in: u8, r#mut: u8) {}"
    )]
    #[case("fn fn<T>(&self, fn: T) {}", "fn r#fn<T>(&self, r#fn: T) {}")]
    #[case("fn crate(self: Vec<i32>, Self: u8) {}", "fn crate_(self_: Vec<i32>, Self_: u8) {}")]
    #[case(
        "fn f(gen: u8) { gen + rng.gen() } // gen",
        "fn f(r#gen: u8) { r#gen + rng.r#gen() } // gen"
    )]
    fn a_keyword_becomes_a_name(#[case] code: &str, #[case] expected: &str) {
        assert_eq!(escaped(code).unwrap(), expected);
    }

    #[rstest]
    #[case("fn r#move(self: Box<Self>, r#box: u8) { for a in b { move || \"box\"; } }")]
    #[case("fn f(self: &mut Jar, crate::Id(a): crate::Id, g: fn(crate::Id)) where Self: Sized {}")]
    #[case("macro_rules! m { ($type:ty) => { fn f(mut self, a: $type) {} } }")]
    fn code_that_compiles_stays(#[case] code: &str) {
        assert_eq!(escaped(code).unwrap(), code);
    }

    /// Puts each keyword in place of the `@` in the texts. `spelt` is what `main.rs` must have twice:
    /// in the code, and in the binding line.
    #[rstest]
    #[case::function(
        "impl Solution { pub fn @(k: i32, @: Vec<i32>) -> i32 {} }",
        "Given a sorted array @.\nInput: @ = [1,2], k = 3\nOutput: 4",
        "1 <= @.length, k <= 9\n0 <= @[i] <= 9",
        "@(k: i32, @: Vec<i32>)"
    )]
    #[case::number(
        "impl Solution { pub fn f(k: i32, @: i32) -> i32 {} }",
        "Input: k = 3, @ = 2\nOutput: 4",
        "1 <= @ <= k <= 9\n@ is even",
        "f(k: i32, @: i32)"
    )]
    #[case::class(
        "impl C { fn new() -> Self {} fn @(&self, k: i32) {} }",
        "Input\n['C','@']\n[[],[3]]\nOutput\n[null,null]",
        "1 <= k <= 9\nAt most 9 calls will be made to @.",
        " @("
    )]
    fn cases_and_constraints_match_each_keyword(
        #[case] starter: &str,
        #[case] examples: &str,
        #[case] rules: &str,
        #[case] spelt: &str,
    ) {
        let raw =
            IN_USE.split(' ').chain(RESERVED.split(' ')).map(|word| (word, format!("r#{word}")));
        let renamed = NEVER_RAW.split(' ').map(|word| (word, format!("{word}_")));
        for (word, name) in raw.chain(renamed) {
            let text = format!("{examples}\nConstraints:\n{rules}").replace('@', word);
            let statement = GivenText::new("", text.clone());
            let draft =
                ProblemDraft::of_call(&starter.replace('@', word), &statement, "", None).unwrap();
            assert_eq!(draft.warnings, [""; 0], "{word}");
            assert_eq!(draft.main.matches(&spelt.replace('@', &name)).count(), 2, "{}", draft.main);

            let layout = draft.binding.layout();
            let examples = [Example::read("", &draft.examples[0].case.input, &layout).unwrap()];
            let file = constraints::file(&text, statement.powers(), &layout, &examples).unwrap();
            assert_eq!(Constraints::read(&file, &layout, &examples).doubts, [], "{file}");
            if text.starts_with("Given") {
                assert!(
                    file.ends_with(&format!("\n{word} is sorted in ascending order\n")),
                    "{file}"
                );
                assert!(scaffold::checker(&layout).contains(&format!("(k, {name}): ")));
            }
        }
    }
}
