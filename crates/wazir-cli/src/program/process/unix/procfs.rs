//! The processes that `/proc` lists. Where there is none, a program is measured only when it ends,
//! and it is stopped by the clock.

use std::{fs, path::Path, time::Duration};

use crate::program::process::usage::Usage;

pub struct Process {
    pub id: i32,
    pub parent: i32,
    pub group: i32,
    usage: Usage,
}

impl Process {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::all_in("/proc")
    }

    /// What it uses, with the time of the children that it has waited for.
    pub fn usage(&self) -> Usage {
        // The state of a process is only that of its first thread, which in Java always sleeps.
        let is_running = self.usage.is_running
            || Self::all_in(format!("/proc/{}/task", self.id)).any(|it| it.usage.is_running);
        Usage { is_running, ..self.usage }
    }

    /// The processes or threads that `folder` lists by number.
    fn all_in(folder: impl AsRef<Path>) -> impl Iterator<Item = Self> {
        fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
            entry.file_name().to_str()?.parse::<u32>().ok()?;
            Self::parse(&String::from_utf8_lossy(&fs::read(entry.path().join("stat")).ok()?))
        })
    }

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
}

/// Linux counts our own peak memory towards a child's, so a peak no higher than ours says nothing.
pub fn may_be_inherited(peak_bytes: u64) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let own_kibibytes = || status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok();
    own_kibibytes() >= Some(peak_bytes / 1024)
}
