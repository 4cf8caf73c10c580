//! What macOS can tell about a group of processes. It hands no orphans to us, and does not count waiting.

use std::mem;
use std::time::Duration;

use libc::pid_t;

use super::Usage;

pub(super) const MAXRSS_UNIT: u64 = 1;

unsafe extern "C" {
    /// Fills in the numerator and the denominator that turn the kernel's time units into nanoseconds.
    fn mach_timebase_info(ratio: *mut [u32; 2]) -> libc::c_int;
}

pub(in crate::runner) fn set_up() {}

pub(super) fn die_with_parent() {}

pub(super) fn usage(leader: pid_t) -> Usage {
    let mut group: [pid_t; 1024] = [0; 1024];
    let mut ratio = [1, 1];
    // SAFETY: each pointer is to a live buffer, of the size given or expected.
    unsafe {
        libc::proc_listpgrppids(leader, group.as_mut_ptr().cast(), size_of_val(&group) as libc::c_int);
        mach_timebase_info(&mut ratio);
    }
    let mut usage = Usage::default();
    for used in group.into_iter().take_while(|&pid| pid != 0).filter_map(used_by) {
        let units =
            used.ri_user_time + used.ri_system_time + used.ri_child_user_time + used.ri_child_system_time;
        usage.cpu_time += Duration::from_nanos(units) * ratio[0] / ratio[1];
        // Unlike the resident size, the footprint counts pages that the system has compressed.
        usage.memory += used.ri_phys_footprint;
    }
    usage
}

pub(super) fn time_kept_waiting(_leader: pid_t) -> Duration {
    Duration::ZERO
}

pub(super) fn inheritable_memory() -> u64 {
    used_by(std::process::id().cast_signed()).map_or(0, |used| used.ri_resident_size)
}

pub(super) fn strays(_leaders: &[pid_t]) -> Vec<pid_t> {
    Vec::new()
}

pub(super) fn outsiders(_leaders: &[pid_t]) -> Vec<pid_t> {
    Vec::new()
}

fn used_by(pid: pid_t) -> Option<libc::rusage_info_v2> {
    // SAFETY: zeros are a valid rusage_info_v2, which is what this flavour fills in.
    unsafe {
        let mut used: libc::rusage_info_v2 = mem::zeroed();
        (libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, (&raw mut used).cast()) == 0).then_some(used)
    }
}
