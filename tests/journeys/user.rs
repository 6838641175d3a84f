//! A user at the program: finds controls by their labels, and works them with real pointer and key events.

use crate::checks;
use crate::store::TestStore;
use luukku::testing::*;
use std::sync::atomic::{AtomicU64, Ordering};

/// The smallest window, a projector, a laptop's browser, a large screen, and a phone either way up.
pub const SIZES: [(f32, f32); 6] =
    [(640.0, 480.0), (1024.0, 768.0), (1366.0, 600.0), (3840.0, 2160.0), (360.0, 640.0), (740.0, 360.0)];

/// The size at which the window opens.
const FIRST_SIZE: (f32, f32) = (1024.0, 680.0);

/// Ids must differ between runs that share a store, as they do in life.
static RUNS: AtomicU64 = AtomicU64::new(0);

/// The pause within a double click.
pub const DOUBLE_CLICK_PAUSE: u64 = 150;

pub fn click(at: Point, press: Press) -> Vec<Event> {
    vec![Event::Down(at, press), Event::Up(at, press)]
}

/// A press that lands at one point and lifts at another.
pub fn slide(from: Point, to: Point, press: Press) -> Vec<Event> {
    vec![Event::Down(from, press), Event::Move(to), Event::Up(to, press)]
}

pub struct User {
    app: App,
    seat: String,
    pub store: TestStore,
    pub now: u64,
    pub local: LocalTime,
    pub window: Window,
    pub output: Output,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    /// All that a screen reader has been asked to say.
    pub heard: Vec<String>,
}

impl User {
    /// At the menu, in English, with nothing saved.
    pub fn new() -> Self {
        Self::at(Opening::Menu)
    }

    pub fn at(opening: Opening) -> Self {
        Self::open(&TestStore::default(), "pupil@lab1", Launch { opening, ..Launch::default() })
    }

    /// One more window on a store. Its boards and doors are the same in every run of the tests.
    pub fn open(store: &TestStore, seat: &str, launch: Launch) -> Self {
        let saves = store.saves(seat, RUNS.fetch_add(1, Ordering::Relaxed));
        Self::with_saves(saves, store, seat, launch)
    }

    /// A window on any saves. What looks into `store` or restarts works only if they are kept there.
    pub fn with_saves(saves: Saves, store: &TestStore, seat: &str, launch: Launch) -> Self {
        let seed = store.documents.borrow().len() as u64;
        let mut user = Self {
            app: App::new(saves, seed, launch),
            seat: seat.to_owned(),
            store: store.clone(),
            now: 1000,
            local: "2026-03-02 09:15:00".parse().unwrap(),
            window: Window { width: FIRST_SIZE.0, height: FIRST_SIZE.1, density: 1.0, ..Window::default() },
            output: Output::default(),
            effects: Vec::new(),
            heard: Vec::new(),
        };
        user.send([]);
        user
    }

    /// They answer at once.
    pub fn saves(&self) -> Saves {
        Saves::new(Box::new(self.store.clone()), &self.seat, RUNS.fetch_add(1, Ordering::Relaxed))
    }

    /// The id of this seat's own documents.
    pub fn seat_id(&self) -> String {
        self.saves().store.seat().to_string()
    }

    /// Closes the program and starts it again at the menu.
    pub fn restart(&mut self) {
        self.close();
        self.crash();
    }

    /// The last frame, whose writes the system waits for.
    pub fn close(&mut self) {
        let was_instant = self.store.is_instant.replace(true);
        self.frame(vec![Event::Closing]);
        self.store.is_instant.set(was_instant);
    }

    /// Starts the program again, with no chance to save.
    pub fn crash(&mut self) {
        *self = Self::open(&self.store, &self.seat, Launch::default());
    }

    /// One frame, with no checks and no time passing.
    pub fn frame(&mut self, events: Vec<Event>) {
        self.output = self.app.frame(Input { events, now: self.now, local: self.local, window: self.window });
        self.heard.append(&mut self.output.announcements);
        for effect in std::mem::take(&mut self.output.effects) {
            if let Effect::FullScreen(on) = effect {
                self.window.full_screen = on;
            }
            self.effects.push(effect);
        }
    }

    /// Sends the events in one frame, lets animations and jobs end, and checks the screen.
    #[track_caller]
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.frame(events.into_iter().collect());
        let mut frames = 0;
        while let Some(wake) = self.output.wake.filter(|&wake| wake <= self.now + 20) {
            frames += 1;
            assert!(frames < 20_000, "the app never sleeps: {:?}", self.texts());
            self.now = self.now.max(wake);
            self.frame(Vec::new());
        }
        let errors = checks::layout_errors(&self.output, self.window);
        assert!(errors.is_empty(), "in {}x{}: {errors:#?}", self.window.width, self.window.height);
    }

    /// Lets time pass, with a frame whenever the app asks for one.
    #[track_caller]
    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + milliseconds;
        while let Some(wake) = self.output.wake.filter(|&wake| wake <= end && self.now < end) {
            self.now = wake.max(self.now + 1);
            self.frame(Vec::new());
        }
        self.now = end;
        self.send([]);
    }

    /// Checks that the app comes to rest for good.
    #[track_caller]
    pub fn expect_asleep(&mut self) {
        self.wait(15_000);
        assert_eq!(self.output.wake, None, "still awake: {:?}", self.texts());
    }

    #[track_caller]
    pub fn resize(&mut self, width: f32, height: f32) {
        self.window.width = width;
        self.window.height = height;
        self.send([]);
    }

    /// Makes text large, whatever the settings say.
    pub fn enlarge(&mut self, on: bool) {
        self.app.enlarge(on);
    }

    /// Checks this screen for a screen reader and for fingers, in every language and at every size, and with large text
    /// in Finnish, whose words are longest.
    #[track_caller]
    pub fn survey(&mut self) {
        let window = self.window;
        let lang = self.app.speak(Lang::En);
        self.check_other_senses();
        for lang in Lang::ALL {
            self.app.speak(lang);
            for (width, height) in SIZES {
                self.resize(width, height);
            }
        }
        self.app.speak(Lang::Fi);
        self.enlarge(true);
        for (width, height) in SIZES.into_iter().chain([FIRST_SIZE]) {
            self.resize(width, height);
        }
        self.enlarge(false);
        self.app.speak(lang);
        self.resize(window.width, window.height);
    }

    /// A finger or a button that is lifted off the screen tells the app which the user has, and does nothing else.
    #[track_caller]
    fn check_other_senses(&mut self) {
        let outside = Point::new(-1.0, -1.0);
        self.send([Event::Up(outside, Press::Finger)]);
        let errors = [checks::key_advice(&self.output), checks::reader_errors(&self.output)].concat();
        assert!(errors.is_empty(), "{errors:#?} among {:?}", self.texts());
        self.send([Event::Up(outside, Press::Left)]);
    }

    pub fn texts(&self) -> Vec<&str> {
        self.output.texts().map(|text| text.label.as_str()).collect()
    }

    /// Whether any text on the screen contains the words.
    pub fn sees(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.sees(words), "no {words:?} in {:#?}", self.texts());
    }

    #[track_caller]
    pub fn expect_no(&self, words: &str) {
        assert!(!self.sees(words), "{words:?} in {:#?}", self.texts());
    }

    /// Whether the top layer has an enabled control with this label.
    pub fn can(&self, label: &str) -> bool {
        self.output.controls().any(|control| control.label == label && control.enabled)
    }

    pub fn focused(&self) -> Option<&str> {
        self.output.controls().find(|control| control.focused).map(|control| control.label.as_str())
    }

    /// The `index`th enabled control with this label.
    #[track_caller]
    pub fn control(&self, label: &str, index: usize) -> Node {
        let mut matching = self.output.controls().filter(|control| control.label == label && control.enabled);
        let Some(control) = matching.nth(index) else {
            panic!("no {label:?} among {:#?}", self.output.controls().map(|control| &control.label).collect::<Vec<_>>())
        };
        control.clone()
    }

    /// Scrolls to a control if need be, and gives its middle.
    #[track_caller]
    pub fn find(&mut self, label: &str, index: usize) -> Point {
        for _ in 0..200 {
            let Node { rect, clip, .. } = self.control(label, index);
            if clip.contains(rect.centre()) {
                return rect.centre();
            }
            let down = 40.0_f32.copysign(rect.y - clip.y);
            self.send([Event::Move(clip.centre()), Event::Wheel(Point::new(0.0, down))]);
        }
        panic!("{label:?} cannot be scrolled into view");
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.click_nth(label, 0);
    }

    /// Takes half a second, so that two clicks are not a double one.
    #[track_caller]
    pub fn click_nth(&mut self, label: &str, index: usize) {
        self.wait(500);
        let at = self.find(label, index);
        self.press_at(at, Press::Left);
    }

    #[track_caller]
    pub fn double_click(&mut self, label: &str) {
        self.wait(500);
        let at = self.find(label, 0);
        self.send([click(at, Press::Left), click(at, Press::Left)].concat());
    }

    #[track_caller]
    pub fn press_at(&mut self, at: Point, press: Press) {
        self.send(click(at, press));
    }

    #[track_caller]
    pub fn key(&mut self, stroke: impl Into<Stroke>) {
        self.send([Event::Key(stroke.into())]);
    }

    /// Ctrl with a letter.
    #[track_caller]
    pub fn command(&mut self, letter: char) {
        self.key(Stroke { command: true, ..Key::Char(letter).into() });
    }

    /// Types all in one frame. A tab and a line break are those keys.
    #[track_caller]
    pub fn types(&mut self, text: &str) {
        let key = |symbol| match symbol {
            '\t' => Key::Tab,
            '\n' => Key::Enter,
            _ => Key::Char(symbol),
        };
        self.send(text.chars().map(|symbol| Event::Key(key(symbol).into())));
    }

    /// Replaces the text of a field.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.command('a');
        self.key(Key::Backspace);
        self.types(text);
    }

    /// Reaches a control by Tab alone, and presses Enter on it.
    #[track_caller]
    pub fn tab_to(&mut self, label: &str) {
        for _ in 0..200 {
            if self.focused() == Some(label) {
                self.key(Key::Enter);
                return;
            }
            self.key(Key::Tab);
        }
        panic!("Tab never reaches {label:?}");
    }

    /// Presses Escape until the menu shows, and tells whether it came to that.
    pub fn go_home(&mut self) -> bool {
        for _ in 0..10 {
            self.now += 500;
            // Escape alone never drops corrections.
            let discards = ["Hylkää korjaukset", "Kasta rättelserna", "Discard the corrections"];
            let discard = self.output.controls().find(|control| discards.contains(&control.label.as_str()));
            self.frame(vec![discard.map_or(Event::Key(Key::Escape.into()), |button| Event::Activate(button.id))]);
            if self.texts().contains(&"Luukku") {
                return true;
            }
        }
        false
    }

    /// The text of each saved document of a kind, without the copies.
    pub fn saved(&self, kind: &str) -> Vec<String> {
        let documents = self.store.documents.borrow();
        let wanted = documents.iter().filter(|(key, _)| key.starts_with(&format!("{kind}-")) && !key.contains('.'));
        wanted.map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned()).collect()
    }
}
