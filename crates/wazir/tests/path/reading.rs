//! Puzzles as people really have them. Each reads as the clean one does, or gets a clear error.

use wazir::{
    grid::Cell,
    path::{self, Clue, Notation, Puzzle, draw},
    random,
};

use crate::{
    mutation::mutated,
    oracle::{self, random_puzzle},
    solve::puzzle,
};

const CONTEST: &str = "4\n2 4 3 4\n4 3 3 3\n";
const ANSWER: &str = "0 4 5 1 2 3 7 11 10 9 13 14 15\n";
const ID: &str = "5x5:eCoCc,4,S3,5,5,4,2,S4,5,5,5";
const COUNTS: &str = "rows 2 4 5 5 5\ncols 4 3 5 5 4\n";
const PIECES: &str = "piece 1 0 left down\npiece 4 1 left down\n";
const SQUARE: &str = "rows - -\ncols - -\nterminal 0 0\nterminal 1 1\n";
const SAVE_FILE: &str = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n\
    GAME    :12:Train Tracks\nPARAMS  :5:8x8dh\nCPARAMS :5:5x5de\nSEED    :3:123\n\
    DESC    :27:eCoCc,4,S3,5,5,4,2,S4,5,5,5\nNSTATES :1:1\nSTATEPOS:1:1\n";
const DRAWN: &str = "  4  3  5  5  4
  ·  ·  ·  ·  ·   2
A─╮  ·  ·  ·  ·   4
  ·  ·  ·  ·  ·   5
  ·  ·  ·  ·  ·   5
  · ─╮  ·  ·  ·   5
     B
";
const SHEET: &str = ",4,3,5,5,4,\n,,,,,,2\nA,LD,,,,,4\n,,,,,,5\n,,,,,,5\n,,╮,,,,5\n,,B,,,,\n";

#[track_caller]
fn assert_reads(input: impl AsRef<[u8]>, clean: &[&str]) {
    let shown = String::from_utf8_lossy(input.as_ref()).into_owned();
    let cases = path::parse(input).unwrap_or_else(|error| panic!("{error} in\n{shown}")).cases;
    assert_eq!(cases, clean.iter().map(|text| puzzle(text)).collect::<Vec<_>>(), "\n{shown}");
}

#[track_caller]
fn assert_refused(input: &str, line: usize, words: &str) {
    let error = path::parse(input).expect_err(input);
    assert!(error.line == line && error.to_string().contains(words), "{error} in\n{input}");
}

fn notes(input: impl AsRef<[u8]>) -> Vec<String> {
    path::parse(input).unwrap().notes().collect()
}

#[test]
fn a_statement_goes_with_the_puzzle_that_it_touches() {
    let with_clue = format!("{SQUARE}empty 0 1\n");
    assert_reads(format!("{SQUARE}\nempty 0 1\n{SQUARE}"), &[SQUARE, &with_clue]);
    assert_reads(format!("{SQUARE}\n# The second\nempty 0 1\n{SQUARE}"), &[SQUARE, &with_clue]);
    assert_reads(format!("{SQUARE}Puzzle 2\nempty 0 1\n{SQUARE}"), &[SQUARE, &with_clue]);
    assert_reads(format!("{SQUARE}\nempty 0 1\n\n\n{SQUARE}"), &[&with_clue, SQUARE]);
    assert_reads(format!("{SQUARE}\nempty 0 1\n"), &[&with_clue]);
    assert_reads(
        format!("{SQUARE}\nempty 0 1\n{SQUARE}").replace('\n', "\n\n"),
        &[SQUARE, &with_clue],
    );
    for block in [
        "rows - -\ncols - -\n\nterminal 0 0\nterminal 1 1\n\nempty 0 1\n",
        "rows - -\ncols - -\nterminal 0 0\nterminal 1 1\n\nempty 0 1\n",
        "terminal 0 0\nterminal 1 1\n\nrows - -\ncols - -\n\nempty 0 1\n",
    ] {
        assert_reads([block; 3].join("\n"), &[with_clue.as_str(); 3]);
    }
    assert_reads("rows - -\ncols - -\n\nterminal 0 0\nterminal 1 1\n".repeat(2), &[SQUARE; 2]);
    assert_refused(&format!("{SQUARE}\nempty 0 1\n\n{SQUARE}"), 6, "could belong to");
    assert_refused(&format!("{SQUARE}Clues\nempty 0 1\n\n{SQUARE}"), 5, "`Clues`");
    assert_refused(&format!("empty 0 1\n{SQUARE}").repeat(2), 6, "could belong to");
}

#[test]
fn an_empty_cell_among_counts_is_a_blank() {
    let clean = "rows 1 - 3\ncols - 3 2\nterminal 0 0\nterminal 1 1";
    let saved = "rows,1,,3\ncols,,3,2\nterminal,0,0,\nterminal,1,1,\n";
    for delimiter in [",", ";", "\t", ", "] {
        assert_reads(saved.replace(',', delimiter), &[clean]);
    }
    assert_reads(
        format!("\"{}\"", saved.trim().replace(',', "\",\"").replace('\n', "\"\n\"")),
        &[clean],
    );
    assert_reads("rows\t\t- -\ncols\t\t- -\nterminal\t0 0\nterminal\t1 1", &[SQUARE]);
    assert_reads(
        "rows,2,2,\ncols,1,2,1\nterminal,0,0,\nterminal,1,2,",
        &["rows 2 2\ncols 1 2 1\nA 0 0\nB 1 2"],
    );
    assert_reads(
        "rows,2,2,\ncols,1,2,2\nterminal,0,0,\nterminal,2,2,",
        &["rows 2 2 -\ncols 1 2 2\nA 0 0\nB 2 2"],
    );
    assert_refused(
        "rows,4,,1,\ncols,2,2,1,3\nterminal,0,0,,\nterminal,2,3,,",
        1,
        "`-` for every blank",
    );
    assert_refused("rows,2,1,\ncols,1,2,2\nterminal,0,0,\nterminal,1,2,", 1, "`-` for every blank");
}

#[test]
fn nothing_that_could_be_data_is_skipped() {
    for (line, words) in [
        ("peice r3c2 up left", "`peice`, expected `piece`"),
        ("peice 32 up left", "`peice`, expected `piece`"),
        ("emtpy (2, 1)", "`emtpy`, expected `empty`"),
        ("given r3c2 up left", "`given`"),
        ("格子 2 1", "`格子`"),
        ("Input: 4 2 4 3 4 4 3 3 3", "`Input:`"),
        ("N=4", "`N=4`"),
        ("Side: 4", "`Side:`"),
    ] {
        assert_refused(&format!("{line}\n{SQUARE}"), 1, words);
        assert_refused(&format!("{SQUARE}{line}\n"), 5, words);
        assert_refused(&format!("{CONTEST}{line}\n{CONTEST}"), 4, words);
    }
    for title in [
        "A puzzle from The Times, 12 March 2024",
        "Puzzle 7 - 8x8: easy",
        "== Case #1: ==",
        "Saved at 10:30",
    ] {
        assert_reads(format!("{title}\n{SQUARE}{title}\n{CONTEST}{title}"), &[SQUARE, CONTEST]);
    }
}

#[test]
fn an_id_is_found_in_a_link_or_behind_a_label() {
    let page = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/tracks.html";
    let escaped = ID.replace(':', "%3A").replace(',', "%2c");
    for line in [
        format!("{page}#{ID}"),
        format!("{page}#{escaped}"),
        format!("Try [this one]({page}#{escaped})."),
        format!("<{page}#{ID}>"),
        format!("Game ID: {ID}."),
        format!("2. {ID} # from Monday"),
        escaped,
    ] {
        assert_reads(format!("{line}\n{ID}\n{line}"), &[ID; 3]);
    }
    assert_refused(page, 1, "a link without a puzzle");
    for seed in ["8x8dt#123456", &format!("{page}#8x8dt%23123456"), &format!("{page}#8x8dt#1")] {
        assert_refused(&format!("{seed}\n{ID}"), 1, "a random seed");
    }
    assert_refused(&format!("{page}#{}", &ID[..ID.len() - 2]), 1, "the count of row 5");
}

#[test]
fn a_saved_game_is_its_puzzle() {
    assert_reads(format!("{SAVE_FILE}{SAVE_FILE}{CONTEST}"), &[ID, ID, CONTEST]);
    assert!(notes(SAVE_FILE).is_empty());
    let played = format!("{SAVE_FILE}MOVE    :5:TS2,1\nMOVE    :5:NS0,0\n").replace('\n', "\r\n");
    assert_reads(&played, &[ID]);
    assert!(notes(played)[0].starts_with("skipped the saved moves from line 10"));
    assert_refused(&SAVE_FILE.replace("12:Train Tracks", "5:Loopy"), 3, "Train Tracks");
    assert_refused(&SAVE_FILE[..SAVE_FILE.find("DESC").unwrap()], 6, "`DESC`");
}

#[test]
fn ends_may_be_named_or_shown_by_their_pieces() {
    for ends in ["", "A r2c1\nB r5c2\n", "b: 4 1\na: 1 0\n", "B r5c2\n", "terminal 1 0\n"] {
        assert_reads(format!("{COUNTS}{ends}{PIECES}"), &[ID]);
        assert_reads(format!("{ends}{PIECES}{COUNTS}\n").repeat(2), &[ID; 2]);
    }
    assert_refused(&format!("{COUNTS}{PIECES}piece 0 2 up down"), 5, "a third end at r1c3");
    assert_refused(&format!("{COUNTS}piece 1 0 left down"), 3, "two pieces that run off the rim");
    assert_refused(&format!("{COUNTS}A r2c1\nA r5c2"), 4, "a second `A`");
}

#[test]
fn counts_of_one_digit_need_no_spaces() {
    assert_reads(format!("rows 24555\ncols 43554\n{PIECES}"), &[ID]);
    assert_reads(format!("rows 24555\ncols 4 3 5 5 4\n{PIECES}"), &[ID]);
    assert_reads("rows --\ncols ?-\nA 0 0\nB 1 1", &[SQUARE]);
    assert_reads("4\n2434\n4333", &[CONTEST]);
    assert_eq!(
        puzzle(&format!("rows 12\ncols{}\nA 0 0\nB 0 11", " 1".repeat(12))).row_counts(),
        [Some(12)]
    );
    assert_refused(&format!("rows 24105551234\ncols 43554\n{PIECES}"), 1, "spaces between");
}

#[test]
fn comments_are_ignored() {
    let commented =
        |text: &str| format!("# rows 1 2\n{}#\n#####", text.replace('\n', " # 1, 2,\n#r1c1 ...\n"));
    for clean in [CONTEST, SQUARE, &format!("{ID}\n")] {
        assert_reads(commented(&clean.repeat(2)), &[clean; 2]);
        assert!(notes(commented(clean)).is_empty());
    }
}

#[test]
fn output_under_a_heading_is_skipped_with_a_note() {
    let sample = format!("Sample Input\n{CONTEST}Sample Output\n{ANSWER}");
    assert_reads(sample.repeat(2), &[CONTEST; 2]);
    assert_eq!(notes(&sample)[2], "skipped the output that starts on line 6");
    assert_reads(format!("{sample}\n2 1 2 2 1"), &[CONTEST, "2 1 2 2 1"]);
    assert_reads(format!("{CONTEST}Output\n{CONTEST}"), &[CONTEST; 2]);
    assert_refused(&format!("{CONTEST}{ANSWER}"), 4, "the side N");

    let gbk = [
        b"\xca\xe4\xc8\xeb\xd1\xf9\xc0\xfd#1\xa3\xba\r\n",
        CONTEST.as_bytes(),
        b"\xca\xe4\xb3\xf6\n",
        ANSWER.as_bytes(),
    ]
    .concat();
    assert_reads(&gbk, &[CONTEST]);
    assert_eq!(notes(gbk)[0], "skipped the heading on line 1, which is not UTF-8 text");
    assert_eq!(notes(format!("case\n{CONTEST}").repeat(500)).len(), 101);
}

#[test]
fn a_picture_reads_however_it_is_made() {
    let typed = "4 3 5 5 4\n. . . . . 2\nA LD . . . . 4\n. . . . . 5\n. . . . . 5\n. ┐ . . . 5\n";
    for picture in [
        DRAWN,
        DRAWN.trim_start(),
        &DRAWN.replace('\n', "\n    "),
        &DRAWN.replace('\n', "\r\n\r\n"),
        &format!("```\n{DRAWN}```\n"),
        SHEET,
        &SHEET.replace(',', "\t"),
        &SHEET.replace(',', ";").replace("LD", "\"left down\""),
        &SHEET.replace(['A', 'B'], ""),
        ",4,3,5,5,4\n2,,,,,\n4,┐,,,,\n5,,,,,\n5,,,,,\n5,,┐,,,\n",
        ",,,,,2\n╮,,,,,4\n,,,,,5\n,,,,,5\n,╮,,,,5\n4,3,5,5,4,\n",
        typed,
        "  4 3 5 5 4\n2 . . . . .\n4 ┐ . . . .\n5 . . . . .\n5 . . . . .\n5 . ┐ . . .\n",
        ".....2\n┐....4\n.....5\n.....5\n.┐...5\n4 3 5 5 4\n",
    ] {
        assert_reads(picture, &[ID]);
        assert_reads(
            format!("{CONTEST}case 2\n{picture}\ncase 3\n{picture}\n{CONTEST}"),
            &[CONTEST, ID, ID, CONTEST],
        );
    }
    assert_reads(DRAWN.repeat(2), &[ID; 2]);
    assert_reads("1 2\nA . 2\n. B 1", &["2 1 2 2 1"]);
    assert_reads(",1,2\n2,A,\n1,,B", &["2 1 2 2 1"]);
    assert_reads(",1,-\n-,A,\n1,,B", &["cols 1 -\nrows - 1\nA 0 0\nB 1 1"]);
    assert_refused(&typed.replace(". . . . . 2", ". . . . 2"), 2, "a row of 4");
    assert_refused(&typed.replace("LD", "Z"), 3, "`Z`");
    assert_refused(&SHEET.replace('╮', "Z"), 6, "`Z`");
    assert_refused(&typed.replace('.', "-"), 2, "`.` for a cell");
    assert_refused(&typed.replace('┐', "."), 6, "two ends");
    assert_refused(&SHEET.replacen("4,\n", ",\n", 1), 2, "empty cells around");
}

#[test]
fn what_is_drawn_reads_back() {
    let mut checked = 0;
    for case in 0..6000 {
        let original = random_puzzle(&mut random::seeded(5, case));
        let ends = original.terminals();
        // A letter hides the clue of its cell, and one cell shows one letter.
        let is_shown = |&end: &Cell| ends.len() == 2 && original.size().on_border(end);
        let is_hidden =
            |end: &Cell| original.clue(*end).is_some_and(|clue| !is_shown(end) || !clue.is_used());
        // A piece that only leaves the board looks like an end without one.
        let is_stub = |(cell, clue)| matches!(clue, Clue::Piece(sides) if sides.iter().all(|side| original.size().neighbour(cell, side).is_none()));
        if ends.iter().any(is_hidden) || original.clues().any(is_stub) || ends[0] == ends[1] {
            continue;
        }
        let picture = draw::text(&original, None);
        // The first is also an empty comment, and the second an end with track through it.
        if picture.starts_with("  #\n") || picture.contains(['├', '┤', '┬', '┴', '┼']) {
            continue;
        }
        let read: Puzzle = picture.parse().unwrap_or_else(|error| panic!("{error}\n{picture}"));
        assert_eq!(draw::text(&read, None), picture);
        assert_eq!(oracle::routes(&read).len(), oracle::routes(&original).len(), "{picture}");
        checked += 1;
    }
    assert!(checked > 1500, "{checked}");
    for id in include_str!("../../../../bench/corpus/tracks/15x10dh.ids").lines() {
        assert_reads(draw::text(&puzzle(id), None), &[id]);
        let route = path::solve(&puzzle(id), &mut wazir::budget::Budget::unlimited()).unwrap();
        let solved = puzzle(&draw::text(&puzzle(id), route.as_ref()));
        assert_eq!(solved.clues().len(), route.unwrap().cells().len());
    }
    let tall = format!("cols 120 - 7\nrows{}\nA 0 0\nB 119 2\npiece 1 1 LR", " 2".repeat(120));
    assert_reads(draw::text(&puzzle(&tall), None), &[&tall]);
}

#[cfg(feature = "serde")]
#[test]
fn json_reads_back() {
    let puzzles: Vec<Puzzle> =
        (0..500).map(|case| random_puzzle(&mut random::seeded(6, case))).collect();
    let lines: String =
        puzzles.iter().map(|one| serde_json::to_string(one).unwrap() + "\n").collect();
    for text in [
        lines,
        serde_json::to_string(&puzzles).unwrap(),
        serde_json::to_string_pretty(&puzzles).unwrap(),
    ] {
        assert_eq!(path::parse(text).unwrap().cases, puzzles);
    }
    assert_reads(r#"{"puzzle":"2\n1 2\n2 1","route":[0,1,3]}"#, &["2 1 2 2 1"]);
    let object =
        |more: &str| format!(r#"{{"name":"x","columns":[1,2],"rows":[2,1],"ends":[0,3]{more}}}"#);
    assert_reads(object(""), &["2 1 2 2 1"]);
    assert_refused(&object(r#","emtpy":[1]"#), 1, "the list \"emtpy\"");
    assert_refused(&object(r#","empty":[4]"#), 1, "off the board");
    assert_refused(&object(",\n,"), 2, "well-formed JSON");
    assert_refused(r#"{"columns":[1],"rows":[1]}"#, 1, "`ends`");
}

#[test]
fn mutated_files_are_read_or_refused_without_a_panic() {
    let json = r#"[{"columns":[1,2],"rows":[2,null],"ends":[0,3],"pieces":[{"cell":1,"sides":["left"]}]}]"#;
    let two = format!("{COUNTS}\n{PIECES}\nOutput\n{ANSWER}rows,1,,3\ncols 332\nA r1c1\nB 1 1,,");
    let link = "Try /tracks.html#2x2%3Ad%2C1,S2,S2,1";
    let words = "\n|\n\n|\t| |,|:|#|%|-|?|0|12|501|A|B|O|x|─|╴|·|UR|rows|é|{|]|\u{fffd}";
    let mut read = 0;
    for case in 0..30_000 {
        let samples = [DRAWN, SHEET, SAVE_FILE, json, &two, link, "1\nA───B 1", ",1\nA,\n,B,1"];
        match path::parse(mutated(&samples, words, &mut random::seeded(7, case))) {
            Ok(parsed) => {
                let first = &parsed.cases[0];
                assert_eq!(&puzzle(&Notation::Ppl.write(first).unwrap()), first);
                read += 1;
            }
            Err(error) => assert!(error.excerpt.get(error.mark).is_some()),
        }
    }
    assert!(read > 3000, "{read}");
}
