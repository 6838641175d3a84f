//! Backups carried between two installations.

use super::checking;
use super::error::BackupError;
use super::making::{self, BackupScope};
use super::owners::Owner;
use super::report::DocumentCounts;
use crate::lang::Lang;
use crate::library::bin::ItemId;
use crate::library::drafts::Draft;
use crate::library::quizzes::Shelf;
use crate::library::teachers::{ORIGINAL, TeacherId};
use crate::player::settings::Settings;
use crate::quiz::song::{Quiz, Song};
use crate::random::Random;
use crate::saves::Saves;
use crate::store::backend::{Backend, Place, StoreError};
use crate::store::tests::{TestStore, look};
use crate::time::LocalTime;
use std::cell::Cell;

const DRAFT: &str = "000000000000000d";

fn open(store: &TestStore, seat: &str) -> Saves {
    Saves::new(Box::new(store.clone()), seat, seat.len() as u64)
}

fn quiz(name: &str, first_word: &str) -> Quiz {
    let words = [first_word, "b", "c", "d", "e"].map(String::from);
    Quiz { name: name.into(), songs: vec![Song { words, ..Song::default() }] }
}

fn add(saves: &Saves, name: &str, first_word: &str) -> crate::library::revision::QuizId {
    let teacher = saves.library.teachers.current().id;
    saves.library.quizzes.import(&teacher, &quiz(name, first_word), LocalTime::default()).unwrap().entry.id
}

fn edit_draft(saves: &Saves, word: &str) {
    saves.store.all::<Draft>();
    saves.store.update(&DRAFT.into(), |draft: &mut Draft| draft.quiz = quiz("", word)).unwrap();
}

fn backup(saves: &Saves) -> Vec<u8> {
    let made = making::make(&saves.library, BackupScope::Everything, Lang::En, LocalTime::default()).finish();
    made.unwrap().file.text.into_bytes()
}

fn count(saves: &Saves) -> DocumentCounts {
    making::count(&saves.library)
}

/// Says that a nameless teacher is the one who restores, and that a named one is someone else.
fn restore(saves: &Saves, bytes: &[u8]) -> Result<DocumentCounts, BackupError> {
    let mut backup = checking::check(&saves.library, bytes.to_vec()).finish()?;
    while let Some(question) = backup.question() {
        let is_nameless = question.name.is_empty();
        backup.answer(if is_nameless { Owner::Ours(saves.library.teachers.current().id) } else { Owner::Newcomer });
    }
    let report = backup.restore(&saves.library, Lang::En).finish();
    look(&saves.store);
    report.map(|report| report.unwrap().added)
}

/// Every quiz outside the bin, as `teacher/name: first word`.
fn quizzes(saves: &Saves) -> Vec<String> {
    let mut lines = Vec::new();
    for teacher in saves.library.teachers.list().all() {
        for entry in saves.library.quizzes.list(&teacher.id).into_iter().filter(|entry| entry.shelf == Shelf::Own) {
            lines.push(format!("{}/{}: {}", teacher.name(Lang::En), entry.quiz.name, entry.quiz.songs[0].words[0]));
        }
    }
    lines.sort();
    lines
}

fn home() -> Saves {
    home_in(&TestStore::default())
}

fn home_in(store: &TestStore) -> Saves {
    let saves = open(store, "home");
    let first = saves.library.teachers.current().id;
    saves.library.teachers.claim_seat();
    saves.library.teachers.rename(&first, "Aino").unwrap();
    let id = add(&saves, "Visa", "a");
    saves.library.quizzes.save(&first, &quiz("Visa", "a"), None, LocalTime::default());
    saves.library.quizzes.mark_played(&first, &id, LocalTime::default());
    saves.store.save(&DRAFT.into(), &Draft { teacher: first, quiz: quiz("", "kesken"), ..Draft::default() });
    saves.player.save_settings(
        &Settings::default(),
        &Settings { dark: true, volume: 50, nickname: "Aino".into(), ..Settings::default() },
    );
    saves
}

#[test]
fn an_empty_installation_gets_everything_at_its_own_seat() {
    let home = home();
    let school = open(&TestStore::default(), "school");
    let added = restore(&school, &backup(&home)).unwrap();
    assert_eq!(added, count(&home));
    assert_eq!((added.quizzes, added.drafts), (2, 1));
    let documents = |saves: &Saves| {
        let text = String::from_utf8(backup(saves)).unwrap().replace(saves.store.seat().as_ref(), "seat");
        text.lines().map(|line| line.split("\"edited\"").next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(documents(&school), documents(&home));
}

#[test]
fn both_versions_survive_and_a_second_restore_adds_nothing() {
    let saves = home();
    let file = backup(&saves);
    let teacher = saves.library.teachers.current().id;
    let old = saves.library.quizzes.list(&teacher).into_iter().find(|entry| entry.quiz.name == "Visa").unwrap();
    let copy = saves.library.quizzes.list(&teacher).into_iter().find(|entry| entry.quiz.name == "Visa (2)").unwrap();
    saves.library.bin(&ItemId::Quiz(copy.id));
    saves.library.quizzes.save(&teacher, &quiz("Visa", "uusi"), old.origin().as_ref(), LocalTime::default());
    edit_draft(&saves, "valmiimpi");
    assert_eq!(restore(&saves, &file).unwrap().total, 2);
    assert_eq!(quizzes(&saves), ["Aino/Visa (2): a", "Aino/Visa: uusi"]);
    assert_eq!(saves.library.drafts.list(&teacher).len(), 2);
    assert_eq!(restore(&saves, &file), Ok(DocumentCounts::default()));
}

#[test]
fn carrying_backups_to_and_fro_breeds_no_copies() {
    let home = home();
    let school = open(&TestStore::default(), "school");
    restore(&school, &backup(&home)).unwrap();
    for (saves, word) in [(&home, "h"), (&school, "s")] {
        let teacher = saves.library.teachers.current().id;
        let old = saves.library.quizzes.list(&teacher).into_iter().find(|entry| entry.quiz.name == "Visa").unwrap();
        saves.library.quizzes.save(&teacher, &quiz("Visa", word), old.origin().as_ref(), LocalTime::default());
        edit_draft(saves, word);
        add(saves, "Joulu", word);
    }
    for _ in 0..3 {
        restore(&school, &backup(&home)).unwrap();
        restore(&home, &backup(&school)).unwrap();
    }
    for tally in [&home, &school].map(count) {
        assert_eq!((tally.quizzes, tally.drafts), (5, 2));
    }
}

#[test]
fn statistics_add_up_and_count_no_game_twice() {
    let difficulty = Settings::default().difficulty;
    let win = |saves: &Saves, time| saves.player.change_history(|history| history.tally(difficulty).add(Some(time)));
    let home = open(&TestStore::default(), "home");
    let school = open(&TestStore::default(), "school");
    for round in 0..2 {
        win(&home, 1 + round);
        win(&school, 11 + round);
        restore(&school, &backup(&home)).unwrap();
        restore(&home, &backup(&school)).unwrap();
    }
    assert_eq!(
        [home, school].map(|saves| saves.player.history().totals().remove(0).1.times),
        [[11, 12, 1, 2], [1, 2, 11, 12]]
    );
}

#[test]
fn teachers_stay_apart_and_settings_chosen_here_stay() {
    let school = open(&TestStore::default(), "school");
    let first = school.library.teachers.current().id;
    school.library.teachers.rename(&first, "Eero").unwrap();
    add(&school, "Visa", "e");
    school.player.save_settings(&Settings::default(), &Settings { nickname: "Eero".into(), ..Settings::default() });
    let file = backup(&home());
    restore(&school, &file).unwrap();
    assert_eq!(quizzes(&school), ["Aino/Visa (2): a", "Aino/Visa: a", "Eero/Visa: e"]);
    assert_eq!(
        school.store.load(&school.store.seat()),
        Some(Settings { dark: true, volume: 50, nickname: "Eero".into(), ..Settings::default() })
    );
    assert_eq!(restore(&school, &file), Ok(DocumentCounts::default()));
}

#[test]
fn a_colleagues_backup_does_not_take_over_a_nameless_teacher() {
    let school = open(&TestStore::default(), "school");
    add(&school, "Joulu", "j");
    restore(&school, &backup(&home())).unwrap();
    assert_eq!(quizzes(&school), ["Aino/Visa (2): a", "Aino/Visa: a", "Teacher/Joulu: j"]);
}

#[test]
fn a_quiz_from_a_file_in_the_folder_is_restored_beside_its_edit() {
    let mut store = TestStore::default();
    store.write("Visa", crate::store::document::encode(&quiz("Visa", "a")).pretty().as_bytes()).unwrap();
    let saves = open(&store, "school");
    saves.library.quizzes.take_in_files();
    let entry = saves.library.quizzes.list(&TeacherId::default()).remove(0);
    let file = backup(&saves);
    saves.library.quizzes.save(
        &TeacherId::default(),
        &quiz("Visa", "b"),
        entry.origin().as_ref(),
        LocalTime::default(),
    );
    restore(&saves, &file).unwrap();
    assert_eq!(quizzes(&saves), ["Teacher/Visa (2): a", "Teacher/Visa: b"]);
}

#[test]
fn a_lone_teachers_work_goes_to_whoever_restores_it() {
    let browser = open(&TestStore::default(), "web");
    let school = open(&TestStore::default(), "school");
    let later = LocalTime { day: 2, ..LocalTime::default() };
    browser.library.quizzes.import(&TeacherId::default(), &quiz("Visa", "a"), later);
    let eero = school.library.teachers.add("Eero").unwrap();
    school.library.teachers.choose(&eero);
    add(&school, "Visa", "e");
    restore(&school, &backup(&browser)).unwrap();
    assert_eq!(quizzes(&school), ["Eero/Visa (2): a", "Eero/Visa: e"]);
}

#[test]
fn work_that_could_not_be_saved_is_in_the_backup() {
    let full = TestStore::default();
    let school = open(&TestStore::default(), "school");
    full.failure.replace(Some(StoreError::Full));
    let browser = open(&full, "web");
    add(&browser, "Visa", "a");
    restore(&school, &backup(&browser)).unwrap();
    assert_eq!(quizzes(&school), ["Teacher/Visa: a"]);
}

/// A store that is full after so many writes, until something is removed.
struct Faltering(TestStore, Cell<isize>);

impl Backend for Faltering {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        self.0.keys()
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.0.read(key)
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> Result<(), StoreError> {
        if self.1.replace(self.1.get() - 1) <= 0 { Err(StoreError::Full) } else { self.0.write(key, bytes) }
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        self.1.set(isize::MAX);
        self.0.remove(key)
    }

    fn place(&self) -> Place {
        self.0.place()
    }
}

#[test]
fn a_disk_that_fills_at_any_point_is_left_as_it_was() {
    let file = backup(&home());
    // Every second write is a spare copy, whose failure stops nothing.
    for writes in (0..12).step_by(2) {
        let store = TestStore::default();
        let saves = open(&store, "school");
        saves.player.save_settings(&Settings::default(), &Settings { motion: false, ..Settings::default() });
        let before = store.documents.borrow().clone();
        let saves = Saves::new(Box::new(Faltering(store.clone(), Cell::new(writes))), "school", 1);
        assert_eq!(restore(&saves, &file), Err(BackupError::Store(StoreError::Full)));
        saves.store.hurry();
        assert_eq!(*store.documents.borrow(), before);
    }
}

#[test]
fn a_mutated_backup_writes_plain_keys_or_nothing() {
    let file = backup(&home());
    let mut random = Random::new(3);
    let mut refused = 0;
    for _ in 0..2000 {
        let mut bytes = file.clone();
        let store = TestStore::default();
        bytes[random.below(file.len())] = b"/.\\\"2a{ "[random.below(8)];
        let result = restore(&open(&store, "school"), &bytes);
        let is_plain = |key: &String| !key.trim_end_matches(".copy").contains(['/', '\\', '.', ' ']);
        assert!(store.keys().unwrap().iter().all(is_plain));
        assert_eq!(result.is_err(), store.keys().unwrap().is_empty());
        refused += usize::from(result.is_err());
    }
    assert!((500..1900).contains(&refused), "{refused}");
}

#[test]
fn a_removed_teacher_comes_back_from_a_backup_with_her_quizzes() {
    for was_handed_over in [false, true] {
        let store = TestStore::default();
        let saves = home_in(&store);
        let eero = saves.library.teachers.add("Eero").unwrap();
        saves.library.teachers.choose(&eero);
        let id = add(&saves, "Joulu", "j");
        let file = backup(&saves);
        saves.library.bin(&ItemId::Teacher(eero));
        // The first release wrote the heir into each quiz.
        if was_handed_over {
            let songs = r#"[{"words": ["j", "b", "c", "d", "e"]}]"#;
            let text = format!(r#"{{"version": 1, "name": "Joulu", "teacher": "{ORIGINAL}", "songs": {songs}}}"#);
            store.clone().write(&format!("quiz-{id}"), text.as_bytes()).unwrap();
        }
        restore(&saves, &file).unwrap();
        assert_eq!(quizzes(&saves), ["Aino/Visa (2): a", "Aino/Visa: a", "Eero/Joulu: j"]);
        assert_eq!(saves.library.teachers.removed(), []);
    }
}

#[test]
fn very_many_documents_that_fit_are_all_in_the_backup_once() {
    let saves = open(&TestStore::default(), "home");
    let many = making::MANY + 1;
    for number in 0..many {
        saves.library.quizzes.mark_played(
            &TeacherId::default(),
            &format!("{number:016x}").into(),
            LocalTime::default(),
        );
    }
    let text = String::from_utf8(backup(&saves)).unwrap();
    assert_eq!(text.lines().filter(|line| line.starts_with("\"played-")).count(), many);
}
