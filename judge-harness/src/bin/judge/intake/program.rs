//! The sources of a new stdin program.

use super::starter;
use crate::source::{is_binding, items};
use judge_harness::Fault;

pub const CHECKER: &str = "\
//! This problem has more than one right output. While `check` is `todo!()`, an output is compared
//! with the expected one, and one that differs may still be right.

/// `Ok(())` if `got` is a right output for the input, as `expected` is; else `Err` with why not.
pub fn check(input: &str, expected: &str, got: &str) -> Result<(), String> {
    todo!()
}
";

/// How a program talks to the site.
#[derive(Clone, Debug, Default)]
pub struct Exchange {
    /// Whether the input starts with the number of its tests.
    pub counts_tests: bool,
    pub is_interactive: bool,
    /// The site's files in place of stdin and stdout.
    pub files: Option<[String; 2]>,
}

/// A program that copies the first number of each test, for the user to change.
pub fn template(exchange: &Exchange) -> String {
    let (imports, streams, scanner) = match &exchange.files {
        Some([input, output]) => (
            "use std::fs::File;\nuse std::io::{self, BufRead, BufReader, BufWriter, Write};",
            format!(
                "// The site has the files. The judge has not, and uses stdin and stdout.
    let (input, output): (Box<dyn BufRead>, Box<dyn Write>) = match File::open({input:?}) {{
        Ok(file) => (Box::new(BufReader::new(file)), Box::new(File::create({output:?})?)),
        Err(_) => (Box::new(io::stdin().lock()), Box::new(io::stdout().lock())),
    }};
    let (mut input, mut output) = (Scanner::new(input), BufWriter::new(output));"
            ),
            "Scanner<impl BufRead>",
        ),
        None if exchange.is_interactive => (
            "use std::io::{self, Write};",
            "let mut input = Scanner::stdin();
    // Unlike a `BufWriter`, this sends each line to the interactor at once.
    let mut output = io::stdout().lock();"
                .to_owned(),
            "Scanner",
        ),
        None => (
            "use std::io::{self, BufWriter, Write};",
            "let mut input = Scanner::stdin();
    let mut output = BufWriter::new(io::stdout().lock());"
                .to_owned(),
            "Scanner",
        ),
    };
    let tests = match exchange.counts_tests {
        true => "input.read();",
        false => "1; // Or `input.read()`, if the input starts with their number.",
    };
    format!(
        "{imports}
use toolbox::scanner::Scanner;

fn solve(input: &mut {scanner}, output: &mut impl Write) -> io::Result<()> {{
    let n: usize = input.read();
    writeln!(output, \"{{n}}\")
}}

fn main() -> io::Result<()> {{
    {streams}
    let tests: usize = {tests}
    for _ in 0..tests {{
        solve(&mut input, &mut output)?;
    }}
    output.flush()
}}
"
    )
}

/// A whole program with the binding line after it, unless it has one.
pub fn main_rs(code: &str, has_checker: bool) -> Result<String, Fault> {
    let code = starter::clean(code)?;
    let tokens = items::code(&code)?;
    let items = items::items(&tokens);
    if !items.iter().any(|item| item.starts_with("fn main")) {
        return Err(Fault::new(
            "this has no `fn main`; a stdin program starts from a whole program",
        ));
    } else if items.iter().any(is_binding) {
        return Ok(code.clone());
    }
    Ok(format!("{}\n\n{}", code.trim_end(), binding_line(has_checker)))
}

pub fn binding_line(has_checker: bool) -> String {
    format!("judge_harness::judge!(main{});\n", if has_checker { ", checker" } else { "" })
}
