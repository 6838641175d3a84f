//! A teacher brings in a list of songs.

use crate::store::TestStore;
use crate::user::User;
use luukku::testing::*;

const CELLS: &str = "Kevät\nLaulu\tSanat\tLuokka\nPiiri\tpieni pyörii lapset siinä hyörii\t5B\n";

pub fn importing(store: &TestStore) -> User {
    let mut user = User::open(store, "teacher", Launch { opening: Opening::Quiz, ..Launch::default() });
    user.click("Import");
    user
}

pub fn pasting(store: &TestStore, text: &str) -> User {
    let mut user = importing(store);
    user.click("Paste");
    assert_eq!(user.effects.last(), Some(&Effect::Paste));
    user.send([Event::Paste(text.into())]);
    user
}

pub fn file(name: &str, content: impl AsRef<[u8]>) -> Event {
    Event::File { name: name.into(), content: Ok(content.as_ref().into()) }
}

/// A name that ends in a slash is a folder's.
pub fn listing(path: &str, names: &[&str]) -> Event {
    let entry = |folder: &str, name: &str| {
        let bare = name.trim_end_matches('/');
        FolderEntry { name: bare.into(), path: format!("{folder}/{bare}").into(), is_folder: bare != name }
    };
    Event::Listing(Listing {
        path: path.into(),
        parent: path.rsplit_once('/').map(|(parent, _)| parent.into()),
        entries: Ok(names.iter().map(|name| entry(path, name)).collect()),
        places: vec![entry("/home", "aino/"), entry("/home/aino", "Downloads/"), entry("/media", "STICK/")],
    })
}

#[test]
fn pasted_cells_are_previewed_and_imported() {
    let store = TestStore::default();
    importing(&store).survey();
    let mut user = pasting(&store, CELLS);
    user.survey();
    for words in ["Kevät", "hyörii", "Piiri", "Other columns went to the notes: C (Luokka)"] {
        user.expect(words);
    }
    assert_eq!(user.saved("quiz").len(), 0);
    user.tab_to("Import 1 song");
    user.expect("“Kevät” is now in the library.");
    assert!(user.saved("quiz")[0].contains(r#"["pieni", "pyörii", "lapset", "siinä", "hyörii"]"#));
}

#[test]
fn every_form_of_the_list_gives_its_songs_in_the_window_and_the_browser() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/imports")).unwrap();
    let files: Vec<_> = folder.flatten().filter(|entry| entry.file_name().to_str().unwrap().starts_with('0')).collect();
    assert_eq!(files.len(), 8);
    for (entry, in_browser) in files.iter().flat_map(|entry| [(entry, false), (entry, true)]) {
        let mut user = importing(&TestStore { in_browser, ..TestStore::default() });
        let name = entry.file_name().into_string().unwrap();
        user.send([file(&name, std::fs::read(entry.path()).unwrap())]);
        user.click("Import 4 songs");
        let saved = user.saved("quiz").concat();
        assert!(saved.contains(r#"["kultani", "kaunis", "on,", "vaikk’", "on"]"#), "{name}");
        assert_eq!(saved.contains(r#""performer": "Alice Tegnér""#), !name.contains("plain"), "{name}");
    }
}

#[test]
fn a_column_gets_another_meaning() {
    let mut user = pasting(&TestStore::default(), CELLS);
    user.resize(360.0, 640.0);
    user.click("Columns");
    user.survey();
    user.click("Column C");
    user.survey();
    user.click("Notes");
    user.expect_no("went to the notes");
    user.click("Column B");
    user.click("Left out");
    user.expect("Row 3 has no words");
    assert!(!user.can("Import only 0"));
    user.click("Column B");
    user.click("Five words");
    user.click("Import 1 song");
    assert!(user.saved("quiz")[0].contains(r#""notes": "5B""#));
}

#[test]
fn a_bad_row_is_named_and_is_left_out_only_on_purpose() {
    let mut user = pasting(&TestStore::default(), &format!("{CELLS}\nLamm\thar du någon ull\n"));
    user.expect("Row 5 has four words, not five");
    user.survey();
    user.click("Import only 1");
    assert!(!user.saved("quiz")[0].contains("någon"));
}

#[test]
fn a_bad_row_goes_to_the_editor_with_the_rest() {
    let mut user = pasting(&TestStore::default(), &format!("{CELLS}Lamm\thar du någon ull\n"));
    user.click("Fix in the editor");
    user.wait(2000);
    user.crash();
    let draft = user.saved("draft").concat();
    assert!(draft.contains("hyörii") && draft.contains(r#"["har", "du", "någon", "ull", ""]"#), "{draft}");
}

#[test]
fn a_list_opened_in_the_editor_is_a_draft_at_once_and_makes_no_twin() {
    let store = TestStore::default();
    for _ in 0..2 {
        let mut user = pasting(&store, CELLS);
        user.click("Edit first");
        assert_eq!(user.saved("draft").len(), 1);
        user.click("Save");
        assert_eq!((user.saved("draft").len(), user.saved("quiz").len()), (0, 1));
    }
}

#[test]
fn a_quiz_needs_a_name() {
    let mut user = pasting(&TestStore::default(), "a b c d e");
    user.expect("Quiz 2 Mar 2026");
    user.fill("Name of the quiz", " ");
    user.click("Import 1 song");
    assert_eq!((user.focused(), user.saved("quiz").len()), (Some("Name of the quiz"), 0));
}

#[test]
fn the_same_quiz_makes_no_twin_and_a_changed_one_asks() {
    let store = TestStore::default();
    let import = |word| {
        let mut user = pasting(&store, &CELLS.replace("pieni", word));
        user.click("Import 1 song");
        user
    };
    import("pieni");
    import("pieni").expect("already in the library as “Kevät”");
    let mut user = import("suuri");
    user.survey();
    user.key(Key::Escape);
    assert_eq!(user.saved("quiz").len(), 1);
    user.click("Import 1 song");
    user.click("Keep both");
    user.expect("“Kevät (2)” is now");
    import("hassu").click("Replace");
    let binned: Vec<_> = user.saved("quiz").into_iter().filter(|quiz| quiz.contains(r#""binned": true"#)).collect();
    assert!(user.saved("quiz").len() == 3 && binned.len() == 1 && binned[0].contains("pieni"));
}

#[test]
fn what_cannot_be_read_says_what_to_do() {
    let mut user = pasting(&TestStore::default(), "");
    user.expect("No text came from the clipboard");
    user.send([file("laulut.csv", b"PK\x03\x04 xl/workbook.xml")]);
    user.expect("laulut.csv: This file is cut short or damaged. Copy or download it again");
    user.survey();
    user.send([Event::File { name: "video.mp4".into(), content: Err(FileError::TooLarge) }]);
    user.expect("the limit is 5 MB");
}

#[test]
fn the_native_picker_goes_from_a_stick_to_a_file() {
    let mut user = importing(&TestStore::default());
    user.click("Choose a file");
    assert_eq!(user.effects.last(), Some(&Effect::ListFolder(None)));
    user.send([listing("/home/aino", &[])]);
    user.expect("This folder is empty");
    user.double_click("STICK");
    assert_eq!(user.effects.iter().filter(|effect| matches!(effect, Effect::ListFolder(Some(_)))).count(), 1);
    let pictures: Vec<_> = (0..3000).map(|number| format!("kuva {number}.jpg")).collect();
    let names: Vec<_> = ["5B/"].into_iter().chain(pictures.iter().map(String::as_str)).chain(["Visa.txt"]).collect();
    user.send([listing("/media/STICK", &names)]);
    user.survey();
    user.types("v\n");
    assert_eq!(user.effects.last(), Some(&Effect::ReadFile { path: "/media/STICK/Visa.txt".into(), limit: 50 << 20 }));
    user.send([file("Visa.txt", "a b c d e")]);
    user.key(Key::Escape);
    user.click("Choose a file");
    assert_eq!(user.effects.last(), Some(&Effect::ListFolder(Some("/media/STICK".into()))));
}

#[test]
fn a_typed_path_may_be_a_files() {
    let mut user = importing(&TestStore::default());
    user.click("Choose a file");
    user.send([listing("/home/aino", &[])]);
    user.fill("Path of a folder or file", "\"/a/b.csv\"\n");
    let entries = Err(FileError::System("not a directory".into()));
    user.send([Event::Listing(Listing { path: "/a/b.csv".into(), parent: None, entries, places: Vec::new() })]);
    let read = Effect::ReadFile { path: "/a/b.csv".into(), limit: 50 << 20 };
    assert!(user.effects.ends_with(&[Effect::ListFolder(Some("/a/b.csv".into())), read]));
}

#[test]
fn the_browser_has_its_own_picker_and_its_template_imports() {
    let mut user = importing(&TestStore { in_browser: true, ..TestStore::default() });
    user.click("Save a template");
    let Some(Effect::SaveFile { name, content }) = user.effects.pop() else { panic!("nothing was saved") };
    user.send([Event::FileSaved(Ok(name.clone()))]);
    user.expect("Luukku template.csv is among the browser’s downloads.");
    user.click("Choose a file");
    assert_eq!(user.effects.last(), Some(&Effect::ChooseFile { limit: 50 << 20, takes_several: true }));
    user.send([file(&name, content)]);
    user.click("Import 2 songs");
    assert!(user.effects.contains(&Effect::KeepStorage));
}

#[test]
fn the_longest_list_fits_and_sleeps() {
    let line = format!("{}\n", vec!["w".repeat(40); 5].join(" "));
    let mut user = pasting(&TestStore::default(), &line.repeat(1000));
    user.survey();
    user.expect_asleep();
    assert!(user.can("Import 1000 songs"));
}

fn document(name: &str) -> Event {
    file(name, std::fs::read(format!("{}/tests/fixtures/documents/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap())
}

#[test]
fn every_kind_of_document_gives_its_songs_with_one_click() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/documents")).unwrap();
    let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> = names.filter(|name| name != "expected.json").collect();
    assert_eq!(names.len(), 12);
    for name in names {
        let mut user = importing(&TestStore::default());
        user.send([document(&name)]);
        let is_suggested = user.sees("Suggested");
        user.click("Import 3 songs");
        let words =
            if is_suggested { r#""verse": "Vår lilla båt"# } else { r#"["vem", "kan", "ro", "utan", "åror"]"# };
        assert!(user.saved("quiz").concat().contains(words), "{name}");
    }
}

#[test]
fn a_suggestion_is_marked_and_one_click_moves_it() {
    let mut user = pasting(&TestStore::default(), "Vene\n[Verse]\nC   G\nPie-ni ve-ne kei-nuu ja on nyt ran-nas-sa");
    user.expect("Suggested");
    user.survey();
    user.click("Remove syllable hyphens");
    let place = user.control("rannassa", 0).rect;
    user.click("vene");
    user.expect_no("Suggested");
    assert_eq!(user.control("rannassa", 0).rect, place);
    user.click("Import 1 song");
    assert!(user.saved("quiz")[0].contains(r#"["vene", "keinuu", "ja", "on", "nyt"]"#));
}

#[test]
fn the_preview_offers_another_way_to_read_the_text() {
    let mut user = pasting(&TestStore::default(), "Vene\nPieni vene keinuu,\nlaine sen kylkeä nyt silittää.");
    user.survey();
    user.click("A song on each line");
    assert!(user.can("Import only 1"));
    user.click("Titles and verses");
    assert!(user.can("Import 1 song"));
}

#[test]
fn the_editor_gets_all_the_words_of_a_long_row_and_the_real_error_of_a_bad_one() {
    let list = "Laulu;Sanat;Huom;Punaiset\nT;yks kaks kol nel viis kuus;oma\nU;a b c d e;toinen;2+2";
    let mut user = pasting(&TestStore::default(), list);
    user.click("Fix in the editor");
    user.expect("2+2");
    user.wait(2000);
    let draft = user.saved("draft").concat();
    for kept in
        ["yks kaks kol nel viis kuus", r#""notes": "oma""#, r#"["a", "b", "c", "d", "e"]"#, r#""notes": "toinen""#]
    {
        assert!(draft.contains(kept), "{kept}: {draft}");
    }
}

#[test]
fn an_import_waits_for_a_slow_library_and_so_finds_its_namesake() {
    let store = TestStore::default();
    pasting(&store, CELLS).click("Import 1 song");
    let mut user = User::open(&store.elsewhere(), "teacher", Launch::default());
    user.store.is_hung.set(true);
    user.click("Choose a quiz");
    user.click("Import");
    user.send([Event::Paste(CELLS.replace("pieni", "suuri"))]);
    user.click("Import 1 song");
    assert!(user.can("One moment…"));
    user.store.is_hung.set(false);
    user.send([]);
    user.expect("That name is taken");
}
