//! Making a move on the board, with all that goes without saying: track in a side fills both its
//! cells, an empty cell has no track in any side, and a cell with two sides has no third.

use super::{
    board::{GATES, OrConflict, PartialBoard, bit, directions},
    step::{Conflict, Mark, Move},
};
use crate::grid::{Direction, Sides};

impl PartialBoard {
    pub fn play(&mut self, made: Move) -> OrConflict {
        match made {
            Move::Fill(cell) => self.fill(self.index(cell)),
            Move::Empty(cell) => self.empty(self.index(cell)),
            Move::Join(from, to) | Move::Separate(from, to) => {
                let side = from.direction_to(to).ok_or(Conflict::Edge(from, to))?;
                self.decide_side(self.index(from), side, matches!(made, Move::Join(..)))
            }
        }
    }

    /// Lays a whole piece. Its sides that lead off the board are left to the gate.
    pub fn place(&mut self, at: usize, sides: Sides) -> OrConflict {
        self.fill(at)?;
        let (size, cell) = (self.size(), self.cell(at));
        (Direction::ALL.into_iter().filter(|&side| size.neighbour(cell, side).is_some()))
            .try_for_each(|side| self.decide_side(at, side, sides.contains(side)))
    }

    pub fn decide_side(&mut self, at: usize, side: Direction, has_track: bool) -> OrConflict {
        if has_track { self.join(at, side) } else { self.separate(at, side) }
    }

    pub fn fill(&mut self, at: usize) -> OrConflict {
        if self.squares[at].mark != Mark::Track {
            self.record(|size| Move::Fill(size.cell(at)));
        }
        self.occupy(at)
    }

    pub fn empty(&mut self, at: usize) -> OrConflict {
        match self.squares[at].mark {
            Mark::Empty => return Ok(()),
            Mark::Track => return Err(Conflict::Cell(self.cell(at))),
            Mark::Unknown => self.record(|size| Move::Empty(size.cell(at))),
        }
        self.edit(at).mark = Mark::Empty;
        self.progress += 1;
        for line in self.squares[at].lines {
            let tally = &mut self.tallies[usize::from(line)];
            tally.spare -= 1;
            tally.unseen = u8::MAX;
            if tally.spare < 0 {
                return Err(Conflict::NoRoom(self.line(line.into())));
            } else if tally.spare == 0 && tally.missing > 0 {
                self.pending_lines.push(line);
            }
        }
        self.close_open_sides(at, 0)
    }

    pub fn join(&mut self, at: usize, side: Direction) -> OrConflict {
        let (square, next) = (self.squares[at], self.beside(at, side));
        if square.track & bit(side) != 0 {
            return Ok(());
        }
        self.record(|size| Move::Join(size.cell(at), size.cell(next)));
        if square.open & bit(side) == 0 {
            return Err(self.obstruction(at, next));
        }
        let (near_end, far_end) = (self.far_end(at), self.far_end(next));
        if near_end == next {
            return Err(Conflict::Loop(self.cell(at)));
        }
        self.edit(near_end).far_end = far_end as u32;
        self.edit(far_end).far_end = near_end as u32;
        self.lay(at, bit(side))?;
        self.lay(next, bit(side.opposite()))?;
        self.stretches -= 1;
        self.progress += 1;
        if self.open_side(near_end, far_end).is_some() {
            self.pending_cells.push(near_end as u32);
        }
        Ok(())
    }

    /// Why track cannot run between two neighbours.
    #[cold]
    fn obstruction(&self, at: usize, next: usize) -> Conflict {
        let within = |at: usize| match self.squares[at] {
            square if square.mark == Mark::Empty => Some(Conflict::IntoEmpty(self.cell(at))),
            square => (square.track.count_ones() == 2).then(|| Conflict::Fork(self.cell(at))),
        };
        within(at).or(within(next)).unwrap_or(Conflict::Edge(self.cell(at), self.cell(next)))
    }

    pub fn separate(&mut self, at: usize, side: Direction) -> OrConflict {
        let (square, next) = (self.squares[at], self.beside(at, side));
        if square.track & bit(side) != 0 {
            return Err(Conflict::Edge(self.cell(at), self.cell(next)));
        }
        if square.open & bit(side) == 0 {
            return Ok(());
        }
        self.record(|size| Move::Separate(size.cell(at), size.cell(next)));
        self.close(at, bit(side))?;
        self.close(next, bit(side.opposite()))
    }

    /// Ends the route at a terminal whose gate is open.
    pub fn end_at(&mut self, at: usize) -> OrConflict {
        if self.ends.len() == 2 {
            return Err(Conflict::Ends);
        }
        self.ends.push(at as u32);
        self.fill(at)?;
        let gates = self.squares[at].open & GATES;
        self.lay(at, gates & gates.wrapping_neg())
    }

    /// Takes away one open side or gate of one cell.
    #[inline]
    pub fn close(&mut self, at: usize, side: u8) -> OrConflict {
        let square = self.edit(at);
        debug_assert!(square.open & side != 0, "only an open side can be closed");
        square.open &= !side;
        square.ways -= 1;
        self.touch(at);
        self.check_ways(at)
    }

    #[inline]
    fn occupy(&mut self, at: usize) -> OrConflict {
        match self.squares[at].mark {
            Mark::Track => return Ok(()),
            Mark::Empty => return Err(Conflict::Cell(self.cell(at))),
            Mark::Unknown => self.edit(at).mark = Mark::Track,
        }
        self.stretches += 1;
        self.progress += 1;
        for line in self.squares[at].lines {
            let tally = &mut self.tallies[usize::from(line)];
            tally.missing -= 1;
            tally.unseen = u8::MAX;
            if tally.missing < 0 {
                return Err(Conflict::TooMany(self.line(line.into())));
            } else if tally.missing == 0 && tally.spare > 0 {
                self.pending_lines.push(line);
            }
        }
        self.check_ways(at)
    }

    /// Puts track in one open side or gate of one cell.
    #[inline]
    fn lay(&mut self, at: usize, side: u8) -> OrConflict {
        self.occupy(at)?;
        self.touch(at);
        let square = self.edit(at);
        let is_second = square.track != 0;
        square.track |= side;
        square.open &= !side;
        if is_second { self.close_open_sides(at, 2) } else { Ok(()) }
    }

    /// Finishes a move that has already edited the square.
    #[inline]
    fn close_open_sides(&mut self, at: usize, ways_left: u8) -> OrConflict {
        let square = &mut self.squares[at];
        square.ways = ways_left;
        directions(std::mem::take(&mut square.open))
            .try_for_each(|side| self.close(self.beside(at, side), bit(side.opposite())))
    }

    #[inline]
    fn touch(&mut self, at: usize) {
        for line in self.squares[at].lines {
            self.tallies[usize::from(line)].unseen = u8::MAX;
        }
    }

    /// Queues a cell that has just run out of choices.
    #[inline]
    fn check_ways(&mut self, at: usize) -> OrConflict {
        let square = self.squares[at];
        let has_track = square.mark == Mark::Track;
        if square.ways == 1 + u8::from(has_track) {
            self.pending_cells.push(at as u32);
        } else if has_track && square.ways < 2 {
            return Err(Conflict::Stranded(self.cell(at)));
        }
        Ok(())
    }
}
