//! Finds out which site a new problem is from, and whether it is a stdin program.

use crate::site::{LEETCODE, OTHER, Site};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ProblemOrigin {
    pub site: Option<&'static Site>,
    pub is_program: bool,
}

impl ProblemOrigin {
    /// Adds to what the user's flags say what the URLs in the title and the copied texts say.
    pub fn with_clues(self, title: &str, starter: &str, statement: &str) -> Self {
        let is_contest = |site: Option<&Site>| site.is_some_and(|site| *site != LEETCODE);
        if self.site.is_some() {
            return Self { is_program: self.is_program || is_contest(self.site), ..self };
        }
        let has_main = starter.contains("fn main");
        let is_function = !self.is_program && !has_main && starter.contains("impl ");
        // A URL in a whole program only says where its author found some code.
        let mut mentioned = known_sites(statement);
        if !has_main {
            mentioned.extend(known_sites(starter));
        }
        // A LeetCode statement may link to a contest's problem, and the other way round.
        let fits = |site: &&Site| if **site == LEETCODE { !self.is_program } else { !is_function };
        let site = site_of_title(title).or(mentioned.into_iter().find(fits));
        Self { site, is_program: self.is_program || (is_contest(site) && !is_function) }
    }

    pub fn may_be_leetcode(self) -> bool {
        !self.is_program && self.site.is_none_or(|site| *site == LEETCODE)
    }

    /// Whether the problem may have a starter from its site. An unknown site may be like LeetCode.
    pub fn may_have_starter(self, flags: Self) -> bool {
        let is_a_guess = flags == Self::default() && self.site == Some(&OTHER);
        !self.is_program || is_a_guess
    }
}

/// Returns `None` unless the title is a URL.
pub fn site_of_title(title: &str) -> Option<&'static Site> {
    let site = Site::of_url(title);
    let is_url = title.contains("://") || (*site != OTHER && title.contains('/'));
    is_url.then_some(site)
}

/// The site of each URL in a text. A link to an unknown site, such as Wikipedia, says nothing.
fn known_sites(text: &str) -> Vec<&'static Site> {
    let words = text.split(|c: char| !c.is_ascii_graphic() || "()[]<>\"'".contains(c));
    words.filter_map(site_of_title).filter(|&site| *site != OTHER).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    const FUNCTION: &str = "impl Solution { fn f() {} }";

    #[rstest]
    #[case("1. Lamps", FUNCTION, "https://en.wikipedia.org/wiki/Lamp", None, false)]
    #[case("https://leetcode.cn/problems/lamps/", "", "", Some("leetcode"), false)]
    #[case("lamps", FUNCTION, "链接：https://leetcode.cn/problems/lamps", Some("leetcode"), false)]
    #[case("lamps", FUNCTION, "Like https://cses.fi/problemset/task/1", None, false)]
    #[case("lamps", "", "[A](https://atcoder.jp/contests/abc999)", Some("atcoder"), true)]
    #[case("lamps", "https://cses.fi/problemset/task/1\nInput", "", Some("cses"), true)]
    #[case("lamps", "fn main() {} // https://cses.fi/book/", "", None, false)]
    #[case("codeforces.com/contest/9001/problem/A", "", "", Some("codeforces"), true)]
    #[case("https://lamp.io/task/7", "", "", Some("other"), true)]
    #[case("https://lamp.io/task/7", FUNCTION, "", Some("other"), false)]
    fn a_url_gives_the_site(
        #[case] title: &str,
        #[case] starter: &str,
        #[case] statement: &str,
        #[case] site: Option<&str>,
        #[case] is_program: bool,
    ) {
        let found = ProblemOrigin::default().with_clues(title, starter, statement);
        assert_eq!((found.site.map(|site| site.name), found.is_program), (site, is_program));
    }

    #[test]
    fn a_flag_wins_over_a_url() {
        let flags = ProblemOrigin { site: Site::named("kattis"), is_program: false };
        let found = flags.with_clues("https://leetcode.com/problems/a", "", "");
        assert_eq!(found, ProblemOrigin { is_program: true, ..flags });
    }
}
