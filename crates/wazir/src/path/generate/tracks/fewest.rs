//! A puzzle for a route that must stay as it is, with few given pieces.
//!
//! Iterated greedy search: drop a few of the pieces, give the most telling ones until the rules
//! solve the puzzle again, and take back those that have become needless.

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    board, give,
    pieces::{Piece, PieceChooser},
};
use crate::{
    budget::{Budget, GaveUp},
    grid::Cell,
    path::{
        Puzzle, Route,
        generate::{GenerateError, MAX_GENERATED_SIDE},
        rules::{Difficulty, PartialBoard},
    },
    random::Random,
};

/// The search ends after this many rounds, or once it has spent this many steps.
const ROUNDS: usize = 1_000;
const STEPS: u64 = 20_000_000;

const MOST_DROPPED: usize = 3;

/// Pieces tried for each one that is given.
const CANDIDATES: usize = 6;

/// A puzzle whose one route is `route`, with the fewest pieces found, and the tier that it needs.
///
/// That tier is `difficulty` unless no choice of pieces that was tried needs it; then it is easier.
///
/// # Errors
/// If the board is too large, or `budget` runs out.
pub fn with_route(
    route: &Route,
    difficulty: Difficulty,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(Puzzle, Difficulty), GenerateError> {
    let (size, mut puzzle) = (route.size(), Puzzle::of_route(route));
    if size.width.max(size.height) > MAX_GENERATED_SIDE {
        return Err(GenerateError::Size(size));
    }
    let (blank, all) = (board(&puzzle), pieces_of(route, &puzzle));
    let last_step = budget.spent().saturating_add(STEPS);
    let mut chooser = PieceChooser::new(difficulty, budget);
    let mut round = |pieces, random: &mut Random| {
        let found = complete(&mut chooser, &blank, &all, pieces, random)?;
        Ok::<_, GaveUp>((found, chooser.budget.spent() >= last_step))
    };
    let (mut best, _) = round(Vec::new(), random)?;
    let mut current = best.0.clone();
    for _ in 1..ROUNDS {
        if current.is_empty() {
            break;
        }
        let mut pieces = current.clone();
        pieces.shuffle(random);
        pieces.truncate(pieces.len().saturating_sub(random.random_range(1..=MOST_DROPPED)));
        let ((pieces, tier), is_last) = round(pieces, random)?;
        if tier > best.1 || tier == best.1 && pieces.len() < best.0.len() {
            best = (pieces.clone(), tier);
        }
        if pieces.len() <= current.len() {
            current = pieces;
        }
        if is_last {
            break;
        }
    }
    for (at, sides) in best.0 {
        give(&mut puzzle, size.cell(at), sides);
    }
    Ok((puzzle, best.1))
}

/// Each piece of `route`. One at an end runs on through its gate in `puzzle`.
fn pieces_of(route: &Route, puzzle: &Puzzle) -> Vec<Piece> {
    let links = route.links();
    let piece = |&cell: &Cell| {
        let gate = route.ends().iter().position(|&end| end == cell).and_then(|it| puzzle.gate(it));
        let at = route.size().index(cell);
        (at, gate.map_or(links[at], |gate| links[at] | gate))
    };
    route.cells().iter().map(piece).collect()
}

/// Adds some of `all` to `pieces` until they solve `blank`, and keeps those that are needed.
fn complete(
    chooser: &mut PieceChooser,
    blank: &PartialBoard,
    all: &[Piece],
    mut pieces: Vec<Piece>,
    random: &mut Random,
) -> Result<(Vec<Piece>, Difficulty), GaveUp> {
    let tier = chooser.tier;
    let (mut board, mut needed) = chooser.with(blank, &pieces, tier)?;
    while needed.is_none() {
        let open: Vec<_> = all.iter().filter(|piece| board.squares[piece.0].open != 0).collect();
        let mut tried = Vec::new();
        for &&piece in open.sample(random, CANDIDATES) {
            tried.push((piece, chooser.with(&board, &[piece], tier)?));
        }
        let best =
            tried.into_iter().max_by_key(|(_, (it, needed))| (needed.is_some(), it.progress));
        let (piece, outcome) = best.expect("an unsolved board has an unfinished cell of the route");
        pieces.push(piece);
        (board, needed) = outcome;
    }
    pieces.shuffle(random);
    let (kept, needed) = chooser.needed_among(blank, &pieces)?;
    Ok((kept, needed.expect("the pieces that are kept solve the board")))
}
