//! A quiz as a file of its own, a quiz in the library, and when it was last played.

use super::songs::{SONG_VERSION, SongRecord};
use crate::library::quizzes::{Played, SavedQuiz, playable};
use crate::library::revision::QuizId;
use crate::quiz::song::{Quiz, Song};
use crate::store::document::{Binnable, Document, Merge};
use crate::time::LocalTime;
use nanoserde::{DeJson, SerJson};
use std::sync::Arc;

/// The form of an exported file and of a built-in quiz.
#[derive(DeJson, SerJson)]
pub struct QuizRecord {
    name: String,
    songs: Vec<SongRecord>,
}

impl Document for Quiz {
    const KIND: &str = "quiz";
    /// Version 2 adds a song's verse, tune and link.
    const VERSION: usize = SONG_VERSION;
    type Id = QuizId;
    type Record = QuizRecord;

    /// Other programs read exports, so one says the lowest version that holds it, as docs/import.md promises.
    fn version(&self) -> usize {
        self.songs.iter().map(Song::oldest_version).max().unwrap_or(1)
    }

    fn to_record(&self) -> QuizRecord {
        QuizRecord { name: self.name.clone(), songs: SongRecord::list(&self.songs) }
    }

    fn from_record(record: QuizRecord) -> Option<Self> {
        playable(&Self { name: record.name, songs: SongRecord::songs(record.songs)? })
    }
}

#[derive(DeJson, SerJson)]
pub struct SavedQuizRecord {
    name: String,
    #[nserde(default)]
    teacher: String,
    created: Option<String>,
    #[nserde(default)]
    changed: String,
    #[nserde(default)]
    binned: bool,
    songs: Vec<SongRecord>,
}

/// A file from the saves folder can be imported like an exported one, so the two share their versions.
impl Document for SavedQuiz {
    const KIND: &str = Quiz::KIND;
    const VERSION: usize = Quiz::VERSION;
    const CHOICES: &[&str] = &["name", "teacher", "created", "changed", "binned"];
    type Id = QuizId;
    type Record = SavedQuizRecord;

    fn to_record(&self) -> SavedQuizRecord {
        SavedQuizRecord {
            name: self.quiz.name.clone(),
            teacher: self.teacher.to_string(),
            created: Some(self.created.map(|time| time.to_string()).unwrap_or_default()),
            changed: self.changed.map(|time| time.to_string()).unwrap_or_default(),
            binned: self.binned,
            songs: SongRecord::list(&self.quiz.songs),
        }
    }

    fn from_record(record: SavedQuizRecord) -> Option<Self> {
        Some(Self {
            teacher: record.teacher.into(),
            created: record.created.as_ref().unwrap_or(&record.changed).parse().ok(),
            changed: record.changed.parse().ok(),
            binned: record.binned,
            quiz: Arc::new(Quiz::from_record(QuizRecord { name: record.name, songs: record.songs })?),
        })
    }

    fn merge(&self, _other: &Self) -> Merge<Self> {
        Merge::KeepBoth
    }

    fn last_changed(&self) -> Option<LocalTime> {
        self.changed
    }
}

impl Binnable for SavedQuiz {
    fn binned_mut(&mut self) -> &mut bool {
        &mut self.binned
    }
}

#[derive(DeJson, SerJson)]
pub struct PlayedRecord {
    time: String,
}

impl Document for Played {
    const KIND: &str = "played";
    type Id = String;
    type Record = PlayedRecord;

    fn to_record(&self) -> PlayedRecord {
        PlayedRecord { time: self.0.to_string() }
    }

    fn from_record(record: PlayedRecord) -> Option<Self> {
        record.time.parse().ok().map(Self)
    }

    fn merge(&self, other: &Self) -> Merge<Self> {
        if self.0 < other.0 { Merge::Other } else { Merge::This }
    }
}
