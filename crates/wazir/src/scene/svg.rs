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
        let size = format!(r#" width="{width}" height="{height}""#);
        let paper = area(&super::joined([self.bounds]), &Ink::Paper.hex());
        let shapes = self.shapes(Ink::hex, |text, colour| area(&font.outline(text), colour));
        self.wrapped(&size, &(paper + &shapes))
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
        lettering: impl Fn(&Text, &str) -> String,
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
        let mut separator = "";
        for point in points {
            let _ = write!(data, "{separator}{} {}", rounded(point.x), rounded(point.y));
            separator = " ";
        }
    }
    data
}

/// XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
