//! What needs gcc, g++, Python and Java. `.ci/checks/6-judge.sh` runs these.

use std::{fs, process::Command};

use serde_json::Value;

use super::{
    Desk, PUZZLES,
    check::{harmless_variants, mutated, spoiled_variants},
    export::export,
};
use crate::run::{finish, stdout, wazir};

/// Each wrong example, with the start of its smallest failing input and words of its diagnosis.
const WRONG: [(&str, &str, &str); 17] = [
    ("path/wrong_answer/swapped_axes.cpp", "2\n1 2\n2 1\n", "swapped axes"),
    ("path/wrong_answer/first_arrival.py", "3\n", "ends early"),
    ("path/wrong_answer/never_up.rs", "3\n", "all four directions"),
    ("path/wrong_answer/OneCell.java", "1\n1\n1\n", "N = 1"),
    ("path/wrong_answer/byte_cells.c", "17\n", "in a byte"),
    ("path/wrong_answer/stays_visited.py", "3\n", "stays visited"),
    ("knights/wrong_answer/limit_14.cpp", "1\n", "a limit of 14"),
    ("knights/wrong_answer/limit_16.py", "1\n", "a limit of 16"),
    ("knights/wrong_answer/counts_boards.rs", "1\n11111\n01111\n00*11\n", "one too high"),
    ("knights/wrong_answer/StaleBest.java", "2\n", "state left over"),
    ("knights/wrong_answer/high_estimate.c", "1\n", "empty square"),
    ("knights/wrong_answer/by_columns.cpp", "1\n11111\n01111\n00*11\n", "swapped axes"),
    ("turns/wrong_answer/snake.rs", "1\n3\n", "straight too often"),
    ("turns/wrong_answer/one_short.py", "1\n3\n", "one turn short"),
    ("turns/wrong_answer/FromZero.java", "1\n2\n", "numbered from 0"),
    ("turns/wrong_answer/short_steps.c", "1\n182\n", "overflow"),
    ("turns/wrong_answer/stale_counter.cpp", "2\n2\n2\n", "state left over"),
];

fn stress(puzzle: &str, arguments: &str) -> Value {
    let outcome = wazir(&format!("{puzzle} stress --json --patience 0.5 {arguments}"), "");
    serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{outcome:?}"))
}

fn stress_example(name: &str) -> Value {
    stress(name.split_once('/').unwrap().0, &format!("examples/programs/{name}"))
}

fn compile(desk: &Desk, name: &str) {
    let mut compiler = Command::new("g++");
    compiler.args(["-O2", "-std=c++14", "-Wall", "-Wextra", "-Werror", "-o", name]);
    let outcome = finish(compiler.arg(format!("p/{name}.cpp")).current_dir(desk.path("")), "");
    assert_eq!(outcome.code, 0, "{}", outcome.stderr);
}

#[test]
#[ignore = "needs compilers"]
fn stress_catches_and_names_each_wrong_answer() {
    for (name, input, mistake) in WRONG {
        let report = stress_example(name);
        let text = |key: &str| report[key].as_str().unwrap_or_default();
        assert_eq!(text("verdict"), "wrong answer", "{name}");
        assert!(
            text("input").starts_with(input) && text("mistake").contains(mistake),
            "{name}: {report}"
        );
    }
}

#[test]
#[ignore = "needs compilers"]
fn stress_catches_each_slow_program() {
    for name in [
        "path/time_limit_exceeded/counts_last.cpp",
        "knights/time_limit_exceeded/no_estimate.cpp",
        "turns/time_limit_exceeded/search.cpp",
    ] {
        assert_eq!(stress_example(name)["verdict"], "time limit exceeded", "{name}");
    }
}

#[test]
#[ignore = "needs compilers"]
fn stress_passes_the_right_programs() {
    for (puzzle, arguments) in [
        ("path", "crates/wazir-judge/assets/path/solver.cpp"),
        ("path", "crates/wazir-judge/assets/path/solution.cpp"),
        ("knights", "crates/wazir-judge/assets/knights/solution.cpp"),
        ("turns", "crates/wazir-judge/assets/turns/solution.cpp"),
        ("turns", "examples/programs/turns/accepted/bands.py"),
    ] {
        assert_eq!(stress(puzzle, arguments)["verdict"], "passed", "{arguments}");
    }
}

#[test]
#[ignore = "needs compilers"]
fn stress_passes_the_lessons_python_and_java() {
    for puzzle in PUZZLES {
        for file in ["solution.py", "Main.java"] {
            let arguments = format!("crates/wazir-judge/assets/{puzzle}/{file}");
            assert_eq!(stress(puzzle, &arguments)["verdict"], "passed", "{arguments}");
        }
    }
}

#[test]
#[ignore = "needs compilers"]
fn stress_takes_programs_as_students_write_them() {
    for (puzzle, arguments, verdict, advice) in [
        ("knights", "knights-uva.cpp", "passed", "UVa 10422"),
        ("knights", "knights-gets.cpp", "passed", "compiled as C++11"),
        ("knights", "knights-takes-back.cpp --time-limit 0.1", "", "never take back"),
        ("knights", "knights-finite.cpp --time-limit 0.3", "time limit exceeded", "Deepen it one"),
        ("knights", "knights-overrun.cpp", "wrong answer", "knights-overrun.cpp:24"),
        ("knights", "knights-overrun.cpp", "wrong answer", "no line break follows `-1`"),
        ("path", "path-start-cell.cpp", "wrong answer", "start cell is not taken off"),
        ("path", "PathPackage.java --max-size 2", "passed", "`package` line"),
    ] {
        let report = stress(puzzle, &format!("crates/wazir-cli/tests/programs/{arguments}"));
        let has = |key: &str, words| report[key].to_string().contains(words);
        assert!(has("verdict", verdict) && has("advice", advice), "{arguments}: {report}");
    }
}

#[test]
#[ignore = "needs compilers"]
fn stress_explains_what_a_language_does_not() {
    let desk = Desk::new();
    desk.write("void.c", "#include <stdlib.h>\nint puts(); void main() { puts(\"0\"); exit(1); }");
    desk.write("old.py", "print 0");
    desk.write("noisy.py", include_str!("../../programs/debug-then-crash.py"));
    desk.write("gbk.py", b"# \xc2\xb7\xbe\xb6\nprint(0)");
    let class = "/* public class A */\n  public class 路径 { public static void main(String[] a) {";
    desk.write("any.java", format!("{class} System.out.println(0); }} }}"));
    for (file, words) in [
        ("void.c", "`int main`"),
        ("old.py", "`-- python2 old.py`"),
        ("noisy.py", "IndexError"),
        ("gbk.py", "Passed"),
        ("any.java", "Passed"),
    ] {
        let outcome = desk.wazir(&format!("path stress --max-size 1 {file}"), "");
        assert!((outcome.stdout + &outcome.stderr).replace('\n', " ").contains(words), "{file}");
    }
}

#[test]
#[ignore = "needs compilers"]
fn stress_shows_the_line_that_overruns_an_array() {
    let desk = Desk::new();
    let source = include_str!("../../../../../examples/programs/turns/wrong_answer/short_steps.c");
    desk.write("small.c", source.replace("short grid[512 * 512]", "int grid[20 * 20]"));
    let report = desk.wazir("turns stress small.c", "").stdout.replace('\n', " ");
    assert!(report.contains("out of bounds for type 'int [400]', at small.c:"), "{report}");
}

#[test]
#[ignore = "needs compilers"]
fn stress_takes_java_under_any_name_and_with_a_byte_order_mark() {
    let desk = Desk::new();
    let source = include_str!("../../../../../examples/programs/turns/wrong_answer/FromZero.java");
    desk.write("v2.java", format!("\u{feff}{source}"));
    assert!(desk.wazir("turns stress v2.java", "").stdout.contains("numbered from 0"));
}

#[test]
#[ignore = "needs compilers"]
fn the_shipped_checker_agrees_with_check() {
    let desk = Desk::new();
    export(&desk, "turns", "--judge plain --out p");
    compile(&desk, "checker");
    let mut codes = std::collections::BTreeSet::new();
    let mut compare = |input: &str, output: &[u8]| {
        desk.write("in", input);
        desk.write("out", output);
        let mut checker = Command::new(desk.path("checker"));
        let shipped = finish(checker.args(["in", "out"]).current_dir(desk.path("")), "");
        let ours = desk.wazir("turns check --protocol testlib in out", "");
        assert_eq!(shipped.code, ours.code, "{output:?}: {shipped:?}, {ours:?}");
        codes.insert(ours.code);
    };
    for input in ["1\n2\n", "2\n4\n3\n", "1\n11\n"] {
        let answer = stdout("turns solve", input);
        let mutants = (0..150).map(|seed| mutated(&answer, seed));
        for output in mutants.chain(harmless_variants(&answer)).chain(spoiled_variants(&answer)) {
            compare(input, &output);
        }
    }
    for tour in ["1 2 3 6 5 4 7 8 9", "1 2 3 8 9 4 7 6 5", "9 8 7 2 1 6 3 4 5", "9 8 1 6 7 2 5 4 3"]
    {
        compare("1\n3\n", tour.as_bytes());
    }
    for option in ["", "--fewest"] {
        compare("1\n512\n", stdout(&format!("turns tour 512x512 {option}"), "").as_bytes());
    }
    assert_eq!(Vec::from_iter(codes), [0, 1, 2]);
}

#[test]
#[ignore = "needs compilers"]
fn the_shipped_validators_agree_with_validate() {
    for puzzle in PUZZLES {
        let desk = Desk::new();
        export(&desk, puzzle, "--judge plain --out p");
        compile(&desk, "validator");
        compile(&desk, "solution");
        let sample = fs::read_to_string(desk.path("p/samples/1.in")).unwrap();
        for test in (0..200).map(|seed| mutated(&sample, seed)).chain(harmless_variants(&sample)) {
            let ours = wazir(&format!("{puzzle} validate"), &test);
            let is_well_formed = ours.code == 0 || ours.stderr.contains("these counts");
            let shipped = finish(&mut Command::new(desk.path("validator")), &test);
            assert_eq!(shipped.code, i32::from(!is_well_formed), "{test:?}");
        }
    }
}
