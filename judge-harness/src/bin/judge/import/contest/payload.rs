//! Reads a problem as Competitive Companion sends it.

use crate::base::json::Json;
use crate::import::program::Exchange;
use crate::problem::CaseText;
use judge_harness::settings::{MOST_MEMORY_MB, MOST_TIME_MS};
use judge_harness::text;

/// More would keep the next request waiting.
const SAMPLE_LIMIT: usize = 1000;

pub struct Payload {
    pub name: String,
    pub url: String,
    /// The site, and the contest.
    pub group: String,
    /// Nothing where the site gives none.
    pub time_limit_ms: Option<u64>,
    pub memory_limit_mb: Option<u64>,
    pub samples: Vec<CaseText>,
    pub exchange: Exchange,
    /// What of it the judge cannot judge.
    pub unjudged: Option<String>,
}

impl Payload {
    /// Fails with the cause.
    pub fn read(body: Vec<u8>) -> Result<Self, String> {
        let json = text::decode(body).and_then(|text| Json::parse(&text));
        let json = json.map_err(|fault| format!("it is not JSON: {fault}"))?;
        let lacks =
            |what: &str| format!("it is no problem from Competitive Companion: it lacks {what}");
        let string = |json: &Json, key: &str| {
            json.get(key)
                .string()
                .map(str::to_owned)
                .ok_or_else(|| lacks(&format!("the string `{key}`")))
        };
        let (name, url) = (string(&json, "name")?, string(&json, "url")?);
        let Json::List(tests) = json.get("tests") else { return Err(lacks("the list `tests`")) };
        if tests.len() > SAMPLE_LIMIT {
            return Err(format!("it has more than the limit of {SAMPLE_LIMIT} samples"));
        }
        let sample = |test| {
            Ok(CaseText { input: string(test, "input")?, answer: Some(string(test, "output")?) })
        };
        let limit = |key, most: u64| {
            let limit = json.get(key).number().filter(|&limit| limit > 0.0)?;
            Some(most.min(limit.ceil() as u64))
        };
        let [input, output] = ["input", "output"].map(|key| file(json.get(key)));
        let is_interactive = json.get("interactive").is_true();
        let unjudged = unjudged(is_interactive, input, output);
        let files = input.zip(output).map(<[&str; 2]>::from);
        let files = files.filter(|files| files.iter().all(|name| is_plain(name)));
        Ok(Self {
            name,
            url,
            group: json.get("group").text().to_owned(),
            time_limit_ms: limit("timeLimit", MOST_TIME_MS),
            memory_limit_mb: limit("memoryLimit", MOST_MEMORY_MB),
            samples: tests.iter().map(sample).collect::<Result<_, String>>()?,
            exchange: Exchange {
                counts_tests: json.get("testType").text() == "multiNumber",
                is_interactive,
                files: files.map(|files| files.map(str::to_owned)),
            },
            unjudged,
        })
    }
}

/// The name or the pattern of the file that stands in for a stream.
fn file(stream: &Json) -> Option<&str> {
    stream
        .get("fileName")
        .string()
        .or(stream.get("pattern").string())
        .filter(|_| !["stdin", "stdout"].contains(&stream.get("type").text()))
}

/// Whether a program that opens it stays in its own folder.
fn is_plain(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c))
}

fn unjudged(is_interactive: bool, input: Option<&str>, output: Option<&str>) -> Option<String> {
    let interactor = is_interactive.then(|| {
        "it is interactive, and the judge has no interactor: a sample only replays one exchange, so \
         a right program may fail it; `flatten --no-verify` gives the paste anyway"
            .to_owned()
    });
    let files = input.or(output).map(|_| {
        format!(
            "the site's input is {} and its output {}; the judge uses stdin and stdout, and \
             cannot judge the use of files",
            text::clip(input.unwrap_or("stdin"), 40),
            text::clip(output.unwrap_or("stdout"), 40)
        )
    });
    [interactor, files]
        .into_iter()
        .flatten()
        .reduce(|first, second| format!("{first}. Also, {second}"))
}

#[cfg(test)]
mod tests {
    use super::Payload;
    use rstest::rstest;

    fn with(fields: &str) -> Result<Payload, String> {
        Payload::read(format!(r#"{{{fields}, "name": "", "url": "", "tests": []}}"#).into())
    }

    #[rstest]
    #[case("1500", Some(1500))]
    #[case(r#""1500""#, Some(1500))]
    #[case("0.25", Some(1))]
    #[case("1e99", Some(3_600_000))]
    #[case("0", None)]
    #[case("-1", None)]
    #[case("null", None)]
    fn an_odd_limit_becomes_a_setting_that_reads(#[case] sent: &str, #[case] limit: Option<u64>) {
        assert_eq!(with(&format!(r#""timeLimit": {sent}"#)).unwrap().time_limit_ms, limit);
    }

    #[rstest]
    #[case(r#""name": 1"#, "the string `name`")]
    #[case(r#""tests": {}"#, "the list `tests`")]
    #[case(r#""tests": [{"input": ""}]"#, "the string `output`")]
    #[case(&format!(r#""tests": [{}0]"#, "0,".repeat(1000)), "limit of 1000 samples")]
    #[case(&format!(r#""a": {}"#, "[".repeat(5000)), "limit of 1,000 deep")]
    #[case(&format!(r#""a": [{}0]"#, "0,".repeat(1_000_000)), "limit of a million values")]
    fn what_is_no_problem_is_refused(#[case] fields: &str, #[case] cause: &str) {
        let refusal = with(fields).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }

    #[rstest]
    #[case("a.out", true)]
    #[case("../a.out", false)]
    #[case("/a.out", false)]
    fn only_a_plain_name_is_a_file_to_open(#[case] name: &str, #[case] is_opened: bool) {
        let file = |key, name| format!(r#""{key}": {{"type": "file", "fileName": "{name}"}}"#);
        let payload = with(&[file("input", "a.in"), file("output", name)].join(",")).unwrap();
        assert_eq!(payload.exchange.files.is_some(), is_opened);
        assert!(payload.unjudged.unwrap().contains(name));
    }
}
