//! Pictures of tours, and of the walks that may become tours, with a mark at every turn.
//!
//! A picture asks only which step each cell holds, so it can show any part of the largest tour.
//!
//! ```
//! use wazir::{grid::Size, turns::{Tour, draw::{Style, Walk}}};
//!
//! let walk = Walk::from(Tour::most_turns(Size::square(2))?);
//! assert_eq!(walk.summary(), "2 turns, the most possible");
//! assert_eq!(walk.text(Style::Numbered), "[2][3]\n 1  4\n");
//! assert!(walk.scene(Style::Line).svg_element().starts_with("<svg"));
//! # Ok::<(), wazir::turns::SizeError>(())
//! ```

mod map;
mod walk;

use kurbo::{Circle, Insets, Line, Point};

pub use walk::Walk;

use self::walk::is_turn;
use crate::{
    grid::{self, Cell, Direction, Sides, Size},
    scene::{
        CELL, Ink, Outline, Scene,
        board::{self, MARGIN},
        joined,
    },
};

/// The most cells of a picture with rings or numbers.
///
/// In a larger picture, marks and numbers would be too small to see, and would swell the file.
pub const MAX_MARKED_CELLS: usize = 10_000;

/// How a picture shows the steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Style {
    /// A line with a letter at each end, and a ring at every turn.
    Line,
    /// The number of every step, with a ring around those of turns.
    Numbered,
}

/// A step of a walk, at its place in the picture.
struct Visit {
    centre: Point,
    step: u64,
    sides: Sides,
}

impl Walk {
    /// The whole walk. Beyond 10,000 cells, it is a plain line.
    ///
    /// Its memory grows with the grid, so show a huge tour through [`Self::window`].
    pub fn scene(&self, style: Style) -> Scene {
        self.window(Cell::new(0, 0), self.size(), style)
    }

    /// The part of the walk in the rectangle of `size` that has `corner` at its top left.
    pub fn window(&self, corner: Cell, size: Size, style: Style) -> Scene {
        let mut scene = blank(size, format!("A tour of {}", self.size()));
        self.draw(&mut scene, corner, size, style);
        scene
    }

    fn draw(&self, scene: &mut Scene, corner: Cell, size: Size, style: Style) {
        let area = board::area(size);
        let shift = |cell: Cell| Cell::new(corner.row + cell.row, corner.column + cell.column);
        let visit = |cell| {
            let step = self.step(shift(cell))?;
            Some(Visit { centre: board::centre(cell), step, sides: self.sides(shift(cell)) })
        };
        let visits: Vec<Visit> = size.cells().filter_map(visit).collect();
        let is_marked = size.area() <= MAX_MARKED_CELLS;
        if is_marked {
            board::rule(scene, size);
        }
        let is_edge = |cell, side| self.size().neighbour(shift(cell), side).is_none();
        board::edges(scene, size.cells(), is_edge);

        let width = if is_marked { 5.0 } else { 18.0 };
        let links = visits.iter().flat_map(|visit| {
            visit.sides.iter().filter_map(move |side| {
                let along = board::unit(side);
                let is_inside = area.contains(visit.centre + along * CELL);
                let reach = if is_inside { CELL + width / 2.0 } else { CELL / 2.0 };
                // A link between two cells of the picture is drawn from only one of them.
                (!is_inside || matches!(side, Direction::Right | Direction::Down)).then(|| {
                    Line::new(visit.centre - along * width / 2.0, visit.centre + along * reach)
                })
            })
        });
        scene.stroke(Ink::Answer, width, joined(links));
        match style {
            Style::Numbered if is_marked => draw_numbers(scene, &visits),
            _ => self.draw_marks(scene, &visits, is_marked),
        }
    }

    fn draw_marks(&self, scene: &mut Scene, visits: &[Visit], with_turns: bool) {
        let rings = discs(visits.iter().filter(|visit| with_turns && is_turn(visit.sides)), 5.0);
        scene.fill(Ink::Paper, rings.clone());
        scene.stroke(Ink::Mark, 2.4, rings);
        for visit in visits {
            if let Some(letter) = self.letter(visit.step) {
                draw_letter(scene, visit.centre, letter);
            }
        }
    }

    /// The walk for a terminal. A turn is a corner or, among numbers, stands in brackets.
    pub fn text(&self, style: Style) -> String {
        self.text_with(style, |_| '·')
    }

    /// The same, with `blank` for a cell that is not visited.
    fn text_with(&self, style: Style, blank: impl Fn(Cell) -> char) -> String {
        let digits = self.length.to_string().len();
        let show = |cell| match (self.step(cell), self.sides(cell), style) {
            (None, _, Style::Line) => format!(" {} ", blank(cell)),
            (None, _, Style::Numbered) => format!(" {:>digits$} ", blank(cell)),
            (Some(step), sides, Style::Line) => {
                board::piece(sides, self.letter(step).unwrap_or(board::character(sides)), 3)
            }
            (Some(step), sides, Style::Numbered) if is_turn(sides) => format!("[{step:digits$}]"),
            (Some(step), _, Style::Numbered) => format!(" {step:digits$} "),
        };
        let row = |row| self.size().cells_of(grid::Line::Row(row)).map(show).collect();
        board::lines((0..self.size().height).map(row))
    }
}

fn blank(size: Size, description: String) -> Scene {
    Scene::new(board::area(size) + Insets::uniform(MARGIN), description)
}

fn draw_letter(scene: &mut Scene, centre: Point, letter: char) {
    scene.fill(Ink::Text, joined([Circle::new(centre, 12.0)]));
    scene.write(Ink::Paper, centre, 16.0, letter);
}

fn draw_numbers(scene: &mut Scene, visits: &[Visit]) {
    const RADIUS: f64 = 13.5;
    scene.fill(Ink::Paper, discs(visits.iter(), RADIUS));
    scene.stroke(Ink::Mark, 1.6, discs(visits.iter().filter(|it| is_turn(it.sides)), RADIUS));
    let digits = visits.iter().map(|visit| visit.step.ilog10() + 1).max().unwrap_or(1);
    let size = (39.0 / f64::from(digits)).min(16.0);
    for visit in visits {
        scene.write(Ink::Text, visit.centre, size, visit.step.to_string());
    }
}

fn discs<'a>(visits: impl Iterator<Item = &'a Visit>, radius: f64) -> Outline {
    joined(visits.map(|visit| Circle::new(visit.centre, radius)))
}
