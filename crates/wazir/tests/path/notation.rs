//! Reading and writing the three notations.

use wazir::{
    budget::Budget,
    grid::{Cell, Direction, Sides},
    path::{self, Clue, Notation, Puzzle},
    random,
};

use crate::{
    mutation::mutated,
    oracle::{self, random_puzzle},
    solve::puzzle,
};

const CONTEST: &str = "4\n2 4 3 4\n4 3 3 3\n";
const TRACKS: &str = "5x4:Cp9b,2,2,S2,4,2,S4,4,2,2\n";
const PPL: &str = "rows 4 - 1\ncols 2 2 1 3\nterminal 0 0\nterminal 2 3\npiece 1 0 up right\n";

#[track_caller]
fn cases(input: impl AsRef<[u8]>) -> Vec<Puzzle> {
    path::parse(input).unwrap().cases
}

#[test]
fn each_notation_means_what_it_says() {
    assert_eq!(puzzle(CONTEST), Puzzle::corner_to_corner(&[2, 4, 3, 4], &[4, 3, 3, 3]).unwrap());

    let given = |counts: &[usize]| counts.iter().copied().map(Some).collect();
    let piece = |one, other| Clue::Piece(Sides::from(one) | other);
    let ends = vec![Cell::new(0, 0), Cell::new(3, 2)];
    let mut tracks = Puzzle::new(given(&[2, 2, 2, 4, 2]), given(&[4, 4, 2, 2]), ends).unwrap();
    tracks.set_clue(Cell::new(0, 0), piece(Direction::Left, Direction::Down)).unwrap();
    tracks.set_clue(Cell::new(3, 2), piece(Direction::Right, Direction::Down)).unwrap();
    assert_eq!(puzzle(TRACKS), tracks);

    let ends = vec![Cell::new(0, 0), Cell::new(2, 3)];
    let mut ppl = Puzzle::new(given(&[2, 2, 1, 3]), vec![Some(4), None, Some(1)], ends).unwrap();
    ppl.set_clue(Cell::new(1, 0), piece(Direction::Up, Direction::Right)).unwrap();
    assert_eq!(puzzle(PPL), ppl);
    let route = path::solve(&ppl, &mut Budget::unlimited()).unwrap().unwrap();
    assert_eq!(route.to_string(), "0 4 5 1 2 3 7 11");
}

#[test]
fn notations_mix_in_one_input() {
    for gap in ["", "\n"] {
        let texts = [PPL, PPL, CONTEST, TRACKS, CONTEST, PPL, TRACKS, TRACKS];
        assert_eq!(cases(texts.join(gap)), texts.map(puzzle));
    }
    let terminals_first = "terminal 0 0\nterminal 1 1\nrows 2 1\ncols 1 2\n";
    assert_eq!(cases([terminals_first; 2].join("\n")), [puzzle("2 1 2 2 1"), puzzle("2 1 2 2 1")]);
}

#[test]
fn input_as_people_save_it_gives_the_same_puzzles() {
    let full_width = |character: char| match character {
        '!'..='~' => char::from_u32(character as u32 + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        other => other,
    };
    for clean in [CONTEST, TRACKS, PPL].map(|text| text.repeat(2)) {
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        for utf16 in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = windows.encode_utf16().flat_map(utf16).collect();
            assert_eq!(cases(bytes), cases(&clean));
        }
        for form in [
            format!("{windows}\u{1a}"),
            clean.replace('\n', "\r"),
            clean.trim_end().to_owned(),
            format!("\n\n{}", clean.replace('\n', "\n\n")),
            clean.replace(' ', "\t\u{a0}").replace('\n', "\u{2003}\n \u{200b}"),
            clean.replace(' ', ", "),
            clean.replace([' ', ','], ";").replace('\n', ";;\n"),
            clean.replace(',', ", "),
            format!("\"{}\"", clean.replace([' ', ','], "\",\"").replace('\n', "\"\n\"")),
            format!("```text\n{clean}```\n"),
            clean.chars().map(full_width).collect(),
            format!("Sample Input 1\n输入样例#1：\n{clean}"),
        ] {
            assert_eq!(cases(&form), cases(&clean), "{form:?}");
        }
    }
}

#[test]
fn input_as_people_type_it_gives_the_same_puzzle() {
    for (clean, form) in [
        (CONTEST, "4 2 4 3 4 4 3 3 3"),
        (CONTEST, "4\n2 4 3 4 4 3 3 3"),
        (CONTEST, "4 2 4 3 4\n4 3 3 3"),
        (CONTEST, "4\n2 4 3\n4\n4 3\n3 3"),
        (TRACKS, "5X4dho: Cp9b,2,2,s2,4,2,s4,4,2,2"),
        (PPL, &PPL.to_uppercase()),
        (PPL, "Columns: 2 2 1 3\nRows: 4 ? 1\nterminal r1c1\nterminal R3C4\npiece r2c1 └"),
        (PPL, &PPL.replace("up right", "NE")),
        (PPL, &PPL.replace("up right", "ru")),
    ] {
        assert_eq!(cases(form), cases(clean), "{form:?}");
    }
}

#[test]
fn headings_are_reported() {
    let headings = path::parse(format!("\n## Sample Input 1\n{PPL}")).unwrap().headings;
    let [heading] = &headings[..] else { panic!("{headings:?}") };
    assert_eq!((heading.line, &*heading.text), (2, "## Sample Input 1"));
}

#[test]
fn malformed_input_is_marked_at_the_spot() {
    let ppl = |last_line: &str| format!("{PPL}{last_line}");
    for (input, place, found, expected) in [
        ("", (1, 1), "the end of the input", "a puzzle"),
        ("Dear reader,\nhello", (1, 1), "`Dear`", "a puzzle"),
        ("0", (1, 1), "`0`", "the side N, from 1 to 500"),
        ("501", (1, 1), "`501`", "the side N, from 1 to 500"),
        ("3\n1 2\n1 2 3", (2, 4), "only 2", "3 column counts"),
        ("3\n1 2 3 4\n1 2 3", (2, 1), "4 numbers", "3 column counts"),
        ("3\n1 2 3\n1 2 3 4", (3, 1), "4 numbers", "3 row counts"),
        ("3\n1 2 3\n1 2\n", (3, 4), "the end of the input", "the count of row 3"),
        ("2\n1 2\n2 O", (3, 3), "`O`", "the count of row 2"),
        ("2\n1 -2\n2 1", (2, 3), "`-2`", "the count of column 2, from 0"),
        ("2\n1 2.0\n2 1", (2, 3), "`2.0`", "the count of column 2"),
        ("1 1 99999999999999999999", (1, 5), "`99999999999999999999`", "row 1, from 0"),
        ("1\0\n\0", (1, 1), "bytes that are not UTF-8 text", "the side N"),
        ("1 1 1\nAnd 2 3", (2, 1), "`And`", "a puzzle"),
        ("5x4", (1, 1), "`5x4`", "with `:` and a grid"),
        ("5x501:a", (1, 3), "`501`", "the height, from 1 to 500"),
        ("2x2:c,1,S2,S2,1", (1, 5), "a grid of 3 cells", "the 4 cells of 2x2"),
        ("2x2:d55,1,S2,S2,1", (1, 5), "a grid of 6 cells", "the 4 cells of 2x2"),
        ("2x2:a7b,1,S2,S2,1", (1, 6), "`7`", "or a piece"),
        ("2x2:6c,1,S2,S2,1", (1, 5), "`6`", "leaves the board at `S`"),
        ("2x2:d,S1,S2,S2,1", (1, 10), "`S2`", "`S` on only one column"),
        ("2x2:d,1,2,S2,1", (1, 15), "the end of the line", "`S` before the count"),
        ("2x2:d,1,S2,S2", (1, 14), "the end of the line", "the count of row 2"),
        ("2x2:d,1,S2,S2,1,1", (1, 17), "`1`", "the end of the ID"),
        ("rows 1", (1, 7), "the end of the puzzle", "a `cols` line"),
        ("rows 1\ncols 1\nterminal 0 0", (3, 13), "the end of the puzzle", "two or more"),
        (&ppl("termnal 0 1"), (6, 1), "`termnal`", "`terminal`"),
        (&ppl("terminal 3 0"), (6, 10), "`3`", "a row, from 0 to 2"),
        (&ppl("terminal 0 0"), (6, 1), "r1c1 twice among the terminals", "different"),
        (&ppl("used r1c5"), (6, 9), "`5`", "a column, from 1 to 4"),
        (&ppl("used 0 1 2"), (6, 10), "`2`", "the end of the line"),
        (&ppl("empty 1 0"), (6, 1), "a second clue for r2c1", "one clue for a cell"),
        (&ppl("piece 1 1 across"), (6, 11), "`across`", "the piece's sides"),
        (&ppl("piece 1 1 ULD"), (6, 1), "a piece at r2c2 without one or two sides", "one or two"),
    ] {
        let error = path::parse(input).unwrap_err();
        assert_eq!(((error.line, error.column), &*error.found), (place, found), "{input:?}");
        assert!(error.expected.contains(expected), "{input:?}: {error}");
    }
}

#[test]
fn the_most_cases_may_share_one_line() {
    let error = path::parse("1 1 1 ".repeat(path::MAX_CASES + 1)).unwrap_err();
    assert_eq!((error.column, &*error.found), (6 * path::MAX_CASES + 1, "one puzzle too many"));
}

#[test]
fn what_is_written_reads_back() {
    let mut ids = 0;
    for case in 0..6000 {
        let original = random_puzzle(&mut random::seeded(3, case));
        assert_eq!(puzzle(&Notation::Ppl.write(&original).unwrap()), original);
        if let Ok(text) = Notation::Contest.write(&original) {
            assert_eq!(puzzle(&text), original);
        }
        // An ID adds to a piece at an end the side by which it leaves the board.
        if let Ok(id) = Notation::Tracks.write(&original) {
            assert_eq!(oracle::routes(&puzzle(&id)), oracle::routes(&original), "{id}");
            assert_eq!(Notation::Tracks.write(&puzzle(&id)), Ok(id));
            ids += 1;
        }
    }
    assert!(ids > 100, "{ids}");
}

#[test]
fn ids_are_written_as_tracks_writes_them() {
    for id in include_str!("../../../../bench/corpus/tracks/15x10dh.ids").lines() {
        assert_eq!(Notation::Tracks.write(&puzzle(id)).unwrap(), id);
    }
}

#[test]
fn a_notation_says_what_it_cannot_hold() {
    let square = |rest: &str| format!("rows 2 1\ncols 1 2\nterminal 0 0\n{rest}");
    for (notation, text, feature) in [
        (Notation::Contest, TRACKS, "not square"),
        (Notation::Contest, &square("terminal 0 1"), "to the bottom right"),
        (Notation::Contest, &square("terminal 1 1\nused 0 1"), "given pieces or cells"),
        (Notation::Tracks, PPL, "a blank count"),
        (Notation::Tracks, &square("terminal 0 1"), "to the bottom"),
        (Notation::Tracks, &square("terminal 1 1\nterminal 1 0"), "more than two terminals"),
        (Notation::Tracks, &square("terminal 1 1\nabsent 1 0"), "used, empty or absent"),
    ] {
        let why = notation.write(&puzzle(text)).unwrap_err().to_string();
        assert!(why.ends_with(feature), "{why}");
    }
}

#[test]
fn mutated_text_is_read_or_refused_without_a_panic() {
    let words =
        "\n|\r| |,|:|x|S|-|0|1|500|99999999999999999999|z|C|r1c1|rc|rows|used|└|４|é|İ|\u{1a}";
    let mut read = 0;
    for case in 0..20_000 {
        let text = mutated(&[CONTEST, TRACKS, PPL], words, &mut random::seeded(4, case));
        match path::parse(&text) {
            Ok(parsed) => {
                let first = &parsed.cases[0];
                assert_eq!(&puzzle(&Notation::Ppl.write(first).unwrap()), first);
                read += 1;
            }
            Err(error) => assert!(error.excerpt.get(error.mark).is_some()),
        }
    }
    assert!(read > 500, "{read}");
}
