//! Limits, failing saves, old files and installation.

use crate::common::{cornmaze, project};

#[test]
fn a_file_saved_in_version_1_opens_whole() {
    let reading = cornmaze::format::read(
        &std::fs::read(project("tests/inputs/saved/version-1.ron")).unwrap(),
    )
    .unwrap();
    let (title, mazes) = (reading.document.title, reading.document.mazes);
    assert_eq!((title.as_str(), reading.note), ("第3周 \"homework\"\nsecond line", None));
    let parts: Vec<_> = mazes
        .iter()
        .map(|entry| [entry.name.clone(), entry.notes.clone(), entry.maze.to_string()])
        .collect();
    assert_eq!(
        parts,
        [
            [
                "Two ways round 迷宫",
                "A \\ backslash,\ta tab.",
                "#S###\n#...#\n#.#.#\n#...#\n#E###\n"
            ],
            ["", "", "S.S\n..#\n"]
        ]
    );
}

#[test]
fn a_picture_saved_with_its_maze_inside_opens_whole() {
    for name in ["picture-1.png", "picture-1.svg"] {
        let bytes = std::fs::read(project(&format!("tests/inputs/saved/{name}"))).unwrap();
        let entry = cornmaze::format::read(&bytes).unwrap().document.mazes.remove(0);
        assert_eq!(
            [entry.name, entry.notes, entry.maze.to_string()],
            ["Two ways round 迷宫", "A <note> & more.", "#S###\n#...#\n#.#.#\n#...#\n#E###\n"]
        );
    }
}

#[test]
fn every_command_has_examples_and_completions() {
    let completions = cornmaze(&["completions", "bash"], "").out;
    for command in
        "solve validate convert check test grade generate design coverage export".split(' ')
    {
        assert!(
            cornmaze(&[command, "--help"], "").out.contains(&format!("\n  cornmaze {command} ")),
            "{command}"
        );
        assert!(completions.contains(command));
    }
    assert!(cornmaze(&["desktop-entry"], "").out.starts_with("[Desktop Entry]"));
}

#[cfg(target_os = "linux")]
mod under_limits {
    use std::process::{Command, Output};

    use crate::common::{Scratch, read};

    /// Runs the program after a line of shell.
    fn after(line: &str, arguments: &[&str]) -> Output {
        let script = format!("{line}; exec timeout 200 \"$0\" \"$@\"");
        Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_cornmaze")])
            .args(arguments)
            .output()
            .unwrap()
    }

    const ONE_GB: &str = "ulimit -v 1000000";

    #[test]
    fn what_is_beyond_a_limit_is_refused_by_name() {
        let scratch = Scratch::new();
        let huge = scratch.write("huge.txt", "");
        std::fs::File::options().write(true).open(&huge).unwrap().set_len((256 << 20) + 1).unwrap();
        let mut picture = Vec::new();
        png::Encoder::new(&mut picture, 10_001, 10_000)
            .write_header()
            .unwrap()
            .write_chunk(png::chunk::IDAT, &[0])
            .unwrap();
        for (file, limit) in [
            (huge, "256 MiB"),
            ("/dev/zero".into(), "256 MiB"),
            (scratch.write("a.png", picture), "100 megapixels"),
            (scratch.write("header.txt", "1\n4097 4097\n#\n"), "limit of 4096"),
            (
                scratch.write("wide.txt", format!("{}\n", "#".repeat(4097)).repeat(3)),
                "limit of 4096",
            ),
            (scratch.write("tall.txt", "###\n".repeat(4097)), "limit of 4096"),
            (
                scratch.write("wide.csv", format!("{}\n", "1,".repeat(4097)).repeat(3)),
                "limit of 4096",
            ),
            (
                scratch.write(
                    "a.ron",
                    format!("(version: 1, mazes: [(rows: [{}])])", "\"#\",".repeat(4097)),
                ),
                "limit of 4096",
            ),
            (
                scratch.write("count.txt", "99999999999\n3 3\n#S#\n#.#\n#E#\n"),
                "fewer mazes than promised",
            ),
        ] {
            let output = after(ONE_GB, &["solve", &file]);
            let errors = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.code() == Some(2) && errors.contains(limit), "{file}: {errors}");
        }
    }

    #[test]
    fn the_largest_maze_is_solved_within_a_gigabyte() {
        let (scratch, wall, floor) = (Scratch::new(), "#".repeat(4096), ".".repeat(4094));
        let inside = format!("#{floor}#\n").repeat(4092);
        let file = scratch.write(
            "a.txt",
            format!("1\n4096 4096\n{wall}\nS{floor}#\n{inside}#{floor}E\n{wall}\n"),
        );
        assert_eq!(after(ONE_GB, &["solve", &file]).stdout, b"8189 8189 8189\n");
    }

    /// A tenth of the promise of a million mazes in a gigabyte. `benches/limits.rs` does it at full size.
    #[test]
    fn a_maze_takes_less_than_a_kilobyte() {
        const MAZES: usize = 100_000;
        let scratch = Scratch::new();
        let text = format!("{MAZES}\n{}", "3 3\n#S#\n#.#\n#E#\n".repeat(MAZES));
        let (file, answers) =
            (scratch.write("a.txt", &text), scratch.write("a.ans", "3 3 3\n".repeat(MAZES)));
        let (copy, zip) = (scratch.path("b.txt"), scratch.path("a.zip"));
        for (arguments, code, ending) in [
            (
                &["solve", &file, "--json"][..],
                0,
                "\"maze\":100000,\"left\":3,\"right\":3,\"shortest\":3,\"violations\":[]}\n]}\n",
            ),
            (&["convert", &file, "-o", &copy], 0, ""),
            (&["check", &file, &answers], 0, "100000 of 100000 correct\n"),
            (&["coverage", &file], 1, "maze 100000 is maze 1 again\n"),
            (&["export", &file, "--format", "flat", "-o", &zip], 0, ""),
        ] {
            let output = after("ulimit -d 100000", arguments);
            assert_eq!(
                output.status.code(),
                Some(code),
                "{}",
                String::from_utf8_lossy(&output.stderr)
            );
            assert!(output.stdout.ends_with(ending.as_bytes()), "{arguments:?}");
        }
        assert!(read(copy) == text);
    }

    #[test]
    fn a_long_result_is_not_begun_for_a_file_that_is_then_refused() {
        let scratch = Scratch::new();
        let file =
            scratch.write("a.txt", "3 3\n...\n...\n...\n".repeat(20_000) + "3 3\n#S#\n#?#\n#E#\n");
        let output = after(ONE_GB, &["validate", &file]);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains("line 80003, column 2"));
    }

    /// Past the limit on file size, a write kills the process, or fails as on a full disk if the signal is ignored.
    #[test]
    fn a_save_that_fails_or_is_killed_half_way_leaves_the_old_file_whole() {
        let scratch = Scratch::new();
        let file = scratch.write("a.ron", "old");
        let arguments = ["generate", "--size", "99x99", "-o", &file];
        let (killed, failed) = (
            after("ulimit -c 0; ulimit -f 2", &arguments),
            after("trap '' XFSZ; ulimit -f 2", &arguments),
        );
        assert!(!matches!(killed.status.code(), Some(0..=2)));
        assert!(
            failed.status.code() == Some(2)
                && String::from_utf8_lossy(&failed.stderr).contains("cannot write")
        );
        assert_eq!(read(file), "old");
    }

    #[cfg(feature = "gui")]
    #[test]
    fn without_a_display_the_message_says_what_to_do() {
        let output = after("unset DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET", &[]);
        assert!(
            output.status.code() == Some(2)
                && String::from_utf8_lossy(&output.stderr).contains("cornmaze --help")
        );
    }
}
