//! A short cut for input as a judge writes it, which reads a row in one step.
//!
//! Without it, solving a million near boards takes over ten times as long.

use std::io::{self, Read};

use multiversion::multiversion;

use crate::knights::{board::Board, position::Position};

const SIDE: usize = 5;
const SQUARES: usize = SIDE * SIDE;

/// How much is read at a time. It stays in the cache.
const CHUNK: usize = 1 << 17;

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

/// Reads `source` to its end without holding its text, if that is a count and as many legal boards
/// of `0`, `1` and `*`. They are the boards that [`parse`](crate::knights::parse) would give.
///
/// Any other input gives `None`, and is put into `text` whole.
///
/// # Errors
/// If `source` fails.
pub fn read_packed(
    mut source: impl Read,
    text: &mut Vec<u8>,
) -> io::Result<Option<Vec<PackedBoard>>> {
    text.clear();
    let mut read = |text: &mut Vec<u8>| source.by_ref().take(CHUNK as u64).read_to_end(text);
    let mut length = read(text)?;
    let (header, mut boards) = (Header::of(text), Vec::new());
    while length == CHUNK {
        if let Some(header) = header {
            let rest = header.pack(&text[header.digits..], &mut boards).len();
            text.drain(header.digits..text.len() - rest);
        }
        length = read(text)?;
    }
    let (Some(header), dropped) = (header, boards.len()) else { return Ok(None) };
    if header.pack_to_end(text, &mut boards) {
        return Ok(Some(boards));
    }
    // The text that was dropped is just what these boards display as.
    let record = |&board| format!("\n{}", Board::from(board)).replace('\n', header.ending);
    let records: String = boards[..dropped].iter().map(record).collect();
    text.splice(header.digits..header.digits, records.into_bytes());
    Ok(None)
}

/// As [`read_packed`], for text that is in memory.
pub fn parse_packed(text: &[u8]) -> Option<Vec<PackedBoard>> {
    let mut boards = Vec::new();
    Header::of(text)?.pack_to_end(text, &mut boards).then_some(boards)
}

/// What the first line says. Each row is read with the line ending before it.
#[derive(Clone, Copy)]
struct Header {
    digits: usize,
    count: usize,
    ending: &'static str,
}

impl Header {
    fn of(text: &[u8]) -> Option<Self> {
        let digits = text.iter().position(|byte| !byte.is_ascii_digit())?;
        let count =
            str::from_utf8(&text[..digits]).ok()?.parse().ok().filter(|&count| count > 0)?;
        Some(Self { digits, count, ending: if text[digits] == b'\r' { "\r\n" } else { "\n" } })
    }

    /// Packs the boards that `text` starts with, and gives the rest.
    fn pack<'a>(self, text: &'a [u8], boards: &mut Vec<PackedBoard>) -> &'a [u8] {
        if self.ending == "\n" { pack(text, *b"\n", boards) } else { pack(text, *b"\r\n", boards) }
    }

    /// Whether all after the count is boards and empty lines, and the count is then right.
    fn pack_to_end(self, text: &[u8], boards: &mut Vec<PackedBoard>) -> bool {
        let (ending, mut rest) = (self.ending.as_bytes(), &text[self.digits..]);
        loop {
            rest = self.pack(rest, boards);
            match rest.strip_prefix(ending) {
                Some(next) if next.is_empty() || next.starts_with(ending) => rest = next,
                _ => return rest.is_empty() && boards.len() == self.count,
            }
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn pack<'a, const END: usize>(
    mut text: &'a [u8],
    ending: [u8; END],
    boards: &mut Vec<PackedBoard>,
) -> &'a [u8] {
    let length = SIDE * (END + SIDE);
    while let Some((record, rest)) = text.split_at_checked(length)
        && let Some(board) = board(record, ending)
    {
        boards.push(board);
        text = rest;
    }
    text
}

#[expect(clippy::inline_always, reason = "only inlined does it get its caller's instructions")]
#[inline(always)]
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
