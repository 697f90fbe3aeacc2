//! The judge's wardens, one for each core.

use super::warden::Request;
use super::{Dialogue, DialogueEnd, Job, WARDEN_FLAG};
use crate::base::error::Error;
use crate::base::parallel;
use crate::os::{Usage, in_own_group};
use judge_harness::lock::locked;
use judge_harness::wire::{self, Wire};
use std::env;
use std::io::{self, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Condvar, LazyLock, Mutex, PoisonError};

/// One entry for each core that runs no job. It is `None` until that core's warden is needed.
static IDLE: LazyLock<Mutex<Vec<Option<Warden>>>> =
    LazyLock::new(|| Mutex::new((0..parallel::cores()).map(|_| None).collect()));
static CORE_FREED: Condvar = Condvar::new();

/// Waits for a free core, runs the job, and waits for it to end.
pub fn execute(job: &Job) -> Result<Usage, Error> {
    ask(&Request::Alone(job.clone())).map_err(Error::io("run", &job.program))
}

/// Like [`execute`]. The two sides take turns, so they count as one core.
pub fn execute_dialogue(dialogue: &Dialogue) -> Result<DialogueEnd, Error> {
    let request = Request::Dialogue(dialogue.clone());
    ask(&request).map_err(|error| Error::Invalid(format!("cannot run the dialogue: {error}")))
}

fn ask<T: Wire>(request: &Request) -> io::Result<T> {
    let idle = CORE_FREED.wait_while(locked(&IDLE), |idle| idle.is_empty());
    let mut warden = idle.unwrap_or_else(PoisonError::into_inner).pop().flatten();
    let reply = ask_with(&mut warden, request);
    locked(&IDLE).push(warden);
    CORE_FREED.notify_one();
    reply
}

/// Starts a warden if `slot` has none. After an error it has none, so the next job gets a new one.
fn ask_with<T: Wire>(slot: &mut Option<Warden>, request: &Request) -> io::Result<T> {
    let mut warden = match slot.take() {
        Some(warden) => warden,
        None => Warden::start()?,
    };
    warden.send(request)?;
    let reply = Result::<T, String>::take(&mut warden.replies).ok_or_else(warden_killed)?;
    let reply = reply.map_err(io::Error::other)?;
    *slot = Some(warden);
    Ok(reply)
}

pub(super) fn warden_killed() -> io::Error {
    io::Error::other("the process that watched it was killed")
}

/// Ends the idle wardens and waits for them, so that none outlives a judge that ends normally.
pub fn end_wardens() {
    locked(&IDLE).fill_with(|| None);
}

pub(super) struct Warden {
    pub process: Child,
    pub replies: BufReader<ChildStdout>,
}

impl Warden {
    pub fn start() -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(WARDEN_FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        // The jobs inherit this, which is cheaper than to set it for each.
        command.env("RUST_BACKTRACE", "0");
        let mut process = in_own_group(&mut command).spawn()?;
        let replies = BufReader::new(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        Ok(Self { process, replies })
    }

    pub fn send(&mut self, request: &Request) -> io::Result<()> {
        let requests = self.process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        requests.write_all(&wire::encode(request))
    }
}

impl Drop for Warden {
    /// `wait` closes the warden's stdin, which tells it to end.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
