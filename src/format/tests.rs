use proptest::prelude::*;

use super::*;
use crate::fixtures::{drafts, maze, seeded, valid_mazes};
use crate::maze::{Area, Drawing, Maze};

fn source(text: impl AsRef<[u8]>) -> Source {
    Decoded::of(text.as_ref(), None).unwrap().read_each(&mut drop).unwrap()
}

fn read_as(bytes: &[u8], encoding: &str) -> Result<(Document, Source), Refusal> {
    let mut document = Document::default();
    let source = Decoded::of(bytes, encoding.parse().ok())?.read_into(&mut document)?;
    Ok((document, source))
}

fn documents() -> impl Strategy<Value = Document> {
    let text = || prop::collection::vec(any::<char>(), 0..8).prop_map(String::from_iter);
    let entry = (text(), text(), drafts(), drafts()).prop_map(|(name, notes, maze, mask)| {
        let mut drawing = Drawing::default();
        let locked = maze.area().positions().filter(|&pos| mask.is_open(pos));
        locked.for_each(|pos| drawing.set(Area::square(pos), true));
        let picture_route = crate::solve::RouteKind::ALL.get(name.len() % 4).copied();
        let tracing = Tracing { scale: notes.len(), ..Tracing::new(name.as_bytes().into()) };
        let tracing = notes.len().is_multiple_of(2).then(|| tracing.into());
        Entry { name, notes, maze, drawing, tracing, picture_route }
    });
    let judge = (text(), text(), text(), prop::option::of(1..99_usize)).prop_map(
        |(title, author, story, seconds)| JudgeSettings { title, author, story, seconds },
    );
    let book =
        (text(), text()).prop_map(|(author, instructions)| BookWords { author, instructions });
    (text(), judge, book, any::<bool>(), prop::collection::vec(entry, 1..5)).prop_map(
        |(title, judge, book, is_quiz, mazes)| Document { title, judge, book, is_quiz, mazes },
    )
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn each_row(text: &str, change: impl Fn(&str) -> String) -> String {
    each_line(text, |line| if line.contains(['#', '.']) { change(line) } else { line.to_owned() })
}

/// Things that happen to judge text, in an order in which they can pile up.
const HABITS: [fn(&str) -> String; 13] = [
    |text| text.split_once('\n').unwrap().1.to_owned(),
    |text| each_line(text, |line| line.replace(' ', " x ")),
    |text| text.to_lowercase(),
    |text| each_row(text, |row| row.chars().map(String::from).collect::<Vec<_>>().join(" ")),
    |text| text.replace('.', " "),
    |text| text.replace("...", "…"),
    |text| text.replace('#', "＃").replace('9', "９"),
    |text| each_line(text, |line| format!("\t  {line}")),
    |text| each_line(text, |line| format!("{line} \t")),
    |text| format!("### 第3周\n\nSample Input\n```\n{text}```\nSample Output\n3 3 3\n"),
    |text| text.replace('\n', "\n\n"),
    |text| text.replace('\n', "\r\n"),
    |text| text.trim_end().to_owned(),
];

fn encoded(text: &str, encoding: usize) -> Vec<u8> {
    match encoding {
        0 => text.into(),
        1 => format!("\u{FEFF}{text}").into(),
        2 => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding_rs::GBK.encode(text).0.into_owned(),
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn ron_keeps_everything(document in documents()) {
        let reading = read(to_ron(&document).as_bytes()).unwrap();
        prop_assert_eq!(&reading.document, &document);
        prop_assert_eq!((reading.note, source(to_ron(&document)).left_out), (None, vec![]));
    }

    #[test]
    fn ron_without_its_indentation_keeps_everything_too(document in documents()) {
        let tight = |f: &mut std::fmt::Formatter| ron::write(f, &document, ron::Spacing::Tight);
        let text = std::fmt::from_fn(tight).to_string();
        prop_assert!(text.len() < to_ron(&document).len() - 50);
        prop_assert_eq!(read(text.as_bytes()).unwrap().document, document);
    }

    #[test]
    fn judge_text_keeps_any_draft(mazes in prop::collection::vec(drafts(), 1..5)) {
        let document = Document::from_iter(mazes);
        let text = to_judge_text(&document);
        let reading = read(text.as_bytes()).unwrap();
        prop_assert_eq!((&reading.document, reading.note), (&document, None));
        prop_assert_eq!(read(text.trim_end().as_bytes()).unwrap().document, document);
    }

    #[test]
    fn habits_combine(
        mazes in prop::collection::vec(valid_mazes(), 1..3),
        habits in prop::array::uniform13(prop::bool::weighted(0.3)),
        has_sizes: bool,
        encoding in 0..5_usize,
    ) {
        let sizeless = |maze| format!("{maze}\n");
        let mut text = judge_text(&mazes);
        if !has_sizes {
            text = format!("{}\n{}", mazes.len(), mazes.iter().map(sizeless).collect::<String>());
        }
        for (habit, _) in HABITS.iter().zip(habits).filter(|&(_, applies)| applies) {
            text = habit(&text);
        }
        let bytes = encoded(&text, encoding);
        let (document, source) = read_as(&bytes, "gbk")
            .map_err(|error| TestCaseError::fail(format!("{error:?}\n{text}")))?;
        prop_assert_eq!(to_judge_text(&document), judge_text(&mazes), "{}", text);
        prop_assert_eq!(source.note.is_none(), bytes == judge_text(&mazes).as_bytes());
    }

    #[test]
    fn damaged_files_give_mazes_or_a_cause(
        document in documents(),
        as_ron: bool,
        damage in prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index)>(), 1..6),
    ) {
        let mut bytes = if as_ron { to_ron(&document) } else { to_judge_text(&document) }.into_bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = *byte.get(b" \n\r\t09#.Sx,(\"\xE2\xA3\0");
        }
        match read(&bytes) {
            Ok(reading) => prop_assert!(!reading.document.mazes.is_empty()),
            Err(error) => prop_assert!(!error.cause.is_empty()),
        }
    }
}

fn mazes_in(bytes: impl AsRef<[u8]>) -> Vec<Maze> {
    read(bytes.as_ref()).unwrap().document.grids().cloned().collect()
}

fn refusal(text: &str) -> String {
    read(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn lost_line_breaks_combine_with_other_habits() {
    for text in [
        "Sample Input 1 4 3 #S## #..E #### Sample Output 4 4 4",
        "1 4x3 #S## #..E\n####",
        "4 3 # S # # # . . E # # # #",
        "1 4 3 #S## #  E ####",
        "1\n4\n3\n#S###..E####\n0 0\n",
    ] {
        assert_eq!(mazes_in(text)[0], maze("#S## #..E ####"));
    }
}

#[test]
fn a_refusal_keeps_the_mazes_before_the_fault() {
    for text in [
        "2\n3 3\n#S#\n#.#\n#E#\n3 3\n#S#\n",
        r##"(version: 1, mazes: [(rows: ["#S#", "#.#", "#E#"]), (rows: ["#S"##,
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        assert_eq!(error.salvaged, Document::from_iter([maze("#S# #.# #E#")]), "{error}");
    }
}

#[test]
fn ron_names_what_it_does_not_understand() {
    let text = "// mine\n(version: 1, mazes: [(nmae: \"a/b\", rows: [\"S.E\"])])";
    let reading = read(text.as_bytes()).unwrap();
    assert!(reading.note.unwrap().contains("`nmae`"));
    let fields = vec!["`nmae`".into()];
    assert_eq!(source(text).left_out, [Loss::UnknownFields { fields }, Loss::Comments]);
    assert!(refusal("(mazes: {1: 2}, version: 2)").contains("version 2 is newer"));
    let ragged = refusal("(version: 1, mazes: [(rows: [\n\"###\",\n\"##\",\n\"###\",\n])])");
    assert!(ragged.starts_with("line 3") && ragged.contains("row 2 has 2 squares"), "{ragged}");
}

#[test]
fn titles_keep_their_characters_in_legacy_encodings() {
    let title =
        |bytes: &[u8]| read(&[bytes, b"\n#S#\n#.#\n#E#\n"].concat()).unwrap().document.title;
    assert_eq!(title(b"\xd1\xf9\xc0\xfd\xa3\xba"), "样例：");
    assert_eq!(title(b"M\xfcller"), "Müller");
    assert_eq!(title(b"Gr\xfc\xdfe"), "Grüße");
    assert_eq!(title(b"(Due: Friday)"), "(Due: Friday)");
}

#[test]
fn ron_pasted_from_a_web_page_is_mended_outside_its_strings() {
    let text = "(version:\u{A0}1， // \"\r mazes： [(name: \"a\\\"，\", rows: [\"S.E\"])])";
    assert_eq!(read(text.as_bytes()).unwrap().document.mazes[0].name, "a\"，");
}

const FOREIGN: &str = "#S### #...# ###E#";

#[test]
fn only_the_rows_that_a_compiler_would_see_are_taken_from_code() {
    let code = "check('small', '#S###', # it's the top\n# '#...#',\n'#...#', /* '#####', */ // don't\n'###E#', '3 3 3')\n\
                b = ['#S###', '#...#', '###E#']\nc = ['#S###', '#...#', '###E#']";
    assert_eq!(mazes_in(code), vec![maze(FOREIGN); 3]);
    for rows in ["X.XXX\nX...X\nXXX.X", "#S###\n#...#\n###E#"] {
        let titled = format!("Like \"#####\", \"#...#\", \"#####\" as drawn in the book\n{rows}\n");
        assert_eq!(mazes_in(titled)[0], maze(FOREIGN));
    }
}

#[test]
fn a_png_with_a_damaged_palette_is_refused() {
    for length in [4, 262, 771] {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 3, 3);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(vec![0; length]);
        encoder.write_header().unwrap().write_image_data(&[0; 9]).unwrap();
        let cause = read(&bytes).unwrap_err().cause;
        assert!(cause.contains("damaged"), "{cause}");
    }
}

#[test]
fn a_refusal_gives_the_place_and_the_cause() {
    for (text, cause) in [
        // A spoilt row is never taken for a title.
        ("#ab##\n#...#\n#S#E#\n", "line 1, column 2: unknown squares 'a'"),
        ("#S#E#\n#...#\n#ab##\n", "line 3, column 2: unknown squares 'a'"),
        ("1\n5 3\n#S#E#\n#ooo#\n#####\n", "line 4, column 2: unknown"),
        // What is ambiguous is refused.
        ("1\n3 3\n#S#\n#.#\n#E#\n3 3\n#S#\n#.#\n#E#\n", "more mazes than"),
        ("1\n3 3\n#S#\n#.#\n#.#\n#E#\n", "too many rows"),
        ("1\n3 3\n#S#\n#. \n#E#\n", "row 2 of maze 1 is too short"),
        ("3 3\n#S#\n#.#\n#E#\n3 3\n", "line 5: the file is cut short"),
        ("1\n4097 3\n", "limit of 4096"),
        // A mistake in a foreign grid is named.
        ("1\n3 4\n101\n101\n101\n", "line 2: the size is given as 3x4"),
        ("2\n3 3\n101\n101\n101\n", "line 1: fewer mazes than promised"),
        ("1,0,1,1\n1,0,0,1\n1,7,0,1\n", "line 3, column 2: unknown square '7'"),
        ("1,0,1,1\n1,0,0\n1,1,0,1\n", "line 2: this row has 3 squares"),
        ("type octile\nheight 3\nwidth 2\nmap\n@@\n..\n", "header says 2x3"),
        // So are locks and limits that cannot be.
        (r#"(version: 1, mazes: [(locks: [(1, 2, 4)], rows: ["S.E"])])"#, "locks of maze 1"),
        (r#"(version: 1, mazes: [(locks: [(0, 1, 1)], rows: ["S.E"])])"#, "locks of maze 1"),
        ("(version: 1, judge: (seconds: 0), mazes: [])", "from 1 to 3600 seconds"),
        // So is a slip in a quoted row.
        ("['#S###',\n'#.o.#',\n'###E#']", "line 2: unknown square 'o'"),
        ("['#S###',\n'#..#',\n'###E#']", "line 2: this row has 4 squares"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
    }
}

#[test]
fn foreign_grids_are_read_with_a_note() {
    for text in [
        "Week 3,,,,,\n,,,,,\n,1,0,1,1,1\n,1,0,0,0,1\n,1,1,1,0,1\n,,,,,\n",
        ",0,1,2,3,4\n0,1,S,1,1,1\n1,1,0,0,0,1\n2,1,1,1,F,1\n",
        "\"1\"\t\"0\"\t\"1\"\t\"1\"\t\"1\"\n1\t0\t0\t0\t1\n1\t1\t1\t0\t1\n",
        "maze = [\n  [0, 1, 0, 0, 0],\n  [0, 1, 1, 1, 0],\n  [0, 0, 0, 1, 0],\n]\n",
        "10111\n\n10001\n\n11101\n",
        "maze = array([[1, 0, 1, 1, 1],\n [1, 0, 0, 0, 1],\n [1, 1, 1, 0, 1]])\n",
        "| 1 | S | 1 | 1 | 1 |\n|---|---|---|---|---|\n| 1 | 0 | 0 | 0 | 1 |\n| 1 | 1 | 1 | E | 1 |\n",
        "#\tS\t#\t#\t#\n#\t\t\t\t#\n#\t#\t#\tE\t#\n",
        " S\n+  +--+\n|     |\n+--+  +\n     E\n",
        "1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n",
        "#,S,#,#,#\n#,,,,#\n#,#,#,E,#\n",
        "X.XXX\nX...X\nXXX.X\n",
        "maze = [\n  \"#S###\",\n  \"#...#\",\n  \"###E#\",\n]\n",
        "String[] m = {\"#S###\\n\" +\n \"#   #\\n\" + // the middle\n \"###E#\"};\n",
        "m = ['#S###', '#...#', '###E#']\nprint('done')",
        "██  ██████\n██      ██\n██████  ██\n",
        "■□■■■\n■□□□■\n■■■□■\n",
        "#S###\n#___#\n###E#\n",
        "# ###\n#   #\n### #\n",
        "+   +---+\n|       |\n|       |\n+---+   +\n",
        "type octile\nheight 3\nwidth 5\nmap\n@.@TT\n@.SG@\n@@W.@\n",
    ] {
        let reading = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(reading.document, Document::from_iter([maze(FOREIGN)]), "{text}");
        assert!(reading.note.is_some() && source(text).origin == Origin::Foreign, "{text}");
    }
}

#[test]
fn letters_beside_a_drawing_say_which_gap_is_which() {
    assert_eq!(mazes_in("  +--+--+\nE         S\n  +--+--+\n"), [maze("##### E...S #####")]);
}

#[test]
fn a_guessed_encoding_is_named_and_never_gives_another_maze() {
    let plain = "1\n5 3\n#S###\n#...#\n###E#\n";
    let ron = r####"(version: 1, title: "迷宫", mazes: [(rows: ["#S###", "#...#", "###E#"])])"####;
    let mut refused = 0;
    for (encoding, text) in [
        ("gbk", plain.replace('#', "＃")),
        ("gbk", plain.replace("...", "…")),
        ("gbk", plain.replace('.', "。")),
        ("gbk", plain.replace(' ', "\u{3000}")),
        ("gbk", plain.replace(' ', "×")),
        ("gbk", plain.replace(' ', "，")),
        ("gbk", "■□■■■\n■□□□■\n■■■□■\n".into()),
        ("gbk", "█ ███\n█   █\n███ █\n".into()),
        ("gbk", "田口田田田\n田口口口田\n田田田口田\n".into()),
        ("gbk", ron.into()),
        ("latin1", plain.replace("...", "…")),
        ("latin1", plain.replace(' ', "\u{A0}")),
        ("latin1", plain.replace(' ', " × ")),
    ] {
        let bytes = encoding.parse::<crate::text::Encoding>().unwrap().encode(&text);
        assert_eq!(read_as(&bytes, encoding).unwrap().0.mazes[0].maze, maze(FOREIGN), "{text}");
        let said = match read(&bytes) {
            Ok(reading) => {
                assert_eq!(reading.document.mazes[0].maze, maze(FOREIGN), "{text}");
                reading.note.unwrap()
            }
            Err(error) => {
                refused += 1;
                error.cause
            }
        };
        assert!(said.contains("is a guess"), "{said}");
    }
    // Three mazes have too few symbols, and no word, to tell their encoding by.
    assert!(refused <= 3);
}

#[test]
fn utf16_without_its_mark_is_read() {
    let text = "1\r\n5 3\r\n#S###\r\n#...#\r\n###E#\r\n";
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&bytes).unwrap().document.mazes[0].maze, maze(FOREIGN));
}
