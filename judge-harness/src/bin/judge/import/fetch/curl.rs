//! Makes one HTTP request through the system's `curl`, because std has no TLS.

use super::FetchFailure;
use judge_harness::text::clip;
use std::io::{self, Read};
use std::process::{Command, Stdio};

/// The limit on a reply. The largest one, the list of all problems, has a few MiB.
const MAX_REPLY_MIB: usize = 16;
const TIMEOUT_SECONDS: u32 = 20;
/// The exit status of `curl` after a timeout.
const TIMED_OUT: i32 = 28;
const USER_AGENT: &str = concat!("judge-harness/", env!("CARGO_PKG_VERSION"));

pub struct HttpReply {
    pub status: u16,
    pub body: String,
}

/// Posts `json` to `path` at the site `base`. With no `json`, gets `path`. Follows no redirect.
pub fn request(base: &str, path: &str, json: Option<&str>) -> Result<HttpReply, FetchFailure> {
    let mut curl = Command::new("curl");
    // `--disable` must come first. It skips the user's `.curlrc`, which could change the output.
    curl.args(["--disable", "--silent", "--show-error", "--globoff"]);
    curl.args(["--max-time", &TIMEOUT_SECONDS.to_string()]);
    curl.args(["--user-agent", USER_AGENT, "--referer", &format!("{base}/")]);
    curl.args(["--write-out", "\\n%{http_code}"]);
    if let Some(json) = json {
        curl.args(["--header", "Content-Type: application/json", "--data-binary", json]);
    }
    curl.arg(format!("{base}{path}"));
    curl.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());

    let mut child = curl.spawn().map_err(cannot_run)?;
    let limit = MAX_REPLY_MIB << 20;
    let mut bytes = Vec::new();
    if let Some(stdout) = &mut child.stdout {
        stdout.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(cannot_run)?;
    }
    if bytes.len() > limit {
        let _ = child.kill();
        let _ = child.wait();
        return Err(FetchFailure(format!(
            "the reply of {base} is larger than the limit of {MAX_REPLY_MIB} MiB"
        )));
    }
    let ending = child.wait_with_output().map_err(cannot_run)?;
    if ending.status.code() == Some(TIMED_OUT) {
        return Err(FetchFailure(format!(
            "{base} timed out: no whole reply came within {TIMEOUT_SECONDS} seconds"
        )));
    }
    if !ending.status.success() {
        let message = String::from_utf8_lossy(&ending.stderr);
        let cause = message.lines().next().unwrap_or("curl failed with no message");
        return Err(FetchFailure(format!("cannot reach {base}: {}", clip(cause, 160))));
    }

    let output = String::from_utf8_lossy(&bytes);
    let (body, status) = output.rsplit_once('\n').unwrap_or_default();
    match status.trim().parse() {
        Ok(status) => Ok(HttpReply { status, body: body.to_owned() }),
        Err(_) => Err(FetchFailure("`curl` printed no HTTP status".to_owned())),
    }
}

fn cannot_run(error: io::Error) -> FetchFailure {
    FetchFailure(match error.kind() {
        io::ErrorKind::NotFound => {
            "`fetch` needs `curl`, which is not on the PATH; install it".into()
        }
        _ => format!("cannot run `curl`: {error}"),
    })
}
