//! What decides the verdict, and what must not.

use std::time::Duration;

use strum::VariantNames;
use wazir_judge::{
    path::Path,
    stress::{Advice, Options, Report, Verdict},
};

use crate::{
    Machine, Model, advice,
    path::{STYLES, Slip, program},
    stress,
};

fn side(input: &str) -> usize {
    input.lines().next().unwrap().parse().unwrap()
}

/// Backtracking that prints nothing on the sides for which `fails` holds.
fn failing_if(fails: fn(usize) -> bool) -> impl Fn(&str, &mut Machine) -> Option<()> {
    move |input, machine| {
        if fails(side(input)) {
            Some(())
        } else {
            program(Slip::WallCut, STYLES[0])(input, machine)
        }
    }
}

fn with(
    change: impl FnOnce(&mut Options),
    model: impl Fn(&str, &mut Machine) -> Option<()>,
) -> Report {
    let mut options = Options::default();
    change(&mut options);
    Model::new(model).stress::<Path>(&options)
}

#[test]
fn neither_load_nor_patience_changes_the_report() {
    for slip in [Slip::None, Slip::NoCountCut, Slip::ChecksLastLines] {
        let [idle, busy] = [(100, 4), (1_000_000, 1)].map(|(milliseconds, runs_at_once)| {
            let delay = Duration::from_millis(milliseconds);
            let model = Model { delay, runs_at_once, ..Model::new(program(slip, STYLES[0])) };
            let report = model.stress::<Path>(&Options::default());
            (report.verdict, report.finding.map(|finding| finding.input), report.advice)
        });
        assert_eq!(idle, busy);
    }
}

#[test]
fn hard_inputs_can_be_required_or_left_out() {
    let right = || failing_if(|_| false);
    assert_eq!(with(|options| options.requires_hard = true, right()).verdict, Verdict::Failed);
    assert_eq!(with(|options| options.skips_hard = true, right()).verdict, Verdict::Passed);
}

#[test]
fn a_wrong_answer_outranks_a_time_limit() {
    let report = stress::<Path>(|input, machine| match side(input) {
        4..=6 => machine.hang(),
        _ => failing_if(|side| side > 11)(input, machine),
    });
    let finding = report.finding.as_ref().unwrap();
    assert_eq!((finding.fault.name(), finding.size), ("wrong answer", 12));
    assert_eq!(advice(&report), ["beyond-luogu"]);
}

#[test]
fn twenty_is_tried_on_request_and_nothing_larger() {
    let up_to = |most| with(|it| it.max_size = Some(most), failing_if(|side| side > 19));
    assert_eq!(up_to(19).verdict, Verdict::SlowOnHardInputs);
    assert_eq!(up_to(20).finding.unwrap().size, 20);
    assert_eq!(advice(&up_to(21)), ["beyond-luogu", "size-capped"]);
}

#[test]
fn files_are_blamed_only_if_the_source_opens_some() {
    let silent = |source: &str| with(|it| it.source = source.to_owned(), |_, _| Some(()));
    assert_eq!(advice(&silent("freopen(\"a.in\", \"r\", stdin);")), ["uses-files"]);
    assert_eq!(advice(&silent("// freopen(\"a.in\", \"r\", stdin);")), ["no-output"]);
}

#[test]
fn a_program_that_never_ends_is_told_whether_it_answered() {
    assert_eq!(advice(&stress::<Path>(|_, machine| machine.hang())), ["never-finishes"]);
    let runs_on = stress::<Path>(|input, machine| {
        failing_if(|_| false)(input, machine).and_then(|()| machine.hang())
    });
    assert_eq!(advice(&runs_on), ["keeps-running"]);
}

#[test]
fn the_manual_lists_every_identifier() {
    // A packaged crate has no manual beside it.
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/students.md");
    let Ok(manual) = std::fs::read_to_string(path) else { return };
    for id in Advice::VARIANTS {
        assert!(manual.contains(&format!("`{id}`")), "{id}");
    }
}
