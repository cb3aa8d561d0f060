//! Names the mistake in a program, by finding the rule that predicts all of its answers.

use std::collections::HashSet;

use wazir::knights::Board;

use super::{dialect::Dialect, model::Model};
use crate::{
    knights::boards::{Boards, SIDE, distance, empty_square, recoloured, transposed},
    stress::{Advice, Observation, Prober},
};

/// Fewer answers than this may fit a mistake by chance.
const LEAST_ANSWERS: usize = 12;

struct Answer<'a> {
    board: &'a Board,
    distance: usize,
    /// Unless the program printed no number, or several.
    moves: Option<i64>,
}

impl Answer<'_> {
    fn is_right<D: Dialect>(&self) -> bool {
        self.moves == Some(D::within_limit(self.distance))
    }

    fn is_off_by(&self, error: i64) -> bool {
        self.moves == Some(self.distance as i64 + error)
    }
}

pub async fn find<D: Dialect>(seen: &[Observation<Board>], prober: &impl Prober) -> Vec<Advice> {
    let answers = seen.iter().map(|Observation { case, numbers }| Answer {
        board: case,
        distance: distance(case),
        moves: numbers.first().copied().filter(|_| numbers.len() == 1),
    });
    // The goal is often wrong for a reason of its own.
    let (goal, answers): (Vec<_>, Vec<_>) = answers.partition(|answer| answer.distance == 0);
    let solves_goal = goal.iter().all(Answer::is_right::<D>);
    if !solves_goal && let Some(advice) = other_goal::<D>(prober).await {
        return vec![advice];
    }
    if answers.len() < LEAST_ANSWERS {
        return Vec::new();
    }
    if answers.iter().chain(&goal).all(|answer| answer.moves == Some(-1)) {
        return vec![Advice::GoalNotRecognised];
    }
    let solves_near =
        answers.iter().filter(|answer| answer.distance <= 2).all(Answer::is_right::<D>);
    let mut advice = Vec::from_iter((solves_near && !solves_goal).then_some(Advice::AlreadyGoal));
    if !answers.iter().all(Answer::is_right::<D>) {
        advice.extend(
            wrong_limit::<D>(&answers)
                .or_else(|| miscount::<D>(&answers, solves_goal))
                .or_else(|| missing_edge::<D>(&answers))
                .or_else(|| missing_jump::<D>(&answers))
                .or_else(|| not_shortest::<D>(&answers)),
        );
    }
    advice
}

/// Whether the program is right on boards that are redrawn to suit it.
async fn other_goal<D: Dialect>(prober: &impl Prober) -> Option<Advice> {
    let is_right_after = async |redraw: fn(&Board) -> Board| {
        for board in Boards::new(0, 0).at_each([2, 5, 8]) {
            let output = prober.output(D::input(&[redraw(&board)])).await;
            if output.is_none_or(|output| D::moves(&output) != [distance(&board) as i64]) {
                return false;
            }
        }
        true
    };
    if is_right_after(transposed).await {
        Some(Advice::TransposedBoard)
    } else {
        is_right_after(recoloured).await.then_some(Advice::SwappedColours)
    }
}

fn wrong_limit<D: Dialect>(answers: &[Answer]) -> Option<Advice> {
    let right = D::LIMIT;
    let has_limit = |&limit: &usize| {
        answers.iter().all(|answer| {
            if answer.distance <= limit { answer.is_off_by(0) } else { answer.moves == Some(-1) }
        })
    };
    let farthest = answers.iter().map(|answer| answer.distance).max()?;
    if has_limit(&1) {
        return Some(Advice::OnlyOneMove);
    }
    // Many faults leave only the nearest boards solved, so a low limit proves little.
    match (right / 2..=farthest).find(has_limit) {
        Some(found) if found < right => Some(Advice::LimitTooLow { found, right }),
        Some(found) => Some(Advice::LimitTooHigh { found, right }),
        None => {
            let (within, beyond): (Vec<_>, Vec<_>) =
                answers.iter().partition(|answer| answer.distance <= right);
            let is_one_wrong_sign = |pair: &[&Answer]| pair[0].moves == pair[1].moves;
            (within.iter().all(|answer| answer.is_right::<D>())
                && beyond.len() > 2
                && beyond.windows(2).all(is_one_wrong_sign))
            .then_some(Advice::NoAnswerBeyondLimit { limit: right })
        }
    }
}

/// At the first move and at the limit, a miscount shows in more ways than one.
fn miscount<D: Dialect>(answers: &[Answer], solves_goal: bool) -> Option<Advice> {
    let inner: Vec<_> =
        answers.iter().filter(|answer| (2..D::LIMIT).contains(&answer.distance)).collect();
    let is_off_by = |error| inner.len() > 3 && inner.iter().all(|answer| answer.is_off_by(error));
    if is_off_by(1) {
        let misses_limit =
            answers.iter().any(|answer| answer.distance == D::LIMIT && answer.moves == Some(-1));
        Some(if solves_goal && misses_limit { Advice::EstimateTooHigh } else { Advice::OneTooHigh })
    } else {
        is_off_by(-1).then_some(Advice::OneTooLow)
    }
}

/// Each jump alone solves one of the boards that take one move.
fn missing_jump<D: Dialect>(answers: &[Answer]) -> Option<Advice> {
    let missed = answers.iter().filter(|answer| answer.distance == 1 && !answer.is_right::<D>());
    let places: HashSet<_> = missed.map(|answer| empty_square(answer.board)).collect();
    let towards_centre = |line: usize| (SIDE / 2) as isize - line as isize;
    let place = places.iter().next().filter(|_| places.len() == 1)?;
    Some(Advice::MissingJump {
        down: towards_centre(place.row),
        right: towards_centre(place.column),
    })
}

fn missing_edge<D: Dialect>(answers: &[Answer]) -> Option<Advice> {
    let fits = |(rows, columns)| {
        let model = Model { rows, columns };
        answers.iter().all(|answer| answer.moves == Some(model.answer(answer.board, D::LIMIT)))
    };
    let bounds =
        [(1..5, 1..5), (0..4, 0..4), (1..5, 0..5), (0..5, 1..5), (0..4, 0..5), (0..5, 0..4)];
    bounds.into_iter().any(fits).then_some(Advice::MissingEdge)
}

/// Every move changes the colour of the empty square, so all ways to the goal have one parity.
fn not_shortest<D: Dialect>(answers: &[Answer]) -> Option<Advice> {
    let is_some_way = |answer: &Answer| {
        let mut lengths = (answer.distance..=D::LIMIT).step_by(2);
        answer.is_right::<D>() || lengths.any(|length| answer.moves == Some(length as i64))
    };
    let wrong = answers.iter().filter(|answer| !answer.is_right::<D>()).count();
    (wrong > 3 && answers.iter().all(is_some_way)).then_some(Advice::NotShortest)
}
