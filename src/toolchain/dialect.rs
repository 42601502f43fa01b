//! The kinds of C and C++ that judges old and new have taken.

use crate::syntax::SourceLanguage;

/// A standard is given by its own names, and then by those of the nearest that older compilers have.
pub type Standard = &'static [&'static str];
const C17: Standard = &["gnu17", "gnu11", "gnu99"];
const C89: Standard = &["gnu89"];
const CPP20: Standard = &["gnu++20", "gnu++2a"];
const CPP17: Standard = &["gnu++17", "gnu++1z", "gnu++14", "gnu++1y", "gnu++11", "gnu++0x"];
const CPP11: Standard = &["gnu++11", "gnu++0x"];
const CPP98: Standard = &["gnu++98"];

const LENIENT: &str = "-fpermissive -include cstring -include cstdio -include cstdlib";

/// These dialects are tried in turn. The later ones are what old judges accepted: `gets`, a global
/// named `move`, missing headers. `bits/stdc++.h` is never forced in, since it clashes with globals
/// named `map` and `count`.
const DIALECTS: [(SourceLanguage, Standard, &str); 9] = [
    (SourceLanguage::C, C17, ""),
    (SourceLanguage::C, C89, ""),
    (SourceLanguage::C, C17, "-include habits.h"),
    (SourceLanguage::Cpp, CPP17, ""),
    (SourceLanguage::Cpp, CPP98, ""),
    (SourceLanguage::Cpp, CPP98, LENIENT),
    (SourceLanguage::Cpp, CPP11, LENIENT),
    (SourceLanguage::Cpp, CPP20, ""),
    (SourceLanguage::Cpp, CPP11, "-fpermissive -include habits.h"),
];

/// This is an index into [`DIALECTS`]. It means nothing to other languages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialect(usize);

impl Dialect {
    /// This is the C++ that accepts the most C.
    pub const NEAREST_TO_C: Self = Self(5);
    /// It accepts no more than an earlier dialect does, but for the names in `habits.h`.
    pub const CPP_WITH_HABITS: Self = Self(8);

    /// Returns the dialects to try for `language`, in order.
    pub fn all_for(language: SourceLanguage) -> Vec<Self> {
        let all = (0..DIALECTS.len()).map(Self);
        all.skip_while(|dialect| dialect.parts().0 != language).collect()
    }

    /// Returns the dialect that is tried first.
    pub fn usual_for(language: SourceLanguage) -> Self {
        Self::all_for(language).first().copied().unwrap_or_default()
    }

    /// Returns the language that it is compiled as, its standard, and its other flags.
    pub fn parts(self) -> (SourceLanguage, Standard, &'static str) {
        DIALECTS[self.0]
    }

    /// Returns whether C's common headers are forced in.
    pub fn is_lenient(self) -> bool {
        self.parts().2 == LENIENT
    }

    pub fn is_c(self) -> bool {
        self.parts().0 == SourceLanguage::C
    }
}
