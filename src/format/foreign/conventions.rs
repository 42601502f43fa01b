//! What people usually mean by a symbol.

use super::symbol::{Colour, Symbol, distance, lightness};
use crate::maze::Square;

const WALLS: &str = "# X 1 █ ▓ ■ ⬛ 🧱 @ * % W 墙 wall true";
const FLOORS: &str = ". 0 _ - · □ ⬜ ░ 路 floor path false";
/// Whatever else occurs once beside one of these is the exit.
const SURE_STARTS: &str = "S P 起 入 start";
/// Each pair lists some symbols for the start, and the symbols for the exit that go with them.
const PAIRS: [(&str, &str); 7] = [
    ("A", "B Z"),
    ("B", "E"),
    ("2", "3"),
    ("S P @", "E F G T . $"),
    ("起 入", "终 出"),
    ("start", "end exit goal finish"),
    ("🟩 🟢 💚", "🟥 🔴 ❤ 🏁"),
];
/// The discs and routes in our own pictures, which lose the mazes inside them in a screenshot.
const OWN_MARKERS: [Colour; 2] = [[0xF0, 0xD4, 0x42], [0xE3, 0xA3, 0xC6]];
const OWN_ROUTES: [Colour; 3] = [[0x00, 0x72, 0xB2], [0xD5, 0x5E, 0x00], [0x00, 0x9E, 0x73]];
/// A colour that is no lighter than this looks like ink.
const DARK: u32 = 640;
const NEARLY_THE_SAME: u8 = 30;
/// By this much one channel stands out in a colour that people call green or red.
const PLAIN_HUE: i32 = 40;

pub fn is_usual_wall(symbol: &Symbol) -> bool {
    match symbol {
        Symbol::Colour(colour) => lightness(*colour) <= DARK,
        Symbol::Text(_) => symbol.is_among(WALLS),
    }
}

pub fn is_usual_floor(symbol: &Symbol) -> bool {
    match symbol {
        Symbol::Colour(colour) => distance(*colour, [255; 3]) <= NEARLY_THE_SAME,
        Symbol::Text(_) => symbol.is_blank() || symbol.is_among(FLOORS),
    }
}

/// Ranks symbols by how much they look like floor. A zero is often wall, and a blank hardly ever.
pub fn floor_likeness(symbol: &Symbol) -> u32 {
    match symbol {
        Symbol::Colour(colour) => lightness(*colour),
        _ if symbol.is_blank() => 4,
        _ if symbol.is_among("0") => 2,
        _ if is_usual_floor(symbol) => 3,
        _ => u32::from(!is_usual_wall(symbol)),
    }
}

pub fn is_own_route(symbol: &Symbol) -> bool {
    let is_near = |colour| OWN_ROUTES.iter().any(|&own| distance(colour, own) <= NEARLY_THE_SAME);
    matches!(symbol, Symbol::Colour(colour) if is_near(*colour))
}

/// The role of a letter that marks the start or the exit without needing a partner.
pub fn usual_marker(symbol: &Symbol) -> Option<Square> {
    if symbol.is_among("S") {
        Some(Square::Start)
    } else {
        symbol.is_among("E F G").then_some(Square::Exit)
    }
}

pub fn is_sure_start(symbol: &Symbol) -> bool {
    symbol.is_among(SURE_STARTS)
}

/// Says whether a cell of text could mark the start or the exit.
pub fn may_be_marker(cell: &str) -> bool {
    let mut words =
        PAIRS.iter().flat_map(|(starts, exits)| starts.split(' ').chain(exits.split(' ')));
    cell != "." && words.any(|word| word.eq_ignore_ascii_case(cell))
}

pub fn are_start_and_exit(start: &Symbol, exit: &Symbol) -> bool {
    if let (Symbol::Colour(start), Symbol::Colour(exit)) = (start, exit) {
        let are_own = distance(*start, OWN_MARKERS[0]).max(distance(*exit, OWN_MARKERS[1]))
            <= NEARLY_THE_SAME;
        return are_own || (has_hue(*start, 1) && has_hue(*exit, 0));
    }
    PAIRS.iter().any(|(starts, exits)| start.is_among(starts) && exit.is_among(exits))
}

/// Says whether `channel` stands out, and the other two are more like each other than like it.
fn has_hue(colour: Colour, channel: usize) -> bool {
    let [own, second, third] = [0, 1, 2].map(|step| i32::from(colour[(channel + step) % 3]));
    let lead = own - second.max(third);
    lead >= PLAIN_HUE && (second - third).abs() <= lead
}
