//! Leaves no process and no file behind on Ctrl-C, when no destructor runs.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError, RwLock};

use super::{process, scratch};

const INTERRUPTED: i32 = 130;

/// Read while something is made that needs cleaning up. The handler takes it for good.
static GATE: RwLock<()> = RwLock::new(());
static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(super) fn install() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        process::set_up();
        // Without the handler, checking still works; only Ctrl-C is less tidy.
        let _ = ctrlc::set_handler(|| {
            let _closed = GATE.write();
            process::end_all();
            locked(&FOLDERS).iter().for_each(|folder| scratch::remove(folder));
            std::process::exit(INTERRUPTED);
        });
    });
}

/// Does `work` wholly before a clean-up, or never returns. Calls must not nest.
pub(super) fn unless_interrupted<T>(work: impl FnOnce() -> T) -> T {
    let _open = GATE.read();
    work()
}

pub(super) fn remember(folder: &Path) {
    locked(&FOLDERS).push(folder.to_owned());
}

pub(super) fn forget(folder: &Path) {
    locked(&FOLDERS).retain(|known| known != folder);
}

/// Cleaning up goes on even after another thread has panicked.
pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
