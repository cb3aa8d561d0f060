//! Random orders.

use rand::seq::SliceRandom;
use wazir::random::Random;

pub fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut Random) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.shuffle(random);
    items
}
