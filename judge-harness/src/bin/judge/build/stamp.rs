//! Knows whether a build is still good, by the content of its sources and never by their dates.
//!
//! A stamp is a file with a fingerprint on its first line, and a source's path on each other line.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::SystemTime;
use std::{fs, io};

pub fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The stamp's fingerprint, if `recipe` and the sources under `root` still give it.
pub fn check(stamp: &Path, recipe: u64, root: &Path) -> Option<u64> {
    let stamp = fs::read_to_string(stamp).ok()?;
    let (recorded, sources) = stamp.split_once('\n')?;
    Some(fingerprint(recipe, root, sources)).filter(|now| now.to_string() == recorded)
}

/// Stamps a build that began at `start`, from the `.d` file in which `rustc` lists what it read.
pub fn write(
    stamp: &Path,
    recipe: u64,
    root: &Path,
    listing: &Path,
    start: SystemTime,
) -> io::Result<u64> {
    let listing = String::from_utf8_lossy(&fs::read(listing)?).replace("\\ ", " ");
    let sources: Vec<&str> = listing.lines().filter_map(|line| line.strip_suffix(':')).collect();
    let fingerprint = fingerprint(recipe, root, &sources.join("\n"));

    // If a source was saved while the compiler ran, nobody knows which version it read.
    let during = start..=SystemTime::now();
    let unsure = |source: &&str| {
        let saved = fs::metadata(root.join(source)).and_then(|file| file.modified());
        saved.map_or(true, |saved| during.contains(&saved))
    };
    if sources.iter().any(unsure) {
        return Ok(hash(&start));
    }
    fs::write(stamp, format!("{fingerprint}\n{}", sources.join("\n")))?;
    Ok(fingerprint)
}

fn fingerprint(recipe: u64, root: &Path, sources: &str) -> u64 {
    sources.lines().fold(recipe, |so_far, source| hash(&(so_far, fs::read(root.join(source)).ok())))
}
