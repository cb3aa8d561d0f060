//! Pictures of maps, and of their tours.

use super::{Style, Walk, blank, draw_letter};
use crate::{
    grid::Cell,
    scene::{Ink, Scene, board},
    turns::map::{Map, MapTour, Mark, NoTour},
};

impl Map {
    /// Its obstacles and its ends.
    pub fn scene(&self) -> Scene {
        self.scene_with(&Walk::listed(self.size(), &[]), Style::Line, &[])
    }

    /// The same, with the cells that `reason` speaks of highlighted. Where it counts the colours
    /// of a chessboard, those are the cells of the commoner one.
    pub fn scene_of(&self, reason: NoTour) -> Scene {
        let cells = match reason {
            NoTour::Apart(one, other)
            | NoTour::EndsApart(one, other)
            | NoTour::Cut { gate: one, behind: other } => {
                vec![one, other]
            }
            NoTour::DeadEnd(cell) | NoTour::Crowded(cell) => vec![cell],
            NoTour::Colours { .. } | NoTour::EndColours { .. } => {
                let is_dark = |cell: &Cell| (cell.row + cell.column).is_multiple_of(2);
                let (dark, light): (Vec<_>, Vec<_>) = self.free_cells().partition(is_dark);
                if dark.len() < light.len() { light } else { dark }
            }
            _ => vec![],
        };
        self.scene_with(&Walk::listed(self.size(), &[]), Style::Line, &cells)
    }

    fn scene_with(&self, walk: &Walk, style: Style, highlighted: &[Cell]) -> Scene {
        let size = self.size();
        let mut scene = blank(size, format!("A map of {size}"));
        scene.fill(Ink::Faint, board::squares(size.cells().filter(|&cell| !self.is_free(cell))));
        scene.fill(Ink::Highlight, board::squares(highlighted.iter().copied()));
        walk.draw(&mut scene, Cell::new(0, 0), size, style);
        for end in self.start().into_iter().chain(self.end()).filter(|_| walk.length == 0) {
            draw_letter(&mut scene, board::centre(end), self.mark(end).symbol());
        }
        scene
    }
}

impl MapTour {
    /// The tour among its obstacles, with the cells that it leaves out highlighted.
    pub fn scene(&self, style: Style) -> Scene {
        self.map().scene_with(&self.walk(), style, self.left_out())
    }

    /// The tour for a terminal, with `#` for an obstacle and `·` for a cell that it leaves out.
    pub fn text(&self, style: Style) -> String {
        self.walk().text_with(style, |cell| if self.map().is_free(cell) { '·' } else { '#' })
    }

    fn walk(&self) -> Walk {
        let mut walk = Walk::listed(self.map().size(), self.cells());
        walk.is_closed = self.is_closed();
        walk.letters = [Mark::Start, Mark::End].map(Mark::symbol);
        walk
    }
}
