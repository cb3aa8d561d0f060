//! Which page holds what.
//!
//! The gutter depends on the number of pages, and that on the room which the gutter leaves. So the
//! gutters are tried from the narrowest.

use std::ops::Range;

use super::{
    Book, Chapter,
    front::CONTENTS_LINE,
    grid::Grid,
    page::{self, SMALLEST_CELL},
    paper::GUTTERS,
};

/// The fewest pages that Amazon KDP binds.
pub const FEWEST_BOUND_PAGES: usize = 24;
/// The most pages that it binds.
pub const MOST_BOUND_PAGES: usize = 828;

/// The most puzzles and solutions to a page. A thin book is spread out before it is padded.
const DENSITIES: [(usize, usize); 5] = [(6, 12), (4, 9), (2, 6), (1, 4), (1, 2)];

/// A chapter's counts would be smaller than a printer accepts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the counts in \"{0}\" would be under the 7 pt that a printer accepts; choose larger paper, \
     smaller puzzles or fewer to a page"
)]
pub struct TooSmallToPrint(String);

/// What a page holds.
#[derive(Clone, Debug)]
pub(super) enum Leaf {
    Title,
    Copyright,
    /// These lines of the contents.
    Contents(Range<usize>),
    Rules,
    Example,
    /// These entries of a chapter.
    Boards {
        chapter: usize,
        entries: Range<usize>,
        grid: Grid,
        solved: bool,
    },
    Notes,
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub gutter_inches: f64,
    pub leaves: Vec<Leaf>,
}

impl Plan {
    pub fn new(book: &Book) -> Result<Self, TooSmallToPrint> {
        let fewest = if book.is_bound() { FEWEST_BOUND_PAGES } else { 0 };
        let mut plan = Self::with_density(book, DENSITIES[0]);
        for density in &DENSITIES[1..] {
            if plan.leaves.len() + 1 < fewest {
                plan = Self::with_density(book, *density);
            }
        }
        for leaf in plan.leaves.iter().filter(|_| book.is_bound()) {
            if let Leaf::Boards { chapter, grid, .. } = leaf
                && grid.cell < SMALLEST_CELL
            {
                return Err(TooSmallToPrint(book.chapters[*chapter].title.clone()));
            }
        }
        if !book.is_plain {
            plan.leaves.resize(plan.leaves.len().next_multiple_of(2).max(fewest), Leaf::Notes);
        }
        Ok(plan)
    }

    fn with_density(book: &Book, density: (usize, usize)) -> Self {
        let mut plans = GUTTERS.into_iter().filter_map(|(most_pages, gutter_inches)| {
            let body = page::body(book.paper.inside_margins(gutter_inches, 1)).size();
            let leaves = leaves(book, body, density);
            (leaves.len() <= most_pages).then_some(Self { gutter_inches, leaves })
        });
        plans.next().expect("the widest gutter takes any number of pages")
    }
}

fn leaves(book: &Book, body: kurbo::Size, (puzzles, solutions): (usize, usize)) -> Vec<Leaf> {
    let (mut leaves, mut back) = (Vec::new(), Vec::new());
    let chapters = book.chapters.iter().enumerate().filter(|(_, it)| !it.entries.is_empty());
    if !book.is_plain {
        // The rules and the solutions have a line too.
        let lines = chapters.clone().count() + 2;
        leaves.extend([Leaf::Title, Leaf::Copyright]);
        leaves.extend(runs(lines, (body.height / CONTENTS_LINE) as usize).map(Leaf::Contents));
        leaves.extend([Leaf::Rules, Leaf::Example]);
    }
    for (chapter, Chapter { entries, per_page, .. }) in chapters {
        let front = match per_page {
            Some(count) => Grid::new(entries, body, count.get()),
            None => Grid::of_puzzles(entries, body, puzzles),
        };
        let small = Grid::of_solutions(entries, body, solutions);
        let small = if small.per_page < front.per_page { front } else { small };
        for (part, grid, solved) in [(&mut leaves, front, false), (&mut back, small, true)] {
            let pages = runs(entries.len(), grid.per_page);
            part.extend(pages.map(|entries| Leaf::Boards { chapter, entries, grid, solved }));
        }
    }
    leaves.extend(back);
    leaves
}

/// `0..count` in runs of `length`.
fn runs(count: usize, length: usize) -> impl Iterator<Item = Range<usize>> {
    (0..count).step_by(length).map(move |first| first..count.min(first + length))
}
