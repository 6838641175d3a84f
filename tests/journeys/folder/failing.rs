//! A folder that fails: play goes on, the user is told, and saving resumes.

use super::*;
use crate::{damage, fixture};

/// Wins a game and imports a quiz between `fail` and `mend`.
fn work_through(folder: &Path, cause: &str, fail: impl FnOnce(), mend: impl FnOnce()) {
    let mut user = window_on(folder, challenge());
    user.types("Aino\n");
    user.wait(1000);
    fail();
    user.clear_board();
    user.expect(&format!("Nothing is being saved: {cause}"));
    assert!(user.go_home());
    user.import_song("Spring", "a");
    user.click("Choose a quiz");
    user.wait(10_000);
    assert!(user.can("Spring") && user.sees(cause));
    mend();
    user.wait(3000);
    user.expect("Saving works again");
    user.expect_asleep();
    assert_eq!(["score", "quiz", "board"].map(|kind| count(folder, kind)), [1, 1, 0]);
    assert!(!file_names(folder).iter().any(|name| name.ends_with(".tmp")));
}

#[test]
fn a_read_only_folder_is_told_of_and_catches_up() {
    let Some((top, _)) = errand() else {
        let Scratch(top) = &Scratch::new("read-only");
        set_mode(top, 0o777);
        return Worker::start(top, "").finish();
    };
    // Permissions do not bind root.
    if is_root() {
        become_user(61_001, 61_001);
    }
    let folder = &top.join("saves");
    let allow = |for_files, for_folder| {
        file_names(folder).iter().for_each(|name| set_mode(&folder.join(name), for_files));
        set_mode(folder, for_folder);
    };
    let forbid = || {
        allow(0o400, 0o500);
        window_on(folder, Opening::Menu).expect("permission is denied");
    };
    work_through(folder, "permission is denied", forbid, || allow(0o600, 0o700));
    say("done");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs root"]
fn as_root_a_full_disk_is_told_of_and_catches_up() {
    let Some((disk, _)) = errand() else {
        // The worker has mounts of its own, so its disk ends with it.
        let mut command = Command::new("unshare");
        command.arg("--mount").arg(env::current_exe().unwrap());
        return Worker::start_by(command, &Scratch::new("full").0, "").finish();
    };
    let mounted = Command::new("mount").args(["-t", "tmpfs", "-o", "size=2m", "tmpfs"]).arg(&disk).status();
    assert!(mounted.unwrap().success());
    let ballast = &disk.join("ballast");
    let fill = || assert!(fs::write(ballast, vec![0; 3 << 20]).is_err());
    work_through(&disk.join("saves"), "the disk is full", fill, || fs::remove_file(ballast).unwrap());
    say("done");
}

#[test]
fn a_folder_that_vanishes_mid_game_is_told_of_and_catches_up() {
    let Scratch(top) = &Scratch::new("vanishing");
    let folder = &top.join("saves");
    let away = &top.join("away");
    let plug_in = || {
        assert!(!folder.exists());
        fs::rename(away, folder).unwrap();
    };
    work_through(folder, "the saves folder is missing", || fs::rename(folder, away).unwrap(), plug_in);
}

#[test]
fn what_is_done_while_the_folder_is_away_replaces_nothing_that_it_holds() {
    let Scratch(top) = &Scratch::new("away");
    let folder = &top.join("saves");
    let away = &top.join("away");
    let saves = open_folder(folder.clone());
    let difficulty = Difficulty { level: Level::EASY, logic: Logic::Plain };
    let win = |saves: &Saves, time| saves.player.change_history(|history| history.tally(difficulty).add(Some(time)));
    let first = saves.library.teachers.current().id;
    saves.library.teachers.rename(&first, "Maija").unwrap();
    win(&saves, 1);
    fs::rename(folder, away).unwrap();
    saves.library.teachers.add("Åsa").unwrap();
    win(&saves, 2);
    win(&saves, 3);
    fs::rename(away, folder).unwrap();
    saves.store.hurry();
    win(&saves, 4);

    let saves = open_folder(folder.clone());
    let tally = saves.player.history().totals().remove(0).1;
    assert_eq!((tally.games, tally.streak, tally.times), (4, 4, vec![1, 2, 3, 4]));
    assert_eq!(
        saves.library.teachers.list().all().iter().map(|teacher| teacher.name(Lang::En)).collect::<Vec<_>>(),
        ["Maija", "Åsa"]
    );
}

#[test]
fn a_library_that_is_empty_because_its_folder_is_away_says_so() {
    let Scratch(top) = &Scratch::new("unread");
    let mut user = window_on(&top.join("saves"), Opening::Menu);
    fs::rename(top.join("saves"), top.join("away")).unwrap();
    user.click("Choose a quiz");
    user.wait(10_000);
    user.expect("the saves folder is missing");
    fs::rename(top.join("away"), top.join("saves")).unwrap();
    user.expect_asleep();
    user.expect_no("missing");
}

#[test]
fn a_pipe_a_device_and_a_huge_file_in_the_folder_are_passed_over() {
    let Scratch(folder) = &Scratch::new("odd-files");
    let mut user = window_on(folder, Opening::Menu);
    user.import_song("Spring", "a");
    for pipe in ["quiz-0000000000000001.json", "visa.json", ".lock"] {
        let _ = fs::remove_file(folder.join(pipe));
        assert!(Command::new("mkfifo").arg(folder.join(pipe)).status().unwrap().success());
    }
    std::os::unix::fs::symlink("/dev/zero", folder.join("draft-0000000000000001.json")).unwrap();
    for huge in ["game-0000000000000001.json", "film.json"] {
        fs::File::create(folder.join(huge)).unwrap().set_len(1 << 36).unwrap();
    }
    let mut user = window_on(folder, Opening::Menu);
    user.import_song("Summer", "b");
    user.click("Choose a quiz");
    assert!(user.can("Spring") && user.can("Summer"));
    user.expect("The file game-0000000000000001.json cannot be read: it is too large.");
}

#[test]
fn the_window_tells_of_a_damaged_file_of_any_kind_and_mends_the_folder() {
    let whole = fixture::files_of_every_kind();
    for (key, text) in damage::samples() {
        for damaged in [&[], &text.as_bytes()[..text.len() / 2], &vec![0; text.len()]] {
            let Scratch(folder) = &Scratch::new("damaged");
            whole.iter().for_each(|(key, bytes)| fs::write(folder.join(format!("{key}.json")), bytes).unwrap());
            let file = folder.join(format!("{key}.json"));
            fs::write(&file, damaged).unwrap();
            fs::File::open(file).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
            let mut user = window_on(folder, Opening::Menu);
            // A backup reads every document.
            user.click("Settings");
            user.click("Backup");
            user.click("Save a backup");
            user.expect(&format!("The file {key}.json is damaged"));
            damage::expect_recovered(fixture::files_in(folder), &whole, &key, damaged);
        }
    }
}
