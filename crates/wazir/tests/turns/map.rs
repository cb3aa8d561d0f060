//! Tours of maps against exhaustive search and published figures.

use wazir::{
    budget::Budget,
    grid::{Cell, Size},
    turns::map::{self, Goal, Map, MapFault, MapTour, NoTour, Request, Untoured},
};

fn request(goal: Goal, is_closed: bool, may_leave_out: bool) -> Request {
    let mut request = Request::new(goal);
    (request.is_closed, request.may_leave_out) = (is_closed, may_leave_out);
    request
}

fn checked(map: &Map, request: Request, steps: u64) -> Result<MapTour, Untoured> {
    let tour = map::tour(map, request, &mut Budget::steps(steps))?;
    assert_eq!(map::check(map, request, tour.cells()), Ok(tour.turns()), "{request:?}\n{map}");
    assert_eq!(tour.cells().len() + tour.left_out().len(), map.free_cells().count());
    let (low, high) = match request.goal {
        Goal::Most => (tour.turns(), tour.bound()),
        Goal::Fewest => (tour.bound(), tour.turns()),
    };
    assert!(low <= high && tour.left_out_bound() <= tour.left_out().len(), "{request:?}\n{map}");
    Ok(tour)
}

/// The most cells of any walk that the checker accepts, and the fewest and most turns of those.
fn exhaust(map: &Map, is_closed: bool, walk: &mut Vec<Cell>, best: &mut (usize, u64, u64)) {
    if walk.len() >= best.0
        && let Ok(turns) = map::check(map, request(Goal::Most, is_closed, true), walk)
    {
        *best = if walk.len() > best.0 {
            (walk.len(), turns, turns)
        } else {
            (best.0, best.1.min(turns), best.2.max(turns))
        };
    }
    let onward: Vec<Cell> = match walk.last() {
        Some(&last) => map.size().neighbours(last).filter(|&it| map.is_free(it)).collect(),
        None => {
            map.free_cells().filter(|&it| map.start().is_none_or(|start| start == it)).collect()
        }
    };
    for next in onward {
        if !walk.contains(&next) {
            walk.push(next);
            exhaust(map, is_closed, walk, best);
            walk.pop();
        }
    }
}

/// A map on which about one cell in `rarity` is an obstacle, with any choice of ends.
fn scattered(size: Size, rarity: usize, seed: u64) -> Option<Map> {
    let mut state = seed;
    let mut below = |limit: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    let map = Map::new(size, |_| below(rarity) > 0).ok()?;
    let [start, end] = [(); 2].map(|()| (below(2) == 0).then(|| size.cell(below(size.area()))));
    map.with_ends(start, end).ok()
}

#[test]
fn small_maps_agree_with_exhaustive_search() {
    for seed in 0..400 {
        let size = Size::new(1 + seed % 5, 1 + seed / 5 % 4);
        let Some(map) = scattered(size, 7, seed as u64) else { continue };
        for is_closed in [false, true] {
            let mut best = (0, 0, 0);
            exhaust(&map, is_closed, &mut vec![], &mut best);
            for (goal, turns) in [(Goal::Fewest, best.1), (Goal::Most, best.2)] {
                for may_leave_out in [false, true] {
                    let request = request(goal, is_closed, may_leave_out);
                    let exists = best.0 >= if may_leave_out { 1 } else { map.free_cells().count() };
                    let found = match checked(&map, request, u64::MAX) {
                        Ok(tour) => Some((tour.cells().len(), tour.turns(), tour.is_optimal())),
                        Err(Untoured::Impossible(_)) => None,
                        Err(Untoured::GaveUp) => panic!("gave up on {request:?}\n{map}"),
                    };
                    assert_eq!(
                        found,
                        exists.then_some((best.0, turns, true)),
                        "{request:?}\n{map}"
                    );
                }
            }
        }
    }
}

/// Jehn, arXiv 2103.15778.
#[test]
fn closed_tours_of_squares_have_the_published_turns() {
    for half in 2..=8_u64 {
        let square = Map::new(Size::square(2 * half as usize), |_| true).unwrap();
        let straight = 2 * half + 2 * (half % 2);
        for (goal, turns) in [(Goal::Fewest, 4 * half), (Goal::Most, 4 * half * half - straight)] {
            let tour = checked(&square, request(goal, true, false), u64::MAX).unwrap();
            assert_eq!((tour.turns(), tour.bound()), (turns, turns), "{half}, {goal:?}");
        }
    }
}

/// Past 12 wide, a proof adds up several strips.
#[test]
fn open_tours_of_rectangles_turn_as_often_as_the_formulas_say() {
    for (width, height, most) in [(13, 13, 155), (14, 17, 224), (19, 15, 266), (12, 40, 468)] {
        let map = Map::new(Size::new(width, height), |_| true).unwrap();
        for (goal, turns) in [(Goal::Most, most), (Goal::Fewest, 2 * width.min(height) as u64 - 2)]
        {
            let tour = checked(&map, request(goal, false, false), u64::MAX).unwrap();
            assert_eq!((tour.turns(), tour.bound()), (turns, turns), "{width}x{height}, {goal:?}");
        }
    }
}

/// A mirror image is swept in another order and at other prices, so a false proof would show.
#[test]
fn a_map_and_its_mirror_image_have_the_same_optimum() {
    let mut proved = 0;
    for seed in 0..18 {
        let size = Size::new(13 + seed % 3, 14);
        let Some(map) = scattered(size, 8, seed as u64) else { continue };
        let mirror = |cell: Cell| Cell::new(cell.row, size.width - 1 - cell.column);
        let image = Map::new(size, |cell| map.is_free(mirror(cell))).unwrap();
        let image = image.with_ends(map.start().map(mirror), map.end().map(mirror)).unwrap();
        let request = request([Goal::Most, Goal::Fewest][seed % 2], seed % 6 < 2, true);
        let [one, other] = [map, image].map(|map| {
            let tour = checked(&map, request, u64::MAX).ok()?;
            Some((tour.left_out().len(), tour.turns(), tour.is_optimal()))
        });
        assert_eq!(one, other, "seed {seed}");
        proved += usize::from(one.is_some_and(|tour| tour.2));
    }
    assert!(proved >= 10, "{proved}");
}

#[test]
fn wide_maps_get_valid_tours_within_their_bounds() {
    let mut toured = 0;
    for seed in 0..24 {
        let Some(map) = scattered(Size::new(22 + 2 * seed, 23 + seed), 15, seed as u64) else {
            continue;
        };
        let request = request([Goal::Most, Goal::Fewest][seed % 2], seed % 3 == 0, true);
        if let Ok(tour) = checked(&map, request, 4_000_000) {
            toured += usize::from(tour.left_out().len() < map.size().area() / 25);
        }
    }
    assert!(toured >= 18, "{toured}");
}

#[test]
fn windows_bring_a_wide_tour_near_its_bound() {
    let yard = |cell: Cell| cell.row / 6 % 3 != 1 || cell.column / 4 % 4 != 2;
    let map = Map::new(Size::new(34, 32), yard).unwrap();
    for (goal, is_closed) in [(Goal::Most, false), (Goal::Fewest, true)] {
        let tour = checked(&map, request(goal, is_closed, false), u64::MAX).unwrap();
        assert!(tour.turns().abs_diff(tour.bound()) <= tour.turns() / 30, "{}", tour.summary());
    }
}

#[test]
fn a_large_crowded_map_loses_few_cells() {
    let map = scattered(Size::square(150), 7, 1).unwrap();
    let tour = checked(&map, request(Goal::Fewest, false, true), 10_000_000).unwrap();
    assert!(tour.left_out().len() < map.free_cells().count() / 20, "{}", tour.left_out().len());
}

#[test]
fn a_part_that_is_too_small_counts_as_left_out() {
    let map = Map::new(Size::new(61, 40), |cell| cell.column != 20).unwrap();
    let tour = checked(&map, request(Goal::Fewest, true, true), 1_000_000).unwrap();
    assert_eq!((tour.left_out().len(), tour.left_out_bound()), (800, 800));
}

#[test]
fn a_map_without_a_tour_has_a_reason() {
    for (text, is_closed, reason) in [
        (".#.", false, "no way from r1c1 to r1c3"),
        ("...\n..#", true, "r1c3 is a dead end"),
        ("..#\n...\n#..", true, "is through r2c2"),
        ("...\n...\n...", true, "5 free cells have one colour and 4 the other"),
        ("S.\n.E", false, "cannot have its ends where they are marked"),
    ] {
        let error =
            checked(&text.parse().unwrap(), request(Goal::Most, is_closed, false), u64::MAX);
        assert!(error.unwrap_err().to_string().contains(reason), "{text}");
    }
    for text in ["...\n.#.\n.##", "S..\n#.."] {
        let error = checked(&text.parse().unwrap(), request(Goal::Most, true, true), u64::MAX);
        assert_eq!(error, Err(Untoured::Impossible(NoTour::NoLoop)), "{text}");
    }
}

#[test]
fn a_reason_is_final_just_if_leaving_cells_out_does_not_help() {
    let mut seen = [0; 2];
    for (rocks, marks, is_closed) in (0..512).map(|rocks| (rocks, rocks % 5, rocks % 3 == 0)) {
        let mark = |at: usize| match (at, marks) {
            (0, 2..) => 'S',
            (8, 3..) => 'E',
            _ => ['.', '#'][rocks >> at & 1],
        };
        let rows = [0, 3, 6].map(|first| (first..first + 3).map(mark).collect::<String>());
        let Ok(map) = rows.join("\n").parse::<Map>() else { continue };
        let [whole, part] =
            [false, true].map(|may| checked(&map, request(Goal::Most, is_closed, may), u64::MAX));
        if let Err(why) = whole {
            assert_eq!(why.is_final(), part.is_err(), "{map}");
            seen[usize::from(why.is_final())] += 1;
        }
    }
    assert!(seen.iter().all(|&cases| cases > 50), "{seen:?}");
}

#[test]
fn the_checker_names_each_fault() {
    let map: Map = "S.#\n.E.".parse().unwrap();
    let fault = |is_closed, cells: &[usize]| {
        let cells: Vec<Cell> = cells.iter().map(|&index| map.size().cell(index)).collect();
        map::check(&map, request(Goal::Most, is_closed, true), &cells).unwrap_err()
    };
    assert_eq!(fault(false, &[0, 1, 2]), MapFault::Blocked(Cell::new(0, 2)));
    assert_eq!(fault(false, &[1, 4]), MapFault::Start(Cell::new(0, 0)));
    assert_eq!(fault(false, &[0, 1]), MapFault::End(Cell::new(1, 1)));
    assert_eq!(fault(true, &[0, 1]), MapFault::Open);
    assert!(matches!(fault(false, &[0, 4]), MapFault::Walk(_)));
}

#[test]
fn maps_are_read_as_people_save_them() {
    let map: Map = "\u{feff}s . #\r\n.,.,E\r\n\r\n".parse().unwrap();
    assert_eq!(map.to_string(), "S.#\n..E\n");
    for (text, line) in [("..\n.", 2), ("S.\nS.", 2), (".x", 1), ("##", 1), ("", 1)] {
        assert_eq!(text.parse::<Map>().unwrap_err().line, line, "{text}");
    }
}
