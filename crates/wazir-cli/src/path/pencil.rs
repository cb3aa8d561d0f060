//! A player's marks, as they are typed on the command line.

use std::str::FromStr;

use wazir::{
    grid::{Cell, Size},
    path::{MAX_SIDE, Puzzle, reason::Move},
};

use crate::failure::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "Your marks")]
pub struct Pencil {
    /// Track that you have drawn, by its corners (r1c1-r1c4-r3c4), or a cell that holds some (r5c2)
    #[arg(long, value_name = "CELLS", value_delimiter = ',')]
    track: Vec<Stroke>,

    /// Cells that you have crossed out, singly (r2c2) or in a run (r4c1-r4c5)
    #[arg(long, value_name = "CELLS", value_delimiter = ',')]
    empty: Vec<Stroke>,

    /// Neighbours that track does not link (r2c3-r3c3)
    #[arg(long, value_name = "CELLS", value_delimiter = ',')]
    wall: Vec<Stroke>,
}

impl Pencil {
    /// The marks, which must lie on the board of `puzzle`.
    pub fn moves(&self, puzzle: &Puzzle) -> Result<Vec<Move>, Failure> {
        let size = puzzle.size();
        let strokes = self.track.iter().chain(&self.empty).chain(&self.wall);
        if let Some(cell) = strokes.flat_map(|stroke| &stroke.0).find(|&&cell| !size.contains(cell))
        {
            return Err(Failure::bad_input(format_args!("{cell} is off the board of {size}")));
        }
        let mut moves = Vec::new();
        for Stroke(cells) in &self.track {
            match cells[..] {
                [cell] => moves.push(Move::Fill(cell)),
                _ => moves.extend(cells.windows(2).map(|pair| Move::Join(pair[0], pair[1]))),
            }
        }
        moves.extend(self.empty.iter().flat_map(|stroke| &stroke.0).copied().map(Move::Empty));
        for Stroke(cells) in &self.wall {
            let &[from, to] = &cells[..] else {
                return Err(Failure::bad_input("--wall takes two neighbours, such as r2c3-r3c3"));
            };
            moves.push(Move::Separate(from, to));
        }
        Ok(moves)
    }
}

/// The options that would add `moves`.
pub fn options(moves: &[Move]) -> String {
    let option = |made: &Move| match made {
        Move::Fill(_) | Move::Join(..) => "--track",
        Move::Empty(_) => "--empty",
        Move::Separate(..) => "--wall",
    };
    let value =
        |made: &Move| made.cells().iter().map(Cell::to_string).collect::<Vec<_>>().join("-");
    let alike = moves.chunk_by(|one, other| option(one) == option(other));
    let options = alike.map(|moves| {
        format!("{} {}", option(&moves[0]), moves.iter().map(value).collect::<Vec<_>>().join(","))
    });
    options.collect::<Vec<_>>().join(" ")
}

const CELLS_EXPECTED: &str = "expected cells such as r1c1, the top left, with dashes along a \
    stroke and commas between strokes";

/// One or more cells, each a step from the one before.
#[derive(Clone)]
struct Stroke(Vec<Cell>);

impl FromStr for Stroke {
    type Err = String;

    /// Reads corners such as `r1c1-r1c4-r3c4`, and fills in the cells between them.
    fn from_str(text: &str) -> Result<Self, String> {
        let mut cells: Vec<Cell> = Vec::new();
        for name in text.split(['-', '–']) {
            let corner = name.trim().parse().ok().filter(|&it| Size::square(MAX_SIDE).contains(it));
            let corner = corner.ok_or(CELLS_EXPECTED)?;
            let mut here = cells.pop().unwrap_or(corner);
            if here.row != corner.row && here.column != corner.column {
                return Err(format!("{here} and {corner} share no row or column"));
            }
            while here != corner {
                cells.push(here);
                let towards =
                    |from: usize, to: usize| from.wrapping_add_signed(to.cmp(&from) as isize);
                here =
                    Cell::new(towards(here.row, corner.row), towards(here.column, corner.column));
            }
            cells.push(corner);
        }
        Ok(Self(cells))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_four_fragments_are_refused_or_make_steps_between_neighbours() {
        let fragments =
            ["", "r1c1", "R1C500", "r3c1", "-", "–", " ", "r0", "c", "é", "99999999999999999999"];
        let mut strokes = 0;
        for choice in 0..fragments.len().pow(4) {
            let fragment = |place| fragments[choice / fragments.len().pow(place) % fragments.len()];
            let text: String = (0..4).map(fragment).collect();
            let Ok(Stroke(cells)) = text.parse() else { continue };
            assert!(cells.iter().all(|cell| cell.row.max(cell.column) < MAX_SIDE), "{text}");
            assert!(cells.windows(2).all(|pair| pair[0].direction_to(pair[1]).is_some()), "{text}");
            strokes += usize::from(cells.len() > 1);
        }
        assert!(strokes > 10);
    }
}
