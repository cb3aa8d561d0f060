//! A route from the top left as a list of steps, which is easy to change.

use rand::RngExt;

use crate::{
    grid::{Cell, Direction, Size},
    path::{Route, puzzle::is_board},
    random::Random,
};

/// The route that takes `steps` from the top left, if they keep on the board and off each other,
/// and a puzzle can have that `size`.
pub fn from_steps(size: Size, steps: impl IntoIterator<Item = Direction>) -> Option<Route> {
    if !is_board(size) {
        return None;
    }
    let (mut seen, mut cells) = (vec![false; size.area()], Vec::new());
    let (mut cell, mut steps) = (Cell::new(0, 0), steps.into_iter());
    while !std::mem::replace(&mut seen[size.index(cell)], true) {
        cells.push(cell);
        let Some(step) = steps.next() else { return Some(Route::new(size, cells)) };
        cell = size.neighbour(cell, step)?;
    }
    None
}

/// `route` with a stretch pushed sideways, or with some steps moved, if that is another route.
/// Both keep the two ends.
pub fn changed(route: &Route, random: &mut Random) -> Option<Route> {
    let pairs = route.cells().windows(2);
    let mut steps: Vec<_> = pairs.filter_map(|pair| pair[0].direction_to(pair[1])).collect();
    let start = random.random_range(0..=steps.len());
    let reach = [3, 8, steps.len()][random.random_range(0..3)];
    let end = random.random_range(start..=steps.len().min(start + reach));
    if let Some(&aside) = Direction::ALL.get(random.random_range(0..8)) {
        steps.insert(end, aside.opposite());
        steps.insert(start, aside);
    } else {
        steps[start..end].rotate_left(random.random_range(0..=end - start));
    }
    from_steps(route.size(), steps).filter(|changed| changed != route)
}
