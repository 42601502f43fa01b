//! The project's own format. Every version that was ever written must stay readable.

mod normalize;
mod reading;
mod writing;

pub use normalize::{is_assignment, is_ron, mended};
pub use reading::read;
pub use writing::{Spacing, write};

const VERSION: u64 = 1;
/// The values of `hides`, in the order of `RouteKind`.
const ROUTE_NAMES: [&str; 3] = ["left", "right", "shortest"];
