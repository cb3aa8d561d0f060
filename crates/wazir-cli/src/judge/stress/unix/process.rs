//! Runs a program once, within limits, and leaves none of its processes behind.
//!
//! The program leads a process group, so one signal ends it and its children. Its output comes
//! through pipes that are read without blocking, since a stray child may hold them open for ever.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    os::{fd::OwnedFd, unix::process::CommandExt},
    process::{Command, ExitStatus, Stdio},
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid},
};
use wait4::Wait4;

use super::family;
use wazir_judge::Limits;

/// How often a program that is still running is measured.
const MEASURE_EVERY: Duration = Duration::from_millis(25);
/// How much of standard error is kept.
const KEPT_STDERR: usize = 1 << 16;

/// The limit that a program ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Time,
    /// It neither ended nor worked, for twice the time limit.
    Waiting,
    Memory,
    Output,
}

/// What a program did.
pub struct Run {
    pub status: ExitStatus,
    /// Why it was stopped, if it was.
    pub stopped: Option<Excess>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// Runs `command` on `input`. The error is `Interrupted` if the run is no longer `wanted`.
pub fn run(
    mut command: Command,
    input: &str,
    limits: Limits,
    max_output: usize,
    wanted: impl Fn() -> bool,
) -> io::Result<Run> {
    // Judges give a file, and programs that map or measure their input rely on it.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
    let mut child = command.spawn()?;
    let leader = Pid::from_child(&child);
    family::limit_orphaned_time(leader, limits.time);
    let mut watch = Watch {
        leader,
        pipes: [
            Pipe::new(child.stdout.take(), max_output + 1),
            Pipe::new(child.stderr.take(), KEPT_STDERR),
        ],
        peak: family::Usage::default(),
    };
    let stopped = watch.until_end(limits, wanted);
    // The leader is not yet reaped, so its number cannot have gone to another process.
    let _ = kill_process_group(leader, Signal::KILL);
    let _ = kill_process(leader, Signal::KILL);
    let ended = child.wait4()?;
    family::reap_group(leader);
    let [stdout, stderr] = watch.pipes.map(|pipe| pipe.kept);
    Ok(Run {
        status: ended.status,
        stopped: stopped?,
        stdout,
        stderr,
        cpu: watch.peak.cpu.max(ended.rusage.utime + ended.rusage.stime),
        peak_bytes: watch.peak.bytes.max(family::unless_inherited(ended.rusage.maxrss, limits)),
    })
}

struct Watch {
    leader: Pid,
    /// Standard output and standard error.
    pipes: [Pipe; 2],
    peak: family::Usage,
}

impl Watch {
    fn until_end(
        &mut self,
        limits: Limits,
        wanted: impl Fn() -> bool,
    ) -> io::Result<Option<Excess>> {
        let (mut measured, mut waited) = (Instant::now(), Duration::ZERO);
        while wanted() {
            let unreaped = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            let has_ended = waitid(WaitId::Pid(self.leader), unreaped)?.is_some();
            for pipe in &mut self.pipes {
                pipe.read_what_is_there()?;
            }
            if self.pipes[0].is_full() {
                return Ok(Some(Excess::Output));
            }
            if has_ended {
                return Ok(None);
            }
            if measured.elapsed() >= MEASURE_EVERY {
                let usage = family::usage(self.leader);
                // A busy machine must not fail a program, so only time without work is counted.
                if usage.cpu <= self.peak.cpu && !usage.is_running {
                    waited += measured.elapsed().min(2 * MEASURE_EVERY);
                }
                measured = Instant::now();
                self.peak.cpu = self.peak.cpu.max(usage.cpu);
                self.peak.bytes = self.peak.bytes.max(usage.bytes);
                if usage.bytes > limits.bytes() {
                    return Ok(Some(Excess::Memory));
                } else if usage.cpu > limits.time {
                    return Ok(Some(Excess::Time));
                } else if waited / 2 > limits.time {
                    return Ok(Some(Excess::Waiting));
                }
            }
            self.wait_for_news();
        }
        Err(io::ErrorKind::Interrupted.into())
    }

    fn wait_for_news(&self) {
        let open = self.pipes.iter().filter_map(|pipe| pipe.source.as_ref());
        let mut open: Vec<_> = open.map(|source| PollFd::new(source, PollFlags::IN)).collect();
        // A program closes its pipes a moment before it ends.
        let nanoseconds = if open.is_empty() { 50_000 } else { 5_000_000 };
        // A signal only ends the wait early.
        let _ = poll(&mut open, Some(&Timespec { tv_sec: 0, tv_nsec: nanoseconds }));
    }
}

struct Pipe {
    /// Until its end.
    source: Option<File>,
    kept: Vec<u8>,
    room: usize,
}

impl Pipe {
    /// More than a pipe holds, so that one reading empties the pipe of a program that has ended.
    const ONE_READING: u64 = 2 << 20;

    fn new(source: Option<impl Into<OwnedFd>>, room: usize) -> Self {
        let source = source.map(|source| File::from(source.into()));
        let source = source.filter(|source| rustix::io::ioctl_fionbio(source, true).is_ok());
        Self { source, kept: Vec::new(), room }
    }

    fn is_full(&self) -> bool {
        self.kept.len() == self.room
    }

    fn read_what_is_there(&mut self) -> io::Result<()> {
        let Some(source) = &self.source else { return Ok(()) };
        let read = source.take(Self::ONE_READING).read_to_end(&mut self.kept);
        self.kept.truncate(self.room);
        match read {
            Ok(length) if (length as u64) < Self::ONE_READING => self.source = None,
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
            _ => {}
        }
        Ok(())
    }
}
