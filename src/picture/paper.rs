//! What is printed on. Lengths are in points.

use serde::{Deserialize, Serialize};

use crate::language::facts;

pub const MARGIN: f32 = 48.0;

facts! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
    pub enum Paper {
        #[default]
        A4 => "paper-a4",
        Letter => "paper-letter",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageSetup {
    pub paper: Paper,
    /// The number of mazes on a page. With `None`, a page takes as many as stay legible.
    pub per_page: Option<usize>,
}

impl PageSetup {
    pub const MOST_PER_PAGE: usize = 24;
}

impl Paper {
    pub(super) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.0, 842.0],
            Self::Letter => [612.0, 792.0],
        }
    }

    /// The width between the margins.
    pub(super) fn width(self) -> f32 {
        self.size()[0] - 2.0 * MARGIN
    }

    /// Where the bottom margin begins.
    pub(super) fn bottom(self) -> f32 {
        self.size()[1] - MARGIN
    }
}
