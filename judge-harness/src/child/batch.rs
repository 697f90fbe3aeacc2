//! Serves many requests in one process.
//!
//! The requests are on stdin. Each reply is written to the report file before the next request
//! starts. So if the process dies, the first request without a reply is the one that killed it.

use super::REPORT_FLAG;
use crate::lock::locked;
use crate::wire;
use crate::wire::Wire;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{env, process, thread};

const BATCH_FLAG: &str = "--batch";

/// How long a batch may take, by the wall clock.
#[derive(Clone, Copy)]
pub struct Timing {
    /// One request is stopped after this long.
    pub timeout: Duration,
    /// No new request starts after this long. The judge then sends the rest to a new process.
    pub turn: Duration,
}

impl Timing {
    /// The arguments that follow the report file and ask for a batch.
    pub fn to_arguments(self) -> [OsString; 3] {
        let millis = |time: Duration| time.as_millis().min(u32::MAX.into()).to_string().into();
        [BATCH_FLAG.into(), millis(self.timeout), millis(self.turn)]
    }

    fn from_arguments(arguments: &[OsString]) -> Option<Self> {
        let [flag, timeout, turn] = arguments else { return None };
        let time = |millis: &OsString| Some(Duration::from_millis(millis.to_str()?.parse().ok()?));
        (flag == BATCH_FLAG).then_some(Self { timeout: time(timeout)?, turn: time(turn)? })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply<T> {
    Done(T),
    Panicked(Panic),
    /// The request reached the timeout. This is the last reply.
    TimedOut,
    /// The process ends in good order. This is the last reply, and belongs to no request.
    End,
}

wire!(enum Reply<T> { 0 => Done(value), 1 => Panicked(panic), 2 => TimedOut, 3 => End });

#[derive(Clone, Debug, PartialEq)]
pub struct Panic {
    /// Such as `src/main.rs:3:5`.
    pub place: String,
    pub message: String,
}

wire!(struct Panic { place, message });

/// The first panic of the current request.
static FIRST_PANIC: Mutex<Option<Panic>> = Mutex::new(None);

struct ReportFile {
    file: File,
    /// When the current request started.
    request_start: Instant,
}

impl ReportFile {
    fn send<T: Wire>(&mut self, reply: &Reply<T>) {
        if self.file.write_all(&wire::encode(reply)).is_err() {
            process::exit(2);
        }
        self.request_start = Instant::now();
    }

    /// The caller holds the file's lock until the exit, so no other thread can add a reply.
    fn send_last<T: Wire>(&mut self, reply: &Reply<T>) -> ! {
        self.send(reply);
        process::exit(0)
    }
}

/// If the judge asked for a batch, replies to its requests and exits. Otherwise it does nothing.
pub(super) fn serve_if_asked<Q: Wire, T: Wire>(serve: &dyn Fn(Q) -> T) {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let [flag, path, rest @ ..] = &arguments[..] else { return };
    let Some(timing) = Timing::from_arguments(rest).filter(|_| flag == REPORT_FLAG) else { return };
    let mut requests = Vec::new();
    let (Ok(_), Ok(file)) = (io::stdin().read_to_end(&mut requests), File::create(path)) else {
        process::exit(2)
    };

    let start = Instant::now();
    let report = Arc::new(Mutex::new(ReportFile { file, request_start: start }));
    let watched = Arc::clone(&report);
    thread::spawn(move || enforce_timeout::<T>(&watched, timing.timeout));
    panic::set_hook(Box::new(record_panic));

    for request in wire::decode_each(&requests) {
        let result = panic::catch_unwind(AssertUnwindSafe(|| serve(request)));
        let reply = match (result, locked(&FIRST_PANIC).take()) {
            (Ok(value), _) => Reply::Done(value),
            (Err(_), Some(panic)) => Reply::Panicked(panic),
            // `resume_unwind` skips the hook. Exit as any Rust program does after a panic.
            (Err(_), None) => process::exit(101),
        };
        locked(&report).send(&reply);
        if start.elapsed() > timing.turn {
            break;
        }
    }
    locked(&report).send_last(&Reply::<T>::End)
}

fn record_panic(info: &PanicHookInfo<'_>) {
    let payload = info.payload();
    let message = match payload.downcast_ref::<&str>() {
        Some(&literal) => literal.to_owned(),
        None => payload.downcast_ref::<String>().cloned().unwrap_or_default(),
    };
    let place = info.location().map(ToString::to_string).unwrap_or_default();
    locked(&FIRST_PANIC).get_or_insert(Panic { place, message });
}

fn enforce_timeout<T: Wire>(report: &Mutex<ReportFile>, timeout: Duration) {
    loop {
        thread::sleep(timeout / 8);
        let mut report = locked(report);
        if report.request_start.elapsed() > timeout {
            report.send_last(&Reply::<T>::TimedOut);
        }
    }
}
