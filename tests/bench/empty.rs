//! A macroquad window of Luukku's size that draws nothing: the baseline for its memory.

use macroquad::window::{Conf, next_frame};

fn main() {
    let conf = Conf { window_title: "Empty".to_owned(), window_width: 1024, window_height: 680, ..Conf::default() };
    macroquad::Window::from_config(conf, async {
        loop {
            std::thread::sleep(std::time::Duration::from_millis(50));
            next_frame().await;
        }
    });
}
