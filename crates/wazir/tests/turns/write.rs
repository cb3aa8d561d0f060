//! Every format against plain formatting of the look-ups.

use std::io::{self, Write};

use wazir::{
    grid::{Cell, Line, Size},
    turns::{self, Format, MAX_SIDE, Tour},
};

use crate::tours::both_tours;

const FORMATS: [Format; 4] = [Format::Matrix, Format::Csv, Format::Directions, Format::Json];

fn written(tours: &[Tour], format: Format) -> String {
    let mut text = Vec::new();
    turns::write(tours, format, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// The tour in each of [`FORMATS`].
fn expected(tour: Tour) -> [String; 4] {
    let size @ Size { width, height } = tour.size();
    let row = |row| size.cells_of(Line::Row(row)).map(|cell| tour.step(cell).unwrap().to_string());
    let csv: Vec<String> = (0..height).map(|at| row(at).collect::<Vec<_>>().join(",")).collect();
    let ways = tour.cells().zip(tour.cells().skip(1)).map(|(from, to)| from.direction_to(to));
    let (turns, rows) = (tour.turns(), csv.join("],["));
    [
        csv.join("\n").replace(',', " "),
        csv.join("\n"),
        ways.map(|way| way.unwrap().letter()).collect(),
        format!(r#"{{"width":{width},"height":{height},"turns":{turns},"matrix":[[{rows}]]}}"#),
    ]
    .map(|text| text + "\n")
}

#[track_caller]
fn assert_written_as_expected(tours: &[Tour]) {
    let expected: Vec<_> = tours.iter().copied().map(expected).collect();
    for (index, format) in FORMATS.into_iter().enumerate() {
        let expected: String = expected.iter().map(|texts| texts[index].as_str()).collect();
        assert!(written(tours, format) == expected, "{format:?} of {:?}", tours[0]);
    }
}

#[test]
fn small_shapes_in_one_run() {
    for width in 1..=34 {
        let heights = (1..=34).chain([width, 1, 2, width]);
        let tours: Vec<_> =
            heights.flat_map(|height| both_tours(Size::new(width, height))).collect();
        assert_written_as_expected(&tours.repeat(1 + width % 2));
    }
}

#[test]
fn shapes_that_take_many_windows_and_blocks() {
    let thin = [(1, 40_000), (2, 20_001), (3, 33_003), (3, 33_000), (4, 13_000), (5, 20_001)];
    for (short, long) in
        thin.into_iter().chain([(511, 511), (150, 602), (131, 1027), (90, 203), (3, 140_001)])
    {
        assert_written_as_expected(&both_tours(Size::new(short, long)));
        assert_written_as_expected(&both_tours(Size::new(long, short)));
    }
}

/// Too large to write whole, so these end as they would on a full disk.
#[test]
fn huge_tours_start_as_the_look_ups_say_and_report_a_failed_write() {
    let sides = [1, 2, 3, 3163, 20_001, 300_000, 12_345_679, MAX_SIDE - 1, MAX_SIDE];
    let sizes = sides.into_iter().flat_map(|width| sides.map(|height| Size::new(width, height)));
    for tour in sizes.flat_map(both_tours).filter(|tour| tour.steps() > 1_000_000) {
        let start = |format| {
            let mut disk = vec![0; 150_000];
            let error = turns::write(&[tour], format, disk.as_mut_slice()).unwrap_err();
            assert_eq!(error.kind(), io::ErrorKind::WriteZero);
            disk
        };
        let mut expected = Vec::new();
        for cell in tour.size().cells().take(30_000) {
            let end = if tour.size().contains(Cell::new(0, cell.column + 1)) { ' ' } else { '\n' };
            write!(expected, "{}{end}", tour.step(cell).unwrap()).unwrap();
        }
        assert!(start(Format::Matrix).iter().zip(&expected).all(|(a, b)| a == b), "{tour:?}");
        assert!(start(Format::Directions).iter().all(|letter| b"RULD".contains(letter)));
    }
}

#[test]
#[cfg(feature = "threads")]
fn threads_change_neither_the_text_nor_the_error() {
    let sizes = [(1501, 1501), (5, 5), (3, 300_001), (140_001, 37), (400, 400), (1, 1), (700, 301)];
    let mut tours = sizes.map(|(width, height)| both_tours(Size::new(width, height))[1]).to_vec();
    tours.extend((0..9000).map(|case| both_tours(Size::square(1 + case % 11))[case % 2]));
    for (threads, format) in [(2, Format::Matrix), (5, Format::Json)] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut text = Vec::new();
        pool.install(|| turns::write_in_parallel(&tours, format, &mut text)).unwrap();
        assert!(text == written(&tours, format).as_bytes(), "{format:?}");
        for room in [0, 3_000_000, text.len() - 1] {
            let outcome =
                pool.install(|| turns::write_in_parallel(&tours, format, &mut text[..room]));
            assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::WriteZero);
        }
    }
}
