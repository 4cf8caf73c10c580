//! A job object, which holds every process that the program starts and dies with us.

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{ptr, thread};

use windows_sys::Win32::Foundation::{ERROR_INTERNAL_ERROR, ERROR_SHARING_VIOLATION, HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
    WaitForSingleObject,
};

use super::{Bounds, Output, Usage};
use crate::runner::Ending;
use crate::runner::cleanup::locked;

/// Small enough for the 32-bit programs of an old MinGW.
pub(in crate::runner) const STACK_BYTES: u64 = 256 << 20;
/// A job's limit counts memory that is never touched, which the judge does not; so it is only a backstop.
const UNTOUCHED_MEMORY: u64 = 2 << 30;

static JOB_OBJECTS: Mutex<Vec<Arc<JobObject>>> = Mutex::new(Vec::new());

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library keeps the handle that `ResumeThread` would need.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// Bytes from one of the streams, and where they belong.
type Chunk = (fn(&mut Output, &[u8]), Vec<u8>);

pub(super) struct Tree {
    job: Arc<JobObject>,
    leader: Child,
    chunks: Receiver<Chunk>,
    memory_limit: u64,
}

impl Tree {
    pub fn spawn(mut command: Command, bounds: Bounds) -> io::Result<Self> {
        let job = Arc::new(JobObject::new(bounds.memory.saturating_add(UNTOUCHED_MEMORY))?);
        // Suspended, it can start nothing outside the job. In a group of its own, Ctrl-C is no crash of its own.
        let mut leader = start(command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP))?;
        let process = leader.as_raw_handle();
        // SAFETY: both handles are open.
        if unsafe {
            AssignProcessToJobObject(job.0.as_raw_handle(), process) == 0 || NtResumeProcess(process) < 0
        } {
            let error = io::Error::last_os_error();
            leader.kill()?;
            return Err(error);
        }
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(leader.stdout.take(), Output::take_stdout, sender.clone())?;
        forward(leader.stderr.take(), Output::take_stderr, sender)?;
        locked(&JOB_OBJECTS).push(Arc::clone(&job));
        Ok(Self { job, leader, chunks, memory_limit: bounds.memory })
    }

    /// Collects output until the leader ends or `time` is up.
    pub fn ends_within(&mut self, time: Duration, output: &mut Output) -> bool {
        let left = self.read(time, output);
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.leader.as_raw_handle(), left.as_millis() as u32) != WAIT_TIMEOUT }
    }

    pub fn usage(&self) -> Usage {
        let spent: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.job.query(JobObjectBasicAccountingInformation);
        let members: Members = self.job.query(JobObjectBasicProcessIdList);
        let resident = |&id: &usize| {
            // SAFETY: OpenProcess takes no pointer, and the handle that it returns is ours alone.
            let process =
                unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)) }.ok()?;
            Some(memory_of(&process).WorkingSetSize)
        };
        let together: usize = members.ids.iter().take(members.listed as usize).filter_map(resident).sum();
        Usage {
            cpu_time: Duration::from_nanos((spent.TotalUserTime + spent.TotalKernelTime) as u64 * 100),
            memory: together.max(memory_of(&self.leader).PeakWorkingSetSize) as u64,
            stopped_for: None,
        }
    }

    /// Windows does not say.
    pub fn time_kept_waiting(&self) -> Duration {
        Duration::ZERO
    }

    /// Ends whatever is still running.
    pub fn finish(mut self, output: &mut Output) -> io::Result<(ExitStatus, Usage)> {
        let crashed = self.leader.try_wait()?.is_some_and(|status| !status.success());
        self.job.end();
        locked(&JOB_OBJECTS).retain(|job| !Arc::ptr_eq(job, &self.job));
        let status = self.leader.wait()?;
        self.read(Duration::from_secs(5), output);

        // An allocation that the backstop refused shows only as a crash.
        let limits: JOBOBJECT_EXTENDED_LIMIT_INFORMATION = self.job.query(JobObjectExtendedLimitInformation);
        let starved = crashed && limits.PeakJobMemoryUsed as u64 > self.memory_limit.max(UNTOUCHED_MEMORY);
        Ok((status, Usage { stopped_for: starved.then_some(Ending::MemoryLimit), ..self.usage() }))
    }

    /// Whether a stream had anything to say within `time`.
    pub fn listen(&self, time: Duration, output: &mut Output) -> bool {
        self.chunks.recv_timeout(time).map(|(take, bytes)| take(output, &bytes)).is_ok()
    }

    /// Collects output until both streams close, and returns what is then left of `time`.
    fn read(&self, time: Duration, output: &mut Output) -> Duration {
        let deadline = Instant::now() + time;
        while deadline.checked_duration_since(Instant::now()).is_some_and(|left| self.listen(left, output)) {}
        deadline.saturating_duration_since(Instant::now())
    }
}

/// Tries again when a virus scanner holds a new executable, or when Wine fails, as it now and then does.
fn start(command: &mut Command) -> io::Result<Child> {
    let passes = |code: i32| [ERROR_SHARING_VIOLATION, ERROR_INTERNAL_ERROR].contains(&code.cast_unsigned());
    for _ in 0..10 {
        match command.spawn() {
            Err(error) if error.raw_os_error().is_some_and(passes) => {
                thread::sleep(Duration::from_millis(100))
            }
            outcome => return outcome,
        }
    }
    command.spawn()
}

/// A pipe cannot be waited for with a time-out, so each has a thread.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    take: fn(&mut Output, &[u8]),
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let pump = move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && sender.send((take, buffer[..count].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(pump).map(drop)
}

struct JobObject(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one process.
#[derive(Default)]
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

impl JobObject {
    fn new(memory: u64) -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        limits.JobMemoryLimit = memory.min(isize::MAX as u64) as usize;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: both arguments may be null, and the handle that is returned is ours alone.
        let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
        // SAFETY: the handle is open; the pointer and the size are those of the structure that `class` names.
        match unsafe { SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size) }
        {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(Self(job)),
        }
    }

    /// `T` is the structure of plain numbers that `class` names. They stay zero if the call fails.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (mut answer, job) = (T::default(), self.0.as_raw_handle());
        // SAFETY: the handle is open, and the pointer and the size are those of `answer`.
        unsafe {
            QueryInformationJobObject(
                job,
                class,
                (&raw mut answer).cast(),
                size_of::<T>() as u32,
                ptr::null_mut(),
            )
        };
        answer
    }

    fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}

/// # Safety
/// `handle` is null, or open and owned by nobody else.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: as the caller promises.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn memory_of(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer and the size are those of `counters`.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}

/// Children inherit this, so a crash or a missing DLL opens no dialog.
pub(in crate::runner) fn set_up() {
    // SAFETY: SetErrorMode takes no pointer.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

pub(super) fn exit_status(code: i32) -> ExitStatus {
    ExitStatus::from_raw(code.cast_unsigned())
}

pub(in crate::runner) fn end_all() {
    locked(&JOB_OBJECTS).iter().for_each(|job| job.end());
}

/// No process can leave its job.
pub(in crate::runner) fn end_strays() {}

/// The stack that `interpreter` was linked with, from its header.
pub(in crate::runner) fn stack_bytes_of(interpreter: &Path) -> u64 {
    const HEADER_OFFSET_AT: usize = 0x3c;
    const STACK_RESERVE_AT: usize = 96;
    let mut start = [0; 4096];
    let _ = File::open(interpreter).and_then(|mut file| file.read_exact(&mut start));
    let number = |at: usize| Some(u32::from_le_bytes(*start.get(at..)?.first_chunk()?));
    let reserve = number(HEADER_OFFSET_AT).and_then(|header| number(header as usize + STACK_RESERVE_AT));
    u64::from(reserve.unwrap_or(0)).clamp(1 << 20, STACK_BYTES)
}
