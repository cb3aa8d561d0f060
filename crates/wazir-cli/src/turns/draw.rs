//! `turns draw`.

use std::path::PathBuf;

use wazir::{
    scene::Scene,
    turns::{
        self, Tour,
        draw::{MAX_MARKED_CELLS, Style, Walk},
    },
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
    echo RRDLL | wazir turns draw --own")]
pub struct Draw {
    /// A file of contest cases, or one size such as 12x8 [default: standard input]
    #[arg(value_name = "FILE|WxH", default_value = "-", hide_default_value = true)]
    source: PathBuf,

    #[command(flatten)]
    canvas: Canvas,

    /// Draw the tour with the fewest turns
    #[arg(long, conflicts_with = "own")]
    fewest: bool,

    /// FILE is a tour of your own: a matrix of steps, or the directions R, U, L and D
    #[arg(long)]
    own: bool,
}

struct Styled<'a>(&'a Walk, Style);

impl Figure for Styled<'_> {
    fn text(&self) -> String {
        self.0.text(self.1)
    }

    fn scene(&self) -> Scene {
        self.0.scene(self.1)
    }

    fn bytes(&self) -> usize {
        let cells = self.0.size().area();
        cells * if cells <= MAX_MARKED_CELLS { 1_400 } else { 75 }
    }
}

impl Draw {
    pub fn run(self) -> Result<Status, Failure> {
        let walks = if self.own { vec![self.own_tour()?] } else { self.best_tours()? };
        let style = if self.canvas.solved { Style::Numbered } else { Style::Line };
        let cells = |walk: &Walk| usize::try_from(walk.area()).unwrap_or(usize::MAX);
        self.canvas.show(&walks, cells, |_, walk| {
            let caption = format!("{}, {}", walk.size(), walk.summary());
            Drawing::captioned(Styled(walk, style), Status::Done, caption)
        })
    }

    fn best_tours(&self) -> Result<Vec<Walk>, Failure> {
        let size = self.source.to_str().and_then(|text| text.parse().ok());
        let sizes = if let Some(size) = size.filter(|_| !self.source.is_file()) {
            vec![size]
        } else {
            let tours = Input::read(&self.source)?.cases(|bytes| turns::parse(bytes))?;
            tours.into_iter().map(Tour::size).collect()
        };
        let best = if self.fewest { Tour::fewest_turns } else { Tour::most_turns };
        sizes
            .into_iter()
            .map(|size| best(size).map(Walk::from).map_err(Failure::bad_input))
            .collect()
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
