//! A scene as pixels. They are painted and packed a band at a time, so few are held at once.

use std::{io::Write, mem, ops::Range};

use kurbo::Point;
use tiny_skia::{Color, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::{Ink, Path, Scene, Shape, font::Font, joined, outline::Verb, rounded};
use crate::parallel;

/// A cell of 120 pixels prints a centimetre wide at 300 dots per inch.
const PIXELS_PER_UNIT: f64 = 3.0;
const MAX_PIXELS: f64 = 25e6;
const MAX_SIDE: f64 = 16_000.0;

const PIXELS_PER_BAND: u32 = 1 << 21;
const BANDS_AT_ONCE: usize = 4;

/// Stroking takes many times the memory of the line itself, so a longer one is stroked in pieces.
const STEPS_PER_STROKE: usize = 10_000;

impl Scene {
    /// A PNG file on white paper, with 120 pixels to a cell, or as many as keep it within 25
    /// million pixels and 16,000 a side.
    #[expect(clippy::missing_panics_doc, reason = "the size is bounded and the file is in memory")]
    pub fn png(&self) -> Vec<u8> {
        let size = self.bounds.size();
        let scale = (MAX_PIXELS / size.area()).sqrt().min(MAX_SIDE / size.max_side());
        let scale = scale.min(PIXELS_PER_UNIT);
        let [width, height] = [size.width, size.height].map(|side| ((side * scale) as u32).max(1));
        let rows = PIXELS_PER_BAND / width;
        let bands: Vec<_> =
            (0..height).step_by(rows as usize).map(|top| top..height.min(top + rows)).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        // The paper is opaque, so premultiplied colours are the true ones.
        encoder.set_color(png::ColorType::Rgba);
        let pack = |mut writer: png::Writer<_>| {
            let mut stream = writer.stream_writer_with_size(1 << 16)?;
            for bands in bands.chunks(BANDS_AT_ONCE) {
                let paint = |rows| Band::of(self, scale, width, rows).pixels;
                for pixels in parallel::map(bands.to_vec(), bands.len() > 1, paint) {
                    stream.write_all(pixels.data())?;
                }
            }
            stream.finish()
        };
        encoder.write_header().and_then(pack).expect("any pixels make a PNG");
        file
    }
}

/// Some rows of a picture.
struct Band {
    pixels: Pixmap,
    view: Transform,
    /// The heights in the scene that can touch them.
    heights: Range<f64>,
}

impl Band {
    fn of(scene: &Scene, scale: f64, width: u32, rows: Range<u32>) -> Self {
        let mut pixels = Pixmap::new(width, rows.len() as u32).expect("the size is in range");
        pixels.fill(colour(Ink::Paper));
        let view = Transform::from_scale(scale as f32, scale as f32)
            .pre_translate(-scene.bounds.x0 as f32, -scene.bounds.y0 as f32)
            .post_translate(0.0, -(rows.start as f32));
        let height = |row: f64| scene.bounds.y0 + row / scale;
        let heights = height(f64::from(rows.start) - 2.0)..height(f64::from(rows.end) + 2.0);
        let (mut band, font) = (Self { pixels, view, heights }, Font::new());
        for shape in &scene.shapes {
            match shape {
                Shape::Path(path) => band.paint(path),
                Shape::Text(text) if band.meets(text.anchor.y, text.anchor.y, 2.0 * text.size) => {
                    let letters = font.places(text).map(|(it, place)| place * font.outline(it));
                    band.paint(&Path::filled(text.ink, joined(letters)));
                }
                Shape::Text(_) => {}
                Shape::Copies(copies) => {
                    let stamp = copies.stamp_bounds().scale_from_origin(copies.scale);
                    if copies
                        .shifts
                        .iter()
                        .any(|it| band.meets(stamp.y0 + it.y, stamp.y1 + it.y, 0.0))
                    {
                        copies.paths().for_each(|path| band.paint(&path));
                    }
                }
            }
        }
        band
    }

    fn meets(&self, top: f64, bottom: f64, margin: f64) -> bool {
        top - margin < self.heights.end && bottom + margin > self.heights.start
    }

    fn paint(&mut self, path: &Path) {
        let mut builder = PathBuilder::new();
        let [x, y] = [|point: Point| rounded(point.x), |point: Point| rounded(point.y)];
        for (verb, points) in path.outline.steps() {
            if verb == Verb::Move && path.width.is_some() && builder.len() > STEPS_PER_STROKE {
                self.paint_piece(mem::take(&mut builder), path);
            }
            match *points {
                [to] if verb == Verb::Move => builder.move_to(x(to), y(to)),
                [to] => builder.line_to(x(to), y(to)),
                [control, to] => builder.quad_to(x(control), y(control), x(to), y(to)),
                [first, second, to] => {
                    builder.cubic_to(x(first), y(first), x(second), y(second), x(to), y(to));
                }
                _ => builder.close(),
            }
        }
        self.paint_piece(builder, path);
    }

    fn paint_piece(&mut self, piece: PathBuilder, &Path { ink, width, .. }: &Path) {
        let is_seen = |piece: &tiny_skia::Path| {
            self.meets(
                piece.bounds().top().into(),
                piece.bounds().bottom().into(),
                width.unwrap_or(0.0),
            )
        };
        let Some(piece) = piece.finish().filter(is_seen) else { return };
        let mut paint = Paint::default();
        paint.set_color(colour(ink));
        if let Some(width) = width {
            let stroke =
                Stroke { width: width as f32, line_join: LineJoin::Round, ..Stroke::default() };
            self.pixels.stroke_path(&piece, &paint, &stroke, self.view, None);
        } else {
            self.pixels.fill_path(&piece, &paint, FillRule::Winding, self.view, None);
        }
    }
}

fn colour(ink: Ink) -> Color {
    let [red, green, blue] = ink.rgb();
    Color::from_rgba8(red, green, blue, u8::MAX)
}
