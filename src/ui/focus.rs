//! The keyboard: which control has the focus, how it moves, and which keys are left for a scene's shortcuts.

use super::theme::RADIUS;
use super::{Id, Ui, hash};
use crate::frame::{Event, Key, Node, Point, Rect, Role, Stroke};
use std::any::TypeId;
use std::hash::Hash;

/// A control, as the pointer and the keys need to know it.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    id: Id,
    label_hash: u64,
    rect: Rect,
    clip: Rect,
    role: Role,
    enabled: bool,
}

impl Spot {
    /// Equal for what a user would take for the same control.
    pub fn identity(&self) -> (Id, u64) {
        (self.id, self.label_hash)
    }

    pub fn rescale(&mut self, factor: f32) {
        self.rect = self.rect.scaled(factor);
        self.clip = self.clip.scaled(factor);
    }

    fn takes_focus(&self) -> bool {
        self.enabled && !matches!(self.role, Role::Shortcut | Role::Backdrop)
    }
}

/// The topmost control at a point.
pub(super) fn spot_at(spots: &[Spot], at: Point) -> Option<&Spot> {
    spots.iter().rfind(|spot| spot.rect.contains(at) && spot.clip.contains(at))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FocusRequest {
    Take,
    /// Only if nothing has the focus.
    Prefer,
}

/// A scene's controls are layer 0, and each dialog adds a layer. Only the top one can be operated.
#[derive(Default)]
pub(super) struct Focus {
    /// The focus of each layer, so that it returns when a dialog closes.
    focused: Vec<Option<Id>>,
    /// The top layer's controls in the last pass, and so far in this one.
    pub spots: Vec<Spot>,
    next_spots: Vec<Spot>,
    /// The top layer in the last pass, and so far in this one.
    top: usize,
    next_top: usize,
    /// The layer that is being declared.
    layer: usize,
    request: Option<FocusRequest>,
    /// The hash of the name that [`Ui::request_focus`] was given.
    pub requested_name: Option<u64>,
    /// The focus has moved, and may need scrolling into view.
    moved: bool,
    /// The user is steering by keys, so the focus is shown.
    pub by_keyboard: bool,
}

impl Focus {
    pub fn control_at(&self, at: Point) -> Option<Id> {
        spot_at(&self.spots, at).map(|spot| spot.id)
    }

    fn current(&self) -> Option<&Spot> {
        let id = (*self.focused.get(self.top)?)?;
        self.spots.iter().find(|spot| spot.id == id && spot.enabled)
    }

    pub fn role(&self) -> Option<Role> {
        self.current().map(|spot| spot.role)
    }

    /// Whether a dialog has been declared, in this pass, over what is being declared now.
    pub fn is_under_dialog(&self) -> bool {
        self.layer < self.next_top
    }

    fn set(&mut self, layer: usize, id: Option<Id>) {
        self.focused.resize(self.focused.len().max(layer + 1), None);
        self.focused[layer] = id;
    }

    /// A click focuses a field or a surface. It never focuses a button, which would then take the Space key.
    pub fn press(&mut self, over: Option<Id>) {
        self.by_keyboard = false;
        match self.spots.iter().find(|spot| Some(spot.id) == over).map(|spot| spot.role) {
            Some(Role::Field | Role::Slider | Role::Surface | Role::Grid) => self.set(self.top, over),
            Some(role) if role.is_button() && self.role() == Some(Role::Field) => {}
            _ => self.set(self.top, None),
        }
    }

    fn next_in_order(&self, backwards: bool) -> Option<Id> {
        let mut order: Vec<&Spot> = self.spots.iter().collect();
        if backwards {
            order.reverse();
        }
        // A screen reader may have left the focus on a control that Tab passes by.
        let current = self.current().and_then(|current| order.iter().position(|spot| spot.id == current.id));
        order.rotate_left(current.map_or(0, |at| at + 1));
        order.into_iter().find(|spot| spot.takes_focus()).map(|spot| spot.id)
    }

    /// The nearest control in a direction, favouring those in line with the focused one.
    fn next_towards(&self, x: f32, y: f32) -> Option<Id> {
        let Some(from) = self.current().map(|spot| spot.rect) else { return self.next_in_order(false) };
        let cost = |to: Rect| {
            let gap_x = (to.x - from.right()).max(from.x - to.right());
            let gap_y = (to.y - from.bottom()).max(from.y - to.bottom());
            let ahead = if x == 0.0 { gap_y } else { gap_x };
            let aside = if x == 0.0 { gap_x } else { gap_y };
            let forwards = (to.centre().x - from.centre().x) * x + (to.centre().y - from.centre().y) * y > 0.0;
            (forwards && ahead > -1.0).then(|| (ahead + 4.0 * (aside + 4.0).max(0.0)) as u32)
        };
        let candidates = self.spots.iter().filter(|spot| spot.takes_focus() && cost(spot.rect).is_some());
        candidates.min_by_key(|spot| cost(spot.rect)).map(|spot| spot.id)
    }
}

/// The type is part of a name, or the first variants of all enums would be one name.
fn hash_of_name<T: Hash + 'static>(name: &T) -> u64 {
    hash(&(TypeId::of::<T>(), name))
}

pub(super) fn clicks_button(stroke: Stroke) -> bool {
    matches!(stroke.key, Key::Enter | Key::Char(' ')) && !stroke.command
}

impl Ui {
    /// Gives the focus to the next control that is declared.
    pub fn focus_next(&mut self) {
        self.focus.request = Some(FocusRequest::Take);
    }

    /// The same, but only while nothing has the focus. May be called in every pass.
    pub fn prefer_next(&mut self) {
        self.focus.request.get_or_insert(FocusRequest::Prefer);
    }

    /// Sends the focus to a control that is declared elsewhere, or not yet, and that answers to `name` with
    /// [`Self::focus_if_requested`]. A request replaces the last one, and lapses at the end of the frame.
    pub fn request_focus(&mut self, name: impl Hash + 'static) {
        self.focus.requested_name = Some(hash_of_name(&name));
    }

    /// Gives the focus to the next control that is declared, if it has been requested for `name`. Tells whether it was.
    pub fn focus_if_requested(&mut self, name: impl Hash + 'static) -> bool {
        let is_requested = self.focus.requested_name.is_some_and(|requested| requested == hash_of_name(&name));
        if is_requested {
            self.focus.requested_name = None;
            self.focus_next();
        }
        is_requested
    }

    /// Shows the focus, as Tab does. For a surface that the arrow keys steer.
    pub fn show_focus(&mut self) {
        self.focus.by_keyboard = true;
    }

    pub fn focus_ring(&mut self, rect: Rect) {
        self.outline(rect.inset(-4.0), RADIUS + 4.0, 2.5, self.theme.ink);
    }

    /// False under a dialog.
    pub fn is_on_top(&self) -> bool {
        self.focus.layer == self.focus.top
    }

    /// Takes a key stroke that `wanted` accepts, unless a dialog or the focused control has first claim to it.
    pub fn take_stroke(&mut self, wanted: impl FnOnce(Stroke) -> bool) -> Option<Stroke> {
        let stroke = match self.event {
            Some(Event::Key(stroke)) => stroke,
            Some(Event::Back) => Key::Escape.into(),
            _ => return None,
        };
        let claimed = match self.focus.role() {
            Some(Role::Field) => self.typing.claims(stroke),
            Some(role) if role.is_button() => clicks_button(stroke),
            _ => false,
        };
        if !self.is_on_top() || claimed || !wanted(stroke) {
            return None;
        }
        self.event = None;
        Some(stroke)
    }

    /// Takes a typed character that `wanted` accepts, on the same terms.
    pub fn take_typed(&mut self, wanted: impl FnOnce(char) -> bool) -> Option<char> {
        let Some(Event::Key(Stroke { key: Key::Char(symbol), command: false, .. })) = self.event else { return None };
        self.take_stroke(|_| wanted(symbol)).map(|_| symbol)
    }

    /// Whether the key was pressed, in either letter case. Holding it counts once.
    pub fn key(&mut self, key: Key) -> bool {
        self.take_stroke(|stroke| !stroke.command && stroke.key.folded() == key).is_some_and(|stroke| !stroke.repeat)
    }

    /// Whether the key was pressed, or repeats because it is held.
    pub fn repeating_key(&mut self, key: Key) -> bool {
        self.take_stroke(|stroke| !stroke.command && stroke.key.folded() == key).is_some()
    }

    /// Whether the key was pressed with Ctrl or Cmd, and without Shift.
    pub fn command(&mut self, key: Key) -> bool {
        self.take_stroke(|stroke| stroke.command && !stroke.shift && stroke.key == key).is_some()
    }

    /// Takes pasted text. Call it before declaring a field to get in ahead of that.
    pub fn pasted(&mut self) -> Option<String> {
        let on_top = self.is_on_top();
        match self.take_event(|event| on_top && matches!(event, Event::Paste(_))) {
            Some(Event::Paste(text)) => Some(text),
            _ => None,
        }
    }

    /// Puts the content above everything so far, which can then not be operated.
    pub(super) fn layer<T>(&mut self, content: impl FnOnce(&mut Self) -> T) -> T {
        let outer_layer = self.focus.layer;
        let outer_clip = self.clip;
        self.focus.next_top += 1;
        self.focus.layer = self.focus.next_top;
        self.focus.next_spots.clear();
        self.cover_nodes();
        self.tooltip = None;
        self.clip = self.screen();
        let result = content(self);
        self.focus.layer = outer_layer;
        self.clip = outer_clip;
        result
    }

    /// Notes a control for the next pass's pointer and keys, and tells whether it has the focus.
    pub(super) fn declare(&mut self, id: Id, rect: Rect, label: &str, role: Role, enabled: bool) -> bool {
        let spot = Spot { id, label_hash: hash(&label), rect, clip: self.clip, role, enabled };
        let on_top = self.is_on_top();
        let is_named = matches!(self.event, Some(Event::Focus(node) | Event::Activate(node)) if node == id.of_node());
        let reader_is_here = is_named && on_top && enabled;
        let focus = &mut self.focus;
        focus.by_keyboard |= reader_is_here;
        let is_granted = match focus.request.take() {
            Some(FocusRequest::Take) => true,
            Some(FocusRequest::Prefer) => on_top && focus.focused.get(focus.layer).is_none_or(Option::is_none),
            None => false,
        };
        if reader_is_here || (is_granted && spot.takes_focus()) {
            focus.set(focus.layer, Some(id));
            focus.moved = true;
        }
        let focused = enabled && on_top && focus.focused.get(focus.layer) == Some(&Some(id));
        self.recorder.last_control = None;
        if !focus.is_under_dialog() {
            focus.next_spots.push(spot);
            if self.is_drawing() {
                self.record_control(Node { id: id.of_node(), enabled, focused, ..self.node(role, label, rect) });
            }
        }
        if focused && self.focus.moved {
            self.focus.moved = false;
            self.reveal(rect);
        }
        focused
    }

    pub(super) fn end_focus(&mut self) {
        let focus = &mut self.focus;
        focus.spots = std::mem::take(&mut focus.next_spots);
        focus.top = std::mem::take(&mut focus.next_top);
        focus.request = None;
        focus.focused.truncate(focus.top + 1);
        if focus.current().is_none() {
            focus.set(focus.top, None);
        }
        let Some(Event::Key(stroke)) = self.event else { return };
        let next = match stroke.key {
            Key::Tab => focus.next_in_order(stroke.shift),
            Key::Left => focus.next_towards(-1.0, 0.0),
            Key::Right => focus.next_towards(1.0, 0.0),
            Key::Up => focus.next_towards(0.0, -1.0),
            Key::Down => focus.next_towards(0.0, 1.0),
            _ => None,
        };
        if next.is_some() {
            focus.set(focus.top, next);
            focus.by_keyboard = true;
            focus.moved = true;
        }
    }
}
