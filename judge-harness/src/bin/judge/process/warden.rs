//! The life of a warden: takes jobs on stdin, runs them one at a time, and replies on stdout.

use super::job::{Ending, Job, Limits, Usage};
use super::{locked, platform};
use std::fs::File;
use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// How often a running job's memory and age are looked at.
const TICK: Duration = Duration::from_millis(10);

struct Running {
    /// The job's process, and the group of all that it starts.
    id: u32,
    start: Instant,
    limits: Option<Limits>,
    overdue: Option<Duration>,
}

static RUNNING: Mutex<Option<Running>> = Mutex::new(None);

pub fn serve() -> ! {
    platform::outlive_polite_signals();
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || {
        while let Some(job) = Job::decode(io::stdin().lock()) {
            let _ = sender.send(job);
        }
        // The judge is done, or dead. The lock is kept, so that no job starts any more.
        let running = locked(&RUNNING);
        running.iter().for_each(|job| platform::kill_group(job.id));
        process::exit(0);
    });
    let watchdog = thread::spawn(watch);
    for job in jobs {
        let reply = run(&job, watchdog.thread())
            .map_or_else(|error| error.to_string(), |usage| usage.encode());
        let _ = writeln!(io::stdout(), "{reply}");
    }
    process::exit(0)
}

fn run(job: &Job, watchdog: &thread::Thread) -> io::Result<Usage> {
    let mut command = Command::new(&job.program);
    command
        .args(&job.arguments)
        .current_dir(&job.folder)
        .env("RUST_BACKTRACE", "0")
        .envs(job.environment.iter().cloned())
        .stdin(
            job.stdin.as_ref().map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from),
        )
        .stdout(File::create(&job.stdout)?)
        .stderr(File::create(&job.stderr)?);

    let mut running = locked(&RUNNING);
    let id = platform::spawn(&mut command, job.limits)?;
    *running = Some(Running { id, start: Instant::now(), limits: job.limits, overdue: None });
    drop(running);
    watchdog.unpark();

    let usage = platform::wait(id);
    platform::kill_group(id);
    let overdue = locked(&RUNNING).take().and_then(|job| job.overdue);
    let usage = usage?;
    Ok(Usage {
        ending: overdue.map_or(usage.ending, |age| Ending::Overdue(age.as_millis() as i32)),
        ..usage
    })
}

/// Enforces the limits that the kernel does not: resident memory, and the wall clock.
fn watch() {
    loop {
        thread::sleep(TICK);
        let mut running = locked(&RUNNING);
        let Some(job @ &mut Running { limits: Some(limits), .. }) = running.as_mut() else {
            drop(running);
            thread::park();
            continue;
        };
        let state = platform::state(job.id);
        // A process that wants the CPU is no sleeper: the machine is busy, and it gets longer.
        let patience =
            (2 * limits.cpu + Duration::from_secs(1)) * if state.runnable { 5 } else { 1 };
        if job.start.elapsed() > patience {
            job.overdue.get_or_insert(patience);
        }
        if job.overdue.is_some() || state.peak_memory_kb > limits.memory_kb {
            platform::kill_group(job.id);
        }
    }
}
