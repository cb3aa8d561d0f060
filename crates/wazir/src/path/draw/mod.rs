//! Pictures of puzzles and routes, as newspapers print Train Tracks: counts above and to the
//! right, and rails from A to B.
//!
//! ```
//! use wazir::{budget::Budget, path::{self, draw}};
//!
//! let puzzle = &path::parse("2  2 1  1 2")?.cases[0];
//! let route = path::solve(puzzle, &mut Budget::unlimited())?;
//! assert!(draw::text(puzzle, route.as_ref()).contains("╰──╮"));
//! assert!(draw::scene(puzzle, route.as_ref()).svg_element().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "pictures")]
pub mod book;
mod progress;
mod rails;
mod terminal;

use kurbo::{Circle, Insets, Point, Rect, Vec2};

pub use progress::{Emphasis, progress};
pub use terminal::text;

use super::{Clue, Puzzle, Route};
use crate::{
    grid::{Cell, Direction, Line, Sides},
    scene::{
        CELL, Ink, Scene,
        board::{self, MARGIN},
        joined,
    },
};

/// How far a gate's rails and letter reach beyond the board.
const GATE_ROOM: f64 = 32.0;
/// The depth of the strip that holds counts.
const COUNT_ROOM: f64 = 30.0;

/// The puzzle, with `route` laid on it if there is one.
pub fn scene(puzzle: &Puzzle, route: Option<&Route>) -> Scene {
    let mut scene = paper(puzzle);
    let links = route.map(Route::links).unwrap_or_default();
    draw_board(&mut scene, puzzle, &links);
    draw_counts(&mut scene, puzzle, |_| Ink::Text);
    scene
}

/// The two ends of a route with their letters, and the sides by which track leaves the board.
/// A puzzle with a choice of ends has none.
fn gates(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, Option<Direction>, &'static str)> {
    let ends = if puzzle.terminals().len() == 2 { puzzle.terminals() } else { &[] };
    (ends.iter().zip(["A", "B"]).enumerate())
        .map(|(terminal, (&cell, letter))| (cell, puzzle.gate(terminal), letter))
}

/// The sides of `cell` that track crosses, with `links` laid on the puzzle's own pieces and gates.
fn track(puzzle: &Puzzle, links: &[Sides], cell: Cell) -> Sides {
    let laid = match puzzle.clue(cell) {
        Some(Clue::Piece(sides)) => sides,
        _ => links.get(puzzle.size().index(cell)).copied().unwrap_or_default(),
    };
    let gates = gates(puzzle).filter(|&(end, ..)| end == cell).filter_map(|(_, side, _)| side);
    laid | gates.collect::<Sides>()
}

fn gate_room(puzzle: &Puzzle, side: Direction) -> f64 {
    if gates(puzzle).any(|(_, gate, _)| gate == Some(side)) { GATE_ROOM } else { 0.0 }
}

fn bounds(puzzle: &Puzzle) -> Rect {
    let [right, top, left, bottom] = Direction::ALL.map(|side| gate_room(puzzle, side));
    let room = Insets::new(left, top + COUNT_ROOM, right + COUNT_ROOM, bottom);
    board::area(puzzle.size()) + room + Insets::uniform(MARGIN)
}

/// A scene with only the shade of the given cells.
fn paper(puzzle: &Puzzle) -> Scene {
    let mut scene = Scene::new(bounds(puzzle), format!("Train Tracks, {}", puzzle.size()));
    let given = puzzle.clues().filter(|&(_, clue)| clue != Clue::Absent);
    scene.fill(Ink::Shade, board::squares(given.map(|(cell, _)| cell)));
    scene
}

fn draw_board(scene: &mut Scene, puzzle: &Puzzle, links: &[Sides]) {
    let size = puzzle.size();
    let with = |wanted| puzzle.clues().filter(move |&(_, clue)| clue == wanted).map(|clue| clue.0);
    board::rule(scene, size);
    scene.fill(Ink::Faint, board::squares(with(Clue::Absent)));
    board::edges(scene, size.cells(), |cell, side| size.neighbour(cell, side).is_none());

    let (mut given, mut laid) = (rails::Rails::default(), rails::Rails::default());
    for cell in size.cells() {
        let sides = track(puzzle, links, cell);
        if matches!(puzzle.clue(cell), Some(Clue::Piece(_))) {
            given.lay(board::centre(cell), sides);
        } else if links.get(size.index(cell)).is_some_and(|&sides| sides != Sides::NONE)
            || sides.count() > 1
        {
            laid.lay(board::centre(cell), sides);
        }
    }
    for (cell, gate, letter) in gates(puzzle) {
        let Some(gate) = gate else { continue };
        let edge = board::centre(cell) + board::unit(gate) * CELL / 2.0;
        given.lay_straight(edge, gate, CELL / 3.0);
        scene.write(Ink::Text, edge + board::unit(gate) * 24.0, 18.0, letter);
    }
    laid.draw(scene, Ink::Answer);
    given.draw(scene, Ink::Text);

    let is_bare = |cell: &Cell| track(puzzle, links, *cell) == Sides::NONE;
    draw_dots(scene, Ink::Text, with(Clue::Used).filter(is_bare));
    draw_crosses(scene, Ink::Text, 6.0, with(Clue::Empty).map(board::centre));
    draw_stations(scene, puzzle);
}

/// Marks the terminals that have no gate.
fn draw_stations(scene: &mut Scene, puzzle: &Puzzle) {
    let disc = |cell, radius| Circle::new(board::centre(cell), radius);
    if puzzle.terminals().len() > 2 {
        let rings = joined(puzzle.terminals().iter().map(|&cell| disc(cell, 9.0)));
        scene.fill(Ink::Paper, rings.clone());
        scene.stroke(Ink::Text, 3.0, rings);
    }
    for (cell, _, letter) in gates(puzzle).filter(|(_, side, _)| side.is_none()) {
        scene.fill(Ink::Text, joined([disc(cell, 12.0)]));
        scene.write(Ink::Paper, board::centre(cell), 16.0, letter);
    }
}

fn draw_dots(scene: &mut Scene, ink: Ink, cells: impl Iterator<Item = Cell>) {
    scene.fill(ink, joined(cells.map(|cell| Circle::new(board::centre(cell), 5.0))));
}

fn draw_crosses(scene: &mut Scene, ink: Ink, reach: f64, middles: impl Iterator<Item = Point>) {
    let arms = |middle| [1.0, -1.0].map(|y| board::dash(middle, Vec2::new(1.0, y), reach * 2.0));
    scene.stroke(ink, 1.8, joined(middles.flat_map(arms)));
}

/// The middle of the count of `line`, as x and y in the scene of `puzzle`.
pub fn count_centre(puzzle: &Puzzle, line: Line) -> (f64, f64) {
    let Rect { x1: right, .. } = board::area(puzzle.size());
    let beyond = |side| gate_room(puzzle, side) + COUNT_ROOM * 0.6;
    match line {
        Line::Column(column) => (board::centre(Cell::new(0, column)).x, -beyond(Direction::Up)),
        Line::Row(row) => (right + beyond(Direction::Right), board::centre(Cell::new(row, 0)).y),
    }
}

fn draw_counts(scene: &mut Scene, puzzle: &Puzzle, ink: impl Fn(Line) -> Ink) {
    for line in puzzle.size().lines() {
        let Some(count) = puzzle.count(line).map(|count| count.to_string()) else { continue };
        let size = (54.0 / count.len() as f64).min(21.0);
        scene.write(ink(line), count_centre(puzzle, line).into(), size, count);
    }
}
