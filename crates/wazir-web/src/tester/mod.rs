//! Testing a student's program: the library's hunt, for which the page makes the runs.

mod relay;
mod shown;

use std::{
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use serde::Deserialize;
use serde_json::json;
use wazir::budget::Budget;
use wazir_judge::{
    Language,
    knights::{AnyDialect, Knights, Uva},
    path::Path,
    stress::{Advice, ByHand, HandTest, Options, Stressed},
    turns::Turns,
};

use self::relay::{Ran, Relay};
use crate::engine::{Engine, Refusal, Reply};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    /// Starts to test a program, and gives the first job.
    Hunt { terms: Terms, language: String },
    /// Tells how the last job went, and gives the next or the report.
    Ran(Ran),
    /// The advice for a compiler's errors.
    Explain { errors: String, language: String },
    /// The inputs for testing by hand.
    Inputs(Task),
    /// The report on what a program printed for one of those.
    Check { task: Task, number: usize, output: String, language: String },
}

/// Tests programs. It keeps the hunt that is under way.
#[derive(Default)]
pub struct Tester {
    hunt: Option<Hunt>,
}

impl Engine for Tester {
    fn run(&mut self, request: &[u8], _: &mut Budget) -> Reply {
        Ok(match serde_json::from_slice(request)? {
            Request::Hunt { terms, language } => {
                self.resume(Hunt::new(terms, language.parse()?))?
            }
            Request::Ran(ran) => {
                let hunt = self.hunt.take().ok_or_else(|| Refusal::new("no hunt is under way"))?;
                hunt.relay.take_in(ran);
                self.resume(hunt)?
            }
            Request::Explain { errors, language } => {
                let language = language.parse()?;
                Advice::for_errors(&errors).iter().map(|it| shown::advice(it, language)).collect()
            }
            Request::Inputs(task) => task.hand_tests().iter().map(HandTest::input).collect(),
            Request::Check { task, number, output, language } => {
                let tests = task.hand_tests();
                let test =
                    tests.get(number).ok_or_else(|| Refusal::new("there is no such test"))?;
                shown::report(task, &test.check(&output), language.parse()?)
            }
        })
    }
}

impl Tester {
    /// `{"job": …}`, or at the end of the hunt `{"report": …}`.
    fn resume(&mut self, mut hunt: Hunt) -> Reply {
        self.hunt = None;
        match hunt.report.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => Ok(self.hunt.insert(hunt).relay.wish()),
            Poll::Ready(report) => Ok(json!({ "report": report? })),
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Path,
    Knights,
    Uva,
    Turns,
}

impl Task {
    fn hand_tests(self) -> Vec<HandTest> {
        match self {
            Self::Path => Path::hand_tests(),
            Self::Knights => Knights::hand_tests(),
            Self::Uva => Uva::hand_tests(),
            Self::Turns => Turns::hand_tests(),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Terms {
    task: Task,
    source: String,
    time_factor: u32,
    standard: Option<OtherStandard>,
}

#[derive(Deserialize)]
struct OtherStandard {
    used: String,
    usual: String,
}

/// A hunt that waits for the page to make a run.
struct Hunt {
    relay: Rc<Relay>,
    report: Pin<Box<dyn Future<Output = Reply>>>,
}

impl Hunt {
    fn new(Terms { task, source, time_factor, standard }: Terms, language: Language) -> Self {
        let relay = Rc::new(Relay::new(time_factor, language));
        let runner = Rc::clone(&relay);
        let mut options = Options::default();
        options.source = source;
        let report = async move {
            let mut report = match task {
                Task::Path => Path::stress(&*runner, &options).await,
                Task::Knights => AnyDialect::stress(&*runner, &options).await,
                Task::Uva => Uva::stress(&*runner, &options).await,
                Task::Turns => Turns::stress(&*runner, &options).await,
            }?;
            let remark = |OtherStandard { used, usual }| Advice::OtherStandard { used, usual };
            report.advice.extend(standard.map(remark));
            Ok(shown::report(task, &report, language))
        };
        Self { relay, report: Box::pin(report) }
    }
}
