//! The library's errors as the exceptions of `wazir.errors`.

use std::fmt::Display;

use pyo3::{exceptions::PyValueError, import_exception, prelude::*};

import_exception!(wazir.errors, GaveUp);
import_exception!(wazir.errors, ParseError);
import_exception!(wazir.errors, WrongAnswer);

pub fn gave_up(why: impl Display) -> PyErr {
    GaveUp::new_err(why.to_string())
}

pub fn invalid(why: impl Display) -> PyErr {
    PyValueError::new_err(why.to_string())
}

pub fn malformed(error: wazir::text::ParseError) -> PyErr {
    ParseError::new_err((error.to_string(), error.line, error.column))
}

pub fn wrong(fault: impl Display) -> PyErr {
    WrongAnswer::new_err(fault.to_string())
}
