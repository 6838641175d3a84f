//! A class over the term: its teams and options, the songs that it has heard, and its results.

use crate::host::{at_setup, many_songs, song_number};
use crate::store::TestStore;
use crate::user::User;
use crate::writing::{teacher, teacher_at};
use luukku::testing::*;
use std::collections::BTreeSet;

pub fn add_class(user: &mut User, name: &str) {
    user.click("New class");
    user.types(&format!("{name}\n"));
}

/// Lets the team on turn find every song, and gives their words.
fn play_through(user: &mut User) -> Vec<String> {
    let mut songs = Vec::new();
    while !user.can("Rematch") {
        user.types("s");
        let doors = user.output.nodes.iter().filter(|node| node.label.starts_with("Door "));
        songs.push(doors.map(|door| door.label.as_str()).collect());
        user.types(if user.can("Bonus question") { "  w " } else { " " });
    }
    songs
}

#[test]
fn week_after_week_a_class_starts_in_two_clicks_and_no_song_is_repeated() {
    let mut user = teacher();
    user.click("Play");
    add_class(&mut user, "3A");
    user.click("3 teams");
    user.fill("Name of team 1", "Owls\nLarks\nTits");
    user.fill("Number of songs", "5");
    user.click("Shuffle the songs");
    user.survey();
    user.click("Start the game");
    let mut songs = play_through(&mut user);
    for starter in ["Larks", "Tits", "Owls", "Larks"] {
        user.restart();
        user.click("3A");
        user.click("Start the game");
        user.expect(&format!("{starter}: pick a door"));
        songs.extend(play_through(&mut user));
    }
    assert!(songs.len() > 20, "{songs:?}");
    assert_eq!(songs.iter().collect::<BTreeSet<_>>().len(), songs.len(), "{songs:?}");
    user.restart();
    user.survey();
    assert!(!User::open(&user.store, "pupil@lab2", Launch::default()).can("3A"));
}

#[test]
fn a_class_hears_only_what_was_shown_and_its_default_titles_never_show_a_teachers_own() {
    let mut user = at_setup(&many_songs(6));
    add_class(&mut user, "3A");
    user.click("Start the game");
    user.types("s 1nn1z");
    user.key(Key::Escape);
    user.click("3A");
    user.expect("Not heard yet: 4 of 6");
    assert_eq!(user.control("Show the title once a song is solved", 0).chosen, Some(false));
    user.click("Another quiz");
    user.expect("4 of 6 not heard yet");
    user.survey();
    user.click("Favourite songs");
    assert_eq!(user.control("Show the title once a song is solved", 0).chosen, Some(true));
    user.click("Another quiz");
    user.click("Many");
    user.click("Start the game");
    assert!(song_number(&user) == 3 && user.sees("1/4"));
}

#[test]
fn a_class_has_results_that_can_be_cleared_and_goes_to_the_bin() {
    let mut user = at_setup(&many_songs(9));
    user.fill("Name of team 1", "Owls\nLarks");
    add_class(&mut user, "3A");
    add_class(&mut user, " 3a");
    user.expect("You already have a class with that name.");
    user.key(Key::Escape);
    user.click("Start the game");
    user.types("s6ee");
    user.click("Rematch");
    user.click("Start the game");
    user.types("s66ee");
    user.click("Quizzes");
    user.survey();
    user.click("Results and ended games");
    user.click("3A");
    assert!(user.sees("2 wins · 4 points") && user.sees("0 wins · 1 point") && user.sees("2 songs heard"));
    user.survey();
    for label in ["Clear the results", "Clear the results"] {
        user.click(label);
    }
    assert!(!user.sees("wins") && user.sees("2 songs heard"));
    for label in ["Forget the songs", "Forget the songs", "Rename"] {
        user.click(label);
    }
    user.types("4A\n");
    assert!(user.sees("4A") && user.sees("0 songs heard"));
    for label in ["Delete the class", "Back", "Bin (1)", "Restore", "Back", "4A"] {
        user.click(label);
    }
    assert_eq!(user.control("Name of team 2", 0).value, "Larks");
}

#[test]
fn a_class_travels_in_a_backup_with_its_ended_and_discarded_games() {
    let mut user = teacher();
    user.click("Play");
    add_class(&mut user, "3A");
    user.click("Start the game");
    user.types("see");
    user.click("Rematch");
    user.click("Start the game");
    user.key(Key::Escape);
    user.click("Discard game");
    let mut elsewhere = User::open(&TestStore::default(), "teacher@home", Launch::default());
    for user in [&mut user, &mut elsewhere] {
        user.restart();
        user.click("Settings");
        user.click("Backup");
    }
    let backup = crate::backup::save_backup(&mut user);
    elsewhere.send([backup.clone()]);
    elsewhere.send([backup]);
    elsewhere.expect("Everything in the backup was already here.");
    for kind in ["class", "ended", "binned"] {
        assert!(user.saved(kind).len() == 1 && user.saved(kind) == elsewhere.saved(kind), "{kind}");
    }
}

#[test]
fn a_class_belongs_to_its_teacher() {
    let mut user = teacher();
    user.click("Play");
    add_class(&mut user, "3A");
    user.click("Start the game");
    user.key(Key::Escape);
    user.click("Teachers");
    user.click("Add a teacher");
    user.types("Åsa\n");
    user.click("Åsa");
    assert!(user.can("New quiz") && !user.can("3A"));
    user.restart();
    assert!(!user.can("3A") && !user.sees("Continue"));
}

#[test]
fn on_a_slow_share_a_class_whose_quiz_has_run_out_still_gets_its_next_one() {
    let mut user = at_setup(&many_songs(1));
    add_class(&mut user, "3A");
    user.click("Start the game");
    user.types("s ");
    let mut user = teacher_at(&user.store);
    for label in ["Results and ended games", "Open", "Rematch"] {
        user.click(label);
    }
    assert_eq!(user.control("3A", 0).chosen, Some(true));
    user.expect("Favourite songs");
}
