//! The page's first half: what there is to back up, and making the file.

use super::{named_counts, progress};
use crate::frame::{Icon, Rect};
use crate::job::Job;
use crate::lang::backup as t;
use crate::library::{Library, Query};
use crate::scenes::World;
use crate::scenes::views::file_picker;
use crate::transfer::backup::error::BackupError;
use crate::transfer::backup::making::{self, BackupScope, MadeBackup};
use crate::transfer::backup::report::DocumentCounts;
use crate::ui::theme::{CONTROL, PAD};
use crate::ui::{Button, Style, Ui};

/// The button under the news.
#[derive(Clone, Copy)]
enum NextStep {
    /// A smaller backup, where the whole could not be made.
    Offer(BackupScope),
    /// A page cannot see whether its download was finished.
    ConfirmDownload,
}

#[derive(Default)]
pub struct SaveSection {
    counts: Query<DocumentCounts>,
    scope: BackupScope,
    making: Option<Job<Result<MadeBackup, BackupError>>>,
    left_out: usize,
    pub news: Option<Result<String, String>>,
    next_step: Option<NextStep>,
}

impl SaveSection {
    pub fn is_busy(&self) -> bool {
        self.making.is_some()
    }

    pub fn forget_news(&mut self) {
        self.news = None;
        self.next_step = None;
    }

    pub fn count(&mut self, library: &Library) {
        library.ask(&mut self.counts, making::count);
    }

    pub fn work(&mut self, ui: &mut Ui, world: &mut World) {
        if let Some(result) = self.making.as_mut().and_then(|task| progress::advance(ui, task, &world.library)) {
            self.making = None;
            match result {
                Ok(MadeBackup { file, left_out }) => {
                    self.left_out = left_out;
                    file_picker::save(ui, file);
                }
                Err(error) => self.explain(ui, &error, world),
            }
        }
        match file_picker::saved(ui, world) {
            Some(Ok(whereabouts)) => self.report(ui, whereabouts, world),
            Some(error) => self.news = Some(error),
            None => {}
        }
    }

    fn explain(&mut self, ui: &Ui, error: &BackupError, world: &World) {
        let mut words = error.words(ui.lang, &world.library.place());
        let smaller = match (error, self.scope) {
            (BackupError::TooMuchSaved, BackupScope::Everything) => Some(BackupScope::TeachersWork),
            (BackupError::TooMuchSaved, _) => {
                words = format!("{words} {}", ui.say(t::COPY_FOLDER));
                None
            }
            _ => (!world.library.is_saved()).then_some(BackupScope::ThisWindow),
        };
        self.news = Some(Err(words));
        self.next_step = smaller.map(NextStep::Offer);
    }

    /// Only a file that holds all the teachers' work, and that is known to exist, silences the reminder.
    fn report(&mut self, ui: &Ui, whereabouts: String, world: &mut World) {
        let mut sentences = vec![whereabouts];
        match self.scope {
            BackupScope::Everything => {}
            BackupScope::TeachersWork => sentences.push(ui.say(t::TEACHERS_WORK_ONLY).to_owned()),
            BackupScope::ThisWindow => sentences.push(ui.say(t::THIS_WINDOW_ONLY).to_owned()),
        }
        if self.left_out > 0 {
            sentences.push(ui.lang.fill(t::LEFT_OUT, &[&self.left_out]));
        }
        let is_whole = self.scope != BackupScope::ThisWindow && self.left_out == 0;
        if world.is_browser() {
            sentences.push(ui.say(t::CHECK_DOWNLOAD).to_owned());
            self.next_step = is_whole.then_some(NextStep::ConfirmDownload);
        } else if is_whole {
            world.settings.backed_up = Some(ui.local);
        }
        let news = sentences.join("\n");
        self.news = Some(if is_whole { Ok(news) } else { Err(news) });
    }

    fn start(&mut self, ui: &mut Ui, scope: BackupScope, world: &World) {
        self.scope = scope;
        self.forget_news();
        self.making = Some(making::make(&world.library, scope, ui.lang, ui.local));
        ui.wake_at(ui.now);
    }

    pub fn show_news(&mut self, ui: &mut Ui, column: &mut Rect, world: &mut World) {
        file_picker::news(ui, column, self.news.as_ref());
        let Some(next_step) = self.next_step else { return };
        let button = match next_step {
            NextStep::Offer(BackupScope::ThisWindow) => Button::new(&t::SAVE_THIS_WINDOW).icon(Icon::DOWNLOAD),
            NextStep::Offer(_) => Button::new(&t::SAVE_TEACHERS_WORK).icon(Icon::DOWNLOAD),
            NextStep::ConfirmDownload => Button::new(&t::HAVE_FILE).icon(Icon::TICK),
        };
        let is_clicked = button.primary().show(ui, column.cut_top(CONTROL));
        column.cut_top(PAD);
        match next_step {
            _ if !is_clicked => {}
            NextStep::Offer(scope) => self.start(ui, scope, world),
            NextStep::ConfirmDownload => {
                world.settings.backed_up = Some(ui.local);
                self.next_step = None;
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect, world: &World) {
        ui.paragraph(column, &t::WHAT, Style::BODY);
        column.cut_top(12.0);
        let figure = |count: usize| if self.counts.is_ready() { count.to_string() } else { "–".to_owned() };
        ui.figures(column, &named_counts(*self.counts).map(|(name, count)| (name, figure(count))));
        column.cut_top(4.0);
        if world.is_browser() {
            ui.note(column, Icon::WARNING, &t::WIPED);
            column.cut_top(12.0);
        }
        let button = Button::new(&t::SAVE).icon(Icon::DOWNLOAD);
        let button = if self.next_step.is_none() { button.primary() } else { button };
        if button.show(ui, column.cut_top(CONTROL)) {
            self.start(ui, BackupScope::Everything, world);
        }
    }

    pub fn show_progress(&mut self, ui: &mut Ui) {
        if let Some(task) = &self.making {
            progress::show(ui, t::MAKING, task).close(&mut self.making);
        }
    }
}
