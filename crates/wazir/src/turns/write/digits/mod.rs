//! Numbers to decimal text, without a loop over digits.
//!
//! Seven digits and a separator fill one 64-bit word. Longer numbers put a word of eight before it.
//!
//! Where a word goes depends on the lengths of all before it. Virtual machines often make every
//! load wait for the addresses of earlier stores, so several words are made before any is stored.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

/// This many numbers of any length fit a sink's room, with some to spare.
pub const BATCH: usize = super::Sink::ROOM / 32;

/// The numbers below this fit one word with their separator.
const SHORT: u64 = 10_000_000;

/// Writes `numbers`, which are from 1 to `greatest`, each followed by `separator`, and gives the
/// length. Up to 64 bytes after that are overwritten with anything.
#[inline]
pub fn write(numbers: &[u64], greatest: u64, separator: u8, text: &mut [u8]) -> usize {
    #[cfg(target_arch = "x86_64")]
    if let Some(length) = avx512::write(numbers, greatest, separator, text) {
        return length;
    }
    portable::write(numbers, greatest, separator, text)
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
}
