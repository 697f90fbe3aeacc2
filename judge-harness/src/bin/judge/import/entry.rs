//! Finds what the site's driver would call in a starter or a finished solution, and binds it.

use super::examples;
use super::fit::unreadable;
use crate::problem::{Adapter, Binding, ProblemKind, adapters};
use crate::rust::items::{Item, starts_with};
use crate::rust::lexer::Token;
use crate::rust::outline::Method;
use crate::rust::{FnSignature, items, outline};
use crate::site::driver;
use judge_harness::Fault;
use judge_harness::notation::{Layout, Type};
use judge_harness::text::{clip, is_in_name, same_name};

/// What is known of a problem.
#[derive(Clone, Copy)]
pub struct Clues<'a> {
    pub code: &'a str,
    /// Empty if there is none.
    pub statement: &'a str,
    pub slug: &'a str,
    /// The function or class that the user names.
    pub entry: Option<&'a str>,
}

/// A function, or a class's `new` and methods, that may be the entry point.
struct Candidate<'a> {
    name: &'a str,
    kind: ProblemKind,
    methods: Vec<&'a Method<'a>>,
    /// Whether other code in the file calls the function, or names the class.
    is_used: bool,
}

/// How well a candidate does by one measure. Those that do best are kept for the next.
type Test<'a> = &'a dyn Fn(&Candidate<'_>) -> Option<usize>;

pub fn bind(clues: Clues<'_>) -> Result<Binding, Fault> {
    let tokens = items::code(clues.code)?;
    let mut items = items::items(&tokens);
    items.retain(|item| !item.is_off() && !item.starts_with("fn main"));
    let methods = outline::methods(&items);
    let mut candidates = candidates(&methods, &items, clues);
    let names = |candidates: &[Candidate<'_>]| {
        Vec::from_iter(candidates.iter().map(|candidate| candidate.name)).join("`, `")
    };
    if candidates.is_empty() {
        return Err(Fault::new(
            "this has no `impl Solution` with a function in it, and no class with a `fn new`; \
             choose Rust in the site's editor, and copy all of its code \
             (for a whole program, add `--stdio`)",
        ));
    }
    if let Some(entry) = clues.entry.map(|entry| entry.trim_start_matches("Solution::")) {
        let all = names(&candidates);
        candidates.retain(|candidate| same_name(candidate.name, entry));
        if candidates.is_empty() {
            let entry = clip(entry, 40);
            return Err(Fault::new(format!("`--entry {entry}` names none of `{all}`")));
        }
    }

    let read = |candidate: &Candidate<'_>| Some(candidate.best_binding(clues).ok()?.0);
    let tests: [Test<'_>; 6] = [
        &|candidate| {
            (candidate.kind == ProblemKind::Class)
                .then(|| read(candidate))
                .flatten()
                .filter(|&n| n > 0)
        },
        &|candidate| (candidate.kind == ProblemKind::Function).then_some(0),
        &|candidate| (!candidate.is_used).then_some(0),
        &|candidate| {
            (candidate.kind == ProblemKind::Function && candidate.methods[0].is_public).then_some(0)
        },
        &read,
        &|candidate| same_name(candidate.name, &clues.slug.replace('-', "")).then_some(0),
    ];
    for test in tests {
        let best = candidates.iter().map(test).max().flatten();
        candidates.retain(|candidate| test(candidate) == best);
    }
    match &candidates[..] {
        [entry] => Ok(entry.best_binding(clues)?.1),
        _ => Err(Fault::new(format!(
            "the site may call any of `{}`; name the right one with `--entry`",
            names(&candidates)
        ))),
    }
}

fn candidates<'a>(
    methods: &'a [Method<'a>],
    items: &[Item<'_>],
    clues: Clues<'_>,
) -> Vec<Candidate<'a>> {
    let is_called = |method: &Method<'_>| {
        let name = &method.function.name;
        let calls = ["Self : :", &format!("{} : :", method.owner), "self ."]
            .map(|path| format!("{path} {name}"));
        let outside = |call: &&[Token<'_>]| !items::span(method.body).contains(&call[0].start);
        let mut places = items.iter().flat_map(|item| item.tokens.windows(4)).filter(outside);
        places.any(|tokens| calls.iter().any(|call| starts_with(tokens, call)))
    };
    let is_named = |method: &Method<'_>| {
        let mut words = clues.statement.split(|c| !is_in_name(c));
        words.any(|word| same_name(word, &method.function.name))
    };
    let is_readable = |method: &Method<'_>| unreadable(&method.function).is_none();

    let mut candidates = Vec::new();
    for new in methods.iter().filter(|m| m.function.name == "new" && !driver::is_type(m.owner)) {
        // A finished class has helpers among its methods.
        let is_bound = |method: &&Method<'_>| {
            let is_api = match is_called(method) {
                _ if clues.statement.is_empty() => is_readable(method) || method.is_empty(),
                true => is_named(method) && is_readable(method),
                false => is_named(method) || is_readable(method),
            };
            method.owner == new.owner && method.function.takes_self && is_api
        };
        let is_own = |item: &&Item<'_>| {
            let head =
                item.tokens.iter().take_while(|token| !["{", "(", "="].contains(&token.text));
            head.map(|token| token.text).any(|text| text == new.owner)
        };
        let mut others = items.iter().filter(|item| !is_own(item)).flat_map(|item| item.tokens);
        let is_used = others.any(|token| token.text == new.owner);
        let methods: Vec<_> = [new].into_iter().chain(methods.iter().filter(is_bound)).collect();
        if methods.len() > 1 {
            candidates.push(Candidate {
                name: new.owner,
                kind: ProblemKind::Class,
                methods,
                is_used,
            });
        }
    }
    let is_class = candidates.iter().any(|class| class.name == "Solution");
    for method in methods.iter().filter(|method| method.owner == "Solution") {
        let (name, is_used) = (&*method.function.name, is_called(method));
        let stands_alone =
            method.is_public && !is_used && !method.function.takes_self && name != "new";
        if !is_class || stands_alone {
            candidates.push(Candidate {
                name,
                kind: ProblemKind::Function,
                methods: vec![method],
                is_used,
            });
        }
    }
    candidates
}

impl Candidate<'_> {
    /// The binding, with an adapter or none, under which the most examples are read; and how many.
    fn best_binding(&self, clues: Clues<'_>) -> Result<(usize, Binding), Fault> {
        let mut functions: Vec<FnSignature> =
            self.methods.iter().map(|m| m.function.clone()).collect();
        if self.kind == ProblemKind::Class {
            functions[0].answer = "()".to_owned();
            functions.iter_mut().for_each(|function| function.takes_self = false);
        }
        let owner = self.methods[0].owner.to_owned();
        let plain = Binding { kind: self.kind, owner, functions, ..Binding::default() };

        let adapted = adapters::ALL.iter().filter_map(|known| {
            let functions =
                orders(&plain).into_iter().find(|bound| (known.fits)(bound, clues.code))?;
            let adapter = Some(Adapter::Named(known.name.to_owned()));
            Some(Binding { functions, adapter, ..plain.clone() })
        });
        let mut bindings: Vec<Binding> = adapted.collect();
        let refusal = (self.methods.iter().zip(&plain.functions)).find_map(|(method, function)| {
            Some(Fault::new(unreadable(function)?).after(&clues.code[..method.start]))
        });
        match refusal {
            None => bindings.push(plain),
            Some(fault) if bindings.is_empty() => return Err(fault),
            Some(_) => {}
        }
        let scored = bindings.into_iter().map(|binding| (score(&binding, clues), binding));
        Ok(scored.rev().max_by_key(|(score, _)| *score).unwrap_or_default())
    }
}

/// What an adapter may drive: the function; or `new` and two methods, in either order.
fn orders(plain: &Binding) -> Vec<Vec<FnSignature>> {
    let (new, methods) = plain.functions.split_at(1);
    let pairs = methods.iter().flat_map(|first| methods.iter().map(move |second| (first, second)));
    let pairs = pairs.filter(|(first, second)| first.name != second.name);
    let mut orders: Vec<Vec<FnSignature>> =
        pairs.map(|(first, second)| vec![new[0].clone(), first.clone(), second.clone()]).collect();
    orders.extend((plain.kind == ProblemKind::Function).then(|| new.to_vec()));
    orders
}

/// How many examples are read. Numbers are taken for lengths only if some example shows the list.
fn score(binding: &Binding, clues: Clues<'_>) -> usize {
    let layout = binding.layout();
    let needs_list = matches!(&layout, Layout::Function(f) if matches!(f.answer, Type::Prefix(_)));
    let examples = examples::find(clues.statement, &layout).into_iter().flatten();
    let answers: Vec<String> = examples.flat_map(|example| example.answer).collect();
    if needs_list && !answers.iter().any(|answer| answer.starts_with('[')) {
        0
    } else {
        answers.len()
    }
}

#[cfg(test)]
mod tests {
    use super::{Clues, bind};
    use crate::import::starter;
    use rstest::rstest;

    const ONE_NUMBER: &str = "Input: n = 1\nOutput: 2";
    const NONE: Clues<'_> = Clues { code: "", statement: "", slug: "", entry: None };

    fn bound(clues: Clues<'_>) -> String {
        let line = bind(clues).map(|binding| starter::target(&binding) + &binding.adapter_option());
        Vec::from_iter(line.unwrap_or_else(|fault| fault.to_string()).split_whitespace()).join(" ")
    }

    #[rstest]
    #[case::not_called(
        "pub fn a(n: i32) { Self::a(n) } pub fn b() { Solution::a(1) }",
        NONE,
        "b()"
    )]
    #[case::public("fn a() {} pub fn b() {}", NONE, "b()")]
    #[case::calling_each_other("fn a() { Self::b() } pub fn b() { Self::a() }", NONE, "b()")]
    #[case::beside_a_constructor("fn new() -> Self {} fn a(&self) {} pub fn b() {}", NONE, "b()")]
    #[case::no_test("#[cfg(test)] pub fn a() {} fn b() {}", NONE, "b()")]
    #[case::fits_the_examples("fn a() {} fn b(n: i32) -> i32 {}", Clues { statement: ONE_NUMBER, ..NONE }, "b(n: i32) -> i32")]
    #[case::named_like_the_problem("fn a() {} fn b_c() {}", Clues { slug: "b-c", ..NONE }, "b_c()")]
    #[case::named_by_the_user("fn a() {} pub fn b() { Self::a() }", Clues { entry: Some("a"), ..NONE }, "a()")]
    fn finds_the_function_that_the_site_calls(
        #[case] functions: &str,
        #[case] clues: Clues<'_>,
        #[case] entry: &str,
    ) {
        let code = format!(
            "struct Heap; impl Heap {{ fn new() -> Self {{}} fn pop(&self) {{}} }}\n\
             impl Solution {{ {functions} }} fn main() {{ Solution::b(); }}"
        );
        assert_eq!(bound(Clues { code: &code, ..clues }), format!("Solution::{entry}"));
    }

    #[rstest]
    #[case("", "Jar { new(), put(n: i32), is_full() -> bool, }")]
    #[case("void put(int n) adds to the Jar.", "Jar { new(), put(n: i32), }")]
    fn finds_a_class_among_its_helpers(#[case] statement: &str, #[case] class: &str) {
        let code = "struct Lid; impl Lid { fn new() -> Lid {} fn turn(&self) {} } struct Jar(Lid);
            impl Jar { fn put(&mut self, n: i32) { self.is_full(); self.lid() } fn new() -> Self {}
                fn is_full(&self) -> bool {} fn lid(&self) -> &Lid { &self.0 } fn size() -> i32 {} }";
        assert_eq!(bound(Clues { code, statement, ..NONE }), class);
    }

    #[rstest]
    #[case("", true)]
    #[case("Input: [1,1]\nOutput: 1, nums = [1,_]", true)]
    #[case("Input: [1,1]\nOutput: 2\nExplanation: 1 + 1 = 2.", false)]
    fn the_examples_say_whether_a_number_is_a_length(
        #[case] statement: &str,
        #[case] is_length: bool,
    ) {
        let code = "impl Solution { pub fn f(nums: &mut Vec<i32>) -> i32 {} }";
        assert_eq!(bound(Clues { code, statement, ..NONE }).ends_with("with_length"), is_length);
    }

    #[rstest]
    #[case(
        "impl Solution { fn a() {} fn b() {} }",
        None,
        "the site may call any of `a`, `b`; name"
    )]
    #[case("impl Solution { fn a() {} }", Some("z"), "`--entry z` names none of `a`")]
    #[case("class Solution { int f() {} };", None, "this has no `impl Solution`")]
    #[case(
        "impl Solution {\n pub fn a(r: &Reader) {}\n fn b() {} }",
        None,
        "2:9: the judge cannot read or write the `&Reader` of `a`"
    )]
    #[case(
        "impl Solution { fn a(a:u8,b:u8,c:u8,d:u8,e:u8,f:u8,g:u8,h:u8,i:u8) {} }",
        None,
        "1:20: `a` has more than the 8"
    )]
    fn says_why_it_cannot(#[case] code: &str, #[case] entry: Option<&str>, #[case] fault: &str) {
        let found = bound(Clues { code, entry, ..NONE });
        assert!(found.starts_with(fault), "{found}");
    }
}
