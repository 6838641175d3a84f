//! The checked JSON reader, and the writer that keeps files readable.
//!
//! nanoserde hangs or panics on some malformed text and misreads other text, so it only ever sees what this
//! strict reader has accepted. [`check`] builds nothing; [`Json::parse`] is for text whose shape is not known.

use nanoserde::{DeJson, SerJson};
use std::ops::Range;

/// How deeply lists and objects may nest.
pub const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json {
    Null,
    Bool(bool),
    /// As written, so that no digit is lost.
    Number(String),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JsonError {
    /// Lines and columns count from 1.
    Syntax {
        line: usize,
        column: usize,
    },
    TooDeep,
}

/// Text that is one well-formed JSON value.
#[derive(Clone, Copy, Debug)]
pub struct Checked<'a> {
    text: &'a str,
    values: usize,
}

pub fn check(text: &str) -> Result<Checked<'_>, JsonError> {
    let text = without_bom(text);
    let mut reader = Reader::new(text, false);
    reader.whole()?;
    Ok(Checked { text, values: reader.values })
}

fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

impl<'a> Checked<'a> {
    pub fn text(self) -> &'a str {
        self.text
    }

    /// How many values there are in it, at any depth.
    pub fn values(self) -> usize {
        self.values
    }

    /// The record that this JSON describes, if it has the record's shape.
    pub fn record<R: DeJson>(self) -> Option<R> {
        R::deserialize_json(self.text).ok()
    }

    /// An object's names and values, one at a time. Anything but an object has none.
    pub fn fields(self) -> impl Iterator<Item = (String, Self)> {
        let mut reader = Reader::new(self.text, false);
        let mut mark = b'{';
        std::iter::from_fn(move || {
            reader.expect(mark).ok()?;
            mark = b',';
            reader.field().ok()
        })
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.fields().find(|(key, _)| key == name).map(|(_, value)| value)
    }
}

impl Json {
    pub fn parse(text: &str) -> Result<Self, JsonError> {
        Reader::new(without_bom(text), true).whole()
    }

    /// A record as JSON. Records hold no floats, since nanoserde writes NaN, which is not JSON.
    pub fn of(record: &impl SerJson) -> Self {
        Self::parse(&record.serialize_json()).expect("a record of text and integers is JSON")
    }

    /// The record that this JSON describes, if it has the record's shape.
    pub fn record<R: DeJson>(&self) -> Option<R> {
        R::deserialize_json(&self.compact()).ok()
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        let Self::Object(fields) = self else { return None };
        fields.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// Gives an object's field a value, adding the field last if it is not there.
    pub fn set(&mut self, name: &str, value: Self) {
        let Self::Object(fields) = self else { return };
        match fields.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => *old = value,
            None => fields.push((name.to_owned(), value)),
        }
    }

    /// Takes a field out of an object.
    pub fn remove(&mut self, name: &str) -> Option<Self> {
        let Self::Object(fields) = self else { return None };
        let index = fields.iter().position(|(key, _)| key == name)?;
        Some(fields.remove(index).1)
    }

    /// All on one line.
    pub fn compact(&self) -> String {
        let mut text = String::new();
        self.write(&mut text, None);
        text
    }

    /// A field to a line, ending in a line break.
    pub fn pretty(&self) -> String {
        let mut text = String::new();
        self.write(&mut text, Some(0));
        text + "\n"
    }

    fn write(&self, out: &mut String, indent: Option<usize>) {
        match self {
            Self::Null => out.push_str("null"),
            Self::Bool(truth) => out.push_str(if *truth { "true" } else { "false" }),
            Self::Number(digits) => out.push_str(digits),
            Self::Text(text) => write_text(out, text),
            Self::List(items) => {
                let nested = items.iter().any(|item| matches!(item, Self::List(_) | Self::Object(_)));
                write_items(out, ['[', ']'], items.iter().map(|item| (None, item)), indent.filter(|_| nested));
            }
            Self::Object(fields) => {
                let items = fields.iter().map(|(key, value)| (Some(key.as_str()), value));
                write_items(out, ['{', '}'], items, indent.filter(|_| !fields.is_empty()));
            }
        }
    }
}

fn write_items<'a>(
    out: &mut String,
    [open, close]: [char; 2],
    items: impl Iterator<Item = (Option<&'a str>, &'a Json)>,
    indent: Option<usize>,
) {
    let new_line = |out: &mut String, depth: usize| {
        out.push('\n');
        out.extend(std::iter::repeat_n("  ", depth));
    };
    out.push(open);
    for (index, (key, value)) in items.enumerate() {
        if index > 0 {
            out.push_str(if indent.is_some() { "," } else { ", " });
        }
        if let Some(depth) = indent {
            new_line(out, depth + 1);
        }
        if let Some(key) = key {
            write_text(out, key);
            out.push_str(": ");
        }
        value.write(out, indent.map(|depth| depth + 1));
    }
    if let Some(depth) = indent {
        new_line(out, depth);
    }
    out.push(close);
}

/// Whether the byte stands for itself in a string.
fn is_plain(byte: u8) -> bool {
    byte >= b' ' && byte != b'"' && byte != b'\\'
}

fn write_text(out: &mut String, text: &str) {
    let (plain, rest) = text.split_at(text.bytes().position(|byte| !is_plain(byte)).unwrap_or(text.len()));
    out.push('"');
    out.push_str(plain);
    for symbol in rest.chars() {
        match symbol {
            '"' | '\\' => out.extend(['\\', symbol]),
            '\n' => out.push_str("\\n"),
            '\0'..' ' => out.push_str(&format!("\\u{:04x}", u32::from(symbol))),
            _ => out.push(symbol),
        }
    }
    out.push('"');
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    /// Without this every value comes out empty, and the text is only checked.
    builds: bool,
    /// How many have been read.
    values: usize,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, builds: bool) -> Self {
        Self { text, at: 0, builds, values: 0 }
    }

    fn whole(&mut self) -> Result<Json, JsonError> {
        let value = self.value(0)?;
        if self.peek().is_some() { Err(self.error()) } else { Ok(value) }
    }

    /// Moves past `"name": value`, and gives the value as it is written.
    fn field(&mut self) -> Result<(String, Checked<'a>), JsonError> {
        let name = self.text(true)?;
        self.expect(b':')?;
        self.peek();
        let start = self.at;
        self.values = 0;
        self.value(0)?;
        Ok((name, Checked { text: &self.text[start..self.at], values: self.values }))
    }

    fn error(&self) -> JsonError {
        let before = &self.text[..self.at];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        JsonError::Syntax { line: before.matches('\n').count() + 1, column: before[line_start..].chars().count() + 1 }
    }

    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    /// Moves past the bytes that are `wanted`, and gives their place. It must stop at the start of a character.
    fn skip(&mut self, wanted: impl Fn(u8) -> bool) -> Range<usize> {
        let bytes = self.text.as_bytes();
        let start = self.at;
        while self.at < bytes.len() && wanted(bytes[self.at]) {
            self.at += 1;
        }
        start..self.at
    }

    /// The next byte after any white space.
    fn peek(&mut self) -> Option<u8> {
        self.skip(|byte| matches!(byte, b' ' | b'\t' | b'\r' | b'\n'));
        self.text.as_bytes().get(self.at).copied()
    }

    fn take(&mut self, mark: u8) -> bool {
        let found = self.text.as_bytes().get(self.at) == Some(&mark);
        self.at += usize::from(found);
        found
    }

    fn take_word(&mut self, word: &str) -> bool {
        let found = self.rest().starts_with(word);
        self.at += if found { word.len() } else { 0 };
        found
    }

    fn expect(&mut self, mark: u8) -> Result<(), JsonError> {
        self.peek();
        if self.take(mark) { Ok(()) } else { Err(self.error()) }
    }

    fn value(&mut self, depth: usize) -> Result<Json, JsonError> {
        self.values += 1;
        match self.peek() {
            Some(b'[' | b'{') if depth == MAX_DEPTH => Err(JsonError::TooDeep),
            Some(b'[') => self.items(b']', |reader| reader.value(depth + 1)).map(Json::List),
            Some(b'{') => {
                let field = |reader: &mut Self| {
                    let key = reader.text(reader.builds)?;
                    reader.expect(b':')?;
                    Ok((key, reader.value(depth + 1)?))
                };
                self.items(b'}', field).map(Json::Object)
            }
            Some(b'"') => self.text(self.builds).map(Json::Text),
            _ if self.take_word("null") => Ok(Json::Null),
            _ if self.take_word("true") => Ok(Json::Bool(true)),
            _ if self.take_word("false") => Ok(Json::Bool(false)),
            _ => self.number(),
        }
    }

    fn items<T>(&mut self, close: u8, item: impl Fn(&mut Self) -> Result<T, JsonError>) -> Result<Vec<T>, JsonError> {
        self.at += 1;
        let mut items = Vec::new();
        let mut is_first = true;
        while self.peek().is_none() || !self.take(close) {
            if !is_first {
                self.expect(b',')?;
            }
            is_first = false;
            let next = item(self)?;
            if self.builds {
                items.push(next);
            }
        }
        Ok(items)
    }

    fn digits(&mut self) -> Result<(), JsonError> {
        if self.skip(|byte| byte.is_ascii_digit()).is_empty() { Err(self.error()) } else { Ok(()) }
    }

    fn number(&mut self) -> Result<Json, JsonError> {
        let start = self.at;
        self.take(b'-');
        self.digits()?;
        if self.take(b'.') {
            self.digits()?;
        }
        if self.take(b'e') || self.take(b'E') {
            let _ = self.take(b'+') || self.take(b'-');
            self.digits()?;
        }
        if !self.builds {
            return Ok(Json::Null);
        }
        // nanoserde refuses the plus sign of an exponent.
        Ok(Json::Number(self.text[start..self.at].replace('+', "")))
    }

    fn text(&mut self, builds: bool) -> Result<String, JsonError> {
        self.expect(b'"')?;
        let mut text = String::new();
        loop {
            let plain = self.skip(is_plain);
            if builds {
                text.push_str(&self.text[plain]);
            }
            if self.take(b'"') {
                return Ok(text);
            }
            match self.escape() {
                Some(symbol) if builds => text.push(symbol),
                Some(_) => {}
                None => return Err(self.error()),
            }
        }
    }

    fn escape(&mut self) -> Option<char> {
        if let Some(unit) = self.code_unit() {
            let low = if (0xd800..0xdc00).contains(&unit) { Some(self.code_unit()?) } else { None };
            return char::decode_utf16([unit].into_iter().chain(low)).next()?.ok();
        }
        let letter = self.rest().strip_prefix('\\')?.chars().next()?;
        let symbol = b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".find(letter)?];
        self.at += 2;
        Some(char::from(symbol))
    }

    fn code_unit(&mut self) -> Option<u16> {
        let digits = self.rest().strip_prefix("\\u")?.get(..4).filter(|digits| !digits.starts_with('+'))?;
        let unit = u16::from_str_radix(digits, 16).ok()?;
        self.at += 6;
        Some(unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[derive(DeJson, SerJson, Debug, PartialEq)]
    struct Sample {
        name: String,
        counts: Vec<u32>,
    }

    const SAMPLE: &str =
        r#"{"name": "ä\u00e4\ud83c\udfb5\"\n\u0000", "x": [{"y": -1.5e+3}, null, true], "counts": [1, 2]}"#;

    #[test]
    fn a_record_reads_through_a_bom_escapes_and_unknown_fields() {
        let json = Json::parse(&format!("\u{feff}{SAMPLE}")).unwrap();
        let sample = Sample { name: "ää🎵\"\n\0".into(), counts: vec![1, 2] };
        assert_eq!(Json::of(&sample).pretty(), "{\n  \"name\": \"ää🎵\\\"\\n\\u0000\",\n  \"counts\": [1, 2]\n}\n");
        assert_eq!(json.record(), Some(sample));
    }

    #[test]
    fn malformed_text_is_refused_with_its_place() {
        for text in ["", "{\"x\":[", "{\"x\":}", "[1,]", "[1 2]", "{} x", "\"C:\\quiz\"", "\"\\ud800\"", "1.", "\"\n\""]
        {
            assert!(matches!(Json::parse(text), Err(JsonError::Syntax { .. })), "{text}");
        }
        assert_eq!(Json::parse("{\n \"ä\": x}"), Err(JsonError::Syntax { line: 2, column: 7 }));
        assert_eq!(Json::parse(&"[".repeat(100_000)), Err(JsonError::TooDeep));
    }

    #[test]
    fn whatever_a_mutation_leaves_readable_reads_back_the_same() {
        let mut random = Random::new(5);
        let mut readable = 0;
        for _ in 0..50_000 {
            let mut bytes = SAMPLE.as_bytes().to_vec();
            for _ in 0..=random.below(3) {
                let to = random.below(bytes.len());
                let from = random.below(bytes.len());
                bytes[to] = bytes[from];
            }
            let text = String::from_utf8_lossy(&bytes);
            assert_eq!(check(&text).err(), Json::parse(&text).err());
            if let Ok(json) = Json::parse(&text) {
                let unsigned = text.replace("e+", "e");
                assert_eq!(check(&unsigned).unwrap().record::<Sample>(), Json::parse(&unsigned).unwrap().record());
                let again = Json::parse(&json.pretty()).unwrap();
                assert_eq!(again.record::<Sample>(), json.record());
                assert_eq!(again, json);
                readable += 1;
            }
        }
        assert!(readable > 1000);
    }
}
