//! Backtracking in several styles, each with each known mistake.

use wazir_judge::{path::Path, stress::Verdict};

use crate::{Machine, advice, stress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    None,
    WallCut,
    NoCountCut,
    WrongCut,
    SwappedLists,
    CrossedTest,
    CrossedSpending,
    StartFree,
    StartTwice,
    StartUnmarked,
    NoMarks,
    KeepsMarks,
    KeepsCounts,
    KeepsRoute,
    KeepsExit,
    NeverUp,
    NeverBack,
    ChecksNothing,
    ChecksLastLines,
    EndsAnywhere,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    steps: [(isize, isize); 4],
    prints_every_route: bool,
    goes_past_exit: bool,
}

const fn style(
    steps: [(isize, isize); 4],
    prints_every_route: bool,
    goes_past_exit: bool,
) -> Style {
    Style { steps, prints_every_route, goes_past_exit }
}

pub const STYLES: [Style; 4] = [
    style([(0, 1), (1, 0), (0, -1), (-1, 0)], false, false),
    style([(-1, 0), (1, 0), (0, -1), (0, 1)], true, false),
    style([(1, 0), (0, -1), (0, 1), (-1, 0)], false, true),
    style([(0, -1), (-1, 0), (0, 1), (1, 0)], true, true),
];

struct Search {
    slip: Slip,
    style: Style,
    side: usize,
    north: Vec<i32>,
    west: Vec<i32>,
    seen: Vec<bool>,
    route: Vec<usize>,
    found: Vec<Vec<usize>>,
}

impl Search {
    fn spend(&mut self, y: usize, x: usize, amount: i32) {
        let (y, x) = if self.slip == Slip::CrossedSpending { (x, y) } else { (y, x) };
        self.west[y] -= amount;
        self.north[x] -= amount;
    }

    fn allows(&self, y: usize, x: usize) -> bool {
        let walls_off = |left: &[i32], at| left[at] == 1 && left[..at].iter().any(|&it| it > 0);
        let has_counts = self.west[y] > 0 && self.north[x] > 0;
        (!self.seen[y * self.side + x] || self.slip == Slip::NoMarks)
            && match self.slip {
                Slip::NoCountCut => true,
                Slip::CrossedTest => self.west[x] > 0 && self.north[y] > 0,
                Slip::WallCut => {
                    has_counts && !walls_off(&self.west, y) && !walls_off(&self.north, x)
                }
                Slip::WrongCut => has_counts && self.route.len() < 2 * self.side + 2,
                _ => has_counts,
            }
    }

    fn go_on(&mut self, y: usize, x: usize, machine: &mut Machine) -> Option<()> {
        machine.step()?;
        let last = self.side - 1;
        let is_content = || match self.slip {
            Slip::ChecksNothing => true,
            Slip::ChecksLastLines => self.north[last] == 0 && self.west[last] == 0,
            _ => self.north.iter().chain(&self.west).all(|&left| left == 0),
        };
        if ((y, x) == (last, last) || self.slip == Slip::EndsAnywhere) && is_content() {
            self.found.push(self.route.clone());
            return Some(());
        }
        if (y, x) == (last, last) && !self.style.goes_past_exit {
            return Some(());
        }
        for (down, right) in self.style.steps {
            let (y, x) = (y.wrapping_add_signed(down), x.wrapping_add_signed(right));
            let is_done = !self.found.is_empty() && !self.style.prints_every_route;
            let is_left_out = (self.slip == Slip::NeverUp && down < 0)
                || (self.slip == Slip::NeverBack && down + right < 0);
            if is_done || is_left_out || y > last || x > last || !self.allows(y, x) {
                continue;
            }
            self.seen[y * self.side + x] = true;
            self.spend(y, x, 1);
            self.route.push(y * self.side + x);
            self.go_on(y, x, machine)?;
            let keeps_all = self.slip == Slip::KeepsExit && (y, x) == (last, last);
            self.seen[y * self.side + x] = keeps_all || self.slip == Slip::KeepsMarks;
            self.spend(y, x, -i32::from(!keeps_all && self.slip != Slip::KeepsCounts));
            self.route.truncate(self.route.len() - usize::from(self.slip != Slip::KeepsRoute));
        }
        Some(())
    }
}

/// A program that prints each route by `print`, given its cells and the side.
pub fn printing(
    slip: Slip,
    style: Style,
    print: impl Fn(&[usize], usize) -> String,
) -> impl Fn(&str, &mut Machine) -> Option<()> {
    move |input, machine| {
        let numbers: Vec<i32> = input.split_whitespace().map(|it| it.parse().unwrap()).collect();
        let side = numbers[0] as usize;
        let (mut north, mut west) = (numbers[1..=side].to_vec(), numbers[side + 1..].to_vec());
        if slip == Slip::SwappedLists {
            (north, west) = (west, north);
        }
        let (seen, route, found) = (vec![false; side * side], vec![0], Vec::new());
        let mut search = Search { slip, style, side, north, west, seen, route, found };
        search.seen[0] = slip != Slip::StartUnmarked;
        search.spend(
            0,
            0,
            i32::from(slip != Slip::StartFree) + i32::from(slip == Slip::StartTwice),
        );
        search.go_on(0, 0, machine)?;
        machine.output.extend(search.found.iter().map(|cells| print(cells, side) + "\n"));
        Some(())
    }
}

fn joined(cells: impl Iterator<Item = usize>, gap: &str) -> String {
    cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(gap)
}

pub fn program(slip: Slip, style: Style) -> impl Fn(&str, &mut Machine) -> Option<()> {
    printing(slip, style, |cells, _| joined(cells.iter().copied(), " "))
}

#[test]
fn each_mistake_is_named_in_every_style_and_for_no_other() {
    let mut wrong = Vec::new();
    for (slip, expected) in [
        (Slip::SwappedLists, &["swapped-axes"][..]),
        (Slip::CrossedTest, &["crossed-axes"]),
        (Slip::CrossedSpending, &["crossed-axes"]),
        (Slip::StartFree, &["start-not-counted"]),
        (Slip::StartTwice, &["start-counted-twice"]),
        (Slip::StartUnmarked, &["start-not-marked"]),
        (Slip::NoMarks, &["no-visited-marks"]),
        (Slip::KeepsMarks, &["stays-visited"]),
        (Slip::KeepsCounts, &["counts-not-restored"]),
        (Slip::KeepsRoute, &["dead-ends-printed"]),
        (Slip::KeepsExit, &["exit-not-undone"]),
        (Slip::NeverUp, &["missing-direction"]),
        (Slip::NeverBack, &["only-right-and-down"]),
        (Slip::ChecksNothing, &["ends-early"]),
        (Slip::ChecksLastLines, &["some-lines-unchecked"]),
        (Slip::EndsAnywhere, &["ends-elsewhere"]),
        (Slip::NoCountCut, &["no-count-cut"]),
        (Slip::WrongCut, &[]),
    ] {
        for style in STYLES {
            let report = stress::<Path>(program(slip, style));
            // Steps that are not undone may look alike. Then the advice must cover them all.
            let keeps = matches!(slip, Slip::KeepsMarks | Slip::KeepsCounts | Slip::KeepsExit);
            let named = advice(&report);
            let covers = keeps && matches!(named[..], ["step-not-undone" | "only-right-and-down"]);
            if report.verdict != Verdict::Failed || !(named == expected || covers) {
                wrong
                    .push(format!("{slip:?}, {style:?}: {:?} {:?}", report.verdict, report.advice));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_misprint_is_named() {
    type Print = fn(&[usize], usize) -> String;
    let misprints: [(Print, &[&str]); 9] = [
        (|cells, _| joined(cells.iter().map(|cell| cell + 1), " "), &["cells-from-one"]),
        (
            |cells, n| joined(cells.iter().map(|cell| cell / n * 4 + cell % n), " "),
            &["fixed-width"],
        ),
        (
            |cells, _| joined(cells.iter().map(|cell| cell % 256), " "),
            &["byte-cells", "beyond-luogu"],
        ),
        (|cells, _| joined(cells.iter().copied().rev(), " "), &["backwards"]),
        (|cells, _| joined(cells.iter().copied(), ""), &["no-spaces"]),
        (|cells, _| joined(cells.iter().copied().skip(1), " "), &["first-cell-missing"]),
        (
            |cells, _| joined(cells.iter().copied().take(cells.len() - 1), " "),
            &["last-cell-missing"],
        ),
        (|cells, _| format!("{cells:?}"), &["extra-text"]),
        (|cells, n| joined(cells.iter().copied().filter(|_| n > 1), " "), &["one-cell"]),
    ];
    for (print, expected) in misprints {
        assert_eq!(advice(&stress::<Path>(printing(Slip::None, STYLES[0], print))), expected);
    }
}

#[test]
fn backtracking_is_correct_and_hears_only_of_the_cut_that_it_lacks() {
    for style in STYLES {
        for (slip, expected) in [(Slip::None, &["no-wall-cut"][..]), (Slip::WallCut, &[])] {
            let report = stress::<Path>(program(slip, style));
            assert_eq!((report.verdict, &*advice(&report)), (Verdict::SlowOnHardInputs, expected));
        }
    }
}

#[test]
fn a_number_on_each_line_passes_with_a_warning() {
    let print = |cells: &[usize], _| joined(cells.iter().copied(), "\n");
    let report = stress::<Path>(printing(Slip::WallCut, STYLES[0], print));
    assert_eq!((report.verdict, advice(&report)), (Verdict::SlowOnHardInputs, vec!["line-breaks"]));
}
