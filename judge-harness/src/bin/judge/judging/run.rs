//! One run of a program under limits, and whether it kept to them.

use super::crash;
use super::crash::Crash;
use super::verdict::{GAP, Verdict};
use crate::base::error::Error;
use crate::build::{Builds, Mode};
use crate::os::{Ending, Limits, Usage, signal_name};
use crate::run::Job;
use judge_harness::child::REPORT_FLAG;
use judge_harness::settings::Settings;
use judge_harness::text;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::time::{Duration, SystemTime};

const OUTPUT_LIMIT: u64 = 64 << 20;
/// How much of each end of a stream of prints is read.
const KEPT_END: u64 = 1 << 20;
/// `println!` makes a system call a line, so an endless loop of short lines runs out of time long
/// before it reaches the output limit. More than this many surplus bytes a second is such a loop.
const FLOOD_RATE: f64 = 128.0 * 1024.0;

/// What to run a program on.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    /// Tells this run's files from those of the runs beside it.
    pub id: usize,
    pub stdin: Option<&'a Path>,
    /// The arguments of a program that reports to the judge; `None` if its stdout is its answer.
    pub reporting: Option<&'a [OsString]>,
    pub settings: Settings,
}

pub struct Run {
    pub usage: Usage,
    /// The report, or the stdout of a program that makes none.
    pub output: String,
    /// What was printed besides that, without the words of a crash.
    pub stdout: String,
    pub stderr: String,
    pub(super) crash: Option<Crash>,
    /// The places in the backtrace of a traced run.
    pub(super) frames: Vec<String>,
    /// Bytes on stdout and stderr, and bytes in the report.
    written: [u64; 2],
    /// Whether it printed anything in the second half of its life.
    printed_late: bool,
    settings: Settings,
}

impl Run {
    /// Runs a program that is no solution but may call one, with time and memory to spare.
    pub fn helper(
        builds: &Builds<'_>,
        mode: Mode,
        arguments: &[OsString],
        settings: Settings,
    ) -> Result<Self, Error> {
        Self::reporting(builds, mode, arguments, generous(settings))
    }

    /// Runs a program that reports to the judge and reads no stdin.
    pub fn reporting(
        builds: &Builds<'_>,
        mode: Mode,
        arguments: &[OsString],
        settings: Settings,
    ) -> Result<Self, Error> {
        Self::new(builds, mode, Setup { id: 0, stdin: None, reporting: Some(arguments), settings })
    }

    pub(super) fn new(builds: &Builds<'_>, mode: Mode, setup: Setup<'_>) -> Result<Self, Error> {
        let Setup { id, stdin, reporting, settings } = setup;
        let files = ["stdout", "stderr", "report"]
            .map(|name| builds.scratch().join(format!("{id}.{name}")));
        let [stdout, stderr, report] = &files;
        let job = Job {
            program: builds.executable(mode)?.to_owned(),
            arguments: reporting
                .map_or(Vec::new(), |rest| [&[REPORT_FLAG.into(), report.into()], rest].concat()),
            folder: builds.scratch(),
            stdin: stdin.map(Path::to_owned),
            stdout: stdout.clone(),
            stderr: stderr.clone(),
            limits: Some(Limits {
                cpu: settings.time_limit,
                memory_kb: settings.memory_limit_mb << 10,
                stack_kb: mode.stack_mb(settings.stack_mb) << 10,
                file_bytes: OUTPUT_LIMIT + 1,
            }),
            environment: Vec::from_iter(
                (mode == Mode::Traced).then(|| ("RUST_BACKTRACE".into(), "full".into())),
            ),
        };
        let usage = builds.compiler.wardens.run(&job)?;

        let metadata = files.each_ref().map(|file| fs::metadata(file).ok());
        let sizes = metadata.each_ref().map(|file| file.as_ref().map_or(0, fs::Metadata::len));
        let midlife = SystemTime::now() - usage.cpu / 2;
        let mut last_prints = metadata[..2].iter().flatten().flat_map(fs::Metadata::modified);
        let printed_late = last_prints.any(|time| time > midlife);
        let written = [sizes[0] + sizes[1], sizes[2]];
        let complete = usage.ending == Ending::Exit(0) && written[0] <= OUTPUT_LIMIT;
        let read = |index: usize, whole: bool| {
            let kept_end =
                if whole && (complete || reporting.is_some()) { OUTPUT_LIMIT } else { KEPT_END };
            let text = read_ends(&files[index], sizes[index], kept_end);
            // An empty one serves the next run.
            if sizes[index] > 0 {
                let _ = fs::remove_file(&files[index]);
            }
            text.map_err(Error::io("read", &files[index]))
        };
        let (output, stdout) = match reporting {
            Some(_) => (read(2, true)?, read(0, false)?),
            None => (read(0, true)?, String::new()),
        };
        let stderr = builds.relabel(&read(1, false)?);
        let frames = crash::frames(&stderr);
        let (crash, stderr) = match Crash::find(&stderr) {
            Some((crash, prints)) if !complete || crash.is_overflow() => {
                (Some(crash), prints.to_owned())
            }
            _ => (None, stderr),
        };
        Ok(Self { usage, output, stdout, stderr, crash, frames, written, printed_late, settings })
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.usage.ending == Ending::OutOfCpuTime || self.usage.cpu > self.settings.time_limit
    }

    /// How the run failed, whatever its answer. A right one would print `expected_bytes`.
    pub fn failure(&self, expected_bytes: usize) -> Option<(Verdict, String)> {
        let Usage { ending, memory_kb, .. } = self.usage;
        let Settings { time_limit, memory_limit_mb, stack_mb, .. } = self.settings;
        let out_of_time = self.is_out_of_time();
        let surplus = self.written[0].saturating_sub(expected_bytes as u64);
        let floods = self.printed_late && surplus as f64 > FLOOD_RATE * time_limit.as_secs_f64();
        let too_much_memory = format!("past the memory limit of {memory_limit_mb} MiB");

        Some(match (ending, &self.crash) {
            _ if self.written.iter().any(|&bytes| bytes > OUTPUT_LIMIT) => (
                Verdict::OutputLimit,
                format!("past the output limit of {} MiB", OUTPUT_LIMIT >> 20),
            ),
            (_, Some(Crash::StackOverflow)) => (
                Verdict::RuntimeError,
                format!(
                    "stack overflow: the recursion needs more than {stack_mb} MiB (`stack-mb`)"
                ),
            ),
            _ if memory_kb > memory_limit_mb << 10 => (Verdict::MemoryLimit, too_much_memory),
            (_, Some(Crash::AllocationFailed { bytes })) => (
                Verdict::MemoryLimit,
                format!("{too_much_memory}: asked for {bytes} bytes at once"),
            ),
            _ if out_of_time && floods => (
                Verdict::OutputLimit,
                format!(
                    "still printing when its time ran out, after {} KiB of output",
                    surplus >> 10
                ),
            ),
            _ if out_of_time => (
                Verdict::TimeLimit,
                format!("past the time limit of {} ms", time_limit.as_millis()),
            ),
            (Ending::Overdue(millis), _) => (
                Verdict::TimeLimit,
                format!(
                    "stopped after {millis} ms on the wall clock, most of it asleep or waiting"
                ),
            ),
            (Ending::Exit(0) | Ending::OutOfCpuTime, _) => return None,
            (_, Some(Crash::Panic { place, message, call })) => {
                let call = call.as_ref().map(|call| format!("\n{call}")).unwrap_or_default();
                (Verdict::RuntimeError, format!("panicked at {place}: {message}{call}"))
            }
            (Ending::Exit(code), None) => {
                (Verdict::RuntimeError, format!("exited with status {code}"))
            }
            (Ending::Signal(signal), None) => {
                (Verdict::RuntimeError, format!("killed by {}", signal_name(signal)))
            }
        })
    }
}

/// Limits that only end a runaway.
pub(super) fn generous(settings: Settings) -> Settings {
    Settings {
        time_limit: 10 * settings.time_limit + Duration::from_secs(10),
        memory_limit_mb: settings.memory_limit_mb + 1024,
        ..settings
    }
}

/// Reads a file of `size` bytes, or `kept_end` bytes from each end of one that is longer than both.
fn read_ends(path: &Path, size: u64, kept_end: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if size > 0 {
        let mut file = File::open(path)?;
        (&file).take(kept_end).read_to_end(&mut bytes)?;
        if size > 2 * kept_end {
            bytes.extend(GAP.bytes());
            file.seek(SeekFrom::Start(size - kept_end))?;
        }
        file.take(kept_end).read_to_end(&mut bytes)?;
    }
    Ok(text::spelt_out(bytes))
}
