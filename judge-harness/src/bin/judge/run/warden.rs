//! The `main` of a warden: it takes requests on stdin, serves them one at a time, and replies on stdout.

use super::dialogue::Dialogue;
use super::job::Job;
use super::live::{self, LiveReply};
use super::process::{self, Process, Streams};
use crate::os::{self, Usage};
use judge_harness::wire;
use judge_harness::wire::Wire;
use std::fs::File;
use std::io::{self, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;

#[allow(clippy::large_enum_variant, reason = "there is one request at a time")]
pub enum Request {
    Alone(Job),
    Dialogue(Dialogue),
    /// The warden takes only [`Self::Line`]s after this.
    Live(Job),
    /// A line for the live job's stdin, or `None` for the end of it.
    Line(Option<String>),
}

wire!(enum Request { 0 => Alone(job), 1 => Dialogue(dialogue), 2 => Live(job), 3 => Line(line) });

pub fn serve() -> ! {
    os::prepare_warden();
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        while let Some(request) = Request::take(&mut io::stdin().lock()) {
            let _ = sender.send(request);
        }
        // The judge has ended or died.
        process::kill_all_and_exit();
    });
    while let Ok(request) = requests.recv() {
        match request {
            Request::Alone(job) => reply_with_result(run_alone(&job)),
            Request::Dialogue(dialogue) => reply_with_result(dialogue.hold()),
            Request::Live(job) => {
                let usage = live::serve(&job, requests);
                reply(&LiveReply::Ended(usage.map_err(|error| error.to_string())));
                break;
            }
            Request::Line(_) => {}
        }
    }
    process::kill_all_and_exit()
}

pub fn reply(message: &impl Wire) {
    let mut stdout = io::stdout().lock();
    let _ = stdout.write_all(&wire::encode(message)).and_then(|()| stdout.flush());
}

fn reply_with_result(result: io::Result<impl Wire>) {
    reply(&result.map_err(|error| error.to_string()));
}

fn run_alone(job: &Job) -> io::Result<Usage> {
    let stdin = match &job.stdin {
        Some(file) => File::open(file)?.into(),
        None => Stdio::null(),
    };
    let stdout = File::create(&job.stdout)?.into();
    let stderr = File::create(&job.stderr)?.into();
    Process::start(job, Streams { stdin, stdout, stderr, is_live: false })?.wait()
}
