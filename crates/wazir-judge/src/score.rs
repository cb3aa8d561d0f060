//! Points for a program on the tests of a package.
//!
//! A subtask gives its points if every one of its tests passes, and is left at its first failure.

use std::time::Duration;

use crate::{
    Limits, Problem,
    stress::{Ending, Excess, Fault, Job, Run},
};

/// The output that a package allows.
const MAX_OUTPUT: usize = 16 << 20;

/// Runs beside each other share caches and cores. That can stretch CPU time, but not this much.
const MOST_STRETCH: u32 = 2;

/// The tests that programs are scored on.
#[derive(Clone, Debug)]
pub struct Exam<P: Problem> {
    limits: Limits,
    subtasks: Vec<(usize, Vec<Test<P::Case>>)>,
}

#[derive(Clone, Debug)]
struct Test<Case> {
    name: String,
    input: String,
    cases: Vec<Case>,
}

/// Whether a run may share the machine with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    /// It may.
    Shared,
    /// Its verdict hangs on its time, so nothing else must run meanwhile.
    Alone,
}

/// What a program earned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The points for each subtask.
    pub points: Vec<usize>,
    /// The name of the first test that it failed, and how.
    pub first_failure: Option<(String, Fault)>,
}

impl<P: Problem> Exam<P> {
    /// An exam that has no tests yet.
    pub fn new(limits: Limits) -> Self {
        Self { limits, subtasks: Vec::new() }
    }

    /// Adds a subtask of tests, each a name and its cases.
    pub fn add_subtask(
        &mut self,
        points: usize,
        tests: impl IntoIterator<Item = (String, Vec<P::Case>)>,
    ) {
        let test = |(name, cases): (_, Vec<_>)| Test { name, input: P::input(&cases), cases };
        self.subtasks.push((points, tests.into_iter().map(test).collect()));
    }

    /// The points of each subtask.
    pub fn points(&self) -> impl ExactSizeIterator<Item = usize> {
        self.subtasks.iter().map(|&(points, _)| points)
    }

    /// Scores the program that `run` runs, whose language gets `time_factor` times the time.
    ///
    /// # Errors
    /// The first error of `run`.
    pub fn score<E>(
        &self,
        time_factor: u32,
        mut run: impl FnMut(Job, Company) -> Result<Run, E>,
    ) -> Result<Score, E> {
        let mut score = Score::default();
        for (points, tests) in &self.subtasks {
            let mut earned = *points;
            for test in tests {
                if let Some(fault) = self.fault(test, self.limits.time * time_factor, &mut run)? {
                    score.first_failure.get_or_insert((test.name.clone(), fault));
                    earned = 0;
                    break;
                }
            }
            score.points.push(earned);
        }
        Ok(score)
    }

    /// Company can only slow a run down. So one that is in time counts, as does one that is far
    /// too slow, and only those in between are made again alone.
    fn fault<E>(
        &self,
        test: &Test<P::Case>,
        time: Duration,
        run: &mut impl FnMut(Job, Company) -> Result<Run, E>,
    ) -> Result<Option<Fault>, E> {
        let job = |time| Job::new(&test.input, Limits { time, ..self.limits }, MAX_OUTPUT);
        let mut result = run(job(time * MOST_STRETCH), Company::Shared)?;
        if result.cpu > time && result.ending != Ending::Exceeded(Excess::Time) {
            result = run(job(time), Company::Alone)?;
        }
        Ok(Fault::of::<P>(&result, &test.cases, time))
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;
    use crate::turns::Turns;

    /// The points of a right program that takes `milliseconds` for a side.
    fn points(milliseconds: impl Fn(usize, Company) -> u64) -> Vec<usize> {
        let mut exam = Exam::<Turns>::new(Limits::new(1, 64));
        for (points, sides) in [(30, [2, 3]), (70, [4, 5])] {
            exam.add_subtask(points, sides.map(|side| (side.to_string(), vec![side])));
        }
        let score = exam.score(1, |job, company| {
            let sides = Turns::read_test(job.input.as_bytes()).unwrap();
            let cpu = Duration::from_millis(milliseconds(sides[0], company));
            let is_stopped = cpu > job.limits.time;
            let ending = if is_stopped { Ending::Exceeded(Excess::Time) } else { Ending::Success };
            let stdout = Turns::output(&sides).into_bytes();
            Ok::<_, Infallible>(Run { ending, stdout, stderr: Vec::new(), cpu })
        });
        score.unwrap().points
    }

    #[test]
    fn one_slow_test_costs_its_subtask() {
        assert_eq!(points(|side, _| if side == 3 { 1100 } else { 1 }), [0, 70]);
        assert_eq!(points(|side, _| if side == 4 { 9000 } else { 1 }), [30, 0]);
    }

    #[test]
    fn company_changes_no_verdict() {
        assert_eq!(
            points(|_, company| if company == Company::Alone { 950 } else { 1800 }),
            [30, 70]
        );
    }
}
