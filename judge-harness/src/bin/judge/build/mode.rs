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

    pub(super) fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Checked => &["-Copt-level=2", "-Coverflow-checks=on", "-Cstrip=symbols"],
            Self::Wrapping => &["-Copt-level=2", "-Cstrip=symbols"],
            Self::Traced => &["-Cdebuginfo=1", "-Coverflow-checks=on", "-Cdebug-assertions=off"],
            Self::Analysed => &["-Cdebug-assertions=off"],
        }
    }
}
