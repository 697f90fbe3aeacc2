//! Runs an executable once under limits, and collects what it wrote.

use super::backtrace::{self, Frame};
use super::crash::Crash;
use super::interactive::DialogueReport;
use super::result::GAP;
use crate::base::error::Error;
use crate::build::{Executable, Mode};
use crate::os::{Ending, Limits, Usage};
use crate::run::{self, Job};
use judge_harness::child::REPORT_FLAG;
use judge_harness::settings::Settings;
use judge_harness::text;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub(super) const OUTPUT_LIMIT: u64 = 64 << 20;
/// Of prints that are not the answer, this many bytes are read from the start and from the end.
const KEPT_OF_PRINTS: u64 = 1 << 20;

/// How much is read of the prints that are not the answer.
#[derive(Clone, Copy)]
pub enum KeptPrints {
    Ends,
    /// All of them, up to the output limit.
    All,
}

#[derive(Clone, Copy)]
pub struct RunSetup<'a> {
    /// Runs that happen at the same time need different slots, since the slot names their files.
    pub slot: usize,
    pub stdin: Option<&'a Path>,
    /// The arguments for a program that writes a report file. With `None`, stdout is the answer.
    pub report_arguments: Option<&'a [OsString]>,
    pub settings: Settings,
    pub prints: KeptPrints,
}

/// A run that has ended.
pub struct Run {
    pub usage: Usage,
    /// The content of the report file.
    pub report: Vec<u8>,
    pub stdout: String,
    /// Without the message of a crash.
    pub stderr: String,
    pub(super) crash: Option<Crash>,
    /// The calls in the backtrace, if the mode was [`Mode::Traced`].
    pub(super) backtrace: Vec<Frame>,
    /// The size of stdout and stderr together.
    pub(super) printed_bytes: u64,
    /// Whether it printed anything in the second half of its time.
    pub(super) printed_late: bool,
    pub(super) settings: Settings,
    /// Is set for the solution of an interactive problem.
    pub(super) dialogue: Option<DialogueReport>,
}

impl Run {
    pub fn new(
        executable: &Executable<'_>,
        mode: Mode,
        setup: RunSetup<'_>,
    ) -> Result<Self, Error> {
        Self::with_arguments(executable, mode, setup, &[])
    }

    /// For a program that takes `arguments` of its own, as a checker does.
    pub(super) fn with_arguments(
        executable: &Executable<'_>,
        mode: Mode,
        setup: RunSetup<'_>,
        arguments: &[OsString],
    ) -> Result<Self, Error> {
        let job = Self::job(executable, mode, setup, arguments)?;
        let usage = run::execute(&job)?;
        Self::collect(executable, job, usage, setup)
    }

    /// Builds the executable if need be, and says how to start it.
    pub(super) fn job(
        executable: &Executable<'_>,
        mode: Mode,
        setup: RunSetup<'_>,
        arguments: &[OsString],
    ) -> Result<Job, Error> {
        let path = |name: &str| executable.scratch().join(format!("{}.{name}", setup.slot));
        let launch = executable.build(mode)?;
        let mut job = Job {
            program: launch.program.clone(),
            arguments: [&launch.arguments, arguments].concat(),
            environment: launch.environment.clone(),
            folder: executable.scratch(),
            stdin: setup.stdin.map(Path::to_owned),
            stdout: path("stdout"),
            stderr: path("stderr"),
            limits: Some(limits(setup.settings, mode)),
        };
        if let Some(arguments) = setup.report_arguments {
            job.arguments.extend([REPORT_FLAG.into(), path("report").into()]);
            job.arguments.extend_from_slice(arguments);
        }
        if mode == Mode::Traced {
            // With `full`, a deep recursion would take many seconds to print.
            job.environment.push(("RUST_BACKTRACE".into(), "1".into()));
        }
        Ok(job)
    }

    /// Reads what a job that has ended wrote.
    pub(super) fn collect(
        executable: &Executable<'_>,
        job: Job,
        usage: Usage,
        setup: RunSetup<'_>,
    ) -> Result<Self, Error> {
        let report = job.stdout.with_extension("report");
        let [stdout, stderr, report] = [job.stdout, job.stderr, report].map(OutputFile::at);
        let half_time = SystemTime::now() - usage.cpu / 2;
        let printed_late = stdout.modified.max(stderr.modified) > Some(half_time);
        let printed_bytes = stdout.size + stderr.size;
        let succeeded = usage.ending == Ending::Exit(0) && printed_bytes <= OUTPUT_LIMIT;

        let kept = match setup.prints {
            KeptPrints::Ends => KEPT_OF_PRINTS,
            KeptPrints::All => OUTPUT_LIMIT,
        };
        let stdout_is_answer = succeeded && setup.report_arguments.is_none();
        let stdout = stdout.take(if stdout_is_answer { OUTPUT_LIMIT } else { kept })?;
        let mut stderr = executable.relabel(&text::spelt_out(stderr.take(kept)?));
        let backtrace = backtrace::frames(&stderr);
        // A solution may catch a panic and go on. That matters only if the panic was an overflow.
        let mut crash = None;
        if let Some((found, prints)) = Crash::find(&stderr)
            && (!succeeded || found.is_overflow())
        {
            crash = Some(found);
            stderr = prints.to_owned();
        }
        Ok(Self {
            usage,
            report: report.take(OUTPUT_LIMIT)?,
            stdout: text::spelt_out(stdout),
            stderr,
            crash,
            backtrace,
            printed_bytes,
            printed_late,
            settings: setup.settings,
            dialogue: None,
        })
    }
}

fn limits(settings: Settings, mode: Mode) -> Limits {
    Limits {
        cpu: settings.time_limit,
        memory_kb: settings.memory_limit_mb << 10,
        stack_kb: mode.stack_mb(settings.stack_mb) << 10,
        file_bytes: OUTPUT_LIMIT + 1,
    }
}

/// Limits for a run that is not being judged. They only stop a program that would never end.
pub fn generous(settings: Settings) -> Settings {
    Settings {
        time_limit: 10 * settings.time_limit + Duration::from_secs(10),
        memory_limit_mb: settings.memory_limit_mb + 1024,
        ..settings
    }
}

/// A file that a run may have written.
struct OutputFile {
    path: PathBuf,
    size: u64,
    modified: Option<SystemTime>,
}

impl OutputFile {
    fn at(path: PathBuf) -> Self {
        let metadata = fs::metadata(&path).ok();
        let size = metadata.as_ref().map_or(0, fs::Metadata::len);
        let modified = metadata.and_then(|metadata| metadata.modified().ok());
        Self { path, size, modified }
    }

    /// Reads at most `kept` bytes from each end of the file, and removes it. An empty file stays,
    /// which saves the next run from creating it.
    fn take(self, kept: u64) -> Result<Vec<u8>, Error> {
        if self.size == 0 {
            return Ok(Vec::new());
        }
        let bytes = self.read_ends(kept);
        let _ = fs::remove_file(&self.path);
        bytes.map_err(Error::io("read", &self.path))
    }

    fn read_ends(&self, kept: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut file = File::open(&self.path)?;
        (&file).take(kept).read_to_end(&mut bytes)?;
        if self.size > 2 * kept {
            bytes.extend(GAP.bytes());
            file.seek(SeekFrom::Start(self.size - kept))?;
        }
        file.take(kept).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
