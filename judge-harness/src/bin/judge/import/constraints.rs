//! Takes the text of `constraints.txt` from a statement.

use super::labels::{Label, is_blank};
use super::{labels, powers};
use crate::inputs::constraints::{Constraints, Doubt, Example};
use judge_harness::notation::{Layout, Type, is_invisible};
use judge_harness::text::{is_in_name, same_name};

const HEAD: &str =
    "# What `judge stress` takes for a legal input, a rule a line. Mend what is misread.\n";
/// Older statements have a note in place of a list of constraints.
const HEADINGS: [&[&str]; 2] = [
    &["note", "notes", "说明", "注意"],
    &["constraints", "提示", "限制", "约束", "约束条件", "限制条件"],
];
const ENDINGS: [&str; 9] =
    ["follow", "note", "进阶", "進階", "注意", "seen this", "accepted", "topics", "面试中遇到"];

/// Words of a description, and the line that says the same of a list `_`.
const CLAIMS: [(&[&str], &[&str]); 6] = [
    (&["distinct", "unique", "互不相同", "无重复", "不含重复", "不同"], &["_ is distinct"]),
    (
        &["sorted", "升序", "有序", "递增", "非递减", "降序", "increasing", "ascending"],
        &["_ is sorted in ascending order", "_ is sorted in descending order"],
    ),
    (&["permutation", "的排列"], &["_ is a permutation"]),
    (&["binary search tree", "a bst", "二叉搜索树"], &["_ is a binary search tree"]),
    (&["non-overlapping", "无重叠", "不重叠"], &["_[i][1] < _[i + 1][0]"]),
    // No rule says these.
    (
        &[
            "acyclic",
            "无环",
            "a valid ",
            "balanced",
            "complete binary",
            "perfect binary",
            "mountain",
        ],
        &[],
    ),
];
const PROMISES: [&str; 8] = [
    "is guaranteed",
    "'s guaranteed",
    "you may assume",
    "you can assume",
    "are generated so",
    "generated such",
    "保证",
    "可以假设",
];

/// Gives nothing for a statement with no list of constraints.
pub fn file(statement: &str, layout: &Layout, examples: &[Example]) -> Option<String> {
    let statement = String::from_iter(statement.chars().filter(|&c| !is_invisible(c)));
    let statement = statement.replace(|c: char| is_blank(c) && c != '\n', " ");
    let marks = labels::marks(&statement);
    let end = marks.iter().find(|mark| matches!(mark.label, Label::Heading | Label::Input));
    let description = &statement[..end.map_or(statement.len(), |mark| mark.start)];

    let parameters = parameters(layout);
    let listed = listed(&statement)?;
    let is_name = |name: &str| {
        let is_set = |line: &&str| line.split("==").any(|side| side.trim() == name);
        name == "n"
            || parameters.iter().any(|it| same_name(it.0, name))
            || listed.iter().any(is_set)
    };
    let lines = |lines: &[&str]| {
        String::from_iter(lines.iter().map(|line| powers::restored(line, is_name) + "\n"))
    };
    let stated = HEAD.to_owned() + &lines(&listed);

    // A line from the description is taken if it adds no doubt, so the examples keep it.
    let doubts = |more: &[String]| {
        let doubts =
            Constraints::read(&(stated.clone() + &more.join("\n")), layout, examples).doubts;
        let unbounded = doubts.iter().filter(|doubt| matches!(doubt, Doubt::Unbounded(_))).count();
        (doubts.len() - unbounded, unbounded)
    };
    let take = |taken: &mut Vec<String>, choices: &[String]| {
        let fits = |line: &&String| {
            doubts(&[&taken[..], &[(*line).clone()]].concat()).0 <= doubts(taken).0
        };
        let line = choices.iter().find(fits);
        taken.extend(line.filter(|line| !taken.contains(line)).cloned());
        line.is_some()
    };
    let mut taken = Vec::new();
    definitions(description, &parameters).iter().for_each(|choices| _ = take(&mut taken, choices));
    // A definition stays if some line needs it.
    for at in (0..taken.len()).rev() {
        if doubts(&[&taken[..at], &taken[at + 1..]].concat()) <= doubts(&taken) {
            taken.remove(at);
        }
    }
    // What cannot be put as a rule stands in the statement's words, and is listed with a finding.
    let mut unread = Vec::new();
    for sentence in sentences(description) {
        let is_promise = PROMISES.iter().any(|word| sentence.to_lowercase().contains(word));
        let claims = claims(sentence, &parameters, &stated);
        // "Distinct" that the examples refute was said of something else.
        let matters = |choices: &&Vec<String>| !choices.iter().any(|it| it.ends_with("distinct"));
        let missed =
            claims.iter().filter(|choices| !take(&mut taken, choices)).filter(matters).count();
        let is_listed = listed
            .iter()
            .any(|line| line.trim_end_matches(['.', '。']) == sentence.trim_end_matches('.'));
        unread.extend((missed > 0 || is_promise && !is_listed).then_some(sentence));
    }
    let described =
        String::from_iter(taken.iter().map(|line| format!("{line}\n"))) + &lines(&unread);
    Some(if described.is_empty() {
        stated
    } else {
        format!("{stated}\n# From the description:\n{described}")
    })
}

fn parameters(layout: &Layout) -> Vec<(&str, &Type)> {
    layout
        .signatures()
        .iter()
        .flat_map(|it| &it.parameters)
        .map(|(name, kind)| (&**name, kind))
        .collect()
}

/// The lines under the last heading that has a comparison under it, or else under the last.
fn listed(statement: &str) -> Option<Vec<&str>> {
    let lines = Vec::from_iter(statement.lines().map(|line| {
        let line = line.trim();
        ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line)
    }));
    let under = |at: usize| {
        let (heading, first) = lines[at].split_once([':', '：']).unwrap_or((lines[at], ""));
        let heading = heading.trim_matches(['*', '#', ' ']).to_lowercase();
        let rank = HEADINGS.iter().position(|headings| headings.contains(&&*heading))?;
        let rest =
            [first.trim_matches(['*', ' '])].into_iter().chain(lines[at + 1..].iter().copied());
        let goes_on = |line: &&str| {
            let line = line.trim_start_matches('*').to_lowercase();
            !ENDINGS.iter().any(|end| line.starts_with(end)) && labels::mark_at(&line, 0).is_none()
        };
        let rest = Vec::from_iter(rest.skip_while(|line| line.is_empty()).take_while(goes_on));
        // A blank line ends the list, unless comparisons go on after it.
        let is_end = |at: &usize| {
            rest[*at].is_empty() && !rest.get(at + 1).is_some_and(|next| next.contains("<="))
        };
        let end = (0..rest.len()).find(is_end).unwrap_or(rest.len());
        let list = Vec::from_iter(rest[..end].iter().copied().filter(|line| !line.is_empty()));
        let compares = list.iter().any(|line| line.contains('<'));
        (compares || rank > 0 && !list.is_empty()).then_some(((compares, rank), list))
    };
    Some((0..lines.len()).filter_map(under).max_by_key(|found| found.0)?.1)
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '。']).flat_map(|line| line.split(". ")).map(str::trim)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_name(c)).filter(|word| !word.is_empty())
}

/// Lines like `edges[i] = [ui, vi]` and `n == nums.length`, which give names that constraints use.
/// Where the description does not say of which list, there is a line to choose for each.
fn definitions(description: &str, parameters: &[(&str, &Type)]) -> Vec<Vec<String>> {
    let lists =
        |depth| parameters.iter().filter(move |it| it.1.list_depth() >= depth).map(|it| it.0);
    let (mut stated, mut guessed) = (Vec::new(), Vec::new());
    for (at, _) in description.match_indices(['[', '(']) {
        let Some((inside, _)) = description[at + 1..].split_once([']', ')']) else { continue };
        let columns = Vec::from_iter(inside.split([',', '，']).map(str::trim));
        if columns.len() < 2 || !columns.iter().all(|column| words(column).eq([*column])) {
            continue;
        }
        let before = description[..at].trim_end();
        let left = before.trim_end_matches([' ', '=']);
        let left = left
            .rsplit(|c: char| !c.is_ascii_alphanumeric() && !"_[]".contains(c))
            .next()
            .unwrap_or("");
        let line = |left: &str| format!("{left} = [{}]", columns.join(", "));
        if before.ends_with('=')
            && words(left).next().is_some_and(|name| lists(1).any(|it| same_name(it, name)))
        {
            stated.push(vec![line(left)]);
        } else if columns.iter().all(|column| column.ends_with(['i', 'j'])) {
            guessed.push(lists(2).map(|list| line(&format!("{list}[i]"))).collect());
        }
    }
    guessed.push(
        lists(1)
            .map(|list| format!("n == {list}.length"))
            .filter(|_| parameters.iter().all(|it| it.0 != "n"))
            .collect(),
    );
    if description.contains("binary") || description.contains("二进制") {
        guessed
            .extend(parameters.iter().map(|(name, _)| vec![format!("{name} consists of 0 and 1")]));
    }
    [stated, guessed].concat()
}

/// What a sentence that introduces the input says of its lists, each claim as lines to choose from.
fn claims(sentence: &str, parameters: &[(&str, &Type)], stated: &str) -> Vec<Vec<String>> {
    let (sentence, stated) =
        (sentence.to_lowercase().replace("unsorted", ""), stated.to_lowercase());
    let task = ["return", "find", "determine", "convert", "construct", "请", "返回", "找出"]
        .map(|it| sentence.find(it));
    let sentence = &sentence[..task.into_iter().flatten().min().unwrap_or(sentence.len())];
    let has = |text: &str, cues: &[&str]| cues.iter().any(|cue| text.contains(cue));
    let mut lists = parameters.to_vec();
    lists.retain(|it| it.1.list_depth() > 0 || [Type::Tree, Type::LinkedList].contains(it.1));

    let mut found = Vec::new();
    if has(sentence, &["undirected tree", "a tree", "weighted tree", "rooted tree", "无向树"])
        && !has(&stated, &["tree", "树"])
    {
        found.extend(
            lists.iter().filter(|it| it.0 == "edges").map(|_| vec!["edges is a tree".to_owned()]),
        );
    }
    if has(sentence, &["given", "there is", "there exists", "给你", "给定"]) {
        let is_named = |name: &str| words(sentence).any(|word| same_name(word, name));
        let named = lists.iter().filter(|it| lists.len() == 1 || it.0 == "root" || is_named(it.0));
        for (_, lines) in
            CLAIMS.iter().filter(|(cues, _)| has(sentence, cues) && !has(&stated, cues))
        {
            // What is said of a grid may be meant of its rows or its columns.
            let choices = |&(name, kind): &(&str, &Type)| {
                let fits = |line: &&&str| {
                    (kind.list_depth() > 1) == line.contains('[')
                        && !has(sentence, &["rotat", "旋转"])
                };
                lines.iter().filter(fits).map(|line| line.replace('_', name)).collect()
            };
            found.extend(named.clone().map(choices));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::{Example, HEAD, file};
    use crate::problem::Binding;
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    #[rstest]
    #[case::ends_at_the_follow_up(
        "Constraints:\n\n1 <= a.length <= 105\nFollow-up: is 1 < 2?",
        "1 <= a.length <= 10^5\n"
    )]
    #[case::chinese_with_hints_after_it(
        "提示：\n\n1\u{A0}<= a.length <= 104\n\u{A0}\n\n提示：\n先排序",
        "1 <= a.length <= 10^4\n"
    )]
    #[case::markdown(
        "**Constraints:**\n- k < 231\n\n- k > 0 and k <= 9\n\nThanks",
        "k < 2^31\nk > 0 and k <= 9\n"
    )]
    #[case::only_the_names_that_lines_need(
        "Here rows[i] = [xi, yi], and rows[j] = [pj, qj].\nConstraints:\n0 <= xi, yi <= 9",
        "0 <= xi, yi <= 9\n\n# From the description:\nrows[i] = [xi, yi]\n"
    )]
    #[case::what_the_examples_bear_out(
        "You are given a sorted array a. It is guaranteed that k helps.\nConstraints:\nk <= 9",
        "k <= 9\n\n# From the description:\na is sorted in descending order\nIt is guaranteed that k helps.\n"
    )]
    #[case::what_they_do_not(
        "Given a permutation a, count.\nConstraints:\nk <= 9",
        "k <= 9\n\n# From the description:\nGiven a permutation a, count.\n"
    )]
    #[case::rows_apart(
        "Given non-overlapping rows, count.\nConstraints:\nk <= 9",
        "k <= 9\n\n# From the description:\nrows[i][1] < rows[i + 1][0]\n"
    )]
    fn takes_the_lines(#[case] statement: &str, #[case] lines: &str) {
        let source = "judge!(S::f(a: Vec<i32>, rows: Vec<Vec<i32>>, k: i32));";
        let layout = Binding::read(source).unwrap().unwrap().layout();
        let examples = Vec::from_iter(Example::read("example-1", "[9,2] [[1,2]] 3", &layout));
        assert_eq!(file(statement, &layout, &examples), Some(format!("{HEAD}{lines}")));
        assert_eq!(file("No limits.", &layout, &examples), None);
    }
}
