//! Recognising files that are not text, so that the message can say how to bring their songs in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// With the format's usual name.
    Spreadsheet(&'static str),
    Document(&'static str),
    Pdf,
    Picture,
    Archive,
    Other,
}

pub fn by_signature(bytes: &[u8]) -> Option<Foreign> {
    let holds = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    let at = |offset: usize, part: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(part));
    let picture =
        [&b"\x89PNG"[..], b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"].iter().any(|mark| at(0, mark))
            || at(0, b"RIFF") && at(8, b"WEBP")
            || at(0, b"BM") && at(6, b"\0\0\0\0")
            || [b"ftyphei", b"ftypmif", b"ftypavi"].iter().any(|mark| at(4, *mark));
    if at(0, b"PK\x03\x04") || at(0, b"PK\x05\x06") {
        // A zip file keeps the names of its parts, and OpenDocument its type, uncompressed.
        let parts: [(&[u8], _); 8] = [
            (b"opendocument.spreadsheet", Foreign::Spreadsheet(".ods")),
            (b"opendocument.text", Foreign::Document(".odt")),
            (b"opendocument.presentation", Foreign::Document(".odp")),
            (b"word/document", Foreign::Document(".docx")),
            (b"ppt/presentation", Foreign::Document(".pptx")),
            (b"xl/work", Foreign::Spreadsheet(".xlsx")),
            (b"Index/Tables", Foreign::Spreadsheet("Numbers")),
            (b"Index/Document", Foreign::Document("Pages")),
        ];
        Some(parts.into_iter().find(|(part, _)| holds(part)).map_or(Foreign::Archive, |(_, kind)| kind))
    } else if at(0, b"\xd0\xcf\x11\xe0") {
        Some(if holds(b"W\0o\0r\0d\0D\0o\0c\0") { Foreign::Document(".doc") } else { Foreign::Spreadsheet(".xls") })
    } else if at(0, b"%PDF-") {
        Some(Foreign::Pdf)
    } else if at(0, b"\x1f\x8b") || at(0, b"7z\xbc\xaf") || at(0, b"Rar!\x1a") {
        Some(Foreign::Archive)
    } else {
        picture.then_some(Foreign::Picture)
    }
}

/// Formats that are written in characters, and bytes that only decoded as characters.
pub fn by_text(text: &str) -> Option<Foreign> {
    let start = text.trim_start().chars().take(2000).collect::<String>().to_ascii_lowercase();
    let is_markup = ["<!doctype", "<html", "<?xml", "<table", "<svg", "<meta"].iter().any(|tag| start.starts_with(tag));
    let is_noise = |symbol: &char| *symbol < ' ' && !symbol.is_whitespace();
    let noise = start.chars().filter(is_noise).count();
    if start.starts_with("{\\rtf") {
        Some(Foreign::Document(".rtf"))
    } else if is_markup && start.contains("<svg") {
        Some(Foreign::Picture)
    } else if is_markup {
        Some(Foreign::Document("HTML/XML"))
    } else {
        (noise > 2 && noise * 25 > start.len()).then_some(Foreign::Other)
    }
}

/// Whether the start of a file is that of a backup, which has this field second.
pub fn is_backup(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(&bytes[..bytes.len().min(64)]).contains("\"backup\":")
}
