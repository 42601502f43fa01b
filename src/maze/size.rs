use crate::language::{Fact, Message};

/// A size in squares. It is worded as `21x15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Fact for Size {
    fn message(&self) -> Message {
        format!("{}x{}", self.width, self.height).into()
    }
}
