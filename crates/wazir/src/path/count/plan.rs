//! The order in which a sweep decides the cells, and what it must check at each.

use super::{
    shapes::Shapes,
    step::{Quota, State, Step},
};
use crate::{
    grid::{Cell, Direction, Line, Sides, Size},
    path::Puzzle,
    plugs::Plugs,
};

/// About how many times as many states there are for none, one and two ends among the decided cells.
const STATES_BY_ENDS: [f64; 3] = [1.0, 2.0, 6.0];

/// A sweep from one corner, row by row. The default has no steps, and so counts no route.
#[derive(Default)]
pub struct Plan {
    pub start: State,
    /// A step for each cell that may be used.
    pub steps: Vec<Step>,
    /// How many columns have a field in [`State::owed`].
    pub column_fields: u32,
}

impl Plan {
    /// The cheapest of the eight ways to sweep `puzzle`, whose cells have `shapes`. `None` if none
    /// has states that fit a [`State`].
    pub fn best(puzzle: &Puzzle, shapes: &[Shapes]) -> Option<Self> {
        let plans = (0..8).filter_map(|symmetry| Self::new(&View::new(puzzle, shapes, symmetry)));
        let states = |plan: &Self| plan.steps.iter().map(|step| step.states).sum::<f64>();
        plans.min_by(|one, other| states(one).total_cmp(&states(other)))
    }

    pub fn new(view: &View) -> Option<Self> {
        let size = view.size();
        let lines: Vec<Tally> = size.lines().map(|line| Tally::new(view, line)).collect();
        let (mut columns, mut rows) = (lines[..size.width].to_vec(), lines[size.width..].to_vec());
        let start = State { owed: place_fields(&mut columns, &mut rows)?, plugs: Plugs::NONE };
        let column_fields = columns.iter().filter(|column| column.owed > 0).count() as u32;
        let mut plan = Self { start, column_fields, steps: Vec::new() };

        let last_used = size.cells().filter(|&cell| view.shapes(cell).must_be_used()).last();
        let last_owing_row = rows.iter().rposition(|row| row.owed > 0).unwrap_or(0);
        let ends = size.cells().filter(|&cell| view.shapes(cell).may_be_end()).count() as u32;
        let (mut slot, mut slots, mut ends_passed, mut row_count) = (0, 0, 0, 0);
        let mut owings = 1.0;
        for cell in size.cells() {
            let count_below = rows.get(cell.row + 1).and_then(|row| row.count);
            let (shapes, row, column) =
                (view.shapes(cell), &mut rows[cell.row], &mut columns[cell.column]);
            if cell.column == 0 {
                (slot, row_count) = (0, row.owed_in_field());
            }
            if !shapes.may_be_used() {
                continue;
            }
            let has_slots = view.sides().map(|side| shapes.may_link(side));
            let [left, up, down, right] = has_slots.map(u32::from);
            // While the cell is decided, it has two slots.
            if slots + 2 - left - up > Plugs::SLOTS {
                return None;
            }
            slots = slots + down + right - left - up;
            ends_passed += u32::from(shapes.may_be_end());

            let is_open = |cell| size.contains(cell) && view.is_open(cell);
            owings /= row.owings() * column.owings();
            let in_column =
                column.pass(is_open(cell), is_open(Cell::new(cell.row + 1, cell.column)));
            let in_row = row.pass(is_open(cell), is_open(Cell::new(cell.row, cell.column + 1)));
            owings *= row.owings() * column.owings();
            let by_ends = STATES_BY_ENDS[ends_passed.min(2) as usize];
            plan.steps.push(Step {
                cell,
                slots,
                states: owings * by_ends * plug_patterns(slots, row.count.unwrap_or(slots)),
                slot,
                has_slots,
                exits: view.exits(shapes),
                column: in_column,
                row: in_row,
                row_count: std::mem::take(&mut row_count),
                used_ahead: (row.owed > 0).then_some(row.used_ahead),
                count_below,
                ends_ahead: shapes.may_be_end().then_some(ends - ends_passed),
                may_be_last: Some(cell) >= last_used && cell.row >= last_owing_row,
            });
            slot += down;
        }
        debug_assert_eq!(slots, 0, "no edge leads off the board");
        Some(plan)
    }
}

/// About how many different [`Plugs`] have `slots` slots and up to `most` plugs: each plug beyond
/// the choice of its slot makes half as many again.
fn plug_patterns(slots: u32, most: u32) -> f64 {
    let with_exactly = (0..most.min(slots)).scan(1.0, |patterns, plugs| {
        *patterns *= 1.5 * f64::from(slots - plugs) / f64::from(plugs + 1);
        Some(*patterns)
    });
    1.0 + with_exactly.sum::<f64>()
}

/// Gives the rows one field of [`State::owed`], and each column its own. Tells what the columns owe.
fn place_fields(columns: &mut [Tally], rows: &mut [Tally]) -> Option<u128> {
    let mut shift = rows.iter().map(Tally::bits).max()?;
    for column in columns.iter_mut() {
        column.shift = shift;
        // The bits that are left over keep a `Quota::room` of up to 500 from overflowing.
        shift = Some(shift + column.bits()).filter(|&shift| shift <= u128::BITS - 9)?;
    }
    Some(columns.iter().map(Tally::owed_in_field).sum())
}

/// The count of a line, as the sweep passes its cells.
#[derive(Clone, Copy)]
struct Tally {
    count: Option<u32>,
    /// How many of its open cells the route uses; 0 if the count is blank or no cell is open.
    owed: usize,
    open_behind: usize,
    open_ahead: usize,
    /// How many cells ahead must be used.
    used_ahead: u32,
    /// Where its field starts.
    shift: u32,
}

impl Tally {
    fn new(view: &View, line: Line) -> Self {
        let cells = view.size().cells_of(line);
        let open_ahead = cells.clone().filter(|&cell| view.is_open(cell)).count();
        let used = cells.filter(|&cell| view.shapes(cell).must_be_used()).count();
        let owed = view.count(line).map_or(0, |count| count - used);
        debug_assert!(
            view.count(line).is_none() || open_ahead == 0 || (1..open_ahead).contains(&owed),
            "propagation settles a line that has no choice"
        );
        let count = view.count(line).map(|count| count as u32);
        Self { count, owed, open_behind: 0, open_ahead, used_ahead: used as u32, shift: 0 }
    }

    fn bits(&self) -> u32 {
        usize::BITS - self.owed.leading_zeros()
    }

    fn owed_in_field(&self) -> u128 {
        (self.owed as u128) << self.shift
    }

    /// How many different numbers it may owe at this point.
    fn owings(&self) -> f64 {
        let spare = self.open_behind + self.open_ahead - self.owed;
        (self.open_behind.min(self.open_ahead).min(self.owed).min(spare) + 1) as f64
    }

    /// Passes a cell that may be used.
    fn pass(&mut self, is_open: bool, is_next_open: bool) -> Quota {
        self.used_ahead -= u32::from(!is_open);
        self.open_behind += usize::from(is_open);
        self.open_ahead -= usize::from(is_open);
        let one = u128::from(self.owed > 0) << self.shift;
        Quota {
            field: (one << self.bits()) - one,
            price: one * u128::from(is_open),
            next_price: one * u128::from(is_next_open),
            room: one * self.open_ahead as u128,
        }
    }
}

/// A puzzle turned or mirrored so that the sweep starts at the top left.
pub struct View<'a> {
    puzzle: &'a Puzzle,
    shapes: &'a [Shapes],
    is_transposed: bool,
    is_upside_down: bool,
    is_mirrored: bool,
}

impl<'a> View<'a> {
    /// By one of the eight symmetries of a square.
    pub fn new(puzzle: &'a Puzzle, shapes: &'a [Shapes], symmetry: u8) -> Self {
        let [is_transposed, is_upside_down, is_mirrored] = [4, 2, 1].map(|bit| symmetry & bit != 0);
        Self { puzzle, shapes, is_transposed, is_upside_down, is_mirrored }
    }

    fn size(&self) -> Size {
        let size = self.puzzle.size();
        if self.is_transposed { Size::new(size.height, size.width) } else { size }
    }

    /// The cell of the puzzle that is seen at `cell`.
    fn original(&self, cell: Cell) -> Cell {
        let size = self.size();
        let row = if self.is_upside_down { size.height - 1 - cell.row } else { cell.row };
        let column = if self.is_mirrored { size.width - 1 - cell.column } else { cell.column };
        if self.is_transposed { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    /// The directions of the puzzle that are seen as left, up, down and right.
    fn sides(&self) -> [Direction; 4] {
        use Direction::{Down, Right};
        let (down, right) = if self.is_transposed { (Right, Down) } else { (Down, Right) };
        let down = if self.is_upside_down { down.opposite() } else { down };
        let right = if self.is_mirrored { right.opposite() } else { right };
        [right.opposite(), down.opposite(), down, right]
    }

    fn count(&self, line: Line) -> Option<usize> {
        let cell = self.original(self.size().cells_of(line).next()?);
        let is_column = matches!(line, Line::Column(_)) != self.is_transposed;
        self.puzzle.count(if is_column { Line::Column(cell.column) } else { Line::Row(cell.row) })
    }

    fn shapes(&self, cell: Cell) -> Shapes {
        self.shapes[self.puzzle.size().index(self.original(cell))]
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.shapes(cell).may_be_used() && !self.shapes(cell).must_be_used()
    }

    /// [`Step::exits`] for a cell with `shapes`.
    fn exits(&self, shapes: Shapes) -> [u8; 4] {
        let [left, up, down, right] = self.sides().map(Sides::from);
        let ways_out = [Sides::NONE, down, right, down | right];
        [Sides::NONE, left, up, left | up].map(|way_in| {
            let fits = ways_out.iter().rev().map(|&way_out| shapes.contains(way_in | way_out));
            fits.fold(0, |exits, fits| exits << 1 | u8::from(fits))
        })
    }
}
