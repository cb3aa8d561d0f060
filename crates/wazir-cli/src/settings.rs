//! Reading a settings file.

use std::path::Path;

use serde::de::DeserializeOwned;

use crate::{failure::Failure, input::Input};

/// The TOML file at `path`.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Failure> {
    let Input { name, bytes } = Input::read(path)?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if is_garbled {
        return Err(Failure::bad_input(format_args!("{name} is not Unicode; save it as UTF-8")));
    }
    toml::from_str(&text).map_err(|error| {
        Failure::bad_input(format_args!("{name}: {}", error.to_string().trim_end()))
    })
}
