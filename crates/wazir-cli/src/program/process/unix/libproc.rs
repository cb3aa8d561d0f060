//! The processes of macOS, by the calls of `libproc.h`.

#![allow(unsafe_code, reason = "the safe wrappers need libclang to build")]

use std::{mem, ptr, time::Duration};

use mach2::mach_time::mach_timebase_info;

use crate::program::process::usage::Usage;

pub struct Process {
    pub id: i32,
    pub parent: i32,
    pub group: i32,
    is_running: bool,
}

impl Process {
    /// The living processes that we may look at.
    pub fn all() -> impl Iterator<Item = Self> {
        // SAFETY: without a buffer, the call only says how many there are, with some to spare.
        let most = unsafe { libc::proc_listallpids(ptr::null_mut(), 0) };
        let mut ids = vec![0; most.max(0) as usize];
        let size = size_of_val(&ids[..]) as i32;
        // SAFETY: the call writes at most `size` bytes.
        let count = unsafe { libc::proc_listallpids(ids.as_mut_ptr().cast(), size) };
        ids.into_iter().take(count.max(0) as usize).filter_map(Self::with_id)
    }

    fn with_id(id: i32) -> Option<Self> {
        let size = size_of::<libc::proc_taskallinfo>() as i32;
        // SAFETY: the struct holds only integers, and the call writes at most its size.
        let (written, info) = unsafe {
            let mut info: libc::proc_taskallinfo = mem::zeroed();
            let buffer = (&raw mut info).cast();
            (libc::proc_pidinfo(id, libc::PROC_PIDTASKALLINFO, 0, buffer, size), info)
        };
        (written == size).then_some(Self {
            id,
            parent: info.pbsd.pbi_ppid as i32,
            group: info.pbsd.pbi_pgid as i32,
            is_running: info.ptinfo.pti_numrunning > 0,
        })
    }

    /// What it uses, with the time of the children that it has waited for. Nothing, if it is gone.
    pub fn usage(&self) -> Usage {
        // SAFETY: the struct holds only integers, and is the one that this version fills in.
        let info = unsafe {
            let mut info: libc::rusage_info_v2 = mem::zeroed();
            libc::proc_pid_rusage(self.id, libc::RUSAGE_INFO_V2, (&raw mut info).cast());
            info
        };
        let own = info.ri_user_time + info.ri_system_time;
        let cpu = duration(own + info.ri_child_user_time + info.ri_child_system_time);
        Usage { cpu, bytes: info.ri_resident_size, is_running: self.is_running }
    }
}

/// A tick is a nanosecond on Intel's processors, but not on Apple's.
fn duration(ticks: u64) -> Duration {
    let mut tick = mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the call only fills in the struct.
    unsafe { mach_timebase_info(&raw mut tick) };
    Duration::from_nanos(ticks) * tick.numer / tick.denom
}

/// On macOS a child's peak memory is its own.
pub fn may_be_inherited(_peak_bytes: u64) -> bool {
    false
}
