//! What sets the two statements of the problem apart, and which one a program answers.

use wazir::knights::{Board, CONTEST_MAX_MOVES};

use crate::{
    Problem,
    knights::{problem::Knights, uva::Uva},
    stress::{Advice, Job, Options, Report, Runner, StressError, Stressed, integers},
};

pub trait Dialect: Problem<Case = Board> + 'static {
    /// The most moves of a board that counts as solvable.
    const LIMIT: usize;

    /// The moves that `output` claims for one board, with -1 for too many.
    fn moves(output: &str) -> Vec<i64>;

    /// The right answer in those terms, for a board that takes `moves`.
    fn within_limit(moves: usize) -> i64 {
        if moves <= Self::LIMIT { moves as i64 } else { -1 }
    }
}

impl Dialect for Knights {
    const LIMIT: usize = CONTEST_MAX_MOVES;

    fn moves(output: &str) -> Vec<i64> {
        integers(output)
    }
}

impl Dialect for Uva {
    const LIMIT: usize = Self::MAX_MOVES;

    fn moves(output: &str) -> Vec<i64> {
        if output.contains("nsolvable") { vec![-1] } else { integers(output) }
    }
}

/// Stresses a program on [`Uva`] if it answers in those sentences, and else on [`Knights`].
#[derive(Clone, Copy, Debug)]
pub struct AnyDialect;

impl Stressed for AnyDialect {
    async fn stress<R: Runner>(
        runner: &R,
        options: &Options,
    ) -> Result<Report, StressError<R::Error>> {
        const MAX_OUTPUT: usize = 1 << 16;
        let printed = async |input| {
            let run = runner.run(Job::new(input, Uva::LIMITS, MAX_OUTPUT)).await?;
            Ok::<_, R::Error>(String::from_utf8_lossy(&run.stdout).to_lowercase())
        };
        // Either kind of program may hang on the other's input, and most are the contest's.
        let speaks_uva = printed(Knights::input(&[Board::GOAL])).await?.trim() != "0"
            && printed(Uva::input(&[Board::GOAL])).await?.contains("solvable");
        if !speaks_uva {
            return Knights::stress(runner, options).await;
        }
        let mut report = Uva::stress(runner, options).await?;
        report.advice.push(Advice::UvaDialect);
        Ok(report)
    }
}
