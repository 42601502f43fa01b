use std::fs;
use std::io::{Cursor, Write as _};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Class, Download, HandIn, Owner, Work};
use crate::class::student::{Roster, Student};
use crate::disk::folder;
use crate::sandbox::Task;

const CODE: &[u8] = b"#include <cstdio>\nint main() { scanf(\"%d\"); }\n";
const PROJECT_7Z: &[u8] = include_bytes!("../../../tests/inputs/archives/project.7z");
const LOCKED_7Z: &[u8] = include_bytes!("../../../tests/inputs/archives/locked.7z");

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn zip(files: Files) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

fn roster() -> Roster {
    let student = |(id, name): (&str, &str)| Student {
        id: id.into(),
        name: name.into(),
        aliases: Vec::new(),
    };
    let students = [("0240001", "Student A"), ("0240002", "Student B"), ("0240003", "学生丙")];
    Roster::of(students.map(student).into())
}

fn open(path: &Path, matches: &[(&str, &str)]) -> Class {
    let owner = |&(label, id): &(&str, &str)| Owner {
        sender: None,
        label: label.into(),
        student: Student::named(id),
        fingerprint: None,
    };
    let owners = &Vec::from_iter(matches.iter().map(owner));
    let download = Download { path, others: &[], roster: Some(&roster()), owners, encoding: None };
    Class::open(download, &Task::default()).unwrap()
}

/// Their number, their files and whatever else is known, in one line.
fn described(hand_in: &HandIn) -> String {
    let work = match &hand_in.work {
        Work::Missing => "missing".into(),
        Work::Unopened(cause) => format!("unopened: {cause}"),
        Work::Files(path) => {
            let mut names: Vec<_> = folder::files_under(path)
                .iter()
                .map(|path| crate::disk::file::name(path))
                .collect();
            names.sort();
            names.join(" ")
        }
    };
    let late = if hand_in.is_late { ", late" } else { "" };
    match &hand_in.doubt {
        Some(doubt) => format!("{}: {doubt}", hand_in.label),
        None => format!("{} {work}{late}", hand_in.student.id),
    }
}

fn collected(name: &str, bytes: &[u8]) -> Vec<String> {
    let place = tempfile::tempdir().unwrap();
    fs::write(place.path().join(name), bytes).unwrap();
    open(&place.path().join(name), &[]).hand_ins.iter().map(described).collect()
}

/// The same zipped and unpacked, and with or without a wrapper folder.
fn assert_collected(layout: &str, files: Files, expected: [&str; 3]) {
    for wrapper in ["", "week 3/"] {
        let names: Vec<_> = files.iter().map(|(name, _)| format!("{wrapper}{name}")).collect();
        let files: Vec<_> = names.iter().zip(files).map(|(name, it)| (&**name, it.1)).collect();
        let place = tempfile::tempdir().unwrap();
        let [zipped, unpacked] = ["class.zip", "class"].map(|name| place.path().join(name));
        fs::write(&zipped, zip(&files)).unwrap();
        for (name, bytes) in files {
            fs::create_dir_all(unpacked.join(name).parent().unwrap()).unwrap();
            fs::write(unpacked.join(name), bytes).unwrap();
        }
        for path in [zipped, unpacked] {
            let class = open(&path, &[]);
            let rows: Vec<_> = class.hand_ins.iter().map(described).collect();
            assert_eq!(rows, expected, "{wrapper} in {}", path.display());
            assert!(class.layout.to_string().contains(layout), "{}", class.layout);
        }
    }
}

const USUAL: [&str; 3] = ["0240001 main.cpp", "0240002 main.cpp maze.h", "0240003 missing"];

#[test]
fn moodle_in_folders_or_flat() {
    let remark = ("Student A_700_assignsubmission_onlinetext/onlinetext.html", &b"<p>Done</p>"[..]);
    for between in ["/", "_/", "_"] {
        let names = [("A_700", "main.cpp"), ("B_701", "main.cpp"), ("B_701", "maze.h")]
            .map(|(who, file)| format!("Student {who}_assignsubmission_file{between}{file}"));
        let files = [remark, (&names[0], CODE), (&names[1], CODE), (&names[2], b"")];
        assert_collected("Moodle", &files, USUAL);
    }
}

#[test]
fn canvas_keeps_lateness_and_restores_a_name_that_was_sent_again() {
    let files: Files = &[
        ("astudent_5000_90000_main-1.cpp", CODE),
        ("bstudent_LATE_5001_90010_main.cpp", CODE),
        ("bstudent_LATE_5001_90011_maze.h", b""),
    ];
    assert_collected("Canvas", files, [USUAL[0], "0240002 main.cpp maze.h, late", USUAL[2]]);
}

#[test]
fn of_blackboard_s_attempts_the_latest_counts() {
    let files: Files = &[
        ("hw_3_0240001_attempt_2026-12-20-09-00-00_draft.cpp", CODE),
        ("hw_3_0240001_attempt_2026-12-21-09-00-00.txt", b"Name: Student A (0240001)\n"),
        ("hw_3_0240001_attempt_2026-12-21-09-00-00_main.cpp", CODE),
        ("hw_3_0240002_attempt_2026-12-21-09-00-00_hw.7z", PROJECT_7Z),
    ];
    assert_collected("Blackboard", files, USUAL);
}

#[test]
fn of_brightspace_s_attempts_the_latest_counts() {
    for between in [" - ", "/"] {
        let names = [
            ("1-9 - Student A - Mar 9, 2026 1149 AM", "draft.cpp"),
            ("1-9 - Student A - Mar 9, 2026 105 PM", "main.cpp"),
            ("2-9 - Student B - 10 March, 2026 1205 AM", "main.cpp"),
            ("2-9 - Student B - 10 March, 2026 1205 AM", "maze.h"),
        ];
        let names = names.map(|(attempt, file)| [attempt, between, file].concat());
        let mut files = Vec::from_iter(names.iter().map(|name| (&**name, CODE)));
        files.push(("index.html", b""));
        assert_collected("Brightspace", &files, USUAL);
    }
}

#[test]
fn classroom_leaves_out_the_teacher_s_tests() {
    let files: Files = &[
        ("hw3-submissions/hw3-studenta/src/main.cpp", CODE),
        ("hw3-submissions/hw3-studenta/tests/reference.cpp", CODE),
        ("hw3-submissions/hw3-studentb/main.cpp", CODE),
        ("hw3-submissions/hw3-studentb/maze.h", b""),
    ];
    assert_collected("Classroom", files, USUAL);
}

#[test]
fn gradescope_s_numbers_stay_text() {
    let metadata = b"submission_1:\n  :submitters:\n  - :name: A\n    :sid: 0240001\n\
        submission_2:\n  :submitters:\n  - :name: Student B\n    :sid:\n";
    let files: Files = &[
        ("export/submission_1/main.cpp", CODE),
        ("export/submission_2/main.cpp", CODE),
        ("export/submission_2/maze.h", b""),
        ("export/submission_metadata.yml", metadata),
    ];
    assert_collected("Gradescope", files, USUAL);
}

#[test]
fn chaoxing_has_archives_in_archives_and_names_in_gbk() {
    let inner = zip(&[("hw.zip", &zip(&[("main.cpp", CODE), ("__MACOSX/._main.cpp", b"")]))]);
    let files: Files = &[("0240001-Student A.zip", &inner), ("0240002-Student B.zip", PROJECT_7Z)];
    assert_collected("Chaoxing", files, USUAL);

    let (gbk, ..) = encoding_rs::GBK.encode("学生丙");
    let download = zip(&[("@@@@@@.cpp", CODE), ("0240001.cpp", CODE)]);
    assert_eq!(collected("a.zip", &replaced(download, b"@@@@@@", &gbk))[2], "0240003 学生丙.cpp");
}

#[test]
fn code_is_found_in_a_text_box() {
    let page = b"<p>Mine:</p><pre>#include &lt;cstdio&gt;\nint main() { scanf(\"%d\"); }</pre>";
    let place = tempfile::tempdir().unwrap();
    fs::write(place.path().join("astudent_5000_text.html"), page).unwrap();
    let class = open(place.path(), &[]);
    let Work::Files(path) = &class.hand_ins[0].work else { panic!("{:?}", class.hand_ins) };
    assert_eq!(fs::read(path.join("astudent_5000_text.txt")).unwrap(), [b"\n", CODE].concat());
}

#[test]
fn a_form_s_latest_row_counts() {
    let form = "Timestamp,Student ID,Name,Maze 1 left,Maze 1 right,Maze 1 shortest\n\
        2026/12/20 1:00 PM,240001,Student A,17,19,15\n2026/12/20 9:00 AM,240001,Student A,1,1,1\n";
    let place = tempfile::tempdir().unwrap();
    fs::write(place.path().join("form.csv"), form).unwrap();
    let class = open(&place.path().join("form.csv"), &[]);
    let Work::Files(path) = &class.hand_ins[0].work else { panic!("{:?}", class.hand_ins) };
    assert!(fs::read_to_string(path.join("answers.txt")).unwrap().ends_with("1\t17\t19\t15\n"));
}

#[test]
fn a_doubtful_match_waits_for_the_teacher() {
    let place = tempfile::tempdir().unwrap();
    for name in ["0240001 Student B.cpp", "final.cpp"] {
        fs::write(place.path().join(name), CODE).unwrap();
    }
    let rows = |matches| Vec::from_iter(open(place.path(), matches).hand_ins.iter().map(described));
    let doubted = rows(&[]);
    assert_eq!(doubted[..2], ["0240001 missing", "0240002 missing"]);
    assert!(doubted[3].ends_with("0240001 Student A, but the name is that of 0240002 Student B"));
    assert_eq!(doubted[4], "final: nobody on the roster has this name or number");
    assert_eq!(rows(&[("final", "0240003")])[2], "0240003 final.cpp");
}

#[test]
fn an_archive_that_cannot_be_opened_stops_only_its_student() {
    let deep = (0..5).fold(zip(&[("a.cpp", CODE)]), |inner, _| zip(&[("a.zip", &inner)]));
    let names: Vec<_> = (0..10_001).map(|number| number.to_string()).collect();
    let many = zip(&Vec::from_iter(names.iter().map(|name| (&**name, &b""[..]))));
    // Its size is stated falsely, once too large and once too small.
    let stated = |size: u32| {
        let archive = zip(&[("a.cpp", &[b' '; 0x12345])]);
        replaced(archive, &0x12345_u32.to_le_bytes(), &size.to_le_bytes())
    };
    for (bytes, cause) in [
        (&deep[..], "4 archives"),
        (&many, "10000 files"),
        (&stated(1 << 30), "512 MiB"),
        (&stated(10), "damaged"),
        (&deep[..40], "damaged"),
        (LOCKED_7Z, "password"),
        (b"Rar!\x1A\x07", "only zip and 7z"),
    ] {
        let rows = collected("a.zip", &zip(&[("0240001.zip", bytes), ("0240002.cpp", CODE)]));
        assert!(rows[0].contains("unopened") && rows[0].contains(cause), "{}", rows[0]);
        assert_eq!(rows[1], "0240002 0240002.cpp");
    }
}

#[test]
fn thousands_of_names_that_collide_are_all_kept() {
    // Each has its own control characters, which no file name may hold.
    let name = |number: usize| {
        let digits = format!("{number:04o}");
        String::from_iter(digits.bytes().map(|digit| char::from(digit - b'0' + 1))) + ".txt"
    };
    let names: Vec<_> = (0..3000).map(name).collect();
    let inner = zip(&Vec::from_iter(names.iter().map(|name| (&**name, &b""[..]))));
    let place = tempfile::tempdir().unwrap();
    fs::write(place.path().join("0240001.zip"), inner).unwrap();
    let class = open(place.path(), &[]);
    let Work::Files(path) = &class.hand_ins[0].work else { panic!("{:?}", class.hand_ins) };
    assert!(path.join("____ (3000).txt").exists());
}

#[test]
fn nothing_is_written_outside_and_no_link_is_made() {
    let place = tempfile::tempdir().unwrap();
    let outside = place.path().join("outside.cpp").display().to_string();
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.add_symlink("link.cpp", &outside, SimpleFileOptions::default()).unwrap();
    for name in [&outside, "../../../../up.cpp", "..\\..\\back.cpp"] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
    }
    let inner = archive.finish().unwrap().into_inner();
    let rows = collected("a.zip", &zip(&[("0240001.zip", &inner), ("0240002.cpp", CODE)]));
    assert!(rows[0].starts_with("0240001 back.cpp") && rows[0].ends_with("up.cpp"), "{}", rows[0]);
    assert!(!rows[0].contains("link") && !Path::new(&outside).exists());
}

#[test]
fn answers_in_a_heading_count_but_the_heading_that_canvas_adds_does_not() {
    let canvas =
        b"<html><head><title>hw 3: A</title></head><body><h1>hw 3: A</h1><h1>23 15 13</h1>";
    for (name, page, file) in [
        ("astudent_5000_text.html", &canvas[..], "astudent_5000_text.txt"),
        ("Student A_7_assignsubmission_onlinetext_a.html", b"<h1>23 15 13</h1>", "a.txt"),
    ] {
        let place = tempfile::tempdir().unwrap();
        fs::write(place.path().join(name), page).unwrap();
        let class = open(place.path(), &[]);
        let Work::Files(path) = &class.hand_ins[0].work else { panic!("{:?}", class.hand_ins) };
        assert_eq!(fs::read_to_string(path.join(file)).unwrap(), "23 15 13\n");
    }
}
