use std::path::Path;

use crate::common::{Scratch, cornmaze, project, read};

#[test]
fn mazes_go_through_ron_and_come_back_as_clean_judge_text() {
    let scratch = Scratch::new();
    let (ron, text) = (scratch.path("a.ron"), scratch.path("a.IN"));
    cornmaze(&["convert", &project("tests/inputs/same/gbk-title.txt"), "-o", &ron], "");
    assert!(read(&ron).contains("title: \"样例输入\""));
    let run = cornmaze(&["convert", &ron, "-o", &text], "");
    assert!(run.err.contains("no place for the title"), "{}", run.err);
    assert_eq!(read(text), read(project("tests/inputs/same/clean.txt")));
}

#[test]
fn files_are_joined_and_one_maze_can_be_picked() {
    let clean = project("tests/inputs/same/clean.txt");
    let pick = |number| cornmaze(&["convert", &clean, "-", "--maze", number], "#S#\n#.#\n#E#\n");
    assert_eq!(pick("3").out, "1\n3 3\n#S#\n#.#\n#E#\n");
    assert_eq!(pick("4").code, 2);
}

#[test]
fn a_draft_becomes_judge_text_only_by_force() {
    let scratch = Scratch::new();
    let (draft, out) = (project("tests/inputs/broken-rule/apart.txt"), scratch.path("a.txt"));
    assert_eq!(cornmaze(&["convert", &draft, "-o", &out], "").code, 1);
    assert!(!Path::new(&out).exists());
    assert_eq!(cornmaze(&["convert", &draft, "-o", &scratch.path("a.ron")], "").code, 0);
    assert_eq!(cornmaze(&["convert", &draft, "-o", &out, "--force"], "").code, 0);
    assert_eq!(read(out), read(draft));
}

#[test]
fn a_place_that_cannot_be_written_is_named() {
    let scratch = Scratch::new();
    for (name, cause) in [("gone/a.ron", "folder does not exist"), ("a.doc", "must end in")] {
        let run = cornmaze(&["convert", "-", "-o", &scratch.path(name)], "#S#\n#.#\n#E#\n");
        assert_eq!(run.code, 2);
        assert!(run.err.contains(name) && run.err.contains(cause), "{}", run.err);
    }
}

fn named(name: &str) -> String {
    format!(
        r##"(version: 1, mazes: [(name: {name:?}, rows: ["#S###", "#...#", "#.#.#", "#...#", "#E###"])])"##
    )
}

#[test]
fn a_name_stays_text_in_svg_and_png() {
    let scratch = Scratch::new();
    let (svg, png) = (scratch.path("a.svg"), scratch.path("a.png"));
    cornmaze(&["convert", "-", "-o", &svg, "--routes"], &named("<b>迷宫 & \u{1}"));
    assert!(read(&svg).contains(">&#60;b&#62;迷宫 &#38; \u{FFFD}</text>"));
    assert!(read(&svg).contains("Left hand 9"));
    cornmaze(&["convert", "-", "-o", &png], &named("迷宫"));
    let reader =
        png::Decoder::new(std::io::Cursor::new(std::fs::read(png).unwrap())).read_info().unwrap();
    assert_eq!(reader.info().utf8_text[0].get_text().unwrap(), "迷宫");
}

#[test]
fn routes_are_drawn_only_when_asked_for_at_any_size() {
    let scratch = Scratch::new();
    let long = format!("{0}\nS{1}E\n#{1}#\n{0}\n", "#".repeat(300), ".".repeat(298));
    for maze in [named(""), long] {
        let blue_pixels = |flags: &[&str]| {
            cornmaze(&[&["convert", "-", "-o", &scratch.path("a.png")], flags].concat(), &maze);
            let picture = image::open(scratch.path("a.png")).unwrap().into_rgb8();
            picture
                .pixels()
                .filter(|pixel| pixel.0 == [0x00, 0x72, 0xB2] || pixel.0 == [0x00, 0x9E, 0x73])
                .count()
        };
        assert!(blue_pixels(&[]) == 0 && blue_pixels(&["--routes"]) > 500);
    }
}

#[test]
fn a_pdf_says_which_name_no_font_can_set() {
    let run =
        cornmaze(&["convert", "-", "-o", &Scratch::new().path("a.pdf")], &named("odd \u{50000}"));
    assert_eq!(run.code, 0, "{}", run.err);
    assert!(run.err.contains("no font on this computer can set \"odd"), "{}", run.err);
}

#[test]
#[ignore = "needs pdftotext and a Chinese font"]
fn a_pdf_is_a_worksheet_or_its_key_with_names_as_text() {
    let scratch = Scratch::new();
    let text = |flags: &[&str]| {
        let run = cornmaze(
            &[&["convert", "-", "-o", &scratch.path("a.pdf")], flags].concat(),
            &named("迷宫 (1)"),
        );
        assert!(run.err.lines().count() == 1 && run.err.contains("a.pdf"), "{}", run.err);
        let output =
            std::process::Command::new("pdftotext").args([&scratch.path("a.pdf"), "-"]).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let (worksheet, key) = (text(&[]), text(&["--routes"]));
    assert!(
        worksheet.contains("迷宫 (1)")
            && worksheet.contains("Left hand")
            && !worksheet.contains('9')
    );
    assert!(key.contains("Answer key") && key.contains("Left hand 9"), "{key}");
}

#[test]
fn another_programs_file_is_not_converted_onto_itself() {
    let scratch = Scratch::new();
    let file = scratch.write("a.txt", "* ***\n*   *\n*** *\n");
    assert_eq!(cornmaze(&["convert", &file, "-o", &file], "").code, 2);
    assert!(read(file).starts_with('*'));
}

#[test]
fn only_a_key_shows_a_seed_or_a_target() {
    let scratch = Scratch::new();
    let (ron, svg, png) = (scratch.path("a.ron"), scratch.path("a.svg"), scratch.path("a.png"));
    for (line, secret) in [
        ("generate --size 9x9 --count 2 --seed 987654", "987654"),
        ("generate --size 9x9 --seed 987654 --lang zh", "987654"),
        ("design --size 9x9 --counts 21,15,13 --seconds 0", "21 15 13"),
    ] {
        cornmaze(&line.split(' ').chain(["-o", &ron]).collect::<Vec<_>>(), "");
        cornmaze(&["convert", &ron, "-o", &svg, "--routes"], "");
        assert!(read(&svg).contains(secret), "{line}");
        for picture in [&svg, &png] {
            cornmaze(&["convert", &ron, "-o", picture], "");
            assert!(
                !String::from_utf8_lossy(&std::fs::read(picture).unwrap()).contains(secret),
                "{line}"
            );
        }
        assert!(read(&svg).contains("Maze 1"));
    }
}
