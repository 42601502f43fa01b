//! Other people's compilers, played by scripts on the PATH, and trouble that is not the student's.

use std::os::unix::fs::PermissionsExt as _;
use std::process::Command;

use crate::common::{Run, Scratch, cornmaze_with, project, read};
use crate::programs::plain;

fn install(scratch: &Scratch, path: &str, script: &str) {
    let path = scratch.write(path, format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755)).unwrap();
}

/// Runs cornmaze on two mazes, with the scratch folder's `tools/bin` first on the PATH.
fn run(scratch: &Scratch, arguments: &[&str]) -> Run {
    let path = format!("{}:{}", scratch.path("tools/bin"), std::env::var("PATH").unwrap());
    let input = project("tests/inputs/same/clean.txt");
    cornmaze_with(
        &[("PATH", &path), ("XDG_CACHE_HOME", &scratch.path("cache"))],
        &[arguments, &["--input", &input, "--hint-seconds", "0"]].concat(),
        "",
    )
}

#[test]
#[ignore = "needs g++"]
fn an_old_compiler_is_given_only_dialects_that_it_takes() {
    let scratch = Scratch::new();
    let gcc_4_9 =
        r#"case "$*" in *++17*|*++1z*|*++2*) echo "error: unrecognized option" >&2; exit 1;; esac"#;
    install(&scratch, "tools/bin/g++", &format!("{gcc_4_9}\nexec /usr/bin/g++ \"$@\""));
    let sound = run(&scratch, &["test", &scratch.write("a.cpp", plain())]);
    assert!(sound.code == 0 && sound.out.contains("-std=gnu++14\n"), "{}", sound.out);
    let broken = run(&scratch, &["test", &scratch.write("b.cpp", "int main() { typo; }")]);
    assert!(broken.out.contains("typo") && !broken.out.contains("unrecognized"), "{}", broken.out);
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_without_the_header_of_all_headers_gets_ours() {
    let scratch = Scratch::new();
    // The real header is hidden by giving its name to nothing but our stand-in.
    let rename = "sed -i s/stdc++.h/absent.h/ submission.cpp; [ -d stand-ins/bits ] && cp stand-ins/bits/stdc++.h stand-ins/bits/absent.h";
    install(&scratch, "tools/bin/g++", &format!("{rename}\nexec /usr/bin/g++ \"$@\""));
    let code: String =
        plain().split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
    let source = scratch.write("a.cpp", format!("#include<bits/stdc++.h>\n{code}"));
    let run = run(&scratch, &["test", &source]);
    assert!(run.code == 0 && !run.out.contains("fallback"), "{}{}", run.out, run.err);
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_without_sanitizers_is_named_as_such() {
    let scratch = Scratch::new();
    let mingw = r#"case "$*" in *-fsanitize*) echo "cannot find -lasan" >&2; exit 1;; esac"#;
    install(&scratch, "tools/bin/g++", &format!("{mingw}\nexec /usr/bin/g++ \"$@\""));
    let run = run(&scratch, &["test", &scratch.write("a.cpp", "int main() { return 1; }")]);
    assert!(run.out.contains("this compiler has no sanitizers"), "{}{}", run.out, run.err);
}

#[test]
#[ignore = "needs a JDK and Landlock"]
fn the_jdk_behind_a_shim_is_found() {
    let scratch = Scratch::new();
    install(&scratch, "manager/exec", "exec /usr/bin/javac \"$@\"");
    install(&scratch, "tools/bin/javac", &format!("exec {} \"$@\"", scratch.path("manager/exec")));
    let run = run(&scratch, &["test", &project("tests/programs/sound.java")]);
    assert_eq!(run.code, 0, "{}{}", run.out, run.err);
}

#[test]
#[ignore = "needs a JDK"]
fn a_short_main_is_run_or_the_jdk_that_it_needs_is_named() {
    let scratch = Scratch::new();
    let source = "void main() { IO.println(\"17 19 15\\n18 8 8\"); }";
    let run = run(&scratch, &["test", &scratch.write("a.java", source)]);
    assert!(run.code == 0 || run.err.contains("needs JDK 25"), "{}{}", run.out, run.err);
}

#[test]
#[ignore = "needs g++, a JDK and Landlock"]
fn a_toolchain_that_does_not_work_is_nobodys_verdict() {
    let scratch = Scratch::new();
    install(&scratch, "tools/bin/g++", "echo 'cannot execute cc1plus' >&2; exit 1");
    install(&scratch, "tools/bin/javac", "exec /usr/bin/javac \"$@\"");
    install(&scratch, "tools/bin/java", "echo 'Could not reserve enough space'; exit 1");
    // These make it a whole JDK rather than a shim.
    scratch.write("tools/release", "");
    scratch.write("tools/lib/modules", "");
    let programs = [
        ("b.cpp", "tests/programs/sound/plain.cpp", "cannot execute cc1plus"),
        ("c.java", "tests/programs/sound.java", "Could not reserve"),
    ];
    for (name, path, cause) in programs {
        let source = scratch.write(&format!("class/{name}"), read(project(path)));
        let run = run(&scratch, &["test", &source]);
        assert!(run.code == 2 && run.err.contains(cause), "{}{}", run.out, run.err);
    }
    let csv = scratch.path("grades.csv");
    assert_eq!(run(&scratch, &["grade", &scratch.path("class"), "-o", &csv]).code, 2);
    for (row, (_, _, cause)) in read(csv).lines().skip(1).zip(programs) {
        assert!(row.contains(",not-graded,") && row.contains(cause), "{row}");
    }
}

/// Returns the table's rows for the scratch folder's `class`, and the run.
fn grade(scratch: &Scratch, flags: &[&str]) -> (Vec<String>, Run) {
    let (class, csv) = (scratch.path("class"), scratch.path("grades.csv"));
    let run = run(scratch, &[&["grade", &class, "-o", &csv], flags].concat());
    (read(csv).lines().skip(1).map(String::from).collect(), run)
}

#[test]
#[ignore = "needs gcc, g++ and Landlock"]
fn a_compiler_that_works_only_outside_the_sandbox_needs_the_teacher_s_consent() {
    let scratch = Scratch::new();
    install(&scratch, "manager/exec", "exec /usr/bin/gcc \"$@\"");
    install(&scratch, "tools/bin/gcc", &format!("exec {} \"$@\"", scratch.path("manager/exec")));
    let source = scratch.write("class/a.c", read(project("tests/programs/sound.c")));
    scratch.write("class/b.cpp", plain());
    let reason = "`gcc` works only outside the sandbox";

    let (rows, refused) = grade(&scratch, &[]);
    assert!(
        rows[0].starts_with("a,not-graded") && rows[0].contains("Permission denied"),
        "{rows:?}"
    );
    assert!(rows[1].starts_with("b,accepted") && refused.err.contains("--unconfined"), "{rows:?}");
    for run in [grade(&scratch, &["--unconfined"]).1, run(&scratch, &["test", &source])] {
        assert!(run.code == 0 && run.err.contains(reason), "{}{}", run.out, run.err);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_failure_for_want_of_a_module_is_not_kept_and_no_cache_forgets_what_is() {
    let scratch = Scratch::new();
    let mut venv = Command::new("python3");
    assert!(
        venv.args(["-m", "venv", "--without-pip", &scratch.path("tools")])
            .status()
            .unwrap()
            .success()
    );
    let solution = read(project("assets/solutions/accepted.py"));
    scratch.write("class/a.py", format!("import corn\n{solution}"));
    scratch
        .write("class/b.py", format!("try: import corn\nexcept ImportError: exit()\n{solution}"));
    let accepted =
        |flags| grade(&scratch, flags).0.iter().filter(|row| row.contains(",accepted,")).count();
    assert_eq!(accepted(&[]), 0);

    let library = std::fs::read_dir(scratch.path("tools/lib")).unwrap().next().unwrap().unwrap();
    let module = library.path().join("site-packages/corn.py");
    std::fs::write(&module, "").unwrap();
    assert_eq!(accepted(&[]), 2);
    std::fs::remove_file(module).unwrap();
    assert_eq!([accepted(&[]), accepted(&["--no-cache"]), accepted(&[])], [2, 0, 0]);
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_program_is_found_wherever_it_lies_and_sees_nothing_of_a_classmate_s() {
    let (scratch, python) = (Scratch::new(), read(project("assets/solutions/accepted.py")));
    for number in 0..600 {
        scratch.write(&format!("class/a/env39/Lib/site-packages/m{number}.py"), "print(input())");
        scratch.write(&format!("class/b/cases/{number}.out"), "3 3 3");
    }
    let solver = plain().replace("int main(", "int solve(");
    for (path, text) in [
        ("a/env39/pyvenv.cfg", ""),
        ("a/env39/Scripts/tool.py", "print(input())"),
        ("a/solve.py", &python),
        ("b/x64/Debug/solve.py", &python),
        ("c/Include/Solver.H", "#include \"..\\PARTS.h\"\n"),
        ("c/parts.h", "#include <Stdio.h>\nint solve();\n"),
        ("c/Parts.cpp", &solver),
        ("c/main.cpp", "#include \"include\\solver.h\"\nint main() { return solve(); }"),
        ("d.cpp", "#include \"c/Parts.cpp\"\nint main() { return solve(); }"),
    ] {
        scratch.write(&format!("class/{path}"), text);
    }
    let pages = scratch.path("pages");
    let (rows, _) = grade(&scratch, &["--feedback", &pages]);
    let starts = ["a,accepted", "b,accepted", "c,accepted", "d,compile-error"];
    assert!(
        rows.len() == 4 && rows.iter().zip(starts).all(|(row, it)| row.starts_with(it)),
        "{rows:#?}"
    );
    assert!(!read(scratch.path("pages/d.html")).contains("scanf"));
}

#[test]
fn a_search_that_reaches_its_limit_says_so() {
    let scratch = Scratch::new();
    let imports = (0..101).map(|number| {
        scratch.write(&format!("m{number}.py"), "");
        format!("import m{number}\n")
    });
    let run = run(&scratch, &["test", &scratch.write("main.py", String::from_iter(imports))]);
    assert!(run.code == 2 && run.err.contains("more than 100 other source files"), "{}", run.err);
}

/// Grades the class with a scratch disk of its own, which only this run can see.
fn verdicts_on_a_disk_of(size: &str, scratch: &Scratch) -> Vec<String> {
    let [disk, class, csv] = ["disk", "class", "grades.csv"].map(|name| scratch.path(name));
    std::fs::create_dir_all(&disk).unwrap();
    let script =
        format!("mount -t tmpfs -o size={size} none \"$TMPDIR\" && exec timeout 200 \"$@\"");
    let output = Command::new("unshare")
        .args(["-rm", "sh", "-c", &script, "sh", env!("CARGO_BIN_EXE_cornmaze"), "grade"])
        .args([&class, "-o", &csv, "--seconds", "0"])
        .env("TMPDIR", disk)
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(!printed.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    printed.lines().map(String::from).collect()
}

#[test]
#[ignore = "needs gcc and user namespaces"]
fn a_full_disk_fails_only_the_student_who_filled_it() {
    let scratch = Scratch::new();
    for name in ["b", "c", "d"] {
        scratch.write(&format!("class/{name}.c"), read(project("tests/programs/sound.c")));
    }
    for line in &verdicts_on_a_disk_of("16k", &scratch)[..3] {
        assert!(line.contains("not-graded") && line.contains("is full"), "{line}");
    }
    scratch.write("class/a", "#!/bin/sh\nhead -c 60000000 /dev/zero > log\nsleep 1\n");
    let lines = verdicts_on_a_disk_of("20m", &scratch);
    assert!(lines[0].starts_with("a: output-limit"), "{lines:?}");
    assert_eq!(lines[4], "3 of 4 accepted", "{lines:?}");
}
