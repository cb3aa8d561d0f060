//! Pictures of tours of maps.

use super::{Style, Walk};
use crate::{
    scene::{Ink, Scene, board},
    turns::map::MapTour,
};

impl MapTour {
    /// The tour among its obstacles, with the cells that it leaves out highlighted.
    pub fn scene(&self, style: Style) -> Scene {
        let (map, mut scene) = (self.map(), self.walk().scene(style));
        let obstacles = map.size().cells().filter(|&cell| !map.is_free(cell));
        scene.fill(Ink::Faint, board::squares(obstacles));
        scene.fill(Ink::Highlight, board::squares(self.left_out().iter().copied()));
        scene
    }

    /// The tour for a terminal, with `#` for an obstacle and `·` for a cell that it leaves out.
    pub fn text(&self, style: Style) -> String {
        self.walk().text_with(style, |cell| if self.map().is_free(cell) { '·' } else { '#' })
    }

    fn walk(&self) -> Walk {
        let mut walk = Walk::listed(self.map().size(), self.cells());
        walk.is_closed = self.is_closed();
        walk
    }
}
