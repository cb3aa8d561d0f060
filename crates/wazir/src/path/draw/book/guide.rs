//! How to play: the rules, and an example that is worked in four steps.

use kurbo::{Point, Rect};

use super::{
    Book,
    page::{Page, inked_bounds},
};
use crate::{
    grid::Line,
    path::{
        Clue, Puzzle, Route,
        draw::{Emphasis, progress, scene},
        reason::{Marks, Move},
    },
    scene::{
        Ink, board, joined,
        typeset::{self, Align, LEADING},
    },
};

pub(super) const TITLE: &str = "How to play";

const PUZZLE: &str = "5x4:Cp9b,2,2,S2,4,2,S4,4,2,2";
const SOLUTION: [usize; 12] = [0, 5, 6, 1, 2, 3, 8, 9, 14, 13, 18, 17];

const AIM: &str = "Lay one railway track from A to B.";
const RULES: [&str; 5] = [
    "Each number says how many cells of its row or column hold track.",
    "In a cell, the track runs straight on or turns a corner. It never branches or crosses itself.",
    "The pieces on shaded cells are part of the track, and stay as they are.",
    "All track belongs to the one line: there are no separate loops.",
    "Each puzzle has just one solution.",
];
const ODD_CLUES: &str = "Track visits a cell with a dot, and stays out of a crossed or dark one.";
const RINGS: &str = "Where a puzzle has rings in place of A and B, the track joins two of them.";

/// How far the text of an item stands from its mark, as a share of its size.
const INDENT: f64 = 1.3;

/// A step of the example. Cells go by their numbers.
struct Stage {
    words: &'static str,
    /// Where to look.
    lines: &'static [Line],
    empty: &'static [usize],
    filled: &'static [usize],
    /// Stretches of track.
    laid: &'static [&'static [usize]],
}

const STAGES: [Stage; 4] = [
    Stage {
        words: "Each given piece leads into another cell. That makes 2 in the first column and 2 \
                in the bottom row, so both are full. Cross out their other cells, and \
                their numbers.",
        lines: &[Line::Column(0), Line::Row(3)],
        empty: &[10, 15, 16, 19],
        filled: &[],
        laid: &[&[0, 5], &[18, 17]],
    },
    Stage {
        words: "Track cannot stop, and each loose end now has only one way on. The fourth column \
                needs all 4 of its cells: put a dot where you do not yet know the shape.",
        lines: &[Line::Column(3)],
        empty: &[],
        filled: &[3, 8],
        laid: &[&[5, 6], &[13, 18]],
    },
    Stage {
        words: "The third row needs just one more cell. Track in its second cell would run on into \
                the third, which is one too many. So the second column must use its top cell.",
        lines: &[Line::Row(2)],
        empty: &[11],
        filled: &[],
        laid: &[&[6, 1, 2]],
    },
    Stage {
        words: "The top row now has its 4, so the last column takes its two middle cells. Only one \
                way is left to join everything up.",
        lines: &[Line::Column(4)],
        empty: &[4, 7, 12],
        filled: &[],
        laid: &[&[2, 3, 8, 9, 14, 13]],
    },
];

fn puzzle() -> Puzzle {
    PUZZLE.parse().expect("the example is well formed")
}

impl Stage {
    fn moves(&self, puzzle: &Puzzle) -> impl Iterator<Item = Move> {
        let size = puzzle.size();
        let pairs = self.laid.iter().flat_map(|stretch| stretch.windows(2));
        (self.empty.iter().map(move |&at| Move::Empty(size.cell(at))))
            .chain(self.filled.iter().map(move |&at| Move::Fill(size.cell(at))))
            .chain(pairs.map(move |pair| Move::Join(size.cell(pair[0]), size.cell(pair[1]))))
    }
}

pub(super) fn rules(page: &mut Page, book: &Book) {
    page.heading(TITLE);
    page.foot("");
    let (mut column, size) = (page.body(), page.text_size());
    column.y0 = page.scene.paragraph(Ink::Text, Align::Left, column, size * 1.2, AIM);
    let puzzles = || book.chapters.iter().flat_map(|it| &it.entries).map(|entry| &entry.puzzle);
    let has_odd_clues =
        puzzles().flat_map(Puzzle::clues).any(|(_, clue)| !matches!(clue, Clue::Piece(_)));
    let has_rings = puzzles().any(|puzzle| puzzle.terminals().len() > 2);
    let more = [has_odd_clues.then_some(ODD_CLUES), has_rings.then_some(RINGS)];
    for rule in RULES.into_iter().chain(more.into_iter().flatten()) {
        column.y0 += size * 0.6;
        column.y0 = item(page, column, size, "•", rule);
    }

    let puzzle = puzzle();
    let route = Route::from_indices(puzzle.size(), &SOLUTION).expect("the example has this route");
    let half = column.width() / 2.0;
    for (left, label, route) in [(0.0, "A puzzle", None), (half, "Its solution", Some(&route))] {
        let left = column.x0 + left;
        let slot = Rect::new(left + 4.0, column.y0 + size * 4.5, left + half - 4.0, column.y1);
        page.scene.write(Ink::Text, Point::new(slot.center().x, slot.y0 - size), size, label);
        page.picture(scene(&puzzle, route), inked_bounds(&puzzle), slot, 36.0);
    }
}

pub(super) fn example(page: &mut Page) {
    page.heading("A worked example");
    page.foot("");
    let (body, size) = (page.body(), page.text_size());
    let (puzzle, height) = (puzzle(), body.height() / STAGES.len() as f64);
    let (frame, mut marks) = (inked_bounds(&puzzle), Marks::new(puzzle.clone()));
    let scale = (body.width() * 0.4 / frame.width()).min((height - 6.0) / frame.height());
    for (before, stage) in STAGES.iter().enumerate() {
        for made in stage.moves(&puzzle) {
            marks.play(made);
        }
        let mut picture = progress(&marks, &Emphasis::default());
        // In black, a highlight would pass for the shade of a given piece.
        let ring = |&line| {
            let squares = puzzle.size().cells_of(line).map(board::square);
            squares.reduce(|all, it| all.union(it)).unwrap_or_default().to_rounded_rect(5.0)
        };
        picture.stroke(Ink::Mark, 4.0, joined(stage.lines.iter().map(ring)));
        let corner = (body.x0, body.y0 + before as f64 * height);
        let slot = Rect::from_origin_size(corner, frame.size() * scale);
        page.picture(picture, frame, slot, f64::INFINITY);
        let mut column = Rect::new(slot.x1 + size, slot.y0, body.x1, slot.y1);
        let lines = typeset::wrap(stage.words, size, column.width() - size * INDENT).len();
        column.y0 += (slot.height() - lines as f64 * size * LEADING).max(0.0) / 2.0;
        item(page, column, size, &format!("{}.", before + 1), stage.words);
    }
}

/// Writes an item of a list, and gives the height at which it ends.
fn item(page: &mut Page, mut column: Rect, size: f64, mark: &str, text: &str) -> f64 {
    page.scene.paragraph(Ink::Text, Align::Left, column, size, mark);
    column.x0 += size * INDENT;
    page.scene.paragraph(Ink::Text, Align::Left, column, size, text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::path::oracle;

    #[test]
    fn the_example_is_worked_to_its_only_solution() {
        let (puzzle, mut marks) = (puzzle(), Marks::new(puzzle()));
        let solution = SOLUTION.map(|at| puzzle.size().cell(at));
        assert_eq!(oracle::routes(&puzzle), [solution]);
        for made in STAGES.iter().flat_map(|stage| stage.moves(&puzzle)) {
            let is_on_route = made.cells().iter().all(|cell| solution.contains(cell));
            assert_eq!(is_on_route, !matches!(made, Move::Empty(_)), "{made}");
            marks.play(made);
        }
        assert_eq!(marks.route().unwrap().cells(), solution);
    }
}
