//! A scene as SVG: a file that stands alone, or an element that a page can style.

use std::fmt::Write;

use super::{Ink, Outline, Path, Scene, Shape, Text, ink::hex, rounded};

/// A file with no more copies than one board has is written out, as that is easier to edit.
#[cfg(feature = "pictures")]
const FEW_COPIES: usize = 66;

impl Scene {
    /// An SVG file on white paper, with its letters as outlines.
    #[cfg(feature = "pictures")]
    pub fn svg(&self) -> String {
        let font = super::font::Font::new();
        let (mut characters, mut stamps, mut copies) =
            (std::collections::BTreeSet::new(), Vec::new(), 0);
        for shape in &self.shapes {
            match shape {
                Shape::Path(_) => {}
                Shape::Text(text) => characters.extend(text.content.chars()),
                Shape::Copies(more) => {
                    copies += more.shifts.len();
                    if !stamps.contains(&&more.stamp) {
                        stamps.push(&more.stamp);
                    }
                }
            }
        }
        if copies <= FEW_COPIES {
            stamps.clear();
        }
        let colour = |ink: Ink| hex(ink.rgb_in(self.print.palette));
        let [width, height] =
            [self.bounds.width(), self.bounds.height()].map(|side| match self.inches_per_unit() {
                Some(unit) => format!("{}mm", rounded(side * unit * super::MILLIMETRES_PER_INCH)),
                None => rounded(side).to_string(),
            });
        let mut svg = self.opening_tag(&format!(
            r#" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}""#
        ));
        svg += "<defs>\n";
        for character in characters {
            let _ = write!(svg, r#"<path id="u{}""#, u32::from(character));
            end_path(&mut svg, &font.outline(character).into());
        }
        for (number, stamp) in stamps.iter().enumerate() {
            let _ = writeln!(svg, r#"<g id="s{number}">"#);
            stamp.iter().for_each(|path| push_path(&mut svg, path, colour));
            svg += "</g>\n";
        }
        svg += "</defs>\n";
        push_path(&mut svg, &Path::filled(Ink::Paper, super::joined([self.bounds])), colour);
        for shape in &self.shapes {
            match shape {
                Shape::Path(path) => push_path(&mut svg, path, colour),
                Shape::Text(text) => {
                    let _ = write!(svg, r#"<g fill="{}">"#, colour(text.ink));
                    for (character, place) in font.places(text) {
                        push_use(&mut svg, format_args!("u{}", u32::from(character)), place);
                    }
                    svg += "</g>\n";
                }
                Shape::Copies(copies) => match stamps.iter().position(|&it| *it == copies.stamp) {
                    Some(number) => {
                        for &shift in &copies.shifts {
                            let place = kurbo::Affine::scale(copies.scale).then_translate(shift);
                            push_use(&mut svg, format_args!("s{number}"), place);
                        }
                        svg += "\n";
                    }
                    None => copies.paths().for_each(|path| push_path(&mut svg, &path, colour)),
                },
            }
        }
        svg + "</svg>\n"
    }

    /// An `<svg>` element for a web page. It has no background and takes the page's font, and the
    /// CSS variables `--ink-text`, `--ink-grid` and so on replace its colours.
    pub fn svg_element(&self) -> String {
        let colour = |ink: Ink| format!("var(--ink-{},{})", ink.name(), hex(ink.rgb()));
        let mut svg = self.opening_tag(r#" text-anchor="middle""#);
        for shape in &self.shapes {
            match shape {
                Shape::Path(path) => push_path(&mut svg, path, colour),
                Shape::Text(Text { ink, content, anchor, size }) => {
                    let [x, y, size] = [anchor.x, anchor.y, *size].map(rounded);
                    let place = format!(r#"x="{x}" y="{y}" font-size="{size}""#);
                    let _ = writeln!(
                        svg,
                        r#"<text {place} fill="{}">{}</text>"#,
                        colour(*ink),
                        escaped(content)
                    );
                }
                // Identifiers would clash with those of the page's other pictures.
                Shape::Copies(copies) => {
                    copies.paths().for_each(|path| push_path(&mut svg, &path, colour));
                }
            }
        }
        svg + "</svg>\n"
    }

    fn opening_tag(&self, attributes: &str) -> String {
        let [x, y, width, height] = self.view_box();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{x} {y} {width} {height}\"\
             {attributes} stroke-linejoin=\"round\" role=\"img\" aria-label=\"{}\">\n",
            escaped(&self.description)
        )
    }
}

/// Shows the definition `id`, scaled and moved by `place`.
#[cfg(feature = "pictures")]
fn push_use(svg: &mut String, id: std::fmt::Arguments, place: kurbo::Affine) {
    let [across, _, _, down, x, y] = place.as_coeffs();
    let (across, down, x, y) = (across as f32, down as f32, rounded(x), rounded(y));
    let _ = write!(
        svg,
        r##"<use xlink:href="#{id}" transform="matrix({across} 0 0 {down} {x} {y})"/>"##
    );
}

fn push_path(svg: &mut String, path: &Path, colour: impl Fn(Ink) -> String) {
    let colour = colour(path.ink);
    let _ = match path.width.map(rounded) {
        Some(width) => write!(svg, r#"<path fill="none" stroke="{colour}" stroke-width="{width}""#),
        None => write!(svg, r#"<path fill="{colour}""#),
    };
    end_path(svg, &path.outline);
}

fn end_path(svg: &mut String, outline: &Outline) {
    *svg += " d=\"";
    for (verb, points) in outline.steps() {
        svg.push(char::from(verb as u8));
        for (place, value) in points.iter().flat_map(|point| [point.x, point.y]).enumerate() {
            if place > 0 {
                svg.push(' ');
            }
            push_thousandths(svg, value);
        }
    }
    *svg += "\"/>\n";
}

/// Several times as fast as formatting a float, which would be most of the work of a large picture.
fn push_thousandths(data: &mut String, value: f64) {
    let thousandths = (value * 1000.0).round() as i64;
    let sign = if thousandths < 0 { "-" } else { "" };
    let _ = write!(data, "{sign}{}", thousandths.abs() / 1000);
    let mut fraction = thousandths.abs() % 1000;
    if fraction > 0 {
        data.push('.');
    }
    while fraction > 0 {
        data.push(char::from(b'0' + (fraction / 100) as u8));
        fraction = fraction % 100 * 10;
    }
}

/// XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_as_floats_display() {
        for value in (-3_000..3_000).map(|step| f64::from(step) * 0.0007).chain([40.0, 1_234.05]) {
            let mut data = String::new();
            push_thousandths(&mut data, value);
            assert_eq!(data, rounded(value).to_string());
        }
    }
}
