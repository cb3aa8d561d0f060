//! A short cut for input that is exactly as a judge writes it, which reads a row in one step.

use crate::knights::{board::Board, position::Position};

const SIDE: usize = 5;

/// The lowest bit of each of a row's bytes.
const ONES: u64 = 0x01_0101_0101;

/// The boards, if `input` is a count and as many legal boards with nothing more.
pub fn read(input: &[u8]) -> Option<Vec<Board>> {
    let digits = input.iter().position(|byte| !byte.is_ascii_digit())?;
    let count: usize = str::from_utf8(&input[..digits]).ok()?.parse().ok()?;
    match &input[digits..] {
        [b'\n', rows @ ..] => boards::<{ SIDE + 1 }>(rows, count, b"\n"),
        [b'\r', b'\n', rows @ ..] => boards::<{ SIDE + 2 }>(rows, count, b"\r\n"),
        _ => None,
    }
}

fn boards<const LINE: usize>(text: &[u8], count: usize, ending: &[u8]) -> Option<Vec<Board>> {
    let (lines, []) = text.as_chunks::<LINE>() else { return None };
    let (records, []) = lines.as_chunks::<SIDE>() else { return None };
    if count == 0 || records.len() != count {
        return None;
    }
    let mut boards = Vec::with_capacity(count);
    for record in records {
        let (mut black, mut empty, mut is_regular) = (0, 0, true);
        for line in record.iter().rev() {
            let mut bytes = [0; 8];
            bytes[..SIDE].copy_from_slice(&line[..SIDE]);
            // Of `0`, `1` and `*`, only `1` has bit 0 and only `*` has bit 1.
            let row = u64::from_le_bytes(bytes);
            let (ones, stars) = (row & ONES, row >> 1 & ONES);
            is_regular &= row == ONES * u64::from(b'0') + ones - stars * u64::from(b'0' - b'*');
            is_regular &= ones & stars == 0 && line[SIDE..] == *ending;
            (black, empty) = (black << SIDE | packed(ones), empty << SIDE | packed(stars));
        }
        if !(is_regular && black.count_ones() == 12 && empty.is_power_of_two()) {
            return None;
        }
        boards.push(Board::GOAL.with(Position { black, white: ((1 << 25) - 1) ^ black ^ empty }));
    }
    Some(boards)
}

/// The lowest bits of five bytes, side by side.
fn packed(bits: u64) -> u64 {
    bits.wrapping_mul(0x0102_0408_1000_0000) >> 56
}
