//! The size of a book's pages, and the margins that a printer asks for.

use std::str::FromStr;

use kurbo::{Insets, Rect};

use crate::scene::{MILLIMETRES_PER_INCH, POINTS_PER_INCH};

const POINTS_PER_MILLIMETRE: f64 = POINTS_PER_INCH / MILLIMETRES_PER_INCH;

/// In millimetres. A smaller page has no room for the worked example.
const LEAST_WIDTH: f64 = 100.0;
const LEAST_HEIGHT: f64 = 140.0;
const LONGEST_SIDE: f64 = 1000.0;

/// The most pages for each gutter, and its width in inches, as Amazon KDP has them.
pub(super) const GUTTERS: [(usize, f64); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];

/// In points: twice what a printer needs at an outer edge, so that a thumb has room.
const MARGIN: f64 = 36.0;
/// Added to the gutter, as a pencil cannot reach into the fold.
const PENCIL_ROOM: f64 = 18.0;

/// The size of a book's pages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    /// In points.
    width: f64,
    height: f64,
    is_trim_size: bool,
}

impl Paper {
    /// 210 by 297 mm.
    pub const A4: Self = Self { width: 595.276, height: 841.89, is_trim_size: false };
    /// 8½ by 11 inches.
    pub const LETTER: Self = Self { width: 612.0, height: 792.0, is_trim_size: false };

    /// Whether it was given by its measures, as for a book that a printer binds.
    pub fn is_trim_size(self) -> bool {
        self.is_trim_size
    }

    pub(super) fn page(self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    /// What the margins leave of page `number`. An odd page has the fold on its left.
    pub(super) fn inside_margins(self, gutter_inches: f64, number: usize) -> Rect {
        let inner = gutter_inches * POINTS_PER_INCH + PENCIL_ROOM;
        let (left, right) = if number % 2 == 1 { (inner, MARGIN) } else { (MARGIN, inner) };
        self.page() - Insets::new(left, MARGIN, right, MARGIN)
    }
}

/// The text was not a [`Paper`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePaperError {
    /// It is neither a name nor two lengths with their unit.
    #[error("expected a4, letter, or a width and a height such as 6x9in or 148x210mm")]
    Malformed,
    /// A side is out of range.
    #[error(
        "expected a page of at least {LEAST_WIDTH}x{LEAST_HEIGHT}mm (4x5.6in), with no side over \
         {LONGEST_SIDE}mm"
    )]
    OutOfRange,
}

impl FromStr for Paper {
    type Err = ParsePaperError;

    /// Reads `a4`, `letter`, `6x9in` or `148x210mm`, in either case.
    fn from_str(text: &str) -> Result<Self, ParsePaperError> {
        let text = text.trim().to_ascii_lowercase();
        let (sides, unit) = match (text.strip_suffix("in"), text.strip_suffix("mm")) {
            _ if text == "a4" => return Ok(Self::A4),
            _ if text == "letter" => return Ok(Self::LETTER),
            (Some(sides), _) => (sides, POINTS_PER_INCH),
            (_, Some(sides)) => (sides, POINTS_PER_MILLIMETRE),
            _ => return Err(ParsePaperError::Malformed),
        };
        let points = |side: &str, least: f64| {
            let points = unit * side.trim().parse::<f64>().or(Err(ParsePaperError::Malformed))?;
            let range = least * POINTS_PER_MILLIMETRE..=LONGEST_SIDE * POINTS_PER_MILLIMETRE;
            range.contains(&points).then_some(points).ok_or(ParsePaperError::OutOfRange)
        };
        let (width, height) =
            sides.split_once(['x', '×', '*']).ok_or(ParsePaperError::Malformed)?;
        let (width, height) = (points(width, LEAST_WIDTH)?, points(height, LEAST_HEIGHT)?);
        Ok(Self { width, height, is_trim_size: true })
    }
}
