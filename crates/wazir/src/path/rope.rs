//! A route that can be pulled into any other shape, one face at a time, with its ends fixed.
//!
//! A face is the square between four cells. Flipping it swaps its sides that are on the route for
//! those that are not. One byte per face holds all that decides whether the route stays simple.

use super::Route;
use crate::grid::{Cell, Direction, Size};

const TOP: u8 = 1;
const LEFT: u8 = 2;
const RIGHT: u8 = 4;
const BOTTOM: u8 = 8;

/// The sides that meet at the top left, top right, bottom left and bottom right corner. A face's
/// high four bits say, in this order, which corners the route visits.
const CORNER_SIDES: [u8; 4] = [TOP | LEFT, TOP | RIGHT, BOTTOM | LEFT, BOTTOM | RIGHT];

/// What flipping a face does.
#[derive(Clone, Copy)]
pub struct Flip {
    /// Whether the route stays one simple route.
    pub is_legal: bool,
    /// The change in the counts of the face's two columns and two rows.
    pub lines: [i8; 4],
    /// The bits that change in the 3×3 faces around.
    toggles: [[u8; 3]; 3],
}

impl Flip {
    const fn of(face: u8) -> Self {
        let sides = face & 15;
        let mut is_legal =
            !matches!(sides, 0 | 15) && sides != TOP | BOTTOM && sides != LEFT | RIGHT;
        let mut corners = [0; 4];
        let mut toggles = [[0, BOTTOM, 0], [RIGHT, 15, LEFT], [0, TOP, 0]];
        let mut corner = 0;
        while corner < 4 {
            corners[corner] = 1 - (sides & CORNER_SIDES[corner]).count_ones() as i8;
            is_legal &= corners[corner] < 1 || face >> (4 + corner) & 1 == 0;
            let mut role = 0;
            while corners[corner] != 0 && role < 4 {
                toggles[1 + corner / 2 - role / 2][1 + corner % 2 - role % 2] |= 16 << role;
                role += 1;
            }
            corner += 1;
        }
        let [a, b, c, d] = corners;
        Self { is_legal, lines: [a + c, b + d, a + b, c + d], toggles }
    }

    /// The change in the route's length.
    pub fn growth(&self) -> isize {
        (self.lines[0] + self.lines[1]).into()
    }
}

static FLIPS: [Flip; 256] = {
    let mut flips = [Flip::of(0); 256];
    let mut face = 0;
    while face < flips.len() {
        flips[face] = Flip::of(face as u8);
        face += 1;
    }
    flips
};

#[derive(Clone)]
pub struct Rope {
    size: Size,
    start: Cell,
    /// Row by row, with a margin of one face all round.
    faces: Vec<u8>,
}

impl Rope {
    pub fn new(route: &Route) -> Self {
        let size = route.size();
        let faces = vec![0; (size.width + 1) * (size.height + 1)];
        let mut rope = Self { size, start: route.cells()[0], faces };
        for (cell, links) in size.cells().zip(route.links()).filter(|(_, links)| links.count() > 0)
        {
            for (corner, sides) in CORNER_SIDES.into_iter().enumerate() {
                let across = if corner % 2 == 0 { Direction::Right } else { Direction::Left };
                let along = if corner / 2 == 0 { Direction::Down } else { Direction::Up };
                let linked = (u8::from(links.contains(across)) * (TOP | BOTTOM))
                    | (u8::from(links.contains(along)) * (LEFT | RIGHT));
                let face = rope.face(cell) - corner / 2 * rope.stride() - corner % 2;
                rope.faces[face] |= 16 << corner | linked & sides;
            }
        }
        rope
    }

    fn stride(&self) -> usize {
        self.size.width + 1
    }

    /// The number of the face that has `cell` at its top left.
    pub fn face(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride() + cell.column + 1
    }

    /// The cells at the top left of the faces that lie on the board.
    pub fn corners(&self) -> impl Iterator<Item = Cell> + use<> {
        Size::new(self.size.width - 1, self.size.height - 1).cells()
    }

    /// What flipping `face` would do.
    #[inline]
    pub fn preview(&self, face: usize) -> &'static Flip {
        &FLIPS[usize::from(self.faces[face])]
    }

    /// Flips a face that lies on the board and whose flip is legal.
    #[inline]
    pub fn flip(&mut self, face: usize) {
        let stride = self.stride();
        for (row, toggles) in self.preview(face).toggles.iter().enumerate() {
            let first = face + row * stride - stride - 1;
            for (face, toggle) in self.faces[first..first + 3].iter_mut().zip(toggles) {
                *face ^= toggle;
            }
        }
    }

    fn is_linked(&self, cell: Cell, side: Direction) -> bool {
        let (own, diagonal) = (self.face(cell), self.face(cell) - self.stride() - 1);
        let (face, bit) =
            [(own, TOP), (diagonal, RIGHT), (diagonal, BOTTOM), (own, LEFT)][side as usize];
        self.faces[face] & bit != 0
    }

    pub fn route(&self) -> Route {
        Route::follow(self.size, self.start, |cell, side| self.is_linked(cell, side))
    }
}
