//! `turns draw`.

use std::path::PathBuf;

use wazir::{
    grid::Size,
    scene::Scene,
    turns::{
        self, Tour,
        draw::{MAX_MARKED_CELLS, Style, Walk},
        map::MapTour,
    },
};

use super::{
    best_tour,
    map::{MapSearch, size_in, with_advice},
};
use crate::{
    canvas::{Canvas, Drawing, Figure},
    failure::{Failure, Status},
    input::Input,
};

/// Draw tours with their turns marked; --solved numbers the steps
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wazir turns draw 12x8\n  \
    wazir turns draw --solved --out tours.png examples/turns.txt\n  \
    wazir turns draw --map examples/lawn.map --fewest\n  \
    echo RRDLL | wazir turns draw --own")]
pub struct Draw {
    /// A file of contest cases, or one size such as 12x8 [default: standard input]
    #[arg(value_name = "FILE|WxH", default_value = "-", hide_default_value = true)]
    #[arg(conflicts_with = "map")]
    source: PathBuf,

    #[command(flatten)]
    canvas: Canvas,

    /// Draw the tour with the fewest turns
    #[arg(long, conflicts_with = "own")]
    fewest: bool,

    /// FILE is a tour of your own: a matrix of steps, or the directions R, U, L and D
    #[arg(long, conflicts_with = "MapSearch")]
    own: bool,

    #[command(flatten)]
    search: MapSearch,
}

struct Styled<'a, T>(&'a T, Style);

impl Figure for Styled<'_, Walk> {
    fn text(&self) -> String {
        self.0.text(self.1)
    }

    fn scene(&self) -> Scene {
        self.0.scene(self.1)
    }

    fn bytes(&self) -> usize {
        picture_bytes(self.0.size())
    }
}

impl Figure for Styled<'_, MapTour> {
    fn text(&self) -> String {
        self.0.text(self.1)
    }

    fn scene(&self) -> Scene {
        self.0.scene(self.1)
    }

    fn bytes(&self) -> usize {
        picture_bytes(self.0.map().size())
    }
}

fn picture_bytes(size: Size) -> usize {
    size.area() * if size.area() <= MAX_MARKED_CELLS { 1_400 } else { 75 }
}

impl Draw {
    pub fn run(self) -> Result<Status, Failure> {
        let style = if self.canvas.solved { Style::Numbered } else { Style::Line };
        if self.search.is_needed() {
            let tours = [self.search.tour(size_in(&self.source), self.fewest)?];
            let cells = |tour: &MapTour| tour.map().size().area();
            return self.canvas.show(&tours, cells, |_, tour| {
                let caption = format!("{}, {}", tour.map().size(), tour.summary());
                Drawing::captioned(Styled(tour, style), Status::Done, caption)
            });
        }
        let walks = if self.own { vec![self.own_tour()?] } else { self.best_tours()? };
        let cells = |walk: &Walk| usize::try_from(walk.area()).unwrap_or(usize::MAX);
        self.canvas.show(&walks, cells, |_, walk| {
            let caption = format!("{}, {}", walk.size(), walk.summary());
            Drawing::captioned(Styled(walk, style), Status::Done, caption)
        })
    }

    fn best_tours(&self) -> Result<Vec<Walk>, Failure> {
        let sizes = if let Some(size) = size_in(&self.source) {
            vec![size]
        } else {
            let tours = Input::read(&self.source)?.cases(|bytes| turns::parse(bytes));
            tours.map_err(with_advice)?.into_iter().map(Tour::size).collect()
        };
        sizes.into_iter().map(|size| best_tour(size, self.fewest).map(Walk::from)).collect()
    }

    fn own_tour(&self) -> Result<Walk, Failure> {
        let input = Input::read(&self.source)?;
        let attempt = input.cases(|bytes| turns::parse_attempt(bytes))?.remove(0);
        let tour = attempt.check().map_err(|fault| Failure::Other {
            status: Status::No,
            message: format!("{} is no tour: {fault}", input.name),
        })?;
        Ok(Walk::from(&tour))
    }
}
