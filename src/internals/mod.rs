pub mod fuzz;

#[cfg(feature = "gui")]
pub use crate::gui::bench::Bench;

/// The bytes that each token of `source` takes. The ending of `file_name` gives the language.
pub fn token_places(file_name: &str, source: &str) -> Vec<std::ops::Range<usize>> {
    use crate::syntax::{Code, SourceLanguage};

    let Some(language) = SourceLanguage::of_path(file_name.as_ref()) else { return Vec::new() };
    Code::new(source, language).tokens.into_iter().map(|token| token.bytes).collect()
}
