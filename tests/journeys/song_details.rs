//! Every detail of a song comes through each way that a quiz travels.

use crate::backup::save_backup;
use crate::playable_page::{PAGE, browser, open_page, save_page};
use crate::user::User;
use crate::writing::{teacher, teacher_at};
use luukku::testing::*;

/// Each field's label, and what is typed in it.
const DETAILS: [(&str, &str); 9] = [
    ("Title", "Vene; \"pieni\""),
    ("Performer", "Kuoro"),
    ("Year", "1901"),
    ("Notes", "=Hitaasti"),
    ("Bonus question", "Duuri vai molli?"),
    ("Bonus answer", "Duuri"),
    ("Verse", "Pieni vene keinuu,\nlaine laulaa; \"hiljaa\"\n\n- ja ilta on jo pitkä."),
    ("Link", "https://example.org/vene?a=1&b=2"),
    ("Tune, ABC", "L:1/4\nK:G\n|: \"G\"G A B c :|"),
];

/// On the page of a quiz that was written in two sittings, and so has been a draft.
fn with_the_quiz() -> User {
    let mut user = teacher();
    user.begin_quiz("Veneet", &["ja ilta on jo pitkä"]);
    for (label, text) in DETAILS {
        user.fill(label, text);
    }
    user.close();
    let mut user = teacher_at(&user.store);
    user.click("Keep writing");
    user.command('s');
    user
}

/// From a quiz's page.
#[track_caller]
fn expect_every_detail(user: &mut User) {
    user.click("Show answers");
    user.expect("Verse: Pieni vene keinuu, / laine");
    user.click("Edit");
    for (label, text) in DETAILS {
        assert_eq!(user.control(label, 0).value, text, "{label}");
    }
}

#[test]
fn through_a_draft_and_each_kind_of_export() {
    let mut author = with_the_quiz();
    for format in ["Quiz file (JSON)", "Spreadsheet (CSV)"] {
        author.click("Print or export");
        author.click(format);
        let Some(Effect::SaveFile { name, content }) = author.effects.pop() else { panic!("nothing was saved") };
        let mut colleague = teacher();
        colleague.send([Event::File { name, content: Ok(content) }]);
        colleague.click("Import 1 song");
        expect_every_detail(&mut colleague);
    }
    author.click("Print or export");
    let mut colleague = open_page(&save_page(&mut author, PAGE), &browser());
    colleague.click("Add to my quizzes");
    expect_every_detail(&mut colleague);
}

#[test]
fn through_a_backup_in_a_quiz_a_draft_and_a_game() {
    let mut author = with_the_quiz();
    author.click("Play");
    author.click("Start the game");
    author.click("Door 1");
    let mut author = teacher_at(&author.store);
    author.click("Veneet");
    author.click("Edit");
    author.fill("Quiz name", "Kesken");
    author.restart();
    let mut colleague = User::new();
    for user in [&mut author, &mut colleague] {
        user.click("Settings");
        user.click("Backup");
    }
    colleague.send([save_backup(&mut author)]);
    for kind in ["quiz", "draft", "game"] {
        let document = colleague.saved(kind).concat();
        for (label, text) in DETAILS {
            assert!(document.contains(&format!("{text:?}")), "{label} in {document}");
        }
    }
}
