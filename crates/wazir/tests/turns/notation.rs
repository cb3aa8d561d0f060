//! Reading inputs and tours.

use wazir::{
    grid::Size,
    random,
    turns::{self, Format, Tour},
};

use crate::{mutation::mutated, tours::both_tours};

#[test]
fn inputs_as_people_bring_them_give_the_same_tours() {
    let tours = [4, 3].map(|side| Tour::most_turns(Size::square(side)).unwrap());
    for input in
        ["2\n4\n3\n", "2 4 3", "\u{feff}2\r\n\r\n4,3\r\n\u{1a}", "输入样例#1：\n２\n４　３"]
    {
        assert_eq!(turns::parse(input).unwrap().cases, tours, "{input:?}");
    }
}

#[test]
fn a_malformed_input_says_what_was_found_and_expected() {
    for (input, place, found, expected) in [
        ("", (1, 1), "the end of the input", "the number of cases T"),
        ("0", (1, 1), "`0`", "the number of cases T, from 1 to 10000000"),
        ("2\n4\n", (2, 2), "the end of the input", "the side N of case 2 (T is 2)"),
        ("1\n4\n3", (3, 1), "`3`", "the end of the input, as T is 1"),
        ("1\n1O", (2, 1), "`1O`", "the side N of case 1 (T is 1)"),
        ("1\n-3", (2, 1), "`-3`", "the side N of case 1 (T is 1), from 1 to 100000"),
        ("1 100001", (1, 3), "`100001`", "the side N of case 1 (T is 1), from 1 to 100000"),
    ] {
        let error = turns::parse(input).unwrap_err();
        assert_eq!(
            ((error.line, error.column), &*error.found, &*error.expected),
            (place, found, expected)
        );
    }
}

#[test]
fn a_written_tour_reads_back() {
    for tour in Size::square(7)
        .cells()
        .skip(1)
        .flat_map(|far| both_tours(Size::new(far.column + 1, far.row + 1)))
    {
        for format in [Format::Matrix, Format::Csv, Format::Directions] {
            let mut text = b"My tour:\n".to_vec();
            turns::write(&[tour], format, &mut text).unwrap();
            let checked =
                turns::parse_attempt(text.to_ascii_lowercase()).unwrap().cases[0].check().unwrap();
            assert!(checked.size() == tour.size() && checked.cells().eq(tour.cells()), "{tour:?}");
        }
    }
}

#[test]
fn a_malformed_tour_is_marked() {
    for (text, place) in [
        ("", (1, 1)),
        ("1 2\n4", (2, 2)),
        ("1 2\n4 3 5", (2, 5)),
        ("RRX", (1, 3)),
        ("RD\nLx", (2, 2)),
    ] {
        let error = turns::parse_attempt(text).unwrap_err();
        assert_eq!((error.line, error.column), place, "{text:?}: {error}");
    }
}

#[test]
fn mutated_text_is_read_or_refused_without_a_panic() {
    let samples = ["2\n4\n3\n", "1 2 9\n4 3 8\n5 6 7\n", "RDLDRRUU\n"];
    let words = "0|1|7|100000|67108864|4294967297|18446744073709551617|-|R|U|L|D| |,|\r|\n|４|é";
    for case in 0..20_000 {
        let text = mutated(&samples, words, &mut random::seeded(1, case));
        let attempt = turns::parse_attempt(&text).map(|parsed| parsed.cases[0].check());
        for error in [turns::parse(&text).err(), attempt.err()].into_iter().flatten() {
            assert!(error.excerpt.get(error.mark).is_some(), "{text:?}");
        }
    }
}

#[test]
fn words_around_cases_are_skipped_but_nothing_that_could_be_data() {
    let sample = turns::parse("Input\n1 # T\n2\nOutput\n2 3\n1 4\n").unwrap();
    assert_eq!((sample.notes().count(), sample.cases), (3, turns::parse("1 2").unwrap().cases));
    for (input, line) in [("T=2\n1\n3", 1), ("Input: 2\n1\n3", 1), ("1\n2\nMore\n3", 4)] {
        assert_eq!(turns::parse(input).unwrap_err().line, line, "{input}");
    }
    for tour in ["x 1 2\n4 3", "Tour: RRD\nLL"] {
        assert_eq!(turns::parse_attempt(tour).unwrap_err().line, 1, "{tour}");
    }
}
