//! Reads a file or a stream of at most 64 MiB, in any common encoding and with any line endings.

use super::encoding::{decode, to_utf8, with_unix_line_endings};
use crate::Fault;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

const MAX_FILE_MIB: u64 = 64;
const MAX_FILE_BYTES: u64 = MAX_FILE_MIB * 1024 * 1024;

/// Reads a file as text.
pub fn read(path: &Path) -> Result<String, Fault> {
    decode(read_bytes(path)?)
}

/// Whether the file can be read and contains exactly `text`.
pub fn holds(path: &Path, text: &str) -> bool {
    read_bytes(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// Reads a file that need not be valid UTF-8. It converts UTF-16 to UTF-8, removes a byte-order
/// mark, and turns every line ending into `\n`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    // Check the file's type before opening it, because opening a named pipe can block forever.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Fault::new("this is not a regular file; put a text file in its place"));
    }
    check_size(metadata.len())?;
    read_stream(File::open(path).map_err(unreadable)?)
}

/// Like [`read_bytes`], but for a stream.
pub fn read_stream(stream: impl Read) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_size(bytes.len() as u64)?;
    Ok(with_unix_line_endings(to_utf8(bytes)?))
}

fn unreadable(error: io::Error) -> Fault {
    Fault::new(format!("cannot be read: {error}"))
}

fn check_size(bytes: u64) -> Result<(), Fault> {
    if bytes > MAX_FILE_BYTES {
        return Err(Fault::new(format!("past the limit of {MAX_FILE_MIB} MiB; shorten it")));
    }
    Ok(())
}
