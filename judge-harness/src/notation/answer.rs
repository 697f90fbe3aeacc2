//! Reads the expected answer in a `.out` file.

use super::{Reader, Type, labels};
use crate::Fault;

/// Reads a text that holds only an answer, and returns the answer in its standard spelling.
pub(crate) fn read_answer(text: &str, kind: &Type) -> Result<String, Fault> {
    let mut reader = Reader::new(text);
    let answer = take_answer(&mut reader, kind)?;
    match reader.peek() {
        None => Ok(answer),
        Some(_) => Err(reader.expected("nothing after the answer")),
    }
}

/// Consumes an answer and any label before it. Other text may follow the answer.
pub fn take_answer(reader: &mut Reader<'_>, kind: &Type) -> Result<String, Fault> {
    labels::skip_output_labels(reader);
    kind.take(reader).map_err(|fault| fault.about("the answer"))
}
