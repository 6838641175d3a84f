//! From bytes to text, in the encodings that docs/import.md lists.

use super::warning::ImportWarning;
use crate::quiz::song;

/// The characters from byte 128 on. Where a table ends, Latin-1 goes on.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
const MAC: &str = "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
    ¿¡¬√ƒ≈∆«»…\u{a0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{f8ff}ÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";
const DOS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

/// The text without a byte order mark, and warnings if its letters may be wrong.
pub fn text(bytes: &[u8]) -> (String, Vec<ImportWarning>) {
    let (text, assumed) = match wide_form(bytes) {
        Some((width, order)) => {
            let text = wide(bytes, width, order);
            let assumed = (!text.starts_with('\u{feff}')).then_some("UTF-16");
            (text, assumed)
        }
        None => narrow(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)),
    };
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    let mut warnings = Vec::from_iter(assumed.map(ImportWarning::EncodingAssumed));
    if warnings.is_empty() && text.contains('\u{fffd}') {
        warnings.push(ImportWarning::LettersDamaged);
    }
    (text.to_owned(), warnings)
}

/// Why a text's letters are wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Garbling {
    /// It is in none of the encodings that Luukku reads.
    OtherEncoding,
    /// Some program has opened UTF-8 as Windows-1252, and saved it so.
    SavedWrong,
}

/// Whether a text, decoded with these warnings, has letters that no one wrote, and the first line that has them.
pub fn garbling(text: &str, warnings: &[ImportWarning]) -> Option<(Garbling, usize)> {
    let first_line = |is_wrong: &dyn Fn(&str) -> bool| Some(song::lines(text).position(is_wrong)? + 1);
    let traces = ["Ã¤", "Ã¶", "Ã¥", "Ã©", "â€™"];
    if let Some(line) = first_line(&|line| traces.iter().any(|trace| line.contains(trace))) {
        return Some((Garbling::SavedWrong, line));
    }
    let is_narrow =
        |warning: &ImportWarning| matches!(warning, ImportWarning::EncodingAssumed(name) if *name != "UTF-16");
    if !warnings.iter().any(is_narrow) {
        return None;
    }
    // Cyrillic or Greek comes out as words of accents alone (`Ïðèâåò`), and Polish with signs for letters (`by³o`).
    let is_misread = |word: &str| {
        let letters: Vec<char> = word.chars().collect();
        let is_odd = |letter: &char| !letter.is_ascii() && !"åäöÅÄÖ…–—’”“".contains(*letter);
        let is_accents = |run: &[char]| {
            run.iter().all(|letter| !letter.is_ascii()) && run.iter().filter(|letter| is_odd(letter)).count() > 2
        };
        let has_sign = |run: &[char]| run[0].is_alphabetic() && "³¹¿±¶¼¾£¥".contains(run[1]) && run[2].is_alphabetic();
        letters.windows(4).any(is_accents) || letters.windows(3).any(has_sign)
    };
    first_line(&|line| !line.is_ascii() && line.split(' ').any(is_misread)).map(|line| (Garbling::OtherEncoding, line))
}

#[derive(Clone, Copy)]
enum ByteOrder {
    Little,
    Big,
}

/// The bytes to a unit and their order, for UTF-16 and UTF-32.
fn wide_form(bytes: &[u8]) -> Option<(usize, ByteOrder)> {
    // With no mark, the zero halves of spaces, separators and Latin letters give UTF-16 away.
    let start = &bytes[..bytes.len().min(2000)];
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let leans = |to, from| zeros(to) * 16 > start.len() && zeros(to) > 8 * zeros(from);
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => Some((4, ByteOrder::Little)),
        [0, 0, 0xfe, 0xff, ..] => Some((4, ByteOrder::Big)),
        [0xff, 0xfe, ..] => Some((2, ByteOrder::Little)),
        [0xfe, 0xff, ..] => Some((2, ByteOrder::Big)),
        _ if leans(1, 0) => Some((2, ByteOrder::Little)),
        _ if leans(0, 1) => Some((2, ByteOrder::Big)),
        _ => None,
    }
}

fn wide(bytes: &[u8], width: usize, order: ByteOrder) -> String {
    let push = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
    let units = bytes.chunks_exact(width).map(|unit| match order {
        ByteOrder::Little => unit.iter().rfold(0, push),
        ByteOrder::Big => unit.iter().fold(0, push),
    });
    if width == 4 {
        units.map(|unit| char::from_u32(unit).unwrap_or('\u{fffd}')).collect()
    } else {
        char::decode_utf16(units.map(|unit| unit as u16)).map(|symbol| symbol.unwrap_or('\u{fffd}')).collect()
    }
}

/// The text, and the encoding's name if it had to be assumed.
fn narrow(bytes: &[u8]) -> (String, Option<&'static str>) {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return (text.to_owned(), None);
    }
    // Excel's Macintosh and MS-DOS formats put ä and å where Windows has signs that never follow a small letter.
    let after_letter =
        |marks: &[u8]| bytes.windows(2).filter(|pair| pair[0].is_ascii_lowercase() && marks.contains(&pair[1])).count();
    let windows = after_letter(b"\xe4\xe5\xf6");
    for (marks, table, name) in [(b"\x8a\x8c", MAC, "Mac Roman"), (b"\x84\x86", DOS, "MS-DOS 850")] {
        if after_letter(marks) > windows {
            return (by_table(bytes, table), Some(name));
        }
    }
    (by_table(bytes, WINDOWS), Some("Windows-1252"))
}

fn by_table(bytes: &[u8], table: &str) -> String {
    let table: Vec<char> = table.chars().collect();
    let symbol =
        |&byte: &u8| usize::from(byte).checked_sub(128).and_then(|at| table.get(at).copied()).unwrap_or(byte.into());
    bytes.iter().map(symbol).collect()
}
