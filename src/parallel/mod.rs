//! Slow work, spread over the processor's cores.

mod cores;
mod search;
mod solve;
mod spread;

pub use cores::cores;
pub use search::{Progress, SharedSearch};
pub use solve::SolvedFile;
pub(crate) use spread::spread;
