//! How a song is written, in every document and file that holds one: `words`, each detail by its key, and `red`.

use crate::quiz::song::{Detail, RedDoors, Song};
use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerJson, SerJsonState};
use std::str::Chars;

/// Part of the version of every document that holds songs, so that a new detail raises them all.
pub const SONG_VERSION: usize = Detail::NEWEST_VERSION;

#[derive(Clone, Debug, Default)]
pub struct SongRecord {
    words: Vec<String>,
    details: Vec<(Detail, String)>,
    /// The numbers on two doors, from 1, or none.
    red: Vec<u32>,
}

pub fn write_red(red: RedDoors) -> Vec<u32> {
    red.doors().map(|door| door as u32 + 1).into()
}

pub fn read_red(numbers: &[u32]) -> Option<RedDoors> {
    let &[one, other] = numbers else { return None };
    RedDoors::new(one.checked_sub(1)? as usize, other.checked_sub(1)? as usize)
}

impl SongRecord {
    pub fn of(song: &Song) -> Self {
        Self {
            words: song.words.to_vec(),
            details: song.written_details().map(|detail| (detail, song[detail].clone())).collect(),
            red: song.red.map(write_red).unwrap_or_default(),
        }
    }

    /// The song as written, which may be unfinished. `None` without five doors, or with impossible red ones.
    pub fn song(self) -> Option<Song> {
        let red = if self.red.is_empty() { None } else { Some(read_red(&self.red)?) };
        let mut song = Song { words: self.words.try_into().ok()?, red, ..Song::default() };
        for (detail, text) in self.details {
            song[detail] = text;
        }
        Some(song)
    }

    pub fn list(songs: &[Song]) -> Vec<Self> {
        songs.iter().map(Self::of).collect()
    }

    pub fn songs(records: Vec<Self>) -> Option<Vec<Song>> {
        records.into_iter().map(Self::song).collect()
    }
}

// Neither is derived, since a derive would need a field for each detail.
impl SerJson for SongRecord {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        state.st_pre();
        state.field(depth, "words");
        self.words.ser_json(depth, state);
        for (detail, text) in &self.details {
            state.conl();
            state.field(depth, detail.key());
            text.ser_json(depth, state);
        }
        state.conl();
        state.field(depth, "red");
        self.red.ser_json(depth, state);
        state.st_post(depth);
    }
}

impl DeJson for SongRecord {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        let mut record = Self::default();
        state.curly_open(input)?;
        while state.next_str().is_some() {
            let key = state.as_string()?;
            state.next_colon(input)?;
            match (key.as_str(), Detail::ALL.into_iter().find(|detail| detail.key() == key)) {
                ("words", _) => record.words = DeJson::de_json(state, input)?,
                ("red", _) => record.red = DeJson::de_json(state, input)?,
                (_, Some(detail)) => record.details.push((detail, DeJson::de_json(state, input)?)),
                (_, None) => state.whole_field(input)?,
            }
            state.eat_comma_curly(input)?;
        }
        state.curly_close(input)?;
        Ok(record)
    }
}
