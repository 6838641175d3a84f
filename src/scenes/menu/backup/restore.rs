//! The page's second half: checking a backup, asking whose it is, merging it, and saying where things went.

use super::{named_counts, progress};
use crate::frame::{Effect, FileError, Icon, Rect};
use crate::job::Job;
use crate::lang::{Lang, backup as t};
use crate::library::teachers::TeacherId;
use crate::scenes::views::file_picker::{self, FilePicker, Picked};
use crate::scenes::{Go, QuizStart, World};
use crate::transfer::backup::checking::{self, CheckedBackup};
use crate::transfer::backup::error::{BackupError, MAX_BYTES};
use crate::transfer::backup::owners::{Owner, OwnerQuestion};
use crate::transfer::backup::report::{DocumentCounts, RestoreReport, TeacherShare};
use crate::ui::theme::{CONTROL, GAP, PAD};
use crate::ui::{Button, Outcome, Style, Ui};

enum RestoreStep {
    Checking(Job<Result<CheckedBackup, BackupError>>),
    /// It has a question that the user has yet to answer.
    Asking(CheckedBackup),
    Merging(Job<Result<Option<RestoreReport>, BackupError>>),
}

pub struct RestoreSection {
    pub picker: FilePicker,
    file_name: String,
    step: Option<RestoreStep>,
    pub news: Option<Result<String, String>>,
    /// What each teacher got from the last restore.
    shares: Vec<(TeacherId, TeacherShare)>,
}

impl Default for RestoreSection {
    fn default() -> Self {
        Self {
            picker: FilePicker::new(MAX_BYTES),
            file_name: String::new(),
            step: None,
            news: None,
            shares: Vec::new(),
        }
    }
}

impl RestoreSection {
    pub fn is_busy(&self) -> bool {
        self.step.is_some()
    }

    pub fn forget_news(&mut self) {
        self.news = None;
        self.shares.clear();
    }

    pub fn work(&mut self, ui: &mut Ui, world: &mut World) {
        // A merge that was dropped half-way could neither report nor take itself back.
        if !matches!(self.step, Some(RestoreStep::Merging(_)))
            && let Some(file) = self.picker.picked(ui)
        {
            self.begin(ui, file, world);
        }
        match &mut self.step {
            Some(RestoreStep::Checking(task)) => match progress::advance(ui, task, &world.library) {
                Some(Ok(backup)) => self.go_on(ui, backup, world),
                Some(Err(error)) => self.fail(&error, world),
                None => {}
            },
            Some(RestoreStep::Merging(task)) => match progress::advance(ui, task, &world.library) {
                Some(Ok(report)) => self.finish(ui, report, world),
                Some(Err(error)) => self.fail(&error, world),
                None => {}
            },
            Some(RestoreStep::Asking(_)) | None => {}
        }
    }

    fn begin(&mut self, ui: &Ui, Picked { name, content, .. }: Picked, world: &World) {
        self.forget_news();
        self.file_name = name;
        self.step = None;
        match content {
            Ok(bytes) => self.step = Some(RestoreStep::Checking(checking::check(&world.library, bytes))),
            Err(FileError::TooLarge) => self.fail(&BackupError::TooLarge, world),
            Err(error) => {
                self.news = Some(Err(format!("{}: {}", self.file_name, file_picker::not_read(&error, ui.lang))));
            }
        }
    }

    fn go_on(&mut self, ui: &mut Ui, backup: CheckedBackup, world: &World) {
        self.step = Some(match backup.question() {
            Some(_) => RestoreStep::Asking(backup),
            None => RestoreStep::Merging(backup.restore(&world.library, ui.lang)),
        });
        ui.wake_at(ui.now);
    }

    fn fail(&mut self, error: &BackupError, world: &World) {
        self.step = None;
        self.news = Some(Err(format!("{}: {}", self.file_name, error.words(world.lang(), &world.library.place()))));
    }

    fn finish(&mut self, ui: &mut Ui, report: Option<RestoreReport>, world: &mut World) {
        self.step = None;
        if let Some(settings) = world.player.settings() {
            world.settings = settings;
        }
        ui.effect(Effect::KeepStorage);
        // The backup may have brought a language with it.
        let lang = world.lang();
        let Some(report) = report else {
            self.news = Some(Err(lang.say(t::STOPPED).to_owned()));
            return;
        };
        let is_news = report.added.total + report.updated.total > 0;
        let mut news = lang.say(if is_news { t::RESTORED } else { t::NOTHING_NEW }).to_owned();
        for (heading, counts) in [(t::ADDED, report.added), (t::UPDATED, report.updated)] {
            let counts = listed(counts, 0, lang);
            if !counts.is_empty() {
                news = format!("{news} {} {counts}.", lang.say(heading));
            }
        }
        self.news = Some(Ok(news));
        self.shares = report.shares.into_iter().collect();
    }

    /// Gives the place that the user wants to go and see.
    pub fn show_news(&self, ui: &mut Ui, column: &mut Rect, world: &World) -> Option<Go> {
        file_picker::news(ui, column, self.news.as_ref());
        if self.shares.is_empty() {
            return None;
        }
        let mut go = None;
        for teacher in world.library.teachers.list().all() {
            let Some((_, share)) = self.shares.iter().find(|(id, _)| *id == teacher.id) else { continue };
            let got = listed(share.counts, share.binned, ui.lang);
            if got.is_empty() {
                continue;
            }
            ui.paragraph(column, &format!("{}: {got}", teacher.name(ui.lang)), Style::BODY.bold());
            column.cut_top(GAP);
            if let Some(start) = ui.scope(&teacher.id, |ui| offer_visit(ui, column, share)) {
                world.library.teachers.choose(&teacher.id);
                go = Some(Go::Quiz(start));
            }
            column.cut_top(PAD);
        }
        go
    }

    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect, world: &World) {
        ui.paragraph(column, &t::MERGES, Style::BODY);
        column.cut_top(PAD);
        if Button::new(&t::RESTORE).icon(Icon::UPLOAD).show(ui, column.cut_top(CONTROL)) {
            self.picker.open(ui, world);
        }
    }

    pub fn show_dialog(&mut self, ui: &mut Ui, world: &World) {
        match &mut self.step {
            Some(RestoreStep::Checking(task)) => {
                progress::show(ui, t::CHECKING, task).close(&mut self.step);
            }
            Some(RestoreStep::Asking(backup)) => {
                let Some(question) = backup.question() else { return };
                let outcome = ask_owner(ui, question);
                if let Outcome::Done(owner) = outcome {
                    backup.answer(owner);
                    if let Some(RestoreStep::Asking(backup)) = self.step.take() {
                        self.go_on(ui, backup, world);
                    }
                } else {
                    outcome.close(&mut self.step);
                }
            }
            Some(RestoreStep::Merging(task)) => {
                if let Outcome::Cancelled = progress::show(ui, t::RESTORING, task) {
                    task.stop();
                }
            }
            None => {}
        }
    }
}

/// Such as `quizzes 3, in the bin 1`. Empty if there is nothing to count.
fn listed(counts: DocumentCounts, binned: usize, lang: Lang) -> String {
    let all = named_counts(counts).into_iter().chain([(t::IN_BIN, binned)]);
    let some = all.filter(|(_, count)| *count > 0);
    some.map(|(name, count)| format!("{} {count}", lang.say(name).to_lowercase())).collect::<Vec<_>>().join(", ")
}

fn offer_visit(ui: &mut Ui, column: &mut Rect, share: &TeacherShare) -> Option<QuizStart> {
    let mut buttons = Vec::new();
    if share.counts.total > 0 {
        buttons.push((Button::new(&t::SHOW_LIBRARY).icon(Icon::NOTE), QuizStart::Library));
    }
    if share.binned > 0 {
        buttons.push((Button::new(&t::SHOW_BIN).icon(Icon::BIN), QuizStart::Bin));
    }
    ui.buttons(column, buttons)
}

fn ask_owner(ui: &mut Ui, question: &OwnerQuestion) -> Outcome<Owner> {
    let is_unnamed = question.name.is_empty();
    ui.dialog(&t::WHOSE, 480.0, |ui, column| {
        let mut chosen = None;
        let words = ui.lang.fill(if is_unnamed { t::WHOSE_UNNAMED } else { t::WHOSE_NAMED }, &[&question.name]);
        ui.paragraph(column, &words, Style::BODY);
        column.cut_top(GAP);
        for teacher in &question.choices {
            let label = if is_unnamed { teacher.name(ui.lang) } else { ui.say(t::SAME_PERSON) };
            let place = column.cut_top(GAP + CONTROL).cut_bottom(CONTROL);
            if Button::new(&label).icon(Icon::PERSON).shortened().show(ui, place) {
                chosen = Some(Owner::Ours(teacher.id.clone()));
            }
        }
        let place = column.cut_top(GAP + CONTROL).cut_bottom(CONTROL);
        if Button::new(&t::NEW_TEACHER).icon(Icon::PLUS).show(ui, place) {
            chosen = Some(Owner::Newcomer);
        }
        chosen.into()
    })
}
