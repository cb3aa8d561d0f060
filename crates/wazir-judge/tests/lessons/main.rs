//! Holds the lessons in `docs/lessons` to the code, in both languages.

mod figures;
mod lesson;
mod mistakes;

use std::fs;

use lesson::{LANGUAGES, Lesson};

const PROBLEMS: [&str; 3] = ["path", "knights", "turns"];

#[test]
fn each_lesson_ends_in_the_solutions_that_the_packages_ship() {
    for problem in PROBLEMS {
        for lesson in Lesson::both(problem) {
            let files = [("cpp", "solution.cpp"), ("python", "solution.py"), ("java", "Main.java")];
            for (language, file) in files {
                let file = format!("{}/assets/{problem}/{file}", env!("CARGO_MANIFEST_DIR"));
                let code = fs::read_to_string(&file).unwrap();
                assert_eq!(lesson.blocks(language).collect::<Vec<_>>(), [&code], "{lesson}");
                assert!(code.is_ascii(), "javac on Windows would not read {file} as UTF-8");
            }
        }
    }
}

#[test]
fn both_languages_have_the_same_places_and_inputs() {
    for name in PROBLEMS.into_iter().chain(["judges"]) {
        let [english, chinese] = LANGUAGES.map(|language| Lesson::read(name, language));
        assert!(english.anchors().eq(chinese.anchors()), "{name}");
        assert!(english.blocks("text try").eq(chinese.blocks("text try")), "{name}");
    }
}
