//! Adds lines to a problem's `Cargo.toml`, and keeps every byte that is there.

use super::Problem;
use judge_harness::toml;
use std::{fs, io, process};

impl Problem {
    /// Adds a `key = value` line to a table of the manifest. On an error the file is unchanged.
    pub fn add_to_manifest(&self, table: &str, line: &str) -> io::Result<()> {
        // A symbolic link must stay one.
        let file = self.manifest().canonicalize()?;
        let permissions = file.metadata()?.permissions();
        if permissions.readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let old = fs::read_to_string(&file)?;
        let new = with_line(&old, table, line).ok_or(io::ErrorKind::InvalidData)?;

        // With a rename, neither cargo nor a crash can leave or see half a file.
        let partial = file.with_file_name(format!(".Cargo.toml.{}.partial", process::id()));
        let written = fs::write(&partial, new)
            .and_then(|()| fs::set_permissions(&partial, permissions))
            .and_then(|()| fs::rename(&partial, &file));
        if written.is_err() {
            let _ = fs::remove_file(&partial);
        }
        written
    }
}

/// Puts `line` after the last entry under the heading `[table]`. If there is no such heading, a new
/// table goes before the last one, so that a line which the user adds at the end is still a setting.
///
/// Returns `None` if the key is there already, or if the table is written in a form such as
/// `dependencies = { … }`.
fn with_line(manifest: &str, table: &str, line: &str) -> Option<String> {
    let text = manifest.trim_start_matches('\u{feff}');
    let byte_order_mark = &manifest[..manifest.len() - text.len()];
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let heading = format!("[{table}]");
    let old = keys_and_values(text)?;
    let added = keys_and_values(&format!("{heading}\n{line}"))?;
    let key = &added.first()?.0[..=table.split('.').count()];
    if old.iter().any(|(path, _)| path.starts_with(key)) {
        return None;
    }

    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let is_heading = |at: &usize| lines[*at].trim_start().starts_with('[');
    let (at, insertion) = match lines.iter().position(|old| code_of(old) == heading) {
        Some(start) => {
            let end = (start + 1..lines.len()).find(is_heading).unwrap_or(lines.len());
            let last = (start..end).rfind(|&at| !code_of(lines[at]).is_empty())?;
            (last + 1, format!("{line}{newline}"))
        }
        None if lines.iter().any(|old| starts_as_key(old, table)) => return None,
        None => {
            let mut at = (0..lines.len()).rfind(is_heading).unwrap_or(lines.len());
            // A comment above a heading belongs to it.
            while at > 0 && lines[at - 1].starts_with('#') {
                at -= 1;
            }
            (at, format!("{heading}{newline}{line}{newline}{newline}"))
        }
    };
    let mut new = lines[..at].concat();
    if !new.is_empty() && !new.ends_with('\n') {
        new += newline;
    }
    new += &insertion;
    new += &lines[at..].concat();

    // A line inside a long string or an array may have looked like a heading.
    let mut expected = [old, added].concat();
    expected.sort();
    (keys_and_values(&new)? == expected).then(|| format!("{byte_order_mark}{new}"))
}

/// The entries of a document, sorted.
fn keys_and_values(text: &str) -> Option<Vec<(Vec<String>, String)>> {
    let entries = toml::entries(text).ok()?.into_iter();
    let mut pairs: Vec<_> = entries.map(|entry| (entry.path, entry.value)).collect();
    pairs.sort();
    Some(pairs)
}

/// A line without its comment, its blanks and its quotes.
fn code_of(line: &str) -> String {
    let code = line.split('#').next().unwrap_or_default();
    code.replace(|c: char| c.is_whitespace() || c == '"' || c == '\'', "")
}

/// Whether the line defines `table` with no heading, as `dependencies.rand = "0.8"` does.
fn starts_as_key(line: &str, table: &str) -> bool {
    code_of(line).split(['.', '=']).next() == table.split('.').next()
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_harness::Random;
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    /// `@` marks the place of the new line.
    #[rstest]
    #[case("[dependencies]\na = '1' # why\n@\n\n# limits\n[judge]\n")]
    #[case("\u{feff}[ \"dependencies\" ] # ours\r\n@\r\n[judge]\r\n")]
    #[case("[dependencies]\na = { features = [\n  'x',\n] }\n@\n[dependencies.b]\npath = 'b'\n")]
    fn the_line_ends_its_table(#[case] marked: &str) {
        let manifest = marked.replace("@\r\n", "").replace("@\n", "");
        let new = with_line(&manifest, "dependencies", "num = '1'");
        assert_eq!(new, Some(marked.replace('@', "num = '1'")));
    }

    #[rstest]
    #[case("[dependencies]\na = '1'", Some("[dependencies]\na = '1'\nnum = '1'\n"))]
    #[case("[a]\n\n# b\n[b]\n", Some("[a]\n\n[dependencies]\nnum = '1'\n\n# b\n[b]\n"))]
    #[case("[dependencies.num]\nversion = '2'", None)]
    #[case("dependencies = { a = '1' }\n[package]", None)]
    #[case("[package]\ndescription = '''\n[dependencies]\n'''", None)]
    #[case("[dependencies]\na = ", None)]
    fn other_layouts_get_the_line_or_are_left_alone(#[case] old: &str, #[case] new: Option<&str>) {
        assert_eq!(with_line(old, "dependencies", "num = '1'").as_deref(), new);
    }

    #[test]
    fn a_mutated_manifest_loses_no_byte() {
        let manifest = "[package]\nname = 'é'\n\n[dependencies]\na = { b = ['c'] } # d\n[judge]\n";
        let mut random = Random::new(1);
        let mut edited = 0;
        for _ in 0..2000 {
            let mut characters: Vec<char> = manifest.chars().collect();
            for _ in 0..2 {
                let at = random.below(characters.len());
                characters[at] = characters[random.below(characters.len())];
            }
            let old: String = characters.into_iter().collect();
            if let Some(new) = with_line(&old, "dependencies", "num = '1'") {
                let mut rest = new.chars();
                assert!(old.chars().all(|kept| rest.any(|found| found == kept)), "{old}");
                edited += 1;
            }
        }
        assert!(edited > 100);
    }
}
