//! From the smallest failing test to the mistake behind it.
//!
//! Advice is given only where further runs of the program bear it out.

use std::pin::pin;

use futures_util::StreamExt;

use super::{
    advice::Advice,
    report::{Fault, Finding, Tally},
    runner::{Ending, Excess, Phase, Runner},
    source,
    strategy::{Observation, Prober, Slowness, Strategy, integers},
    tester::{Tester, Trial},
};
use crate::Tokens;

/// A case of this size fits any array and takes no search long.
const TINY: usize = 5;
/// The probes end at this many that are too much work.
const MAX_SLOW_PROBES: usize = 2;

pub async fn advice<P: Strategy, R: Runner>(
    tester: &Tester<'_, P, R>,
    failed: &Trial<P::Case>,
    finding: &Finding,
    tally: Tally,
    source: &str,
) -> Vec<Advice> {
    let is_printed = is_right::<P>(&failed.cases, &finding.output);
    let is_slow = failed.is_too_much_work();
    let mut advice = if let Some(advice) = Advice::for_errors(&finding.errors) {
        vec![advice]
    } else if is_slow {
        let Finding { size, cases, is_hard, .. } = *finding;
        let keeps_running = is_printed && runs_on(tester, &finding.input).await;
        let waste = match tally.tests {
            0 => (!keeps_running).then_some(Advice::NeverFinishes),
            _ => P::waste(Slowness { size, cases, is_hard }, tester).await,
        };
        waste.into_iter().chain(keeps_running.then_some(Advice::KeepsRunning)).collect()
    } else if is_printed && matches!(finding.fault, Fault::Status(_)) && finding.errors.is_empty() {
        vec![if source::has_void_main(source) { Advice::VoidMain } else { Advice::ExitStatus }]
    } else if failed.cases.len() > 1 {
        Vec::from_iter(between_cases(tester, &failed.cases, &finding.output).await)
    } else if is_right_but_for_text::<P>(&failed.cases, finding) {
        vec![Advice::ExtraText]
    } else {
        by_answers(tester, failed, source).await
    };
    // Undefined behaviour may explain any fault, but slowness only where the work is trifling.
    let is_tiny = finding.size <= TINY;
    let is_in_doubt = if is_slow { is_tiny } else { !is_tiny || advice.is_empty() };
    if is_in_doubt || matches!(finding.fault, Fault::Crashed(..)) {
        advice.extend(tester.runner.sanitize(&finding.input).await);
    }
    advice
}

/// Whether twice the time is not enough either, so that the program was not just about to end.
async fn runs_on(prober: &impl Prober, input: &str) -> bool {
    let run = prober.probe(input.to_owned(), prober.time_limit() * 2).await;
    run.is_some_and(|run| matches!(run.ending, Ending::Exceeded(Excess::Time | Excess::Waiting)))
}

fn is_right<P: Strategy>(cases: &[P::Case], output: &str) -> bool {
    P::judge_all(cases, &mut Tokens::new(output.as_bytes())).is_ok()
}

/// Whether the output has more than numbers, and its first or last numbers are a right answer.
fn is_right_but_for_text<P: Strategy>(cases: &[P::Case], finding: &Finding) -> bool {
    let numbers: Vec<_> = integers(&finding.output).iter().map(i64::to_string).collect();
    let length = numbers.len().min(finding.answer.split_whitespace().count());
    let ends = [&numbers[..length], &numbers[numbers.len() - length..]];
    matches!(finding.fault, Fault::Wrong(_))
        && finding.output.split_whitespace().any(|word| word.parse::<i64>().is_err())
        && ends.iter().any(|numbers| is_right::<P>(cases, &numbers.join(" ")))
}

/// Why `cases` give `output` together, if each is answered right by itself.
async fn between_cases<P: Strategy, R: Runner>(
    tester: &Tester<'_, P, R>,
    cases: &[P::Case],
    output: &str,
) -> Option<Advice> {
    let mut alone = Vec::new();
    for case in cases.chunks(1) {
        let trial = tester.trial(Phase::Probing, case.to_vec(), tester.limits.time).await.ok();
        let trial = trial.filter(|trial| trial.fault.is_none())?;
        alone.push(String::from_utf8_lossy(&trial.run.stdout).into_owned());
    }
    if alone.concat() == output {
        let ends_line = |trial: Option<String>| trial.is_some_and(|text| text.ends_with('\n'));
        let others_do = ends_line(tester.output(P::input(&P::probes()[..1])).await);
        return Some(Advice::NoLineBreak { after_minus_one: others_do && alone[0] == "-1" });
    }
    Some(if alone[0] == output { Advice::OnlyFirstCase } else { Advice::LeftOverState })
}

/// The mistakes that fit the answer to one failed case and those to the probes.
async fn by_answers<P: Strategy, R: Runner>(
    tester: &Tester<'_, P, R>,
    failed: &Trial<P::Case>,
    source: &str,
) -> Vec<Advice> {
    // Nothing is known of a mistake that the answers did not show, and a crash may be slow.
    let is_wrong = matches!(failed.fault, Some(Fault::Wrong(_)));
    if !is_wrong && !source::opens_files(source) {
        return Vec::new();
    }
    let probes = P::probes().into_iter().map(|case| vec![case]);
    let mut probes = pin!(tester.trials(Phase::Probing, probes, tester.limits.time));
    let mut trials: Vec<Trial<P::Case>> = Vec::new();
    while trials.iter().filter(|trial| trial.is_too_much_work()).count() < MAX_SLOW_PROBES
        && let Some(Ok(trial)) = probes.next().await
    {
        trials.push(trial);
    }
    let trials: Vec<_> = trials.iter().chain([failed]).collect();
    let observe = |trial: &&Trial<P::Case>| {
        let numbers = P::numbers(&String::from_utf8_lossy(&trial.run.stdout));
        (trial.run.ending == Ending::Success)
            .then(|| Observation { case: trial.cases[0].clone(), numbers })
    };
    let seen: Vec<_> = trials.iter().filter_map(observe).collect();
    let mut advice = if is_wrong { P::mistakes(&seen, tester).await } else { Vec::new() };
    if advice.is_empty() && trials.iter().all(|trial| trial.run.stdout == failed.run.stdout) {
        if source::opens_files(source) {
            advice.push(Advice::UsesFiles);
        } else if is_wrong && failed.run.stdout.trim_ascii().is_empty() {
            advice.push(Advice::NoOutput);
        }
    }
    advice
}

/// How a right output is laid out otherwise than the statement says. Small outputs show it.
pub fn layout<P: Strategy>(cases: &[P::Case], output: &[u8]) -> Option<Advice> {
    let text = str::from_utf8(output).ok().filter(|text| text.len() < 1000)?;
    let lines: usize = cases.iter().map(|case| P::answer_shape(case).height).sum();
    let is_loose = |line: &str| line.trim_end().split(' ').ne(line.split_whitespace());
    if text.trim_end().lines().count() != lines {
        Some(Advice::LineBreaks)
    } else if text.trim_end().lines().any(is_loose) {
        Some(Advice::ExtraSpaces)
    } else {
        let has_trailing_space = text.lines().any(|line| line.ends_with(' '));
        (has_trailing_space && !P::HAS_ONE_ANSWER).then_some(Advice::TrailingSpaces)
    }
}
