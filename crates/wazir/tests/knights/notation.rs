//! Boards as people save and type them.

use wazir::{
    grid::{Cell, Size},
    knights::{self, Board, Square},
    random,
};

use crate::{mutation::mutated, oracle::board};

const SAMPLE: &str = "2\n10110\n01*11\n10111\n01001\n00000\n01011\n110*1\n01110\n01010\n00100\n";

/// The empty square is first, in the middle and last in its row.
const SPACED: &str = "3\n 1111\n01111\n00111\n00001\n00000\n11111\n01111\n00 11\n00001\n00000\n\
    11111\n01111\n00110\n00001\n0000 \n";

#[test]
fn saved_and_typed_forms_give_the_same_boards() {
    let boards = ["10110/01*11/10111/01001/00000", "01011/110*1/01110/01010/00100"].map(board);
    let spread: String = SAMPLE.chars().flat_map(|symbol| [symbol, ' ']).collect();
    for form in [
        SAMPLE,
        SAMPLE.trim_end(),
        &SAMPLE[2..],
        &spread,
        &SAMPLE.replace('\n', "\r\n"),
        &SAMPLE.replace('\n', "\n\n"),
        &SAMPLE.replace('*', "＊").replace('1', "１"),
        &format!("\u{feff}Sample Input 1\n{SAMPLE}\u{1a}"),
        "10110/01*11/10111/01001/00000\n01011/110*1/01110/01010/00100",
    ] {
        assert_eq!(knights::parse(form).unwrap().cases, boards, "{form:?}");
        assert_eq!(knights::parse_like(&Board::GOAL, form).unwrap().cases, boards, "{form:?}");
    }
}

/// The boards, or else the text that comes back.
fn packed(input: &[u8]) -> Result<Vec<Board>, Vec<u8>> {
    let mut text = Vec::new();
    let boards = knights::read_packed(input, &mut text).unwrap().ok_or(text)?;
    Ok(boards.into_iter().map(Board::from).collect())
}

#[test]
fn packed_boards_are_those_of_the_full_reader() {
    for copies in [1, 6000] {
        let plain = format!("{}\n{}", 2 * copies, SAMPLE[2..].repeat(copies));
        let boards = knights::parse(&SAMPLE[2..]).unwrap().cases.repeat(copies);
        let spaced = plain.replace("00000\n", "00000\n\n") + "\n";
        for form in [&plain, plain.trim_end(), &spaced].map(String::from) {
            for form in [form.replace('\n', "\r\n"), form] {
                assert!(packed(form.as_bytes()).is_ok_and(|packed| packed == boards));
                let longer = form + "1";
                assert!(packed(longer.as_bytes()).is_err_and(|text| text == longer.as_bytes()));
            }
        }
    }
}

#[test]
fn input_with_any_wrong_byte_is_not_packed_and_comes_back_whole() {
    for place in 0..SAMPLE.len() {
        for byte in (0..=u8::MAX).filter(|&byte| byte != SAMPLE.as_bytes()[place]) {
            let mut wrong = SAMPLE.as_bytes().to_vec();
            wrong[place] = byte;
            assert_eq!(packed(&wrong), Err(wrong));
        }
    }
}

#[test]
fn a_count_that_looks_like_a_row_is_a_count() {
    let input = format!("10000\n\n{}", SAMPLE[2..].repeat(5000));
    assert_eq!(knights::parse(input).unwrap().cases.len(), 10_000);
    assert_eq!(knights::parse("10000\n11111\n11*11\n00011\n00000").unwrap().cases.len(), 1);
}

#[test]
fn a_space_is_the_empty_square_even_if_an_editor_strips_it() {
    let starred = knights::parse(SPACED.replace(' ', "*")).unwrap().cases;
    for form in [SPACED, &SPACED.replace(" \n", "\n"), &SPACED.replace('\n', "\r\n")] {
        assert_eq!(knights::parse_uva(form).unwrap().cases, starred, "{form:?}");
    }
}

#[test]
fn malformed_boards_are_refused_at_the_spot() {
    for (from, to, line, column, found) in [
        ("01*11", "01*1", 3, 1, "a row of 4"),
        ("01*11", "O1*11", 3, 1, "`O`"),
        ("01001", "01*01", 5, 3, "a second empty square"),
        ("00000", "00001", 6, 5, "a 13th black knight"),
        ("2\n", "3\n", 11, 6, "the end of the input"),
        ("2\n", "1\n", 7, 1, "`01011`"),
        ("2\n", "99999999999999999999\n", 1, 1, "`99999999999999999999`"),
        (SAMPLE, "", 1, 1, "the end of the input"),
    ] {
        let error = knights::parse(SAMPLE.replacen(from, to, 1)).unwrap_err();
        assert_eq!((error.line, error.column, &*error.found), (line, column, found));
    }
}

#[test]
fn a_goal_has_at_most_64_squares_and_256_cells() {
    assert!(knights::parse_goal("0*1.0*1.\n".repeat(8)).is_ok());
    for too_large in ["0".repeat(65), format!("0{}", "#".repeat(256))] {
        assert_eq!(knights::parse_goal(too_large).unwrap_err().found, "a board that is too large");
    }
}

#[test]
fn an_edit_is_the_same_as_one_of_the_text_and_stays_within_the_limits() {
    let mut edited = board("B#W/.W.");
    for (row, column, content, text) in [
        (0, 1, Some(Square::Black), "BBW/.W."),
        (0, 0, None, "#BW/.W."),
        (1, 1, Some(Square::Empty), "#BW/..."),
        (0, 3, None, "#BW/..."),
    ] {
        assert_eq!((edited.set(Cell::new(row, column), content), edited), (Ok(()), board(text)));
    }
    assert!(board("#W").set(Cell::new(0, 1), None).is_err());
    assert!(board(&format!("#{:.<64}", "")).set(Cell::new(0, 0), Some(Square::White)).is_err());
    for size in [Size::new(0, usize::MAX), Size::square(usize::MAX), Size::new(13, 5)] {
        assert!(Board::from_fn(size, |_| Some(Square::Empty)).is_err());
    }
}

#[test]
fn mutated_input_never_panics_and_the_short_cut_reads_what_the_full_reader_does() {
    let goal = board("B#W/.../W.B");
    let (samples, words) =
        ([SAMPLE, SPACED, "1\nB#W\n...\nW.B\n"], "0|1|*|.| |#|/|B|W|\n|\r|,|2|+|:|\0");
    for case in 0..20_000 {
        let bytes = mutated(&samples, words, &mut random::seeded(1, case));
        // A final Ctrl-Z means nothing, but only the full reader knows that.
        let marked = [&bytes[..], b"\x1a"].concat();
        assert_eq!(knights::parse(&bytes).ok(), knights::parse(&marked).ok());
        assert_eq!(knights::parse_uva(&bytes).ok(), knights::parse_uva(&marked).ok());
        assert_eq!(
            knights::parse_like(&goal, &bytes).ok(),
            knights::parse_like(&goal, &marked).ok()
        );
        if let Ok(parsed) = knights::parse_goal(&bytes) {
            assert_eq!(board(&parsed.cases[0].to_string()), parsed.cases[0]);
        }
    }
}

#[test]
fn words_around_boards_are_skipped_but_nothing_that_could_be_a_row() {
    let board = "10110\n01*11\n10111\n01001\n00000\n";
    let clean = knights::parse(board.repeat(2)).unwrap().cases;
    for form in [
        format!("Sample Input\n2\n{board}{board}Sample Output\n7\n7\n"),
        format!(
            "# one\n{board}Board 2\n{}",
            board.replace('1', "B").replace('0', "W").replace('*', ".")
        ),
    ] {
        assert_eq!(knights::parse(&form).unwrap().cases, clean, "{form}");
    }
    assert_eq!(
        knights::parse(format!("Board: {}\n{board}", board.replace('\n', "/"))).unwrap_err().line,
        1
    );
    for (goal, line) in [("X.W\n...\nB.B", 1), ("W,,W\nB,,B", 1), ("W,W\n,\nB,B", 3), ("W,\n,B", 2)]
    {
        assert_eq!(knights::parse_goal(goal).unwrap_err().line, line, "{goal}");
    }
}

#[test]
fn words_alone_are_no_input() {
    for text in ["seven", "Sample Input\nhello world\n", "# a comment\n"] {
        assert!(wazir::knights::parse(text).is_err() && wazir::knights::parse_uva(text).is_err());
    }
}
