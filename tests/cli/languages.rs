//! When the commands speak Chinese, and what never does.

use crate::common::{Scratch, cornmaze, cornmaze_with, project, read};

const CHINESE_LOCALE: [(&str, &str); 3] =
    [("LANG", "zh_CN.UTF-8"), ("LC_ALL", "zh_CN.UTF-8"), ("LANGUAGE", "zh_CN")];

#[test]
fn piped_output_is_english_in_any_locale_unless_chinese_is_asked_for() {
    let file = project("tests/inputs/broken-rule/apart.txt");
    let out = |environment: &[_], arguments: &[&str]| cornmaze_with(environment, arguments, "").out;
    assert!(out(&CHINESE_LOCALE, &["validate", &file]).contains("apart: S and E are side by side"));
    for text in [
        out(&[], &["--lang", "zh", "validate", &file]),
        out(&[], &["validate", &file, "--lang=zh"]),
        out(&[("CORNMAZE_LANG", "zh_CN.UTF-8")], &["validate", &file]),
    ] {
        assert!(text.contains("S 和 E 相邻") && text.contains("规则 apart"), "{text}");
    }
    assert!(out(&[("CORNMAZE_LANG", "zh")], &["--lang", "en", "validate", &file]).is_ascii());
    assert_eq!(cornmaze(&["--lang", "fr", "validate", &file], "").code, 2);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs script, from util-linux"]
fn a_terminal_follows_the_system_while_a_pipe_beside_it_does_not() {
    let scratch = Scratch::new();
    let (file, redirected) = (project("tests/inputs/same/crlf.txt"), scratch.path("out"));
    let line = format!(
        "'{0}' validate '{file}'; '{0}' validate '{file}' > '{redirected}'",
        env!("CARGO_BIN_EXE_cornmaze")
    );
    let output = crate::common::on_a_terminal(&line)
        .envs(CHINESE_LOCALE)
        .env_remove("CORNMAZE_LANG")
        .output()
        .unwrap();
    let shown = String::from_utf8(output.stdout).unwrap();
    assert_eq!(
        (shown.matches("Windows 换行符").count(), shown.matches("全部符合规则").count()),
        (2, 1),
        "{shown}"
    );
    assert!(read(redirected).contains("no broken rules"));
}

#[test]
fn json_is_the_same_in_every_language() {
    let (clean, broken) =
        (project("tests/inputs/same/clean.txt"), project("tests/inputs/broken-rule/apart.txt"));
    let filled = Scratch::new();
    for arguments in [
        &["solve", &broken][..],
        &["validate", &broken, "--strict"],
        &["check", &clean, "-"],
        &["coverage", &clean],
        &["coverage", &clean, "--fill", "-o", &filled.path("a.ron")],
    ] {
        let [english, chinese] = ["en", "zh"].map(|tag| {
            cornmaze(&[arguments, &["--json", "--lang", tag]].concat(), "19 17 15\nx 1").json()
        });
        assert_eq!(english, chinese);
    }
}

#[test]
fn help_and_mistakes_in_the_arguments_are_in_chinese_too() {
    for (line, code, words) in [
        ("--help", 0, "用法："),
        ("help generate", 0, "递归分割"),
        ("solve", 2, "缺少必需的参数：<FILE>"),
        ("slove a.txt", 2, "你是不是想写 solve"),
        ("generate --size 9", 2, "请写出宽和高"),
        ("generate --size 9x9 --loops 101", 2, "0 到 100 之间"),
        ("solve no-such-file", 2, "文件或文件夹不存在"),
    ] {
        let run =
            cornmaze_with(&[("CORNMAZE_LANG", "zh")], &line.split(' ').collect::<Vec<_>>(), "");
        let text = run.out + &run.err;
        assert!(run.code == code && text.contains(words), "{line}: {text}");
        assert!(
            ["Usage", "Options", "Print", "default", "error"]
                .iter()
                .all(|word| !text.contains(word)),
            "{text}"
        );
    }
}

#[test]
fn a_chinese_report_keeps_english_headings_in_its_table_and_is_not_taken_for_work() {
    let scratch = Scratch::new();
    scratch.write("class/a.txt", "19 17 15\n8 18 8\n");
    let (mazes, csv, html) = (
        project("tests/inputs/same/clean.txt"),
        scratch.path("class/grades.csv"),
        scratch.path("class/report.html"),
    );
    for _ in 0..2 {
        let run = cornmaze(
            &[
                "--lang",
                "zh",
                "grade",
                &scratch.path("class"),
                "--input",
                &mazes,
                "-o",
                &csv,
                "--report",
                &html,
            ],
            "",
        );
        assert!(run.out.ends_with("共 1 人，0 人通过\n"), "{}{}", run.out, run.err);
    }
    assert!(read(csv).starts_with("\u{FEFF}student,verdict,correct,total,diagnosis,detail,notes,file,build,id,name,score,late,similar_to\r\na,wrong-answer,0,2,hands-swapped,共 2 题"));
    assert!(
        ["<title>成绩</title>", "左右手弄反", "最短路 15"]
            .iter()
            .all(|words| read(&html).contains(words))
    );
}

#[test]
fn quiet_drops_notes_and_keeps_results_and_errors() {
    let generate = ["generate", "--size", "9x7", "--seed", "1"];
    let (usual, quiet) =
        (cornmaze(&generate, ""), cornmaze(&[&generate[..], &["-q"]].concat(), ""));
    assert_eq!((usual.err.as_str(), quiet.err.as_str()), ("note: seed 1\n", ""));
    assert_eq!(usual.out, quiet.out);
    assert!(cornmaze(&["--quiet", "solve", "-"], "").err.starts_with("error: "));
}

#[test]
fn colour_goes_into_a_pipe_only_on_request() {
    let has_colour = |arguments: &[&str]| {
        let run = cornmaze(arguments, "");
        (run.out + &run.err).contains('\x1b')
    };
    assert!(!has_colour(&["solve", "-"]) && !has_colour(&["--help"]));
    assert!(has_colour(&["solve", "-", "--color", "always"]));
    assert!(has_colour(&["--color=always", "--help"]));
}
