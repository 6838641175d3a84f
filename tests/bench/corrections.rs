//! How many corrections the sheets that tests/bench/sheets.py has poured need, for docs/performance.md.
//!
//!     cargo run --example corrections FOLDER [--wrong]
//!
//! The teacher gives the first wrong line its role, and looks again. Every title and every sung line must be right.

use luukku::testing::{Import, LineRole, LongLines, Reach};
use std::collections::{BTreeMap, VecDeque};
use std::fs;

const MOST_CORRECTIONS: usize = 3;

fn letters(text: &str) -> String {
    text.chars().filter(|symbol| symbol.is_alphabetic()).collect()
}

/// The first line whose role is wrong, and its right one. `truth` has a line's role, a tab and its text on each line.
fn first_wrong(import: &Import, truth: &str) -> Option<(usize, LineRole)> {
    let mut by_text: BTreeMap<String, VecDeque<&str>> = BTreeMap::new();
    for (role, text) in truth.lines().filter_map(|line| line.split_once('\t')) {
        by_text.entry(letters(text)).or_default().push_back(role);
    }
    let sheet = import.sheet()?;
    for (at, (line, &role)) in sheet.lines().iter().zip(sheet.roles()).enumerate() {
        match by_text.get_mut(&letters(&line.text)).and_then(VecDeque::pop_front) {
            Some("title") if role != LineRole::Title => return Some((at, LineRole::Title)),
            Some("sung") if role != LineRole::Sung => return Some((at, LineRole::Sung)),
            Some("other") | None if role.is_sung() || role == LineRole::Title => {
                let is_in_song = sheet.roles()[..at].contains(&LineRole::Title);
                return Some((at, if is_in_song { LineRole::Credit } else { LineRole::NotSung }));
            }
            _ => {}
        }
    }
    None
}

/// What the teacher had to correct, up to one more than is allowed.
fn corrections(file: &[u8], truth: &str) -> Vec<String> {
    let mut import = Import::read(file, "Quiz", LongLines::Picked).expect("a poured sheet is never refused");
    let mut made = Vec::new();
    if import.sheet().is_none() {
        assert!(import.sources().len() > 1, "a sheet is read as a list only");
        import.choose_source(1);
        made.push("read as a list".to_owned());
    }
    while let Some((line, role)) = first_wrong(&import, truth).filter(|_| made.len() <= MOST_CORRECTIONS) {
        let sheet = import.sheet().expect("a wrong line is a sheet's");
        made.push(format!("{:?} to {role:?}: {}", sheet.roles()[line], sheet.lines()[line].text));
        import.set_role(line, role, Reach::AlikeLines);
    }
    made
}

fn main() -> std::io::Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let mut sheets_by_corrections = [0; MOST_CORRECTIONS + 2];
    for entry in fs::read_dir(&args[1])? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "roles") {
            let truth = fs::read_to_string(&path)?;
            let made = corrections(&fs::read(path.with_extension(""))?, &truth);
            sheets_by_corrections[made.len()] += 1;
            if args.len() > 2 && !made.is_empty() {
                println!(
                    "{}: {}\n    {}",
                    path.display(),
                    truth.lines().next().unwrap_or_default(),
                    made.join("\n    ")
                );
            }
        }
    }
    println!("sheets that need 0, 1, 2, 3 and more corrections: {sheets_by_corrections:?}");
    Ok(())
}
