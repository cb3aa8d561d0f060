//! Bidirectional search for many boards near the goal at once, with vector instructions (SIMD).
//!
//! Boards with the same empty square have the same sequences of moves, so a sequence is played on
//! all of them, eight to a vector, and the results are looked up in a breadth-first search from the
//! goal. That is done for one place of the empty square at a time, so that the goal's side is a
//! single bit set that fits the cache. Nothing branches on what a board holds.
//!
//! Lengths are tried in rising order, so the first at which a board meets the goal's side is its
//! distance.
//!
//! Without this method, 20,000 boards at distance 15 take nine times as long, and a million twice.

use std::{array, mem};

use multiversion::multiversion;

use crate::{
    budget::{Budget, GaveUp},
    knights::{
        graph::Graph,
        position::{Jump, Position, members},
        query::{Distance, Query},
    },
};

const MOST_SQUARES: usize = 25;

/// The bit set's size. The empty square needs no bit, and one knight follows from the others.
const WORDS: usize = (1 << (MOST_SQUARES - 2)) / 32;

/// The bit that marks a board which has met the goal's side.
const HAS_MET: u32 = 31;

/// The boards in a vector.
const LANES: usize = 8;

/// A length is tried while it takes no more look-ups than this, and as many more for each board.
const LOOK_UPS: usize = 600_000;
const LOOK_UPS_PER_BOARD: usize = 100;
const MOST_LOOK_UPS: usize = 8_000_000;

/// What the goal's side holds after it has grown, for each look-up that this took.
const BYTES_PER_LOOK_UP: usize = 2;

/// On a board with few moves the look-ups never add up to a limit, so the lengths have one too.
const MAX_LENGTH: usize = 64;

/// For each place of the empty square, positions as the squares of their black knights.
type Positions = [Vec<u32>; MOST_SQUARES];

/// Whether the method works on this board, which has one empty square.
pub const fn suits(graph: &Graph) -> bool {
    graph.squares >> MOST_SQUARES == 0
}

/// Settles those `starts` that are near enough. Each comes with its place in `distances`.
pub fn settle(
    graph: &Graph,
    goal: Position,
    starts: impl Iterator<Item = (usize, Position)>,
    query: Query,
    distances: &mut [Distance],
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    debug_assert!(suits(graph));
    let mut groups: [Group; MOST_SQUARES] = array::from_fn(|_| Group::default());
    for (number, start) in starts {
        let group = &mut groups[graph.empty_square(start)];
        group.numbers.push(number as u32);
        group.blacks.push(start.black as u32);
    }
    groups.iter_mut().for_each(Group::pad);
    let mut goal_side = GoalSide::new(graph, goal);
    let (mut forward, mut sequences) = (0, 1);
    for length in 0..=query.max_moves {
        let open: usize = groups.iter().map(|group| group.blacks.len()).sum();
        // A move more on the boards' side about triples their work.
        let (by_boards, by_goal) = (open * sequences * 3, goal_side.cost_of_growing(query.memory));
        if open == 0
            || by_boards.min(by_goal) > MOST_LOOK_UPS.min(LOOK_UPS + LOOK_UPS_PER_BOARD * open)
            || length > MAX_LENGTH
        {
            return Ok(());
        }
        budget.spend(by_boards.min(by_goal) as u64 / 4)?;
        if length > 0 && by_goal < by_boards {
            goal_side.grow();
        } else if length > 0 {
            (forward, sequences) = (forward + 1, sequences * 3);
        }
        let starts = graph.squares_at_parity(graph.empty_square(goal), length);
        if members(starts).all(|start| groups[start].numbers.is_empty()) {
            continue;
        }
        for middle in members(graph.squares_at_parity(graph.empty_square(goal), length - forward)) {
            goal_side.with_rim(middle, |rim| {
                each_sequence(graph, middle, &mut Vec::new(), forward, &mut |start, jumps| {
                    play(jumps, &mut groups[start], middle, rim);
                });
            });
        }
        members(starts).for_each(|start| groups[start].retire(Distance::of(length), distances));
    }
    for &number in groups.iter().flat_map(|group| &group.numbers) {
        distances[number as usize] = Distance::OutOfReach;
    }
    Ok(())
}

/// The open boards with the same empty square.
#[derive(Default)]
struct Group {
    numbers: Vec<u32>,
    /// With the bit [`HAS_MET`]. Once that is set, a board's look-ups go astray, and do no harm.
    blacks: Vec<u32>,
}

impl Group {
    /// Gives those that have met the goal's side their `distance`, and drops them.
    fn retire(&mut self, distance: Distance, distances: &mut [Distance]) {
        if self.blacks.iter().fold(0, |any, black| any | black) >> HAS_MET == 0 {
            return;
        }
        let mut kept = 0;
        for place in 0..self.numbers.len() {
            if self.blacks[place] >> HAS_MET == 1 {
                distances[self.numbers[place] as usize] = distance;
            } else {
                (self.numbers[kept], self.blacks[kept]) = (self.numbers[place], self.blacks[place]);
                kept += 1;
            }
        }
        self.numbers.truncate(kept);
        self.blacks.truncate(kept);
        self.pad();
    }

    /// Fills the last lanes.
    fn pad(&mut self) {
        self.blacks.resize(self.numbers.len().next_multiple_of(LANES), 0);
    }
}

/// Visits each way in which the empty square comes to `square` in `moves` more jumps, none of which
/// undoes another. `visit` gets its first place, and the jumps from the last to the first.
fn each_sequence(
    graph: &Graph,
    square: usize,
    jumps: &mut Vec<Jump>,
    moves: usize,
    visit: &mut impl FnMut(usize, &[Jump]),
) {
    if moves == 0 {
        return visit(square, jumps);
    }
    let barred = jumps.last().map_or(0, |later| later.ends());
    for before in members(graph.jumps[square] & !barred) {
        jumps.push(Jump::new(square, before));
        each_sequence(graph, before, jumps, moves - 1, visit);
        jumps.pop();
    }
}

#[inline]
fn after(black: u32, jump: Jump) -> u32 {
    black ^ ((black >> jump.from & 1).wrapping_neg() & jump.ends() as u32)
}

/// The word and the bit of a position in the set for `empty`. The last square's knight takes the
/// empty square's bit, and the one before it follows from the number of black knights.
#[inline]
fn locate(black: u32, empty: usize) -> (usize, u32) {
    let key = black | black >> (MOST_SQUARES - 1) << empty;
    (key as usize / 32 % WORDS, key % 32)
}

/// Makes the `jumps` from the last to the first, and notes which of the group are then in `rim`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn play(jumps: &[Jump], group: &mut Group, middle: usize, rim: &[u32; WORDS]) {
    for blacks in group.blacks.as_chunks_mut::<LANES>().0 {
        let played =
            jumps.iter().rfold(*blacks, |blacks, &jump| blacks.map(|black| after(black, jump)));
        for (black, played) in blacks.iter_mut().zip(played) {
            let (word, bit) = locate(played, middle);
            *black |= rim[word] >> bit << HAS_MET;
        }
    }
}

/// The goal's side. Its rim is never stored: it is the neighbours of the layer within.
struct GoalSide<'a> {
    graph: &'a Graph,
    goal_square: usize,
    radius: usize,
    /// The two layers within the rim, each on the squares of one colour; at first, the goal.
    layers: Positions,
    /// Clear between uses.
    set: Box<[u32; WORDS]>,
}

impl<'a> GoalSide<'a> {
    fn new(graph: &'a Graph, goal: Position) -> Self {
        let (mut layers, goal_square) = (Positions::default(), graph.empty_square(goal));
        layers[goal_square].push(goal.black as u32);
        let set = vec![0; WORDS].try_into().expect("it has that length");
        Self { graph, goal_square, radius: 0, layers, set }
    }

    /// About the look-ups that one move more takes; endless, if it would not fit in `memory`.
    fn cost_of_growing(&self, memory: usize) -> usize {
        let look_ups = 12 * self.layers.iter().map(Vec::len).sum::<usize>();
        let fits = size_of_val(&*self.set) + BYTES_PER_LOOK_UP * look_ups <= memory;
        if fits { look_ups } else { usize::MAX }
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
