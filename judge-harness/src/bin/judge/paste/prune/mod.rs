//! Cuts from a paste's toolbox what the solution does not reach.
//!
//! Names alone say what cannot be reached, which is most of a large toolbox. Of the rest, the
//! compiler says what is unused, such as a method that shares its name with another. The two take
//! turns until the compiler has nothing to add. If it misses something that was cut, that comes
//! back, and is *pinned*: it counts as used, like the solution's own items.

mod macros;
mod marks;
mod needs;
mod parts;
mod reach;

use super::strip;
use super::toolbox::{UNUSED, WithToolbox};
use crate::base::error::Error;
use crate::rust::items::starts_with;
use crate::rust::{Edit, Edited, SourceFile, imports, items};
use marks::Marks;
use parts::{Parts, Role};
use reach::Reach;
use std::collections::BTreeSet;
use std::ops::Range;

const ROUND_LIMIT: usize = 24;

/// Something that the compiler says of a text.
pub struct Diagnostic {
    pub is_error: bool,
    /// The name of the lint, or the number of the error.
    pub code: String,
    pub message: String,
    /// The bytes that it is about.
    pub spans: Vec<Range<usize>>,
    /// Where the first of them stands once macros are expanded: at the outermost call, if any.
    pub call: Option<usize>,
}

pub struct Failure {
    /// The text that the compiler last saw.
    pub attempt: Edited,
    pub cause: String,
}

/// `compile` must find no dead code but under a `#[warn]`.
pub fn prune(
    WithToolbox { paste, start }: &WithToolbox,
    mut compile: impl FnMut(&Edited) -> Result<Vec<Diagnostic>, Error>,
) -> Result<Edited, Failure> {
    let failure = |attempt, cause: &str| Failure { attempt, cause: cause.to_owned() };
    let tokens = paste.code().map_err(|error| failure(paste.clone(), error.message()))?;
    let parts =
        Parts::of(&tokens, *start).ok_or_else(|| failure(paste.clone(), "it is no Rust"))?;
    let whole = Edited::from(SourceFile::new("", &*paste.text));
    let mut marks = Marks::new(&parts);
    let mut round = 0;
    loop {
        round += 1;
        let reach = Reach::of(&parts, &marks);
        let cuts = || cuts(&parts, &reach, &paste.text);
        let edits = cuts().into_iter().chain(lint_levels(&parts, &reach)).chain(stand_ins(&parts));
        let probe = whole.apply(edits.collect());
        let mut findings =
            compile(&probe).map_err(|error| failure(paste.apply(cuts()), error.message()))?;
        for Diagnostic { spans, call, .. } in &mut findings {
            *call = call.map(|at| probe.origin(at));
            for span in spans {
                *span = probe.origin(span.start)..probe.origin(span.end.saturating_sub(1)) + 1;
            }
        }
        let is_in_toolbox = |at: usize| (*start..paste.text.len()).contains(&at);
        findings.retain(|it| it.is_error || it.spans.iter().any(|span| is_in_toolbox(span.start)));
        let is_exposed =
            |it: &mut Diagnostic| !it.is_error && it.call.is_some_and(|at| at < *start);
        let exposed = Vec::from_iter(findings.extract_if(.., is_exposed));
        findings.retain(|finding| finding.is_error || UNUSED.contains(&&*finding.code));

        if marks.learn(&parts, &reach, &findings) && round < ROUND_LIMIT {
            continue;
        }
        if let Some(error) = findings.iter().find(|finding| finding.is_error) {
            let at = error.spans.first().map_or(0, |span| span.start);
            return Err(failure(paste.apply(cuts()), &paste.locate(at, &error.message)));
        }
        // Fields, variants and members of traits stay, and may be unused.
        let lints = findings.iter().map(|finding| &*finding.code).chain([UNUSED[0]]);
        let lints = Vec::from_iter(BTreeSet::from_iter(lints)).join(", ");
        let attribute = items::span(parts[0].item.attributes[0]);
        let allow = Edit::Replace(attribute, format!("#[allow({lints})]"));
        let allows = allowances(&parts, &exposed).into_iter().chain([allow]);
        return Ok(paste.apply(allows.chain(cuts()).collect()));
    }
}

/// Most lints spare the macros of another crate, and the toolbox is that no longer. So what its
/// macros set off is allowed on each of the solution's items that call them.
fn allowances(parts: &Parts<'_>, exposed: &[Diagnostic]) -> Vec<Edit> {
    let allow = |item: items::Item<'_>| {
        let inside = exposed.iter().filter(|it| it.call.is_some_and(|at| item.span.contains(&at)));
        let lints = inside.map(|finding| &*finding.code);
        let is_lint = |code: &&str| code.starts_with(char::is_lowercase);
        strip::allow(&item, &Vec::from_iter(BTreeSet::from_iter(lints.filter(is_lint))))
    };
    items::items(parts.solution).into_iter().filter_map(allow).collect()
}

fn cuts(parts: &Parts<'_>, reach: &Reach, source: &str) -> Vec<Edit> {
    let is_gone = |anchor| parts.at(anchor..anchor + 1).all(|part| !reach.kept[part]);
    let mut edits = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let whole = || Edit::Cut(part.item.span_with_comments(source, parts.tokens));
        match part.role {
            _ if index > 0 && !reach.kept[part.parent] => {}
            Role::Import(_) if parts[index - 1].item.span == part.item.span => {}
            Role::Import(_) => edits.extend(imports::cut(&part.item, whole(), &is_gone)),
            _ if reach.kept[index] => {}
            _ if index == 0 => edits.push(Edit::Cut(part.item.span.clone())),
            _ => edits.push(whole()),
        }
    }
    edits
}

/// A macro that reads from outside is refused only if it stays. Until that is known, a literal of
/// its type lets the rest compile.
fn stand_ins(parts: &Parts<'_>) -> Vec<Edit> {
    let toolbox = &parts.tokens[parts.solution.len()..];
    let stand_in = |at: usize| {
        let (name, mut rest) = (toolbox[at], toolbox.get(at + 2..)?);
        let call = match name.text {
            "include_str" | "env" => "stringify!()",
            "include_bytes" => "b\"\"",
            _ => return None,
        };
        let is_std = parts.named(name.text).next().is_none();
        let is_call = is_std && items::calls_macro(&toolbox[at..at + 2]);
        let end = items::take_tree(&mut rest).get(1..)?.last().filter(|_| is_call)?.span().end;
        Some(Edit::Replace(name.start..end, call.to_owned()))
    };
    (0..toolbox.len()).filter_map(stand_in).collect()
}

/// To the compiler, an item that may be dead code is in use. So that is said of what is pinned,
/// and of nothing else in the toolbox.
fn lint_levels(parts: &Parts<'_>, reach: &Reach) -> Vec<Edit> {
    let pinned = (parts.iter().zip(&reach.pinned))
        .filter(|&(part, &pinned)| {
            pinned && matches!(part.role, Role::Type | Role::Alias | Role::Value)
        })
        .map(|(part, _)| part.item.visibility.first().unwrap_or(&part.item.tokens[0]).start)
        .map(|at| Edit::insert(at, "#[allow(dead_code)] "));
    let levels = parts.tokens[parts.solution.len()..].windows(3).filter(|tokens| {
        ["[ allow (", "[ expect (", ", allow ("].iter().any(|level| starts_with(tokens, level))
    });
    pinned.chain(levels.map(|tokens| Edit::Replace(tokens[1].span(), "warn".to_owned()))).collect()
}
