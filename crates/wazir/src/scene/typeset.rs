//! Text that is measured in the font of the files: aligned, wrapped, or fitted to a width.

use kurbo::{Point, Rect, Vec2};

use super::{CAP_HEIGHT, Ink, Scene, Shape, font::Font};

/// The least size of type that printers accept, in points.
pub(crate) const SMALLEST_TYPE: f64 = 7.0;

/// The distance between lines, as a share of the size of their text.
pub(crate) const LEADING: f64 = 1.4;

/// Which part of a line of text stands at its place.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

pub(crate) fn width(text: &str, size: f64) -> f64 {
    Font::new().width(text) * size
}

/// The lines of `text` in a column `room` wide. Only a word that is wider than that is broken.
pub(crate) fn wrap(text: &str, size: f64, room: f64) -> Vec<String> {
    let font = Font::new();
    let fits = |line: &str| font.width(line) * size <= room;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => line.extend([" ", word]),
            _ => {
                let mut line = String::new();
                for character in word.chars() {
                    if !line.is_empty() && !fits(&format!("{line}{character}")) {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push(character);
                }
                lines.push(line);
            }
        }
    }
    lines
}

/// `text` and its size for one line `room` wide: made smaller, and as a last resort cut short.
pub(crate) fn fit(text: &str, size: f64, room: f64) -> (String, f64) {
    let size = size.min(room / width(text, 1.0));
    if size >= SMALLEST_TYPE {
        return (text.to_owned(), size);
    }
    let lines = wrap(text, SMALLEST_TYPE, room - width("…", SMALLEST_TYPE));
    (lines.into_iter().next().unwrap_or_default() + "…", SMALLEST_TYPE)
}

impl Scene {
    /// The scene with `caption` under it, in as many lines as keep the picture's width.
    #[must_use]
    pub fn with_caption(mut self, caption: &str) -> Self {
        let size = (self.bounds.width() / 24.0).max(12.0);
        let Rect { x0, x1, y1: top, .. } = self.bounds;
        let column = Rect::new(x0 + size, top, x1 - size, top);
        let bottom = self.paragraph(Ink::Text, Align::Centre, column, size, caption);
        self.bounds.y1 = bottom + size / 2.0;
        self.description = format!("{}: {caption}", self.description);
        self
    }

    /// Writes a line whose capitals have their middle at the height of `place`.
    pub(crate) fn align(&mut self, ink: Ink, align: Align, place: Point, size: f64, text: &str) {
        let shift = match align {
            Align::Left => 0.5,
            Align::Centre => 0.0,
            Align::Right => -0.5,
        };
        self.write(ink, place + Vec2::new(shift * width(text, size), 0.0), size, text);
    }

    /// Writes `text` down from the top of `column`, and gives the height at which it ends.
    pub(crate) fn paragraph(
        &mut self,
        ink: Ink,
        align: Align,
        column: Rect,
        size: f64,
        text: &str,
    ) -> f64 {
        let x = match align {
            Align::Left => column.x0,
            Align::Centre => column.center().x,
            Align::Right => column.x1,
        };
        wrap(text, size, column.width()).iter().fold(column.y0, |top, line| {
            self.align(ink, align, Point::new(x, top + size * LEADING / 2.0), size, line);
            top + size * LEADING
        })
    }

    /// The same shapes, seen through `bounds`.
    pub(crate) fn framed(self, bounds: Rect) -> Self {
        Self { bounds, ..self }
    }

    /// Enlarges each text to at least `size` about its middle, and each line to `thickness`.
    pub(crate) fn embolden(&mut self, size: f64, thickness: f64) {
        for shape in &mut self.shapes {
            match shape {
                Shape::Text(text) if text.size < size => {
                    text.anchor.y += (size - text.size) * CAP_HEIGHT / 2.0;
                    text.size = size;
                }
                Shape::Path(path) => path.width = path.width.map(|width| width.max(thickness)),
                Shape::Text(_) | Shape::Copies(_) => {}
            }
        }
    }
}
