//! The editor: the quiz's name, its list of songs, and the form of the open song.
//!
//! These files only draw and take input. The quiz itself is in `library::editor`.

mod copier;
mod fields;
mod form;
mod list;
mod pasting;
mod picker;
mod tune;
mod wording;

use super::Open;
use crate::frame::{Effect, Event, Icon, Key, Rect, Stroke};
use crate::lang::{common, editor as t};
use crate::library::drafts::{Draft, DraftId};
use crate::library::editor::autosave::Autosave;
use crate::library::editor::model::{DraftError, EditorModel, FormField};
use crate::library::editor::song_draft::SongDraftError;
use crate::library::quizzes::SaveOutcome;
use crate::quiz::song::MAX_SONGS;
use crate::scenes::World;
use crate::store::Seen;
use crate::text::clean;
use crate::ui::theme::{CONTROL, GAP, PAD};
use crate::ui::{Button, Outcome, Style, Ui};
use copier::SongCopier;
use std::ops::Range;
use tune::TuneTools;

/// The least width at which the list of songs stands beside the form.
const TWO_PANES: f32 = 820.0;

enum EditorView {
    Form,
    /// The list of songs alone, where it does not fit beside the form.
    List,
    SongCopier(SongCopier),
}

pub struct QuizEditor {
    model: EditorModel,
    autosave: Autosave,
    seen: Seen,
    /// Save has been pressed, and goes on when the store has answered.
    is_save_waiting: bool,
    view: EditorView,
    /// The field that is to get the focus, and the one that had it in the last pass.
    wanted: Option<FormField>,
    focused: Option<FormField>,
    /// Saving has been tried, so a missing name is pointed out.
    tried_saving: bool,
    visit: SongVisit,
    tune_tools: TuneTools,
    /// The song that the list last scrolled to.
    listed: Option<usize>,
}

/// What lasts only for as long as one song stays open.
#[derive(Default)]
struct SongVisit {
    /// All its errors are pointed out. They are not while it is first being typed.
    judged: bool,
    /// Left and Right move the five words along the verse, not the caret.
    steering: bool,
    /// Where in the verse the words were last picked.
    last_pick: usize,
    /// The picked words may need scrolling into view.
    reveals_pick: bool,
    /// What to select in the field that is to get the focus.
    wanted_selection: Option<Range<usize>>,
    /// The red doors are to get the focus.
    wants_red_doors: bool,
}

impl QuizEditor {
    /// `id` is that of a draft which is already stored.
    pub fn new(id: Option<DraftId>, draft: Draft, world: &mut World) -> Self {
        let model = EditorModel::new(&draft);
        let is_fresh = id.is_none();
        let is_new = model.quiz() == Default::default();
        let mut editor = Self {
            model,
            autosave: Autosave::new(id, draft, &world.library),
            seen: Seen::default(),
            is_save_waiting: false,
            view: EditorView::Form,
            wanted: Some(if is_new { FormField::Name } else { FormField::Words }),
            focused: None,
            tried_saving: false,
            visit: SongVisit { reveals_pick: true, ..SongVisit::default() },
            tune_tools: TuneTools::default(),
            listed: None,
        };
        // An import that needs fixing opens at its first problem.
        if is_fresh
            && !is_new
            && let Some(&error) = editor.model.errors().first()
        {
            editor.point_at(error);
        }
        editor
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Outcome<Open> {
        self.tune_tools.volume = world.settings.loudness();
        if world.store.changed_since(&mut self.seen) {
            self.autosave.follow(&world.library);
            if let EditorView::SongCopier(copier) = &mut self.view {
                copier.set_quizzes(world.library.quizzes.list(self.autosave.teacher()), ui.lang);
            }
        }
        let open = ui.scope(std::mem::discriminant(&self.view), |ui| match &mut self.view {
            EditorView::Form => self.show_panes(ui, world),
            EditorView::List => {
                self.show_list_page(ui, world);
                None
            }
            EditorView::SongCopier(copier) => {
                match copier.show(ui) {
                    Outcome::Open => {}
                    Outcome::Cancelled => self.arrive(),
                    Outcome::Done(songs) => {
                        let added = self.model.add(songs);
                        self.arrive_if(ui, added);
                    }
                }
                None
            }
        });
        if open.is_some() {
            self.stop_tune(ui);
            return open.into();
        }
        self.follow_tune(ui);
        match self.autosave.due(&self.model, ui.now) {
            _ if ui.is_closing() => self.autosave.keep(&self.model, &world.library, ui.local),
            Some(due) if ui.now >= due => self.autosave.write(&self.model, &world.library, ui.local),
            Some(due) => ui.wake_at(due),
            None => {}
        }
        Outcome::Open
    }

    fn show_panes(&mut self, ui: &mut Ui, world: &mut World) -> Option<Open> {
        self.shortcuts(ui);
        let errors = self.shown_errors();
        self.focused = None;
        let page = ui.page(1180.0);
        let mut header = page.header;
        let mut body = page.body;
        let save = Button::new(&common::SAVE).icon(Icon::TICK).key("Ctrl+S").primary();
        let save_rect = header.cut_right(if ui.is_narrow() { CONTROL } else { save.width(ui) });
        header.cut_right(GAP);
        let two_panes = body.w >= TWO_PANES;
        let history = header.cut_right(if two_panes { 2.0 * (CONTROL + GAP) } else { 0.0 });
        self.show_name(ui, header, &mut body);
        let list = body.cut_left(if two_panes { (body.w * 0.28).round() } else { 0.0 });
        body.cut_left(if two_panes { PAD + GAP } else { 0.0 });
        let toolbar = body.cut_top(CONTROL);
        body.cut_top(GAP + 2.0);
        self.show_form(ui, body, &errors, two_panes);
        if two_panes {
            self.show_song_bar(ui, toolbar, world);
            self.show_list(ui, list, world);
            self.show_history(ui, &mut history.moved(GAP, 0.0));
        } else {
            self.show_narrow_bar(ui, toolbar);
        }
        let is_save_pressed = save.show(ui, save_rect) || ui.command(Key::Char('s'));
        if let Outcome::Cancelled = page.outcome::<()>(None) {
            Some(self.leave(ui, world))
        } else if is_save_pressed || std::mem::take(&mut self.is_save_waiting) {
            self.save(ui, world)
        } else {
            None
        }
    }

    fn show_name(&mut self, ui: &mut Ui, rect: Rect, body: &mut Rect) {
        let missing = self.tried_saving && clean(self.model.text(FormField::Name)).is_empty();
        if self.field(ui, rect, FormField::Name, missing).entered {
            self.wanted = Some(FormField::Words);
        }
        if missing {
            let below = Rect::new(rect.x, rect.bottom() + 2.0, body.right() - rect.x, Style::SMALL.line_height());
            ui.text(below, &t::NO_NAME, Style::SMALL.bold().colour(ui.theme.danger));
            body.cut_top(12.0);
        }
    }

    fn show_history(&mut self, ui: &mut Ui, row: &mut Rect) {
        let undo = Button::new(&common::UNDO).icon(Icon::UNDO).key("Ctrl+Z").repeating().enabled(self.model.can_undo());
        if undo.show(ui, row.cut_left(CONTROL)) {
            self.step_history(EditorModel::undo);
        }
        row.cut_left(GAP);
        let redo = Button::new(&common::REDO).icon(Icon::REDO).key("Ctrl+Y").repeating().enabled(self.model.can_redo());
        if redo.show(ui, row.cut_left(CONTROL)) {
            self.step_history(EditorModel::redo);
        }
    }

    /// The way to the list of songs, where that has no pane.
    fn show_narrow_bar(&mut self, ui: &mut Ui, mut row: Rect) {
        let mut history = row.cut_right(2.0 * CONTROL + GAP);
        row.cut_right(GAP);
        let add = row.cut_right(CONTROL + GAP).cut_right(CONTROL);
        if Button::new(&self.position(ui)).icon(Icon::LIST).show(ui, row) {
            self.view = EditorView::List;
            self.listed = None;
        }
        if Button::new(&t::ADD_SONG).icon(Icon::PLUS).show(ui, add) {
            self.append_song(ui);
        }
        self.show_history(ui, &mut history);
    }

    fn position(&self, ui: &Ui) -> String {
        ui.lang.fill(t::POSITION, &[&(self.model.open() + 1), &self.model.songs().len()])
    }

    fn shortcuts(&mut self, ui: &mut Ui) {
        // One history serves the whole quiz, so these are taken ahead of the fields' own undo.
        let on_top = ui.is_on_top();
        let is_undo_or_redo = |stroke: &Stroke| stroke.command && matches!(stroke.key, Key::Char('y' | 'z'));
        let taken = ui.take_event(|event| on_top && matches!(event, Event::Key(stroke) if is_undo_or_redo(stroke)));
        if let Some(Event::Key(stroke)) = taken {
            let is_redo = stroke.key == Key::Char('y') || stroke.shift;
            self.step_history(if is_redo { EditorModel::redo } else { EditorModel::undo });
        }
        self.take_paste(ui);
        self.steer(ui);
        let open = self.model.open();
        if ui.repeating_key(Key::PageUp) {
            self.turn_to(open.saturating_sub(1));
        } else if ui.repeating_key(Key::PageDown) {
            self.turn_to(open + 1);
        } else if ui.command(Key::Up) {
            self.act(ui, list::SongAction::MoveUp);
        } else if ui.command(Key::Down) {
            self.act(ui, list::SongAction::MoveDown);
        } else if ui.command(Key::Char('d')) {
            self.act(ui, list::SongAction::Duplicate);
        }
    }

    fn step_history(&mut self, step: fn(&mut EditorModel) -> Option<FormField>) {
        if let Some(field) = step(&mut self.model) {
            self.wanted = Some(field);
            self.visit = SongVisit::default();
        }
    }

    fn turn_to(&mut self, index: usize) {
        self.model.turn_to(index);
        self.arrive();
    }

    /// Starts work on the song that has just become the open one.
    fn arrive(&mut self) {
        self.visit =
            SongVisit { judged: self.model.open_song().needs_fixing(), reveals_pick: true, ..SongVisit::default() };
        self.view = EditorView::Form;
        self.wanted = Some(FormField::Words);
        self.listed = None;
    }

    /// Goes to the songs that were added, or says why none were.
    fn arrive_if(&mut self, ui: &mut Ui, added: bool) {
        if added { self.arrive() } else { ui.toast(&ui.lang.fill(t::FULL, &[&MAX_SONGS])) }
    }

    fn start_song(&mut self, ui: &mut Ui) {
        let started = self.model.start_song();
        self.arrive_if(ui, started);
    }

    fn append_song(&mut self, ui: &mut Ui) {
        self.model.turn_to(usize::MAX);
        self.start_song(ui);
    }

    fn point_at(&mut self, error: DraftError) {
        self.tried_saving = true;
        match error {
            DraftError::NoName => self.wanted = Some(FormField::Name),
            DraftError::NoSongs | DraftError::TooManySongs => self.wanted = Some(FormField::Words),
            DraftError::Song(index, error) => {
                self.turn_to(index);
                self.wanted = wording::field_of(error);
                self.visit.wants_red_doors = error == SongDraftError::OddRed;
                if let SongDraftError::Tune(error) = error {
                    self.point_into_tune(error);
                }
            }
        }
        self.visit.judged = self.model.open_song().needs_fixing() || self.model.quiz().songs.is_empty();
    }

    fn save(&mut self, ui: &mut Ui, world: &mut World) -> Option<Open> {
        let errors = self.model.errors();
        if let Some(&first) = errors.first() {
            self.point_at(first);
            let songs = errors.iter().filter(|error| matches!(error, DraftError::Song(..))).count();
            if errors.contains(&DraftError::TooManySongs) {
                ui.toast(&ui.lang.fill(t::FULL, &[&MAX_SONGS]));
            } else if songs > 0 {
                ui.toast(&ui.lang.count(songs, t::ONE_TO_MEND, t::MANY_TO_MEND));
            }
            return None;
        }
        // Without the quiz that it edits, the draft would be saved beside that.
        let is_arriving = world.store.is_loading() && world.store.read_error().is_none();
        self.is_save_waiting = is_arriving && self.autosave.lacks_origin(&world.library);
        if self.is_save_waiting {
            return None;
        }
        let stored = self.autosave.finish(&self.model, &world.library, ui.local)?;
        let name = &stored.entry.quiz.name;
        ui.toast_when_saved(&match stored.outcome {
            SaveOutcome::KeptBoth => ui.lang.fill(t::KEPT_BOTH, &[name]),
            _ if *name != clean(self.model.text(FormField::Name)) => ui.lang.fill(t::SAVED_AS, &[name]),
            _ => ui.say(t::SAVED).to_owned(),
        });
        if world.is_browser() {
            ui.effect(Effect::KeepStorage);
        }
        Some(Open::Quiz(stored.entry.id))
    }

    fn leave(&mut self, ui: &mut Ui, world: &mut World) -> Open {
        self.autosave.keep(&self.model, &world.library, ui.local);
        if self.autosave.has_draft() {
            ui.toast_when_saved(&t::DRAFT_KEPT);
        }
        Open::Library
    }
}
