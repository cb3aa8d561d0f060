//! The names of the rules, and their tiers.

use std::{fmt, str::FromStr};

/// A tier of rules. The first three solve exactly what they solve in Simon Tatham's Tracks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Difficulty {
    /// One cell or one count at a time, and no loops.
    Easy,
    /// Where the last missing cell of a line can go.
    Tricky,
    /// Where the last gap of a line can go, and the parity of a region.
    Hard,
    /// Whole lines, loops one cell ahead, and what the route can reach.
    Expert,
}

impl Difficulty {
    /// All four, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Tricky, Self::Hard, Self::Expert];

    /// `easy`, `tricky`, `hard` or `expert`.
    pub const fn name(self) -> &'static str {
        ["easy", "tricky", "hard", "expert"][self as usize]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The text was not the name of a [`Difficulty`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, tricky, hard or expert")]
#[non_exhaustive]
pub struct ParseDifficultyError;

impl FromStr for Difficulty {
    type Err = ParseDifficultyError;

    /// Reads a [`name`](Self::name), in either case.
    fn from_str(text: &str) -> Result<Self, ParseDifficultyError> {
        let is_named = |tier: &Self| tier.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(is_named).ok_or(ParseDifficultyError)
    }
}

/// A kind of step. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "`Rule::statement` says what each one means")]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Rule {
    TwoWays,
    DeadEnd,
    FullLine,
    AllThatIsLeft,
    NoLoop,
    TooSoon,
    TwoEnds,
    LooseEnd,
    NoRoomForTwo,
    LastGap,
    Parity,
    NearLoop,
    LineFit,
    CutOff,
    Trial,
    Search,
}

impl Rule {
    /// Every rule, easiest first.
    pub const ALL: [Self; 16] = [
        Self::TwoWays,
        Self::DeadEnd,
        Self::FullLine,
        Self::AllThatIsLeft,
        Self::NoLoop,
        Self::TooSoon,
        Self::TwoEnds,
        Self::LooseEnd,
        Self::NoRoomForTwo,
        Self::LastGap,
        Self::Parity,
        Self::NearLoop,
        Self::LineFit,
        Self::CutOff,
        Self::Trial,
        Self::Search,
    ];

    /// Its tier, or `None` for the two ways to guess.
    pub const fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::TwoWays
            | Self::DeadEnd
            | Self::FullLine
            | Self::AllThatIsLeft
            | Self::NoLoop
            | Self::TooSoon
            | Self::TwoEnds => Some(Difficulty::Easy),
            Self::LooseEnd | Self::NoRoomForTwo => Some(Difficulty::Tricky),
            Self::LastGap | Self::Parity => Some(Difficulty::Hard),
            Self::NearLoop | Self::LineFit | Self::CutOff => Some(Difficulty::Expert),
            Self::Trial | Self::Search => None,
        }
    }

    /// The name of its tier, or `guess`.
    pub fn tier_name(self) -> &'static str {
        self.difficulty().map_or("guess", Difficulty::name)
    }

    /// What to call it.
    pub const fn name(self) -> &'static str {
        self.wording().0
    }

    /// What it says, in a sentence that gives away no cell.
    pub const fn statement(self) -> &'static str {
        self.wording().1
    }

    const fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::TwoWays => (
                "Two ways",
                "Track enters and leaves each of its cells, so with only two ways left it takes \
                 both.",
            ),
            Self::DeadEnd => ("Dead end", "A cell with fewer than two ways in and out is empty."),
            Self::FullLine => ("Full line", "Once a line has its count, the rest of it is empty."),
            Self::AllThatIsLeft => (
                "All that is left",
                "When a line has just enough cells left for its count, they all hold track.",
            ),
            Self::NoLoop => ("No loop", "The two ends of one stretch of track never join."),
            Self::TooSoon => {
                ("Too soon", "The start and the finish do not meet until all other track is laid.")
            }
            Self::TwoEnds => ("Two ends", "The route ends at exactly two of the terminals."),
            Self::LooseEnd => (
                "Loose end",
                "When a line lacks one cell and track cannot cross it anywhere new, that cell \
                 continues a loose end.",
            ),
            Self::NoRoomForTwo => (
                "No room for two",
                "When a line lacks one cell, a cell whose track would run on to an undecided \
                 neighbour in that line is empty.",
            ),
            Self::LastGap => (
                "Last gap",
                "When a line can spare only one more cell, that cannot be one whose neighbour in \
                 the line would then be a dead end.",
            ),
            Self::Parity => (
                "In and out",
                "Loose ends join in pairs, so track takes the only way out of a region just when \
                 the region has an odd number of them.",
            ),
            Self::NearLoop => (
                "Near loop",
                "No cell links the two ends of one stretch, or the start to the finish too soon.",
            ),
            Self::LineFit => (
                "Line fit",
                "When a line lacks or can spare at most four cells, a mark is wrong if the line \
                 could then not meet its count without a dead end.",
            ),
            Self::CutOff => ("Cut off", "Cells that the route cannot reach are empty."),
            Self::Trial => ("Trial", "A move that soon leads to a contradiction is wrong."),
            Self::Search => (
                "Search",
                "Where nothing else helps, a move is taken from a route found by search.",
            ),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
