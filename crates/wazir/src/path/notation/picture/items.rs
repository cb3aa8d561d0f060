//! The lines of a picture, as items that know how far to the right they stand.

use crate::{
    grid::Sides,
    path::{
        Clue,
        notation::parts::{End, drawn_sides, is_blank, named_sides},
    },
    text::Token,
};

/// More than the widest board takes, with its counts and all its track drawn out.
const MAX_LINE_BYTES: usize = 1 << 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Number,
    /// A blank count in a margin. On the board, `-` is straight track.
    Blank,
    Terminal(End),
    Clue(Clue),
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub sign: Sign,
    /// Its middle character, or its column of a spreadsheet.
    pub x: usize,
    pub token: Token<'a>,
}

impl Item<'_> {
    pub fn is_count(&self) -> bool {
        matches!(self.sign, Sign::Number | Sign::Blank)
    }

    /// Whether it is `A` or `B`, which may stand in a cell or beside the board.
    pub fn is_letter(&self) -> bool {
        matches!(self.sign, Sign::Terminal(End::A | End::B))
    }

    /// Whether it is drawn track that may only join its neighbours, and be no cell of its own.
    pub fn is_rail(&self) -> bool {
        matches!(self.token.text, "─" | "━" | "═" | "-" | "=")
    }
}

pub fn sign(text: &str) -> Option<Sign> {
    Some(match text {
        "." | "·" | "_" | "⋅" | "∙" | "□" => Sign::Unknown,
        "•" | "●" | "*" | "+" => Sign::Clue(Clue::Used),
        "×" | "x" | "X" | "✕" | "✗" => Sign::Clue(Clue::Empty),
        "#" => Sign::Clue(Clue::Absent),
        "A" | "a" => Sign::Terminal(End::A),
        "B" | "b" => Sign::Terminal(End::B),
        "O" => Sign::Terminal(End::Unnamed),
        _ if is_blank(text) => Sign::Blank,
        _ if text.bytes().all(|byte| byte.is_ascii_digit()) => Sign::Number,
        _ => {
            let named = |sides, word| Some(sides | named_sides(word)?);
            let sides = text.split_whitespace().try_fold(Sides::NONE, named)?;
            // One initial is no piece, and longer words are no initials.
            let is_piece = match text.chars().count() {
                1 => text.chars().all(|character| drawn_sides(character).is_some()),
                length => sides.count() == 2 && (length == 2 || text.contains(' ')),
            };
            is_piece.then_some(Sign::Clue(Clue::Piece(sides)))?
        }
    })
}

/// The items of a `line` that is drawn or typed, or else the first thing that is none.
pub fn of_text(line: Token<'_>) -> Result<Vec<Item<'_>>, Token<'_>> {
    let line = short(line)?;
    let mut items = Vec::new();
    let (mut start, mut x) = (0, 0);
    while let Some(first) = line.text[start..].chars().next() {
        let rest = &line.text[start..];
        let run = |is_alike: fn(&u8) -> bool| rest.bytes().take_while(is_alike).count();
        let length = match run(u8::is_ascii_alphabetic) {
            2 if sign(&rest[..2]).is_some() => 2,
            _ => run(u8::is_ascii_digit).max(1),
        };
        let token = line.slice(start..start + length.max(first.len_utf8()));
        if token.reader().next().is_some() {
            let sign = sign(token.text).ok_or(token)?;
            // A number is centred, and a pair of initials starts where its cell does.
            items.push(Item {
                sign,
                x: x + if sign == Sign::Number { length / 2 } else { 0 },
                token,
            });
        }
        (start, x) = (start + token.text.len(), x + length);
    }
    Ok(items)
}

/// The items of a `line` of a spreadsheet, or else the first cell that is none.
pub fn of_sheet(line: Token<'_>) -> Result<Vec<Item<'_>>, Token<'_>> {
    let cells = short(line)?.fields().enumerate();
    let filled = cells.filter_map(|(x, cell)| Some((x, cell.reader().line()?)));
    filled.map(|(x, token)| Ok(Item { sign: sign(token.text).ok_or(token)?, x, token })).collect()
}

fn short(line: Token<'_>) -> Result<Token<'_>, Token<'_>> {
    if line.text.len() <= MAX_LINE_BYTES { Ok(line) } else { Err(line) }
}
