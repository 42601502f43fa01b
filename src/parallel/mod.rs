//! Slow work, spread over the processor's cores.

mod search;
mod solve;
mod spread;

pub use search::{Progress, SharedSearch};
pub use solve::SolvedFile;
pub use spread::{cores, spread};
