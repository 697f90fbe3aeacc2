//! Compiles a whole program in C++, unless the cache has it.

use super::stamp::Stamp;
use super::{Compiler, Mode, cache, tools};
use crate::base::disk;
use crate::base::error::Error;
use crate::base::hash::hash;
use crate::console::progress::Progress;
use crate::os::Ending;
use crate::run::Job;
use crate::rust::SourceFile;
use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

const NAMES: [&str; 3] = ["g++", "c++", "clang++"];
/// `2a` is the name of C++20 that older compilers know too. Contest programs read a file of their
/// own unless `ONLINE_JUDGE` is defined.
const FLAGS: [&str; 4] = ["-std=gnu++2a", "-O2", "-w", "-DONLINE_JUDGE"];
/// These list the headers that are not the system's, in the form that [`Stamp`] reads.
const LIST_HEADERS: [&str; 4] = ["-MMD", "-MP", "-MTprogram", "-MF"];

/// Returns the path of the binary, which is in `folder`.
pub fn build(
    compiler: &Compiler<'_>,
    file: &SourceFile,
    folder: &Path,
    stack_mb: u64,
) -> Result<PathBuf, Error> {
    let root = &compiler.workspace.root;
    let Some(tool) = tools::find("CXX", &NAMES, &["--version"], root) else {
        return Err(Error::Invalid(format!(
            "{} needs a C++ compiler; install g++ or clang++, or set CXX to its path",
            file.label
        )));
    };
    let path = path::absolute(&file.path).map_err(Error::io("find", &file.path))?;
    let beside = path.parent().unwrap_or(root);
    let work = folder.join("work");
    let binary = work.join(format!("program{EXE_SUFFIX}"));
    // The compiler gets a copy, since the file may be in UTF-16, or not be saved yet.
    let staged = work.join("staged.cpp");
    let text = format!("#line 1 {:?}\n{}\n", file.label, file.source);
    let headers = work.join("headers.d");

    let mut arguments: Vec<OsString> = FLAGS.iter().chain(&LIST_HEADERS).map(Into::into).collect();
    arguments.extend([headers.clone().into(), staged.clone().into()]);
    arguments.extend(["-I".into(), beside.into(), "-o".into(), binary.clone().into()]);
    // On Windows, these compilers take the flags of the GNU linker.
    let host = if cfg!(windows) { "windows-gnu" } else { compiler.host() };
    arguments.extend(Mode::Wrapping.linker_stack_flag(host, stack_mb).map(Into::into));

    let recipe = hash(&(&tool.program, &tool.answer, &arguments, &text, header_names(beside)));
    let stamp = Stamp { file: folder.join("stamp"), recipe, root };
    if stamp.check().is_some() && binary.is_file() {
        return Ok(binary);
    }

    let _progress = Progress::begin(&format!("building {}", file.label));
    let start = stamp.begin("");
    cache::empty(&work)?;
    disk::write(&staged, &text)?;
    let job = Job { program: tool.program, arguments, folder: root.clone(), ..Job::default() };
    let (usage, messages) = tools::run(job, &work)?;
    if usage.ending != Ending::Exit(0) {
        return Err(Error::Compile(messages));
    }
    stamp.finish(&start, &headers).map_err(Error::io("write", &stamp.file))?;
    Ok(binary)
}

/// A new header in `folder` may take the place of one that the last build found elsewhere.
fn header_names(folder: &Path) -> BTreeSet<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|end| end == "h" || end == "hpp")).collect()
}
