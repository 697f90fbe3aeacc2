//! The sources of a new stdin program.

use super::starter;
use crate::problem::is_binding;
use crate::rust::items;
use judge_harness::Fault;
use judge_harness::settings::{MOST_MEMORY_MB, MOST_TIME_MS};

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

/// The lines of the settings for the limits that a statement names.
pub fn limits(statement: &str) -> Vec<String> {
    let statement = statement.to_lowercase();
    let limit = |words: &str, units: &[(&str, f64)], most: u64| {
        let (_, rest) = statement.split_once(&format!("{words} limit"))?;
        let rest = rest.trim_start_matches(" per test").trim_start_matches([':', ' ', '\t', '\n']);
        let (number, unit) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != '.')?);
        let (_, scale) = units.iter().find(|it| unit.trim_start().starts_with(it.0))?;
        let limit = (number.parse::<f64>().ok()? * scale).round() as u64;
        (1..=most).contains(&limit).then_some(limit)
    };
    let time = limit("time", &[("s", 1e3), ("m", 1.0)], MOST_TIME_MS);
    let memory = limit("memory", &[("m", 1.0), ("g", 1024.0)], MOST_MEMORY_MB);
    limit_settings(time, memory)
}

pub fn limit_settings(time_ms: Option<u64>, memory_mb: Option<u64>) -> Vec<String> {
    let limits = [("time-limit-ms", time_ms), ("memory-limit-mb", memory_mb)];
    limits.into_iter().filter_map(|(key, limit)| Some(format!("{key} = {}", limit?))).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("time limit per test1.5 seconds\nmemory limit per test\n512 megabytes", [1500, 512])]
    #[case("Time Limit: 3 sec / Memory Limit: 1 GiB", [3000, 1024])]
    #[case("Time limit 750 ms\nMemory limit\t64 MB", [750, 64])]
    fn reads_the_limits_of_a_page(#[case] page: &str, #[case] limits: [u64; 2]) {
        assert_eq!(super::limits(page), super::limit_settings(Some(limits[0]), Some(limits[1])));
        assert_eq!(super::limits(&page.replace(char::is_numeric, "0")), [""; 0]);
    }
}
