//! Parses the command line and writes the help. Both follow from the description of each command.

use crate::base::error::{Error, Status};
use crate::base::suggest;
use crate::console::shell::judge;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fmt::Write;
use std::slice;

/// The description of a command, such as `judge test`.
pub struct Command {
    pub name: &'static str,
    pub operands: Operands,
    pub flags: &'static [Flag],
    /// One line for the list of commands.
    pub summary: &'static str,
    /// The longer text of the command's own help.
    pub details: &'static str,
    pub example: &'static str,
    pub run: fn(&Invocation) -> Result<Status, Error>,
}

/// What a command takes besides its flags.
#[derive(Clone, Copy, PartialEq)]
pub enum Operands {
    None,
    /// At most one problem.
    One,
    /// Any number of problems.
    Any,
    /// The name of a new problem, which may be several words.
    Name,
    /// Any number of words to search for.
    Words,
    /// The name of a new problem, or nothing.
    OptionalName,
    /// At most one folder.
    Folder,
}

pub struct Flag {
    pub name: &'static str,
    /// The placeholder for the flag's value, such as `FILE`, or `None` if it takes no value.
    pub value: Option<&'static str>,
    pub help: &'static str,
}

/// A command with the operands and flags that the user gave it.
pub struct Invocation {
    pub command: &'static Command,
    pub operands: Vec<String>,
    /// The value of each flag by its name. A flag that takes no value has an empty one.
    flags: BTreeMap<&'static str, OsString>,
}

impl Invocation {
    /// Returns a flag's value, or `None` if the flag was not given.
    pub fn value(&self, flag: &Flag) -> Option<&OsStr> {
        self.flags.get(flag.name).map(OsString::as_os_str)
    }

    /// Parses a flag's value. If `parse` fails, the error says that the flag needs `what`.
    pub fn parsed<T>(
        &self,
        flag: &Flag,
        what: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(value) = self.value(flag).map(OsStr::to_string_lossy) else { return Ok(None) };
        match parse(&value) {
            Some(parsed) => Ok(Some(parsed)),
            None => Err(Error::Invalid(format!("`{}` needs {what}, not `{value}`", flag.name))),
        }
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.flags.contains_key(flag.name)
    }

    /// Returns the command and its flags as arguments again, without `omitted` and the operands.
    pub fn without(&self, omitted: &Flag) -> Vec<OsString> {
        let mut arguments = vec![OsString::from(self.command.name)];
        for flag in self.command.flags.iter().filter(|flag| flag.name != omitted.name) {
            let Some(value) = self.value(flag) else { continue };
            arguments.push(flag.name.into());
            if flag.value.is_some() {
                arguments.push(value.to_owned());
            }
        }
        arguments
    }
}

/// What a command line asks for.
pub enum CliAction {
    Run(Invocation),
    /// Print the help or the version.
    Print(String),
}

/// Parses the arguments that follow the program's name.
pub fn parse(commands: &'static [Command], arguments: &[OsString]) -> Result<CliAction, Error> {
    let Some((first, rest)) = arguments.split_first() else {
        return Err(Error::Invalid(format!("name a command\n\n{}", overview(commands))));
    };
    match first.to_string_lossy().as_ref() {
        "--version" | "-V" => {
            Ok(CliAction::Print(format!("judge {}\n", env!("CARGO_PKG_VERSION"))))
        }
        "--help" | "-h" | "help" => {
            let help = match rest.first() {
                Some(name) => find_command(commands, &name.to_string_lossy())?.help(),
                None => overview(commands),
            };
            Ok(CliAction::Print(help))
        }
        name => find_command(commands, name)?.parse(rest),
    }
}

fn find_command(commands: &'static [Command], name: &str) -> Result<&'static Command, Error> {
    if let Some(command) = commands.iter().find(|command| command.name == name) {
        return Ok(command);
    }
    let names = commands.iter().map(|command| command.name).chain(["--help", "--version"]);
    let remedy = suggest::remedy(name, names, "`judge --help` lists them");
    Err(Error::Invalid(format!("`{name}` is not a command; {remedy}")))
}

impl Command {
    /// Parses the arguments that follow the command's name.
    fn parse(&'static self, arguments: &[OsString]) -> Result<CliAction, Error> {
        let mut call = Invocation { command: self, operands: Vec::new(), flags: BTreeMap::new() };
        let mut arguments = arguments.iter();
        while let Some(argument) = arguments.next() {
            let argument = argument.to_string_lossy();
            // A value may be attached to its flag, as in `--seed=7`.
            let (name, attached) = match argument.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (argument.as_ref(), None),
            };
            if name == "--help" || name == "-h" {
                return Ok(CliAction::Print(self.help()));
            } else if name == "--" {
                call.operands.extend(arguments.map(|operand| operand.to_string_lossy().into()));
                break;
            } else if name.starts_with('-') {
                let flag = self.find_flag(name)?;
                if call.has(flag) {
                    return Err(self.usage_error(&format!("`{name}` is given twice")));
                }
                let value = self.read_value(flag, attached, &mut arguments)?;
                call.flags.insert(flag.name, value);
            } else {
                call.operands.push(argument.into_owned());
            }
        }
        self.check_operand_count(call.operands.len())?;
        Ok(CliAction::Run(call))
    }

    fn find_flag(&self, name: &str) -> Result<&'static Flag, Error> {
        if let Some(flag) = self.flags.iter().find(|flag| flag.name == name) {
            return Ok(flag);
        }
        let names = self.flags.iter().map(|flag| flag.name).chain(["--help"]);
        let remedy = suggest::remedy(name, names, "`--help` lists them");
        Err(self.usage_error(&format!("`{name}` is not an option of `{}`; {remedy}", self.name)))
    }

    /// Returns a flag's value, which is either attached to it or the next of the `following`.
    fn read_value(
        &self,
        flag: &Flag,
        attached: Option<&str>,
        following: &mut slice::Iter<'_, OsString>,
    ) -> Result<OsString, Error> {
        let name = flag.name;
        match (flag.value, attached) {
            (None, None) => Ok(OsString::new()),
            (None, Some(_)) => Err(self.usage_error(&format!("`{name}` takes no value"))),
            (Some(_), Some(value)) => Ok(value.into()),
            (Some(placeholder), None) => match following.next() {
                Some(value) => Ok(value.clone()),
                None => Err(self.usage_error(&format!("`{name}` needs a {placeholder}"))),
            },
        }
    }

    fn check_operand_count(&self, count: usize) -> Result<(), Error> {
        let rule = match self.operands {
            Operands::None if count > 0 => "takes no PROBLEM",
            Operands::One if count > 1 => "takes one PROBLEM",
            Operands::Folder if count > 1 => "takes one DIR; quote one that has spaces",
            Operands::Name if count == 0 => "needs a NAME",
            _ => return Ok(()),
        };
        Err(self.usage_error(&format!("`{}` {rule}", self.name)))
    }

    fn usage_error(&self, cause: &str) -> Error {
        Error::Invalid(format!("{cause}\nusage: {}", self.usage()))
    }

    fn usage(&self) -> String {
        let operands = match self.operands {
            Operands::None => "",
            Operands::One => " PROBLEM",
            Operands::Any => " [PROBLEM…]",
            Operands::Name => " NAME",
            Operands::Words => " [WORD…]",
            Operands::OptionalName => " [NAME]",
            Operands::Folder => " DIR",
        };
        let flags: String = self.flags.iter().map(|flag| format!(" [{}]", flag.usage())).collect();
        format!("judge {}{operands}{flags}", self.name)
    }

    fn help(&self) -> String {
        let mut help = format!("{}\n\nUsage: {}\n\n{}\n", self.summary, self.usage(), self.details);
        if matches!(self.operands, Operands::One | Operands::Any) {
            help += "\nPROBLEM is a number, a title, a URL, or a part of a name that matches only one problem.\n";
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
        match self.value {
            Some(placeholder) => format!("{} {placeholder}", self.name),
            None => self.name.to_owned(),
        }
    }
}

/// Returns the text of `judge --help`.
fn overview(commands: &[Command]) -> String {
    let mut help = "A local judge for LeetCode and contest solutions in Rust.\n\n\
        Usage: judge COMMAND …   (where it is not installed: cargo judge COMMAND …)\n\nCommands:\n"
        .to_owned();
    for command in commands {
        let _ = writeln!(help, "  {:<9}{}", command.name, command.summary);
    }
    help += "\n`judge COMMAND --help` says more, and `judge --version` gives the version.\n\
        Exit status: 0 if all is well, 1 if a solution failed, 2 if an argument, a setting or a case is wrong.\n";
    format!("{help}\nExample:\n  {} test 773\n", judge())
}
