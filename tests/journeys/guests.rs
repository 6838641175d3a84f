//! A new seat in a folder that holds others' work may be a pupil's.

use crate::fixture;
use crate::store::TestStore;
use crate::user::User;
use luukku::testing::*;

fn library_at(store: &TestStore, seat: &str) -> User {
    User::open(store, seat, Launch { opening: Opening::Quiz, ..Launch::default() })
}

#[track_caller]
fn expect_guest(user: &User) {
    assert!(user.can("I am the teacher") && user.can("Favourite songs"));
    ["Spring", "Kesken", "Maija", "5B", "3A", "Bin"].iter().for_each(|work| user.expect_no(work));
}

#[test]
fn a_new_seat_sees_the_built_in_quizzes_until_someone_there_is_the_teacher() {
    let store = fixture::store_of("saves-v2");
    let mut user = library_at(&store, "new@lab2");
    expect_guest(&user);
    user.survey();
    user.click("Play");
    user.expect_no("3A");
    user.click("Another quiz");
    user.expect_no("Spring");
    user.key(Key::Escape);
    user.click("Start the game");
    user.restart();
    user.click("Hard");
    let mut user = library_at(&store, "new@lab2");
    expect_guest(&user);
    assert!(user.can("Continue"));
    user.click("I am the teacher");
    assert!(user.can("Spring") && library_at(&store, "new@lab2").can("Spring"));
    expect_guest(&library_at(&store, "new@lab3"));
}

#[test]
fn an_old_seat_a_browser_and_whoever_began_the_folder_are_not_asked() {
    assert!(library_at(&fixture::store(), fixture::SEAT).can("Spring"));
    assert!(library_at(&TestStore { in_browser: true, ..fixture::store() }, "new@lab2").can("Spring"));
    let store = TestStore::default();
    let mut pupil = User::open(&store, "new@lab2", Launch::default());
    pupil.click("Hard");
    library_at(&store, "teacher@music").import_one("Spring");
    assert!(library_at(&store, "teacher@music").can("Spring"));
    expect_guest(&library_at(&store, "new@lab2"));
}
