//! One folder for a whole lab.

use super::*;
use std::collections::BTreeSet;

#[test]
fn thirty_programs_add_scores_and_quizzes_at_once_and_lose_nothing() {
    if let Some((folder, name)) = errand() {
        open_folder(folder.clone()).library.teachers.claim_seat();
        let mut user = window_on(&folder, challenge());
        wait_for_release();
        user.types(&format!("{name}\n"));
        user.clear_board();
        assert!(user.go_home());
        user.import_song("Spring", &name);
        user.import_song("Everyone has this", "a");
        assert!(!user.can("Dismiss"), "{:?}", user.texts());
        return say("done");
    }
    let Scratch(folder) = &Scratch::new("thirty");
    let names: Vec<_> = (1..=30).map(|number| format!("pupil{number}")).collect();
    let mut workers: Vec<_> = names.iter().map(|name| Worker::start(folder, name)).collect();
    workers.iter_mut().for_each(|worker| drop(worker.hear()));
    workers.iter_mut().for_each(Worker::release);
    workers.into_iter().for_each(Worker::finish);

    assert_eq!([count(folder, "score"), count(folder, "quiz")], [30, 31]);
    let (saves, Opening::Code(code)) = (open_folder(folder.clone()), challenge()) else { unreachable!() };
    let quizzes: Vec<_> =
        saves.library.quizzes.list(&TeacherId::default()).into_iter().map(|entry| entry.quiz).collect();
    assert_eq!(quizzes.iter().map(|quiz| &quiz.name).collect::<BTreeSet<_>>().len(), quizzes.len());
    for name in &names {
        assert!(quizzes.iter().any(|quiz| quiz.songs[0].words[0] == *name), "{name}");
        // They all have one login on one machine, and so one history.
        assert_eq!(saves.player.history().attempts(&code, name), 1, "{name}");
    }
}

/// What one of two users does in a turn at the folder.
fn take_turn(user: &mut User, turn: &str) {
    match turn {
        "creates" => {
            user.import_song("Spring", "a");
            user.click("Choose a quiz");
            user.begin_quiz("Half done", &["a b"]);
            assert!(user.go_home());
            user.click("Settings");
            user.click("Dark theme");
            assert!(user.go_home());
            user.click("Hard");
            user.press_cell(30, (5, 5), Press::Left);
        }
        "updates" => {
            assert!(user.output.picture.background == LIGHT.page && !user.sees("Continue"));
            user.click("Medium");
            user.press_cell(16, (5, 5), Press::Left);
            assert!(user.go_home());
            user.click("Choose a quiz");
            user.click("I am the teacher");
            user.click("Discard draft");
            user.click("Discard");
            user.click("Spring");
            user.click("Rename");
            user.types("Summer\n");
        }
        _ => {
            assert!(user.output.picture.background != LIGHT.page && user.sees("Continue: Hard"));
            user.click("Choose a quiz");
            assert!(user.can("Summer") && !user.sees("Spring") && !user.sees("Half done"));
        }
    }
    user.send([Event::Closing]);
    assert!(!user.can("Dismiss"), "{:?}", user.texts());
}

#[test]
#[ignore = "needs root"]
fn as_root_two_users_update_each_others_work_and_keep_their_own_settings_and_boards() {
    const CLASS: u32 = 61_000;
    if let Some((folder, turn)) = errand() {
        become_user(if turn == "updates" { 61_002 } else { 61_001 }, CLASS);
        take_turn(&mut window_on(&folder, Opening::Menu), &turn);
        return say("done");
    }
    // Open to all, to a group with and without inheritance, and sticky.
    for mode in [0o777, 0o770, 0o2770, 0o1777, 0o3770] {
        let Scratch(folder) = &Scratch::new(&format!("users-{mode:o}"));
        std::os::unix::fs::chown(folder, None, Some(CLASS)).unwrap();
        set_mode(folder, mode);
        ["creates", "updates", "returns"].iter().for_each(|turn| Worker::start(folder, turn).finish());
        assert_eq!(["settings", "board", "quiz", "draft"].map(|kind| count(folder, kind)), [2, 2, 1, 0]);
    }
}
