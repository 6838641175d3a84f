//! The local date and time of day, as a wall clock shows them. Game clocks never use these.

use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LocalTime {
    pub year: u16,
    pub month: u8,
    pub day: u8,
    pub hour: u8,
    pub minute: u8,
    pub second: u8,
}

impl Default for LocalTime {
    fn default() -> Self {
        Self { year: 1970, month: 1, day: 1, hour: 0, minute: 0, second: 0 }
    }
}

/// `2026-12-24 18:05:00`, the form in saves.
impl fmt::Display for LocalTime {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { year, month, day, hour, minute, second } = self;
        write!(out, "{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
    }
}

impl FromStr for LocalTime {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut parts = text.split(['-', ' ', ':']);
        let mut next = |range: std::ops::RangeInclusive<u16>| {
            parts.next().and_then(|part| part.parse().ok()).filter(|number| range.contains(number)).ok_or(())
        };
        let time = Self {
            year: next(0..=9999)?,
            month: next(1..=12)? as u8,
            day: next(1..=31)? as u8,
            hour: next(0..=23)? as u8,
            minute: next(0..=59)? as u8,
            second: next(0..=60)? as u8,
        };
        if parts.next().is_none() { Ok(time) } else { Err(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_possible_time_reads_back() {
        assert_eq!("2026-12-24 08:05:00".parse::<LocalTime>().unwrap().to_string(), "2026-12-24 08:05:00");
        for text in ["", "2026-13-01 00:00:00", "2026-12-24", "2026-12-24 08:05:00:00"] {
            assert_eq!(text.parse::<LocalTime>(), Err(()));
        }
    }
}
