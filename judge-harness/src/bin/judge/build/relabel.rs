//! Rewrites places in a staged file as places in the file that the user wrote.

use super::program::{DRIVER, Staged};

/// Rewrites each `file:line`, and the line numbers in the margin of the compiler's excerpts.
pub fn relabel(text: &str, file: &str, staged: &Staged) -> String {
    let mut relabelled = String::new();
    let mut in_staged_excerpt = false;
    for line in text.split_inclusive('\n') {
        let place = line
            .split_once(file)
            .and_then(|(before, after)| Some((before, numbered(after.strip_prefix(':')?)?)));
        if line.trim_start().starts_with("--> ") || line.trim_start().starts_with("::: ") {
            in_staged_excerpt = place.is_some();
        }
        let margin = numbered(line.trim_start())
            .filter(|(_, rest)| in_staged_excerpt && rest.starts_with(' '));
        relabelled += &match (place, margin) {
            (Some((before, (number, rest))), _) => match staged.solution.source_line(number) {
                Some(number) => format!("{before}{}:{number}{rest}", staged.label),
                None => format!(
                    "{before}{DRIVER}{}",
                    rest.trim_start_matches(|c: char| c == ':' || c.is_ascii_digit())
                ),
            },
            (None, Some((number, rest))) => {
                let number = staged.solution.source_line(number).map(|number| number.to_string());
                format!(
                    "{:>width$}{rest}",
                    number.unwrap_or_default(),
                    width = line.len() - rest.len()
                )
            }
            (None, None) => line.replace(file, &staged.label),
        };
    }
    relabelled
}

/// The number that `text` starts with, and the rest.
fn numbered(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
