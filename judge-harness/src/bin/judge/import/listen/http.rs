//! As much HTTP as it takes to receive one POST from a browser extension, and none from a web page.

use super::Handler;
use judge_harness::text::clip;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

const HEAD_LIMIT: u64 = 64 << 10;
const BODY_LIMIT: u64 = 64 << 20;
/// How long a client may be silent.
const PATIENCE: Duration = Duration::from_secs(10);
const ALLOWED: &str = "Access-Control-Allow-Origin: *\r\nAccess-Control-Allow-Headers: *\r\n";

pub struct Refusal {
    /// Its code and its phrase.
    status: &'static str,
    pub cause: String,
}

impl Refusal {
    pub fn malformed(cause: impl Into<String>) -> Self {
        Self::new("400 Bad Request", cause)
    }

    pub fn failed(cause: &str) -> Self {
        Self::new("500 Internal Server Error", cause)
    }

    fn new(status: &'static str, cause: impl Into<String>) -> Self {
        Self { status, cause: cause.into() }
    }
}

pub fn converse(mut stream: &TcpStream, handler: &Handler<'_>) {
    let _ = stream.set_read_timeout(Some(PATIENCE));
    let _ = stream.set_write_timeout(Some(PATIENCE));
    let mut reader = BufReader::new(stream);
    // A browser opens connections that it may never use.
    if !reader.fill_buf().is_ok_and(|start| !start.is_empty()) {
        return;
    }
    // An extension that has no leave to reach localhost asks first, and needs to be `ALLOWED`.
    let answer = body(&mut reader, stream).transpose().map_or(Ok(String::new()), handler);
    let (status, allowed, text) = match answer {
        Ok(text) => ("200 OK", ALLOWED, text),
        Err(Refusal { status, cause }) => (status, "", cause),
    };
    let response = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Length: {}\r\n\
         {allowed}Connection: close\r\n\r\n{text}\n",
        text.len() + 1
    );
    let _ = stream.write_all(response.as_bytes());
    // To close with bytes unread resets the connection, and the client loses the response.
    let _ = stream.shutdown(Shutdown::Write);
    let _ = io::copy(&mut reader.take(4 * BODY_LIMIT), &mut io::sink());
}

/// The body of a POST, or nothing for an OPTIONS.
fn body(reader: &mut impl BufRead, mut writer: impl Write) -> Result<Option<Vec<u8>>, Refusal> {
    let head = Head::read(reader)?;
    head.require_local()?;
    match &*head.method {
        "POST" => {}
        "OPTIONS" => return Ok(None),
        _ => {
            let cause = "it is no POST; open a problem, and click Competitive Companion's button";
            return Err(Refusal::new("405 Method Not Allowed", cause));
        }
    }
    let length = head.length()?;
    if head.values("expect").any(|value| value.eq_ignore_ascii_case("100-continue")) {
        let _ = writer.write_all(b"HTTP/1.1 100 Continue\r\n\r\n");
    }
    let mut body = Vec::new();
    match reader.take(length).read_to_end(&mut body) {
        Ok(read) if read as u64 == length => Ok(Some(body)),
        _ => Err(Refusal::malformed(format!("it stopped after {} of {length} bytes", body.len()))),
    }
}

struct Head {
    method: String,
    /// Names are in small letters.
    fields: Vec<(String, String)>,
}

impl Head {
    fn read(reader: &mut impl BufRead) -> Result<Self, Refusal> {
        let mut reader = reader.take(HEAD_LIMIT);
        let mut line = || {
            let mut line = Vec::new();
            match reader.read_until(b'\n', &mut line) {
                Ok(_) if line.ends_with(b"\n") => {
                    Ok(String::from_utf8_lossy(&line).trim().to_owned())
                }
                _ if reader.limit() == 0 => Err(Refusal::new(
                    "431 Request Header Fields Too Large",
                    format!("its headers are past the limit of {} KiB", HEAD_LIMIT >> 10),
                )),
                _ => Err(Refusal::malformed("it stopped before the end of its headers")),
            }
        };
        let no_http = || Refusal::malformed("it is not HTTP");
        let method = match Vec::from_iter(line()?.split(' '))[..] {
            [method, _, "HTTP/1.0" | "HTTP/1.1"] => method.to_owned(),
            _ => return Err(no_http()),
        };
        let mut fields = Vec::new();
        while let field = line()?
            && !field.is_empty()
        {
            let (name, value) = field.split_once(':').ok_or_else(no_http)?;
            fields.push((name.trim().to_ascii_lowercase(), value.trim().to_owned()));
        }
        Ok(Self { method, fields })
    }

    fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.fields.iter().filter(move |field| field.0 == name).map(|field| &*field.1)
    }

    /// Any web page can POST to localhost, and its `Origin` gives it away. One whose own name was
    /// pointed at this machine has that name for its `Host`.
    fn require_local(&self) -> Result<(), Refusal> {
        let is_extension = |origin: &str| {
            origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
        };
        let is_local = |host: &str| {
            let port = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
            let name = port.map_or(host, |(name, _)| name).to_ascii_lowercase();
            ["localhost", "127.0.0.1", "[::1]"].contains(&&*name)
        };
        let mut hosts =
            self.values("host").chain(self.values("host").next().is_none().then_some(""));
        let cause = match self.values("origin").find(|origin| !is_extension(origin)) {
            Some(page) => format!("it comes from the web page `{}`", clip(page, 60)),
            None => match hosts.find(|host| !is_local(host)) {
                Some(host) => format!("its `Host` is `{}`, and not localhost", clip(host, 60)),
                None => return Ok(()),
            },
        };
        Err(Refusal::new("403 Forbidden", cause))
    }

    fn length(&self) -> Result<u64, Refusal> {
        let is_chunked = self.values("transfer-encoding").next().is_some();
        match Vec::from_iter(self.values("content-length"))[..] {
            [digits] if !is_chunked && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                let length = digits.parse().ok().filter(|&length| length <= BODY_LIMIT);
                let cause = format!("it is past the limit of {} MiB", BODY_LIMIT >> 20);
                length.ok_or(Refusal::new("413 Content Too Large", cause))
            }
            _ => {
                Err(Refusal::new("411 Length Required", "it needs one `Content-Length` in digits"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::body;
    use rstest::rstest;

    /// In `head`, `|` is a line end.
    fn status(head: &str) -> &'static str {
        let request = format!("{head}||{{}}").replace('|', "\r\n");
        match body(&mut request.as_bytes(), Vec::new()) {
            Ok(body) => body.map_or("asks", |body| if body == b"{}" { "ok" } else { "cut" }),
            Err(refusal) => &refusal.status[..3],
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
    #[case("OPTIONS / HTTP/1.1", "asks")]
    #[case("OPTIONS / HTTP/1.1|Origin: https://a.example", "403")]
    #[case("\u{16}\u{3}\u{1}", "400")]
    fn any_other_request_gets_its_own_status(#[case] head: &str, #[case] wanted: &str) {
        assert_eq!(status(&format!("{head}|Host: localhost")), wanted);
    }
}
