//! Reads what the Rust runtime writes to stderr when a program fails. A stdin program is compiled
//! just as it is pasted, so there is no hook inside it that could say more.

use judge_harness::class::IN_CALL;

#[derive(Debug, PartialEq)]
pub enum Crash {
    /// For a class, `call` is a line that names the call under way.
    Panic {
        place: String,
        message: String,
        call: Option<String>,
    },
    StackOverflow,
    AllocationFailed {
        bytes: String,
    },
}

impl Crash {
    /// The first crash that `stderr` tells of, and what the solution itself printed before it.
    pub fn find(stderr: &str) -> Option<(Self, &str)> {
        let mut start = 0;
        stderr.split_inclusive('\n').find_map(|line| {
            let (before, after) = (&stderr[..start], &stderr[start + line.len()..]);
            start += line.len();
            Some((Self::announced_by(line.trim_end(), after)?, before))
        })
    }

    fn announced_by(line: &str, after: &str) -> Option<Self> {
        if let Some((_, size)) = line.split_once("memory allocation of ") {
            return Some(Self::AllocationFailed {
                bytes: size.strip_suffix(" bytes failed")?.to_owned(),
            });
        }
        let news = line.strip_prefix("thread '")?;
        if news.ends_with(" has overflowed its stack") {
            return Some(Self::StackOverflow);
        }
        let (_, place) = news.split_once(" panicked at ")?;
        let ends = |line: &&str| {
            ["note: run with", "stack backtrace:", "thread '", IN_CALL]
                .iter()
                .any(|end| line.starts_with(end))
        };
        let message: Vec<&str> = after.lines().take_while(|line| !ends(line)).collect();
        Some(Self::Panic {
            place: place.trim_end_matches(':').to_owned(),
            message: message.join("\n").trim_end().to_owned(),
            call: after.lines().rfind(|line| line.starts_with(IN_CALL)).map(str::to_owned),
        })
    }

    pub fn is_overflow(&self) -> bool {
        matches!(self, Self::Panic { message, .. } if is_overflow(message))
    }
}

/// Whether the site's build would have wrapped and gone on, where a panic has this message. Division
/// panics there too.
pub fn is_overflow(message: &str) -> bool {
    message.starts_with("attempt to ")
        && message.ends_with(" with overflow")
        && !message.contains("divide")
        && !message.contains("remainder")
}

/// The places in the backtrace on `stderr`, innermost first.
pub fn frames(stderr: &str) -> Vec<String> {
    let (_, frames) = stderr.split_once("stack backtrace:").unwrap_or_default();
    frames.lines().filter_map(|line| line.trim().strip_prefix("at ")).map(str::to_owned).collect()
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
    #[case("x\n\nthread 'main' (7) has overflowed its stack\nfatal", Crash::StackOverflow)]
    #[case("x\nmemory allocation of 80 bytes failed\n", Crash::AllocationFailed { bytes: "80".into() })]
    fn tells_a_crash_from_the_prints_before_it(#[case] stderr: &str, #[case] crash: Crash) {
        let (found, prints) = Crash::find(stderr).unwrap();
        assert_eq!((found, prints.trim_end()), (crash, "x"));
    }
}
