//! The preview's last step: saving the quiz, or taking it to the editor.

use crate::frame::{Effect, Icon, Rect};
use crate::lang::{import as t, transfer};
use crate::library::Query;
use crate::library::drafts::Draft;
use crate::library::quizzes::{Entry, Match, SaveOutcome, Stored};
use crate::scenes::World;
use crate::scenes::quiz::Open;
use crate::text::clean;
use crate::transfer::import::{self, Import, ImportError};
use crate::ui::theme::{GAP, PAD};
use crate::ui::{Button, Outcome, Style, Ui};

pub const NAME_FIELD: &str = "quiz name";

/// What the preview shows.
pub struct Previewed<'a> {
    pub name: &'a str,
    pub files: Vec<&'a Import>,
}

#[derive(Default)]
pub struct ImportSaving {
    /// Import waits for these, since one may have the same name.
    quizzes: Query<Vec<Entry>>,
    /// The quiz of the same name, while the teacher is asked whether to replace it.
    namesake: Option<Entry>,
}

enum NamesakeAnswer {
    Replace,
    KeepBoth,
}

impl ImportSaving {
    /// With bad rows the editor is the next step, and the other button says that it leaves them out.
    pub fn buttons(&mut self, ui: &mut Ui, mut row: Rect, world: &mut World, songs: &Previewed) -> Option<Open> {
        let good = songs.files.iter().flat_map(|file| file.good_rows()).count();
        let all_good =
            songs.files.iter().flat_map(|file| file.rows()).all(|row| row.error.is_none() || row.is_left_out);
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
            return Some(Self::edit(ui, world, songs, all_good));
        }
        if self.quizzes.after_loading(imported) { self.import(ui, world, songs) } else { None }
    }

    fn edit(ui: &Ui, world: &mut World, songs: &Previewed, all_good: bool) -> Open {
        let teacher = world.library.teachers.current().id;
        let draft = Draft { teacher, changed: ui.local, ..import::draft_of(songs.name, &songs.files, ui.lang) };
        if !all_good {
            return Open::Edit(draft);
        }
        // The editor would take a playable quiz for one that the library has, and keep it only once it changes.
        Open::Draft(world.library.drafts.add(&draft))
    }

    fn import(&mut self, ui: &mut Ui, world: &mut World, songs: &Previewed) -> Option<Open> {
        let teacher = world.library.teachers.current().id;
        if clean(songs.name).is_empty() {
            ui.request_focus(NAME_FIELD);
            return None;
        }
        let quiz = import::quiz_of(songs.name, &songs.files);
        // Another tab, a correction or several files may give more than the first reading did.
        if let Err(error) = ImportError::check_size(&quiz.songs) {
            ui.toast(&error.words(ui.lang));
            return None;
        }
        if let Some(Match::Namesake(entry)) = world.library.quizzes.find_match(&teacher, &quiz) {
            self.namesake = Some(entry);
            return None;
        }
        let stored = world.library.quizzes.import(&teacher, &quiz, ui.local);
        announce(ui, stored)
    }

    pub fn ask(&mut self, ui: &mut Ui, world: &mut World, songs: &Previewed) -> Option<Open> {
        let old = self.namesake.as_ref()?;
        let old_id = old.id.clone();
        let answer = ask_about_namesake(ui, old).close(&mut self.namesake)?;
        let teacher = world.library.teachers.current().id;
        let quiz = import::quiz_of(songs.name, &songs.files);
        let stored = match answer {
            NamesakeAnswer::Replace => world.library.quizzes.replace(&teacher, &old_id, &quiz, ui.local),
            NamesakeAnswer::KeepBoth => world.library.quizzes.import(&teacher, &quiz, ui.local),
        };
        announce(ui, stored)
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

fn announce(ui: &mut Ui, stored: Option<Stored>) -> Option<Open> {
    let Stored { entry, outcome } = stored?;
    ui.effect(Effect::KeepStorage);
    let phrase = if outcome == SaveOutcome::Unchanged { transfer::ALREADY_SAVED } else { t::IMPORTED };
    ui.toast_when_saved(&ui.lang.fill(phrase, &[&entry.quiz.name]));
    Some(Open::Quiz(entry.id))
}
