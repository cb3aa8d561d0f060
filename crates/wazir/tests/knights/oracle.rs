//! Breadth-first search on the text of boards. It shares no code with the solvers.

use std::collections::BTreeMap;

use wazir::knights::{self, Board, Solution};

/// The boards, with `/` between their rows, that are one move from `board`, in the manual's order.
pub fn neighbours(board: &str) -> Vec<String> {
    let width = board.find('/').unwrap_or(board.len()) + 1;
    let mut found = Vec::new();
    for (to, _) in board.match_indices('*') {
        for (from, _) in board.bytes().enumerate().filter(|&(_, byte)| matches!(byte, b'0' | b'1'))
        {
            if (from / width).abs_diff(to / width) * (from % width).abs_diff(to % width) == 2 {
                let mut next = board.as_bytes().to_vec();
                next.swap(from, to);
                found.push(String::from_utf8(next).unwrap());
            }
        }
    }
    found
}

/// Each board within `depth` moves of `goal`, with its distance and its number of shortest ways.
pub fn search(goal: &str, depth: usize) -> BTreeMap<String, (usize, u128)> {
    let mut seen = BTreeMap::from([(goal.to_owned(), (0, 1_u128))]);
    let mut rim = vec![goal.to_owned()];
    for distance in (1..=depth).take(1000) {
        for board in std::mem::take(&mut rim) {
            let ways = seen[&board].1;
            for next in neighbours(&board) {
                let known = seen.entry(next.clone()).or_insert_with(|| {
                    rim.push(next);
                    (distance, 0)
                });
                known.1 += if known.0 == distance { ways } else { 0 };
            }
        }
    }
    seen
}

/// The boards after each move of the first shortest solution, given the result of [`search`].
pub fn first_way(start: &str, known: &BTreeMap<String, (usize, u128)>) -> Vec<String> {
    let nearer = |board: &String| {
        let is_nearer = |next: &String| known.get(next).is_some_and(|it| it.0 < known[board].0);
        neighbours(board).into_iter().find(is_nearer)
    };
    std::iter::successors(Some(start.to_owned()), nearer).skip(1).collect()
}

/// The boards after each move of `solution`.
pub fn way(start: &Board, solution: &Solution) -> Vec<String> {
    let play = |board: &mut Board, &jump| {
        *board = board.after(jump)?;
        Some(text(board))
    };
    solution.moves.iter().scan(*start, play).collect()
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn text(board: &Board) -> String {
    board.to_string().replace('\n', "/")
}

#[track_caller]
pub fn replay(start: &Board, solution: &Solution, goal: &Board) {
    assert_eq!(solution.moves.len(), solution.distance, "{start:?}");
    assert_eq!(knights::check(start, &solution.moves, goal), Ok(()), "{start:?}");
}
