//! Writes the `src/main.rs` of a stdin program.

use super::{binding_line, clean};
use crate::problem::is_binding;
use crate::rust::items;
use judge_harness::Fault;

/// How a program gets its input and gives its output on the site.
#[derive(Clone, Debug, Default)]
pub struct ProgramIo {
    /// Whether the input starts with the number of tests.
    pub counts_tests: bool,
    pub is_interactive: bool,
    pub files: IoFiles,
}

/// The names of the files that a site uses in place of stdin and stdout. It may use only one.
#[derive(Clone, Debug, Default)]
pub struct IoFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

/// The parts of the template that depend on where the input and the output go.
struct StreamCode {
    imports: &'static str,
    /// The statements that define `input` and `output`.
    setup: String,
    input_type: &'static str,
    /// The code that ends `main`.
    ending: String,
}

/// Returns a program for the user to change. It prints the first number of each test.
pub fn template(io: &ProgramIo) -> String {
    let StreamCode { imports, setup, input_type, ending } = stream_code(io);
    let tests = if io.counts_tests {
        "input.read(); // Or `1`, if the input is a single test."
    } else {
        "1; // Or `input.read()`, if the input starts with their number."
    };
    format!(
        "{imports}
use toolbox::scanner::Scanner;

fn solve(input: &mut {input_type}, output: &mut impl Write) -> io::Result<()> {{
    let n: usize = input.read();
    writeln!(output, \"{{n}}\")
}}

fn main() -> io::Result<()> {{
    {setup}
    let tests: usize = {tests}
    for _ in 0..tests {{
        solve(&mut input, &mut output)?;
    }}
    {ending}
}}
"
    )
}

fn stream_code(io: &ProgramIo) -> StreamCode {
    let ending = "output.flush()".to_owned();
    match (&io.files.input, &io.files.output) {
        (Some(input), Some(output)) => StreamCode {
            imports: "use std::fs::File;\nuse std::io::{self, BufRead, BufReader, BufWriter, Write};",
            setup: format!(
                "// The site uses these files. The local judge uses stdin and stdout.
    let (input, output): (Box<dyn BufRead>, Box<dyn Write>) = match File::open({input:?}) {{
        Ok(file) => (Box::new(BufReader::new(file)), Box::new(File::create({output:?})?)),
        Err(_) => (Box::new(io::stdin().lock()), Box::new(io::stdout().lock())),
    }};
    let (mut input, mut output) = (Scanner::new(input), BufWriter::new(output));"
            ),
            input_type: "Scanner<impl BufRead>",
            ending,
        },
        (Some(input), None) => StreamCode {
            imports: "use std::fs::File;\nuse std::io::{self, BufRead, BufReader, BufWriter, Write};",
            setup: format!(
                "// The site uses this file. The local judge uses stdin.
    let input: Box<dyn BufRead> = match File::open({input:?}) {{
        Ok(file) => Box::new(BufReader::new(file)),
        Err(_) => Box::new(io::stdin().lock()),
    }};
    let mut input = Scanner::new(input);
    let mut output = BufWriter::new(io::stdout().lock());"
            ),
            input_type: "Scanner<impl BufRead>",
            ending,
        },
        // With no input file to look for, the program cannot tell where it runs.
        (None, Some(output)) => StreamCode {
            imports: "use std::fs;\nuse std::io::{self, Write};",
            setup: "let mut input = Scanner::stdin();\n    let mut output = Vec::new();".to_owned(),
            input_type: "Scanner",
            ending: format!(
                "// The site reads this file. The local judge reads stdout.
    fs::write({output:?}, &output)?;
    io::stdout().write_all(&output)"
            ),
        },
        (None, None) if io.is_interactive => StreamCode {
            imports: "use std::io::{self, Write};",
            setup: "let mut input = Scanner::stdin();
    // Unlike a `BufWriter`, this sends each line to the interactor at once.
    let mut output = io::stdout().lock();"
                .to_owned(),
            input_type: "Scanner",
            ending,
        },
        (None, None) => StreamCode {
            imports: "use std::io::{self, BufWriter, Write};",
            setup: "let mut input = Scanner::stdin();
    let mut output = BufWriter::new(io::stdout().lock());"
                .to_owned(),
            input_type: "Scanner",
            ending,
        },
    }
}

/// Adds the binding line to a whole program, unless the program has one already.
pub fn main_rs(code: &str, has_checker: bool) -> Result<String, Fault> {
    let code = clean(code)?;
    let tokens = items::code(&code)?;
    let items = items::items(&tokens);
    if !items.iter().any(|item| item.starts_with("fn main")) {
        return Err(Fault::new(
            "this has no `fn main`; a stdin program starts from a whole program",
        ));
    }
    let line = binding_line::of_program(has_checker);
    let Some(binding) = items.iter().find(|item| is_binding(item)) else {
        return Ok(format!("{}\n\n{line}", code.trim_end()));
    };
    // A starter that was once a problem's `main.rs` has a line that does not name the checker.
    let mut main = code.clone();
    if has_checker && items::inside(binding.tokens).len() == 1 {
        main.replace_range(items::span(binding.tokens), line.trim_end());
    }
    Ok(main)
}
