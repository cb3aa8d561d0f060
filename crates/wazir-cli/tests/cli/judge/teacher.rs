//! A teacher's own contest: `export --settings`, and `score`.

use std::fs;

use super::{Desk, export::export};

const RIGHT: &str = include_str!("../../../../wazir-judge/assets/turns/solution.cpp");

fn refusal(settings: &str, code: i32, words: &str) {
    let desk = Desk::new();
    desk.write("contest.toml", settings);
    desk.write("two.in", "3\n3 3 3\n3 3 3\n");
    desk.write("large.in", format!("20\n{}", "20 ".repeat(40)));
    let outcome = desk.wazir("path export --judge plain --out p --settings contest.toml", "");
    assert!(outcome.code == code && outcome.stderr.contains(words), "{outcome:?}");
    assert!(!desk.path("p").exists());
}

#[test]
fn a_bad_setting_or_test_is_named_and_nothing_is_written() {
    refusal("titel = 'Midterm'", 2, "unknown field `titel`");
    refusal("time-limit = 1000", 2, "in seconds");
    refusal("tests = ['absent.in']", 2, "cannot read absent.in");
    refusal("tests = ['two.in']", 1, "two.in is no legal test: more than one route");
    refusal("tests = ['large.in']", 1, "from 1 to 19");
}

#[test]
fn the_title_and_the_limits_reach_the_judge_and_the_statements() {
    let desk = Desk::new();
    let settings = "\u{feff}title = 'Midterm'\r\nchinese-title = '期中'\r\ntime-limit = 2.5\r\nmemory-limit = 512";
    desk.write("contest.toml", settings);
    export(&desk, "knights", "--judge bapctools --out p --settings contest.toml");
    let (yaml, page) = (desk.read("p/problem.yaml"), desk.read("p/problem.html"));
    assert!(
        ["en: 'Midterm'", "time_limit: 2.5", "memory: 512"].iter().all(|line| yaml.contains(line))
    );
    assert!(page.contains("<h1>期中</h1>") && page.contains("2.5 s and 512 MB"));
}

#[test]
fn a_file_that_is_no_program_gets_nothing_and_its_name_stays_text() {
    let desk = Desk::new();
    for name in ["=1+1.rs", "张三.docx", "007"] {
        desk.write(name, "no program");
    }
    let csv = desk.wazir("knights score --csv =1+1.rs 张三.docx 007", "").stdout;
    let rows: Vec<_> = csv.lines().collect();
    assert_eq!(
        rows[0],
        "\u{feff}program,subtask 1,subtask 2,subtask 3,subtask 4,points,first failure"
    );
    for (row, name) in rows[1..].iter().zip(["'=1+1.rs", "张三.docx", "'007"]) {
        assert!(
            row.replace('"', "").starts_with(&format!("{name},0,0,0,0,0,does not compile")),
            "{row}"
        );
    }
    assert_eq!(rows.len(), 4);
}

#[test]
#[ignore = "needs compilers"]
fn a_class_is_scored_on_the_teachers_own_tests() {
    let desk = Desk::new();
    fs::create_dir(desk.path("class")).unwrap();
    // It is right but for the one test that only the teacher has.
    let trap = "#include <cstdio>\nint ok = [] { int first = getchar(); ungetc(first, stdin); \
        if (first == '7') puts(\"0\"); return 0; }();\n";
    desk.write("class/ann.cpp", RIGHT);
    desk.write("class/bo.cpp", format!("{trap}{RIGHT}"));
    desk.write("class/cy.cpp", "int main( {");
    desk.write("class/di.py", "open('litter', 'w')");
    desk.write("own.in", "7\r\n2 3 4 5 6 7 8");
    desk.write("contest.toml", "tests = ['own.in']\nsolutions = ['class/bo.cpp']");
    let command = "turns export --judge hydro --seed 0 --out p.zip --settings contest.toml";
    let refused = desk.wazir(command, "");
    assert!(
        refused.code == 1 && refused.stderr.contains("bo.cpp is no solution: test 04"),
        "{refused:?}"
    );
    desk.write("contest.toml", "tests = ['own.in']\nsolutions = ['class/ann.cpp']");
    assert!(desk.wazir(command, "").stderr.contains("ships as ann.cpp"));

    let csv = desk.wazir("turns score --csv --package p.zip class", "").stdout;
    let rows: Vec<_> = csv.lines().skip(1).collect();
    assert_eq!(rows[0], "class/ann.cpp,20,20,20,40,100,");
    assert!(
        rows[1].starts_with("class/bo.cpp,0,20,20,") && rows[1].ends_with("test 04: wrong answer")
    );
    assert!(rows[2].starts_with("class/cy.cpp,0,0,0,0,0,") && rows[2].contains("error"));
    assert_eq!(rows[3], "class/di.py,0,0,0,0,0,test 01: wrong answer");
    assert!(!desk.path("litter").exists());
    assert!(
        desk.wazir("knights score --package p.zip class", "").stderr.contains("another problem")
    );
}
