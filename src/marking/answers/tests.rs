use std::io::{Cursor, Write as _};

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::Sheet;
use crate::fixtures::seeded;

const ALL: &str = "23 15 13/61 25 15/21 71 17";
const NO_SECOND: &str = "23 15 13//21 71 17";
const NO_SHORTEST: &str = "23 15 ?/61 25 ?/21 71 ?";

/// The answers to three mazes, or the lines that are in doubt.
fn read(bytes: impl AsRef<[u8]>) -> String {
    let sheet = Sheet::read(bytes.as_ref(), 3, None).unwrap();
    if let Some(doubt) = sheet.doubts.first() {
        return format!("doubt {:?}", doubt.lines);
    }
    let answers =
        sheet.by_maze.iter().map(|answer| match answer.as_ref().map(|answer| answer.given) {
            Some(Ok(given)) if given.is_missing.contains(&true) => {
                given.counts.to_string().replace('-', "?")
            }
            Some(Ok(given)) => given.counts.to_string(),
            _ => String::new(),
        });
    let surplus = sheet.surplus.iter().map(|answer| format!("surplus {}", answer.line));
    answers.chain(surplus).collect::<Vec<_>>().join("/")
}

const LAYOUTS: [(&str, &str); 24] = [
    ("23 15 13\n61 25 15\n21 71 17", ALL),
    ("23,15,13\n61,25,15\n21,71,17", ALL),
    ("23；15；13\n61；25；15\n21；71；17", ALL),
    ("3) 21 71 17\n1) 23 15 13\n2) 61 25 15", ALL),
    ("1\t23\t15\t13\n2\t61\t25\t15\n3\t21\t71\t17", ALL),
    ("Case #1: 23 15 13\nCase #2: 61 25 15\nCase #3: 21 71 17", ALL),
    ("第一题：左23，右15，最短13\n第二题：左61，右25，最短15\n第三题：左21，右71，最短17", ALL),
    ("maze,shortest,right,left\nExample,3,3,3\n1,13,15,23\n2,15,25,61\n3,17,71,21", ALL),
    ("题号,左手,右手,最短路\n-,-,-,-\n示例,3,3,3\n#REF!,23,15,13\n2,61,25,15\n3,21,71,17", ALL),
    ("right left shortest\n15 23 13\n25 61 15\n71 21 17", ALL),
    (
        "|Maze|Left|Right|Shortest|\n|---|---|---|---|\n|1|23|15|13|\n|2|61|25|15|\n|3|21|71|17|",
        ALL,
    ),
    ("Maze 2\n61 25 15\nMaze 1\n23 15 13\nMaze 3\n21 71 17", ALL),
    (
        "Left: 23\nRight: 15\nShortest: 13\nLeft: 61\nRight: 25\nShortest: 15\nLeft: 21\nRight: 71\nShortest: 17",
        ALL,
    ),
    ("23\n15\n13\n61\n25\n15\n21\n71\n17", ALL),
    ("maze,1,2,3\nleft,23,61,21\nright,15,25,71\nshortest,13,15,17", ALL),
    ("I got 23 15 13\nI got 61 25 15\nI got 21 71 17", ALL),
    ("23 15 13\n?\n21 71 17", NO_SECOND),
    ("23 15 13\n——\n21 71 17", NO_SECOND),
    ("1. 23 15 13\n3. 21 71 17", NO_SECOND),
    ("1、23 15 13\n2、不会\n3、21 71 17", NO_SECOND),
    ("迷宫1\n左手：23\n右手：15\n最短：13\n迷宫3\n左手：21\n右手：71\n最短：17", NO_SECOND),
    ("maze,left,right\n1,23,15\n2,61,25\n3,21,71", NO_SHORTEST),
    ("右手\t左手\n15\t23\n25\t61\n71\t21", NO_SHORTEST),
    ("left,right,shortest\n23,15,13\n61,#DIV/0!,15\n21,71,17", "23 15 13/61 ? 15/21 71 17"),
];

const NAMES_TITLES_AND_DATES: &str = "Administrator 2024001|Min Wright|Xiaoming Li 42|Bright, Cleft|Min 2024001|\
    L. R. Short|左同学 2024001|左右|左 20240001|右小明 3班 12号|R2D2|student_17|Name: Right, Left|学号：0240001|\
    Exercise 2|Problem 3083|Homework 3|Test 1|Task 3: mazes|Week 3, Group 2|POJ 3083|第3次作业|练习 2|第2章 搜索|\
    # Answers|Left and right|Shortest paths|2026-12-25|25.12.2026|12/25/26|2026 12 25|2026年12月25日|10:30:15|\
    Dec 25, 2026|2026/12/20 10:00|Page 1 of 2|=====|-----";
const SENTENCES: &str = "Shortest is by BFS; left and right by simulation|\
    Shortest is by BFS, right is by hand, left is by guessing|最短路用BFS，右手和左手用模拟|\
    I did mazes 1, 2 and 3|Maze 2 was hard|Maze 3 took 20 min|I left 2 for last|Is that right?|\
    The sample gives 37 5 5|For example: 37 5 5|例如：37 5 5|第2题最难，花了30分钟|我做了1、2、3题|\
    It took 1 h 20 min 30 s|1. Read the maze|Right, 3 more to go|See pages 10, 11, 12";
const WORDS: &str =
    "left right shortest min Maze case hand 左 右 最短 第 题 答案 1 2 3 17 2024 , ; : ? - and";

/// A line that no person would take for an answer.
fn prose() -> impl Strategy<Value = String> {
    let stock: Vec<_> = NAMES_TITLES_AND_DATES.split('|').chain(SENTENCES.split('|')).collect();
    let words = prop::collection::vec(select(Vec::from_iter(WORDS.split(' '))), 0..5);
    let made_up = (select(&["We think that", "Thanks to my", "我 觉得"][..]), words)
        .prop_map(|(start, words)| format!("{start} {} today", words.join(" ")));
    prop_oneof![3 => select(stock).prop_map(String::from), 1 => made_up]
}

#[test]
fn each_layout_is_read() {
    for (text, answers) in LAYOUTS {
        assert_eq!(read(text), answers, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(8000))]

    #[test]
    fn a_name_title_date_or_sentence_never_changes_a_mark(
        (text, answers) in select(&LAYOUTS[..]),
        additions in prop::collection::vec((any::<Index>(), prose()), 1..4),
    ) {
        let mut lines: Vec<_> = text.lines().collect();
        for (place, line) in &additions {
            lines.insert(place.index(lines.len() + 1), line);
        }
        let (sheet, given) = (lines.join("\n"), read(lines.join("\n")));
        // Where nothing stands for a maze, a line with numbers might. That is asked, never assumed.
        let may_ask = answers == NO_SECOND && !text.contains(['?', '—']);
        prop_assert!(given == answers || (may_ask && given.starts_with("doubt")), "{}\n{}", given, sheet);
    }
}

#[test]
fn gaps_and_odd_rows_shift_nothing() {
    for (text, answers) in [
        ("?\n61 25 15\n21 71 17", "/61 25 15/21 71 17"),
        ("23 15 13\nskipped\n21 71 17", NO_SECOND),
        ("23 15 13\n61 25\n21 71 17", NO_SECOND),
        ("23 15 13\n61 25 15 4\n21 71 17", NO_SECOND),
        ("23 15 13\n61 25 15 not sure\n21 71 17", ALL),
        ("23 15 13\n61 ? 15\n21 71 17", "23 15 13/61 ? 15/21 71 17"),
        ("1,23,15,13\n2,61,,15\n3,21,71,17", "23 15 13/61 ? 15/21 71 17"),
        ("Example:\n37 5 5\n23 15 13\n61 25 15\n21 71 17", ALL),
        ("0,23,15,13\n1,61,25,15\n2,21,71,17", ALL),
        ("0,3,3,3\n1,23,15,13\n2,61,25,15\n3,21,71,17", ALL),
        ("1. 23 15 13\n1. 61 25 15\n1. 21 71 17", ALL),
        ("2: 61 25 15\n21 71 17\n1: 23 15 13", ALL),
        ("1: 23 15 13\n2: 61 25 15\n3: 21 71 17\n4: 5 5 5", "23 15 13/61 25 15/21 71 17/surplus 4"),
        ("id,maze,left,right,shortest\n7,3,21,71,17\n7,1,23,15,13\n7,2,61,25,15", ALL),
        ("maze,left,right,shortest\nA,23,15,13\nB,?,?,?\nC,21,71,17", NO_SECOND),
        ("maze;left;right;shortest\n1;23,0;1.5E+01;13\n2;61;25;15\n3;21;71;17", ALL),
        ("maze left right shortest time\n1 23 15 13 4\n2 61 25 15 5\n3 21 71 17 6", ALL),
        ("Maze,Seen by right hand,Seen by left hand\n1,15,23\n2,25,61\n3,71,21", NO_SHORTEST),
        ("left right\n1. 23 15\n2. 61 25\n3. 21 71", NO_SHORTEST),
        ("23 15 13\n---\n21 71 17", NO_SECOND),
        ("Student A\n23 15 13\n61 25 15", "23 15 13/61 25 15/"),
    ] {
        assert_eq!(read(text), answers, "{text}");
    }
}

#[test]
fn a_blank_loses_one_count() {
    let named = |second: &str| format!("L 23 R 15 S 13\n{second}\nL 21 R 71 S 17");
    for second in [
        "Left ____ Right __25__ Shortest __15__",
        "Left: ___ Right: ___ 25 ___ Shortest: 15",
        "Left: , Right: 25, Shortest: 15",
        "左手：　右手：25　最短：15",
        "左＿＿＿右25最短15",
        "Maze 2: right: 25, shortest: 15, left:",
        "2. ____ 25 15",
    ] {
        assert_eq!(read(named(second)), "23 15 13/? 25 15/21 71 17", "{second}");
    }
    assert_eq!(read(named("Left ____ Right ____ Shortest ____")), NO_SECOND);
    assert_eq!(read(named("________\nAnswer: left 61, right 25, shortest 15")), ALL);
}

#[test]
fn what_was_struck_out_is_no_answer() {
    assert_eq!(read("~~21~~ 23 15 13\n~~1 1 1~~\n61 25 15\n21 71 17"), ALL);

    let run =
        |format: &str, text: &str| format!("<w:r><w:rPr>{format}</w:rPr><w:t>{text}</w:t></w:r>");
    let lines = [
        run("<w:strike/>", "21") + &run("", "23 15 13"),
        run(r#"<w:strike w:val="0"/>"#, "61 25 15"),
        run("", "21") + &run("<w:dstrike/>", "9") + &run("", "71 17"),
    ];
    let xml = format!("<w:document><w:p>{}</w:p></w:document>", lines.join("</w:p><w:p>"));
    assert_eq!(read(zipped("word/document.xml", &[xml.as_bytes()])), ALL);

    let mut book = rust_xlsxwriter::Workbook::new();
    let struck = rust_xlsxwriter::Format::new().set_font_strikethrough();
    let sheet = book.add_worksheet().write_row_with_format(0, 0, [21, 15, 13], &struck).unwrap();
    sheet.write_row_matrix(1, 0, [[23, 15, 13], [61, 25, 15], [21, 71, 17]]).unwrap();
    assert_eq!(read(book.save_to_buffer().unwrap()), ALL);
}

#[test]
fn two_plausible_readings_are_a_doubt_that_names_the_lines() {
    for (text, lines) in [
        ("3 3 3\n23 15 13\n61 25 15\n21 71 17", &[1, 2, 3, 4][..]),
        ("1. 23 15 13\n2. 61 25 15\n2. 21 71 17", &[2, 3]),
        ("23 15 13\nThis one beat me\n21 71 17", &[2]),
        ("23 15 13\n\n21 71 17", &[2]),
        ("23 15 13\nMaybe 61 25 15\n21 71 17", &[2]),
        ("Exercise 2\n61 25 15\n21 71 17", &[1]),
        ("Order: right, left, shortest\n15 23 13\n25 61 15\n71 21 17", &[1]),
        ("1 23 15\n2 61 25\n3 21 71", &[1, 2, 3]),
        ("23 15 13 8\n61 25 15 9\n21 71 17 9", &[1, 2, 3]),
        ("1 2 3 go\n23 15 13\n?\n21 71 17", &[1]),
        ("Title\n---\n23 15 13\n61 25 15", &[2]),
        ("left,right,mine\n23,15,13\n61,25,15\n21,71,17", &[1]),
        ("Hi, shortest first, left next, right last\n1,23,15,13\n2,61,25,15\n3,21,71,17", &[1]),
        ("?\n23 15 13\n?\n21 71 17", &[1, 3]),
    ] {
        assert_eq!(read(text), format!("doubt {lines:?}"), "{text}");
    }
}

fn zipped(name: &str, pieces: &[&[u8]]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    pieces.iter().for_each(|piece| archive.write_all(piece).unwrap());
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_table_in_a_word_document_is_read() {
    let cell = |text: &str| format!("<w:tc><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>");
    let row =
        |cells: &str| format!("<w:tr>{}</w:tr>", String::from_iter(cells.split(',').map(cell)));
    let rows =
        ["Maze,Right,Left,Shortest", "1,15,2</w:t></w:r><w:r><w:t>3,13", "2,,,", "3,71,21,17"];
    let xml = format!("<w:document><w:p/><w:tbl>{}</w:tbl></w:document>", rows.map(row).concat());
    assert_eq!(read(zipped("word/document.xml", &[xml.as_bytes()])), NO_SECOND);
}

#[test]
fn other_archives_and_endless_sheets_are_refused_by_name() {
    let refusal = |bytes: &[u8]| Sheet::read(bytes, 3, None).unwrap_err().to_string();
    assert!(refusal(&zipped("a.txt", &[b"1 2 3"])).contains("neither"));
    assert!(refusal(b"PK\x03\x04").contains("damaged"));
    assert!(refusal(&vec![b'\n'; 20_013]).contains("20012 lines"));
}
