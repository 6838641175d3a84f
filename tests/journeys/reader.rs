//! What a screen reader is given, large text, the system's preferences, and the browser's Back.

use crate::host::at_setup;
use crate::store::TestStore;
use crate::user::{SIZES, User};
use luukku::testing::*;

fn on(device: Device, store: &TestStore) -> User {
    User::open(store, "pupil@lab1", Launch { device, ..Launch::default() })
}

fn activate(user: &mut User, label: &str) {
    user.send([Event::Activate(user.control(label, 0).id)]);
}

#[test]
fn a_reader_starts_from_the_title_and_hears_each_new_one() {
    let mut user = User::new();
    let first = &user.output.nodes[0];
    assert_eq!(first.label, "Luukku");
    assert_eq!(first.role, Role::Heading);
    user.heard.clear();
    activate(&mut user, "Settings");
    activate(&mut user, "Dark theme");
    activate(&mut user, "Back");
    assert_eq!(user.heard, ["Settings", "Luukku"]);
}

#[test]
fn a_readers_focus_scrolls_a_control_into_view_and_tab_goes_on_from_there() {
    let mut user = User::new();
    user.resize(740.0, 360.0);
    activate(&mut user, "Settings");
    let switch = user.control("Question marks on the minefield", 0);
    assert!(switch.shown().is_empty());
    user.send([Event::Focus(switch.id)]);
    let switch = user.control("Question marks on the minefield", 0);
    assert_eq!(switch.shown(), switch.rect);
    user.key(Key::Tab);
    assert_eq!(user.focused(), Some("Volume"));
}

#[test]
fn nothing_under_a_dialog_can_be_activated() {
    let mut user = User::at(Opening::Quiz);
    let back = user.control("Back", 0).id;
    user.fill("Search names and words", "a");
    user.command('e');
    user.send([Event::Activate(back)]);
    user.key(Key::Escape);
    assert!(user.can("Search names and words"));
}

#[test]
fn a_hint_is_announced_with_its_reason_and_its_cells() {
    let mut user = User::new();
    activate(&mut user, "Lessons");
    activate(&mut user, "What a number means");
    activate(&mut user, "Hint");
    user.heard.clear();
    activate(&mut user, "Explain");
    for words in [", so the ", "row "] {
        assert!(user.heard.iter().any(|said| said.contains(words)), "{:?}", user.heard);
    }
}

#[test]
fn back_goes_one_screen_and_only_the_menu_lets_the_browser_leave() {
    let mut user = User::new();
    user.click("Full screen");
    user.click("Settings");
    user.click("Backup");
    for words in ["Look and play", "Five doors, one song."] {
        assert!(!user.output.is_first_screen);
        user.send([Event::Back]);
        user.expect(words);
    }
    assert!(user.output.is_first_screen);
}

#[test]
fn the_system_decides_the_theme_and_motion_until_the_user_does() {
    let store = TestStore::default();
    let night = Device { prefers_dark: true, prefers_stillness: true, ..Device::default() };
    let mut user = on(night, &store);
    user.click("Settings");
    assert_eq!(user.control("Dark theme", 0).chosen, Some(true));
    assert_eq!(user.control("Animations", 0).chosen, Some(false));
    user.click("Dark theme");
    assert_eq!(on(night, &store).output.picture.background, LIGHT.page);
}

#[test]
fn large_text_is_half_as_large_again_and_is_remembered() {
    let sizes = |user: &User| user.output.texts().map(|text| text.type_size).collect::<Vec<_>>();
    for (width, height) in [(1024.0, 680.0), (1366.0, 600.0), (1920.0, 1080.0), (640.0, 480.0), (360.0, 640.0)] {
        let mut user = User::new();
        user.resize(width, height);
        user.click("How to play");
        let usual = sizes(&user);
        user.key(Key::Escape);
        user.click("Settings");
        user.click("Large text");
        user.restart();
        user.resize(width, height);
        user.click("How to play");
        // The title has one line beside the back button, and grows only as far as that allows.
        let grown: Vec<f32> = usual[1..].iter().map(|size| size * 1.5).collect();
        assert_eq!(sizes(&user)[1..], grown, "in {width}x{height}");
    }
}

/// Text that users write may be shortened, so the checks of every screen let it pass. Real words must never need that.
#[test]
fn the_longest_real_words_are_whole_on_the_stage_at_every_size() {
    let words = r#"["sammalhuoneessansa", "menninkäispoikanen", "joulunviettopaikka", "on", "midsommarblomstren"]"#;
    let quiz = format!(r#"{{"version": 1, "name": "Pitkä", "songs": [{{"words": {words}, "red": [4, 5]}}]}}"#);
    for large_text in [false, true] {
        let mut user = at_setup(&quiz);
        user.enlarge(large_text);
        user.fill("Name of team 1", "Laulavat lumiukot\tSjungande snögubbar");
        user.click("Start the game");
        for keys in ["1", "r2", "s"] {
            user.types(keys);
            user.expect("sammalhuoneessansa");
            for (width, height) in SIZES {
                user.resize(width, height);
                let cut: Vec<_> = user.output.texts().filter(|text| text.is_shortened).collect();
                assert!(cut.is_empty(), "in {width}x{height}: {cut:#?}");
            }
        }
    }
}

#[test]
fn the_counter_the_clock_and_a_replays_board_have_names() {
    let image = |user: &User, name: &str| {
        let found = user.output.nodes.iter().find(|node| node.role == Role::Image && node.label == name);
        found.map(|node| node.description.clone())
    };
    let mut user = User::on_board(".*.../...../....*", (0, 0));
    assert_eq!(image(&user, "Flags and mines").as_deref(), Some("0 / 2"));
    assert_eq!(image(&user, "Time").as_deref(), Some("0:00"));
    user.win();
    user.click("More");
    user.click("Replay the last game");
    assert!(image(&user, "Minefield").is_some());
}
