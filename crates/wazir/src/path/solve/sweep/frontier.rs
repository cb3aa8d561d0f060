//! All that the rows below need to know of the rows above.

use super::{
    board::{Board, DOWN, LEFT, RIGHT, Shape},
    outlook::Need,
};

/// The most columns that a frontier can have.
pub const MAX_WIDTH: usize = Columns::BITS as usize - 1;

/// A set of columns.
pub type Columns = u128;

/// The mate of a place where no strand ends.
const NONE: u8 = u8::MAX;

/// One column of a frontier. Two more stand for the route's ends, until the sweep reaches them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Post {
    pub owed: u16,
    /// Where the other end of the strand that hangs down here is. The route's ends start as mates,
    /// so that the finished route closes a loop, and the only one allowed.
    mate: u8,
    /// Between this column and the next.
    pub need: Need,
}

impl Post {
    #[inline]
    pub fn hangs(self) -> bool {
        self.mate != NONE
    }

    #[inline]
    pub fn is_mate_of(self, column: usize) -> bool {
        usize::from(self.mate) == column
    }
}

/// Posts after the columns': the two ends, and the strand that runs along the row being laid.
pub const EXTRA_POSTS: usize = 3;

/// The frontier above the first row.
pub fn top(board: &Board) -> Vec<Post> {
    let width = board.size.width;
    let post = |owed: usize, mate| Post { owed: owed as u16, mate, need: Need::Even };
    let columns = board.columns.iter().map(|quota| post(quota.total, NONE));
    let extras = [width as u8 + 1, width as u8, NONE].map(|mate| post(0, mate));
    let mut posts: Vec<Post> = columns.chain(extras).collect();
    find_needs(&mut posts, board);
    posts
}

/// The shape at `column` of a row that links `rightward` columns to the next.
#[inline]
pub fn shape(rightward: Columns, column: usize, hangs: bool, is_end: bool) -> Shape {
    let links = ((rightward << 1) >> column) as usize;
    let (left, right) = (links & 1, links >> 1 & 1);
    (right * RIGHT) | (left * LEFT) | ((left ^ right ^ usize::from(hangs != is_end)) * DOWN)
}

/// Moves `posts` past `row`, which links `rightward` columns to the next. Tells whether the strands
/// can still become one route.
#[inline]
pub fn advance(posts: &mut [Post], board: &Board, row: usize, rightward: Columns) -> bool {
    let width = board.size.width;
    let along = width + 2;
    let is_finished = |posts: &[Post]| !posts.iter().any(|post| post.hangs());
    if rightward != 0 && is_finished(posts) {
        return false;
    }
    let (mut eventful, mut ends) = (rightward ^ (rightward << 1), [usize::MAX; 2]);
    for (end, cell) in board.ends.iter().enumerate().filter(|(_, cell)| cell.row == row) {
        eventful |= 1 << cell.column;
        ends[end] = cell.column;
    }
    let mut touched = rightward | eventful;
    for (post, quota) in posts.iter_mut().zip(&board.columns) {
        post.owed -= quota.cost as u16 & (touched as u16 | u16::from(post.hangs()));
        touched >>= 1;
    }

    let mut loops = 0;
    while eventful != 0 {
        let column = eventful.trailing_zeros() as usize;
        eventful &= eventful - 1;
        let (end, hangs) = (ends.iter().position(|&at| at == column), posts[column].hangs());
        let shape = shape(rightward, column, hangs, end.is_some());
        // Strands that arrive come first. The cell has two of these five.
        let (mut places, mut found) = ([0; 4], 0);
        let mut consider = |place, is_present: bool| {
            places[found % 4] = place;
            found += usize::from(is_present);
        };
        consider(along, shape & LEFT != 0);
        consider(column, hangs);
        consider(width + end.unwrap_or(0), end.is_some());
        consider(along, shape & RIGHT != 0);
        consider(column, shape & DOWN != 0);
        let arriving = 2 - (shape & RIGHT) - (shape & DOWN) / DOWN;
        let far =
            [0, 1].map(|it| if it < arriving { posts[places[it]].mate.into() } else { places[it] });
        (posts[places[0]].mate, posts[places[1]].mate) = (NONE, NONE);
        if arriving == 2 && far[0] == places[1] {
            loops += 1;
        } else {
            (posts[far[0]].mate, posts[far[1]].mate) = (far[1] as u8, far[0] as u8);
        }
    }
    if loops > 1 || loops == 1 && !is_finished(posts) {
        return false;
    }
    find_needs(posts, board);
    true
}

#[inline]
fn find_needs(posts: &mut [Post], board: &Board) {
    let (columns, ends) = posts.split_at_mut(board.size.width);
    let end_columns = board.ends.map(|end| end.column);
    let column_of =
        |place: usize| *end_columns.get(place.wrapping_sub(columns.len())).unwrap_or(&place);
    let is_busy = |post: &Post| post.hangs() || post.owed > 0;
    let mut busy = columns.iter().position(is_busy).unwrap_or(columns.len())
        ..columns.iter().rposition(is_busy).unwrap_or(0);
    // By column: strands that reach from it to the right, less those that reach to the left.
    let mut opened = [0_i8; MAX_WIDTH + 1];
    for (column, post) in columns.iter().enumerate() {
        opened[column] = i8::from(post.hangs()) * column_of(post.mate.into()).cmp(&column) as i8;
    }
    for (post, column) in ends.iter().zip(end_columns).filter(|(post, _)| post.hangs()) {
        opened[column] += column_of(post.mate.into()).cmp(&column) as i8;
        busy = busy.start.min(column)..busy.end.max(column);
    }
    let mut spanning = 0;
    for (column, (post, opened)) in columns.iter_mut().zip(opened).enumerate() {
        spanning += opened;
        let is_split = usize::from(spanning == 0) & usize::from(busy.contains(&column));
        post.need = Need::ALL[(spanning as usize & 1) + 2 * is_split];
    }
}

#[inline]
pub fn fingerprint(posts: &[Post]) -> u32 {
    let mix = |hash: u64, post: &Post| {
        (hash.rotate_left(23) ^ (u64::from(post.owed) << 8 | u64::from(post.mate)))
            .wrapping_mul(0x9E37_79B9_7F4A_7C15)
    };
    (posts.iter().fold(1, mix) >> 32) as u32
}
