//! The dialog that saves a worksheet.

use super::words;
use crate::frame::{Icon, Rect};
use crate::lang::{Phrase, worksheet as t};
use crate::mines::lesson::Lesson;
use crate::mines::paper::PaperPuzzle;
use crate::scenes::World;
use crate::scenes::minefield::coach::Work;
use crate::scenes::views::file_picker;
use crate::transfer::worksheet::{self, PUZZLES};
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::{Button, Outcome, Style, Ui};

/// Each worksheet's name, and the lessons that its puzzles are shared among.
const TOPICS: [(Phrase, &[Lesson]); 5] = [
    (
        t::EVERYTHING,
        &[
            Lesson::Chain,
            Lesson::OneOne,
            Lesson::OneTwo,
            Lesson::SeveralNumbers,
            Lesson::CountingMines,
            Lesson::NearOrFar,
        ],
    ),
    (t::ONE_AT_A_TIME, &[Lesson::Numbers, Lesson::SafeCells, Lesson::Chain]),
    (t::PATTERNS, &[Lesson::OneOne, Lesson::OneTwo, Lesson::OneTwoOne, Lesson::OneTwoTwoOne, Lesson::Subtracting]),
    (t::PROVING, &[Lesson::SeveralNumbers, Lesson::CountingMines]),
    (t::PROBABILITY, &[Lesson::BetterOdds, Lesson::NearOrFar, Lesson::FewerMines]),
];

pub struct WorksheetDialog {
    /// The lesson that it was opened from, which is then a topic too.
    lesson: Option<Lesson>,
    work: Option<Work<Vec<PaperPuzzle>>>,
    /// Where the file went, or why it did not.
    news: Option<Result<String, String>>,
}

impl WorksheetDialog {
    pub fn new(lesson: Option<Lesson>) -> Self {
        Self { lesson, work: None, news: None }
    }

    /// The button that opens it, cut off the right of a page's header.
    pub fn button(ui: &mut Ui, header: &mut Rect) -> bool {
        let button = Button::new(&t::WORKSHEET).icon(Icon::PRINT);
        let rect = header.cut_right(if ui.is_narrow() { CONTROL } else { button.width(ui) });
        header.cut_right(GAP);
        button.show(ui, rect)
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Outcome {
        self.save_when_dealt(ui);
        if let Some(news) = file_picker::saved(ui, world) {
            self.news = Some(news);
        }
        ui.dialog(&t::WORKSHEET, 480.0, |ui, column| {
            ui.paragraph(column, &t::ABOUT, Style::BODY);
            column.cut_top(GAP);
            let own = self.lesson;
            let own_topic = own.as_ref().map(|lesson| (words::name(*lesson), std::slice::from_ref(lesson)));
            for (name, lessons) in own_topic.into_iter().chain(TOPICS) {
                let row = column.cut_top(CONTROL + GAP).cut_top(CONTROL);
                if Button::new(&name).show(ui, row) {
                    let shared = (0..PUZZLES).map(|place| lessons[place * lessons.len() / PUZZLES]).collect();
                    self.work = Some(Work::start(PaperPuzzle::find(shared, world.random.bits())));
                    self.news = None;
                }
            }
            if let Some(work) = &self.work {
                work.show_progress(ui, column);
            }
            file_picker::news(ui, column, self.news.as_ref());
            Outcome::Open
        })
    }

    fn save_when_dealt(&mut self, ui: &mut Ui) {
        let Some(work) = &mut self.work else { return };
        work.advance(ui);
        if let Some(puzzles) = work.result() {
            file_picker::save(ui, worksheet::file(puzzles, words::name, ui.lang));
            self.work = None;
        }
    }
}
