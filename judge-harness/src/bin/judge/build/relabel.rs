//! Rewrites positions in a staged file as positions in the files that the user wrote.

use super::program::{DRIVER, Staged};

/// Rewrites each `file:line:column` in `text`, and the line numbers in the margin of the compiler's
/// excerpts. `file` is the name by which `text` refers to the staged file.
pub fn relabel(text: &str, file: &str, staged: &Staged) -> String {
    let mut relabelled = String::new();
    let mut in_staged_excerpt = false;
    for line in text.split_inclusive('\n') {
        let with_position = relabel_position(line, file, staged);
        if starts_excerpt(line) {
            in_staged_excerpt = with_position.is_some();
        }
        if let Some(new_line) = with_position {
            relabelled += &new_line;
        } else if in_staged_excerpt && let Some(new_line) = relabel_margin(line, staged) {
            relabelled += &new_line;
        } else {
            let label = staged.place(1, 1).map_or(DRIVER, |place| place.label);
            relabelled += &line.replace(file, label);
        }
    }
    relabelled
}

/// Returns whether this is the line on which the compiler names the file of an excerpt.
fn starts_excerpt(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("--> ") || line.starts_with("::: ")
}

/// Rewrites a line that has `file:line` or `file:line:column`. Returns `None` for any other line.
fn relabel_position(line: &str, file: &str, staged: &Staged) -> Option<String> {
    let (before, rest) = line.split_once(file)?;
    let (line_number, rest) = split_number(rest.strip_prefix(':')?)?;
    let (column, after) = rest.strip_prefix(':').and_then(split_number).unwrap_or((1, rest));
    Some(match staged.place(line_number, column) {
        Some(place) => format!("{before}{place}{after}"),
        None => format!("{before}{DRIVER}{after}"),
    })
}

/// Rewrites the number in a line such as `12 | let x = 1;`, and keeps the width of the margin. A
/// line that the user did not write gets no number. Returns `None` if the line has no number.
fn relabel_margin(line: &str, staged: &Staged) -> Option<String> {
    let (old_number, rest) = split_number(line.trim_start())?;
    if !rest.starts_with(' ') {
        return None;
    }
    let new_number = staged.line(old_number).map(|number| number.to_string()).unwrap_or_default();
    let width = line.len() - rest.len();
    Some(format!("{new_number:>width$}{rest}"))
}

/// Returns the number that `text` starts with, and the rest of `text`.
fn split_number(text: &str) -> Option<(usize, &str)> {
    let digit_count = text.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, rest) = text.split_at(digit_count);
    Some((digits.parse().ok()?, rest))
}
