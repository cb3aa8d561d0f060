//! The checker, on tours that the construction does not make.

use wazir::{
    grid::{Cell, Size},
    turns::{self, Fault},
};

fn fault(text: &str) -> String {
    turns::parse_attempt(text).unwrap().cases[0].check().unwrap_err().to_string()
}

#[test]
fn the_statements_tours_pass() {
    for (text, turns) in
        [("2 1 16 15\n3 4 13 14\n6 5 12 11\n7 8 9 10", 12), ("1 2 3\n8 7 4\n9 6 5", 5)]
    {
        let checked = turns::parse_attempt(text).unwrap().cases[0].check().unwrap();
        assert_eq!((checked.turns(), checked.ends_on_border()), (turns, true));
    }
}

#[test]
fn an_end_inside_is_reported_but_no_fault() {
    let checked = turns::parse_attempt("RRDDLLUR").unwrap().cases[0].check().unwrap();
    assert_eq!(checked.ends(), [Cell::new(0, 0), Cell::new(1, 1)]);
    assert!(!checked.ends_on_border());
}

#[test]
fn the_first_fault_is_named() {
    assert_eq!(fault("1 2\n5 0"), "r2c1 holds 5, but the steps are from 1 to 4");
    assert_eq!(fault("1 2\n0 3"), "r2c1 holds 0, but the steps are from 1 to 4");
    assert_eq!(fault("1 2\n2 1"), "r1c2 and r2c1 both hold 2");
    assert_eq!(fault("1 2\n3 4"), "step 2 is at r1c2 and step 3 at r2c1, which is not next to it");
    assert_eq!(fault("RDLU"), "step 5 comes back to r1c1");
    assert_eq!(fault("RD"), "r2c1 is never visited");
    let size = Size::new(3, 1);
    let check = |columns: &[usize]| {
        turns::check_cells(size, &columns.iter().map(|&at| Cell::new(0, at)).collect::<Vec<_>>())
    };
    assert_eq!(check(&[2, 3]), Err(Fault::OffGrid { step: 2 }));
    assert_eq!(check(&[0, 2]).unwrap_err().cells(), [Cell::new(0, 0), Cell::new(0, 2)]);
    assert_eq!(check(&[]), Err(Fault::Unvisited { cell: Cell::new(0, 0) }));
    assert_eq!(turns::check_matrix(size, &[1, 2]), Err(Fault::Count { found: 2, size }));
    for size in [Size::new(0, 4), Size::square(8193), Size::square(usize::MAX)] {
        assert_eq!(turns::check_matrix(size, &[]), Err(Fault::Size { size }));
        assert_eq!(turns::check_cells(size, &[]), Err(Fault::Size { size }));
    }
}

/// Calls `visit` with every order of `numbers[fixed..]`.
fn permute(numbers: &mut [u64], fixed: usize, visit: &mut impl FnMut(&[u64])) {
    if fixed == numbers.len() {
        visit(numbers);
    }
    for chosen in fixed..numbers.len() {
        numbers.swap(fixed, chosen);
        permute(numbers, fixed + 1, visit);
        numbers.swap(fixed, chosen);
    }
}

/// The counts are those of `optimum.tsv`, doubled because a matrix has a direction.
#[test]
fn of_all_matrices_exactly_the_tours_pass() {
    for (width, height, tours, most) in [(1, 5, 2, 0), (2, 4, 28, 6), (4, 2, 28, 6), (3, 3, 24, 5)]
    {
        let size = Size::new(width, height);
        let mut turns = Vec::new();
        permute(&mut (1..=size.area() as u64).collect::<Vec<_>>(), 0, &mut |matrix| {
            let checked = turns::check_matrix(size, matrix).ok();
            turns.extend(checked.filter(turns::Checked::ends_on_border).map(|tour| tour.turns()));
        });
        assert_eq!((turns.len(), turns.iter().max()), (tours, Some(&most)), "{size}");
    }
}
