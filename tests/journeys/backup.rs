//! A teacher carries everything between the browser at home and the program at school.

use crate::store::TestStore;
use crate::user::User;
use luukku::testing::*;

fn with_a_quiz(in_browser: bool, seat: &str) -> User {
    let store = TestStore { in_browser, ..TestStore::default() };
    let mut user = User::open(&store, seat, Launch { opening: Opening::Quiz, ..Launch::default() });
    user.click("Import");
    user.send([Event::Paste(format!("Kevät\nSanat\n{seat} b c d e"))]);
    user.click("Import 1 song");
    user.restart();
    user.click("Settings");
    user
}

pub fn save_backup(user: &mut User) -> Event {
    user.click("Save a backup");
    let Some(Effect::SaveFile { name, content }) = user.effects.pop() else { panic!("nothing was saved") };
    assert_eq!(name, "Luukku backup 2026-03-02.json");
    user.send([Event::FileSaved(Ok(name.clone()))]);
    Event::File { name, content: Ok(content) }
}

#[test]
fn a_backup_travels_both_ways_and_merges() {
    let mut home = with_a_quiz(true, "home");
    let mut school = with_a_quiz(false, "school");
    home.click("Dark theme");
    home.click("Backup");
    home.expect("School browsers get wiped");
    let from_home = save_backup(&mut home);
    home.survey();
    home.click("I have the file");
    assert!(home.saved("settings")[0].contains(r#""backed_up": "2026-03-02"#));

    school.click("Backup");
    school.click("Restore a backup");
    assert_eq!(school.effects.last(), Some(&Effect::ListFolder(None)));
    school.send([from_home.clone()]);
    school.expect("The backup is restored. Added: quizzes 1.");
    assert_eq!(school.output.picture.background, home.output.picture.background);
    school.send([from_home]);
    school.expect("Everything in the backup was already here.");

    home.send([save_backup(&mut school)]);
    for mut user in [home, school] {
        let quizzes = user.saved("quiz");
        let holds = |word| quizzes.iter().any(|quiz| quiz.contains(word));
        assert!(quizzes.len() == 2 && holds("\"home\"") && holds("\"school\""), "{quizzes:?}");
        user.restart();
        user.click("Choose a quiz");
        assert!(user.can("Kevät") && user.can("Kevät (2)"));
    }
}

#[test]
fn a_restore_that_fails_says_why_and_changes_nothing() {
    let mut home = with_a_quiz(true, "home");
    let mut school = with_a_quiz(false, "school");
    home.click("Backup");
    school.click("Backup");
    let Event::File { name, content: Ok(whole) } = save_backup(&mut home) else { unreachable!() };
    let newer = String::from_utf8_lossy(&whole).replacen("\"version\": 1", "\"version\": 2", 1);
    let before = school.store.documents.borrow().clone();
    school.store.failure.replace(Some(StoreError::Full));
    for (content, cause) in [
        (Ok(whole[..whole.len() - 9].to_vec()), "damaged or cut short"),
        (Ok(newer.into_bytes()), "newer Luukku"),
        (Ok(b"a b c d e".to_vec()), "not a Luukku backup"),
        (Err(FileError::TooLarge), "the limit is 50 MB"),
        (Ok(whole), "the disk is full"),
    ] {
        school.send([Event::File { name: name.clone(), content }]);
        school.expect(cause);
        school.expect("Nothing was changed.");
    }
    school.store.failure.replace(None);
    school.restart();
    assert_eq!(*school.store.documents.borrow(), before);
}

#[test]
fn a_backup_that_was_not_written_does_not_count() {
    let mut user = with_a_quiz(false, "school");
    user.click("Backup");
    user.click("Save a backup");
    user.send([Event::FileSaved(Err(FileError::System("no space left".into())))]);
    user.expect("The file could not be saved: no space left.");
    assert!(!user.saved("settings").concat().contains(r#""backed_up": "2026-03-02"#));
}
