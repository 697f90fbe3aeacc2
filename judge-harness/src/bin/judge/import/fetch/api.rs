//! The requests that LeetCode answers with no login. `docs/fetching.md` says how we know them.

use super::curl::{self, HttpReply};
use super::wanted::is_slug;
use super::{FetchFailure, FetchedProblem, Host};
use crate::base::json::Json;
use crate::import::new_problem::name::ProblemName;
use judge_harness::text::clip;
use std::env;

/// The environment variable that replaces the URL of either host.
const URL_VARIABLE: &str = "JUDGE_LEETCODE_URL";
const QUESTION_FIELDS: &str = "questionFrontendId title titleSlug content isPaidOnly difficulty \
    topicTags { name slug } codeSnippets { lang langSlug code }";
const CHINESE_FIELDS: &str = " translatedTitle translatedContent";
/// A page with one of these wants a browser to prove that it is one.
const CHALLENGE_SIGNS: [&str; 5] = ["just a moment", "challenge", "captcha", "cf-chl", "验证"];

pub struct Api {
    host: Host,
    /// The start of every URL, with no `/` at its end.
    base: String,
}

impl Api {
    pub fn of(host: Host) -> Result<Self, FetchFailure> {
        let Some(url) = env::var_os(URL_VARIABLE).filter(|url| !url.is_empty()) else {
            return Ok(Self { host, base: format!("https://{}", host.name()) });
        };
        let base = url.to_string_lossy().trim().trim_end_matches('/').to_owned();
        let is_web = base.starts_with("http://") || base.starts_with("https://");
        if !is_web || base.contains(char::is_whitespace) {
            return Err(FetchFailure(format!(
                "{URL_VARIABLE} must be a URL that starts with http:// or https://, not `{base}`"
            )));
        }
        Ok(Self { host, base })
    }

    /// Returns `None` if the site has no problem with this slug.
    pub fn question(&self, slug: &str) -> Result<Option<FetchedProblem>, FetchFailure> {
        if !is_slug(slug) {
            return Ok(None);
        }
        let chinese = if self.host == Host::Cn { CHINESE_FIELDS } else { "" };
        let rest = format!(
            "($titleSlug: String!) {{ question(titleSlug: $titleSlug) {{ {QUESTION_FIELDS}{chinese} }} }}"
        );
        let reply = self.query("questionData", &rest, &format!(r#"{{"titleSlug":"{slug}"}}"#))?;
        match reply.get("data").get("question") {
            question @ Json::Object(_) => FetchedProblem::read(question, slug, self.host).map(Some),
            // An unknown slug gives `null`, with or without an error that says so.
            _ if says_unknown(&reply) => Ok(None),
            _ => Err(self.lacks("problem", &reply)),
        }
    }

    pub fn daily_slug(&self) -> Result<String, FetchFailure> {
        let field = match self.host {
            Host::Com => "activeDailyCodingChallengeQuestion",
            Host::Cn => "todayRecord",
        };
        let rest = format!(" {{ {field} {{ question {{ titleSlug }} }} }}");
        let reply = self.query("questionOfToday", &rest, "{}")?;
        // leetcode.cn puts the record in a list.
        let records = reply.get("data").get(field);
        let record = records.items().first().unwrap_or(records);
        let slug = record.get("question").get("titleSlug").string();
        slug.map(str::to_owned).ok_or_else(|| self.lacks("daily problem", &reply))
    }

    /// Looks for a number in the list of all problems.
    pub fn slug_of(&self, id: &str) -> Result<Option<String>, FetchFailure> {
        let reply = self.json(&curl::request(&self.base, "/api/problems/all/", None)?)?;
        let Json::List(entries) = reply.get("stat_status_pairs") else {
            return Err(self.lacks("list of problems", &reply));
        };
        // `question_id` is another number, which the site does not show.
        let has_id = |entry: &&Json| {
            let shown = super::question::id_text(entry.get("frontend_question_id"));
            ProblemName::read(&shown).id().as_deref() == Some(id)
        };
        let entry = entries.iter().map(|entry| entry.get("stat")).find(has_id);
        Ok(entry.map(|entry| entry.get("question__title_slug").text().to_owned()))
    }

    /// Sends the GraphQL query `name`. `rest` is its text after the name, and has no quotes.
    fn query(&self, name: &str, rest: &str, variables: &str) -> Result<Json, FetchFailure> {
        let body = format!(
            r#"{{"operationName":"{name}","variables":{variables},"query":"query {name}{rest}"}}"#
        );
        self.json(&curl::request(&self.base, "/graphql", Some(&body))?)
    }

    fn json(&self, HttpReply { status, body }: &HttpReply) -> Result<Json, FetchFailure> {
        let body = body.trim_start_matches('\u{FEFF}').trim_start();
        let is_page = body.starts_with('<');
        let is_challenge = || {
            let page = body.to_lowercase();
            CHALLENGE_SIGNS.iter().any(|sign| page.contains(sign))
        };
        let cause = match (status, Json::parse(body)) {
            (200, Ok(json)) => return Ok(json),
            _ if is_page && is_challenge() => {
                format!("sent a challenge page that only a browser can pass (HTTP {status})")
            }
            (200, _) if is_page => "sent a web page in place of data".to_owned(),
            (200, Err(fault)) => format!("sent a reply that is not valid JSON ({fault})"),
            (429, _) => "refused, after too many requests (HTTP 429); try again later".to_owned(),
            (300..400, _) => format!("sent a redirect in place of data (HTTP {status})"),
            (500.., _) => format!("has a server error (HTTP {status}); try again later"),
            (_, Ok(json)) => format!("refused the request (HTTP {status}){}", quoted_error(&json)),
            (_, Err(_)) => format!("refused the request (HTTP {status})"),
        };
        Err(FetchFailure(format!("{} {cause}", self.base)))
    }

    fn lacks(&self, what: &str, reply: &Json) -> FetchFailure {
        FetchFailure(format!("the reply of {} has no {what}{}", self.base, quoted_error(reply)))
    }
}

fn first_error(reply: &Json) -> Option<&str> {
    reply.get("errors").items().first()?.get("message").string()
}

fn quoted_error(reply: &Json) -> String {
    first_error(reply).map_or(String::new(), |error| format!(": \"{}\"", clip(error, 120)))
}

fn says_unknown(reply: &Json) -> bool {
    match first_error(reply).map(str::to_lowercase) {
        Some(error) => ["not exist", "not found", "不存在"].iter().any(|sign| error.contains(sign)),
        None => matches!(reply.get("data"), Json::Object(_)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case(403, "<html><title>Just a moment...</title>", "sent a challenge page")]
    #[case(200, "\n<script src=captcha.js>", "sent a challenge page")]
    #[case(200, "<p>Welcome to the hotel's network", "sent a web page")]
    #[case(200, r#"{"data": {"#, "sent a reply that is not valid JSON (1:11: expected")]
    #[case(200, "", "sent a reply that is not valid JSON")]
    #[case(403, "", "refused the request (HTTP 403)")]
    #[case(400, r#"{"errors":[{"message":"No"}]}"#, "refused the request (HTTP 400): \"No\"")]
    #[case(429, "{}", "refused, after too many requests")]
    #[case(302, "", "sent a redirect")]
    #[case(502, "<h1>Bad gateway", "has a server error (HTTP 502)")]
    fn a_bad_reply_has_its_cause(#[case] status: u16, #[case] body: &str, #[case] cause: &str) {
        let api = Api { host: Host::Com, base: "SITE".to_owned() };
        let FetchFailure(message) = api.json(&HttpReply { status, body: body.into() }).unwrap_err();
        assert!(message.starts_with(&format!("SITE {cause}")), "{message}");
    }

    #[rstest]
    #[case(r#"{"data":{"question":null}}"#, true)]
    #[case(r#"{"errors":[{"message":"It does not exist."}],"data":{"question":null}}"#, true)]
    #[case(r#"{"errors":[{"message":"Slow down"}],"data":{"question":null}}"#, false)]
    #[case("[]", false)]
    fn only_some_empty_replies_mean_an_unknown_slug(#[case] reply: &str, #[case] expected: bool) {
        assert_eq!(says_unknown(&Json::parse(reply).unwrap()), expected);
    }
}
