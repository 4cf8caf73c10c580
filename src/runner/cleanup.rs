//! Leaves no process and no file behind on Ctrl-C, when no destructor runs, and none running on Ctrl-Z.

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
        // Without the handlers, checking still works; only Ctrl-C is less tidy.
        let _ = listen_for_signals();
    });
}

#[cfg(unix)]
fn listen_for_signals() -> std::io::Result<()> {
    use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let heeded =
        [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    let listen = move || {
        for signal in &mut signals {
            if signal != SIGTSTP {
                quit();
            }
            // The programs have groups of their own, which the terminal does not stop.
            let _closed = GATE.write();
            process::while_all_stand_still(|| drop(signal_hook::low_level::emulate_default_handler(signal)));
        }
    };
    std::thread::Builder::new().spawn(listen).map(drop)
}

/// As `nohup` has SIGHUP.
#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid sigaction, which the call fills in; a null new action changes nothing.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn listen_for_signals() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| quit())
}

fn quit() -> ! {
    let _closed = GATE.write();
    process::end_all();
    locked(&FOLDERS).iter().for_each(|folder| scratch::remove(folder));
    std::process::exit(INTERRUPTED);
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
