//! Luukku: Minesweeper and a song quiz for schools.

mod cli;
mod lang;
mod mines;
mod quiz;
mod random;
mod save;
mod shell;
mod text;
mod time;
mod ui;

use std::hash::BuildHasher;

/// Runs the program.
pub fn run() -> std::process::ExitCode {
    let seed = std::hash::RandomState::new().hash_one(0);
    let open_saves = |folder: Option<std::path::PathBuf>| {
        let folder = folder.or(std::env::var_os("LUUKKU_SAVES").map(Into::into)).unwrap_or("saves".into());
        save::Saves::new(Box::new(shell::platform::folder::Folder::new(folder, seed)), "", seed)
    };
    cli::run(std::env::args_os().skip(1).collect(), lang::Lang::En, &open_saves)
}
