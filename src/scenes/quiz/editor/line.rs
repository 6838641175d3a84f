//! A song's words as the teacher types them: one line, from which the five doors are filled.
//!
//! Spaces part the words, `_` joins two of them, and `__` is an underscore itself. A line of more than five words is a
//! verse, from which five consecutive ones are picked.

use crate::quiz::song::DOORS;
use crate::text::clean;

/// What a verse has around its words, and a door is better without. Apostrophes and hyphens belong to the word.
const PUNCTUATION: &str = ",.;:!?…\"“”„«»()[]";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    /// Where in a verse the five words start, once the teacher has said.
    pub first: Option<usize>,
}

impl Line {
    pub fn of(doors: &[String; DOORS]) -> Self {
        let used = doors.iter().rposition(|door| !door.is_empty()).map_or(0, |last| last + 1);
        // A lone joiner holds the place of an empty door.
        let typed =
            |door: &String| if door.is_empty() { "_".into() } else { door.replace('_', "__").replace(' ', "_") };
        Self { text: doors[..used].iter().map(typed).collect::<Vec<_>>().join(" "), first: None }
    }

    pub fn words(&self) -> Vec<String> {
        let joined =
            |typed: &str| clean(&typed.split("__").map(|part| part.replace('_', " ")).collect::<Vec<_>>().join("_"));
        let words: Vec<String> = self.text.split_whitespace().map(joined).collect();
        if words.len() <= DOORS {
            return words;
        }
        let sung = words.iter().filter(|word| word.chars().any(char::is_alphanumeric));
        sung.map(|word| word.trim_matches(|symbol| PUNCTUATION.contains(symbol)).to_owned()).collect()
    }

    /// Where the doors' words start among so many.
    pub fn start(&self, count: usize) -> usize {
        self.first.unwrap_or(0).min(count.saturating_sub(DOORS))
    }

    pub fn doors(&self) -> [String; DOORS] {
        let words = self.words();
        let mut picked = words.iter().skip(self.start(words.len()));
        std::array::from_fn(|_| picked.next().cloned().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn doors(text: &str, first: Option<usize>) -> [String; DOORS] {
        Line { text: text.into(), first }.doors()
    }

    #[test]
    fn words_fall_into_the_doors_in_order() {
        assert_eq!(doors("  tuiki,  tuiki on_jo ", None), ["tuiki,", "tuiki", "on jo", "", ""]);
    }

    #[test]
    fn a_verse_gives_five_consecutive_words_without_its_punctuation() {
        let verse = ":,: Oi maamme, Suomi – ”synnyinmaa”! Soi, sana kultainen’ :,:";
        assert_eq!(doors(verse, Some(1)), ["maamme", "Suomi", "synnyinmaa", "Soi", "sana"]);
        assert_eq!(doors(verse, Some(99)), ["Suomi", "synnyinmaa", "Soi", "sana", "kultainen’"]);
    }

    #[test]
    fn saved_doors_come_back_from_their_line() {
        for words in [["on jo", "a_b", "", "–", "x."], ["a", "", "", "", ""], [""; DOORS]] {
            assert_eq!(Line::of(&words.map(String::from)).doors(), words);
        }
    }
}
