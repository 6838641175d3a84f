//! The editor's model, with no screen.

use super::model::{DraftError, EditorModel, FormField, PasteOutcome};
use super::paste::PastedSong;
use super::song_draft::SongDraftError;
use crate::library::drafts::Draft;
use crate::quiz::song::{DOORS, Detail, MAX_SONGS, Song};
use crate::random::Random;
use crate::store::document::{encode, read};
use std::rc::Rc;

fn type_in(model: &mut EditorModel, field: FormField, text: &str) {
    for symbol in text.chars() {
        model.write(field, format!("{}{symbol}", model.text(field)));
    }
}

fn pasted(words: &str) -> PastedSong {
    PastedSong { words: words.to_owned(), ..PastedSong::default() }
}

#[test]
fn undo_takes_typing_back_a_word_at_a_time() {
    let mut model = EditorModel::new(&Draft::default());
    type_in(&mut model, FormField::Words, "on jo ilta");
    for left in ["on jo ", "on ", ""] {
        assert_eq!(model.undo(), Some(FormField::Words));
        assert_eq!(model.text(FormField::Words), left);
    }
    assert_eq!(model.undo(), None);
}

#[test]
fn a_sixth_word_is_never_dropped_in_silence() {
    let mut model = EditorModel::new(&Draft::default());
    type_in(&mut model, FormField::Words, "a b c d e f");
    assert_eq!(model.errors(), [DraftError::NoName, DraftError::Song(0, SongDraftError::Unpicked(6))]);
    model.pick(4);
    assert_eq!(model.errors(), [DraftError::NoName]);
    assert_eq!(model.quiz().songs[0].line(), "b c d e f");
    assert_eq!(model.quiz().songs[0].verse, "a b c d e f");
}

#[test]
fn a_full_quiz_takes_no_more_songs() {
    let song = Song { words: ["a"; DOORS].map(String::from), ..Song::default() };
    let mut model = EditorModel::new(&Draft::default());
    assert!(!model.add(vec![song.clone(); MAX_SONGS + 1]));
    assert!(model.add(vec![song; MAX_SONGS]));
    assert!(!model.start_song() && !model.duplicate());
    assert_eq!(model.paste(pasted("b c d e f g"), false), PasteOutcome::QuizFull);
    assert_eq!(model.songs().len(), MAX_SONGS);
}

#[test]
fn a_pasted_verse_mends_a_row_that_lacks_a_word() {
    for (typed, mended) in
        [("Har du någon ull", "har du någon ull Ja"), ("lamm _ du någon ull", "lamm har du någon ull")]
    {
        let mut model = EditorModel::new(&Draft::default());
        type_in(&mut model, FormField::Words, typed);
        assert_eq!(
            model.paste(pasted("Bä bä vita lamm,\nhar du någon ull?\nJa ja kära barn"), false),
            PasteOutcome::Filled
        );
        assert_eq!(model.quiz().songs.iter().map(Song::line).collect::<Vec<_>>(), [mended]);
    }
}

#[test]
fn a_verse_that_the_first_release_kept_in_a_draft_becomes_the_songs_verse() {
    let text = r#"{"version": 1, "teacher": "", "changed": "2026-03-02 09:15:00", "edits": "", "revision": "", "name": "",
        "songs": [{"words": ["b", "c", "d e", "f", "g"]}], "lines": [{"song": 1, "text": "a, b c d_e f g!", "first": 2}]}"#;
    let song = &EditorModel::new(&read(text.as_bytes()).unwrap()).quiz().songs[0];
    assert_eq!((song.words.join("|").as_str(), song.verse.as_str()), ("b|c|d e|f|g", "a, b c d e f g!"));
}

#[test]
fn any_editing_survives_a_draft_and_can_be_undone_and_redone() {
    let mut random = Random::new(3);
    let base = Draft::default();
    let pastes = ["x-a y-b z w v\nq r s t u", "a b c d e f", "a b c d e"];
    for _ in 0..100 {
        let mut model = EditorModel::new(&base);
        for _ in 0..40 {
            match random.below(15) {
                0 => drop(model.start_song()),
                1 => drop(model.duplicate()),
                2 => model.delete(),
                3 => model.move_to(random.below(4)),
                4 => model.turn_to(random.below(4)),
                5 => drop(model.pick(random.below(9))),
                6 => type_in(&mut model, FormField::Detail(Detail::ALL[random.below(Detail::ALL.len())]), "Who? "),
                7 => model.change_song().toggle_red(random.below(DOORS)),
                8 => drop(model.paste(pasted(pastes[random.below(3)]), random.below(2) == 0)),
                9 => drop(model.split_into_songs()),
                10 => model.change_song().join_syllables(),
                _ => type_in(&mut model, FormField::Words, ["ä b ", "_", "c, d__e"][random.below(3)]),
            }
        }
        let end = model.songs().to_vec();
        let stored = encode(&model.draft(&base)).compact();
        assert_eq!(EditorModel::new(&read(stored.as_bytes()).unwrap()).songs(), end);
        while model.undo().is_some() {}
        assert_eq!(model.songs(), [Rc::default()]);
        while model.redo().is_some() {}
        assert_eq!(model.songs(), end);
    }
}
