//! Random routes of many shapes, since each shape is hard for some solver.

use rand::{RngExt, seq::IndexedRandom};

use crate::{
    grid::{Cell, Direction, Size},
    path::{MAX_SIDE, Route, puzzle::is_board, rope::Rope},
    random::Random,
};

/// The look of a random route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Shape {
    /// Evenly tangled, over about this percentage of the cells.
    Crumpled(u8),
    /// A walk that turns at random and backs out of dead ends.
    Wander,
    /// Long straight runs.
    Straights,
    /// A walk that never runs beside itself.
    Corridor,
    /// Winds inwards and out again.
    Spiral,
    /// Sweeps back and forth, turning at random places.
    Serpentine,
    /// A few dense tangles on a thin thread.
    Clusters,
}

impl Shape {
    /// Every shape, from sparse to full where it has a density.
    pub const ALL: [Self; 13] = [
        Self::Crumpled(18),
        Self::Crumpled(25),
        Self::Crumpled(35),
        Self::Crumpled(50),
        Self::Crumpled(75),
        Self::Crumpled(90),
        Self::Crumpled(100),
        Self::Wander,
        Self::Straights,
        Self::Corridor,
        Self::Spiral,
        Self::Serpentine,
        Self::Clusters,
    ];

    /// A random route of this shape from the top left to the bottom right corner of `size`.
    ///
    /// # Panics
    /// Unless each side is from 1 to [`MAX_SIDE`].
    pub fn route(self, size: Size, random: &mut Random) -> Route {
        let last = Cell::new(size.height.saturating_sub(1), size.width.saturating_sub(1));
        self.route_between(size, [Cell::new(0, 0), last], random)
    }

    /// A random route of this shape between two cells of `size`.
    ///
    /// # Panics
    /// Unless each side is from 1 to [`MAX_SIDE`], and both `ends` lie on the board.
    pub fn route_between(self, size: Size, ends: [Cell; 2], random: &mut Random) -> Route {
        assert!(is_board(size), "each side must be from 1 to {MAX_SIDE}");
        assert!(ends.iter().all(|&end| size.contains(end)), "the ends must lie on the board");
        let direct = shortest(size, ends, random);
        if size.width == 1 || size.height == 1 || ends[0] == ends[1] {
            return direct;
        }
        match self {
            Self::Crumpled(percent) => {
                let faces: Vec<Cell> = faces(size).cells().collect();
                crumple(&direct, &faces, size.area() * usize::from(percent) / 100, random)
            }
            Self::Clusters => clusters(&direct, random),
            Self::Wander => explore(size, ends, 1, false, random).unwrap_or(direct),
            Self::Straights | Self::Corridor => {
                let is_corridor = self == Self::Corridor;
                let momentum = random.random_range(if is_corridor { 1..8 } else { 6..30 });
                // Such walks often run straight to the end, which is dull.
                let tries =
                    (0..12).filter_map(|_| explore(size, ends, momentum, is_corridor, random));
                tries.max_by_key(|route| route.cells().len()).unwrap_or(direct)
            }
            Self::Spiral => spiral(&direct, random),
            Self::Serpentine => serpentine(&direct, random),
        }
    }
}

/// The grid of a board's squares of four cells. Each goes by the cell at its top left.
fn faces(size: Size) -> Size {
    Size::new(size.width - 1, size.height - 1)
}

/// One of the shortest routes between two cells.
fn shortest(size: Size, [mut cell, end]: [Cell; 2], random: &mut Random) -> Route {
    let mut cells = vec![cell];
    let toward = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
    while cell != end {
        let (down, across) = (cell.row.abs_diff(end.row), cell.column.abs_diff(end.column));
        if random.random_ratio(down as u32, (down + across) as u32) {
            cell.row = toward(cell.row, end.row);
        } else {
            cell.column = toward(cell.column, end.column);
        }
        cells.push(cell);
    }
    Route::new(size, cells)
}

/// A Markov chain of flips of `faces`, which grows the route to about `target` cells and keeps it
/// there.
fn crumple(route: &Route, faces: &[Cell], target: usize, random: &mut Random) -> Route {
    const SWEEPS: usize = 600;
    let mut rope = Rope::through(route.size(), route.cells().iter().copied());
    for _ in 0..SWEEPS * faces.len() {
        let excess = rope.length as isize - target as isize;
        if let Some(bend) = rope.bend_round(faces[random.random_range(0..faces.len())])
            && (excess + bend.growth()).abs() <= excess.abs().max(2)
        {
            rope.apply(bend);
        }
    }
    rope.route()
}

fn clusters(direct: &Route, random: &mut Random) -> Route {
    let size = direct.size();
    let mut route = direct.clone();
    for _ in 0..random.random_range(2..=4) {
        let centre = route.cells()[random.random_range(0..route.cells().len())];
        let radius = random.random_range(1..=2) + size.width.min(size.height) / 8;
        let is_near = |cell: &Cell| {
            cell.row.abs_diff(centre.row).max(cell.column.abs_diff(centre.column)) <= radius
        };
        let faces: Vec<Cell> = faces(size).cells().filter(is_near).collect();
        let target = route.cells().len() + faces.len() * random.random_range(4..8) / 10;
        route = crumple(&route, &faces, target, random);
    }
    route
}

/// A depth-first search that goes straight on `momentum` times as often as it takes either turn.
/// Its stack at the end is the route. One that keeps `apart` from itself may be cut off.
fn explore(
    size: Size,
    [start, end]: [Cell; 2],
    momentum: u32,
    apart: bool,
    random: &mut Random,
) -> Option<Route> {
    let (mut seen, mut on_route) = (vec![false; size.area()], vec![false; size.area()]);
    let mut cells = vec![start];
    loop {
        let cell = *cells.last()?;
        if cell == end {
            return Some(Route::new(size, cells));
        }
        (seen[size.index(cell)], on_route[size.index(cell)]) = (true, true);
        let heading = cells.iter().nth_back(1).and_then(|before| before.direction_to(cell));
        let touches =
            |next| size.neighbours(next).filter(|&it| on_route[size.index(it)]).count() > 1;
        let is_open = |&next: &Cell| !(seen[size.index(next)] || apart && touches(next));
        let open: Vec<Cell> = size.neighbours(cell).filter(is_open).collect();
        let weight = |&next: &Cell| if cell.direction_to(next) == heading { momentum } else { 1 };
        if let Ok(&next) = open.choose_weighted(random, weight) {
            cells.push(next);
        } else {
            on_route[size.index(cell)] = false;
            cells.pop();
        }
    }
}

/// The route between the ends of `route` that goes straight down or up and then across.
fn elbow(route: &Route) -> Rope {
    let [start, end] = route.ends();
    Rope::through(route.size(), [start, Cell::new(end.row, start.column), end])
}

/// Pushes a finger out of the route for up to `length` faces after `from`. Gives its tip.
fn push(rope: &mut Rope, faces: Size, from: Cell, heading: Direction, length: usize) -> Cell {
    let mut tip = from;
    for _ in 0..length {
        match faces.neighbour(tip, heading) {
            Some(next) if flip(rope, next) => tip = next,
            _ => break,
        }
    }
    tip
}

/// Bends the route round `face`, and says whether it could.
fn flip(rope: &mut Rope, face: Cell) -> bool {
    rope.bend_round(face).map(|bend| rope.apply(bend)).is_some()
}

fn spiral(direct: &Route, random: &mut Random) -> Route {
    use Direction::{Down, Left, Right, Up};
    let (mut rope, faces) = (elbow(direct), faces(direct.size()));
    let slack = random.random_range(0..=2);
    let mut gap = || random.random_range(0..=slack);
    let start = direct.cells()[0];
    let mut tip = Cell::new(start.row + gap(), start.column);
    let mut room = [faces.width, faces.height];
    if faces.contains(tip) && flip(&mut rope, tip) {
        room[1] -= tip.row;
        for (leg, heading) in [Right, Down, Left, Up].into_iter().cycle().enumerate() {
            let inset = [1, 3, 2, 2][leg.min(3)] + gap();
            room[leg % 2] = room[leg % 2].saturating_sub(inset);
            if room[leg % 2] < 2 {
                break;
            }
            tip = push(&mut rope, faces, tip, heading, room[leg % 2]);
        }
    }
    rope.route()
}

fn serpentine(direct: &Route, random: &mut Random) -> Route {
    let (mut rope, faces) = (elbow(direct), faces(direct.size()));
    let [start, end] = direct.ends();
    let (slack, is_level) = (random.random_range(0..=2), random.random_bool(0.5));
    let (lanes, reach) =
        if is_level { (faces.height, faces.width) } else { (faces.width, faces.height) };
    let least = random.random_range(0..reach);
    let mut lane = random.random_range(0..=1);
    while lane < lanes {
        let (root, heading) = if is_level {
            (Cell::new(lane, start.column.min(faces.width - 1)), Direction::Right)
        } else {
            (Cell::new(end.row.saturating_sub(1), lane), Direction::Up)
        };
        if flip(&mut rope, root) {
            push(&mut rope, faces, root, heading, random.random_range(least..reach));
        }
        lane += 2 + random.random_range(0..=slack);
    }
    // Pulling the roots back by random amounts makes the turns ragged on both sides.
    for root in faces.cells().filter(|_| slack > 0) {
        if rope.sides_taken(root) == 1 && random.random_ratio(1, 40) {
            flip(&mut rope, root);
        }
    }
    rope.route()
}
