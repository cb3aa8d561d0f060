//! The Hungarian method: the moves that the knights of one colour need if they may share squares.
//!
//! That is a cheapest assignment of knights to goal squares. A search asks about the same few sets
//! of squares again and again, so the answers are kept. A new set differs little from the last,
//! and a round of the Hungarian method for each knight that moved repairs the assignment.

use crate::knights::{
    graph::{Graph, Map},
    position::{MAX_SQUARES, members},
};

/// An answer's share of the hash table, which may be half empty and growing.
const BYTES_PER_ANSWER: usize = 64;

pub struct Assignment {
    /// The jumps between any two squares on an empty board.
    distances: Vec<[u8; MAX_SQUARES]>,
    goals: u64,
    knights: u64,
    /// For each goal square that is taken, where its knight stands.
    owners: [Option<u8>; MAX_SQUARES],
    /// Prices that prove the assignment cheapest: a pair's prices never exceed its distance.
    knight_prices: [i64; MAX_SQUARES],
    goal_prices: [i64; MAX_SQUARES],
    answers: Map<u64, u32>,
}

impl Assignment {
    pub fn new(graph: &Graph, goals: u64) -> Self {
        let mut distances = vec![[0; MAX_SQUARES]; graph.squares.ilog2() as usize + 1];
        for goal in members(goals) {
            for (distance, ring) in (0..).zip(graph.rings(1 << goal, graph.squares)) {
                members(ring).for_each(|square| distances[square][goal] = distance);
            }
        }
        let prices = [0; MAX_SQUARES];
        Self {
            distances,
            goals,
            knights: 0,
            owners: [None; MAX_SQUARES],
            knight_prices: prices,
            goal_prices: prices,
            answers: Map::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.answers.len() * BYTES_PER_ANSWER
    }

    pub fn forget(&mut self) {
        self.answers = Map::default();
    }

    /// The moves that `knights` need. Adds the work that this takes to `steps`.
    #[inline]
    pub fn cost(&mut self, knights: u64, steps: &mut u64) -> usize {
        let known = self.answers.get(&knights).copied();
        known.unwrap_or_else(|| self.find_cost(knights, steps)) as usize
    }

    fn find_cost(&mut self, knights: u64, steps: &mut u64) -> u32 {
        debug_assert_eq!(knights.count_ones(), self.goals.count_ones());
        for goal in members(self.goals) {
            self.owners[goal].take_if(|&mut owner| knights >> owner & 1 == 0);
        }
        for newcomer in members(knights & !self.knights) {
            *steps += 5 + u64::from(knights.count_ones());
            self.add(newcomer);
        }
        self.knights = knights;
        let cost = |goal: usize| Some(self.distances[usize::from(self.owners[goal]?)][goal]);
        let cost = members(self.goals).filter_map(cost).map(u32::from).sum();
        self.answers.insert(knights, cost);
        cost
    }

    /// Gives the knight on `newcomer` a goal, along the cheapest chain of reassignments.
    fn add(&mut self, newcomer: usize) {
        let (mut slack, mut previous) = ([i64::MAX; MAX_SQUARES], [None::<u8>; MAX_SQUARES]);
        let (mut knight, mut last, mut open, mut chained) = (newcomer, None, self.goals, 0_u64);
        loop {
            let (mut least, mut nearest) = ((i64::MAX, true), 0);
            for goal in members(open) {
                let extra = i64::from(self.distances[knight][goal])
                    - self.knight_prices[knight]
                    - self.goal_prices[goal];
                if extra < slack[goal] {
                    (slack[goal], previous[goal]) = (extra, last);
                }
                // Of goals that cost the same, a free one ends the chain.
                let rank = (slack[goal], self.owners[goal].is_some());
                if rank < least {
                    (least, nearest) = (rank, goal);
                }
            }
            chained |= 1 << knight;
            let (least, _) = least;
            if least != 0 {
                members(chained).for_each(|knight| self.knight_prices[knight] += least);
                members(self.goals & !open).for_each(|goal| self.goal_prices[goal] -= least);
                members(open).for_each(|goal| slack[goal] -= least);
            }
            open &= !(1 << nearest);
            last = Some(nearest as u8);
            let Some(displaced) = self.owners[nearest] else { break };
            knight = displaced.into();
        }
        while let Some(goal) = last.map(usize::from) {
            last = previous[goal];
            self.owners[goal] =
                last.map_or(Some(newcomer as u8), |last| self.owners[usize::from(last)]);
        }
    }
}
