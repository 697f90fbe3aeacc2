//! Drives the `judge` binary as a user does.

mod bench;
mod cache;
mod case_files;
mod command_line;
mod five_problems;
mod flatten;
mod mistakes;
mod processes;
mod support;
mod verdicts;
