//! Quizzes and games of megabytes, and a disk with no room for them.

use crate::store::TestStore;
use crate::user::User;
use crate::writing::teacher_at;
use luukku::testing::*;

/// Each song takes about 20 kB.
fn long_songs(count: usize) -> String {
    let verse = "laulu soi ja kaikuu kauas metsän taa\\n".repeat(500);
    let song = |n| {
        format!(
            r#"{{"words": ["word{n}", "b", "c", "d", "e"], "question": "Why {n}?", "answer": "So", "verse": "{verse}"}}"#
        )
    };
    format!(r#"{{"version": 2, "name": "Long", "songs": [{}]}}"#, (1..=count).map(song).collect::<Vec<_>>().join(","))
}

/// As a release saved it.
fn library_with(quiz: String) -> User {
    let store = TestStore::default();
    store.documents.borrow_mut().insert("quiz-000000000000000a".into(), quiz.into());
    teacher_at(&store)
}

#[test]
fn a_move_in_a_large_game_leaves_its_songs_unwritten_and_they_go_with_the_game() {
    let mut user = library_with(long_songs(60));
    user.click("Play");
    user.click("Start the game");
    user.types("1");
    assert!(user.saved("game")[0].len() < 30_000 && user.saved("songs")[0].len() > 1_000_000);
    let mut user = teacher_at(&user.store);
    user.click("Continue");
    user.types("s");
    user.expect("laulu soi ja kaikuu");
    assert!(user.saved("game")[0].len() < 30_000);
    let mut user = teacher_at(&user.store);
    for label in ["Discard game", "Bin (1)", "Delete for good", "Delete for good"] {
        user.click(label);
    }
    assert_eq!(["binned", "songs"].map(|kind| user.saved(kind).len()), [0, 0]);
}

#[test]
fn a_quiz_over_the_limit_opens_and_exports_but_is_not_saved_so_large_again() {
    let mut user = library_with(long_songs(250));
    user.click("Long");
    user.click("Print or export");
    user.click("Quiz file (JSON)");
    assert!(matches!(user.effects.last(), Some(Effect::SaveFile { content, .. }) if content.len() > 4 << 20));
    user.click("Edit");
    user.command('s');
    user.expect("A quiz holds at most 4 MB of text.");
}

#[test]
fn deleting_for_good_makes_room_on_a_full_disk() {
    let mut user = library_with(long_songs(5));
    user.store.room.set(Some(user.store.size()));
    user.import_one("Spring");
    user.expect("the disk is full");
    for label in ["Back", "Long", "Delete", "Bin (1)", "Delete for good", "Delete for good"] {
        user.click(label);
    }
    user.wait(3000);
    user.expect_no("the disk is full");
    assert!(user.saved("quiz").len() == 1 && user.saved("quiz")[0].contains("Spring"));
}
