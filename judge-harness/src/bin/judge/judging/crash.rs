//! Recognises a crash in what the Rust runtime writes to stderr. Python's driver writes the same.
//!
//! A stdin program is compiled exactly as it is pasted, so the judge cannot put a panic hook into it.

use judge_harness::class::IN_CALL;

/// A panic's message ends before a line that starts with one of these.
const MESSAGE_ENDS: [&str; 4] = ["note: run with", "stack backtrace:", "thread '", IN_CALL];

#[derive(Debug, PartialEq)]
pub enum Crash {
    Panic {
        place: String,
        message: String,
        /// For a class, a line that says which call panicked.
        call: Option<String>,
    },
    StackOverflow,
    AllocationFailed {
        bytes: String,
    },
}

impl Crash {
    /// Returns the first crash in `stderr`, and what the solution printed before it.
    pub fn find(stderr: &str) -> Option<(Self, &str)> {
        let mut start = 0;
        for line in stderr.split_inclusive('\n') {
            let end = start + line.len();
            if let Some(crash) = Self::starting_at(line.trim_end(), &stderr[end..]) {
                return Some((crash, &stderr[..start]));
            }
            start = end;
        }
        None
    }

    /// Reads a crash whose first line is `line`. `rest` is the text after that line.
    fn starting_at(line: &str, rest: &str) -> Option<Self> {
        if let Some((_, size)) = line.split_once("memory allocation of ") {
            let bytes = size.strip_suffix(" bytes failed")?.to_owned();
            return Some(Self::AllocationFailed { bytes });
        }
        if let Some(crash) = Self::cpp_assertion(line) {
            return Some(crash);
        }
        let event = line.strip_prefix("thread '")?;
        if event.ends_with(" has overflowed its stack") {
            return Some(Self::StackOverflow);
        }
        let (_, place) = event.split_once(" panicked at ")?;
        let is_in_message = |line: &&str| !MESSAGE_ENDS.iter().any(|end| line.starts_with(end));
        let message: Vec<&str> = rest.lines().take_while(is_in_message).collect();
        Some(Self::Panic {
            place: place.trim_end_matches(':').to_owned(),
            message: message.join("\n").trim_end().to_owned(),
            call: rest.lines().rfind(|line| line.starts_with(IN_CALL)).map(str::to_owned),
        })
    }

    /// Reads a failed `assert` of C++ as the panic of an `assert!`.
    fn cpp_assertion(line: &str) -> Option<Self> {
        let (place, condition) = match line.strip_prefix("Assertion failed: ") {
            // macOS and Windows: "Assertion failed: n > 1, file a.cpp, line 3".
            Some(rest) => {
                let (condition, place) = rest.rsplit_once(", file ")?;
                (place.trim_end_matches('.').replace(", line ", ":"), condition)
            }
            // Linux: "program: a.cpp:3: int main(): Assertion `n > 1' failed."
            None => {
                let (before, condition) =
                    line.strip_suffix("' failed.")?.split_once(": Assertion `")?;
                (before.split(": ").nth(1)?.to_owned(), condition)
            }
        };
        Some(Self::Panic { place, message: format!("assertion failed: {condition}"), call: None })
    }

    pub fn is_overflow(&self) -> bool {
        matches!(self, Self::Panic { message, .. } if is_overflow(message))
    }
}

/// Whether a panic with this message is an overflow that wraps around on the site. An overflow in a
/// division is not: it panics there too.
pub fn is_overflow(message: &str) -> bool {
    message.starts_with("attempt to ")
        && message.ends_with(" with overflow")
        && !message.contains("divide")
        && !message.contains("remainder")
}

#[cfg(test)]
mod tests {
    use super::Crash;
    use rstest::rstest;

    fn panic(message: &str) -> Crash {
        Crash::Panic { place: "a b.rs:3:5".into(), message: message.into(), call: None }
    }

    #[rstest]
    #[case::rust_1_88(
        "x\n\nthread 'main' panicked at a b.rs:3:5:\none\ntwo\nnote: run with `RUST",
        panic("one\ntwo")
    )]
    #[case::with_thread_id("x\n\nthread 'main' (7) panicked at a b.rs:3:5:\none\n", panic("one"))]
    #[case::first_of_two(
        "x\nthread '<unnamed>' panicked at a b.rs:3:5:\none\n\nthread 'main' panicked at c.rs:1:1:\n",
        panic("one")
    )]
    #[case::cpp_on_linux(
        "x\nprogram: a b.rs:3:5: int main(): Assertion `n > 1' failed.\n",
        panic("assertion failed: n > 1")
    )]
    #[case::cpp_on_windows(
        "x\nAssertion failed: n > 1, file a b.rs, line 3:5\n",
        panic("assertion failed: n > 1")
    )]
    #[case("x\n\nthread 'main' (7) has overflowed its stack\nfatal", Crash::StackOverflow)]
    #[case("x\nmemory allocation of 80 bytes failed\n", Crash::AllocationFailed { bytes: "80".into() })]
    fn tells_a_crash_from_the_prints_before_it(#[case] stderr: &str, #[case] crash: Crash) {
        let (found, prints) = Crash::find(stderr).unwrap();
        assert_eq!((found, prints.trim_end()), (crash, "x"));
    }
}
