//! The library, its teachers and their drafts, in windows that share a store.

use super::*;
use crate::library::bin::ItemId;
use crate::library::drafts::Draft;
use crate::library::names::NameError;
use crate::quiz::song::{RedDoors, Song};
use crate::saves::Saves;
use crate::store::backend::Backend;
use crate::store::document;
use crate::store::tests::{TestStore, look};
use std::collections::BTreeSet;

const NOW: LocalTime = LocalTime { year: 2026, month: 5, day: 4, hour: 9, minute: 0, second: 0 };

fn window(store: &TestStore, seed: u64) -> Saves {
    Saves::new(Box::new(store.clone()), "seat", seed)
}

fn quiz(name: &str, first_word: &str) -> Quiz {
    let words = [first_word, "on jo", "c", "d", "e"].map(String::from);
    Quiz { name: name.into(), songs: vec![Song { words, red: RedDoors::new(0, 4), ..Song::default() }] }
}

/// Each quiz on the shelf as `name: first word`, sorted.
fn shelf(saves: &Saves, teacher: impl AsRef<str>, shelf: Shelf) -> Vec<String> {
    look(&saves.store);
    saves.library.quizzes.take_in_files();
    let entries = saves.library.quizzes.list(&teacher.as_ref().into()).into_iter().filter(|entry| entry.shelf == shelf);
    let lines = entries.map(|entry| format!("{}: {}", entry.quiz.name, entry.quiz.songs[0].words[0]));
    lines.collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn an_edit_of_a_quiz_changed_elsewhere_keeps_both() {
    let store = TestStore::default();
    let one = window(&store, 1);
    let other = window(&store, 2);
    let entry = one.library.quizzes.save(&TeacherId::default(), &quiz("Visa", "a"), None, NOW).unwrap().entry;
    other.library.quizzes.mark_played(&TeacherId::default(), &entry.id, NOW);
    let edit = |saves: &Saves, word| {
        look(&saves.store);
        saves.library.quizzes.save(&TeacherId::default(), &quiz("Visa", word), entry.origin().as_ref(), NOW)
    };
    assert_eq!(edit(&one, "b").unwrap().outcome, SaveOutcome::Updated);
    assert_eq!(edit(&other, "b").unwrap().outcome, SaveOutcome::Unchanged);
    assert_eq!(edit(&other, "c").unwrap().outcome, SaveOutcome::KeptBoth);
    assert_eq!(edit(&other, " "), None);
    assert_eq!(shelf(&one, "", Shelf::Own), ["Visa (2): c", "Visa: b"]);
    assert_eq!(
        one.library.quizzes.list(&TeacherId::default()).iter().find(|listed| listed.id == entry.id).unwrap().played,
        Some(NOW)
    );
}

#[test]
fn importing_makes_no_twin_even_of_a_numbered_quiz() {
    let saves = window(&TestStore::default(), 1);
    for (name, word) in [("Visa", "a"), ("Visa", "b"), ("Visa", "a"), ("Visa", "b"), ("visa", "a")] {
        saves.library.quizzes.import(&TeacherId::default(), &quiz(name, word), NOW);
    }
    assert_eq!(shelf(&saves, "", Shelf::Own), ["Visa (2): b", "Visa: a", "visa: a"]);
}

#[test]
fn no_operation_gives_two_quizzes_one_name() {
    let saves = window(&TestStore::default(), 1);
    let old = saves.library.quizzes.import(&TeacherId::default(), &quiz("5B/kevät", "a"), NOW).unwrap().entry.id;
    saves.library.quizzes.replace(&TeacherId::default(), &old, &quiz("5B/kevät", "b"), NOW);
    assert_eq!(shelf(&saves, "", Shelf::Bin), ["5B/kevät: a"]);
    assert_eq!(saves.library.restore(&ItemId::Quiz(old)).unwrap(), "5B/kevät (2)");
    let built_in = saves.library.quizzes.entry(&"builtin-sv".into()).unwrap();
    let copy = saves.library.quizzes.save(&TeacherId::default(), &built_in.quiz, None, NOW).unwrap().entry;
    assert_eq!(copy.quiz.name, "Kända visor (2)");
    assert_eq!(saves.library.quizzes.rename(&copy.id, " 5B/kevät", NOW).unwrap().quiz.name, "5B/kevät (3)");
    assert_eq!(saves.library.quizzes.rename(&copy.id, " ", NOW), None);
}

#[test]
fn a_removed_teachers_work_falls_to_the_first() {
    let saves = window(&TestStore::default(), 1);
    let first = saves.library.teachers.current().id;
    let own = saves.library.quizzes.import(&first, &quiz("Visa", "a"), NOW).unwrap().entry;
    let aino = saves.library.teachers.add("Aino").unwrap();
    assert_eq!(saves.library.teachers.add(" aino"), Err(NameError::Taken));
    assert_eq!(saves.library.teachers.rename(&aino, ""), Err(NameError::Empty));
    saves.library.teachers.choose(&aino);
    saves.library.quizzes.import(&aino, &quiz("Visa", "b"), NOW);
    saves.library.quizzes.import(&aino, &own.quiz, NOW);
    let draft = Draft {
        teacher: first.clone(),
        changed: NOW,
        quiz: quiz("", " kesk"),
        origin: own.origin(),
        ..Draft::default()
    };
    let id = saves.library.drafts.add(&draft);
    assert_eq!(shelf(&saves, &first, Shelf::Own), ["Visa: a"]);
    assert_eq!(saves.library.drafts.list(&aino), []);

    assert!(saves.library.bin(&ItemId::Teacher(first.clone())));
    assert_eq!(shelf(&saves, &aino, Shelf::Own), ["Visa (2): a", "Visa (3): a", "Visa: b"]);
    assert_eq!(saves.library.drafts.list(&aino), [(id, draft)]);
    assert!(!saves.library.bin(&ItemId::Teacher(aino.clone())));
    saves.library.restore(&ItemId::Teacher(first.clone()));
    assert_eq!(shelf(&saves, &first, Shelf::Own), ["Visa: a"]);
    assert_eq!(saves.library.teachers.current().id, aino);
}

#[test]
fn an_export_of_a_quiz_that_is_here_does_not_bring_it_back() {
    let mut store = TestStore::default();
    let saves = window(&store, 1);
    let id = saves.library.quizzes.import(&TeacherId::default(), &quiz("Visa", "a"), NOW).unwrap().entry.id;
    store.write("Visa", document::encode(&quiz("Visa", "a")).pretty().as_bytes()).unwrap();
    assert_eq!(shelf(&saves, "", Shelf::Own), ["Visa: a"]);
    saves.library.bin(&ItemId::Quiz(id.clone()));
    assert_eq!(shelf(&saves, "", Shelf::Own), [""; 0]);
}

#[test]
fn an_exported_file_put_in_the_folder_is_taken_in_once_and_can_be_deleted() {
    for name in ["Visa 5.B", "quiz-1", "teacher-quiz", "game-night"] {
        let mut store = TestStore::default();
        store.write(name, document::encode(&quiz("Visa", "a")).pretty().as_bytes()).unwrap();
        store.write("notes", b"{\"shopping\": [").unwrap();
        let saves = window(&store, 1);
        assert_eq!(shelf(&saves, "", Shelf::Own), ["Visa: a"]);
        let id = saves.library.quizzes.list(&TeacherId::default())[0].id.clone();
        saves.library.bin(&ItemId::Quiz(id.clone()));
        assert_eq!(shelf(&saves, "", Shelf::Own), [""; 0]);
        assert_eq!(
            (saves.library.games.unfinished(&TeacherId::default()), saves.store.take_notices()),
            (vec![], vec![])
        );
        assert!(store.read(name).unwrap().is_some());
        saves.library.destroy(&ItemId::Quiz(id.clone()));
        assert_eq!(shelf(&saves, "", Shelf::Own), [""; 0]);
        assert_eq!(store.keys(), Ok(vec!["notes".to_owned()]));
    }
}
