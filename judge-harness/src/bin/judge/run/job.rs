//! What the judge asks of a warden, what it hears back, and their form in the pipes between them.

use crate::os::os_string;
use crate::os::{Ending, Limits, Usage};
use judge_harness::notation::Arguments;
use std::ffi::{OsStr, OsString};
use std::io::BufRead;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Job {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub folder: PathBuf,
    /// The streams are files, so nothing has to drain them, and no survivor can hold them open.
    pub stdin: Option<PathBuf>,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    pub limits: Option<Limits>,
    /// Variables to set, besides those of the judge.
    pub environment: Vec<(OsString, OsString)>,
}

impl Job {
    /// Fields that each end in a zero byte, which no path or argument can hold.
    pub(super) fn encode(&self) -> Vec<u8> {
        let limits = self
            .limits
            .map(|l| vec![l.cpu.as_millis() as u64, l.memory_kb, l.stack_kb, l.file_bytes]);
        let header =
            (self.arguments.len(), self.environment.len(), limits.unwrap_or_default()).write_all();
        let stdin = self.stdin.clone().unwrap_or_default();
        let paths = [&self.program, &self.folder, &stdin, &self.stdout, &self.stderr];
        ([OsStr::new(&header)].into_iter())
            .chain(paths.map(|path| path.as_os_str()))
            .chain(self.arguments.iter().map(OsString::as_os_str))
            .chain(self.environment.iter().flat_map(|(name, value)| [&**name, value]))
            .flat_map(|field| [field.as_encoded_bytes(), b"\0"].concat())
            .collect()
    }

    /// Gives nothing at the end of the stream.
    pub(super) fn decode(stream: impl BufRead) -> Option<Self> {
        let mut fields = stream.split(0).map_while(Result::ok).map(os_string);
        let (count, variables, limits): (usize, usize, Vec<u64>) =
            Arguments::read_all(fields.next()?.to_str()?, &[]).ok()?;
        let limits =
            <[u64; 4]>::try_from(limits).ok().map(|[cpu, memory_kb, stack_kb, file_bytes]| {
                Limits { cpu: Duration::from_millis(cpu), memory_kb, stack_kb, file_bytes }
            });
        let mut path = || fields.next().map(PathBuf::from);
        let [program, folder, stdin, stdout, stderr] =
            [path()?, path()?, path()?, path()?, path()?];
        let stdin = Some(stdin).filter(|path| !path.as_os_str().is_empty());
        let arguments = (0..count).map(|_| fields.next()).collect::<Option<_>>()?;
        let environment =
            (0..variables).map(|_| fields.next().zip(fields.next())).collect::<Option<_>>()?;
        Some(Self { program, arguments, folder, stdin, stdout, stderr, limits, environment })
    }
}

impl Usage {
    pub(super) fn encode(&self) -> String {
        let (ending, number) = match self.ending {
            Ending::Exit(code) => ('E', code),
            Ending::Signal(signal) => ('S', signal),
            Ending::OutOfCpuTime => ('C', 0),
            Ending::Overdue(millis) => ('O', millis),
        };
        format!("'{ending}' {number} {} {}", self.cpu.as_micros(), self.memory_kb)
    }

    pub(super) fn decode(line: &str) -> Option<Self> {
        let (ending, number, micros, memory_kb) = Arguments::read_all(line, &[]).ok()?;
        let ending = match ending {
            'E' => Ending::Exit(number),
            'S' => Ending::Signal(number),
            'C' => Ending::OutOfCpuTime,
            _ => Ending::Overdue(number),
        };
        Some(Self { ending, cpu: Duration::from_micros(micros), memory_kb })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jobs_cross_the_pipe_whole() {
        let limits =
            Limits { cpu: Duration::from_millis(5), memory_kb: 6, stack_kb: 7, file_bytes: 8 };
        let odd = Job {
            program: "a b\n字".into(),
            arguments: vec!["".into(), os_string(Vec::from_iter(cfg!(unix).then_some(0xFF)))],
            stdin: Some("in".into()),
            limits: Some(limits),
            environment: vec![("A".into(), "".into())],
            ..Job::default()
        };
        let mut pipe = &[odd.encode(), Job::default().encode()].concat()[..];
        let received: Vec<Job> = std::iter::from_fn(|| Job::decode(&mut pipe)).collect();
        assert_eq!(received, [odd, Job::default()]);
    }
}
