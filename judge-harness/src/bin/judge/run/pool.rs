//! The judge's wardens, one for each core.

use super::{Job, WARDEN_FLAG};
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
    let idle = CORE_FREED.wait_while(locked(&IDLE), |idle| idle.is_empty());
    let mut warden = idle.unwrap_or_else(PoisonError::into_inner).pop().flatten();
    let usage = run_with(&mut warden, job);
    locked(&IDLE).push(warden);
    CORE_FREED.notify_one();
    usage.map_err(Error::io("run", &job.program))
}

/// Starts a warden if `slot` has none. After an error it has none, so the next job gets a new one.
fn run_with(slot: &mut Option<Warden>, job: &Job) -> io::Result<Usage> {
    let mut warden = match slot.take() {
        Some(warden) => warden,
        None => Warden::start()?,
    };
    let usage = warden.run(job)?;
    *slot = Some(warden);
    Ok(usage)
}

/// Ends the idle wardens and waits for them, so that none outlives a judge that ends normally.
pub fn end_wardens() {
    locked(&IDLE).fill_with(|| None);
}

struct Warden {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Warden {
    fn start() -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(WARDEN_FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        // The jobs inherit this, which is cheaper than to set it for each.
        command.env("RUST_BACKTRACE", "0");
        let mut process = in_own_group(&mut command).spawn()?;
        let replies = BufReader::new(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        Ok(Self { process, replies })
    }

    fn run(&mut self, job: &Job) -> io::Result<Usage> {
        let requests = self.process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        requests.write_all(&wire::encode(job))?;
        match Result::<Usage, String>::take(&mut self.replies) {
            Some(reply) => reply.map_err(io::Error::other),
            None => Err(io::Error::other("the process that watched it was killed")),
        }
    }
}

impl Drop for Warden {
    /// `wait` closes the warden's stdin, which tells it to end.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
