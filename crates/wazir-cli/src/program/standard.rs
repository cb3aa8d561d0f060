//! The versions of each compiled language that judges offer.

/// A version of a language: its name, and the command that compiles it.
pub type Standard = (&'static str, &'static str);

/// Judges offer several standards, and none takes every program. The usual one comes first.
pub const C: [Standard; 4] = [
    ("C11", "gcc -O2 -std=gnu11 -DONLINE_JUDGE -lm"),
    ("C23", "gcc -O2 -std=gnu2x -DONLINE_JUDGE -lm"),
    ("C89", "gcc -O2 -std=gnu89 -DONLINE_JUDGE -lm"),
    ("C++17", "g++ -O2 -std=gnu++17 -DONLINE_JUDGE"),
];
pub const CPP: [Standard; 6] = [
    ("C++17", "g++ -O2 -std=gnu++17 -DONLINE_JUDGE"),
    ("C++14", "g++ -O2 -std=gnu++14 -DONLINE_JUDGE"),
    ("C++11", "g++ -O2 -std=gnu++11 -DONLINE_JUDGE"),
    ("C++20", "g++ -O2 -std=gnu++2a -DONLINE_JUDGE"),
    ("C++98", "g++ -O2 -std=gnu++98 -DONLINE_JUDGE"),
    ("C++23", "g++ -O2 -std=gnu++2b -DONLINE_JUDGE"),
];
pub const RUST: [Standard; 2] = [
    ("Rust 2024", "rustc -O --edition=2024 --crate-name=program"),
    ("Rust 2021", "rustc -O --edition=2021 --crate-name=program"),
];

/// Whether `errors` are about the standard itself, as Dev-C++'s old compiler's are for C++17.
pub fn is_unknown((_, line): Standard, errors: &str) -> bool {
    let mut refusals = errors.lines().filter(|error| error.contains("unrecognized command"));
    let option = line.split(' ').find(|word| word.starts_with("-std="));
    option.is_some_and(|option| refusals.any(|refusal| refusal.contains(option)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_standard_is_told_from_a_mistake_in_the_program() {
        let refusal = "g++.exe: error: unrecognized command line option '-std=gnu++17'";
        assert!(is_unknown(CPP[0], refusal));
        assert!(!is_unknown(CPP[1], refusal));
        assert!(!is_unknown(CPP[0], "a.cpp:1:1: note: only available with '-std=gnu++17'"));
    }
}
