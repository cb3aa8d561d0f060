//! The connectivity of a frontier, for frontier-based search (also called plug dynamic programming,
//! or the transfer-matrix method).
//!
//! A sweep decides a grid cell by cell. The edges between the decided cells and the rest are the
//! frontier's *slots*, numbered from the left, and an edge that the path uses is a *plug*. Strands
//! do not cross, so the plugs that belong to one strand nest as brackets do. A strand that comes
//! from an end of the path has just one plug, written `*`.
//!
//! ```text
//!     S─┐ ┌─────┐
//!       │ │ ┌─┐ │
//!     . * ( ( ) )
//! ```
//!
//! A cell takes the plugs at its left and its top from two neighbouring slots, and puts those at
//! its bottom and its right in their place. If the next cell joined slots 2 and 3 above, their
//! partners would become a pair: `.*..()`.

use std::fmt::{self, Write};

use num_traits::{AsPrimitive, ConstZero, PrimInt};

/// The low bit of every slot.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// What crosses the frontier in one slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Plug {
    None,
    /// The strand comes back in a slot further right.
    Open,
    /// The strand comes back in a slot further left.
    Close,
    /// The strand leads to an end of the path.
    Loose,
}

/// The plugs of a frontier, two bits a slot. The brackets are always balanced.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Frontier<Word>(Word);

/// A frontier of 32 slots.
pub type Plugs = Frontier<u64>;

/// A frontier of 64 slots.
pub type WidePlugs = Frontier<u128>;

/// What the links of a cell do to the strands. Each variant has the plugs that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linked<Plugs> {
    /// No strand is finished.
    Strands(Plugs),
    /// A strand now runs from one end of the path to the other.
    Path(Plugs),
    /// A strand has met itself.
    Loop(Plugs),
}

impl Plugs {
    /// Bit `2 * slot` tells whether `slot` has a plug.
    #[inline]
    pub fn occupancy(self) -> u64 {
        (self.0 | self.0 >> 1) & LOW_BITS
    }

    /// How many plugs there are in `slot` and before it.
    #[inline]
    pub fn count_up_to(self, slot: u32) -> u32 {
        (self.occupancy() << (2 * (Self::SLOTS - 1 - slot))).count_ones()
    }

    /// How many plugs there are after `slot`.
    #[inline]
    pub fn count_after(self, slot: u32) -> u32 {
        (self.occupancy() >> (2 * slot) >> 2).count_ones()
    }

    /// How many ends of the path lie in the decided cells.
    #[inline]
    pub fn ends(self) -> u32 {
        (self.0 & self.0 >> 1 & LOW_BITS).count_ones()
    }
}

impl<Word: PrimInt + ConstZero + From<u8> + AsPrimitive<u8>> Frontier<Word> {
    /// The most slots that a frontier can have.
    pub const SLOTS: u32 = 4 * size_of::<Word>() as u32;

    /// No plug in any slot.
    pub const NONE: Self = Self(Word::ZERO);

    /// For hashing.
    #[inline]
    pub fn bits(self) -> Word {
        self.0
    }

    /// Whether `slot` has a plug.
    #[inline]
    pub fn has(self, slot: u32) -> bool {
        self.get(slot) != Plug::None
    }

    /// Adds a strand from `slot` to the later slot `partner`, or else to an end of the path. It
    /// must not cross another.
    #[must_use]
    pub fn with_strand(self, slot: u32, partner: Option<u32>) -> Self {
        match partner {
            Some(partner) => self.with(slot, Plug::Open).with(partner, Plug::Close),
            None => self.with(slot, Plug::Loose),
        }
    }

    /// Makes room for an empty `slot`. The last slot must be empty.
    #[inline]
    #[must_use]
    pub fn insert(self, slot: u32) -> Self {
        debug_assert!(!self.has(Self::SLOTS - 1));
        let before = self.0 & !(Word::max_value() << (2 * slot as usize));
        Self(before | (self.0 ^ before) << 2)
    }

    /// Takes out `slot`, which must be empty.
    #[inline]
    #[must_use]
    pub fn remove(self, slot: u32) -> Self {
        debug_assert!(!self.has(slot));
        let before = self.0 & !(Word::max_value() << (2 * slot as usize));
        Self(before | (self.0 ^ before) >> 2)
    }

    /// Decides the cell whose left side is `slot` and whose top is the slot after: it is linked to
    /// the plugs there, and goes on `down` and `right`. One link in all makes it an end of the
    /// path, and there must not be more than two.
    #[inline]
    pub fn link(self, slot: u32, down: bool, right: bool) -> Linked<Self> {
        use Plug::{Close, Loose, None, Open};
        let (left, up) = (self.get(slot), self.get(slot + 1));
        debug_assert!(
            [left != None, up != None, down, right].map(u8::from).iter().sum::<u8>() <= 2
        );
        let rest = self.with(slot, None).with(slot + 1, None);
        let onward = |plug| rest.with(slot + u32::from(right), plug);
        let turning_partner = |slot, plug| rest.with(self.partner(slot), plug);
        Linked::Strands(match (left, up) {
            (None, None) if down && right => rest.with(slot, Open).with(slot + 1, Close),
            (None, None) if down || right => onward(Loose),
            (plug, None) | (None, plug) if down || right => onward(plug),
            (None, None) | (Close, Open) => rest,
            (Open, Close) => return Linked::Loop(rest),
            (Loose | None, Loose | None) => return Linked::Path(rest),
            (Open, Open) => turning_partner(slot + 1, Open),
            (Close, Close) => turning_partner(slot, Close),
            (Loose | None, _) => turning_partner(slot + 1, Loose),
            (_, Loose | None) => turning_partner(slot, Loose),
        })
    }

    #[inline]
    fn get(self, slot: u32) -> Plug {
        match (self.0 >> (2 * slot as usize)).as_() & 3 {
            0 => Plug::None,
            1 => Plug::Open,
            2 => Plug::Close,
            _ => Plug::Loose,
        }
    }

    #[inline]
    fn with(self, slot: u32, plug: Plug) -> Self {
        let placed = |bits: u8| Into::<Word>::into(bits) << (2 * slot as usize);
        Self(self.0 & !placed(3) | placed(plug as u8))
    }

    /// The slot of the bracket that matches the one in `slot`.
    #[inline]
    fn partner(self, mut slot: u32) -> u32 {
        let depth_change = |slot| [0, 1, -1, 0][self.get(slot) as usize];
        let direction: i32 = depth_change(slot);
        debug_assert_ne!(direction, 0, "only a bracket has a partner");
        let mut depth = direction;
        while depth != 0 {
            slot = slot.wrapping_add_signed(direction);
            depth += depth_change(slot);
        }
        slot
    }
}

/// Up to the last plug, as in `.*(())`.
impl fmt::Debug for Plugs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let slots = Self::SLOTS - self.0.leading_zeros() / 2;
        (0..slots).try_for_each(|slot| f.write_char(['.', '(', ')', '*'][self.get(slot) as usize]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plugs(text: &str) -> Plugs {
        let digits = text.chars().rev().map(|plug| ".()*".find(plug).unwrap() as u64);
        Frontier(digits.fold(0, |bits, digit| bits << 2 | digit))
    }

    #[test]
    fn a_cell_starts_extends_joins_or_ends_strands() {
        for (before, slot, down, right, after) in [
            ("(..)", 1, true, true, "Strands((()))"),
            ("(..)", 1, false, true, "Strands((.*))"),
            ("*(.)", 1, false, true, "Strands(*.())"),
            (".*(())", 2, false, false, "Strands(.*..())"),
            ("((*))", 3, false, false, "Strands(()*)"),
            ("()()", 1, false, false, "Strands((..))"),
            (".*(())", 1, false, false, "Strands(...()*)"),
            ("(()).", 3, false, false, "Strands(*())"),
            ("**()", 0, false, false, "Path(..())"),
            (".*", 0, false, false, "Path()"),
            ("*()", 1, false, false, "Loop(*)"),
        ] {
            assert_eq!(format!("{:?}", plugs(before).link(slot, down, right)), after, "{before}");
        }
    }

    #[test]
    fn plugs_are_counted_on_either_side_of_a_slot() {
        let sides =
            |slot| [Plugs::count_up_to, Plugs::count_after].map(|it| it(plugs("(.*)"), slot));
        assert_eq!([0, 1, 2, Plugs::SLOTS - 1].map(sides), [[1, 2], [1, 2], [2, 1], [3, 0]]);
    }

    #[test]
    fn slots_come_and_go() {
        assert_eq!(plugs("(*)").insert(1), plugs("(.*)"));
        assert_eq!(plugs("(.*)").remove(1), plugs("(*)"));
    }
}
