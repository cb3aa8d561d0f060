//! A picture, for a terminal, a notebook or a file.

use std::path::PathBuf;

use pyo3::prelude::*;
use wazir::{
    grid::Size,
    scene::{self, Scene},
};

use crate::{errors::invalid, watch::detached};

/// Whether a notebook shows a board of `size` unasked. A larger one would swell it by megabytes.
pub fn suits_a_notebook(size: Size) -> bool {
    size.width.saturating_mul(size.height) <= 10_000
}

/// A drawing. A notebook shows it, and `print` gives it as text.
#[pyclass(module = "wazir", frozen)]
pub struct Picture {
    pub scene: Scene,
    pub text: String,
}

#[pymethods]
impl Picture {
    /// The text of an SVG file.
    fn svg(&self, python: Python<'_>) -> String {
        detached(python, || self.scene.svg())
    }

    /// The bytes of a PNG file.
    fn png(&self, python: Python<'_>) -> Vec<u8> {
        detached(python, || self.scene.png())
    }

    /// The bytes of a PDF file.
    fn pdf(&self, python: Python<'_>) -> Vec<u8> {
        detached(python, || scene::pdf([self.scene.clone()]))
    }

    /// Writes a file whose name ends in .svg, .png or .pdf, in place of any that is there.
    fn save(&self, python: Python<'_>, file: PathBuf) -> PyResult<()> {
        let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
        let bytes = match ending.to_str() {
            Some("svg") => self.svg(python).into_bytes(),
            Some("png") => self.png(python),
            Some("pdf") => self.pdf(python),
            _ => return Err(invalid("a picture's name must end in .svg, .png or .pdf")),
        };
        // Python's own errors name the file.
        file.into_pyobject(python)?.call_method1("write_bytes", (bytes,)).map(drop)
    }

    #[pyo3(name = "_repr_svg_")]
    fn for_a_notebook(&self, python: Python<'_>) -> String {
        self.svg(python)
    }

    fn __str__(&self) -> &str {
        self.text.trim_end()
    }
}
