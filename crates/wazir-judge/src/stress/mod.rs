//! Stress testing: hunts for an input that breaks a program, shrinks it, and explains the failure.
//!
//! A front end supplies a [`Runner`], calls [`Stressed::stress`] and shows the [`Report`]. The
//! hunt has a fixed core of tests, whose results are taken in order, so the verdict does not
//! depend on how fast they come. Only the random tests after the core end by the clock.
//!
//! ```
//! use std::{convert::Infallible, time::Duration};
//!
//! use wazir_judge::{
//!     knights::Knights,
//!     stress::{Job, Options, Run, Runner, Stressed, Verdict},
//! };
//!
//! struct AlwaysZero;
//!
//! impl Runner for AlwaysZero {
//!     type Error = Infallible;
//!
//!     async fn run(&self, _: Job) -> Result<Run, Infallible> {
//!         Ok(Run { stdout: b"0\n".to_vec(), ..Run::default() })
//!     }
//!
//!     fn elapsed(&self) -> Duration {
//!         Duration::ZERO
//!     }
//! }
//!
//! let report = futures_executor::block_on(Knights::stress(&AlwaysZero, &Options::default()))?;
//! assert_eq!(report.verdict, Verdict::Failed);
//! assert_eq!(report.finding.unwrap().fault.name(), "wrong answer");
//! # Ok::<(), wazir_judge::stress::StressError<Infallible>>(())
//! ```

mod advice;
mod by_hand;
mod diagnose;
mod excerpt;
mod hunt;
mod lesson;
mod options;
mod report;
mod runner;
mod shrink;
mod source;
mod strategy;
mod tester;
mod wording;

pub(crate) use self::strategy::{
    Observation, Prober, Slowness, Stage, StageKind, Strategy, Weight, integers,
};
pub use self::{
    advice::{Advice, Topic},
    by_hand::{ByHand, HandTest},
    excerpt::Line,
    hunt::{StressError, Stressed},
    options::Options,
    report::{Fault, Finding, Report, Tally, Verdict},
    runner::{Crash, Ending, Excess, Job, Phase, Run, Runner},
    wording::{Block, Tone},
};
