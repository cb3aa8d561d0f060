//! The game ID inside a link, a labelled line or a save file of Tatham's Tracks.

use percent_encoding::percent_decode_str;

use super::tracks;
use crate::{
    path::Puzzle,
    text::{Aside, ParseError, Reader, Skipped, Text, Token},
};

const GAME: &str = "Train Tracks";

/// Where in `line` a game ID or a random seed starts: at a size, and then `:` or `#`, escaped or not.
fn find_id(line: &str) -> Option<usize> {
    let is_digit = |digit: char| digit.is_ascii_digit();
    line.match_indices(['x', 'X']).find_map(|(cross, _)| {
        let before = line[..cross].trim_end_matches(is_digit);
        let after = line[cross + 1..].strip_prefix(is_digit)?.trim_start_matches(is_digit);
        let after = after.trim_start_matches(['d', 'e', 't', 'h', 'o']);
        let behind = |signs: [&str; 3]| signs.iter().find_map(|sign| after.strip_prefix(sign));
        // A title such as `8x8: easy` has no `S` before a count.
        let has_counts = |rest: &str| {
            rest.match_indices(['S', 's']).any(|(at, _)| rest[at + 1..].starts_with(is_digit))
        };
        let is_id = behind([":", "%3A", "%3a"]).is_some_and(has_counts)
            || ["#", "%23"].iter().any(|sign| after.starts_with(sign));
        (is_id && before.len() < cross).then_some(before.len())
    })
}

fn is_tracks_link(line: &str) -> bool {
    line.contains("/tracks.html")
}

/// Whether `line` holds a game ID somewhere, or is a link that should.
pub(super) fn has_id(line: Token) -> bool {
    find_id(line.text).is_some() || is_tracks_link(line.text)
}

/// Reads the ID in a `line` that [`has_id`].
pub(super) fn read_id(line: Token) -> Result<Puzzle, ParseError> {
    let Some(start) = find_id(line.text) else {
        return Err(line.error(tracks::WHERE_IDS_ARE).found("a link without a puzzle"));
    };
    // What ends a link, or a sentence around it.
    let id = line.text[start..].split(['&', ')', '>', ']']).next().unwrap_or_default();
    let id = line.slice(start..start + id.trim_end_matches(['.', '!', '?', '。']).len());
    if !id.text.contains('%') {
        return tracks::read(id);
    }
    let plain: Vec<u8> = percent_decode_str(id.text).collect();
    let text = Text::decode(&plain);
    tracks::read(text.reader().rest()).map_err(|error| id.error(error.expected).found(error.found))
}

pub(super) fn is_save_file(line: Token) -> bool {
    line.text.starts_with("SAVEFILE:")
}

/// The key and the value of a line such as `PARAMS  :5:5x5de`.
fn record(line: Token<'_>) -> Option<(&str, Token<'_>)> {
    let (key, rest) = line.text.split_once(':').filter(|(key, _)| key.len() <= 8)?;
    let (length, value) = rest.split_once(':')?;
    length.parse::<usize>().ok().filter(|_| key.starts_with(char::is_uppercase))?;
    Some((key.trim_end(), line.slice(line.text.len() - value.len()..line.text.len())))
}

/// Reads a saved game as its puzzle, without the player's moves.
pub(super) fn read_save_file(
    reader: &mut Reader,
    skipped: &mut Skipped,
) -> Result<Puzzle, ParseError> {
    let mut last = reader.line().ok_or_else(|| reader.ended("a save file"))?;
    let (mut size, mut description, mut first_move) = (None, None, None);
    while let Some(line) = reader.clone().line()
        && let Some((key, value)) = record(line).filter(|_| !is_save_file(line))
    {
        match key {
            "GAME" if !matches!(value.text, GAME | "Tracks") => {
                return Err(value.error(format_args!("a saved game of {GAME}")));
            }
            // `PARAMS` is for the next new game, and comes first.
            "PARAMS" | "CPARAMS" => size = Some(value),
            "DESC" => description = Some(value),
            "MOVE" | "SOLVE" => first_move = first_move.or(Some(line)),
            _ => {}
        }
        reader.go_past(line);
        last = line;
    }
    let (Some(size), Some(description)) = (size, description) else {
        let expected = "the lines `CPARAMS` and `DESC`, which hold the puzzle";
        return Err(last.reader().ended(expected).found("the end of the save file"));
    };
    if let Some(line) = first_move {
        skipped.aside(line, |line| Aside::Moves { line });
    }
    tracks::read_parts(size, description)
}
