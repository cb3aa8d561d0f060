//! What a book holds.

use std::num::NonZeroUsize;

use super::Paper;
use crate::{
    path::{Puzzle, Route},
    scene::Palette,
};

/// One puzzle of a book.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// For the front of the book.
    pub puzzle: Puzzle,
    /// For the back.
    pub solution: Route,
    /// Printed after the puzzle's number, such as its difficulty.
    pub label: String,
}

/// Puzzles that share a layout, and start on a new page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// Heads its pages, and stands in the contents.
    pub title: String,
    /// The puzzles to a page. `None` takes up to six, if their cells stay large enough for a pencil.
    pub per_page: Option<NonZeroUsize>,
    /// The puzzles, in order.
    pub entries: Vec<Entry>,
}

/// A book's words, paper and puzzles.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Book {
    /// For the title page and the head of each left page.
    pub title: String,
    /// Goes under the title. `None` says how many puzzles there are.
    pub subtitle: Option<String>,
    /// Goes at the foot of the title page.
    pub author: Option<String>,
    /// Goes on the back of the title page, a paragraph for each line.
    pub copyright: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// The inks.
    pub palette: Palette,
    /// Whether it is a handout: only puzzles and solutions, with the rules on each page of puzzles.
    pub is_plain: bool,
    /// The chapters, in order.
    pub chapters: Vec<Chapter>,
}

impl Book {
    /// A book in colour, with no chapters yet.
    pub fn new(title: impl Into<String>, paper: Paper) -> Self {
        Self {
            title: title.into(),
            subtitle: None,
            author: None,
            copyright: None,
            paper,
            palette: Palette::default(),
            is_plain: false,
            chapters: Vec::new(),
        }
    }

    /// Whether it must keep to a printer's rules.
    pub fn is_bound(&self) -> bool {
        self.paper.is_trim_size() && !self.is_plain
    }
}
