//! The processes that a program starts: measuring them while they run, and ending strays.

use std::{process, time::Duration};

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitOptions, getrlimit, kill_process, setrlimit, waitpgid,
    waitpid,
};

use super::listing::Process;
use crate::program::process::usage::Usage;

/// The total for the group of `leader` and all that descends from it.
pub fn usage(leader: Pid) -> Usage {
    let leader = leader.as_raw_pid();
    let (mut members, mut others): (Vec<_>, Vec<_>) =
        Process::all().partition(|process| process.id == leader || process.group == leader);
    let mut total = Usage::default();
    while let Some(member) = members.pop() {
        members.extend(others.extract_if(.., |other| other.parent == member.id));
        let usage = member.usage();
        total.cpu += usage.cpu;
        total.bytes += usage.bytes;
        total.is_running |= usage.is_running;
    }
    total
}

/// Has the kernel end an endless program even if we are killed before we can.
pub fn limit_orphaned_time(leader: Pid, time: Duration) {
    let seconds = Some(time.as_secs().saturating_add(5));
    let limit = Rlimit { current: seconds, maximum: seconds };
    #[cfg(target_os = "linux")]
    let _ = rustix::process::prlimit(Some(leader), Resource::Cpu, limit);
    #[cfg(not(target_os = "linux"))]
    let _ = (leader, limit);
}

/// Collects the killed members of a group that have been left to us.
pub fn reap_group(leader: Pid) {
    while let Ok(Some(_)) = waitpgid(leader, WaitOptions::NOHANG) {}
}

/// Lets the stack of the programs started from now on grow to `bytes`, as on a judge.
pub fn prepare_stack(bytes: u64) {
    bequeath(Resource::Stack, bytes);
}

/// Sets a limit of ours for children to inherit.
fn bequeath(resource: Resource, wanted: u64) {
    let maximum = getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(wanted)));
    let _ = setrlimit(resource, Rlimit { current, maximum });
}

/// Dropping this ends whatever the programs that were started during its life left running.
pub struct Guardian {
    /// Children of a shell that we replaced, such as the `tee` of `> >(tee log)`.
    inherited: Vec<Pid>,
}

impl Guardian {
    pub fn new() -> Self {
        bequeath(Resource::Core, 0);
        // A process that leaves its group then becomes our child when its parent ends.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self { inherited: children().collect() }
    }
}

impl Drop for Guardian {
    fn drop(&mut self) {
        loop {
            let strays = children().filter(|child| !self.inherited.contains(child));
            let ended: Vec<Pid> =
                strays.filter(|&stray| kill_process(stray, Signal::KILL).is_ok()).collect();
            if ended.is_empty() {
                return;
            }
            for stray in ended {
                let _ = waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }
}

fn children() -> impl Iterator<Item = Pid> {
    let ours = Process::all().filter(|process| process.parent == process::id() as i32);
    ours.filter_map(|child| Pid::from_raw(child.id))
}
