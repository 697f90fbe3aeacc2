//! Finds the calls in a paste that print to stderr on the site. In a loop they can cost the time limit.

use crate::base::error::Error;
use crate::rust::lexer::Token;
use crate::rust::trees::{inside, starts_with, starts_with_any, take_tree, take_trees};
use crate::rust::{Edited, cfg, items};
use crate::site::Site;
use judge_harness::site_rules::SITES;

const STDERR_MACROS: [&str; 3] = ["dbg", "eprint", "eprintln"];

pub struct DebugPrint {
    /// The file, line and column in the user's code.
    pub place: String,
    /// The name of the macro. It may be the user's own, if that calls one of std's.
    pub name: String,
}

/// Leaves out each call that a `cfg` turns off on `site`, or may turn off.
pub fn debug_prints(paste: &Edited, site: Option<&Site>) -> Result<Vec<DebugPrint>, Error> {
    if !STDERR_MACROS.iter().any(|name| paste.text.contains(name)) {
        return Ok(Vec::new());
    }
    let mut tokens = paste.code()?;
    if let Some(site) = site {
        settle_cfgs(&mut tokens, site);
    }
    let mut finder = PrintFinder { macros: STDERR_MACROS.to_vec() };
    // The first pass only learns the macros, since those of the toolbox come after their calls.
    finder.calls(&tokens);
    let print = |call: Token<'_>| DebugPrint {
        place: paste.place(call.start).to_string(),
        name: call.text.to_owned(),
    };
    Ok(finder.calls(&tokens).into_iter().map(print).collect())
}

/// Replaces each name such as `ONLINE_JUDGE` by its value on this site.
fn settle_cfgs(tokens: &mut [Token<'_>], site: &Site) {
    for token in tokens {
        if SITES.iter().any(|any| any.cfgs.contains(&token.text)) {
            token.text = if site.cfgs.contains(&token.text) { "true" } else { "false" };
        }
    }
}

struct PrintFinder<'a> {
    /// The macros that print to stderr.
    macros: Vec<&'a str>,
}

impl<'a> PrintFinder<'a> {
    fn calls(&mut self, mut rest: &'a [Token<'a>]) -> Vec<Token<'a>> {
        let mut calls = Vec::new();
        while let [first, after_first @ ..] = rest {
            let attributes = items::take_attributes(&mut rest);
            if !attributes.is_empty() {
                if cfg::is_on(&attributes) != Some(true) {
                    items::take(&mut rest);
                }
            } else if starts_with(rest, "macro_rules !") {
                self.learn_macro(&items::take(&mut rest));
            } else if starts_with_any(rest, &["if cfg ! (", "if ! cfg ! ("]) {
                let branch = take_live_branch(&mut rest);
                calls.extend(self.calls(branch));
            } else {
                let is_call = starts_with_any(after_first, &["! (", "! [", "! {"]);
                if is_call && self.macros.contains(&first.text) {
                    calls.push(*first);
                }
                calls.extend(self.calls(inside(take_tree(&mut rest))));
            }
        }
        calls
    }

    /// A macro of the user's may print, or may replace `dbg!` by one that does not.
    fn learn_macro(&mut self, definition: &items::Item<'a>) {
        let Some(name) = definition.name() else { return };
        let prints = !self.calls(inside(definition.tokens)).is_empty();
        self.macros.retain(|&known| known != name);
        if prints {
            self.macros.push(name);
        }
    }
}

/// Takes an `if cfg!(…)` and the code that it turns off. Returns the code taken that may still run.
fn take_live_branch<'a>(rest: &mut &'a [Token<'a>]) -> &'a [Token<'a>] {
    let is_negated = starts_with(rest, "if !");
    take_trees(rest, if is_negated { 4 } else { 3 });
    let value = cfg::evaluate(inside(take_tree(rest)), &[]).map(|value| value != is_negated);
    if value == Some(true) && starts_with(rest, "{") {
        let block = take_tree(rest);
        while starts_with(rest, "else") {
            skip_past_block(rest);
        }
        return block;
    }
    if value != Some(true) && starts_with_any(rest, &["{", "& &"]) {
        skip_past_block(rest);
    }
    &[]
}

fn skip_past_block<'a>(rest: &mut &'a [Token<'a>]) {
    while take_tree(rest).first().is_some_and(|token| token.text != "{") {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rust::SourceFile;
    use rstest::rstest;

    #[rstest]
    #[case("", "fn f() { g(dbg!(1)); std::eprint!(\"\"); } // eprintln!()", "dbg eprint")]
    #[case("", "fn f(dbg: u8) { dbg != 1; println!(\"dbg!(1)\"); }", "")]
    #[case("codeforces", "#[cfg(not(ONLINE_JUDGE))] eprintln!(); dbg!(1);", "dbg")]
    #[case("atcoder", "#[cfg(not(ONLINE_JUDGE))] eprintln!();", "eprintln")]
    #[case("", "#[cfg(not(ONLINE_JUDGE))] eprintln!();", "")]
    #[case("", "if cfg!(debug_assertions) && a { dbg!(1); } else { eprint!(); }", "eprint")]
    #[case("atcoder", "if !cfg!(atcoder) { dbg!(1); }", "")]
    #[case("atcoder", "if cfg!(atcoder) { dbg!(1); } else if a {} else { eprint!(); }", "dbg")]
    #[case("", "if cfg!(test) || a { dbg!(1); }", "dbg")]
    #[case("", "macro_rules! log { () => { eprintln!() } }", "")]
    #[case("", "log!(); mod m { macro_rules! log { () => { eprintln!() } } }", "log")]
    #[case("", "macro_rules! dbg { () => { #[cfg(debug_assertions)] eprintln!() } } dbg!();", "")]
    fn finds_what_the_site_would_print(
        #[case] site: &str,
        #[case] code: &str,
        #[case] names: &str,
    ) {
        let paste = Edited::from(SourceFile::new("main.rs", code));
        let prints = debug_prints(&paste, Site::named(site)).unwrap();
        let found: Vec<String> = prints.into_iter().map(|print| print.name).collect();
        assert_eq!(found.join(" "), names);
    }

    #[test]
    fn any_tokens_give_no_more_prints_than_they_have() {
        let pieces =
            ["if", "cfg!(a)", "!", "else", "{}", "{dbg!()}", "#[cfg(a)]", "macro_rules!", "&&"];
        for seed in 0..5000 {
            let random = &mut judge_harness::Random::new(seed);
            let code: Vec<&str> =
                (0..seed % 9).map(|_| pieces[random.below(pieces.len())]).collect();
            let paste = Edited::from(SourceFile::new("main.rs", code.join(" ")));
            let prints = debug_prints(&paste, None).unwrap();
            assert!(prints.len() <= paste.text.matches("dbg").count(), "{}", paste.text);
        }
    }
}
