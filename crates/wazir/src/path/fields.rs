//! Puzzles and routes for serde. They are checked on the way in, and cells go by their numbers.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Clue, InvalidPuzzle, Puzzle, Route, puzzle::is_board};
use crate::grid::{Sides, Size};

#[derive(Serialize, Deserialize)]
struct PuzzleFields {
    columns: Vec<Option<usize>>,
    rows: Vec<Option<usize>>,
    ends: Vec<usize>,
    #[serde(default)]
    pieces: Vec<Piece>,
    #[serde(default)]
    used: Vec<usize>,
    #[serde(default)]
    empty: Vec<usize>,
    #[serde(default)]
    absent: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct Piece {
    cell: usize,
    sides: Sides,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let clues = || self.clues().map(|(cell, clue)| (self.size().index(cell), clue));
        let marked = |mark| clues().filter(move |&(_, clue)| clue == mark).map(|(cell, _)| cell);
        let pieces = clues().filter_map(|(cell, clue)| match clue {
            Clue::Piece(sides) => Some(Piece { cell, sides }),
            _ => None,
        });
        let fields = PuzzleFields {
            columns: self.column_counts().to_vec(),
            rows: self.row_counts().to_vec(),
            ends: self.terminals().iter().map(|&end| self.size().index(end)).collect(),
            pieces: pieces.collect(),
            used: marked(Clue::Used).collect(),
            empty: marked(Clue::Empty).collect(),
            absent: marked(Clue::Absent).collect(),
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PuzzleFields { columns, rows, ends, pieces, used, empty, absent } =
            PuzzleFields::deserialize(deserializer)?;
        let size = Size::new(columns.len(), rows.len());
        if !is_board(size) {
            return Err(Error::custom(InvalidPuzzle::Size(size)));
        }
        let ends = ends.into_iter().map(|end| size.cell(end)).collect();
        let mut puzzle = Self::new(columns, rows, ends).map_err(Error::custom)?;
        let marks = [(used, Clue::Used), (empty, Clue::Empty), (absent, Clue::Absent)]
            .into_iter()
            .flat_map(|(cells, clue)| cells.into_iter().map(move |cell| (cell, clue)));
        let pieces = pieces.into_iter().map(|piece| (piece.cell, Clue::Piece(piece.sides)));
        for (cell, clue) in pieces.chain(marks) {
            puzzle.add_clue(size.cell(cell), clue).map_err(Error::custom)?;
        }
        Ok(puzzle)
    }
}

#[derive(Serialize, Deserialize)]
struct RouteFields {
    size: Size,
    cells: Vec<usize>,
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RouteFields { size: self.size(), cells: self.indices().collect() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Route {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RouteFields { size, cells } = RouteFields::deserialize(deserializer)?;
        Self::from_indices(size, &cells).map_err(Error::custom)
    }
}
