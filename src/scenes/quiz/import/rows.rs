//! The preview's two lists: the rows that are songs, and those that are not.

use super::sentence;
use crate::lang::{import as t, transfer};
use crate::quiz::song::{DOORS, Song};
use crate::transfer::import::{Import, Meaning, Row};
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Icon, Rect, Style, Ui, Words};

const DOOR: Style = Style::BODY.bold().centred();
const DOOR_GAP: f32 = 5.0;

pub fn good(ui: &mut Ui, column: &mut Rect, import: &Import) {
    let rows: Vec<_> = import.good_rows().collect();
    let title = ui.lang.count(rows.len(), transfer::ONE_SONG, transfer::SONGS);
    let has_details = rows.iter().any(|row| !details(ui, &row.song).is_empty());
    list(ui, column, &title, &rows, if has_details { 68.0 } else { 48.0 }, &|ui, mut rect, row| {
        let muted = Style::SMALL.colour(ui.theme.muted);
        ui.text(rect.cut_left(34.0).cut_top(32.0), &row.position.number().to_string(), muted);
        doors(ui, rect.cut_top(32.0), &row.song);
        ui.text(rect, &details(ui, &row.song), muted.shortened());
    });
}

pub fn bad(ui: &mut Ui, column: &mut Rect, import: &Import) {
    let rows: Vec<_> = import.rows().iter().filter(|row| row.fault.is_some()).collect();
    let title = ui.lang.count(rows.len(), t::ONE_BAD_ROW, t::BAD_ROWS);
    list(ui, column, &title, &rows, if ui.is_narrow() { 84.0 } else { 68.0 }, &|ui, mut rect, row| {
        ui.icon(rect.cut_left(34.0).cut_left(22.0), Icon::WARNING, ui.theme.danger);
        ui.text(rect.cut_bottom(20.0), &row.excerpt(), Style::SMALL.colour(ui.theme.muted).shortened());
        let complaint = sentence(&row.complaint(ui.lang).unwrap_or_default());
        ui.fitted(rect, &complaint, Style::BODY.bold().colour(ui.theme.danger));
    });
}

fn list(
    ui: &mut Ui,
    column: &mut Rect,
    title: &dyn Words,
    rows: &[&Row],
    height: f32,
    draw: &dyn Fn(&mut Ui, Rect, &Row),
) {
    if rows.is_empty() {
        return;
    }
    ui.section(column, title, |ui, column| {
        for row in rows {
            let rect = column.cut_top(height);
            if ui.is_drawing() && ui.is_near_view(rect) {
                ui.fill(Rect { h: 1.0, ..rect }, 0.0, ui.theme.line.faded(0.6));
                draw(ui, rect.padded(0.0, GAP), row);
            }
        }
    });
}

/// Each word on a door of its own. Where they do not fit so, they share the width by need.
fn doors(ui: &mut Ui, mut row: Rect, song: &Song) {
    let widths = song.words.each_ref().map(|word| DOOR.width(word) + 20.0);
    let scale = ((row.w - DOOR_GAP * (DOORS - 1) as f32) / widths.iter().sum::<f32>()).min(1.0);
    let style = Style::sized((BODY * scale).max(11.0)).bold().centred().shortened();
    for (door, (word, width)) in song.words.iter().zip(widths).enumerate() {
        let (rect, red) = (row.cut_left(width * scale), song.red.is_some_and(|red| red.contains(door)));
        row.cut_left(DOOR_GAP);
        ui.fill(rect, 7.0, if red { ui.theme.danger } else { ui.theme.tint });
        ui.text(rect.padded(2.0, 0.0), word, style.colour(if red { ui.theme.on_accent } else { ui.theme.ink }));
    }
}

fn details(ui: &Ui, song: &Song) -> String {
    let red = song
        .red
        .map(|red| red.doors())
        .map(|[one, other]| format!("{} {}+{}", Meaning::Red.name(ui.lang), one + 1, other + 1));
    let red = red.unwrap_or_default();
    let parts = [&song.title, &song.performer, &song.year, &red, &song.question, &song.answer, &song.notes];
    parts.map(String::as_str).into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
