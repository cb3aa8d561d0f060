//! Where one puzzle of a `.ppl` file ends and the next begins.
//!
//! Statements come in any order, and empty lines may be stray or missing. So a puzzle runs at most
//! to where `rows` or `cols` comes again, and the statements just before that go by the empty lines.

use std::{collections::BTreeSet, mem::discriminant};

use super::statement::{ANY_KEYWORD, Keyword, Statement, nearest_keyword};
use crate::{
    grid::Size,
    path::MAX_SIDE,
    text::{ParseError, Reader, Token},
};

/// Twice what the largest board takes with a terminal and a clue in every cell.
const MAX_STATEMENTS: usize = 4 * MAX_SIDE * MAX_SIDE;

/// Statements up to the next puzzle's counts, or to anything that is no statement.
#[derive(Default)]
struct Run<'a> {
    statements: Vec<Statement<'a>>,
    /// The empty lines before each statement, and before the next puzzle's counts.
    gaps: Vec<usize>,
    /// How many statements it takes to have both lists.
    complete_at: Option<usize>,
    /// Whether the next puzzle's counts end it.
    meets_next: bool,
}

impl<'a> Run<'a> {
    fn read(reader: &mut Reader<'a>) -> Result<Self, ParseError> {
        let (mut run, mut lists, mut gap) = (Self::default(), BTreeSet::new(), 0);
        let mut ahead = reader.clone();
        while let (empty_lines, Some(line)) = (ahead.empty_lines(), ahead.line()) {
            gap = empty_lines.max(gap);
            if line.is_comment() {
                continue;
            }
            let Some(statement) = Statement::of(line) else {
                if run.complete_at.is_some() {
                    break;
                }
                return Err(unknown(line));
            };
            run.gaps.push(std::mem::take(&mut gap));
            if statement.is_list() && !lists.insert(statement.keyword == Keyword::Rows) {
                run.meets_next = true;
                break;
            }
            if run.statements.len() == MAX_STATEMENTS {
                return Err(line.error(format_args!("at most {MAX_STATEMENTS} lines in a puzzle")));
            }
            run.statements.push(statement);
            run.complete_at =
                run.complete_at.or((lists.len() == 2).then_some(run.statements.len()));
            *reader = ahead.clone();
        }
        Ok(run)
    }

    /// The places, from `first` on, of the widest gaps. In a file with double spacing, a single empty
    /// line is none.
    fn widest_gaps(&self, first: usize) -> Vec<usize> {
        let spacing = self.gaps[1..].iter().min();
        let widest = self.gaps.iter().skip(first).max().filter(|&widest| Some(widest) > spacing);
        (first..self.gaps.len()).filter(|&place| Some(&self.gaps[place]) == widest).collect()
    }

    /// How many statements it takes to have both lists and two ends.
    fn shortest_puzzle(&self) -> Option<usize> {
        let length = |keyword| {
            let list = self.statements.iter().find(|statement| statement.keyword == keyword);
            list.map(|list| list.values.clone().count().clamp(1, MAX_SIDE))
        };
        let size = Size::new(length(Keyword::Columns)?, length(Keyword::Rows)?);
        // Both ends may be one cell, but a terminal and its piece are one end.
        let (mut terminals, mut ends) = (0, BTreeSet::new());
        let second_end = self.statements.iter().position(|statement| {
            terminals += usize::from(matches!(statement.keyword, Keyword::Terminal(_)));
            ends.extend(statement.end(size));
            terminals.max(ends.len()) == 2
        });
        Some(self.complete_at?.max(second_end? + 1))
    }

    /// How many of the statements belong to the first puzzle. `next` is at the end of the run.
    fn cut(&self, next: &Reader) -> Result<usize, ParseError> {
        let (all, first) = (self.statements.len(), &self.statements[0]);
        let is_plain = self.gaps[1..all].iter().all(|&gap| gap == 0) && first.is_list();
        let Some(shortest) =
            (self.meets_next && !is_plain).then(|| self.shortest_puzzle()).flatten()
        else {
            return Ok(all);
        };
        let gaps = self.widest_gaps(shortest);
        // Puzzles of one file tend to start alike.
        let starts_alike = |&place: &usize| match self.statements.get(place) {
            Some(one) => discriminant(&one.keyword) == discriminant(&first.keyword),
            None => first.is_list() && (self.is_spaced_out(shortest) || Self::has_blocks(next)),
        };
        match gaps[..] {
            [] if first.is_list() || shortest == all => Some(all),
            [] => None,
            [only] => Some(only),
            _ => gaps.iter().copied().find(starts_alike).or_else(|| {
                // Statements that touch the next counts, in a file that sets its blocks apart.
                gaps.last().copied().filter(|&last| last < all && self.is_spaced_out(shortest))
            }),
        }
        .ok_or_else(|| {
            let statement = &self.statements[gaps.first().copied().unwrap_or(shortest)];
            let found = "a statement that could belong to the puzzle above or to the one below";
            statement.line.error("empty lines between puzzles, and only there").found(found)
        })
    }

    /// Whether the first `statements`, which are all of one puzzle, have empty lines among them.
    fn is_spaced_out(&self, statements: usize) -> bool {
        self.gaps[1..statements].iter().any(|&gap| gap > 0)
    }

    /// Whether the puzzle at `reader` too has statements after an empty line.
    fn has_blocks(reader: &Reader) -> bool {
        Run::read(&mut reader.clone()).is_ok_and(|run| run.is_spaced_out(run.statements.len()))
    }
}

/// Takes the statements of one puzzle. There is at least one, as `reader` is at a statement.
pub fn statements<'a>(reader: &mut Reader<'a>) -> Result<Vec<Statement<'a>>, ParseError> {
    let mut run = Run::read(reader)?;
    let kept = run.cut(reader)?;
    run.statements.truncate(kept);
    reader.go_past(run.statements[kept - 1].line);
    subheading(reader.clone()).map_or(Ok(run.statements), |line| Err(unknown(line)))
}

/// A line of words at `reader` that would pass for the next puzzle's heading, though the statements
/// under it touch no counts.
fn subheading(mut reader: Reader<'_>) -> Option<Token<'_>> {
    let touches = reader.empty_lines() == 0;
    let line = reader
        .line()
        .filter(|&line| touches && !line.is_comment() && Statement::of(line).is_none())?;
    let mut block = std::iter::from_fn(|| (reader.empty_lines() == 0).then(|| reader.line())?)
        .filter(|line| !line.is_comment())
        .map_while(Statement::of)
        .peekable();
    (block.peek().is_some() && !block.any(|statement| statement.is_list())).then_some(line)
}

/// The error for a `line` that starts with no keyword.
pub fn unknown(line: Token) -> ParseError {
    let first = line.reader().next().unwrap_or(line);
    match nearest_keyword(line) {
        Some(keyword) if first.text.to_lowercase().starts_with(keyword) => {
            first.error(format_args!("`{keyword}`, and then a space"))
        }
        Some(keyword) => first.error(format_args!("`{keyword}`")),
        None => first.error(ANY_KEYWORD),
    }
}
