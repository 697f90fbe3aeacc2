//! The folder and the package of a new problem, from whatever it was called.

/// The longest name of a folder, in bytes. LeetCode's longest fits.
const LONGEST: usize = 110;
/// Packages that the workspace may have, and names that cargo keeps for itself.
const PACKAGES: [&str; 14] = [
    "judge-harness",
    "judge",
    "rand",
    "regex",
    "itertools",
    "rstest",
    "std",
    "core",
    "test",
    "self",
    "build",
    "deps",
    "examples",
    "incremental",
];

pub struct Name {
    /// LeetCode's, in four digits or more.
    pub number: Option<String>,
    /// Small letters and digits of any script, with hyphens between words.
    pub slug: String,
}

impl Name {
    /// Takes `1-two-sum`, `1. Two Sum`, the problem's URL, or any other words.
    pub fn read(typed: &str) -> Self {
        let in_url =
            typed.split_once("/problems/").and_then(|(_, path)| path.split(['/', '?']).next());
        let typed = in_url.unwrap_or(typed).trim();
        let words = typed.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &typed[..typed.len() - words.len()];
        // `3sum` has no number.
        let is_number = (1..=9).contains(&digits.len())
            && !words.starts_with(|c: char| c.is_ascii_alphabetic());
        let number = is_number.then(|| format!("{:0>4}", digits.trim_start_matches('0')));
        Self { number, slug: slug(if is_number { words } else { typed }) }
    }

    /// Nothing if the name has no letter or digit, or is not free for a problem.
    pub fn folder(&self) -> Option<String> {
        let parts = self.number.iter().chain([&self.slug]).filter(|part| !part.is_empty());
        let folder = Vec::from_iter(parts.map(String::as_str)).join("-");
        (!folder.is_empty() && folder != "toolbox" && !is_device(&folder)).then_some(folder)
    }
}

/// Whether Windows keeps this name for a device, whatever follows a dot.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    matches!(
        stem.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    )
}

/// As the site makes them: `Pow(x, n)` is `powx-n`.
pub fn slug(words: &str) -> String {
    let words = words.to_lowercase();
    let words = words.split(|c: char| c.is_whitespace() || "-_./\\".contains(c));
    let words = words.map(|word| String::from_iter(word.chars().filter(|c| c.is_alphanumeric())));
    let mut slug = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    while slug.len() > LONGEST || slug.ends_with('-') {
        slug.pop();
    }
    slug
}

/// The package of a folder. Cargo wants ASCII that starts with a letter and is no other package's
/// name, nor one of its own folders'.
pub fn package(folder: &str) -> String {
    let ascii: String = (folder.chars())
        .map(|c| if c.is_ascii() { c.to_string() } else { format!("u{:x}", u32::from(c)) })
        .collect();
    let ascii = &ascii[..ascii.len().min(LONGEST + 10)];
    match folder.starts_with(|c: char| c.is_ascii_digit()) {
        true => format!("p{ascii}"),
        false if PACKAGES.contains(&folder) => format!("p-{ascii}"),
        false => ascii.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::{Name, package};
    use rstest::rstest;

    #[rstest]
    #[case("1-two-sum", "0001-two-sum", "p0001-two-sum")]
    #[case(" 0001. Two  Sum ", "0001-two-sum", "p0001-two-sum")]
    #[case("15. 3Sum", "0015-3sum", "p0015-3sum")]
    #[case("3sum", "3sum", "p3sum")]
    #[case("12345", "12345", "p12345")]
    #[case("7. Ann's Pow(x, n)", "0007-anns-powx-n", "p0007-anns-powx-n")]
    #[case("1.两数", "0001-两数", "p0001-u4e24u6570")]
    #[case("https://leetcode.cn/problems/two-sum/description/?a=b", "two-sum", "two-sum")]
    #[case("../../etc\\\"x\"\n[y]\u{1B}$(z)", "etc-x-yz", "etc-x-yz")]
    #[case("Build", "build", "p-build")]
    fn a_name_gives_a_folder_and_a_package(
        #[case] typed: &str,
        #[case] folder: &str,
        #[case] name: &str,
    ) {
        assert_eq!(Name::read(typed).folder().as_deref(), Some(folder));
        assert_eq!(package(folder), name);
    }

    #[test]
    fn some_names_give_no_folder_and_none_gives_a_long_one() {
        for typed in ["", "..", "?!", "Toolbox", "NUL", "com1"] {
            assert_eq!(Name::read(typed).folder(), None, "{typed}");
        }
        let folder = Name::read(&"字 ".repeat(500)).folder().unwrap();
        assert!(folder.len() <= 110 && package(&folder).len() <= 120);
    }
}
