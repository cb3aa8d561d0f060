//! A half-done puzzle: the player's marks, the state of each count, and what a hint points at.

use kurbo::{Circle, Point, Rect};

use super::{count_centre, draw_board, draw_counts, draw_crosses, draw_dots, paper};
use crate::{
    grid::{Cell, Line, Sides},
    path::reason::{LineStatus, Marks, Move},
    scene::{Ink, Scene, board, joined},
};

/// What to draw the eye to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Emphasis {
    /// Cells to look at.
    pub look: Vec<Cell>,
    /// Cells with a wrong mark.
    pub wrong: Vec<Cell>,
}

/// The puzzle with `marks` on it. A count that is met is struck out, and one that can no longer be
/// met is ringed.
pub fn progress(marks: &Marks, emphasis: &Emphasis) -> Scene {
    let puzzle = marks.puzzle();
    let size = puzzle.size();
    let mut scene = paper(puzzle);
    scene.fill(Ink::Highlight, board::squares(emphasis.look.iter().copied()));
    let links: Vec<Sides> = size.cells().map(|cell| marks.links(cell)).collect();
    draw_board(&mut scene, puzzle, &links);

    let (mut filled, mut emptied, mut separated) = (Vec::new(), Vec::new(), Vec::new());
    for made in marks.moves() {
        match made {
            Move::Fill(cell) if marks.links(cell) == Sides::NONE => filled.push(cell),
            Move::Empty(cell) => emptied.push(board::centre(cell)),
            Move::Separate(from, to) => {
                separated.push(board::centre(from).midpoint(board::centre(to)));
            }
            Move::Fill(_) | Move::Join(..) => {}
        }
    }
    draw_dots(&mut scene, Ink::Answer, filled.into_iter());
    draw_crosses(&mut scene, Ink::Faint, 6.0, emptied.into_iter());
    draw_crosses(&mut scene, Ink::Mark, 3.5, separated.into_iter());
    let inside = |&cell| Rect::inset(board::square(cell), -2.0);
    scene.stroke(Ink::Wrong, 2.5, joined(emphasis.wrong.iter().map(inside)));

    let ink = |line| match marks.line(line) {
        LineStatus::Blank | LineStatus::Open => Ink::Text,
        LineStatus::Met => Ink::Faint,
        LineStatus::Exceeded | LineStatus::Starved => Ink::Wrong,
    };
    draw_counts(&mut scene, puzzle, ink);
    let centre = |line: Line| Point::from(count_centre(puzzle, line));
    let with = |wanted| size.lines().filter(move |&line| ink(line) == wanted).map(centre);
    let strike = |middle| board::dash(middle, (1.0, -1.0).into(), 18.0);
    scene.stroke(Ink::Faint, 1.2, joined(with(Ink::Faint).map(strike)));
    scene.stroke(Ink::Wrong, 1.8, joined(with(Ink::Wrong).map(|middle| Circle::new(middle, 15.0))));
    scene
}
