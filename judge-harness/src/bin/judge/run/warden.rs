//! The `main` of a warden: it takes jobs on stdin, runs them one at a time, and replies on stdout.

use super::job::Job;
use crate::os::{self, Ending, Group, Limits, Usage};
use judge_harness::lock::locked;
use judge_harness::wire::{self, Wire};
use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

/// How often the watchdog thread looks at a running job.
const TICK: Duration = Duration::from_millis(10);

struct RunningJob {
    job: Job,
    group: Arc<Group>,
    /// When the watchdog last looked at it, and the CPU time that it had used by then.
    last_look: Instant,
    cpu: Duration,
    /// How long it has neither run nor waited for a core.
    asleep: Duration,
    /// Why the watchdog killed it. This is `None` for memory and output, which the usage shows.
    killed_for: Option<Ending>,
    /// The most memory that the watchdog has seen.
    memory_kb: u64,
}

static RUNNING: Mutex<Option<RunningJob>> = Mutex::new(None);

pub fn serve() -> ! {
    os::prepare_warden();
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || {
        while let Some(job) = Job::take(&mut io::stdin().lock()) {
            let _ = sender.send(job);
        }
        // The judge has ended or died. The lock is held until the exit, so that no new job starts.
        let running = locked(&RUNNING);
        if let Some(job) = &*running {
            job.group.kill();
        }
        process::exit(0);
    });
    let watchdog = thread::spawn(watch);
    for job in jobs {
        let reply = run(job, watchdog.thread()).map_err(|error| error.to_string());
        let mut stdout = io::stdout();
        let _ = stdout.write_all(&wire::encode(&reply)).and_then(|()| stdout.flush());
    }
    process::exit(0)
}

fn run(job: Job, watchdog: &Thread) -> io::Result<Usage> {
    let stdin = match &job.stdin {
        Some(file) => File::open(file)?.into(),
        None => Stdio::null(),
    };
    let mut command = Command::new(&job.program);
    command
        .args(&job.arguments)
        .current_dir(&job.folder)
        .envs(job.environment.iter().cloned())
        .stdin(stdin)
        .stdout(File::create(&job.stdout)?)
        .stderr(File::create(&job.stderr)?);

    let mut running = locked(&RUNNING);
    let group = Arc::new(Group::spawn(&mut command, job.limits)?);
    *running = Some(RunningJob {
        job,
        group: group.clone(),
        last_look: Instant::now(),
        cpu: Duration::ZERO,
        asleep: Duration::ZERO,
        killed_for: None,
        memory_kb: 0,
    });
    drop(running);
    watchdog.unpark();

    let usage = group.wait();
    group.kill();
    let watched = locked(&RUNNING).take();
    let mut usage = usage?;
    if let Some(watched) = watched {
        usage.ending = watched.killed_for.unwrap_or(usage.ending);
        usage.memory_kb = usage.memory_kb.max(watched.memory_kb);
    }
    Ok(usage)
}

/// The watchdog thread. It enforces the limits that the kernel does not: CPU time, sleep and resident
/// memory everywhere, and file size on Windows.
fn watch() {
    loop {
        thread::sleep(TICK);
        let mut running = locked(&RUNNING);
        if let Some(running) = running.as_mut()
            && let Some(limits) = running.job.limits
        {
            running.enforce(limits);
        } else {
            drop(running);
            thread::park();
        }
    }
}

impl RunningJob {
    fn enforce(&mut self, limits: Limits) {
        let state = self.group.state();
        self.memory_kb = self.memory_kb.max(state.memory_kb);
        // A process that waits for a core is not asleep, however busy the machine is.
        if !state.wants_cpu {
            let worked = state.cpu.saturating_sub(self.cpu);
            self.asleep += self.last_look.elapsed().saturating_sub(worked);
        }
        self.last_look = Instant::now();
        self.cpu = state.cpu;

        let sleep_limit = 2 * limits.cpu + Duration::from_secs(1);
        if state.cpu > limits.cpu {
            self.killed_for.get_or_insert(Ending::OutOfCpuTime);
        } else if self.asleep > sleep_limit {
            self.killed_for.get_or_insert(Ending::Overdue(sleep_limit.as_millis() as i32));
        }
        let mut outputs = [&self.job.stdout, &self.job.stderr].into_iter().flat_map(fs::metadata);
        let printed_too_much = outputs.any(|file| file.len() > limits.file_bytes);
        if self.killed_for.is_some() || state.memory_kb > limits.memory_kb || printed_too_much {
            self.group.kill();
        }
    }
}
