//! No output takes the place of an input, unless nothing is lost.

use std::process::Command;

use crate::common::{Scratch, cornmaze, project, read};

const TITLED: &str = "Week 3\n1\n3 3\n#S#\n#.#\n#E#\n";
const NAMED: &str = r##"(version: 1, mazes: [(name: "Mine", rows: ["#S#", "#.#", "#E#"])])"##;

#[test]
fn a_file_is_not_written_over_itself_with_less_in_it() {
    let scratch = Scratch::new();
    for (name, text, command) in [
        ("a.txt", TITLED, "convert"),
        ("a.txt", NAMED, "convert"),
        ("a.svg", TITLED, "convert"),
        ("a.txt", TITLED, "coverage --fill"),
        ("a.in", NAMED, "coverage --fill"),
        ("a.zip", NAMED, "export --format flat"),
    ] {
        let (file, same_file) = (scratch.write(name, text), scratch.path(&format!("./{name}")));
        let arguments: Vec<_> = command.split(' ').chain([&file, "-o", &same_file]).collect();
        assert_eq!(
            (cornmaze(&arguments, "").code, read(&file).as_str()),
            (2, text),
            "{command} {name}"
        );
    }
}

#[test]
fn a_file_may_be_written_over_itself_if_all_of_it_is_kept() {
    let scratch = Scratch::new();
    for (name, text, kept) in
        [("a.ron", NAMED, "Mine"), ("a.txt", "#S#\r\n#.#\r\n#E#", "3 3\n#S#\n")]
    {
        let file = scratch.write(name, text);
        assert_eq!(cornmaze(&["convert", &file, "-o", &file], "").code, 0);
        assert_eq!(cornmaze(&["coverage", "--fill", &file, "-o", &file], "").code, 0);
        assert!(read(file).contains(kept));
    }
}

#[test]
fn a_dash_never_becomes_the_name_of_a_file() {
    let scratch = Scratch::new();
    for line in ["export --format flat -o -", "generate --size 5x5 -o -"] {
        Command::new(env!("CARGO_BIN_EXE_cornmaze"))
            .args(line.split(' '))
            .current_dir(scratch.path(""))
            .output()
            .unwrap();
        assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 0, "{line}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs root, to act as another user"]
fn a_save_spares_a_file_that_only_its_owner_may_write() {
    use std::os::unix::fs::PermissionsExt as _;
    use std::os::unix::process::CommandExt as _;

    const NOBODY: u32 = 65534;
    let scratch = Scratch::new();
    let (theirs, program) = (scratch.write("a.txt", "theirs"), scratch.path("cornmaze"));
    std::fs::set_permissions(scratch.path(""), std::fs::Permissions::from_mode(0o777)).unwrap();
    assert!(
        Command::new("cp")
            .args([env!("CARGO_BIN_EXE_cornmaze"), &program])
            .status()
            .unwrap()
            .success()
    );
    let save = |file: &str| {
        Command::new(&program)
            .args(["generate", "--size", "5x5", "-o", file])
            .uid(NOBODY)
            .output()
            .unwrap()
            .status
            .code()
    };
    assert_eq!((save(&scratch.path("own.txt")), save(&theirs)), (Some(0), Some(2)));
    assert_eq!(read(theirs), "theirs");
}

#[test]
fn locks_and_the_settings_for_a_judge_are_kept_and_obeyed() {
    let (scratch, saved) = (Scratch::new(), project("tests/inputs/saved/locks-and-judge-1.ron"));
    let (picture, again) = (scratch.path("a.svg"), scratch.path("b.ron"));
    cornmaze(&["convert", &saved, "-o", &picture], "");
    cornmaze(&["convert", &picture, "-o", &again], "");
    assert_eq!(read(again), read(&saved));
    let lost = cornmaze(&["convert", &saved], "").err;
    assert!(lost.contains("the locked squares") && lost.contains("story"), "{lost}");

    let tuned = cornmaze(&["design", &saved, "--counts", "11,any,any"], "").out;
    assert_eq!(tuned.lines().skip(3).take(2).map(|row| &row[1..5]).collect::<String>(), "........");

    let xml = scratch.path("a.xml");
    for (flags, title, seconds) in
        [("", "玉米迷宫", 2), ("--title Maize --time-limit 3", "Maize", 3)]
    {
        let command = ["export", &saved, "--format", "fps", "-o", &xml];
        cornmaze(&Vec::from_iter(command.into_iter().chain(flags.split_whitespace())), "");
        let parts = [&format!("<title>{title}<"), &format!(">{seconds}</time_limit"), "Help it."];
        assert!(parts.iter().all(|part| read(&xml).contains(part)), "{flags}");
    }
}

#[test]
fn every_command_says_what_it_wrote_and_what_it_replaced() {
    let scratch = Scratch::new();
    let (mazes, roster) =
        (scratch.write("in.ron", NAMED), scratch.write("roster.csv", "Name\nStudent A\n"));
    scratch.write("class/Student A.txt", "3 3 3");
    for (command, output) in [
        ("generate --size 5x5", "a.txt"),
        ("convert MAZES", "a.svg"),
        ("design --size 3x3 --maximize left", "b.ron"),
        ("export MAZES --format flat", "a.zip"),
        ("export MAZES --format flat --force", "folder"),
        ("assign --size 5x5 --count 1 --roster ROSTER --force", "homework"),
        ("grade CLASS --input MAZES", "grades.csv"),
    ] {
        let (class, output) = (scratch.path("class"), scratch.path(output));
        let word = |word| match word {
            "MAZES" => mazes.as_str(),
            "ROSTER" => &roster,
            "CLASS" => &class,
            _ => word,
        };
        let arguments: Vec<&str> = command.split(' ').map(word).chain(["-o", &output]).collect();
        for replaces in [false, true] {
            let run = cornmaze(&arguments, "");
            let told: Vec<_> = run.err.lines().filter(|line| line.contains(&output)).collect();
            assert!(run.code == 0 && told.iter().any(|line| line.contains("wrote")), "{}", run.err);
            assert_eq!(told.iter().any(|line| line.contains("replacing")), replaces, "{}", run.err);
            assert!(!run.out.contains("wrote"), "{command}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_export_leaves_the_old_package_and_nothing_else() {
    let (input, scratch) = (Scratch::new(), Scratch::new());
    let (mazes, old) = (input.path("a.txt"), scratch.write("package/old.txt", "old"));
    cornmaze(&["generate", "--size", "30x30", "--count", "300", "-o", &mazes], "");
    let mut export = Command::new(env!("CARGO_BIN_EXE_cornmaze"));
    export.args([
        "export",
        &mazes,
        "--format",
        "kattis",
        "--force",
        "-o",
        &scratch.path("package"),
    ]);
    let mut export = export.stderr(std::process::Stdio::null()).spawn().unwrap();
    let entries = || std::fs::read_dir(scratch.path("")).unwrap().count();
    crate::common::wait_for("the export to begin", || (entries() == 2).then_some(()));
    Command::new("kill").args(["-INT", &export.id().to_string()]).status().unwrap();
    assert_eq!((export.wait().unwrap().code(), entries()), (Some(2), 1));
    assert_eq!(read(old), "old");
}
