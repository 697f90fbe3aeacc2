//! Takes a `use` or an `extern crate` apart into the names that it imports.

use super::Edit;
use super::items::{Item, inside, span, split_at_commas};
use super::lexer::{Token, TokenKind};

/// One name, or one `*`.
#[derive(Clone, Default)]
pub struct Import<'a> {
    /// Where the path starts, with the `::` before it if it has one.
    pub start: usize,
    /// The whole path, from the start of the item. `a::{self}` has only `a`.
    pub segments: Vec<Token<'a>>,
    /// What it is called here.
    pub name: &'a str,
    /// Where its last token starts, which tells it from all others.
    pub anchor: usize,
}

impl Import<'_> {
    pub fn renames(&self) -> bool {
        self.segments.last().is_some_and(|last| last.text != self.name)
    }
}

/// None for another kind of item.
pub fn of<'a>(item: &Item<'a>) -> Vec<Import<'a>> {
    let mut imports = Vec::new();
    collect(tree(item), Import::default(), &mut imports);
    imports
}

/// Removes the imports of `item` whose anchor `is_gone`; with the last, all of `whole`.
pub fn cut(item: &Item<'_>, whole: Edit, is_gone: &dyn Fn(usize) -> bool) -> Vec<Edit> {
    let mut edits = Vec::new();
    if thin(tree(item), is_gone, &mut edits) { vec![whole] } else { edits }
}

fn tree<'a>(item: &Item<'a>) -> &'a [Token<'a>] {
    match item.tokens {
        [_, _, tree @ .., _] if item.starts_with("extern crate") => tree,
        [_, tree @ .., _] if item.starts_with("use") => tree,
        _ => &[],
    }
}

fn collect<'a>(tree: &'a [Token<'a>], mut import: Import<'a>, imports: &mut Vec<Import<'a>>) {
    let mut is_alias = false;
    for token in tree {
        if import.segments.is_empty() && (import.anchor == 0 || token.text == "{") {
            import.start = token.start;
        }
        import.anchor = token.start;
        match token.text {
            "{" => {
                import.anchor = 0;
                let branches = split_at_commas(inside(tree)).into_iter();
                return branches.for_each(|branch| collect(branch, import.clone(), imports));
            }
            "as" => is_alias = true,
            "self" if !import.segments.is_empty() => {}
            text if token.kind == TokenKind::Word || text == "*" => {
                import.name = text;
                import.segments.extend((!is_alias).then_some(*token));
            }
            _ => {}
        }
    }
    imports.extend(Some(import).filter(|import| !import.segments.is_empty()));
}

/// Whether all of `tree` is gone. If not, adds the edits for the branches that are.
fn thin(tree: &[Token<'_>], is_gone: &dyn Fn(usize) -> bool, edits: &mut Vec<Edit>) -> bool {
    let Some(brace) = tree.iter().position(|token| token.text == "{") else {
        return tree.last().is_some_and(|last| is_gone(last.start));
    };
    let branches = split_at_commas(inside(tree));
    let kept =
        Vec::from_iter((0..branches.len()).filter(|&at| !thin(branches[at], is_gone, edits)));
    let (group, branch) = (span(&tree[brace..]), |at: usize| span(branches[at]));
    match kept[..] {
        _ if kept.len() == branches.len() => {}
        [] => return true,
        [only] if branches[only][0].text != "self" => {
            edits.push(Edit::delete(group.start..branch(only).start));
            edits.push(Edit::delete(branch(only).end..group.end));
        }
        [.., last] => {
            let gone = (0..last).filter(|at| kept.binary_search(at).is_err());
            edits.extend(gone.map(|at| Edit::delete(branch(at).start..branch(at + 1).start)));
            edits.push(Edit::delete(branch(last).end..branch(branches.len() - 1).end));
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use crate::rust::items::{code, items};
    use crate::rust::{Edit, Edited, SourceFile};
    use rstest::rstest;

    #[rstest]
    #[case("use a;", "4 a = a")]
    #[case("pub use ::a::{self as b, c::{d, e::*}};", "8 a = b, 8 a c d = d, 8 a c e * = *")]
    #[case("use {self::a, ::b::{self}};", "5 self a = a, 14 b = b")]
    #[case("extern crate a as _;", "13 a = _")]
    #[case("use a::{};", "")]
    #[case("struct A;", "")]
    fn gives_each_path_whole(#[case] source: &str, #[case] expected: &str) {
        let tokens = code(source).unwrap();
        let found = super::of(&items(&tokens)[0]).into_iter().map(|import| {
            let path = Vec::from_iter(import.segments.iter().map(|segment| segment.text));
            format!("{} {} = {}", import.start, path.join(" "), import.name)
        });
        assert_eq!(Vec::from_iter(found).join(", "), expected);
    }

    #[rstest]
    #[case("use a::{X, b::{X, c as X}};", "\n")]
    #[case("use a::{X, b, X, X, c, X, X};", "use a::{b, c};\n")]
    #[case("use a::{X, b::{X, c}};", "use a::b::c;\n")]
    #[case("use a::{self, X};", "use a::{self};\n")]
    #[case("use a::{\n  b,\n  X,\n  c,\n  X,\n};", "use a::{\n  b,\n  c,\n};\n")]
    #[case("use a::{b};", "use a::{b};\n")]
    fn a_cut_leaves_a_tidy_tree(#[case] source: &str, #[case] expected: &str) {
        let tokens = code(source).unwrap();
        let is_gone = |anchor| source[anchor..].starts_with('X');
        let edits = super::cut(&items(&tokens)[0], Edit::Cut(0..source.len()), &is_gone);
        assert_eq!(Edited::from(SourceFile::new("", source)).apply(edits).text, expected);
    }
}
