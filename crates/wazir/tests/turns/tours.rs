//! The construction and its look-ups.

use rand::{RngExt, seq::IndexedRandom};
use wazir::{
    grid::{Cell, Size},
    random,
    turns::{self, MAX_SIDE, SizeError, Tour},
};

/// The proved bounds: the fewest turns and the most.
fn bounds(size: Size) -> [u64; 2] {
    let (short, long) = (size.width.min(size.height) as u64, size.width.max(size.height) as u64);
    let most = match short {
        1 => 0,
        _ if short % 2 == 0 => short * long - short,
        _ if short < long => short * long - long,
        _ => short * short - short - 1,
    };
    [2 * short - 2, most]
}

pub fn both_tours(size: Size) -> [Tour; 2] {
    [Tour::fewest_turns(size).unwrap(), Tour::most_turns(size).unwrap()]
}

/// The turns that the checker counts, once the look-ups and the iterator are seen to agree.
fn checked_turns(tour: Tour) -> u64 {
    let size = tour.size();
    let matrix: Vec<u64> = size.cells().map(|cell| tour.step(cell).unwrap()).collect();
    let checked = turns::check_matrix(size, &matrix).unwrap_or_else(|why| panic!("{size}: {why}"));
    assert!(checked.ends_on_border(), "{size}");
    assert!(checked.cells().eq(tour.cells()), "{size}");
    assert!(checked.cells().eq((1..=tour.steps()).map(|step| tour.cell(step).unwrap())), "{size}");
    assert_eq!(tour.turns(), checked.turns(), "{size}");
    checked.turns()
}

#[test]
fn every_shape_up_to_64_and_some_large_ones_meet_the_bounds() {
    let small = (1..=64).flat_map(|width| (1..=64).map(move |height| (width, height)));
    let large = [(511, 511), (512, 512), (1001, 999), (3, 50_001), (50_000, 3), (602, 1000)];
    for size in small.chain(large).map(|(width, height)| Size::new(width, height)) {
        assert_eq!(both_tours(size).map(Tour::size), [size; 2]);
        assert_eq!(both_tours(size).map(checked_turns), bounds(size), "{size}");
    }
}

#[test]
fn turn_counts_equal_those_of_exhaustive_search() {
    let table = include_str!("../../../../bench/corpus/turns/optimum.tsv");
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 81);
    for row in rows {
        let [short, long, fewest, most] = [1, 2, 4, 5].map(|at| row[at].parse::<usize>().unwrap());
        for size in [Size::new(short, long), Size::new(long, short)] {
            assert_eq!(both_tours(size).map(checked_turns), [fewest as u64, most as u64], "{size}");
        }
    }
}

#[test]
fn what_is_out_of_range_is_refused() {
    for size in [Size::new(0, 3), Size::new(3, 0), Size::new(MAX_SIDE + 1, 1)] {
        assert_eq!(Tour::most_turns(size), Err(SizeError(size)));
        assert_eq!(Tour::fewest_turns(size), Err(SizeError(size)));
    }
    let tour = Tour::most_turns(Size::new(5, 3)).unwrap();
    assert_eq!([0, 16, u64::MAX].map(|step| tour.cell(step)), [None; 3]);
    let outside = [Cell::new(3, 0), Cell::new(0, 5), Cell::new(usize::MAX, usize::MAX)];
    assert_eq!(outside.map(|cell| tour.step(cell)), [None; 3]);
}

/// Bands meet at the walls, on the diagonals and in the middle.
#[test]
fn huge_tours_are_joined_where_their_bands_meet() {
    for case in 0..4000 {
        let random = &mut random::seeded(2, case);
        let [width, height, depth] = [(); 3].map(|()| {
            let sides = [1..=11, 1..=MAX_SIDE, MAX_SIDE - 8..=MAX_SIDE].choose(random).cloned();
            random.random_range(sides.unwrap())
        });
        let size = Size::new(width, height);
        let near = |side: usize| {
            let inner = [0, depth, side / 2, side - width.min(height)];
            let inner = inner.into_iter().flat_map(move |at| [at % side, (at + 1) % side]);
            inner.flat_map(move |at| [at, side - 1 - at])
        };
        assert_eq!(both_tours(size).map(Tour::turns), bounds(size));
        for tour in both_tours(size) {
            assert!([1, tour.steps()].iter().all(|&end| size.on_border(tour.cell(end).unwrap())));
            for cell in near(height).flat_map(|row| near(width).map(move |at| Cell::new(row, at))) {
                let step = tour.step(cell).unwrap();
                assert_eq!(tour.cell(step), Some(cell));
                for next in [step - 1, step + 1].into_iter().filter_map(|step| tour.cell(step)) {
                    assert!(cell.direction_to(next).is_some());
                }
            }
        }
    }
}
