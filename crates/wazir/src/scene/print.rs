//! How a scene goes on paper: its inks, its width and its resolution.

use std::str::FromStr;

use super::Scene;

pub(crate) const POINTS_PER_INCH: f64 = 72.0;
pub(crate) const MILLIMETRES_PER_INCH: f64 = 25.4;

/// The inks that a picture may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Palette {
    /// Any.
    #[default]
    Colour,
    /// Black and its greys, which a press prints from one plate.
    Black,
}

/// The text was not the name of a [`Palette`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected colour or black")]
#[non_exhaustive]
pub struct ParsePaletteError;

impl FromStr for Palette {
    type Err = ParsePaletteError;

    /// Reads `colour`, `color` or `black`, in either case.
    fn from_str(text: &str) -> Result<Self, ParsePaletteError> {
        match text.to_ascii_lowercase().as_str() {
            "colour" | "color" => Ok(Self::Colour),
            "black" => Ok(Self::Black),
            _ => Err(ParsePaletteError),
        }
    }
}

/// What a scene's files are to look like on paper.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Print {
    pub palette: Palette,
    pub millimetres_wide: Option<f64>,
    pub dots_per_inch: Option<u16>,
}

impl Scene {
    /// The scene with the inks of `palette` in its files.
    #[must_use]
    pub fn inked(mut self, palette: Palette) -> Self {
        self.print.palette = palette;
        self
    }

    /// The scene with files that print `millimetres` wide, if that is a length above 0.
    #[must_use]
    pub fn with_width(mut self, millimetres: Option<f64>) -> Self {
        self.print.millimetres_wide = millimetres.filter(|it| it.is_finite() && *it > 0.0);
        self
    }

    /// The scene with a PNG file of `dots_per_inch`, in place of 300.
    #[must_use]
    pub fn with_resolution(mut self, dots_per_inch: Option<u16>) -> Self {
        self.print.dots_per_inch = dots_per_inch.filter(|&dots| dots > 0);
        self
    }

    /// The size of a unit on paper, if a width was chosen.
    pub(super) fn inches_per_unit(&self) -> Option<f64> {
        Some(self.print.millimetres_wide? / MILLIMETRES_PER_INCH / self.bounds.width())
    }
}
