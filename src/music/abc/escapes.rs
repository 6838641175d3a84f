//! ABC's ways to write letters in plain ASCII: `\"o`, `&ouml;` and `\u00f6` are all ö.

use crate::text::compose;

/// Each accent's sign after a backslash, its name in an entity, and its combining character.
const ACCENTS: [(char, &str, char); 11] = [
    ('`', "grave", '\u{300}'),
    ('\'', "acute", '\u{301}'),
    ('^', "circ", '\u{302}'),
    ('~', "tilde", '\u{303}'),
    ('=', "macr", '\u{304}'),
    ('u', "breve", '\u{306}'),
    ('"', "uml", '\u{308}'),
    ('o', "ring", '\u{30a}'),
    ('H', "dblac", '\u{30b}'),
    ('v', "caron", '\u{30c}'),
    ('c', "cedil", '\u{327}'),
];

/// The escapes that are not a letter with an accent.
#[rustfmt::skip]
const OTHERS: [(&str, char); 30] = [
    ("\\aa", 'å'), ("\\AA", 'Å'), ("\\/o", 'ø'), ("\\/O", 'Ø'), ("\\ae", 'æ'), ("\\AE", 'Æ'), ("\\oe", 'œ'),
    ("\\OE", 'Œ'), ("\\ss", 'ß'), ("\\dh", 'ð'), ("\\th", 'þ'), ("\\%", '%'), ("\\&", '&'), ("\\\\", '\\'),
    ("&oslash;", 'ø'), ("&Oslash;", 'Ø'), ("&aelig;", 'æ'), ("&AElig;", 'Æ'), ("&oelig;", 'œ'), ("&OElig;", 'Œ'),
    ("&szlig;", 'ß'), ("&eth;", 'ð'), ("&thorn;", 'þ'), ("&amp;", '&'), ("&quot;", '"'), ("&apos;", '\''),
    ("&lt;", '<'), ("&gt;", '>'), ("&copy;", '©'), ("&nbsp;", ' '),
];

/// What is no escape stays as it is written.
pub fn unescaped(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(['\\', '&']) {
        plain += &rest[..start];
        rest = &rest[start..];
        let found = listed(rest).or_else(|| numbered(rest)).or_else(|| accented(rest));
        let (letter, after) = found.unwrap_or((char::from(rest.as_bytes()[0]), &rest[1..]));
        plain.push(letter);
        rest = after;
    }
    plain + rest
}

/// Like the two below, this gives the character that the text starts with, and the text after it.
fn listed(text: &str) -> Option<(char, &str)> {
    OTHERS.iter().find_map(|&(escape, letter)| Some((letter, text.strip_prefix(escape)?)))
}

fn numbered(text: &str) -> Option<(char, &str)> {
    let (digits, after) = match text.split_at_checked(2)? {
        ("\\u", number) => number.split_at_checked(4)?,
        ("\\U", number) => number.split_at_checked(8)?,
        _ => return None,
    };
    Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, after))
}

fn accented(text: &str) -> Option<(char, &str)> {
    ACCENTS.iter().find_map(|&(sign, name, accent)| {
        let (letter, after) = match text.strip_prefix('&') {
            Some(entity) => {
                let (letter, after) = entity.split_at_checked(1)?;
                (letter, after.strip_prefix(name)?.strip_prefix(';')?)
            }
            None => text[1..].strip_prefix(sign)?.split_at_checked(1)?,
        };
        Some((compose(letter.chars().next()?, accent)?, after))
    })
}
