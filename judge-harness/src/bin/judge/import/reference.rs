//! Makes a crate's reference from copied code.

use super::code;
use crate::base::disk;
use crate::base::error::Error;
use crate::build::Language;
use crate::problem::store::{Change, Store};
use crate::problem::{Problem, Workspace};
use crate::rust::SourceFile;
use judge_harness::notation::is_invisible;

/// A reference that is not saved yet. Its file has the path that it will get.
pub struct NewReference {
    pub file: SourceFile,
    pub language: Language,
}

impl NewReference {
    pub fn read(problem: &Problem, copied: &str) -> Result<Self, Error> {
        let Some(language) = language_of(copied) else {
            return Err(Error::Invalid(
                "stdin has no code in Python, Rust or C++; copy the whole solution".to_owned(),
            ));
        };
        let (extension, text) = match language {
            Language::Python => ("py", cleaned(copied)),
            Language::Cpp => ("cpp", cleaned(copied)),
            // If the lexer refuses the text, the compiler will say why.
            _ => ("rs", code::clean(copied).unwrap_or_else(|_| copied.to_owned())),
        };
        let path = problem.folder.join("src/reference").with_extension(extension);
        Ok(Self {
            file: SourceFile::new(format!("reference.{extension}"), text).at(path),
            language,
        })
    }

    pub fn save(&self, workspace: &Workspace, problem: &Problem) -> Result<(), Error> {
        let store = Store::open(workspace)?;
        require_none(workspace, problem)?;
        let mut change = Change::new(&store);
        change.file(&self.file.path, &self.file.source)?;
        change.commit()
    }
}

/// Fails if the problem has a reference, in whatever language.
pub fn require_none(workspace: &Workspace, problem: &Problem) -> Result<(), Error> {
    match problem.reference_paths().iter().find(|path| disk::exists(path)) {
        Some(path) => Err(Error::Invalid(format!(
            "{} exists, and is never overwritten; delete it to add another reference",
            workspace.label(path)
        ))),
        None => Ok(()),
    }
}

/// The language of the first line that only one of them could have.
fn language_of(code: &str) -> Option<Language> {
    let by_line = code.lines().find_map(|line| language_of_line(line.trim()));
    // A Python script may have nothing but plain statements.
    let prints = ["print(", "stdout.write("].iter().any(|call| code.contains(call));
    let is_java = code.contains("System.out");
    by_line.or((prints && !is_java).then_some(Language::Python))
}

fn language_of_line(line: &str) -> Option<Language> {
    let starts = |words: &[&str]| words.iter().any(|word| line.starts_with(word));
    let statement = line.split('#').next().unwrap_or_default().trim_end();
    let header = line.strip_prefix("#include").map(str::trim_start);
    if header.is_some_and(|header| header.starts_with(['<', '"']))
        || starts(&["using namespace ", "int main(", "public:"])
    {
        Some(Language::Cpp)
    } else if starts(&["impl ", "fn ", "pub fn ", "use std::"]) || statement.contains("fn main(") {
        Some(Language::Rust)
    } else if starts(&["def "])
        || (starts(&["class "]) && statement.ends_with(':'))
        || (starts(&["import "]) && !statement.ends_with(';') && !statement.contains(['"', '(']))
    {
        Some(Language::Python)
    } else {
        None
    }
}

/// Removes what a web page adds to code: fences, invisible characters, and spaces that do not break.
/// Each line keeps its number.
fn cleaned(code: &str) -> String {
    let lines: Vec<&str> =
        code.split('\n').map(|line| if line.starts_with("```") { "" } else { line }).collect();
    lines.join("\n").replace('\u{A0}', " ").replace(is_invisible, "")
}

#[cfg(test)]
mod tests {
    use super::{cleaned, language_of};
    use crate::build::Language;
    use rstest::rstest;

    #[rstest]
    #[case("# class Node:\nclass Solution:  # fn main()\n  pass", Some(Language::Python))]
    #[case("#include every pair\nprint(sum(map(int, input().split())))", Some(Language::Python))]
    #[case("import sys", Some(Language::Python))]
    #[case("// def f():\nimpl Solution {\n}", Some(Language::Rust))]
    #[case("const N: u8 = 1; fn main() { print(N) }", Some(Language::Rust))]
    #[case("#include<cstdio>\nvoid print() {}", Some(Language::Cpp))]
    #[case("class Solution {\npublic:\n};", Some(Language::Cpp))]
    #[case("import java.util.*;\nclass A { void f() { System.out.print(1); } }", None)]
    #[case("Input: n = 1\nOutput: 2", None)]
    #[case("", None)]
    fn knows_the_language(#[case] code: &str, #[case] language: Option<Language>) {
        assert_eq!(language_of(code), language);
    }

    #[test]
    fn removes_what_a_page_adds() {
        assert_eq!(cleaned("```py\nif a:\u{200B}\n\u{A0}\u{A0}b\n```"), "\nif a:\n  b\n");
    }
}
