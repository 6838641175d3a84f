//! What the page calls: one frame of the app, and then one of the two painters.
//!
//! The page is the loop. macroquad only paints, and is never started in a browser that has no WebGL.

use super::mirror::Mirror;
use super::{host, page};
use crate::app::App;
use crate::frame::Output;
use crate::paint::{PixelPainter, QuadList};
use crate::shell::gl::GlPainter;
use crate::shell::window::{self, WindowOptions};
use crate::warm_up;
use std::cell::RefCell;

// An exported function is handed no state.
thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
    static MIRROR: RefCell<Mirror> = RefCell::default();
    static QUADS: RefCell<QuadList> = RefCell::default();
    static PIXEL_PAINTER: RefCell<PixelPainter> = RefCell::default();
}

pub fn start(app: App) {
    APP.set(Some(app));
    if page::says("has-webgl") {
        // The page sets the canvas's size and the title itself.
        window::open(WindowOptions::default(), paint_with_webgl());
    }
}

/// Each call of miniquad's exported `frame` is one round of this.
async fn paint_with_webgl() {
    let mut painter = QUADS.with_borrow(|quads| GlPainter::new(quads.atlas()));
    loop {
        QUADS.with_borrow(|quads| painter.paint(quads));
        macroquad::window::next_frame().await;
    }
}

/// Runs the app, and tells whether its picture has changed.
#[unsafe(no_mangle)]
extern "C" fn luukku_frame() -> bool {
    let Some(output) = APP.with_borrow_mut(|app| Some(app.as_mut()?.frame(host::input()))) else { return false };
    take_output(output)
}

/// Tells whether the picture has changed.
fn take_output(output: Output) -> bool {
    host::observe(&output);
    MIRROR.with_borrow_mut(|mirror| mirror.note(output.nodes, output.announcements, output.lang));
    for effect in output.effects {
        host::perform(effect);
    }
    QUADS.with_borrow_mut(|quads| quads.update(output.picture))
}

/// Hands the page the pixels that its 2D canvas lacks.
#[unsafe(no_mangle)]
extern "C" fn luukku_paint_pixels(width: usize, height: usize, is_blank: bool) {
    if is_blank {
        PIXEL_PAINTER.set(PixelPainter::default());
    }
    QUADS.with_borrow(|quads| {
        PIXEL_PAINTER.with_borrow_mut(|painter| painter.paint(quads, width, height, page::put_pixels))
    });
}

/// Hands the page what its screen reader's elements lack.
#[unsafe(no_mangle)]
extern "C" fn luukku_hand_over_change() {
    MIRROR.with_borrow_mut(Mirror::hand_over_change);
}

/// For an instance of its own, whose calls to the page go nowhere. See assets/web/warm-up.js.
#[unsafe(no_mangle)]
extern "C" fn luukku_warm_up() {
    // A test holds the script to the screens. Here a step that fails only leaves the rest cold.
    let _ = warm_up::play(&mut |output| {
        take_output(output);
        luukku_paint_pixels(warm_up::WINDOW.width as usize, warm_up::WINDOW.height as usize, false);
        luukku_hand_over_change();
    });
}
