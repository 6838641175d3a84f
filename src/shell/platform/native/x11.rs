//! Sleeping on X11.
//!
//! miniquad's blocking loop cannot be woken by a timer, and leaves events that come mid-frame undrawn. So its loop
//! runs free, and we sleep inside a frame, on its connection. Handing a turn back to miniquad costs a repaint of the
//! old picture, so pointer events at the head of the queue are read here: a click shows in the very frame it wakes.

use super::super::input::Translator;
use super::WHEEL_STEP;
use crate::shell::Woke;
use crate::ui::Point;
use libc::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use macroquad::miniquad::{EventHandler, MouseButton, window};
use std::ffi::CStr;
use std::io::{PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsRawFd;
use std::sync::Arc;
use std::time::Duration;

const BUTTON_PRESS: c_int = 4;
const BUTTON_RELEASE: c_int = 5;
const MOTION: c_int = 6;
const ENTER: c_int = 7;
const LEAVE: c_int = 8;
/// miniquad asks for raw motion, which comes for every move of the mouse, over any window.
const GENERIC: c_int = 35;
const CONTROL_MASK: c_uint = 4;

type Display = *mut c_void;

/// Xlib's `XButtonEvent`, which motion events match, padded to more than the size of any `XEvent`.
#[repr(C)]
#[derive(Default)]
struct PointerEvent {
    kind: c_int,
    serial: c_ulong,
    sent: c_int,
    display_and_windows: [c_ulong; 4],
    time: c_ulong,
    x: c_int,
    y: c_int,
    on_root: [c_int; 2],
    state: c_uint,
    button: c_uint,
    padding: [c_long; 24],
}

/// A function of a library that miniquad also loads at run time.
///
/// # Safety
/// `F` is that function's type.
unsafe fn function<F: Copy>(library: &CStr, name: &CStr) -> Option<F> {
    // SAFETY: both names end in a zero, and the library is never closed.
    unsafe {
        let library = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY).as_mut()?;
        let address = libc::dlsym(library, name.as_ptr());
        (!address.is_null()).then(|| std::mem::transmute_copy(&address))
    }
}

pub fn can_connect() -> bool {
    // SAFETY: this is XOpenDisplay's type, and it takes null for the default display.
    unsafe {
        let open = function::<unsafe extern "C" fn(*const c_char) -> Display>(c"libX11.so.6", c"XOpenDisplay");
        open.is_some_and(|open| !open(std::ptr::null()).is_null())
    }
}

struct Connection {
    display: Display,
    socket: c_int,
    pending: unsafe extern "C" fn(Display) -> c_int,
    peek: unsafe extern "C" fn(Display, *mut PointerEvent) -> c_int,
    next: unsafe extern "C" fn(Display, *mut PointerEvent) -> c_int,
}

impl Connection {
    /// miniquad's connection. `None` where it has fallen back from GLX to EGL.
    fn current() -> Option<Self> {
        let xlib = c"libX11.so.6";
        // SAFETY: the types are those of the GLX and Xlib manuals, and the display is checked before use.
        unsafe {
            let display = function::<unsafe extern "C" fn() -> Display>(c"libGL.so.1", c"glXGetCurrentDisplay")?();
            let socket =
                function::<unsafe extern "C" fn(Display) -> c_int>(xlib, c"XConnectionNumber")?(display.as_mut()?);
            let (peek, next) = (function(xlib, c"XPeekEvent")?, function(xlib, c"XNextEvent")?);
            Some(Self { display, socket, pending: function(xlib, c"XPending")?, peek, next })
        }
    }

    /// Takes the pointer events at the head of the queue. False if another kind waits behind them.
    fn take_pointer_events(&self, translator: &mut Translator) -> bool {
        let mut event = PointerEvent::default();
        // SAFETY: the display is open and used by this thread alone, and `event` has room for any event.
        unsafe {
            while (self.pending)(self.display) > 0 {
                (self.peek)(self.display, &mut event);
                if !matches!(event.kind, BUTTON_PRESS | BUTTON_RELEASE | MOTION | ENTER | LEAVE | GENERIC) {
                    return false;
                }
                (self.next)(self.display, &mut event);
                translate(&event, translator);
            }
        }
        true
    }
}

fn translate(event: &PointerEvent, translator: &mut Translator) {
    let (x, y) = (event.x as f32, event.y as f32);
    let button = || [MouseButton::Left, MouseButton::Middle, MouseButton::Right][event.button as usize - 1];
    match (event.kind, event.button) {
        (MOTION, _) => translator.mouse_motion_event(x, y),
        (LEAVE, _) => translator.pointer_left(),
        (BUTTON_PRESS, 1..=3) => translator.mouse_button_down_event(button(), x, y),
        (BUTTON_RELEASE, 1..=3) => translator.mouse_button_up_event(button(), x, y),
        (BUTTON_PRESS, notch @ 4..=7) => {
            let (right, down) = [(0.0, -1.0), (0.0, 1.0), (-1.0, 0.0), (1.0, 0.0)][notch as usize - 4];
            translator.wheel(Point::new(right * WHEEL_STEP, down * WHEEL_STEP), event.state & CONTROL_MASK != 0);
        }
        _ => {}
    }
}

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
    alarm: Option<PipeReader>,
    waker: Waker,
}

impl Desktop {
    pub const BLOCKS: bool = false;

    pub fn new() -> Self {
        let (alarm, bell) = std::io::pipe().ok().unzip();
        Self { connection: Connection::current(), alarm, waker: Waker(bell.map(Arc::new)) }
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Sleeps for at most the timeout. Anything but `ForWindow` only means that it is worth looking again.
    pub(in crate::shell) fn wait(&mut self, timeout: Option<Duration>, translator: &mut Translator) -> Woke {
        let (Some(connection), Some(alarm)) = (&self.connection, &mut self.alarm) else {
            std::thread::sleep(timeout.unwrap_or(Duration::MAX).min(Duration::from_millis(30)));
            return if timeout == Some(Duration::ZERO) { Woke::ForApp } else { Woke::ForWindow };
        };
        if !connection.take_pointer_events(translator) {
            return Woke::ForWindow;
        }
        if translator.events.is_empty() {
            let mut watched =
                [connection.socket, alarm.as_raw_fd()].map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
            let milliseconds = timeout.map_or(-1, |timeout| timeout.as_millis().min(60_000) as c_int);
            // SAFETY: the array is as long as is said.
            unsafe { libc::poll(watched.as_mut_ptr(), 2, milliseconds) };
            if watched[1].revents != 0 {
                let _ = alarm.read(&mut [0; 64]);
            }
        }
        Woke::ForApp
    }

    /// The loop runs free, so the next frame needs no asking for.
    pub fn present(&mut self, _: Option<Duration>) {}

    pub fn copy(&mut self, text: &str) {
        window::clipboard_set(text);
    }

    pub fn set_full_screen(&mut self, on: bool) {
        window::set_fullscreen(on);
    }
}
