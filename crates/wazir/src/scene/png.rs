//! A scene as pixels. They are painted and packed a band at a time, so few are held at once.

use std::{io::Write, mem, ops::Range};

use kurbo::Point;
use tiny_skia::{Color, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::{
    Ink, MILLIMETRES_PER_INCH, Palette, Path, Scene, Shape, font::Font, joined, outline::Verb,
    rounded,
};
use crate::parallel;

/// Unless others are chosen, a cell has 120 pixels and prints a centimetre wide.
const UNITS_PER_INCH: f64 = 100.0;
const DOTS_PER_INCH: u16 = 300;
const MAX_PIXELS: f64 = 25e6;
const MAX_SIDE: f64 = 16_000.0;

const PIXELS_PER_BAND: u32 = 1 << 21;
const BANDS_AT_ONCE: usize = 4;

/// Stroking takes many times the memory of the line itself, so a longer one is stroked in pieces.
const STEPS_PER_STROKE: usize = 10_000;

/// A width and a resolution come to more pixels than a PNG file may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a PNG file has at most 25 million pixels and 16,000 a side, and this needs {0} by {1}")]
pub struct TooManyPixels(u32, u32);

impl Scene {
    /// Whether [`png`](Self::png) can keep to the width and the resolution that were chosen.
    ///
    /// # Errors
    /// If it has to lower the resolution.
    pub fn check_resolution(&self) -> Result<(), TooManyPixels> {
        let [wanted, possible] = self.pixels_per_unit();
        let size = self.bounds.size() * wanted;
        if self.has_size_on_paper() && possible < wanted {
            return Err(TooManyPixels(size.width.round() as u32, size.height.round() as u32));
        }
        Ok(())
    }

    fn has_size_on_paper(&self) -> bool {
        self.print.millimetres_wide.is_some() || self.print.dots_per_inch.is_some()
    }

    fn dots_per_inch(&self) -> f64 {
        self.print.dots_per_inch.unwrap_or(DOTS_PER_INCH).into()
    }

    /// As wanted, and as far as the limits allow.
    fn pixels_per_unit(&self) -> [f64; 2] {
        let (size, dots) = (self.bounds.size(), self.dots_per_inch());
        let wanted = self.inches_per_unit().map_or(dots / UNITS_PER_INCH, |unit| dots * unit);
        [wanted, (MAX_PIXELS / size.area()).sqrt().min(MAX_SIDE / size.max_side()).min(wanted)]
    }

    /// A PNG file on white paper, at the chosen width and resolution or with 120 pixels to a cell.
    /// It has fewer where that keeps it within 25 million pixels and 16,000 a side.
    #[expect(clippy::missing_panics_doc, reason = "the size is bounded and the file is in memory")]
    pub fn png(&self) -> Vec<u8> {
        let size = self.bounds.size();
        let [wanted, scale] = self.pixels_per_unit();
        let pixels = |side: f64| if scale < wanted { side * scale } else { (side * scale).round() };
        let [width, height] = [size.width, size.height].map(|side| (pixels(side) as u32).max(1));
        let rows = PIXELS_PER_BAND / width;
        let bands: Vec<_> =
            (0..height).step_by(rows as usize).map(|top| top..height.min(top + rows)).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        // The paper is opaque, so premultiplied colours are the true ones.
        let is_grey = self.print.palette == Palette::Black;
        encoder.set_color(if is_grey { png::ColorType::Grayscale } else { png::ColorType::Rgba });
        if self.has_size_on_paper() {
            let dots_per_inch = self.dots_per_inch() * scale / wanted;
            let dots = (dots_per_inch * 1000.0 / MILLIMETRES_PER_INCH).round() as u32;
            let unit = png::Unit::Meter;
            encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: dots, yppu: dots, unit }));
        }
        let pack = |mut writer: png::Writer<_>| {
            let mut stream = writer.stream_writer_with_size(1 << 16)?;
            for bands in bands.chunks(BANDS_AT_ONCE) {
                let paint = |rows| Band::of(self, scale, width, rows).pixels;
                for pixels in parallel::map(bands.to_vec(), bands.len() > 1, paint) {
                    if is_grey {
                        let greys: Vec<u8> = pixels.pixels().iter().map(|it| it.red()).collect();
                        stream.write_all(&greys)?;
                    } else {
                        stream.write_all(pixels.data())?;
                    }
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
    palette: Palette,
    /// The heights in the scene that can touch them.
    heights: Range<f64>,
}

impl Band {
    fn of(scene: &Scene, scale: f64, width: u32, rows: Range<u32>) -> Self {
        let mut pixels = Pixmap::new(width, rows.len() as u32).expect("the size is in range");
        let palette = scene.print.palette;
        pixels.fill(colour(Ink::Paper, palette));
        let view = Transform::from_scale(scale as f32, scale as f32)
            .pre_translate(-scene.bounds.x0 as f32, -scene.bounds.y0 as f32)
            .post_translate(0.0, -(rows.start as f32));
        let height = |row: f64| scene.bounds.y0 + row / scale;
        let heights = height(f64::from(rows.start) - 2.0)..height(f64::from(rows.end) + 2.0);
        let (mut band, font) = (Self { pixels, view, palette, heights }, Font::new());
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
        paint.set_color(colour(ink, self.palette));
        if let Some(width) = width {
            let stroke =
                Stroke { width: width as f32, line_join: LineJoin::Round, ..Stroke::default() };
            self.pixels.stroke_path(&piece, &paint, &stroke, self.view, None);
        } else {
            self.pixels.fill_path(&piece, &paint, FillRule::Winding, self.view, None);
        }
    }
}

fn colour(ink: Ink, palette: Palette) -> Color {
    let [red, green, blue] = ink.rgb_in(palette);
    Color::from_rgba8(red, green, blue, u8::MAX)
}
