//! From the smallest failing test to the mistake behind it.

use std::time::Duration;

use super::{
    excerpt,
    program::Program,
    tester::{Failed, Tester, Verdict},
};
use wazir_judge::stress::{Observation, Stressed};

const PROBE_TIME: Duration = Duration::from_millis(1500);
/// A case of this size fits any array, so a known mistake on it needs no second opinion.
const TINY: usize = 5;

const LEFT_OVER: &str = "each of these cases is answered right by itself. Look for state left over \
    from one case to the next (an array, a counter or a flag that is not reset), for a missing \
    line break after an answer, and for a loop or an array too short for all the cases.";
const NOT_NUMBERS: &str = "the output has more than whole numbers and spaces. Remove prompts, \
    labels and commas, and print anything for debugging to standard error.";
const SILENT: &str = "the program prints nothing for any input. It must read standard input and \
    write standard output, so remove any `freopen`, and flush what is buffered.";

#[derive(Default)]
pub struct Diagnosis {
    /// The known mistake that fits the answers.
    pub mistake: Option<String>,
    /// What a build with sanitizers reports.
    pub undefined: Option<String>,
}

impl Diagnosis {
    pub fn of<P: Stressed>(
        tester: &Tester<P>,
        program: &Program,
        failed: &Failed<P::Case>,
    ) -> Self {
        let mistake = match (&failed.verdict, &failed.cases[..]) {
            _ if failed.is_too_slow() => return Self::default(),
            (_, cases @ [_, _, ..]) if cases.chunks(1).all(|case| tester.has_passed(case)) => {
                Some(LEFT_OVER.to_owned())
            }
            (Verdict::Wrong(_), [case]) => by_answers(tester, case, &failed.run.stdout),
            _ => None,
        };
        let is_tiny = failed.cases.iter().all(|case| P::weight(case).size <= TINY);
        let is_settled = is_tiny && mistake.is_some();
        let undefined = if is_settled { None } else { program.sanitized(&P::input(&failed.cases)) };
        Self { mistake, undefined }
    }
}

fn by_answers<P: Stressed>(tester: &Tester<P>, case: &P::Case, output: &[u8]) -> Option<String> {
    let observe = |case, output: &[u8]| {
        let text = String::from_utf8_lossy(output);
        let numbers = excerpt::tokens(&text).map(|token| token.parse().ok());
        Some(Observation { case, numbers: numbers.collect::<Option<_>>()? })
    };
    let Some(wrong) = observe(case.clone(), output) else { return Some(NOT_NUMBERS.to_owned()) };
    let deadline = tester.now() + PROBE_TIME;
    let probe = |case: P::Case| observe(case.clone(), &tester.output_for(&case, deadline)?);
    let probes: Vec<_> = P::probes().into_iter().filter_map(probe).collect();
    if tester.tally().passed == 0 && probes.iter().chain([&wrong]).all(|it| it.numbers.is_empty()) {
        return Some(SILENT.to_owned());
    }
    P::mistake(&wrong, &probes)
}
