//! Each kind of the teacher's documents: its JSON, its versions, how two of them merge, and its bin.
//! saves/README.md describes the fields.

mod classes;
mod drafts;
pub mod games;
mod hosted;
mod quizzes;
mod songs;
mod teachers;

use super::classes::SchoolClass;
use super::drafts::Draft;
use super::games::{GameSongs, SavedGame};
use super::hosted::HostedHere;
use super::quizzes::{Played, SavedQuiz};
use super::teachers::{ChosenTeacher, SavedTeacher};
use crate::store::codec::Codec;

/// Each comes before those that name it.
pub const TEACHERS_WORK: &[Codec] = &[
    Codec::of::<SavedTeacher>(),
    Codec::of::<SavedQuiz>(),
    Codec::of::<Played>(),
    Codec::of::<Draft>(),
    Codec::of::<SchoolClass>(),
    Codec::of::<GameSongs>(),
    Codec::of::<SavedGame>(),
];

pub const SEAT_KINDS: &[Codec] = &[Codec::of::<ChosenTeacher>(), Codec::of::<HostedHere>()];
