//! A judge that goes on until it is ended, and the lines that it prints meanwhile.

use crate::support::Sandbox;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Waits for `condition` as long as a slow machine could need.
pub fn eventually(what: &str, condition: impl Fn() -> bool) {
    let holds = |_| condition() || (thread::sleep(Duration::from_millis(20)), false).1;
    assert!((0..3000).any(holds), "gave up waiting until {what}");
}

/// Ended when dropped.
pub struct Running {
    process: Child,
    /// Those of both streams, in the order in which they were written.
    lines: Receiver<String>,
}

impl Running {
    pub fn start(mut command: Command) -> Self {
        let ((reader, writer), (sender, lines)) = (io::pipe().unwrap(), mpsc::channel());
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        thread::spawn(move || {
            BufReader::new(reader).lines().try_for_each(|it| sender.send(it.unwrap()))
        });
        Self { process: command.spawn().unwrap(), lines }
    }

    #[allow(dead_code, reason = "the benchmark reads its CPU time")]
    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// Waits for the next line that has `text`, as long as a slow machine could need. Gives the
    /// lines up to it.
    #[track_caller]
    pub fn until(&self, text: &str) -> String {
        let mut seen = String::new();
        while let Ok(line) = self.lines.recv_timeout(Duration::from_secs(120)) {
            seen += &format!("{line}\n");
            if line.contains(text) {
                return seen;
            }
        }
        panic!("wanted {text:?} after:\n{seen}");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// `judge listen`, on a port that was free.
pub struct Listener {
    pub judge: Running,
    pub port: u16,
}

impl Listener {
    pub fn start(sandbox: &Sandbox, flags: &str) -> Self {
        let judge = Running::start(sandbox.command("", &format!("listen --port 0 {flags}")));
        let note = judge.until("listening on port");
        Self { port: note.split([' ', ';']).find_map(|word| word.parse().ok()).unwrap(), judge }
    }

    pub fn open(&self, start: &str) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    }

    /// The response's status and text.
    pub fn post(&self, headers: &str, body: &str) -> String {
        response(self.open(&request(headers, body)))
    }
}

pub fn request(headers: &str, body: &str) -> String {
    let length = body.len();
    format!("POST / HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {length}\r\n\r\n{body}")
}

pub fn response(mut stream: TcpStream) -> String {
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    format!("{} {}", &response[9..12], response.split_once("\r\n\r\n").unwrap().1.trim_end())
}
