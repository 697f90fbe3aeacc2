//! Reads the header of an `impl`.

use crate::rust::items::Item;
use crate::rust::lexer::Token;
use crate::rust::trees;

/// The tokens that name the trait and the type of an `impl`, without the `impl`'s own generic
/// parameters. For `impl<T: Ord> Add for Heap<T> where …`, they are `Add for Heap<>`. `None` for
/// any other item.
pub fn trait_and_type<'a>(item: &Item<'a>) -> Option<Vec<Token<'a>>> {
    let mut rest = match item.header() {
        [_unsafe, _impl, rest @ ..] if item.starts_with("unsafe impl") => rest,
        [_impl, rest @ ..] if item.starts_with("impl") => rest,
        _ => return None,
    };
    let parameters = take_generic_parameters(&mut rest);
    let tokens = trees::until(rest, "where").iter();
    Some(tokens.filter(|token| !parameters.contains(&token.text)).copied().collect())
}

/// Takes a list such as `<T: Ord, const N: usize>`, and returns the names in it: `T` and `N`. The
/// result also has the keyword `const`, which does no harm.
fn take_generic_parameters<'a>(rest: &mut &'a [Token<'a>]) -> Vec<&'a str> {
    let mut names = Vec::new();
    if !trees::starts_with(rest, "<") {
        return names;
    }
    let mut depth = 0;
    let mut previous = "";
    while let Some((token, after)) = rest.split_first() {
        *rest = after;
        if depth == 1 && ["<", ",", "const"].contains(&previous) {
            names.push(token.text);
        }
        match token.text {
            "<" => depth += 1,
            // The `>` of `->` closes nothing.
            ">" if previous != "-" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            break;
        }
        previous = token.text;
    }
    names
}
