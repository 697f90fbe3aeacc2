//! Judges that run until they are stopped, such as `judge listen` and `judge test --watch`.

use super::Sandbox;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// How long a test waits for something that must happen. It is generous, because the wait may
/// include the first build of the judge's library on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(180);

/// Waits until `condition` is true. `event` names it in the message of a timeout.
#[track_caller]
pub fn eventually(event: &str, condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < TIMEOUT, "gave up waiting until {event}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// A process that is killed when this value is dropped.
pub struct Running {
    process: Child,
    /// The lines of stdout and stderr, in the order in which they were written.
    lines: Receiver<String>,
}

impl Running {
    pub fn start(mut command: Command) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            for line in BufReader::new(reader).lines() {
                if sender.send(line.unwrap()).is_err() {
                    break;
                }
            }
        });
        Self { process: command.spawn().unwrap(), lines }
    }

    #[allow(dead_code, reason = "only a benchmark uses it")]
    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// Waits for the next line that contains `text`. Returns all new lines up to and with that one.
    #[track_caller]
    pub fn until(&self, text: &str) -> String {
        let mut seen = String::new();
        while let Ok(line) = self.lines.recv_timeout(TIMEOUT) {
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

/// A running `judge listen`, on a port that the system chose.
pub struct Listener {
    pub judge: Running,
    pub port: u16,
}

impl Listener {
    pub fn start(sandbox: &Sandbox, flags: &str) -> Self {
        let judge = Running::start(sandbox.command("", &format!("listen --port 0 {flags}")));
        let note = judge.until("listening on port");
        let port = note.split([' ', ';']).find_map(|word| word.parse().ok()).unwrap();
        Self { judge, port }
    }

    /// Connects to the listener and sends `text`, which may be only the start of a request.
    pub fn open(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    /// Sends a whole request, and returns its [`response`].
    pub fn post(&self, headers: &str, body: &str) -> String {
        response(self.open(&request(headers, body)))
    }
}

/// Makes the text of a POST request. Each line of `headers` must end with `\r\n`.
pub fn request(headers: &str, body: &str) -> String {
    let length = body.len();
    format!("POST / HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {length}\r\n\r\n{body}")
}

/// Reads a response, and returns its status code and its body, such as `200 cf-1-a`.
pub fn response(mut stream: TcpStream) -> String {
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    let status = head.split(' ').nth(1).unwrap();
    format!("{status} {}", body.trim_end())
}
