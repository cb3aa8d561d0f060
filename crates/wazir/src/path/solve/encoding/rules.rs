//! The rules of the puzzle as propagators: degrees, line counts, face colours and loops.

use super::{
    cardinality::Cardinality,
    island,
    layout::{KINDS, Kind, Layout},
    strands::Strands,
};
use crate::{
    grid::{Cell, Direction},
    path::{
        Puzzle,
        solve::cdcl::{Conflict, Literal, Reason, Theory, Trail, Value},
    },
};

#[derive(Clone, Copy)]
struct Site {
    /// The cardinalities of its column and its row.
    lines: [u16; 2],
    /// By kind: whether that edge is on the reference route.
    on_reference: [bool; 4],
    /// True where the route ends. It counts as a fifth edge, so that every used cell has two.
    gate: Literal,
}

/// The route and any fixed reference route between the same ends together form closed curves, so
/// the faces can be coloured by the side of those curves that they lie on. That makes it local
/// knowledge that the route leaves a region as often as it enters.
pub struct Rules {
    layout: Layout,
    sites: Vec<Site>,
    /// Of the columns, the rows, and the gates if they are variables.
    cardinalities: Vec<Cardinality>,
    strands: Strands,
    /// If there are more than two, their gates are variables, which follow the sites' own.
    terminals: Vec<Cell>,
}

impl Rules {
    /// The rules of `puzzle`, none of whose counts exceeds its line, and a trail for them.
    pub fn new(puzzle: &Puzzle, layout: Layout) -> (Self, Trail) {
        let size = layout.size;
        let cardinality = |line| {
            let (mut cells, count) = (size.cells_of(line), puzzle.count(line));
            let length = cells.len();
            let first_site = cells.next().map_or(0, |cell| layout.site(cell));
            let stride = cells.next().map_or(1, |cell| layout.site(cell) - first_site);
            Cardinality::new(Kind::Cell.at(first_site), KINDS.len() * stride, length, count)
        };
        let blank = Site { lines: [0; 2], on_reference: [false; 4], gate: Literal::FALSE };
        let mut rules = Self {
            layout,
            sites: vec![blank; layout.sites()],
            cardinalities: size.lines().map(cardinality).collect(),
            strands: Strands::new(layout),
            terminals: puzzle.terminals().to_vec(),
        };
        let mut trail = Trail::new(KINDS.len() * layout.sites());
        rules.close_margin(&mut trail);
        if let &[start, end] = puzzle.terminals() {
            rules.lay_reference(start, end);
        } else {
            for &terminal in puzzle.terminals() {
                rules.sites[layout.site(terminal)].gate = trail.add_variable();
            }
            let first_gate = rules.gate(puzzle.terminals()[0]);
            rules.cardinalities.push(Cardinality::new(
                first_gate,
                1,
                puzzle.terminals().len(),
                Some(2),
            ));
        }
        (rules, trail)
    }

    /// Makes false all that lies outside the board, and tells each site its lines.
    fn close_margin(&mut self, trail: &mut Trail) {
        let size = self.layout.size;
        for row in 0..size.height + 2 {
            for column in 0..size.width + 2 {
                let site = row * self.layout.stride + column;
                let is_cell =
                    (1..=size.height).contains(&row) && (1..=size.width).contains(&column);
                let (right, down) = (is_cell && column < size.width, is_cell && row < size.height);
                let exists = [is_cell, right, down, right && down && self.has_faces()];
                for (kind, _) in KINDS.into_iter().zip(exists).filter(|&(_, exists)| !exists) {
                    trail.fix_silently(!kind.at(site));
                }
                if is_cell {
                    self.sites[site].lines =
                        [column - 1, size.width + row - 1].map(|line| line as u16);
                }
            }
        }
    }

    fn lay_reference(&mut self, start: Cell, end: Cell) {
        for cell in [start, end] {
            self.sites[self.layout.site(cell)].gate = Literal::TRUE;
        }
        for column in start.column.min(end.column)..start.column.max(end.column) {
            let site = self.layout.site(Cell::new(start.row, column));
            self.sites[site].on_reference[Kind::Right as usize] = true;
        }
        for row in start.row.min(end.row)..start.row.max(end.row) {
            let site = self.layout.site(Cell::new(row, end.column));
            self.sites[site].on_reference[Kind::Down as usize] = true;
        }
    }

    pub fn is_on_reference(&self, edge: Kind, site: usize) -> bool {
        self.sites[site].on_reference[edge as usize]
    }

    /// A reference route needs fixed ends.
    fn has_faces(&self) -> bool {
        self.terminals.len() == 2
    }

    /// True if the route ends at `cell`.
    pub fn gate(&self, cell: Cell) -> Literal {
        self.sites[self.layout.site(cell)].gate
    }

    /// For a variable beyond the sites' own: the terminal whose gate it is, if it is no counter's.
    fn terminal_of(&self, literal: Literal) -> Option<Cell> {
        let gates = if self.has_faces() { &[] } else { &self.terminals[..] };
        gates.get(literal.variable() - KINDS.len() * self.sites.len()).copied()
    }

    /// Stops counting the lines' cells, since clauses now do, and give better reasons.
    pub fn leave_counts_to_clauses(&mut self) {
        let lines = self.layout.size.width + self.layout.size.height;
        self.cardinalities[..lines].iter_mut().for_each(Cardinality::lift);
    }

    /// Draws the consequences that need no literal to set them off.
    pub fn start(&self, trail: &mut Trail) -> Result<(), Conflict> {
        for cardinality in &self.cardinalities {
            cardinality.check(false, trail)?;
            cardinality.check(true, trail)?;
        }
        let size = self.layout.size;
        if size.width == 1 || size.height == 1 {
            for site in size.cells().map(|cell| self.layout.site(cell)) {
                self.check_degree(site, trail)?;
            }
        }
        Ok(())
    }

    /// A used cell has two edges and an empty one has none.
    #[inline]
    fn check_degree(&self, site: usize, trail: &mut Trail) -> Result<(), Conflict> {
        let [right, up, left, down] = self.layout.edges(site);
        let ports = [right, up, left, down, self.sites[site].gate];
        let cell = Kind::Cell.at(site);
        let sum: u8 = ports.iter().map(|&port| trail.value(port) as u8).sum();
        let (on, off) = (sum % Value::False as u8, sum / Value::False as u8);
        let mut set = ports.into_iter().filter(|&port| trail.holds(port));
        match (trail.value(cell), on, off) {
            (Value::False, 0, 5)
            | (Value::True, 2, 3)
            | (Value::True, 0..=1, 0..=2)
            | (Value::Open, 0, 0..=3) => Ok(()),
            (Value::False, ..) => {
                ports.into_iter().try_for_each(|port| trail.imply(!port, Reason::One(cell)))
            }
            (Value::Open, 1.., _) => {
                let port = set.next().unwrap_or(Literal::TRUE);
                trail.imply(cell, Reason::One(!port))
            }
            (_, 2.., _) => {
                let pair = [set.next(), set.next()].map(|port| port.unwrap_or(Literal::TRUE));
                let mut others = ports.into_iter().filter(|port| !pair.contains(port));
                others.try_for_each(|port| trail.imply(!port, Reason::Two(!pair[0], !pair[1])))
            }
            (_, _, 4..) => {
                let reason = trail.list(ports, 4);
                trail.imply(!cell, reason)
            }
            _ => {
                let reason = trail.list([!cell, right, up, left, down, ports[4]], 4);
                for port in ports {
                    if trail.value(port) == Value::Open {
                        trail.assign(port, reason);
                    }
                }
                Ok(())
            }
        }
    }

    /// The faces on the two sides of an edge differ just where one of the two routes runs.
    #[inline]
    fn check_colours(&self, kind: Kind, site: usize, trail: &mut Trail) -> Result<(), Conflict> {
        let across = if kind == Kind::Right { self.layout.stride } else { 1 };
        let differs = kind.at(site).signed(!self.is_on_reference(kind, site));
        let trio = [differs, Kind::Face.at(site), Kind::Face.at(site - across)];
        let values = trio.map(|literal| trail.value(literal));
        let sum = values[0] as u8 + values[1] as u8 + values[2] as u8;
        let (on, off) = (sum % Value::False as u8, sum / Value::False as u8);
        if on + off < 2 || (on + off == 3 && on % 2 == 0) {
            return Ok(());
        }
        let last = values.iter().position(|&value| value == Value::Open).unwrap_or(0);
        let (first, second) = ((last + 1) % 3, (last + 2) % 3);
        let as_false = |place: usize| trio[place].signed(values[place] == Value::False);
        let reason = Reason::Two(as_false(first), as_false(second));
        trail.imply(trio[last].signed(values[first] != values[second]), reason)
    }
}

fn kind_and_site(literal: Literal) -> (Kind, usize) {
    (KINDS[literal.variable() % KINDS.len()], literal.variable() / KINDS.len())
}

impl Theory for Rules {
    fn lemma(&self, trail: &Trail) -> Option<Vec<Literal>> {
        island::lemma(self.layout, &self.terminals, trail)
    }

    #[inline]
    fn assigned(&mut self, literal: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        let (kind, site) = kind_and_site(literal);
        let holds = literal.is_positive();
        let Some(&Site { lines, .. }) = self.sites.get(site) else {
            let Some(terminal) = self.terminal_of(literal) else { return Ok(()) };
            let gates = self.layout.size.width + self.layout.size.height;
            self.cardinalities[gates].add(holds);
            self.cardinalities[gates].check(holds, trail)?;
            return self.check_degree(self.layout.site(terminal), trail);
        };
        match kind {
            Kind::Cell => {
                for line in lines {
                    self.cardinalities[usize::from(line)].add(holds);
                }
                self.check_degree(site, trail)?;
                for line in lines {
                    self.cardinalities[usize::from(line)].check(holds, trail)?;
                }
            }
            Kind::Right | Kind::Down => {
                let side = if kind == Kind::Right { Direction::Right } else { Direction::Down };
                let degrees = self.check_degree(site, trail);
                let degrees =
                    degrees.and_then(|()| self.check_degree(self.layout.beside(site, side), trail));
                if holds {
                    self.strands.link(site, side, trail)?;
                }
                degrees?;
                if self.has_faces() {
                    self.check_colours(kind, site, trail)?;
                }
            }
            Kind::Face => {
                self.check_colours(Kind::Right, site, trail)?;
                self.check_colours(Kind::Down, site, trail)?;
                self.check_colours(Kind::Right, site + self.layout.stride, trail)?;
                self.check_colours(Kind::Down, site + 1, trail)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn unassigned(&mut self, literal: Literal) {
        let (kind, site) = kind_and_site(literal);
        let Some(&Site { lines, .. }) = self.sites.get(site) else {
            if self.terminal_of(literal).is_some() {
                let gates = self.layout.size.width + self.layout.size.height;
                self.cardinalities[gates].remove(literal.is_positive());
            }
            return;
        };
        match kind {
            Kind::Cell => {
                for line in lines {
                    self.cardinalities[usize::from(line)].remove(literal.is_positive());
                }
            }
            Kind::Right | Kind::Down if literal.is_positive() => self.strands.unlink(),
            _ => {}
        }
    }
}
