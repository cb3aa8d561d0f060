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

use kurbo::{BezPath, Circle, Insets, Line, Point, Shape, Vec2};

use super::{board::Board, moves::Move, position::Square};
use crate::{
    grid::{self, Cell},
    scene::{
        Ink, Path, Scene, Stamp, TOLERANCE,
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
    Stamps::of(board).scene(board, last)
}

/// What the pictures of one board's positions share.
struct Stamps {
    squares: Stamp,
    knights: [(Square, Stamp); 2],
    /// The arrows so far, each from the top left square, by how far it points.
    arrows: Vec<(Vec2, Stamp)>,
}

impl Stamps {
    fn of(board: &Board) -> Self {
        let cells = board.squares().map(|(cell, _)| cell);
        let is_dark = |cell: &Cell| (cell.row + cell.column) % 2 == 1;
        let beyond =
            |cell, side| board.size().neighbour(cell, side).and_then(|next| board.get(next));
        let squares = Stamp::from([
            Path::filled(Ink::LightSquare, board::squares(cells.clone())),
            Path::filled(Ink::DarkSquare, board::squares(cells.clone().filter(is_dark))),
            board::rim(cells, |cell, side| beyond(cell, side).is_none()),
        ]);
        let [outline, lines] = [KNIGHT, MANE_AND_FOOT].map(|data| joined(BezPath::from_svg(data)));
        let knight = |body, detail| {
            Stamp::from([
                Path::filled(body, outline.clone()),
                Path::stroked(Ink::BlackPiece, 1.4, outline.clone()),
                Path::stroked(detail, 1.0, lines.clone()),
                Path::filled(detail, joined([EYE])),
            ])
        };
        let knights = [
            (Square::White, knight(Ink::WhitePiece, Ink::BlackPiece)),
            (Square::Black, knight(Ink::BlackPiece, Ink::WhitePiece)),
        ];
        Self { squares, knights, arrows: Vec::new() }
    }

    fn scene(&mut self, board: &Board, last: Option<Move>) -> Scene {
        let bounds = board::area(board.size()) + Insets::uniform(MARGIN);
        let mut scene = Scene::new(bounds, format!("Knights, {board:?}"));
        scene.stamp(&self.squares, [Vec2::ZERO]);
        for (colour, knight) in &self.knights {
            let cells = board.squares().filter(|(_, square)| square == colour);
            scene.stamp(knight, cells.map(|(cell, _)| board::square(cell).origin().to_vec2()));
        }
        if let Some(Move { from, to }) = last {
            let reach = board::centre(to) - board::centre(from);
            let known = self.arrows.iter().position(|&(known, _)| known == reach);
            let place = known.unwrap_or_else(|| {
                self.arrows.push((reach, arrow(reach)));
                self.arrows.len() - 1
            });
            scene.stamp(&self.arrows[place].1, [board::square(from).origin().to_vec2()]);
        }
        scene
    }
}

/// An arrow from the middle of the top left square.
fn arrow(reach: Vec2) -> Stamp {
    let start = board::centre(Cell::new(0, 0));
    let (target, along) = (start + reach, reach.normalize());
    let (neck, barb) = (target - along * 26.0, along.turn_90() * 8.0);
    let mut head = BezPath::new();
    head.move_to(target - along * 11.0);
    head.line_to(neck + barb);
    head.line_to(neck - barb);
    head.close_path();
    let tips = joined([Circle::new(start, 5.5).to_path(TOLERANCE), head]);
    let shaft = joined([Line::new(start, neck + along)]);
    Stamp::from([
        // A white rim keeps the arrow apart from the knights under it.
        Path::stroked(Ink::WhitePiece, 7.5, shaft.clone()),
        Path::stroked(Ink::WhitePiece, 3.0, tips.clone()),
        Path::stroked(Ink::Mark, 4.5, shaft),
        Path::filled(Ink::Mark, tips),
    ])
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
    let (frames, mut stamps) = (frames(start, moves), Stamps::of(start));
    Scene::sheet(
        frames
            .map(|(caption, board, last)| stamps.scene(&board, last).captioned(&caption))
            .collect(),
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
