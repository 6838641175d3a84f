//! Telling the names of sections and directions to the player, such as `Verse 2` and `Capo 3 for Bb`, from words.
//!
//! The lists are Finnish, Swedish and English.

use super::chords::is_chord;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// A musician's words that songs hardly have.
const TECHNICAL: &str = "capo intro outro instrumental interlude strumming pre-chorus prechorus post-chorus bpm \
    acapella tacet ccli alkusoitto välisoitto loppusoitto komppi förspel mellanspel efterspel";
/// The names of sections, which may be sung too.
const SECTIONS: &str = "säkeistö säk kerto kertsi ks kertaus toisto väliosa soolo a-osa b-osa c-osa vers refräng \
    refrängen refr ref omkväde stick brygga repris verse verses chorus choruses refrain bridge solo coda repeat bis \
    kertosäe ending tag";
/// These direct the player only in brackets or before a colon.
const COMMANDS: &str = "key chord chords strum note tempo stop hold pause break slow slower slowly softly spoken nc \
    tab end riff tuning fret frets sävellaji tonart soinnut hitaasti puhuen ackord långsamt";
/// What a direction has beside those.
const FILLERS: &str = "a i the of to and then in on at for from with as is are no all only once twice again time times \
    first second third last final next line lines part half pre post bar bars beats pattern basic play sing sung same \
    d u du up down guitar piano lead vocal optional alt ja sama kuin kerran kaikki och samma som alla";
/// A longer line is left to be sung, unless it starts as a direction.
const MOST_WORDS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum WordKind {
    Technical,
    Section,
    Command,
    Filler,
    Number,
    Other,
}

static TERMS: LazyLock<BTreeMap<&str, WordKind>> = LazyLock::new(|| {
    let lists = [
        (TECHNICAL, WordKind::Technical),
        (SECTIONS, WordKind::Section),
        (COMMANDS, WordKind::Command),
        (FILLERS, WordKind::Filler),
    ];
    lists.into_iter().flat_map(|(words, term)| words.split(' ').map(move |word| (word, term))).collect()
});

/// Whether a line names a section, numbers a verse or directs the player.
pub fn is_direction(line: &str) -> bool {
    let line = line.trim_matches(['*', '_', '-', ' ']);
    let is_set_off = line.ends_with(':') || line.starts_with('(') && line.ends_with(')');
    let before_colon = line.split_once(':').map(|(before, _)| terms(before));
    match (&terms(line)[..], before_colon.as_deref()) {
        ([WordKind::Number], _) => true,
        // After `Chorus:` may come its words, but after `Key:` come the player's.
        (_, Some(label @ [.., WordKind::Command])) if !label.contains(&WordKind::Other) => true,
        ([WordKind::Technical, ..], None) => true,
        (terms, _) => directs(terms, is_set_off),
    }
}

/// Whether what stands in brackets among the words, or before a colon, is a direction.
pub fn is_aside(text: &str) -> bool {
    let terms = terms(text);
    let is_known = !terms.is_empty() && !terms.contains(&WordKind::Other);
    is_known && (directs(&terms, true) || terms == [WordKind::Number])
}

/// Whether a text has a word that is more likely meant for the player than sung.
pub fn has_jargon(text: &str) -> bool {
    let is_jargon = |word: &str| {
        let is_chord_name = is_chord(word) && word.contains(['7', '#', '/']);
        term(word) == WordKind::Technical || is_chord_name || word == "chords" || word.starts_with("strum")
    };
    text.split(|symbol| " :;.,()[]".contains(symbol)).any(is_jargon)
}

fn directs(terms: &[WordKind], is_set_off: bool) -> bool {
    let count = |wanted| terms.iter().filter(|term| **term == wanted).count();
    let named =
        count(WordKind::Technical) + count(WordKind::Section) + if is_set_off { count(WordKind::Command) } else { 0 };
    if named == 0 || terms.len() > MOST_WORDS {
        return false;
    }
    if is_set_off || count(WordKind::Technical) > 0 {
        return count(WordKind::Other) <= 2 * named && count(WordKind::Other) * 2 <= terms.len();
    }
    // `A bridge` and `to the bridge` are sung, and `Bridge to chorus` is not.
    let starts_with_name = terms.iter().find(|term| **term != WordKind::Number) == Some(&WordKind::Section);
    count(WordKind::Other) == 0 && (starts_with_name || terms.len() > 3)
}

fn terms(text: &str) -> Vec<WordKind> {
    let words =
        text.split(|symbol| " :;.,|()[]*/&–".contains(symbol)).filter(|word| word.contains(char::is_alphanumeric));
    words.take(MOST_WORDS + 1).map(term).collect()
}

fn term(word: &str) -> WordKind {
    let small = word.to_lowercase();
    let name = small.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '-');
    let digits = small.trim_start_matches(['x', '×', 'v', '#']).trim_end_matches(|end| "stndrhx×abc".contains(end));
    if let Some(term) =
        TERMS.get(name).or_else(|| TERMS.get(name.split('-').next()?).filter(|term| **term != WordKind::Filler))
    {
        *term
    } else if digits.parse::<u8>().is_ok() || matches!(word, "II" | "III" | "IV") {
        WordKind::Number
    } else if is_chord(word) {
        WordKind::Filler
    } else {
        WordKind::Other
    }
}
