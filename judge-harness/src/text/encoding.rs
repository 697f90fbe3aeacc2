//! Converts the bytes of a file to UTF-8 with Unix line endings.

use crate::Fault;

const UTF8_BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// Turns bytes into a string. The fault gives the position of the first byte that is not UTF-8.
pub fn decode(bytes: Vec<u8>) -> Result<String, Fault> {
    String::from_utf8(bytes).map_err(|error| {
        let (valid, rest) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
        Fault::new(format!("the byte 0x{:02X} is not UTF-8; save the file as UTF-8", rest[0]))
            .after(&String::from_utf8_lossy(valid))
    })
}

/// Turns any bytes into a string. A byte that is not UTF-8 becomes an escape such as `\xff`, so two
/// different invalid bytes still compare as different.
pub fn spelt_out(bytes: Vec<u8>) -> String {
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return text,
        Err(error) => error.into_bytes(),
    };
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// Converts UTF-16 to UTF-8, and removes byte-order marks at the start. Other bytes do not change.
pub fn to_utf8(mut bytes: Vec<u8>) -> Result<Vec<u8>, Fault> {
    if matches!(bytes[..], [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..]) {
        return Err(Fault::new("this is UTF-32; save the file as UTF-8"));
    }
    if let Some(byte_order) = detect_utf16(&bytes) {
        bytes = decode_utf16(&bytes, byte_order)?.into_bytes();
    }
    let mut start = 0;
    while bytes[start..].starts_with(UTF8_BYTE_ORDER_MARK) {
        start += UTF8_BYTE_ORDER_MARK.len();
    }
    bytes.drain(..start);
    Ok(bytes)
}

#[derive(Clone, Copy)]
enum ByteOrder {
    LittleEndian,
    BigEndian,
}

/// Returns the byte order if the bytes are UTF-16.
///
/// A file may have no byte-order mark. In UTF-16, one of the two bytes of an ASCII character is
/// zero, so this also looks at the first character and at the final newline.
fn detect_utf16(bytes: &[u8]) -> Option<ByteOrder> {
    let from_final_newline = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => return Some(ByteOrder::LittleEndian),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => return Some(ByteOrder::BigEndian),
        [.., b'\n', 0] => ByteOrder::LittleEndian,
        [.., 0, b'\n'] => ByteOrder::BigEndian,
        _ => return None,
    };
    if !bytes.len().is_multiple_of(2) || is_utf8_with_stray_zero(bytes) {
        return None;
    }
    Some(from_final_newline)
}

/// UTF-16 has a zero byte for every newline, so valid UTF-8 with fewer zero bytes is not UTF-16.
fn is_utf8_with_stray_zero(bytes: &[u8]) -> bool {
    let count = |wanted: u8| bytes.iter().filter(|&&byte| byte == wanted).count();
    count(0) < count(b'\n') && str::from_utf8(bytes).is_ok()
}

fn decode_utf16(bytes: &[u8], byte_order: ByteOrder) -> Result<String, Fault> {
    let to_unit = |pair: &[u8]| match byte_order {
        ByteOrder::LittleEndian => u16::from_le_bytes([pair[0], pair[1]]),
        ByteOrder::BigEndian => u16::from_be_bytes([pair[0], pair[1]]),
    };
    let units: Vec<u16> = bytes.chunks_exact(2).map(to_unit).collect();
    match String::from_utf16(&units) {
        Ok(text) if bytes.len().is_multiple_of(2) => Ok(text),
        _ => Err(Fault::new("this is damaged UTF-16; save the file as UTF-8")),
    }
}

/// Replaces each line ending with `\n`. A line ending is `\r\n`, a lone `\r`, or `\r\r\n` from a file
/// that was converted twice.
pub fn with_unix_line_endings(bytes: Vec<u8>) -> Vec<u8> {
    if !bytes.contains(&b'\r') {
        return bytes;
    }
    let mut clean = Vec::with_capacity(bytes.len());
    // Each pending `\r` becomes a newline, unless a `\n` follows them.
    let mut pending_returns = 0;
    for byte in bytes {
        if byte == b'\r' {
            pending_returns += 1;
            continue;
        }
        if byte != b'\n' {
            clean.resize(clean.len() + pending_returns, b'\n');
        }
        pending_returns = 0;
        clean.push(byte);
    }
    clean.resize(clean.len() + pending_returns, b'\n');
    clean
}
