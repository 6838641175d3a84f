//! Programs that die, or hang, in the middle of their work.

use super::*;
use std::time::{Duration, SystemTime};

/// The number that the folder's one quiz has for a name.
fn quiz_number(saves: &Saves) -> u32 {
    let entry = saves.library.quizzes.list(&TeacherId::default()).remove(0);
    assert_eq!(entry.quiz.songs, saves.library.quizzes.entry(&"builtin-en".into()).unwrap().quiz.songs);
    entry.quiz.name.parse().unwrap()
}

/// Renames the quiz to the next number for ever, and says each number once it is saved.
fn count_up(folder: PathBuf) {
    let saves = open_folder(folder);
    let id = saves.library.quizzes.list(&TeacherId::default()).remove(0).id;
    for number in quiz_number(&saves) + 1.. {
        saves.library.quizzes.rename(&id, &number.to_string(), LocalTime::default()).unwrap();
        saves.library.quizzes.mark_played(&TeacherId::default(), &id, LocalTime::default());
        assert_eq!(saves.store.trouble(), None);
        say(&number.to_string());
    }
}

/// The folder's last good copies, in the places of their documents.
fn copies(folder: &Path) -> Saves {
    let copy = |name: String| Some((name.strip_suffix(".copy.json")?.into(), fs::read(folder.join(&name)).unwrap()));
    let store = TestStore::default();
    store.documents.borrow_mut().extend(file_names(folder).into_iter().filter_map(copy));
    Saves::new(Box::new(store), "", 0)
}

#[test]
fn after_each_of_200_kills_every_file_has_its_old_content_or_its_new() {
    if let Some((folder, _)) = errand() {
        return count_up(folder);
    }
    let Scratch(folder) = &Scratch::new("kills");
    let mut random = Random::new(1);
    let saves = open_folder(folder.clone());
    let mut quiz = Quiz::clone(&saves.library.quizzes.entry(&"builtin-en".into()).unwrap().quiz);
    quiz.name = "0".into();
    saves.library.quizzes.import(&TeacherId::default(), &quiz, LocalTime::default());
    for _ in 0..200 {
        let mut worker = Worker::start(folder, "");
        let first = worker.hear().unwrap();
        std::thread::sleep(Duration::from_micros(random.below(10_000) as u64));
        worker.child.kill().unwrap();
        let saved: u32 = std::iter::from_fn(|| worker.hear()).last().unwrap_or(first).parse().unwrap();
        for saves in [open_folder(folder.clone()), copies(folder)] {
            assert!((saved..=saved + 1).contains(&quiz_number(&saves)));
            assert_eq!((contents(&saves).len(), saves.store.take_notices()), (2, Vec::new()));
        }
    }
    assert!(file_names(folder).iter().any(|name| name.ends_with(".tmp")), "no kill hit a write");
}

#[test]
fn temporary_files_are_swept_once_nobody_can_be_writing_them() {
    let Scratch(folder) = &Scratch::new("sweep");
    let files = [(".0123456789abcdef.tmp", 2), (".fedcba9876543210.tmp", 0), (".notes.tmp", 2)];
    for (name, hours) in files {
        let time = SystemTime::now() - Duration::from_secs(hours * 3600);
        fs::File::create(folder.join(name)).unwrap().set_modified(time).unwrap();
    }
    open_folder(folder.clone()).library.teachers.choose(&TeacherId::default());
    assert_eq!(files.map(|(name, _)| folder.join(name).exists()), [false, true, true]);
}

#[test]
fn the_lock_of_a_hung_or_dead_program_stops_nobody() {
    if let Some((folder, _)) = errand() {
        return open_folder(folder).store.exclusively(wait_for_release);
    }
    let Scratch(folder) = &Scratch::new("lock");
    let is_locked = || fs::File::open(folder.join(".lock")).unwrap().try_lock().is_err();
    let mut holder = Worker::start(folder, "");
    holder.hear().unwrap();
    let mut user = window_on(folder, Opening::Menu);
    user.import_song("While it hangs", "a");
    assert!(is_locked());
    drop(holder);
    assert!(!is_locked());
    user.import_song("After its death", "b");
    assert_eq!(count(folder, "quiz"), 2);
    assert!(open_folder(folder.clone()).store.exclusively(is_locked));
}

#[test]
fn a_slow_holder_of_the_lock_is_waited_for_but_holds_up_no_game() {
    if let Some((folder, _)) = errand() {
        let saves = open_folder(folder);
        saves.store.exclusively(|| {
            say("ready");
            // For longer than a holder that gives no sign of life is waited for.
            for number in 0..120 {
                saves.library.quizzes.mark_played(
                    &TeacherId::default(),
                    &format!("{number:016}").into(),
                    LocalTime::default(),
                );
                std::thread::sleep(Duration::from_millis(100));
            }
        });
        return say("done");
    }
    let Scratch(folder) = &Scratch::new("slow-lock");
    let mut host = window_on(folder, Opening::Quiz);
    host.click("Play");
    host.click("Start the game");
    let mut holder = Worker::start(folder, "");
    holder.hear().unwrap();
    host.click("Door 1");
    assert!(count(folder, "played") < 100);
    open_folder(folder.clone()).store.exclusively(|| assert_eq!(count(folder, "played"), 121));
    holder.finish();
}
