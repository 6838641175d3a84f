//! The JSON reader and every kind of document: what is accepted is written out and read back the same.

#![no_main]

use luukku_fuzz::quiz::song::Quiz;
use luukku_fuzz::store::document::{Document, encode, read};
use luukku_fuzz::json::Json;
use luukku_fuzz::library::{drafts, games, quizzes, teachers};
use luukku_fuzz::player::{boards, history, scores, settings};

fn reads_back<D: Document>(text: &str) {
    if let Ok(document) = read::<D>(text.as_bytes()) {
        let written = encode(&document);
        assert_eq!(read::<D>(written.pretty().as_bytes()).map(|again| encode(&again)), Ok(written));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(json) = Json::parse(text) else { return };
    assert_eq!(Json::parse(&json.pretty()).as_ref(), Ok(&json));
    reads_back::<Quiz>(text);
    reads_back::<boards::LastGame>(text);
    reads_back::<boards::UnfinishedBoard>(text);
    reads_back::<drafts::Draft>(text);
    reads_back::<games::SavedGame>(text);
    reads_back::<history::History>(text);
    reads_back::<quizzes::Played>(text);
    reads_back::<quizzes::SavedQuiz>(text);
    reads_back::<scores::Score>(text);
    reads_back::<settings::Settings>(text);
    reads_back::<teachers::ChosenTeacher>(text);
    reads_back::<teachers::SavedTeacher>(text);
});
