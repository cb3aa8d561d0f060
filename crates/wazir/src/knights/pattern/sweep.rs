//! Bit-parallel breadth-first search: a pattern's positions are bits, and move thousands at a time.
//!
//! There is a set of indices for each place of the empty square. A white knight's jump keeps the
//! index, and a black knight's adds the difference of two weights. So one move takes a whole set to
//! the union of itself and a shifted copy.
//!
//! Take a pattern of three squares a, b and c with the weights 1, 2 and 4, where a knight can jump
//! from a to c. With c empty, the search has seen the indices 1 (a is black) and 2 (b is black).
//! The jump leaves a empty:
//!
//! | Index | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 |
//! |---|---|---|---|---|---|---|---|---|
//! | Seen with c empty | | x | x | | | | | |
//! | If the knight is white: the same | | x | x | | | | | |
//! | If it is black: moved up by 4 − 1 | | | | | x | x | | |
//! | Allowed with a empty: the even ones | x | | x | | x | | x | |
//! | Seen with a empty | | | x | | x | | | |
//!
//! Both colours were tried on both positions, and one mask dropped the two wrong guesses: either
//! leaves the bit of a set. What remains is 2, where a white knight went to c, and 4, where a black
//! one did.
//!
//! The empty square changes shade with each move, so the sets of one shade are only read while
//! those of the other are written, and threads need no locks.

use std::{array, mem};

use multiversion::multiversion;

use super::layout::{BLOCK_BITS, BLOCK_WORDS, Layout, Weight};
use crate::{
    knights::{
        graph::Graph,
        position::{MAX_SQUARES, Position, members},
    },
    parallel,
};

type Block = [u64; BLOCK_WORDS];

/// For each of the six low bits of an index, the places in a word where it is clear.
const CLEAR_IN_WORD: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

const BLOCKS_PER_TASK: usize = 64;
const BLOCKS_WORTH_THREADS: u64 = 4096;

/// The positions seen so far with the empty square in one place.
#[derive(Default)]
struct Set {
    /// With a spare block at each end, where shifted reads may stray.
    seen: Vec<Block>,
    /// For each block, whether it grew when it was last written.
    grew: Vec<bool>,
}

/// What to do with the positions that a move reaches for the first time.
pub enum Record<'a> {
    Nothing,
    Count,
    /// Set their bits here, where all sets stand in a row.
    Mark(&'a mut [u64]),
}

pub struct Sweep {
    pub graph: Graph,
    pub layout: Layout,
    sets: Vec<Set>,
    /// The places of the empty square after the next move.
    pub next_squares: u64,
    /// The indices that have a possible number of black knights: by the number among the bits that
    /// choose the block, and by whether the empty square is in the pattern.
    possible: Vec<[Block; 2]>,
}

impl Sweep {
    /// A search that has seen only `goal`.
    pub fn new(graph: &Graph, layout: Layout, goal: Position) -> Self {
        let mut sets: Vec<Set> = (0..MAX_SQUARES).map(|_| Set::default()).collect();
        for square in members(graph.squares) {
            let blocks = layout.blocks(square);
            sets[square] =
                Set { seen: vec![[0; BLOCK_WORDS]; blocks + 2], grew: vec![false; blocks] };
        }
        let empty = graph.empty_square(goal);
        let place = layout.weights[empty].place(layout.index(goal.black));
        sets[empty].seen[1..].as_flattened_mut()[place / 64] = 1 << (place % 64);
        sets[empty].grew[place >> BLOCK_BITS] = true;
        let possible = possible_indices(&layout);
        Self {
            graph: graph.clone(),
            layout,
            sets,
            next_squares: graph.squares_at_parity(empty, 1),
            possible,
        }
    }

    pub fn has_seen(&self, empty: usize, index: usize) -> bool {
        let place = self.layout.weights[empty].place(index);
        self.sets[empty].seen[1..].as_flattened()[place / 64] >> (place % 64) & 1 == 1
    }

    /// Goes one move further. Gives 0 if nothing is new, and with [`Record::Count`] how much is.
    pub fn advance(&mut self, record: Record) -> u64 {
        let is_counting = matches!(record, Record::Count);
        let mut marks =
            if let Record::Mark(marks) = record { marks.as_chunks_mut().0 } else { &mut [] };
        let mut targets: Vec<(usize, Set)> = members(self.next_squares)
            .map(|square| (square, mem::take(&mut self.sets[square])))
            .collect();
        debug_assert_eq!(self.graph.around(self.next_squares) & self.next_squares, 0);
        let mut tasks = Vec::new();
        let mut unplanned = targets.iter_mut().peekable();
        for square in members(self.graph.squares) {
            let marks = marks.split_off_mut(..self.layout.blocks(square)).unwrap_or_default();
            let Some((_, set)) = unplanned.next_if(|(target, _)| *target == square) else {
                continue;
            };
            let mut marks = marks.chunks_mut(BLOCKS_PER_TASK);
            let chunks =
                set.seen[1..].chunks_mut(BLOCKS_PER_TASK).zip(set.grew.chunks_mut(BLOCKS_PER_TASK));
            for (first_block, (seen, grew)) in (0..).step_by(BLOCKS_PER_TASK).zip(chunks) {
                let marks = marks.next().unwrap_or_default();
                tasks.push(Task { square, first_block, seen, grew, marks, is_counting });
            }
        }
        // Tasks with the same indices read the same blocks, which are then in the cache.
        tasks.sort_by_cached_key(|task| {
            self.layout.weights[task.square].index(task.first_block << BLOCK_BITS)
        });
        let is_large = self.layout.all_blocks() >= BLOCKS_WORTH_THREADS;
        let found = parallel::map(tasks, is_large, |task| run(self, task)).iter().sum();
        for (square, set) in targets {
            self.sets[square] = set;
        }
        self.next_squares ^= self.graph.squares;
        found
    }

    /// The positions seen in the block of indices from `start`, moved down by `words`, unless that
    /// block has nothing new.
    #[inline]
    fn source(&self, empty: usize, start: usize, words: isize) -> Option<&Block> {
        let (set, block) =
            (&self.sets[empty], self.layout.weights[empty].place(start) >> BLOCK_BITS);
        let first = ((block + 1) * BLOCK_WORDS).wrapping_add_signed(words);
        set.grew[block].then(|| set.seen.as_flattened()[first..].first_chunk())?
    }
}

/// Some blocks of one set, to be brought one move further.
struct Task<'a> {
    square: usize,
    first_block: usize,
    seen: &'a mut [Block],
    grew: &'a mut [bool],
    marks: &'a mut [Block],
    is_counting: bool,
}

/// Makes every jump that leaves the task's square empty. Gives what [`Sweep::advance`] does.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn run(sweep: &Sweep, task: Task) -> u64 {
    let Task { square, first_block, seen, grew, marks, is_counting } = task;
    let from = sweep.layout.weights[square];
    let vacated = without_knight_on(from);
    let mut found = 0;
    for (block, (seen, grew)) in seen.iter_mut().zip(grew).enumerate() {
        let start = from.index((first_block + block) << BLOCK_BITS);
        let mut new = [0; BLOCK_WORDS];
        *grew = false;
        let mut has_source = false;
        for target in members(sweep.graph.jumps[square]) {
            let to = sweep.layout.weights[target];
            let has_landed = start >> BLOCK_BITS & to.blocks() != 0;
            if !has_landed && let Some(white) = sweep.source(target, start, 0) {
                has_source = true;
                for (new, white) in new.iter_mut().zip(white) {
                    *new |= white;
                }
            }
            if !has_landed && to.blocks() != 0 {
                continue;
            }
            // Bits that a shift carries to a wrong index either are zero or fall to `vacated`.
            let before = start - (to.blocks() << BLOCK_BITS) + (from.blocks() << BLOCK_BITS);
            if let Some(black) =
                sweep.source(target, before, from.words() as isize - to.words() as isize)
            {
                has_source = true;
                for (new, black) in new.iter_mut().zip(black) {
                    *new |= black >> from.bits() << to.bits();
                }
            }
        }
        if !has_source {
            continue;
        }
        let possible = &sweep.possible[start.count_ones() as usize][usize::from(from.0 != 0)];
        let mut any = 0;
        for word in 0..BLOCK_WORDS {
            new[word] &= vacated[word] & possible[word] & !seen[word];
            any |= new[word];
        }
        if any == 0 {
            continue;
        }
        *grew = true;
        found +=
            if is_counting { new.iter().map(|word| u64::from(word.count_ones())).sum() } else { 1 };
        for word in 0..BLOCK_WORDS {
            seen[word] |= new[word];
        }
        if let Some(marks) = marks.get_mut(block) {
            for word in 0..BLOCK_WORDS {
                marks[word] |= new[word];
            }
        }
    }
    found
}

/// The indices in a block that have no black knight on the square with `weight`.
#[inline]
fn without_knight_on(weight: Weight) -> Block {
    let in_word =
        CLEAR_IN_WORD.get(weight.bits().trailing_zeros() as usize).map_or(!0, |&bits| bits);
    array::from_fn(|word| if word & weight.words() == 0 { in_word } else { 0 })
}

fn possible_indices(layout: &Layout) -> Vec<[Block; 2]> {
    let mut with_ones = [0_u64; 7];
    for bit in 0..64_u32 {
        with_ones[bit.count_ones() as usize] |= 1 << bit;
    }
    let block = |above: usize, empty_is_inside: bool| {
        let allowed = layout.black_inside(empty_is_inside);
        let words: [u64; 7] = array::from_fn(|in_word_number| {
            (0..7)
                .filter(|ones| allowed.contains(&(above + in_word_number + ones)))
                .map(|ones| with_ones[ones])
                .sum()
        });
        array::from_fn(|word| words[word.count_ones() as usize])
    };
    (0..=layout.pattern_size - BLOCK_BITS)
        .map(|above| [block(above, false), block(above, true)])
        .collect()
}
