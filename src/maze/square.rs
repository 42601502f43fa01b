use crate::language::{Fact, Message};

/// What stands on one square.
// The values are the symbols, so that whole rows convert to and from text without branches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Square {
    /// `#`
    Wall = b'#',
    /// `.`
    Floor = b'.',
    /// `S`
    Start = b'S',
    /// `E`
    Exit = b'E',
}

impl Square {
    pub(crate) fn is_symbol(byte: u8) -> bool {
        (byte == b'#') | (byte == b'.') | (byte == b'S') | (byte == b'E')
    }

    /// The square for a byte that [`Self::is_symbol`] accepts. Any other is floor.
    pub(crate) fn from_symbol(byte: u8) -> Self {
        let square = if byte == b'#' { Self::Wall } else { Self::Floor };
        let square = if byte == b'S' { Self::Start } else { square };
        if byte == b'E' { Self::Exit } else { square }
    }

    pub(crate) fn symbol(self) -> char {
        char::from(self as u8)
    }

    /// Exchanges wall and floor. S and E stay as they are.
    pub(crate) fn inverted(self) -> Self {
        match self {
            Self::Wall => Self::Floor,
            Self::Floor => Self::Wall,
            marker => marker,
        }
    }

    /// Exchanges S and E. Wall and floor stay as they are.
    pub(crate) fn other_end(self) -> Self {
        match self {
            Self::Start => Self::Exit,
            Self::Exit => Self::Start,
            ground => ground,
        }
    }

    pub(super) fn any_marker<const N: usize>(squares: &[Self; N]) -> bool {
        // Of the four symbols, only the letters have this bit.
        squares.iter().fold(0, |all, &square| all | square as u8) & 0x40 != 0
    }

    pub(crate) fn is_marker(self) -> bool {
        (self == Self::Start) | (self == Self::Exit)
    }
}

impl Fact for Square {
    fn message(&self) -> Message {
        self.symbol().to_string().into()
    }
}
