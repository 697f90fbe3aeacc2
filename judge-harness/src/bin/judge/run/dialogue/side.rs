//! One of the two processes of a dialogue, and the threads that serve its pipes.

use super::transcript::{Speaker, Transcript};
use crate::os::Usage;
use crate::run::job::Job;
use crate::run::process::{Process, Streams};
use judge_harness::lock::locked;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::thread;

/// What the warden's threads tell it.
pub enum Event {
    Ended(Speaker, io::Result<Usage>),
    TooLong,
    /// Words from this speaker were still in the pipe after the other side had ended.
    Unheard(Speaker),
}

/// One of the two processes.
pub struct Side {
    pub process: Process,
    /// A copy of its stdin, which the warden drains once the process has ended.
    stdin: Option<PipeReader>,
    pub usage: Option<Usage>,
}

impl Side {
    pub fn start(
        speaker: Speaker,
        job: &Job,
        stdin: PipeReader,
        stdout: PipeWriter,
        events: Sender<Event>,
    ) -> io::Result<Self> {
        let streams = Streams {
            stdin: stdin.try_clone()?.into(),
            stdout: stdout.into(),
            stderr: File::create(&job.stderr)?.into(),
            is_live: true,
        };
        let process = Process::start(job, streams).map_err(|error| {
            io::Error::other(format!("{} does not start: {error}", job.program.display()))
        })?;
        let awaited = process.clone();
        thread::spawn(move || events.send(Event::Ended(speaker, awaited.wait())));
        Ok(Self { process, stdin: Some(stdin), usage: None })
    }

    /// Notes that it has ended, and from now on discards what `other` says to it.
    pub fn end(&mut self, usage: Usage, other: Speaker, events: Sender<Event>) {
        self.usage = Some(usage);
        let Some(stdin) = self.stdin.take() else { return };
        thread::spawn(move || {
            let mut has_words = false;
            for_each_write(stdin, |bytes| has_words |= !bytes.trim_ascii().is_empty());
            if has_words {
                let _ = events.send(Event::Unheard(other));
            }
        });
    }
}

/// Returns a pipe for `speaker` to write to. A thread records what it writes, and passes that on.
pub fn relay(
    speaker: Speaker,
    mut listener: PipeWriter,
    most_writes: usize,
    transcript: Arc<Mutex<Transcript>>,
    events: Sender<Event>,
) -> io::Result<PipeWriter> {
    let (reader, writer) = io::pipe()?;
    thread::spawn(move || {
        let mut writes = 0;
        for_each_write(reader, |bytes| {
            if writes == most_writes {
                let _ = events.send(Event::TooLong);
            }
            writes += 1;
            locked(&transcript).record(speaker, bytes);
            let _ = listener.write_all(bytes);
        });
    });
    Ok(writer)
}

/// Calls `take` with each piece that arrives, until the pipe is closed.
fn for_each_write(mut pipe: PipeReader, mut take: impl FnMut(&[u8])) {
    let mut buffer = [0; 1 << 14];
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        take(&buffer[..length]);
    }
}
