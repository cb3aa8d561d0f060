//! Shapes to draw, for any medium.
//!
//! Each puzzle's `draw` module makes a [`Scene`]. A scene becomes an element of a web page or, with
//! the `pictures` feature, an SVG, PNG or PDF file. Files bring their own font, so they look the
//! same everywhere.
//!
//! ```
//! let puzzle = &wazir::path::parse("5x4:Cp9b,2,2,S2,4,2,S4,4,2,2")?.cases[0];
//! let scene = wazir::path::draw::scene(puzzle, None).captioned("Monday");
//! assert!(scene.svg_element().contains(">Monday</text>"));
//! # Ok::<(), wazir::text::ParseError>(())
//! ```

pub(crate) mod board;
#[cfg(feature = "pictures")]
mod font;
mod ink;
mod outline;
#[cfg(feature = "pictures")]
mod pdf;
#[cfg(feature = "pictures")]
mod png;
#[cfg(feature = "pictures")]
mod print;
mod shape;
mod svg;
#[cfg(feature = "pictures")]
pub(crate) mod typeset;

use kurbo::{Point, Rect, TranslateScale, Vec2};

#[cfg(feature = "pictures")]
pub use font::can_letter;
pub(crate) use ink::Ink;
pub(crate) use outline::{Outline, TOLERANCE, joined};
#[cfg(feature = "pictures")]
pub use pdf::pdf;
#[cfg(feature = "pictures")]
pub use png::TooManyPixels;
#[cfg(feature = "pictures")]
pub(crate) use print::{MILLIMETRES_PER_INCH, POINTS_PER_INCH};
#[cfg(feature = "pictures")]
pub use print::{Palette, ParsePaletteError};
use shape::{Copies, Shape, Text};
pub(crate) use shape::{Path, Stamp};

/// The side of a cell, in a scene's units. The top left corner of a board is at (0, 0).
pub const CELL: f64 = 40.0;

/// The height of digits and capitals, as a share of the size of a text.
const CAP_HEIGHT: f64 = 0.72;

/// A generous guess at the mean width of letters, as a share of the size of a text.
const LETTER_WIDTH: f64 = 0.56;

/// A picture: shapes, from the back to the front.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    bounds: Rect,
    /// What the picture shows, for those who cannot see it.
    description: String,
    shapes: Vec<Shape>,
    #[cfg(feature = "pictures")]
    print: print::Print,
}

impl Scene {
    pub(crate) fn new(bounds: Rect, description: impl Into<String>) -> Self {
        Self {
            bounds,
            description: description.into(),
            shapes: Vec::new(),
            #[cfg(feature = "pictures")]
            print: print::Print::default(),
        }
    }

    /// The left and the top of the picture, its width and its height.
    pub fn view_box(&self) -> [f32; 4] {
        [self.bounds.x0, self.bounds.y0, self.bounds.width(), self.bounds.height()].map(rounded)
    }

    /// The scenes side by side, in as many rows as make a sheet somewhat wider than high.
    pub fn sheet(mut scenes: Vec<Self>) -> Self {
        if scenes.len() == 1 {
            return scenes.remove(0);
        }
        let slot = scenes.iter().fold(Vec2::ZERO, |slot, scene| {
            Vec2::new(slot.x.max(scene.bounds.width()), slot.y.max(scene.bounds.height()))
        });
        let most_columns = (scenes.len() as f64 * 1.5 * slot.y / slot.x).sqrt().ceil().max(1.0);
        let rows = scenes.len().div_ceil(most_columns as usize).max(1);
        let columns = scenes.len().div_ceil(rows);
        let descriptions: Vec<_> = scenes.iter().map(|scene| scene.description.as_str()).collect();
        let mut sheet = Self::new(Rect::ZERO, descriptions.join(". "));
        let mut top = 0.0;
        for (place, scene) in scenes.into_iter().enumerate() {
            if place % columns == 0 {
                top = sheet.bounds.y1;
            }
            let corner = ((place % columns) as f64 * slot.x, top);
            let room = Rect::from_origin_size(corner, (slot.x, scene.bounds.height()));
            sheet.bounds = sheet.bounds.union(room);
            sheet.place(scene, room, 1.0);
        }
        sheet
    }

    /// The scene with a line of text under it.
    #[must_use]
    pub fn captioned(mut self, caption: &str) -> Self {
        let size = (self.bounds.width() / 48.0).max(15.0);
        let width = size * (LETTER_WIDTH * caption.chars().count() as f64 + 1.0);
        let middle = Point::new(self.bounds.center().x, self.bounds.y1 + size * 0.4);
        self.bounds = self.bounds.union(Rect::from_center_size(middle, (width, size * 2.6)));
        self.description = format!("{}: {caption}", self.description);
        self.write(Ink::Text, middle, size, caption);
        self
    }

    /// Draws `scene` at the top of `slot`, as large as fits but enlarged by at most `max_scale`.
    pub(crate) fn place(&mut self, scene: Self, slot: Rect, max_scale: f64) {
        let from = scene.bounds;
        let scale = max_scale.min(slot.width() / from.width()).min(slot.height() / from.height());
        let shift = Vec2::new(slot.center().x - from.center().x * scale, slot.y0 - from.y0 * scale);
        let map = TranslateScale::new(shift, scale);
        self.shapes.extend(scene.shapes.into_iter().map(|mut shape| {
            shape.apply(map);
            shape
        }));
    }

    pub(crate) fn fill(&mut self, ink: Ink, outline: impl Into<Outline>) {
        self.add(Path::filled(ink, outline));
    }

    pub(crate) fn stroke(&mut self, ink: Ink, width: f64, line: impl Into<Outline>) {
        self.add(Path::stroked(ink, width, line));
    }

    fn add(&mut self, path: Path) {
        if !path.outline.is_empty() {
            self.shapes.push(Shape::Path(path));
        }
    }

    /// Draws `stamp` moved by each of `shifts`, which keep the copies apart.
    pub(crate) fn stamp(&mut self, stamp: &Stamp, shifts: impl IntoIterator<Item = Vec2>) {
        let shifts: Box<[Vec2]> = shifts.into_iter().collect();
        if !shifts.is_empty() {
            self.shapes.push(Shape::Copies(Copies { stamp: stamp.clone(), scale: 1.0, shifts }));
        }
    }

    /// Writes `content` centred on `middle`.
    pub(crate) fn write(&mut self, ink: Ink, middle: Point, size: f64, content: impl Into<String>) {
        let anchor = middle + Vec2::new(0.0, size * CAP_HEIGHT / 2.0);
        self.shapes.push(Shape::Text(Text { ink, content: content.into(), anchor, size }));
    }
}

/// `value` to the thousandth, which is finer than any printer and the same on every platform.
fn rounded(value: f64) -> f32 {
    ((value * 1000.0).round() / 1000.0 + 0.0) as f32
}
