//! A macroquad window of Luukku's size with one rectangle in it: the baseline for its memory.
//!
//! With the argument `blank` it draws nothing, and then a software GL never loads its shader compiler.

use macroquad::window::{Conf, next_frame};

fn main() {
    let blank = std::env::args().any(|argument| argument == "blank");
    let conf = Conf { window_title: "Empty".to_owned(), window_width: 1024, window_height: 680, ..Conf::default() };
    macroquad::Window::from_config(conf, async move {
        loop {
            if !blank {
                macroquad::shapes::draw_rectangle(0.0, 0.0, 10.0, 10.0, macroquad::color::WHITE);
            }
            std::thread::sleep(std::time::Duration::from_millis(50));
            next_frame().await;
        }
    });
}
