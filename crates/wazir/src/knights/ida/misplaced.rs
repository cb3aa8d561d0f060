//! IDA* on the misplaced knights. It needs no database, so it takes the first boards and near ones.
//!
//! The empty square has to visit every misplaced knight, and it visits dark and light squares in
//! turn. So each shade has a number of visits to spare, and once they are gone, one mask leaves only
//! the moves that waste none.

use crate::knights::{
    graph::Graph,
    position::{Jump, MAX_SQUARES, Position, members},
    query::{Attempt, Halt, Query, Turn, Way},
};

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    empty: usize,
    /// The visits to spare on the shade of the next square, and on that of the empty one.
    spare: [usize; 2],
}

struct Descent<'a, 'turn, 'budget> {
    graph: &'a Graph,
    goal: Position,
    query: Query,
    turn: &'a mut Turn<'turn, 'budget>,
    way: Way,
}

pub fn solve(
    graph: &Graph,
    goal: Position,
    start: Position,
    query: Query,
    turn: &mut Turn,
) -> Attempt {
    let mut descent = Descent { graph, goal, query, turn, way: Way::default() };
    let empty = graph.empty_square(start);
    let on_shade = |jumps| descent.misplaced(start) & graph.squares_at_parity(empty, jumps);
    let [next, own] = [1, 0].map(|jumps| on_shade(jumps).count_ones() as usize);
    let fewest = (2 * next).saturating_sub(1).max(2 * own);
    let fewest = fewest + (fewest + graph.parity(start, goal)) % 2;
    for length in (fewest..=query.max_moves).step_by(2) {
        let root =
            Node { position: start, empty, spare: [length.div_ceil(2) - next, length / 2 - own] };
        descent.turn.spend(1)?;
        let count =
            if length == 0 { 1 } else { descent.descend(root, descent.movers(root), length)? };
        if count > 0 {
            return Ok(Some(descent.way.found_backwards(length, count.into())));
        }
    }
    Ok(None)
}

impl Descent<'_, '_, '_> {
    fn misplaced(&self, position: Position) -> u64 {
        position.black & !self.goal.black | position.white & !self.goal.white
    }

    /// The knights that belong on the empty square.
    fn fitting(&self, node: Node) -> u64 {
        let if_wanted = |goal: u64| (goal >> node.empty & 1).wrapping_neg();
        node.position.black & if_wanted(self.goal.black)
            | node.position.white & if_wanted(self.goal.white)
    }

    /// The knights that can move without wasting more than there is to spare.
    fn movers(&self, node: Node) -> u64 {
        let [any_leaves, any_lands] = node.spare.map(|spare| u64::from(spare > 0).wrapping_neg());
        self.graph.jumps[node.empty % MAX_SQUARES]
            & (self.misplaced(node.position) | any_leaves)
            & (self.fitting(node) | any_lands)
    }

    /// Counts the ways of `left` moves that start with one of `movers`, or stops at the first.
    fn descend(&mut self, node: Node, movers: u64, left: usize) -> Result<u64, Halt> {
        self.turn.spend(2)?;
        let (misplaced, fitting) = (self.misplaced(node.position), self.fitting(node));
        let mut count = 0;
        for from in members(movers) {
            let (jump, wasted) =
                (Jump::new(from, node.empty), |good: u64| (!good >> from & 1) as usize);
            let spare = [node.spare[1] - wasted(fitting), node.spare[0] - wasted(misplaced)];
            let child = Node { position: node.position.after(jump.ends()), empty: from, spare };
            debug_assert!(left > 1 || child.position == self.goal, "none is left misplaced");
            let ways = match self.movers(child) & !(1 << node.empty) {
                _ if left == 1 => 1,
                0 => continue,
                movers => self.descend(child, movers, left - 1)?,
            };
            count += ways;
            if ways > 0 && self.way.is_done_with(jump, left, self.query.detail) {
                break;
            }
        }
        Ok(count)
    }
}
