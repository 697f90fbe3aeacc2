//! A server on this machine's loopback addresses, for the Competitive Companion extension.

mod http;

pub use http::Refusal;

use crate::base::error::Error;
use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Weak};
use std::thread::{self, Scope};
use std::time::Duration;

/// The extension sends to these without being told.
pub const USUAL_PORTS: [u16; 2] = [10045, 27121];
/// Beyond so many open connections to one address, the oldest is closed. macOS allows 256 files.
const CONNECTIONS: usize = 100;

/// Takes the body of a request, or why it has none, and gives the text of the response.
pub type Handler<'a> = dyn Fn(Result<Vec<u8>, Refusal>) -> Result<String, Refusal> + Sync + 'a;

pub struct Server {
    pub port: u16,
    listeners: Vec<TcpListener>,
}

impl Server {
    /// Port 0 is any that is free.
    pub fn bind(wanted: u16) -> Result<Self, Error> {
        let failure = |error: io::Error| {
            let cause = match error.kind() {
                ErrorKind::AddrInUse => {
                    format!(
                        "port {wanted} is taken, perhaps by another `judge listen` or an editor"
                    )
                }
                _ => format!("cannot listen on port {wanted}: {error}"),
            };
            let other = USUAL_PORTS[usize::from(wanted == USUAL_PORTS[0])];
            Error::Invalid(format!(
                "{cause}; choose another with `--port {other}`, which the extension also sends to, \
                 or with any port that you add to the custom ports in its options"
            ))
        };
        let v4 = TcpListener::bind((Ipv4Addr::LOCALHOST, wanted)).map_err(failure)?;
        let port = v4.local_addr().map_err(failure)?.port();
        // The browser may try IPv6 first, and would then talk to whoever has the port there.
        let v6 = match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(failure(error)),
            v6 => v6.ok(),
        };
        Ok(Self { port, listeners: [v4].into_iter().chain(v6).collect() })
    }

    /// Goes on until the process ends. Each connection has a thread, so none waits for another.
    pub fn serve(&self, handler: &Handler<'_>) {
        thread::scope(|scope| {
            for listener in &self.listeners {
                scope.spawn(move || accept(scope, listener, handler));
            }
        });
    }
}

fn accept<'a>(scope: &'a Scope<'a, '_>, listener: &TcpListener, handler: &'a Handler<'_>) {
    let mut open = VecDeque::<Weak<TcpStream>>::new();
    for stream in listener.incoming() {
        open.retain(|stream| stream.strong_count() > 0);
        if (open.len() >= CONNECTIONS || stream.is_err())
            && let Some(oldest) = open.pop_front().and_then(|oldest| oldest.upgrade())
        {
            let _ = oldest.shutdown(Shutdown::Both);
        }
        let Ok(stream) = stream.map(Arc::new) else {
            thread::sleep(Duration::from_millis(1));
            continue;
        };
        open.push_back(Arc::downgrade(&stream));
        // Where no thread is to be had, this one connection is dropped.
        let _ =
            thread::Builder::new().spawn_scoped(scope, move || http::converse(&stream, handler));
    }
}
