//! A short play through both games, on saves of its own, so that a browser has compiled them before the first click.

use crate::app::App;
use crate::frame::{Event, Input, Key, Node, Output, Press, Window};
use crate::lang::{Lang, Phrase, coach, common, host, library, menu, mines, scores};
use crate::launch::{Device, Launch};
use crate::saves::Saves;
use crate::store::memory::MemoryStore;
use crate::time::LocalTime;

pub const WINDOW: Window = Window { width: 1024.0, height: 680.0, density: 1.0, full_screen: false, is_hidden: false };

/// Each step is followed by frames so far apart, which see its motion begin and end.
const FRAME_GAPS_MS: [u64; 4] = [60, 100, 400, 2000];

enum WarmUpStep {
    Click(Phrase),
    Keys(&'static [Key]),
}

use WarmUpStep::{Click, Keys};

const ESCAPE: WarmUpStep = Keys(&[Key::Escape]);
const OPEN_NEXT_CELL: WarmUpStep = Keys(&[Key::Right, Key::Char(' '), Key::Right, Key::Char(' ')]);

/// What a user is likely to do first comes first, since a slow machine may not have got to the end by then.
const SCRIPT: &[WarmUpStep] = &[
    Click(mines::HARD),
    Click(mines::MINEFIELD),
    ESCAPE,
    Click(menu::CHOOSE_QUIZ),
    Click(library::PLAY),
    Click(host::START),
    Keys(&[Key::Char('1')]),
    Keys(&[Key::Char('2')]),
    Keys(&[Key::Char('s')]),
    Click(common::MORE),
    ESCAPE,
    ESCAPE,
    Click(library::NEW_QUIZ),
    Keys(&[Key::Char('a'), Key::Enter, Key::Char('a')]),
    Click(common::BACK),
    Click(common::BACK),
    Click(mines::HARD),
    Click(mines::MINEFIELD),
    Click(coach::HINT),
    Click(coach::YES_HELP),
    Keys(&[Key::Char('o')]),
    Keys(&[Key::Char('o')]),
    OPEN_NEXT_CELL,
    OPEN_NEXT_CELL,
    OPEN_NEXT_CELL,
    Click(common::MENU),
    Click(scores::SCORES),
];

/// Hands `show` each frame. It ends early, with its label, at a control that is not on the screen.
pub fn play(show: &mut dyn FnMut(Output)) -> Result<(), &'static str> {
    let launch = Launch { device: Device { is_mirrored: true, ..Device::default() }, ..Launch::default() };
    let mut app = App::new(Saves::new(Box::new(MemoryStore::default()), "", 0), 0, launch);
    let mut now = 0;
    let mut take_step = |mut events: Vec<Event>| {
        let mut controls = Vec::new();
        for gap in FRAME_GAPS_MS {
            let events = std::mem::take(&mut events);
            let output = app.frame(Input { events, now, local: LocalTime::default(), window: WINDOW });
            controls = output.controls().cloned().collect();
            show(output);
            now += gap;
        }
        controls
    };
    let mut controls = take_step(Vec::new());
    for step in SCRIPT {
        let events = match step {
            Click(label) => click(&controls, Lang::default().say(*label))?,
            Keys(keys) => keys.iter().map(|&key| Event::Key(key.into())).collect(),
        };
        controls = take_step(events);
    }
    Ok(())
}

fn click(controls: &[Node], label: &'static str) -> Result<Vec<Event>, &'static str> {
    let control = controls.iter().find(|control| control.label == label).ok_or(label)?;
    let at = control.rect.centre();
    Ok(vec![Event::Move(at), Event::Down(at, Press::Left), Event::Up(at, Press::Left)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_script_finds_a_song_steps_on_a_mine_and_comes_to_its_end() {
        let mut texts = String::new();
        let played = play(&mut |output| texts.extend(output.texts().map(|text| text.label.as_str())));
        assert_eq!(played, Ok(()));
        assert!(texts.contains("found the song!") && texts.contains(Lang::default().say(mines::LOST)));
    }
}
