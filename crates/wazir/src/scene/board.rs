//! Where the parts of a grid lie in a scene, and how they look in a terminal.

use kurbo::{Line, Point, Rect, Vec2};

use super::{CELL, Ink, Outline, Path, Scene, joined};
use crate::grid::{Cell, Direction, Sides, Size};

/// The paper around a board that has nothing written beside it.
pub const MARGIN: f64 = 14.0;

pub fn area(size: Size) -> Rect {
    Rect::new(0.0, 0.0, size.width as f64 * CELL, size.height as f64 * CELL)
}

pub fn centre(cell: Cell) -> Point {
    Point::new((cell.column as f64 + 0.5) * CELL, (cell.row as f64 + 0.5) * CELL)
}

pub fn square(cell: Cell) -> Rect {
    Rect::from_center_size(centre(cell), (CELL, CELL))
}

pub fn squares(cells: impl IntoIterator<Item = Cell>) -> Outline {
    joined(cells.into_iter().map(square))
}

/// One unit in `direction`.
pub fn unit(direction: Direction) -> Vec2 {
    let (down, right) = direction.offset();
    Vec2::new(right as f64, down as f64)
}

/// The line of `length` that crosses `middle` along the unit vector `along`.
pub fn dash(middle: Point, along: Vec2, length: f64) -> Line {
    Line::new(middle - along * length / 2.0, middle + along * length / 2.0)
}

/// Draws the lines between all cells.
pub fn rule(scene: &mut Scene, size: Size) {
    let Rect { x1: right, y1: bottom, .. } = area(size);
    let offsets = |side| (1..side).map(|line| line as f64 * CELL);
    let columns = offsets(size.width).map(|x| Line::new((x, 0.0), (x, bottom)));
    let rows = offsets(size.height).map(|y| Line::new((0.0, y), (right, y)));
    scene.stroke(Ink::Grid, 0.8, joined(columns.chain(rows)));
}

/// Draws the sides of `cells` that are the edge of the board.
pub fn edges(
    scene: &mut Scene,
    cells: impl Iterator<Item = Cell>,
    is_edge: impl Fn(Cell, Direction) -> bool,
) {
    scene.add(rim(cells, is_edge));
}

/// What [`edges`] draws.
pub fn rim(cells: impl Iterator<Item = Cell>, is_edge: impl Fn(Cell, Direction) -> bool) -> Path {
    const WIDTH: f64 = 2.0;
    let sides = cells.flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
    let edges = sides.filter(|&(cell, side)| is_edge(cell, side)).map(|(cell, side)| {
        dash(centre(cell) + unit(side) * CELL / 2.0, unit(side).turn_90(), CELL + WIDTH)
    });
    Path::stroked(Ink::Text, WIDTH, joined(edges))
}

/// The box-drawing character that joins `sides`.
pub fn character(sides: Sides) -> char {
    let all = [' ', '╶', '╵', '╰', '╴', '─', '╯', '┴', '╷', '╭', '│', '├', '╮', '┬', '┤', '┼'];
    all[usize::from(sides.bits())]
}

/// A cell that is an odd `width` of characters wide: `symbol`, joined to its left and right `sides`.
pub fn piece(sides: Sides, symbol: char, width: usize) -> String {
    let arm = |side| if sides.contains(side) { "─" } else { " " }.repeat(width / 2);
    format!("{}{symbol}{}", arm(Direction::Left), arm(Direction::Right))
}

/// The `rows` that are not blank, each with a newline in place of any spaces at its end.
pub fn lines(rows: impl IntoIterator<Item = String>) -> String {
    let rows = rows.into_iter().filter(|row| !row.trim_end().is_empty());
    rows.map(|row| row.trim_end().to_owned() + "\n").collect()
}
