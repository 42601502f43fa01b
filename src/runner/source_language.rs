use std::path::Path;

use crate::disk::file;
use crate::language::{Message, message};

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

    /// To the machine's own code.
    pub fn is_compiled(self) -> bool {
        self.is_native() || self == Self::Rust
    }

    /// The programs that can build or run it, the best first.
    pub(super) fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang"],
            Self::Cpp => &["g++", "clang++"],
            Self::Java => &["javac"],
            Self::Python => &["python3", "python", "py"],
            Self::Rust => &["rustc"],
        }
    }

    pub(super) fn what_to_install(self) -> Message {
        match self {
            Self::C | Self::Cpp => message!("install-gcc"),
            Self::Java => message!("install-jdk"),
            Self::Python => message!("install-python"),
            Self::Rust => message!("install-rust"),
        }
    }
}
