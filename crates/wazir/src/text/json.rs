//! Cases as the JSON objects that the front ends print: one after another, or in an array.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Map, Value};

use super::{
    error::ParseError,
    reader::{Reader, Token},
};

/// Enough for the largest puzzle, with a field on each line. A tree of values takes far more.
const MAX_OBJECT_BYTES: usize = 32 << 20;

/// Whether `line` opens an object or an array.
pub(crate) fn starts(line: Token) -> bool {
    line.text == "[" || line.text.trim_start_matches(['[', ' ']).starts_with('{')
}

/// An object that knows where it stands.
pub(crate) struct Object<'a> {
    pub fields: Map<String, Value>,
    first_line: Token<'a>,
}

impl Object<'_> {
    /// An error that marks the object as not what was `expected`.
    pub fn error(&self, found: impl Display, expected: impl Display) -> ParseError {
        self.first_line.error(expected).found(found.to_string())
    }

    /// The value of the field `name`.
    pub fn field<T: DeserializeOwned>(&self, name: &str, expected: &str) -> Result<T, ParseError> {
        let expected = format_args!("`{name}` with {expected}");
        let value = self.fields.get(name);
        let value = value.ok_or_else(|| self.error("an object without it", expected))?;
        T::deserialize(value).map_err(|why| self.error(why, expected))
    }

    /// `error`, which is in the text of a field, as one in this object.
    pub fn blame(&self, error: ParseError) -> ParseError {
        self.error(error.found, error.expected)
    }
}

/// Reads the next object, with any brackets and commas around it.
pub(crate) fn object<'a>(reader: &mut Reader<'a>) -> Result<Object<'a>, ParseError> {
    const EXPECTED: &str = "a JSON object";
    reader.skip_any(b'[');
    let rest = reader.rest();
    let text = &rest.text[..rest.text.floor_char_boundary(MAX_OBJECT_BYTES)];
    let mut objects = Deserializer::from_str(text).into_iter();
    match objects.next().ok_or_else(|| reader.ended(EXPECTED))? {
        Ok(fields) => {
            let length = objects.byte_offset();
            reader.go_past(rest.slice(0..length));
            reader.skip_any(b']');
            Ok(Object {
                fields,
                first_line: rest.slice(0..text[..length].find('\n').unwrap_or(length)),
            })
        }
        Err(why) if why.is_eof() => Err(reader.ended("the rest of a JSON object")),
        Err(why) => {
            let above = text.split_inclusive('\n').take(why.line().saturating_sub(1));
            let offset = above.map(str::len).sum::<usize>() + why.column().saturating_sub(1);
            let start = text.floor_char_boundary(offset);
            Err(rest.slice(start..text.ceil_char_boundary(start + 1)).error("well-formed JSON"))
        }
    }
}

/// Reads all that is left as objects, of which there are at most `most`.
pub(crate) fn objects<Case>(
    reader: &mut Reader,
    most: usize,
    read: impl Fn(&Object) -> Result<Case, ParseError>,
) -> Result<Vec<Case>, ParseError> {
    let mut cases = Vec::new();
    while reader.peek().is_some() {
        let object = object(reader)?;
        if cases.len() == most {
            return Err(object.error("one case too many", format_args!("at most {most}")));
        }
        cases.push(read(&object)?);
    }
    Ok(cases)
}
