//! The lines that a failure points at.

mod suspect;

pub use suspect::{Evidence, Quote, Suspect};
