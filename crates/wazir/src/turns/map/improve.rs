//! Large-neighbourhood search: one window after another is laid anew, while the rest stays.

use std::ops::Range;

use rand::RngExt;

use super::{
    detours::{AREA_SIDE, Detours},
    estimate::Estimate,
    field::{Field, Links},
    patch::Patch,
    relaxation::Relaxation,
    sweep::sweep,
    window::Window,
};
use crate::{
    budget::{Budget, GaveUp},
    grid::Cell,
    random::Random,
};

/// The widths of the windows, pass by pass. Small ones are quick, and large ones see more.
const WIDTHS: [usize; 10] = [5, 7, 9, 10, 12, 14, 16, 18, 20, 20];

/// A window of one strip needs no prices, and a wider one only rough ones.
const STRIP_WIDTH: usize = 7;
const ROUNDS: usize = 150;

/// Lays `patch` anew, and tells whether it found a way within its limit.
pub fn lay(
    patch: &Patch,
    links: &mut Links,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    let mut relaxation = Relaxation::new(patch);
    relaxation.solve(if patch.width() > STRIP_WIDTH { ROUNDS } else { 0 }, budget)?;
    let estimate = Estimate::new(&relaxation, STRIP_WIDTH, budget)?;
    let shapes = sweep(&estimate, patch.limit, patch.area(), random, budget)?.shapes;
    Ok(shapes.inspect(|shapes| patch.write(shapes, links)).is_some())
}

/// Lays windows all over the tour. It never gets dearer, and is whole even if this gives up.
pub fn pass(
    field: &Field,
    links: &mut Links,
    number: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    budget.spend(links.len() as u64)?;
    let (whole, width) = (Window::whole(field), WIDTHS[number % WIDTHS.len()]);
    let length = width * 3 / 2;
    let (rows, columns) = if random.random() { (width, length) } else { (length, width) };
    for middle in scatter(&whole, AREA_SIDE - rows / 2, AREA_SIDE - columns / 2, random) {
        let mut detours = Detours::new(whole.around(middle, AREA_SIDE, AREA_SIDE));
        for middle in scatter(&detours.area, rows * 2 / 3, columns * 2 / 3, random) {
            // A window with too many ports is tried again, smaller.
            for side in (1..=length).rev().step_by(2) {
                let window = detours.area.around(middle, rows.min(side), columns.min(side));
                let window = Window { way: random.random_range(0..2), ..window };
                let cost = field.cost_of(window.sites(field), links);
                budget.spend(std::mem::take(&mut detours.steps) + (rows * columns) as u64)?;
                if cost == 0 {
                    break;
                }
                if let Some(patch) = Patch::part(field, &window, links, &mut detours, cost) {
                    lay(&patch, links, random, budget)?;
                    break;
                }
            }
        }
        budget.spend(detours.steps)?;
    }
    Ok(())
}

/// A lattice of cells over `area` with these distances, at a random offset.
fn scatter(area: &Window, rows: usize, columns: usize, random: &mut Random) -> Vec<Cell> {
    let mut places = |span: &Range<usize>, distance: usize| {
        let offset = random.random_range(0..distance.min(span.len()) as u32) as usize;
        (span.start + offset..span.end).step_by(distance)
    };
    let (rows, columns) = (places(&area.rows, rows), places(&area.columns, columns));
    rows.flat_map(|row| columns.clone().map(move |column| Cell::new(row, column))).collect()
}
