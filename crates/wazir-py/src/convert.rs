//! Cells, sizes, text and large numbers, between Python and the library.

use std::{
    ffi::CString,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
};

use pyo3::{
    exceptions::PyUserWarning,
    prelude::*,
    pybacked::{PyBackedBytes, PyBackedStr},
    types::{PyBytes, PyInt},
};
use wazir::{
    grid::{Cell, Size},
    path::BigUint,
    text::{ParseError, Parsed},
};

use crate::errors::{invalid, malformed};

/// A row and a column as they come in: any sequence of two, such as a list from JSON.
pub type Place = [u32; 2];

/// A row and a column as they go out.
pub type Pair = (usize, usize);

/// The most puzzles that one call makes, as for the command.
const MAX_GENERATED: usize = 1_000_000;

pub fn cell([row, column]: Place) -> Cell {
    Cell::new(row as usize, column as usize)
}

pub fn pair(cell: Cell) -> Pair {
    (cell.row, cell.column)
}

pub fn pairs(cells: &[Cell]) -> Vec<Pair> {
    cells.iter().copied().map(pair).collect()
}

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// Converts each item of any iterable, where `extract` would take only a sequence.
pub fn each<'py, Item>(
    items: &Bound<'py, PyAny>,
    mut convert: impl FnMut(Bound<'py, PyAny>) -> PyResult<Item>,
) -> PyResult<Vec<Item>> {
    let mut converted = Vec::with_capacity(items.len().unwrap_or(0).min(MAX_GENERATED));
    for item in items.try_iter()? {
        converted.push(convert(item?)?);
    }
    Ok(converted)
}

pub fn cells(places: &Bound<'_, PyAny>) -> PyResult<Vec<Cell>> {
    each(places, |place| place.extract().map(cell))
}

/// A number of puzzles to make, once it is known to be in range.
pub fn generated(count: usize) -> PyResult<usize> {
    if count > MAX_GENERATED {
        return Err(invalid(format_args!("count is at most {MAX_GENERATED}")));
    }
    Ok(count)
}

/// The side of a square, or a width and a height.
#[derive(FromPyObject)]
pub enum Extent {
    #[pyo3(annotation = "int")]
    Square(usize),
    #[pyo3(annotation = "tuple[int, int]")]
    Rectangle([usize; 2]),
}

impl From<Extent> for Size {
    fn from(extent: Extent) -> Self {
        match extent {
            Extent::Square(side) => Self::square(side),
            Extent::Rectangle([width, height]) => Self::new(width, height),
        }
    }
}

#[derive(FromPyObject)]
pub enum Text {
    #[pyo3(annotation = "str")]
    Decoded(PyBackedStr),
    #[pyo3(annotation = "bytes")]
    Encoded(PyBackedBytes),
}

impl Text {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Decoded(text) => text.as_bytes(),
            Self::Encoded(bytes) => bytes,
        }
    }

    /// The cases that `parse` finds. Whatever it skips becomes a warning.
    pub fn cases<Case: Send>(
        &self,
        python: Python<'_>,
        parse: impl FnOnce(&[u8]) -> Result<Parsed<Case>, ParseError> + Send,
    ) -> PyResult<Vec<Case>> {
        let bytes = self.bytes();
        let parsed = python.detach(|| parse(bytes)).map_err(malformed)?;
        for note in parsed.notes() {
            PyErr::warn(python, &python.get_type::<PyUserWarning>(), &CString::new(note)?, 1)?;
        }
        Ok(parsed.cases)
    }
}

// PyO3's own conversions are for an older `num-bigint`.
pub fn python_int<'py>(python: Python<'py>, number: &BigUint) -> PyResult<Bound<'py, PyAny>> {
    let bytes = PyBytes::new(python, &number.to_bytes_le());
    python.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
}

pub fn big_uint(number: &Bound<'_, PyInt>) -> PyResult<BigUint> {
    let bits: usize = number.call_method0("bit_length")?.extract()?;
    let bytes = number.call_method1("to_bytes", (bits.div_ceil(8), "little"))?;
    Ok(BigUint::from_bytes_le(bytes.extract()?))
}
