//! The host's end of the class screen, and whether the host's own window may show the answers.
//!
//! It outlives every scene, so that the window stays where the teacher has put it.

use super::stage::view::StageView;
use crate::frame::{Effect, Event};
use crate::lang::host as t;
use crate::ui::Ui;

/// Whom the host's window is for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Audience {
    /// There is no class screen, so this window is the stage.
    #[default]
    Class,
    /// There is a class screen, but the projector may be mirroring this window.
    Unknown,
    Host,
}

#[derive(Default)]
pub struct Projector {
    audience: Audience,
    /// What a game has asked for in this pass.
    wanted: Option<StageView>,
    sent: Option<StageView>,
}

impl Projector {
    pub(super) fn audience(&self) -> Audience {
        self.audience
    }

    pub(super) fn is_open(&self) -> bool {
        self.audience != Audience::Class
    }

    pub(super) fn toggle(&mut self, ui: &mut Ui) {
        if self.is_open() {
            ui.effect(Effect::CloseClassScreen);
            *self = Self::default();
        } else {
            ui.effect(Effect::OpenClassScreen);
            self.audience = Audience::Unknown;
        }
    }

    pub(super) fn uncover(&mut self) {
        if self.is_open() {
            self.audience = Audience::Host;
        }
    }

    pub(super) fn cover(&mut self) {
        if self.is_open() {
            self.audience = Audience::Unknown;
        }
    }

    /// Asks for this view on the class screen. A game repeats the request in every pass.
    pub(super) fn show(&mut self, ui: &Ui, view: &StageView) {
        if self.is_open() && ui.is_drawing() {
            self.wanted = Some(view.clone());
        }
    }

    /// For the end of every pass. Sends what has changed, and the neutral picture when no game is on.
    pub fn keep_in_step(&mut self, ui: &mut Ui, is_browser: bool) {
        if ui.take_event(|event| *event == Event::ClassScreenClosed).is_some() {
            *self = Self::default();
            ui.toast(if is_browser { &t::SCREEN_BLOCKED } else { &t::SCREEN_CLOSED });
        }
        if !self.is_open() || !ui.is_drawing() {
            return;
        }
        let view = self.wanted.take().unwrap_or_else(|| StageView::between_games(ui.lang));
        if self.sent.as_ref() != Some(&view) {
            ui.effect(Effect::Stage(view.to_line()));
            self.sent = Some(view);
        }
    }
}
