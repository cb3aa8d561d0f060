//! Railway track: two rails on sleepers, which are spaced evenly across the sides of cells.

use kurbo::{BezPath, Point};

use crate::{
    grid::{Direction, Sides},
    scene::{CELL, Ink, Scene, board, joined},
};

/// The distances of the rails from the middle of the track.
const RAILS: [f64; 2] = [-5.5, 5.5];
const SLEEPER_LENGTH: f64 = 20.0;
const SLEEPER_SPACING: f64 = CELL / 4.0;
/// The cosine and sine of 15°, 45° and 75°, where a bend has its sleepers.
const BEND_SLEEPERS: [(f64, f64); 3] = [(0.966, 0.259), (0.707, 0.707), (0.259, 0.966)];
/// How far, in radii, the control points of a quarter circle lie from its ends.
const ROUNDNESS: f64 = 0.5523;

#[derive(Default)]
pub struct Rails {
    rails: BezPath,
    sleepers: Vec<kurbo::Line>,
}

impl Rails {
    /// Lays the piece that crosses `sides` of the cell around `centre`. Anything but a bend is
    /// straight track from each side to the centre, so that a player's slip shows as it is.
    pub fn lay(&mut self, centre: Point, sides: Sides) {
        let mut each = sides.iter();
        match (each.next(), each.next(), each.next()) {
            (Some(from), Some(to), None) if from == to.opposite() => {
                self.lay_straight(centre + board::unit(from) * CELL / 2.0, to, CELL);
            }
            (Some(from), Some(to), None) => self.lay_bend(centre, from, to),
            _ => {
                for side in sides.iter() {
                    self.lay_straight(centre, side, CELL / 2.0);
                }
            }
        }
    }

    pub fn lay_straight(&mut self, start: Point, direction: Direction, length: f64) {
        let along = board::unit(direction);
        let across = along.turn_90();
        for offset in RAILS {
            self.rails.move_to(start + across * offset);
            self.rails.line_to(start + across * offset + along * length);
        }
        for sleeper in 0..(length / SLEEPER_SPACING) as u32 {
            let middle = start + along * (f64::from(sleeper) + 0.5) * SLEEPER_SPACING;
            self.sleepers.push(board::dash(middle, across, SLEEPER_LENGTH));
        }
    }

    fn lay_bend(&mut self, centre: Point, from: Direction, to: Direction) {
        let (first, second) = (-board::unit(from), -board::unit(to));
        let corner = centre - (first + second) * CELL / 2.0;
        for radius in RAILS.map(|offset| CELL / 2.0 + offset) {
            let (start, end) = (corner + first * radius, corner + second * radius);
            let pull = radius * ROUNDNESS;
            self.rails.move_to(start);
            self.rails.curve_to(start + second * pull, end + first * pull, end);
        }
        for (cosine, sine) in BEND_SLEEPERS {
            let outward = first * cosine + second * sine;
            self.sleepers.push(board::dash(corner + outward * CELL / 2.0, outward, SLEEPER_LENGTH));
        }
    }

    pub fn draw(self, scene: &mut Scene, rail_ink: Ink) {
        scene.stroke(Ink::Sleeper, 3.6, joined(self.sleepers));
        scene.stroke(rail_ink, 2.2, self.rails);
    }
}
