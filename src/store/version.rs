//! One version of a document, and the one way in which two of them merge.
//!
//! A file tells in `edited` when each of its choices, and its content, last changed. Two versions merge choice by
//! choice, the later change winning, and their kind says what becomes of two contents. The order in which they arrive
//! does not matter, and merging again changes nothing. So a second window, a restore and a sync tool's conflicted copy
//! are one case.

use super::codec::{AnyDocument, Codec};
use super::document::{FormatError, Merge};
use crate::json::{self, Json};
use crate::time::LocalTime;

/// A local time as a number, such as 20261224180500. A change always gets a higher one than what it replaces, so a
/// wrong clock cannot undo it.
type EditTime = u64;

const NEVER: EditTime = 0;
/// What another seat chose gives way to whatever was chosen here.
const ELSEWHERE: EditTime = 1;
const LONG_AGO: EditTime = 2;

/// Among the times in `edited`: the content's, and that of all which are not named.
const CONTENT: &str = "content";
const REST: &str = "rest";

#[derive(Clone)]
pub struct Version {
    pub codec: Codec,
    pub document: AnyDocument,
    content_time: EditTime,
    /// In the order of the kind's choices.
    choice_times: Vec<EditTime>,
}

pub struct Merged {
    pub kept: Version,
    /// If both are kept: the one that needs another id, and the name that this is made from.
    pub moved: Option<(Version, String)>,
}

/// A document's fields, with the choices apart from the content.
struct Parts {
    choices: Vec<Option<Json>>,
    content: Json,
}

impl Parts {
    fn of(codec: &Codec, document: &AnyDocument) -> Self {
        let mut content = (codec.encode)(document);
        Self { choices: codec.choices.iter().map(|name| content.remove(name)).collect(), content }
    }
}

impl Version {
    /// `key` is that of the file, or of the line of a backup.
    pub fn read(codec: Codec, key: &str, bytes: &[u8]) -> Result<Self, FormatError> {
        let document = (codec.read)(key, bytes)?;
        let checked = std::str::from_utf8(bytes).ok().and_then(|text| json::check(text).ok());
        let Some(edited) = checked.and_then(|checked| checked.field("edited")) else {
            return Ok(Self::undated(codec, document));
        };
        let time_of = |name: &str| edited.field(name).or(edited.field(REST)).and_then(|time| time.text().parse().ok());
        Ok(Self {
            content_time: time_of(CONTENT).unwrap_or(NEVER),
            choice_times: codec.choices.iter().map(|name| time_of(name).unwrap_or(NEVER)).collect(),
            codec,
            document,
        })
    }

    /// For a document that does not tell when its parts changed.
    pub fn undated(codec: Codec, document: AnyDocument) -> Self {
        let time = (codec.last_changed)(&document).map_or(LONG_AGO, edit_time);
        Self::changed_at(codec, document, (codec.defaults)().as_ref(), time)
    }

    /// The first version of a document: what a window has made of `base`, or of nothing.
    pub fn first(codec: Codec, document: AnyDocument, base: Option<&AnyDocument>, now: LocalTime) -> Self {
        Self::changed_at(codec, document, base, edit_time(now))
    }

    fn changed_at(codec: Codec, document: AnyDocument, base: Option<&AnyDocument>, time: EditTime) -> Self {
        let mut choice_times = vec![time; codec.choices.len()];
        if let Some(base) = base {
            let pairs = Parts::of(&codec, base).choices.into_iter().zip(Parts::of(&codec, &document).choices);
            choice_times = pairs.map(|(before, after)| if before == after { NEVER } else { time }).collect();
        }
        Self { codec, document, content_time: time, choice_times }
    }

    /// As its file holds it.
    pub fn to_json(&self) -> Json {
        let names = self.codec.choices.iter().chain([&CONTENT]);
        let times = self.choice_times.iter().chain([&self.content_time]);
        let oldest = times.clone().min().unwrap_or(&NEVER);
        let newer = names.zip(times).filter(|(_, time)| *time != oldest);
        let edited =
            newer.chain([(&REST, oldest)]).map(|(name, time)| (name.to_string(), Json::Number(time.to_string())));
        let mut json = (self.codec.encode)(&self.document);
        json.set("edited", Json::Object(edited.collect()));
        json
    }

    pub fn has_same_document(&self, other: &Self) -> bool {
        (self.codec.equal)(&self.document, &other.document)
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.has_same_document(other)
            && self.content_time == other.content_time
            && self.choice_times == other.choice_times
    }

    /// `None` if its kind has no such choice.
    pub fn choice(&self, name: &str) -> Option<Json> {
        self.codec.choices.iter().find(|choice| **choice == name)?;
        (self.codec.encode)(&self.document).remove(name)
    }

    /// Changes a choice as though it had always been so.
    pub fn rewrite(&mut self, name: &str, value: Json) {
        let mut json = (self.codec.encode)(&self.document);
        json.set(name, value);
        self.replace_document(&json);
    }

    /// Changes a choice just after it was last changed.
    pub fn choose(&mut self, name: &str, value: Json) {
        self.rewrite(name, value);
        for (_, time) in self.codec.choices.iter().zip(&mut self.choice_times).filter(|(choice, _)| **choice == name) {
            *time = time.saturating_add(1);
        }
    }

    /// Makes it fit to be merged into another folder than its own, at the same seat or at another.
    pub fn leave_folder(&mut self, is_another_seats: bool) {
        if is_another_seats {
            for time in self.choice_times.iter_mut().chain([&mut self.content_time]) {
                *time = ELSEWHERE.min(*time);
            }
        }
        for (index, name) in self.codec.choices.iter().enumerate() {
            if self.codec.local.contains(name) {
                self.rewrite(name, Json::Text(String::new()));
                self.choice_times[index] = NEVER;
            }
        }
    }

    pub fn merge(self, other: Self) -> Merged {
        let codec = self.codec;
        let mut both = [self, other].map(|version| (Parts::of(&codec, &version.document), version));
        // Two changes in one second are ordered by their text, which is the same everywhere.
        both.sort_by_cached_key(|(parts, version)| (version.content_time, parts.content.compact()));
        let [(earlier_parts, earlier), (later_parts, later)] = both;
        let merge = match later_parts.content == earlier_parts.content {
            true => Merge::Into(later.document.clone()),
            false => (codec.merge)(&later.document, &earlier.document),
        };
        let mut kept = later.clone();
        // The one whose content replaced the other's, and so knows better whether that content is in the bin.
        let mut is_later_kept = None;
        match merge {
            Merge::KeepBoth => return Merged { kept, moved: Some((earlier, earlier_parts.content.compact())) },
            Merge::Branch { moves_this: false, name } => return Merged { kept, moved: Some((earlier, name)) },
            Merge::Branch { moves_this: true, name } => return Merged { kept: earlier, moved: Some((later, name)) },
            Merge::Later | Merge::This => is_later_kept = Some(true),
            Merge::Other => {
                is_later_kept = Some(false);
                kept.document = earlier.document.clone();
            }
            Merge::Into(document) => {
                let content = Parts::of(&codec, &document).content;
                if content != later_parts.content && content != earlier_parts.content {
                    kept.content_time = kept.content_time.saturating_add(1);
                }
                kept.document = document;
            }
        }
        let mut choices = later_parts.choices;
        for (index, earlier_choice) in earlier_parts.choices.into_iter().enumerate() {
            let rank = |version: &Self, choice: &Option<Json>| {
                (version.choice_times[index], choice.as_ref().map(Json::compact))
            };
            let takes_earlier = match is_later_kept {
                Some(is_later_kept) if codec.choices[index] == "binned" => !is_later_kept,
                _ => rank(&earlier, &earlier_choice) > rank(&later, &choices[index]),
            };
            if takes_earlier {
                choices[index] = earlier_choice;
                kept.choice_times[index] = earlier.choice_times[index];
            }
        }
        kept.set_choices(choices);
        Merged { kept, moved: None }
    }

    /// This stored version, after a window has saved `ours`, which it made from `base`. Only what the window changed
    /// is taken, so a window that is out of date undoes nothing.
    pub fn after_save(self, base: Option<&AnyDocument>, ours: &AnyDocument, now: LocalTime) -> Merged {
        let codec = self.codec;
        let later_than = |time: EditTime| edit_time(now).max(time.saturating_add(1));
        let has_rival = !base.is_some_and(|base| (codec.equal)(base, &self.document));
        if !has_rival && codec.choices.is_empty() {
            let kept = Self { document: ours.clone(), content_time: later_than(self.content_time), ..self };
            return Merged { kept, moved: None };
        }
        let stored_parts = Parts::of(&codec, &self.document);
        let our_parts = Parts::of(&codec, ours);
        let stale_parts = base.filter(|_| has_rival).map(|base| Parts::of(&codec, base));
        let base_parts = if has_rival { stale_parts.as_ref() } else { Some(&stored_parts) };
        let is_as_base = |parts: &Parts| base_parts.is_some_and(|base| base.content == parts.content);
        let mut kept = self.clone();
        if !is_as_base(&our_parts) && our_parts.content != stored_parts.content {
            let merge = match is_as_base(&stored_parts) {
                true => Merge::Other,
                false => (codec.recount)(ours, base, &self.document)
                    .map_or_else(|| (codec.merge)(&self.document, ours), Merge::Into),
            };
            let own = Self::changed_at(codec, ours.clone(), None, later_than(self.content_time));
            kept.content_time = own.content_time;
            match merge {
                Merge::KeepBoth => return Merged { kept: self, moved: Some((own, our_parts.content.compact())) },
                Merge::Branch { moves_this: false, name } => return Merged { kept: self, moved: Some((own, name)) },
                Merge::Branch { moves_this: true, name } => return Merged { kept: own, moved: Some((self, name)) },
                Merge::This => {}
                Merge::Later | Merge::Other => kept.document = ours.clone(),
                Merge::Into(document) => kept.document = document,
            }
        }
        let mut choices = stored_parts.choices.clone();
        for (index, our_choice) in our_parts.choices.iter().enumerate() {
            // An edit outweighs a move to the bin that it did not see.
            let is_edit = codec.choices[index] == "binned" && !is_as_base(&our_parts);
            let is_changed = is_edit || base_parts.is_none_or(|base| base.choices[index] != *our_choice);
            if is_changed && choices[index] != *our_choice {
                choices[index].clone_from(our_choice);
                kept.choice_times[index] = later_than(kept.choice_times[index]);
            }
        }
        if has_rival {
            kept.set_choices(choices);
        } else {
            kept.document = ours.clone();
        }
        Merged { kept, moved: None }
    }

    fn set_choices(&mut self, choices: Vec<Option<Json>>) {
        let mut json = Parts::of(&self.codec, &self.document).content;
        for (name, choice) in self.codec.choices.iter().zip(choices) {
            if let Some(value) = choice {
                json.set(name, value);
            }
        }
        self.replace_document(&json);
    }

    /// Fields that make no possible document together leave it as it is.
    fn replace_document(&mut self, json: &Json) {
        if let Ok(document) = (self.codec.read)(self.codec.home_kind, json.compact().as_bytes()) {
            self.document = document;
        }
    }
}

fn edit_time(time: LocalTime) -> EditTime {
    let parts = [time.month, time.day, time.hour, time.minute, time.second];
    parts.into_iter().fold(u64::from(time.year), |number, part| number * 100 + u64::from(part))
}
