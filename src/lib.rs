//! Luukku: Minesweeper and a song quiz for schools.

mod lang;
mod mines;
mod random;
mod time;

/// Runs the program.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
