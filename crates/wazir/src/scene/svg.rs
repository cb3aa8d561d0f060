//! A scene as SVG: a file that stands alone, or an element that a page can style.

use std::fmt::Write;

use kurbo::{BezPath, PathEl};

use super::{Ink, Scene, Shape, Text, rounded};

impl Scene {
    /// An SVG file on white paper, with its letters as outlines.
    #[cfg(feature = "pictures")]
    pub fn svg(&self) -> String {
        let font = super::font::Font::new();
        let [.., width, height] = self.view_box();
        let attributes = format!(
            r#" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}""#
        );
        let paper = area(&super::joined([self.bounds]), &Ink::Paper.hex());
        let mut characters = std::collections::BTreeSet::new();
        let shapes = self.shapes(Ink::hex, |text, colour| {
            characters.extend(text.content.chars());
            let mut group = format!(r#"<g fill="{colour}">"#);
            for (character, place) in font.places(text) {
                let [scale, _, _, _, x, y] = place.as_coeffs();
                let (id, scale) = (u32::from(character), scale as f32);
                let place = format!("matrix({scale} 0 0 -{scale} {} {})", rounded(x), rounded(y));
                let _ = write!(group, r##"<use xlink:href="#u{id}" transform="{place}"/>"##);
            }
            group + "</g>\n"
        });
        let mut glyphs = String::new();
        for character in characters {
            let (id, data) = (u32::from(character), path_data(&font.outline(character)));
            let _ = writeln!(glyphs, r#"<path id="u{id}" d="{data}"/>"#);
        }
        self.wrapped(&attributes, &format!("<defs>\n{glyphs}</defs>\n{paper}{shapes}"))
    }

    /// An `<svg>` element for a web page. It has no background and takes the page's font, and the
    /// CSS variables `--ink-text`, `--ink-grid` and so on replace its colours.
    pub fn svg_element(&self) -> String {
        let colour = |ink: Ink| format!("var(--ink-{},{})", ink.name(), ink.hex());
        let shapes = self.shapes(colour, |Text { content, anchor, size }, colour| {
            let [x, y, size] = [anchor.x, anchor.y, *size].map(rounded);
            let place = format!(r#"x="{x}" y="{y}" font-size="{size}""#);
            format!("<text {place} fill=\"{colour}\">{}</text>\n", escaped(content))
        });
        self.wrapped(r#" text-anchor="middle""#, &shapes)
    }

    fn wrapped(&self, attributes: &str, body: &str) -> String {
        let [x, y, width, height] = self.view_box();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{x} {y} {width} {height}\"\
             {attributes} stroke-linejoin=\"round\" role=\"img\" aria-label=\"{}\">\n{body}</svg>\n",
            escaped(&self.description)
        )
    }

    fn shapes(
        &self,
        colour: impl Fn(Ink) -> String,
        mut lettering: impl FnMut(&Text, &str) -> String,
    ) -> String {
        let element = |(ink, shape): &(Ink, Shape)| match shape {
            Shape::Area(outline) => area(outline, &colour(*ink)),
            Shape::Line(line, width) => format!(
                "<path fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" d=\"{}\"/>\n",
                colour(*ink),
                rounded(*width),
                path_data(line)
            ),
            Shape::Text(text) => lettering(text, &colour(*ink)),
        };
        self.shapes.iter().map(element).collect()
    }
}

fn area(outline: &BezPath, colour: &str) -> String {
    format!("<path fill=\"{colour}\" d=\"{}\"/>\n", path_data(outline))
}

fn path_data(path: &BezPath) -> String {
    let mut data = String::new();
    for element in path {
        let (command, points): (char, &[_]) = match element {
            PathEl::MoveTo(to) => ('M', &[to]),
            PathEl::LineTo(to) => ('L', &[to]),
            PathEl::QuadTo(control, to) => ('Q', &[control, to]),
            PathEl::CurveTo(first, second, to) => ('C', &[first, second, to]),
            PathEl::ClosePath => ('Z', &[]),
        };
        data.push(command);
        for (place, value) in points.iter().flat_map(|point| [point.x, point.y]).enumerate() {
            if place > 0 {
                data.push(' ');
            }
            push_thousandths(&mut data, value);
        }
    }
    data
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
