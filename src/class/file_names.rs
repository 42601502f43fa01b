//! File names made from what people wrote, which any system accepts.

use std::collections::{HashMap, HashSet};

/// File systems allow 255, and a number may be added.
const MOST_BYTES: usize = 200;
/// A character takes up to four bytes.
const MOST_CHARACTERS: usize = 56;

/// As near to `name` as can be.
pub fn safe_name(name: &str) -> String {
    let name = name.replace(|c: char| c.is_control() || r#"/\<>:"|?*"#.contains(c), "_");
    let name = name.trim_end_matches(['.', ' ']);
    // The end has the extension.
    let name = &name[name.ceil_char_boundary(name.len().saturating_sub(MOST_BYTES))..];
    if name.is_empty() || (cfg!(windows) && is_device(name)) {
        format!("_{name}")
    } else {
        name.into()
    }
}

/// Gives out names, no two of which differ only in their capitals.
#[derive(Default)]
pub struct Namer {
    taken: HashSet<String>,
    /// The last number tried for each name is kept, so that thousands of namesakes stay quick.
    last_numbers: HashMap<String, usize>,
}

impl Namer {
    /// Returns whether it was free.
    pub fn take(&mut self, name: &str) -> bool {
        self.taken.insert(name.to_lowercase())
    }

    /// Takes the first free one of `numbered(1)`, `numbered(2)` and so on.
    pub fn take_first(&mut self, numbered: impl Fn(usize) -> String) -> String {
        let number = self.last_numbers.entry(numbered(1).to_lowercase()).or_default();
        loop {
            *number += 1;
            let name = numbered(*number);
            if self.taken.insert(name.to_lowercase()) {
                return name;
            }
        }
    }
}

/// "0240001-Student-A" for each label. They differ even where capitals do not count.
pub fn file_stems(labels: impl Iterator<Item = impl AsRef<str>>) -> Vec<String> {
    let mut namer = Namer::default();
    labels.map(|label| free_stem(label.as_ref(), &mut namer)).collect()
}

pub fn free_stem(label: &str, namer: &mut Namer) -> String {
    let stem = file_stem(label);
    namer.take_first(|copy| if copy == 1 { stem.clone() } else { format!("{stem}-{copy}") })
}

fn file_stem(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(MOST_CHARACTERS).collect();
    if stem.is_empty() || is_device(&stem) { format!("{stem}_") } else { stem }
}

/// Windows takes these for devices, in any folder and with any extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    match stem.strip_suffix(char::is_numeric) {
        Some(port) => ["com", "lpt"].contains(&port),
        None => ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem.as_str()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_ordinary_part_of_a_path() {
        assert_eq!(
            ["..", "C:x", "a/../b", "a\u{1B}.c. "].map(safe_name),
            ["_", "C_x", "a_.._b", "a_.c"]
        );
        let long = safe_name(&("迷".repeat(200) + ".cpp"));
        assert!(long.len() <= MOST_BYTES && long.ends_with("迷.cpp"));
        assert_eq!(["AUX.cpp", "com1", "common.h"].map(is_device), [true, true, false]);
    }

    #[test]
    fn any_label_makes_a_stem_of_its_own() {
        let long = "迷".repeat(300);
        let stems = file_stems(["../a/b", "A b", "NUL", "..", "学生甲", &long].into_iter());
        assert_eq!(stems[..5], ["a-b", "A-b-2", "NUL_", "_", "学生甲"]);
        assert!(stems[5].len() < 250);
    }
}
