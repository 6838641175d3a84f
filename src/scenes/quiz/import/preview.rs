//! The preview: songs as they were understood, to be corrected, imported, or mended in the editor.

use super::columns;
use super::rows::{self, sentence};
use super::verse::{VerseAction, VerseView};
use crate::frame::{Effect, Icon, Rect};
use crate::lang::{editor, import as t, transfer};
use crate::library::Query;
use crate::library::drafts::Draft;
use crate::library::quizzes::{Entry, Match, SaveOutcome, Stored};
use crate::quiz::song::MAX_NAME;
use crate::scenes::World;
use crate::scenes::quiz::Open;
use crate::text::clean;
use crate::transfer::import::{Import, ImportError, ImportWarning, RowPlace};
use crate::ui::theme::{CONTROL, GAP, PAD};
use crate::ui::{Button, Field, Outcome, Style, Ui};

/// From this width the name and the columns stand beside the songs.
const TWO_PANES: f32 = 860.0;
const SIDE: f32 = 340.0;
const MOST_WARNINGS: usize = 20;
const NAME_FIELD: &str = "quiz name";

pub struct Preview {
    import: Import,
    /// These two take a look through every song, so they are kept until the songs change.
    warnings: Vec<ImportWarning>,
    has_syllable_hyphens: bool,
    /// The songs that show their verse whole, however long.
    whole_verses: Vec<RowPlace>,
    asking: Option<PreviewQuestion>,
    /// Whether a window with one pane shows the columns, which take room from the songs.
    columns_shown: bool,
    /// Import waits for these, since one may have the same name.
    quizzes: Query<Vec<Entry>>,
}

enum PreviewQuestion {
    /// What this column holds.
    Meaning(usize),
    /// Whether to replace this quiz of the same name.
    Namesake(Entry),
}

enum NamesakeAnswer {
    Replace,
    KeepBoth,
}

impl Preview {
    pub fn new(import: Import) -> Self {
        Self {
            warnings: import.warnings(),
            has_syllable_hyphens: import.has_syllable_hyphens(),
            whole_verses: Vec::new(),
            asking: None,
            // When most rows are bad, the columns are the likely cause.
            columns_shown: import.good_rows().count() * 2 < import.rows().len(),
            quizzes: Query::default(),
            import,
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Import)) {
        change(&mut self.import);
        self.warnings = self.import.warnings();
        self.has_syllable_hyphens = self.import.has_syllable_hyphens();
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Outcome<Open> {
        let mut page = ui.page(1100.0);
        let footer = page.body.cut_bottom(CONTROL);
        page.body.cut_bottom(GAP + 6.0);
        if page.body.w >= TWO_PANES {
            self.two_panes(ui, page.body);
        } else {
            self.one_pane(ui, &mut page.header, page.body);
        }
        ui.title(page.header, &t::PREVIEW);
        let open = self.actions(ui, footer, world).or_else(|| self.ask(ui, world));
        page.outcome(open)
    }

    fn two_panes(&mut self, ui: &mut Ui, mut body: Rect) {
        ui.scroll(body.cut_left(SIDE), |ui, column| {
            self.name(ui, column);
            self.sources(ui, column);
            self.word_advice(ui, column);
            self.columns(ui, column);
        });
        body.cut_left(PAD);
        ui.scope(self.import.chosen_source(), |ui| {
            ui.scroll(body, |ui, column| {
                self.remarks(ui, column);
                rows::bad(ui, column, &self.import);
                self.songs(ui, column);
            });
        });
    }

    fn one_pane(&mut self, ui: &mut Ui, header: &mut Rect, body: Rect) {
        if !self.import.columns().is_empty() {
            let toggle = Button::new(&t::COLUMNS).chosen(self.columns_shown);
            let toggle = if ui.is_narrow() { toggle } else { toggle.icon(Icon::GRID_CELLS) };
            if toggle.right_in(ui, header) {
                self.columns_shown = !self.columns_shown;
            }
        }
        // Showing the columns starts the page from its top, where they are.
        ui.scope(self.columns_shown, |ui| {
            ui.scroll(body, |ui, column| {
                self.sources(ui, column);
                if self.columns_shown {
                    self.columns(ui, column);
                }
                self.name(ui, column);
                self.remarks(ui, column);
                rows::bad(ui, column, &self.import);
                self.word_advice(ui, column);
                self.songs(ui, column);
            });
        });
    }

    /// The other tabs of a workbook, or the other way to read a text.
    fn sources(&mut self, ui: &mut Ui, column: &mut Rect) {
        if self.import.sources().len() < 2 {
            return;
        }
        let mut clicked = None;
        ui.section(column, &t::SOURCES, |ui, column| {
            for (index, source) in self.import.sources().enumerate() {
                column.cut_top(if index > 0 { GAP } else { 0.0 });
                let row = column.cut_top(CONTROL);
                let name = source.name(ui.lang);
                let button = Button::new(&name).chosen(index == self.import.chosen_source()).shortened();
                if ui.is_near_view(row) && ui.scope(index, |ui| button.show(ui, row)) {
                    clicked = Some(index);
                }
            }
        });
        if let Some(index) = clicked {
            self.whole_verses.clear();
            self.change(|import| import.choose_source(index));
        }
    }

    /// How to change the suggested words, and the button that joins syllables.
    fn word_advice(&mut self, ui: &mut Ui, column: &mut Rect) {
        if self.import.rows().iter().any(|row| row.pick.is_some()) {
            ui.note(column, Icon::BULB, &t::PICK_ADVICE);
            column.cut_top(12.0);
        }
        if self.has_syllable_hyphens {
            if Button::new(&editor::JOIN_SYLLABLES).show(ui, column.cut_top(CONTROL)) {
                self.change(Import::join_syllables);
            }
            column.cut_top(12.0);
        }
    }

    fn songs(&mut self, ui: &mut Ui, column: &mut Rect) {
        let songs = self.import.rows().iter().enumerate().filter(|(_, row)| row.error.is_none() || row.pick.is_some());
        if songs.clone().next().is_none() {
            return;
        }
        let mut asked = None;
        let heading = ui.lang.count(self.import.good_rows().count(), transfer::ONE_SONG, transfer::SONGS);
        ui.section(column, &heading, |ui, column| {
            for (index, row) in songs {
                // A document shows no line numbers, as a spreadsheet or a presentation shows its own.
                let number = if let RowPlace::Line(_) = row.place { index + 1 } else { row.place.number() };
                let Some(pick) = &row.pick else {
                    rows::song(ui, column, &row.song, number);
                    continue;
                };
                let is_whole = self.whole_verses.contains(&row.place);
                let view = VerseView { number, row, pick, is_whole, can_join: self.import.can_join(index) };
                if let Some(action) = ui.scope(row.place.number(), |ui| view.show(ui, column)) {
                    asked = Some((index, action));
                }
            }
        });
        match asked {
            Some((row, VerseAction::Pick(first))) => self.import.move_pick(row, first),
            Some((row, VerseAction::ShowWhole)) => self.whole_verses.push(self.import.rows()[row].place),
            Some((row, VerseAction::LeaveOut(is_left_out))) => self.change(|import| import.leave_out(row, is_left_out)),
            Some((row, VerseAction::JoinToPrevious)) => self.change(|import| import.join_to_previous(row)),
            None => {}
        }
    }

    fn name(&mut self, ui: &mut Ui, column: &mut Rect) {
        ui.section(column, &t::NAME, |ui, column| {
            let missing = clean(&self.import.name).is_empty();
            ui.focus_if_requested(NAME_FIELD);
            let field = Field::new(&t::NAME, &mut self.import.name).hint(&editor::NO_NAME).limit(MAX_NAME);
            field.invalid(missing).replacing().show(ui, column.cut_top(CONTROL));
        });
    }

    fn remarks(&self, ui: &mut Ui, column: &mut Rect) {
        let shown = self.warnings.iter().take(MOST_WARNINGS).map(|warning| sentence(&warning.words(ui.lang)));
        let mut notes: Vec<_> = shown.collect();
        if self.warnings.len() > MOST_WARNINGS {
            notes.push(ui.lang.fill(t::MORE_WARNINGS, &[&(self.warnings.len() - MOST_WARNINGS)]));
        }
        for note in notes {
            ui.note(column, Icon::WARNING, &note);
            column.cut_top(12.0);
        }
    }

    fn columns(&mut self, ui: &mut Ui, column: &mut Rect) {
        if let Some(clicked) = columns::show(ui, column, self.import.columns()) {
            self.asking = Some(PreviewQuestion::Meaning(clicked));
        }
    }

    /// With bad rows the editor is the next step, and the other button says that it leaves them out.
    fn actions(&mut self, ui: &mut Ui, mut row: Rect, world: &mut World) -> Option<Open> {
        let good = self.import.good_rows().count();
        let all_good = self.import.rows().iter().all(|row| row.error.is_none() || row.is_left_out);
        world.library.ask(&mut self.quizzes, |library| library.quizzes.list(&library.teachers.current().id));
        let label = if self.quizzes.is_holding_press() {
            ui.say(t::AWAITING_LIBRARY).to_owned()
        } else if all_good {
            ui.lang.count(good, t::IMPORT_ONE, t::IMPORT_MANY)
        } else {
            ui.lang.count(good, t::IMPORT_ONLY_ONE, t::IMPORT_ONLY)
        };
        let mut import = Button::new(&label);
        let mut edit = Button::new(if all_good { &t::EDIT_FIRST } else { &t::MEND });
        if !ui.is_narrow() {
            import = import.icon(Icon::TICK);
            edit = edit.icon(Icon::PENCIL);
            row = row.cut_right(import.width(ui).max(edit.width(ui)).max(200.0) * 2.0 + GAP);
        }
        let [left, right] = row.columns(GAP);
        let imported;
        let edited;
        if all_good {
            edited = edit.enabled(good > 0).show(ui, left);
            imported = import.enabled(good > 0).primary().show(ui, right);
        } else {
            imported = good > 0 && import.show(ui, left);
            edited = edit.primary().show(ui, if good == 0 && ui.is_narrow() { row } else { right });
        }
        if edited {
            return Some(self.edit(ui, world, all_good));
        }
        if self.quizzes.after_loading(imported) { self.import(ui, world) } else { None }
    }

    fn edit(&self, ui: &Ui, world: &mut World, all_good: bool) -> Open {
        let teacher = world.library.teachers.current().id;
        let draft = Draft { teacher, changed: ui.local, ..self.import.draft(ui.lang) };
        if !all_good {
            return Open::Edit(draft);
        }
        // The editor would take a playable quiz for one that the library has, and keep it only once it changes.
        Open::Draft(world.library.drafts.add(&draft))
    }

    fn import(&mut self, ui: &mut Ui, world: &mut World) -> Option<Open> {
        let teacher = world.library.teachers.current().id;
        if clean(&self.import.name).is_empty() {
            ui.request_focus(NAME_FIELD);
            return None;
        }
        let quiz = self.import.quiz();
        if let Some(Match::Namesake(entry)) = world.library.quizzes.find_match(&teacher, &quiz) {
            self.asking = Some(PreviewQuestion::Namesake(entry));
            return None;
        }
        let stored = world.library.quizzes.import(&teacher, &quiz, ui.local);
        announce(ui, stored)
    }

    fn ask(&mut self, ui: &mut Ui, world: &mut World) -> Option<Open> {
        match self.asking.as_ref()? {
            &PreviewQuestion::Meaning(at) => {
                let meaning = columns::ask_meaning(ui, &self.import.columns()[at]).close(&mut self.asking)?;
                self.change(|import| import.set_meaning(at, meaning));
                None
            }
            PreviewQuestion::Namesake(old) => {
                let old_id = old.id.clone();
                let answer = ask_about_namesake(ui, old).close(&mut self.asking)?;
                let teacher = world.library.teachers.current().id;
                let quiz = self.import.quiz();
                let stored = match answer {
                    NamesakeAnswer::Replace => world.library.quizzes.replace(&teacher, &old_id, &quiz, ui.local),
                    NamesakeAnswer::KeepBoth => world.library.quizzes.import(&teacher, &quiz, ui.local),
                };
                announce(ui, stored)
            }
        }
    }
}

fn ask_about_namesake(ui: &mut Ui, old: &Entry) -> Outcome<NamesakeAnswer> {
    ui.dialog(&t::NAME_TAKEN, 480.0, |ui, column| {
        let size = ui.lang.count(old.quiz.songs.len(), transfer::ONE_SONG, transfer::SONGS);
        ui.paragraph(column, &ui.lang.fill(t::NAMESAKE, &[&old.quiz.name, &size]), Style::BODY);
        column.cut_top(PAD);
        let buttons = [
            (Button::new(&t::REPLACE), NamesakeAnswer::Replace),
            (Button::new(&t::KEEP_BOTH).primary(), NamesakeAnswer::KeepBoth),
        ];
        ui.buttons(column, buttons).into()
    })
}

/// A named quiz of good rows fails to be stored only when another tab or a change of columns gives too many.
fn announce(ui: &mut Ui, stored: Option<Stored>) -> Option<Open> {
    let Some(Stored { entry, outcome }) = stored else {
        ui.toast(&ImportError::TooManySongs.words(ui.lang));
        return None;
    };
    ui.effect(Effect::KeepStorage);
    let phrase = if outcome == SaveOutcome::Unchanged { transfer::ALREADY_SAVED } else { t::IMPORTED };
    ui.toast_when_saved(&ui.lang.fill(phrase, &[&entry.quiz.name]));
    Some(Open::Quiz(entry.id))
}
