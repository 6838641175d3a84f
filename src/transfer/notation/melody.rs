//! Finding the melody: the top line of the first staff that has words.

use super::model::{Measure, StaffNote, Syllable, Ticks};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Leaves each bar one note, one chord name and one syllable of each row at a time, all in order.
pub fn keep(bars: &mut [Measure]) {
    let staff = sung_staff(bars);
    for bar in bars {
        let within_bar = 0..bar.length;
        bar.notes.retain(|note| Some(note.voice.staff) == staff && within_bar.contains(&note.start) && note.length > 0);
        bar.notes = top_line(std::mem::take(&mut bar.notes), bar.length);

        bar.syllables.retain(|syllable| Some(syllable.voice.staff) == staff);
        drop_echoes(&mut bar.syllables);
        bar.syllables.sort_by_key(|syllable| (syllable.start, syllable.row, syllable.voice));
        bar.syllables
            .dedup_by(|next, kept| (next.start, next.row) == (kept.start, kept.row) && next.voice != kept.voice);

        bar.chords.retain(|chord| within_bar.contains(&chord.start));
        bar.chords.sort_by_key(|chord| chord.start);
        bar.chords.dedup_by_key(|chord| chord.start);
    }
}

/// With no words at all it is the first that has notes.
fn sung_staff(bars: &[Measure]) -> Option<(usize, usize)> {
    let staves = bars.iter().flat_map(|bar| &bar.syllables).map(|syllable| syllable.voice.staff);
    let first_sung = with_fair_share(staves).first().copied();
    first_sung.or_else(|| bars.iter().flat_map(|bar| &bar.notes).map(|note| note.voice.staff).min())
}

/// Given the staff or the row of each syllable, those that have a song's words, in order. One with under an eighth of
/// the fullest one's syllables only offers another way to sing a few bars.
pub fn with_fair_share<T: Ord>(places: impl Iterator<Item = T>) -> Vec<T> {
    let mut counts: BTreeMap<T, usize> = BTreeMap::new();
    for place in places {
        *counts.entry(place).or_default() += 1;
    }
    let fullest = counts.values().copied().max().unwrap_or(0);
    counts.into_iter().filter(|(_, count)| 8 * count >= fullest).map(|(place, _)| place).collect()
}

/// The first voice's highest notes, and those of the later voices that fit in its rests.
fn top_line(mut notes: Vec<StaffNote>, bar_length: Ticks) -> Vec<StaffNote> {
    notes.sort_by_key(|note| (note.voice, note.start, Reverse(note.midi)));
    let mut line: BTreeMap<Ticks, StaffNote> = BTreeMap::new();
    for mut note in notes {
        note.length = note.length.min(bar_length - note.start);
        let is_covered = line.range(..note.end()).next_back().is_some_and(|(_, before)| before.end() > note.start);
        if !is_covered {
            line.insert(note.start, note);
        }
    }
    line.into_values().collect()
}

/// The words may hang on any voice, and a later verse often has small notes of its own in the second. But a lower voice
/// that sings a higher one's syllable is only singing along.
fn drop_echoes(syllables: &mut Vec<Syllable>) {
    let Some(highest) = syllables.iter().map(|syllable| syllable.voice).min() else { return };
    let of_highest = syllables.iter().filter(|syllable| syllable.voice == highest);
    let sung: BTreeSet<(u8, String)> = of_highest.map(|syllable| (syllable.row, syllable.text.clone())).collect();
    syllables.retain(|syllable| syllable.voice == highest || !sung.contains(&(syllable.row, syllable.text.clone())));
}
