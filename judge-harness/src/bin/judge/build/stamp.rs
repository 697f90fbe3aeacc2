//! Knows whether a build is still good, by the content of its sources and never by their dates.
//!
//! A stamp is a file with a fingerprint on its first line, and on each other line a source: the path
//! of a file, or a variable that `env!` read.

use crate::os::last_change;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs, io};

/// Starts a variable's line, as in the compiler's own list.
const VARIABLE: &str = "# env-dep:";

pub fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub struct Stamp<'a> {
    pub file: PathBuf,
    /// Stands for all that goes into the build besides its sources.
    pub recipe: u64,
    /// Where the paths of the sources start.
    pub root: &'a Path,
}

/// How things stood when a build began.
pub struct Start {
    time: Duration,
    known_sources: String,
    fingerprint: u64,
}

impl Stamp<'_> {
    /// The fingerprint, if the recipe and the sources still give it.
    pub fn check(&self) -> Option<u64> {
        let (recorded, sources) = read(&self.file)?;
        Some(self.fingerprint(&sources)).filter(|&now| now == recorded)
    }

    /// Removes the stamp, before a build of the crate that starts at `first`.
    pub fn begin(&self, first: &str) -> Start {
        let known_sources = read(&self.file).map_or(first.to_owned(), |(_, sources)| sources);
        let _ = fs::remove_file(&self.file);
        Start { time: now(), fingerprint: self.fingerprint(&known_sources), known_sources }
    }

    /// Stamps a build, from the `.d` file in which `rustc` lists what it read. If a source was saved
    /// meanwhile, nobody knows which version that was, and there is no stamp.
    pub fn finish(&self, start: &Start, listing: &Path) -> io::Result<Option<u64>> {
        let listing = String::from_utf8_lossy(&fs::read(listing)?).replace("\\ ", " ");
        let sources = listing.lines().filter_map(|line| match line.starts_with(VARIABLE) {
            true => line.split('=').next(),
            false => line.strip_suffix(':'),
        });
        let sources = Vec::from_iter(sources).join("\n");
        let fingerprint = self.fingerprint(&sources);

        // Some disks keep dates too coarsely to show a save, and content does not show one undone.
        let during = start.time..=now();
        let is_saved = |source: &str| {
            fs::metadata(self.root.join(source))
                .map_or(true, |it| during.contains(&last_change(&it)))
        };
        if self.fingerprint(&start.known_sources) != start.fingerprint
            || sources.lines().filter(|source| !source.starts_with(VARIABLE)).any(is_saved)
        {
            return Ok(None);
        }
        fs::write(&self.file, format!("{fingerprint}\n{sources}"))?;
        Ok(Some(fingerprint))
    }

    fn fingerprint(&self, sources: &str) -> u64 {
        sources.lines().fold(self.recipe, |so_far, source| match source.strip_prefix(VARIABLE) {
            Some(name) => hash(&(so_far, env::var_os(name))),
            None => hash(&(so_far, fs::read(self.root.join(source)).ok())),
        })
    }
}

/// The fingerprint and the sources in a stamp's file.
pub fn read(file: &Path) -> Option<(u64, String)> {
    let stamp = fs::read_to_string(file).ok()?;
    let (fingerprint, sources) = stamp.split_once('\n')?;
    Some((fingerprint.parse().ok()?, sources.to_owned()))
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
