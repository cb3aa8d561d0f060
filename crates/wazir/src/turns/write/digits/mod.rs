//! Numbers to decimal text, without a loop over digits.
//!
//! Seven digits and a separator fill one 64-bit word. Longer numbers put a word of eight before it.
//!
//! Where a word goes depends on the lengths of all before it. Virtual machines often make every
//! load wait for the addresses of earlier stores, so several words are made before any is stored.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

/// This many numbers of any length fit a sink's room, with some to spare.
pub const BATCH: usize = super::Sink::ROOM / 32;

/// The numbers below this fit one word with their separator.
const SHORT: u64 = 10_000_000;

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// Writes `numbers`, which are from 1 to `greatest`, each followed by `separator`, and gives the
/// length. Up to 32 bytes after that are overwritten with anything.
#[inline]
pub fn write(numbers: &[u64], greatest: u64, separator: u8, text: &mut [u8]) -> usize {
    #[cfg(target_arch = "x86_64")]
    if let (groups, rest) = numbers.as_chunks()
        && let Some(length) = avx2::write(groups, greatest, separator, text)
    {
        return length + portable::write(rest, greatest, separator, &mut text[length..]);
    }
    portable::write(numbers, greatest, separator, text)
}

/// Turns the digits of a number's last word into characters, and adds the separator.
fn last_characters(separator: u8) -> u64 {
    ZEROS >> 8 | u64::from(separator) << 56
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_length_is_written_as_the_standard_library_does() {
        let edges = |power: u64| [power, power + 1, 3 * power + power / 7, 10 * power - 1];
        let all: Vec<u64> = (0..18).flat_map(|exponent| edges(10_u64.pow(exponent))).collect();
        for count in 1..=all.len() {
            let numbers: Vec<u64> =
                (0..count).flat_map(|at| [all[at], all[count - 1 - at]]).collect();
            let expected =
                numbers.iter().fold(String::new(), |text, number| format!("{text}{number},"));
            for write in [write, portable::write] {
                let mut text = [0; 4096];
                let length = write(&numbers[1..], all[count - 1], b',', &mut text);
                assert_eq!(str::from_utf8(&text[..length]), Ok(&expected[2..]));
            }
        }
    }

    /// Each division is a multiplication, which errs first just beside a multiple of the divisor.
    #[test]
    fn numbers_beside_round_ones_are_exact() {
        for (unit, greatest) in [(1, 20_000), (1000, SHORT - 1), (SHORT, 999_999_999_999_999)] {
            let multiples = (1..10_000).flat_map(|count| [count, greatest / unit + 1 - count]);
            for multiple in multiples.map(|count| count * unit).filter(|&number| number > 1) {
                let numbers = [[multiple - 1, multiple, greatest, multiple]; 4].concat();
                let expected = numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
                let mut text = [0; 512];
                let length = write(&numbers, greatest, b' ', &mut text);
                assert_eq!(str::from_utf8(&text[..length - 1]), Ok(&*expected));
            }
        }
    }
}
