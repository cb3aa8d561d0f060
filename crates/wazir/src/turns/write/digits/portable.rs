//! On any processor: two table look-ups make a word, and a shift drops its leading zeros.

use super::{SHORT, ZEROS, last_characters};

const EIGHT_DIGITS: u64 = 100_000_000;

/// The four digits of each number, as values from 0 to 9, the first in the lowest byte.
static DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut number = 0;
    while number < 10_000 {
        table[number as usize] = (number / 1000)
            | (number / 100 % 10) << 8
            | (number / 10 % 10) << 16
            | (number % 10) << 24;
        number += 1;
    }
    table
};

#[inline]
pub fn write(numbers: &[u64], greatest: u64, separator: u8, text: &mut [u8]) -> usize {
    let last_word = last_characters(separator);
    let mut text = Cursor { text, length: 0 };
    if greatest < SHORT {
        in_groups(numbers, seven_digits, |digits| text.push_trimmed(digits, last_word));
        return text.length;
    }
    let split = |number| {
        let high = number / SHORT;
        (high / EIGHT_DIGITS, eight_digits(high % EIGHT_DIGITS), seven_digits(number % SHORT))
    };
    in_groups(numbers, split, |words| match words {
        (0, 0, low) => text.push_trimmed(low, last_word),
        (0, high, low) => {
            text.push_trimmed(high, ZEROS);
            text.push(low | last_word, 8);
        }
        (top, high, low) => {
            text.push_trimmed(eight_digits(top), ZEROS);
            text.push(high | ZEROS, 8);
            text.push(low | last_word, 8);
        }
    });
    text.length
}

#[inline]
fn in_groups<Words>(numbers: &[u64], make: impl Fn(u64) -> Words, mut store: impl FnMut(Words)) {
    let (groups, rest) = numbers.as_chunks::<8>();
    for group in groups {
        for words in group.map(&make) {
            store(words);
        }
    }
    for &number in rest {
        store(make(number));
    }
}

fn seven_digits(number: u64) -> u64 {
    let (high, low) = (number as u32 / 1000, number as u32 % 1000);
    u64::from(DIGITS[high as usize]) | u64::from(DIGITS[low as usize]) << 24
}

fn eight_digits(number: u64) -> u64 {
    let (high, low) = (number as u32 / 10_000, number as u32 % 10_000);
    u64::from(DIGITS[high as usize]) | u64::from(DIGITS[low as usize]) << 32
}

struct Cursor<'a> {
    text: &'a mut [u8],
    length: usize,
}

impl Cursor<'_> {
    fn push(&mut self, word: u64, length: usize) {
        self.text[self.length..][..8].copy_from_slice(&word.to_le_bytes());
        self.length += length;
    }

    fn push_trimmed(&mut self, digits: u64, characters: u64) {
        let zeros = digits.trailing_zeros() / 8 % 8;
        self.push((digits | characters) >> (8 * zeros), 8 - zeros as usize);
    }
}
