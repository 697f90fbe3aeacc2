//! Reads the site's reply about one problem. Every text in it may be hostile.

use super::{FetchFailure, Host, html};
use crate::base::json::Json;
use crate::import::new_problem::name::{self, ProblemName};
use crate::import::new_problem::title::ProblemTitle;
use crate::import::texts::{GivenText, ProblemTexts};
use judge_harness::labels::{Difficulty, Labels};
use judge_harness::text::{clip, reverses_direction};

/// The limit on a statement's HTML, and on a starter.
const MAX_TEXT_KIB: usize = 1024;
const MAX_TITLE_CHARS: usize = 200;
const MAX_TAGS: usize = 30;

pub struct FetchedProblem {
    pub title: ProblemTitle,
    pub texts: ProblemTexts,
    pub labels: Labels,
}

impl FetchedProblem {
    /// Reads the `question` object. `slug` is the one that was asked for.
    pub(super) fn read(json: &Json, slug: &str, host: Host) -> Result<Self, FetchFailure> {
        let title = title(json, slug, host);
        let failure = |cause: &str| FetchFailure(format!("`{}` {cause}", title.heading));
        let content = in_language(json, host, "content", "translatedContent");
        let starter = rust_starter(json);
        if json.get("isPaidOnly").is_true() && (content.is_none() || starter.is_none()) {
            return Err(failure("is locked: it needs Premium, and `fetch` never logs in"));
        }
        let starter = starter.ok_or_else(|| failure("has no Rust starter on the site"))?;
        let content = content.ok_or_else(|| failure("came with no statement"))?;
        if content.len().max(starter.len()) > MAX_TEXT_KIB << 10 {
            return Err(failure(&format!("has a text past the limit of {MAX_TEXT_KIB} KiB")));
        }

        let html::Rendered { text, markdown } = html::render(content);
        let texts = ProblemTexts {
            starter: GivenText::new("the site's starter", printable(starter)),
            statement: GivenText::of_html(printable(&text), printable(&markdown)),
        };
        Ok(Self { title, texts, labels: labels(json) })
    }
}

fn title(json: &Json, slug: &str, host: Host) -> ProblemTitle {
    let id = clip(&one_line(&id_text(json.get("questionFrontendId"))), 30);
    let words = in_language(json, host, "title", "translatedTitle").unwrap_or(slug);
    let words = clip(&one_line(words), MAX_TITLE_CHARS);
    let heading = if id.is_empty() { words } else { format!("{id}. {words}") };

    let id = ProblemName::read(&id);
    let name = if id.number.is_none() && id.id().is_some() {
        // In a series such as `LCR 001`, the slug is often random letters.
        ProblemName::read(&heading)
    } else {
        ProblemName { number: id.number, slug: name::slug(slug) }
    };
    let titles = [slug, json.get("title").text(), json.get("translatedTitle").text()];
    let aliases = titles.map(|title| ProblemName { number: None, slug: name::slug(title) });
    let url = format!("https://{}/problems/{slug}/", host.name());
    ProblemTitle { heading, url: Some(url), name, aliases: aliases.into() }
}

/// leetcode.cn has a few problems in only one language.
fn in_language<'a>(json: &'a Json, host: Host, english: &str, chinese: &str) -> Option<&'a str> {
    let keys = if host == Host::Cn { [chinese, english] } else { [english, chinese] };
    keys.into_iter().map(|key| json.get(key).text()).find(|text| !text.trim().is_empty())
}

fn rust_starter(json: &Json) -> Option<&str> {
    let is_rust = |snippet: &&Json| {
        ["langSlug", "lang"].iter().any(|key| snippet.get(key).text().eq_ignore_ascii_case("rust"))
    };
    let code = json.get("codeSnippets").items().iter().find(is_rust)?.get("code").text();
    (!code.trim().is_empty()).then_some(code)
}

fn labels(json: &Json) -> Labels {
    let slug = |tag: &Json| name::slug(tag.get("slug").string().unwrap_or(tag.get("name").text()));
    Labels {
        difficulty: Difficulty::named(json.get("difficulty").text()),
        tags: json.get("topicTags").items().iter().take(MAX_TAGS).map(slug).collect(),
    }
}

/// A problem's number is a string in some replies, and an integer in others.
pub(super) fn id_text(id: &Json) -> String {
    id.count().map_or_else(|| id.text().to_owned(), |number| number.to_string())
}

/// Removes the characters that could control a terminal, or hide a part of the code in an editor.
fn printable(text: &str) -> String {
    let is_kept = |&c: &char| c == '\n' || c == '\t' || !(c.is_control() || reverses_direction(c));
    text.chars().filter(is_kept).collect()
}

pub(super) fn one_line(text: &str) -> String {
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_harness::Random;
    use rstest::rstest;

    const REPLY: &str = r#"{"questionFrontendId":"42","title":"Lit Lamps","translatedTitle":"亮灯",
        "content":"<p>Lamps<\/p>","translatedContent":"<p>\u706f \ud83d\udca1\b\f</p>","isPaidOnly":false,
        "difficulty":"Medium","topicTags":[{"slug":"tree"},{"name":"Hash Table"},{"slug":"a\"\n]b"}],
        "codeSnippets":[{"langSlug":"c","code":"int"},{"langSlug":"rust","code":"impl\r\n\u202e\u001bA"}]}"#;

    fn read(reply: &str, host: Host) -> Result<FetchedProblem, FetchFailure> {
        FetchedProblem::read(&Json::parse(reply).unwrap(), "lit-lamps", host)
    }

    #[rstest]
    #[case(Host::Com, "\"42\"", "42. Lit Lamps", "0042-lit-lamps", "Lamps")]
    #[case(Host::Cn, "42", "42. 亮灯", "0042-lit-lamps", "灯 💡")]
    #[case(Host::Cn, "\"LCR 007\"", "LCR 007. 亮灯", "lcr-007-亮灯", "灯 💡")]
    #[case(Host::Com, "null", "Lit Lamps", "lit-lamps", "Lamps")]
    #[case(Host::Com, r#""../\n\u001bx""#, "../ x. Lit Lamps", "lit-lamps", "Lamps")]
    fn reads_a_reply(
        #[case] host: Host,
        #[case] id: &str,
        #[case] heading: &str,
        #[case] folder: &str,
        #[case] statement: &str,
    ) {
        let FetchedProblem { title, texts, labels } =
            read(&REPLY.replace("\"42\"", id), host).unwrap();
        assert_eq!((&*title.heading, &*title.name.folder().unwrap()), (heading, folder));
        assert_eq!((&*texts.starter.text, &*texts.statement.text), ("impl\nA", statement));
        assert_eq!(labels.tags, ["tree", "hash-table", "a-b"]);
    }

    #[rstest]
    #[case(r#"{"isPaidOnly":true,"content":null,"codeSnippets":null}"#, "is locked")]
    #[case(&REPLY.replace("rust", "mysql"), "has no Rust starter")]
    #[case(&REPLY.replace("ontent", ""), "came with no statement")]
    #[case::huge(&REPLY.replace("<p>", &"x".repeat(1 << 20)), "past the limit")]
    fn refuses(#[case] reply: &str, #[case] cause: &str) {
        assert!(read(reply, Host::Com).err().unwrap().0.contains(cause));
    }

    #[test]
    fn a_damaged_reply_gives_a_safe_folder_and_safe_tags() {
        let mut random = Random::new(1);
        let mut accepted = 0;
        for _ in 0..2000 {
            let mut characters: Vec<char> = REPLY.chars().collect();
            for _ in 0..2 {
                let at = random.below(characters.len());
                characters[at] = characters[random.below(characters.len())];
            }
            let Ok(json) = Json::parse(&String::from_iter(characters)) else { continue };
            let Ok(question) = FetchedProblem::read(&json, "lamps", Host::Cn) else { continue };
            let words = question.title.name.folder().unwrap() + &question.labels.tags.concat();
            assert!(words.chars().all(|c| c.is_alphanumeric() || c == '-'), "{words}");
            accepted += 1;
        }
        assert!(accepted > 100);
    }
}
