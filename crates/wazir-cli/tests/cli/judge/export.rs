use std::{collections::BTreeMap, fs, io};

use super::{Desk, PUZZLES};
use crate::run::stdout;

fn unzipped(desk: &Desk, name: &str) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(fs::File::open(desk.path(name)).unwrap()).unwrap();
    let places = 0..zip.len();
    let entry = |place| {
        let file = zip.by_index(place).unwrap();
        (file.name().unwrap().to_string(), io::read_to_string(file).unwrap())
    };
    places.map(entry).collect()
}

#[track_caller]
pub fn export(desk: &Desk, puzzle: &str, options: &str) {
    let outcome = desk.wazir(&format!("{puzzle} export {options}"), "");
    assert_eq!((outcome.code, &*outcome.stdout), (0, ""), "{}", outcome.stderr);
}

/// The tests of the plain package `p`, without their endings.
fn test_names(desk: &Desk) -> impl Iterator<Item = String> {
    let names = (1..).map(|number| format!("p/tests/{number:02}"));
    names.take_while(|name| desk.path(&format!("{name}.in")).exists())
}

#[test]
fn every_test_is_legal_and_has_its_answer() {
    for (puzzle, dialect) in
        PUZZLES.map(|puzzle| (puzzle, "")).into_iter().chain([("knights", "--dialect uva")])
    {
        let desk = Desk::new();
        export(&desk, puzzle, &format!("--judge plain --seed 5 --out p {dialect}"));
        let names: Vec<_> = test_names(&desk).collect();
        assert!(names.len() >= if dialect.is_empty() { 10 } else { 6 });
        for name in names {
            let input = desk.read(&format!("{name}.in"));
            assert_eq!(stdout(&format!("{puzzle} validate {dialect}"), &input), "legal\n");
            assert!(
                stdout(&format!("{puzzle} solve {dialect}"), &input)
                    == desk.read(&format!("{name}.out"))
            );
        }
        assert!(desk.read("p/statement.zh.md").contains("样例输入"));
        assert!(desk.read("p/statement.en.md").contains(&desk.read("p/samples/1.in")));
    }
}

#[test]
fn a_luogu_zip_is_flat_and_scores_100() {
    let desk = Desk::new();
    export(&desk, "knights", "--judge luogu --out p.zip");
    let mut files = unzipped(&desk, "p.zip");
    let settings = files.remove("config.yml").unwrap();
    let scores = settings.lines().filter_map(|line| line.strip_prefix("  score: "));
    assert_eq!(scores.map(|score| score.parse::<u32>().unwrap()).sum::<u32>(), 100);
    let tests = settings.lines().filter_map(|line| line.strip_suffix(".in:"));
    let names = tests.flat_map(|test| [format!("{test}.in"), format!("{test}.out")]);
    assert!(names.eq(files.into_keys()));
    assert!(desk.path("p.extras/solution.cpp").exists());
}

#[test]
fn a_hydro_zip_has_the_files_that_it_names_and_the_same_bytes_each_time() {
    let desk = Desk::new();
    export(&desk, "knights", "--judge hydro --seed 1 --out p.zip");
    let files = unzipped(&desk, "p.zip");
    let settings = files["config.yaml"].lines().filter_map(|line| line.split_once(": "));
    let named = settings.map(|(_, value)| value).filter(|value| value.contains('.'));
    assert!(named.clone().count() > 20 && named.clone().all(|name| files.contains_key(name)));
    export(&desk, "knights", "--judge hydro --seed 1 --out q.zip --threads 1");
    assert!(fs::read(desk.path("p.zip")).unwrap() == fs::read(desk.path("q.zip")).unwrap());
}

#[test]
fn the_tests_are_pinned_with_any_number_of_threads() {
    let pins = [("path", 2_451_236_278), ("knights", 2_080_730_681), ("turns", 1_300_469_179)];
    for threads in [1, 2, 5] {
        let hash = |puzzle| {
            let desk = Desk::new();
            export(&desk, puzzle, &format!("--judge plain --seed 0 --out p --threads {threads}"));
            let inputs: String = test_names(&desk).map(|name| desk.read(&(name + ".in"))).collect();
            crc32fast::hash(inputs.as_bytes())
        };
        assert_eq!(pins.map(|(puzzle, _)| (puzzle, hash(puzzle))), pins);
    }
}

#[test]
fn nothing_is_overwritten_unasked() {
    let desk = Desk::new();
    fs::create_dir(desk.path("mine")).unwrap();
    desk.write("mine/notes", "keep");
    desk.write("mine/README.md", "Made by wazir knights export --seed 0");
    desk.write("mine.zip", "keep");
    export(&desk, "knights", "--judge kattis --out old");
    desk.write("old/notes", "keep");
    for options in [
        "--judge plain --out mine",
        "--judge plain --out mine --force",
        "--judge plain --out mine.zip --force",
        "--judge hydro --out mine --force",
        "--judge hydro --out mine.zip",
        "--judge hydro --out mine.zip --force",
        "--judge kattis --out old",
    ] {
        assert_eq!(desk.wazir(&format!("knights export {options}"), "").code, 2, "{options}");
    }
    assert_eq!(["mine/notes", "mine.zip", "old/notes"].map(|name| desk.read(name)), ["keep"; 3]);
    export(&desk, "knights", "--judge plain --out old --force");
    assert!(desk.path("old/README.md").exists() && !desk.path("old/problem.yaml").exists());
    assert!(!desk.path("old/data").exists());
    assert_eq!(desk.read("old/notes"), "keep");
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 3);
}

#[test]
fn a_second_export_keeps_all_that_the_setter_added_or_changed() {
    let desk = Desk::new();
    export(&desk, "knights", "--judge kattis --seed 1 --out p");
    fs::create_dir(desk.path("p/.git")).unwrap();
    let own =
        [".git/HEAD", "problem.yaml", "submissions/accepted/mine.py", "data/secret/subtask1/99.in"];
    let own = own.map(|name| format!("p/{name}"));
    for name in &own {
        desk.write(name, "keep");
    }
    let test = "p/data/secret/subtask4/19.in";
    let first = desk.read(test);
    let again = |seed| {
        desk.wazir(&format!("knights export --judge kattis --out p --force --seed {seed}"), "")
    };
    assert!(again(2).stderr.contains("kept your changes to problem.yaml"));
    assert_ne!(desk.read(test), first);

    let answer = desk.read("p/data/secret/subtask4/19.ans");
    desk.write(test, "keep");
    let refusal = again(3);
    assert!(refusal.code == 2 && refusal.stderr.contains("subtask4/19.in"), "{refusal:?}");
    assert_eq!(desk.read("p/data/secret/subtask4/19.ans"), answer);
    assert!(own.iter().map(|name| &**name).chain([test]).all(|name| desk.read(name) == "keep"));
}

#[test]
fn a_zip_is_replaced_only_while_nobody_has_changed_it() {
    let desk = Desk::new();
    export(&desk, "knights", "--judge luogu --out p.zip");
    export(&desk, "knights", "--judge luogu --out p.zip --force");
    let file = fs::File::options().read(true).write(true).open(desk.path("p.zip")).unwrap();
    let mut zip = zip::ZipWriter::new_append(file).unwrap();
    zip.start_file("99.in", zip::write::SimpleFileOptions::default()).unwrap();
    zip.finish().unwrap();
    let readme = desk.read("p.extras/README.md");
    let refusal = desk.wazir("knights export --judge luogu --out p.zip --force", "");
    assert!(refusal.code == 2 && refusal.stderr.contains("99.in"), "{refusal:?}");
    assert!(unzipped(&desk, "p.zip").contains_key("99.in"));
    assert_eq!(desk.read("p.extras/README.md"), readme);
}

#[test]
fn without_a_seed_the_tests_are_new_and_only_the_record_has_it() {
    let desk = Desk::new();
    let notes = desk.wazir("knights export --judge domjudge --out a.zip", "").stderr;
    let seed = notes.split("--seed ").nth(1).unwrap().split('`').next().unwrap();
    export(&desk, "knights", "--judge domjudge --out b.zip");
    export(&desk, "knights", &format!("--judge domjudge --out c.zip --seed {seed}"));
    let [first, other, again] = ["a.zip", "b.zip", "c.zip"].map(|name| unzipped(&desk, name));
    assert!(
        first == again
            && first["data/secret/subtask4/19.in"] != other["data/secret/subtask4/19.in"]
    );
    assert!(!first.values().any(|text| text.contains(seed)));
    let zip = zip::ZipArchive::new(fs::File::open(desk.path("a.zip")).unwrap()).unwrap();
    assert!(String::from_utf8_lossy(zip.comment()).contains(seed));
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_scratch_folder() {
    use rustix::process::{Pid, Signal, kill_process};

    let desk = Desk::new();
    let names = || -> Vec<_> {
        fs::read_dir(desk.path("")).unwrap().map(|entry| entry.unwrap().file_name()).collect()
    };
    let mut command = crate::run::command("knights export --judge kattis --out p");
    let mut export = command.current_dir(desk.path("")).spawn().unwrap();
    while export.try_wait().unwrap().is_none() {
        if !names().is_empty() {
            kill_process(Pid::from_child(&export), Signal::INT).unwrap();
            break;
        }
    }
    export.wait().unwrap();
    assert_eq!(names(), ["p"]);
    assert!(desk.path("p/problem.yaml").exists());
    let mut inside = fs::read_dir(desk.path("p")).unwrap().map(|entry| entry.unwrap().file_name());
    assert!(!inside.any(|name| name.to_string_lossy().starts_with(".tmp")));
}
