//! Sticks that are swapped, shares that drop, and files that are still being copied.

use super::*;

const QUIZ: &str = r#"{"version": 2, "name": "Spring", "songs": [{"words": ["a", "b", "c", "d", "e"]}]}"#;

/// A window on a stick, which is then pulled out to `top/mine`.
fn unplugged(top: &Path) -> User {
    let mut user = window_on(&top.join("saves"), Opening::Menu);
    user.import_song("Spring", "a");
    fs::rename(top.join("saves"), top.join("mine")).unwrap();
    user.import_song("Winter", "b");
    user
}

#[test]
fn another_folder_at_the_path_gets_nothing_and_the_right_one_gets_all() {
    let Scratch(top) = &Scratch::new("swapped");
    let folder = &top.join("saves");
    let mut user = unplugged(top);
    // A bare mount point, and then a colleague's stick that began as a copy of this one.
    fs::create_dir(folder).unwrap();
    user.wait(3000);
    user.expect("is not the same folder as before");
    user.survey();
    user.click("Cancel");
    assert_eq!(file_names(folder), [""; 0]);
    fs::copy(top.join("mine/.id"), folder.join(".id")).unwrap();
    user.wait(10_000);
    user.expect("another folder is in the saves folder’s place");
    assert_eq!(file_names(folder), [".id"]);
    fs::remove_dir_all(folder).unwrap();
    fs::rename(top.join("mine"), folder).unwrap();
    user.wait(3000);
    user.expect("Saving works again");
    assert_eq!(count(folder, "quiz"), 2);
}

#[test]
fn the_user_can_choose_the_other_folder_at_once_or_later() {
    for clicks in [&["Use this folder"][..], &["Cancel", "Settings", "Use this folder"]] {
        let Scratch(top) = &Scratch::new("chosen");
        let mut user = unplugged(top);
        fs::create_dir(top.join("saves")).unwrap();
        user.wait(3000);
        clicks.iter().for_each(|label| user.click(label));
        user.wait(3000);
        user.expect_no("Nothing is being saved");
        assert_eq!(["saves", "mine"].map(|folder| count(&top.join(folder), "quiz")), [1, 1]);
    }
}

#[test]
fn a_folder_whose_parent_is_missing_too_is_made_only_when_the_user_says_so() {
    let Scratch(top) = &Scratch::new("unmade");
    let folder = &top.join("stick/saves");
    let mut user = window_on(folder, Opening::Menu);
    user.expect("nor the folder that should hold it");
    user.survey();
    assert_eq!(file_names(top), [""; 0]);
    user.click("Start an empty folder");
    user.import_song("Spring", "a");
    user.expect_no("Nothing is being saved");
    assert_eq!(count(folder, "quiz"), 1);
}

#[test]
fn a_file_that_is_still_being_copied_is_left_alone_and_opens_once_it_or_its_copy_is_whole() {
    for whole in ["quiz-000000000000000a.json", "quiz-000000000000000a.copy.json"] {
        let Scratch(folder) = &Scratch::new("growing");
        let file = &folder.join("quiz-000000000000000a.json");
        fs::write(file, &QUIZ[..40]).unwrap();
        let mut user = window_on(folder, Opening::Quiz);
        user.click("I am the teacher");
        user.expect("damaged or incomplete");
        assert!(file.exists() && !file_names(folder).iter().any(|name| name.contains("damaged")));
        // A file's time may be as coarse as the kernel's tick.
        std::thread::sleep(std::time::Duration::from_millis(20));
        fs::write(folder.join(whole), QUIZ).unwrap();
        fs::write(folder.join("other"), "").unwrap();
        user.wait(3000);
        assert!(user.can("Spring"), "{whole}");
    }
}
