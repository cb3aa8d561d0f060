//! Each "smallest input" breaks a program with that mistake, and no smaller legal input does.

use std::iter;

use wazir::{
    budget::Budget,
    knights::{Board, Solver},
    path::{Puzzle, generate},
};
use wazir_judge::{
    Problem, Tokens,
    classic::Stepper,
    knights::{
        self, Knights,
        classic::{Bound, Cuts, Deepening},
    },
    path::Path,
    turns::Turns,
};

use crate::{figures::onion, lesson::Lesson};

fn words(numbers: impl IntoIterator<Item = impl ToString>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

/// Checks the section at `anchor` against `program`. `cases` have their weights, the lightest first.
/// A short output and its answer must stand in the text.
fn check<P: Problem>(
    anchor: &str,
    cases: impl IntoIterator<Item = (usize, P::Case)>,
    program: impl Fn(&P::Case) -> String,
) {
    let fails = |case: &P::Case| {
        let output = program(case);
        P::judge_all(std::slice::from_ref(case), &mut Tokens::new(output.as_bytes())).is_err()
    };
    let mut cases = cases.into_iter();
    let (least, first) = cases.find(|(_, case)| fails(case)).expect(anchor);
    let as_light = cases.take_while(|&(weight, _)| weight == least).map(|(_, case)| case);
    let mut smallest = iter::once(first.clone()).chain(as_light);
    let sections = Lesson::both(P::NAME).map(|lesson| lesson.section(anchor));
    let shown = sections[0].blocks("text try").next().expect(anchor).trim();
    let Some(case) = smallest.find(|case| P::write(case) == shown && fails(case)) else {
        panic!(
            "{} should show\n{}\nwhich gives {}",
            sections[0],
            P::write(&first),
            program(&first)
        );
    };
    let (output, answer) = (program(&case), P::answer(&case));
    if answer.len() < 40 && answer.lines().count() == 1 {
        for (section, text) in sections.iter().flat_map(|it| [(it, &*output), (it, answer.trim())])
        {
            let is_stated = text.is_empty() || section.text.contains(&format!("`{text}`"));
            assert!(is_stated, "{section} should state {text}");
        }
    }
}

/// The usual backtracking with the first cut, and with the mistake of that name.
struct Backtracker<'a> {
    mistake: &'a str,
    side: usize,
    /// The columns' counts, and then the rows'.
    left: Vec<usize>,
    visited: Vec<bool>,
    route: Vec<usize>,
}

impl Backtracker<'_> {
    fn output(mistake: &str, puzzle: &Puzzle) -> String {
        let side = puzzle.size().width;
        let mut left: Vec<usize> =
            puzzle.column_counts().iter().chain(puzzle.row_counts()).flatten().copied().collect();
        match mistake {
            "swapped-axes" => left.rotate_left(side),
            "start-not-counted" => (left[0], left[side]) = (left[0] + 1, left[side] + 1),
            _ => {}
        }
        let visited = vec![false; side * side];
        let mut search = Backtracker { mistake, side, left, visited, route: Vec::new() };
        search.enter(0, 0);
        words(search.route)
    }

    fn enter(&mut self, row: usize, column: usize) -> bool {
        let Self { side, mistake, .. } = *self;
        if row >= side || column >= side {
            return false;
        }
        let (cell, lines) = (row * side + column, [column, side + row]);
        if self.visited[cell] || lines.iter().any(|&line| self.left[line] == 0) {
            return false;
        }
        self.visited[cell] = mistake != "no-visited-marks";
        for line in lines {
            self.left[line] -= 1;
        }
        self.route.push(cell);
        let is_found = if cell + 1 == side * side && !(mistake == "one-cell" && cell == 0) {
            mistake == "ends-early" || self.left.iter().all(|&left| left == 0)
        } else {
            self.enter(row, column + 1)
                || self.enter(row + 1, column)
                || self.enter(row, column.wrapping_sub(1))
                || (mistake != "missing-direction" && self.enter(row.wrapping_sub(1), column))
        };
        if !is_found {
            self.route.pop();
            self.visited[cell] = mistake == "stays-visited";
            for line in lines {
                self.left[line] += 1;
            }
        }
        is_found
    }
}

#[test]
fn path() {
    let weight = |puzzle: &Puzzle| {
        1000 * puzzle.size().width + puzzle.row_counts().iter().flatten().sum::<usize>()
    };
    let legal: Vec<Puzzle> = (1..=4).flat_map(|side| generate::all_unique(side).unwrap()).collect();
    for mistake in [
        "swapped-axes",
        "start-not-counted",
        "one-cell",
        "ends-early",
        "missing-direction",
        "stays-visited",
        "no-visited-marks",
    ] {
        let cases = legal.iter().map(|puzzle| (weight(puzzle), puzzle.clone()));
        check::<Path>(mistake, cases, |puzzle| Backtracker::output(mistake, puzzle));
    }
    // Every route has the largest number of its board, so one shortest route stands for all.
    let along_the_border = (1..).map(|side| {
        let rows: Vec<usize> = iter::once(side).chain(iter::repeat_n(1, side - 1)).collect();
        let columns: Vec<usize> = rows.iter().rev().copied().collect();
        (side, Puzzle::corner_to_corner(&columns, &rows).unwrap())
    });
    check::<Path>("byte-cells", along_the_border, |puzzle| {
        words(Path::answer(puzzle).split_whitespace().map(|it| it.parse::<u32>().unwrap() % 256))
    });
}

const GOAL: &[u8; 25] = b"111110111100*110000100000";

/// The moves of the first way that the lesson's search finds within `left`, never by `missing`.
fn first_way(board: &mut [u8], previous: usize, left: usize, missing: isize) -> Option<usize> {
    let wrong = board.iter().zip(GOAL).filter(|(square, goal)| square != goal).count();
    if wrong == 0 || wrong - 1 > left {
        return (wrong == 0).then_some(0);
    }
    let empty = board.iter().position(|&square| square == b'*').unwrap();
    let is_jump =
        |from: usize| (from / 5).abs_diff(empty / 5) * (from % 5).abs_diff(empty % 5) == 2;
    let is_tried = |&from: &usize| from != previous && from as isize - empty as isize != missing;
    (0..25).filter(|&from| is_jump(from)).filter(is_tried).find_map(|from| {
        board.swap(from, empty);
        let moves = first_way(board, empty, left - 1, missing);
        board.swap(from, empty);
        Some(moves? + 1)
    })
}

fn knights_output(mistake: &str, board: &Board) -> String {
    let mut squares = board.to_string().replace('\n', "").into_bytes();
    if mistake == "transposed-board" {
        squares = (0..25).map(|square| squares[square % 5 * 5 + square / 5]).collect();
    }
    let missing = if mistake == "missing-jump" { 2 * 5 + 1 } else { 0 };
    let mut way = |depth| first_way(&mut squares, usize::MAX, depth, missing);
    let mut deepen = |first, last| (first..=last).find(|&depth| way(depth).is_some());
    let moves = match mistake {
        "estimate-too-high" => {
            let cuts = Cuts { bound: Bound::Wrong, parity: false, ..Cuts::ALL };
            let mut search = Deepening::new(board, cuts).unwrap();
            search.run(&mut Budget::unlimited()).unwrap();
            search.answer()
        }
        "already-goal" => deepen(1, 15),
        "one-too-high" => deepen(0, 15).map(|moves| moves + 1),
        "limit-too-low" => deepen(0, 14),
        "limit-too-high" => deepen(0, 16),
        "not-shortest" => way(15),
        _ => deepen(0, 15),
    };
    moves.map_or("-1".to_owned(), |moves| moves.to_string())
}

#[test]
fn knights() {
    let nearest = || {
        let next = Board::GOAL.moves().filter_map(|jump| Board::GOAL.after(jump));
        iter::once((0, Board::GOAL)).chain(next.map(|board| (1, board)))
    };
    for mistake in [
        "estimate-too-high",
        "already-goal",
        "one-too-high",
        "not-shortest",
        "missing-jump",
        "transposed-board",
    ] {
        check::<Knights>(mistake, nearest(), |board| knights_output(mistake, board));
    }
    // A wrong limit treats all boards at one distance alike, so one stands for all.
    for mistake in ["limit-too-low", "limit-too-high"] {
        let section = Lesson::read("knights", "en").section(mistake);
        let shown: Board = section.blocks("text try").next().unwrap().parse().unwrap();
        let far = Solver::new(&Board::GOAL).distance(&shown).unwrap().unwrap();
        let (nearer, _) = knights::generate(far - 1..=far - 1, 1, 0).next().unwrap();
        let cases = [(far - 1, nearer), (far, shown)];
        check::<Knights>(mistake, cases, |board| knights_output(mistake, board));
    }
}

#[test]
fn turns() {
    let sides = |first| (first..=512).map(|side| (side, side));
    let changed =
        |side: usize, change: &dyn Fn(u64) -> i64| words(onion(side, true).into_iter().map(change));
    check::<Turns>("too-few-turns", sides(2), |&side| {
        let snake = |cell: usize| {
            let (row, column) = (cell / side, cell % side);
            row * side + if row % 2 == 0 { column + 1 } else { side - column }
        };
        words((0..side * side).map(snake))
    });
    check::<Turns>("no-caps", sides(2), |&side| words(onion(side, false)));
    check::<Turns>("last-step-missing", sides(2), |&side| {
        // The head has numbered the long arm of each layer when it comes to the middle.
        let middle = (3..=side as u64).step_by(2).map(|layer| 2 * layer).sum::<u64>() + 1;
        changed(side, &|step| if side % 2 == 1 && step == middle { 0 } else { step as i64 })
    });
    check::<Turns>("steps-from-zero", sides(2), |&side| changed(side, &|step| step as i64 - 1));
    // A smaller square has only numbers that this one has too.
    check::<Turns>("short-overflow", sides(181), |&side| changed(side, &|it| (it as i16).into()));
}
