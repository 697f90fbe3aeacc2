//! Keeps the end of a dialogue.

use judge_harness::{text, wire};

const KEPT_LINES: usize = 12;
/// Of a longer line, only the start is kept.
const KEPT_BYTES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Transcript {
    /// How many lines came before those that are kept.
    pub earlier: usize,
    pub lines: Vec<SpokenLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpokenLine {
    pub speaker: Speaker,
    pub text: String,
    /// Whether its line break has come.
    pub is_finished: bool,
}

wire!(enum Speaker { 0 => Solution, 1 => Interactor });
wire!(struct Transcript { earlier, lines });
wire!(struct SpokenLine { speaker, text, is_finished });

impl Transcript {
    /// Adds bytes that may start and end in the middle of a line.
    pub(super) fn record(&mut self, speaker: Speaker, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let line = self.open_line(speaker);
            line.is_finished = piece.ends_with(b"\n");
            let piece = if line.is_finished { piece.trim_ascii_end() } else { piece };
            let Some(room) = KEPT_BYTES.checked_sub(line.text.len()) else { continue };
            line.text += &text::spelt_out(piece[..room.min(piece.len())].to_vec());
            if piece.len() > room {
                line.text.push('…');
            }
        }
    }

    /// The line that the speaker has not finished, or else a new one.
    fn open_line(&mut self, speaker: Speaker) -> &mut SpokenLine {
        if self.lines.last().is_none_or(|last| last.is_finished || last.speaker != speaker) {
            if self.lines.len() == KEPT_LINES {
                self.lines.remove(0);
                self.earlier += 1;
            }
            self.lines.push(SpokenLine { speaker, text: String::new(), is_finished: false });
        }
        let last = self.lines.len() - 1;
        &mut self.lines[last]
    }
}

#[cfg(test)]
mod tests {
    use super::Speaker::{Interactor, Solution};
    use super::Transcript;

    #[test]
    fn joins_the_pieces_of_a_line_and_keeps_only_the_end() {
        let mut transcript = Transcript::default();
        transcript.record(Interactor, "old\n".repeat(20).as_bytes());
        for piece in ["? ", "1\r\n", &"x".repeat(150), &"x".repeat(150), "x\n! 2"] {
            transcript.record(Solution, piece.as_bytes());
        }
        transcript.record(Interactor, b"\xFF\n");
        let texts: Vec<&str> = transcript.lines.iter().map(|line| line.text.as_str()).collect();
        assert_eq!(texts[7..], ["old", "? 1", &("x".repeat(200) + "…"), "! 2", "\\xff"]);
        assert_eq!((transcript.earlier, transcript.lines[10].is_finished), (12, false));
    }
}
