//! The title page, its back, and the contents.

use std::ops::Range;

use kurbo::{Circle, Point, Rect};

use super::{Book, page::Page};
use crate::{
    grid::Direction,
    path::draw::rails::Rails,
    scene::{
        CELL, Ink, Scene, board, joined,
        typeset::{self, Align, LEADING, SMALLEST_TYPE},
    },
};

/// The height of a line of the contents.
pub(super) const CONTENTS_LINE: f64 = 26.0;
const DOT_SPACING: f64 = 5.0;

pub(super) struct ContentsLine<'a> {
    pub title: &'a str,
    /// The numbers of its puzzles.
    pub puzzles: Range<usize>,
    pub page: usize,
}

pub(super) fn title(page: &mut Page, book: &Book) {
    let inside = page.inside;
    let band = |from: f64, to: f64| {
        let [top, bottom] = [from, to].map(|share| inside.y0 + share * inside.height());
        Rect::new(inside.x0, top, inside.x1, bottom)
    };
    let count: usize = book.chapters.iter().map(|chapter| chapter.entries.len()).sum();
    let subtitle = book.subtitle.clone().unwrap_or_else(|| match count {
        1 => "A puzzle with its solution".into(),
        _ => format!("{count} puzzles with solutions"),
    });
    let large = inside.width() / 9.0;
    block(page, band(0.04, 0.4), 1.0, large, &book.title);
    page.scene.place(ornament(), band(0.44, 0.56), inside.width() / 500.0);
    block(page, band(0.58, 0.78), 0.0, large * 0.4, &subtitle);
    block(page, band(0.8, 0.96), 1.0, large * 0.45, book.author.as_deref().unwrap_or_default());
}

/// Centres `text` in `room`, in the largest type up to `size` that fits and breaks no word. A share
/// `drop` of the spare height goes above it.
fn block(page: &mut Page, mut room: Rect, drop: f64, mut size: f64, text: &str) {
    let height = |size| typeset::wrap(text, size, room.width()).len() as f64 * size * LEADING;
    let widest = text.split(' ').map(|word| typeset::width(word, 1.0)).fold(0.0, f64::max);
    size = size.min((0.99 * room.width() / widest).max(size / 3.0));
    while size > SMALLEST_TYPE && height(size) > room.height() {
        size *= 0.95;
    }
    size = size.max(SMALLEST_TYPE);
    room.y0 += drop * (room.height() - height(size));
    page.scene.paragraph(Ink::Text, Align::Centre, room, size, text);
}

/// A short stretch of winding track.
fn ornament() -> Scene {
    use Direction::{Down, Right, Up};
    let steps = [Right, Right, Down, Right, Up, Right, Right, Down, Right, Up, Right, Right];
    let (mut rails, mut centre, mut from) =
        (Rails::default(), Point::new(CELL / 2.0, CELL / 2.0), Direction::Left);
    for step in steps {
        rails.lay(centre, [from, step].into_iter().collect());
        (centre, from) = (centre + board::unit(step) * CELL, step.opposite());
    }
    let mut scene = Scene::new(Rect::new(0.0, 0.0, centre.x - CELL / 2.0, 2.0 * CELL), "");
    rails.draw(&mut scene, Ink::Answer);
    scene
}

pub(super) fn copyright(page: &mut Page, book: &Book) {
    let lines = || book.copyright.iter().flat_map(|text| text.lines());
    let (size, mut column) = ((page.text_size() * 0.8).max(SMALLEST_TYPE), page.inside);
    let height = |line| typeset::wrap(line, size, column.width()).len() as f64 * size * LEADING;
    column.y0 = column.y1 - lines().map(|line| height(line) + size / 2.0).sum::<f64>();
    for line in lines() {
        column.y0 = page.scene.paragraph(Ink::Text, Align::Left, column, size, line) + size / 2.0;
    }
}

pub(super) fn contents(page: &mut Page, lines: &[ContentsLine]) {
    page.heading("Contents");
    page.foot("");
    let (body, size) = (page.body(), page.text_size() * 1.1);
    let small = (size * 0.8).max(SMALLEST_TYPE);
    for (place, line) in lines.iter().enumerate() {
        let y = body.y0 + (place as f64 + 0.7) * CONTENTS_LINE;
        let puzzles = match line.puzzles.len() {
            0 => String::new(),
            1 => format!("  No. {}", line.puzzles.start),
            _ => format!("  Nos. {}–{}", line.puzzles.start, line.puzzles.end - 1),
        };
        let (dots_end, puzzles_width) = (body.x1 - size * 2.4, typeset::width(&puzzles, small));
        let (title, title_size) =
            typeset::fit(line.title, size, dots_end - body.x0 - puzzles_width);
        let title_end = body.x0 + typeset::width(&title, title_size);
        // Texts of several sizes share a baseline.
        let at = |x, own_size: f64| Point::new(x, y - own_size * 0.36);
        let scene = &mut page.scene;
        scene.align(Ink::Text, Align::Left, at(body.x0, title_size), title_size, &title);
        scene.align(Ink::Faint, Align::Left, at(title_end, small), small, &puzzles);
        scene.align(Ink::Text, Align::Right, at(body.x1, size), size, &line.page.to_string());
        let dots = ((dots_end - title_end - puzzles_width) / DOT_SPACING) as usize;
        let dot = |dot| Circle::new((dots_end - dot as f64 * DOT_SPACING, y - 0.5), 0.5);
        scene.fill(Ink::Faint, joined((0..dots).map(dot)));
    }
}
