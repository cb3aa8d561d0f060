//! What every `draw` verb shares: which cases to draw, and where the picture goes.

use std::{num::NonZeroUsize, path::PathBuf, str::FromStr};

use rayon::prelude::*;
use wazir::scene::{self, Palette, Scene};

use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    output, save,
};

const MAX_CASES_IN_A_FILE: usize = 500;
const MAX_CELLS: usize = 1 << 20;

/// With the rest of the program, this stays under 200 MB.
const MAX_SHEET_BYTES: usize = 180_000_000;

const MAX_LETTERS: usize = 200;

/// A line of text that the font of the files can show.
#[derive(Clone)]
pub struct Lettering(pub String);

impl FromStr for Lettering {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.chars().count() > MAX_LETTERS {
            return Err(format!("expected at most {MAX_LETTERS} characters"));
        }
        match text.chars().find(|&character| !scene::can_letter(character)) {
            Some(it) if it.is_control() => Err(format!("expected one line, without {it:?}")),
            Some(it) => Err(format!("the font has Latin, Greek and Cyrillic, but no {it:?}")),
            None => Ok(Self(text.to_owned())),
        }
    }
}

/// Something that has a picture.
pub trait Figure: Send {
    fn text(&self) -> String;
    fn scene(&self) -> Scene;

    /// About the memory that it takes on an SVG sheet, as measured. PNG takes less.
    fn bytes(&self) -> usize;
}

/// What one case comes to.
pub struct Drawing<F> {
    pub figure: F,
    pub status: Status,
    /// Goes under the picture. Unless the status is `Done`, it also goes to standard error.
    pub caption: Option<String>,
    /// Goes to standard error in place of a caption that is too short to say why.
    pub reason: Option<String>,
}

impl<F> Drawing<F> {
    pub fn plain(figure: F) -> Self {
        Self { figure, status: Status::Done, caption: None, reason: None }
    }

    pub fn captioned(figure: F, status: Status, caption: impl Into<String>) -> Self {
        Self { figure, status, caption: Some(caption.into()), reason: None }
    }

    pub fn gave_up(figure: F) -> Self {
        Self::captioned(figure, Status::GaveUp, "not solved within the limit")
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Pdf,
}

/// A file to write, in the format that its ending names.
#[derive(Clone)]
pub struct PictureFile {
    pub path: PathBuf,
    pub format: Format,
}

impl PictureFile {
    pub fn new(path: PathBuf) -> Result<Self, &'static str> {
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Format::Svg,
            Some("png") => Format::Png,
            Some("pdf") => Format::Pdf,
            _ => return Err("expected a name that ends in .svg, .png or .pdf"),
        };
        Ok(Self { path, format })
    }
}

/// How a file is to look on paper.
#[derive(clap::Args)]
#[group(requires = "out")]
struct Print {
    /// With --out: colour, or black for black and grey only [default: colour]
    #[arg(long)]
    ink: Option<Palette>,

    /// With --out: the width on paper, in millimetres
    #[arg(long, value_name = "MM", value_parser = millimetres)]
    width: Option<f64>,

    /// With --out: the resolution of a .png file, in dots per inch [default: 300]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(10..=4800))]
    dpi: Option<u16>,

    /// With --out: words to go under the picture
    #[arg(long, value_name = "TEXT")]
    caption: Option<Lettering>,
}

fn millimetres(text: &str) -> Result<f64, &'static str> {
    let width = text.trim_end_matches("mm").trim().parse().ok();
    let width = width.filter(|width| (10.0..=2000.0).contains(width));
    width.ok_or("expected millimetres from 10 to 2000, such as 80 or 62.5mm")
}

impl Print {
    fn save(&self, file: &PictureFile, scenes: impl Iterator<Item = Scene>) -> Result<(), Failure> {
        let bytes = match file.format {
            Format::Svg => self.apply(Scene::sheet(scenes.collect())).svg().into_bytes(),
            Format::Png => {
                let sheet = self.apply(Scene::sheet(scenes.collect()));
                sheet.check_resolution().map_err(|why| {
                    Failure::bad_input(format_args!("{why}; lower --dpi, or write a .pdf file"))
                })?;
                sheet.png()
            }
            Format::Pdf => scene::pdf(scenes.map(|page| self.apply(page))),
        };
        save::file(&file.path, &bytes)
    }

    fn apply(&self, scene: Scene) -> Scene {
        let scene = self.caption.iter().fold(scene, |scene, text| scene.with_caption(&text.0));
        scene.inked(self.ink.unwrap_or_default()).with_width(self.width).with_resolution(self.dpi)
    }
}

#[derive(clap::Args)]
pub struct Canvas {
    /// Show the solution
    #[arg(long)]
    pub solved: bool,

    /// Write a .svg, .png or .pdf file [default: draw in the terminal]
    #[arg(long, short, value_name = "FILE")]
    #[arg(value_parser = clap::builder::TypedValueParser::try_map(
        clap::builder::PathBufValueParser::new(), PictureFile::new))]
    out: Option<PictureFile>,

    /// Draw only case number N, from 1 [default: all, on one sheet or on a PDF page each]
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,

    #[command(flatten)]
    print: Print,
}

impl Canvas {
    /// Draws the chosen `cases`. `draw` gets each with its number from 0.
    pub fn show<'a, Case: Sync, F: Figure>(
        &self,
        cases: &'a [Case],
        cells: impl Fn(&Case) -> usize,
        draw: impl Fn(usize, &'a Case) -> Drawing<F> + Send + Sync,
    ) -> Result<Status, Failure> {
        let chosen = self.choose(cases.len())?;
        self.check_limits(cases[chosen.clone()].iter().map(cells))?;
        let several = chosen.len() > 1;
        // It owns `draw`, so that what a search holds is freed before the picture is made.
        let draw = move |case: usize| {
            let Drawing { figure, status, caption, reason } = draw(case, &cases[case]);
            let reason = reason.or_else(|| caption.clone().filter(|_| status != Status::Done));
            let number = several.then(|| format!("case {}", case + 1));
            let caption = number.into_iter().chain(caption).reduce(|all, part| all + ": " + &part);
            Drawing { figure, status, caption, reason }
        };
        let Some(file) = &self.out else {
            return batch::run(chosen.len(), |place| {
                let drawing = draw(chosen.start + place);
                let gap = if place == 0 { "" } else { "\n" };
                let caption = drawing.caption.map(|caption| caption + "\n").unwrap_or_default();
                let text = format!("{gap}{caption}{}", drawing.figure.text());
                Answer::new(drawing.status, text).with_note(drawing.reason)
            });
        };
        let drawings: Vec<_> = chosen.into_par_iter().map(draw).collect();
        // The pages of a PDF file are made one at a time.
        let bytes: usize = drawings.iter().map(|drawing| drawing.figure.bytes()).sum();
        if several && file.format != Format::Pdf && bytes > MAX_SHEET_BYTES {
            return Err(Failure::bad_input(
                "these pictures are too much for one sheet; write a .pdf file, which has a page \
                 for each, or choose one with --case N",
            ));
        }
        let mut worst = Status::Done;
        for (case, Drawing { status, reason, .. }) in (1..).zip(&drawings) {
            worst = worst.max(*status);
            match reason {
                Some(reason) if several => output::note(format_args!("case {case}: {reason}")),
                Some(reason) => output::note(reason),
                None => {}
            }
        }
        self.print.save(
            file,
            drawings.iter().map(|Drawing { figure, caption, .. }| {
                caption.iter().fold(figure.scene(), |scene, text| scene.captioned(text))
            }),
        )?;
        Ok(worst)
    }

    /// The numbers of the cases to draw, from 0.
    pub fn choose(&self, cases: usize) -> Result<std::ops::Range<usize>, Failure> {
        match self.case.map(NonZeroUsize::get) {
            None => Ok(0..cases),
            Some(case) if case <= cases => Ok(case - 1..case),
            Some(case) => Err(Failure::bad_input(format_args!(
                "there is no case {case}: the input ends with case {cases}"
            ))),
        }
    }

    fn check_limits(&self, cells: impl ExactSizeIterator<Item = usize>) -> Result<(), Failure> {
        let cases = cells.len();
        let (largest, total) = cells.fold((0, 0), |(largest, total): (usize, usize), cells| {
            (largest.max(cells), total.saturating_add(cells))
        });
        let complaint = if largest > MAX_CELLS {
            format!("a picture holds at most {MAX_CELLS} cells, and this one has {largest}")
        } else if self.out.is_some() && (cases > MAX_CASES_IN_A_FILE || total > MAX_CELLS) {
            format!(
                "a file holds at most {MAX_CASES_IN_A_FILE} cases and {MAX_CELLS} cells, and the \
                 input has {cases} cases and {total} cells; choose one with --case N"
            )
        } else {
            return Ok(());
        };
        Err(Failure::bad_input(complaint))
    }
}
