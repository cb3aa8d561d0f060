use rand::RngExt;

use super::BranchAndBound;
use crate::{
    grid::Size,
    path::{Puzzle, generate::Shape},
    random,
};

/// On a board too large to search to the end, some branch must still hold the route.
fn check_that_no_route_is_lost(cases: u64) {
    for (case, shape) in (0..cases).zip(Shape::ALL.into_iter().cycle()) {
        let random = &mut random::seeded(9, case);
        let most = if case % 20 == 0 { super::MAX_SIDE } else { 12 };
        let size = Size::new(random.random_range(2..=most), random.random_range(2..=most));
        let ends = rand::seq::index::sample(random, size.area(), 2);
        let route = shape.route_between(size, [0, 1].map(|it| size.cell(ends.index(it))), random);
        let (mut search, links) = (BranchAndBound::new(&Puzzle::of_route(&route)), route.links());
        let is_found = (0..4).any(|_| search.visit().as_ref() == Some(&route));
        let holds_route = |branch: &Vec<[f32; 16]>| {
            size.cells().zip(branch).zip(&links).all(|((cell, weights), &links)| {
                let sides = search.sides[usize::from(route.ends().contains(&cell))];
                sides
                    .into_iter()
                    .zip(weights)
                    .any(|(sides, &weight)| sides == links && weight > 0.0)
            })
        };
        assert!(is_found || search.branches.iter().any(holds_route), "{route}");
    }
}

#[test]
fn no_route_is_lost() {
    check_that_no_route_is_lost(200);
}

#[test]
#[ignore = "takes half a minute; .ci/checks/8-proofs.sh runs it"]
fn no_route_is_lost_on_many_boards() {
    check_that_no_route_is_lost(10_000);
}
