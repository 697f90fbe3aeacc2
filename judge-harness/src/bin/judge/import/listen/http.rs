//! Serves one connection: passes its request to the handler, and writes the HTTP response.

use super::RequestHandler;
use super::request::{self, HttpRequest, MAX_BODY_BYTES};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

/// The timeout for each read and each write.
const TIMEOUT: Duration = Duration::from_secs(10);
/// How much of a refused request is read and thrown away.
const MAX_DISCARDED_BYTES: u64 = 4 * MAX_BODY_BYTES;
/// An extension that has no permission for localhost needs these headers in the response.
const CORS_HEADERS: &str = "Access-Control-Allow-Origin: *\r\nAccess-Control-Allow-Headers: *\r\n";

/// Why a request is refused.
pub struct HttpError {
    /// For example, `400 Bad Request`.
    pub(super) status: &'static str,
    pub cause: String,
}

impl HttpError {
    pub(super) fn new(status: &'static str, cause: impl Into<String>) -> Self {
        Self { status, cause: cause.into() }
    }

    pub fn bad_request(cause: impl Into<String>) -> Self {
        Self::new("400 Bad Request", cause)
    }

    pub fn internal(cause: &str) -> Self {
        Self::new("500 Internal Server Error", cause)
    }
}

/// Errors of the connection itself are ignored, because nobody is left to receive them.
pub fn respond(mut stream: &TcpStream, handler: &RequestHandler<'_>) {
    let _ = stream.set_read_timeout(Some(TIMEOUT));
    let _ = stream.set_write_timeout(Some(TIMEOUT));
    let mut reader = BufReader::new(stream);
    // A browser opens connections that it may never use.
    let has_request = reader.fill_buf().is_ok_and(|start| !start.is_empty());
    if !has_request {
        return;
    }
    let handled = match request::read(&mut reader, stream) {
        Ok(HttpRequest::Preflight) => Ok(String::new()),
        Ok(HttpRequest::Post(body)) => handler(Ok(body)),
        Err(error) => handler(Err(error)),
    };
    let response = match handled {
        Ok(text) => response("200 OK", CORS_HEADERS, &text),
        Err(error) => response(error.status, "", &error.cause),
    };
    let _ = stream.write_all(response.as_bytes());
    // Closing a connection with unread bytes resets it, and the client would lose the response.
    let _ = stream.shutdown(Shutdown::Write);
    let _ = io::copy(&mut reader.take(MAX_DISCARDED_BYTES), &mut io::sink());
}

fn response(status: &str, extra_headers: &str, text: &str) -> String {
    let body = format!("{text}\n");
    format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Length: {}\r\n\
         {extra_headers}Connection: close\r\n\r\n{body}",
        body.len()
    )
}
