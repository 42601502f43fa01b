//! From SVG to PNG and PDF.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use anyhow::Context as _;
use krilla_svg::SurfaceExt as _;
use resvg::usvg::{self, FontResolver, fontdb};

use super::svg::Svg;
use super::{BOLD_FONT, REGULAR_FONT};

/// Han characters differ by region, and most of our users write simplified Chinese.
const PREFERRED_FALLBACKS: [&str; 3] = ["Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC"];

pub type Fonts = fontdb::Database;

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
        fonts.load_font_data(REGULAR_FONT.to_vec());
        fonts.load_font_data(BOLD_FONT.to_vec());
        let is_preferred = |face: &fontdb::FaceInfo| {
            face.families.iter().any(|(name, _)| PREFERRED_FALLBACKS.contains(&name.as_str()))
        };
        let others: Vec<_> =
            fonts.faces().filter(|face| !is_preferred(face)).map(|face| face.id).collect();
        let missing = Arc::new(Mutex::new(BTreeSet::new()));
        let (record, any) = (Arc::clone(&missing), FontResolver::default_fallback_selector());
        options.font_resolver.select_fallback = Box::new(move |character, tried, fonts| {
            let font = any(character, &[tried, &others].concat(), fonts)
                .or_else(|| any(character, tried, fonts));
            if let (None, Ok(mut missing)) = (font, record.lock()) {
                missing.insert(character);
            }
            font
        });
        Self { options, missing }
    }

    pub fn missing(&self) -> BTreeSet<char> {
        self.missing.lock().map(|missing| missing.clone()).unwrap_or_default()
    }

    fn tree(&self, svg: Svg) -> anyhow::Result<usvg::Tree> {
        Ok(usvg::Tree::from_str(&svg.finish(), &self.options)?)
    }

    pub fn png(&self, svg: Svg, title: &str) -> anyhow::Result<Vec<u8>> {
        let [width, height] = svg.size.map(|side| side.ceil() as usize);
        let mut canvas = resvg::tiny_skia::Pixmap::new(width as u32, height as u32)
            .context("the picture is too large")?;
        resvg::render(&self.tree(svg)?, usvg::Transform::identity(), &mut canvas.as_mut());
        let opaque: Vec<u8> =
            canvas.data().chunks(4).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        png_of_pixels([width, height], &opaque, title)
    }

    pub fn pdf(&self, pages: impl Iterator<Item = Svg>) -> anyhow::Result<Vec<u8>> {
        let mut document = krilla::Document::new();
        for svg in pages {
            let size = krilla::geom::Size::from_wh(svg.size[0], svg.size[1])
                .context("the page has no size")?;
            let tree = self.tree(svg)?;
            let mut page = document.start_page_with(krilla::page::PageSettings::new(size));
            page.surface()
                .draw_svg(&tree, size, krilla_svg::SvgSettings::default())
                .context("a page cannot be drawn")?;
        }
        document.finish().map_err(|error| anyhow::anyhow!("the PDF cannot be made: {error:?}"))
    }
}

/// A PNG of RGB bytes. The title is also kept as text.
pub fn png_of_pixels(
    [width, height]: [usize; 2],
    bytes: &[u8],
    title: &str,
) -> anyhow::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    if !title.is_empty() {
        encoder.add_itxt_chunk("Title".into(), title.replace('\0', " "))?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(bytes)?;
    writer.finish()?;
    Ok(file)
}
