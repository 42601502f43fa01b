//! The core's slow work, spread over the processor's cores.

mod cores;
mod search;
mod solve;

pub use cores::cores;
pub use search::{Progress, SharedSearch};
pub use solve::SolvedFile;
