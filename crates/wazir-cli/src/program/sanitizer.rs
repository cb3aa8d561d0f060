//! Reads what the address and undefined-behaviour sanitizers report.

use std::path::Path;

use wazir_judge::stress::Advice;

pub const OPTIONS: [&str; 4] =
    ["-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
pub const ENVIRONMENT: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

/// The first report in `errors`, with the innermost line of `source` that led to it. The place
/// that a sanitizer names itself is often in a library.
pub fn first_report(errors: &str, source: &Path) -> Option<Advice> {
    let undefined = errors.split_once(": runtime error: ").and_then(|(before, rest)| {
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        Some((rest.lines().next()?, &errors[line_start..]))
    });
    let (what, trace) = undefined.or_else(|| {
        let (_, rest) = errors.split_once("ERROR: AddressSanitizer: ")?;
        Some((rest.split_whitespace().next()?, rest))
    })?;
    let file = format!("{}:", source.file_name()?.display());
    let line_number = |(start, _): (usize, _)| {
        let is_whole_name = start == 0 || trace[..start].ends_with([' ', '/', '\\']);
        let digits = trace[start + file.len()..].split(|it: char| !it.is_ascii_digit()).next()?;
        digits.parse::<u32>().ok().filter(|_| is_whole_name)
    };
    let line = trace.match_indices(&file).find_map(line_number);
    Some(Advice::UndefinedBehaviour {
        what: what.replace(char::is_control, ""),
        place: line.map(|line| format!("{}:{line}", source.display())),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_place_is_in_the_program_and_not_in_a_library() {
        let errors = "==1==ERROR: AddressSanitizer: global-buffer-overflow on address 0x55\n\
            #0 0x7f in scanf_common ../sanitizer_common/extra.cpp:342\n\
            #1 0x55 in main /home/me/a.cpp:24\n";
        let (what, place) = ("global-buffer-overflow".to_owned(), Some("a.cpp:24".to_owned()));
        let expected = Advice::UndefinedBehaviour { what, place };
        assert_eq!(first_report(errors, Path::new("a.cpp")), Some(expected));
    }
}
