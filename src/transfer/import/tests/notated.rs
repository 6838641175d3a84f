//! Scores and ABC files, from their bytes to a song or a message.

use super::{gives, picked, songs};
use crate::lang::Lang;

const SCORE: &str = include_str!("../../../../tests/fixtures/scores/boat.musicxml");

#[test]
fn a_score_is_the_same_song_in_utf_16_and_has_its_credits_in_the_notes() {
    let quiz = picked(SCORE).quiz();
    assert_eq!([&*quiz.songs[0].title, &quiz.songs[0].notes], ["Pieni vene", "säv. trad.; kansanruno"]);
    assert!(quiz.songs[0].tune.starts_with("X:1\nT:Pieni vene\n"));
    let wide: Vec<u8> = format!("\u{feff}{SCORE}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(picked(wide).quiz(), quiz);
}

#[test]
fn a_score_that_is_too_long_for_a_tune_says_so() {
    let import = picked(SCORE.replace(r#"<sound tempo="90"/>"#, r#"<sound tempo="10"/>"#).replace(">768<", ">76800<"));
    assert_eq!(import.warnings()[0].words(Lang::En), "The tune was left out, since a tune may last at most 5 minutes.");
    assert!(import.quiz().songs[0].tune.is_empty() && import.quiz().songs[0].verse.starts_with("Ja pieni"));
}

#[test]
fn other_music_files_say_what_to_do() {
    gives(
        b"MThd\0\0\0\x06",
        &["Luukku does not read MIDI files. Open the file in a notation program, export it as MusicXML"],
    );
    gives(b"\x0fSIBELIUS\0", &["Luukku does not read Sibelius files."]);
    gives(r#"<museScore version="2.06"><Score/></museScore>"#, &["Luukku does not read MuseScore 1–2 files."]);
    gives(&SCORE[..SCORE.find("</part>").unwrap()], &["This file is cut short or damaged."]);
}

#[test]
fn an_arrangement_too_long_to_keep_gives_its_melody() {
    let melody = "X:1\nT:Vene\nK:C\nV:1\nCDEF GABc|\nw:pie-ni ve-ne on nyt tääl-lä taas";
    let file = format!("{melody}\nV:2\n{}", "[CEG]8|\n".repeat(3000));
    assert_eq!(songs(&file), ["Vene: pieni vene on nyt täällä taas"]);
    assert_eq!(picked(&file).quiz().songs[0].tune, melody);
}
