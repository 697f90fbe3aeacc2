//! Finds the list of constraints in a statement.

use crate::import::statement::labels;

const CONSTRAINT_HEADINGS: [&str; 6] =
    ["constraints", "提示", "限制", "约束", "约束条件", "限制条件"];
/// Older statements have a note in place of a list of constraints.
const NOTE_HEADINGS: [&str; 4] = ["note", "notes", "说明", "注意"];
/// A line that starts with one of these words is past the end of the list.
const ENDINGS: [&str; 9] =
    ["follow", "note", "进阶", "進階", "注意", "seen this", "accepted", "topics", "面试中遇到"];

/// The lines under a heading, which may be the constraints.
struct HeadedList<'a> {
    lines: Vec<&'a str>,
    has_comparison: bool,
    is_note: bool,
}

/// Returns the lines of the list. If there are several lists, one with a `<` in it is preferred,
/// then one that is not a note, and then the last.
pub fn find(statement: &str) -> Option<Vec<&str>> {
    let lines: Vec<&str> = statement.lines().map(without_bullet).collect();
    let best = (0..lines.len())
        .filter_map(|index| list_under(lines[index], &lines[index + 1..]))
        .max_by_key(|list| (list.has_comparison, !list.is_note))?;
    Some(best.lines)
}

fn without_bullet(line: &str) -> &str {
    let line = line.trim();
    ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line)
}

/// Returns the list that starts at `heading_line`, if that line is a heading of constraints.
fn list_under<'a>(heading_line: &'a str, below: &[&'a str]) -> Option<HeadedList<'a>> {
    let (heading, after_colon) = heading_line.split_once([':', '：']).unwrap_or((heading_line, ""));
    let heading = heading.trim_matches(['*', '#', ' ']).to_lowercase();
    let is_note = NOTE_HEADINGS.contains(&heading.as_str());
    if !is_note && !CONSTRAINT_HEADINGS.contains(&heading.as_str()) {
        return None;
    }
    let section: Vec<&str> = std::iter::once(after_colon.trim_matches(['*', ' ']))
        .chain(below.iter().copied())
        .skip_while(|line| line.is_empty())
        .take_while(|line| !starts_next_section(line))
        .collect();

    let mut lines = Vec::new();
    for (index, &line) in section.iter().enumerate() {
        if !line.is_empty() {
            lines.push(line);
        } else if !section.get(index + 1).is_some_and(|next| next.contains("<=")) {
            // A blank line ends the list, unless a comparison follows it.
            break;
        }
    }
    let has_comparison = lines.iter().any(|line| line.contains('<'));
    if lines.is_empty() || (is_note && !has_comparison) {
        return None;
    }
    Some(HeadedList { lines, has_comparison, is_note })
}

fn starts_next_section(line: &str) -> bool {
    let line = line.trim_start_matches('*').to_lowercase();
    ENDINGS.iter().any(|ending| line.starts_with(ending)) || labels::label_at(&line, 0).is_some()
}
