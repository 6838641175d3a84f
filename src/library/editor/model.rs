//! A quiz while it is being written: its songs, what keeps it from being saved, and undo.

use super::paste::PastedSong;
use super::song_draft::{SongDraft, SongDraftError};
use crate::library::drafts::Draft;
use crate::quiz::song::{Detail, MAX_NAME, MAX_SONGS, Quiz, Song, are_too_large};
use crate::text::clean;
use std::rc::Rc;

const HISTORY: usize = 500;

/// A text that can be typed in. All but the name are the open song's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FormField {
    Name,
    Words,
    Detail(Detail),
}

impl FormField {
    /// The most characters that can be typed.
    pub fn limit(self) -> usize {
        match self {
            Self::Name => MAX_NAME,
            // A line of too many words becomes the verse.
            Self::Words => Detail::Verse.limit(),
            Self::Detail(detail) => detail.limit(),
        }
    }
}

/// What keeps the quiz from being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftError {
    NoName,
    NoSongs,
    TooManySongs,
    TooLarge,
    Song(usize, SongDraftError),
}

/// Where a pasted song went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteOutcome {
    Filled,
    /// It took the place of the open song's verse or tune.
    Replaced,
    /// The open song has other words, so this one was added after it.
    NewSong,
    QuizFull,
}

/// One step of the history. Steps share the songs that they did not change, so a long quiz costs little.
#[derive(Clone)]
struct Snapshot {
    name: String,
    /// Never empty.
    songs: Vec<Rc<SongDraft>>,
    open: usize,
}

/// What a change belongs to, if more of the same should be undone with it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum UndoGroup {
    Word(FormField),
    Picking,
}

pub struct EditorModel {
    now: Snapshot,
    /// Each with the field that its step changed.
    undo: Vec<(Snapshot, FormField)>,
    redo: Vec<(Snapshot, FormField)>,
    group: Option<UndoGroup>,
    revision: u64,
}

impl EditorModel {
    pub fn new(draft: &Draft) -> Self {
        let mut songs: Vec<_> = draft.song_drafts().into_iter().map(Rc::new).collect();
        songs.resize(songs.len().max(1), Rc::default());
        let open = draft.open.min(songs.len() - 1);
        let now = Snapshot { name: draft.quiz.name.clone(), songs, open };
        Self { now, undo: Vec::new(), redo: Vec::new(), group: None, revision: 0 }
    }

    /// Everything as it was typed, with the rest from `base`.
    pub fn draft(&self, base: &Draft) -> Draft {
        let songs = self.now.songs.iter().map(|song| SongDraft::clone(song)).collect();
        Draft {
            teacher: base.teacher.clone(),
            changed: base.changed,
            origin: base.origin.clone(),
            open: self.now.open,
            ..Draft::of(self.now.name.clone(), songs)
        }
    }

    /// The quiz as it would be saved.
    pub fn quiz(&self) -> Quiz {
        Quiz { name: clean(&self.now.name), songs: self.written().map(|(_, draft)| draft.song().cleaned()).collect() }
    }

    /// In the order of the fields, with one error for a song.
    pub fn errors(&self) -> Vec<DraftError> {
        let name = clean(&self.now.name).is_empty().then_some(DraftError::NoName);
        let count = match self.written().count() {
            0 => Some(DraftError::NoSongs),
            1..=MAX_SONGS if are_too_large(self.written().map(|(_, draft)| draft.song())) => Some(DraftError::TooLarge),
            1..=MAX_SONGS => None,
            _ => Some(DraftError::TooManySongs),
        };
        let songs = self.written().filter_map(|(index, song)| Some(DraftError::Song(index, *song.errors().first()?)));
        name.into_iter().chain(count).chain(songs).collect()
    }

    fn written(&self) -> impl Iterator<Item = (usize, &Rc<SongDraft>)> {
        self.now.songs.iter().enumerate().filter(|(_, song)| !song.is_blank())
    }

    /// Grows with every change, and with every undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn songs(&self) -> &[Rc<SongDraft>] {
        &self.now.songs
    }

    pub fn open(&self) -> usize {
        self.now.open
    }

    pub fn open_song(&self) -> &SongDraft {
        &self.now.songs[self.now.open]
    }

    pub fn turn_to(&mut self, index: usize) {
        self.now.open = index.min(self.now.songs.len() - 1);
        self.group = None;
    }

    pub fn text(&self, field: FormField) -> &str {
        match field {
            FormField::Name => &self.now.name,
            FormField::Words => self.open_song().line(),
            FormField::Detail(detail) => &self.open_song().song()[detail],
        }
    }

    /// Undo takes typing back a word at a time.
    pub fn write(&mut self, field: FormField, text: String) {
        let spaces = |text: &str| text.matches(char::is_whitespace).count();
        let is_one_letter = text.chars().count().abs_diff(self.text(field).chars().count()) == 1;
        let ends_word = spaces(&text) != spaces(self.text(field));
        self.begin_step(field, is_one_letter.then_some(UndoGroup::Word(field)));
        if ends_word {
            self.group = None;
        }
        match field {
            FormField::Name => self.now.name = text,
            FormField::Words => self.open_mut().set_line(text),
            FormField::Detail(detail) => self.open_mut().song_mut()[detail] = text,
        }
    }

    /// Takes what was pasted on the words. `over_words` says that they were selected, and are to go.
    pub fn paste(&mut self, pasted: PastedSong, over_words: bool) -> PasteOutcome {
        if !over_words && !pasted.belongs_to(self.open_song()) {
            return if self.paste_several(vec![pasted]) { PasteOutcome::NewSong } else { PasteOutcome::QuizFull };
        }
        let song = self.change_song();
        if over_words && !pasted.words.is_empty() {
            song.set_line(String::new());
        }
        if pasted.fill(song) { PasteOutcome::Replaced } else { PasteOutcome::Filled }
    }

    /// Adds the pasted songs after the open one, or none if they do not fit.
    pub fn paste_several(&mut self, songs: Vec<PastedSong>) -> bool {
        let draft = |pasted: PastedSong| {
            let mut song = SongDraft::default();
            pasted.fill(&mut song);
            song
        };
        self.insert(songs.into_iter().map(draft).collect())
    }

    /// Takes a whole tune that was pasted as this song's. A verse of its own stays: the tune's text has the other.
    pub fn paste_tune(&mut self, mut pasted: PastedSong) -> PasteOutcome {
        self.begin_step(FormField::Detail(Detail::Tune), None);
        let song = self.open_mut();
        if !song.song().verse.trim().is_empty() {
            pasted.words.clear();
        }
        if pasted.fill(song) { PasteOutcome::Replaced } else { PasteOutcome::Filled }
    }

    /// Picks five of the song's choices, and tells where they start.
    pub fn pick(&mut self, first: usize) -> usize {
        self.begin_step(FormField::Words, Some(UndoGroup::Picking));
        self.open_mut().pick(first)
    }

    /// Makes a song of each line of the verse. The first keeps the details. False if they do not fit.
    pub fn split_into_songs(&mut self) -> bool {
        let lines = self.open_song().lines_as_songs().unwrap_or_default();
        let mut songs = vec![SongDraft::default(); lines.len()];
        if let Some(first) = songs.first_mut() {
            first.clone_from(self.open_song());
            first.song_mut().verse.clear();
        }
        for (song, line) in songs.iter_mut().zip(lines) {
            song.set_line(line);
        }
        self.put(songs, true)
    }

    /// Opens a blank song after the open one. False if the quiz is full.
    pub fn start_song(&mut self) -> bool {
        let blank = (self.now.open..self.now.songs.len()).take(2).find(|&index| self.now.songs[index].is_blank());
        match blank {
            Some(index) => self.turn_to(index),
            None => return self.insert(vec![SongDraft::default()]),
        }
        true
    }

    /// False if the quiz is full.
    pub fn duplicate(&mut self) -> bool {
        self.insert(vec![self.open_song().clone()])
    }

    /// Adds all the songs after the open one, or none if they do not fit.
    pub fn add(&mut self, songs: Vec<Song>) -> bool {
        self.insert(songs.into_iter().map(SongDraft::new).collect())
    }

    pub fn move_to(&mut self, index: usize) {
        if index < self.now.songs.len() {
            self.begin_step(FormField::Words, None);
            let song = self.now.songs.remove(self.now.open);
            self.now.songs.insert(index, song);
            self.now.open = index;
        }
    }

    pub fn delete(&mut self) {
        self.begin_step(FormField::Words, None);
        self.now.songs.remove(self.now.open);
        self.now.songs.resize(self.now.songs.len().max(1), Rc::default());
        self.turn_to(self.now.open);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Gives the field that changed.
    pub fn undo(&mut self) -> Option<FormField> {
        let (snapshot, field) = self.undo.pop()?;
        let left = self.restore(snapshot);
        self.redo.push((left, field));
        Some(field)
    }

    pub fn redo(&mut self) -> Option<FormField> {
        let (snapshot, field) = self.redo.pop()?;
        let left = self.restore(snapshot);
        self.undo.push((left, field));
        Some(field)
    }

    fn restore(&mut self, snapshot: Snapshot) -> Snapshot {
        self.group = None;
        self.revision += 1;
        std::mem::replace(&mut self.now, snapshot)
    }

    fn begin_step(&mut self, field: FormField, group: Option<UndoGroup>) {
        if group.is_none() || group != self.group {
            self.undo.drain(..self.undo.len().saturating_sub(HISTORY));
            self.undo.push((self.now.clone(), field));
        }
        self.redo.clear();
        self.group = group;
        self.revision += 1;
    }

    /// The new songs go after the open one, or in its place if it is blank.
    fn insert(&mut self, songs: Vec<SongDraft>) -> bool {
        self.put(songs, self.open_song().is_blank())
    }

    fn put(&mut self, songs: Vec<SongDraft>, in_place_of_open: bool) -> bool {
        let removed = usize::from(in_place_of_open && !self.open_song().is_blank());
        if songs.is_empty() || self.written().count() - removed + songs.len() > MAX_SONGS {
            return false;
        }
        self.begin_step(FormField::Words, None);
        let end = self.now.open + 1;
        let start = end - usize::from(in_place_of_open);
        self.now.open = start + songs.len() - 1;
        self.now.songs.splice(start..end, songs.into_iter().map(Rc::new));
        true
    }

    /// The open song, for a change that is an undo step of its own.
    pub fn change_song(&mut self) -> &mut SongDraft {
        self.begin_step(FormField::Words, None);
        self.open_mut()
    }

    fn open_mut(&mut self) -> &mut SongDraft {
        Rc::make_mut(&mut self.now.songs[self.now.open])
    }
}
