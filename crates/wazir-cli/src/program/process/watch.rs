//! Holds a running program to its limits, in the same way on every system.

use std::{
    io::{self, Seek, Write},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use wazir_judge::stress::{Ending, Excess, Job, Run};

use super::system::Running;

/// How often a program that is still running is measured.
const MEASURE_EVERY: Duration = Duration::from_millis(25);
/// How much of the end of standard error is kept: more than Java's longest stack trace.
const KEPT_STDERR: usize = 1 << 18;

/// Runs `command` on `job`. The error is `Interrupted` if the run is no longer `wanted`.
pub fn run(mut command: Command, job: &Job, wanted: impl Fn() -> bool) -> io::Result<Run> {
    // Judges give a file, and programs that map or measure their input rely on it.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(job.input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut program, mut run) = (Running::start(command, job.limits)?, Run::default());
    let stopped = watch(&mut program, &mut run, job, wanted);
    let peak = program.end(&mut run)?;
    run.cpu = run.cpu.max(peak.cpu);
    if let Some(excess) = stopped?.or((peak.bytes > job.limits.bytes()).then_some(Excess::Memory)) {
        run.ending = Ending::Exceeded(excess);
    }
    Ok(run)
}

/// Gathers output and time in `run`, until the program ends or passes a limit.
fn watch(
    program: &mut Running,
    run: &mut Run,
    job: &Job,
    wanted: impl Fn() -> bool,
) -> io::Result<Option<Excess>> {
    let (mut measured, mut waited) = (Instant::now(), Duration::ZERO);
    while wanted() {
        let has_ended = program.has_ended()?;
        program.read_output(run)?;
        run.stderr.drain(..run.stderr.len().saturating_sub(KEPT_STDERR));
        if run.stdout.len() > job.max_output {
            run.stdout.truncate(job.max_output);
            return Ok(Some(Excess::Output));
        }
        if has_ended {
            return Ok(None);
        }
        if measured.elapsed() >= MEASURE_EVERY {
            let usage = program.usage();
            // A busy machine must not fail a program, so only time without work is counted.
            if usage.cpu <= run.cpu && !usage.is_running {
                waited += measured.elapsed().min(2 * MEASURE_EVERY);
            }
            measured = Instant::now();
            run.cpu = run.cpu.max(usage.cpu);
            if usage.bytes > job.limits.bytes() {
                return Ok(Some(Excess::Memory));
            } else if usage.cpu > job.limits.time {
                return Ok(Some(Excess::Time));
            } else if waited / 2 > job.limits.time {
                return Ok(Some(Excess::Waiting));
            }
        }
        program.wait_for_news();
    }
    Err(io::ErrorKind::Interrupted.into())
}
