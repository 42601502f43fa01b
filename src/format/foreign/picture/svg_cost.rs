//! Parsing an SVG only if it is cheap to draw. A few hundred bytes can ask for hours and gigabytes.

use std::collections::HashMap;

use quick_xml::events::Event;
use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::{self, Group, ImageHrefResolver, Node, Paint, filter, roxmltree};

use crate::language::{Message, message};

/// The text may be this long, with every entity and every reused part written out.
const MOST_BYTES: usize = 32 << 20;
/// An element costs as much as this many bytes of attributes.
const BYTES_AN_ELEMENT: usize = 160;
/// Outlining a curve with a wider stroke runs out of precision, and then takes seconds for each curve.
const WIDEST_STROKE: f32 = 1e6;
/// No unit is more than this many pixels, unless it is relative to something large.
const LARGEST_UNIT: f32 = 100.0;
const DEEPEST: usize = 64;
/// Each byte of a style sheet may be tried on each element.
const MOST_STYLE_TRIES: usize = 1 << 30;
/// This many pixels may be painted in all, which takes a few seconds.
const MOST_WORK: f32 = 5e8;
/// Layers, tiles and embedded pictures may have this many pixels at one time.
const MOST_HELD: f32 = 64e6;
/// Following a pixel of outline, or blending a pixel, costs as much as painting this many.
const OUTLINE_WORK: f32 = 16.0;
const BLEND_WORK: f32 = 4.0;
const BLUR_WORK: f32 = 40.0;
const DASH_WORK: f32 = 2000.0;

fn too_costly() -> Message {
    message!("read-svg-too-costly")
}

/// Parses an SVG without its text, its arrowheads and the other drawings that it refers to.
pub fn parse(text: &str) -> Result<usvg::Tree, Message> {
    check_text(text).ok_or_else(too_costly)?;
    // A marker is copied to every corner of a line, and no wall is drawn with one.
    let text = text.replace("<marker", "<metadata").replace("</marker", "</metadata");
    let nodes_limit = (2 * MOST_BYTES / BYTES_AN_ELEMENT) as u32;
    let options = roxmltree::ParsingOptions { allow_dtd: true, nodes_limit, ..Default::default() };
    let xml =
        roxmltree::Document::parse_with_options(&text, options).map_err(|error| match error {
            roxmltree::Error::NodesLimitReached => too_costly(),
            _ => message!("read-svg-damaged", line = error.pos().row as usize),
        })?;
    check_elements(&xml).ok_or_else(too_costly)?;

    let usual = ImageHrefResolver::default_data_resolver();
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(move |kind, bytes, options| {
            let is_raster = kind != "image/svg+xml" && image::guess_format(&bytes).is_ok();
            if is_raster { usual(kind, bytes, options) } else { None }
        }),
        resolve_string: Box::new(|_, _| None),
    };
    let options = usvg::Options { image_href_resolver, ..Default::default() };
    usvg::Tree::from_xmltree(&xml, &options).map_err(|_| message!("read-picture-damaged"))
}

/// The parser calls itself for each level, and copies each entity wherever it is used.
fn check_text(text: &str) -> Option<()> {
    let (mut reader, mut depth, mut bytes) = (quick_xml::Reader::from_str(text), 0, text.len());
    while bytes <= MOST_BYTES && depth <= DEEPEST {
        match reader.read_event() {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::DocType(entities)) => {
                // An entity may be made of others, but the parser follows only 255 of those.
                let copies = if entities.contains('&') { 255 } else { 1 };
                let uses = text.matches('&').count().saturating_mul(copies);
                bytes = bytes.saturating_add(entities.len().saturating_mul(uses));
            }
            Ok(Event::Eof) | Err(_) => return Some(()),
            Ok(_) => {}
        }
    }
    None
}

/// Walks the elements as they are when each reference is followed.
fn check_elements(xml: &roxmltree::Document) -> Option<()> {
    let named: HashMap<_, _> =
        xml.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let styles = xml.descendants().filter(|node| node.has_tag_name("style"));
    let sheet: String = styles.flat_map(|it| it.children()).filter_map(|it| it.text()).collect();
    if sets_huge_stroke(&sheet) {
        return None;
    }
    // A rule that refers to something is taken to apply wherever its selector names a class or an id.
    let mut rules = HashMap::<&str, Vec<&str>>::new();
    for (selector, body) in sheet.split('}').filter_map(|rule| rule.split_once('{')) {
        for name in selector.split(['.', '#', ',', ' ', '\n']).filter(|_| body.contains("url(#")) {
            rules.entry(name).or_default().push(body);
        }
    }
    let (mut waiting, mut bytes, mut tries) = (vec![(xml.root_element(), 0)], 0, 0);
    while let Some((node, depth)) = waiting.pop() {
        (bytes, tries) = (bytes + BYTES_AN_ELEMENT, tries + sheet.len());
        for attribute in node.attributes() {
            let value = attribute.value();
            bytes += value.len();
            if sets_huge_stroke(value)
                || (attribute.name() == "stroke-width" && is_huge_width(value))
            {
                return None;
            }
            let link = value.strip_prefix('#').filter(|_| attribute.name() == "href");
            let is_selected = ["class", "id"].contains(&attribute.name());
            let names = value.split_whitespace().filter(|_| is_selected);
            let styles = names.filter_map(|name| rules.get(name)).flatten().copied().chain([value]);
            let urls = styles.flat_map(|style| style.split("url(#").skip(1));
            let urls = urls.filter_map(|rest| rest.split(')').next());
            let targets = urls.chain(link).filter_map(|id| named.get(id));
            waiting.extend(targets.map(|&target| (target, depth + 1)));
        }
        waiting.extend(node.children().filter(|it| it.is_element()).map(|it| (it, depth + 1)));
        if bytes > MOST_BYTES || depth > DEEPEST || tries > MOST_STYLE_TRIES {
            return None;
        }
    }
    Some(())
}

fn sets_huge_stroke(style: &str) -> bool {
    let values =
        style.split("stroke-width").skip(1).filter_map(|rest| rest.trim_start().strip_prefix(':'));
    values.filter_map(|rest| rest.split([';', '}', '!']).next()).any(is_huge_width)
}

fn is_huge_width(length: &str) -> bool {
    let length = length.trim().trim_end_matches("px");
    let number = length.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '%');
    let unit = if number.len() < length.len() { LARGEST_UNIT } else { 1.0 };
    number.parse().is_ok_and(|width: f32| width * unit >= WIDEST_STROKE)
}

/// An estimate of the painting that is needed, in pixels.
pub struct Painting {
    /// The canvas's width and height.
    sides: [f32; 2],
    work: f32,
}

impl Painting {
    pub fn check(tree: &usvg::Tree, scale: f32) -> Result<(), Message> {
        let sides = [tree.size().width() * scale, tree.size().height() * scale];
        let zoom = Transform::from_scale(scale, scale);
        Self { sides, work: 0.0 }.group(tree.root(), zoom, 0.0).ok_or_else(too_costly)
    }

    fn add(&mut self, work: f32, held: f32) -> Option<()> {
        self.work += work;
        (self.work <= MOST_WORK && held <= MOST_HELD).then_some(())
    }

    /// The pixels in a box, which is cut off at `reach` times the canvas's size.
    fn pixels(&self, bounds: Rect, at: Transform, reach: f32) -> f32 {
        let Some(bounds) = bounds.transform(at) else { return 0.0 };
        let [width, height] = self.sides.map(|side| side * reach);
        bounds.width().min(width) * bounds.height().min(height)
    }

    /// `held` counts the pixels of the layers that the group lies in.
    fn group(&mut self, group: &Group, above: Transform, mut held: f32) -> Option<()> {
        let at = above.pre_concat(group.transform());
        if group.should_isolate() {
            // The renderer cuts a layer off at five times the canvas.
            let layer = self.pixels(group.layer_bounding_box().to_rect(), at, 5.0);
            held += layer;
            self.add(layer * BLEND_WORK, held)?;
            for primitive in group.filters().iter().flat_map(|filter| filter.primitives()) {
                held += layer;
                self.add(layer * filter_work(primitive.kind())?, held + layer)?;
            }
            let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
            let masks = std::iter::successors(group.mask(), |mask| mask.mask());
            for shape in clips.map(|it| it.root()).chain(masks.map(|it| it.root())) {
                held += layer;
                self.add(layer * BLEND_WORK, held)?;
                self.group(shape, at, held)?;
            }
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => self.group(group, at, held),
            Node::Path(path) => self.path(path, at, held),
            Node::Image(image) => {
                let stored = image.size().width() * image.size().height();
                let shown = self.pixels(image.bounding_box(), at, 1.0);
                self.add((stored + shown) * OUTLINE_WORK, held + 2.0 * stored)
            }
            Node::Text(_) => Some(()),
        })
    }

    fn path(&mut self, path: &usvg::Path, at: Transform, held: f32) -> Option<()> {
        let (across, down) = at.get_scale();
        let steps = path.data().points().windows(2).map(|pair| pair[0].distance(pair[1]));
        let longest = self.sides[0] + self.sides[1];
        let outline: f32 = steps.clone().map(|step| (step * across.max(down)).min(longest)).sum();
        let dashes = path.stroke().and_then(|stroke| stroke.dasharray()).map_or(0.0, |lengths| {
            steps.sum::<f32>() * lengths.len() as f32 / lengths.iter().sum::<f32>()
        });
        self.add(outline * OUTLINE_WORK + dashes * DASH_WORK, held)?;

        let area = self.pixels(path.stroke_bounding_box(), at, 1.0);
        let fill = path.fill().map(|it| (it.paint(), it.opacity()));
        let stroke = path.stroke().map(|it| (it.paint(), it.opacity()));
        fill.into_iter().chain(stroke).try_for_each(|(paint, opacity)| match paint {
            Paint::Color(_) if opacity == usvg::Opacity::ONE => self.add(area, held),
            Paint::Color(_) => self.add(area * BLEND_WORK, held),
            Paint::Pattern(pattern) => {
                let (across, down) = at.pre_concat(pattern.transform()).get_scale();
                let tile = pattern.rect().width() * across * pattern.rect().height() * down;
                self.add((area + tile) * OUTLINE_WORK, held + tile)?;
                self.group(pattern.root(), Transform::from_scale(across, down), held + tile)
            }
            _ => self.add(area * OUTLINE_WORK, held),
        })
    }
}

/// What a filter costs for each pixel. Only those that make a blur or a shadow have a bound.
fn filter_work(kind: &filter::Kind) -> Option<f32> {
    use filter::Kind::*;

    match kind {
        GaussianBlur(_) | DropShadow(_) => Some(BLUR_WORK),
        Merge(merge) => Some(merge.inputs().len() as f32 * BLEND_WORK),
        Blend(_) | ColorMatrix(_) | ComponentTransfer(_) | Composite(_) | Flood(_) | Offset(_) => {
            Some(OUTLINE_WORK)
        }
        _ => None,
    }
}
