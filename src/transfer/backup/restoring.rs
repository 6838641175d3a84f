//! Restoring a backup: all of it is checked, the user says whose it is if need be, and then it is merged in.

use super::error::{BackupError, MAX_BYTES};
use super::kinds::KINDS;
use super::merge::Merge;
use super::owners::{OurSide, Owner, OwnerMap, OwnerQuestion, TheirTeacher};
use super::report::RestoreReport;
use crate::job::{Job, WorkMeter, until};
use crate::json::{self, Checked};
use crate::lang::Lang;
use crate::library::classes::SchoolClass;
use crate::library::drafts::Draft;
use crate::library::games::{BinnedGame, EndedGame, SavedGame};
use crate::library::quizzes::SavedQuiz;
use crate::library::teachers::{ORIGINAL, SavedTeacher};
use crate::saves::Saves;
use crate::store::document::{self, Document, FormatError};
use crate::store::id::{ends_in_id, fingerprint};
use crate::transfer::import;
use std::ops::Range;

/// How many documents are checked in a frame, and how many are merged before waiting for the disk.
const CHECK_STEP: usize = 200;
const MERGE_STEP: usize = 40;

/// A sound backup, ready to be merged.
pub struct CheckedBackup {
    text: String,
    /// By kind, and then by id.
    documents: Vec<BackedUp>,
    /// Never empty.
    teachers: Vec<(TheirTeacher, Result<Owner, OwnerQuestion>)>,
}

struct BackedUp {
    /// Its place in [`KINDS`].
    kind: usize,
    id: String,
    span: Range<usize>,
}

pub fn check(saves: &Saves, bytes: Vec<u8>) -> Job<Result<CheckedBackup, BackupError>> {
    let saves = saves.clone();
    Job::new(async move |status| {
        if bytes.len() > MAX_BYTES {
            return Err(BackupError::TooLarge);
        } else if !import::is_backup(&bytes) {
            return Err(BackupError::NotABackup);
        }
        status.report(0, 1).await;
        let text = String::from_utf8(bytes).map_err(|_| FormatError::Damaged)?;
        let documents = check_documents(&text, saves.store.seat().as_ref(), status).await?;
        let ours = our_side(&saves).await?;
        let has_work = documents.iter().any(|document| KINDS[document.kind].is_teachers_work);
        let identify = |theirs: TheirTeacher| {
            let owner =
                if has_work { ours.identify(&theirs) } else { Ok(Owner::Ours(saves.library.teachers.current().id)) };
            (theirs, owner)
        };
        let teachers = their_teachers(&text, &documents, status).await?.into_iter().map(identify).collect();
        Ok(CheckedBackup { text, documents, teachers })
    })
}

/// Each document is read and dropped again, so that memory holds little but the file itself.
async fn check_documents(text: &str, our_seat: &str, status: &WorkMeter) -> Result<Vec<BackedUp>, FormatError> {
    let (their_seat, listed) = open(text)?;
    let mut documents = Vec::new();
    for (key, value) in listed.fields() {
        // A key becomes a file's name.
        let is_plain = key.len() < 120 && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let (name, id) = key.split_once('-').ok_or(FormatError::Damaged)?;
        let unknown = if is_plain { FormatError::Newer } else { FormatError::Damaged };
        let kind = KINDS.iter().position(|kind| kind.name == name).ok_or(unknown)?;
        ((KINDS[kind].codec)().read)(value.text().as_bytes())?;
        let id = match id {
            // Only a backup edited by hand has such an id, and it can as well have a new one.
            _ if !is_plain || !ends_in_id(id) => fingerprint(id.as_bytes()),
            // What belonged to the seat that made the backup belongs to the one that restores it.
            _ if id == their_seat => our_seat.to_owned(),
            _ => id.to_owned(),
        };
        let start = value.text().as_ptr().addr() - text.as_ptr().addr();
        documents.push(BackedUp { kind, id, span: start..start + value.text().len() });
        if documents.len().is_multiple_of(CHECK_STEP) {
            status.report(start, text.len()).await;
        }
    }
    documents.sort_unstable_by(|one, other| (one.kind, &one.id).cmp(&(other.kind, &other.id)));
    Ok(documents)
}

/// Gives the seat that made the backup, and its documents.
fn open(text: &str) -> Result<(String, Checked<'_>), FormatError> {
    let backup = json::check(text).map_err(|_| FormatError::Damaged)?;
    match backup.field("version").and_then(Checked::record::<u32>) {
        None | Some(0) => return Err(FormatError::Damaged),
        Some(1) => {}
        Some(_) => return Err(FormatError::Newer),
    }
    let seat = backup.field("seat").and_then(Checked::record);
    let documents = backup.field("documents").filter(|value| value.text().starts_with('{'));
    seat.zip(documents).ok_or(FormatError::Damaged)
}

/// Reads all that the merge compares with.
async fn our_side(saves: &Saves) -> Result<OurSide, BackupError> {
    let store = &saves.store;
    store.list_afresh().await.map_err(BackupError::Store)?;
    for kind in KINDS {
        (kind.read_ours)(store);
    }
    store.loaded().await.map_err(BackupError::Store)?;
    let teachers = saves.library.teachers.list();
    let quizzes = store.starting::<SavedQuiz>("").into_iter();
    let work = [SavedQuiz::KIND, Draft::KIND, SavedGame::KIND, EndedGame::KIND, BinnedGame::KIND, SchoolClass::KIND];
    Ok(OurSide {
        quiz_owners: quizzes.map(|(id, saved)| (id, teachers.owner(&saved.teacher).id.clone())).collect(),
        has_work: work.iter().any(|kind| !store.keys(kind).is_empty()),
        teachers,
    })
}

/// In their order, each with its quizzes. An installation that never named a teacher has no document for its one.
async fn their_teachers(
    text: &str,
    documents: &[BackedUp],
    status: &WorkMeter,
) -> Result<Vec<TheirTeacher>, FormatError> {
    let of_kind = |name| documents.iter().filter(move |document| KINDS[document.kind].name == name);
    let bytes = |document: &BackedUp| text[document.span.clone()].as_bytes();
    let mut teachers = Vec::new();
    for teacher in of_kind(SavedTeacher::KIND) {
        teachers.push(TheirTeacher {
            id: teacher.id.clone().into(),
            saved: document::read(bytes(teacher))?,
            quizzes: Vec::new(),
        });
    }
    teachers.sort_by_key(|teacher| teacher.saved.order);
    if teachers.is_empty() {
        teachers.push(TheirTeacher { id: ORIGINAL.into(), ..TheirTeacher::default() });
    }
    for (index, quiz) in of_kind(SavedQuiz::KIND).enumerate() {
        let saved: SavedQuiz = document::read(bytes(quiz))?;
        let owner = teachers.iter().position(|teacher| teacher.id == saved.teacher).unwrap_or(0);
        teachers[owner].quizzes.push(quiz.id.clone().into());
        if (index + 1).is_multiple_of(CHECK_STEP) {
            status.report(1, 1).await;
        }
    }
    Ok(teachers)
}

impl CheckedBackup {
    /// What must be answered before the merge.
    pub fn question(&self) -> Option<&OwnerQuestion> {
        self.teachers.iter().find_map(|(_, owner)| owner.as_ref().err())
    }

    pub fn answer(&mut self, answer: Owner) {
        if let Some((_, owner)) = self.teachers.iter_mut().find(|(_, owner)| owner.is_err()) {
            *owner = Ok(answer);
        }
    }

    /// If it is stopped, what it has added stays. If a write fails, all is taken back.
    pub fn merge(self, saves: &Saves, lang: Lang) -> Job<Result<RestoreReport, BackupError>> {
        let saves = saves.clone();
        Job::new(async move |status| {
            let store = &saves.store;
            let owners = self.teachers.iter().map(|(theirs, owner)| (theirs, owner.clone().unwrap_or(Owner::Newcomer)));
            let teachers = saves.library.teachers.list();
            let mut merge = Merge::begin(store, &teachers, OwnerMap::new(&teachers, owners.collect(), lang));
            for (step, some) in self.documents.chunks(MERGE_STEP).enumerate() {
                if status.is_stopped() {
                    break;
                }
                for BackedUp { kind, id, span } in some {
                    (KINDS[*kind].rule)(&mut merge, id.clone(), self.text[span.clone()].as_bytes())?;
                }
                if let Err(error) = until(|| store.saved_yet().or(status.is_stopped().then_some(Ok(())))).await {
                    let is_undone = merge.take_back(status).await;
                    return Err(if is_undone { BackupError::Store(error) } else { BackupError::HalfRestored(error) });
                }
                store.evict();
                status.report((step + 1) * MERGE_STEP, self.documents.len()).await;
            }
            Ok(RestoreReport { was_stopped: status.is_stopped(), ..merge.report })
        })
    }
}
