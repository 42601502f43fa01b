//! The built-in fonts, and rendering SVG with them as PNG and PDF.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use krilla_svg::SurfaceExt as _;
use png::text_metadata::ITXtChunk;
use resvg::tiny_skia::Pixmap;
use resvg::usvg::{self, FontResolver, fontdb};

use super::svg::Svg;
use crate::format::{Document, embedded};
use crate::language::{Message, excerpt, message};

/// Inter, under the licence in `assets/fonts/OFL.txt`.
pub const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
/// The characters of the Chinese catalogue, from Noto Sans CJK SC under the same licence.
pub const CHINESE_FONT: &[u8] = include_bytes!("../../assets/fonts/Chinese-Regular.otf");
pub const BOLD_CHINESE_FONT: &[u8] = include_bytes!("../../assets/fonts/Chinese-Bold.otf");

/// Han characters differ by region, and most of our users write simplified Chinese. The last is a browser's.
const PREFERRED_FALLBACKS: [&str; 4] =
    ["Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Traced"];

const MOST_PIXELS: f32 = 100e6;

pub type Fonts = fontdb::Database;

pub struct Bitmap {
    pub size: [usize; 2],
    /// Each pixel has three bytes.
    pub rgb: Vec<u8>,
}

impl Bitmap {
    pub(super) fn of(paper: &Pixmap) -> Self {
        let rgb = paper.data().chunks(4).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        Self { size: [paper.width() as usize, paper.height() as usize], rgb }
    }
}

/// Sets text, and remembers the characters that no font has.
pub struct Typesetter {
    options: usvg::Options<'static>,
    missing: Arc<Mutex<BTreeSet<char>>>,
}

impl Typesetter {
    /// `others` are for the characters that the built-in fonts lack.
    pub fn new(others: Fonts) -> Self {
        let mut options = usvg::Options { fontdb: others.into(), ..usvg::Options::default() };
        let fonts = options.fontdb_mut();
        let is_preferred = |face: &&fontdb::FaceInfo| {
            face.families.iter().any(|(name, _)| PREFERRED_FALLBACKS.contains(&name.as_str()))
        };
        let preferred: Vec<_> = fonts.faces().filter(is_preferred).map(|face| face.id).collect();
        let built_in = [REGULAR_FONT, BOLD_FONT, CHINESE_FONT, BOLD_CHINESE_FONT]
            .map(|bytes| fonts.load_font_source(fontdb::Source::Binary(Arc::new(bytes))).to_vec())
            .concat();
        let missing = Arc::new(Mutex::new(BTreeSet::new()));
        let (record, any) = (Arc::clone(&missing), FontResolver::default_fallback_selector());
        options.font_resolver.select_fallback = Box::new(move |character, tried, fonts| {
            let font = any(character, &all_but(&preferred, tried, fonts), fonts)
                .or_else(|| any(character, &all_but(&built_in, tried, fonts), fonts))
                .or_else(|| any(character, tried, fonts));
            if let (None, Ok(mut missing)) = (font, record.lock()) {
                missing.insert(character);
            }
            font
        });
        Self { options, missing }
    }

    /// `system_fonts` is called only if one of `texts` may need them.
    pub fn for_texts(texts: &[&str], system_fonts: fn(&str) -> Fonts) -> Self {
        let are_plain = texts.iter().all(|text| text.is_ascii());
        Self::new(if are_plain { Fonts::new() } else { system_fonts(&texts.concat()) })
    }

    pub fn missing(&self) -> BTreeSet<char> {
        self.missing.lock().map(|missing| missing.clone()).unwrap_or_default()
    }

    /// A list of the first few of `texts` that could not be set.
    pub fn unset(&self, texts: &[&str]) -> Option<Message> {
        let missing = self.missing();
        let unset = texts.iter().filter(|text| text.chars().any(|c| missing.contains(&c))).take(5);
        let quoted: Vec<_> =
            unset.map(|text| message!("quoted", text = excerpt(text, 40))).collect();
        (!quoted.is_empty()).then(|| Message::list(quoted))
    }

    fn tree(&self, svg: Svg) -> Result<usvg::Tree, Message> {
        usvg::Tree::from_str(&svg.finish(), &self.options).map_err(not_drawn)
    }

    /// A white sheet of the size of `svg`.
    pub fn paper(svg: &Svg) -> Result<Pixmap, Message> {
        let [width, height] = svg.pixel_size();
        if width * height > MOST_PIXELS {
            return Err(message!("picture-too-large"));
        }
        let mut paper =
            Pixmap::new(width as u32, height as u32).ok_or(message!("picture-too-large"))?;
        paper.fill(resvg::tiny_skia::Color::WHITE);
        Ok(paper)
    }

    pub fn paint(&self, svg: Svg, paper: &mut Pixmap) -> Result<(), Message> {
        resvg::render(&self.tree(svg)?, usvg::Transform::identity(), &mut paper.as_mut());
        Ok(())
    }

    pub fn pixels(&self, svg: Svg) -> Result<Bitmap, Message> {
        let mut paper = Self::paper(&svg)?;
        self.paint(svg, &mut paper)?;
        Ok(Bitmap::of(&paper))
    }

    /// Renders a PNG that carries `document` inside.
    pub fn png(&self, svg: Svg, title: &str, document: &Document) -> Result<Vec<u8>, Message> {
        let Bitmap { size, rgb } = self.pixels(svg)?;
        let mut mazes = ITXtChunk::new(embedded::PNG_KEYWORD, embedded::packed(document, &rgb));
        mazes.compressed = true;
        let mut texts = vec![mazes];
        if !title.is_empty() {
            texts.insert(0, ITXtChunk::new("Title", title.replace('\0', " ")));
        }
        png_in_layout(size, png::ColorType::Rgb, &rgb, &texts).map_err(not_drawn)
    }

    pub fn pdf(&self, pages: impl Iterator<Item = Svg>) -> Result<Vec<u8>, Message> {
        let mut document = krilla::Document::new();
        for svg in pages {
            let size = krilla::geom::Size::from_wh(svg.size[0], svg.size[1])
                .ok_or(message!("picture-too-large"))?;
            let tree = self.tree(svg)?;
            let mut page = document.start_page_with(krilla::page::PageSettings::new(size));
            page.surface()
                .draw_svg(&tree, size, krilla_svg::SvgSettings::default())
                .ok_or(message!("picture-too-large"))?;
        }
        document.finish().map_err(|error| not_drawn(format!("{error:?}")))
    }
}

/// The fonts to pass over, so as to choose among those of `wanted` that are as bold as the first one tried.
fn all_but(wanted: &[fontdb::ID], tried: &[fontdb::ID], fonts: &Fonts) -> Vec<fontdb::ID> {
    let is_bold =
        |id: fontdb::ID| fonts.face(id).is_some_and(|face| face.weight > fontdb::Weight::MEDIUM);
    let wants_bold = tried.first().is_some_and(|&id| is_bold(id));
    let is_unwanted = |id: &fontdb::ID| !wanted.contains(id) || is_bold(*id) != wants_bold;
    let unwanted = fonts.faces().map(|face| face.id).filter(is_unwanted);
    tried.iter().copied().chain(unwanted).collect()
}

pub fn not_drawn(error: impl ToString) -> Message {
    message!("picture-not-drawn", detail = error.to_string())
}

/// A PNG of RGB bytes.
pub fn png_of_pixels(size: [usize; 2], bytes: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    png_in_layout(size, png::ColorType::Rgb, bytes, &[])
}

pub(super) fn png_in_layout(
    [width, height]: [usize; 2],
    layout: png::ColorType,
    bytes: &[u8],
    texts: &[ITXtChunk],
) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(layout);
    let mut writer = encoder.write_header()?;
    for text in texts {
        writer.write_text_chunk(text)?;
    }
    writer.write_image_data(bytes)?;
    writer.finish()?;
    Ok(file)
}

#[test]
fn the_built_in_fonts_have_every_character_of_the_catalogues() {
    use super::drawing::Point;
    use super::svg::TextStyle;

    let catalogues = crate::language::Language::ALL.map(|language| language.catalogue());
    let characters: BTreeSet<_> = catalogues.concat().chars().collect();
    let (typesetter, mut svg) = (Typesetter::new(Fonts::new()), Svg::new(1.0, 1.0));
    for is_bold in [false, true] {
        let style = TextStyle { is_bold, size: 1.0, is_centred: false, colour: super::Rgb([0; 3]) };
        for character in characters.iter().chain(&['\u{9F98}']) {
            svg.text(Point { x: 0.0, y: 0.0 }, style, &character.to_string());
        }
    }
    typesetter.tree(svg).unwrap();
    assert_eq!(typesetter.missing(), ['\u{9F98}'].into(), "run assets/fonts/subset.sh");
}
