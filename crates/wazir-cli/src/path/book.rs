//! `path book`.

use std::{collections::HashSet, num::NonZeroUsize, path::PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use rayon::prelude::*;
use wazir::{
    budget::GaveUp,
    grid::Size,
    path::{
        Puzzle, Uniqueness,
        draw::{self, Entry},
        reason::{self, Difficulty, GenerateError},
    },
    random, scene,
};

use crate::{
    canvas::{Format, PictureFile},
    failure::{Failure, Status},
    limit::TimeLimit,
    path::{Puzzles, generate::difficulty, no_route::no_route},
    save,
};

const MAX_PUZZLES: u16 = 10_000;
/// How often a puzzle that the book has already is made anew. A tiny board may have no other.
const MAX_REMAKES: usize = 20;
const MAX_TITLE_CHARACTERS: usize = 100;

/// Make a PDF of graded puzzles, with the solutions at the back
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wazir path book --size 8x8 --count 24 --out book.pdf\n  \
    wazir path book --paper letter --title \"Week 12\" --out book.pdf examples/path.txt")]
pub struct Book {
    #[command(flatten)]
    puzzles: Puzzles,

    /// The PDF file to write
    #[arg(long, short, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(pdf))]
    out: PathBuf,

    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,

    /// The puzzles to a page [default: up to 6, as their size allows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=24))]
    per_page: Option<u8>,

    /// The heading of every page
    #[arg(long, default_value = "Train Tracks", value_parser = title)]
    title: String,

    #[command(flatten)]
    limit: TimeLimit,

    #[command(flatten, next_help_heading = "New puzzles, in place of FILE")]
    new: Option<New>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Paper {
    A4,
    Letter,
}

#[derive(clap::Args)]
#[group(conflicts_with = "source")]
struct New {
    /// Their size
    #[arg(long, value_name = "WxH", default_value = "8x8")]
    size: Size,

    /// How many to make
    #[arg(long, value_name = "K", default_value_t = 12)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_PUZZLES)))]
    count: u16,

    /// Their difficulties, which get equal shares in this order
    #[arg(long, value_name = "D,...", value_delimiter = ',', ignore_case = true)]
    #[arg(default_value = "easy,tricky,hard", value_parser = difficulty())]
    difficulty: Vec<Difficulty>,

    /// The same seed gives the same book
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

fn pdf(path: PathBuf) -> Result<PathBuf, &'static str> {
    let file = PictureFile::new(path).ok().filter(|file| file.format == Format::Pdf);
    file.map(|file| file.path).ok_or("expected a name that ends in .pdf")
}

fn title(text: &str) -> Result<String, String> {
    if text.chars().count() > MAX_TITLE_CHARACTERS {
        return Err(format!("expected at most {MAX_TITLE_CHARACTERS} characters"));
    }
    match text.chars().find(|&character| !scene::can_letter(character)) {
        Some(missing) => Err(format!("the font has Latin, Greek and Cyrillic, but no {missing:?}")),
        None => Ok(text.to_owned()),
    }
}

impl Book {
    pub fn run(self) -> Result<Status, Failure> {
        let entries: Vec<Result<Entry, Failure>> = if let Some(new) = &self.new {
            self.generate_all(new)
        } else {
            let puzzles = self.puzzles.read()?;
            if puzzles.len() > MAX_PUZZLES.into() {
                return Err(Failure::bad_input(format_args!(
                    "a book holds at most {MAX_PUZZLES} puzzles, and the input has {}",
                    puzzles.len()
                )));
            }
            puzzles.into_par_iter().enumerate().map(|(case, it)| self.vet(case, it)).collect()
        };
        let book = draw::Book {
            entries: entries.into_iter().collect::<Result<_, _>>()?,
            title: self.title,
            paper: match self.paper {
                Paper::A4 => draw::Paper::A4,
                Paper::Letter => draw::Paper::Letter,
            },
            per_page: self.per_page.and_then(|count| NonZeroUsize::new(count.into())),
        };
        save::file(&self.out, &scene::pdf(book.pages()))?;
        Ok(Status::Done)
    }

    fn generate_all(&self, new: &New) -> Vec<Result<Entry, Failure>> {
        let cases = (0..new.count.into()).into_par_iter();
        let mut entries: Vec<_> = cases.map(|case| self.generate(new, case, 0)).collect();
        let mut seen = HashSet::new();
        for (case, entry) in entries.iter_mut().enumerate() {
            for remake in 1..=MAX_REMAKES {
                if entry.as_ref().map_or(true, |entry| seen.insert(entry.puzzle.clone())) {
                    break;
                }
                *entry = self.generate(new, case, remake);
            }
        }
        entries
    }

    fn generate(&self, new: &New, case: usize, remake: usize) -> Result<Entry, Failure> {
        let share = case * new.difficulty.len() / usize::from(new.count);
        let difficulty = new.difficulty[share];
        let random =
            &mut random::seeded(new.seed, (case + remake * usize::from(MAX_PUZZLES)) as u64);
        match reason::generate(new.size, difficulty, random, &mut self.limit.budget(case)) {
            Ok((puzzle, solution)) => Ok(Entry { puzzle, solution, label: difficulty.to_string() }),
            Err(GenerateError::GaveUp(why)) => Err(unfit(case, Status::GaveUp, why)),
            Err(why) => Err(Failure::bad_input(why)),
        }
    }

    /// Grades a puzzle that must have exactly one route.
    fn vet(&self, case: usize, puzzle: Puzzle) -> Result<Entry, Failure> {
        let budget = &mut self.limit.budget(case);
        let gave_up = |why: GaveUp| unfit(case, Status::GaveUp, why);
        let assessment = reason::assess(&puzzle, u64::MAX, budget).map_err(gave_up)?;
        let label = assessment.difficulty.map_or("needs a guess", Difficulty::name).to_owned();
        match assessment.uniqueness {
            Uniqueness::Unique(solution) => Ok(Entry { puzzle, solution, label }),
            Uniqueness::None(why) => Err(unfit(case, Status::No, no_route(why))),
            Uniqueness::Ambiguous(_) => Err(unfit(case, Status::No, "it has more than one route")),
            Uniqueness::Unknown(_) => Err(gave_up(GaveUp)),
        }
    }
}

fn unfit(case: usize, status: Status, why: impl std::fmt::Display) -> Failure {
    Failure::Other { status, message: format!("no book was made: puzzle {}: {why}", case + 1) }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::*;

    #[test]
    fn a_book_of_small_puzzles_repeats_none() {
        let words = "book --size 3x4 --difficulty easy --count 20 --out book.pdf".split(' ');
        let matches = Book::augment_args(Command::new("book")).get_matches_from(words);
        let book = Book::from_arg_matches(&matches).unwrap();
        let new = book.new.as_ref().unwrap();
        let different = |entries: Vec<Result<Entry, Failure>>| {
            entries.into_iter().map(|entry| entry.unwrap().puzzle).collect::<HashSet<_>>().len()
        };
        assert!(different((0..20).map(|case| book.generate(new, case, 0)).collect()) < 20);
        assert_eq!(different(book.generate_all(new)), 20);
    }
}
