//! The method for many boards near the goal: all of them meet the goal's search at once.
//!
//! Boards with the same empty square have the same sequences of moves, so a sequence is played on
//! all of them with vector instructions. The meeting is held for one place of the empty square at
//! a time, so that the goal's side is a single bit set that fits the cache. Nothing branches on
//! what a board holds.

use std::{array, mem};

use multiversion::multiversion;

use super::{
    graph::{Graph, Jump, Position, members},
    query::Verdict,
};

const MOST_SQUARES: usize = 25;

/// The bit set's size. The empty square needs no bit, and one knight follows from the others.
const WORDS: usize = (1 << (MOST_SQUARES - 2)) / 32;

/// A length is tried while it takes no more look-ups than this, and as many more for each board.
const LOOK_UPS: usize = 600_000;
const LOOK_UPS_PER_BOARD: usize = 100;
const MOST_LOOK_UPS: usize = 8_000_000;

/// For each place of the empty square, positions as the squares of their black knights.
type Positions = [Vec<u32>; MOST_SQUARES];

/// Whether the method works on this board, which has one empty square.
pub const fn suits(graph: &Graph) -> bool {
    graph.squares >> MOST_SQUARES == 0
}

/// About what each of so many `boards` costs, at the contest's distances.
pub const fn steps_per_board(boards: usize) -> u64 {
    (15 + 150_000 / boards) as u64
}

/// Settles those `starts` that are near enough. Each comes with its place in `verdicts`.
pub fn settle(
    graph: &Graph,
    goal: Position,
    starts: impl Iterator<Item = (usize, Position)>,
    max_moves: usize,
    verdicts: &mut [Verdict],
) {
    let mut groups: [Group; MOST_SQUARES] = array::from_fn(|_| Group::default());
    for (number, start) in starts {
        let group = &mut groups[graph.empty_square(start)];
        group.numbers.push(number as u32);
        group.blacks.push(start.black as u32);
        group.has_met.push(0);
    }
    let mut ball = Ball::new(graph, goal);
    let (mut forward, mut sequences) = (0, 1);
    for length in 0..=max_moves {
        let open: usize = groups.iter().map(|group| group.numbers.len()).sum();
        // A move more on the boards' side about triples their work.
        let (by_boards, by_goal) = (open * sequences * 3, ball.cost_of_growing());
        if open == 0
            || by_boards.min(by_goal) > MOST_LOOK_UPS.min(LOOK_UPS + LOOK_UPS_PER_BOARD * open)
            || length > 64
        {
            return;
        }
        if length > 0 && by_goal < by_boards {
            ball.grow();
        } else if length > 0 {
            (forward, sequences) = (forward + 1, sequences * 3);
        }
        let starts = graph.squares_at_parity(graph.empty_square(goal), length);
        if members(starts).all(|start| groups[start].numbers.is_empty()) {
            continue;
        }
        for middle in members(graph.squares_at_parity(graph.empty_square(goal), length - forward)) {
            ball.with_rim(middle, |rim| {
                each_sequence(graph, &mut vec![middle], forward, &mut |squares| {
                    let group = &mut groups[squares[forward]];
                    play(squares, &group.blacks, rim, &mut group.has_met);
                });
            });
        }
        members(starts)
            .for_each(|start| groups[start].retire(Verdict::Distance(length as u32), verdicts));
    }
    for &number in groups.iter().flat_map(|group| &group.numbers) {
        verdicts[number as usize] = Verdict::OutOfReach;
    }
}

/// The open boards with the same empty square.
#[derive(Default)]
struct Group {
    numbers: Vec<u32>,
    blacks: Vec<u32>,
    has_met: Vec<u8>,
}

impl Group {
    /// Gives those that have met the goal's side their `verdict`, and drops them.
    fn retire(&mut self, verdict: Verdict, verdicts: &mut [Verdict]) {
        if !self.has_met.contains(&1) {
            return;
        }
        let mut kept = 0;
        for place in 0..self.numbers.len() {
            if mem::take(&mut self.has_met[place]) == 1 {
                verdicts[self.numbers[place] as usize] = verdict;
            } else {
                (self.numbers[kept], self.blacks[kept]) = (self.numbers[place], self.blacks[place]);
                kept += 1;
            }
        }
        self.numbers.truncate(kept);
        self.blacks.truncate(kept);
        self.has_met.truncate(kept);
    }
}

/// Visits each way to extend `squares` by `moves` jumps, none of which undoes the one before.
fn each_sequence(
    graph: &Graph,
    squares: &mut Vec<usize>,
    moves: usize,
    visit: &mut impl FnMut(&[usize]),
) {
    let (Some(&last), 1..) = (squares.last(), moves) else { return visit(squares) };
    let barred = squares.iter().nth_back(1).map_or(0, |before| 1 << before);
    for next in members(graph.jumps[last] & !barred) {
        squares.push(next);
        each_sequence(graph, squares, moves - 1, visit);
        squares.pop();
    }
}

#[inline]
fn after(black: u32, jump: Jump) -> u32 {
    black ^ ((black >> jump.from & 1).wrapping_neg() & jump.ends() as u32)
}

/// The word and the bit of a position in the set for `empty`.
#[inline]
fn locate(black: u32, empty: usize) -> (usize, u32) {
    let key = black | black >> (MOST_SQUARES - 1) << empty;
    (key as usize / 32 % WORDS, key % 32)
}

/// Moves the empty square of each position from the last of `squares` to the first, and notes
/// which positions are then in `rim`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn play(squares: &[usize], blacks: &[u32], rim: &[u32; WORDS], has_met: &mut [u8]) {
    const LANES: usize = 256;
    let mut buffer = [0; LANES];
    for (blacks, has_met) in blacks.chunks(LANES).zip(has_met.chunks_mut(LANES)) {
        let played = &mut buffer[..blacks.len()];
        played.copy_from_slice(blacks);
        for pair in squares.windows(2).rev() {
            let jump = Jump::new(pair[0], pair[1]);
            for black in &mut *played {
                *black = after(*black, jump);
            }
        }
        for (&black, has_met) in played.iter().zip(has_met) {
            let (word, bit) = locate(black, squares[0]);
            *has_met |= (rim[word] >> bit & 1) as u8;
        }
    }
}

/// The goal's side. Its rim is never stored: it is the neighbours of the layer within.
struct Ball<'a> {
    graph: &'a Graph,
    goal_square: usize,
    radius: usize,
    /// The two layers within the rim, each on the squares of one colour; at first, the goal.
    layers: Positions,
    /// Clear between uses.
    set: Box<[u32; WORDS]>,
}

impl<'a> Ball<'a> {
    fn new(graph: &'a Graph, goal: Position) -> Self {
        let (mut layers, goal_square) = (Positions::default(), graph.empty_square(goal));
        layers[goal_square].push(goal.black as u32);
        let set = vec![0; WORDS].try_into().expect("it has that length");
        Self { graph, goal_square, radius: 0, layers, set }
    }

    /// About the look-ups that one move more takes.
    fn cost_of_growing(&self) -> usize {
        12 * self.layers.iter().map(Vec::len).sum::<usize>()
    }

    fn grow(&mut self) {
        let rim = if self.radius == 0 {
            0
        } else {
            self.graph.squares_at_parity(self.goal_square, self.radius)
        };
        for empty in members(rim) {
            let older = mem::take(&mut self.layers[empty]);
            let most =
                members(self.graph.jumps[empty]).map(|before| self.layers[before].len()).sum();
            let (mut layer, mut found) = (vec![0; most], 0);
            for &black in &older {
                insert(&mut self.set, black, empty);
            }
            each_neighbour(self.graph, &self.layers, empty, |black| {
                layer[found] = black;
                found += usize::from(insert(&mut self.set, black, empty));
            });
            layer.truncate(found);
            for &black in older.iter().chain(&layer) {
                self.set[locate(black, empty).0] = 0;
            }
            self.layers[empty] = layer;
        }
        self.radius += 1;
    }

    /// Shows `look` the rim's positions with this `empty` square, and some from further in.
    fn with_rim(&mut self, empty: usize, look: impl FnOnce(&[u32; WORDS])) {
        let (Self { graph, layers, set, .. }, mut marked) = (self, 0);
        // The goal has no layer within it, and stands in the rim's own place.
        let own = layers[empty].first().copied();
        own.map(|black| insert(set, black, empty));
        each_neighbour(graph, layers, empty, |black| {
            insert(set, black, empty);
            marked += 1;
        });
        look(set);
        if marked > WORDS / 16 {
            set.fill(0);
        } else {
            each_neighbour(graph, layers, empty, |black| set[locate(black, empty).0] = 0);
            own.inspect(|&black| set[locate(black, empty).0] = 0);
        }
    }
}

/// Whether the position is new to `set`.
#[inline]
fn insert(set: &mut [u32; WORDS], black: u32, empty: usize) -> bool {
    let (word, bit) = locate(black, empty);
    let is_new = set[word] >> bit & 1 == 0;
    set[word] |= 1 << bit;
    is_new
}

/// Visits the positions with this `empty` square that are one move from those in `layers`.
#[inline]
fn each_neighbour(graph: &Graph, layers: &Positions, empty: usize, mut visit: impl FnMut(u32)) {
    for before in members(graph.jumps[empty]) {
        let jump = Jump::new(empty, before);
        for &black in &layers[before] {
            visit(after(black, jump));
        }
    }
}
