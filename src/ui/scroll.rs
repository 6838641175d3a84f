//! A column that scrolls: by wheel, finger, its bar, Page Up and Page Down, and after the focus.

use super::theme::GAP;
use super::{Id, Ui};
use crate::frame::{Event, Key, Press, Rect, Role};

/// The height that content is given to cut from. Single precision still holds a tenth of a unit here.
const ENDLESS: f32 = 1_000_000.0;
/// Room around the content for focus rings.
const RIM: f32 = 5.0;
const BAR: f32 = 10.0;

#[derive(Clone, Copy, Default)]
struct Scroll {
    offset: f32,
    /// The content's height in the last pass.
    content: f32,
}

/// A column that a pass does not declare is forgotten, and starts from its top when it returns.
#[derive(Default)]
pub(super) struct Scrolls {
    last: Vec<(Id, Scroll)>,
    next: Vec<(Id, Scroll)>,
    wanted: Option<Rect>,
}

impl Scrolls {
    pub fn end_pass(&mut self) {
        self.last = std::mem::take(&mut self.next);
    }

    fn get(&self, id: Id) -> Scroll {
        self.last.iter().find(|(known, _)| *known == id).map_or(Scroll::default(), |&(_, scroll)| scroll)
    }

    pub fn offset(&self, id: Id) -> f32 {
        self.get(id).offset
    }

    pub fn content_height(&self, id: Id) -> f32 {
        self.get(id).content
    }
}

impl Ui {
    /// How many times its style's size a text in this column is. Only a column that scrolls has room for more.
    pub(super) fn growth_in(&self, column: Rect) -> f32 {
        if column.h > ENDLESS / 2.0 { self.text_growth } else { 1.0 }
    }

    /// `content` cuts what it needs off the top of a column of endless height. The bar lies just right of `rect`.
    #[track_caller]
    pub fn scroll<T>(&mut self, rect: Rect, content: impl FnOnce(&mut Self, &mut Rect) -> T) -> T {
        let id = self.next_id();
        self.scroll_with(id, rect, content)
    }

    /// Scrolls the enclosing column until the rectangle shows.
    pub fn reveal(&mut self, rect: Rect) {
        self.scrolls.wanted = Some(rect);
    }

    /// Scrolls the enclosing column by so much, to keep a row in its place when those above it have changed.
    pub fn scroll_by(&mut self, distance: f32) {
        self.reveal(Rect { y: self.clip.y + RIM + GAP + distance, h: ENDLESS, ..self.clip });
    }

    /// Whether a row of a long list is worth declaring. Rows just out of sight are, so that Tab can reach them.
    pub fn is_near_view(&self, rect: Rect) -> bool {
        rect.padded(0.0, -2.0 * rect.h.max(60.0)).overlaps(self.clip)
    }

    pub(super) fn scroll_with<T>(&mut self, id: Id, rect: Rect, content: impl FnOnce(&mut Self, &mut Rect) -> T) -> T {
        let mut scroll = self.scrolls.get(id);
        scroll.offset = scroll.offset.min(scroll.content - rect.h).max(0.0);
        let top = rect.y - self.whole_pixels(scroll.offset);
        let mut column = Rect::new(rect.x, top, rect.w, ENDLESS);
        let wanted_outside = self.scrolls.wanted.take();
        let result = self.clipped(rect.inset(-RIM), |ui| content(ui, &mut column));
        scroll.content = column.y - top;
        let wanted_inside = std::mem::replace(&mut self.scrolls.wanted, wanted_outside);
        if let Some(wanted) = wanted_inside {
            // Far enough to show its bottom, but never so far that its top is lost.
            scroll.offset += (wanted.bottom() + GAP - rect.bottom()).max(0.0).min(wanted.y - GAP - rect.y);
        }
        if scroll.content > rect.h + 0.5 {
            let by_event = self.scrolling(rect);
            let by_bar = self.scroll_bar(id, rect, scroll);
            scroll.offset += by_event + by_bar;
        }
        self.scrolls.next.push((id, scroll));
        result
    }

    /// How far this pass's event asks the column to scroll.
    fn scrolling(&mut self, rect: Rect) -> f32 {
        if !self.is_on_top() {
            return 0.0;
        }
        // The margins beside a narrow column scroll it too, unless another column's control is there.
        let beside = |y: f32| self.pointer.over.is_none() && (rect.y..rect.bottom()).contains(&y);
        let under_pointer = self.pointer.at.is_some_and(|at| rect.inset(-BAR).contains(at) || beside(at.y));
        if let Some(Event::Wheel(by)) = self.event
            && under_pointer
        {
            self.event = None;
            return by.y;
        }
        let is_on_slider = self.focus.role() == Some(Role::Slider) && self.is_dragging_sideways();
        if let Some(Event::Move(_)) = self.event
            && !is_on_slider
            && let Some(hold) = &mut self.pointer.hold
            && hold.press == Press::Finger
            && hold.is_dragged()
            && rect.contains(hold.origin)
        {
            // The finger is scrolling, so it no longer presses what it landed on.
            hold.control = None;
            return -self.pointer.step.y;
        }
        let page = 0.85 * rect.h;
        if self.repeating_key(Key::PageDown) {
            page
        } else if self.repeating_key(Key::PageUp) {
            -page
        } else {
            0.0
        }
    }

    /// Draws the bar, and tells how far the pointer scrolls the column by it.
    fn scroll_bar(&mut self, id: Id, rect: Rect, scroll: Scroll) -> f32 {
        let track = Rect::new(rect.right() + 2.0, rect.y, BAR, rect.h);
        let length = (rect.h * rect.h / scroll.content).max(32.0).min(rect.h / 1.1);
        let travel = rect.h - length;
        let range = scroll.content - rect.h;
        let thumb = Rect::new(track.x, track.y + travel * (scroll.offset / range).clamp(0.0, 1.0), BAR, length);
        let bar = self.control_with(id, track, "", Role::Backdrop, true);
        let colour = if bar.hovered || bar.held { self.theme.muted } else { self.theme.line };
        self.fill(thumb.padded(2.0, 0.0), 3.0, colour);
        let moved = match self.event {
            Some(Event::Down(at, _)) if bar.held && !thumb.contains(at) => at.y - thumb.centre().y,
            Some(Event::Move(_)) if bar.held => self.pointer.step.y,
            _ => 0.0,
        };
        moved * range / travel.max(1.0)
    }
}
