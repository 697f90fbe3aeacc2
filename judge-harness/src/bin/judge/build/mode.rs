//! The ways in which a crate is built.

use crate::site::Site;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// As on the site, except that an overflow panics. This is the first build after each edit.
    Checked,
    /// As on the site, where an overflow wraps around.
    Wrapping,
    /// As on the site, except that `debug_assert!` is checked. It gives no verdicts.
    Asserting,
    /// Unoptimised and with debug information, so that a backtrace shows the user's lines.
    Traced,
    /// Only type-checked. No code is made.
    Analysed,
}

impl Mode {
    pub(super) const COUNT: usize = 5;

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Checked => "checked",
            Self::Wrapping => "wrapping",
            Self::Asserting => "asserting",
            Self::Traced => "traced",
            Self::Analysed => "analysed",
        }
    }

    pub(super) fn flags(self, site: &Site) -> Vec<String> {
        let optimised = format!("-Copt-level={}", site.opt_level);
        let mut flags = match self {
            // With link-time optimisation, the build after each edit would take a quarter longer.
            Self::Checked => vec![optimised.as_str(), "-Coverflow-checks=on", "-Clto=off"],
            Self::Wrapping => vec![optimised.as_str()],
            Self::Asserting => {
                vec![
                    optimised.as_str(),
                    "-Cdebug-assertions=on",
                    "-Coverflow-checks=off",
                    "-Clto=off",
                ]
            }
            Self::Traced => vec!["-Cdebuginfo=1", "-Coverflow-checks=on", "-Cdebug-assertions=off"],
            Self::Analysed => vec!["-Cdebug-assertions=off"],
        };
        if self != Self::Traced {
            flags.push("-Cstrip=symbols");
        }
        flags.push("-Cembed-bitcode=no");
        flags.extend(site.cfgs.iter().flat_map(|name| ["--cfg", name]));
        flags.into_iter().map(String::from).collect()
    }

    /// The stack for a problem whose setting is `stack_mb`. Unoptimised frames are several times as
    /// large.
    pub fn stack_mb(self, stack_mb: u64) -> u64 {
        if self == Self::Traced { 8 * stack_mb } else { stack_mb }
    }

    /// On Windows and macOS the linker sets the size of the stack. On Linux the warden sets it.
    pub(super) fn stack_flag(self, host: &str, stack_mb: u64) -> Option<String> {
        self.linker_stack_flag(host, stack_mb).map(|flag| format!("-Clink-arg={flag}"))
    }

    pub(super) fn linker_stack_flag(self, host: &str, stack_mb: u64) -> Option<String> {
        let bytes = self.stack_mb(stack_mb) << 20;
        let argument = match host {
            _ if host.ends_with("windows-msvc") => format!("/STACK:{bytes}"),
            _ if host.contains("windows") => format!("-Wl,--stack,{bytes}"),
            // Apple's linker refuses more.
            _ if host.contains("apple") => format!("-Wl,-stack_size,{:#x}", bytes.min(512 << 20)),
            _ => return None,
        };
        Some(argument)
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
