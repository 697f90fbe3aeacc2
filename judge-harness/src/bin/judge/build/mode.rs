//! The ways in which a crate is built.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// As on the site, but an overflow panics. It is the first build after each edit.
    Checked,
    /// As on the site.
    Wrapping,
    /// Unoptimised, so that a backtrace has the user's line for a panic inside std.
    Traced,
    /// Only checked, with no code made.
    Analysed,
}

impl Mode {
    pub(super) fn name(self) -> &'static str {
        ["checked", "wrapping", "traced", "analysed"][self as usize]
    }

    pub(super) fn flags(self) -> impl Iterator<Item = &'static str> {
        let own: &[&str] = match self {
            // To optimise across the crate's units would add a quarter to each edit.
            Self::Checked => &["-Copt-level=2", "-Coverflow-checks=on", "-Clto=off"],
            Self::Wrapping => &["-Copt-level=2"],
            Self::Traced => &["-Cdebuginfo=1", "-Coverflow-checks=on", "-Cdebug-assertions=off"],
            Self::Analysed => &["-Cdebug-assertions=off"],
        };
        let strip = (self != Self::Traced).then_some("-Cstrip=symbols");
        own.iter().copied().chain(strip).chain(["-Cembed-bitcode=no"])
    }

    /// The stack for a problem whose setting is `stack_mb`. Unoptimised frames are several times as
    /// large.
    pub fn stack_mb(self, stack_mb: u64) -> u64 {
        if self == Self::Traced { 8 * stack_mb } else { stack_mb }
    }

    /// Linux takes the size of the stack when a program starts, and the others when it is linked.
    pub(super) fn stack_flag(self, host: &str, stack_mb: u64) -> Option<String> {
        let bytes = self.stack_mb(stack_mb) << 20;
        let argument = match host {
            _ if host.ends_with("windows-msvc") => format!("/STACK:{bytes}"),
            _ if host.contains("windows") => format!("-Wl,--stack,{bytes}"),
            // Apple's linker refuses more.
            _ if host.contains("apple") => format!("-Wl,-stack_size,{:#x}", bytes.min(512 << 20)),
            _ => return None,
        };
        Some(format!("-Clink-arg={argument}"))
    }
}

#[cfg(test)]
mod tests {
    use super::Mode;
    use rstest::rstest;

    #[rstest]
    #[case("x86_64-unknown-linux-gnu", Mode::Checked, None)]
    #[case("x86_64-pc-windows-msvc", Mode::Wrapping, Some("/STACK:134217728"))]
    #[case("x86_64-pc-windows-gnu", Mode::Traced, Some("-Wl,--stack,1073741824"))]
    #[case("aarch64-apple-darwin", Mode::Checked, Some("-Wl,-stack_size,0x8000000"))]
    #[case("aarch64-apple-darwin", Mode::Traced, Some("-Wl,-stack_size,0x20000000"))]
    fn each_linker_is_told_the_stack(
        #[case] host: &str,
        #[case] mode: Mode,
        #[case] told: Option<&str>,
    ) {
        assert_eq!(mode.stack_flag(host, 128), told.map(|told| format!("-Clink-arg={told}")));
    }
}
