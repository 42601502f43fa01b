use image::{ImageFormat, Rgb, RgbImage};
use proptest::prelude::*;

use super::Hints;
use super::symbol::{Colour, distance};
use crate::fixtures::{maze, seeded, valid_mazes};
use crate::format::{Decoded, Refusal};
use crate::generate::{Random, Recipe, Style};
use crate::language::Fact;
use crate::maze::{Maze, Pos, Size, Square};

const BASE: &str = "#S####### #...#...# #.#.#.### #.#.....# #.#####.# #...#...E #########";

fn read_with(bytes: impl AsRef<[u8]>, hints: &Hints) -> Result<Vec<Maze>, Refusal> {
    let mut mazes = Vec::new();
    Decoded::of(bytes.as_ref(), None)?.read_with(hints, &mut |entry| mazes.push(entry.maze))?;
    Ok(mazes)
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Maze>, Refusal> {
    read_with(bytes, &Hints::default())
}

fn is_asked_about(bytes: impl AsRef<[u8]>) -> bool {
    read(bytes).is_err_and(|refusal| refusal.cause.is_question())
}

fn legend(text: &str) -> Hints {
    Hints { legend: text.parse().unwrap(), ..Hints::default() }
}

/// Mazes of cells with walls between them, which can be drawn thin.
fn corridor_mazes() -> impl Strategy<Value = Maze> {
    let make = |(across, down, seed): (usize, usize, u64)| {
        Recipe::new(2 * across + 1, 2 * down + 1, Style::Backtracker).make(&mut Random::new(seed))
    };
    let has_doors = |maze: &Maze| maze.markers().all(|(pos, _)| (pos.row + pos.col) % 2 == 1);
    (2..9_usize, 2..9_usize, any::<u64>())
        .prop_map(make)
        .prop_filter("a door is no post", has_doors)
}

/// Without marks, the first gap in reading order is the start.
fn unmarked(maze: &Maze) -> Maze {
    let mut plain = maze.clone();
    let gaps: Vec<_> = maze.markers().map(|(pos, _)| pos).collect();
    plain.set(gaps[0], Square::Start);
    plain.set(gaps[1], Square::Exit);
    plain
}

fn role(square: Square) -> usize {
    "#.SE".find(square.symbol()).unwrap()
}

/// A writer takes the cells of the rows.
type Writer = fn(&[Vec<&str>]) -> String;

const NOTATIONS: [Writer; 8] = [
    |rows| lines(rows, |row| row.concat()),
    |rows| lines(rows, |row| row.join(" ")),
    |rows| lines(rows, |row| row.iter().map(|cell| cell.repeat(2)).collect()),
    |rows| lines(rows, |row| row.join(",")),
    |rows| format!("Week 3\n{}", lines(rows, |row| row.join("\t"))),
    |rows| format!("{{\"maze\": {rows:?}}}"),
    |rows| format!("grid = [\n{}]\n", lines(rows, |row| format!("  {row:?}, // a row"))),
    |rows| format!("char *m[] = {{\n{}}};\n", lines(rows, |row| format!("  {:?},", row.concat()))),
];

fn lines(rows: &[Vec<&str>], line: impl Fn(&[&str]) -> String) -> String {
    rows.iter().map(|row| line(row) + "\n").collect()
}

fn written(maze: &Maze, symbols: [&str; 4], notation: usize) -> String {
    let rows: Vec<Vec<_>> =
        maze.rows().map(|row| row.iter().map(|&it| symbols[role(it)]).collect()).collect();
    NOTATIONS[notation](&rows)
}

/// Legends with any wall and floor. The markers are a known pair, an unknown one, or only gaps.
fn legends() -> impl Strategy<Value = [&'static str; 4]> {
    let grounds =
        ["#", "X", "0", "1", "O", "W", "%", "█", "墙", "⬛", "⬜", "_", "q", "7", "~", "*", "."];
    let markers = ["S E", "A B", "S G", "2 3", "🟩 🟥", "m k", "9 5", " "];
    let markers = markers.map(|pair| <[_; 2]>::from(pair.split_once(' ').unwrap()));
    let grounds = prop::sample::subsequence(grounds.to_vec(), 2).prop_shuffle();
    (grounds, prop::sample::select(markers.to_vec()))
        .prop_filter("that is the judge's own text", |(grounds, _)| grounds[..] != [".", "#"])
        .prop_map(|(grounds, markers)| {
            let [start, exit] = markers.map(|it| if it.is_empty() { grounds[1] } else { it });
            [grounds[0], grounds[1], start, exit]
        })
}

#[derive(Clone, Copy, Debug)]
struct MazePainter {
    /// The widths in pixels of the even rows and columns, and of the odd ones.
    widths: [u32; 2],
    margin: u32,
    /// The colours of wall, floor, start and exit.
    colours: [Colour; 4],
}

impl MazePainter {
    fn paint(self, maze: &Maze) -> RgbImage {
        let squares = |count: usize| -> Vec<usize> {
            (0..count).flat_map(|index| vec![index; self.widths[index % 2] as usize]).collect()
        };
        let (columns, rows) = (squares(maze.width()), squares(maze.height()));
        let [width, height] = [&columns, &rows].map(|it| it.len() as u32 + 2 * self.margin);
        RgbImage::from_fn(width, height, |x, y| {
            let at = |squares: &[usize], pixel: u32| {
                squares.get(pixel.checked_sub(self.margin)? as usize).copied()
            };
            let pos = at(&rows, y).zip(at(&columns, x)).map(|(row, col)| Pos::new(row, col));
            Rgb(self.colours[pos.map_or(1, |pos| role(maze.get(pos)))])
        })
    }
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(picture: &RgbImage) -> Vec<u8> {
    encoded(picture, ImageFormat::Png)
}

const PLAIN: MazePainter =
    MazePainter { widths: [10; 2], margin: 4, colours: [[0; 3], [255; 3], [255; 3], [255; 3]] };

/// Palettes with any wall and floor. The markers are green and red, blue and purple, or only gaps.
fn palettes() -> impl Strategy<Value = [Colour; 4]> {
    let markers = vec![Some([[0, 160, 0], [220, 0, 0]]), Some([[0, 90, 255], [170, 0, 200]]), None];
    any::<[Colour; 2]>()
        .prop_flat_map(move |grounds| (Just(grounds), prop::sample::select(markers.clone())))
        .prop_filter_map("people must be able to tell them apart", |([wall, floor], markers)| {
            let [start, exit] = markers.unwrap_or([floor; 2]);
            let pairs = [(wall, floor), (wall, start), (wall, exit), (floor, start), (floor, exit)];
            pairs
                .iter()
                .all(|&(a, b)| distance(a, b) > 90 || (a, b) == (floor, floor))
                .then_some([wall, floor, start, exit])
        })
}

/// Says whether the bytes were read.
fn is_read_back(bytes: &[u8], drawn: &Maze, has_markers: bool) -> Result<bool, TestCaseError> {
    let Ok(mazes) = read(bytes) else { return Ok(false) };
    let shown = String::from_utf8(bytes.into()).unwrap_or_default();
    let expected = if has_markers { drawn.clone() } else { unmarked(drawn) };
    prop_assert_eq!(mazes, [expected], "{}", shown);
    Ok(true)
}

/// A reader that refused everything would never give another maze either.
fn assert_mostly_read<S: Strategy>(
    cases: u32,
    strategy: S,
    check: impl Fn(S::Value) -> Result<bool, TestCaseError>,
) {
    let read = std::cell::Cell::new(0);
    let counted = |value| check(value).map(|is_read| read.set(read.get() + u32::from(is_read)));
    proptest::test_runner::TestRunner::new(seeded(cases)).run(&strategy, counted).unwrap();
    assert!(read.get() * 5 >= cases * 3, "only {} of {cases} were read", read.get());
}

#[test]
fn a_maze_in_any_legend_comes_back_or_is_refused() {
    let mazes = prop_oneof![valid_mazes(), corridor_mazes()];
    let texts = (mazes, legends(), 0..NOTATIONS.len());
    assert_mostly_read(3000, texts, |(drawn, symbols, notation)| {
        let text = written(&drawn, symbols, notation);
        is_read_back(text.as_bytes(), &drawn, symbols[2] != symbols[1])
    });
}

#[test]
fn a_maze_in_any_colours_and_thickness_comes_back_or_is_refused() {
    let blocks = (valid_mazes(), (1..12_u32).prop_map(|width| [width; 2]));
    let corridors = (corridor_mazes(), [1..7_u32, 1..16]);
    let pictures = (prop_oneof![blocks, corridors], 0..9_u32, palettes());
    assert_mostly_read(600, pictures, |((drawn, widths), margin, colours)| {
        let picture = MazePainter { widths, margin, colours }.paint(&drawn);
        is_read_back(&encoded(&picture, ImageFormat::Bmp), &drawn, colours[2] != colours[1])
    });
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn blank_rows_in_a_table_drop_nothing(
        drawn in corridor_mazes().prop_filter("a narrower one may be two", |it| it.width() > 7),
        places in prop::collection::vec(any::<prop::sample::Index>(), 1..4),
        blank in prop::sample::select(vec!["", " ", ",,,,"]),
    ) {
        let table = written(&drawn, ["1", "0", "S", "E"], 3);
        let mut lines: Vec<_> = table.lines().collect();
        places.iter().for_each(|place| lines.insert(place.index(lines.len()), blank));
        prop_assert_eq!(read(lines.join("\n")), Ok(vec![drawn]));
    }
}

/// Follows the advice that a question gives, if there is one.
fn read_as_advised(bytes: &[u8]) -> Result<Vec<Maze>, Refusal> {
    read(bytes).or_else(|refusal| {
        let words = refusal.message().to_string();
        let offered = words.split("--legend \"").nth(1).and_then(|it| it.split('"').next());
        offered.map_or(Err(refusal), |offered| read_with(bytes, &legend(offered)))
    })
}

#[test]
fn a_frame_of_its_own_never_costs_a_maze_its_inner_walls() {
    let symbols = prop::sample::subsequence(vec!["#", "X", "0", "1", "4", "+", ".", "~", "o"], 3);
    let mazes = corridor_mazes().prop_filter("it needs inner walls", |it| it.squares().len() > 48);
    let symbols =
        symbols.prop_shuffle().prop_filter("nobody draws floor so", |it| !"#X".contains(it[1]));
    let texts = (mazes, symbols, 1..NOTATIONS.len());
    assert_mostly_read(400, texts, |(drawn, symbols, notation)| {
        let cell = |pos| match drawn.get(pos) {
            Square::Wall if drawn.is_border(pos) => symbols[2],
            square => [symbols[0], symbols[1], "S", "E"][role(square)],
        };
        let cells: Vec<_> = drawn.area().positions().map(cell).collect();
        let text = NOTATIONS[notation](&Vec::from_iter(cells.chunks(drawn.width()).map(Vec::from)));
        is_read_back(text.as_bytes(), &drawn, true)?;
        Ok(read_as_advised(text.as_bytes()) == Ok(vec![drawn]))
    });
}

#[test]
fn a_finely_drawn_picture_is_never_taken_for_a_coarse_one() {
    for (seed, side) in (0..).zip((50..165).step_by(5)) {
        let drawn = Recipe::new(41, 41, Style::Backtracker).make(&mut Random::new(seed));
        let fine = MazePainter { widths: [1; 2], margin: 0, ..PLAIN }.paint(&drawn);
        let picture = image::imageops::resize(&fine, side, side, image::imageops::Nearest);
        match read(png(&picture)) {
            Ok(mazes) => assert_eq!(mazes, [unmarked(&drawn)], "{side}"),
            Err(refusal) => assert!(refusal.cause.is_question(), "{side}"),
        }
    }
}

#[test]
fn blank_lines_still_part_mazes() {
    let table = written(&maze(BASE), ["1", "0", "0", "0"], 3);
    assert_eq!(read([&*table; 3].join("\n")), Ok(vec![maze(BASE); 3]));
}

#[test]
fn a_refusal_offers_a_legend_that_settles_it() {
    for symbols in [["X", " ", "m", "k"], ["X", ".", "$", "\""], ["7", "4", "9", "5"]] {
        let text = written(&maze(BASE), symbols, 0);
        assert!(is_asked_about(&text));
        assert_eq!(read_as_advised(text.as_bytes()), Ok(vec![maze(BASE)]), "{text}");
    }
}

#[test]
fn only_a_trail_from_end_to_end_is_a_route() {
    let drawn = |rows: &str| read(rows.replace(' ', "\n").replace('.', " "));
    let walled = "XSXXXXXXX X123X...X X.X4X.XXX X.X56789X X.XXXXX0X X...X..-E XXXXXXXXX";
    let with = |trail: &str| {
        let marks = "1234567890-".chars().zip(trail.chars());
        marks.fold(walled.to_owned(), |rows, (place, mark)| rows.replace(place, &mark.to_string()))
    };
    for trail in ["ooooooooooo", ">>vv>>>>vv>"] {
        assert_eq!(drawn(&with(trail)), Ok(vec![maze(BASE)]), "{trail}");
    }
    // In an empty room, a trail may as well be a corridor between walls that are left blank.
    for rows in [&with("oooooo....."), &with("....~~~...."), "XSXXXX XooooX X...oX XXXXEX"] {
        assert!(drawn(rows).unwrap_err().cause.is_question(), "{rows}");
    }
}

#[test]
fn a_stray_letter_in_a_judge_s_file_is_still_an_error() {
    for rows in ["#S###\n#...#\n###G#", "#S###\n#**.#\n##E##", "#A###\n#   #\n###B#"] {
        assert!(read(rows).is_ok());
        let refusal = read(format!("1\n5 3\n{rows}\n")).unwrap_err();
        assert!(refusal.line > Some(2) && !refusal.cause.is_question(), "{refusal:?}");
    }
}

#[test]
fn a_picture_without_a_grid_is_a_question_that_a_size_answers() {
    let mut hatched = MazePainter { margin: 0, ..PLAIN }.paint(&maze(BASE));
    for (_, _, pixel) in hatched.enumerate_pixels_mut().filter(|(x, y, _)| (x + y) % 5 < 2) {
        *pixel = Rgb([0; 3]);
    }
    let bytes = png(&hatched);
    assert!(is_asked_about(&bytes));
    let hints = Hints { grid: Some(Size { width: 9, height: 7 }), ..Hints::default() };
    assert_eq!(read_with(&bytes, &hints), Ok(vec![maze(BASE)]));

    let disc = |x: u32, y: u32| {
        Rgb([if (x as f32 - 90.0).hypot(y as f32 - 70.0) < 60.0 { 0 } else { 255 }; 3])
    };
    assert!(is_asked_about(png(&RgbImage::from_fn(200, 150, disc))));
}

#[test]
fn a_picture_is_read_at_any_enlargement_and_in_any_colours() {
    use ImageFormat::{Bmp, Jpeg, Png};
    use image::imageops::{Nearest, Triangle, resize};

    let plain = |widths, margin| MazePainter { widths, margin, ..PLAIN }.paint(&maze(BASE));
    let coloured = |wall, floor| {
        let colours = [wall, floor, floor, floor];
        MazePainter { widths: [16; 2], margin: 0, colours }.paint(&maze(BASE))
    };
    let pictures = [
        (plain([1; 2], 0), Png),
        (plain([1; 2], 3), Bmp),
        (plain([2; 2], 1), Png),
        (plain([2, 14], 4), Png),
        (resize(&plain([1; 2], 2), 59, 50, Nearest), Png),
        (resize(&plain([1; 2], 2), 218, 185, Nearest), Jpeg),
        (resize(&plain([10; 2], 4), 301, 97, Triangle), Png),
        (coloured([0; 3], [34, 177, 76]), Jpeg),
        (coloured([255, 90, 70], [255; 3]), Jpeg),
    ];
    for (index, (picture, format)) in pictures.into_iter().enumerate() {
        assert_eq!(read(encoded(&picture, format)), Ok(vec![maze(BASE)]), "{index}");
    }
    let (room, fine) = (Maze::room(100, 60), MazePainter { widths: [1; 2], margin: 0, ..PLAIN });
    assert_eq!(read(png(&fine.paint(&room))), Ok(vec![room]));
}

#[test]
fn a_deep_picture_with_transparent_floor_is_read() {
    let (plain, mut bytes) = (PLAIN.paint(&maze(BASE)), std::io::Cursor::new(Vec::new()));
    let pixel = |x, y| image::Rgba([900, 0, 0, !(257 * u16::from(plain[(x, y)][0]))]);
    let picture = image::ImageBuffer::from_fn(plain.width(), plain.height(), pixel);
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    assert_eq!(read(bytes.get_ref()), Ok(vec![maze(BASE)]));
}

#[test]
fn a_legend_may_name_colours() {
    let colours = [[0; 3], [255; 3], [250, 240, 0], [0, 70, 255]];
    let bytes = png(&MazePainter { colours, ..PLAIN }.paint(&maze(BASE)));
    assert!(is_asked_about(&bytes));
    for text in ["start=yellow,exit=blue", "exit=#0046ff"] {
        assert_eq!(read_with(&bytes, &legend(text)), Ok(vec![maze(BASE)]), "{text}");
    }
}

#[test]
fn a_picture_is_turned_as_its_camera_says() {
    use image::ImageEncoder as _;
    use image::metadata::Orientation;

    let colours = [[0; 3], [255; 3], [0, 160, 0], [220, 0, 0]];
    let stored = MazePainter { colours, ..PLAIN }.paint(&maze(BASE));
    for code in 1..=8 {
        let (mut bytes, mut upright) = (Vec::new(), image::DynamicImage::from(stored.clone()));
        let exif =
            [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[code, 0, 0, 0, 0, 0, 0, 0][..]]
                .concat();
        let mut encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut bytes, 95);
        encoder.set_exif_metadata(exif).unwrap();
        encoder.encode_image(&stored).unwrap();
        upright.apply_orientation(Orientation::from_exif(code).unwrap());
        let expected = read(png(&upright.into_rgb8())).unwrap();
        assert_eq!(read(&bytes), Ok(expected), "{code}");
    }
}

#[test]
fn a_form_that_is_not_read_is_named() {
    let tiled = r#"<map width="3" height="3"><layer id="1"><data encoding="base64">eJxj</data></layer></map>"#;
    for (bytes, name) in [
        (&b"II*\0\x08\0\0\0"[..], "TIFF"),
        (b"\x93NUMPY\x01\0", ".npy"),
        (tiled.as_bytes(), "CSV as the layer format"),
        (br#"{"walls": [{"x": 1, "y": 2}]}"#, "JSON"),
    ] {
        let words = crate::format::read(bytes).unwrap_err().to_string();
        assert!(words.contains(name), "{words}");
    }
}
