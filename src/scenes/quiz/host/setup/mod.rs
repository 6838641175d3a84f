//! The set-up of a game. Everything has a default, or is as the class had it last time, so one press starts it.

mod form;
mod quiz_chooser;

use super::team_names::{self, TeamNameField};
use crate::frame::{Effect, Icon, Key, Rect};
use crate::lang::{Lang, classes, host as t, transfer};
use crate::library::classes::{Habits, SchoolClass};
use crate::library::games::{GameOptions, SavedGame};
use crate::library::hosted::ClassId;
use crate::library::quizzes::Shelf;
use crate::library::revision::QuizId;
use crate::quiz::deal::deal;
use crate::quiz::game::Game;
use crate::quiz::heard::Heard;
use crate::quiz::song::Quiz;
use crate::quiz::team::TeamId;
use crate::scenes::World;
use crate::scenes::quiz::dialogs::{self, NameDialog};
use crate::scenes::views::file_picker;
use crate::store::Seen;
use crate::text::clean;
use crate::transfer::export;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::{Button, Outcome, Style, Ui};
use quiz_chooser::QuizChooser;

pub const WIDTH: f32 = 940.0;

/// The controls that the focus is sent to.
#[derive(Hash)]
enum SetupFocus {
    Count,
    Start,
}

enum SetupDialog {
    NewClass(NameDialog),
    Quizzes(QuizChooser),
}

#[derive(Default)]
pub struct Setup {
    quiz_id: QuizId,
    quiz: Quiz,
    seen: Seen,
    /// The teacher's.
    classes: Vec<(ClassId, SchoolClass)>,
    class: Option<(ClassId, SchoolClass)>,
    /// As typed, like the name and the count.
    habits: Habits,
    name: String,
    count: String,
    /// The index of the team that starts.
    starter: usize,
    /// By the class, or else in this sitting. With it, how many songs of the quiz are left.
    heard: Heard,
    unheard: usize,
    dialog: Option<SetupDialog>,
    /// Where the answer key went.
    news: Option<Result<String, String>>,
}

/// Choosing.
impl Setup {
    pub fn new(quiz_id: QuizId, quiz: Quiz) -> Self {
        let mut setup = Self::default();
        setup.choose_quiz(quiz_id, quiz);
        setup
    }

    /// With the class's last quiz while that has songs left, and then with another. `None` until those have been read.
    pub fn for_class(id: &ClassId, world: &World) -> Option<Self> {
        let library = &world.library;
        let class = library.classes.load(id).filter(|class| !class.binned)?;
        let teacher = library.teachers.current().id;
        let last = library.quizzes.entry(&teacher, &class.quiz);
        let entry = match last.filter(|entry| entry.shelf != Shelf::Bin && class.can_go_on_with(&entry.quiz)) {
            Some(entry) => entry,
            None if world.store.is_loading() => return None,
            None => {
                class.next_quiz(library.quizzes.list(&teacher), world.lang()).filter(|_| !world.store.is_loading())?
            }
        };
        let mut setup = Self::new(entry.id, entry.quiz);
        setup.choose_class(Some((id.clone(), class)));
        Some(setup)
    }

    /// The same teams and options, with the next team to start. If the quiz is gone, the game's own songs serve.
    pub fn rematch(saved: &SavedGame, heard: Heard, world: &World) -> Self {
        let game = &saved.game;
        let quiz = world.library.quizzes.quiz(&saved.quiz_id).unwrap_or_else(|| {
            let mut songs = game.songs().to_vec();
            songs.sort_unstable_by_key(|dealt| dealt.number);
            Quiz { name: saved.quiz_name.clone(), songs: songs.into_iter().map(|dealt| dealt.song).collect() }
        });
        let GameOptions { name, teams, shuffled, countdown, titles, capitals } = saved.options.clone();
        let song_count = Some(game.songs().len());
        let mut habits = Habits { teams, song_count, shuffled, countdown, capitals, ..Habits::default() };
        *habits.titles_mut(&saved.quiz_id) = titles;
        let starter = game.starter().after(1, game.teams()).index();
        let mut setup = Self { habits, name, starter, heard, ..Self::default() };
        setup.choose_quiz(saved.quiz_id.clone(), quiz);
        setup
    }

    fn choose_quiz(&mut self, id: QuizId, quiz: Quiz) {
        self.quiz_id = id;
        self.quiz = quiz;
        self.suggest_count();
    }

    fn choose_class(&mut self, class: Option<(ClassId, SchoolClass)>) {
        let remembered = class.as_ref().map(|(_, class)| class.clone()).unwrap_or_default();
        self.heard = remembered.heard();
        // The teams take turns to start a game too.
        self.starter = remembered.games.len() % remembered.habits.teams.len();
        self.habits = remembered.habits;
        self.class = class;
        self.suggest_count();
    }

    /// As many songs as usual, but no more than are unheard, unless none is.
    fn suggest_count(&mut self) {
        self.unheard = self.heard.count_unheard(&self.quiz.songs);
        let most = if self.unheard > 0 { self.unheard } else { self.quiz.songs.len() };
        self.count = self.habits.song_count.unwrap_or(most).min(most).to_string();
    }

    fn count(&self) -> Option<usize> {
        self.count.trim().parse().ok().filter(|count| (1..=self.quiz.songs.len()).contains(count))
    }

    fn name(&self, ui: &Ui) -> String {
        match (&self.class, clean(&self.name)) {
            (Some((_, class)), _) => class.name.clone(),
            (None, typed) if typed.is_empty() => ui.lang.fill(t::UNNAMED_GAME, &[&ui.lang.date(ui.local)]),
            (None, typed) => typed,
        }
    }

    fn team_names(&self, lang: Lang) -> Vec<String> {
        team_names::in_full(&self.habits.teams, lang)
    }

    /// If something is wrong, its field gets the focus instead.
    fn start(&mut self, ui: &mut Ui, world: &mut World) -> Option<SavedGame> {
        let teams = self.team_names(ui.lang);
        if let Some(index) = team_names::first_repeated(&teams) {
            ui.request_focus(TeamNameField(index));
            return None;
        }
        let Some(count) = self.count() else {
            ui.request_focus(SetupFocus::Count);
            return None;
        };
        let class = self.class.as_ref().map(|(id, _)| id.clone());
        if let Some(class) = &class {
            world.library.classes.change(class, |class| {
                class.habits.clone_from(&self.habits);
                class.quiz.clone_from(&self.quiz_id);
            });
        }
        let Habits { shuffled, countdown, capitals, .. } = self.habits;
        let titles = *self.habits.titles_mut(&self.quiz_id);
        let songs = deal(&self.quiz.songs, count, shuffled, &self.heard, &mut world.random);
        Some(SavedGame {
            teacher: world.library.teachers.current().id,
            class,
            changed: ui.local,
            quiz_id: self.quiz_id.clone(),
            quiz_name: self.quiz.name.clone(),
            game: Game::new(songs, teams.len(), TeamId::from_number(self.starter + 1)?)?,
            options: GameOptions { name: self.name(ui), teams, shuffled, countdown, titles, capitals },
        })
    }
}

/// Showing.
impl Setup {
    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Outcome<SavedGame> {
        if world.store.changed_since(&mut self.seen) {
            self.classes = world.library.classes.list(&world.library.teachers.current().id);
        }
        let mut page = ui.page(WIDTH);
        self.show_header(ui, page.header);
        let foot = page.body.cut_bottom(match page.body.h {
            _ if ui.is_narrow() => 2.0 * CONTROL + GAP,
            ..480.0 => CONTROL,
            _ => 56.0,
        });
        let advice = page.body.cut_bottom(if page.body.w < 700.0 { 44.0 } else { 34.0 });
        if let Some(news) = file_picker::saved(ui, world) {
            self.news = Some(news);
        }
        // A new scope scrolls back to the top, where the news is.
        let is_entered =
            ui.scope(self.news.clone(), |ui| ui.scroll(page.body, |ui, column| self.show_form(ui, column)));
        let words = if world.projector.is_open() { t::TWO_SCREENS } else { t::ONE_SCREEN };
        ui.fitted(advice.padded(4.0, 2.0), &words, Style::SMALL.bold());
        let is_clicked = self.show_foot(ui, foot, world);
        let is_pressed = ui.key(Key::Enter);
        self.show_dialog(ui, world);
        let started = if is_entered || is_clicked || is_pressed { self.start(ui, world) } else { None };
        page.outcome(started)
    }

    fn show_header(&mut self, ui: &mut Ui, mut row: Rect) {
        let button = Button::new(&t::OTHER_QUIZ).icon(Icon::SWAP);
        let place = row.cut_right(if ui.is_narrow() { CONTROL } else { button.width(ui) });
        row.cut_right(GAP);
        ui.title(row, &self.quiz.name);
        if button.show(ui, place) {
            self.dialog = Some(SetupDialog::Quizzes(QuizChooser::default()));
        }
    }

    /// Offers both ways for the host to see the answers. Tells whether the game should start.
    fn show_foot(&mut self, ui: &mut Ui, mut row: Rect, world: &mut World) -> bool {
        let ways =
            if ui.is_narrow() { row.cut_top(CONTROL + GAP).cut_top(CONTROL) } else { row.cut_left(row.w * 0.56) };
        let start = if ui.is_narrow() { row } else { row.cut_right(row.w - GAP) };
        let [key, screen] = ways.columns(GAP);
        if Button::new(&transfer::ANSWER_KEY).icon(Icon::PRINT).show(ui, key) {
            let file = export::key_for(&self.quiz, &self.team_names(ui.lang), ui.lang);
            ui.effect(Effect::PrintPage { name: file.name, content: file.text.into_bytes() });
        }
        let button = Button::new(&t::CLASS_SCREEN).chosen(world.projector.is_open());
        if button.icon(Icon::SCREEN).show(ui, screen) {
            world.projector.toggle(ui);
        }
        if ui.focus_if_requested(SetupFocus::Start) {
            ui.show_focus();
        }
        Button::new(&t::START).icon(Icon::PLAY).key("Enter").primary().show(ui, start)
    }

    fn show_dialog(&mut self, ui: &mut Ui, world: &World) {
        match &mut self.dialog {
            Some(SetupDialog::NewClass(dialog)) => {
                let library = &world.library;
                let outcome = dialog.ask(ui, classes::NEW_CLASS, classes::CLASS_NAME, |name| {
                    // The class starts with what has been chosen so far, unless that was another class's.
                    let habits = if self.class.is_some() { Habits::default() } else { self.habits.clone() };
                    library.classes.add(&library.teachers.current().id, name, habits).map_err(dialogs::class_name_error)
                });
                if let Some(id) = outcome.close(&mut self.dialog) {
                    self.choose_class(library.classes.load(&id).map(|class| (id, class)));
                }
            }
            Some(SetupDialog::Quizzes(chooser)) => {
                if let Some(entry) = chooser.show(ui, world, &self.heard).close(&mut self.dialog) {
                    self.choose_quiz(entry.id, entry.quiz);
                }
            }
            None => {}
        }
    }
}
