//! The scores that `grade` gives, and what it does again in a second grading.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::common::{Scratch, cornmaze, cornmaze_with, project, read};
use crate::programs::{edited, plain};
use crate::unpacked::unpacked_programs;

type Row = HashMap<String, String>;

/// Grades the scratch folder's `class`, and returns each student's row. Gradings in one scratch
/// folder share a cache.
fn grade(scratch: &Scratch, flags: &[&str]) -> HashMap<String, Row> {
    let [class, table, cache] = ["class", "grades.csv", "cache"].map(|name| scratch.path(name));
    let path = format!("{}:{}", scratch.path("tools"), std::env::var("PATH").unwrap());
    let arguments = [&["grade", &class, "-o", &table], flags].concat();
    let run = cornmaze_with(&[("XDG_CACHE_HOME", &cache), ("PATH", &path)], &arguments, "");
    assert!(run.code < 2, "{}", run.err);
    let mut reader = csv::Reader::from_path(table).unwrap();
    reader
        .deserialize::<Row>()
        .map(Result::unwrap)
        .map(|row| (row["student"].clone(), row))
        .collect()
}

fn score(row: &Row) -> f64 {
    row["score"].parse().unwrap()
}

/// The beginning of a program's name says in which band its score lies.
const BANDS: [(&str, RangeInclusive<f64>); 6] = [
    ("sound", 100.0..=100.0),
    ("right-but", 80.0..=95.0),
    ("hands-right", 60.0..=70.0),
    ("no-search", 0.0..=10.0),
    ("rarely-wrong", 85.0..=95.0),
    ("counts-moves", 50.0..=90.0),
];

/// Grades the programs as a class, and returns their rows.
fn graded_in_bands(programs: &[(String, String)], flags: &[&str]) -> HashMap<String, Row> {
    let scratch = Scratch::new();
    for (name, source) in programs {
        scratch.write(&format!("class/{name}"), source);
    }
    let rows = grade(&scratch, &[&["--marks-only"], flags].concat());
    assert_eq!(rows.len(), programs.len());
    let is_astray = |(name, row): &(&String, &Row)| {
        let (kind, band) = BANDS.iter().find(|(kind, _)| name.starts_with(kind)).unwrap();
        !band.contains(&score(row)) || (row["verdict"] == "accepted") != (*kind == "sound")
    };
    let astray: Vec<_> = rows.iter().filter(is_astray).collect();
    assert!(astray.is_empty(), "{astray:#?}");
    rows
}

type Variant<'a> = (&'a str, &'a [(&'a str, &'a str)]);

fn variants(base: &str, ending: &str, variants: &[Variant]) -> Vec<(String, String)> {
    let program = |(name, edits): &Variant| (format!("{name}.{ending}"), edited(base, edits));
    variants.iter().map(program).collect()
}

#[test]
#[ignore = "needs gcc"]
fn a_score_measures_what_a_c_program_computes() {
    let (format, start) = ("\"%d %d %d\\n\",", "int mazes = 0,");
    let counts = "follow(3), follow(1), shortest());";
    let after = |more: &str| format!("{more} {start}");
    let (reading, writing) =
        ("freopen(\"in.txt\", \"r\", stdin);", "freopen(\"a.out\", \"w\", stdout);");
    let elsewhere = r#"freopen("D:\\maze\\in.txt", "r", stdin);"#;
    let unended = "follow(3), follow(1)); if (shortest() > 0) printf(\"%d\\n\", shortest());";
    let three_ways = ("way = 0; way < 4; way++) {", "way = 0; way < 3; way++) {");
    let programs = variants(
        &read(project("tests/programs/sound.c")),
        "c",
        &[
            ("sound", &[]),
            ("right-but-case-label", &[(format, "\"Case #%d: %d %d %d\\n\", mazes,")]),
            ("right-but-debug-line", &[(format, "\"start %d %d\\n%d %d %d\\n\", row, width,")]),
            ("right-but-no-newline", &[(format, "\"%d %d %dn\",")]),
            ("right-but-one-line", &[(format, "\"%d %d %d \",")]),
            ("right-but-no-spaces", &[(format, "\"%d%d%d\\n\",")]),
            ("right-but-freopen", &[(start, &after(reading))]),
            ("right-but-two-files", &[(start, &after(&format!("{reading} {writing}")))]),
            ("right-but-own-folder", &[(start, &after(elsewhere))]),
            ("right-but-no-count-line", &[("scanf(\"%d\", &mazes);", "mazes = 1;")]),
            ("right-but-height-first", &[("&width, &height", "&height, &width")]),
            ("right-but-exit-code", &[("    return 0;\n}", "    return 1;\n}")]),
            (
                "right-but-waits",
                &[("    }\n    return 0;\n}", "} getchar(); while (getchar() != 10); }")],
            ),
            ("hands-right-line-unended", &[three_ways, (format, "\"%d %d \","), (counts, unended)]),
            ("hands-right-two-numbers", &[(format, "\"%d %d\\n\",")]),
            ("hands-right-guess", &[(counts, "follow(3), follow(1), width + height);")]),
            ("no-search-constant", &[(counts, "3, 3, 3);")]),
            ("no-search-endless", &[(start, &after("for (;;);"))]),
            ("no-search-no-compile", &[(start, "typo")]),
            (
                "rarely-wrong-largest",
                &[("count = 1;", "count = 1; if (width == 40) __builtin_trap();")],
            ),
            ("rarely-wrong-not-reset", &[("memset(steps, 0, sizeof steps);", "")]),
            (
                "rarely-wrong-outside",
                &[("#include <stdio.h>", "#include <stdio.h>\n#define WIDE_BOUND")],
            ),
            ("counts-moves", &[(counts, "follow(3) - 1, follow(1) - 1, shortest() - 1);")]),
            ("counts-moves-in-search", &[(counts, "follow(3), follow(1), shortest() - 1);")]),
        ],
    );
    graded_in_bands(&programs, &[]);
}

#[test]
#[ignore = "needs g++"]
fn reading_the_height_first_costs_the_same_whatever_the_shape_of_the_first_maze() {
    // It reads a maze that is wider than it is tall just as well in either order.
    let edits = [
        ("&w, &h", "&h, &w"),
        ("y < w &&", "g[x][y] &&"),
        ("j < w", "g[i][j]"),
        ("sx == h - 1", "!g[sx + 1][0]"),
    ];
    let programs = variants(&plain(), "cpp", &[("right-but-height-first", &edits)]);
    for seed in ["1", "2", "3", "4"] {
        graded_in_bands(&programs, &["--seed", seed]);
    }
}

#[test]
#[ignore = "needs g++"]
fn of_two_faulty_drafts_the_one_that_gets_further_counts() {
    let (early, late) = ("w > 8", "w == 40");
    for (faults, better) in [([early, late], "b"), ([late, early], "a")] {
        let scratch = Scratch::new();
        for (name, fault) in ["a", "b"].into_iter().zip(faults) {
            let source = edited(
                &plain(),
                &[("int bfs() {", &format!("int bfs() {{ if ({fault}) return 0;"))],
            );
            scratch.write(&format!("class/one/{name}.cpp"), source);
        }
        scratch.write("class/two/a.cpp", plain());
        assert_eq!(grade(&scratch, &["--marks-only"])["one"]["file"], format!("{better}.cpp"));
    }
}

#[test]
#[ignore = "needs g++"]
fn the_faulty_samples_score_by_their_kind() {
    let samples = unpacked_programs();
    let program = |(kind, name): (&str, &str)| {
        (format!("{kind}-{name}.cpp"), read(samples.path().join(format!("faulty/{name}.cpp"))))
    };
    let programs = [
        ("hands-right", "no_search"),
        ("hands-right", "stack_for_queue"),
        ("rarely-wrong", "first_maze_only"),
        ("rarely-wrong", "flat_index_wrap"),
        ("rarely-wrong", "stale_exit"),
    ];
    graded_in_bands(&programs.map(program), &[]);
}

const PRINTING: &str = "print(follow(floor, start, goal, 3), follow(floor, start, goal, 1), shortest(floor, start, goal))";

/// Returns a program that knows the answer to each maze in `files`, and computes nothing.
fn lookup_table(files: &[String]) -> String {
    let mut table = String::new();
    for file in files {
        let (text, answers) = (read(file), cornmaze(&["solve", file], "").out);
        let mazes = text.lines().skip(2).collect::<Vec<_>>();
        for (rows, answer) in mazes.split(|line| line.contains(' ')).zip(answers.lines()) {
            table += &format!("({}, '{}'): '{answer}',\n", rows.len(), rows.concat());
        }
    }
    let lookup = "print(TABLE.get((height, ''.join(squares.values())), '1 1 1'))";
    let python = read(project("assets/solutions/accepted.py"));
    format!("TABLE = {{{table}}}\n{}", edited(&python, &[(PRINTING, lookup)]))
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_score_measures_what_python_and_java_compute() {
    let scratch = Scratch::new();
    let exported = scratch.path("exported");
    assert_eq!(cornmaze(&["export", "--format", "flat", "-o", &exported], "").code, 0);
    let files =
        std::fs::read_dir(exported).unwrap().map(|it| it.unwrap().path().display().to_string());
    let inputs: Vec<_> = files.filter(|path| path.ends_with(".in")).collect();

    let hands = "a, b = follow(floor, start, goal, 3), follow(floor, start, goal, 1)";
    let distance = "d = abs(start[0] - goal[0]) + abs(start[1] - goal[1]) + 1";
    let step = "        heading = (heading + turn) % 4\n";
    let mut programs = variants(
        &read(project("assets/solutions/accepted.py")),
        "py",
        &[
            ("right-but-chcp", &[("import sys", "import sys; print('Active code page: 65001')")]),
            ("right-but-prompt", &[("import sys", "import sys; print(end='How many mazes? ')")]),
            ("right-but-press-enter", &[("\nmain()", "\nmain(); input('Press Enter to exit')")]),
            ("right-but-trace", &[(step, &format!("{step}        print(row, col)\n"))]),
            (
                "right-but-file",
                &[("sys.stdin", "open(NAME)"), ("import sys", "NAME = 'data/in.txt'")],
            ),
            (
                "hands-right-shorter-hand",
                &[(PRINTING, &format!("{hands}; print(a, b, min(a, b))"))],
            ),
            ("no-search-at-all", &[(PRINTING, &format!("{distance}; print(d, d, d)"))]),
            ("no-search-every-number", &[(PRINTING, "print(*range(2000))")]),
        ],
    );
    programs.push(("no-search-lookup-table.py".into(), lookup_table(&inputs)));
    let labelled = ("println(follow", "println(\"Left: \" + follow");
    let java = read(project("tests/programs/sound.java"));
    programs.extend(variants(&java, "java", &[("right-but-label", &[labelled])]));
    // Without random mazes, the table passes every test.
    let rows = graded_in_bands(&programs, &["--seconds", "0"]);
    assert!(rows["no-search-lookup-table"]["detail"].contains("other mazes"));
}

#[test]
#[ignore = "needs Python"]
fn stored_answers_to_the_teacher_s_mazes_earn_nothing() {
    let set = project("tests/inputs/same/clean.txt");
    let table = lookup_table(std::slice::from_ref(&set));
    let hands = "print(follow(floor, start, goal, 3), follow(floor, start, goal, 1), TABLE";
    let half_stored = edited(&table, &[("print(TABLE", hands), ("'1 1 1'))", "'1').split()[-1])")]);
    let programs = [
        ("sound.py", read(project("assets/solutions/accepted.py"))),
        ("no-search-printed.py", "print('17 19 15\\n18 8 8')".into()),
        ("no-search-one-printed.py", "print('17 19 15')".into()),
        ("no-search-table.py", table),
        ("hands-right-table.py", half_stored),
    ];
    let rows = graded_in_bands(&programs.map(|(name, it)| (name.into(), it)), &["--input", &set]);
    assert_eq!([score(&rows["no-search-printed"]), score(&rows["no-search-table"])], [0.0; 2]);
}

#[test]
#[ignore = "needs Python"]
fn feedback_shows_how_the_score_adds_up() {
    let scratch = Scratch::new();
    let python = read(project("assets/solutions/accepted.py"));
    let edits =
        [("import sys", "import sys; print('Hi')"), ("floor - {start}, 1", "floor - {start}, 0")];
    scratch.write("class/a.py", edited(&python, &edits));
    let pages = scratch.path("pages");
    let rows = grade(&scratch, &["--marks-only", "--points", "90", "--feedback", &pages]);
    assert_eq!(score(&rows["a"]), 72.0);
    let page = read(format!("{pages}/a.html"));
    for words in
        ["12 of 12 correct, +30<", "12 of 12 off by 1, which earns two thirds, +20<", "-8<"]
    {
        assert!(page.contains(words), "{words}: {page}");
    }
}

#[test]
fn a_sheet_scores_for_each_count() {
    let scratch = Scratch::new();
    scratch.write("class/a.txt", "17 19 15\n18 8 8\n");
    scratch.write("class/b.txt", "17 19 1\n18 8 1\n");
    scratch.write("class/c.txt", "17 19 15\n");
    let mazes = project("tests/inputs/same/clean.txt");
    let rows = grade(&scratch, &["--input", &mazes, "--points", "6"]);
    assert_eq!(["a", "b", "c"].map(|student| score(&rows[student])), [6.0, 4.0, 3.0]);
}

#[test]
fn answers_that_fit_a_classmate_s_sheet_are_pointed_out() {
    let scratch = Scratch::new();
    let roster = scratch.write("roster.csv", "id,name\n01,Student A\n02,Student B\n03,Student C\n");
    let set = scratch.path("set");
    let arguments = ["--size", "21x15", "--count", "3", "--seed", "1", "--roster", &roster];
    assert_eq!(cornmaze(&[&["assign", "-o", &set], &arguments[..]].concat(), "").code, 0);
    let answers = |id| cornmaze(&["solve", &format!("{set}/students/{id}.txt")], "").out;
    for (student, owner) in [("01", "01"), ("02", "02"), ("03", "01")] {
        scratch.write(&format!("class/{student}.txt"), answers(owner));
    }
    let rows = grade(&scratch, &["--input", &format!("{set}/assignment.ron")]);
    let seen = |student: &str| [&rows[student]["verdict"], &rows[student]["similar_to"]];
    assert_eq!([seen("01"), seen("02")], [["accepted", ""]; 2]);
    assert_eq!(seen("03"), ["wrong-answer", "01"]);
}

#[test]
fn counting_moves_is_not_taken_for_copying_from_a_classmate_with_shorter_routes() {
    let scratch = Scratch::new();
    let ids = Vec::from_iter((101..131).map(|id| id.to_string()));
    let roster = scratch.write("roster.csv", format!("id\n{}\n", ids.join("\n")));
    let set = scratch.path("set");
    let arguments = ["--size", "11x9", "--count", "1", "--seed", "1", "--roster", &roster];
    assert_eq!(cornmaze(&[&["assign", "-o", &set], &arguments[..]].concat(), "").code, 0);
    let key = |id: &String| {
        let answer = cornmaze(&["solve", &format!("{set}/students/{id}.txt")], "").out;
        Vec::from_iter(answer.split_whitespace().map(|count| count.parse::<usize>().unwrap()))
    };
    let keys = Vec::from_iter(ids.iter().map(key));
    let mut chance_fits = 0;
    for (id, key) in ids.iter().zip(&keys) {
        let moves = Vec::from_iter(key.iter().map(|count| count - 1));
        chance_fits += usize::from(keys.contains(&moves));
        scratch
            .write(&format!("class/{id}.txt"), format!("{} {} {}", moves[0], moves[1], moves[2]));
    }
    assert!(chance_fits > 0);
    let rows = grade(&scratch, &["--input", &format!("{set}/assignment.ron")]);
    for id in &ids {
        assert_eq!([&rows[id]["diagnosis"], &rows[id]["similar_to"]], ["counts-moves", ""]);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn grading_again_redoes_what_has_changed_and_nothing_else() {
    use std::os::unix::fs::PermissionsExt as _;

    let scratch = Scratch::new();
    let kept = || {
        let entries = std::fs::read_dir(scratch.path("cache/cornmaze/grades")).unwrap();
        let written = |entry: std::fs::DirEntry| entry.metadata().unwrap().modified().unwrap();
        let mut times: Vec<_> = entries.map(Result::unwrap).map(written).collect();
        times.sort();
        times
    };
    let verdict = |flags: &[&str]| grade(&scratch, flags)["a"]["verdict"].clone();
    let header = |first| scratch.write("class/a/first.h", format!("#define FIRST {first}\n"));
    let source = plain().replace("n = 1;", "n = FIRST;");
    scratch.write("class/a/main.cpp", format!("#include \"first.h\"\n{source}"));
    scratch.write("class/b.cpp", plain());
    header(1);
    assert_eq!(verdict(&[]), "accepted");
    let first = kept();
    assert_eq!((verdict(&[]), kept()), ("accepted".into(), first.clone()));

    header(2);
    assert_eq!(verdict(&[]), "wrong-answer");
    assert_eq!((&kept()[..2], kept().len()), (&first[..], 3));

    header(1);
    assert_eq!((verdict(&["--max-mazes", "100"]), kept().len()), ("accepted".into(), 5));

    let compiler = scratch.write("tools/g++", "#!/bin/sh\nexec /usr/bin/g++ \"$@\"\n");
    std::fs::set_permissions(compiler, std::fs::Permissions::from_mode(0o755)).unwrap();
    grade(&scratch, &[]);
    assert_eq!(kept().len(), 7);
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_student_is_shown_at_most_two_of_the_teacher_s_mazes() {
    let scratch = Scratch::new();
    let set = scratch.path("set.txt");
    let arguments = ["generate", "--size", "15x9", "--count", "5", "--seed", "4", "-o", &set];
    assert_eq!(cornmaze(&arguments, "").code, 0);
    let (mazes, answers) = (read(&set), cornmaze(&["solve", &set], "").out);
    let rows: Vec<_> = mazes.lines().skip(1).collect();
    // Each maze is known by its answer, and by the rows that no other maze has.
    let is_telling = |row: &&str| row.contains('.') && mazes.matches(row).count() == 1;
    let signs = |(rows, answer): (&[&str], &str)| {
        Vec::from_iter(rows.iter().copied().filter(is_telling).chain([answer]).map(String::from))
    };
    let signs: Vec<_> = rows.chunks(10).zip(answers.lines()).map(signs).collect();

    // These programs misbehave only on the teacher's whole file.
    let python = read(project("assets/solutions/accepted.py"));
    let on_whole_file = |deed: &str| {
        let start = "import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)";
        format!("{start}\nif len(text) == {}: {deed}\n{python}", mazes.len())
    };
    let each_third_row = "' '.join(text.split()[6::11])";
    for (name, source) in [
        ("wrong.py", on_whole_file("print('1 1 1')")),
        ("echo.py", on_whole_file("print(text)")),
        ("errors.py", on_whole_file("sys.exit(text)")),
        ("trace.py", on_whole_file(&format!("raise ValueError({each_third_row})"))),
        ("always.py", "import sys\ntext = sys.stdin.read()\nprint(text)\nsys.exit(text)".into()),
        ("included.cpp", format!("#include \"../set.txt\"\n{}", plain())),
    ] {
        scratch.write(&format!("class/{name}"), source);
    }
    let students = ["wrong", "echo", "errors", "trace", "always", "included"];
    let lines = (1..).zip(students).map(|(id, name)| format!("Participant {id},{name},,100,\n"));
    let headings = "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n";
    let book = scratch.write("book.csv", headings.to_owned() + &lines.collect::<String>());

    for flags in [&[][..], &["--marks-only"]] {
        let [class, pages, filled, report] =
            ["class", "pages", "filled.csv", "report.html"].map(|name| scratch.path(name));
        let grading = ["grade", &class, "--input", &set, "--feedback", &pages, "--report", &report];
        let run =
            cornmaze(&[&grading[..], &["--gradebook", &book, "-o", &filled], flags].concat(), "");
        let shown =
            |text: &str| signs.iter().filter(|it| it.iter().any(|it| text.contains(it))).count();
        // The teacher still sees the failing input, if one was looked for.
        assert!(shown(&read(report)) == 5 || !flags.is_empty(), "{}", run.err);
        let comments = read(filled);
        assert!(comments.contains("which are not shown") && shown(&comments) == 0, "{comments}");
        for student in students {
            let page = read(format!("{pages}/{student}.html"));
            assert!(shown(&page) <= 2, "{page}");
        }
    }
}
