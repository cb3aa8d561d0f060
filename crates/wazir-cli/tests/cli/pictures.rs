//! `draw` and `path book`. Pictures are read back pixel by pixel, and compared with the answers.

use std::{fs, io::Cursor};

use crate::run::{Outcome, command, finish, stdout, wazir};

const TRACKS: &str = "5x4:Cp9b,2,2,S2,4,2,S4,4,2,2";
const CONTEST: &str = "4\n2 4 3 4\n4 3 3 3\n";
const NO_ROUTE: &str = "2\n2 2\n2 2\n";
const KNIGHTS: &str = "1\n10110\n01*11\n10111\n01001\n00000\n";

/// What a command does, and the file called `name` if it writes one.
fn save(arguments: &str, name: &str, stdin: &str) -> (Outcome, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    let outcome = finish(command(arguments).arg("--out").arg(&file), stdin);
    assert_eq!(outcome.stdout, "");
    (outcome, fs::read(file).ok())
}

#[track_caller]
fn file(arguments: &str, name: &str, stdin: &str) -> Vec<u8> {
    let (outcome, bytes) = save(arguments, name, stdin);
    assert_eq!(outcome.code, 0, "{}", outcome.stderr);
    bytes.unwrap()
}

fn occurrences(bytes: &[u8], text: &str) -> usize {
    String::from_utf8_lossy(bytes).matches(text).count()
}

fn pages(pdf: &[u8]) -> usize {
    occurrences(pdf, "/MediaBox")
}

/// A PNG of one board, as a grey print shows it.
struct Grey {
    rgba: Vec<u8>,
    width: usize,
    /// The picture's top left corner, in the units of a scene: 40 to a cell.
    corner: [f64; 2],
}

impl Grey {
    fn of(arguments: &str, stdin: &str) -> Self {
        let svg = String::from_utf8(file(arguments, "a.svg", stdin)).unwrap();
        let mut view_box = svg.split("viewBox=\"").nth(1).unwrap().split(' ');
        let corner = [(); 2].map(|()| view_box.next().unwrap().parse().unwrap());
        let png = Cursor::new(file(arguments, "a.png", stdin));
        let mut reader = png::Decoder::new(png).read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut rgba).unwrap().width as usize;
        Self { rgba, width, corner }
    }

    /// Whether the point (`x`, `y`) from the top left corner of cell number `cell` is dark.
    fn is_dark(&self, side: usize, cell: usize, x: f64, y: f64) -> bool {
        let [x, y] = [(cell % side, x, self.corner[0]), (cell / side, y, self.corner[1])]
            .map(|(line, offset, corner)| ((line as f64 * 40.0 + offset - corner) * 3.0) as usize);
        let pixel = &self.rgba[(y * self.width + x) * 4..][..3];
        pixel.iter().map(|&part| u32::from(part)).sum::<u32>() < 3 * 128
    }

    /// Asserts that ink crosses the sides of cells, `along` each, just where `order` does.
    fn assert_links(&self, side: usize, order: &[usize], along: f64) {
        let is_link =
            |pair: [usize; 2]| order.windows(2).any(|it| it.iter().all(|c| pair.contains(c)));
        for cell in 0..side * side {
            if cell % side + 1 < side {
                assert_eq!(self.is_dark(side, cell, 39.0, along), is_link([cell, cell + 1]));
            }
            if cell / side + 1 < side {
                assert_eq!(self.is_dark(side, cell, along, 39.0), is_link([cell, cell + side]));
            }
        }
    }
}

fn numbers(text: &str) -> Vec<usize> {
    text.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

#[test]
fn rails_follow_the_route_only_when_it_is_asked_for() {
    let route = numbers("0 4 5 1 2 3 7 11 10 9 13 14 15");
    for rail in [14.5, 25.5] {
        Grey::of("path draw --solved", CONTEST).assert_links(4, &route, rail);
    }
    Grey::of("path draw", CONTEST).assert_links(4, &[], 14.5);
}

#[test]
fn a_tour_is_drawn_as_its_matrix_runs_with_a_ring_at_every_turn() {
    let matrix = numbers(&stdout("turns solve", "1 7"));
    let mut order: Vec<usize> = (0..49).collect();
    order.sort_by_key(|&cell| matrix[cell]);
    let picture = Grey::of("turns draw", "1 7");
    picture.assert_links(7, &order, 20.0);
    for cells in order.windows(3) {
        let is_straight = cells[0] + cells[2] == 2 * cells[1];
        assert_eq!(picture.is_dark(7, cells[1], 20.0, 20.0), is_straight);
    }
}

#[test]
fn knights_keep_their_colours_in_grey() {
    let picture = Grey::of("knights draw", KNIGHTS);
    for (cell, symbol) in KNIGHTS[2..].replace('\n', "").chars().enumerate() {
        assert_eq!(picture.is_dark(5, cell, 21.0, 27.0), symbol == '1', "body {cell}");
        assert_eq!(picture.is_dark(5, cell, 21.0, 35.0), symbol != '*', "outline {cell}");
    }
}

#[test]
fn a_knights_solution_has_a_frame_for_each_move_and_ends_at_the_goal() {
    let text = stdout("knights draw --solved", KNIGHTS);
    assert_eq!(text.matches('[').count(), 7);
    let rows: Vec<String> = text.lines().map(|row| row.replace([' ', '[', ']'], "")).collect();
    for (row, goal) in rows[rows.len() - 5..].iter().zip("BBBBB WBBBB WW·BB WWWWB WWWWW".split(' '))
    {
        assert!(row.ends_with(goal), "{text}");
    }
}

#[test]
fn a_file_of_many_boards_holds_each_knight_once() {
    let boards = KNIGHTS[2..].repeat(10);
    // Ten solutions of eight frames: the squares, 24 knights and, in all but the first, an arrow.
    let svg = file("knights draw --solved", "a.svg", &boards);
    assert_eq!(occurrences(&svg, "href=\"#s"), 10 * (8 * 25 + 7));
    assert_eq!(occurrences(&svg, "d=\"M13 31C"), 4);
    let pdf = file("knights draw --solved", "a.pdf", &boards);
    assert!(pages(&pdf) == 10 && occurrences(&pdf, "/Subtype /Form") <= 3 + 8);
}

#[test]
fn a_tour_that_is_painted_in_several_bands_has_every_link() {
    let matrix = numbers(&stdout("turns solve", "1 13"));
    let mut order: Vec<usize> = (0..169).collect();
    order.sort_by_key(|&cell| matrix[cell]);
    Grey::of("turns draw", "1 13").assert_links(13, &order, 20.0);
}

#[test]
fn a_puzzle_without_a_route_is_drawn_blank_and_the_answer_is_no() {
    let why =
        "the counts add up to 4, but every route between these ends has an odd number of cells";
    let (outcome, pdf) = save("path draw --solved", "a.pdf", &format!("{CONTEST}{NO_ROUTE}"));
    assert_eq!(
        (outcome.code, outcome.stderr.as_str()),
        (1, &*format!("note: case 2: no route: {why}\n"))
    );
    assert_eq!(pages(&pdf.unwrap()), 2);
    let outcome = wazir("path draw --solved", NO_ROUTE);
    assert_eq!(outcome.code, 1);
    assert_eq!(outcome.stdout, format!("no route\n{}", stdout("path draw", NO_ROUTE)));
}

#[test]
fn one_case_of_several_can_be_chosen() {
    let both = format!("{CONTEST}{TRACKS}");
    assert_eq!(stdout("path draw --case 2", &both), stdout("path draw", TRACKS));
    assert_eq!(wazir("path draw --case 3", &both).code, 2);
}

#[test]
fn a_request_that_cannot_be_met_writes_no_file() {
    let many = format!("{TRACKS}\n").repeat(501);
    for (arguments, name, stdin, code, cause) in [
        ("path draw", "a.jpg", CONTEST, 2, "ends in .svg, .png or .pdf"),
        ("path draw", "a.svg", "4 2", 2, "line 1"),
        ("path draw", "a.svg", &many, 2, "--case N"),
        ("turns draw 1025x1024", "a.png", "", 2, "at most 1048576 cells"),
        ("turns draw", "a.svg", &format!("13{}", " 100".repeat(13)), 2, "write a .pdf file"),
        ("turns draw --own", "a.png", "1 2\n3 4", 1, "not next to it"),
        ("path book", "a.png", CONTEST, 2, "ends in .pdf"),
        ("path book", "a.pdf", NO_ROUTE, 1, "puzzle 1: no route: the counts add up to 4"),
        ("path book", "a.pdf", "3 3 3 3 3 3 3", 1, "more than one route"),
        ("path book --title 铁路", "a.pdf", CONTEST, 2, "no '铁'"),
        ("path book --paper 6x9", "a.pdf", CONTEST, 2, "such as 6x9in"),
        ("path book --paper 6x9mm", "a.pdf", CONTEST, 2, "at least 100x140mm"),
        ("path book --paper 4x6in --per-page 24", "a.pdf", CONTEST, 2, "under the 7 pt"),
        ("path book --size 2x2 --difficulty easy", "a.pdf", "", 2, "found only"),
        ("path book --settings -", "a.pdf", "[[chapter]]\ncount = 0", 2, "chapter 1: `count`"),
        ("path draw --width 2000", "a.png", CONTEST, 2, "lower --dpi"),
        ("path book --size 3x3 --difficulty expert --count 1", "a.pdf", "", 2, "3x3"),
    ] {
        let (outcome, bytes) = save(arguments, name, stdin);
        assert_eq!((outcome.code, bytes), (code, None), "{arguments}");
        assert!(outcome.stderr.contains(cause), "{arguments}: {}", outcome.stderr);
    }
}

#[test]
fn a_handout_has_its_puzzles_and_then_its_solutions_on_the_chosen_paper() {
    let a4 = file("path book --plain --count 13", "a.pdf", "");
    assert_eq!(occurrences(&a4, "/MediaBox [0 0 595.276 841.89]"), 3 + 2);
    let three = stdout("path gen --size 4 --count 3", "");
    let letter = file("path book --plain --paper letter --per-page 2", "a.PDF", &three);
    assert_eq!(occurrences(&letter, "/MediaBox [0 0 612 792]"), 2 + 1);
}

#[test]
fn a_book_has_an_even_number_of_pages_and_a_bound_one_at_least_24() {
    // Five pages of front matter, a page each for the puzzle and its solution, and one for notes.
    let a4 = file("path book", "a.pdf", TRACKS);
    assert!(pages(&a4) == 8 && a4.len() < 40_000 && occurrences(&a4, "+NotoSans") == 3);
    let (outcome, thin) = save("path book --paper 6x9in", "a.pdf", TRACKS);
    assert_eq!(occurrences(&thin.unwrap(), "/MediaBox [0 0 432 648]"), 24);
    assert!(outcome.stderr.contains("the last 17 are for notes"), "{outcome:?}");
    // Two to a page, these would leave pages over.
    let (outcome, spread) = save("path book --paper 152.4x228.6mm --count 18", "a.pdf", "");
    assert_eq!(occurrences(&spread.unwrap(), "/MediaBox [0 0 432 648]"), 5 + 18 + 6 + 1);
    assert_eq!(outcome.stderr, "");
}

#[test]
fn each_chapter_of_the_settings_has_its_own_layout() {
    let folder = tempfile::tempdir().unwrap();
    let settings = "[[chapter]]\nsize = 6\ncount = 7\n\
        [[chapter]]\nsize = '20x20'\ndifficulty = 'easy'\ncount = 2\n\
        [[chapter]]\nfile = 'own.ids'\n";
    fs::write(folder.path().join("book.toml"), settings).unwrap();
    fs::write(folder.path().join("own.ids"), TRACKS).unwrap();
    let mut book = command("path book --settings");
    book.arg(folder.path().join("book.toml")).arg("--out").arg(folder.path().join("a.pdf"));
    assert_eq!(finish(&mut book, "").stderr, "");
    let (puzzles, solutions) = (2 + 2 + 1, 1 + 1 + 1);
    assert_eq!(pages(&fs::read(folder.path().join("a.pdf")).unwrap()), 5 + puzzles + solutions + 1);
}

#[test]
fn a_puzzle_that_comes_again_or_mirrored_is_left_out() {
    let mirrored = "4\n4 3 3 3\n2 4 3 4\n";
    let (outcome, pdf) = save("path book", "a.pdf", &format!("{CONTEST}{mirrored}{CONTEST}"));
    assert_eq!(outcome.stderr.matches("repeats the route of puzzle 1").count(), 2, "{outcome:?}");
    assert!(pdf.unwrap() == file("path book", "a.pdf", CONTEST));
}

#[test]
fn a_picture_prints_at_its_width_in_its_ink() {
    let draw =
        |name| file("path draw --ink black --width 127 --dpi 100 --caption Monday", name, TRACKS);
    let reader = png::Decoder::new(Cursor::new(draw("a.png"))).read_info().unwrap();
    let png::Info { width, color_type, pixel_dims, .. } = *reader.info();
    assert_eq!((width, color_type), (500, png::ColorType::Grayscale));
    assert_eq!(pixel_dims.unwrap().xppu, 3_937);
    assert_eq!(occurrences(&draw("a.pdf"), "/MediaBox [0 0 360 "), 1);
    let svg = String::from_utf8(draw("a.svg")).unwrap();
    assert!(svg.contains(r#"width="127mm""#) && svg.contains("5x4: Monday"));
    let colours: Vec<_> = svg.split("=\"#").skip(1).filter(|it| !it.starts_with('u')).collect();
    assert!(colours.len() > 5 && colours.iter().all(|it| it[..2].repeat(3) == it[..6]));
}

#[test]
fn files_have_the_same_bytes_everywhere_and_with_any_number_of_threads() {
    let both = format!("{CONTEST}{TRACKS}");
    let checksums = |threads: usize| {
        [
            ("path draw --solved", "a.svg", both.as_str()),
            ("turns draw --solved", "a.svg", "2 3 4"),
            ("knights draw", "a.svg", KNIGHTS),
            ("path book", "a.pdf", &both),
        ]
        .map(|(verb, name, stdin)| file(&format!("{verb} --threads {threads}"), name, stdin))
        .map(|bytes| crc32fast::hash(&bytes))
    };
    for threads in [1, 2, 5] {
        assert_eq!(checksums(threads), [3_294_432_369, 2_804_886_820, 2_208_287_601, 844_515_774]);
    }
    let book = |threads| file(&format!("path book --seed 3 --threads {threads}"), "a.pdf", "");
    assert!(book(1) == book(5));
}
