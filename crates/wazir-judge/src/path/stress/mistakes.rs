//! Names the mistake in a program from what it prints.
//!
//! There are four kinds of evidence: every answer is the right one misprinted in one way; a search
//! with a known flaw gives the same answers; the routes printed all break the same rule; or the
//! program acts as the mistake foretells on inputs that are made for it, though illegal.

use std::collections::HashSet;

use wazir::{grid::Line, path::Puzzle};

use super::flaws::{self, routes};
use crate::{
    Problem,
    path::{
        cases,
        problem::{Path, route},
    },
    stress::{Advice, Observation, Prober, integers},
};

/// Fewer answers than this may fit a mistake by chance.
const LEAST_ANSWERS: usize = 10;

struct Answer<'a> {
    puzzle: &'a Puzzle,
    side: i64,
    printed: &'a [i64],
    right: Vec<i64>,
}

impl Answer<'_> {
    fn is_right(&self) -> bool {
        self.printed == self.right
    }

    fn exit(&self) -> i64 {
        self.side * self.side - 1
    }

    /// Whether `cells` start at the start and go on in steps.
    fn is_walk(&self, cells: &[i64]) -> bool {
        let apart = |from: i64, to: i64| {
            (from / self.side).abs_diff(to / self.side)
                + (from % self.side).abs_diff(to % self.side)
        };
        cells.first() == Some(&0)
            && cells.iter().all(|cell| (0..=self.exit()).contains(cell))
            && cells.windows(2).all(|step| apart(step[0], step[1]) == 1)
    }

    fn reaches_exit(&self, cells: &[i64]) -> bool {
        self.is_walk(cells) && cells.last() == Some(&self.exit())
    }

    fn meets(&self, cells: &[i64], line: Line) -> bool {
        let is_on = |cell: &&i64| match line {
            Line::Row(row) => **cell / self.side == row as i64,
            Line::Column(column) => **cell % self.side == column as i64,
        };
        Some(cells.iter().filter(is_on).count()) == self.puzzle.count(line)
    }
}

fn right_cells(puzzle: &Puzzle) -> Vec<i64> {
    route(puzzle).expect("the case is legal").indices().map(|cell| cell as i64).collect()
}

pub async fn find(seen: &[Observation<Puzzle>], prober: &impl Prober) -> Vec<Advice> {
    let answers = seen.iter().map(|Observation { case, numbers }| Answer {
        puzzle: case,
        side: case.size().width as i64,
        printed: numbers,
        right: right_cells(case),
    });
    // N = 1 is often wrong for a reason of its own.
    let (one_cell, answers): (Vec<_>, Vec<_>) = answers.partition(|answer| answer.side == 1);
    if answers.len() < LEAST_ANSWERS {
        return Vec::new();
    }
    let fails_one_cell = one_cell.iter().any(|answer| answer.printed.is_empty())
        && answers.iter().filter(|answer| answer.side == 2).all(Answer::is_right);
    let mut advice = Vec::from_iter(fails_one_cell.then_some(Advice::OneCell));
    if answers.iter().all(Answer::is_right) {
        return advice;
    }
    let mut mistake = misprint(&answers);
    if mistake.is_none() && !answers.iter().any(Answer::is_right) {
        mistake = miscounted_corner(prober).await;
    }
    if mistake.is_none() && crosses_axes(prober).await {
        mistake = Some(Advice::CrossedAxes);
    }
    if mistake.is_none() {
        mistake = flaws::identify(seen, prober).await;
    }
    advice.extend(mistake.or_else(|| broken_rule(&answers)));
    advice
}

/// The one way in which every answer is the right route, printed wrongly.
fn misprint(answers: &[Answer]) -> Option<Advice> {
    let all = |fits: &dyn Fn(&[i64], &[i64]) -> bool| {
        answers.iter().all(|answer| fits(answer.printed, &answer.right))
    };
    let each_cell = |change: &dyn Fn(i64, i64) -> i64| {
        answers.iter().all(|Answer { side, printed, right, .. }| {
            right.iter().map(|&cell| change(cell, *side)).eq(printed.iter().copied())
        })
    };
    let is_run_together = |printed: &[i64], right: &[i64]| {
        // Too many digits for a number are read as none.
        printed == integers(&right.iter().map(i64::to_string).collect::<String>())
    };
    let has_width = |&width: &i64| each_cell(&|cell, side| cell / side * width + cell % side);
    Some(if each_cell(&|cell, side| cell % side * side + cell / side) {
        Advice::SwappedAxes
    } else if each_cell(&|cell, _| cell + 1) {
        Advice::CellsFromOne
    } else if each_cell(&|cell, _| (cell as u8).into()) || each_cell(&|cell, _| (cell as i8).into())
    {
        Advice::ByteCells
    } else if all(&|printed, right| printed.iter().rev().eq(right)) {
        Advice::Backwards
    } else if all(&|printed, right| printed == &right[1..]) {
        Advice::FirstCellMissing
    } else if all(&|printed, right| printed == &right[..right.len() - 1]) {
        Advice::LastCellMissing
    } else if all(&is_run_together) {
        Advice::NoSpaces
    } else {
        Advice::FixedWidth { width: (2..=100).find(has_width)? as usize }
    })
}

/// Alters the counts of a corner to what a program that miscounts it would need.
async fn miscounted_corner(prober: &impl Prober) -> Option<Advice> {
    const SIDE: usize = 4;
    'mistakes: for (advice, corner, changes) in [
        (Advice::StartNotCounted, 0, [-1, -1]),
        (Advice::StartNotCounted, 0, [-1, 0]),
        (Advice::StartNotCounted, 0, [0, -1]),
        (Advice::StartCountedTwice, 0, [1, 1]),
        (Advice::ExitNotCounted, SIDE - 1, [-1, -1]),
    ] {
        for puzzle in cases::plain_shapes(SIDE) {
            let line = |counts: &[Option<usize>], change| {
                let mut counts: Vec<_> = counts.iter().flatten().map(|&it| it as i64).collect();
                counts[corner] += change;
                counts.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
            };
            let columns = line(puzzle.column_counts(), changes[0]);
            let rows = line(puzzle.row_counts(), changes[1]);
            let printed = prober.output(format!("{SIDE}\n{columns}\n{rows}\n")).await;
            let (printed, right) = (integers(&printed.unwrap_or_default()), right_cells(&puzzle));
            // Who forgets to count the start may also forget to print it.
            let is_right = |printed: &[i64]| printed == right || printed == &right[1..];
            if !is_right(&printed)
                || is_right(&integers(&prober.output(Path::input(&[puzzle])).await?))
            {
                continue 'mistakes;
            }
        }
        return Some(advice);
    }
    None
}

/// A search that tests one axis and spends the other seldom prints anything, so its time must tell.
///
/// Both inputs leave a 4×4 block open. The second adds rows with a count of 1, which a sound search
/// runs straight down. This one never uses up the counts that it tests there, and wanders for ever.
async fn crosses_axes(prober: &impl Prober) -> bool {
    let line = |beyond_block: &str| format!("99 99 99 99{}\n", beyond_block.repeat(8));
    let input = |rows| format!("12\n{}{}", line(" 0"), line(rows));
    let limit = prober.time_limit();
    prober.cost(input(" 0"), limit).await.is_some_and(|cost| cost < limit / 2)
        && prober.is_slow_on(input(" 1")).await
}

/// The rule that the program does not keep, if it always prints something that keeps the others.
fn broken_rule(answers: &[Answer]) -> Option<Advice> {
    if answers.iter().any(|answer| answer.printed.is_empty()) {
        return None;
    }
    let all = |holds: &dyn Fn(&Answer, &[i64]) -> bool| {
        answers
            .iter()
            .all(|answer| routes(answer.printed, answer.side).all(|cells| holds(answer, cells)))
    };
    let is_simple = |cells: &[i64]| cells.iter().collect::<HashSet<_>>().len() == cells.len();
    let meets_counts =
        all(&|answer, cells| answer.puzzle.size().lines().all(|line| answer.meets(cells, line)));
    if !all(&|answer, cells| answer.is_walk(cells)) {
        let has_route_among_others = |answer: &Answer, cells: &[i64]| {
            let mut cells = cells.iter();
            answer.right.iter().all(|cell| cells.any(|other| other == cell))
        };
        let ends_at_exit = all(&|answer, cells| cells.last() == Some(&answer.exit()));
        let is_ever_right = answers.iter().any(Answer::is_right);
        (all(&has_route_among_others) && ends_at_exit && is_ever_right)
            .then_some(Advice::DeadEndsPrinted)
    } else if !all(&|_, cells| is_simple(cells)) {
        let only_start = all(&|_, cells| is_simple(&cells[1..]));
        let advice = if only_start { Advice::StartNotMarked } else { Advice::NoVisitedMarks };
        all(&|answer, cells| answer.reaches_exit(cells)).then_some(advice)
    } else if !all(&|answer, cells| answer.reaches_exit(cells)) {
        meets_counts.then_some(Advice::EndsElsewhere)
    } else {
        let outer_lines: [fn(usize) -> Line; 4] =
            [|_| Line::Row(0), |_| Line::Column(0), Line::Row, Line::Column];
        let is_checked = |line: &fn(usize) -> Line| {
            all(&|answer, cells| answer.meets(cells, line(answer.side as usize - 1)))
        };
        (!meets_counts && outer_lines.iter().any(is_checked)).then_some(Advice::SomeLinesUnchecked)
    }
}
