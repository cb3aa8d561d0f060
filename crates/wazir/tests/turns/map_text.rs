//! Maps and their tours as people type and save them.

use wazir::{
    budget::Budget,
    grid::{Cell, Direction, Size},
    turns::{
        self,
        map::{self, Attempt, Goal, Map, Mark, Request},
    },
};

fn request(is_closed: bool, may_leave_out: bool) -> Request {
    let mut request = Request::new(Goal::Most);
    (request.is_closed, request.may_leave_out) = (is_closed, may_leave_out);
    request
}

#[test]
fn saved_and_typed_forms_give_the_same_map() {
    let utf16 = "\u{feff}S...\r\n#..E\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms = [
        "\u{feff}s...\r\n#..e\r\n\u{1a}",
        "\n\n  S...  \n  #..E\n\n",
        "S...\n\n#..E",
        "S . . .\n#,.,.,E,,",
        "\"S\";\".\";\".\";\".\"\n\"#\";\".\";\".\";\"E\"",
        "Ｓ…\n\u{200b}＃。．Ｅ",
        "My lawn\n# front garden\n```\nS...\n#..E\n```",
    ];
    for form in forms.map(|form| form.as_bytes().to_vec()).into_iter().chain([utf16]) {
        let read = map::parse(&form).unwrap().cases.remove(0).to_string();
        assert_eq!(read, "S...\n#..E\n", "{}", String::from_utf8_lossy(&form));
    }
}

#[test]
fn what_could_be_another_map_is_refused() {
    for (text, line, found) in [
        ("..\n.", 2, "a row of length 1"),
        ("S.\ns.", 2, "a second `S`"),
        ("..\n..\n\n..\n..", 4, "a row below an empty line"),
        ("..\n\n..\n..", 3, "a row below an empty line"),
        (" ..\n..", 2, "a cell out of line"),
        ("#S #\n# E#", 2, "a cell out of line"),
        ("S,,#\n#,,E", 1, "an empty cell before this one"),
        ("XXX\n...", 1, "`X`"),
        ("#xx\n...", 1, "`x`"),
        ("A.B\n...", 1, "`A`"),
        ("##", 1, "the end of the input"),
        (&".".repeat(map::MAX_MAP_CELLS + 1), 1, "a cell too many"),
    ] {
        let error = text.parse::<Map>().unwrap_err();
        assert_eq!((error.line, &*error.found), (line, found), "{text:.20}");
    }
}

#[test]
fn painting_moves_an_end_and_resizing_keeps_the_marks() {
    let map: Map = "S.#\n..E".parse().unwrap();
    let painted = |stroke: &[Cell], mark| map.painted(stroke, mark).unwrap().to_string();
    let top = [0, 1, 2].map(|column| Cell::new(0, column));
    assert_eq!(painted(&top, Mark::Start), "..S\n..E\n");
    assert_eq!(painted(&top[..1], Mark::End), "E.#\n...\n");
    assert_eq!(painted(&top, Mark::Obstacle), "###\n..E\n");
    assert_eq!(map.resized(Size::new(4, 1)).unwrap().to_string(), "S.#.\n");
}

#[test]
fn a_tour_is_read_back_from_every_format() {
    for text in [".", "##..\n#...\n#...", "#...\n#..E", "..#\n.S.\n...", "###.\n..#.\n..#."] {
        let map: Map = text.parse().unwrap();
        for request in [request(false, true), request(true, true)] {
            let Ok(tour) = map::tour(&map, request, &mut Budget::unlimited()) else { continue };
            let mut corners = Vec::new();
            turns::write_corners(tour.corners(), &mut corners).unwrap();
            let directions: String = tour.directions().map(Direction::letter).collect();
            for written in
                [tour.table(" ").into(), tour.table(",").into(), directions.into(), corners]
            {
                let attempt = Attempt::parse(&map, written).unwrap();
                assert_eq!(attempt.cells(), tour.cells(), "{text}");
                assert_eq!(attempt.check(request), Ok(tour.turns()), "{text}");
            }
        }
    }
}

#[test]
fn a_wrong_tour_is_told_its_fault() {
    let map: Map = "S.#\n...".parse().unwrap();
    for (text, fault) in [
        ("RDL", "r2c3 is never visited"),
        ("RR", "the tour enters r1c3, which is an obstacle"),
        ("U", "step 2 is off the grid"),
        ("RDLU", "step 5 comes back to r1c1"),
        ("1 2 #\n2 3 4", "line 2, column 1: found `2`, expected each step only once"),
        ("1 2 #\n5 4 6", "found `4`, expected step 3 before it, which no cell holds"),
        ("1 2\n4 3", "expected the step at r1c3"),
        ("row,column\n0,0\n1,1", "expected a corner in the row or the column of the one before"),
        ("column,row\n0,0", "corners under `row,column`, or JSON"),
    ] {
        let said = match Attempt::parse(&map, text) {
            Ok(attempt) => attempt.check(request(false, false)).unwrap_err().to_string(),
            Err(error) => error.to_string(),
        };
        assert!(said.ends_with(fault), "{text}: {said}");
    }
}

#[test]
fn directions_that_could_start_almost_anywhere_are_refused() {
    let map = Map::new(Size::square(1000), |_| true).unwrap();
    let stripes = format!("{}D{}D", "R".repeat(99), "L".repeat(99)).repeat(50);
    assert!(Attempt::parse(&map, stripes).unwrap_err().expected.starts_with("`S` on the map"));
}
