//! Tests of reading files in each encoding and with each kind of line ending.

use super::*;
use rstest::rstest;
use std::io;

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
