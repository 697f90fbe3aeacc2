//! The folder of a contest's problem: its site, contest, letter and as much of its title as fits.

/// The title's words stop before a name is longer.
const LONGEST: usize = 40;
/// A longer part of a URL is shortened.
const LONGEST_ID: usize = 16;
/// What a URL's path has besides what tells problems apart, with spaces between.
const COMMON: &str = "contest contests problem problems problema probleme problemset problemsets \
    problems-old task tasks p gym group round challenges exercise lesson course practice static \
    competitions analysis sources index";
/// The keys of a query that say only how a page is shown.
const PRESENTATION: [&str; 6] = ["locale", "lang", "mobile", "page", "m", "a"];
/// What follows a site's own name in its host's.
const SUFFIXES: [&str; 6] = ["ac", "co", "com", "edu", "github", "org"];

/// Small Latin letters, digits and hyphens, with a letter first.
pub fn name(url: &str, title: &str, group: &str) -> String {
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    let (host, path) = url.split_at(url.find(['/', '?', '#']).unwrap_or(url.len()));
    let (index, title) = indexed(title);
    let mut ids = ids(path);
    let mut title_words = words(title);
    // Except on a page of all its contest's problems, the last id is the problem's own, which its
    // index or its title says better.
    let is_alone = !path.split('?').next().is_some_and(|path| path.ends_with("/problems"));
    let is_title = |id: &&str| words(id).concat() == title_words.concat();
    if (ids.len() > 1 && index.is_some() && is_alone) || ids.last().is_some_and(is_title) {
        ids.pop();
    } else if ids.is_empty() {
        ids.extend(group.rsplit(" - ").next().filter(|_| group.contains(" - ")));
    }
    let ids = ids.iter().rev().take(if index.is_some() { 1 } else { 2 }).rev();
    let mut parts = vec![site(host)];
    parts.extend(ids.map(|id| short(id)).chain(index));
    if title_words.is_empty() && parts.len() == 1 {
        title_words.push(hash(title));
    }
    parts.retain(|part| !part.is_empty());
    parts.dedup();
    let mut name = parts.join("-");
    for (at, word) in title_words.iter().enumerate() {
        let room = LONGEST.saturating_sub(name.len() + 1);
        if word.len() > room && (at > 0 || room < LONGEST_ID) {
            break;
        }
        name = format!("{name}-{}", &word[..word.len().min(room)]);
    }
    name
}

fn site(host: &str) -> String {
    let labels = host.split(':').next().unwrap_or_default().rsplit('.').skip(1);
    let own = labels.map(|label| words(label).concat()).find(|it| !SUFFIXES.contains(&&**it));
    match own.filter(|own| own.starts_with(|c: char| c.is_ascii_alphabetic())).as_deref() {
        Some("codeforces") => "cf".to_owned(),
        Some(own) => own[..own.len().min(12)].to_owned(),
        None => "oj".to_owned(),
    }
}

/// The parts of a path, and then the values of its query, that tell problems apart.
fn ids(path: &str) -> Vec<&str> {
    let (path, query) = path.split_once('?').unwrap_or((path, ""));
    let mut query =
        Vec::from_iter(query.split('&').map(|it| it.split_once('=').unwrap_or(("", it))));
    query.retain(|(key, value)| !PRESENTATION.contains(key) && !value.is_empty());
    // A contest's `cid` comes before a problem's `pid`.
    query.sort_unstable();
    let is_script = |part: &str| part.contains('.') && !query.is_empty();
    let parts = path.split(['/', '#']).filter(|part| !is_script(part));
    let parts = parts.map(|part| part.strip_suffix(".html").unwrap_or(part));
    let is_id = |part: &&str| {
        !part.is_empty() && !COMMON.split(' ').any(|word| word.eq_ignore_ascii_case(part))
    };
    parts.filter(is_id).chain(query.iter().map(|pair| pair.1)).collect()
}

/// Takes the `A` or the `1027` off the start of a title.
fn indexed(title: &str) -> (Option<String>, &str) {
    let rest = title.trim_start_matches(['#', ' ']).trim_start_matches("Problem ");
    let (index, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(0));
    let is_index =
        (1..=6).contains(&index.len()) && index[1..].bytes().all(|it| it.is_ascii_digit());
    match [".", ":", "：", " - "].iter().find_map(|mark| rest.strip_prefix(mark)) {
        Some(rest) if is_index => (Some(index.to_ascii_lowercase()), rest),
        _ => (None, title),
    }
}

/// A long id of several words keeps their initials and numbers, and one of one word its end.
fn short(id: &str) -> String {
    if id.contains('%') || !id.is_ascii() {
        return hash(id);
    }
    let words = words(id);
    let whole = words.join("-");
    if whole.len() <= LONGEST_ID && !whole.starts_with("00000") {
        return whole;
    }
    let initial = |word: &String| match word.contains(|c: char| c.is_ascii_digit()) {
        false if words.len() > 1 => word[..1].to_owned(),
        _ => word.trim_start_matches('0').to_owned(),
    };
    let initials = String::from_iter(words.iter().map(initial));
    initials[initials.len().saturating_sub(LONGEST_ID / 2)..].to_owned()
}

/// Its words in Latin letters and digits, without their accents.
fn words(text: &str) -> Vec<String> {
    const PLAIN: [&str; 9] =
        ["aàáâãäåă", "cçćč", "eèéêëě", "iìíîï", "nñń", "oòóôõöø", "sșşšś", "tțţ", "uùúûü"];
    let plain =
        |c: char| PLAIN.iter().find(|it| it.contains(c)).map_or(c, |it| it.as_bytes()[0].into());
    let text =
        String::from_iter(text.to_lowercase().chars().filter(|c| !"'’".contains(*c)).map(plain));
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Four hexadecimal digits that stand for a text with no Latin letters: FNV-1a, folded.
fn hash(text: &str) -> String {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = text.bytes().fold(0x811C_9DC5, step);
    format!("{:04x}", (hash >> 16 ^ hash) & 0xFFFF)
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
        let pieces = Vec::from_iter(pieces.split(' ').chain([" "]));
        for seed in 0..20_000 {
            let random = &mut Random::new(seed);
            let mut text =
                || String::from_iter((0..seed % 20).map(|_| pieces[random.below(pieces.len())]));
            let name = name(&text(), &text(), &text());
            let is_plain = name.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-'));
            assert!(
                is_plain && name.starts_with(char::is_alphabetic) && name.len() <= 48,
                "{name}"
            );
        }
    }
}
