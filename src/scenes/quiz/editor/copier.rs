//! Copying songs from another quiz: first the quiz is chosen, then its songs.

use crate::frame::{Icon, Rect, Role};
use crate::lang::{Lang, editor as t, library, transfer};
use crate::library::quizzes::Entry;
use crate::quiz::song::Song;
use crate::scenes::quiz::catalogue::Catalogue;
use crate::scenes::quiz::rows::{self, ListRow};
use crate::ui::theme::{CONTROL, GAP, PAD};
use crate::ui::{Button, Field, Outcome, Style, Ui};

const WIDTH: f32 = 760.0;

pub struct SongCopier {
    catalogue: Catalogue,
    search: String,
    source: Option<CopySource>,
}

struct CopySource {
    name: String,
    songs: Vec<(Song, bool)>,
}

impl SongCopier {
    pub fn new(library: Vec<Entry>, lang: Lang) -> Self {
        Self { catalogue: Catalogue::new(library, lang), search: String::new(), source: None }
    }

    /// For when more of the library has arrived.
    pub fn set_quizzes(&mut self, library: Vec<Entry>, lang: Lang) {
        self.catalogue = Catalogue::new(library, lang);
        self.catalogue.search(&self.search);
    }

    pub fn show(&mut self, ui: &mut Ui) -> Outcome<Vec<Song>> {
        let Some(source) = &mut self.source else { return self.show_quizzes(ui) };
        // Going back from a quiz's songs returns to the quizzes.
        source.show(ui).close(&mut self.source).into()
    }

    fn show_quizzes(&mut self, ui: &mut Ui) -> Outcome<Vec<Song>> {
        let mut page = ui.page(WIDTH);
        ui.title(page.header, &t::COPY_FROM);
        if Field::new(&library::SEARCH, &mut self.search).show(ui, page.body.cut_top(CONTROL)).changed {
            self.catalogue.search(&self.search);
        }
        page.body.cut_top(PAD);
        ui.scroll(page.body, |ui, column| {
            for Entry { id, quiz, .. } in self.catalogue.found() {
                let Some(rect) = rows::next(ui, column) else { continue };
                let about = ui.lang.count(quiz.songs.len(), transfer::ONE_SONG, transfer::SONGS);
                if ui
                    .scope(id, |ui| ListRow::new(Icon::NOTE, &quiz.name, &about).show(ui, rect, Some(()), &[]))
                    .is_some()
                {
                    let songs = quiz.songs.iter().map(|song| (song.clone(), false)).collect();
                    self.source = Some(CopySource { name: quiz.name.clone(), songs });
                }
            }
            if self.catalogue.found().next().is_none() {
                ui.note(column, Icon::SEARCH, &library::NOTHING_FOUND);
            }
        });
        page.outcome(None)
    }
}

impl CopySource {
    fn show(&mut self, ui: &mut Ui) -> Outcome<Vec<Song>> {
        let mut page = ui.page(WIDTH);
        ui.title(page.header, &self.name);
        let [all, add] = page.body.cut_bottom(CONTROL).columns(GAP);
        page.body.cut_bottom(PAD);
        ui.scroll(page.body, |ui, column| {
            for (index, (song, ticked)) in self.songs.iter_mut().enumerate() {
                let rect = column.cut_top(56.0).cut_top(52.0);
                if ui.is_near_view(rect) && ui.scope(index, |ui| song_row(ui, rect, song, *ticked)) {
                    *ticked = !*ticked;
                }
            }
        });
        let count = self.songs.iter().filter(|(_, ticked)| *ticked).count();
        let tick = count < self.songs.len();
        if Button::new(if tick { &t::PICK_ALL } else { &t::PICK_NONE }).show(ui, all) {
            for (_, ticked) in &mut self.songs {
                *ticked = tick;
            }
        }
        if Button::new(&ui.lang.count(count, t::ADD_ONE, t::ADD_MANY)).primary().enabled(count > 0).show(ui, add) {
            let ticked = self.songs.iter().filter(|(_, ticked)| *ticked);
            return Outcome::Done(ticked.map(|(song, _)| song.clone()).collect());
        }
        page.outcome(None)
    }
}

/// Tells whether it was clicked.
fn song_row(ui: &mut Ui, mut rect: Rect, song: &Song, ticked: bool) -> bool {
    let theme = ui.theme;
    let line = song.line();
    let response = ui.control(rect, &line, Role::Button, true);
    ui.mark_chosen(ticked);
    ui.face(rect, if ticked { theme.tint } else { theme.card }, response);
    let tick_box = rect.cut_left(52.0).centred(24.0, 24.0);
    if ticked {
        ui.fill(tick_box, 6.0, theme.accent);
        ui.icon(tick_box.inset(3.0), Icon::TICK, theme.on_accent);
    } else {
        ui.outline(tick_box, 6.0, 2.0, theme.muted);
    }
    rect.cut_right(GAP);
    if !song.title.is_empty() {
        ui.text(rect.cut_bottom(25.0).cut_top(18.0), &song.title, Style::SMALL.shortened().colour(theme.muted));
        rect.cut_top(5.0);
    }
    ui.text(rect, &line, Style::BODY.shortened());
    response.clicked_once()
}
