//! Running a command on Unix.
//!
//! The program leads a process group, so one signal ends it and its children. Its output comes
//! through pipes that are read without blocking, since a stray child may hold them open for ever.

#[cfg_attr(target_os = "macos", path = "libproc.rs")]
#[cfg_attr(not(target_os = "macos"), path = "procfs.rs")]
mod listing;
mod tree;

use std::{
    fs::File,
    io::{self, Read},
    os::{
        fd::OwnedFd,
        unix::{
            fs::PermissionsExt,
            process::{CommandExt, ExitStatusExt},
        },
    },
    path::Path,
    process::{Child, Command, ExitStatus},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid},
};
use signal_hook::{
    consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP},
    low_level::signal_name,
};
use wait4::Wait4;
use wazir_judge::{
    Limits,
    stress::{Crash, Ending, Run},
};

pub use self::tree::{Guardian, prepare_stack};
use super::usage::Usage;

pub fn is_executable(file: &Path) -> bool {
    file.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

pub struct Running {
    child: Child,
    leader: Pid,
    limits: Limits,
    stdout: Pipe,
    stderr: Pipe,
}

impl Running {
    pub fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        let mut child = command.process_group(0).spawn()?;
        let leader = Pid::from_child(&child);
        tree::limit_orphaned_time(leader, limits.time);
        let (stdout, stderr) = (Pipe::new(child.stdout.take()), Pipe::new(child.stderr.take()));
        Ok(Self { child, leader, limits, stdout, stderr })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        let unreaped = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.leader), unreaped)?.is_some())
    }

    /// Adds what has been printed to `run`: all of it, once the program [`Self::has_ended`].
    pub fn read_output(&mut self, run: &mut Run) -> io::Result<()> {
        self.stdout.read_what_is_there(&mut run.stdout)?;
        self.stderr.read_what_is_there(&mut run.stderr)
    }

    pub fn usage(&mut self) -> Usage {
        tree::usage(self.leader)
    }

    pub fn wait_for_news(&self) {
        let open = [&self.stdout, &self.stderr].into_iter().filter_map(|pipe| pipe.source.as_ref());
        let mut open: Vec<_> = open.map(|source| PollFd::new(source, PollFlags::IN)).collect();
        // A program closes its pipes a moment before it ends.
        let nanoseconds = if open.is_empty() { 50_000 } else { 5_000_000 };
        // A signal only ends the wait early.
        let _ = poll(&mut open, Some(&Timespec { tv_sec: 0, tv_nsec: nanoseconds }));
    }

    /// Ends what is left of the program, puts its ending in `run`, and gives the most that it used.
    pub fn end(mut self, run: &mut Run) -> io::Result<Usage> {
        // The leader is not yet reaped, so its number cannot have gone to another process.
        let _ = kill_process_group(self.leader, Signal::KILL);
        let _ = kill_process(self.leader, Signal::KILL);
        let ended = self.child.wait4()?;
        tree::reap_group(self.leader);
        run.ending = ending(ended.status);
        let (cpu, peak) = (ended.rusage.utime + ended.rusage.stime, ended.rusage.maxrss);
        let is_in_doubt = peak > self.limits.bytes() && listing::may_be_inherited(peak);
        Ok(Usage { cpu, bytes: if is_in_doubt { 0 } else { peak }, is_running: false })
    }
}

fn ending(status: ExitStatus) -> Ending {
    let Some(signal) = status.signal() else {
        return status.code().filter(|&code| code != 0).map_or(Ending::Success, Ending::Status);
    };
    let crash = match signal {
        SIGSEGV | SIGBUS => Crash::BadAddress,
        SIGFPE => Crash::Arithmetic,
        SIGABRT => Crash::Abort,
        SIGILL | SIGTRAP => Crash::Unreachable,
        _ => Crash::Other,
    };
    let name = signal_name(signal).map_or_else(|| format!("signal {signal}"), str::to_owned);
    Ending::Crashed(crash, name)
}

struct Pipe {
    /// Until its end.
    source: Option<File>,
}

impl Pipe {
    /// More than a pipe holds, so that one reading empties the pipe of a program that has ended.
    const ONE_READING: u64 = 2 << 20;

    fn new(source: Option<impl Into<OwnedFd>>) -> Self {
        let source = source.map(|source| File::from(source.into()));
        let source = source.filter(|source| rustix::io::ioctl_fionbio(source, true).is_ok());
        Self { source }
    }

    fn read_what_is_there(&mut self, kept: &mut Vec<u8>) -> io::Result<()> {
        let Some(source) = &self.source else { return Ok(()) };
        match source.take(Self::ONE_READING).read_to_end(kept) {
            Ok(length) if (length as u64) < Self::ONE_READING => self.source = None,
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
            _ => {}
        }
        Ok(())
    }
}
