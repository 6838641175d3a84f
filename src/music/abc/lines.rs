//! Finding the tunes in a text, and sorting a tune's lines into fields and music.

use super::cursor::AbcCursor;

#[derive(Clone, Copy)]
pub enum AbcLine<'a> {
    /// A line such as `K:G`: its letter and its value.
    Field(char, AbcCursor<'a>),
    Music(AbcCursor<'a>),
}

impl<'a> AbcLine<'a> {
    pub fn is_field(self, wanted: char) -> bool {
        matches!(self, Self::Field(letter, _) if letter == wanted)
    }

    /// The music, or the field's value.
    pub fn text(self) -> AbcCursor<'a> {
        let (Self::Field(_, text) | Self::Music(text)) = self;
        text
    }
}

/// Each line with its line break, which may be that of any system.
fn with_breaks(text: &str) -> impl Iterator<Item = &str> {
    let mark = if text.contains('\n') { '\n' } else { '\r' };
    text.split_inclusive(mark)
}

fn indent(next: char) -> bool {
    next.is_whitespace() || next == '\u{feff}'
}

/// The letter of the field that the text starts with. `A:|` is none: it is a note and a repeat sign.
pub fn field_letter(text: &str) -> Option<char> {
    match text.trim_start_matches(indent).as_bytes() {
        [b'A'..=b'G' | b'a'..=b'g' | b'z', b':', b'|' | b':', ..] => None,
        [letter @ (b'A'..=b'Z' | b'a'..=b'z' | b'+'), b':', ..] => Some(char::from(*letter)),
        _ => None,
    }
}

fn has_field(text: &str, letter: char) -> bool {
    with_breaks(text).any(|line| field_letter(line) == Some(letter))
}

/// The text's tunes, each from its `X:` line on. With no such line it is all one tune.
fn sections(text: &str) -> Vec<std::ops::Range<usize>> {
    let mut starts = Vec::new();
    let mut offset = 0;
    for line in with_breaks(text) {
        if field_letter(line) == Some('X') {
            starts.push(offset);
        }
        offset += line.len();
    }
    if starts.is_empty() {
        starts.push(0);
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// The tunes in a text that may be anything, each with what the file's header says of it. Only what has a key and
/// another of a header's usual fields counts.
pub fn split(text: &str) -> Vec<String> {
    // ChordPro may quote a few bars, and is a song sheet all the same.
    if text.contains("{start_of_abc") {
        return Vec::new();
    }
    let sections = sections(text);
    let header = file_header(&text[..sections[0].start]);
    let is_tune = |part: &&str| has_field(part, 'K') && "XTML".chars().any(|letter| has_field(part, letter));
    let with_header = |tune: &str| {
        let first_line = with_breaks(tune).next().unwrap_or_default();
        let inherited = as_text(&inherited_fields(&header, tune));
        [first_line, &inherited, &tune[first_line.len()..]].concat()
    };
    sections.into_iter().map(|range| text[range].trim()).filter(is_tune).map(with_header).collect()
}

/// The unit length, the meter and the composer, as far as the text before the first tune gives them.
fn file_header(text: &str) -> Vec<AbcLine<'_>> {
    let lines = tune_lines(text, 0);
    let field = |letter| lines.iter().find(|line| line.is_field(letter)).copied();
    "LMC".chars().filter_map(field).collect()
}

/// The fields of the file's header that the tune's own header lacks.
fn inherited_fields<'a>(header: &[AbcLine<'a>], tune: &str) -> Vec<AbcLine<'a>> {
    let own: Vec<char> = with_breaks(tune).filter_map(field_letter).take_while(|&letter| letter != 'K').collect();
    header.iter().filter(|line| !own.iter().any(|&letter| line.is_field(letter))).copied().collect()
}

/// The lines of the first tune, with all its voices.
pub fn first_tune(text: &str) -> Vec<AbcLine<'_>> {
    let range = sections(text).swap_remove(0);
    let (before, tune) = (&text[..range.start], &text[range]);
    let mut lines = inherited_fields(&file_header(before), tune);
    lines.extend(tune_lines(tune, with_breaks(before).count()));
    lines
}

/// A tune's lines without comments, blocks of text and the prose around it.
fn tune_lines(tune: &str, lines_before: usize) -> Vec<AbcLine<'_>> {
    // A collection has prose in a header and after the blank line that ends a tune. But pasting can put blank lines
    // anywhere, so there a line with a bar line in it is still music.
    let from_collection = has_field(tune, 'X') && has_field(tune, 'K') && tune.contains('|');
    let mut may_be_prose = from_collection;
    let mut in_text_block = false;
    let mut lines = Vec::new();
    for (index, line) in with_breaks(tune).enumerate() {
        if let Some(directive) = line.trim_start().strip_prefix("%%") {
            in_text_block = directive.starts_with("begin") || in_text_block && !directive.starts_with("end");
        }
        if in_text_block {
            continue;
        }
        let mut cursor = AbcCursor::new(without_comment(line).trim_end(), lines_before + index + 1);
        cursor.rest = cursor.rest.trim_start_matches('\u{feff}');
        cursor.skip_spaces();
        if let Some(letter) = field_letter(cursor.rest) {
            lines.push(AbcLine::Field(letter, cursor.field_value()));
            may_be_prose &= letter != 'K';
        } else if line.trim().is_empty() {
            may_be_prose = from_collection;
        } else if !may_be_prose || cursor.rest.contains('|') {
            push_music(cursor, &mut lines);
            may_be_prose = false;
        }
    }
    lines
}

/// A change of voice between notes, `[V:2]`, becomes a line of its own, so that every line has one voice.
fn push_music<'a>(mut music: AbcCursor<'a>, lines: &mut Vec<AbcLine<'a>>) {
    let mut push = |line: AbcLine<'a>| {
        if !line.text().rest.trim().is_empty() {
            lines.push(line);
        }
    };
    while let Some(start) = music.rest.find("[V:") {
        let mut after = music;
        let before = after.take(start);
        let Ok(field) = after.enclosed('[', ']') else { break };
        push(AbcLine::Music(before));
        push(AbcLine::Field('V', field.field_value()));
        music = after;
    }
    push(AbcLine::Music(music));
}

/// The lines written out, each with its line break.
pub fn as_text(lines: &[AbcLine]) -> String {
    let written = |line: &AbcLine| match line {
        AbcLine::Field(letter, value) => format!("{letter}:{}\n", value.rest),
        AbcLine::Music(music) => format!("{}\n", music.rest),
    };
    lines.iter().map(written).collect()
}

/// `%` starts a comment, and `\%` is the sign itself.
fn without_comment(line: &str) -> &str {
    let start = line.match_indices('%').map(|(at, _)| at).find(|&at| !line[..at].ends_with('\\'));
    &line[..start.unwrap_or(line.len())]
}
