//! Reading a file or standard input.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use wazir::text::{ParseError, Parsed};

use crate::{failure::Failure, output};

const MAX_MEBIBYTES: u64 = 256;

/// The argument that names a verb's input.
#[derive(clap::Args)]
pub struct InputFile {
    /// The input [default: standard input]
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub file: PathBuf,
}

impl InputFile {
    pub fn read(&self) -> Result<Input, Failure> {
        Input::read(&self.file)
    }
}

/// The bytes of an input, and what messages call it.
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    /// Reads the file at `path`, or standard input for `-`.
    pub fn read(path: &Path) -> Result<Self, Failure> {
        Ok(Self::read_by(path, |source, bytes| source.read_to_end(bytes))?.0)
    }

    /// As [`Self::read`], where `reader` need not keep the bytes that it has understood.
    pub fn read_by<T>(
        path: &Path,
        reader: impl FnOnce(&mut dyn Read, &mut Vec<u8>) -> io::Result<T>,
    ) -> Result<(Self, T), Failure> {
        let (name, bytes) = if path == Path::new("-") {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                output::note(format_args!("reading standard input; end it with {end}"));
            }
            ("standard input".to_owned(), read_bounded(io::stdin().lock(), 0, reader))
        } else {
            let read = |file: File| read_bounded(&file, file.metadata()?.len(), reader);
            (path.display().to_string(), File::open(path).and_then(read))
        };
        match bytes {
            Ok((bytes, read)) => Ok((Self { name, bytes }, read)),
            Err(error) => Err(Failure::bad_input(format_args!("cannot read {name}: {error}"))),
        }
    }

    /// The cases that `parse` finds, with a note for each thing that it skips.
    pub fn cases<Case>(
        &self,
        parse: impl FnOnce(&[u8]) -> Result<Parsed<Case>, ParseError>,
    ) -> Result<Vec<Case>, Failure> {
        let parsed = parse(&self.bytes).map_err(|error| self.malformed(error))?;
        parsed.notes().for_each(output::note);
        Ok(parsed.cases)
    }

    /// The failure that shows `error` in this input.
    pub fn malformed(&self, error: ParseError) -> Failure {
        Failure::Parse { source: self.name.clone(), error: Box::new(error) }
    }
}

fn read_bounded<T>(
    source: impl Read,
    known_length: u64,
    reader: impl FnOnce(&mut dyn Read, &mut Vec<u8>) -> io::Result<T>,
) -> io::Result<(Vec<u8>, T)> {
    let limit = MAX_MEBIBYTES << 20;
    if known_length <= limit {
        let mut bytes = Vec::with_capacity(known_length as usize + 1);
        let mut source = source.take(limit + 1);
        let read = reader(&mut source, &mut bytes)?;
        if source.limit() > 0 {
            return Ok((bytes, read));
        }
    }
    Err(io::Error::other(format!("it is larger than the limit of {MAX_MEBIBYTES} MiB")))
}
