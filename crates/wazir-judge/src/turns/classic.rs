//! The onion: peel off an L two cells thick, and go on with the square of side N − 2.
//!
//! The L's long arm is numbered up from 1 and its short arm down from N², so both ends of the tour
//! lie on the border. The arms end beside two corners of the square that is left, where the next
//! L begins, a quarter turn on.

use wazir::grid::{Cell, Direction, Size};

use super::problem::MAX_SIDE;
use crate::classic::{NotContestCase, Stepper};

/// The way through 2×2 cells of an arm, whose two lanes are the outer and the inner one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// A zigzag that comes in and goes out on the outer lane.
    Outer,
    /// The same on the inner lane.
    Inner,
    /// A U from the outer lane to the inner, which ends an arm of even length.
    Cap,
}

impl Block {
    /// How far along the arm each of its cells is, and in which lane.
    const fn cells(self) -> [(usize, isize); 4] {
        match self {
            Self::Outer => [(0, 0), (0, 1), (1, 1), (1, 0)],
            Self::Inner => [(0, 1), (0, 0), (1, 0), (1, 1)],
            Self::Cap => [(0, 0), (1, 0), (1, 1), (0, 1)],
        }
    }
}

/// The end of the tour from which an arm is numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Up from 1.
    Head,
    /// Down from N².
    Tail,
}

/// A step of [`Onion`]: it numbered a block, or the part of one that fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The side of the square whose L it belongs to.
    pub layer: usize,
    /// Its arm.
    pub end: End,
    /// Its shape.
    pub block: Block,
    /// Its cells, in the order in which they were numbered.
    pub cells: Vec<Cell>,
}

/// The construction of a tour with N² − N − 1 turns.
#[derive(Clone, Debug)]
pub struct Onion {
    size: Size,
    has_caps: bool,
    numbers: Vec<usize>,
    /// How many cells the head has numbered, and how many the tail.
    numbered: [usize; 2],
    /// The side of the square that is left.
    layer: usize,
    /// Its corner where the head comes in, and the steps along and across the head's arm, all in
    /// cell numbers.
    corner: isize,
    along: isize,
    across: isize,
    /// The blocks of this layer that are done.
    blocks: usize,
}

impl Onion {
    /// An empty square. Without caps the construction is right only for an odd side, and for 2.
    ///
    /// # Errors
    /// If the contest has no such side.
    pub fn new(side: usize, has_caps: bool) -> Result<Self, NotContestCase> {
        if !(2..=MAX_SIDE).contains(&side) {
            return Err(NotContestCase("a side from 2 to 512"));
        }
        Ok(Self {
            size: Size::square(side),
            has_caps,
            numbers: vec![0; side * side],
            numbered: [0; 2],
            layer: side,
            corner: 0,
            along: side as isize,
            across: 1,
            blocks: 0,
        })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The matrix so far, row by row, with 0 in the cells to come.
    pub fn numbers(&self) -> &[usize] {
        &self.numbers
    }

    /// The highest number that the head has written.
    pub fn head(&self) -> usize {
        self.numbered[End::Head as usize]
    }

    /// The turns so far: the cells whose step before and step after lie at a right angle.
    pub fn turns(&self) -> usize {
        let number = |cell| self.numbers[self.size.index(cell)];
        let is_linked = |cell, directions: [Direction; 2]| {
            let neighbours = directions.map(|direction| self.size.neighbour(cell, direction));
            let mut numbers = neighbours.into_iter().flatten().map(number);
            numbers.any(|next| next > 0 && next.abs_diff(number(cell)) == 1)
        };
        let turns = |&cell: &Cell| {
            is_linked(cell, [Direction::Left, Direction::Right])
                && is_linked(cell, [Direction::Up, Direction::Down])
        };
        self.size.cells().filter(|&cell| number(cell) > 0).filter(turns).count()
    }

    /// Every arm must end on the inner lane, where the next layer can take it up.
    fn block(&self, is_last: bool) -> Block {
        let is_even = self.layer.is_multiple_of(2);
        let follows_cap = self.has_caps && (self.size.width - self.layer).is_multiple_of(4);
        if is_even && (self.layer == self.size.width || follows_cap) {
            Block::Inner
        } else if is_even && is_last && self.has_caps {
            Block::Cap
        } else {
            Block::Outer
        }
    }

    fn number(&mut self, index: usize, end: End) -> Cell {
        self.numbered[end as usize] += 1;
        self.numbers[index] = match end {
            End::Head => self.numbered[0],
            End::Tail => self.size.area() + 1 - self.numbered[1],
        };
        self.size.cell(index)
    }
}

impl Iterator for Onion {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let Self { layer, corner, along, across, blocks, .. } = *self;
        let (head_blocks, far) = (layer.div_ceil(2), layer.checked_sub(1)? as isize);
        let (end, length, done, (start, forward, inward)) = if blocks < head_blocks {
            (End::Head, layer, 2 * blocks, (corner, along, across))
        } else {
            let arm = (corner + far * across, -across, along);
            (End::Tail, layer - 2, 2 * (blocks - head_blocks), arm)
        };
        let block = self.block(done + 2 >= length);
        let cells = (block.cells().into_iter())
            .filter(|&(ahead, lane)| done + ahead < length && lane <= far)
            .map(|(ahead, lane)| start + (done + ahead) as isize * forward + lane * inward)
            .map(|index| self.number(index as usize, end))
            .collect();
        self.blocks += 1;
        if self.blocks == 2 * head_blocks - 1 {
            self.corner += far * along + 2 * across;
            (self.along, self.across) = (across, -along);
            (self.layer, self.blocks) = (layer.saturating_sub(2), 0);
        }
        Some(Step { layer, end, block, cells })
    }
}

impl Stepper for Onion {
    /// The cells numbered: it never goes back.
    fn positions(&self) -> u64 {
        self.numbered.iter().sum::<usize>() as u64
    }

    fn is_over(&self) -> bool {
        self.layer == 0
    }
}
