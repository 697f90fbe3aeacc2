//! Tests of `judge fetch`, against a server on loopback that answers as LeetCode does.

use crate::support::{Output, Sandbox};
use pretty_assertions::assert_eq;
use rstest::rstest;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;

const QUESTION: &str = r#"{"data":{"question":{"questionFrontendId":"42","title":"Lit Lamps",
"titleSlug":"lit-lamps","isPaidOnly":false,"difficulty":"Medium","translatedTitle":"亮灯",
"topicTags":[{"name":"Hash Table","slug":"hash-table"}],
"content":"<p>Count.</p><img src=\"https://a.test/1.png\"><pre>\n<b>Input:</b> s = &quot;ab&quot;, k = 1\n<b>Output:</b> 2\n</pre><p>Constraints:</p><ul><li>1 &lt;= s.length &lt;= 10<sup>4</sup></li><li>1 &lt;= k &lt;= 105</li></ul>",
"translatedContent":"<p>数灯。</p><pre>输入：s = \"abc\", k = 1\n输出：3</pre>",
"codeSnippets":[{"lang":"Rust","langSlug":"rust","code":"impl Solution {\n    pub fn lit(s: String, k: i32) -> i32 {\n        \n    }\n}"}]}}}"#;
const LIST: &str = r#"{"stat_status_pairs":[
{"stat":{"question_id":42,"frontend_question_id":7,"question__title_slug":"locked"}},
{"stat":{"question_id":50,"frontend_question_id":42,"question__title_slug":"lit-lamps"}}]}"#;
const TODAY: &str = r#"{"question":{"titleSlug":"lit-lamps"}}"#;
const LAMPS: &str = "0042-lit-lamps";

/// Returns the status and the body for a request's first line and body.
fn answer(request: &str) -> (u16, String) {
    let asks = |text: &str| request.contains(text);
    let body = if request.starts_with("GET /api/problems/all/ ") {
        LIST.to_owned()
    } else if !request.starts_with("POST /graphql ") {
        return (404, String::new());
    } else if asks("activeDailyCodingChallengeQuestion") {
        format!(r#"{{"data":{{"activeDailyCodingChallengeQuestion":{TODAY}}}}}"#)
    } else if asks("todayRecord") {
        format!(r#"{{"data":{{"todayRecord":[{TODAY}]}}}}"#)
    } else if asks("\"lit-lamps\"") {
        QUESTION.to_owned()
    } else if asks("\"locked\"") {
        r#"{"data":{"question":{"title":"A\n\u001b[2J","isPaidOnly":true,"content":null}}}"#.into()
    } else if asks("\"sql\"") {
        QUESTION.replace("ust\"", "\"")
    } else if asks("\"broken\"") {
        QUESTION.replace("impl Solution {", "impl Solution")
    } else if asks("\"huge\"") {
        " ".repeat(17 << 20)
    } else if asks("\"challenge\"") {
        return (403, "<title>Just a moment...</title>".to_owned());
    } else {
        r#"{"data":{"question":null}}"#.to_owned()
    };
    (200, body)
}

fn respond(mut stream: &TcpStream) {
    let mut reader = BufReader::new(stream);
    let lines = reader.by_ref().lines().map(Result::unwrap);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
    let mut request = head[0].clone();
    reader.take(length.unwrap_or(0)).read_to_string(&mut request).unwrap();
    let (status, body) = answer(&request);
    // The judge hangs up on a reply that is too large.
    let _ = write!(stream, "HTTP/1.1 {status} X\r\nConnection: close\r\n\r\n{body}");
}

/// Runs `judge fetch` against a new server.
fn fetch(sandbox: &Sandbox, arguments: &str) -> Output {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    thread::spawn(move || listener.incoming().for_each(|stream| respond(&stream.unwrap())));
    let mut command = sandbox.with_scripts("", &format!("fetch {arguments}"));
    Output::of(command.env("JUDGE_LEETCODE_URL", url).env("no_proxy", "*"), "")
}

#[track_caller]
fn assert_fails_cleanly(sandbox: &Sandbox, output: Output, cause: &str) {
    let output = output.exits(2).answers("").notes(cause).notes("judge new`");
    assert_eq!(output.stderr.lines().count(), 1, "{}", output.stderr);
    assert!(!output.stderr.contains('\u{1B}'));
    assert!(sandbox.files().iter().all(|file| file.starts_with("bin/")));
}

#[test]
#[ignore = "needs curl"]
fn from_a_slug_to_a_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write(".judge/starters/leetcode.rs", "use std::collections::HashMap;\n");
    fetch(&sandbox, "lit-lamps").exits(0).shows(&format!("problems/{LAMPS}/src/main.rs"));
    let file = |name: &str| sandbox.read(&format!("problems/{LAMPS}/{name}"));
    assert!(file("Cargo.toml").ends_with("difficulty = \"medium\"\ntags = [\"hash-table\"]\n"));
    assert!(file("constraints.txt").contains("1 <= s.length <= 10^4\n1 <= k <= 105\n"));
    assert!(file("README.md").contains("Count.\n\n![](https://a.test/1.png)\n\nInput: s = \"ab\""));
    assert!(file("src/main.rs").contains("use std::collections::HashMap;"));
    sandbox.change(LAMPS, "todo!()", "s.len() as i32 * k");
    sandbox.judge("test 42 --json").exits(0).verdicts("AC");
    fetch(&sandbox, "42 --cn").exits(2).notes(&format!("judge redo {LAMPS}"));
}

#[rstest]
#[case("42", "Lit Lamps", "2")]
#[case("42-lit-lamps", "Lit Lamps", "2")]
#[case("daily", "Lit Lamps", "2")]
#[case("daily --cn", "亮灯", "3")]
#[case("https://leetcode.cn/problems/lit-lamps/submissions/1/", "亮灯", "3")]
#[ignore = "needs curl"]
fn each_name_finds_the_problem(#[case] name: &str, #[case] title: &str, #[case] answer: &str) {
    let sandbox = Sandbox::new();
    fetch(&sandbox, name).exits(0);
    let readme = sandbox.read(&format!("problems/{LAMPS}/README.md"));
    assert!(readme.starts_with(&format!("# 42. {title}\n")), "{readme}");
    assert_eq!(sandbox.read(&format!("testdata/{LAMPS}/example-1.out")).trim(), answer);
}

#[test]
#[ignore = "needs curl"]
fn a_problem_under_its_chinese_title_is_not_fetched_again() {
    let sandbox = Sandbox::new();
    fetch(sandbox.problem("亮灯", ""), "42 --cn").exits(2).notes("problems/亮灯 already exists");
}

#[rstest]
#[case("7", "is locked")]
#[case("sql", "has no Rust starter")]
#[case("dim-lamps", "has no problem `dim-lamps`")]
#[case("50", "has no problem `50`")]
#[case("41-lit-lamps", "has no problem")]
#[case("broken", "the site's starter:")]
#[case("challenge", "a challenge page")]
#[case("huge", "limit of 16 MiB")]
#[ignore = "needs curl"]
fn a_failure_is_one_line_and_leaves_no_file(#[case] name: &str, #[case] cause: &str) {
    let sandbox = Sandbox::new();
    assert_fails_cleanly(&sandbox, fetch(&sandbox, name), cause);
}

#[rstest]
#[case(Some("exit 28"), "timed out")]
#[case(Some("echo 'curl: (6) No such host\nmore' >&2; exit 6"), "curl: (6) No such host;")]
#[case(None, "needs `curl`")]
fn a_failure_of_curl_has_its_cause(#[case] script: Option<&str>, #[case] cause: &str) {
    let sandbox = Sandbox::new();
    if let Some(script) = script {
        sandbox.script("curl", script);
    }
    let mut command = sandbox.command("", "fetch 42");
    command.env("PATH", sandbox.root.join("bin")).env("JUDGE_LEETCODE_URL", "http://site.invalid");
    assert_fails_cleanly(&sandbox, Output::of(&mut command, ""), cause);
}

#[test]
fn the_variable_must_hold_a_web_address() {
    let sandbox = Sandbox::new();
    assert_fails_cleanly(&sandbox, sandbox.judge("fetch 42"), "JUDGE_LEETCODE_URL must be a URL");
}
