//! Saves what is waiting when the system takes the window away, and gives no more turns to the loop.
//!
//! That is told to a callback in the middle of the window's own work, and the process ends when the callback returns.

use super::{files, os};
use crate::app::App;
use crate::frame::{Effect, Event, Input, Output, Window};
use std::cell::RefCell;
use std::time::{Duration, Instant};

/// How long saving may hold a log-out up, unless the system ends the program sooner. It outlasts a hung rival's lock.
pub const PATIENCE: Duration = Duration::from_secs(15);
const FRAME: Duration = Duration::from_millis(10);

/// The app, with the clock and the window of its last frame.
struct RunningApp {
    app: App,
    now: u64,
    framed_at: Instant,
    window: Window,
}

// The system's callbacks are handed no state of ours.
thread_local! {
    static RUNNING: RefCell<Option<RunningApp>> = const { RefCell::new(None) };
}

/// Keeps the app where [`save_all`] finds it. This thread is the window's.
pub fn keep(app: App) {
    RUNNING.set(Some(RunningApp { app, now: 0, framed_at: Instant::now(), window: Window::default() }));
}

/// Runs a frame of the app that is kept.
pub fn frame(input: Input) -> Output {
    RUNNING.with_borrow_mut(|running| {
        let Some(running) = running else { return Output::default() };
        running.now = input.now;
        running.framed_at = Instant::now();
        running.window = input.window;
        running.app.frame(input)
    })
}

/// Closes the app without a window, and returns once all is saved or the patience is spent.
/// False on any thread but the window's, where it does nothing.
#[cfg_attr(target_os = "macos", allow(dead_code, reason = "AppKit lets the loop run until the app has closed"))]
pub fn save_all() -> bool {
    let Some(RunningApp { mut app, now, framed_at, window }) = RUNNING.take() else { return false };
    let deadline = Instant::now() + PATIENCE;
    let mut events = vec![Event::Closing, Event::QuitAsked];
    while Instant::now() < deadline {
        let now = now + framed_at.elapsed().as_millis() as u64;
        let output = app.frame(Input { events: std::mem::take(&mut events), now, local: os::local_time(), window });
        if output.effects.contains(&Effect::Exit) {
            break;
        }
        std::thread::sleep(FRAME);
    }
    files::finish_saving();
    true
}
