//! What a program's text adds to the evidence of its runs.

/// The lines that are sure to be compiled: none under `#if`, and without comments.
fn live_lines(source: &str) -> Vec<&str> {
    let code = source.split("/*").enumerate().map(|(place, piece)| match piece.split_once("*/") {
        Some((_, after)) if place > 0 => after,
        _ => piece,
    });
    let mut conditions = 0_usize;
    let is_live = |line: &&str| {
        let directive = line.trim_start().strip_prefix('#').map(str::trim_start);
        match directive {
            Some(directive) if directive.starts_with("if") => conditions += 1,
            Some(directive) if directive.starts_with("endif") => {
                conditions = conditions.saturating_sub(1);
            }
            _ => {}
        }
        conditions == 0 && directive.is_none()
    };
    let lines = code.flat_map(str::lines).filter(is_live);
    lines.map(|line| line.split_once("//").map_or(line, |(code, _)| code)).collect()
}

fn words(source: &str) -> Vec<&str> {
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let words = live_lines(source).into_iter().flat_map(|line| line.split(is_gap));
    words.filter(|word| !word.is_empty()).collect()
}

pub fn opens_files(source: &str) -> bool {
    words(source).iter().any(|word| ["freopen", "fopen", "ifstream", "ofstream"].contains(word))
}

/// Java's `main` is `void` by rights, and has `static` or `String` beside it.
pub fn has_void_main(source: &str) -> bool {
    let words = words(source);
    words.windows(2).any(|pair| pair == ["void", "main"]) && !words.contains(&"String")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_live_code_opens_files() {
        assert!(opens_files("/* a */ int main() {\n  freopen(\"in\", \"r\", stdin); // b\n}"));
        for dead in [
            "// freopen(x);",
            "f(); /* freopen(x);\n freopen(y); */ g();",
            "#ifndef ONLINE_JUDGE\n freopen(x);\n#endif",
            "#define FILES freopen(x)",
        ] {
            assert!(!opens_files(dead), "{dead}");
        }
    }
}
