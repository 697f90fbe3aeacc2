//! The names of one problem, by which a second copy of it is recognised.

use super::name::{self, ProblemName};
use crate::base::error::Error;
use crate::import::statement::page::CopiedPage;
use crate::problem::{Binding, Problem, ProblemKind, Workspace};
use crate::site::LEETCODE;
use judge_harness::text;

/// How many lines at the top of a README may hold the problem's title.
const README_HEAD_LINES: usize = 60;

#[derive(Clone)]
pub struct ProblemTitle {
    /// The heading of its README.
    pub heading: String,
    /// The address of its page, if it was fetched.
    pub url: Option<String>,
    /// The name of its folder.
    pub name: ProblemName,
    /// Its other names, such as its title in another language.
    pub aliases: Vec<ProblemName>,
}

impl ProblemTitle {
    pub fn typed(words: &str) -> Self {
        let name = ProblemName::read(words);
        Self { heading: words.to_owned(), url: None, name, aliases: Vec::new() }
    }

    /// Reads the names of a problem from its folder's name and from the top of its README.
    fn of_existing(problem: &Problem) -> Self {
        let readme = text::read(&problem.folder.join("README.md")).unwrap_or_default();
        let mut lines = readme.lines().take(README_HEAD_LINES).filter(|line| !line.is_empty());
        let heading = lines.next().and_then(|line| line.strip_prefix("# ")).unwrap_or_default();
        let below: Vec<&str> = lines.collect();
        let is_url = |line: &&str| !line.contains(' ') && name::slug_in_url(line).is_some();
        // The URL shows that the folder `132-pattern` does not start with a problem's number.
        let is_named_by_url = name::slug_in_url(heading) == Some(&problem.name);
        let mut title = Self::typed(if is_named_by_url { heading } else { &problem.name });
        let page_title = CopiedPage::read(&below.join("\n")).title;
        let others = [Some(heading), below.first().copied().filter(is_url), page_title.as_deref()];
        title.aliases.extend(others.into_iter().flatten().map(ProblemName::read));
        title
    }

    /// Returns the LeetCode problem that the workspace has under another of these names.
    pub fn twin(&self, workspace: &Workspace) -> Result<Option<Problem>, Error> {
        let is_twin =
            |other: &Problem| self.is_same(&Self::of_existing(other)) && !is_from_a_contest(other);
        Ok(workspace.problems()?.into_iter().find(is_twin))
    }

    /// If both have a number, that decides, because two problems may have the same title.
    fn is_same(&self, other: &Self) -> bool {
        let ids = |title: &Self| title.names().filter_map(ProblemName::id).collect::<Vec<_>>();
        let (own_ids, other_ids) = (ids(self), ids(other));
        if !own_ids.is_empty() && !other_ids.is_empty() {
            return own_ids.iter().any(|id| other_ids.contains(id));
        }
        let mut slugs = self.names().map(|name| &name.slug).filter(|slug| !slug.is_empty());
        slugs.any(|slug| other.names().any(|name| name.slug == *slug))
    }

    fn names(&self) -> impl Iterator<Item = &ProblemName> {
        self.aliases.iter().chain([&self.name])
    }
}

/// Other sites have numbers and titles of their own.
fn is_from_a_contest(problem: &Problem) -> bool {
    let main = text::read(&problem.main()).unwrap_or_default();
    let binding = Binding::read(&main).ok().flatten();
    *problem.site() != LEETCODE || binding.is_some_and(|binding| binding.kind == ProblemKind::Stdin)
}

#[cfg(test)]
mod tests {
    use super::{ProblemName, ProblemTitle};
    use rstest::rstest;

    /// `|` separates the names of one problem.
    #[rstest]
    #[case("42. Lit Lamps", "0042-亮灯", true)]
    #[case("42", "42-lit-lamps", true)]
    #[case("https://leetcode.com/problems/lit-lamps/", "0042-lit-lamps", true)]
    #[case("0042-lit-lamps|亮灯", "亮灯", true)]
    #[case("LCR 007. 亮灯", "lcr-7-lamps", true)]
    #[case("面试题 01.02. 亮灯", "面试题 01.03. 亮灯", false)]
    #[case("LCR 042. 亮灯|lamps", "42. 亮灯|lamps", false)]
    #[case("42. Lamps", "43. Lamps", false)]
    #[case("https://leetcode.com/problems/42-lamps/", "42. Tiles", false)]
    #[case("lit-lamps", "lit-lamps-ii", false)]
    fn compares(#[case] left: &str, #[case] right: &str, #[case] is_same: bool) {
        let [left, right] = [left, right].map(|names| ProblemTitle {
            aliases: names.split('|').map(ProblemName::read).collect(),
            ..ProblemTitle::typed("")
        });
        assert_eq!((left.is_same(&right), right.is_same(&left)), (is_same, is_same));
    }
}
