//! Prints contest cases for random routes of every shape, a case per line after the shape's name.
//!
//! `cargo run --release --example shapes SIDE CASES_PER_SHAPE SEED`

use std::{env, error::Error};

use wazir::{
    grid::Size,
    path::{Notation, Puzzle, generate::Shape},
    random,
};

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> =
        env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let &[side @ 1..=500, cases, seed] = &numbers[..] else {
        return Err("give a side from 1 to 500, a number of cases and a seed".into());
    };
    for shape in Shape::ALL {
        for case in 0..cases {
            let route = shape.route(Size::square(side as usize), &mut random::seeded(seed, case));
            let text = Notation::Contest.write(&Puzzle::of_route(&route))?;
            println!("{shape:?} {}", text.replace('\n', " "));
        }
    }
    Ok(())
}
