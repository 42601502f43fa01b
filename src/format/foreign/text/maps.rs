//! Maps whose files state their size: Tiled's, as XML or JSON, and those of the Moving AI benchmarks.

use quick_xml::events::{BytesStart, Event};
use serde::Deserialize;

use super::notation::{GridSink, Line, Notation, ScanEnd, characters, is_blank};
use crate::format::Refusal;
use crate::format::foreign::{Legend, SymbolGrid};
use crate::format::source::Form;
use crate::language::message;
use crate::maze::{Maze, Size, Square};

/// These bits hold a tile's number. The others say how it is turned.
const TILE_BITS: u32 = 0x0FFF_FFFF;

#[derive(Deserialize)]
struct Map {
    width: usize,
    height: usize,
    layers: Vec<TileLayer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TileLayer {
    visible: Option<bool>,
    data: Vec<u32>,
    /// A group has layers of its own.
    layers: Vec<TileLayer>,
}

/// Each square is the topmost tile that shows there.
pub enum Tiled {
    Xml,
    Json,
}

impl Tiled {
    pub fn detect(text: &str) -> Option<Self> {
        match text.trim_start().chars().next()? {
            '<' if text.contains("<map ") && text.contains("<layer ") => Some(Self::Xml),
            '{' if text.contains("\"tilelayer\"") => Some(Self::Json),
            _ => None,
        }
    }
}

impl Notation for Tiled {
    fn scan<'a>(&self, text: &'a str, sink: GridSink) -> Result<Option<Line<'a>>, ScanEnd> {
        let map = match self {
            Self::Xml => xml_map(text),
            Self::Json => serde_json::from_str(text).ok(),
        };
        let Map { width, height, layers } = map.ok_or(Refusal::new(message!("read-tiled")))?;
        Maze::check_size(width, height).map_err(Refusal::new)?;
        let mut tiles = vec![0; width * height];
        if lay(&layers, &mut tiles) == 0 {
            return Err(Refusal::new(message!("read-tiled")).into());
        }
        let mut kinds = tiles.clone();
        kinds.sort_unstable();
        kinds.dedup();
        let names: Vec<_> = kinds.iter().map(u32::to_string).collect();
        let name = |tile: &u32| names[kinds.partition_point(|kind| kind < tile)].as_str();
        let rows = tiles.chunks(width).map(|row| (1, row.iter().map(name).collect()));
        let grid =
            SymbolGrid::of_text(Form::TiledMap, rows).map_err(|it| Refusal::new(it.cause))?;
        sink(SymbolGrid { lines: Vec::new(), ..grid })?;
        Ok(None)
    }
}

/// Lays the visible layers on `tiles`, and returns how many covered the map.
fn lay(layers: &[TileLayer], tiles: &mut [u32]) -> usize {
    let mut laid = 0;
    for layer in layers.iter().filter(|layer| layer.visible != Some(false)) {
        laid += lay(&layer.layers, tiles);
        if layer.data.len() == tiles.len() {
            laid += 1;
            for (below, tile) in tiles.iter_mut().zip(&layer.data).filter(|(_, tile)| **tile != 0) {
                *below = tile & TILE_BITS;
            }
        }
    }
    laid
}

fn xml_map(text: &str) -> Option<Map> {
    let number = |tag: &BytesStart, name: &str| -> Option<usize> {
        tag.try_get_attribute(name).ok()??.value.parse().ok()
    };
    let mut reader = quick_xml::Reader::from_str(text);
    let (mut map, mut is_data) = (None, false);
    loop {
        match (reader.read_event().ok()?, &mut map) {
            (Event::Start(tag), None) if tag.name().as_ref() == "map" => {
                let (width, height) = (number(&tag, "width")?, number(&tag, "height")?);
                map = Some(Map { width, height, layers: Vec::new() });
            }
            (Event::Start(tag), Some(map)) => {
                is_data = tag.name().as_ref() == "data";
                if tag.name().as_ref() == "layer" {
                    let visible = number(&tag, "visible").map(|flag| flag != 0);
                    map.layers.push(TileLayer { visible, ..TileLayer::default() });
                }
            }
            (Event::Text(tiles), Some(map)) if is_data => {
                let tiles = tiles.split(',').map(|tile| tile.trim().parse().ok());
                map.layers.last_mut()?.data = tiles.collect::<Option<_>>()?;
                is_data = false;
            }
            (Event::Eof, _) => return map,
            _ => {}
        }
    }
}

const HEADER_LINES: usize = 4;
/// S is swamp and G is ground here, not a start and a goal.
const TERRAIN: [(&str, Square); 2] = [("@OTW", Square::Wall), (".GS", Square::Floor)];

/// A map, with the size that its header states.
pub struct MovingAi(Size);

impl MovingAi {
    pub fn detect(sample: &[&str]) -> Option<Self> {
        let header = sample.get(..HEADER_LINES).filter(|it| it[0].trim().starts_with("type "))?;
        let field = |name| {
            header.iter().find_map(|line| line.trim().strip_prefix(name)?.trim().parse().ok())
        };
        Some(Self(Size { width: field("width")?, height: field("height")? }))
    }
}

impl Notation for MovingAi {
    fn scan<'a>(&self, text: &'a str, sink: GridSink) -> Result<Option<Line<'a>>, ScanEnd> {
        let stated = self.0;
        Maze::check_size(stated.width, stated.height).map_err(|error| Refusal::at(2, error))?;
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_blank(line)).skip(HEADER_LINES);
        let rows = lines.map(|(number, line)| (number, characters(line.trim())));
        let grid = SymbolGrid::of_text(Form::MovingAiMap, rows)?;
        if grid.size() != stated {
            let cause = message!("read-wrong-map-size", stated, found = grid.size());
            return Err(Refusal::at(2, cause).into());
        }
        let columns = (1..=grid.width).collect();
        sink(SymbolGrid { known: Legend::of_characters(&TERRAIN), columns, ..grid })?;
        Ok(None)
    }
}
