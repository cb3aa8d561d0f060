//! A job object: Windows' own way to measure and end a process with all that it starts.

#![allow(unsafe_code, reason = "no safe library measures a job")]

use std::{
    io,
    os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle},
    process::Child,
    ptr,
    time::Duration,
};

use windows_sys::Win32::{
    Foundation::{HANDLE, NTSTATUS},
    System::{
        Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode},
        JobObjects::{
            AssignProcessToJobObject, CreateJobObjectW,
            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_JOB_MEMORY,
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
            JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS,
            JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
            JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
            TerminateJobObject,
        },
        ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS},
        Threading::{
            OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ, WaitForSingleObject,
        },
    },
};

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `ResumeThread` needs the first thread's handle, which `Child` keeps to itself.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Its processes end when it is dropped, and also if we are killed.
pub struct JobObject(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for a list.
#[derive(Default)]
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

impl JobObject {
    /// A job whose processes can allocate `max_bytes` in all.
    pub fn new(max_bytes: u64) -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the handle is new, or null.
        let job =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
            JobMemoryLimit: max_bytes.try_into().unwrap_or(usize::MAX),
            ..Default::default()
        };
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the handle is open, and `limits` is the struct of that class.
        check(unsafe {
            SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(Self(job))
    }

    /// Takes in a process that was created suspended, so that it has no child yet, and lets it run.
    pub fn adopt(&self, suspended: &Child) -> io::Result<()> {
        let process = suspended.as_raw_handle();
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process) })?;
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(process) } {
            0.. => Ok(()),
            status => Err(io::Error::other(format!("NTSTATUS {status:#X}"))),
        }
    }

    pub fn terminate(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// The CPU time of all its processes, living or not.
    pub fn cpu(&self) -> Duration {
        // SAFETY: that is the struct of this class.
        let sums: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            unsafe { self.query(JobObjectBasicAccountingInformation) };
        Duration::from_nanos(100 * (sums.TotalUserTime + sums.TotalKernelTime) as u64)
    }

    /// Its living processes, or the first 32.
    pub fn members(&self) -> impl Iterator<Item = OwnedHandle> {
        // SAFETY: that is the layout of this class.
        let members: Members = unsafe { self.query(JobObjectBasicProcessIdList) };
        members.ids.into_iter().take(members.listed as usize).filter_map(|id| {
            let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
            // SAFETY: the handle is new, or null.
            unsafe { HandleOrNull::from_raw_handle(OpenProcess(rights, 0, id as u32)) }
                .try_into()
                .ok()
        })
    }

    /// # Safety
    ///
    /// `T` must have the layout that Windows gives to `class`.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (job, mut answer) = (self.0.as_raw_handle(), T::default());
        let (buffer, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and the call writes a `T` or nothing.
        unsafe { QueryInformationJobObject(job, class, buffer, size, ptr::null_mut()) };
        answer
    }
}

/// The most memory that `process` has had in use, also after its end.
pub fn peak_bytes(process: &impl AsRawHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the call writes at most `size` bytes.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

/// Returns when `process` ends, or after `milliseconds`.
pub fn wait(process: &Child, milliseconds: u32) {
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(process.as_raw_handle(), milliseconds) };
}

/// From now on, a child that crashes or lacks a DLL ends without a dialog.
pub fn silence_error_dialogs() {
    // SAFETY: the call only sets flags of this process, which its children inherit.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

fn check(has_succeeded: i32) -> io::Result<()> {
    if has_succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
