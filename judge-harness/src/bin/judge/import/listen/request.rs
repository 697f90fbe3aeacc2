//! Reads one HTTP request. It accepts a POST from a browser extension, and refuses a web page's.

use super::HttpError;
use judge_harness::text::clip;
use std::io::{BufRead, Read, Take, Write};

const KIB: u64 = 1024;
const MIB: u64 = 1024 * KIB;
const MAX_HEAD_BYTES: u64 = 64 * KIB;
pub const MAX_BODY_BYTES: u64 = 64 * MIB;

pub enum HttpRequest {
    /// A POST, with its body.
    Post(Vec<u8>),
    /// An OPTIONS request, with which the browser asks whether it may send the POST.
    Preflight,
}

/// Reads a request. `writer` gets a `100 Continue` if the client waits for one.
pub fn read(reader: &mut impl BufRead, mut writer: impl Write) -> Result<HttpRequest, HttpError> {
    let head = RequestHead::read(reader)?;
    head.check_origin()?;
    head.check_host()?;
    match head.method.as_str() {
        "POST" => {}
        "OPTIONS" => return Ok(HttpRequest::Preflight),
        _ => {
            let cause =
                "it is not a POST; open a problem, and click Competitive Companion's button";
            return Err(HttpError::new("405 Method Not Allowed", cause));
        }
    }
    let length = head.content_length()?;
    if head.values("expect").any(|value| value.eq_ignore_ascii_case("100-continue")) {
        let _ = writer.write_all(b"HTTP/1.1 100 Continue\r\n\r\n");
    }
    let mut body = Vec::new();
    match reader.take(length).read_to_end(&mut body) {
        Ok(count) if count as u64 == length => Ok(HttpRequest::Post(body)),
        _ => Err(HttpError::bad_request(format!(
            "it stopped after {} of {length} bytes",
            body.len()
        ))),
    }
}

/// The part of a request before its body.
struct RequestHead {
    method: String,
    headers: Vec<HttpHeader>,
}

struct HttpHeader {
    /// The name in lower case.
    name: String,
    value: String,
}

impl RequestHead {
    fn read(reader: &mut impl BufRead) -> Result<Self, HttpError> {
        let not_http = || HttpError::bad_request("it is not HTTP");
        let mut reader = reader.take(MAX_HEAD_BYTES);
        let first_line = read_line(&mut reader)?;
        let words: Vec<&str> = first_line.split(' ').collect();
        let [method, _path, "HTTP/1.0" | "HTTP/1.1"] = words[..] else { return Err(not_http()) };

        let mut headers = Vec::new();
        loop {
            let line = read_line(&mut reader)?;
            if line.is_empty() {
                return Ok(Self { method: method.to_owned(), headers });
            }
            let (name, value) = line.split_once(':').ok_or_else(not_http)?;
            let name = name.trim().to_ascii_lowercase();
            headers.push(HttpHeader { name, value: value.trim().to_owned() });
        }
    }

    /// Returns the value of each header with this name.
    fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.headers
            .iter()
            .filter(move |header| header.name == name)
            .map(|header| header.value.as_str())
    }

    /// Any web page can send a POST to localhost, but the browser then names the page in `Origin`.
    fn check_origin(&self) -> Result<(), HttpError> {
        match self.values("origin").find(|origin| !is_extension(origin)) {
            Some(page) => {
                Err(forbidden(format!("it comes from the web page `{}`", clip(page, 60))))
            }
            None => Ok(()),
        }
    }

    /// A web site can point its own name at this machine (DNS rebinding). `Host` then has that name.
    fn check_host(&self) -> Result<(), HttpError> {
        let mut hosts: Vec<&str> = self.values("host").collect();
        if hosts.is_empty() {
            // A missing header is refused like an empty one.
            hosts.push("");
        }
        match hosts.into_iter().find(|host| !is_localhost(host)) {
            Some(host) => {
                Err(forbidden(format!("its `Host` is `{}`, and not localhost", clip(host, 60))))
            }
            None => Ok(()),
        }
    }

    fn content_length(&self) -> Result<u64, HttpError> {
        let is_chunked = self.values("transfer-encoding").next().is_some();
        let lengths: Vec<&str> = self.values("content-length").collect();
        let digits = match lengths[..] {
            [digits] if !is_chunked && digits.bytes().all(|byte| byte.is_ascii_digit()) => digits,
            _ => {
                let cause = "it needs one `Content-Length` in digits";
                return Err(HttpError::new("411 Length Required", cause));
            }
        };
        match digits.parse() {
            Ok(length) if length <= MAX_BODY_BYTES => Ok(length),
            _ => {
                let cause = format!("it is past the limit of {} MiB", MAX_BODY_BYTES / MIB);
                Err(HttpError::new("413 Content Too Large", cause))
            }
        }
    }
}

/// Reads one line of the head, and trims it.
fn read_line(reader: &mut Take<impl BufRead>) -> Result<String, HttpError> {
    let mut line = Vec::new();
    match reader.read_until(b'\n', &mut line) {
        Ok(_) if line.ends_with(b"\n") => Ok(String::from_utf8_lossy(&line).trim().to_owned()),
        _ if reader.limit() == 0 => Err(HttpError::new(
            "431 Request Header Fields Too Large",
            format!("its headers are past the limit of {} KiB", MAX_HEAD_BYTES / KIB),
        )),
        _ => Err(HttpError::bad_request("it stopped before the end of its headers")),
    }
}

/// Returns whether the origin is like `chrome-extension://abc`.
fn is_extension(origin: &str) -> bool {
    origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
}

fn is_localhost(host: &str) -> bool {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    ["localhost", "127.0.0.1", "[::1]"].iter().any(|local| name.eq_ignore_ascii_case(local))
}

fn forbidden(cause: String) -> HttpError {
    HttpError::new("403 Forbidden", cause)
}

#[cfg(test)]
mod tests {
    use super::{HttpRequest, read};
    use rstest::rstest;

    /// In `head`, `|` is a line end.
    fn status(head: &str) -> &'static str {
        let request = format!("{head}||{{}}").replace('|', "\r\n");
        match read(&mut request.as_bytes(), Vec::new()) {
            Ok(HttpRequest::Preflight) => "preflight",
            Ok(HttpRequest::Post(body)) if body == b"{}" => "ok",
            Ok(HttpRequest::Post(_)) => "cut",
            Err(error) => &error.status[..3],
        }
    }

    #[rstest]
    #[case("Host: localhost:10045", "ok")]
    #[case("HOST: LocalHost|Origin: chrome-extension://abc", "ok")]
    #[case("Host: [::1]:1|Origin: moz-extension://1-2", "ok")]
    #[case("Host: [::1]", "ok")]
    #[case("Host: 127.0.0.1:1|Origin: https://a.example", "403")]
    #[case("Host: localhost|Origin: http://localhost:3000", "403")]
    #[case("Host: localhost|Origin: null", "403")]
    #[case("Host: localhost|Origin: https://a.example/moz-extension://", "403")]
    #[case("Host: localhost|Origin: moz-extension://1|origin: https://a.example", "403")]
    #[case("Host: localhost.a.example:1", "403")]
    #[case("Host: localhost:1@a.example", "403")]
    #[case("Host: localhost|Host: a.example", "403")]
    #[case("Accept: */*", "403")]
    #[case("Host: localhost|Content-Length: 2", "411")]
    #[case("Host: localhost|Transfer-Encoding: chunked", "411")]
    #[case("Host localhost", "400")]
    #[case(&"Host: localhost|".repeat(5000), "431")]
    fn a_post_is_taken_by_its_headers(#[case] headers: &str, #[case] wanted: &str) {
        assert_eq!(status(&format!("POST / HTTP/1.1|Content-Length: 2|{headers}")), wanted);
    }

    #[rstest]
    #[case("POST / HTTP/1.1|Content-Length: 67108865", "413")]
    #[case("POST / HTTP/1.1|Content-Length: 99999999999999999999999", "413")]
    #[case("POST / HTTP/1.1|Content-Length: 67108864", "400")]
    #[case("POST / HTTP/1.1|Content-Length: -2", "411")]
    #[case("GET / HTTP/1.1", "405")]
    #[case("OPTIONS / HTTP/1.1", "preflight")]
    #[case("OPTIONS / HTTP/1.1|Origin: https://a.example", "403")]
    #[case("\u{16}\u{3}\u{1}", "400")]
    fn any_other_request_gets_its_own_status(#[case] head: &str, #[case] wanted: &str) {
        assert_eq!(status(&format!("{head}|Host: localhost")), wanted);
    }
}
