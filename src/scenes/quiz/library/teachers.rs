//! The teachers who share this copy of Luukku: switching, adding, renaming, removing and bringing back.

use crate::frame::{Icon, Rect};
use crate::lang::{Phrase, library as t, save};
use crate::library::Query;
use crate::library::bin::ItemId;
use crate::library::names::NameError;
use crate::library::teachers::{Teacher, TeacherId};
use crate::scenes::World;
use crate::scenes::quiz::Open;
use crate::scenes::quiz::dialogs::NameDialog;
use crate::scenes::quiz::rows::{self, BinAction, ListRow};
use crate::scenes::views::loading::note_if_incomplete;
use crate::ui::theme::{CONTROL, GAP, PAD};
use crate::ui::{Button, Outcome, Ui};

#[derive(Clone, Copy)]
enum TeacherAction {
    Choose,
    Rename,
    Remove,
}

enum TeacherDialog {
    Add(NameDialog),
    Rename(TeacherId, NameDialog),
    Remove(Teacher),
    Forget(Teacher),
}

#[derive(Default)]
struct Staff {
    teachers: Vec<Teacher>,
    removed: Vec<Teacher>,
    current: TeacherId,
}

#[derive(Default)]
pub struct TeachersPage {
    staff: Query<Staff>,
    dialog: Option<TeacherDialog>,
}

impl TeachersPage {
    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Outcome<Open> {
        world.library.ask(&mut self.staff, |library| Staff {
            teachers: library.teachers.list().all().to_vec(),
            removed: library.teachers.removed(),
            current: library.teachers.current().id,
        });
        let page = ui.page(720.0);
        ui.title(page.header, &t::TEACHERS);
        let chosen = ui.scroll(page.body, |ui, column| {
            // Until all have arrived, a name that looks free may be taken.
            if !self.staff.is_ready() {
                note_if_incomplete(ui, column, &self.staff);
                return None;
            }
            let chosen = self.show_teachers(ui, column);
            column.cut_top(GAP);
            if Button::new(&t::ADD_TEACHER).icon(Icon::PLUS).primary().show(ui, column.cut_top(CONTROL)) {
                self.dialog = Some(TeacherDialog::Add(NameDialog::new("")));
            }
            column.cut_top(PAD);
            ui.note(column, Icon::PEOPLE, &t::NO_PASSWORD);
            column.cut_top(PAD);
            self.show_removed(ui, column, world);
            chosen
        });
        self.show_dialog(ui, world);
        if let Some(id) = &chosen {
            world.library.teachers.choose(id);
        }
        page.outcome(chosen.map(|_| Open::Library))
    }

    /// Gives the id of the teacher who was chosen.
    fn show_teachers(&mut self, ui: &mut Ui, column: &mut Rect) -> Option<TeacherId> {
        let mut chosen = None;
        let buttons = [
            (Button::new(&t::RENAME).icon(Icon::PENCIL), TeacherAction::Rename),
            (Button::new(&t::REMOVE_TEACHER).icon(Icon::BIN).quiet(), TeacherAction::Remove),
        ];
        // The only teacher cannot be removed.
        let buttons = &buttons[..self.staff.teachers.len().min(2)];
        for teacher in &self.staff.teachers {
            let Some(rect) = rows::next(ui, column) else { continue };
            let name = teacher.name(ui.lang);
            let is_current = teacher.id == self.staff.current;
            let about = ui.say(if is_current { t::CURRENT } else { t::SWITCH });
            let row = ListRow::new(Icon::PERSON, name, about).marked(is_current);
            match ui.scope(&teacher.id, |ui| row.show(ui, rect, Some(TeacherAction::Choose), buttons)) {
                Some(TeacherAction::Choose) => chosen = Some(teacher.id.clone()),
                Some(TeacherAction::Rename) => {
                    self.dialog = Some(TeacherDialog::Rename(teacher.id.clone(), NameDialog::new(name)));
                }
                Some(TeacherAction::Remove) => self.dialog = Some(TeacherDialog::Remove(teacher.clone())),
                None => {}
            }
        }
        chosen
    }

    fn show_removed(&mut self, ui: &mut Ui, column: &mut Rect, world: &World) {
        for teacher in &self.staff.removed {
            let Some(rect) = rows::next(ui, column) else { continue };
            let row = ListRow::new(Icon::BIN, teacher.name(ui.lang), ui.say(save::TEACHER_REMOVED));
            match ui.scope(&teacher.id, |ui| row.show(ui, rect, None, &BinAction::buttons())) {
                Some(BinAction::Restore) => drop(world.library.restore(&ItemId::Teacher(teacher.id.clone()))),
                Some(BinAction::Destroy) => self.dialog = Some(TeacherDialog::Forget(teacher.clone())),
                None => {}
            }
        }
    }

    fn show_dialog(&mut self, ui: &mut Ui, world: &World) {
        let Some(dialog) = &mut self.dialog else { return };
        let teachers = &world.library.teachers;
        let outcome = match dialog {
            TeacherDialog::Add(dialog) => {
                dialog.ask(ui, t::ADD_TEACHER, t::TEACHER_NAME, |name| teachers.add(name).map(drop).map_err(explain))
            }
            TeacherDialog::Rename(id, dialog) => {
                dialog.ask(ui, t::RENAME, t::TEACHER_NAME, |name| teachers.rename(id, name).map_err(explain))
            }
            TeacherDialog::Remove(teacher) => {
                let heir = teachers.list().heir(&teacher.id).unwrap_or(teacher).clone();
                let question = ui.lang.fill(t::REMOVE_TEACHER_ASK, &[&teacher.name(ui.lang), &heir.name(ui.lang)]);
                let outcome = ui.confirm(&t::REMOVE_TEACHER, &question, &t::REMOVE_TEACHER);
                if outcome.is_done() {
                    world.library.bin(&ItemId::Teacher(teacher.id.clone()));
                }
                outcome
            }
            TeacherDialog::Forget(teacher) => {
                let heir = teachers.list().first().clone();
                let question = ui.lang.fill(save::FORGET_TEACHER, &[&teacher.name(ui.lang), &heir.name(ui.lang)]);
                let outcome = ui.confirm(&t::DESTROY, &question, &t::DESTROY);
                if outcome.is_done() {
                    world.library.destroy(&ItemId::Teacher(teacher.id.clone()));
                }
                outcome
            }
        };
        outcome.close(&mut self.dialog);
    }
}

fn explain(error: NameError) -> Phrase {
    match error {
        NameError::Empty => t::NAME_EMPTY,
        NameError::Taken => t::NAME_TAKEN,
    }
}
