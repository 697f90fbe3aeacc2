//! A server for the Competitive Companion extension. It listens only on the loopback addresses.

mod http;
mod request;

pub use http::HttpError;

use crate::base::error::Error;
use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Weak};
use std::thread::{self, Scope};
use std::time::Duration;

/// The extension sends to this port without any setup.
pub const DEFAULT_PORT: u16 = 10045;
/// The extension sends to this port too.
const SECOND_PORT: u16 = 27121;
/// If an address has this many open connections, the oldest is closed. There are two addresses, and
/// macOS allows a process only 256 open files.
const MAX_CONNECTIONS: usize = 100;
/// The pause after a connection could not be accepted.
const RETRY_DELAY: Duration = Duration::from_millis(1);

/// Takes the body of a request, or the error from reading it. Returns the text of the response.
pub type RequestHandler<'a> =
    dyn Fn(Result<Vec<u8>, HttpError>) -> Result<String, HttpError> + Sync + 'a;

pub struct Server {
    pub port: u16,
    listeners: Vec<TcpListener>,
}

impl Server {
    /// Opens the port for IPv4, and for IPv6 if the machine has it. Port 0 means any free port.
    pub fn bind(wanted_port: u16) -> Result<Self, Error> {
        let explain = |error| bind_error(wanted_port, &error);
        let ipv4 = TcpListener::bind((Ipv4Addr::LOCALHOST, wanted_port)).map_err(explain)?;
        let port = ipv4.local_addr().map_err(explain)?.port();
        let mut listeners = vec![ipv4];
        match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
            Ok(ipv6) => listeners.push(ipv6),
            // The browser may try IPv6 first, and would then reach the other program.
            Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(explain(error)),
            Err(_) => {}
        }
        Ok(Self { port, listeners })
    }

    /// Serves until the process ends. Each connection has a thread, so none waits for another.
    pub fn serve(&self, handler: &RequestHandler<'_>) {
        thread::scope(|scope| {
            for listener in &self.listeners {
                scope.spawn(move || accept_connections(scope, listener, handler));
            }
        });
    }
}

fn bind_error(port: u16, error: &io::Error) -> Error {
    let cause = if error.kind() == ErrorKind::AddrInUse {
        format!("port {port} is taken, perhaps by another `judge listen` or an editor")
    } else {
        format!("cannot listen on port {port}: {error}")
    };
    let other_port = if port == DEFAULT_PORT { SECOND_PORT } else { DEFAULT_PORT };
    Error::Invalid(format!(
        "{cause}; choose another with `--port {other_port}`, which the extension also sends to, \
         or with any port that you add to the custom ports in its options"
    ))
}

fn accept_connections<'a>(
    scope: &'a Scope<'a, '_>,
    listener: &TcpListener,
    handler: &'a RequestHandler<'_>,
) {
    // A connection's thread owns its stream, so the stream closes when that thread ends.
    let mut open: VecDeque<Weak<TcpStream>> = VecDeque::new();
    for accepted in listener.incoming() {
        open.retain(|stream| stream.strong_count() > 0);
        // An error usually means that the process has too many open files.
        if open.len() >= MAX_CONNECTIONS || accepted.is_err() {
            close_oldest(&mut open);
        }
        let Ok(stream) = accepted else {
            thread::sleep(RETRY_DELAY);
            continue;
        };
        let stream = Arc::new(stream);
        open.push_back(Arc::downgrade(&stream));
        // If no thread can be started, only this connection is lost.
        let _ = thread::Builder::new().spawn_scoped(scope, move || http::respond(&stream, handler));
    }
}

fn close_oldest(open: &mut VecDeque<Weak<TcpStream>>) {
    if let Some(oldest) = open.pop_front()
        && let Some(stream) = oldest.upgrade()
    {
        let _ = stream.shutdown(Shutdown::Both);
    }
}
