//! How to play each game, in steps with pictures that the games themselves draw.

use crate::frame::{Icon, Rect};
use crate::lang::{Lang, Phrase, coach, help as t, host, menu};
use crate::mines::grid::Cell;
use crate::mines::lesson::game_from_picture;
use crate::quiz::song::DOORS;
use crate::scenes::views::board::{self, Marks, parts::CellPart};
use crate::scenes::views::camera::BoardLayout;
use crate::scenes::views::colours::stage;
use crate::scenes::views::doors::{self, Door};
use crate::scenes::{Go, MinesStart};
use crate::ui::theme::{CONTROL, GAP, PAD, RADIUS};
use crate::ui::{Button, Outcome, Style, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Minesweeper,
    Quiz,
}

enum Illustration {
    /// A board as lessons write it, and the cells to point at.
    Board(&'static str, &'static [(Cell, CellPart)]),
    /// A letter for each door: `-` closed, `o` open, `r` red.
    Doors(&'static str),
}

/// One game's page.
struct Manual {
    name: Phrase,
    steps: &'static [HelpStep],
    /// What there is beyond the plain game.
    more: Phrase,
    keys: Phrase,
}

struct HelpStep {
    title: Phrase,
    words: Phrase,
    picture: Illustration,
}

const MINESWEEPER: [HelpStep; 4] = [
    HelpStep { title: t::OPEN, words: t::ABOUT_OPEN, picture: Illustration::Board("ooo*./ooo../ooo.*", &[]) },
    HelpStep {
        title: t::READ,
        words: t::ABOUT_READ,
        picture: Illustration::Board("ooooo/ooo*./ooo..", &[(Cell(2), CellPart::Boxed), (Cell(8), CellPart::Mine)]),
    },
    HelpStep { title: t::FLAG, words: t::ABOUT_FLAG, picture: Illustration::Board("ooooo/oFooF/ooo..", &[]) },
    HelpStep {
        title: t::CHORD,
        words: t::ABOUT_CHORD,
        picture: Illustration::Board(
            "ooo../ooF.*/ooo..",
            &[(Cell(2), CellPart::Boxed), (Cell(3), CellPart::Safe), (Cell(8), CellPart::Safe)],
        ),
    },
];

const QUIZ: [HelpStep; 4] = [
    HelpStep { title: t::PICK, words: t::ABOUT_PICK, picture: Illustration::Doors("-----") },
    HelpStep { title: t::SING, words: t::ABOUT_SING, picture: Illustration::Doors("-o---") },
    HelpStep { title: t::RED, words: t::ABOUT_RED, picture: Illustration::Doors("-o-r-") },
    HelpStep { title: t::FIND, words: t::ABOUT_FIND, picture: Illustration::Doors("rooro") },
];

pub fn example_words(lang: Lang) -> [&'static str; DOORS] {
    let mut words = lang.say(t::EXAMPLE).split(' ');
    std::array::from_fn(|_| words.next().unwrap_or_default())
}

pub(super) fn show(ui: &mut Ui, topic: Topic) -> Outcome<Go> {
    let page = ui.page(860.0);
    let Manual { name, steps, more, keys } = match topic {
        Topic::Minesweeper => {
            Manual { name: menu::MINESWEEPER, steps: &MINESWEEPER, more: t::MINES_MORE, keys: t::MINES_KEYS }
        }
        Topic::Quiz => Manual { name: menu::SONG_QUIZ, steps: &QUIZ, more: t::QUIZ_MORE, keys: t::QUIZ_KEYS },
    };
    ui.title(page.header, &format!("{}: {}", ui.say(name), ui.say(menu::HOW_TO_PLAY).to_lowercase()));
    let lessons = ui.scroll(page.body, |ui, column| {
        for (index, HelpStep { title, words, picture }) in steps.iter().enumerate() {
            let words = if *words == t::ABOUT_FLAG && ui.is_touched() { t::ABOUT_FLAG_BY_TOUCH } else { *words };
            ui.section(column, &format!("{}. {}", index + 1, ui.say(*title)), |ui, column| {
                step(ui, column, words, picture)
            });
        }
        ui.section(column, &t::MORE, |ui, column| ui.paragraph(column, &more, Style::BODY));
        if !ui.is_touched() {
            ui.section(column, &host::KEYS, |ui, column| ui.paragraph(column, &keys, Style::BODY));
        }
        match topic {
            Topic::Minesweeper => Button::new(&coach::LESSONS).icon(Icon::BOOK).show(ui, column.cut_top(CONTROL)),
            Topic::Quiz => false,
        }
    });
    page.outcome(lessons.then_some(Go::Minefield(MinesStart::Lessons)))
}

fn step(ui: &mut Ui, column: &mut Rect, words: Phrase, picture: &Illustration) {
    let height = 102.0;
    let width = if matches!(picture, Illustration::Board(..)) { 170.0 } else { 340.0 };
    if column.w < width + 220.0 {
        draw(ui, column.cut_top(height + GAP).cut_top(height), picture);
        ui.paragraph(column, &words, Style::BODY);
        return;
    }
    let mut text = *column;
    draw(ui, text.cut_left(width + PAD).cut_left(width).cut_top(height), picture);
    ui.paragraph(&mut text, &words, Style::BODY);
    column.cut_top(height.max(text.y - column.y));
}

fn draw(ui: &mut Ui, rect: Rect, picture: &Illustration) {
    match *picture {
        Illustration::Board(rows, parts) => {
            let game = game_from_picture(rows);
            let layout = BoardLayout::whole(ui, game.grid(), rect);
            ui.fill(layout.board.inset(-2.0), 6.0, ui.theme.line);
            board::draw(ui, layout, &game, &Marks { parts, ..Marks::default() });
        }
        Illustration::Doors(states) => {
            let words = example_words(ui.lang);
            let door = |index: usize| match states.as_bytes()[index] {
                b'o' => Door::Open(words[index]),
                b'r' => Door::Red(words[index]),
                _ => Door::Closed,
            };
            ui.fill(rect, RADIUS, stage::NIGHT);
            ui.image(rect, &t::DOORS_EXAMPLE);
            doors::draw(ui, rect.inset(GAP), std::array::from_fn(door));
        }
    }
}
