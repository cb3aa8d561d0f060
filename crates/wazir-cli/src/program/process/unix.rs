//! Running a command on Unix.
//!
//! The program leads a process group, so one signal ends it and its children. Its output comes
//! through pipes that are read without blocking, since a stray child may hold them open for ever.

use std::{
    fs::{File, Metadata},
    io::{self, Read, Seek, Write},
    os::{
        fd::OwnedFd,
        unix::{
            fs::PermissionsExt,
            process::{CommandExt, ExitStatusExt},
        },
    },
    process::{Command, ExitStatus, Stdio},
    time::{Duration, Instant},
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
    stress::{Crash, Ending, Excess, Job, Run},
};

use super::process_tree;

/// How often a program that is still running is measured.
const MEASURE_EVERY: Duration = Duration::from_millis(25);
/// How much of the end of standard error is kept: more than Java's longest stack trace.
const KEPT_STDERR: usize = 1 << 18;

pub fn is_executable(file: &Metadata) -> bool {
    file.is_file() && file.permissions().mode() & 0o111 != 0
}

/// Runs `command` on `job`. The error is `Interrupted` if the run is no longer `wanted`.
pub fn run(mut command: Command, job: &Job, wanted: impl Fn() -> bool) -> io::Result<Run> {
    // Judges give a file, and programs that map or measure their input rely on it.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(job.input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
    let mut child = command.spawn()?;
    let leader = Pid::from_child(&child);
    process_tree::limit_orphaned_time(leader, job.limits.time);
    let mut watch = Watch {
        leader,
        stdout: Pipe::new(child.stdout.take()),
        stderr: Pipe::new(child.stderr.take()),
        cpu: Duration::ZERO,
    };
    let stopped = watch.until_end(job.limits, job.max_output, wanted);
    // The leader is not yet reaped, so its number cannot have gone to another process.
    let _ = kill_process_group(leader, Signal::KILL);
    let _ = kill_process(leader, Signal::KILL);
    let ended = child.wait4()?;
    process_tree::reap_group(leader);
    let peak_bytes = process_tree::unless_inherited(ended.rusage.maxrss, job.limits);
    let excess = stopped?.or((peak_bytes > job.limits.bytes()).then_some(Excess::Memory));
    Ok(Run {
        ending: excess.map_or_else(|| ending(ended.status), Ending::Exceeded),
        stdout: watch.stdout.kept,
        stderr: watch.stderr.kept,
        cpu: watch.cpu.max(ended.rusage.utime + ended.rusage.stime),
    })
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

struct Watch {
    leader: Pid,
    stdout: Pipe,
    stderr: Pipe,
    cpu: Duration,
}

impl Watch {
    fn until_end(
        &mut self,
        limits: Limits,
        max_output: usize,
        wanted: impl Fn() -> bool,
    ) -> io::Result<Option<Excess>> {
        let (mut measured, mut waited) = (Instant::now(), Duration::ZERO);
        while wanted() {
            let unreaped = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            let has_ended = waitid(WaitId::Pid(self.leader), unreaped)?.is_some();
            self.stdout.read_what_is_there()?;
            self.stderr.read_what_is_there()?;
            self.stderr.kept.drain(..self.stderr.kept.len().saturating_sub(KEPT_STDERR));
            if self.stdout.kept.len() > max_output {
                self.stdout.kept.truncate(max_output);
                return Ok(Some(Excess::Output));
            }
            if has_ended {
                return Ok(None);
            }
            if measured.elapsed() >= MEASURE_EVERY {
                let usage = process_tree::usage(self.leader);
                // A busy machine must not fail a program, so only time without work is counted.
                if usage.cpu <= self.cpu && !usage.is_running {
                    waited += measured.elapsed().min(2 * MEASURE_EVERY);
                }
                measured = Instant::now();
                self.cpu = self.cpu.max(usage.cpu);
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
        let open = [&self.stdout, &self.stderr].into_iter().filter_map(|pipe| pipe.source.as_ref());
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
}

impl Pipe {
    /// More than a pipe holds, so that one reading empties the pipe of a program that has ended.
    const ONE_READING: u64 = 2 << 20;

    fn new(source: Option<impl Into<OwnedFd>>) -> Self {
        let source = source.map(|source| File::from(source.into()));
        let source = source.filter(|source| rustix::io::ioctl_fionbio(source, true).is_ok());
        Self { source, kept: Vec::new() }
    }

    fn read_what_is_there(&mut self) -> io::Result<()> {
        let Some(source) = &self.source else { return Ok(()) };
        match source.take(Self::ONE_READING).read_to_end(&mut self.kept) {
            Ok(length) if (length as u64) < Self::ONE_READING => self.source = None,
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
            _ => {}
        }
        Ok(())
    }
}
