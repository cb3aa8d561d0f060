//! `path solve`, `count`, `list`, `unique` and `convert`.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::{Value, json};

use crate::run::{command, stdout, wazir};

const UNIQUE: &str = "2\n1 2\n2 1\n";
const AMBIGUOUS: &str = "3\n3 3 3\n3 3 3\n";
const IMPOSSIBLE: &str = "2\n1 2\n2 2\n";
const ID: &str = "5x4:Cp9b,2,2,S2,4,2,S4,4,2,2";

/// A ladder with 2⁴⁹ routes.
const ENDLESS: &str = "rows - -\nterminal 0 0\nterminal 1 49\ncols \
    - - - - - - - - - - - - - - - - - - - - - - - - - \
    - - - - - - - - - - - - - - - - - - - - - - - - -\n";

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn solve_prints_a_route_or_none_with_the_reason() {
    assert_eq!(stdout("path solve examples/path.txt", ""), "0 4 5 1 2 3 7 11 10 9 13 14 15\n");
    let outcome = wazir("path solve -", [UNIQUE, IMPOSSIBLE, "1 1 1"].concat());
    assert_eq!((outcome.code, &*outcome.stdout), (1, "0 1 3\nnone\n0\n"));
    assert!(outcome.stderr.starts_with("note: case 2: no route: the totals differ"), "{outcome:?}");

    let found = objects(&wazir("path solve --json", [UNIQUE, IMPOSSIBLE].concat()).stdout);
    assert_eq!(found[0], json!({"status": "solved", "route": [0, 1, 3], "reason": null}));
    assert_eq!((&found[1]["status"], &found[1]["route"]), (&json!("none"), &Value::Null));
}

#[test]
fn an_id_works_as_an_argument() {
    assert_eq!(stdout(&format!("path solve {ID}"), ""), "0 5 6 1 2 3 8 9 14 13 18 17\n");
    let outcome = wazir("path solve 5x4:Cp9b,2", "");
    assert_eq!(outcome.code, 2);
    assert!(outcome.stderr.starts_with("error: the game ID, line 1, column 11"), "{outcome:?}");
}

#[test]
fn count_exits_0_for_any_count() {
    let input = [UNIQUE, IMPOSSIBLE, AMBIGUOUS].concat();
    assert_eq!(stdout("path count", &input), "1\n0\n2\n");
    assert_eq!(stdout("path count --limit 2", &input), "1\n0\n2+\n");
    let found = objects(&stdout("path count --limit 2 --json", &input));
    assert_eq!(found[0], json!({"count": 1, "complete": true}));
    assert_eq!(found[2], json!({"count": 2, "complete": false}));
}

#[test]
fn list_prints_each_route_once() {
    let outcome = wazir("path list", [UNIQUE, IMPOSSIBLE, AMBIGUOUS].concat());
    let mut lines: Vec<&str> = outcome.stdout.lines().collect();
    lines[4..].sort_unstable();
    assert_eq!(lines, ["0 1 3", "", "none", "", "0 1 2 5 4 3 6 7 8", "0 3 6 7 4 1 2 5 8"]);
    assert_eq!(outcome.code, 1);

    let input = [UNIQUE, IMPOSSIBLE, ENDLESS].concat();
    let outcome = wazir("path list --json --limit 3", input);
    let found = objects(&outcome.stdout);
    assert_eq!(found[0], json!({"routes": [[0, 1, 3]], "complete": true}));
    assert_eq!(found[1], json!({"routes": [], "complete": true}));
    assert_eq!(found[2]["routes"].as_array().unwrap().len(), 3);
    assert_eq!(found[2]["complete"], false);
    assert!(outcome.stderr.contains("case 3: stopped at 3 routes"), "{outcome:?}");
}

#[test]
fn unique_shows_where_two_routes_differ() {
    assert_eq!(stdout("path unique", UNIQUE), "unique\n");
    let outcome = wazir("path unique", AMBIGUOUS);
    assert_eq!((outcome.code, outcome.stdout.lines().count()), (1, 4));
    assert!(outcome.stdout.ends_with("differ at r1c1 r1c2 r2c1 r2c2 r2c3 r3c2 r3c3\n"));
    let found = objects(&wazir("path unique --json", [AMBIGUOUS, IMPOSSIBLE].concat()).stdout);
    assert_eq!(found[0]["differences"], json!([0, 1, 3, 4, 5, 7, 8]));
    assert_eq!(found[1], json!({"status": "none", "routes": [], "differences": []}));
}

#[test]
fn convert_goes_there_and_back_or_says_why_not() {
    let ppl = stdout("path convert", format!("{ID}\n{ID}"));
    assert_eq!(stdout("path convert --to tracks", &ppl), format!("{ID}\n{ID}\n"));
    assert_eq!(stdout("path convert --to contest", stdout("path convert", UNIQUE)), UNIQUE);
    let outcome = wazir("path convert --to contest", [UNIQUE, ID].concat());
    assert_eq!((outcome.code, &*outcome.stdout), (2, ""));
    assert!(outcome.stderr.contains("case 2: a contest case cannot hold"), "{outcome:?}");
}

#[test]
fn counts_and_limits_have_any_size() {
    let open = |side: usize| {
        format!("rows{0}\ncols{0}\nterminal 0 0\nterminal {1} {1}\n", " -".repeat(side), side - 1)
    };
    let routes = "1568758030464750013214100";
    for threads in [1, 3] {
        let json = stdout(&format!("path count --json --threads {threads}"), open(11));
        assert_eq!(json, format!("{{\"count\":{routes},\"complete\":true}}\n"));
    }
    assert_eq!(stdout(&format!("path count --limit {routes}"), open(11)), format!("{routes}+\n"));
    assert_eq!(stdout(&format!("path count --limit {routes}0"), open(11)), format!("{routes}\n"));

    let outcome = wazir("path count --json", open(40));
    assert_eq!((outcome.code, &*outcome.stdout), (3, "{\"count\":null,\"complete\":false}\n"));
    assert!(outcome.stderr.contains("gave up: there are at least 10^"), "{outcome:?}");
    assert_eq!(wazir("path count --limit 0", open(2)).code, 2);
}

#[test]
fn bad_input_outranks_giving_up_which_outranks_no() {
    assert_eq!(stdout("path count", ENDLESS), format!("{}\n", 1_u64 << 49));
    let blanks = " -".repeat(40);
    let countless = format!("rows{blanks}\ncols{blanks}\nterminal 0 0\nterminal 39 39\n");
    let outcome = wazir("path count --time-limit 0.05", [&countless, UNIQUE].concat());
    assert_eq!((outcome.code, &*outcome.stdout), (3, "unknown\n1\n"));
    let list = "path list --time-limit 0.05 --limit 99999999999";
    let outcome = wazir(list, [IMPOSSIBLE, ENDLESS].concat());
    assert!(outcome.code == 3 && outcome.stdout.ends_with("unknown\n"));
    let outcome = wazir(list, [IMPOSSIBLE, ENDLESS, "2 1"].concat());
    assert_eq!((outcome.code, &*outcome.stdout), (2, ""));
}

#[test]
fn output_is_the_same_with_any_number_of_threads() {
    let input = [UNIQUE, AMBIGUOUS, IMPOSSIBLE, ID, "\n"].concat().repeat(200);
    for verb in ["solve", "count", "list", "list --json", "unique"] {
        let [one, two, five] =
            [1, 2, 5].map(|threads| wazir(&format!("path {verb} --threads {threads}"), &input));
        assert!(one.stdout.lines().count() >= 800 && one == two && one == five, "{verb}");
    }
}

#[test]
fn answers_do_not_wait_for_the_end_and_a_closed_pipe_is_quiet() {
    for arguments in ["count --threads 1", "count --threads 2", "list --limit 99999999999"] {
        let mut command = command(&format!("path {arguments} --time-limit 30"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all([UNIQUE, ENDLESS].concat().as_bytes()).unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        if arguments.starts_with("count") {
            child.kill().unwrap();
            child.wait().unwrap();
            assert_eq!(first, "1");
        } else {
            let output = child.wait_with_output().unwrap();
            assert_eq!((&*first, output.status.code(), output.stderr), ("0 1 3", Some(0), vec![]));
        }
    }
}
