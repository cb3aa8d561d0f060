//! `path draw`.

use wazir::{
    budget::GaveUp,
    path::{self, Puzzle, Route, draw},
    scene::Scene,
};

use crate::{
    canvas::{Canvas, Drawing, Figure},
    failure::{Failure, Status},
    limit::TimeLimit,
    path::{Puzzles, no_route::why_none},
};

/// Draw puzzles, blank or with their routes
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wazir path draw --solved examples/path.txt\n  \
    wazir path draw --out puzzle.svg 5x4:Cp9b,2,2,S2,4,2,S4,4,2,2")]
pub struct Draw {
    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    canvas: Canvas,

    #[command(flatten)]
    limit: TimeLimit,
}

struct Board<'a>(&'a Puzzle, Option<Route>);

impl Figure for Board<'_> {
    fn text(&self) -> String {
        draw::text(self.0, self.1.as_ref())
    }

    fn scene(&self) -> Scene {
        draw::scene(self.0, self.1.as_ref())
    }

    fn bytes(&self) -> usize {
        let track = self.1.as_ref().map_or(0, |route| route.cells().len());
        650 * track.max(self.0.clues().count())
    }
}

impl Draw {
    pub fn run(self) -> Result<Status, Failure> {
        let cells = |puzzle: &Puzzle| puzzle.size().area();
        self.canvas.show(&self.puzzles.read()?, cells, |case, puzzle| {
            let blank = Board(puzzle, None);
            if !self.canvas.solved {
                return Drawing::plain(blank);
            }
            match path::solve(puzzle, &mut self.limit.budget(case)) {
                Ok(None) => Drawing {
                    reason: Some(why_none(puzzle)),
                    ..Drawing::captioned(blank, Status::No, "no route")
                },
                Ok(route) => Drawing::plain(Board(puzzle, route)),
                Err(GaveUp) => Drawing::gave_up(blank),
            }
        })
    }
}
