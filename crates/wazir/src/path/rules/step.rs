//! Deductions as data, and as sentences.

use std::fmt;

use super::{rule::Rule, words::runs};
use crate::grid::{Cell, Line};

/// What is known about a cell, or about the side between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Mark {
    /// Nothing yet.
    #[default]
    Unknown,
    /// It holds track.
    Track,
    /// It holds none.
    Empty,
}

impl Mark {
    pub(in crate::path) fn known(has_track: bool) -> Self {
        if has_track { Self::Track } else { Self::Empty }
    }
}

/// One mark on the board. It displays as a statement: `r1c2 is empty`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Move {
    /// The cell holds track.
    Fill(Cell),
    /// The cell holds none.
    Empty(Cell),
    /// Track runs between these neighbours.
    Join(Cell, Cell),
    /// No track runs between these neighbours.
    Separate(Cell, Cell),
}

impl Move {
    /// The move that is right if this one is wrong.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Fill(cell) => Self::Empty(cell),
            Self::Empty(cell) => Self::Fill(cell),
            Self::Join(from, to) => Self::Separate(from, to),
            Self::Separate(from, to) => Self::Join(from, to),
        }
    }

    /// The same move, with the upper or left one of two cells first.
    #[must_use]
    pub fn in_reading_order(self) -> Self {
        match self {
            Self::Join(from, to) if to < from => Self::Join(to, from),
            Self::Separate(from, to) if to < from => Self::Separate(to, from),
            _ => self,
        }
    }

    /// The mark that it leaves.
    pub fn mark(self) -> Mark {
        if matches!(self, Self::Fill(_) | Self::Join(..)) { Mark::Track } else { Mark::Empty }
    }

    /// Its one or two cells.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Fill(cell) | Self::Empty(cell) => vec![cell],
            Self::Join(from, to) | Self::Separate(from, to) => vec![from, to],
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&statement(&[*self]))
    }
}

/// One use of a rule. It displays as a sentence: the reason, and then the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    /// The rule that it uses.
    pub rule: Rule,
    /// The line whose count it uses, if any.
    pub line: Option<Line>,
    /// The cells that the reason speaks of. There are some unless there is a line.
    pub cells: Vec<Cell>,
    /// Why the rule applies, as the first half of a sentence.
    pub reason: String,
    /// What follows: at least one move. What goes without saying is left out, such as that no
    /// track enters an empty cell.
    pub moves: Vec<Move>,
    /// For [`Rule::Trial`], the steps from the wrong move to its contradiction.
    pub trial: Vec<Step>,
}

impl Step {
    /// A step about `cells`, with no moves yet.
    pub(in crate::path) fn at(rule: Rule, cells: Vec<Cell>, reason: String) -> Self {
        Self { rule, line: None, cells, reason, moves: Vec::new(), trial: Vec::new() }
    }

    /// A step about `line`, with no moves yet.
    pub(in crate::path) fn along(rule: Rule, line: Line, cells: Vec<Cell>, reason: String) -> Self {
        Self { line: Some(line), ..Self::at(rule, cells, reason) }
    }

    /// The three stages of a hint, each a sentence: where to look, which rule, and the move.
    pub fn stages(&self) -> [String; 3] {
        let place = self.line.map_or_else(|| runs(&self.cells), |line| line.to_string());
        let rule = self.rule;
        [
            format!("Look at {place}."),
            format!("{rule} ({}): {}", rule.tier_name(), rule.statement()),
            self.to_string(),
        ]
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, so {}.", self.reason, statement(&self.moves))
    }
}

/// Why a board cannot be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Conflict {
    #[error("{0} must both hold track and be empty")]
    Cell(Cell),
    #[error("track must both run and not run between {0} and {1}")]
    Edge(Cell, Cell),
    #[error("track runs into {0}, which is empty")]
    IntoEmpty(Cell),
    #[error("the track forks in {0}")]
    Fork(Cell),
    #[error("the track in {0} has nowhere to go")]
    Stranded(Cell),
    #[error("{0} has more track than its count")]
    TooMany(Line),
    #[error("{0} has no room for its count")]
    NoRoom(Line),
    #[error("the track closes a loop at {0}")]
    Loop(Cell),
    #[error("the start and the finish meet while track is still owed")]
    TooSoon,
    #[error("the route cannot have exactly two ends")]
    Ends,
    #[error("track enters the region around {0} and cannot leave it")]
    Parity(Cell),
    #[error("the track in {0} is cut off from the route")]
    CutOff(Cell),
}

/// What `moves` say, with those of a kind taken together.
fn statement(moves: &[Move]) -> String {
    let (mut filled, mut emptied, mut clauses) = (Vec::new(), Vec::new(), Vec::new());
    let mut moves = moves.iter().peekable();
    while let Some(&next) = moves.next() {
        match next {
            Move::Fill(cell) => filled.push(cell),
            Move::Empty(cell) => emptied.push(cell),
            Move::Join(from, to) => clauses.push(
                match moves.next_if(|next| matches!(next, Move::Join(same, _) if *same == from)) {
                    Some(Move::Join(_, other)) => {
                        format!("track runs from {to} through {from} to {other}")
                    }
                    _ => format!("track runs from {from} to {to}"),
                },
            ),
            Move::Separate(from, to) => {
                clauses.push(format!("no track runs between {from} and {to}"));
            }
        }
    }
    for (cells, one, many) in
        [(filled, "holds track", "hold track"), (emptied, "is empty", "are empty")]
    {
        if !cells.is_empty() {
            clauses.push(format!("{} {}", runs(&cells), if cells.len() == 1 { one } else { many }));
        }
    }
    clauses.join(", and ")
}
