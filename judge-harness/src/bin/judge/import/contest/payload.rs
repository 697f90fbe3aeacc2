//! Reads the JSON in which Competitive Companion sends a problem.

use crate::base::json::Json;
use crate::import::code::program::{IoFiles, ProgramIo};
use crate::import::statement::limits::StatedLimits;
use crate::problem::CaseText;
use judge_harness::settings::{MOST_MEMORY_MB, MOST_TIME_MS};
use judge_harness::text;

/// Writing more samples than this would keep the next request waiting.
const MAX_SAMPLES: usize = 1000;

/// A problem as the extension sends it.
pub struct Payload {
    pub name: String,
    pub url: String,
    /// The site and the contest, such as `Codeforces - Round 1`.
    pub group: String,
    pub limits: StatedLimits,
    pub samples: Vec<CaseText>,
    pub io: ProgramIo,
    /// A note for the user, if the problem has a feature that the judge cannot judge.
    pub unjudged: Option<String>,
}

impl Payload {
    /// Reads the body of a request. The error says what is wrong with it.
    pub fn read(body: Vec<u8>) -> Result<Self, String> {
        let json = text::decode(body)
            .and_then(|text| Json::parse(&text))
            .map_err(|fault| format!("it is not JSON: {fault}"))?;
        let input_file = file_name(json.get("input"));
        let output_file = file_name(json.get("output"));
        let is_interactive = json.get("interactive").is_true();
        Ok(Self {
            name: required_string(&json, "name")?,
            url: required_string(&json, "url")?,
            group: json.get("group").text().to_owned(),
            limits: StatedLimits {
                time_ms: limit(json.get("timeLimit"), MOST_TIME_MS),
                memory_mb: limit(json.get("memoryLimit"), MOST_MEMORY_MB),
            },
            samples: samples(json.get("tests"))?,
            io: ProgramIo {
                counts_tests: json.get("testType").text() == "multiNumber",
                is_interactive,
                files: files_to_open(input_file, output_file),
            },
            unjudged: unjudged_note(input_file, output_file),
        })
    }
}

fn required_string(object: &Json, key: &str) -> Result<String, String> {
    match object.get(key).string() {
        Some(value) => Ok(value.to_owned()),
        None => Err(missing(&format!("the string `{key}`"))),
    }
}

fn missing(what: &str) -> String {
    format!("it is not a problem from Competitive Companion: it lacks {what}")
}

fn samples(tests: &Json) -> Result<Vec<CaseText>, String> {
    let Json::List(tests) = tests else { return Err(missing("the list `tests`")) };
    if tests.len() > MAX_SAMPLES {
        return Err(format!("it has more than the limit of {MAX_SAMPLES} samples"));
    }
    let mut samples = Vec::new();
    for test in tests {
        let input = required_string(test, "input")?;
        let output = required_string(test, "output")?;
        samples.push(CaseText { input, answer: Some(output) });
    }
    Ok(samples)
}

/// Rounds a limit up, and lowers it to `max`. Returns `None` unless it is a positive number.
fn limit(value: &Json, max: u64) -> Option<u64> {
    let limit = value.number().filter(|&limit| limit > 0.0)?;
    Some(max.min(limit.ceil() as u64))
}

/// Returns the name or the pattern of the file that the site uses in place of stdin or stdout.
fn file_name(stream: &Json) -> Option<&str> {
    if matches!(stream.get("type").text(), "stdin" | "stdout") {
        return None;
    }
    stream.get("fileName").string().or(stream.get("pattern").string())
}

/// Returns the files for the template to open. It opens none if a name is a pattern or is not safe.
fn files_to_open(input: Option<&str>, output: Option<&str>) -> IoFiles {
    if !input.into_iter().chain(output).all(is_safe_name) {
        return IoFiles::default();
    }
    IoFiles { input: input.map(str::to_owned), output: output.map(str::to_owned) }
}

/// Returns whether a program that opens this file stays in its own folder.
fn is_safe_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c))
}

fn unjudged_note(input_file: Option<&str>, output_file: Option<&str>) -> Option<String> {
    input_file.or(output_file)?;
    Some(format!(
        "the site's input is {} and its output {}; the judge uses stdin and stdout, and \
         cannot judge the use of files",
        text::clip(input_file.unwrap_or("stdin"), 40),
        text::clip(output_file.unwrap_or("stdout"), 40)
    ))
}

#[cfg(test)]
mod tests {
    use super::Payload;
    use crate::import::code::program::template;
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
    fn an_odd_limit_becomes_a_valid_setting(#[case] sent: &str, #[case] limit: Option<u64>) {
        assert_eq!(with(&format!(r#""timeLimit": {sent}"#)).unwrap().limits.time_ms, limit);
    }

    #[rstest]
    #[case(r#""name": 1"#, "the string `name`")]
    #[case(r#""tests": {}"#, "the list `tests`")]
    #[case(r#""tests": [{"input": ""}]"#, "the string `output`")]
    #[case(&format!(r#""tests": [{}0]"#, "0,".repeat(1000)), "limit of 1000 samples")]
    #[case(&format!(r#""a": {}"#, "[".repeat(5000)), "limit of 1,000 deep")]
    #[case(&format!(r#""a": [{}0]"#, "0,".repeat(1_000_000)), "limit of a million values")]
    fn a_body_that_is_not_a_problem_is_refused(#[case] fields: &str, #[case] cause: &str) {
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
        assert_eq!(payload.io.files.output.is_some(), is_opened);
        assert!(payload.unjudged.unwrap().contains(name));
    }

    #[rstest]
    #[case("input", r#"File::open("a.txt")"#)]
    #[case("output", r#"fs::write("a.txt", &output)"#)]
    fn one_file_is_used_without_the_other(#[case] stream: &str, #[case] code: &str) {
        let payload = with(&format!(r#""{stream}": {{"type": "file", "fileName": "a.txt"}}"#));
        let program = template(&payload.unwrap().io);
        assert!(program.contains(code) && program.contains("io::stdout()"), "{program}");
    }
}
