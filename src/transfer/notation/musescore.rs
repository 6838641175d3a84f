//! MuseScore's own XML, as versions 3 and 4 write it: staves of measures, each with up to four voices.

use super::error::NotationError;
use super::model::{
    ChordName, JumpSign, Measure, Notation, PageText, PageTextKind, StaffNote, StaffVoice, Syllable, Ticks,
    ending_passes, note_value, ticks,
};
use super::tree::XmlElement;
use crate::transfer::office::limits::OfficeError;

/// MuseScore numbers the circle of fifths so that C is this.
const FIFTHS_AT_C: i32 = 14;
/// What is typed for the signs in a chord's name, and how they are spelled out.
const CHORD_SHORTHANDS: [(&str, &str); 7] =
    [("-", "m"), ("^", "maj"), ("t", "maj"), ("o", "dim"), ("°", "dim"), ("07", "m7b5"), ("0", "m7b5")];
const PROPERTIES: [(&str, PageTextKind); 4] = [
    ("movementTitle", PageTextKind::Title),
    ("workTitle", PageTextKind::Title),
    ("composer", PageTextKind::Credit),
    ("lyricist", PageTextKind::Credit),
];

pub fn read(root: &XmlElement) -> Result<Notation, NotationError> {
    if root.tag.number::<f64>("version").is_some_and(|version| version < 3.0) {
        return Err(NotationError::OldMuseScore);
    }
    let score = root.find("Score").ok_or(OfficeError::Damaged)?;
    let mut notation = Notation::default();
    for (name, kind) in PROPERTIES {
        let tags = score.all("metaTag").filter(|tag| tag.tag.is("name", &[name]));
        notation.properties.extend(tags.map(|tag| PageText { kind, text: tag.text.to_string(), points: None }));
    }
    for (number, staff) in score.all("Staff").enumerate() {
        read_frames(staff, &mut notation.page);
        // Several bars of rest that are drawn as one are in the file both ways.
        let measures = staff.all("Measure").filter(|measure| !measure.has("multiMeasureRest"));
        let mut ending = OpenEnding::default();
        for (index, measure) in measures.enumerate() {
            let bar = notation.bar(index)?;
            read_signs(measure, bar);
            ending.mark(measure, bar);
            for (voice, content) in measure.all("voice").enumerate() {
                read_voice(content, StaffVoice { staff: (number, 0), number: voice }, bar);
            }
        }
    }
    Ok(notation)
}

/// Texts stand in frames, and frames may stand in one another.
fn read_frames(parent: &XmlElement, page: &mut Vec<PageText>) {
    for frame in parent.children.iter().filter(|child| child.name().ends_with("Box")) {
        page.extend(frame.all("Text").map(page_text));
        read_frames(frame, page);
    }
}

fn page_text(text: &XmlElement) -> PageText {
    let kind = match &*text.text_at("style").to_ascii_lowercase() {
        "title" => PageTextKind::Title,
        "subtitle" => PageTextKind::Subtitle,
        "composer" | "lyricist" | "poet" | "translator" => PageTextKind::Credit,
        _ => PageTextKind::Other,
    };
    PageText { kind, text: text.text_at("text").to_owned(), points: text.number_at("size") }
}

/// Such as `3/8`, in whole notes.
fn fraction(text: &str) -> Option<Ticks> {
    let (above, below) = text.split_once('/')?;
    Some(ticks(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?))
}

fn read_signs(measure: &XmlElement, bar: &mut Measure) {
    bar.length = measure.tag.get("len").and_then(|length| fraction(&length)).unwrap_or(bar.length);
    bar.starts_repeat |= measure.has("startRepeat");
    bar.repeat_times = bar.repeat_times.or(measure.number_at("endRepeat"));
    for marker in measure.all("Marker") {
        match marker.text_at("label") {
            "segno" | "varsegno" => bar.signs.push(JumpSign::Segno),
            "codab" | "varcoda" | "codetta" => bar.signs.push(JumpSign::Coda),
            "coda" => bar.signs.push(JumpSign::ToCoda),
            "fine" => bar.signs.push(JumpSign::Fine),
            _ => {}
        }
    }
    for jump in measure.all("Jump") {
        bar.signs.push(if jump.text_at("jumpTo") == "start" { JumpSign::DaCapo } else { JumpSign::DalSegno });
        if jump.text_at("playRepeats") == "1" {
            bar.signs.push(JumpSign::WithRepeats);
        }
    }
}

/// An ending is written in its first bar, with the distance to its end.
#[derive(Default)]
struct OpenEnding {
    passes: Vec<u8>,
    bars_left: usize,
}

impl OpenEnding {
    fn mark(&mut self, measure: &XmlElement, bar: &mut Measure) {
        let mut spanners = measure.all("voice").flat_map(|voice| voice.all("Spanner"));
        if let Some(volta) = spanners.find(|spanner| spanner.has("Volta")) {
            self.passes = ending_passes(volta.text_at("Volta/endings"));
            // One that ends the score reaches to a place within its last bar.
            let has_part_of_bar = fraction(volta.text_at("next/location/fractions")).is_some_and(|part| part > 0);
            let bars: u16 = volta.number_at("next/location/measures").unwrap_or(0);
            self.bars_left = usize::from(bars) + usize::from(has_part_of_bar);
        }
        if self.bars_left > 0 {
            self.bars_left -= 1;
            bar.ending.clone_from(&self.passes);
        }
    }
}

fn read_voice(content: &XmlElement, voice: StaffVoice, bar: &mut Measure) {
    let mut now = 0;
    // What each tuplet that is open does to a length. They may nest.
    let mut tuplets: Vec<f64> = vec![1.0];
    for item in &content.children {
        let scale = tuplets.last().copied().unwrap_or(1.0);
        match item.name() {
            "KeySig" => bar.sharps = bar.sharps.or(key(item)),
            "TimeSig" => bar.meter = bar.meter.or(item.number_at("sigN").zip(item.number_at("sigD"))),
            "Tempo" => bar.tempo = item.number_at::<f64>("tempo").map(|per_second| 60.0 * per_second),
            "Harmony" => bar.chords.extend(chord_name(item, now)),
            "FretDiagram" => bar.chords.extend(item.find("Harmony").and_then(|name| chord_name(name, now))),
            "location" => now += fraction(item.text_at("fractions")).unwrap_or(0),
            "Tuplet" => {
                let [normal, actual] = ["normalNotes", "actualNotes"].map(|name| item.number_at(name).unwrap_or(1.0));
                tuplets.push(scale * normal / actual);
            }
            "endTuplet" => drop(tuplets.pop()),
            "Chord" | "Rest" => {
                let length = if is_grace(item) { 0 } else { length(item, scale) };
                bar.notes.extend(item.all("Note").filter_map(|written| note(written, voice, now, length)));
                bar.syllables.extend(item.all("Lyrics").filter_map(|lyrics| syllable(lyrics, voice, now)));
                now += length;
            }
            _ => {}
        }
    }
}

/// Version 4 has another name for it, and both leave it out for C major.
fn key(signature: &XmlElement) -> Option<i8> {
    signature.number_at("concertKey").or(signature.number_at("accidental")).or(Some(0))
}

fn is_grace(chord: &XmlElement) -> bool {
    let is_mark = |name: &str| name.starts_with("grace") || matches!(name, "acciaccatura" | "appoggiatura");
    chord.children.iter().any(|child| is_mark(child.name()))
}

fn length(chord: &XmlElement, scale: f64) -> Ticks {
    match note_value(chord.text_at("durationType"), chord.number_at("dots").unwrap_or(0)) {
        Some(wholes) => ticks(wholes * scale),
        // A whole bar's rest.
        None => fraction(chord.text_at("duration")).unwrap_or(0),
    }
}

fn note(written: &XmlElement, voice: StaffVoice, start: Ticks, length: Ticks) -> Option<StaffNote> {
    if written.text_at("play") == "0" {
        return None;
    }
    let tied = written.all("Spanner").any(|spanner| spanner.has("Tie"));
    Some(StaffNote { voice, start, length, midi: written.number_at("pitch")?, tied })
}

fn syllable(lyrics: &XmlElement, voice: StaffVoice, start: Ticks) -> Option<Syllable> {
    let hyphenated = matches!(lyrics.text_at("syllabic"), "begin" | "middle");
    Syllable::new(voice, start, lyrics.number_at("no").unwrap_or(0), lyrics.text_at("text"), hyphenated)
}

fn chord_name(harmony: &XmlElement, start: Ticks) -> Option<ChordName> {
    // Version 4.6 moved the name one level down, and mended the spelling of `base`.
    let harmony = harmony.find("harmonyInfo").unwrap_or(harmony);
    let fifths = |name| harmony.number_at::<i8>(name).map(|number| i32::from(number) - FIFTHS_AT_C);
    let typed = harmony.text_at("name").trim_start_matches('=');
    let Some(root) = fifths("root") else {
        return (typed.replace('.', "") == "NC").then(|| ChordName::silence(start));
    };
    let spelled_out = |&(short, long): &(&str, &str)| Some(format!("{long}{}", typed.strip_prefix(short)?));
    let quality = CHORD_SHORTHANDS.iter().find_map(spelled_out).unwrap_or(typed.to_owned());
    Some(ChordName::new(start, root, &quality, fifths("bass").or(fifths("base"))))
}
