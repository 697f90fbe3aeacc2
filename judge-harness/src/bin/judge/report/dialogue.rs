//! Shows the dialogue of an interactive problem.

use crate::console;
use crate::console::terminal;
use crate::run::{Printed, Speaker, Transcript};
use judge_harness::text::counted;

/// Each line starts with who said it.
pub(super) fn text(transcript: Option<&Transcript>) -> String {
    let Some(Transcript { earlier, lines }) = transcript else { return String::new() };
    if lines.is_empty() {
        return "(nothing was said)".to_owned();
    }
    let mut text = String::new();
    if *earlier > 0 {
        text += &format!("… {}\n", counted(*earlier, "earlier line"));
    }
    for line in lines {
        let speaker = match line.speaker {
            Speaker::Solution => "solution:",
            Speaker::Interactor => "interactor:",
        };
        let remark = if line.is_finished { "" } else { "  (no line break)" };
        text += &format!("{speaker:<12}{}{remark}\n", line.text);
    }
    text
}

/// For `judge run`. Prints a line of the solution at once, on the stream that it was written to.
pub fn live_line(printed: Printed) {
    match printed {
        Printed::Stdout(line) => terminal::answer(&line),
        Printed::Stderr(line) => console::note(line.trim_end()),
    }
}
