//! The font of every picture file: Noto Sans, which covers Latin, Greek and Cyrillic.

use kurbo::{Affine, BezPath, Point};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::Text;

pub(super) const FILE: &[u8] = ttf_noto_sans::REGULAR;

/// Whether picture files can show `character`. They show a box for any other.
pub fn can_letter(character: char) -> bool {
    !character.is_control() && Font::new().face.glyph_index(character).is_some()
}

pub(super) struct Font {
    pub face: Face<'static>,
}

impl Font {
    pub fn new() -> Self {
        Self { face: Face::parse(FILE, 0).expect("the built-in font is well formed") }
    }

    pub fn glyph(&self, character: char) -> GlyphId {
        self.face.glyph_index(character).unwrap_or_default()
    }

    /// A length in the font's own units, for a text of size 1.
    pub fn scaled(&self, length: impl Into<f64>) -> f64 {
        length.into() / f64::from(self.face.units_per_em())
    }

    /// The width of `character` in a text of size 1.
    pub fn advance(&self, character: char) -> f64 {
        self.scaled(self.face.glyph_hor_advance(self.glyph(character)).unwrap_or_default())
    }

    /// The width of `text` at size 1.
    pub fn width(&self, text: &str) -> f64 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// The left end of the baseline.
    pub fn start(&self, text: &Text) -> Point {
        Point::new(text.anchor.x - self.width(&text.content) * text.size / 2.0, text.anchor.y)
    }

    /// Each character of `text`, with the map that puts its outline in place.
    pub fn places(&self, text: &Text) -> impl Iterator<Item = (char, Affine)> {
        let scale = self.scaled(text.size);
        text.content.chars().scan(self.start(text), move |pen, character| {
            let place = Affine::new([scale, 0.0, 0.0, -scale, pen.x, pen.y]);
            pen.x += self.advance(character) * text.size;
            Some((character, place))
        })
    }

    /// In the font's own units.
    pub fn outline(&self, character: char) -> BezPath {
        let mut pen = Pen(BezPath::new());
        self.face.outline_glyph(self.glyph(character), &mut pen);
        pen.0
    }
}

struct Pen(BezPath);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
