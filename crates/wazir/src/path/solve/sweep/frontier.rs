//! The frontier: all that the rows below need to know of the rows above.
//!
//! Which strands are joined is kept as a *mate* array, as in Knuth's Simpath: each loose end of a
//! strand names the place of its other end.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;

use super::{
    board::{Columns, DOWN, LEFT, MAX_WIDTH, OrientedBoard, RIGHT, Tile},
    quota::{Balance, Quota},
};

/// What the route has yet to do between two columns: the balance of its crossings there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Crossings {
    Zero,
    Two,
    /// A balance of zero, but some crossings, because nothing joins the two sides yet.
    Bridge,
    One,
    Three,
}

impl Crossings {
    /// Those that a column with `quota` can have.
    pub fn all(quota: Quota) -> &'static [Self] {
        let all = &[Self::Zero, Self::Two, Self::Bridge, Self::One, Self::Three];
        if quota.is_balanced() { all } else { &all[..3] }
    }

    #[inline]
    pub fn balance(self) -> Balance {
        [0, 2, 0, 1, 3][self as usize]
    }

    /// What is left to do below a row that takes `toll`, which is 0 if it does not cross there.
    #[inline]
    pub fn after(self, toll: Balance) -> Self {
        if toll == 0 { self } else { self.balance().wrapping_sub(toll).into() }
    }
}

impl From<Balance> for Crossings {
    #[inline]
    fn from(balance: Balance) -> Self {
        [Self::Zero, Self::One, Self::Two, Self::Three][usize::from(balance % 4)]
    }
}

/// The mate of a place where no strand ends.
const NONE: u8 = u8::MAX;

/// One column of a frontier. Two more stand for the route's ends, until the sweep reaches them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ColumnState {
    /// How many more of its cells the route must use; always 0 if its count is blank.
    pub owed: u16,
    /// Where the other end of the strand that hangs down here is. The route's ends start as mates,
    /// so that the finished route closes a loop, and the only one allowed.
    mate: u8,
    /// Between this column and the next.
    pub crossings: Crossings,
}

impl ColumnState {
    #[inline]
    pub fn hangs(self) -> bool {
        self.mate != NONE
    }

    #[inline]
    pub fn is_mate_of(self, column: usize) -> bool {
        usize::from(self.mate) == column
    }
}

/// States after the columns': the two ends, and the strand that runs along the row being laid.
pub const EXTRA_STATES: usize = 3;

/// The frontier above the first row.
pub fn top(board: &OrientedBoard) -> Vec<ColumnState> {
    let width = board.size.width;
    debug_assert!(width <= MAX_WIDTH, "places must fit a byte, and columns a set");
    let state = |owed: usize, mate, balance: Balance| ColumnState {
        owed: owed as u16,
        mate,
        crossings: balance.into(),
    };
    let columns = board.columns.iter().map(|quota| state(quota.total, NONE, quota.balance));
    let extras = [width as u8 + 1, width as u8, NONE].map(|mate| state(0, mate, 0));
    let mut states: Vec<ColumnState> = columns.chain(extras).collect();
    find_bridges(&mut states, board);
    states
}

/// The tile at `column` of a row that links `rightward` columns to the next.
#[inline]
pub fn tile(rightward: Columns, column: usize, hangs: bool, is_end: bool) -> Tile {
    let links = ((rightward << 1) >> column) as usize;
    let (left, right) = (links & 1, links >> 1 & 1);
    (right * RIGHT) | (left * LEFT) | ((left ^ right ^ usize::from(hangs != is_end)) * DOWN)
}

/// Moves `states` past `row`, which links `rightward` columns to the next. Tells whether the strands
/// can still become one route. The row must use no column that owes nothing.
///
/// The links to the right fix the whole row: a cell that they leave with one loose end goes down.
/// Here the row links columns 1 to 2 and 3 to 4, below strands that are named by letters:
///
/// ```text
/// column   0   1   2   3   4
/// above    a   a   b   b   .     mates 1 0 3 2 -    owed 3 2 1 4 2
///          │   └───┘   └───┐
/// below    a   .   .   .   a     mates 4 - - - 0    owed 2 1 0 3 1
/// ```
///
/// Column 0 runs straight on and keeps its mate. The other cells are visited from the left, with
/// the strand that runs along the row kept in an extra place. Column 1 hands `a` to that place,
/// column 2 joins it to `b`, which makes columns 0 and 3 mates, and columns 3 and 4 move that end.
/// Had the row linked 0 to 1, it would have closed `a` into a loop.
#[inline]
pub fn advance(
    states: &mut [ColumnState],
    board: &OrientedBoard,
    row: usize,
    rightward: Columns,
) -> bool {
    let width = board.size.width;
    let along = width + 2;
    let is_finished = |states: &[ColumnState]| !states.iter().any(|state| state.hangs());
    if rightward != 0 && is_finished(states) {
        return false;
    }
    // The cells where a strand turns or ends. Elsewhere no mate changes.
    let (mut eventful, mut ends) = (rightward ^ (rightward << 1), [usize::MAX; 2]);
    for (end, cell) in board.ends.iter().enumerate().filter(|(_, cell)| cell.row == row) {
        eventful |= 1 << cell.column;
        ends[end] = cell.column;
    }
    let (mut touched, mut crossed) = (rightward | eventful, rightward);
    for (state, quota) in states.iter_mut().zip(&board.columns) {
        let used = quota.cost as u16 & (touched as u16 | u16::from(state.hangs()));
        debug_assert!(used <= state.owed, "the lookahead gives such a row no weight");
        state.owed -= used;
        let toll = quota.toll(row) * (crossed as Balance & 1);
        state.crossings = state.crossings.balance().wrapping_sub(toll).into();
        (touched, crossed) = (touched >> 1, crossed >> 1);
    }

    let mut loops = 0;
    while eventful != 0 {
        let column = eventful.trailing_zeros() as usize;
        eventful &= eventful - 1;
        let (end, hangs) = (ends.iter().position(|&at| at == column), states[column].hangs());
        let tile = tile(rightward, column, hangs, end.is_some());
        // Strands that arrive come first. The cell has two of these five.
        let (mut places, mut found) = ([0; 4], 0);
        let mut consider = |place, is_present: bool| {
            places[found % 4] = place;
            found += usize::from(is_present);
        };
        consider(along, tile & LEFT != 0);
        consider(column, hangs);
        consider(width + end.unwrap_or(0), end.is_some());
        consider(along, tile & RIGHT != 0);
        consider(column, tile & DOWN != 0);
        debug_assert_eq!(found, 2);
        let arriving = 2 - (tile & RIGHT) - (tile & DOWN) / DOWN;
        // The two ends of the strand that now runs through the cell.
        let far = [0, 1]
            .map(|it| if it < arriving { states[places[it]].mate.into() } else { places[it] });
        (states[places[0]].mate, states[places[1]].mate) = (NONE, NONE);
        if arriving == 2 && far[0] == places[1] {
            loops += 1;
        } else {
            (states[far[0]].mate, states[far[1]].mate) = (far[1] as u8, far[0] as u8);
        }
    }
    if loops > 1 || loops == 1 && !is_finished(states) {
        return false;
    }
    find_bridges(states, board);
    true
}

/// Marks the gaps between columns that no strand spans, though there is work on both sides.
#[inline]
fn find_bridges(states: &mut [ColumnState], board: &OrientedBoard) {
    let (columns, ends) = states.split_at_mut(board.size.width);
    let end_columns = board.ends.map(|end| end.column);
    let column_of =
        |place: usize| *end_columns.get(place.wrapping_sub(columns.len())).unwrap_or(&place);
    let is_busy = |state: &ColumnState| state.hangs() || state.owed > 0;
    let mut busy = columns.iter().position(is_busy).unwrap_or(columns.len())
        ..columns.iter().rposition(is_busy).unwrap_or(0);
    // By column: strands that reach from it to the right, less those that reach to the left.
    let mut opened = [0_i8; MAX_WIDTH + 1];
    for (column, state) in columns.iter().enumerate() {
        opened[column] = i8::from(state.hangs()) * column_of(state.mate.into()).cmp(&column) as i8;
    }
    for (state, column) in ends.iter().zip(end_columns).filter(|(state, _)| state.hangs()) {
        opened[column] += column_of(state.mate.into()).cmp(&column) as i8;
        busy = busy.start.min(column)..busy.end.max(column);
    }
    let mut spanning = 0;
    for (column, (state, opened)) in columns.iter_mut().zip(opened).enumerate() {
        spanning += opened;
        if spanning == 0 && busy.contains(&column) && state.crossings == Crossings::Zero {
            state.crossings = Crossings::Bridge;
        }
    }
}

#[inline]
pub fn fingerprint(states: &[ColumnState]) -> u32 {
    let mut hasher = FixedState::default().build_hasher();
    for state in states {
        hasher.write_u32(u32::from(state.owed) << 8 | u32::from(state.mate));
    }
    hasher.finish() as u32
}
