//! C and C++, as written for any judge old or new.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Mutex;

use super::stand_ins;
use super::workshop::{Made, Variant, Workshop, executable_name};
use crate::disk::file;
use crate::language::Message;
use crate::runner::toolchain::Toolchain;
use crate::runner::{BuiltWith, Code, Ending, SourceLanguage};

/// The names of a standard, and then of the nearest that older compilers have.
type Standard = &'static [&'static str];
const C17: Standard = &["gnu17", "gnu11", "gnu99"];
const C89: Standard = &["gnu89"];
const CPP20: Standard = &["gnu++20", "gnu++2a"];
const CPP17: Standard = &["gnu++17", "gnu++1z", "gnu++14", "gnu++1y", "gnu++11", "gnu++0x"];
const CPP11: Standard = &["gnu++11", "gnu++0x"];
const CPP98: Standard = &["gnu++98"];

const LENIENT: &str = "-fpermissive -include cstring -include cstdio -include cstdlib";

/// Tried in turn. The later ones are what old judges accepted: `gets`, a global named `move`, missing headers.
/// `bits/stdc++.h` is never forced in, since it clashes with globals named `map` and `count`.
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

impl Workshop<'_> {
    pub(super) fn native(
        &mut self,
        language: SourceLanguage,
        variant: Variant,
    ) -> Result<Option<Made>, Message> {
        let level = match variant {
            Variant::Optimised => "-O2",
            Variant::Unoptimised => "-O0",
            Variant::Sanitized => {
                "-O1 -fsanitize=address,undefined -fno-sanitize=return -fno-sanitize-recover=all"
            }
        };
        let name = if language == SourceLanguage::C { "submission.c" } else { "submission.cpp" };
        let text = String::from_utf8_lossy(&self.source).into_owned();
        let code = Code::new(&text, language);
        if let Some(proper) = stand_ins::with_proper_main(&text, &code) {
            self.source = proper.into();
        }
        stand_ins::write(&self.place, &self.headers)?;
        self.write_source(name)?;
        let dialects = DIALECTS.into_iter().skip_while(|(taken_as, ..)| *taken_as != language);
        for (index, (taken_as, standard, extras)) in dialects.enumerate() {
            let tool = match Toolchain::of(taken_as) {
                // Without a C++ compiler, broken C is still the student's.
                Err(_) if index > 0 && !code.has("namespace") && !code.has("::") => break,
                tool => tool?,
            };
            let standard = match self.flag_for(standard, &tool, taken_as)? {
                Some(flag) => flag,
                // It is left to the compiler's own default.
                None if index == 0 => String::new(),
                None => continue,
            };
            let recast = if taken_as == language { "" } else { "-x c++" };
            let flags = [level, &standard, extras, recast];
            let flags: Vec<_> = flags.into_iter().flat_map(str::split_whitespace).collect();
            let (output, helpers) = (executable_name(), self.helpers.clone());
            let mut arguments = [&flags[..], &stand_ins::FLAGS].concat();
            arguments.extend(["-DONLINE_JUDGE", "-Wreturn-type", "-o", &output, name]);
            arguments.extend(helpers.iter().map(String::as_str).chain(["-lm"]));
            arguments.extend(cfg!(windows).then_some("-Wl,--stack,67108864"));
            match self.compile(&tool, &arguments)? {
                Ok(warnings) => {
                    let command = format!("{} {}", file::name(&tool.path), flags.join(" "));
                    let recipe = if index == 0 {
                        BuiltWith::Command(command)
                    } else {
                        BuiltWith::Fallback(command)
                    };
                    return self.executable(&tool, recipe, warnings);
                }
                Err(Ending::Exited(_)) => {}
                Err(_) => break,
            }
        }
        Ok(None)
    }

    /// Asks the compiler which name for `standard` it takes, so that our flag is never the student's error.
    fn flag_for(
        &self,
        standard: Standard,
        tool: &Toolchain,
        language: SourceLanguage,
    ) -> Result<Option<String>, Message> {
        static TAKEN: Mutex<BTreeMap<Standard, String>> = Mutex::new(BTreeMap::new());
        if let Some(flag) = TAKEN.lock().ok().and_then(|taken| taken.get(standard).cloned()) {
            return Ok(Some(flag));
        }
        let probe = if language == SourceLanguage::C { ".probe.c" } else { ".probe.cpp" };
        fs::write(self.place.join(probe), "int probe;\n")?;
        for flag in standard.iter().map(|name| format!("-std={name}")) {
            if self.run(tool, &[&flag, "-c", probe, "-o", ".probe.o"])?.ending == Ending::Exited(0)
            {
                if let Ok(mut taken) = TAKEN.lock() {
                    taken.insert(standard, flag.clone());
                }
                return Ok(Some(flag));
            }
        }
        Ok(None)
    }
}
