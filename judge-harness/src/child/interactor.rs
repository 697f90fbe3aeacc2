//! The `main` of the program that is built from a problem's `src/interactor.rs`.
//!
//! It follows Kattis's convention, so the judge runs it like any interactor that is a whole program.

use crate::interactor::{Interact, Player};
use crate::text;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs, io};

pub fn main(interact: Interact) -> ExitCode {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [input, _answer, feedback] = &arguments[..] else { return ExitCode::from(2) };
    let case = fs::read(input).expect("the judge has written the case");
    match Player::new(io::stdin(), io::stdout()).play(interact, text::spelt_out(case)) {
        Ok(()) => ExitCode::from(42),
        Err(cause) => {
            fs::write(feedback.join("judgemessage.txt"), cause).expect("the folder can be written");
            ExitCode::from(43)
        }
    }
}
