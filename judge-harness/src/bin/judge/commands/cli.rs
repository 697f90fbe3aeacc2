//! Reads the command line, and writes the help, both from the commands' own descriptions.

use crate::base::error::{Error, Status};
use crate::base::suggest;
use crate::console::shell::judge;
use std::ffi::{OsStr, OsString};
use std::fmt::Write;

pub struct Command {
    pub name: &'static str,
    pub operands: Operands,
    pub flags: &'static [Flag],
    pub summary: &'static str,
    pub details: &'static str,
    pub example: &'static str,
    pub run: fn(&Invocation) -> Result<Status, Error>,
}

/// What a command takes besides its flags.
#[derive(Clone, Copy, PartialEq)]
pub enum Operands {
    None,
    One,
    Any,
    /// The name of a new problem, which may be several words.
    Name,
    Folder,
}

pub struct Flag {
    pub name: &'static str,
    /// What the help calls its value, if it takes one.
    pub value: Option<&'static str>,
    pub help: &'static str,
}

pub struct Invocation {
    pub command: &'static Command,
    pub operands: Vec<String>,
    flags: Vec<(&'static str, OsString)>,
}

impl Invocation {
    pub fn value(&self, flag: &Flag) -> Option<&OsStr> {
        self.flags.iter().find(|(name, _)| *name == flag.name).map(|(_, value)| &**value)
    }

    /// Reads a flag's value, which must be `what`.
    pub fn parsed<T>(
        &self,
        flag: &Flag,
        what: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(value) = self.value(flag).map(OsStr::to_string_lossy) else { return Ok(None) };
        let wrong = || Error::Invalid(format!("`{}` needs {what}, not `{value}`", flag.name));
        parse(&value).map(Some).ok_or_else(wrong)
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.value(flag).is_some()
    }

    /// The command and its flags as arguments again, without one flag.
    pub fn without(&self, flag: &Flag) -> Vec<OsString> {
        let others = self.command.flags.iter().filter(|other| other.name != flag.name);
        let words = others.filter_map(|other| {
            let value = self.value(other)?;
            Some([other.name.into()].into_iter().chain(other.value.map(|_| value.to_owned())))
        });
        [self.command.name.into()].into_iter().chain(words.flatten()).collect()
    }
}

pub enum Request {
    Run(Invocation),
    Print(String),
}

pub fn parse(commands: &'static [Command], arguments: &[OsString]) -> Result<Request, Error> {
    let named = |name: &str| {
        commands.iter().find(|command| command.name == name).ok_or_else(|| {
            let names = commands.iter().map(|command| command.name).chain(["--help", "--version"]);
            let remedy = suggest::remedy(name, names, "`judge --help` lists them");
            Error::Invalid(format!("`{name}` is no command; {remedy}"))
        })
    };
    let Some((first, rest)) = arguments.split_first() else {
        return Err(Error::Invalid(format!("name a command\n\n{}", overview(commands))));
    };
    match (&*first.to_string_lossy(), rest) {
        ("--version" | "-V", _) => {
            Ok(Request::Print(format!("judge {}\n", env!("CARGO_PKG_VERSION"))))
        }
        ("--help" | "-h" | "help", []) => Ok(Request::Print(overview(commands))),
        ("--help" | "-h" | "help", [name, ..]) => {
            Ok(Request::Print(named(&name.to_string_lossy())?.help()))
        }
        (name, _) => named(name)?.parse(rest),
    }
}

impl Command {
    fn parse(&'static self, arguments: &[OsString]) -> Result<Request, Error> {
        let wrong = |cause: String| Error::Invalid(format!("{cause}\nusage: {}", self.usage()));
        let mut call = Invocation { command: self, operands: Vec::new(), flags: Vec::new() };
        let mut arguments = arguments.iter();
        while let Some(argument) = arguments.next().map(|argument| argument.to_string_lossy()) {
            let (name, attached) = match argument.split_once('=') {
                Some((name, value)) => (name, Some(OsString::from(value))),
                None => (&*argument, None),
            };
            match name {
                "--help" | "-h" => return Ok(Request::Print(self.help())),
                "--" => {
                    call.operands.extend(arguments.by_ref().map(|a| a.to_string_lossy().into()))
                }
                _ if !name.starts_with('-') => call.operands.push(argument.to_string()),
                _ => {
                    let flag =
                        self.flags.iter().find(|flag| flag.name == name).ok_or_else(|| {
                            let names = self.flags.iter().map(|flag| flag.name).chain(["--help"]);
                            let remedy = suggest::remedy(name, names, "`--help` lists them");
                            wrong(format!("`{name}` is no option of `{}`; {remedy}", self.name))
                        })?;
                    let value = match (flag.value, attached) {
                        _ if call.has(flag) => Err(format!("`{name}` is given twice")),
                        (None, None) => Ok(OsString::new()),
                        (None, Some(_)) => Err(format!("`{name}` takes no value")),
                        (Some(what), attached) => (attached.or_else(|| arguments.next().cloned()))
                            .ok_or(format!("`{name}` needs a {what}")),
                    };
                    call.flags.push((flag.name, value.map_err(wrong)?));
                }
            }
        }
        match (self.operands, call.operands.len()) {
            (Operands::None, 1..) => Err(wrong(format!("`{}` takes no PROBLEM", self.name))),
            (Operands::One, 2..) => Err(wrong(format!("`{}` takes one PROBLEM", self.name))),
            (Operands::Folder, 2..) => {
                Err(wrong(format!("`{}` takes one DIR; quote one that has spaces", self.name)))
            }
            (Operands::Name, 0) => Err(wrong(format!("`{}` needs a NAME", self.name))),
            _ => Ok(Request::Run(call)),
        }
    }

    fn usage(&self) -> String {
        let operands = match self.operands {
            Operands::None => "",
            Operands::One => " PROBLEM",
            Operands::Any => " [PROBLEM…]",
            Operands::Name => " NAME",
            Operands::Folder => " DIR",
        };
        let flags: String = self.flags.iter().map(|flag| format!(" [{}]", flag.usage())).collect();
        format!("judge {}{operands}{flags}", self.name)
    }

    fn help(&self) -> String {
        let mut help = format!("{}\n\nUsage: {}\n\n{}\n", self.summary, self.usage(), self.details);
        if matches!(self.operands, Operands::One | Operands::Any) {
            help += "\nPROBLEM is a number, a folder's name, or a part of one that fits only one problem.\n";
        }
        help += "\nOptions:\n";
        for flag in self.flags {
            let _ = writeln!(help, "  {:<18}{}", flag.usage(), flag.help);
        }
        format!("{help}\nExample:\n  {}\n", self.example.replace("cargo judge", judge()))
    }
}

impl Flag {
    fn usage(&self) -> String {
        self.value.map_or(self.name.to_owned(), |value| format!("{} {value}", self.name))
    }
}

fn overview(commands: &[Command]) -> String {
    let mut help = "A local judge for LeetCode and contest solutions in Rust.\n\n\
        Usage: judge COMMAND …   (where it is not installed: cargo judge COMMAND …)\n\nCommands:\n"
        .to_owned();
    for command in commands {
        let _ = writeln!(help, "  {:<9}{}", command.name, command.summary);
    }
    help + "\n`judge COMMAND --help` says more, and `judge --version` gives the version.\n\
        Exit status: 0 if all is well, 1 if a solution failed, 2 if the call, a setting or a case is wrong.\n\
        \nExample:\n  "
        + judge()
        + " test 773\n"
}
