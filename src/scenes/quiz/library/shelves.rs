//! The library's list: unfinished games, classes, drafts, the teacher's own quizzes and the built-in ones.

use super::LibraryPage;
use super::game_rows::{self, PlayAction, WorkAction, heading};
use crate::frame::{Icon, Rect};
use crate::lang::{Lang, Phrase, classes, library as t, page, transfer};
use crate::library::built_in;
use crate::library::quizzes::Entry;
use crate::scenes::World;
use crate::scenes::quiz::Open;
use crate::scenes::quiz::rows::{self, ListRow};
use crate::scenes::views::loading::note_if_incomplete;
use crate::ui::theme::GAP;
use crate::ui::{Button, Ui};

impl LibraryPage {
    pub(super) fn show_shelves(&mut self, ui: &mut Ui, column: &mut Rect, world: &mut World) -> Option<Open> {
        // Rows that arrive would push down whatever is under the pointer, so only the note comes after them.
        let is_arriving = self.shelves.is_loading();
        let is_complete = self.shelves.is_ready();
        if !is_arriving {
            note_if_incomplete(ui, column, &self.shelves);
        }
        let mut open = None;
        if self.search.trim().is_empty() {
            if !self.shelves.games.is_empty() {
                heading(ui, column, t::GAMES);
            }
            let game = game_rows::show_games(ui, column, world, &self.shelves.games);
            let class = self.show_classes(ui, column);
            let draft = self.show_drafts(ui, column);
            let carried = show_carried(ui, column, world);
            open = game.or(class).or(draft).or(carried);
            if !self.catalogue.has_own() {
                if is_complete && !self.shelves.teacher.id.is_guest() {
                    heading(ui, column, t::OWN);
                    show_empty(ui, column, world);
                }
            } else if world.is_browser() && self.catalogue.has_changed_since(world.settings.backed_up) {
                let backup = Button::new(&t::MAKE_BACKUP).icon(Icon::DOWNLOAD);
                open = open.or(rows::reminder(ui, column, &t::BACKUP_REMINDER, backup).then_some(Open::Backup));
            }
        } else if is_complete && self.catalogue.found().next().is_none() {
            ui.note(column, Icon::SEARCH, &t::NOTHING_FOUND);
        }
        let quiz = self.show_quizzes(ui, column, !is_arriving);
        if is_arriving {
            note_if_incomplete(ui, column, &self.shelves);
        }
        open.or(quiz)
    }

    /// A button for each class's next game, and one for the results.
    fn show_classes(&self, ui: &mut Ui, column: &mut Rect) -> Option<Open> {
        if !self.shelves.has_results {
            return None;
        }
        if !self.shelves.classes.is_empty() {
            heading(ui, column, classes::NEXT_GAME_FOR);
        }
        let next_games =
            self.shelves.classes.iter().map(|(id, name)| (Button::new(name).shortened(), Open::ClassSetup(id.clone())));
        let results = (Button::new(&classes::RESULTS).icon(Icon::TROPHY), Open::Results);
        let open = ui.buttons(column, next_games.chain([results]));
        column.cut_top(GAP);
        open
    }

    fn show_drafts(&mut self, ui: &mut Ui, column: &mut Rect) -> Option<Open> {
        let mut open = None;
        if !self.shelves.drafts.is_empty() {
            heading(ui, column, t::DRAFTS);
        }
        for draft in &self.shelves.drafts {
            let Some(rect) = rows::next(ui, column) else { continue };
            let id = &draft.id;
            let name = draft.name(ui.lang);
            let about = draft.about(ui.lang);
            let buttons = [
                (Button::new(&t::KEEP_WRITING).icon(Icon::PENCIL), WorkAction::Open),
                (Button::new(&t::DISCARD_DRAFT).icon(Icon::BIN).quiet(), WorkAction::Discard),
            ];
            let row = ListRow::new(Icon::PENCIL, &name, &about).marked(true);
            match ui.scope(id, |ui| row.show(ui, rect, Some(WorkAction::Open), &buttons)) {
                Some(WorkAction::Open) => open = Some(Open::Draft(id.clone())),
                Some(WorkAction::Discard) => self.discarding = Some((id.clone(), name)),
                None => {}
            }
        }
        open
    }

    fn show_quizzes(&mut self, ui: &mut Ui, column: &mut Rect, with_built_in: bool) -> Option<Open> {
        let mut open = None;
        let mut last_heading = None;
        for entry in self.catalogue.found().filter(|entry| with_built_in || built_in::language(&entry.id).is_none()) {
            let words = heading_over(entry, ui.lang);
            if last_heading != Some(words) {
                heading(ui, column, words);
                last_heading = Some(words);
            }
            let top = *column;
            let rect = rows::next(ui, column);
            if self.returning_to.take_if(|id| *id == entry.id).is_some() {
                ui.reveal(Rect { h: column.y - top.y, ..top });
            }
            let Some(rect) = rect else { continue };
            let about = about_quiz(entry, ui.lang);
            let play = (Button::new(&t::PLAY).icon(Icon::PLAY), PlayAction::Play);
            let row = ListRow::new(Icon::NOTE, &entry.quiz.name, &about);
            match ui.scope(&entry.id, |ui| row.show(ui, rect, Some(PlayAction::OpenPage), &[play])) {
                Some(PlayAction::OpenPage) => open = Some(Open::Quiz(entry.id.clone())),
                Some(PlayAction::Play) => open = Some(Open::Setup(entry.clone())),
                None => {}
            }
        }
        open
    }
}

/// The built-in quizzes of each other language have a heading of their own.
fn heading_over(entry: &Entry, lang: Lang) -> Phrase {
    match built_in::language(&entry.id) {
        None => t::OWN,
        Some(sung) if sung == lang => t::BUILT_IN,
        Some(Lang::Fi) => t::BUILT_IN_FINNISH,
        Some(Lang::Sv) => t::BUILT_IN_SWEDISH,
        Some(Lang::En) => t::BUILT_IN_ENGLISH,
    }
}

/// The way back to a playable page's own quiz.
fn show_carried(ui: &mut Ui, column: &mut Rect, world: &World) -> Option<Open> {
    let quiz = world.carried_quiz.as_ref()?;
    heading(ui, column, page::IN_THIS_PAGE);
    let rect = rows::next(ui, column)?;
    let about = ui.lang.count(quiz.songs.len(), transfer::ONE_SONG, transfer::SONGS);
    ui.scope("carried", |ui| ListRow::new(Icon::FILE, &quiz.name, &about).show(ui, rect, Some(()), &[]))
        .map(|()| Open::Carried)
}

fn show_empty(ui: &mut Ui, column: &mut Rect, world: &World) {
    let mut words = ui.say(t::EMPTY).to_owned();
    if world.is_browser() {
        words = format!("{words}\n{}", ui.say(t::EMPTY_IN_BROWSER));
    }
    ui.note(column, Icon::BULB, &words);
    column.cut_top(GAP);
}

/// Its number of songs, and when it was changed and last played.
pub(super) fn about_quiz(entry: &Entry, lang: Lang) -> String {
    let songs = lang.count(entry.quiz.songs.len(), transfer::ONE_SONG, transfer::SONGS);
    let changed = entry.changed.map(|time| lang.fill(t::CHANGED, &[&lang.date(time)]));
    let played = entry.played.map(|time| lang.fill(t::PLAYED, &[&lang.date(time)]));
    [songs].into_iter().chain(changed).chain(played).collect::<Vec<_>>().join(" · ")
}
