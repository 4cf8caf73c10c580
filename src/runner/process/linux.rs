//! What only Linux can tell about a tree of processes, read from /proc.

use std::fs;
use std::sync::OnceLock;
use std::time::Duration;

use libc::pid_t;

use super::Usage;

pub(super) const MAXRSS_UNIT: u64 = 1024;

/// Children that the shell had started before it became this program.
static INHERITED: OnceLock<Vec<pid_t>> = OnceLock::new();

struct Process {
    pid: pid_t,
    parent: pid_t,
    group: pid_t,
    /// Its own and those of the children that it has waited for.
    clock_ticks: u64,
    resident_pages: u64,
}

impl Process {
    fn read(pid: pid_t) -> Option<Self> {
        let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        // Numbered as in proc(5).
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Self {
            pid,
            parent: field(4)? as pid_t,
            group: field(5)? as pid_t,
            clock_ticks: (14..=17).filter_map(field).sum(),
            resident_pages: field(24)?,
        })
    }
}

/// Has orphans handed to us and not to init, so that none can slip away.
pub(in crate::runner) fn set_up() {
    INHERITED.get_or_init(|| children().map(|child| child.pid).collect());
    // SAFETY: this request takes a flag and no pointer.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

/// For the child, between fork and exec: even SIGKILL for us then ends it.
pub(super) fn die_with_parent() {
    // SAFETY: this request takes a signal's number and no pointer.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) };
}

pub(super) fn usage(leader: pid_t) -> Usage {
    // SAFETY: sysconf takes no pointer.
    let [ticks_a_second, page] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) });
    let tree = tree(leader);
    let ticks: u64 = tree.iter().map(|process| process.clock_ticks).sum();
    Usage {
        cpu_time: Duration::from_millis(ticks * 1000 / ticks_a_second as u64),
        memory: tree.iter().map(|process| process.resident_pages * page as u64).sum(),
        stopped_for: None,
    }
}

/// The longest that one of the program's threads has stood ready while others had the cores.
pub(super) fn time_kept_waiting(leader: pid_t) -> Duration {
    let threads =
        tree(leader).into_iter().flat_map(|process| numbers_in(&format!("/proc/{}/task", process.pid)));
    let waited = |thread| {
        fs::read_to_string(format!("/proc/{thread}/schedstat")).ok()?.split(' ').nth(1)?.parse().ok()
    };
    Duration::from_nanos(threads.filter_map(waited).max().unwrap_or(0))
}

/// Our own peak, with room for the kernel's rough counting.
pub(super) fn inheritable_memory() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next()?.parse::<u64>().ok());
    (peak.unwrap_or(0) + 1024) * 1024
}

/// Orphans that belong to none of the running groups. What we start for other reasons shares our own group.
pub(super) fn strays(leaders: &[pid_t]) -> Vec<pid_t> {
    // SAFETY: getpgrp takes nothing and cannot fail.
    let own_group = unsafe { libc::getpgrp() };
    let spared = |child: &Process| {
        child.group == own_group
            || leaders.iter().any(|leader| [child.pid, child.group].contains(leader))
            || INHERITED.get().is_none_or(|inherited| inherited.contains(&child.pid))
    };
    children().filter(|child| !spared(child)).map(|child| child.pid).collect()
}

/// The programs' processes that have left the running groups.
pub(super) fn outsiders(leaders: &[pid_t]) -> Vec<pid_t> {
    let everyone = leaders.iter().copied().chain(strays(leaders)).flat_map(tree);
    everyone.filter(|process| !leaders.contains(&process.group)).map(|process| process.pid).collect()
}

fn children() -> impl Iterator<Item = Process> {
    numbers_in("/proc").filter_map(Process::read).filter(|it| it.parent == std::process::id().cast_signed())
}

/// The leader's group and all their descendants.
fn tree(leader: pid_t) -> Vec<Process> {
    // Only the processes started since the leader are worth reading. Their numbers rise, and wrap around.
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let newest = load.split_whitespace().nth(4).and_then(|pid| pid.parse().ok()).unwrap_or(pid_t::MAX);
    let age = |pid: pid_t| pid.wrapping_sub(leader).cast_unsigned();
    let mut younger: Vec<pid_t> = numbers_in("/proc").filter(|&pid| age(pid) <= age(newest)).collect();
    younger.sort_by_key(|&pid| age(pid));

    let mut tree: Vec<Process> = Vec::new();
    for process in younger.into_iter().filter_map(Process::read) {
        if [process.pid, process.group].contains(&leader)
            || tree.iter().any(|known| known.pid == process.parent)
        {
            tree.push(process);
        }
    }
    tree
}

fn numbers_in(folder: &str) -> impl Iterator<Item = pid_t> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}
