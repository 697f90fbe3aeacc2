//! Reads the `judge!(…)` line in a crate's `src/main.rs`, which says how to call the solution.

use super::adapters;
use crate::rust::items::Item;
use crate::rust::lexer::{Token, TokenKind};
use crate::rust::{FnSignature, imports, items};
use crate::site::driver;
use crate::site::driver::SiteDriver;
use judge_harness::Fault;
use judge_harness::notation::{Data, Layout, Signature};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ProblemKind {
    /// A LeetCode signature, which the site's driver calls.
    Function,
    /// A design class, whose methods the site's driver calls.
    Class,
    /// A whole program, which reads stdin and writes stdout.
    #[default]
    Stdin,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Adapter {
    /// A module of `judge_harness::adapters`.
    Named(String),
    /// The crate's `src/adapter.rs`.
    Own,
}

/// What a crate's `judge!` line says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Binding {
    pub kind: ProblemKind,
    /// The function or class as the line writes it, such as `Solution::add(a: i32) -> i32`. It is
    /// optional for a stdin program.
    pub target: Option<String>,
    /// The type that has the functions: `Solution`, or the class.
    pub owner: String,
    /// The one function, or a class's `new` followed by its methods. It is empty if the line gives
    /// no types.
    pub functions: Vec<FnSignature>,
    pub adapter: Option<Adapter>,
    /// What a case holds, if the crate's own adapter shows that.
    pub own_case: Option<Signature>,
    /// The names that the crate imports from `judge_harness::site`.
    pub site_imports: Vec<String>,
    /// The line number of `judge!`, or of `fn main` if the crate has no `judge!`.
    pub line: usize,
}

impl Binding {
    /// A crate with its own `fn main` needs no `judge!` line. Returns `None` if it has neither.
    pub fn read(source: &str) -> Result<Option<Self>, Fault> {
        let tokens = items::code(source)?;
        let items = items::items(&tokens);
        let judge_line = items.iter().find(|item| is_binding(item));
        let main_function = items.iter().find(|item| item.starts_with("fn main"));
        let Some(item) = judge_line.or(main_function) else { return Ok(None) };

        let before = &source[..items::span(item.tokens).start];
        let mut binding = Self {
            site_imports: site_imports(&items),
            line: before.matches('\n').count() + 1,
            ..Self::default()
        };

        // The arguments are an optional `main`, an optional target, and then the options.
        let arguments = items::split_at_commas(items::inside(item.tokens));
        let is_program = arguments.first().is_some_and(|first| is_word(first, "main"));
        let after_main = if is_program { &arguments[1..] } else { &arguments[..] };
        if let [target, options @ ..] = after_main
            && !is_option(target, "checker")
            && !is_option(target, "interactor")
        {
            binding.read_target(target);
            binding.target = Some(source[items::span(target)].to_owned());
            binding.adapter = options.iter().find_map(|option| read_adapter(option));
        }
        if is_program {
            binding.kind = ProblemKind::Stdin;
        }
        Ok(Some(binding))
    }

    /// Reads `Solution::add(…)`, `unsafe Solution::add(…)` or `Counter { new(…), add(…) }`.
    fn read_target(&mut self, target: &[Token<'_>]) {
        let is_unsafe = items::starts_with(target, "unsafe");
        let target = if is_unsafe { &target[1..] } else { target };
        let Some((owner, rest)) = target.split_first() else { return };
        self.owner = owner.text.to_owned();
        let (kind, members) = match rest {
            [open, members @ .., _close] if open.text == "{" => {
                (ProblemKind::Class, items::split_at_commas(members))
            }
            [_colon, _second_colon, function @ ..] => (ProblemKind::Function, vec![function]),
            _ => (ProblemKind::Function, Vec::new()),
        };
        self.kind = kind;
        self.functions =
            members.iter().filter_map(|member| FnSignature::read(member, is_unsafe, &[])).collect();
    }

    /// Which code the site puts around this solution.
    pub fn driver(&self) -> SiteDriver {
        match self.kind {
            ProblemKind::Stdin => SiteDriver::Absent,
            ProblemKind::Class if self.owner == "Solution" => SiteDriver::WithoutSolution,
            ProblemKind::Class | ProblemKind::Function => SiteDriver::Whole,
        }
    }

    /// The adapter as an option of a `judge!` line, such as `, adapter = rand7`. It is empty if
    /// there is no adapter.
    pub fn adapter_option(&self) -> String {
        match &self.adapter {
            None => String::new(),
            Some(Adapter::Own) => ", adapter".to_owned(),
            Some(Adapter::Named(name)) => format!(", adapter = {name}"),
        }
    }

    /// The library's adapter that the line names, if it names one.
    pub fn known_adapter(&self) -> Option<&'static adapters::KnownAdapter> {
        let Some(Adapter::Named(name)) = &self.adapter else { return None };
        adapters::named(name)
    }

    /// Whether the adapter defines `name`, which then must not come from `judge_harness::site`.
    pub fn adapter_defines(&self, name: &str) -> bool {
        self.known_adapter().is_some_and(|known| known.api == Some(name))
    }

    /// The names of the hidden API, which the site's driver defines at its top level.
    pub fn hidden_api(&self) -> impl Iterator<Item = &str> {
        let imported = self.site_imports.iter().map(String::as_str).filter(|&name| name != "*");
        imported.chain(self.known_adapter().and_then(|known| known.api))
    }

    /// Finds a top-level item of the solution whose name the site's driver also defines. Returns its
    /// byte offset and a message for the user.
    pub fn redefinition(&self, items: &[Item<'_>]) -> Option<(usize, String)> {
        let hidden_api: Vec<&str> = self.hidden_api().collect();
        driver::redefinition(items, self.driver(), &hidden_api)
    }

    /// Which values the cases of the target hold.
    pub fn layout(&self) -> Layout {
        let mut signatures: Vec<_> = self.functions.iter().map(FnSignature::signature).collect();
        if self.adapter.is_some() {
            let case = self.known_adapter().and_then(|known| (known.case)(signatures));
            return case
                .or_else(|| self.own_case.clone())
                .map_or(Layout::Unknown, Layout::Function);
        }
        if self.kind == ProblemKind::Class
            && let Some(constructor) = signatures.first_mut()
        {
            // A case calls the constructor by the class's name, and expects `null` from it.
            constructor.name = self.owner.clone();
            constructor.answer = <()>::kind();
            return Layout::Class(signatures);
        }
        signatures.pop().map_or(Layout::Unknown, Layout::Function)
    }

    /// The error for a crate that has neither a `judge!` line nor a `fn main`.
    pub fn missing() -> Fault {
        Fault::new(
            "nothing binds this crate to the judge; \
             add its signature, like `judge_harness::judge!(Solution::add(a: i32, b: i32) -> i32);`",
        )
    }
}

/// Whether `item` is a `judge!` line.
pub fn is_binding(item: &Item<'_>) -> bool {
    item.starts_with("judge_harness : : judge !") || item.starts_with("judge !")
}

/// Whether `tokens` is exactly the one word.
fn is_word(tokens: &[Token<'_>], word: &str) -> bool {
    matches!(tokens, [token] if token.text == word)
}

/// Whether `tokens` is the option `key`, alone or as `key = "FILE"`.
fn is_option(tokens: &[Token<'_>], key: &str) -> bool {
    is_word(tokens, key)
        || matches!(tokens, [word, _equals, file] if word.text == key && file.kind == TokenKind::Quoted)
}

/// Reads the option `adapter` or `adapter = NAME`.
fn read_adapter(option: &[Token<'_>]) -> Option<Adapter> {
    match option {
        _ if is_option(option, "adapter") => Some(Adapter::Own),
        [key, _equals, name] if key.text == "adapter" => Some(Adapter::Named(name.text.to_owned())),
        _ => None,
    }
}

/// The `NAME` of each `use judge_harness::site::NAME`.
fn site_imports(items: &[Item<'_>]) -> Vec<String> {
    let mut names = Vec::new();
    for import in items.iter().flat_map(imports::of) {
        if items::starts_with(&import.segments, "judge_harness site")
            && let Some(name) = import.segments.get(2)
        {
            names.push(name.text.to_owned());
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::{Binding, ProblemKind};
    use rstest::rstest;

    #[rstest]
    #[case("judge_harness::judge!(Solution::f);", ProblemKind::Function, Some("Solution::f"))]
    #[case(
        "judge! { S::f(a: u8) -> u8, reference, }",
        ProblemKind::Function,
        Some("S::f(a: u8) -> u8")
    )]
    #[case("judge!(Solution::reference);", ProblemKind::Function, Some("Solution::reference"))]
    #[case(
        "judge!(C { new(), f(a: u8) }, checker);",
        ProblemKind::Class,
        Some("C { new(), f(a: u8) }")
    )]
    #[case("fn main() {} judge!(main, S::f, reference);", ProblemKind::Stdin, Some("S::f"))]
    #[case("fn main() {} judge!(main, interactor);", ProblemKind::Stdin, None)]
    #[case("fn main() {} judge!(main);", ProblemKind::Stdin, None)]
    #[case("fn main() {} judge!(main, checker);", ProblemKind::Stdin, None)]
    #[case("// judge!(S::f);\nfn main() { \"judge!(S::f);\"; }", ProblemKind::Stdin, None)]
    fn reads_each_form(
        #[case] source: &str,
        #[case] kind: ProblemKind,
        #[case] target: Option<&str>,
    ) {
        let binding = Binding::read(source).unwrap().unwrap();
        assert_eq!((binding.kind, binding.target.as_deref()), (kind, target));
    }
}
