//! Damaged input for the parsers of all three puzzles.

use rand::{RngExt, seq::IndexedRandom};
use wazir::random::Random;

/// One of `samples` after a few edits. An edit swaps two bytes, or replaces up to two with nothing,
/// with random bytes, or with one of the `words`, which have `|` between them.
pub fn mutated(samples: &[&str], words: &str, random: &mut Random) -> Vec<u8> {
    let words: Vec<&str> = words.split('|').collect();
    let mut text = samples.choose(random).unwrap().as_bytes().to_vec();
    for _ in 0..random.random_range(1..4) {
        let [start, other] = [(); 2].map(|()| random.random_range(0..=text.len()));
        let old = start..text.len().min(start + random.random_range(0..3));
        match random.random_range(0..8) {
            0 if start.max(other) < text.len() => text.swap(start, other),
            1 => _ = text.drain(old),
            2 => _ = text.splice(old, random.random_iter().take(1 + other % 2)),
            _ => _ = text.splice(old, words.choose(random).unwrap().bytes()),
        }
    }
    text
}
