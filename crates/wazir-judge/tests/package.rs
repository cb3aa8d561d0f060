//! The layouts against what each judge is known to refuse.

use std::time::Duration;

use wazir::budget::Budget;
use wazir_judge::{
    Illegal, Problem,
    knights::{self, Knights, Uva},
    package::{Judge, Package},
    path::{self, Path},
    turns::{self, Turns},
};

fn packages() -> [Package; 4] {
    [
        Package::new::<Path>(path::contents(1, false), 1),
        Package::new::<Knights>(knights::contents(1), 1),
        Package::new::<Uva>(knights::uva_contents(1), 1),
        Package::new::<Turns>(turns::contents(1), 1),
    ]
}

fn text(package: &Package, judge: Judge, path: &str) -> String {
    String::from_utf8(judge.lay_out(package).unwrap().files.remove(path).unwrap()).unwrap()
}

#[test]
fn hydro_runs_java_on_every_package_and_takes_no_hacks() {
    for mut package in packages() {
        for time in [package.limits.time, Duration::from_millis(100), Duration::from_secs(7)] {
            package.limits.time = time;
            let layout = Judge::Hydro.lay_out(&package).unwrap();
            let settings = str::from_utf8(&layout.files["config.yaml"]).unwrap();
            assert!(2 * time * settings.matches("input:").count() as u32 <= Duration::from_mins(1));
            assert!(layout.files.len() < 100 && !settings.contains("validator"));
            assert!(layout.subtasks.iter().all(|(_, inputs)| !inputs.is_empty()));
        }
        package.limits.time = Duration::from_secs(11);
        assert!(Judge::Hydro.lay_out(&package).is_err());
    }
}

#[test]
fn the_web_statement_has_no_tex_left() {
    for package in packages() {
        let page = text(&package, Judge::Domjudge, "problem.html");
        let statements = page.split_once("</style>").unwrap().1;
        assert!(!statements.contains(['$', '\\', '{', '^']), "{statements}");
        assert!(statements.contains(" ≤ ") && statements.contains("样例输入"));
    }
}

#[test]
fn a_title_stays_text() {
    let mut package = Package::new::<Turns>(turns::contents(1), 1);
    package.titles[0] = "Tom's <b>*100%*</b> & $5: #1".to_owned();
    assert!(
        text(&package, Judge::Domjudge, "problem.html")
            .contains("<h1>Tom's &lt;b&gt;*100%*&lt;/b&gt; &amp; $5: #1</h1>")
    );
    assert!(
        text(&package, Judge::Kattis, "problem.yaml")
            .starts_with("name: 'Tom''s <b>*100%*</b> & $5: #1'\n")
    );
    assert!(
        text(&package, Judge::Kattis, "problem_statement/problem.en.tex")
            .contains(r"\problemname{Tom's <b>*100\%*</b> \& \$5: \#1}")
    );
}

#[test]
fn an_own_test_joins_the_first_subtask_that_admits_it_and_survives_thinning() {
    let mut contents = path::contents(1, false);
    let mut add = |text: &str| {
        let cases = Path::parse(text.as_bytes()).unwrap().cases;
        contents.add_test::<Path>(cases, &mut Budget::unlimited())
    };
    assert_eq!(add("10  2 2 3 5 5 5 5 4 10 6  9 3 2 4 8 8 6 4 1 2"), Ok(2));
    for illegal in ["3  3 3 3  3 3 3", "2  1 1  1 1", "5x4:Cp9b,2,2,S2,4,2,S4,4,2,2"] {
        assert!(matches!(add(illegal), Err(Illegal::Because(_))), "{illegal}");
    }
    let mut package = Package::new::<Path>(contents, 1);
    package.limits.time = Duration::from_secs(7);
    assert!(text(&package, Judge::Hydro, "03.in").starts_with("10\n2 2 3 5"));

    let mut add = |sides| turns::contents(1).add_test::<Turns>(sides, &mut Budget::unlimited());
    assert_eq!(
        [vec![3], vec![12, 2], vec![12, 3], vec![512; 4]].map(&mut add),
        [1, 2, 3, 4].map(Ok)
    );
    assert!(add(vec![512; 5]).is_err() && add(vec![513]).is_err());
}
