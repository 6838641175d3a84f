//! What a teacher does in many journeys: writing a quiz, and reading back what was saved.

use crate::store::TestStore;
use crate::user::User;
use luukku::testing::*;

pub fn teacher() -> User {
    teacher_at(&TestStore::default())
}

pub fn teacher_at(store: &TestStore) -> User {
    let mut user = User::open(store, "teacher@music", Launch { opening: Opening::Quiz, ..Launch::default() });
    user.be_the_teacher();
    user
}

pub fn with(key: Key, command: bool, shift: bool) -> Stroke {
    Stroke { command, shift, ..key.into() }
}

impl User {
    /// In the library. A new seat in a folder that holds others' work has to say so.
    pub fn be_the_teacher(&mut self) {
        if self.can("I am the teacher") {
            self.click("I am the teacher");
        }
    }

    /// From the library to the editor, with a name and songs typed in. Each song is its keys, without the Enter.
    #[track_caller]
    pub fn begin_quiz(&mut self, name: &str, songs: &[&str]) {
        self.click("New quiz");
        self.types(&format!("{name}\n{}", songs.join("\n")));
    }

    /// The same, saved, and back in the library.
    #[track_caller]
    pub fn write_quiz(&mut self, name: &str, songs: &[&str]) {
        self.begin_quiz(name, songs);
        self.command('s');
        self.expect("Show answers");
        self.key(Key::Escape);
    }

    #[track_caller]
    pub fn paste_text(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
    }

    /// The text of the field that has the focus.
    #[track_caller]
    pub fn typed(&self) -> &str {
        let field = self.output.controls().find(|control| control.focused).expect("nothing has the focus");
        let inside = self.output.texts().rfind(|text| field.rect.contains(text.rect.centre()));
        inside.map_or("", |text| &text.label)
    }

    /// The doors of every song in the saved quiz of this name, with `|` between them.
    #[track_caller]
    pub fn saved_songs(&self, name: &str) -> Vec<String> {
        let quizzes = self.saved("quiz");
        let quiz = quizzes.iter().find(|text| text.contains(&format!("\"name\": \"{name}\",")));
        let songs = quiz.unwrap_or_else(|| panic!("no {name:?} in {quizzes:#?}")).split("\"words\": [\"").skip(1);
        songs.map(|song| song.split("\"]").next().unwrap().replace("\", \"", "|")).collect()
    }
}
