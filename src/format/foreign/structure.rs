//! The test that every reading must pass: drawn back, it must give the structure of its source.

/// The places where a source's neighbouring parts look different, and what a reading makes of them.
///
/// Those of the frame are not counted, since any reading keeps them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Structure {
    /// The differences that the maze has too.
    pub kept: usize,
    /// The differences that vanish in the maze.
    pub lost: usize,
}

impl Structure {
    /// A drawn route or a few labels may vanish, but not a third of all that the source shows.
    pub fn is_explained(self) -> bool {
        2 * self.lost <= self.kept
    }
}
