//! The executable. Everything else is in the library, where tests can reach it.

// A double click must open no console. `run` attaches to the terminal's when there is one.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    luukku::run()
}
