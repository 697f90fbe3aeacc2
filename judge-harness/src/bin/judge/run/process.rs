//! The processes that a warden is running, and the watchdog thread that keeps them to their limits.

use super::job::Job;
use crate::os::{Ending, Group, Limits, Usage};
use judge_harness::lock::locked;
use std::process::{self, Command, Stdio};
use std::sync::{Arc, LazyLock, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{fs, io};

/// How often the watchdog looks at a running process.
pub const TICK: Duration = Duration::from_millis(10);

static RUNNING: Mutex<Vec<Watched>> = Mutex::new(Vec::new());
static WATCHDOG: LazyLock<JoinHandle<()>> = LazyLock::new(|| thread::spawn(watch));

pub struct Streams {
    pub stdin: Stdio,
    pub stdout: Stdio,
    pub stderr: Stdio,
    /// Whether someone else writes its stdin while it runs. If so, it may sleep without a limit.
    pub is_live: bool,
}

/// A job that has been started.
#[derive(Clone)]
pub struct Process(Arc<Group>);

/// How long a process has neither run nor waited for a core.
#[derive(Clone, Copy, Default)]
pub struct Sleep {
    pub total: Duration,
    /// Since it last ran.
    pub unbroken: Duration,
}

struct Watched {
    job: Job,
    group: Arc<Group>,
    is_live: bool,
    /// When the watchdog last looked at it, and the CPU time that it had used by then.
    last_look: Instant,
    cpu: Duration,
    sleep: Sleep,
    /// Why it was killed. This is `None` for memory and output, which the usage shows.
    killed_for: Option<Ending>,
    /// The most memory that the watchdog has seen.
    memory_kb: u64,
}

impl Process {
    /// On Linux, the process is killed when the calling thread ends.
    pub fn start(job: &Job, streams: Streams) -> io::Result<Self> {
        let mut command = Command::new(&job.program);
        command
            .args(&job.arguments)
            .current_dir(&job.folder)
            .envs(job.environment.iter().cloned())
            .stdin(streams.stdin)
            .stdout(streams.stdout)
            .stderr(streams.stderr);

        let mut running = locked(&RUNNING);
        let group = Arc::new(Group::spawn(&mut command, job.limits)?);
        running.push(Watched {
            job: job.clone(),
            group: group.clone(),
            is_live: streams.is_live,
            last_look: Instant::now(),
            cpu: Duration::ZERO,
            sleep: Sleep::default(),
            killed_for: None,
            memory_kb: 0,
        });
        drop(running);
        WATCHDOG.thread().unpark();
        Ok(Self(group))
    }

    /// Waits for it to end, and kills the processes that it has left behind.
    pub fn wait(&self) -> io::Result<Usage> {
        let usage = self.0.wait();
        self.0.kill();
        let watched = locked(&RUNNING).extract_if(.., |watched| self.is(watched)).next();
        let mut usage = usage?;
        if let Some(watched) = watched {
            usage.ending = watched.killed_for.unwrap_or(usage.ending);
            usage.memory_kb = usage.memory_kb.max(watched.memory_kb);
        }
        Ok(usage)
    }

    /// Does nothing if it has ended.
    pub fn kill(&self) {
        if locked(&RUNNING).iter().any(|watched| self.is(watched)) {
            self.0.kill();
        }
    }

    /// Returns `None` once it has ended.
    pub fn sleep(&self) -> Option<Sleep> {
        locked(&RUNNING).iter().find(|watched| self.is(watched)).map(|watched| watched.sleep)
    }

    /// Whether it is known to wait for something other than input.
    pub fn will_wake(&self) -> bool {
        self.0.will_wake()
    }

    fn is(&self, watched: &Watched) -> bool {
        Arc::ptr_eq(&self.0, &watched.group)
    }
}

/// Ends the warden. The lock is held until the exit, so that no new job starts.
pub fn kill_all_and_exit() -> ! {
    let running = locked(&RUNNING);
    for watched in running.iter() {
        watched.group.kill();
    }
    process::exit(0)
}

/// How long a process with these limits may sleep in all.
pub fn sleep_limit(limits: Limits) -> Duration {
    2 * limits.cpu + Duration::from_secs(1)
}

/// The watchdog thread. It enforces the limits that the kernel does not: CPU time, sleep and resident
/// memory everywhere, and file size on Windows.
fn watch() {
    loop {
        thread::sleep(TICK);
        let mut has_work = false;
        for watched in locked(&RUNNING).iter_mut() {
            if let Some(limits) = watched.job.limits {
                watched.enforce(limits);
                has_work = true;
            }
        }
        if !has_work {
            thread::park();
        }
    }
}

impl Watched {
    fn enforce(&mut self, limits: Limits) {
        let state = self.group.state();
        self.memory_kb = self.memory_kb.max(state.memory_kb);
        let worked = state.cpu.saturating_sub(self.cpu);
        // A process that waits for a core is not asleep, however busy the machine is.
        if !state.wants_cpu {
            let slept = self.last_look.elapsed().saturating_sub(worked);
            self.sleep.total += slept;
            self.sleep.unbroken += slept;
        }
        if state.wants_cpu || !worked.is_zero() {
            self.sleep.unbroken = Duration::ZERO;
        }
        self.last_look = Instant::now();
        self.cpu = state.cpu;

        let sleep_limit = sleep_limit(limits);
        if state.cpu > limits.cpu {
            self.killed_for.get_or_insert(Ending::OutOfCpuTime);
        } else if self.sleep.total > sleep_limit && !self.is_live {
            self.killed_for.get_or_insert(Ending::Overdue(sleep_limit.as_millis() as i32));
        }
        let mut outputs = [&self.job.stdout, &self.job.stderr].into_iter().flat_map(fs::metadata);
        let printed_too_much = outputs.any(|file| file.len() > limits.file_bytes);
        if self.killed_for.is_some() || state.memory_kb > limits.memory_kb || printed_too_much {
            self.group.kill();
        }
    }
}
