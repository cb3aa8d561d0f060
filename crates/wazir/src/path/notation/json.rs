//! A puzzle as a JSON object: its counts, ends and clues as fields, or else its text as `puzzle`.

use serde::Deserialize;

use crate::{
    path::Puzzle,
    text::{ParseError, Reader, json},
};

const LISTS: [&str; 8] = ["columns", "rows", "ends", "pieces", "used", "empty", "absent", "route"];

/// Reads one object. `read_text` reads a puzzle in another notation.
pub(super) fn read(
    reader: &mut Reader,
    read_text: fn(&str) -> Result<Puzzle, ParseError>,
) -> Result<Puzzle, ParseError> {
    const EXPECTED: &str = "a puzzle with `columns`, `rows`, `ends` and any clues";
    let object = json::object(reader)?;
    // A name or a date may come along, but a misspelt list would lose clues.
    let mut lists = object.fields.iter().filter(|(_, value)| value.is_array());
    if let Some((name, _)) = lists.clone().find(|(name, _)| !LISTS.contains(&name.as_str())) {
        let expected = format_args!("only the lists `{}`", LISTS.join("`, `"));
        return Err(object.error(format_args!("the list {name:.48?}"), expected));
    }
    if object.fields.contains_key("puzzle") && lists.all(|(name, _)| name == "route") {
        let text: String = object.field("puzzle", "the text of a puzzle")?;
        return read_text(&text).map_err(|error| object.blame(error));
    }
    Puzzle::deserialize(&object.fields).map_err(|why| object.error(why, EXPECTED))
}
