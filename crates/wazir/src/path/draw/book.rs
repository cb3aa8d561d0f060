//! A puzzle book: numbered puzzles, several to a page, with their solutions at the back.

use std::num::NonZeroUsize;

use kurbo::{Insets, Line, Point, Rect, Size};

use super::scene;
use crate::{
    path::{Puzzle, Route},
    scene::{CELL, Ink, Scene, joined},
};

/// What the puzzles leave of a page, in points: the margins, the heading and the page number.
const MARGINS: Insets = Insets::new(42.0, 84.0, 42.0, 52.0);
const LABEL_ROOM: f64 = 20.0;
const GUTTER: f64 = 14.0;
/// A pencil needs cells of about 7 mm, and reading a solution 4 mm. More than 14 mm looks childish.
const PUZZLE_CELL: f64 = 19.5;
const SOLUTION_CELL: f64 = 11.0;
const LARGEST_CELL: f64 = 40.0;

const RULES: &str = "Lay one track from A to B that never crosses itself. \
    Each number says how many cells of its row or column hold track.";

/// The size of a book's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    fn page(self) -> Rect {
        match self {
            Self::A4 => Rect::new(0.0, 0.0, 595.276, 841.89),
            Self::Letter => Rect::new(0.0, 0.0, 612.0, 792.0),
        }
    }
}

/// One puzzle of a book.
#[derive(Clone, Debug)]
pub struct Entry {
    /// For the front of the book.
    pub puzzle: Puzzle,
    /// For the back.
    pub solution: Route,
    /// Printed after the puzzle's number, such as its difficulty.
    pub label: String,
}

/// What a book holds and how it is laid out.
#[derive(Clone, Debug)]
pub struct Book {
    /// Heads every page.
    pub title: String,
    /// The size of the pages.
    pub paper: Paper,
    /// The puzzles to a page. `None` takes up to six, if their cells stay large enough for a pencil.
    pub per_page: Option<NonZeroUsize>,
    /// The puzzles, in order.
    pub entries: Vec<Entry>,
}

/// The puzzles or the solutions.
#[derive(Clone, Copy)]
struct Part {
    solved: bool,
    per_page: usize,
}

impl Book {
    /// The pages, each drawn when it is asked for.
    pub fn pages(&self) -> impl Iterator<Item = Scene> {
        let largest = self.largest_picture();
        let most = |choices: &[usize], cell: f64| {
            let fits = |&count: &usize| self.layout(count, largest).1 * CELL >= cell;
            choices.iter().copied().find(fits).unwrap_or(1)
        };
        let puzzles = self.per_page.map_or(most(&[6, 4, 2], PUZZLE_CELL), NonZeroUsize::get);
        let solutions = most(&[12, 9, 6, 4, 2], SOLUTION_CELL).max(puzzles);
        let parts =
            [Part { solved: false, per_page: puzzles }, Part { solved: true, per_page: solutions }];
        let starts = parts.into_iter().flat_map(|part| {
            (0..self.entries.len()).step_by(part.per_page).map(move |first| (part, first))
        });
        (1..)
            .zip(starts)
            .map(move |(number, (part, first))| self.page(number, part, first, largest))
    }

    /// The room that every puzzle fits in, with its counts and gates.
    fn largest_picture(&self) -> Size {
        let sizes = self.entries.iter().map(|entry| super::bounds(&entry.puzzle).size());
        sizes.fold(Size::new(CELL, CELL), Size::max)
    }

    /// The number of columns that shows `count` pictures largest, and their scale.
    fn layout(&self, count: usize, picture: Size) -> (usize, f64) {
        let scale = |columns: usize| {
            let slot = self.slot(count, columns, 0);
            (slot.width() / picture.width).min(slot.height() / picture.height)
        };
        let layouts = (1..=count).map(|columns| (columns, scale(columns)));
        layouts.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or((1, 1.0))
    }

    /// The room for picture number `place` of `count`, below its label.
    fn slot(&self, count: usize, columns: usize, place: usize) -> Rect {
        let body = self.paper.page() - MARGINS;
        let width = body.width() / columns as f64;
        let height = body.height() / count.div_ceil(columns) as f64;
        let (row, column) = ((place / columns) as f64, (place % columns) as f64);
        Rect::from_origin_size((body.x0 + column * width, body.y0 + row * height), (width, height))
            - Insets::new(GUTTER / 2.0, LABEL_ROOM, GUTTER / 2.0, GUTTER)
    }

    fn page(&self, number: usize, part: Part, first: usize, largest: Size) -> Scene {
        let bounds = self.paper.page();
        let (body, middle) = (bounds - MARGINS, bounds.center().x);
        let mut page = Scene::new(bounds, &self.title);
        let title_size = (body.width() / self.title.chars().count() as f64 * 1.4).min(20.0);
        page.write(Ink::Text, Point::new(middle, 42.0), title_size, &self.title);
        let (subtitle, size) = if part.solved { ("Solutions", 11.0) } else { (RULES, 8.5) };
        page.write(Ink::Faint, Point::new(middle, 62.0), size, subtitle);
        page.stroke(Ink::Grid, 0.5, joined([Line::new((body.x0, 74.0), (body.x1, 74.0))]));
        page.write(Ink::Faint, Point::new(middle, bounds.y1 - 38.0), 9.0, number.to_string());

        let (columns, _) = self.layout(part.per_page, largest);
        let entries = self.entries.iter().enumerate().skip(first).take(part.per_page);
        for (index, Entry { puzzle, solution, label }) in entries {
            let slot = self.slot(part.per_page, columns, index - first);
            let label_middle = Point::new(slot.center().x, slot.y0 - LABEL_ROOM * 0.4);
            let size = if part.solved { 9.0 } else { 11.0 };
            page.write(Ink::Text, label_middle, size, format!("No. {} · {label}", index + 1));
            page.place(scene(puzzle, part.solved.then_some(solution)), slot, LARGEST_CELL / CELL);
        }
        page
    }
}
