//! Testing a student's program: the library's hunt, for which the page makes the runs.

mod relay;
mod shown;

use std::{
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use serde::Deserialize;
use serde_json::{Value, json};
use wazir_judge::{
    Language,
    knights::{AnyDialect, Knights, Uva},
    path::Path,
    stress::{Advice, ByHand, HandTest, Options, Stressed},
    turns::Turns,
};

pub use self::relay::Ran;
use self::relay::Relay;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Path,
    Knights,
    Uva,
    Turns,
}

impl Task {
    pub fn hand_tests(self) -> Vec<HandTest> {
        match self {
            Self::Path => Path::hand_tests(),
            Self::Knights => Knights::hand_tests(),
            Self::Uva => Uva::hand_tests(),
            Self::Turns => Turns::hand_tests(),
        }
    }

    pub fn check(
        self,
        number: usize,
        output: &str,
        language: Language,
    ) -> Result<Value, &'static str> {
        let report = self.hand_tests().get(number).ok_or("there is no such test")?.check(output);
        Ok(shown::report(self, &report, language))
    }
}

/// What the library has to say to a compiler's errors.
pub fn explain(errors: &str, language: Language) -> Value {
    Advice::for_errors(errors).iter().map(|advice| shown::advice(advice, language)).collect()
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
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
pub struct Hunt {
    relay: Rc<Relay>,
    report: Pin<Box<dyn Future<Output = Result<Value, String>>>>,
}

impl Hunt {
    pub fn new(Terms { task, source, time_factor, standard }: Terms, language: Language) -> Self {
        let relay = Rc::new(Relay::new(time_factor, language));
        let runner = Rc::clone(&relay);
        let mut options = Options::default();
        options.source = source;
        let report = async move {
            let report = match task {
                Task::Path => Path::stress(&*runner, &options).await,
                Task::Knights => AnyDialect::stress(&*runner, &options).await,
                Task::Uva => Uva::stress(&*runner, &options).await,
                Task::Turns => Turns::stress(&*runner, &options).await,
            };
            let mut report = report.map_err(|error| error.to_string())?;
            let remark = |OtherStandard { used, usual }| Advice::OtherStandard { used, usual };
            report.advice.extend(standard.map(remark));
            Ok(shown::report(task, &report, language))
        };
        Self { relay, report: Box::pin(report) }
    }

    /// Goes on after `ran`, and gives `{"job": …}` with the hunt, or at its end `{"report": …}`.
    pub fn resume(mut self, ran: Option<Ran>) -> Result<(Value, Option<Self>), String> {
        if let Some(ran) = ran {
            self.relay.take_in(ran);
        }
        match self.report.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => Ok((self.relay.wish(), Some(self))),
            Poll::Ready(report) => Ok((json!({ "report": report? }), None)),
        }
    }
}
