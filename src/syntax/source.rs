//! A source file, and the languages that one may be in.

use std::path::Path;

use crate::disk::file;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl SourceLanguage {
    pub const ALL: [Self; 5] = [Self::C, Self::Cpp, Self::Java, Self::Python, Self::Rust];

    pub fn of_path(path: &Path) -> Option<Self> {
        match file::extension(path).as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" | "cp" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" | "py3" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Returns whether it is compiled to the machine's own code.
    pub fn is_compiled(self) -> bool {
        self.is_native() || self == Self::Rust
    }
}

/// One file of a program, as it was when it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// This is the student's own name for the file, without its folder.
    pub name: String,
    pub text: String,
}
