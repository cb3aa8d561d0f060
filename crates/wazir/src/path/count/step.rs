//! A frontier's state, and how deciding one cell changes it.

use crate::{
    grid::Cell,
    plugs::{Linked, Plugs},
};

/// All that the cells ahead need to know of the cells that are decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// Saves a quarter, and gives it the same size on every platform.
#[repr(C, packed(8))]
pub struct State {
    /// A bit field for the current row and for each column that has a count: how many of its open
    /// cells the route has yet to use. A cell is open unless it must be used or must stay empty.
    pub owed: u128,
    pub plugs: Plugs,
}

/// What the count of a line asks at one of its cells. Numbers are shifted to the line's field of
/// [`State::owed`], and all are 0 if the line has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quota {
    pub field: u128,
    /// What using the cell pays: 1 if it is open.
    pub price: u128,
    /// What using the next cell of the line pays.
    pub next_price: u128,
    /// How many open cells come after it.
    pub room: u128,
}

impl Quota {
    /// What is `owed` after the cell, unless the line can no longer meet its count.
    #[inline]
    fn pay(&self, owed: u128, is_used: bool, links_next: bool) -> Option<u128> {
        let price = if is_used { self.price } else { 0 };
        let least = if links_next { self.next_price } else { 0 };
        (price + least..=price + self.room).contains(&(owed & self.field)).then(|| owed - price)
    }
}

/// What comes of a state when a cell is decided.
pub enum Successor {
    State(State),
    /// A whole route, which needs nothing of the cells ahead.
    Route,
}

/// The deciding of one cell.
#[derive(Clone, Debug)]
pub struct Step {
    /// As the sweep sees it.
    pub cell: Cell,
    /// How many slots the frontier has afterwards.
    pub slots: u32,
    /// A rough guess at how many states there are afterwards.
    pub states: f64,
    /// The cell's first slot.
    pub slot: u32,
    /// Whether its left, upper, lower and right edges have slots. An edge without one is unused.
    pub has_slots: [bool; 4],
    /// For each way in (left 1, up 2), a bit for each way out (down 1, right 2) that fits.
    pub exits: [u8; 4],
    pub column: Quota,
    pub row: Quota,
    /// The row's count, in its field, if this is the row's first step.
    pub row_count: u128,
    /// If the row has a field: how many cells ahead in it must be used.
    pub used_ahead: Option<u32>,
    /// The count of the next row, in all.
    pub count_below: Option<u32>,
    /// If the route may end here: how many cells ahead it may end at.
    pub ends_ahead: Option<u32>,
    /// Whether the clues and the rows' counts allow that no cell ahead is used.
    pub may_be_last: bool,
}

impl Step {
    /// Visits what comes of `state` by each shape that the cell can take.
    #[inline]
    pub fn expand(&self, state: State, mut visit: impl FnMut(Successor)) {
        let (slot, [has_left, has_up, has_down, has_right]) = (self.slot, self.has_slots);
        let plugs = if has_left { state.plugs } else { state.plugs.insert(slot) };
        let plugs = if has_up { plugs } else { plugs.insert(slot + 1) };
        let way_in = u32::from(plugs.has(slot)) + 2 * u32::from(plugs.has(slot + 1));

        let mut exits = self.exits[way_in as usize];
        while exits != 0 {
            let way_out = exits.trailing_zeros();
            exits &= exits - 1;
            let (down, right) = (way_out & 1 != 0, way_out & 2 != 0);
            let Some(owed) = self.pay(state.owed, way_in + way_out != 0, down, right) else {
                continue;
            };
            match plugs.link(slot, down, right) {
                Linked::Strands(plugs) if self.allows_ends(plugs) && self.has_room(plugs, owed) => {
                    let plugs = if has_right { plugs } else { plugs.remove(slot + 1) };
                    let plugs = if has_down { plugs } else { plugs.remove(slot) };
                    visit(Successor::State(State { owed, plugs }));
                }
                Linked::Path(Plugs::NONE) if owed == 0 && self.may_be_last => {
                    visit(Successor::Route);
                }
                _ => {}
            }
        }
    }

    #[inline]
    fn pay(&self, owed: u128, is_used: bool, down: bool, right: bool) -> Option<u128> {
        if self.column.field | self.row.field == 0 {
            return Some(owed);
        }
        let owed = self.row.pay(owed + self.row_count, is_used, right)?;
        self.column.pay(owed, is_used, down)
    }

    /// Whether this row and the next can each pay for the cells that `plugs` lead into.
    #[inline]
    fn has_room(&self, plugs: Plugs, owed: u128) -> bool {
        // The rows' field is the lowest.
        let in_row = |used| (owed & self.row.field) as u32 + used;
        self.used_ahead.is_none_or(|used| plugs.count_after(self.slot + 1) <= in_row(used))
            && self.count_below.is_none_or(|count| plugs.count_up_to(self.slot) <= count)
    }

    /// Whether the route can still come to have just two ends.
    #[inline]
    fn allows_ends(&self, plugs: Plugs) -> bool {
        self.ends_ahead.is_none_or(|ahead| plugs.ends() <= 2 && plugs.ends() + ahead >= 2)
    }
}
