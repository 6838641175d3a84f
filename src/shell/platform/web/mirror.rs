//! Turns the screen's nodes into the elements that assets/web/mirror.js shows to a screen reader.

use super::page;
use crate::frame::{Keyboard, Node, NodeId, Rect, Role};
use nanoserde::SerJson;
use std::collections::{BTreeMap, HashMap};

/// The most cells in one change. A weak machine would take a third of a second over a whole board, and miss a click.
const MOST_CELLS: usize = 48;

/// Tells the page that the screen has changed, and then how, when the page has time to ask. So a frame of an animation
/// costs only a comparison, and a flag does not cost a whole board.
#[derive(Default)]
pub struct Mirror {
    nodes: Vec<Node>,
    lang: &'static str,
    /// What the page has yet to be told.
    announcements: Vec<String>,
    /// What the page has, by id.
    elements: HashMap<String, Element>,
}

#[derive(SerJson)]
struct ScreenChange {
    lang: String,
    /// The id of the element that has the focus.
    focus: Option<String>,
    /// The ids of all elements, in reading order. A parent comes before its children.
    order: Vec<String>,
    /// The elements that are new or have changed.
    changed: Vec<Element>,
    announcements: Vec<String>,
    /// Some cells are left for the next change.
    has_more: bool,
}

#[derive(Clone, PartialEq, SerJson)]
struct Element {
    id: String,
    parent: Option<String>,
    /// Its tag.
    kind: String,
    /// Its content, or a field's value.
    text: String,
    attributes: BTreeMap<String, String>,
    /// Left, top, width and height.
    edges: [i32; 4],
    /// For the focused field, in the page's own units of text.
    selection: Option<[usize; 2]>,
}

impl Mirror {
    pub fn note(&mut self, nodes: Vec<Node>, announcements: Vec<String>, lang: &'static str) {
        if nodes == self.nodes && announcements.is_empty() {
            return;
        }
        let is_typing = self.nodes.iter().chain(&nodes).any(|node| node.focused && node.role == Role::Field);
        page::tell_whether("screen-changed", is_typing);
        self.nodes = nodes;
        self.lang = lang;
        self.announcements.extend(announcements);
    }

    pub fn hand_over_change(&mut self) {
        let mut change = ScreenChange {
            lang: self.lang.to_owned(),
            // A cell comes after its grid, and has the focus in its stead.
            focus: self.nodes.iter().rfind(|node| node.focused).map(id_of),
            order: Vec::new(),
            changed: Vec::new(),
            announcements: std::mem::take(&mut self.announcements),
            has_more: false,
        };
        let mut before = std::mem::take(&mut self.elements);
        let mut cells = 0;
        for element in elements(&self.nodes) {
            let mut shown = before.remove(&element.id);
            if shown.as_ref() != Some(&element) {
                let may_wait = element.is_cell() && change.focus.as_ref() != Some(&element.id);
                cells += usize::from(may_wait);
                if may_wait && cells > MOST_CELLS {
                    change.has_more = true;
                } else {
                    change.changed.push(element.clone());
                    shown = Some(element);
                }
            }
            if let Some(shown) = shown {
                change.order.push(shown.id.clone());
                self.elements.insert(shown.id.clone(), shown);
            }
        }
        page::tell("screen-change", &change.serialize_json());
    }
}

fn id_of(node: &Node) -> String {
    node.id.0.to_string()
}

/// The page's own heading: the first that is announced, or else the first.
fn title(nodes: &[Node]) -> Option<NodeId> {
    let headings = nodes.iter().filter(|node| node.role.is_heading() && !node.covered);
    headings.min_by_key(|heading| !heading.live).map(|heading| heading.id)
}

/// A dialog holds all that follows it, a grid its rows, and a row its cells.
fn elements(nodes: &[Node]) -> Vec<Element> {
    let mut elements: Vec<Element> = Vec::new();
    let mut dialog = None;
    let mut grid = String::new();
    let mut row = None;
    let title = title(nodes);
    for node in nodes.iter().filter(|node| !node.covered && !matches!(node.role, Role::Backdrop | Role::Caption)) {
        let mut element = Element::of(node);
        element.parent.clone_from(&dialog);
        match node.role {
            Role::Dialog => dialog = Some(id_of(node)),
            Role::Grid => grid = id_of(node),
            _ if title == Some(node.id) => element.kind = "h1".to_owned(),
            Role::Cell => {
                let id = format!("{grid}-{}", node.place.row);
                if row.as_ref() != Some(&id) {
                    let mut line = Element::new("div", id.clone(), "", node.shown());
                    line.set("role", "row");
                    line.set("aria-rowindex", node.place.row + 1);
                    line.parent = Some(grid.clone());
                    elements.push(line);
                    row = Some(id);
                }
                element.parent.clone_from(&row);
            }
            _ => {}
        }
        elements.push(element);
    }
    elements
}

impl Element {
    fn new(tag: &str, id: String, text: &str, rect: Rect) -> Self {
        Self {
            id,
            parent: None,
            kind: tag.to_owned(),
            text: text.to_owned(),
            attributes: BTreeMap::new(),
            // A reader passes over what has no size, as what has scrolled out of view would have.
            edges: [rect.x, rect.y, rect.w.max(1.0), rect.h.max(1.0)].map(|edge| edge as i32),
            selection: None,
        }
    }

    fn set(&mut self, name: &str, value: impl ToString) {
        self.attributes.insert(name.to_owned(), value.to_string());
    }

    fn is_cell(&self) -> bool {
        self.attributes.contains_key("aria-colindex")
    }

    fn of(node: &Node) -> Self {
        let with_text = |tag, text: &str| Self::new(tag, id_of(node), text, node.shown());
        let mut element = match node.role {
            role if role.is_button() => with_text("button", &node.label),
            Role::Field => with_text("textarea", &node.value),
            Role::Heading | Role::UnseenTitle => with_text("h2", &node.label),
            Role::Text | Role::Toast => with_text("p", &node.label),
            Role::Cell => with_text("div", &node.label),
            _ => with_text("div", ""),
        };
        if element.text.is_empty() || node.role == Role::Field {
            element.set("aria-label", &node.label);
        }
        if !node.description.is_empty() {
            element.set("aria-description", &node.description);
        }
        if node.role.is_control() && !node.enabled {
            // An element that is really `disabled` would swallow the pointer's events.
            element.set("aria-disabled", true);
            element.set("tabindex", -1);
        }
        if let Some(chosen) = node.chosen.filter(|_| node.role.is_button()) {
            element.set(if node.role == Role::Switch { "aria-checked" } else { "aria-pressed" }, chosen);
        }
        element.set_role(node);
        element
    }

    fn set_role(&mut self, node: &Node) {
        match node.role {
            Role::Switch => self.set("role", "switch"),
            Role::Image => self.set("role", "img"),
            Role::Dialog => self.set("role", "dialog"),
            Role::Surface => self.set("role", "application"),
            Role::Slider => {
                self.set("role", "slider");
                self.set("aria-valuenow", &node.value);
            }
            Role::Grid => {
                self.set("role", "grid");
                self.set("aria-colcount", node.place.column + 1);
                self.set("aria-rowcount", node.place.row + 1);
            }
            Role::Cell => {
                self.set("role", "gridcell");
                self.set("aria-colindex", node.place.column + 1);
            }
            Role::Field => self.set_field(node),
            _ => {}
        }
        match node.role {
            Role::Slider | Role::Surface | Role::Grid => self.set("tabindex", 0),
            Role::Shortcut | Role::Cell | Role::Dialog | Role::Heading | Role::UnseenTitle => self.set("tabindex", -1),
            _ => {}
        }
    }

    fn set_field(&mut self, node: &Node) {
        self.set("aria-multiline", node.keyboard == Keyboard::Lines);
        self.set("aria-invalid", node.invalid);
        self.set("inputmode", if node.keyboard == Keyboard::Digits { "numeric" } else { "text" });
        self.set("spellcheck", false);
        for help in ["autocomplete", "autocorrect", "autocapitalize"] {
            self.set(help, "off");
        }
        let offset = |at: usize| node.value.get(..at).map_or(0, |start| start.encode_utf16().count());
        self.selection = node.focused.then(|| [offset(node.selection.start), offset(node.selection.end)]);
    }
}
