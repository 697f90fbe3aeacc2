//! Collects the files of a crate's solution, as they must read in the folder of a kept one.
//!
//! A file may have 64 MiB.

use super::links::{Link, LinkedFile, links};
use crate::base::error::Error;
use crate::problem::store::SolutionFile;
use crate::problem::{Problem, Workspace, is_binding};
use crate::rust::lexer::Token;
use crate::rust::{Edit, Edited, SourceFile, items};
use judge_harness::text;
use std::path::Path;
use std::{fs, io};

/// The modules that all solutions of a crate share.
const SHARED: [&str; 6] = ["adapter", "checker", "inputs", "interactor", "lib", "reference"];
const MAIN: &str = "main.rs";
/// How far below `src/` the folder of a kept solution is.
const LEVELS: usize = 2;
const MAX_FILE_BYTES: u64 = 64 << 20;

/// Returns `src/main.rs` and the files in `src/` that it leads to. `starter` will take its place.
pub fn of_solution(
    workspace: &Workspace,
    problem: &Problem,
    starter: &str,
) -> Result<Vec<SolutionFile>, Error> {
    let source = problem.folder.join("src");
    let main = LinkedFile::root(MAIN);
    let mut still_used: Vec<_> = SHARED.map(|name| LinkedFile::module(name.into())).into();
    let starter_links = links(&source, &main, &items::code(starter).unwrap_or_default());
    still_used.extend(starter_links.into_iter().map(|link| link.target));
    let still_used = reached_from(&source, still_used);

    let mut files = Vec::new();
    for file in reached_from(&source, vec![main]) {
        let on_disk = source.join(&file.path);
        let original =
            read_exactly(&on_disk).map_err(Error::io("read", workspace.relative(&on_disk)))?;
        let copy = moved_text(&source, &file).map_or_else(|| original.clone(), String::into_bytes);
        let stays =
            file.path == Path::new(MAIN) || still_used.iter().any(|used| used.path == file.path);
        files.push(SolutionFile { path: file.path, original, copy, stays });
    }
    Ok(files)
}

fn read_exactly(file: &Path) -> io::Result<Vec<u8>> {
    if fs::metadata(file)?.len() > MAX_FILE_BYTES {
        return Err(io::Error::other("it is past the limit of 64 MiB"));
    }
    fs::read(file)
}

/// Those of `waiting` that exist, and the movable files that they lead to.
fn reached_from(source: &Path, mut waiting: Vec<LinkedFile>) -> Vec<LinkedFile> {
    let mut reached: Vec<LinkedFile> = Vec::new();
    while let Some(file) = waiting.pop() {
        if !source.join(&file.path).is_file() || reached.iter().any(|old| old.path == file.path) {
            continue;
        }
        let code = code_of(source, &file).unwrap_or_default();
        let found = links(source, &file, &items::code(&code).unwrap_or_default());
        waiting.extend(found.into_iter().map(|link| link.target).filter(|to| moves(&to.path)));
        reached.push(file);
    }
    reached
}

fn code_of(source: &Path, file: &LinkedFile) -> Option<String> {
    file.modules.as_ref()?;
    text::read(&source.join(&file.path)).ok()
}

/// Whether a path goes with the solution. It does not if it is shared, or outside `src/`.
fn moves(path: &Path) -> bool {
    let is_shared = SHARED.iter().any(|name| path == Path::new(name).with_extension("rs"));
    !is_shared && !path.starts_with("..") && !path.starts_with("bin")
}

/// The file's text in its new folder, or `None` if it needs no change.
fn moved_text(source: &Path, file: &LinkedFile) -> Option<String> {
    let code = code_of(source, file)?;
    let tokens = items::code(&code).ok()?;
    let is_stretched = |link: &&Link| moves(&link.base) && !moves(&link.target.path);
    let found = links(source, file, &tokens);
    let mut edits: Vec<Edit> =
        found.iter().filter(is_stretched).map(|link| link.lengthened(LEVELS)).collect();
    if file.path == Path::new(MAIN) {
        edits.extend(binding_edits(&tokens));
    }
    (!edits.is_empty()).then(|| Edited::from(SourceFile::new("", &code)).apply(edits).text)
}

/// Points the options of the `judge!` line to the shared files. The test against the reference is
/// left to `src/main.rs`.
fn binding_edits(tokens: &[Token<'_>]) -> Vec<Edit> {
    let Some(binding) = items::items(tokens).into_iter().find(is_binding) else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    for pair in items::split_at_commas(items::inside(binding.tokens)).windows(2) {
        let [[.., before], [option]] = pair else { continue };
        let end = option.span().end;
        if option.text == "reference" {
            edits.push(Edit::delete(before.span().end..end));
        } else if SHARED.contains(&option.text) {
            let up = "../".repeat(LEVELS);
            edits.push(Edit::insert(end, format!(" = \"{up}{}.rs\"", option.text)));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scratch::Scratch;
    use judge_harness::Random;
    use pretty_assertions::assert_eq;

    const SOLUTION: &str = r#"mod a; #[cfg(test)] mod tests; mod missing;
mod inline { pub mod r#type; } mod both;
#[path = "../../common.rs"] mod common;
pub(crate) mod inputs;
const TABLE: &str = include_str!("./table.txt");
judge!(S::f(a: u8), adapter, checker, reference);"#;

    fn files_of(main: &str) -> Vec<SolutionFile> {
        let scratch = Scratch::new();
        for (path, text) in [
            ("main.rs", main),
            ("a.rs", "mod b; const X: &str = include_str!(\"../x.txt\");"),
            ("a/b/mod.rs", "\u{feff}// As saved.\r\n#[path = \"../../c.rs\"] mod c;"),
            ("c.rs", "#[path = \"c.rs\"] mod again;"),
            ("checker.rs", "#[path = \"both.rs\"] mod both;"),
            ("table.txt", "mod unused;"),
        ] {
            scratch.write(&format!("problems/p/src/{path}"), text);
        }
        for empty in ["tests", "inline/type", "both", "inputs", "unused", "../../common"] {
            scratch.write(&format!("problems/p/src/{empty}.rs"), "");
        }
        let problem = Problem::at(&scratch.root, "p".into());
        let mut files = of_solution(&Workspace::at(scratch.root.clone()), &problem, "").unwrap();
        files.sort_by(|a, b| a.path.cmp(&b.path));
        files
    }

    #[test]
    fn the_solution_takes_its_own_files_and_still_finds_the_others() {
        let files = files_of(SOLUTION);
        let paths = |wanted: fn(&SolutionFile) -> bool| -> Vec<&Path> {
            files.iter().filter(|file| wanted(file)).map(|file| file.path.as_path()).collect()
        };
        let moved = ["a/b/mod.rs", "a.rs", "c.rs", "inline/type.rs", "table.txt", "tests.rs"];
        assert_eq!(paths(|file| !file.stays), moved.map(Path::new));
        assert_eq!(paths(|file| file.stays), ["both.rs", "main.rs"].map(Path::new));

        let edited = files.iter().filter(|file| file.copy != file.original);
        let edited: Vec<_> = edited.map(|file| String::from_utf8_lossy(&file.copy)).collect();
        let main = SOLUTION
            .replace("../../common", "../../../../common")
            .replace("pub(crate)", "#[path = \"../../inputs.rs\"]\npub(crate)")
            .replace("adapter,", "adapter = \"../../adapter.rs\",")
            .replace("checker, reference);", "checker = \"../../checker.rs\");\n");
        assert_eq!(edited, ["mod b; const X: &str = include_str!(\"../../../x.txt\");\n", &main]);
    }

    #[test]
    fn a_damaged_solution_takes_nothing_from_outside_src() {
        let random = &mut Random::new(1);
        for _ in 0..150 {
            let mut damaged = SOLUTION.as_bytes().to_vec();
            for _ in 0..3 {
                damaged[random.below(SOLUTION.len())] = b"./ ;a,"[random.below(6)];
            }
            let files = files_of(&String::from_utf8_lossy(&damaged));
            assert!(files.iter().any(|file| file.original == damaged));
            assert!(files.iter().all(|file| file.path.iter().all(|part| part != "..")));
        }
    }
}
