//! The projector's window. It knows only the last line that the host sent, and makes no sound.

use super::stage::view::StageView;
use super::stage::{self, Stage};
use crate::frame::{Effect, Event, Icon, Key, Rect, Role};
use crate::lang::{Lang, cli, common, host as t};
use crate::scenes::World;
use crate::scenes::views::colours::stage::WINGS;
use crate::ui::theme::{CONTROL, GAP, PAD};
use crate::ui::{Button, Style, Ui};

#[derive(Default)]
pub struct ClassScreen {
    stage: Stage,
    /// The language of the window's title, once it has been set.
    title_lang: Option<Lang>,
}

impl ClassScreen {
    pub fn show(&mut self, ui: &mut Ui, world: &mut World) {
        stage::dim_the_lights(ui);
        if let Some(Event::Stage(line)) = ui.take_event(|event| matches!(event, Event::Stage(_)))
            && let Some(view) = StageView::from_line(&line)
        {
            world.lang_of_run = Lang::from_code(&view.lang);
            self.stage.set(view, ui.now);
        }
        if self.title_lang != Some(world.lang()) {
            self.title_lang = Some(world.lang());
            ui.effect(Effect::SetTitle(world.lang().say(cli::CLASS_SCREEN_TITLE).to_owned()));
        }
        ui.keep_awake();
        ui.ignore_f5();
        let mut area = ui.area;
        let backdrop = ui.control(area, &"", Role::Backdrop, true);
        let bar = (!ui.is_full_screen()).then(|| area.cut_bottom(CONTROL + 2.0 * GAP));
        ui.motion = self.stage.view().motion;
        self.stage.draw(ui, area, None);
        let is_clicked = bar.is_some_and(|bar| offer_full_screen(ui, bar));
        let is_double_clicked = backdrop.clicked && backdrop.clicks == 2;
        if is_clicked || is_double_clicked || ui.key(Key::Char('f')) {
            ui.effect(Effect::FullScreen(!ui.is_full_screen()));
        }
        // Going full screen leaves the keyboard with this window, and the clicker must still work.
        if let Some(stroke) = ui.take_stroke(|stroke| stroke.key != Key::Tab) {
            ui.effect(Effect::Relay(stroke));
        }
    }
}

fn offer_full_screen(ui: &mut Ui, bar: Rect) -> bool {
    ui.fill(bar, 0.0, WINGS);
    let mut row = bar.padded(PAD, GAP);
    let clicked = Button::new(&common::FULL_SCREEN).icon(Icon::FULL_SCREEN).key("F").primary().right_in(ui, &mut row);
    ui.fitted(row, &t::MOVE_ME, Style::BODY.colour(ui.theme.muted));
    clicked
}
