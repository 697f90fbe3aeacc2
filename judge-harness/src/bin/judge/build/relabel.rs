//! Rewrites places in a staged file as places in the files that the user wrote.

use super::program::{DRIVER, Staged};

/// Rewrites each `file:line:column`, and the line numbers in the margin of the compiler's excerpts.
pub fn relabel(text: &str, file: &str, staged: &Staged) -> String {
    let mut relabelled = String::new();
    let mut in_staged_excerpt = false;
    for line in text.split_inclusive('\n') {
        let place = line.split_once(file).and_then(|(before, after)| {
            let (number, rest) = numbered(after.strip_prefix(':')?)?;
            let (column, rest) = rest.strip_prefix(':').and_then(numbered).unwrap_or((1, rest));
            Some((before, staged.place(number, column), rest))
        });
        if line.trim_start().starts_with("--> ") || line.trim_start().starts_with("::: ") {
            in_staged_excerpt = place.is_some();
        }
        let margin = numbered(line.trim_start())
            .filter(|(_, rest)| in_staged_excerpt && rest.starts_with(' '));
        relabelled += &match (place, margin) {
            (Some((before, Some(place), rest)), _) => format!("{before}{place}{rest}"),
            (Some((before, None, rest)), _) => format!("{before}{DRIVER}{rest}"),
            (None, Some((number, rest))) => {
                let number = staged.line(number).map(|line| line.to_string());
                let width = line.len() - rest.len();
                format!("{:>width$}{rest}", number.unwrap_or_default())
            }
            (None, None) => line.replace(file, staged.place(1, 1).map_or(DRIVER, |at| at.label)),
        };
    }
    relabelled
}

/// The number that `text` starts with, and the rest.
fn numbered(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
