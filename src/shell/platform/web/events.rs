//! Reads the events that the page has queued. Each is its kind, a space and its details.

use super::page;
use crate::frame::{Event, FileError, NodeId, Point, Press, Stroke};

pub fn take() -> Vec<Event> {
    std::iter::from_fn(|| page::text("event", "")).filter_map(|line| event(&line)).collect()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

fn event(line: &str) -> Option<Event> {
    let (kind, details) = first_word(line);
    let file = |content| Event::File { name: details.to_owned(), content };
    Some(match kind {
        "move" => Event::Move(point(details)),
        "shift" => Event::Shift,
        "down" => Event::Down(point(details), press(details)?),
        "up" => Event::Up(point(details), press(details)?),
        "cancel" => Event::Cancel,
        "wheel" => Event::Wheel(point(details)),
        "zoom" => Event::Zoom(page::numbers::<1>(details)[0]),
        "key" => Event::Key(Stroke::from_line(details)?),
        "paste" => Event::Paste(details.to_owned()),
        "copied" => Event::Copied,
        "copy-failed" => Event::CopyFailed,
        "link-failed" => Event::LinkFailed,
        "select" => {
            let (start, end) = first_word(details);
            Event::Select(start.parse().ok()?..end.parse().ok()?)
        }
        "back" => Event::Back,
        "focus" => Event::Focus(NodeId(details.parse().ok()?)),
        "activate" => Event::Activate(NodeId(details.parse().ok()?)),
        "closing" => Event::Closing,
        "file" => file(Ok(page::call("attachment", "", &[])?)),
        "another-file" => Event::AnotherFile,
        "large-file" => file(Err(FileError::TooLarge)),
        "unreadable-file" => file(Err(FileError::System(page::text("attachment", "")?))),
        "own-page" => Event::OwnPage(page::text("attachment", "")),
        "saved" => Event::FileSaved(Ok(details.to_owned())),
        "stage" => Event::Stage(details.to_owned()),
        "relayed" => Event::Relayed(Stroke::from_line(details)?),
        "class-screen-closed" => Event::ClassScreenClosed,
        _ => return None,
    })
}

fn point(details: &str) -> Point {
    let [x, y] = page::numbers(details);
    Point::new(x, y)
}

fn press(details: &str) -> Option<Press> {
    Some(match first_word(details).0 {
        "left" => Press::Left,
        "right" => Press::Right,
        "middle" => Press::Middle,
        "finger" => Press::Finger,
        _ => return None,
    })
}
