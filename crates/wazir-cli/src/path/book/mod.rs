//! `path book`.

mod chapters;
mod settings;
mod stock;

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use settings::{MAX_PER_PAGE, MAX_PUZZLES, Settings};
use stock::Stock;
use wazir::{
    grid::Size,
    path::{
        draw::book::{self, Chapter, FEWEST_BOUND_PAGES, MOST_BOUND_PAGES, Paper},
        generate::Ends,
        reason::Difficulty,
    },
    scene::{self, Palette},
};

use crate::{
    canvas::{Format, Lettering, PictureFile},
    failure::{Failure, Status},
    limit::TimeLimit,
    output,
    path::{Puzzles, generate::difficulty},
    save,
};

/// Make a PDF book of graded puzzles that a printer accepts
///
/// It has a title page, contents, how to play, chapters that get harder, and the solutions.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    wazir path book --paper 6x9in --ink black --count 100 --out book.pdf\n  \
    wazir path book --settings examples/book.toml --out book.pdf\n  \
    wazir path book --plain --title \"Week 12\" --out book.pdf examples/tracks.ids")]
pub struct Book {
    #[command(flatten)]
    puzzles: Puzzles,

    /// The PDF file to write
    #[arg(long, short, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(pdf))]
    out: PathBuf,

    /// A TOML file with the author, the chapters and more; options override it
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,

    /// a4, letter, or a printer's trim size such as 6x9in or 148x210mm [default: a4]
    #[arg(long)]
    paper: Option<Paper>,

    /// colour, or black for black and grey only [default: colour]
    #[arg(long)]
    ink: Option<Palette>,

    /// The puzzles to a page [default: up to 6, as their size allows]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_PER_PAGE)))]
    per_page: Option<u8>,

    /// The book's title [default: Train Tracks]
    #[arg(long)]
    title: Option<Lettering>,

    /// Make a handout: only the puzzles, in the order of FILE, and the solutions
    #[arg(long)]
    plain: bool,

    #[command(flatten)]
    limit: TimeLimit,

    #[command(flatten, next_help_heading = "New puzzles, in place of FILE")]
    new: New,
}

#[derive(clap::Args)]
#[group(conflicts_with = "source")]
struct New {
    /// Their sizes, which get equal shares in this order [default: 8x8]
    #[arg(long, value_name = "WxH,...", value_delimiter = ',')]
    size: Vec<Size>,

    /// How many to make [default: 12]
    #[arg(long, value_name = "K")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_PUZZLES)))]
    count: Option<u16>,

    /// Their difficulties, which get equal shares in this order [default: easy,tricky,hard]
    #[arg(long, value_name = "D,...", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = difficulty())]
    difficulty: Vec<Difficulty>,

    /// The sides of A and B, such as top,right, or `any` [default: left,bottom]
    #[arg(long, value_name = "SIDE,SIDE")]
    ends: Option<Ends>,

    /// The same seed gives the same book [default: 0]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

fn pdf(path: PathBuf) -> Result<PathBuf, &'static str> {
    let file = PictureFile::new(path).ok().filter(|file| file.format == Format::Pdf);
    file.map(|file| file.path).ok_or("expected a name that ends in .pdf")
}

impl Book {
    pub fn run(mut self) -> Result<Status, Failure> {
        let mut settings =
            self.settings.as_deref().map_or(Ok(Settings::default()), Settings::read)?;
        let title = self.title.take().or(settings.title.take());
        let title = title.map_or("Train Tracks".into(), |title| title.0);
        let mut book = book::Book::new(title, self.paper.or(settings.paper).unwrap_or(Paper::A4));
        book.subtitle = settings.subtitle.take().map(|text| text.0);
        book.author = settings.author.take().map(|text| text.0);
        book.copyright = settings.copyright.take();
        book.palette = self.ink.or(settings.ink).unwrap_or_default();
        book.is_plain = self.plain;
        let is_one_run = self.plain && settings.chapters.is_empty();
        book.chapters = self.chapters(settings)?;
        if is_one_run {
            let entries = book.chapters.drain(..).flat_map(|chapter| chapter.entries).collect();
            book.chapters = vec![Chapter { title: book.title.clone(), per_page: None, entries }];
        }
        for chapter in &mut book.chapters {
            chapter.per_page = chapters::per_page(self.per_page).or(chapter.per_page);
        }

        let layout = book.lay_out().map_err(Failure::bad_input)?;
        save::file(&self.out, &scene::pdf(layout.pages()))?;
        let (pages, padding) = (layout.pages().len(), layout.padding());
        if padding > 1 {
            output::note(format_args!(
                "Amazon KDP binds {FEWEST_BOUND_PAGES} pages or more, so the last {padding} are \
                 for notes; more puzzles would fill them"
            ));
        } else if book.is_bound() && pages > MOST_BOUND_PAGES {
            output::note(format_args!(
                "Amazon KDP binds at most {MOST_BOUND_PAGES} pages, and this book has {pages}"
            ));
        }
        Ok(Status::Done)
    }

    fn chapters(&self, settings: Settings) -> Result<Vec<Chapter>, Failure> {
        let New { size, count, difficulty, ends, seed } = &self.new;
        let has_shares = !size.is_empty() || count.is_some() || !difficulty.is_empty();
        let has_file = self.puzzles.source != Path::new("-");
        let (ends, seed) = (ends.or(settings.ends), seed.or(settings.seed));
        let stock = &mut Stock::new(seed.unwrap_or_default(), self.limit);
        if !settings.chapters.is_empty() {
            if has_shares || has_file {
                return Err(Failure::bad_input(
                    "the settings have chapters, so give each its `size`, `count`, `difficulty` or \
                     `file` there",
                ));
            }
            chapters::as_set(settings.chapters, ends.unwrap_or_default(), stock)
        } else if !has_file && (has_shares || ends.is_some() || seed.is_some()) {
            let sizes = if size.is_empty() { &[chapters::SIZE] } else { &size[..] };
            let tiers = if difficulty.is_empty() { &Difficulty::ALL[..3] } else { difficulty };
            let shares = chapters::in_shares(sizes, tiers, count.unwrap_or(chapters::COUNT));
            chapters::as_set(shares, ends.unwrap_or_default(), stock)
        } else {
            let puzzles = stock.take(self.puzzles.read()?, "")?;
            Ok(if self.plain {
                vec![chapters::in_order(puzzles)]
            } else {
                chapters::by_kind(puzzles)
            })
        }
    }
}
