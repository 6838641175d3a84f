//! Stepping through a line of ABC while knowing the place.

use super::error::{TextPlace, TuneError, TuneErrorKind};

#[derive(Clone, Copy)]
pub struct AbcCursor<'a> {
    pub rest: &'a str,
    pub place: TextPlace,
}

impl<'a> AbcCursor<'a> {
    pub fn new(text: &'a str, line: usize) -> Self {
        Self { rest: text, place: TextPlace { line, character: 1 } }
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Takes so many bytes, as a cursor of their own.
    pub fn take(&mut self, bytes: usize) -> Self {
        let (taken, rest) = self.rest.split_at(bytes);
        let part = Self { rest: taken, place: self.place };
        self.place.character += taken.chars().count();
        self.rest = rest;
        part
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|next| !wanted(next)).unwrap_or(self.rest.len())).rest
    }

    /// Takes the text if it comes next.
    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.rest.starts_with(text);
        if found {
            self.take(text.len());
        }
        found
    }

    pub fn skip_spaces(&mut self) {
        self.take_while(char::is_whitespace);
    }

    /// The number that comes next. One too large to hold is as large as can be, and some limit will refuse it.
    pub fn number(&mut self) -> Option<u32> {
        let digits = self.take_while(|next| next.is_ascii_digit());
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
    }

    /// At an opening bracket or quote: takes all up to the closing one, and gives what is between them.
    pub fn enclosed(&mut self, open: char, close: char) -> Result<Self, TuneError> {
        let start = self.take(open.len_utf8());
        let length = self.rest.find(close).ok_or(start.error(TuneErrorKind::Unclosed(open)))?;
        let inside = self.take(length);
        self.take(close.len_utf8());
        Ok(inside)
    }

    /// At a field such as `K: G`: what follows the colon.
    pub fn field_value(mut self) -> Self {
        self.take_while(|next| next != ':');
        self.eat(":");
        self.skip_spaces();
        self
    }

    pub fn error(&self, kind: TuneErrorKind) -> TuneError {
        self.place.error(kind)
    }
}
