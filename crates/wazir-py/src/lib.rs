//! The native part of the Python package `wazir`. It converts values and errors, and holds no logic.

#![allow(clippy::needless_pass_by_value, reason = "PyO3 hands over converted arguments by value")]

mod convert;
mod errors;
mod knights;
mod map;
mod path;
mod picture;
mod turns;
mod watch;

use pyo3::prelude::*;

type Register = fn(&Bound<'_, PyModule>) -> PyResult<()>;

#[pymodule]
fn _native(native: &Bound<'_, PyModule>) -> PyResult<()> {
    let python = native.py();
    watch::note_process();
    native.add("__version__", env!("CARGO_PKG_VERSION"))?;
    native.add_class::<picture::Picture>()?;
    let imported = python.import("sys")?.getattr("modules")?;
    let puzzles: [(&str, Register); 3] =
        [("path", path::register), ("knights", knights::register), ("turns", turns::register)];
    for (name, register) in puzzles {
        let module = PyModule::new(python, &format!("wazir.{name}"))?;
        register(&module)?;
        imported.set_item(module.name()?, &module)?;
        native.add(name, module)?;
    }
    Ok(())
}
