//! Setting sung syllables as lines and stanzas of words.
//!
//! A score does not say where a line of the poem ends. Punctuation, a capital letter and a long note or a rest each
//! suggest it, and lines have about the same few syllables in most songs. The breaks are those that cost least in all.

use super::model::Ticks;
use super::verses::SungSyllable;
use std::ops::RangeInclusive;

/// The syllables of a line that costs nothing for its length.
const USUAL_LINE: RangeInclusive<i64> = 6..=12;
const MOST_WORDS_IN_LINE: usize = 20;
/// What a line break costs before the signs for it are taken off.
const BREAK_COST: i64 = 6;
/// A wait of so many usual syllables is an interlude between stanzas.
const INTERLUDE: Ticks = 10;
/// An upbeat may have this many words of a stanza before the repeat sign is reached.
const UPBEAT_WORDS: usize = 2;

/// One time through the song.
pub struct Poem<'a> {
    pub syllables: Vec<SungSyllable<'a>>,
    words: Vec<SungWord>,
    /// The index of each line's first word.
    line_starts: Vec<usize>,
}

struct SungWord {
    text: String,
    syllables: i64,
    start: Ticks,
    /// From the start of the syllable before it, in halves of the usual time between syllables.
    wait: Ticks,
    /// Whether the music has gone back since the word before.
    follows_return: bool,
}

impl<'a> Poem<'a> {
    pub fn new(syllables: Vec<SungSyllable<'a>>) -> Self {
        let words = words(&syllables);
        Self { syllables, line_starts: line_starts(&words), words }
    }

    /// When each line but the first starts.
    pub fn line_breaks(&self) -> impl Iterator<Item = Ticks> {
        self.line_starts.iter().skip(1).map(|&first| self.words[first].start)
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut lines_in_stanza = 0;
        let ends = self.line_starts.iter().skip(1).copied().chain([self.words.len()]);
        for (&start, end) in self.line_starts.iter().zip(ends) {
            let line = &self.words[start..end];
            let is_new_pass = line.iter().take(UPBEAT_WORDS + 1).any(|word| word.follows_return);
            if lines_in_stanza > 1 && (is_new_pass || line[0].wait >= 2 * INTERLUDE) {
                text.push('\n');
                lines_in_stanza = 0;
            }
            text += &line.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
            text.push('\n');
            lines_in_stanza += 1;
        }
        text.trim_end().to_owned()
    }
}

fn words(syllables: &[SungSyllable]) -> Vec<SungWord> {
    let mut waits: Vec<Ticks> = syllables.windows(2).map(|pair| pair[1].start - pair[0].start).collect();
    waits.sort_unstable();
    let usual_wait = waits.get(waits.len() / 2).copied().unwrap_or(0).max(1);
    let mut words = Vec::new();
    let mut before = None;
    for word in syllables.chunk_by(|syllable, _| syllable.written.continues) {
        let first = word[0];
        let previous = before.unwrap_or(first);
        words.push(SungWord {
            text: word.iter().map(|syllable| syllable.written.text.as_str()).collect(),
            syllables: word.len() as i64,
            start: first.start,
            wait: 2 * (first.start - previous.start) / usual_wait,
            follows_return: word[word.len() - 1].returns > previous.returns,
        });
        before = word.last().copied();
    }
    words
}

fn line_starts(words: &[SungWord]) -> Vec<usize> {
    // For the first so many words: the least that they cost as whole lines, and where the last of those lines starts.
    let mut best: Vec<(i64, usize)> = vec![(0, 0)];
    for end in 1..=words.len() {
        let ending_cost = words.get(end).map_or(0, |next| break_cost(&words[end - 1], next));
        let with_line_from = |start: usize| {
            let syllables: i64 = words[start..end].iter().map(|word| word.syllables).sum();
            let length_cost = 2 * (USUAL_LINE.start() - syllables).max(0) + (syllables - USUAL_LINE.end()).max(0);
            (best[start].0 + length_cost + ending_cost, start)
        };
        best.extend((end.saturating_sub(MOST_WORDS_IN_LINE)..end).map(with_line_from).min());
    }
    let mut starts = Vec::new();
    let mut end = words.len();
    while end > 0 {
        end = best[end].1;
        starts.push(end);
    }
    starts.reverse();
    starts
}

/// Below zero, a line would rather end between these words than go on.
fn break_cost(last: &SungWord, next: &SungWord) -> i64 {
    let punctuation = match last.text.trim_end_matches(['"', '”', '“', '»', '«', ')', ' ']).chars().next_back() {
        Some('.' | '!' | '?' | ';' | ':') => 4,
        Some(',' | '–' | '—') => 3,
        _ => 0,
    };
    let is_capital = next.text.chars().find(|sign| sign.is_alphabetic()).is_some_and(char::is_uppercase);
    let capital = if is_capital { 2 } else { 0 };
    let pause = match next.wait {
        ..=2 => 0,
        3 => 1,
        4..=5 => 3,
        6..=11 => 4,
        _ => 8,
    };
    BREAK_COST - punctuation - capital - pause
}
