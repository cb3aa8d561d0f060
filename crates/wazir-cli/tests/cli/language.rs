//! `--lang`, and what a student reads in Chinese.

use crate::run::{command, finish, stdout, wazir};

/// Fails if three English words stand in a row, outside the commands of an example.
#[track_caller]
fn assert_chinese(text: &str) {
    assert!(!text.is_ascii(), "{text}");
    let is_word = |word: &&str| word.len() > 1 && word.bytes().all(|it| it.is_ascii_lowercase());
    for line in text.lines().filter(|line| !line.contains("wazir")) {
        let words: Vec<_> = line.split(' ').collect();
        assert!(!words.windows(3).any(|three| three.iter().all(is_word)), "{line}\nin\n{text}");
    }
}

#[test]
fn the_help_of_the_students_verbs_is_whole() {
    assert_chinese(&stdout("--help --lang zh", ""));
    for puzzle in ["path", "knights", "turns"] {
        for verb in ["solve", "stress", "check"] {
            for flag in ["-h", "--help"] {
                let help = stdout(&format!("--lang=zh {puzzle} {verb} {flag}"), "");
                assert_chinese(&help);
                assert!(help.contains("用法："), "{help}");
            }
        }
    }
}

#[test]
fn errors_and_notes_change_but_answers_and_statuses_do_not() {
    for (arguments, input) in [
        ("pth", ""),
        ("path check", ""),
        ("path solve --jsn", ""),
        ("path solve --time-limit soon", ""),
        ("path check a b --protocol x", ""),
        ("path stress a.c --hard --skip-hard", ""),
        ("path stress examples/path.txt", ""),
        ("path solve", "2\n1 2\n2 l"),
        ("path solve", "2\n1 2\n"),
        ("path solve", "2\n1 2\n2 9"),
        ("path solve --json", "3\n1 1 3\n1 3 2"),
        ("path solve", "4\n2 4 3 4\n4 3 3 2"),
        ("path solve", "3\n2 2 3\n3 1 3"),
        ("path solve", "样例输入\n2\n1 2\n2 1"),
        ("knights solve", "2\n10110\n01*11\n10111\n01001\n00000"),
        ("knights solve", "1\n10110\n01*11\n10111\n01001\n00001"),
        ("turns solve", "2\n3"),
        ("path check examples/path.txt -", "0 1 2"),
        ("path check examples/path.txt -", "0, 4"),
        ("knights check examples/knights.txt -", "7 16"),
        ("turns check examples/turns.txt -", "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"),
    ] {
        let english = wazir(arguments, input);
        let chinese = wazir(&format!("--lang zh {arguments}"), input);
        assert_eq!((english.code, english.stdout), (chinese.code, chinese.stdout), "{arguments}");
        assert_chinese(&chinese.stderr);
    }
}

#[test]
fn a_judge_gets_testlibs_words_and_the_reason_in_chinese() {
    let outcome = wazir("knights check --protocol testlib --lang zh examples/knights.txt -", "8");
    assert_eq!(outcome.stderr, "wrong answer 第 1 组数据：输出了 8，但答案是 7\n");
}

#[test]
#[cfg(unix)]
fn a_report_is_chinese_around_the_programs_own_output() {
    let report = wazir("--lang zh path stress -- echo testing", "").stdout;
    assert_chinese(&report);
    assert!(
        report.starts_with("答案错误（WA）：读到 `testing`，应为第 1 步的格子编号。"),
        "{report}"
    );
    assert!(report.contains("你的输出：\n    testing\n    ^^^^^^^ 第一处"), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_option_comes_before_the_variable_and_that_before_the_locale() {
    let is_chinese = |option: &str, variables: &[(&str, &str)]| {
        let mut wazir = command(&format!("turns solve {option}"));
        wazir.env_clear().env("WAZIR_LANG", "").envs(variables.iter().copied());
        finish(&mut wazir, "x").stderr.contains("错误")
    };
    assert!(is_chinese("", &[("LANG", "zh_CN.UTF-8")]));
    assert!(!is_chinese("", &[("LANG", "zh_CN.UTF-8"), ("LC_ALL", "C")]));
    assert!(!is_chinese("", &[("LANG", "de_DE.UTF-8")]));
    assert!(!is_chinese("", &[("LANG", "zh_CN.UTF-8"), ("WAZIR_LANG", "en")]));
    assert!(is_chinese("--lang zh", &[("WAZIR_LANG", "en")]));
    assert_eq!(wazir("turns solve --lang de", "1 2").code, 2);
}
