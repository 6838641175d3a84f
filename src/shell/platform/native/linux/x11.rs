//! The window on X11: sleeping, the pointer, and full screen.
//!
//! miniquad's blocking loop cannot be woken by a timer, and leaves events that come mid-frame undrawn. So its loop
//! runs free, and we sleep inside a frame, on its connection. Handing a turn back to miniquad costs a repaint of the
//! old picture, so pointer events at the head of the queue are read here: a click shows in the very frame it wakes.

use super::super::input::Translator;
use super::xlib::{self, Connection, readable};
use crate::shell::Woke;
use libc::{c_int, c_uint};
use macroquad::miniquad::native::linux_x11::libx11::{ControlMask, Window, XEvent};
use macroquad::miniquad::{EventHandler, MouseButton, window};
use std::io::{PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsRawFd;
use std::sync::Arc;
use std::time::Duration;

const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;
const BUTTON_PRESS: c_int = 4;
const BUTTON_RELEASE: c_int = 5;
const MOTION: c_int = 6;
const LEAVE: c_int = 8;
const EXPOSE: c_int = 12;
/// miniquad asks for raw motion, which comes for every move of the mouse, over any window.
const GENERIC: c_int = 35;
/// The left, middle and right buttons in an event's state.
const BUTTONS: c_uint = 0b111 << 8;
/// The mode of a crossing that is no side effect of a grab.
const REAL_CROSSING: c_int = 0;

/// Ends a wait from another thread.
#[derive(Clone)]
pub struct Waker(Option<Arc<PipeWriter>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(mut pipe) = self.0.as_deref() {
            let _ = pipe.write(&[0]);
        }
    }
}

pub struct Desktop {
    connection: Option<Connection>,
    /// miniquad does not tell its window, but its events do.
    window: Option<Window>,
    /// Whether the window was being moved, resized or uncovered when miniquad last took its turn.
    disturbed: bool,
    alarm: Option<PipeReader>,
    waker: Waker,
}

impl Desktop {
    pub const BLOCKS: bool = false;

    pub fn new() -> Self {
        xlib::survive_errors();
        let (alarm, bell) = std::io::pipe().ok().unzip();
        let waker = Waker(bell.map(Arc::new));
        Self { connection: Connection::of_window(), window: None, disturbed: false, alarm, waker }
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Sleeps for at most the timeout. Anything but `ForWindow` only means that it is worth looking again.
    pub(in crate::shell) fn wait(&mut self, timeout: Option<Duration>, translator: &mut Translator) -> Woke {
        let (Some(connection), Some(alarm)) = (&self.connection, &mut self.alarm) else {
            std::thread::sleep(timeout.unwrap_or(Duration::MAX).min(Duration::from_millis(30)));
            return Woke::ForWindow;
        };
        while let Some(event) = connection.peek() {
            // SAFETY: every event starts with these fields.
            let (kind, window) = unsafe { (event.type_0, event.xany.window) };
            if (KEY_PRESS..=EXPOSE).contains(&kind) && window != 0 {
                self.window = Some(window);
            }
            if !matches!(kind, BUTTON_PRESS..=LEAVE | GENERIC) {
                self.disturbed |= !matches!(kind, KEY_PRESS | KEY_RELEASE);
                return Woke::ForWindow;
            }
            translate(&connection.next(), translator);
        }
        if !translator.events.is_empty() {
            return Woke::ForApp;
        }
        // miniquad throws away an exposure that comes during its turn, when the picture may already have been sent.
        if std::mem::take(&mut self.disturbed) {
            return Woke::ForWindow;
        }
        if let [_, true] = readable([connection.socket(), alarm.as_raw_fd()], timeout) {
            let _ = alarm.read(&mut [0; 64]);
        }
        Woke::ForApp
    }

    /// The loop runs free, so the next frame needs no asking for.
    pub fn present(&mut self, _: Option<Duration>) {}

    /// Asks the window manager. miniquad's own way hides the window for a moment, and cannot leave full screen.
    pub fn set_full_screen(&mut self, on: bool) {
        match (&self.connection, self.window) {
            (Some(connection), Some(window)) => connection.ask_for_state(window, c"_NET_WM_STATE_FULLSCREEN", on),
            _ => window::set_fullscreen(on),
        }
    }
}

fn translate(event: &XEvent, translator: &mut Translator) {
    // SAFETY: both are plain numbers, and motion has its place and state where a button's event has them.
    let (pointer, crossing) = unsafe { (event.xbutton, event.xcrossing) };
    let (x, y) = (pointer.x as f32, pointer.y as f32);
    let button = || [MouseButton::Left, MouseButton::Middle, MouseButton::Right][pointer.button as usize - 1];
    match (pointer.type_0, pointer.button) {
        (MOTION, _) => {
            // macroquad lets go of the pointer in every frame, so a release outside the window never comes.
            if pointer.state & BUTTONS == 0 && translator.is_pressing() {
                translator.cancel();
            }
            translator.mouse_motion_event(x, y);
        }
        (LEAVE, _) if crossing.mode == REAL_CROSSING && !translator.is_pressing() => translator.cancel(),
        (BUTTON_PRESS, 1..=3) => translator.mouse_button_down_event(button(), x, y),
        (BUTTON_RELEASE, 1..=3) => translator.mouse_button_up_event(button(), x, y),
        (BUTTON_PRESS, notch @ 4..=7) => {
            let (left, up) = [(0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0)][notch as usize - 4];
            translator.wheel(left, up, pointer.state & ControlMask as c_uint != 0);
        }
        _ => {}
    }
}
