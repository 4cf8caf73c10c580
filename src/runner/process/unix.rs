//! A process group, with the calls that every Unix has.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, RwLock};
use std::time::{Duration, Instant};
use std::{mem, thread};

use libc::pid_t;

#[cfg(target_os = "linux")]
use super::linux as kernel;
#[cfg(target_os = "macos")]
use super::macos as kernel;
use super::{Bounds, Output, Usage};
use crate::runner::Ending;
use crate::runner::cleanup::locked;

pub(in crate::runner) use kernel::set_up;

pub(in crate::runner) const STACK_BYTES: u64 = 512 << 20;
const LARGEST_FILE: u64 = 256 << 20;

/// The leaders of the groups that are running.
static LEADERS: Mutex<Vec<pid_t>> = Mutex::new(Vec::new());
/// Read while a child exists that `LEADERS` does not show, lest it be taken for a stray.
static CHANGING: RwLock<()> = RwLock::new(());

pub(super) struct Tree {
    leader: pid_t,
    /// Standard output and standard error, until each is closed.
    pipes: [Option<File>; 2],
    memory_limit: u64,
}

impl Tree {
    pub fn spawn(mut command: Command, bounds: Bounds) -> io::Result<Self> {
        // Only for a program that outlives us.
        let cpu_seconds = bounds.cpu_time.as_secs().min(1 << 20) * 3 + 5;
        let set_limits = move || {
            for (resource, wanted) in [
                (libc::RLIMIT_STACK, STACK_BYTES),
                (libc::RLIMIT_CPU, cpu_seconds),
                (libc::RLIMIT_FSIZE, LARGEST_FILE),
                (libc::RLIMIT_CORE, 0),
            ] {
                let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
                // SAFETY: both calls take a pointer to a live rlimit.
                unsafe {
                    libc::getrlimit(resource, &mut limit);
                    limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                    libc::setrlimit(resource, &limit);
                }
            }
            kernel::die_with_parent();
            Ok(())
        };
        // SAFETY: between fork and exec, the closure makes system calls and neither allocates nor locks.
        unsafe { command.process_group(0).pre_exec(set_limits) };

        let _changing = CHANGING.read();
        let child = command.spawn()?;
        let leader = child.id().cast_signed();
        locked(&LEADERS).push(leader);
        let pipes = [child.stdout.map(OwnedFd::from), child.stderr.map(OwnedFd::from)];
        Ok(Self { leader, pipes: pipes.map(|pipe| pipe.map(File::from)), memory_limit: bounds.memory })
    }

    /// Collects output until the leader ends or `time` is up.
    pub fn ends_within(&mut self, time: Duration, output: &mut Output) -> bool {
        let deadline = Instant::now() + time;
        let mut nap = Duration::from_micros(20);
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            if self.pipes.iter().any(Option::is_some) {
                self.listen(left, output);
            } else if self.has_ended() {
                return true;
            } else {
                // The pipes close a moment before the process can be waited for.
                thread::sleep(nap.min(left));
                nap *= 2;
            }
        }
        self.has_ended()
    }

    pub fn usage(&self) -> Usage {
        kernel::usage(self.leader)
    }

    pub fn time_kept_waiting(&self) -> Duration {
        kernel::time_kept_waiting(self.leader)
    }

    /// Ends whatever is still running.
    pub fn finish(mut self, output: &mut Output) -> io::Result<(ExitStatus, Usage)> {
        kill(self.leader);
        let waited = {
            let _changing = CHANGING.read();
            locked(&LEADERS).retain(|&leader| leader != self.leader);
            wait(self.leader)
        };
        // Where orphans come to us, the rest of the group is ours to bury.
        while wait(-self.leader).is_ok() {
            kill_group(self.leader);
        }
        // A pipe holds at most 1 MB, and a process that left the group may go on filling it.
        for _ in 0..64 {
            if !self.listen(Duration::ZERO, output) {
                break;
            }
        }
        end_strays_now_and_then();

        let (status, used) = waited?;
        let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
        let peak = used.ru_maxrss as u64 * kernel::MAXRSS_UNIT;
        // Between fork and exec the child was a copy of us, so a peak no larger than ours says nothing.
        let is_its_own = peak > self.memory_limit && peak > kernel::inheritable_memory();
        let usage = Usage {
            cpu_time: time(used.ru_utime) + time(used.ru_stime),
            memory: if is_its_own { peak } else { 0 },
            stopped_for: (status.signal() == Some(libc::SIGXFSZ)).then_some(Ending::OutputLimit),
        };
        Ok((status, usage))
    }

    /// Whether a pipe had anything to say within `time`.
    pub fn listen(&mut self, time: Duration, output: &mut Output) -> bool {
        let mut watched = self.pipes.each_ref().map(|pipe| libc::pollfd {
            fd: pipe.as_ref().map_or(-1, AsRawFd::as_raw_fd),
            events: libc::POLLIN,
            revents: 0,
        });
        // SAFETY: the pointer and the count are those of `watched`.
        let ready = unsafe { libc::poll(watched.as_mut_ptr(), 2, time.as_micros().div_ceil(1000) as i32) };
        let takers = [Output::take_stdout, Output::take_stderr];
        for ((pipe, watched), take) in self.pipes.iter_mut().zip(watched).zip(takers) {
            let Some(file) = pipe.as_mut().filter(|_| watched.revents != 0) else { continue };
            let mut buffer = [0; 16 << 10];
            match file.read(&mut buffer) {
                Ok(count @ 1..) => take(output, &buffer[..count]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => *pipe = None,
            }
        }
        ready != 0
    }

    /// Leaves the leader unburied, so that its number cannot pass to a stranger before the group is killed.
    fn has_ended(&self) -> bool {
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: zeros are a valid siginfo_t, which waitid fills in.
        unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            libc::waitid(libc::P_PID, self.leader.cast_unsigned(), &mut info, options) != 0
                || info.si_signo != 0
        }
    }
}

pub(super) fn exit_status(code: i32) -> ExitStatus {
    ExitStatus::from_raw((code & 0xff) << 8)
}

pub(in crate::runner) fn end_all() {
    for leader in mem::take(&mut *locked(&LEADERS)) {
        kill(leader);
        let _ = wait(leader);
    }
    end_strays();
}

/// Stops every program for the length of `pause`.
pub(in crate::runner) fn while_all_stand_still(pause: impl FnOnce()) {
    let leaders = locked(&LEADERS).clone();
    let send = |signal, targets: &[pid_t]| {
        for &target in targets {
            // SAFETY: kill takes no pointer.
            unsafe { libc::kill(target, signal) };
        }
    };
    let groups: Vec<pid_t> = leaders.iter().map(|leader| -leader).collect();
    send(libc::SIGSTOP, &groups);
    let outsiders = kernel::outsiders(&leaders);
    send(libc::SIGSTOP, &outsiders);
    pause();
    send(libc::SIGCONT, &[groups, outsiders].concat());
}

/// Ends the processes that left their group and have outlived their run.
pub(in crate::runner) fn end_strays() {
    let _unchanging = CHANGING.write();
    let leaders = locked(&LEADERS).clone();
    // Each one that dies hands us its own children.
    for _ in 0..100 {
        let strays = kernel::strays(&leaders);
        if strays.is_empty() {
            break;
        }
        strays.iter().copied().for_each(kill);
        strays.into_iter().for_each(|stray| drop(wait(stray)));
    }
}

/// Looking for strays costs more than a whole run of a C++ program.
fn end_strays_now_and_then() {
    static LAST: Mutex<Option<Instant>> = Mutex::new(None);
    let mut last = locked(&LAST);
    if last.get_or_insert_with(Instant::now).elapsed() > Duration::from_millis(250) {
        *last = None;
        drop(last);
        end_strays();
    }
}

/// The stack that a program gets without having been linked for it.
pub(in crate::runner) fn stack_bytes_of(_interpreter: &Path) -> u64 {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a live rlimit.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) };
    limit.rlim_max.min(STACK_BYTES as libc::rlim_t / 2) as _
}

/// Kills a child of ours, and the group that it leads if there is one.
fn kill(child: pid_t) {
    kill_group(child);
    // SAFETY: kill takes no pointer.
    unsafe { libc::kill(child, libc::SIGKILL) };
}

fn kill_group(leader: pid_t) {
    // SAFETY: killpg takes no pointer.
    unsafe { libc::killpg(leader, libc::SIGKILL) };
}

fn wait(pid: pid_t) -> io::Result<(ExitStatus, libc::rusage)> {
    loop {
        let mut status = 0;
        // SAFETY: zeros are a valid rusage.
        let mut used: libc::rusage = unsafe { mem::zeroed() };
        // SAFETY: both pointers are to live values.
        if unsafe { libc::wait4(pid, &mut status, 0, &mut used) } > 0 {
            return Ok((ExitStatus::from_raw(status), used));
        }
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
}
