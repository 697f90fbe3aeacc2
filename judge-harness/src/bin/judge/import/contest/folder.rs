//! Names the folder of a contest's problem, such as `cf-9001-b1-anns-lamps`.
//!
//! The name has four parts: the site (`cf`), ids from the URL (`9001`), the problem's index in its
//! contest (`b1`), and as many words of the title as fit.

/// Words of the title are added only while the name stays within this length.
const MAX_NAME: usize = 40;
/// The site's name is cut to this length.
const MAX_SITE: usize = 12;
/// A longer id is abbreviated.
const MAX_ID: usize = 16;
/// An abbreviated id is cut to this length.
const MAX_ABBREVIATION: usize = 8;
/// The longest index of a problem, such as `B1` or `1027`.
const MAX_INDEX: usize = 6;
/// A title's first word that does not fit is cut, if at least this many letters of it remain.
const MIN_CUT_WORD: usize = 16;
/// The parts of a URL's path that are not ids, with spaces between them.
const COMMON_PATH_WORDS: &str = "contest contests problem problems problema probleme problemset \
    problemsets problems-old task tasks p gym group round challenges exercise lesson course \
    practice static competitions analysis sources index";
/// The keys of a URL's query that only change how the page is shown.
const DISPLAY_KEYS: [&str; 6] = ["locale", "lang", "mobile", "page", "m", "a"];
/// The labels that may follow the site's name in a host name, like `edu` in `lamp.edu.cn`.
const HOST_SUFFIXES: [&str; 6] = ["ac", "co", "com", "edu", "github", "org"];
/// Each Latin letter, with its accented forms.
const ACCENTS: [(char, &str); 9] = [
    ('a', "àáâãäåă"),
    ('c', "çćč"),
    ('e', "èéêëě"),
    ('i', "ìíîï"),
    ('n', "ñń"),
    ('o', "òóôõöø"),
    ('s', "șşšś"),
    ('t', "țţ"),
    ('u', "ùúûü"),
];

/// A title such as `B1. Ann's Lamps`.
struct ContestTitle<'a> {
    /// The `b1`, in lower case.
    index: Option<String>,
    /// The rest of the title.
    text: &'a str,
}

/// Returns a name of lower-case Latin letters, digits and hyphens. It starts with a letter.
pub fn name(url: &str, title: &str, group: &str) -> String {
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    let (host, path) = url.split_at(url.find(['/', '?', '#']).unwrap_or(url.len()));
    let title = ContestTitle::read(title);

    let mut parts = vec![site_name(host)];
    parts.extend(ids_for_name(path, &title, group).into_iter().map(shorten_id));
    if let Some(index) = title.index {
        parts.push(index);
    }
    let mut title_words = words(title.text);
    let has_only_site = parts.len() == 1;
    if has_only_site && title_words.is_empty() {
        title_words.push(hash(title.text));
    }
    parts.retain(|part| !part.is_empty());
    parts.dedup();
    with_words_that_fit(parts.join("-"), &title_words)
}

/// Returns the name for a problem whose title is not known, such as `atcoder-abc999-c`.
pub fn of_url(url: &str) -> String {
    let name = name(url, "", "");
    let mut parts: Vec<&str> = name.split('-').collect();
    // The id of an AtCoder problem starts with that of its contest.
    parts.dedup_by(|part, previous| part == previous && part.starts_with(char::is_alphabetic));
    parts.join("-")
}

fn with_words_that_fit(mut name: String, words: &[String]) -> String {
    for (position, word) in words.iter().enumerate() {
        let room = MAX_NAME.saturating_sub(name.len() + 1);
        let may_be_cut = position == 0 && room >= MIN_CUT_WORD;
        if word.len() > room && !may_be_cut {
            break;
        }
        name.push('-');
        name += &word[..word.len().min(room)];
    }
    name
}

/// Returns `lamp` for `acm.lamp.edu.cn`. A host with no name is `oj`, for "online judge".
fn site_name(host: &str) -> String {
    let without_port = host.split(':').next().unwrap_or_default();
    let mut labels = without_port.rsplit('.').skip(1).map(|label| words(label).concat());
    let mut name =
        labels.find(|label| !HOST_SUFFIXES.contains(&label.as_str())).unwrap_or_default();
    if name == "codeforces" {
        return "cf".to_owned();
    }
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return "oj".to_owned();
    }
    name.truncate(MAX_SITE);
    name
}

/// Returns the last one or two ids of the URL, without an id that only repeats the title or its
/// index. If the URL has no id, returns the contest's name from `group`.
fn ids_for_name<'a>(path: &'a str, title: &ContestTitle<'_>, group: &'a str) -> Vec<&'a str> {
    let mut ids = ids_in_url(path);
    // On a page with all of a contest's problems, the last id is that of the contest.
    let shows_whole_contest =
        path.split('?').next().is_some_and(|path| path.ends_with("/problems"));
    let repeats_index = ids.len() > 1 && title.index.is_some() && !shows_whole_contest;
    let repeats_title =
        ids.last().is_some_and(|id| words(id).concat() == words(title.text).concat());
    if repeats_index || repeats_title {
        ids.pop();
    } else if ids.is_empty()
        && let Some((_site, contest)) = group.rsplit_once(" - ")
    {
        ids.push(contest);
    }
    let count = if title.index.is_some() { 1 } else { 2 };
    ids.split_off(ids.len().saturating_sub(count))
}

/// Returns what may identify a problem in a URL: parts of the path, and then values of the query.
fn ids_in_url(path_and_query: &str) -> Vec<&str> {
    let (path, query) = path_and_query.split_once('?').unwrap_or((path_and_query, ""));
    let query_ids = ids_in_query(query);
    let mut ids = Vec::new();
    for part in path.split(['/', '#']) {
        // In `show.php?pid=3`, only the query has an id.
        let is_script = part.contains('.') && !query_ids.is_empty();
        let part = part.strip_suffix(".html").unwrap_or(part);
        let is_common = COMMON_PATH_WORDS.split(' ').any(|word| word.eq_ignore_ascii_case(part));
        if !is_script && !is_common && !part.is_empty() {
            ids.push(part);
        }
    }
    ids.extend(query_ids);
    ids
}

fn ids_in_query(query: &str) -> Vec<&str> {
    let mut pairs: Vec<(&str, &str)> = query
        .split('&')
        .map(|pair| pair.split_once('=').unwrap_or(("", pair)))
        .filter(|(key, value)| !DISPLAY_KEYS.contains(key) && !value.is_empty())
        .collect();
    // Sorting puts a contest's `cid` before a problem's `pid`.
    pairs.sort_unstable();
    pairs.into_iter().map(|(_, value)| value).collect()
}

impl<'a> ContestTitle<'a> {
    fn read(title: &'a str) -> Self {
        let start = title.trim_start_matches(['#', ' ']).trim_start_matches("Problem ");
        let index_end = start.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(0);
        let (index, rest) = start.split_at(index_end);
        // Only the first character of an index may be a letter.
        let is_index = (1..=MAX_INDEX).contains(&index.len())
            && index[1..].bytes().all(|byte| byte.is_ascii_digit());
        match [".", ":", "：", " - "].iter().find_map(|separator| rest.strip_prefix(separator)) {
            Some(text) if is_index => Self { index: Some(index.to_ascii_lowercase()), text },
            _ => Self { index: None, text: title },
        }
    }
}

/// Abbreviates a long id. For example, `the-late-winter-cup-26` gives `tlwc26`. An id that is one
/// long word keeps its end.
fn shorten_id(id: &str) -> String {
    if id.contains('%') || !id.is_ascii() {
        return hash(id);
    }
    let words = words(id);
    let whole = words.join("-");
    let is_zero_padded = whole.starts_with("00000");
    if whole.len() <= MAX_ID && !is_zero_padded {
        return whole;
    }
    let mut abbreviation = String::new();
    for word in &words {
        let keeps_whole_word = words.len() == 1 || word.contains(|c: char| c.is_ascii_digit());
        abbreviation += if keeps_whole_word { word.trim_start_matches('0') } else { &word[..1] };
    }
    abbreviation.split_off(abbreviation.len().saturating_sub(MAX_ABBREVIATION))
}

/// Returns the words that are made of Latin letters and digits, in lower case and without accents.
fn words(text: &str) -> Vec<String> {
    let plain: String =
        text.to_lowercase().replace(['\'', '’'], "").chars().map(without_accent).collect();
    plain
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn without_accent(c: char) -> char {
    ACCENTS.iter().find(|(_, accented)| accented.contains(c)).map_or(c, |&(plain, _)| plain)
}

/// Returns four hexadecimal digits, to stand for a text with no Latin letters. The hash is FNV-1a.
fn hash(text: &str) -> String {
    const FNV_OFFSET_BASIS: u32 = 0x811C_9DC5;
    const FNV_PRIME: u32 = 0x0100_0193;
    let mut hash = FNV_OFFSET_BASIS;
    for byte in text.bytes() {
        hash = (hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME);
    }
    let high_half = hash >> 16;
    let low_half = hash & 0xFFFF;
    format!("{:04x}", high_half ^ low_half)
}

#[cfg(test)]
mod tests {
    use super::name;
    use judge_harness::Random;
    use rstest::rstest;

    #[rstest]
    #[case("codeforces.com/contest/9001/problem/B1", "B1. Ann's Lamps", "cf-9001-b1-anns-lamps")]
    #[case(
        "m1.codeforces.com/group/x/contest/9001/problems?locale=en",
        "A. Lamps",
        "cf-9001-a-lamps"
    )]
    #[case("atcoder.jp/contests/abc999/tasks/abc999_c", "C - 灯り", "atcoder-abc999-c")]
    #[case("acm.lamp.edu.cn/show.php?pid=3&cid=41", "灯", "lamp-41-3")]
    #[case("open.lamp.com/problems/litlamps", "Lit Lamps", "lamp-lit-lamps")]
    #[case("lamp.ro/problem?id=12", "12. Lămpi și A/B", "lamp-12-lampi-si-a-b")]
    #[case("lamp.io/contests/the-late-winter-cup-26/problems/x", "X: Lamps", "lamp-tlwc26-x-lamps")]
    #[case("lamp.io/task/7", &"Lamps ".repeat(9), "lamp-7-lamps-lamps-lamps-lamps-lamps")]
    #[case("10.0.0.1:8080/", "A. Lamps", "oj-spring-2-a-lamps")]
    fn says_site_contest_and_problem(#[case] url: &str, #[case] title: &str, #[case] folder: &str) {
        assert_eq!(name(&format!("https://{url}"), title, "Lamp - Spring 2"), folder);
    }

    #[test]
    fn what_has_no_latin_letters_is_still_told_apart() {
        let of = |contest, title| name(&format!("http://lamp.cn/{contest}"), title, "");
        assert_ne!(of("%E6%98%A5/1", "A. 灯"), of("%E7%A7%8B/1", "A. 灯"));
        assert_ne!(of("", "灯"), of("", "火"));
    }

    #[test]
    fn any_texts_give_one_short_plain_name() {
        let pieces =
            "/ .. . ? & = # : :// - %00 A 1 0000000 字 İ \\ \n \" averyveryverylongword Problem";
        let pieces: Vec<&str> = pieces.split(' ').chain([" "]).collect();
        for seed in 0..20_000 {
            let random = &mut Random::new(seed);
            let mut text =
                || (0..seed % 20).map(|_| pieces[random.below(pieces.len())]).collect::<String>();
            let name = name(&text(), &text(), &text());
            let is_plain =
                name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
            assert!(
                is_plain && name.starts_with(char::is_alphabetic) && name.len() <= 48,
                "{name}"
            );
        }
    }
}
