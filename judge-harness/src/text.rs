//! The one place where files become text, however they were saved.

use crate::Fault;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// The largest file that is read.
const FILE_LIMIT: u64 = 64 << 20;

/// Reads a file as text.
pub fn read(path: &Path) -> Result<String, Fault> {
    decode(read_bytes(path)?)
}

/// Whether a file reads as this very text.
pub fn holds(path: &Path, text: &str) -> bool {
    read_bytes(path).is_ok_and(|own| own == text.as_bytes())
}

/// Reads a file's own bytes, but for a byte-order mark, UTF-16 and line ends.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    // Asked first, since opening a named pipe would wait for ever.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Fault::new("this is not a regular file; put a text file in its place"));
    }
    within_limit(metadata.len())?;
    read_stream(File::open(path).map_err(unreadable)?)
}

/// As [`read_bytes`], for a stream.
pub fn read_stream(stream: impl Read) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    stream.take(FILE_LIMIT + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    within_limit(bytes.len() as u64)?;
    Ok(with_unix_line_ends(without_encoding(bytes)?))
}

/// Turns what [`read_bytes`] gave into text.
pub fn decode(bytes: Vec<u8>) -> Result<String, Fault> {
    String::from_utf8(bytes).map_err(|error| {
        let (before, rest) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
        Fault::new(format!("the byte 0x{:02X} is not UTF-8; save the file as UTF-8", rest[0]))
            .after(&String::from_utf8_lossy(before))
    })
}

/// Any bytes as text, where `\xFF` stands for one that is not UTF-8: what differs stays different.
pub fn spelt_out(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let chunks = error.as_bytes().utf8_chunks();
        chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
    })
}

/// The first `most` characters of `text`, with `…` if there are more.
pub fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `1 row`, `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Whether a statement's name for something may have this character.
pub fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Statements write `startValue` for the starter's `start_value`.
pub fn same_name(left: &str, right: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        let name = name.strip_prefix("r#").unwrap_or(name);
        name.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
    }
    letters(left).eq(letters(right))
}

/// Whether it is one of the marks that change the direction in which text is shown.
pub fn reverses_direction(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn unreadable(error: io::Error) -> Fault {
    Fault::new(format!("cannot be read: {error}"))
}

fn within_limit(size: u64) -> Result<(), Fault> {
    if size > FILE_LIMIT {
        return Err(Fault::new(format!("past the limit of {} MiB; shorten it", FILE_LIMIT >> 20)));
    }
    Ok(())
}

fn without_encoding(mut bytes: Vec<u8>) -> Result<Vec<u8>, Fault> {
    // With no byte-order mark, UTF-16 shows in the zero half of an ASCII character.
    let count = |wanted: u8| bytes.iter().filter(|&&byte| byte == wanted).count();
    let line_ends_in = |unit: [u8; 2]| {
        let is_stray_zero = || count(0) < count(b'\n') && str::from_utf8(&bytes).is_ok();
        bytes.len().is_multiple_of(2) && bytes.ends_with(&unit) && !is_stray_zero()
    };
    let unit: Option<fn([u8; 2]) -> u16> = match bytes[..] {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            return Err(Fault::new("this is UTF-32; save the file as UTF-8"));
        }
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Some(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Some(u16::from_be_bytes),
        _ if line_ends_in([b'\n', 0]) => Some(u16::from_le_bytes),
        _ if line_ends_in([0, b'\n']) => Some(u16::from_be_bytes),
        _ => None,
    };
    if let Some(unit) = unit {
        let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        bytes = match String::from_utf16(&units) {
            Ok(text) if bytes.len().is_multiple_of(2) => text.into_bytes(),
            _ => return Err(Fault::new("this is damaged UTF-16; save the file as UTF-8")),
        };
    }
    let marks = bytes.chunks(3).take_while(|&mark| mark == "\u{FEFF}".as_bytes()).count();
    bytes.drain(..3 * marks);
    Ok(bytes)
}

/// Any run of CR before LF goes with it, and a lone CR is a line end too.
fn with_unix_line_ends(bytes: Vec<u8>) -> Vec<u8> {
    if !bytes.contains(&b'\r') {
        return bytes;
    }
    let mut clean = Vec::with_capacity(bytes.len());
    let mut returns = 0;
    for byte in bytes {
        if byte == b'\r' {
            returns += 1;
            continue;
        }
        if byte != b'\n' {
            clean.resize(clean.len() + returns, b'\n');
        }
        returns = 0;
        clean.push(byte);
    }
    clean.resize(clean.len() + returns, b'\n');
    clean
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(unit).collect()
    }

    #[rstest]
    #[case::clean("输入\n\n1\n".into())]
    #[case::crlf("输入\r\n\r\n1\r\n".into())]
    #[case::crlf_converted_twice("输入\r\r\n\r\r\n1\r\r\n".into())]
    #[case::cr("输入\r\r1\r".into())]
    #[case::mark("\u{FEFF}输入\n\n1\n".into())]
    #[case::two_marks("\u{FEFF}\u{FEFF}输入\n\n1\n".into())]
    #[case::powershell(utf16("\u{FEFF}输入\r\n\r\n1\r\n", u16::to_le_bytes))]
    #[case::big_endian(utf16("\u{FEFF}输入\n\n1\n", u16::to_be_bytes))]
    #[case::little_endian_with_no_mark(utf16("输入\n\n1\n", u16::to_le_bytes))]
    #[case::big_endian_with_no_mark(utf16("输入\n\n1\n", u16::to_be_bytes))]
    fn reads_like_the_clean_file(#[case] saved: Vec<u8>) {
        assert_eq!(read_stream(&saved[..]).and_then(decode).unwrap(), "输入\n\n1\n");
    }

    #[rstest]
    #[case(b"1\n2\xCA\xE4", "2:2: the byte 0xCA is not UTF-8")]
    #[case(b"\xFF\xFE1\x002", "damaged UTF-16")]
    #[case(b"\xFF\xFE1\x00\x00\xD8", "damaged UTF-16")]
    #[case(b"\xFF\xFE\x00\x001\x00\x00\x00", "UTF-32")]
    fn names_what_it_cannot_decode(#[case] saved: &[u8], #[case] cause: &str) {
        let fault = read_stream(saved).and_then(decode).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }

    #[test]
    fn bytes_that_are_no_text_are_spelt_out() {
        assert_eq!(spelt_out(b"\xE5\xAD\x97\xFF\n\xFE".into()), "字\\xff\n\\xfe");
    }

    #[test]
    fn a_stray_zero_at_the_end_makes_no_utf16() {
        assert_eq!(read_stream(&b"12\n3\0\n"[..]).unwrap(), b"12\n3\0\n");
    }

    #[test]
    fn stops_an_endless_stream_at_the_limit() {
        let fault = read_stream(io::repeat(b'1')).unwrap_err().to_string();
        assert!(fault.contains("64 MiB"), "{fault}");
    }
}
