//! The `wazir` command: arguments, streams and processes around the `wazir` library.

mod batch;
mod canvas;
mod failure;
mod input;
mod interrupt;
mod judge;
mod knights;
mod language;
mod limit;
mod memory;
mod output;
mod path;
mod program;
mod save;
mod seed;
mod settings;
mod shell;
mod turns;
mod usage;

use std::{num::NonZeroU16, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use wazir_judge::Language;

use crate::failure::{Failure, Status};

// The unwinder, which is all that `libgcc_s` is loaded for. That load is a tenth of a short run.
#[cfg(all(target_os = "linux", target_env = "gnu", not(target_feature = "crt-static")))]
#[link(name = "gcc_eh", kind = "static", modifiers = "+whole-archive,-bundle")]
#[expect(unsafe_code, reason = "it declares nothing")]
unsafe extern "C" {}

/// Solve, check, generate and draw three grid puzzles from programming contests.
#[derive(Parser)]
#[command(name = "wazir", version, max_term_width = 100)]
#[command(after_help = "Example:\n  wazir path solve examples/path.txt\n\n\
    Exit status: 0 done, 1 the answer is no, 2 bad input or usage, 3 gave up at a limit.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    /// Use N threads [default: one per core]; the output is the same with any number
    #[arg(long, global = true, value_name = "N", display_order = 1000)]
    threads: Option<NonZeroU16>,

    /// The language of messages: en or zh [default: the system's]
    #[arg(long = "lang", global = true, value_name = "LANG", display_order = 1001)]
    _language: Option<Language>,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Recover a route from its row and column counts (Train Tracks)
    #[command(after_help = "Example:\n  wazir path solve examples/path.txt")]
    Path(Puzzle<path::Verb>),

    /// Find the fewest moves that bring a board of knights to its goal
    #[command(after_help = "Example:\n  wazir knights solve examples/knights.txt")]
    Knights(Puzzle<knights::Verb>),

    /// Tour every cell of a grid with the most turns
    #[command(after_help = "Example:\n  wazir turns solve examples/turns.txt")]
    Turns(Puzzle<turns::Verb>),

    #[command(flatten)]
    Shell(shell::Verb),
}

// clap defers a struct's subcommands, but not those that stand directly in a variant.
#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
struct Puzzle<Verb: Subcommand> {
    #[command(subcommand)]
    verb: Verb,
}

fn main() -> ExitCode {
    run(arguments()).unwrap_or_else(|failure| output::report(&failure)).code().into()
}

/// Every list of verbs is deferred, so that a start builds the options of one verb only. Help and
/// errors describe other verbs too, so for those all are built.
fn arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|_| {
        let mut wazir = Arguments::command();
        wazir.build();
        if language::chosen() != Language::English {
            usage::exit_translated(&wazir);
        }
        Arguments::from_arg_matches(&wazir.get_matches()).unwrap_or_else(|error| error.exit())
    })
}

fn run(arguments: Arguments) -> Result<Status, Failure> {
    if let Some(threads) = arguments.threads {
        batch::use_threads(threads.get().into())?;
    }
    match arguments.command {
        Command::Path(Puzzle { verb }) => verb.run(),
        Command::Knights(Puzzle { verb }) => verb.run(),
        Command::Turns(Puzzle { verb }) => verb.run(),
        Command::Shell(verb) => verb.run(Arguments::command()),
    }
}
