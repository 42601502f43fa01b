use proptest::prelude::*;

use super::*;
use crate::fixtures::{drafts, maze, seeded, valid_mazes};
use crate::maze::Pos;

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
    let entry =
        (text(), text(), drafts()).prop_map(|(name, notes, maze)| Entry { name, notes, maze });
    (text(), prop::collection::vec(entry, 1..5))
        .prop_map(|(title, mazes)| Document { title, mazes })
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
        assert_eq!(read(text.as_bytes()).unwrap().document.mazes[0].maze, maze("#S## #..E ####"));
    }
}

#[test]
fn a_spoilt_row_is_never_taken_for_a_title() {
    assert!(refusal("#ab##\n#...#\n#S#E#\n").starts_with("line 1, column 2: unknown square 'a'"));
    assert!(refusal("#S#E#\n#...#\n#ab##\n").starts_with("line 3, column 2: unknown square 'a'"));
    assert!(refusal("1\n5 3\n#S#E#\n#ooo#\n#####\n").starts_with("line 4, column 2: unknown"));
}

#[test]
fn what_is_ambiguous_is_refused() {
    assert!(refusal("1\n3 3\n#S#\n#.#\n#E#\n3 3\n#S#\n#.#\n#E#\n").contains("more mazes than"));
    assert!(refusal("1\n3 3\n#S#\n#.#\n#.#\n#E#\n").contains("too many rows"));
    assert!(refusal("1\n3 3\n#S#\n#. \n#E#\n").contains("row 2 of maze 1 is too short"));
    assert!(refusal("3 3\n#S#\n#.#\n#E#\n3 3\n").contains("line 5: the file is cut short"));
    assert!(refusal("1\n4097 3\n").contains("limit of 4096"));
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
    assert_eq!(
        source(text).left_out,
        [Loss::UnknownFields { fields: vec!["`nmae`".into()] }, Loss::Comments]
    );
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
fn a_deep_picture_with_transparent_floor_is_read() {
    let (rows, mut bytes) = (maze(FOREIGN), std::io::Cursor::new(Vec::new()));
    let opacity = |x, y| {
        if rows.is_open(Pos::new(y as usize / 9, x as usize / 9)) { 0 } else { u16::MAX }
    };
    let picture =
        image::ImageBuffer::from_fn(45, 27, |x, y| image::Rgba([900, 0, 0, opacity(x, y)]));
    picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    assert_eq!(read(bytes.get_ref()).unwrap().document, Document::from_iter([rows]));
}

#[test]
fn only_the_rows_that_a_compiler_would_see_are_taken_from_code() {
    let code = "check('small', '#S###', # it's the top\n# '#...#',\n'#...#', /* '#####', */ // don't\n'###E#', '3 3 3')\n\
                b = ['#S###', '#...#', '###E#']\nc = ['#S###', '#...#', '###E#']";
    assert_eq!(
        read(code.as_bytes()).unwrap().document,
        Document::from_iter(vec![maze(FOREIGN); 3])
    );
    for rows in ["X.XXX\nX...X\nXXX.X", "#S###\n#...#\n###E#"] {
        let titled = format!("Like \"#####\", \"#...#\", \"#####\" as drawn in the book\n{rows}\n");
        assert_eq!(read(titled.as_bytes()).unwrap().document.mazes[0].maze, maze(FOREIGN));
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
        assert!(cause.contains("palette") || cause.contains("PLTE"), "{cause}");
    }
}

#[test]
fn a_jpeg_judges_colours_as_other_pictures_do() {
    for (wall, floor) in [([0, 0, 0], [34, 177, 76]), ([255, 90, 70], [255; 3])] {
        let (rows, mut bytes) = (maze(FOREIGN), std::io::Cursor::new(Vec::new()));
        let is_open = |x, y| rows.is_open(Pos::new(y as usize / 16, x as usize / 16));
        let picture = image::RgbImage::from_fn(80, 48, |x, y| {
            image::Rgb(if is_open(x, y) { floor } else { wall })
        });
        picture.write_to(&mut bytes, image::ImageFormat::Jpeg).unwrap();
        assert_eq!(read(bytes.get_ref()).unwrap().document, Document::from_iter([rows]));
    }
}

#[test]
fn a_slip_in_a_quoted_row_is_refused_with_its_line() {
    let rows = |middle: &str| refusal(&format!("[\"#S###\",\n\"{middle}\",\n\"###E#\"]"));
    assert!(rows("#.o.#").starts_with("line 2: unknown square 'o'"));
    assert!(rows("#..#").starts_with("line 2: this row has 4 squares"));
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
fn a_mistake_in_a_foreign_grid_is_named() {
    assert!(refusal("1\n3 4\n101\n101\n101\n").starts_with("line 2: the size is given as 3x4"));
    assert!(refusal("2\n3 3\n101\n101\n101\n").starts_with("line 1: fewer mazes than promised"));
    assert!(
        refusal("1,0,1,1\n1,0,0,1\n1,7,0,1\n").starts_with("line 3, column 2: unknown square '7'")
    );
    assert!(refusal("1,0,1,1\n1,0,0\n1,1,0,1\n").starts_with("line 2: this row has 3 squares"));
    assert!(refusal("type octile\nheight 3\nwidth 2\nmap\n@@\n..\n").contains("header says 2x3"));
}

#[test]
fn letters_beside_a_drawing_say_which_gap_is_which() {
    let reading = read(b"  +--+--+\nE         S\n  +--+--+\n").unwrap();
    assert_eq!(reading.document.mazes[0].maze, maze("##### E...S #####"));
}

/// A picture of `maze` within a margin, where `square_at` maps pixels to squares.
fn picture(
    maze: &crate::maze::Maze,
    margin: u32,
    square_at: impl Fn(u32) -> usize,
    format: image::ImageFormat,
) -> Vec<u8> {
    let pixels =
        |squares| (0..).take_while(|&pixel| square_at(pixel) < squares).count() as u32 + 2 * margin;
    let image = image::GrayImage::from_fn(pixels(maze.width()), pixels(maze.height()), |x, y| {
        let pos = y
            .checked_sub(margin)
            .zip(x.checked_sub(margin))
            .map(|(y, x)| Pos::new(square_at(y), square_at(x)));
        image::Luma([if pos.is_some_and(|pos| maze.contains(pos) && !maze.is_open(pos)) {
            0
        } else {
            255
        }])
    });
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn pictures_are_read_at_any_enlargement() {
    use image::ImageFormat::{Bmp, Jpeg, Png};
    let original = maze("#S##### #...#.# ###.#.# #.....# #####E#");
    let read_back = |bytes: Vec<u8>| read(&bytes).unwrap().document.mazes.remove(0).maze;
    for (scale, margin, format) in
        [(1.0, 0, Png), (1.0, 3, Bmp), (2.0, 1, Png), (4.5, 9, Png), (16.8, 30, Jpeg)]
    {
        assert_eq!(
            read_back(picture(&original, margin, |pixel| (pixel as f32 / scale) as usize, format)),
            original,
            "{scale}"
        );
    }
    let thin_walls = |pixel: u32| (pixel / 16 * 2 + u32::from(pixel % 16 >= 2)) as usize;
    assert_eq!(read_back(picture(&original, 4, thin_walls, Png)), original);
    let room = crate::maze::Maze::room(100, 60);
    assert_eq!(read_back(picture(&room, 0, |pixel| pixel as usize, Png)), room);
}

#[test]
fn a_guessed_encoding_is_named_and_never_gives_another_maze() {
    let plain = "1\n5 3\n#S###\n#...#\n###E#\n";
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
        (
            "gbk",
            "(version: 1, title: \"迷宫\", mazes: [(rows: [\"#S###\", \"#...#\", \"###E#\"])])"
                .into(),
        ),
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
