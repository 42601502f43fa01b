//! Programs that are right, however they are written or handed in.

use crate::common::{Scratch, cornmaze, project, read};
use crate::programs::{has_note, plain, test};
use crate::unpacked::unpacked_programs;

/// Returns the table's rows, for the class in `scratch` on two mazes.
fn rows(scratch: &Scratch) -> Vec<String> {
    let (input, csv) = (project("tests/inputs/same/clean.txt"), scratch.path("grades.csv"));
    cornmaze(&["grade", &scratch.path("class"), "--input", &input, "-o", &csv], "");
    read(csv).lines().skip(1).map(String::from).collect()
}

fn assert_row(row: &str, start: &str, words: &str) {
    assert!(row.starts_with(start) && row.contains(words), "{row}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn every_sound_sample_is_accepted_by_test() {
    let programs = unpacked_programs();
    let entries: Vec<_> = programs.path().join("sound").read_dir().unwrap().collect();
    assert!(entries.len() >= 6);
    for entry in entries {
        let path = entry.unwrap().path().display().to_string();
        let report =
            cornmaze(&["test", &path, "--seed", "1", "--seconds", "1", "--json"], "").json();
        assert_eq!(report["verdict"], "accepted", "{path}: {report}");
        assert_eq!(has_note(&report, "it is slow"), path.ends_with("slow.c"), "{path}: {report}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn every_sound_sample_is_accepted_by_grade() {
    let scratch = Scratch::new();
    let csv = scratch.path("grades.csv");
    let programs = unpacked_programs();
    let class = programs.path().join("sound");
    let run = cornmaze(&["grade", class.to_str().unwrap(), "-o", &csv], "");
    assert_eq!(run.code, 0, "{}", run.out);
    assert_eq!(read(csv).matches("it is slow").count(), 1);
}

#[test]
#[ignore = "needs gcc and g++"]
fn habits_from_windows_are_taken_and_do_not_hide_a_real_error() {
    let (scratch, c) = (Scratch::new(), read(project("tests/programs/sound.c")));
    let main = |head: &str| c.replace("int main(void) {", head).replace("return 0;", "");
    for (name, source) in [
        ("a.c", main("void\nmain (int argc, char *argv[]) {")),
        ("b.c", main("int main() { getch();")),
        ("c.c", main("#include <Windows.h>\nint main() { Sleep(9000); system(\"cls\");")),
        ("d.cpp", format!("const char *old = \"void main()\";\n{}", plain())),
        // Only `stdlib.h` has a global `abs` for a `long`.
        (
            "e.cpp",
            format!("{}auto most = std::max(abs(1L), 2L);\n{}", "#include <algorithm>\n", plain()),
        ),
        ("f.cpp", "#include <conio.h>\nint main() { typo; }".into()),
    ] {
        scratch.write(&format!("class/{name}"), source);
    }
    let rows = rows(&scratch);
    rows[..5].iter().for_each(|row| assert_row(row, "", ",accepted,"));
    assert_row(&rows[5], "f,compile-error", "typo");
}

#[test]
#[ignore = "needs g++ 10 or later"]
fn a_name_that_old_dialects_lack_does_not_keep_newer_ones_from_being_tried() {
    let scratch = Scratch::new();
    for (name, header, line) in [
        ("a.cpp", "vector", "long rows(std::vector<int> grid) { return ssize(grid); }"),
        ("b.cpp", "span", "using namespace std; void clear() { span<int> row; }"),
        ("c.cpp", "iostream", "char *word() { return strtok(nullptr, \" \"); }"),
        (
            "d.cpp",
            "vector",
            "void f() { std::vector<std::vector<int>> all; all.resize(strlen(\"a\")); }",
        ),
        ("e.cpp", "iostream", "void clear() { steps = 0; }"),
    ] {
        let opening = format!("#include <{header}>\n{line}\n");
        scratch.write(&format!("class/{name}"), opening + &plain());
    }
    let rows = rows(&scratch);
    rows[..4].iter().for_each(|row| assert_row(row, "", ",accepted,"));
    assert_row(&rows[4], "e,compile-error", "steps");
}

#[test]
#[ignore = "needs g++"]
fn a_program_runs_without_the_heap_settings_of_its_compiler() {
    let check = "static int is_tuned = getenv(\"MALLOC_TOP_PAD_\") ? puts(\"tuned\") : 0;";
    let report = test("a.cpp", format!("#include <cstdlib>\n{}{check}\n", plain()), &[]);
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_header_in_the_folder_above_is_built_or_its_reason_is_given() {
    let scratch = Scratch::new();
    let source = format!("#include \"../size.h\"\nint spare[SIZE];\n{}", plain());
    let main = scratch.write("class/a/src/main.cpp", &source);
    scratch.write("class/a/size.h", "#define SIZE 9\n");
    scratch.write("class/b/main.cpp", &source);
    scratch.write("class/size.h", "#define SIZE 9\n");
    let rows = rows(&scratch);
    assert_row(&rows[0], "a,accepted", "");
    assert_row(&rows[1], "b,not-graded", "../size.h, which is outside");
    assert_eq!(cornmaze(&["test", &main, "--seconds", "0"], "").code, 0);
}

#[test]
#[ignore = "needs g++"]
fn each_plausible_program_is_tried_and_the_one_that_counted_is_named() {
    let (scratch, right) = (Scratch::new(), plain());
    let hello = "#include <cstdio>\nint main() { puts(\"Hello\"); } // cin, scanf()";
    let wrong = right.replace("walk(1)", "walk(-1)");
    for (path, text) in [
        ("a/hw3.cpp", &right[..]),
        ("a/main.cpp", hello),
        ("b/main(1).cpp", &right),
        ("b/main.cpp", &wrong),
        ("c/a.exe", "MZ\0\0"),
        ("c/code.txt", &right),
        ("d/a.txt", "Use print(n), and #include what you need."),
        ("d/work.txt", &right),
        ("e/a.exe", "MZ\0\0"),
        ("e/answers.txt", "17 19 15\n18 8 8"),
        ("f/hw3.cpp", "int main() { scanf( }"),
        ("f/main.cpp", hello),
        ("g/a.exe", "MZ\0\0"),
    ] {
        scratch.write(&format!("class/{path}"), text);
    }
    let expected = [
        ("a,accepted", "hw3.cpp counted"),
        ("b,accepted", "main(1).cpp counted"),
        ("c,accepted", "code.txt was marked"),
        ("d,accepted", "work.txt was marked"),
        ("e,accepted", "answers.txt was marked"),
        ("f,compile-error", "hw3.cpp counted"),
        ("g,not-graded", if cfg!(windows) { "" } else { "an executable for Windows" }),
    ];
    let rows = rows(&scratch);
    assert_eq!(rows.len(), expected.len());
    rows.iter().zip(expected).for_each(|(row, (start, words))| assert_row(row, start, words));
}

#[test]
#[ignore = "needs g++"]
fn no_run_of_ours_has_more_than_max_mazes() {
    let source = plain().replace("while (T--)", "if (T > 3) return 1;\nwhile (T--)");
    for (most, verdict) in [("1", "accepted"), ("3", "accepted"), ("4", "runtime-error")] {
        assert_eq!(test("a.cpp", &source, &["--max-mazes", most])["verdict"], verdict, "{most}");
    }
    let scratch = Scratch::new();
    let input = scratch.write("four.txt", format!("4\n{}", "3 3\n#S#\n#.#\n#E#\n".repeat(4)));
    let report = test("a.cpp", &source, &["--max-mazes", "3", "--input", &input]);
    assert_eq!(report["verdict"], "runtime-error");
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_is_slow_on_every_maze_is_cut_short() {
    let slow = plain().replace("while (T--) {", "while (T--) { usleep(600000);");
    let report = test("a.cpp", format!("#include <unistd.h>\n{slow}"), &[]);
    assert_eq!(report["verdict"], "time-limit");
    assert!(report["summary"].as_str().unwrap().contains("too slow"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_hundred_threads_are_allowed() {
    let threads = "import threading\nall = threading.Barrier(101)\nfor _ in range(100): threading.Thread(target=all.wait, daemon=True).start()\nall.wait()\n";
    let source = threads.to_owned() + &read(project("assets/solutions/accepted.py"));
    let report = test("a.py", source, &["--input", &project("tests/inputs/same/clean.txt")]);
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn file_names_in_old_encodings_are_read() {
    use std::os::unix::ffi::OsStrExt as _;

    for (encoding, names) in [
        (encoding_rs::GBK, &["学生丙", "学生甲", "学生乙"][..]),
        (encoding_rs::GBK, &["学生"]),
        (encoding_rs::WINDOWS_1252, &["Schüler A", "Élève B"]),
    ] {
        let scratch = Scratch::new();
        let class = std::path::PathBuf::from(scratch.path("class"));
        std::fs::create_dir(&class).unwrap();
        for name in names {
            let bytes = [&encoding.encode(name).0[..], b".txt"].concat();
            std::fs::write(class.join(std::ffi::OsStr::from_bytes(&bytes)), "17 19 15").unwrap();
        }
        for (row, name) in rows(&scratch).iter().zip(names) {
            assert_row(row, &format!("{name},"), &format!(",{name}.txt,"));
        }
    }
}
