//! What an [`Executable`](super::Executable) is made from, in any language.

use super::Program;
use super::python::PythonFile;
use crate::base::error::Error;
use crate::problem::{Problem, Workspace};
use crate::rust::SourceFile;
use judge_harness::text;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Rust,
    Python,
    Cpp,
    /// A program that the system can run as it is.
    Ready,
}

/// How a ready program starts: on Linux, on macOS (in two ways), on Windows, and as a script.
const PROGRAM_STARTS: [&[u8]; 6] =
    [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ", b"#!/", b"#! /"];

impl Language {
    /// A file with no known extension is Rust, unless it starts like a ready program.
    pub fn of(file: &Path) -> Self {
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("rs") => Self::Rust,
            Some("py") => Self::Python,
            Some("cpp" | "cc" | "cxx") => Self::Cpp,
            _ if is_ready_program(file) => Self::Ready,
            _ => Self::Rust,
        }
    }

    /// Reads a file in this language. A ready program has no text.
    pub fn read(self, workspace: &Workspace, file: &Path) -> Result<SourceFile, Error> {
        let text = match self {
            Self::Rust | Self::Python => return workspace.source(file),
            // C++ allows comments in any encoding.
            Self::Cpp => text::spelt_out(workspace.read(file, text::read_bytes)?),
            Self::Ready => String::new(),
        };
        Ok(SourceFile::new(workspace.label(file), text).at(file.to_owned()))
    }
}

fn is_ready_program(file: &Path) -> bool {
    let mut start = [0; 4];
    // To open a named pipe could block forever.
    file.is_file()
        && File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && PROGRAM_STARTS.iter().any(|known| start.starts_with(known))
}

pub struct Source {
    /// The name of its folder in the cache. Each role has its own, so that none evicts another.
    pub(super) role: String,
    pub(super) code: SourceCode,
}

pub(super) enum SourceCode {
    Rust(Box<Program>),
    Python(PythonFile),
    Cpp(SourceFile),
    Ready(PathBuf),
}

impl Source {
    /// A program that has its own `main`, and gets no driver.
    pub fn whole_program(
        role: &'static str,
        problem: &Problem,
        language: Language,
        file: SourceFile,
    ) -> Self {
        let code = match language {
            Language::Rust => return Program::staged(role, problem, file.into(), "").into(),
            Language::Python => SourceCode::Python(PythonFile::whole_program(file)),
            Language::Cpp => SourceCode::Cpp(file),
            Language::Ready => SourceCode::Ready(file.path),
        };
        Self { role: role.to_owned(), code }
    }
}

impl From<Program> for Source {
    fn from(program: Program) -> Self {
        Self { role: program.role.to_owned(), code: SourceCode::Rust(Box::new(program)) }
    }
}

#[cfg(test)]
mod tests {
    use super::Language;
    use crate::base::scratch::Scratch;
    use rstest::rstest;

    #[rstest]
    #[case("a.PY", "#!/usr/bin/python3", Language::Python)]
    #[case("a.cc", "", Language::Cpp)]
    #[case("a.rs", "#!/usr/bin/env cargo", Language::Rust)]
    #[case("a.txt", "#![allow(unused)]", Language::Rust)]
    #[case("a", "#!/bin/sh", Language::Ready)]
    #[case("a.out", "\x7fELF", Language::Ready)]
    fn the_name_or_else_the_start_gives_the_language(
        #[case] name: &str,
        #[case] text: &str,
        #[case] language: Language,
    ) {
        let scratch = Scratch::new();
        scratch.write(name, text);
        assert_eq!(Language::of(&scratch.root.join(name)), language);
    }
}
