//! What the puzzles' requests share.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wazir::{
    grid::{Cell, Size},
    scene::{CELL, Scene},
};

use crate::engine::Refusal;

/// A browser takes too long to redraw a larger board at every move.
const MAX_SIDE: usize = 200;

/// The first word of the progress of a puzzle that is still being entered.
const DRAFT: &str = "draft";

/// A puzzle and a player's progress, in the forms that `docs/web.md` describes.
#[derive(Deserialize, Serialize)]
pub struct Game {
    pub puzzle: String,
    pub progress: String,
}

impl Game {
    pub fn is_draft(&self) -> bool {
        self.progress.starts_with(DRAFT)
    }

    /// The marks or moves of the progress. A draft only carries them along.
    pub fn moves(&self) -> &str {
        self.progress.strip_prefix(DRAFT).unwrap_or(&self.progress)
    }
}

pub fn playable(size: Size) -> Result<Size, Refusal> {
    if [size.width, size.height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return Ok(size);
    }
    Err(Refusal::new(format!(
        "this board is {size}, and the page takes 1 to {MAX_SIDE} cells a side; \
         the command line takes more"
    )))
}

/// The cell with `number`, counting row by row from 0.
pub fn cell(size: Size, number: usize) -> Result<Cell, Refusal> {
    let cell = (number < size.area()).then(|| size.cell(number));
    cell.ok_or_else(|| Refusal::new(format!("a board of {size} has no cell {number}")))
}

pub fn cells(size: Size, numbers: &[usize]) -> Result<Vec<Cell>, Refusal> {
    numbers.iter().map(|&number| cell(size, number)).collect()
}

pub fn numbers(size: Size, cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    cells.into_iter().map(|cell| size.index(cell)).collect()
}

/// A scene of `size` cells, with what it takes to find a cell in it.
pub fn picture(scene: &Scene, size: Size) -> Value {
    json!({
        "svg": scene.svg_element(),
        "viewBox": scene.view_box(),
        "cellSide": CELL,
        "width": size.width,
        "height": size.height,
    })
}
