//! What a scene is made of.

use std::sync::Arc;

use kurbo::{Point, TranslateScale, Vec2};

use super::{ink::Ink, outline::Outline};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    Path(Path),
    Text(Text),
    Copies(Copies),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Path {
    pub ink: Ink,
    pub outline: Outline,
    /// The width of a line with round joins and flat ends. Without one, the outline is filled.
    pub width: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Text {
    pub ink: Ink,
    pub content: String,
    /// The middle of the baseline.
    pub anchor: Point,
    pub size: f64,
}

/// Paths that are drawn in many places, but stored once, both here and in a file.
pub(crate) type Stamp = Arc<[Path]>;

/// Copies of a stamp. They do not overlap, so it does not matter which is drawn first.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Copies {
    pub stamp: Stamp,
    pub scale: f64,
    pub shifts: Box<[Vec2]>,
}

impl Path {
    pub fn filled(ink: Ink, outline: impl Into<Outline>) -> Self {
        Self { ink, outline: outline.into(), width: None }
    }

    pub fn stroked(ink: Ink, width: f64, outline: impl Into<Outline>) -> Self {
        Self { ink, outline: outline.into(), width: Some(width) }
    }
}

impl Copies {
    /// The same picture without a stamp.
    pub fn paths(&self) -> impl Iterator<Item = Path> {
        self.stamp.iter().filter(|path| !path.outline.is_empty()).map(|path| {
            let maps = self.shifts.iter().map(|&shift| TranslateScale::new(shift, self.scale));
            let width = path.width.map(|width| width * self.scale);
            Path { ink: path.ink, outline: path.outline.repeated(maps), width }
        })
    }

    /// A rectangle around the stamp.
    #[cfg(feature = "pictures")]
    pub fn stamp_bounds(&self) -> kurbo::Rect {
        let bounds =
            |path: &Path| path.outline.bounds() + kurbo::Insets::uniform(path.width.unwrap_or(0.0));
        self.stamp.iter().map(bounds).reduce(|all, more| all.union(more)).unwrap_or_default()
    }
}

impl Shape {
    pub fn apply(&mut self, map: TranslateScale) {
        match self {
            Self::Path(Path { outline, width, .. }) => {
                outline.apply(map);
                *width = width.map(|width| width * map.scale);
            }
            Self::Text(Text { anchor, size, .. }) => {
                (*anchor, *size) = (map * *anchor, *size * map.scale);
            }
            Self::Copies(Copies { scale, shifts, .. }) => {
                *scale *= map.scale;
                shifts.iter_mut().for_each(|shift| *shift = (map * shift.to_point()).to_vec2());
            }
        }
    }
}
