//! A quiz that travels by itself: Luukku's own page with the quiz's JSON in the slot that assets/web/page.html leaves.

use super::file::{File, file_name};
use crate::quiz::song::Quiz;
use crate::store::document;
use std::ops::Range;

const SLOT_START: &str = r#"<script id="quiz" type="application/json">"#;
const SLOT_END: &str = "</script>";

/// `page` with this quiz in it, in place of any other. `None` if it is no page of Luukku's, or one that is too old.
pub fn with_quiz(page: &str, quiz: &Quiz) -> Option<File> {
    let slot = slot(page)?;
    // Only a `<` can end a script element or start a comment in it, and JSON has another way to write one.
    let json = document::encode(quiz).compact().replace('<', "\\u003c");
    let text = [&page[..slot.start], &json, &page[slot.end..]].concat();
    Some(File { name: file_name(&quiz.name, "html"), text })
}

/// The JSON that the page carries, which is empty in the plain luukku.html. `None` for a page with no slot.
pub fn quiz_json(page: &str) -> Option<&str> {
    slot(page).map(|slot| &page[slot])
}

/// Judges by the first bytes of a file.
pub fn may_be_page(start: &[u8]) -> bool {
    start.starts_with(b"<!")
}

fn slot(page: &str) -> Option<Range<usize>> {
    // A quiz's own text may mention the slot, and that makes no page of its JSON or CSV.
    if !may_be_page(page.as_bytes()) {
        return None;
    }
    let start = page.find(SLOT_START)? + SLOT_START.len();
    let length = page[start..].find(SLOT_END)?;
    Some(start..start + length)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::quiz::song::Song;

    const PAGE: &str = include_str!("../../assets/web/page.html");

    fn quiz_of(text: &str) -> Quiz {
        let song = Song::new(["a", "b", "c", "d", "</script>"].map(String::from), None, |_| text.to_owned());
        Quiz { name: text.to_owned(), songs: vec![song] }
    }

    #[test]
    fn no_text_can_leave_the_slot_and_all_of_it_comes_back() {
        for text in ["</ScRiPt ><b>", "<!--<script>", SLOT_START, "\\u003c \\", "&amp; ä 𝄞 ]]>"] {
            let page = with_quiz(PAGE, &quiz_of(text)).unwrap().text;
            assert_eq!(page.matches('<').count(), PAGE.matches('<').count(), "{text}");
            assert_eq!(document::read(quiz_json(&page).unwrap().as_bytes()), Ok(quiz_of(text)));
        }
    }

    #[test]
    fn a_page_made_from_a_playable_page_keeps_nothing_of_the_earlier_quiz() {
        let earlier = with_quiz(PAGE, &quiz_of("Earlier")).unwrap().text;
        assert_eq!(with_quiz(&earlier, &quiz_of("Later")), with_quiz(PAGE, &quiz_of("Later")));
    }

    #[test]
    fn the_plain_page_carries_nothing_and_another_file_has_no_slot() {
        assert_eq!(quiz_json(PAGE), Some(""));
        assert_eq!(quiz_json("<!DOCTYPE html><script></script>"), None);
        assert_eq!(quiz_json(&format!("a;b;c;d;e;{SLOT_START}{SLOT_END}")), None);
    }
}
