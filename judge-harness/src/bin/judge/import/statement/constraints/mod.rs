//! Writes the text of `constraints.txt` from a statement.
//!
//! The file has the statement's list of constraints. After it come the rules that the description
//! gives in words, such as "a sorted array", if the examples agree with them. What else stood under
//! the list's heading, such as a follow-up question, comes last as comments.

mod description;
mod forms;
mod graphs;
mod guesses;
mod items;
mod list;
mod powers;
mod wording;

pub use powers::Powers;

use super::labels::{self, LabelKind, is_blank};
use crate::import::code::keywords;
use crate::inputs::Dictionary;
use crate::inputs::constraints::{Constraints, Doubt, Example};
use description::{Alternatives, InputParameter};
use judge_harness::notation::{Layout, is_invisible};
use judge_harness::text::same_name;

const HEAD: &str =
    "# The legal inputs for `judge stress`, one rule per line. Correct any line that is wrong.\n";

/// Returns the text of `constraints.txt`, or `None` if the statement has no list of constraints.
pub fn file(
    statement: &str,
    powers: Powers,
    layout: &Layout,
    examples: &[Example],
) -> Option<String> {
    let statement = with_plain_spaces(statement);
    let list = list::find(&statement)?;
    let listed: Vec<&str> = list.items.iter().map(String::as_str).collect();
    let description = before_examples(&statement);
    let rewriter = wording::Rewriter { parameters: &parameters(layout), layout, examples };
    let rules = rules(&listed, description, powers, layout, examples);
    let mut text = rewriter.rewritten(&rules, description);
    text += &graphs::strong_connection(description, &Constraints::read(&text, layout, examples));
    if !list.asides.is_empty() {
        text += "\n# Not taken as rules:\n";
        text.extend(list.asides.iter().map(|aside| format!("# {aside}\n")));
    }
    text += &mentioned_values(before_examples(&statement), &text);
    Some(text)
}

/// A comment with the constants of the description that are not in `rules`. `stress` tries them.
fn mentioned_values(description: &str, rules: &str) -> String {
    // The starter or a title such as `468. Validate` may come before the description.
    let is_prose = |line: &&str| line.trim_end().ends_with(['.', ':', '。', '：']);
    let mut dictionary = Dictionary::default();
    dictionary.add(&description.lines().filter(is_prose).collect::<Vec<_>>().join("\n"));
    let numbers = dictionary.numbers.iter().map(i128::to_string);
    let strings = dictionary.strings.iter().map(|string| format!("\"{string}\""));
    let mut values: Vec<String> = numbers.chain(strings).collect();
    values.retain(|value| !rules.contains(value.as_str()));
    if values.is_empty() {
        return String::new();
    }
    format!("\n# Values worth trying: {}\n", values.join(" "))
}

/// Returns the listed rules, and then those of the description.
fn rules(
    listed: &[&str],
    description: &str,
    powers: Powers,
    layout: &Layout,
    examples: &[Example],
) -> String {
    let parameters = parameters(layout);
    let is_name = |name: &str| is_name_in_problem(name, &parameters, listed);
    let with_powers = |lines: &[&str]| -> String {
        lines.iter().map(|line| powers::restored(line, powers, is_name) + "\n").collect()
    };
    let mut stated = HEAD.to_owned() + &with_powers(listed);
    if powers == Powers::Flattened {
        stated = with_small_powers(stated, layout, examples);
    }

    let mut extra = ExtraRules { stated: &stated, layout, examples, lines: Vec::new() };
    let definitions = [
        guesses::sizes(description, &parameters),
        description::definitions(description, &parameters),
        guesses::columns(listed, description),
        guesses::row_lengths(listed, &parameters),
    ];
    for alternatives in definitions.iter().flatten() {
        extra.add_one_of(alternatives);
    }
    extra.remove_unneeded();

    // A sentence that cannot become a rule is copied, and `stress` shows it with a finding.
    let mut copied = Vec::new();
    for sentence in description::sentences(description) {
        let claims = description::claims(sentence, &parameters, &stated);
        let mut has_missed_claim =
            claims.is_empty() && description::states_a_fact(sentence, &parameters);
        for claim in claims {
            // If the examples contradict "distinct", the word was about something else.
            let says_distinct = claim.iter().any(|line| line.ends_with("distinct"));
            if !extra.add_one_of(&claim) && !says_distinct {
                has_missed_claim = true;
            }
        }
        let is_listed = listed
            .iter()
            .any(|line| line.trim_end_matches(['.', '。']) == sentence.trim_end_matches('.'));
        if has_missed_claim || (description::is_promise(sentence) && !is_listed) {
            copied.push(sentence);
        }
    }

    if extra.lines.is_empty() && copied.is_empty() {
        return stated;
    }
    let rules: String = extra.lines.iter().map(|line| format!("{line}\n")).collect();
    format!("{stated}\n# From the description:\n{rules}{}", with_powers(&copied))
}

/// Reads `28` as `2^8` in each line that an example breaks, if the examples then agree with it.
fn with_small_powers(mut text: String, layout: &Layout, examples: &[Example]) -> String {
    let broken_lines = |text: &str| {
        let mut lines = Vec::new();
        for doubt in Constraints::read(text, layout, examples).doubts {
            if let Doubt::NotTrusted(line, _) = doubt {
                lines.push(line.text);
            }
        }
        lines
    };
    for line in broken_lines(&text) {
        let Some(mended) = powers::with_last_number_as_power(&line) else { continue };
        let changed = text.replace(&format!("\n{line}\n"), &format!("\n{mended}\n"));
        if !broken_lines(&changed).contains(&mended) {
            text = changed;
        }
    }
    text
}

/// The rules that are taken from the description, to add to the stated list.
struct ExtraRules<'a> {
    stated: &'a str,
    layout: &'a Layout,
    examples: &'a [Example],
    lines: Vec<String>,
}

/// How many doubts a constraints file raises. Fewer is better, and the first field counts most.
#[derive(PartialEq, PartialOrd)]
struct DoubtCount {
    /// Doubts about lines, such as a line that an example contradicts.
    about_lines: usize,
    /// Values that have no bound.
    unbounded: usize,
}

impl ExtraRules<'_> {
    /// Adds the first of the alternatives that raises no new doubt about a line. Returns whether
    /// there is one.
    fn add_one_of(&mut self, alternatives: &Alternatives) -> bool {
        for line in alternatives {
            let mut with_line = self.lines.clone();
            with_line.push(line.clone());
            if self.doubts(&with_line).about_lines <= self.doubts(&self.lines).about_lines {
                if !self.lines.contains(line) {
                    self.lines = with_line;
                }
                return true;
            }
        }
        false
    }

    /// Removes each line without which the file raises no more doubts.
    fn remove_unneeded(&mut self) {
        for index in (0..self.lines.len()).rev() {
            let mut without_line = self.lines.clone();
            without_line.remove(index);
            if self.doubts(&without_line) <= self.doubts(&self.lines) {
                self.lines = without_line;
            }
        }
    }

    fn doubts(&self, extra_lines: &[String]) -> DoubtCount {
        let text = self.stated.to_owned() + &extra_lines.join("\n");
        let doubts = Constraints::read(&text, self.layout, self.examples).doubts;
        let unbounded = doubts.iter().filter(|doubt| matches!(doubt, Doubt::Unbounded(_))).count();
        DoubtCount { about_lines: doubts.len() - unbounded, unbounded }
    }
}

/// Removes invisible characters, and turns each blank except a line break into a space.
fn with_plain_spaces(text: &str) -> String {
    text.chars()
        .filter(|&c| !is_invisible(c))
        .map(|c| if is_blank(c) && c != '\n' { ' ' } else { c })
        .collect()
}

/// Returns the description, which is the text before the first example.
fn before_examples(statement: &str) -> &str {
    let first_example = labels::find_all(statement)
        .into_iter()
        .find(|label| matches!(label.kind, LabelKind::Heading | LabelKind::Input));
    &statement[..first_example.map_or(statement.len(), |label| label.start)]
}

fn parameters(layout: &Layout) -> Vec<InputParameter<'_>> {
    layout
        .signatures()
        .iter()
        .flat_map(|signature| &signature.parameters)
        .map(|(name, kind)| InputParameter { name: keywords::site_name(name), kind })
        .collect()
}

/// Returns whether `name` is `n`, a parameter, or defined by a line such as `m == grid.length`.
fn is_name_in_problem(name: &str, parameters: &[InputParameter<'_>], listed: &[&str]) -> bool {
    name == "n"
        || parameters.iter().any(|parameter| same_name(parameter.name, name))
        || listed.iter().any(|line| line.split("==").any(|side| side.trim() == name))
}

#[cfg(test)]
mod tests {
    use super::{Example, HEAD, Powers, file};
    use crate::problem::Binding;
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    #[rstest]
    #[case::ends_at_the_follow_up(
        "Constraints:\n\n1 <= a.length <= 105\nFollow-up: is 1 < 2?",
        "1 <= a.length <= 10^5\n\n# Not taken as rules:\n# Follow-up: is 1 < 2?\n"
    )]
    #[case::chinese_with_hints_after_it(
        "提示：\n\n1\u{A0}<= a.length <= 104\n\u{A0}\n\n提示：\n先排序",
        "1 <= a.length <= 10^4\n\n# Not taken as rules:\n# 提示：\n# 先排序\n"
    )]
    #[case::markdown(
        "**Constraints:**\n- k < 231\n\n- k > 0 and k <= 9\n\nThanks",
        "k < 2^31\nk > 0 and k <= 9\nThanks\n"
    )]
    #[case::only_the_names_that_lines_need(
        "Here rows[i] = [xi, yi], and rows[j] = [pj, qj].\nConstraints:\n0 <= xi, yi <= 9",
        "0 <= xi, yi <= 9\n\n# From the description:\nrows[i] = [xi, yi]\n"
    )]
    #[case::a_fact_that_no_rule_expresses(
        "The list a is generated by a dice game. The score is always even.\nConstraints:\nk <= 9",
        "k <= 9\n\n# From the description:\nThe list a is generated by a dice game\n"
    )]
    #[case::what_the_examples_bear_out(
        "You are given a sorted array a. It is guaranteed that k helps.\nConstraints:\nk <= 9",
        "k <= 9\n\n# From the description:\na is sorted in descending order\nIt is guaranteed that k helps.\n"
    )]
    #[case::what_they_do_not(
        "Given a permutation a, count.\nConstraints:\nk <= 9",
        "k <= 9\n\n# From the description:\nGiven a permutation a, count.\n"
    )]
    #[case::sorted_both_ways(
        "The grid is sorted row-wise and column-wise.\nConstraints:\nk <= 9",
        "k <= 9\n\n# From the description:\neach row of rows is ascending\neach column of rows is ascending\n"
    )]
    #[case::only_the_task_sorts(
        "Given a, sort it into ascending order.\nConstraints:\nk <= 9",
        "k <= 9\n"
    )]
    #[case::rows_apart(
        "Given non-overlapping rows, count.\nConstraints:\nk <= 9",
        "k <= 9\n\n# From the description:\nrows[i][1] < rows[i + 1][0]\n"
    )]
    #[case::small_power("Constraints:\na[i] * 9 <= 27\nk <= 27", "a[i] * 9 <= 2^7\nk <= 27\n")]
    #[case::no_small_power("Constraints:\na[i] * 9 <= 25", "a[i] * 9 <= 25\n")]
    #[case::length_of_a_row(
        "Constraints:\n0 <= rows[i][0] <= rows[i][1] <= 9",
        "0 <= rows[i][0] <= rows[i][1] <= 9\n\n# From the description:\nrows[i].length == 2\n"
    )]
    #[case::chinese_promise(
        "生成的测试用例满足结果不多。\n提示：\nk <= 9",
        "k <= 9\n\n# From the description:\n生成的测试用例满足结果不多\n"
    )]
    fn takes_the_lines(#[case] statement: &str, #[case] lines: &str) {
        let source = "judge!(S::f(a: Vec<i32>, rows: Vec<Vec<i32>>, k: i32));";
        let layout = Binding::read(source).unwrap().unwrap().layout();
        let examples = [Example::read("example-1", "[9,2] [[1,2]] 3", &layout).unwrap()];
        assert_eq!(
            file(statement, Powers::Flattened, &layout, &examples),
            Some(format!("{HEAD}{lines}"))
        );
        assert_eq!(file("No limits.", Powers::Flattened, &layout, &examples), None);
    }
}
