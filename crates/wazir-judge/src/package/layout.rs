//! Where each judge wants the files of a package.

use std::{collections::BTreeMap, fmt::Write};

use super::{
    contents::{Package, Test},
    statement::{self, LANGUAGES},
};

/// The text of each file, by its path in the package.
pub type Files = BTreeMap<String, String>;

/// Makes the shipped validator and checker speak the protocol of Kattis in place of testlib's.
const FOR_KATTIS: &str = "#define KATTIS\n";

impl Package {
    /// The validator as one file.
    fn validator(&self) -> String {
        self.validator.replace("#include \"../strict.h\"\n", asset!("strict.h"))
    }

    /// Each test with a name such as `07`, and the number of its subtask from 1.
    fn numbered_tests(&self) -> impl Iterator<Item = (String, usize, &Test)> {
        let tests = ((1..).zip(&self.subtasks))
            .flat_map(|(number, subtask)| subtask.tests.iter().map(move |test| (number, test)));
        (1..).zip(tests).map(|(name, (subtask, test))| (format!("{name:02}"), subtask, test))
    }

    /// Every test, side by side in `folder`.
    fn flat_tests(&self, folder: &str) -> Files {
        let tests = self.numbered_tests();
        tests.flat_map(|(name, _, test)| test.files(&format!("{folder}{name}"), "out")).collect()
    }
}

impl Test {
    fn files(&self, stem: &str, ending: &str) -> [(String, String); 2] {
        [
            (format!("{stem}.in"), self.input.clone()),
            (format!("{stem}.{ending}"), self.answer.clone()),
        ]
    }
}

/// The legacy format of Kattis.
pub fn kattis(package: &Package) -> Files {
    let Package { origin, limits, .. } = package;
    let validation = if package.checker.is_some() { "custom" } else { "default" };
    let settings = format!(
        "# {origin}\nname: {}\ntype: scoring\nvalidation: {validation}\n\
         grading:\n  show_test_data_groups: true\nlimits:\n  memory: {}\n  output: 16\n",
        statement::title(package, 0),
        limits.mebibytes
    );
    let all_groups = |flags| format!("on_reject: continue\nrange: 0 100\ngrader_flags: {flags}\n");
    let group = |points| {
        format!("on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n")
    };
    let mut files = Files::from(
        [
            ("problem.yaml", settings),
            (".timelimit", format!("{}\n", limits.time.as_secs())),
            ("data/testdata.yaml", all_groups("ignore_sample")),
            ("data/sample/testdata.yaml", group(0)),
            ("data/secret/testdata.yaml", all_groups("first_error accept_if_any_accepted")),
            ("input_validators/validator.cpp", FOR_KATTIS.to_owned() + &package.validator()),
        ]
        .map(|(path, text)| (path.to_owned(), text)),
    );
    let checker = package.checker.map(|checker| FOR_KATTIS.to_owned() + checker);
    files.extend(checker.map(|text| ("output_validators/checker/checker.cpp".to_owned(), text)));
    for (suffix, language) in LANGUAGES {
        let path = format!("problem_statement/problem.{suffix}.tex");
        files.insert(path, statement::latex(package, language));
    }
    for (place, &(name, source)) in package.solutions.iter().enumerate() {
        let verdict = if place == 0 { "accepted" } else { "partially_accepted" };
        files.insert(format!("submissions/{verdict}/{name}"), source.to_owned());
    }
    for (number, sample) in (1..).zip(&package.samples) {
        files.extend(sample.files(&format!("data/sample/{number}"), "ans"));
    }
    for (number, subtask) in (1..).zip(&package.subtasks) {
        files.insert(format!("data/secret/subtask{number}/testdata.yaml"), group(subtask.points));
    }
    for (name, subtask, test) in package.numbered_tests() {
        files.extend(test.files(&format!("data/secret/subtask{subtask}/{name}"), "ans"));
    }
    files
}

/// The test data for Luogu, which takes nothing else.
pub fn luogu(package: &Package) -> Files {
    let (time, memory) = (package.limits.time.as_millis(), package.limits.mebibytes << 10);
    // Luogu adds up the scores of the tests, so each takes a share of its subtask's points.
    let scores = package.subtasks.iter().flat_map(|subtask| {
        let count = subtask.tests.len();
        (0..count).map(move |place| (subtask.points + place) / count)
    });
    let mut settings = String::new();
    for ((name, subtask, _), score) in package.numbered_tests().zip(scores) {
        let _ = write!(
            settings,
            "{name}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n  score: {score}\n  \
             subtaskId: {subtask}\n"
        );
    }
    let mut files = package.flat_tests("");
    files.insert("config.yml".to_owned(), settings);
    files.extend(package.checker.map(|checker| ("checker.cpp".to_owned(), checker.to_owned())));
    files
}

/// The test data for Hydro, with the [`documents`].
pub fn hydro(package: &Package) -> Files {
    let (time, memory) = (package.limits.time.as_secs(), package.limits.mebibytes);
    let mut files = documents(package);
    files.extend(package.flat_tests(""));
    let mut settings = format!("type: default\ntime: {time}s\nmemory: {memory}m\n");
    // Hydro takes the language from a file's ending, and knows C++ as `cc`.
    for role in ["checker", "validator"] {
        if let Some(source) = files.remove(&format!("{role}.cpp")) {
            files.insert(format!("{role}.cc"), source);
            let _ = writeln!(settings, "{role}: {role}.cc");
        }
    }
    settings += if package.checker.is_some() { "checker_type: testlib\n" } else { "" };
    settings += "subtasks:\n";
    for (number, subtask) in (1..).zip(&package.subtasks) {
        let points = subtask.points;
        let _ =
            write!(settings, "  - id: {number}\n    score: {points}\n    type: min\n    cases:\n");
        for (name, ..) in package.numbered_tests().filter(|&(_, owner, _)| owner == number) {
            let _ = write!(settings, "      - input: {name}.in\n        output: {name}.out\n");
        }
    }
    files.insert("config.yaml".to_owned(), settings);
    files
}

/// Folders of tests beside the [`documents`].
pub fn plain(package: &Package) -> Files {
    let mut files = documents(package);
    files.extend(package.flat_tests("tests/"));
    for (number, sample) in (1..).zip(&package.samples) {
        files.extend(sample.files(&format!("samples/{number}"), "out"));
    }
    files
}

/// The statements, the programs, and a page that says how they fit the tests.
pub fn documents(package: &Package) -> Files {
    let mut files = Files::new();
    for (suffix, language) in LANGUAGES {
        files.insert(format!("statement.{suffix}.md"), statement::markdown(package, language));
    }
    let programs = package.checker.map(|checker| ("checker.cpp", checker));
    let programs = programs.into_iter().chain(package.solutions.iter().copied());
    files.extend(programs.map(|(name, source)| (name.to_owned(), source.to_owned())));
    files.insert("validator.cpp".to_owned(), package.validator());
    files.insert("README.md".to_owned(), overview(package));
    files
}

fn overview(package: &Package) -> String {
    let judging = if package.checker.is_some() {
        "A test has many right answers. Run `checker INPUT OUTPUT ANSWER`, as with testlib."
    } else {
        "Each test has one right answer, so the judge only compares tokens."
    };
    let mut text = format!(
        "# {}\n\n{}\n\n{judging}\nThe validator reads a test on standard input, and exits with 0 if \
         its format and bounds are legal.\n\n| Subtask | Points | Tests |\n|---|---|---|\n",
        statement::title(package, 0),
        package.origin
    );
    let mut last = 0;
    for (number, subtask) in (1..).zip(&package.subtasks) {
        let first = last + 1;
        last += subtask.tests.len();
        let _ = writeln!(text, "| {number} | {} | {first:02} to {last:02} |", subtask.points);
    }
    text
}
