//! Running a command on Windows.
//!
//! The program and its children are in a job object, which none of them can leave. Its output is
//! read by threads, since Windows cannot poll a pipe.

mod job;

use std::{
    io::{self, Read},
    os::windows::process::CommandExt,
    path::Path,
    process::{Child, Command},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use wazir_judge::{
    Limits,
    stress::{Crash, Ending, Run},
};
use windows_sys::Win32::{
    Foundation as status,
    System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED},
};

use self::job::JobObject;
use super::usage::Usage;

/// A job's limit counts memory that is never touched, as judges do not. So it is set this much
/// higher, and only protects the machine between two measurements.
const UNTOUCHED_BYTES: u64 = 2 << 30;
/// Windows does not say whether a thread waits for the processor. One that has had it this lately
/// is taken to.
const LATELY: Duration = Duration::from_millis(500);
/// How long the processes of a terminated job may take to go.
const TIME_TO_DIE: Duration = Duration::from_secs(5);

pub fn is_executable(file: &Path) -> bool {
    file.is_file() && file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("exe"))
}

/// On Windows the linker sets the size of the stack.
pub fn prepare_stack(_bytes: u64) {}

/// Job objects leave no strays to end, so this only keeps dialogs away.
pub struct Guardian;

impl Guardian {
    pub fn new() -> Self {
        job::silence_error_dialogs();
        Self
    }
}

pub struct Running {
    job: JobObject,
    leader: Child,
    stdout: Receiver<Vec<u8>>,
    stderr: Receiver<Vec<u8>>,
    has_ended: bool,
    cpu: Duration,
    last_worked: Instant,
}

impl Running {
    pub fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        let job = JobObject::new(limits.bytes() + UNTOUCHED_BYTES)?;
        // In a group of its own it does not get our Ctrl-C, which would look like a crash.
        let mut leader =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        job.adopt(&leader).inspect_err(|_| drop(leader.kill()))?;
        let (stdout, stderr) = (chunks(leader.stdout.take())?, chunks(leader.stderr.take())?);
        let (cpu, last_worked) = (Duration::ZERO, Instant::now());
        Ok(Self { job, leader, stdout, stderr, has_ended: false, cpu, last_worked })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        self.has_ended = self.leader.try_wait()?.is_some();
        if self.has_ended {
            // Its children would hold the pipes open.
            self.job.terminate();
        }
        Ok(self.has_ended)
    }

    /// Adds what has been printed to `run`: all of it, once the program [`Self::has_ended`].
    #[expect(clippy::unnecessary_wraps, reason = "reading can fail on other systems")]
    pub fn read_output(&mut self, run: &mut Run) -> io::Result<()> {
        let patience = if self.has_ended { TIME_TO_DIE } else { Duration::ZERO };
        for (chunks, kept) in [(&self.stdout, &mut run.stdout), (&self.stderr, &mut run.stderr)] {
            while let Ok(chunk) = chunks.recv_timeout(patience) {
                append_text(kept, &chunk);
            }
        }
        Ok(())
    }

    pub fn usage(&mut self) -> Usage {
        let cpu = self.job.cpu();
        if cpu > self.cpu {
            (self.cpu, self.last_worked) = (cpu, Instant::now());
        }
        let bytes = self.job.members().map(|member| job::peak_bytes(&member)).sum();
        Usage { cpu, bytes, is_running: self.last_worked.elapsed() < LATELY }
    }

    pub fn wait_for_news(&self) {
        job::wait(&self.leader, 5);
    }

    /// Ends what is left of the program, puts its ending in `run`, and gives the most that it used.
    pub fn end(mut self, run: &mut Run) -> io::Result<Usage> {
        self.job.terminate();
        let status = self.leader.wait()?;
        // Their files cannot be removed until they are gone.
        let start = Instant::now();
        while self.job.members().next().is_some() && start.elapsed() < TIME_TO_DIE {
            thread::sleep(Duration::from_millis(1));
        }
        run.ending = ending(status.code().unwrap_or_default(), &run.stderr);
        Ok(Usage { cpu: self.job.cpu(), bytes: job::peak_bytes(&self.leader), is_running: false })
    }
}

/// What comes through `pipe`, until it is closed or the receiver is dropped.
fn chunks(pipe: Option<impl Read + Send + 'static>) -> io::Result<Receiver<Vec<u8>>> {
    let (mut pipe, (sender, receiver)) = (pipe.expect("the output is piped"), mpsc::channel());
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    })?;
    Ok(receiver)
}

/// Undoes text mode's `\r` before each `\n`, so that the output is what a judge would get.
fn append_text(text: &mut Vec<u8>, chunk: &[u8]) {
    for &byte in chunk {
        text.pop_if(|last| byte == b'\n' && *last == b'\r');
        text.push(byte);
    }
}

/// A crash ends a process with the code of its exception.
fn ending(code: i32, stderr: &[u8]) -> Ending {
    /// The old C runtime's `abort` is an exit with status 3, after one of these.
    const LAST_WORDS: [&str; 3] = ["terminate called", "Assertion failed", "Runtime to terminate"];
    let says = |words: &&str| String::from_utf8_lossy(stderr).contains(words);
    let (crash, name) = match code {
        0 => return Ending::Success,
        3 if LAST_WORDS.iter().any(says) => (Crash::Abort, "abort()"),
        // This is `__fastfail`, by which the new runtime and Rust abort.
        status::STATUS_STACK_BUFFER_OVERRUN => (Crash::Abort, "abort()"),
        status::STATUS_HEAP_CORRUPTION => (Crash::Abort, "HEAP_CORRUPTION"),
        status::STATUS_ACCESS_VIOLATION => (Crash::BadAddress, "ACCESS_VIOLATION"),
        status::STATUS_STACK_OVERFLOW => (Crash::BadAddress, "STACK_OVERFLOW"),
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => (Crash::Arithmetic, "INTEGER_DIVIDE_BY_ZERO"),
        status::STATUS_INTEGER_OVERFLOW => (Crash::Arithmetic, "INTEGER_OVERFLOW"),
        status::STATUS_ILLEGAL_INSTRUCTION => (Crash::Unreachable, "ILLEGAL_INSTRUCTION"),
        status::STATUS_BREAKPOINT => (Crash::Unreachable, "BREAKPOINT"),
        _ => return Ending::Status(code),
    };
    Ending::Crashed(crash, name.to_owned())
}
