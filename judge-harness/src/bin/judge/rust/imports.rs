//! Lists the names that a `use` or an `extern crate` imports, and removes some of them.

use super::Edit;
use super::items::Item;
use super::lexer::{Token, TokenKind};
use super::trees::{self, inside, span, split_at_commas};

/// One imported name, or one `*`. So `use a::{b, c};` has two imports.
#[derive(Clone, Default)]
pub struct Import<'a> {
    /// The byte where the path starts, including a leading `::`.
    pub start: usize,
    /// The whole path: `a` and `c` for the second import above. `a::{self}` has only `a`.
    pub segments: Vec<Token<'a>>,
    /// The name that comes into scope: `d` for `use c as d;`.
    pub name: &'a str,
    /// The byte where its last token starts. No other import has the same, so it serves as an ID.
    pub anchor: usize,
}

impl Import<'_> {
    /// Whether `as` gives it another name.
    pub fn renames(&self) -> bool {
        self.segments.last().is_some_and(|last| last.text != self.name)
    }
}

/// The imports of `item`. The list is empty unless the item is a `use` or an `extern crate`.
pub fn of<'a>(item: &Item<'a>) -> Vec<Import<'a>> {
    let mut imports = Vec::new();
    collect(use_tree(item), Import::default(), &mut imports);
    imports
}

/// The edits that remove each import of `item` for whose anchor `should_cut` is true. If no import
/// would be left, the only edit is `cut_item`.
pub fn cut(item: &Item<'_>, cut_item: Edit, should_cut: &dyn Fn(usize) -> bool) -> Vec<Edit> {
    let mut edits = Vec::new();
    let is_all_cut = cut_branches(use_tree(item), should_cut, &mut edits);
    if is_all_cut { vec![cut_item] } else { edits }
}

/// The tokens between the keywords and the `;`.
fn use_tree<'a>(item: &Item<'a>) -> &'a [Token<'a>] {
    match item.tokens {
        [_extern, _crate, tree @ .., _semicolon] if item.starts_with("extern crate") => tree,
        [_use, tree @ .., _semicolon] if item.starts_with("use") => tree,
        _ => &[],
    }
}

/// Adds the imports in `tree` to `imports`. `import` holds the path that leads to the tree.
fn collect<'a>(tree: &'a [Token<'a>], mut import: Import<'a>, imports: &mut Vec<Import<'a>>) {
    let mut is_after_as = false;
    for (at, token) in tree.iter().enumerate() {
        if import.segments.is_empty() && (at == 0 || token.text == "{") {
            import.start = token.start;
        }
        import.anchor = token.start;
        match token.text {
            "{" => {
                for branch in split_at_commas(inside(tree)) {
                    collect(branch, import.clone(), imports);
                }
                return;
            }
            "as" => is_after_as = true,
            "self" if !import.segments.is_empty() => {}
            text if token.kind == TokenKind::Word || text == "*" => {
                import.name = text;
                if !is_after_as {
                    import.segments.push(*token);
                }
            }
            _ => {}
        }
    }
    if !import.segments.is_empty() {
        imports.push(import);
    }
}

/// Returns true if every import in `tree` is to be cut; the caller then removes the whole tree.
/// Otherwise it adds the edits that remove single branches.
fn cut_branches(
    tree: &[Token<'_>],
    should_cut: &dyn Fn(usize) -> bool,
    edits: &mut Vec<Edit>,
) -> bool {
    let Some(brace) = trees::position(tree, "{") else {
        return tree.last().is_some_and(|last| should_cut(last.start));
    };
    let branches = split_at_commas(inside(tree));
    let mut kept = Vec::new();
    for (index, branch) in branches.iter().enumerate() {
        if !cut_branches(branch, should_cut, edits) {
            kept.push(index);
        }
    }
    if kept.len() == branches.len() {
        return false;
    }

    let branch_span = |index: usize| span(branches[index]);
    match kept[..] {
        [] => return true,
        // `a::{b}` becomes `a::b`, but `a::{self}` needs its braces.
        [only] if branches[only][0].text != "self" => {
            let braces = span(&tree[brace..]);
            edits.push(Edit::delete(braces.start..branch_span(only).start));
            edits.push(Edit::delete(branch_span(only).end..braces.end));
        }
        // A branch before the last kept one is cut with the comma after it. The later branches
        // are cut with the comma before them.
        [.., last_kept] => {
            for index in 0..last_kept {
                if kept.binary_search(&index).is_err() {
                    edits
                        .push(Edit::delete(branch_span(index).start..branch_span(index + 1).start));
                }
            }
            let end = branch_span(branches.len() - 1).end;
            edits.push(Edit::delete(branch_span(last_kept).end..end));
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
            let path: Vec<_> = import.segments.iter().map(|segment| segment.text).collect();
            format!("{} {} = {}", import.start, path.join(" "), import.name)
        });
        assert_eq!(found.collect::<Vec<_>>().join(", "), expected);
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
        let should_cut = |anchor| source[anchor..].starts_with('X');
        let edits = super::cut(&items(&tokens)[0], Edit::Cut(0..source.len()), &should_cut);
        assert_eq!(Edited::from(SourceFile::new("", source)).apply(edits).text, expected);
    }
}
