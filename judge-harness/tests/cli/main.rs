//! Drives the `judge` binary as a user does.

mod add;
mod bench;
mod cache;
mod cargo_agrees;
mod case_files;
mod checker;
mod checker_programs;
mod command_line;
mod comparing;
mod compile_errors;
mod debugging;
mod findings;
mod flatten;
mod formats;
mod hunts;
mod init;
mod interactive;
mod limits;
mod listen;
mod modules;
mod new;
mod processes;
mod programs;
mod references;
mod shapes;
mod shipped;
mod sites;
mod starters;
mod statics;
mod stress;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod toolbox;
mod verdicts;
mod watch;
