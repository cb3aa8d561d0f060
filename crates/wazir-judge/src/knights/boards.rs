//! Boards that are chosen to break programs.

use std::{
    collections::HashMap,
    iter,
    ops::RangeInclusive,
    sync::{LazyLock, Mutex},
};

use rand::RngExt;
use wazir::{
    grid::Cell,
    knights::{self, Board, Generator, Solver, Square},
    random::{Random, seeded},
};

pub const SIDE: usize = 5;

/// The exact number of moves that `board` takes.
pub fn distance(board: &Board) -> usize {
    static KNOWN: LazyLock<Mutex<(Solver, HashMap<Board, usize>)>> =
        LazyLock::new(|| Mutex::new((Solver::new(&Board::GOAL), HashMap::new())));
    let (solver, known) = &mut *KNOWN.lock().expect("no panic");
    *known.entry(*board).or_insert_with(|| {
        solver.distance(board).ok().flatten().expect("every board reaches the goal")
    })
}

/// The usual estimate of a board's distance: the knights that differ from the goal's.
pub fn misplaced(board: &Board) -> usize {
    let is_misplaced = |&(cell, square): &(_, Square)| {
        square != Square::Empty && Board::GOAL.get(cell) != Some(square)
    };
    board.squares().filter(is_misplaced).count()
}

pub fn empty_square(board: &Board) -> Cell {
    let empty = board.squares().find(|&(_, square)| square == Square::Empty);
    empty.expect("a contest's board has an empty square").0
}

pub fn neighbours(board: Board) -> impl Iterator<Item = Board> {
    board.moves().filter_map(move |jump| board.after(jump))
}

/// Every board of at most `moves` moves, the nearest first.
pub fn all_within(moves: usize) -> Vec<Board> {
    let (mut boards, mut rim) = (vec![Board::GOAL], 0);
    for _ in 0..moves {
        for place in std::mem::replace(&mut rim, boards.len())..boards.len() {
            let new: Vec<_> =
                neighbours(boards[place]).filter(|next| !boards.contains(next)).collect();
            boards.extend(new);
        }
    }
    boards
}

pub fn transposed(board: &Board) -> Board {
    let mirrored = |cell: Cell| board.get(Cell::new(cell.column, cell.row));
    Board::from_fn(board.size(), mirrored).expect("it has the same squares")
}

pub fn recoloured(board: &Board) -> Board {
    let swapped = |square| match square {
        Square::White => Square::Black,
        Square::Black => Square::White,
        Square::Empty => Square::Empty,
    };
    Board::from_fn(board.size(), |cell| board.get(cell).map(swapped))
        .expect("it has the same squares")
}

/// `count` boards, each with its distance from the goal, which is one of `distances`.
///
/// # Panics
/// If the range is empty, or no board is that far.
pub fn generate(
    distances: RangeInclusive<usize>,
    count: usize,
    seed: u64,
) -> impl Iterator<Item = (Board, usize)> {
    let mut boards = Boards::new(seed, 0);
    let distances: Vec<usize> =
        (0..count).map(|_| boards.random.random_range(distances.clone())).collect();
    distances.into_iter().map(move |distance| (boards.at(distance), distance))
}

/// A seeded source of boards.
pub struct Boards {
    generator: Generator,
    pub random: Random,
}

impl Boards {
    /// How many boards are drawn to find an unusual one.
    const DRAWS: usize = 120;

    pub fn new(seed: u64, stream: u64) -> Self {
        Self { generator: Generator::default(), random: seeded(seed, stream) }
    }

    pub fn at(&mut self, distance: usize) -> Board {
        self.generator.board_at(distance, &mut self.random).expect("some board is that far")
    }

    pub fn at_each(&mut self, distances: impl IntoIterator<Item = usize>) -> Vec<Board> {
        distances.into_iter().map(|distance| self.at(distance)).collect()
    }

    /// Any board, which is nearly always far beyond the contest's limit.
    pub fn any(&mut self) -> Board {
        knights::shuffled(&Board::GOAL, &mut self.random)
    }

    /// Boards at `distance`, from those that look nearest to those that look farthest.
    ///
    /// The first make a search with the usual estimate slow. The last leave it no slack, so they
    /// show an estimate that is one too high.
    pub fn by_estimate(&mut self, distance: usize) -> Vec<Board> {
        let mut boards = self.at_each(iter::repeat_n(distance, Self::DRAWS));
        boards.sort_by_cached_key(misplaced);
        boards
    }

    /// A board at `distance` for each place of the empty square that the draws come upon.
    pub fn by_empty_square(&mut self, distance: usize) -> Vec<Board> {
        let mut boards = self.at_each(iter::repeat_n(distance, Self::DRAWS));
        boards.sort_by_cached_key(empty_square);
        boards.dedup_by_key(|board| empty_square(board));
        boards
    }
}
