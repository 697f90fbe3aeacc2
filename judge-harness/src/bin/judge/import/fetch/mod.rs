//! Gets a problem from LeetCode for `judge fetch`. No other code talks to the site.
//!
//! `wanted` reads what the user typed, and `api` asks the site through `curl`. `question` reads the
//! reply, and `html` turns its statement into text.

mod api;
mod curl;
mod entities;
mod html;
mod question;
mod wanted;

pub use question::FetchedProblem;

use crate::base::error::Error;
use crate::console::shell::judge;
use crate::import::new_problem::name::ProblemName;
use api::Api;
use judge_harness::text::clip;
use wanted::{ProblemKey, Wanted};

/// Which of the two LeetCode sites is asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Host {
    Com,
    Cn,
}

impl Host {
    fn name(self) -> &'static str {
        match self {
            Self::Com => "leetcode.com",
            Self::Cn => "leetcode.cn",
        }
    }
}

/// Why a problem could not be fetched.
#[derive(Debug, PartialEq)]
pub struct FetchFailure(pub String);

impl From<FetchFailure> for Error {
    /// The message is one line, whatever the site sent.
    fn from(FetchFailure(cause): FetchFailure) -> Self {
        let cause = question::one_line(&cause);
        Self::Invalid(format!(
            "{cause}; to copy it from the browser instead, use `{} new`",
            judge()
        ))
    }
}

/// Gets the problem that `typed` names. A URL may choose another host than `default_host`.
pub fn question(typed: &str, default_host: Host) -> Result<FetchedProblem, FetchFailure> {
    let Wanted { host, key } = Wanted::read(typed, default_host)?;
    let api = Api::of(host)?;
    let found = match key {
        ProblemKey::Daily => api.question(&api.daily_slug()?)?,
        ProblemKey::Slug(slug) => by_slug_or_folder(&api, &slug)?,
        ProblemKey::Id(id) => match api.slug_of(&id)? {
            Some(slug) => api.question(&slug)?,
            None => None,
        },
    };
    found.ok_or_else(|| {
        FetchFailure(format!(
            "{} has no problem `{}` (give its number, its URL, or a slug such as `two-sum`)",
            host.name(),
            clip(typed, 80)
        ))
    })
}

/// `1-two-sum` looks like a slug, as `132-pattern` is one. So the site is asked for the whole first.
fn by_slug_or_folder(api: &Api, typed: &str) -> Result<Option<FetchedProblem>, FetchFailure> {
    if let Some(question) = api.question(typed)? {
        return Ok(Some(question));
    }
    let name = ProblemName::read(typed);
    if name.number.is_none() {
        return Ok(None);
    }
    Ok(api.question(&name.slug)?.filter(|question| question.title.name.number == name.number))
}
