//! Each piece of advice as sentences that follow a heading and a colon.

use std::{borrow::Cow, fmt};

use wazir::grid::Direction;

use crate::stress::advice::Advice;

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&sentences(self))
    }
}

#[allow(clippy::too_many_lines, reason = "it is a catalogue")]
fn sentences(advice: &Advice) -> Cow<'static, str> {
    macro_rules! filled {
        ($($text:tt)*) => { return format!($($text)*).into() };
    }
    Cow::Borrowed(match advice {
        Advice::ExtraText => {
            "the right numbers are there, among other text. Remove prompts, labels, brackets and \
             commas, and print anything for debugging to standard error."
        }
        Advice::NoOutput => {
            "the program prints nothing for any input, however small. Follow it through the \
             failing one, and see why it never comes to print."
        }
        Advice::UsesFiles => {
            "the program opens files, and its output is the same for every input. It must read \
             standard input and write standard output, so remove the `freopen` or the file \
             streams, or put them under `#ifndef ONLINE_JUDGE`."
        }
        Advice::NoLineBreak { after_minus_one: true } => {
            "no line break follows `-1`, so the next answer runs into it."
        }
        Advice::NoLineBreak { after_minus_one: false } => {
            "no line break follows an answer, so the next one runs into it."
        }
        Advice::OnlyFirstCase => {
            "the program prints nothing after the first answer. Look for a missing loop over all \
             T cases, a `return` or `exit` that leaves it, or a flag for success that is not reset."
        }
        Advice::LeftOverState => {
            "each of these cases is answered right by itself. Look for state left over from one \
             case to the next: an array, a counter or a flag that is not reset, or a line break \
             that is not read."
        }
        Advice::VoidMain => {
            "the answer is right, but `void main` leaves the exit status to chance. Write \
             `int main`, and end it with `return 0`."
        }
        Advice::ExitStatus => {
            "the answer is right, but the exit status must be 0. End with `return 0` or `exit(0)`."
        }
        Advice::Python2 => {
            "this is Python 2, and it was run as Python 3, as on most judges. Write `print(x)`, \
             `input()` and `range`."
        }

        Advice::SwappedAxes => {
            "swapped axes. The first list counts the columns, from the left, and the second the \
             rows, from the top. A cell's number is its row times N plus its column."
        }
        Advice::CrossedAxes => {
            "the search tests one axis and spends the other. Before a step, test the very two \
             counts that the step takes one off: its column's in the first list, and its row's in \
             the second."
        }
        Advice::CellsFromOne => "the cells are numbered from 1. The top left cell is 0.",
        Advice::FixedWidth { width } => filled!(
            "cells are numbered as if every row had {width} of them. A cell's number is its row \
             times N plus its column."
        ),
        Advice::ByteCells => "the cells' numbers overflow. N² does not fit in a byte.",
        Advice::Backwards => "the route is printed backwards. It starts at cell 0.",
        Advice::NoSpaces => "the route is right, but its numbers need spaces between them.",
        Advice::FirstCellMissing => "the first cell of the route, 0, is not printed.",
        Advice::LastCellMissing => {
            "the final move is miscounted: the last cell of the route is not printed."
        }
        Advice::OneCell => {
            "with N = 1 the start is also the exit, so the route is done before its first step."
        }
        Advice::StartNotCounted => {
            "the start cell is not taken off the counts. It is on the route too, so take one off \
             the first row's count and one off the first column's before the search."
        }
        Advice::StartCountedTwice => {
            "the start cell is taken off the counts twice, such as before the search and again \
             on entering it."
        }
        Advice::ExitNotCounted => {
            "the exit cell is not taken off the counts before they are checked. It is on the \
             route too."
        }
        Advice::NoVisitedMarks => {
            "the route comes back to cells that it has visited. Mark a cell on entering it, never \
             enter a marked one, and unmark it on backing out."
        }
        Advice::StartNotMarked => {
            "the start cell is not marked as visited, so the route comes back to it."
        }
        Advice::EndsEarly => {
            "the route ends early. Reaching the exit is not enough: every count must be used up \
             by then."
        }
        Advice::SomeLinesUnchecked => {
            "only some lines are checked at the exit. Every row and every column must have used \
             up its count, from the first to the last."
        }
        Advice::EndsElsewhere => {
            "the search stops once the counts are used up, wherever it is. The route must also \
             end in the bottom right cell."
        }
        Advice::MissingDirection { direction } => filled!(
            "the search misses just the routes that step {}. Check that it tries all four \
             directions.",
            match direction {
                Direction::Right => "right",
                Direction::Up => "up",
                Direction::Left => "left",
                Direction::Down => "down",
            }
        ),
        Advice::OnlyRightAndDown => {
            "the search finds just the routes that never step up or left. Check that it tries \
             all four directions, and that on backing out of a cell it unmarks the cell and gives \
             both counts back."
        }
        Advice::StaysVisited => {
            "a cell stays visited after the search backs out of it. Unmark it, as another route \
             may need it."
        }
        Advice::CountsNotRestored => {
            "a count is not given back when the search backs out of a cell. Add one again to both \
             its row and its column."
        }
        Advice::ExitNotUndone => {
            "when the search reaches the exit too early, it returns without undoing that step. \
             Unmark the exit and give its counts back there too."
        }
        Advice::StepNotUndone => {
            "the search finds a route only if it need not back up far. On every way out of a cell, \
             the exit too, it must unmark the cell and give both counts back."
        }
        Advice::DeadEndsPrinted => {
            "the cells of dead ends are printed too. Take a cell off the route when the search \
             backs out of it."
        }

        Advice::LimitTooLow { found, right } if found + 1 == *right => filled!(
            "a limit of {found} moves: a board that takes exactly {right} must still be solved. \
             Either the depth stops one short, or the estimate counts the empty square. The last \
             move mends two squares, so the estimate is the wrong squares minus 1."
        ),
        Advice::LimitTooLow { found, right } => {
            filled!("a limit of {found} moves. A board that takes up to {right} must be solved.")
        }
        Advice::LimitTooHigh { found, right } => filled!(
            "a limit of {found} moves or more. A board that takes over {right} counts as \
             unsolvable."
        ),
        Advice::NoAnswerBeyondLimit { limit } => filled!(
            "every board within {limit} moves is answered right. For the others, print what the \
             statement asks for."
        ),
        Advice::EstimateTooHigh => {
            "the estimate counts the empty square, so answers are one too high. The last move \
             mends two squares: count only the misplaced knights, or take 1 off the wrong squares."
        }
        Advice::OnlyOneMove => {
            "the search solves every board that takes one move, and none that takes more. Check \
             its cut: the last move mends two squares, so the estimate is the wrong squares minus 1."
        }
        Advice::OneTooHigh => {
            "the final move is miscounted: every answer is one too high. Count moves, not boards, \
             and leave the empty square out of an estimate of the moves left."
        }
        Advice::OneTooLow => {
            "the final move is miscounted: every answer is one too low. The move that reaches the \
             goal counts too."
        }
        Advice::AlreadyGoal => {
            "a board that is already the goal takes 0 moves. Test for that before the first move."
        }
        Advice::GoalNotRecognised => {
            "the program solves no board, not even the goal itself. Compare its goal with the \
             statement's, and check that a square is stored as it is read: `'1'` is not 1."
        }
        Advice::TransposedBoard => {
            "swapped axes: the board or the goal is read with its rows as columns."
        }
        Advice::SwappedColours => {
            "swapped colours: the goal has the black knights, `1`, in its top row."
        }
        Advice::MissingJump { down, right } => filled!(
            "the search misses the jump that takes the empty square {} {} and {} {}. Check the \
             table of eight jumps, and that a rule against taking back a move forbids none at \
             the first move.",
            down.abs(),
            if *down < 0 { "up" } else { "down" },
            right.abs(),
            if *right < 0 { "left" } else { "right" },
        ),
        Advice::MissingEdge => {
            "the empty square never moves onto one edge of the board. Check the bounds of a jump: \
             all five rows and all five columns count."
        }
        Advice::NotShortest => {
            "the search finds a way, but not always the shortest. Deepen it one move at a time, \
             or keep the least of all that it finds."
        }

        Advice::OneTurnShort => {
            "the tour is one turn short. Look where its parts join, and at its two ends: \
             somewhere it runs straight through a cell in which it could turn."
        }
        Advice::TooFewTurns => {
            "the tour runs straight too often. Nearly every cell must be a turn, so zigzag along \
             bands that are two cells wide."
        }
        Advice::StepsFromZero => "the steps are numbered from 0. They run from 1 to N².",
        Advice::LastStepMissing => {
            "the final move is miscounted: the tour stops before its last cell gets N²."
        }
        Advice::ShortOverflow => "the numbers overflow. N² does not fit in 16 bits.",

        Advice::NeverFinishes => {
            "even the smallest input takes the program past the limit. Either a loop or a \
             recursion does not end, or it sets up far too much before it answers."
        }
        Advice::KeepsRunning => {
            "the program printed the whole right answer in time, but ran on. End it there."
        }
        Advice::NoCountCut => {
            "the search wanders even where the counts leave only the border. Take one off a \
             row's and a column's count at each step, and never enter a row or a column that is \
             used up."
        }
        Advice::NoWallCut => {
            "never use up a row while one above it still has some count, nor a column while one \
             to its left has. No backtracking solves every legal input in time, though."
        }
        Advice::NoEstimate => {
            "the search is slow even on a board whose every knight is misplaced. Deepen it one \
             move at a time, and cut a branch when the moves made plus the misplaced knights \
             exceed the depth (IDA*)."
        }
        Advice::NoDeepening => {
            "the search is too slow on a board near the goal, as it follows long ways before \
             short ones. Deepen it one move at a time, and stop at the first depth that succeeds."
        }
        Advice::TakesBack => {
            "never take back the last move. Pass on where the empty square came from, and skip \
             the jump that returns it there."
        }
        Advice::SearchesForTour => {
            "a search cannot reach N = 512. Build the tour from a pattern that repeats."
        }

        Advice::UndefinedBehaviour { what, place: Some(place) } => filled!("{what}, at {place}."),
        Advice::UndefinedBehaviour { what, place: None } => filled!("{what}."),

        Advice::BeyondLuogu => {
            "no test with N ≤ 10 showed this, and Luogu's tests (P8642) stop at N = 10. Those of \
             Lanqiao go further."
        }
        Advice::LineBreaks => {
            "the lines break in other places than the statement's. Luogu and Hydro compare line \
             by line, and would reject that."
        }
        Advice::ExtraSpaces => {
            "there is more than one space between numbers, or one before the first. Luogu and \
             Hydro compare line by line, and would reject that."
        }
        Advice::TrailingSpaces => {
            "lines end with a space. The statement forbids that, and a strict judge rejects it."
        }
        Advice::UvaDialect => {
            "the program answers in sentences, so it was tested as for UVa 10422 and Kattis \
             `knightsfen`."
        }
        Advice::SizeCapped { largest } => {
            filled!("no judge goes beyond a size of {largest}, so nothing larger was tried.")
        }
        Advice::JavaPackage => {
            "most judges refuse a Java program with a `package` line. Remove it before you submit."
        }
        Advice::OtherStandard { used, usual } => filled!(
            "the program does not compile as {usual}, so it was compiled as {used}. Choose that \
             on the judge."
        ),
    })
}
