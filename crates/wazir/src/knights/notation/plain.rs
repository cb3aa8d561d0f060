//! A short cut for input as a judge writes it, which reads a row in one step.

use crate::knights::{board::Board, position::Position};

const SIDE: usize = 5;
const SQUARES: usize = SIDE * SIDE;

/// The lowest bit of each of a row's bytes.
const ONES: u64 = 0x01_0101_0101;

/// A board of the contest in 4 bytes, where a [`Board`] takes 56. On a million boards, fresh memory
/// would cost more time than solving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedBoard(
    /// The black knights, and above them the number of the empty square.
    u32,
);

impl From<PackedBoard> for Board {
    #[inline]
    fn from(PackedBoard(bits): PackedBoard) -> Self {
        let all = (1 << SQUARES) - 1;
        let (black, empty) = (u64::from(bits) & all, 1 << (bits >> SQUARES));
        Self::GOAL.with(Position { black, white: all ^ black ^ empty })
    }
}

/// The boards that [`parse`](crate::knights::parse) gives, if `input` is a count and as many legal
/// boards of `0`, `1` and `*`, with nothing more than empty lines around them.
pub fn parse_packed(input: &[u8]) -> Option<Vec<PackedBoard>> {
    let digits = input.iter().position(|byte| !byte.is_ascii_digit())?;
    let count = str::from_utf8(&input[..digits]).ok()?.parse().ok().filter(|&count| count > 0)?;
    match &input[digits..] {
        rest @ [b'\n', ..] => boards(rest, count, *b"\n"),
        rest @ [b'\r', b'\n', ..] => boards(rest, count, *b"\r\n"),
        _ => None,
    }
}

/// Each row of `text` is taken with the line `ending` before it, so the last one needs none.
fn boards<const END: usize>(
    mut text: &[u8],
    count: usize,
    ending: [u8; END],
) -> Option<Vec<PackedBoard>> {
    let mut boards = Vec::with_capacity(count.min(text.len() / SQUARES));
    loop {
        while text.get(END..2 * END) == Some(&ending) && text.starts_with(&ending) {
            text = &text[END..];
        }
        let Some(record) = text.split_off(..SIDE * (END + SIDE)) else {
            return (boards.len() == count && (text.is_empty() || text == ending))
                .then_some(boards);
        };
        boards.push(board(record, ending)?);
    }
}

#[inline]
fn board<const END: usize>(record: &[u8], ending: [u8; END]) -> Option<PackedBoard> {
    let ending = ending.iter().rfold(0, |bytes, &byte| bytes << 8 | u64::from(byte));
    let (mut black, mut stars, mut wrong) = (0, 0, 0);
    for row in 0..SIDE {
        // The eight bytes from the line's start, or the record's last eight.
        let (start, line_bits) = (row * (END + SIDE), 8 * (END + SIDE));
        let first = start.min(record.len() - 8);
        let word = u64::from_le_bytes(*record[first..].first_chunk()?);
        let line = word >> (8 * (start - first)) & !(!0 << line_bits);
        // Of `0`, `1` and `*`, only `1` has bit 0 and only `*` has bit 1.
        let (ones, star) = (line >> (8 * END) & ONES, line >> (8 * END + 1) & ONES);
        let squares = ONES * u64::from(b'0') + (ones & !star) - star * u64::from(b'0' - b'*');
        wrong |= line ^ (squares << (8 * END) | ending);
        // The product has the lowest bits of the five bytes side by side at its top.
        black |= (ones.wrapping_mul(0x0102_0408_1000_0000) >> 56) << (SIDE * row);
        stars |= star << row;
    }
    let (column, row) = (stars.trailing_zeros() / 8, stars.trailing_zeros() % 8);
    (wrong == 0 && (black as u32).count_ones() == 12 && stars.is_power_of_two())
        .then(|| PackedBoard(black as u32 | (row * SIDE as u32 + column) << SQUARES))
}
