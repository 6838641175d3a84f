//! How a class did in a challenge, as a spreadsheet.

use super::export::cell;
use super::file::{File, file_name};
use crate::lang::{Lang, challenge as t, mines};
use crate::mines::code::Code;
use crate::player::entries::Participant;
use crate::time::LocalTime;

/// A row for each participant, under a row of headings. It is written as a quiz's CSV is, for the same Excel.
pub fn class_results(class: &[Participant], code: &Code, now: LocalTime, lang: Lang) -> File {
    let headings = [
        t::PLACE_COLUMN,
        mines::NICKNAME,
        t::RESULT_COLUMN,
        t::SECONDS_COLUMN,
        t::OPENED_COLUMN,
        t::ATTEMPTS_COLUMN,
        t::JOINED_COLUMN,
    ];
    let mut text = format!("\u{feff}{}\r\n", headings.map(|heading| cell(lang.say(heading))).join(";"));
    for participant in class {
        text += &row(participant, lang).join(";");
        text += "\r\n";
    }
    let date = format!("{:04}-{:02}-{:02}", now.year, now.month, now.day);
    let short_code = if code.is_short() { code.as_str() } else { "" };
    File { name: file_name(&format!("{} {date} {short_code}", lang.say(t::CHALLENGE)), "csv"), text }
}

fn row(Participant { entry, place, .. }: &Participant, lang: Lang) -> [String; 7] {
    let summary = entry.summary();
    let seconds = summary.is_win().then(|| lang.decimal(f64::from(summary.milliseconds / 10) / 100.0, 2));
    [
        place.map(|place| place.to_string()).unwrap_or_default(),
        nickname_cell(&entry.nickname),
        cell(lang.say(summary.standing.name())),
        cell(&seconds.unwrap_or_default()),
        summary.percent.to_string(),
        entry.latest.number.to_string(),
        entry.joined.to_string(),
    ]
}

/// A spreadsheet would make a number or a date of `007`, `1.5.` or `2e3`, unless an apostrophe comes first.
fn nickname_cell(nickname: &str) -> String {
    let has_digit = nickname.contains(|symbol: char| symbol.is_ascii_digit());
    let has_word = nickname.contains(|symbol: char| symbol.is_alphabetic() && !matches!(symbol, 'e' | 'E'));
    let is_truth_value =
        ["true", "false", "tosi", "epätosi", "sant", "falskt"].contains(&nickname.to_lowercase().as_str());
    if (has_digit && !has_word) || is_truth_value {
        format!(r#""'{}""#, nickname.replace('"', "\"\""))
    } else {
        cell(nickname)
    }
}
