//! The life of a warden: takes jobs on stdin, runs them one at a time, and replies on stdout.

use super::job::Job;
use super::locked;
use crate::os;
use crate::os::{Ending, Group, Usage};
use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// How often a running job is looked at.
const TICK: Duration = Duration::from_millis(10);

struct Running {
    job: Job,
    group: Arc<Group>,
    start: Instant,
    /// Why the watchdog killed it, where what it used does not show that.
    ending: Option<Ending>,
    /// The most that the watchdog saw.
    memory_kb: u64,
}

static RUNNING: Mutex<Option<Running>> = Mutex::new(None);

pub fn serve() -> ! {
    os::prepare_warden();
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || {
        while let Some(job) = Job::decode(io::stdin().lock()) {
            let _ = sender.send(job);
        }
        // The judge is done, or dead. The lock is kept, so that no job starts any more.
        let running = locked(&RUNNING);
        running.iter().for_each(|job| job.group.kill());
        process::exit(0);
    });
    let watchdog = thread::spawn(watch);
    for job in jobs {
        let reply = run(job, watchdog.thread())
            .map_or_else(|error| error.to_string(), |usage| usage.encode());
        let _ = writeln!(io::stdout(), "{reply}");
    }
    process::exit(0)
}

fn run(job: Job, watchdog: &thread::Thread) -> io::Result<Usage> {
    let mut command = Command::new(&job.program);
    command
        .args(&job.arguments)
        .current_dir(&job.folder)
        .envs(job.environment.iter().cloned())
        .stdin(
            job.stdin.as_ref().map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from),
        )
        .stdout(File::create(&job.stdout)?)
        .stderr(File::create(&job.stderr)?);

    let mut running = locked(&RUNNING);
    let group = Arc::new(Group::spawn(&mut command, job.limits)?);
    let start = Instant::now();
    *running = Some(Running { job, group: group.clone(), start, ending: None, memory_kb: 0 });
    drop(running);
    watchdog.unpark();

    let usage = group.wait();
    group.kill();
    let seen = locked(&RUNNING).take().map(|job| (job.ending, job.memory_kb));
    let ((ending, memory_kb), usage) = (seen.unwrap_or_default(), usage?);
    let (ending, memory_kb) = (ending.unwrap_or(usage.ending), memory_kb.max(usage.memory_kb));
    Ok(Usage { ending, memory_kb, ..usage })
}

/// Enforces the limits that a kernel may not: Linux and macOS know none of resident memory or the
/// wall clock, and Windows none at all that is fine enough.
fn watch() {
    loop {
        thread::sleep(TICK);
        let mut running = locked(&RUNNING);
        let Some((limits, Running { job, group, start, ending, memory_kb })) =
            running.as_mut().and_then(|running| Some((running.job.limits?, running)))
        else {
            drop(running);
            thread::park();
            continue;
        };
        let state = group.state();
        *memory_kb = state.memory_kb.max(*memory_kb);
        // A process that wants the CPU is no sleeper: the machine is busy, and it gets longer.
        let patience =
            (2 * limits.cpu + Duration::from_secs(1)) * if state.wants_cpu { 5 } else { 1 };
        if state.cpu.is_some_and(|cpu| cpu > limits.cpu) {
            ending.get_or_insert(Ending::OutOfCpuTime);
        } else if start.elapsed() > patience {
            ending.get_or_insert(Ending::Overdue(patience.as_millis() as i32));
        }
        let mut files = [&job.stdout, &job.stderr].into_iter().flat_map(fs::metadata);
        if ending.is_some()
            || state.memory_kb > limits.memory_kb
            || files.any(|file| file.len() > limits.file_bytes)
        {
            group.kill();
        }
    }
}
