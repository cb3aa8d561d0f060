//! `score`: points for a class's programs.

use std::{io::Write, path::PathBuf};

use tabwriter::TabWriter;
use wazir_judge::{
    Problem,
    package::{Contents, Package},
};

use super::{
    class::{self, Marks},
    export::stored,
    files,
};
use crate::{
    failure::{Failure, Status},
    output,
    program::Program,
};

/// Give points to a class's programs, on the tests of a package
#[derive(clap::Args)]
pub struct Score {
    /// Programs in C, C++, Python, Rust or Java, or folders of them
    #[arg(value_name = "FILE", required = true)]
    programs: Vec<PathBuf>,

    /// The folder or zip that `export` wrote, whose tests and limits to use
    #[arg(long, value_name = "PATH")]
    package: Option<PathBuf>,

    /// Without --package, use the tests that `export --seed S` makes
    #[arg(long, value_name = "S", default_value_t = 0, conflicts_with = "package")]
    seed: u64,

    /// Print CSV for a spreadsheet
    #[arg(long)]
    csv: bool,
}

impl Score {
    pub fn run<P: Problem>(
        self,
        contents: impl FnOnce(u64) -> Contents<P::Case>,
    ) -> Result<Status, Failure> {
        let sources = files::expanded(&self.programs, Program::is_source)?;
        let exam = match &self.package {
            Some(path) => stored::exam::<P>(path)?,
            None => Package::new::<P>(contents(self.seed), self.seed).exam::<P>(),
        };
        let subtasks = exam.points().len();
        let mut header = vec!["program".to_owned()];
        header.extend((1..=subtasks).map(|number| format!("subtask {number}")));
        header.extend(["points", "first failure"].map(String::from));
        let marks = class::score_all(&exam, &sources)?;
        let rows = (sources.iter().zip(&marks))
            .map(|(source, marks)| row(source.display().to_string(), marks, subtasks));
        output::print(if self.csv { csv(header, rows) } else { table(header, rows) })
    }
}

fn row(name: String, marks: &Marks, subtasks: usize) -> Vec<String> {
    let points = marks.as_ref().map_or(vec![0; subtasks], |score| score.points.clone());
    let mut row = vec![name];
    row.extend(points.iter().chain([&points.iter().sum()]).map(usize::to_string));
    row.push(class::first_failure(marks).unwrap_or_default());
    // A name or a compiler's message must not steer a terminal, or start another row.
    row.iter().map(|cell| cell.replace(char::is_control, "\u{fffd}")).collect()
}

fn table(header: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    let mut table = TabWriter::new(Vec::new());
    for row in [header].into_iter().chain(rows) {
        writeln!(table, "{}", row.join("\t")).expect("memory takes any write");
    }
    table.into_inner().expect("memory takes any write")
}

fn csv(header: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for mut row in [header].into_iter().chain(rows) {
        // A spreadsheet would take such a name for a formula or a number.
        let is_number = !row[0].contains(char::is_alphabetic) || row[0].parse::<f64>().is_ok();
        if is_number || row[0].trim_start().starts_with(['=', '+', '-', '@']) {
            row[0].insert(0, '\'');
        }
        writer.write_record(row).expect("memory takes any write");
    }
    let text = writer.into_inner().expect("memory takes any write");
    // Excel reads UTF-8 only after a byte-order mark.
    if text.is_ascii() { text } else { ["\u{feff}".as_bytes(), &text].concat() }
}
