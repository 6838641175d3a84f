//! The desktop program: the saves folder and the window. `os` is what each system does its own way.

mod class_screen;
mod environment;
mod event_loop;
mod files;
mod folder;
mod host;
mod input;
mod log_out;
mod mailbox;
mod speaker;
mod start_error;
mod store_thread;
#[cfg(unix)]
mod unix;
mod woke;

#[cfg(target_os = "linux")]
#[path = "linux/mod.rs"]
mod os;
#[cfg(target_os = "macos")]
#[path = "mac/mod.rs"]
mod os;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod os;

use crate::app::App;
use crate::lang::Lang;
use crate::launch::{Launch, Opening, System};
use crate::saves::{Access, Saves};
use crate::store::backend::Backend;
use crate::store::memory::MemoryStore;
use environment::variable;
use folder::{Folder, portable_folder};
use host::Host;
use start_error::StartErrorHook;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use store_thread::{LateMailbox, ThreadLink};

/// Readies the process, so it comes before all else.
pub fn system() -> Option<System> {
    os::prepare();
    Some(System {
        lang: Lang::from_locales(&os::locales()),
        local: os::local_time(),
        open_saves: |chosen, access| {
            let folder = Folder::new(saves_folder(chosen), seed());
            if access == Access::Read { saves(MemoryStore::over(Box::new(folder))) } else { saves(folder) }
        },
    })
}

fn seed() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

fn saves(store: impl Backend + 'static) -> Saves {
    Saves::new(Box::new(store), &os::seat(), seed())
}

/// For tests: the saves of a folder, with calls that wait for it.
pub fn open_folder(path: PathBuf) -> Saves {
    saves(Folder::new(path, seed()).with_consent())
}

/// The seat's own documents are read while the window opens.
fn open_folder_behind_thread(chosen: Option<PathBuf>, mailbox: LateMailbox) -> Saves {
    let is_given = chosen.is_some() || variable("LUUKKU_SAVES").is_some();
    let folder = Folder::new(saves_folder(chosen), seed());
    let folder = if is_given { folder.with_consent() } else { folder };
    let link = ThreadLink::start(Box::new(folder), mailbox);
    let saves = Saves::linked(Box::new(link), &os::seat(), seed());
    saves.read_seat();
    saves
}

fn saves_folder(chosen: Option<PathBuf>) -> PathBuf {
    let portable = || {
        let real = |path: PathBuf| os::real_path(&path).unwrap_or(path);
        portable_folder(&real(std::env::current_exe().ok()?), &real(std::env::temp_dir()))
    };
    let named = chosen.or_else(|| variable("LUUKKU_SAVES").map(PathBuf::from));
    named.or_else(portable).or_else(os::data_folder).unwrap_or_else(|| "saves".into())
}

pub fn open_window(launch: Launch, chosen_folder: Option<PathBuf>) {
    let start_error_hook = StartErrorHook::install(launch.lang.unwrap_or(launch.locale));
    let is_class_screen = launch.opening == Opening::ClassScreen;
    let title = launch.title();
    let store_mailbox = LateMailbox::default();
    let saves = match is_class_screen {
        true => saves(MemoryStore::default()),
        false => open_folder_behind_thread(chosen_folder, store_mailbox.clone()),
    };
    event_loop::run(title, move || {
        start_error_hook.remove();
        let host = Host::new(is_class_screen);
        store_mailbox.get_or_init(|| host.mailbox());
        (App::new(saves, seed(), launch), host)
    });
}
