//! What a crate's `src/main.rs` says about how it is judged.

use super::items::{self, Item};
use judge_harness::Fault;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A LeetCode signature, which the site's driver calls.
    Function,
    /// A whole program.
    Stdin,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub kind: Kind,
    /// The function as the binding line has it, such as `Solution::add(a: i32, b: i32) -> i32`. A
    /// stdin program need not have one.
    pub function: Option<String>,
    /// The crate's imports of what the site supplies.
    pub site_imports: String,
    pub line: usize,
}

impl Binding {
    /// A crate with a `main` of its own needs no binding line. One with neither gives `None`.
    pub fn read(source: &str) -> Result<Option<Self>, Fault> {
        let tokens = items::code(source)?;
        let items = items::items(&tokens);
        let Some(item) = items
            .iter()
            .find(|item| is_binding(item))
            .or_else(|| items.iter().find(|item| item.starts_with("fn main")))
        else {
            return Ok(None);
        };

        let words = item.inside(&["(", "[", "{"]);
        let (kind, mut function) = match words {
            [] => (Kind::Stdin, words),
            [first, rest @ ..] if first.text == "main" => {
                (Kind::Stdin, rest.get(1..).unwrap_or_default())
            }
            _ => (Kind::Function, words),
        };
        for suffix in [&[","][..], &[",", "reference"]] {
            let (before, end) = function.split_at(function.len().saturating_sub(suffix.len()));
            if items::starts_with(end, &suffix.join(" ")) {
                function = before;
            }
        }
        let imports = items.iter().filter(|item| is_site_import(item));
        Ok(Some(Self {
            kind,
            function: (!function.is_empty()).then(|| source[items::span(function)].to_owned()),
            site_imports: imports.map(|item| &source[items::span(item.tokens)]).collect(),
            line: source[..items::span(item.tokens).start].matches('\n').count() + 1,
        }))
    }

    /// The fault of a solution, in `source`, that cannot be called as this binding says.
    pub fn misfit(&self, source: &str) -> Option<Fault> {
        let function = self.function.as_ref()?;
        let name = function.split('(').next()?.rsplit(':').next()?.trim();
        let tokens = items::code(source).ok()?;
        let definition =
            tokens.windows(2).find(|pair| pair[0].text == "fn" && pair[1].text == name);
        let rejected = |what: &str| Fault::new(format!("{what}; it calls `{function}`"));
        Some(match definition {
            Some(pair) => rejected("the site's driver would reject this signature")
                .after(&source[..pair[1].start]),
            None => rejected(&format!("the site's driver would find no `fn {name}`")),
        })
    }

    /// The fault of a crate that has none.
    pub fn missing() -> Fault {
        Fault::new(
            "nothing binds this crate to the judge; \
             add its signature, like `judge_harness::judge!(Solution::add(a: i32, b: i32) -> i32);`",
        )
    }
}

pub(super) fn is_binding(item: &Item<'_>) -> bool {
    item.starts_with("judge_harness : : judge !") || item.starts_with("judge !")
}

pub(super) fn is_site_import(item: &Item<'_>) -> bool {
    item.starts_with("use judge_harness : : site : :")
}

#[cfg(test)]
mod tests {
    use super::{Binding, Kind};
    use rstest::rstest;

    #[rstest]
    #[case("judge_harness::judge!(Solution::f);", Kind::Function, Some("Solution::f"))]
    #[case("judge! { S::f(a: u8) -> u8, reference, }", Kind::Function, Some("S::f(a: u8) -> u8"))]
    #[case("judge!(Solution::reference);", Kind::Function, Some("Solution::reference"))]
    #[case("fn main() {} judge!(main, S::f, reference);", Kind::Stdin, Some("S::f"))]
    #[case("fn main() {} judge!(main);", Kind::Stdin, None)]
    #[case("// judge!(S::f);\nfn main() { \"judge!(S::f);\"; }", Kind::Stdin, None)]
    fn reads_each_form(#[case] source: &str, #[case] kind: Kind, #[case] function: Option<&str>) {
        let binding = Binding::read(source).unwrap().unwrap();
        assert_eq!((binding.kind, binding.function.as_deref()), (kind, function));
    }
}
