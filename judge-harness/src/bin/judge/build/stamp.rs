//! Decides whether a build is up to date, by the content of its sources and not by their dates.
//!
//! A stamp is a file with a fingerprint on its first line. Each other line names a source, which is
//! the path of a file or an environment variable that `env!` read.
//!
//! `rustc` also looks for files that it does not list: see [`rival`].

use crate::base::hash::hash;
use crate::os::last_change;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs, io};

/// The start of a variable's line, both in a stamp and in the compiler's `.d` file.
const VARIABLE_PREFIX: &str = "# env-dep:";

pub struct Stamp<'a> {
    pub file: PathBuf,
    /// A hash of everything that goes into the build besides its sources, such as the flags.
    pub recipe: u64,
    /// The folder that the paths of the sources are relative to.
    pub root: &'a Path,
}

/// The state of the sources when a build began.
pub struct BuildStart {
    /// The time since 1970.
    time: Duration,
    /// The sources of the previous build, one on each line.
    known_sources: String,
    fingerprint: u64,
}

impl Stamp<'_> {
    /// Returns the fingerprint if the build is up to date.
    pub fn check(&self) -> Option<u64> {
        let (recorded, sources) = read(&self.file)?;
        (self.fingerprint(&sources) == recorded).then_some(recorded)
    }

    /// Removes the stamp before a build. `crate_root` is the first file that the compiler reads.
    pub fn begin(&self, crate_root: &str) -> BuildStart {
        let known_sources = match read(&self.file) {
            Some((_, sources)) => sources,
            None => crate_root.to_owned(),
        };
        let _ = fs::remove_file(&self.file);
        BuildStart { time: now(), fingerprint: self.fingerprint(&known_sources), known_sources }
    }

    /// Writes the stamp after a build, and returns the fingerprint. `dep_info` is the `.d` file in
    /// which `rustc` lists what it read.
    ///
    /// If a source was saved during the build, it is not known which version was compiled. Then no
    /// stamp is written, and the result is `None`.
    pub fn finish(&self, start: &BuildStart, dep_info: &Path) -> io::Result<Option<u64>> {
        let sources = sources_in(&String::from_utf8_lossy(&fs::read(dep_info)?));
        let fingerprint = self.fingerprint(&sources);
        if self.was_saved_since(start, &sources) {
            return Ok(None);
        }
        fs::write(&self.file, format!("{fingerprint}\n{sources}"))?;
        Ok(Some(fingerprint))
    }

    /// Checks both content and timestamps. Some file systems keep timestamps too coarsely to show a
    /// save, and the content does not show a save that was undone.
    fn was_saved_since(&self, start: &BuildStart, sources: &str) -> bool {
        let during_build = start.time..=now();
        if self.fingerprint(&start.known_sources) != start.fingerprint {
            return true;
        }
        let mut files = sources.lines().filter(|source| !source.starts_with(VARIABLE_PREFIX));
        let is_new = |metadata: fs::Metadata| during_build.contains(&last_change(&metadata));
        files.any(|file| {
            let file = self.root.join(file);
            fs::metadata(&file).map_or(true, is_new)
                || rival(&file).is_some_and(|rival| fs::metadata(rival).is_ok_and(is_new))
        })
    }

    /// Hashes the recipe and the current content of the sources.
    fn fingerprint(&self, sources: &str) -> u64 {
        let mut fingerprint = self.recipe;
        for source in sources.lines() {
            fingerprint = match source.strip_prefix(VARIABLE_PREFIX) {
                Some(name) => hash(&(fingerprint, env::var_os(name))),
                None => {
                    let file = self.root.join(source);
                    let has_rival = rival(&file).is_some_and(|rival| rival.exists());
                    hash(&(fingerprint, fs::read(file).ok(), has_rival))
                }
            };
        }
        fingerprint
    }
}

/// The other file that `mod m;` may stand for: `m/mod.rs` for `m.rs`, and the reverse. `rustc`
/// refuses a module that has both.
fn rival(file: &Path) -> Option<PathBuf> {
    if file.ends_with("mod.rs") {
        Some(file.parent()?.with_extension("rs"))
    } else {
        (file.extension()? == "rs").then(|| file.with_extension("").join("mod.rs"))
    }
}

/// Returns the sources that the text of a `.d` file lists, one on each line. That text has a line
/// `path:` for each file, with spaces escaped, and a line `# env-dep:NAME=value` for each variable.
fn sources_in(dep_info: &str) -> String {
    let unescaped = dep_info.replace("\\ ", " ");
    let mut sources = Vec::new();
    for line in unescaped.lines() {
        if line.starts_with(VARIABLE_PREFIX) {
            sources.push(line.split_once('=').map_or(line, |(variable, _value)| variable));
        } else if let Some(path) = line.strip_suffix(':') {
            sources.push(path);
        }
    }
    sources.join("\n")
}

/// Returns the fingerprint and the sources in a stamp's file.
pub fn read(file: &Path) -> Option<(u64, String)> {
    let stamp = fs::read_to_string(file).ok()?;
    let (fingerprint, sources) = stamp.split_once('\n')?;
    Some((fingerprint.parse().ok()?, sources.to_owned()))
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scratch::Scratch;
    use rstest::rstest;

    #[rstest]
    #[case("src/m.rs", "src/m/mod.rs", false)]
    #[case("src/m/mod.rs", "src/m.rs", false)]
    #[case("src/a b/m.rs", "src/a b/m/mod.rs", false)]
    #[case("src/m.rs", "src/m/unused.rs", true)]
    #[case("src/m.rs", "src/n.rs", true)]
    fn a_second_file_for_a_module_outdates_the_build(
        #[case] source: &str,
        #[case] added: &str,
        #[case] is_current: bool,
    ) {
        let scratch = Scratch::new();
        scratch.write(source, "");
        let stamp = Stamp { file: scratch.root.join("stamp"), recipe: 0, root: &scratch.root };
        scratch.write("stamp", &format!("{}\n{source}", stamp.fingerprint(source)));
        assert!(stamp.check().is_some());
        scratch.write(added, "");
        assert_eq!(stamp.check().is_some(), is_current);
    }
}
