//! Runs a job that talks to the user: lines pass through as they come.

use super::feed::Feed;
use super::job::Job;
use super::pool::{Warden, warden_killed};
use super::process::{Process, Streams};
use super::warden::{Request, reply};
use crate::base::error::Error;
use crate::os::Usage;
use judge_harness::lock::locked;
use judge_harness::wire::Wire;
use judge_harness::{text, wire};
use std::fs::File;
use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::{iter, thread};

/// A longer line passes in pieces.
const PIECE_BYTES: u64 = 1 << 20;

pub enum Printed {
    Stdout(String),
    Stderr(String),
}

pub enum LiveReply {
    Printed(Printed),
    Ended(Result<Usage, String>),
}

wire!(enum Printed { 0 => Stdout(line), 1 => Stderr(line) });
wire!(enum LiveReply { 0 => Printed(printed), 1 => Ended(usage) });

/// Gives the job each line of `input`, and calls `show` with each line that it prints.
pub fn execute_live(job: &Job, input: Feed, show: impl Fn(Printed)) -> Result<Usage, Error> {
    let run = || {
        let mut warden = Warden::start()?;
        warden.send(&Request::Live(job.clone()))?;
        let requests = Arc::new(Mutex::new(warden.process.stdin.take()));
        let typist = Arc::clone(&requests);
        // This thread may wait for the user until the judge exits.
        thread::spawn(move || {
            let typed = lines(input).map(|line| line.replace("\r\n", "\n").replace('\u{FEFF}', ""));
            for line in typed.map(Some).chain([None]) {
                let Some(requests) = &mut *locked(&typist) else { return };
                let _ = requests.write_all(&wire::encode(&Request::Line(line)));
            }
        });
        let usage = loop {
            match LiveReply::take(&mut warden.replies) {
                Some(LiveReply::Printed(printed)) => show(printed),
                Some(LiveReply::Ended(usage)) => break usage.map_err(io::Error::other),
                None => break Err(warden_killed()),
            }
        };
        locked(&requests).take();
        usage
    };
    run().map_err(Error::io("run", &job.program))
}

/// The warden's side. The job's stderr also goes to its file, where the judge looks for a crash.
pub fn serve(job: &Job, requests: Receiver<Request>) -> io::Result<Usage> {
    let (stdin, mut typed) = io::pipe()?;
    let (answers, stdout) = io::pipe()?;
    let (notes, stderr) = io::pipe()?;
    let log = File::create(&job.stderr)?;
    let streams = Streams {
        stdin: stdin.into(),
        stdout: stdout.into(),
        stderr: stderr.into(),
        is_live: true,
    };
    let process = Process::start(job, streams)?;
    thread::spawn(move || {
        while let Ok(Request::Line(Some(line))) = requests.recv() {
            let _ = typed.write_all(line.as_bytes());
        }
    });
    thread::scope(|scope| {
        scope.spawn(|| pass_on(answers, Printed::Stdout, io::sink()));
        scope.spawn(|| pass_on(notes, Printed::Stderr, log));
        process.wait()
    })
}

fn pass_on(stream: PipeReader, printed: fn(String) -> Printed, mut copy: impl Write) {
    for line in lines(stream) {
        let _ = copy.write_all(line.as_bytes());
        reply(&LiveReply::Printed(printed(line)));
    }
}

/// Each line keeps its line break.
fn lines(stream: impl Read) -> impl Iterator<Item = String> {
    let mut stream = BufReader::new(stream);
    iter::from_fn(move || {
        let mut line = Vec::new();
        (&mut stream).take(PIECE_BYTES).read_until(b'\n', &mut line).ok()?;
        (!line.is_empty()).then(|| text::spelt_out(line))
    })
}
