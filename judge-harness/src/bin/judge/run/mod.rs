//! Runs compilers and solutions as child processes, under limits, and leaves none behind.
//!
//! The judge starts no such process itself. It hands each [`Job`] to a *warden*, a small copy of
//! itself, for two reasons. A warden outlives the judge, however that dies, and kills what it was
//! running. And a child's peak memory starts from its parent's, which for a warden is next to none.

mod job;
mod warden;

pub use job::Job;
pub use warden::serve as serve_as_warden;

use crate::base::error::Error;
use crate::os::{Usage, in_own_group};
use judge_harness::lock::locked;
use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Condvar, Mutex, PoisonError};

/// The one argument that makes `judge` a warden.
pub const WARDEN_FLAG: &str = "--serve-as-warden";

/// Runs as many jobs at once as there are cores.
pub struct Wardens {
    /// `None` for a warden that has not been needed yet.
    idle: Mutex<Vec<Option<Warden>>>,
    freed: Condvar,
}

impl Wardens {
    pub fn new() -> Self {
        let idle = (0..crate::base::parallel::cores()).map(|_| None).collect();
        Self { idle: Mutex::new(idle), freed: Condvar::new() }
    }

    /// Waits for a free core, and then for the job to end.
    pub fn run(&self, job: &Job) -> Result<Usage, Error> {
        let idle = self.freed.wait_while(locked(&self.idle), |idle| idle.is_empty());
        let mut place = idle.unwrap_or_else(PoisonError::into_inner).pop().flatten();
        let usage = place.take().map_or_else(Warden::start, Ok).and_then(|mut warden| {
            let usage = warden.run(job)?;
            place = Some(warden);
            Ok(usage)
        });
        locked(&self.idle).push(place);
        self.freed.notify_one();
        usage.map_err(Error::io("run", &job.program))
    }
}

struct Warden {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Warden {
    fn start() -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        // Its jobs inherit the variable, which is cheaper than to set it for each.
        command
            .arg(WARDEN_FLAG)
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut process = in_own_group(&mut command).spawn()?;
        let replies = BufReader::new(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        Ok(Self { process, replies })
    }

    fn run(&mut self, job: &Job) -> io::Result<Usage> {
        self.process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write_all(&job.encode())?;
        let mut reply = String::new();
        if self.replies.read_line(&mut reply)? == 0 {
            return Err(io::Error::other("the process that watched it was killed"));
        }
        Usage::decode(&reply).ok_or_else(|| io::Error::other(reply.trim_end()))
    }
}

impl Drop for Warden {
    /// Waiting closes the warden's stdin, which is its cue to end.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
