//! Maps of the Moving AI pathfinding benchmarks.

use super::notation::{GridSink, Line, Notation, ScanEnd, characters, is_blank};
use crate::format::Refusal;
use crate::format::foreign::{Legend, SymbolGrid};
use crate::format::source::Form;
use crate::language::message;
use crate::maze::{Maze, Size, Square};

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
            return Err(Refusal::at(
                2,
                message!("read-wrong-map-size", stated, found = grid.size()),
            )
            .into());
        }
        let columns = (1..=grid.width).collect();
        sink(SymbolGrid { known: Legend::of_characters(&TERRAIN), columns, ..grid })?;
        Ok(None)
    }
}
