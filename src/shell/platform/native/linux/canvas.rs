//! Paints straight into the window, on a machine with no graphics card.
//!
//! Software GL goes through every pixel of every frame, several times over. Here a flag costs only its own cell.

use super::library::function;
use super::xlib::{Connection, XLIB};
use crate::frame::Rect;
use crate::paint::{PixelPainter, PixelPatch, QuadList};
use libc::{c_int, c_uint, c_ulong, c_void};
use macroquad::miniquad::native::gl::glGetString;
use macroquad::miniquad::native::linux_x11::libx11::{Display, Visual, Window};
use macroquad::miniquad::window;
use std::ffi::CStr;
use std::ptr::null_mut;
use std::rc::Rc;

const GL_RENDERER: u32 = 0x1f01;
const SOFTWARE_RENDERERS: [&[u8]; 2] = [b"llvmpipe", b"softpipe"];
const Z_PIXMAP: c_int = 2;
const LOW_BYTE_FIRST: c_int = 0;

type Opaque = *mut c_void;
type CreateContext = unsafe extern "C" fn(*mut Display, Window, c_ulong, Opaque) -> Opaque;
type CreateImage = unsafe extern "C" fn(
    *mut Display,
    *mut Visual,
    c_uint,
    c_int,
    c_int,
    Opaque,
    c_uint,
    c_uint,
    c_int,
    c_int,
) -> Opaque;
type PutImage =
    unsafe extern "C" fn(*mut Display, Window, Opaque, Opaque, c_int, c_int, c_int, c_int, c_uint, c_uint) -> c_int;

pub struct Canvas {
    target: PatchTarget,
    painter: PixelPainter,
}

impl Canvas {
    /// `None` where GL is the better painter. The connection is miniquad's.
    pub fn new(connection: &Rc<Connection>, window: Window) -> Option<Self> {
        // GL still paints an uncovered window. Through DRI3 its frame could arrive after a later one of ours.
        if !is_software_gl() || connection.has_extension(c"DRI3") {
            return None;
        }
        Some(Self { target: PatchTarget::new(Rc::clone(connection), window)?, painter: PixelPainter::blue_first() })
    }

    pub fn paint(&mut self, list: &QuadList) {
        let (width, height) = window::screen_size();
        self.painter.paint(list, width as usize, height as usize, |patch| self.target.put(patch));
        self.target.connection.flush();
    }
}

fn is_software_gl() -> bool {
    // SAFETY: a desktop exists only inside a frame, where miniquad's context is current. The answer is null or a
    // string that lasts as long as the context.
    unsafe {
        let name = glGetString(GL_RENDERER);
        let is_named = |start: &&[u8]| CStr::from_ptr(name.cast()).to_bytes().starts_with(start);
        !name.is_null() && SOFTWARE_RENDERERS.iter().any(is_named)
    }
}

/// A window whose pixels are the bytes blue, green, red and one more.
struct PatchTarget {
    connection: Rc<Connection>,
    window: Window,
    visual: *mut Visual,
    depth: c_uint,
    context: Opaque,
    create_image: CreateImage,
    put_image: PutImage,
    free: unsafe extern "C" fn(Opaque) -> c_int,
}

impl PatchTarget {
    fn new(connection: Rc<Connection>, window: Window) -> Option<Self> {
        let attributes = connection.attributes(window);
        // SAFETY: the types are those of the Xlib manual, and the display is open. A visual is null or the display's.
        unsafe {
            let visual = attributes.visual.as_ref()?;
            let byte_order = function::<extern "C" fn(*mut Display) -> c_int>(XLIB, c"XImageByteOrder")?;
            let has_usual_colours = [visual.red_mask, visual.green_mask, visual.blue_mask] == [0xff0000, 0xff00, 0xff];
            if !has_usual_colours || byte_order(connection.display()) != LOW_BYTE_FIRST {
                return None;
            }
            let context = function::<CreateContext>(XLIB, c"XCreateGC")?(connection.display(), window, 0, null_mut());
            if context.is_null() {
                return None;
            }
            Some(Self {
                connection,
                window,
                visual: attributes.visual,
                depth: attributes.depth as c_uint,
                context,
                create_image: function(XLIB, c"XCreateImage")?,
                put_image: function(XLIB, c"XPutImage")?,
                free: function(XLIB, c"XFree")?,
            })
        }
    }

    fn put(&self, patch: PixelPatch) {
        let Rect { x, y, w, h } = patch.rect;
        let width = w as c_uint;
        let height = h as c_uint;
        assert_eq!(patch.pixels.len(), width as usize * height as usize);
        let display = self.connection.display();
        let data = patch.pixels.as_mut_ptr().cast();
        // SAFETY: the data has the four bytes for each pixel that the deepest image takes. The image only borrows them,
        // so it is freed as plain memory, and not destroyed.
        unsafe {
            let image = (self.create_image)(display, self.visual, self.depth, Z_PIXMAP, 0, data, width, height, 32, 0);
            if !image.is_null() {
                (self.put_image)(
                    display,
                    self.window,
                    self.context,
                    image,
                    0,
                    0,
                    x as c_int,
                    y as c_int,
                    width,
                    height,
                );
                (self.free)(image);
            }
        }
    }
}
