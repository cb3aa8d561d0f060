//! The processes that a program starts: measuring them while they run, and ending strays.
//!
//! This reads `/proc`. Where there is none, a program is measured only when it ends, and it is
//! stopped by the clock.

use std::{fs, path::Path, process, time::Duration};

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitOptions, getrlimit, kill_process, setrlimit, waitpgid,
    waitpid,
};

use wazir_judge::Limits;

/// What a program and its descendants use.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub bytes: u64,
    /// Whether one of their threads is working, or waits only for the processor or the disk.
    pub is_running: bool,
}

struct Process {
    id: i32,
    parent: i32,
    group: i32,
    usage: Usage,
}

impl Process {
    /// Reads a line of `/proc/ID/stat`, whose fields `proc(5)` numbers from 1.
    fn parse(stat: &str) -> Option<Self> {
        let (id, rest) = stat.split_once(' ')?;
        let fields: Vec<&str> = rest.rsplit_once(") ")?.1.split(' ').collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        let usage = Usage {
            cpu: Duration::from_millis(1000 * ticks / rustix::param::clock_ticks_per_second()),
            bytes: field(24)? * rustix::param::page_size() as u64,
            is_running: ["R", "D"].contains(&fields[0]),
        };
        Some(Self {
            id: id.parse().ok()?,
            parent: field(4)? as i32,
            group: field(5)? as i32,
            usage,
        })
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::all_in("/proc")
    }

    /// The processes or threads that `folder` lists by number.
    fn all_in(folder: impl AsRef<Path>) -> impl Iterator<Item = Self> {
        fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
            entry.file_name().to_str()?.parse::<u32>().ok()?;
            Self::parse(&String::from_utf8_lossy(&fs::read(entry.path().join("stat")).ok()?))
        })
    }

    /// The state of a process is only that of its first thread, which in Java always sleeps.
    fn has_running_thread(&self) -> bool {
        self.usage.is_running
            || Self::all_in(format!("/proc/{}/task", self.id)).any(|it| it.usage.is_running)
    }
}

/// The total for the group of `leader` and all that descends from it.
pub fn usage(leader: Pid) -> Usage {
    let leader = leader.as_raw_pid();
    let (mut members, mut others): (Vec<_>, Vec<_>) =
        Process::all().partition(|process| process.id == leader || process.group == leader);
    let mut total = Usage::default();
    while let Some(member) = members.pop() {
        members.extend(others.extract_if(.., |other| other.parent == member.id));
        total.cpu += member.usage.cpu;
        total.bytes += member.usage.bytes;
        total.is_running |= member.has_running_thread();
    }
    total
}

/// Linux counts our own peak memory towards a child's, so a peak no higher than ours says nothing.
pub fn unless_inherited(peak_bytes: u64, limits: Limits) -> u64 {
    let own_kibibytes = || {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()
    };
    let is_ours = peak_bytes > limits.bytes() && own_kibibytes() >= Some(peak_bytes / 1024);
    if is_ours { 0 } else { peak_bytes }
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
