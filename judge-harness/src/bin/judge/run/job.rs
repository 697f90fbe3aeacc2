//! What the judge asks of a warden, and how that and the reply cross the pipes between them.

use crate::os::{Ending, Limits, Usage, os_string};
use judge_harness::wire;
use judge_harness::wire::Wire;
use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::PathBuf;

/// One process to run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Job {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// The working directory.
    pub folder: PathBuf,
    /// The three streams are files, not pipes. So nobody has to drain them, and a process that
    /// survives the job cannot keep the judge waiting.
    pub stdin: Option<PathBuf>,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    pub limits: Option<Limits>,
    /// Variables to set, besides those of the judge.
    pub environment: Vec<(OsString, OsString)>,
}

wire!(struct Limits { cpu, memory_kb, stack_kb, file_bytes });
wire!(struct Usage { ending, cpu, memory_kb });
wire!(enum Ending { 0 => Exit(code), 1 => Signal(signal), 2 => OutOfCpuTime, 3 => Overdue(millis) });

impl Wire for Job {
    fn put(&self, output: &mut Vec<u8>) {
        for path in [&self.program, &self.folder, &self.stdout, &self.stderr] {
            OsText::of(path).put(output);
        }
        self.stdin.as_ref().map(OsText::of).put(output);
        self.arguments.iter().map(OsText::of).collect::<Vec<_>>().put(output);
        let variable = |(name, value): &(OsString, OsString)| EnvironmentEntry {
            name: OsText::of(name),
            value: OsText::of(value),
        };
        self.environment.iter().map(variable).collect::<Vec<_>>().put(output);
        self.limits.put(output);
    }

    fn take(input: &mut dyn Read) -> Option<Self> {
        let variable = |EnvironmentEntry { name, value }| (name.0, value.0);
        Some(Self {
            program: OsText::take(input)?.0.into(),
            folder: OsText::take(input)?.0.into(),
            stdout: OsText::take(input)?.0.into(),
            stderr: OsText::take(input)?.0.into(),
            stdin: <Option<OsText> as Wire>::take(input)?.map(|path| path.0.into()),
            arguments: Vec::<OsText>::take(input)?.into_iter().map(|text| text.0).collect(),
            environment: Vec::take(input)?.into_iter().map(variable).collect(),
            limits: Wire::take(input)?,
        })
    }
}

/// A path or an argument, which need not be UTF-8.
struct OsText(OsString);

impl OsText {
    fn of(text: &impl AsRef<OsStr>) -> Self {
        Self(text.as_ref().to_owned())
    }
}

impl Wire for OsText {
    fn put(&self, output: &mut Vec<u8>) {
        wire::put_bytes(self.0.as_encoded_bytes(), output);
    }

    fn take(input: &mut dyn Read) -> Option<Self> {
        Some(Self(os_string(wire::take_bytes(input)?)))
    }
}

struct EnvironmentEntry {
    name: OsText,
    value: OsText,
}

wire!(struct EnvironmentEntry { name, value });

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn jobs_cross_the_pipe_whole() {
        let limits =
            Limits { cpu: Duration::from_millis(5), memory_kb: 6, stack_kb: 7, file_bytes: 8 };
        let not_utf8 = if cfg!(unix) { vec![0xFF] } else { Vec::new() };
        let odd = Job {
            program: "a b\n字".into(),
            arguments: vec!["".into(), os_string(not_utf8)],
            stdin: Some("in".into()),
            limits: Some(limits),
            environment: vec![("A".into(), "".into())],
            ..Job::default()
        };
        let pipe = [wire::encode(&odd), wire::encode(&Job::default())].concat();
        let received: Vec<Job> = wire::decode_each(&pipe).collect();
        assert_eq!(received, [odd, Job::default()]);
    }
}
