//! How games and classes are worded in a list: in the library, among the results and in the bin.

use crate::frame::{Icon, Rect};
use crate::lang::{Lang, Phrase, classes as t, common, library};
use crate::library::bin::ItemId;
use crate::library::games::ListedGame;
use crate::library::term::Term;
use crate::scenes::World;
use crate::scenes::quiz::Open;
use crate::scenes::quiz::rows::{self, ListRow};
use crate::ui::{Button, Style, Ui};

/// What a row of unfinished or ended work offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WorkAction {
    Open,
    Discard,
}

/// What the row of a quiz or a class offers.
#[derive(Clone, Copy)]
pub enum PlayAction {
    OpenPage,
    Play,
}

pub fn heading(ui: &mut Ui, column: &mut Rect, words: Phrase) {
    ui.text(column.cut_top(36.0).padded(4.0, 0.0), &words, Style::BODY.bold().heading().colour(ui.theme.muted));
}

/// Such as `Owls: 3, Larks: 1`.
pub fn score(teams: &[String], points: &[u32]) -> String {
    let each = teams.iter().zip(points).map(|(team, points)| format!("{team}:\u{a0}{points}"));
    each.collect::<Vec<_>>().join(", ")
}

/// What tells it from the others comes first, since a narrow row loses its end.
pub fn about_game(game: &ListedGame, lang: Lang) -> String {
    let number = game.number.map(|number| lang.fill(t::NUMBERED, &[&number]));
    let progress = lang.fill(t::AT_SONG, &[&game.song, &game.songs]);
    let parts = [lang.date_and_time(game.changed), progress, score(&game.teams, &game.score)];
    number.into_iter().chain(parts).collect::<Vec<_>>().join(" · ")
}

pub fn about_class(term: &Term, lang: Lang) -> String {
    let games = lang.count(term.results().count(), t::ONE_GAME, t::GAMES);
    format!("{games} · {}", lang.count(term.heard.count(), t::ONE_HEARD, t::HEARD))
}

/// A row for each game, which opens it or sends it to the bin. Gives the game to open.
pub fn show_games(ui: &mut Ui, column: &mut Rect, world: &mut World, games: &[ListedGame]) -> Option<Open> {
    let mut open = None;
    for game in games {
        let chosen = show_game(ui, column, world, game);
        open = open.or(chosen);
    }
    open
}

fn show_game(ui: &mut Ui, column: &mut Rect, world: &mut World, game: &ListedGame) -> Option<Open> {
    let rect = rows::next(ui, column)?;
    let about = about_game(game, ui.lang);
    let open = if game.is_over {
        Button::new(&t::OPEN).icon(Icon::TROPHY)
    } else {
        Button::new(&common::CONTINUE).icon(Icon::PLAY)
    };
    let buttons =
        [(open, WorkAction::Open), (Button::new(&library::DISCARD_GAME).icon(Icon::BIN).quiet(), WorkAction::Discard)];
    let row = ListRow::new(Icon::DOOR, &game.title, &about).marked(!game.is_over);
    let click = ui.scope(&game.id, |ui| row.show(ui, rect, Some(WorkAction::Open), &buttons))?;
    if click == WorkAction::Open {
        if let Some(hosted) = world.library.games.open(&game.id) {
            return Some(Open::Game(Box::new(hosted)));
        }
    } else if world.library.bin(&ItemId::Game(game.id.clone())) {
        let news = if game.has_class { t::BINNED_WITH_RESULT } else { library::BINNED };
        ui.toast_when_saved(&ui.lang.fill(news, &[&game.name]));
        return None;
    }
    ui.toast(&t::IS_GONE);
    None
}
