//! Recognising files that Luukku does not read, so that the message can say how to bring their songs in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// With the format's usual name.
    Spreadsheet(&'static str),
    Document(&'static str),
    Presentation(&'static str),
    Music(&'static str),
    /// A new Office file with a password is kept inside one of the old format.
    Locked,
    WebPage,
    /// What a program makes a song of, such as LaTeX or LilyPond. `None` for a language that is not known by name.
    Source(Option<&'static str>),
    Pdf,
    Picture,
    Archive,
    Other,
}

const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Whether a file that starts so is known only by what comes later in it, as all of Office's are.
pub fn is_office(start: &[u8]) -> bool {
    is_zip(start) || start.starts_with(OLD_OFFICE)
}

/// What a zip file is, if it is none that Luukku reads. It keeps the names of its parts uncompressed.
pub fn other_zip(bytes: &[u8]) -> Foreign {
    let parts: [(&[u8], _); 4] = [
        (b"xl/workbook.bin", Foreign::Spreadsheet(".xlsb")),
        (b"Index/Slide", Foreign::Presentation("Keynote")),
        (b"Index/Tables", Foreign::Spreadsheet("Numbers")),
        (b"Index/Document", Foreign::Document("Pages")),
    ];
    parts.into_iter().find(|(part, _)| holds(bytes, part)).map_or(Foreign::Archive, |(_, kind)| kind)
}

/// The old format lists its streams in entries of 128 bytes, each starting with a name in UTF-16.
fn old_office(bytes: &[u8]) -> Foreign {
    let streams = [
        ("EncryptedPackage", Foreign::Locked),
        ("PowerPoint Document", Foreign::Presentation(".ppt")),
        ("WordDocument", Foreign::Document(".doc")),
    ];
    let has_stream = |name: &str| {
        let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
        bytes.chunks(128).any(|entry| entry.starts_with(&name))
    };
    streams.into_iter().find(|(name, _)| has_stream(name)).map_or(Foreign::Spreadsheet(".xls"), |(_, kind)| kind)
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

pub fn by_signature(bytes: &[u8]) -> Option<Foreign> {
    let at = |offset: usize, part: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(part));
    let picture =
        [&b"\x89PNG"[..], b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"].iter().any(|mark| at(0, mark))
            || at(0, b"RIFF") && at(8, b"WEBP")
            || at(0, b"BM") && at(6, b"\0\0\0\0")
            || [b"ftyphei", b"ftypmif", b"ftypavi"].iter().any(|mark| at(4, *mark));
    if at(0, OLD_OFFICE) {
        Some(old_office(bytes))
    } else if at(0, b"MThd\0") || at(0, b"RIFF") && at(8, b"RMID") {
        Some(Foreign::Music("MIDI"))
    } else if at(0, b"\x0fSIBELIUS") {
        Some(Foreign::Music("Sibelius"))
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
    let is_markup =
        ["<!doctype", "<html", "<?xml", "<table", "<svg", "<meta", "<song"].iter().any(|tag| start.starts_with(tag));
    let is_noise = |symbol: &char| *symbol < ' ' && !symbol.is_whitespace();
    let noise = start.chars().filter(is_noise).count();
    if start.starts_with("{\\rtf") {
        Some(Foreign::Document(".rtf"))
    } else if is_markup && start.contains("<svg") {
        Some(Foreign::Picture)
    } else if is_markup {
        Some(Foreign::WebPage)
    } else {
        (noise > 2 && noise * 25 > start.len()).then_some(Foreign::Other)
    }
}

/// Whether a text is written in a language for programs, whose commands would pass for lyrics.
pub fn source_code(text: &str) -> Option<Foreign> {
    let languages: [(&str, &[&str]); 4] = [
        ("LilyPond", &["\\version", "\\header", "\\score", "\\relative", "\\addlyrics", "\\lyricmode"]),
        ("LaTeX", &["\\documentclass", "\\begin", "\\section", "\\usepackage", "\\chapter", "\\song", "\\end"]),
        ("UltraStar", &["#BPM:"]),
        ("Humdrum", &["**kern"]),
    ];
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(500).collect();
    let is_used = |commands: &[&str]| lines.iter().any(|line| commands.iter().any(|command| line.starts_with(command)));
    if let Some((name, _)) = languages.into_iter().find(|(_, commands)| is_used(commands)) {
        return Some(Foreign::Source(Some(name)));
    }
    let is_code = |line: &&&str| {
        let is_tag = line.starts_with('<') && line.ends_with('>') && line.contains("</");
        let is_command = line.strip_prefix('\\').is_some_and(|name| name.starts_with(char::is_alphabetic));
        is_tag || is_command || line.ends_with('{') || line.ends_with(");") || **line == "}" || line.contains(" = ")
    };
    let code = lines.iter().filter(is_code).count();
    (text.starts_with("#!/") || code > 2 && code * 5 > lines.len()).then_some(Foreign::Source(None))
}

/// Whether the start of a file is that of a backup, which has this field second.
pub fn is_backup(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(&bytes[..bytes.len().min(64)]).contains("\"backup\":")
}
