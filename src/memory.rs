//! For where the input decides how much memory is needed. Running short is an error like any other.

use std::hash::{BuildHasher as _, BuildHasherDefault, DefaultHasher, Hash};

/// What the rest of a job is sure to get by with.
const SPARE: usize = 16 << 20;

#[derive(Debug, thiserror::Error)]
#[error("there is not enough memory for this")]
pub struct OutOfMemory;

/// Asks whether `bytes` more could be had, since an allocation that fails ends the process.
/// The memory is taken for a moment, so do not ask while other threads need much.
pub fn check_room(bytes: usize) -> Result<(), OutOfMemory> {
    let mut trial = Vec::<u8>::new();
    let result = trial.try_reserve_exact(bytes.saturating_add(SPARE));
    std::hint::black_box(trial);
    result.map_err(|_| OutOfMemory)
}

/// An empty string that takes `bytes` without growing.
pub fn string_for(bytes: usize) -> Result<String, OutOfMemory> {
    check_room(bytes).map(|()| String::with_capacity(bytes))
}

/// `bytes` as UTF-8, with a mark for each that is not.
pub fn lossy_text(bytes: Vec<u8>) -> Result<String, OutOfMemory> {
    String::from_utf8(bytes).or_else(|error| {
        let pieces = || {
            error.as_bytes().utf8_chunks().flat_map(|chunk| {
                [chunk.valid(), if chunk.invalid().is_empty() { "" } else { "\u{FFFD}" }]
            })
        };
        let mut text = string_for(pieces().map(str::len).sum())?;
        text.extend(pieces());
        Ok(text)
    })
}

/// Stands in for a value that only has to be recognised. Among ten million, the odds that any two share one are 1 in 370,000.
pub fn fingerprint(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
