//! A TrueType font that is made from pictures of its characters.
//!
//! A browser draws any character for a page, but never hands over the font. With this one,
//! what it draws can be set in a picture, a PDF or a maze like any other text.

/// The pictures have this many pixels to the em, which is 768 to the inch in 12-point type.
pub const EM: u16 = 128;
/// The side of a picture, and the row that its baseline is on.
pub const SIDE: u16 = 192;
pub const BASELINE: u16 = 140;
pub const FAMILY: &str = "Traced";

pub struct Glyph {
    pub character: char,
    pub advance: u16,
    /// Whether each pixel is inked, in reading order.
    pub ink: Vec<bool>,
}

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_be_bytes()).collect()
}

fn longs(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_be_bytes()).collect()
}

/// The left, bottom, right and top of every glyph. A negative number is its two's complement.
const BOUNDS: [u16; 4] = [0, BASELINE.wrapping_sub(SIDE), SIDE, BASELINE];

/// A glyph's entry in the `glyf` table, with a rectangle for each run of ink in a row.
fn outline(ink: &[bool]) -> Vec<u8> {
    let mut corners = Vec::new();
    for (row, pixels) in (0..).zip(ink.chunks(SIDE.into())) {
        let (top, bottom) = (BASELINE.wrapping_sub(row), BASELINE.wrapping_sub(row + 1));
        for run in super::drawing::runs(0..pixels.len(), |column| pixels[column]) {
            let (left, right) = (run.start as u16, run.end as u16);
            corners.extend([[left, bottom], [left, top], [right, top], [right, bottom]]);
        }
    }
    if corners.is_empty() {
        return Vec::new();
    }
    let last_corners: Vec<_> = (3..corners.len() as u16).step_by(4).collect();
    let steps = |axis: usize| {
        let before = [0].into_iter().chain(corners.iter().map(|corner| corner[axis]));
        words(&Vec::from_iter(
            corners.iter().zip(before).map(|(to, from)| to[axis].wrapping_sub(from)),
        ))
    };
    let (no_instructions, on_curve) = (words(&[0]), vec![1; corners.len()]);
    let header = words(&[&[last_corners.len() as u16][..], &BOUNDS, &last_corners].concat());
    [header, no_instructions, on_curve, steps(0), steps(1)].concat()
}

/// `glyphs` must be in the order of their characters.
pub fn font(glyphs: &[Glyph], is_bold: bool) -> Vec<u8> {
    // Glyph 0 stands for a missing character, and is blank.
    let (mut outlines, mut starts, mut metrics) = (Vec::new(), vec![0, 0], vec![EM, 0]);
    let mut characters = Vec::new();
    for (id, glyph) in (1..).zip(glyphs) {
        outlines.extend(outline(&glyph.ink));
        starts.push(outlines.len() as u32);
        metrics.extend([glyph.advance, 0]);
        characters.extend([glyph.character.into(), glyph.character.into(), id]);
    }
    let (count, groups) = (glyphs.len() as u16 + 1, glyphs.len() as u32);
    let cmap = [
        words(&[0, 1, 3, 10, 0, 12, 12, 0]),
        longs(&[16 + 12 * groups, 0, groups]),
        longs(&characters),
    ];
    let head = [&[1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, EM][..], &[0; 8], &BOUNDS, &[0, 8, 2, 1, 0]];
    let hhea = [&[1, 0, BOUNDS[3], BOUNDS[1], 0, SIDE, 0, 0, SIDE, 1][..], &[0; 7], &[count]];
    let maxp = [&[1, 0, count, u16::MAX, u16::MAX / 4, 0, 0, 2][..], &[0; 8]];
    let os2 = [&[0, EM, if is_bold { 700 } else { 400 }, 5][..], &[0; 35]];
    // The family's name, and then the font's own, which starts with it.
    let name: Vec<_> =
        format!("{FAMILY}{}", if is_bold { "-Bold" } else { "" }).encode_utf16().collect();
    let record = |id, length: usize| [3, 1, 0x409, id, 2 * length as u16, 0];
    let names = [&[0, 2, 30][..], &record(1, FAMILY.len()), &record(6, name.len()), &name];
    file(&[
        (b"OS/2", words(&os2.concat())),
        (b"cmap", cmap.concat()),
        (b"glyf", outlines),
        (b"head", words(&head.concat())),
        (b"hhea", words(&hhea.concat())),
        (b"hmtx", words(&metrics)),
        (b"loca", longs(&starts)),
        (b"maxp", words(&maxp.concat())),
        (b"name", words(&names.concat())),
        (b"post", longs(&[0x30000, 0, 0, 0, 0, 0, 0, 0])),
    ])
}

/// Joins tables that are in the order of their tags. No reader of ours looks at the checksums.
fn file(tables: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    let (mut directory, mut body) = (words(&[1, 0, tables.len() as u16, 0, 0, 0]), Vec::new());
    for (tag, table) in tables {
        let start = 12 + 16 * tables.len() + body.len();
        directory.extend(longs(&[u32::from_be_bytes(**tag), 0, start as u32, table.len() as u32]));
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
    }
    [directory, body].concat()
}

#[test]
fn a_traced_character_is_drawn_where_the_built_in_fonts_lack_it() {
    use super::encode::{Fonts, Typesetter};
    use super::svg::{HEADING, Svg};

    // Its ink is the top half of the em, above the baseline.
    let is_inked =
        |at: u16| at % SIDE < EM && (BASELINE - EM..BASELINE - EM / 2).contains(&(at / SIDE));
    let glyph =
        Glyph { character: '\u{9F98}', advance: EM, ink: (0..SIDE * SIDE).map(is_inked).collect() };
    let mut fonts = Fonts::new();
    fonts.load_font_data(font(&[glyph], true));
    let (typesetter, mut svg) = (Typesetter::new(fonts), Svg::new(18.0, 18.0));
    svg.text(super::drawing::Point { x: 0.0, y: 18.0 }, HEADING, "\u{9F98}");
    let rgb = typesetter.pixels(svg).unwrap().rgb;
    let (top, bottom) = rgb.split_at(rgb.len() / 2);
    assert!(top.iter().all(|&value| value < 100) && bottom.iter().all(|&value| value > 200));
    assert!(typesetter.missing().is_empty());
}
