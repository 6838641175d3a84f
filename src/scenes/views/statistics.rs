//! A player's statistics for each level, with a plot of the winning times.

use super::names;
use super::score_table::DifficultyPicker;
use crate::frame::Rect;
use crate::lang::scores as t;
use crate::mines::attempt::{Difficulty, Tally};
use crate::player::Player;
use crate::ui::theme::GAP;
use crate::ui::{Outcome, Style, Ui};

pub struct Statistics {
    picker: DifficultyPicker,
    tallies: Vec<(Difficulty, Tally)>,
}

impl Statistics {
    pub fn new(player: &Player, wanted: Difficulty) -> Self {
        let tallies = player.history().totals();
        Self { picker: DifficultyPicker::new(tallies.iter().map(|&(difficulty, _)| difficulty), wanted), tallies }
    }

    /// A dialog.
    pub fn show<T>(&mut self, ui: &mut Ui) -> Outcome<T> {
        ui.dialog(&t::STATISTICS, 640.0, |ui, column| {
            self.picker.show(ui, column);
            match self.tallies.iter().find(|(difficulty, _)| *difficulty == self.picker.chosen) {
                Some((_, tally)) => {
                    figures(ui, column, tally);
                    plot(ui, column, &tally.times);
                }
                None => ui.paragraph(column, &t::NO_GAMES, Style::BODY),
            }
            column.cut_top(GAP);
            ui.paragraph(column, &t::WHAT_COUNTS, Style::SMALL.colour(ui.theme.muted));
            Outcome::Open
        })
    }
}

fn figures(ui: &mut Ui, column: &mut Rect, tally: &Tally) {
    let rate = (100.0 * f64::from(tally.wins) / f64::from(tally.games.max(1))).round();
    let figures = [
        (t::GAMES, tally.games.to_string()),
        (t::WIN_RATE, ui.lang.fill(t::PERCENT, &[&rate])),
        (t::STREAK, tally.streak.to_string()),
        (t::BEST_STREAK, tally.best_streak.to_string()),
    ];
    ui.figures(column, &figures);
}

fn plot(ui: &mut Ui, column: &mut Rect, times: &[u32]) {
    let Some(&best) = times.iter().min() else { return };
    let worst = times.iter().copied().fold(best, u32::max);
    let small = Style::SMALL.colour(ui.theme.muted);
    ui.paragraph(column, &ui.lang.fill(t::PLOT, &[&names::time(ui.lang, best)]), Style::BODY);
    let mut area = column.cut_top(160.0).padded(0.0, 12.0);
    let axis = area.cut_left(48.0);
    // An even number of seconds, so that the middle line is a whole one too.
    let top = (worst / 2000 + 1).saturating_mul(2000);
    for halves in 0..=2 {
        let y = area.bottom() - area.h * halves as f32 / 2.0;
        ui.fill(Rect::new(area.x, y, area.w, 1.0), 0.0, ui.theme.line);
        ui.text(Rect::new(axis.x, y - 10.0, axis.w - GAP, 20.0), &names::clock(top / 2 * halves), small.right());
    }
    let bars = times.len().max(12);
    for (index, &time) in times.iter().enumerate() {
        let height = (area.h * time as f32 / top as f32).max(2.0);
        let bar = area.column(index, bars, area.w / bars as f32 / 4.0).cut_bottom(height);
        ui.fill(bar, 2.0, if time == best { ui.theme.good } else { ui.theme.accent });
    }
}
