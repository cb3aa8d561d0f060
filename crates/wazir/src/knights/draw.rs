//! Pictures of boards, and of solutions move by move.
//!
//! ```
//! use wazir::knights::{Board, draw};
//!
//! let board: Board = "B.B/.#./W.W".parse()?;
//! assert_eq!(draw::text(&board, None), " B  ·  B\n ·  #  ·\n W  ·  W\n");
//! assert!(draw::scene(&board, None).svg_element().starts_with("<svg"));
//! # Ok::<(), wazir::text::ParseError>(())
//! ```

use std::iter;

use kurbo::{Affine, BezPath, Circle, Insets, Line, Point};

use super::{board::Board, moves::Move, position::Square};
use crate::{
    grid::{self, Cell},
    scene::{
        Ink, Scene,
        board::{self, MARGIN},
        joined,
    },
};

/// A knight on the top left square: the head, then its foot.
const KNIGHT: &str = "M13 31C13 26 18.5 24.5 19.5 18.5C17.5 20.3 15.5 20.3 14 21.5\
    C13 22.5 12.3 24 10.8 24C9 24 6.5 22.5 6.8 20.5C7.3 18.3 10 15 11.3 12.5C12 11 13 9.8 14.5 9\
    L14.3 4.8L18 7.8L20 4.5L21.5 8.2C29 9.5 31.5 18 30 31Z\
    M11.5 31H31.5Q33 31 33 32.5V35H10V32.5Q10 31 11.5 31Z";
const MANE_AND_FOOT: &str = "M22.3 11.5C26 14 27.6 20 27 27.5M13 31H30";
const EYE: Circle = Circle { center: Point::new(15.0, 13.6), radius: 1.3 };

const TERMINAL_WIDTH: usize = 80;

/// The board, with an arrow for the move that led to it.
pub fn scene(board: &Board, last: Option<Move>) -> Scene {
    let size = board.size();
    let description = format!("Knights, {}", board.to_string().replace('\n', "/"));
    let mut scene = Scene::new(board::area(size) + Insets::uniform(MARGIN), description);
    let cells = board.squares().map(|(cell, _)| cell);
    let is_dark = |cell: &Cell| (cell.row + cell.column) % 2 == 1;
    scene.fill(Ink::LightSquare, board::squares(cells.clone()));
    scene.fill(Ink::DarkSquare, board::squares(cells.clone().filter(is_dark)));
    let beyond = |cell, side| size.neighbour(cell, side).and_then(|next| board.get(next));
    board::edges(&mut scene, cells, |cell, side| beyond(cell, side).is_none());
    draw_knights(&mut scene, board, Square::White, Ink::WhitePiece, Ink::BlackPiece);
    draw_knights(&mut scene, board, Square::Black, Ink::BlackPiece, Ink::WhitePiece);
    if let Some(jump) = last {
        draw_arrow(&mut scene, jump);
    }
    scene
}

fn draw_knights(scene: &mut Scene, board: &Board, colour: Square, body: Ink, detail: Ink) {
    let on_each = |shape: BezPath| {
        let cells = board.squares().filter(|&(_, square)| square == colour);
        let corners = cells.map(|(cell, _)| board::square(cell).origin().to_vec2());
        joined(corners.map(|corner| Affine::translate(corner) * &shape))
    };
    let [knights, lines] =
        [KNIGHT, MANE_AND_FOOT].map(|data| on_each(BezPath::from_svg(data).unwrap_or_default()));
    scene.fill(body, knights.clone());
    scene.stroke(Ink::BlackPiece, 1.4, knights);
    scene.stroke(detail, 1.0, lines);
    scene.fill(detail, on_each(joined([EYE])));
}

fn draw_arrow(scene: &mut Scene, Move { from, to }: Move) {
    let (start, target) = (board::centre(from), board::centre(to));
    let along = (target - start).normalize();
    let (neck, barb) = (target - along * 26.0, along.turn_90() * 8.0);
    let mut tips = joined([Circle::new(start, 5.5)]);
    tips.move_to(target - along * 11.0);
    tips.line_to(neck + barb);
    tips.line_to(neck - barb);
    tips.close_path();
    let shaft = joined([Line::new(start, neck + along)]);
    // A white rim keeps the arrow apart from the knights under it.
    scene.stroke(Ink::WhitePiece, 7.5, shaft.clone());
    scene.stroke(Ink::WhitePiece, 3.0, tips.clone());
    scene.stroke(Ink::Mark, 4.5, shaft);
    scene.fill(Ink::Mark, tips);
}

/// Each board from `start` on, with its caption and the move that led to it. It ends before a move
/// that is not legal.
fn frames(start: &Board, moves: &[Move]) -> impl Iterator<Item = (String, Board, Option<Move>)> {
    let later = (1..).zip(moves).scan(*start, |board, (number, &jump)| {
        *board = board.after(jump)?;
        Some((format!("{number}. {jump}"), *board, Some(jump)))
    });
    iter::once(("start".to_owned(), *start, None)).chain(later)
}

/// A sheet with `start` and the board after each of `moves`.
pub fn solution(start: &Board, moves: &[Move]) -> Scene {
    let frames = frames(start, moves);
    Scene::sheet(
        frames.map(|(caption, board, last)| scene(&board, last).captioned(&caption)).collect(),
    )
}

/// The board for a terminal: `W` and `B` are knights, and the one that moved last is in brackets.
pub fn text(board: &Board, last: Option<Move>) -> String {
    board::lines(rows(board, last))
}

fn rows(board: &Board, last: Option<Move>) -> impl Iterator<Item = String> {
    let show = move |cell| {
        let symbol = match board.get(cell) {
            Some(Square::White) => 'W',
            Some(Square::Black) => 'B',
            Some(Square::Empty) => '·',
            None => '#',
        };
        let has_moved = last.is_some_and(|jump| jump.to == cell);
        if has_moved { format!("[{symbol}]") } else { format!(" {symbol} ") }
    };
    let size = board.size();
    (0..size.height).map(move |row| size.cells_of(grid::Line::Row(row)).map(show).collect())
}

/// [`solution`] for a terminal, with as many boards side by side as fit in 80 columns.
pub fn solution_text(start: &Board, moves: &[Move]) -> String {
    let panels: Vec<Vec<String>> = frames(start, moves)
        .map(|(caption, board, last)| iter::once(caption).chain(rows(&board, last)).collect())
        .collect();
    let width = panels.iter().flatten().map(|line| line.chars().count()).max().unwrap_or(0) + 3;
    let band = |panels: &[Vec<String>]| {
        board::lines((0..=start.size().height).map(|line| {
            panels
                .iter()
                .map(|panel| format!("{:width$}", panel[line]))
                .collect::<Vec<_>>()
                .concat()
        }))
    };
    panels.chunks((TERMINAL_WIDTH / width).max(1)).map(band).collect::<Vec<_>>().join("\n")
}
