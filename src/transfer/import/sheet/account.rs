//! How a sheet was read, in words for the window and the commands.

use super::line::{LineRole, SheetLine};
use super::weights::{Sign, Signs};
use crate::lang::{Lang, Phrase, song_sheet as t};
use crate::quiz::lyrics::LineKind;
use crate::transfer::import::cells::excerpt;
use crate::transfer::import::warning::RowPlace;

pub fn of_titles(titles: &[&SheetLine], look: Signs, lang: Lang) -> String {
    let marks: Vec<_> = look.iter().filter_map(name_of).take(2).map(|name| lang.say(name)).collect();
    let how = match &marks[..] {
        _ if titles.is_empty() => return lang.say(t::NO_TITLES).to_owned(),
        _ if titles.iter().all(|title| title.stated.is_some()) => lang.say(t::STATED).to_owned(),
        [] => lang.say(t::BY_WORDING).to_owned(),
        marks => marks.join(", "),
    };
    lang.fill(if titles.len() == 1 { t::ONE_TITLE } else { t::TITLES }, &[&titles.len(), &how])
}

fn name_of(sign: Sign) -> Option<Phrase> {
    Some(match sign {
        Sign::TopHeading | Sign::Heading | Sign::OuterHeading => t::HEADING,
        Sign::SlideTitle => t::SLIDE_TITLE,
        Sign::Large | Sign::Small => t::TYPE_SIZE,
        Sign::Bold => t::BOLD,
        Sign::Underlined => t::UNDERLINED,
        Sign::Italic => t::ITALIC,
        Sign::OtherFace => t::OTHER_FACE,
        Sign::Capitals => t::CAPITALS,
        Sign::Numbered => t::NUMBERED,
        Sign::Alone | Sign::Aside => t::ALONE,
        Sign::WideGap | Sign::Ruled => t::GAP_ABOVE,
        Sign::OverCredit | Sign::CreditBeside => t::WITH_CREDIT,
        _ => return None,
    })
}

/// Lines of chords are only counted, since they come between all the others.
pub fn of_left_out(lines: &[SheetLine], roles: &[LineRole], lang: Lang) -> Vec<String> {
    let all: Vec<_> = lines.iter().zip(roles.iter().copied()).collect();
    let is_chords = |(line, role): &(&SheetLine, LineRole)| *role == LineRole::NotSung && line.kind == LineKind::Chords;
    let is_on_one_slide = |one: RowPlace, next| one == next || matches!(one, RowPlace::Line(_));
    let mut clauses = Vec::new();
    for run in all.chunk_by(|one, next| {
        one.1 == next.1 && is_chords(one) == is_chords(next) && is_on_one_slide(one.0.place, next.0.place)
    }) {
        let (first, role) = run[0];
        let phrase = match role {
            LineRole::Name => t::TAKEN_AS_NAME,
            LineRole::NotSung if !is_chords(&run[0]) => t::LEFT_OUT,
            _ => continue,
        };
        let place = match (first.place, run[run.len() - 1].0.place) {
            (RowPlace::Slide(number), _) => lang.fill(t::SLIDE, &[&number]),
            (start, end) if start == end => lang.fill(t::LINE, &[&start.number()]),
            (start, end) => lang.fill(t::LINES, &[&start.number(), &end.number()]),
        };
        let texts: Vec<_> = run.iter().map(|(line, _)| line.text.as_str()).collect();
        clauses.push(lang.fill(phrase, &[&place, &excerpt(&texts.join(" / "))]));
    }
    let chords = all.iter().filter(|line| is_chords(line)).count();
    if chords > 0 {
        clauses.push(lang.fill(t::CHORDS_LEFT_OUT, &[&chords]));
    }
    clauses
}
