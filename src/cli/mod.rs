//! The command line. docs/commands.md is its manual.

mod args;
mod cells;
mod mines;
mod quiz;
mod quiz_file;
mod tune;

use crate::lang::{Lang, cli as t};
use crate::launch::{Launch, Opening, System};
use args::Args;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Why a command did not finish.
#[derive(Debug)]
pub enum CommandError {
    /// Wrong usage: exit status 2.
    Usage(String),
    /// Bad input or a failed save: exit status 1.
    Input(String),
    /// As `Input`, when the command has already named each error.
    Reported,
    /// Whoever read the output has stopped, which is no error.
    ClosedPipe,
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::Input(error.to_string()) }
    }
}

/// Writes a message to standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn report(message: &str) {
    let _ = writeln!(io::stderr(), "luukku: {message}");
}

/// What the arguments ask for.
pub enum Request {
    Command(CliCommand),
    Window { launch: Launch, saves_folder: Option<PathBuf> },
}

/// Anything that is done in the terminal, with the arguments that it has yet to take.
pub struct CliCommand {
    name: CommandName,
    args: Args,
}

enum CommandName {
    Help,
    Version,
    Mines,
    Quiz { saves_folder: Option<PathBuf> },
}

/// Wrong usage is reported here, and gives the exit status.
pub fn parse(arguments: Vec<OsString>, locale: Lang) -> Result<Request, ExitCode> {
    let mut args = Args::new(arguments, locale);
    let chosen = args.value("--lang", "fi, sv, en", Lang::from_code).map_err(|error| exit_status(error, locale))?;
    let lang = chosen.unwrap_or(locale);
    args.lang = lang;
    request(args, Launch { lang: chosen, locale, ..Launch::default() }).map_err(|error| exit_status(error, lang))
}

fn request(mut args: Args, launch: Launch) -> Result<Request, CommandError> {
    let command = |name, args| Ok(Request::Command(CliCommand { name, args }));
    if args.flag("--help") || args.flag("-h") {
        return command(CommandName::Help, args);
    }
    if args.flag("--version") || args.flag("-V") {
        return command(CommandName::Version, args);
    }
    let saves_folder = args.raw("--saves")?.map(PathBuf::from);
    match args.command().as_deref() {
        Some("mines") => command(CommandName::Mines, args),
        Some("quiz") => command(CommandName::Quiz { saves_folder }, args),
        Some(other) => Err(CommandError::Usage(args.lang.fill(t::UNKNOWN_COMMAND, &[&other]))),
        None => Ok(Request::Window { launch: Launch { opening: opening(args)?, ..launch }, saves_folder }),
    }
}

impl CliCommand {
    pub fn run(self, system: &System) -> ExitCode {
        let Self { name, args } = self;
        let lang = args.lang;
        let print = |text: &str| writeln!(io::stdout(), "{text}").map_err(CommandError::from);
        let result = match name {
            CommandName::Help => print(lang.say(t::HELP)),
            CommandName::Version => print(concat!("luukku ", env!("CARGO_PKG_VERSION"))),
            CommandName::Mines => mines::run(args),
            CommandName::Quiz { saves_folder } => {
                quiz::run(args, &|access| (system.open_saves)(saves_folder.clone(), access), system.local)
            }
        };
        match result {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => exit_status(error, lang),
        }
    }
}

/// Also reports the error, if that is still to be done.
fn exit_status(error: CommandError, lang: Lang) -> ExitCode {
    match error {
        CommandError::ClosedPipe => ExitCode::SUCCESS,
        CommandError::Reported => ExitCode::FAILURE,
        CommandError::Input(message) => {
            report(&message);
            ExitCode::FAILURE
        }
        CommandError::Usage(message) => {
            report(&format!("{message}\n{}", lang.say(t::TRY_HELP)));
            ExitCode::from(2)
        }
    }
}

fn opening(mut args: Args) -> Result<Opening, CommandError> {
    let mut opening = Opening::Menu;
    for option in Launch::OPTIONS {
        if let Some(value) = args.raw(&format!("--{option}"))? {
            opening = Launch::opening(option, &value.to_string_lossy(), args.lang).map_err(CommandError::Usage)?;
        }
    }
    // Only the program itself passes this flag, so it is no part of the manual.
    let class_screen = args.flag("--class-screen");
    args.exactly([])?;
    Ok(if class_screen { Opening::ClassScreen } else { opening })
}
