//! A seat's settings.

use crate::mines::attempt::Difficulty;
use crate::player::logic_names::{logic_name, logic_named};
use crate::player::settings::{Settings, USUAL_VOLUME};
use crate::store::document::Document;
use crate::store::id::SeatId;
use nanoserde::{DeJson, SerJson};

#[derive(SerJson, DeJson)]
pub struct SettingsRecord {
    lang: String,
    dark: bool,
    motion: bool,
    question_marks: bool,
    level: String,
    logic: String,
    nickname: String,
    backed_up: String,
    /// This and the rest are from version 2.
    large_text: Option<bool>,
    volume: Option<u8>,
    muted: Option<bool>,
    minefield_sounds: Option<bool>,
}

impl Document for Settings {
    const KIND: &str = "settings";
    const VERSION: usize = 2;
    const CHOICES: &[&str] = &[
        "lang",
        "dark",
        "motion",
        "question_marks",
        "level",
        "logic",
        "nickname",
        "backed_up",
        "large_text",
        "volume",
        "muted",
        "minefield_sounds",
    ];
    const LOCAL: &[&str] = &["backed_up"];
    type Id = SeatId;
    type Record = SettingsRecord;

    fn defaults() -> Option<Self> {
        Some(Self::default())
    }

    fn to_record(&self) -> SettingsRecord {
        SettingsRecord {
            lang: self.lang_code.clone(),
            dark: self.dark,
            motion: self.motion,
            large_text: Some(self.large_text),
            volume: Some(self.volume),
            muted: Some(self.muted),
            minefield_sounds: Some(self.minefield_sounds),
            question_marks: self.question_marks,
            level: self.difficulty.level.to_string(),
            logic: logic_name(self.difficulty.logic).to_owned(),
            nickname: self.nickname.clone(),
            backed_up: self.backed_up.map(|time| time.to_string()).unwrap_or_default(),
        }
    }

    fn from_record(record: SettingsRecord) -> Option<Self> {
        Some(Self {
            lang_code: record.lang,
            dark: record.dark,
            motion: record.motion,
            large_text: record.large_text.unwrap_or(false),
            volume: record.volume.unwrap_or(USUAL_VOLUME).min(100),
            muted: record.muted.unwrap_or(false),
            minefield_sounds: record.minefield_sounds.unwrap_or(false),
            question_marks: record.question_marks,
            difficulty: Difficulty { level: record.level.parse().ok()?, logic: logic_named(&record.logic)? },
            nickname: record.nickname,
            backed_up: record.backed_up.parse().ok(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::document::{encode, read};

    #[test]
    fn muting_keeps_the_volume() {
        let mut settings = Settings::default();
        settings.set_loudness(0.33);
        settings.set_loudness(0.0);
        let again: Settings = read(encode(&settings).compact().as_bytes()).unwrap();
        assert_eq!((again.volume, again.loudness()), (35, 0.0));
    }

    #[test]
    fn an_unknown_language_is_kept_and_the_system_is_followed() {
        let text = encode(&Settings::default()).compact().replace(r#""lang": """#, r#""lang": "se""#);
        let settings: Settings = read(text.as_bytes()).unwrap();
        assert_eq!(settings.lang(), None);
        assert!(encode(&Settings { dark: true, ..settings }).compact().contains(r#""lang": "se""#));
    }
}
