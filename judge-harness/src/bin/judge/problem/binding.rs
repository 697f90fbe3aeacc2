//! What a crate's `src/main.rs` says about how it is judged.

use super::adapters;
use crate::rust::items::Item;
use crate::rust::lexer::Token;
use crate::rust::{Edited, FnSignature, imports, items, outline};
use crate::site::driver;
use crate::site::driver::SiteDriver;
use judge_harness::Fault;
use judge_harness::notation::{Data, Layout};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ProblemKind {
    /// A LeetCode signature, which the site's driver calls.
    Function,
    /// A design class, whose methods the site's driver calls.
    Class,
    /// A whole program.
    #[default]
    Stdin,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Adapter {
    /// One of the library's.
    Named(String),
    /// The crate's `src/adapter.rs`.
    Own,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Binding {
    pub kind: ProblemKind,
    /// The function or class as the binding line has it, such as `Solution::add(a: i32) -> i32`. A
    /// stdin program need not have one.
    pub target: Option<String>,
    /// `Solution`, or the class.
    pub owner: String,
    /// The function; or a class's `new` and then its methods. Empty where the line gives no types.
    pub functions: Vec<FnSignature>,
    pub adapter: Option<Adapter>,
    /// The names that the crate imports from `judge_harness::site`.
    pub site_imports: Vec<String>,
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
        let imports = items.iter().flat_map(imports::of);
        let imports = imports.filter(|it| items::starts_with(&it.segments, "judge_harness site"));
        let mut binding = Self {
            site_imports: imports.filter_map(|it| Some(it.segments.get(2)?.text.into())).collect(),
            line: source[..items::span(item.tokens).start].matches('\n').count() + 1,
            ..Self::default()
        };

        let parts = items::split_at_commas(items::inside(item.tokens));
        let is_program = matches!(parts.first(), Some([word]) if word.text == "main");
        if let [target, options @ ..] = &parts[usize::from(is_program)..]
            && !matches!(target, [word] if word.text == "checker")
        {
            binding.read_target(target);
            binding.target = Some(source[items::span(target)].to_owned());
            binding.adapter = options.iter().find_map(|option| match option {
                [word] if word.text == "adapter" => Some(Adapter::Own),
                [word, _, name] if word.text == "adapter" => Some(Adapter::Named(name.text.into())),
                _ => None,
            });
        }
        Ok(Some(if is_program { Self { kind: ProblemKind::Stdin, ..binding } } else { binding }))
    }

    fn read_target(&mut self, target: &[Token<'_>]) {
        let is_unsafe = items::starts_with(target, "unsafe");
        let Some((owner, rest)) = target[usize::from(is_unsafe)..].split_first() else { return };
        self.owner = owner.text.to_owned();
        let members = match rest {
            [brace, members @ .., _] if brace.text == "{" => {
                self.kind = ProblemKind::Class;
                items::split_at_commas(members)
            }
            _ => {
                self.kind = ProblemKind::Function;
                Vec::from_iter(rest.get(2..))
            }
        };
        self.functions =
            members.iter().filter_map(|member| FnSignature::read(member, is_unsafe, &[])).collect();
    }

    pub fn driver(&self) -> SiteDriver {
        match self.kind {
            ProblemKind::Stdin => SiteDriver::Absent,
            ProblemKind::Class if self.owner == "Solution" => SiteDriver::WithoutSolution,
            ProblemKind::Class | ProblemKind::Function => SiteDriver::Whole,
        }
    }

    /// What follows the target where the adapter is all that matters.
    pub fn adapter_option(&self) -> String {
        match &self.adapter {
            None => String::new(),
            Some(Adapter::Own) => ", adapter".to_owned(),
            Some(Adapter::Named(name)) => format!(", adapter = {name}"),
        }
    }

    pub fn known_adapter(&self) -> Option<&'static adapters::KnownAdapter> {
        let Some(Adapter::Named(name)) = &self.adapter else { return None };
        adapters::named(name)
    }

    /// The names of the hidden API, which the site's driver has at its top level.
    pub fn hidden_api(&self) -> impl Iterator<Item = &str> {
        let imported = self.site_imports.iter().map(String::as_str).filter(|&name| name != "*");
        imported.chain(self.known_adapter().and_then(|known| known.api))
    }

    /// Where one of a solution's top-level `items` takes a name that the site's driver has too, and
    /// what to do about it.
    pub fn redefinition(&self, items: &[Item<'_>]) -> Option<(usize, String)> {
        let hidden_api: Vec<&str> = self.hidden_api().collect();
        driver::redefinition(items, self.driver(), &hidden_api)
    }

    /// What the cases of the target hold.
    pub fn layout(&self) -> Layout {
        let mut signatures: Vec<_> = self.functions.iter().map(FnSignature::signature).collect();
        let case = match (self.kind, &self.adapter, &mut signatures[..]) {
            (ProblemKind::Class, None, [new, ..]) => {
                (new.name, new.answer) = (self.owner.clone(), <()>::kind());
                return Layout::Class(signatures);
            }
            (_, None, _) => signatures.pop(),
            _ => self.known_adapter().and_then(|known| (known.case)(signatures)),
        };
        case.map_or(Layout::Unknown, Layout::Function)
    }

    /// What to say of a solution that cannot be called as this binding says.
    pub fn misfit(&self, solution: &Edited) -> Option<String> {
        let tokens = solution.code().ok()?;
        let (mut items, mut next) = (items::items(&tokens), 0);
        while let Some(item) = items.get(next) {
            items.extend(if item.starts_with("mod") { item.members() } else { Vec::new() });
            next += 1;
        }
        let mut methods = outline::methods(&items);
        methods.retain(|method| method.owner == self.owner);
        let defined = |name: &str| methods.iter().find(|method| method.function.name == name);
        let fault = |name: &str, call: &str| {
            let rejected =
                |what: &str| format!("the site's driver would {what}; it calls `{call}`");
            match defined(name) {
                Some(method) => solution.locate(method.start, &rejected("reject this signature")),
                None => Fault::new(rejected(&format!("find no `fn {name}`")))
                    .in_file(solution.place(0).label),
            }
        };
        if self.kind != ProblemKind::Class {
            let target = self.target.as_ref()?;
            return Some(fault(target.split('(').next()?.rsplit(':').next()?.trim(), target));
        }
        let differs = |bound: &&FnSignature| {
            defined(&bound.name).map(|method| &method.function).is_none_or(|own| {
                let is_new = bound.name == "new";
                !own.types().eq(bound.types())
                    || own.takes_self == is_new
                    || (!is_new && own.answer != bound.answer)
            })
        };
        let bound = self.functions.iter().find(differs)?;
        Some(fault(&bound.name, &format!("{}::{bound}", self.owner)))
    }

    /// The fault of a crate that has none.
    pub fn missing() -> Fault {
        Fault::new(
            "nothing binds this crate to the judge; \
             add its signature, like `judge_harness::judge!(Solution::add(a: i32, b: i32) -> i32);`",
        )
    }
}

pub fn is_binding(item: &Item<'_>) -> bool {
    item.starts_with("judge_harness : : judge !") || item.starts_with("judge !")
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
