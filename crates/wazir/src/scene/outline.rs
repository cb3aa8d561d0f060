//! Lines and curves, stored compactly: a large picture has millions.

use kurbo::{BezPath, PathEl, Point, TranslateScale};

/// How closely curves follow circles, in units.
pub(crate) const TOLERANCE: f64 = 0.05;

/// What the pen does. Each is its letter in SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Verb {
    Move = b'M',
    Line = b'L',
    Quadratic = b'Q',
    Cubic = b'C',
    Close = b'Z',
}

/// A straight line takes 17 bytes here, and 56 in a [`BezPath`].
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outline {
    verbs: Vec<Verb>,
    points: Vec<Point>,
}

/// Many shapes as one, which keeps files small.
pub(crate) fn joined(shapes: impl IntoIterator<Item = impl kurbo::Shape>) -> Outline {
    let mut all = Outline::default();
    for shape in shapes {
        for element in shape.path_elements(TOLERANCE) {
            let (verb, points): (_, &[_]) = match element {
                PathEl::MoveTo(to) => (Verb::Move, &[to]),
                PathEl::LineTo(to) => (Verb::Line, &[to]),
                PathEl::QuadTo(control, to) => (Verb::Quadratic, &[control, to]),
                PathEl::CurveTo(first, second, to) => (Verb::Cubic, &[first, second, to]),
                PathEl::ClosePath => (Verb::Close, &[]),
            };
            all.verbs.push(verb);
            all.points.extend(points);
        }
    }
    all.points.shrink_to_fit();
    all
}

impl From<BezPath> for Outline {
    fn from(path: BezPath) -> Self {
        joined([path])
    }
}

impl Outline {
    pub(super) fn is_empty(&self) -> bool {
        self.verbs.is_empty()
    }

    /// Each verb with its points: any control points, and then where the pen ends.
    pub(super) fn steps(&self) -> impl Iterator<Item = (Verb, &[Point])> {
        self.verbs.iter().scan(&self.points[..], |rest, &verb| {
            let points = match verb {
                Verb::Close => 0,
                Verb::Move | Verb::Line => 1,
                Verb::Quadratic => 2,
                Verb::Cubic => 3,
            };
            Some((verb, rest.split_off(..points)?))
        })
    }

    /// A rectangle around it.
    #[cfg(feature = "pictures")]
    pub(super) fn bounds(&self) -> kurbo::Rect {
        let points = self.points.iter().map(|&point| kurbo::Rect::from_points(point, point));
        points.reduce(|all, point| all.union(point)).unwrap_or_default()
    }

    pub(super) fn apply(&mut self, map: TranslateScale) {
        self.points.iter_mut().for_each(|point| *point = map * *point);
    }

    /// Its images under all `maps`, as one.
    pub(super) fn repeated(&self, maps: impl ExactSizeIterator<Item = TranslateScale>) -> Self {
        let verbs = self.verbs.repeat(maps.len());
        let points = maps.flat_map(|map| self.points.iter().map(move |&point| map * point));
        Self { verbs, points: points.collect() }
    }
}
