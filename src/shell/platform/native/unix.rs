//! What Linux and macOS do alike.

use crate::time::LocalTime;
use std::ffi::OsStr;
use std::fs::DirEntry;
use std::io::Read;
use std::os::fd::IntoRawFd;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

/// Where a signal's handler, which may do little else, writes a byte.
static SIGNAL_PIPE: AtomicI32 = AtomicI32::new(-1);

/// Makes a log-out, a closed terminal and Ctrl+C call `close`. If the program is still there after `patience`, it ends.
pub fn watch_signals(patience: Duration, close: impl FnOnce() + Send + 'static) {
    extern "C" fn tell_thread(_: libc::c_int) {
        // SAFETY: `write` may be called from a handler, and the pipe is never closed.
        unsafe { libc::write(SIGNAL_PIPE.load(Ordering::Relaxed), [0_u8].as_ptr().cast(), 1) };
    }
    let Ok((mut signals, pipe)) = std::io::pipe() else { return };
    SIGNAL_PIPE.store(pipe.into_raw_fd(), Ordering::Relaxed);
    for signal in [libc::SIGTERM, libc::SIGHUP, libc::SIGINT] {
        // SAFETY: the handler has the type that `signal` asks for.
        unsafe {
            // Whoever started the program with a signal ignored, as `nohup` does, meant it.
            if libc::signal(signal, tell_thread as *const () as libc::sighandler_t) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
    std::thread::spawn(move || {
        if signals.read_exact(&mut [0]).is_ok() {
            close();
            std::thread::sleep(patience);
            // SAFETY: it only ends the process. Unlike `exit`, it tears down nothing that other threads are using.
            unsafe { libc::_exit(1) };
        }
    });
}

/// Starts a program that keeps the screen on for as long as the command that is given to it runs. That command is `cat`,
/// so both end when the answer is dropped, or when Luukku ends in any way.
pub fn hold_screen_by(program: &str, options: &[&str]) -> Option<ChildStdin> {
    let mut command = Command::new(program);
    command.args(options).arg("cat").stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut holder = command.spawn().ok()?;
    let hold = holder.stdin.take();
    std::thread::spawn(move || holder.wait());
    hold
}

/// Here only its name hides a file.
pub fn is_marked_hidden(_: &DirEntry) -> bool {
    false
}

pub fn local_time() -> LocalTime {
    // SAFETY: `tm` is plain data for which zeros are valid, and both pointers outlive the calls.
    let time = unsafe {
        let mut time: libc::tm = std::mem::zeroed();
        if libc::localtime_r(&libc::time(std::ptr::null_mut()), &mut time).is_null() {
            return LocalTime::default();
        }
        time
    };
    LocalTime {
        year: (time.tm_year + 1900).clamp(0, 9999) as u16,
        month: time.tm_mon as u8 + 1,
        day: time.tm_mday as u8,
        hour: time.tm_hour as u8,
        minute: time.tm_min as u8,
        second: time.tm_sec as u8,
    }
}

pub fn real_path(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok()
}

/// Runs the program itself, with no shell to read the argument, and tells whether it succeeded.
pub fn run_quietly(program: &str, argument: &OsStr) -> bool {
    let status =
        Command::new(program).arg(argument).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
    status.is_ok_and(|status| status.success())
}

pub fn subfolders(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}
