//! What most pages have: a heading or a running head, a body, and a foot with the page's number.

use kurbo::{Insets, Line, Point, Rect};

use crate::{
    path::{Puzzle, draw},
    scene::{
        CELL, Ink, Scene,
        board::MARGIN,
        joined,
        typeset::{self, Align, SMALLEST_TYPE},
    },
};

/// In points, like all lengths of a page.
const HEAD_ROOM: f64 = 34.0;
const FOOT_ROOM: f64 = 18.0;
const HEADING_SIZE: f64 = 18.0;
const SMALL_SIZE: f64 = 8.5;

/// Printers warn of thinner lines.
pub(super) const THINNEST_LINE: f64 = 0.75;

/// The least cell over which a count of two digits fits in the smallest type.
pub(super) const SMALLEST_CELL: f64 = 8.75;

/// What the head and the foot leave of the room `inside` the margins.
pub(super) fn body(inside: Rect) -> Rect {
    inside - Insets::new(0.0, HEAD_ROOM, 0.0, FOOT_ROOM)
}

/// The part of a puzzle's picture that has ink.
pub(super) fn inked_bounds(puzzle: &Puzzle) -> Rect {
    draw::bounds(puzzle) - Insets::uniform(MARGIN - 2.0)
}

/// A page that is being drawn.
pub(super) struct Page {
    pub scene: Scene,
    /// The room inside the margins.
    pub inside: Rect,
    pub number: usize,
}

impl Page {
    pub fn body(&self) -> Rect {
        body(self.inside)
    }

    /// A size of type for running text that suits the page.
    pub fn text_size(&self) -> f64 {
        (self.body().width() / 32.0).min(self.body().height() / 46.0).clamp(SMALLEST_TYPE, 13.0)
    }

    /// The side away from the fold, and where it is.
    fn outer_edge(&self) -> (Align, f64) {
        if self.number % 2 == 1 {
            (Align::Right, self.inside.x1)
        } else {
            (Align::Left, self.inside.x0)
        }
    }

    /// Starts a part of the book.
    pub fn heading(&mut self, text: &str) {
        let (text, size) = typeset::fit(text, HEADING_SIZE, self.inside.width());
        let place = Point::new(self.inside.x0, self.inside.y0 + 10.0);
        self.scene.align(Ink::Text, Align::Left, place, size, &text);
        self.rule(Ink::Text, 1.5, self.inside.y0 + 25.0);
    }

    /// Says which part of the book goes on here.
    pub fn running_head(&mut self, text: &str) {
        let (text, size) = typeset::fit(text, SMALL_SIZE, self.inside.width());
        let (align, x) = self.outer_edge();
        self.scene.align(Ink::Faint, align, Point::new(x, self.inside.y0 + 15.0), size, &text);
        self.rule(Ink::Grid, THINNEST_LINE, self.inside.y0 + 25.0);
    }

    /// Writes the page's number, and `remark` in the middle.
    pub fn foot(&mut self, remark: &str) {
        let ((align, x), y) = (self.outer_edge(), self.inside.y1 - 5.0);
        self.scene.align(Ink::Text, align, Point::new(x, y), 9.5, &self.number.to_string());
        if !remark.is_empty() {
            let (remark, size) = typeset::fit(remark, SMALL_SIZE, self.inside.width() - 50.0);
            self.scene.write(Ink::Faint, Point::new(self.inside.center().x, y), size, remark);
        }
    }

    pub fn rule(&mut self, ink: Ink, thickness: f64, y: f64) {
        let line = Line::new((self.inside.x0, y), (self.inside.x1, y));
        self.scene.stroke(ink, thickness, joined([line]));
    }

    /// Draws the part `frame` of `picture` at the top of `slot`, with cells of at most `cell`.
    /// Its type and lines stay printable as far as its cells have room.
    pub fn picture(&mut self, picture: Scene, frame: Rect, slot: Rect, cell: f64) {
        let scale = (slot.width() / frame.width()).min(slot.height() / frame.height());
        let scale = scale.min(cell / CELL);
        let size = SMALLEST_TYPE * (scale * CELL / SMALLEST_CELL).min(1.0);
        let mut picture = picture.framed(frame);
        picture.embolden(size / scale, (THINNEST_LINE / scale).min(CELL / 18.0));
        self.scene.place(picture, slot, scale);
    }
}
