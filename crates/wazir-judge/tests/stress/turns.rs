//! A right construction, spoilt in each known way.

use std::fmt::Write;

use wazir_judge::{Problem, turns::Turns};

use crate::{Machine, advice, stress};

fn sides(input: &str) -> impl Iterator<Item = usize> {
    input.lines().skip(1).map(|side| side.parse().unwrap())
}

/// Prints for each cell what `change` makes of its right number, its place and the side.
fn changing(change: fn(i64, i64, i64) -> i64) -> impl Fn(&str, &mut Machine) -> Option<()> {
    move |input, machine| {
        for side in sides(input) {
            for (place, number) in Turns::answer(&side).split_whitespace().enumerate() {
                let number = change(number.parse().unwrap(), place as i64, side as i64);
                write!(machine.output, "{number} ").unwrap();
            }
        }
        Some(())
    }
}

#[test]
fn each_mistake_is_named() {
    let snake = |_, at, n| if at / n % 2 == 0 { at + 1 } else { at / n * n + n - at % n };
    for (program, expected) in [
        (changing(|number, _, _| number - 1), &["steps-from-zero"][..]),
        (changing(|number, _, side| number % (side * side)), &["last-step-missing"]),
        (changing(snake), &["too-few-turns"]),
        (changing(|number, _, side| number - i64::from(side == 7)), &[]),
    ] {
        assert_eq!(advice(&stress::<Turns>(program)), expected);
    }
}

#[test]
fn a_search_is_told_from_a_construction_that_hangs() {
    let hanging_if = |hangs: fn(usize) -> bool| {
        stress::<Turns>(move |input, machine| {
            if sides(input).any(hangs) {
                return machine.hang();
            }
            machine.output.extend(sides(input).map(|side| Turns::answer(&side)));
            Some(())
        })
    };
    assert_eq!(advice(&hanging_if(|side| side > 7)), ["searches-for-tour"]);
    assert!(hanging_if(|side| side > 5 && side % 2 == 0).advice.is_empty());
}
