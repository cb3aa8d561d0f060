//! A scene as pixels.

use kurbo::{BezPath, PathEl};
use tiny_skia::{Color, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::{Ink, Scene, Shape, font::Font, joined, rounded};

/// A cell of 120 pixels prints a centimetre wide at 300 dots per inch.
const PIXELS_PER_UNIT: f64 = 3.0;
const MAX_PIXELS: f64 = 25e6;
const MAX_SIDE: f64 = 16_000.0;

impl Scene {
    /// A PNG file on white paper, with 120 pixels to a cell, or as many as keep it within 25
    /// million pixels and 16,000 a side.
    #[expect(clippy::missing_panics_doc, reason = "the size is bounded and the file is in memory")]
    pub fn png(&self) -> Vec<u8> {
        let size = self.bounds.size();
        let scale = (MAX_PIXELS / size.area()).sqrt().min(MAX_SIDE / size.max_side());
        let scale = scale.min(PIXELS_PER_UNIT);
        let [width, height] = [size.width, size.height].map(|side| ((side * scale) as u32).max(1));
        let mut pixels = Pixmap::new(width, height).expect("the size is in range");
        pixels.fill(colour(Ink::Paper));
        let view = Transform::from_scale(scale as f32, scale as f32)
            .pre_translate(-self.bounds.x0 as f32, -self.bounds.y0 as f32);
        let font = Font::new();
        for (ink, shape) in &self.shapes {
            let (path, width) = match shape {
                Shape::Area(outline) => (converted(outline), None),
                Shape::Line(line, width) => (converted(line), Some(*width as f32)),
                Shape::Text(text) => {
                    let letters = font.places(text).map(|(it, place)| place * font.outline(it));
                    (converted(&joined(letters)), None)
                }
            };
            let Some(path) = path else { continue };
            let mut paint = Paint::default();
            paint.set_color(colour(*ink));
            if let Some(width) = width {
                let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
                pixels.stroke_path(&path, &paint, &stroke, view, None);
            } else {
                pixels.fill_path(&path, &paint, FillRule::Winding, view, None);
            }
        }
        pixels.encode_png().expect("any pixels make a PNG")
    }
}

fn colour(ink: Ink) -> Color {
    let [red, green, blue] = ink.rgb();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

/// `None` if there is nothing to draw.
fn converted(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    let [x, y] = [|point: kurbo::Point| rounded(point.x), |point: kurbo::Point| rounded(point.y)];
    for element in path {
        match element {
            PathEl::MoveTo(to) => builder.move_to(x(to), y(to)),
            PathEl::LineTo(to) => builder.line_to(x(to), y(to)),
            PathEl::QuadTo(control, to) => builder.quad_to(x(control), y(control), x(to), y(to)),
            PathEl::CurveTo(first, second, to) => {
                builder.cubic_to(x(first), y(first), x(second), y(second), x(to), y(to));
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
