//! A book's pages, drawn from its plan.

use std::ops::Range;

use super::{
    Book, TooSmallToPrint,
    front::{self, ContentsLine},
    grid::Grid,
    guide,
    page::{Page, THINNEST_LINE},
    plan::{Leaf, Plan},
};
use crate::scene::{Ink, Scene};

/// The rules in one line, for a book that has no page of them.
const RULES: &str = "Lay one track from A to B. Each number counts the track cells in its line.";

const NOTES_LINE: f64 = 24.0;

/// A book whose pages are settled.
#[derive(Clone, Debug)]
pub struct Layout<'a> {
    book: &'a Book,
    plan: Plan,
}

impl Book {
    /// Settles what goes on each page.
    ///
    /// # Errors
    /// If the book [is bound](Self::is_bound), and a chapter's boards are too large for its pages.
    pub fn lay_out(&self) -> Result<Layout<'_>, TooSmallToPrint> {
        Ok(Layout { book: self, plan: Plan::new(self)? })
    }
}

impl Layout<'_> {
    /// The pages, each drawn when it is asked for.
    pub fn pages(&self) -> impl ExactSizeIterator<Item = Scene> {
        self.plan.leaves.iter().enumerate().map(|(before, leaf)| self.page(before + 1, leaf))
    }

    /// How many pages are ruled for notes, to make the number of pages even and large enough.
    pub fn padding(&self) -> usize {
        self.plan.leaves.iter().filter(|leaf| matches!(leaf, Leaf::Notes)).count()
    }

    fn page(&self, number: usize, leaf: &Leaf) -> Scene {
        let book = self.book;
        let scene = Scene::new(book.paper.page(), &book.title).inked(book.palette);
        let inside = book.paper.inside_margins(self.plan.gutter_inches, number);
        let mut page = Page { scene, inside, number };
        match leaf {
            Leaf::Title => front::title(&mut page, book),
            Leaf::Copyright => front::copyright(&mut page, book),
            Leaf::Contents(lines) => {
                let all = self.contents();
                front::contents(&mut page, &all[lines.start..lines.end.min(all.len())]);
            }
            Leaf::Rules => guide::rules(&mut page, book),
            Leaf::Example => guide::example(&mut page),
            Leaf::Boards { chapter, entries, grid, solved } => {
                self.boards(&mut page, *chapter, entries.clone(), grid, *solved);
            }
            Leaf::Notes => notes(&mut page),
        }
        page.scene
    }

    fn boards(
        &self,
        page: &mut Page,
        chapter: usize,
        run: Range<usize>,
        grid: &Grid,
        solved: bool,
    ) {
        let (book, first) = (self.book, run.start);
        let title = &book.chapters[chapter].title;
        let title = if solved { &format!("Solutions: {title}") } else { title };
        if first == 0 {
            page.heading(title);
        } else {
            page.running_head(if page.number % 2 == 1 || solved { title } else { &book.title });
        }
        if solved {
            page.foot("");
        } else if book.is_plain {
            page.foot(RULES);
        } else {
            let [from, to] = [first, run.end - 1].map(|entry| self.solution_page(chapter, entry));
            let pages =
                if from == to { format!("page {from}") } else { format!("pages {from}–{to}") };
            let noun = if run.len() == 1 { "Solution" } else { "Solutions" };
            page.foot(&format!("{noun} on {pages}"));
        }
        let entries = &book.chapters[chapter].entries[run];
        grid.draw(page, entries, self.first_number(chapter) + first, solved);
    }

    /// The number of the first puzzle of `chapter`.
    fn first_number(&self, chapter: usize) -> usize {
        1 + self.book.chapters[..chapter].iter().map(|it| it.entries.len()).sum::<usize>()
    }

    fn solution_page(&self, of_chapter: usize, entry: usize) -> usize {
        1 + self
            .plan
            .leaves
            .iter()
            .take_while(|leaf| {
                !matches!(leaf, Leaf::Boards { chapter, entries, solved: true, .. }
                if *chapter == of_chapter && entries.contains(&entry))
            })
            .count()
    }

    fn contents(&self) -> Vec<ContentsLine<'_>> {
        let mut lines = Vec::new();
        for (page, leaf) in (1..).zip(&self.plan.leaves) {
            match *leaf {
                Leaf::Rules => {
                    lines.push(ContentsLine { title: guide::TITLE, puzzles: 0..0, page });
                }
                Leaf::Boards { solved: true, .. } => {
                    lines.push(ContentsLine { title: "Solutions", puzzles: 0..0, page });
                    break;
                }
                Leaf::Boards { chapter, entries: Range { start: 0, .. }, .. } => {
                    let puzzles = self.first_number(chapter)..self.first_number(chapter + 1);
                    let title = &self.book.chapters[chapter].title;
                    lines.push(ContentsLine { title, puzzles, page });
                }
                _ => {}
            }
        }
        lines
    }
}

fn notes(page: &mut Page) {
    page.heading("Notes");
    page.foot("");
    let body = page.body();
    for line in 1..=(body.height() / NOTES_LINE) as usize {
        page.rule(Ink::Grid, THINNEST_LINE, body.y0 + line as f64 * NOTES_LINE);
    }
}
