//! How things are kept from sharing a name, and how a renamed twin is still known.

use crate::quiz::song::Quiz;
use std::collections::BTreeSet;

/// The name, or the first of `name (2)`, `name (3)` and so on that is free.
pub fn claim_name(name: &str, taken: &mut BTreeSet<String>) -> String {
    let mut claimed = name.to_owned();
    let mut number = 1;
    while !taken.insert(claimed.clone()) {
        number += 1;
        claimed = format!("{name} ({number})");
    }
    claimed
}

/// Numbers each name that an earlier one has. Two windows or two folders can give out one name unseen by each other.
/// This is done to what is shown and not to what is saved, so the number goes when its cause does.
pub fn number_namesakes<T>(items: &mut [T], name: fn(&T) -> &String, rename: fn(&mut T, String)) {
    let mut seen = BTreeSet::new();
    let doubled: Vec<usize> = (0..items.len()).filter(|&index| !seen.insert(name(&items[index]))).collect();
    if doubled.is_empty() {
        return;
    }
    let mut taken = seen.into_iter().cloned().collect();
    for index in doubled {
        let numbered = claim_name(name(&items[index]), &mut taken);
        rename(&mut items[index], numbered);
    }
}

/// Why a teacher or a class cannot have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    Taken,
}

/// Whether `kept` is `quiz`, perhaps under a name that [`claim_name`] has numbered.
pub fn is_twin(kept: &Quiz, quiz: &Quiz) -> bool {
    let has_its_name = kept.name.strip_prefix(&quiz.name).is_some_and(|tail| tail.is_empty() || is_numbering(tail));
    has_its_name && kept.songs == quiz.songs
}

/// A year in brackets is part of a name.
fn is_numbering(tail: &str) -> bool {
    let digits = tail.strip_prefix(" (").and_then(|rest| rest.strip_suffix(')'));
    digits.and_then(|digits| digits.parse::<u16>().ok()).is_some_and(|number| number < 1000)
}
