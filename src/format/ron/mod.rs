//! The project's own format. Every version that was ever written must stay readable.

mod reading;
mod tidying;
mod writing;

pub use reading::read;
pub use tidying::{is_ron, mended};
pub use writing::{Spacing, write};

const VERSION: u64 = 1;
