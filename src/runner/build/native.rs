//! C and C++, as written for any judge old or new.

use std::fs;

use super::workshop::{Made, Variant, Workshop, executable_name};
use crate::disk::file;
use crate::language::Message;
use crate::runner::BuiltWith;
use crate::runner::toolchain::Toolchain;
use crate::runner::{Ending, SourceLanguage};

/// Tried in turn. The later ones are what old judges accepted: `gets`, a global named `move`, missing headers.
/// `bits/stdc++.h` is never forced in, since it clashes with globals named `map` and `count`.
const C_DIALECTS: [&str; 2] = ["-std=gnu17", "-std=gnu89"];
const CPP_DIALECTS: [&str; 6] = [
    "-std=gnu++17",
    "-std=gnu++98",
    "-std=gnu++98 -fpermissive -include cstring -include cstdio -include cstdlib",
    "-std=gnu++11 -fpermissive -include cstring -include cstdio -include cstdlib",
    "-std=gnu++20",
    // Habits from Visual C++.
    "-std=gnu++11 -fpermissive -include cstring -include cstdio -include cstdlib -D__int64=long -Dscanf_s=scanf -Iempty",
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
        self.allow_old_habits()?;
        self.write_source(name)?;
        let as_c = C_DIALECTS
            .iter()
            .filter(|_| language == SourceLanguage::C)
            .map(|dialect| (SourceLanguage::C, *dialect));
        for (index, (taken_as, dialect)) in
            as_c.chain(CPP_DIALECTS.map(|dialect| (SourceLanguage::Cpp, dialect))).enumerate()
        {
            let tool = match Toolchain::of(taken_as) {
                // Without a C++ compiler, broken C is still the student's.
                Err(_)
                    if index > 0
                        && !String::from_utf8_lossy(&self.source).contains("namespace") =>
                {
                    break;
                }
                tool => tool?,
            };
            let recast = if taken_as == language { "" } else { " -x c++" };
            let (flags, output, helpers) =
                (format!("{level} {dialect}{recast}"), executable_name(), self.helpers.clone());
            let mut arguments: Vec<_> = flags
                .split(' ')
                .chain(["-DONLINE_JUDGE", "-Wreturn-type", "-o", &output, name])
                .collect();
            arguments.extend(helpers.iter().map(String::as_str).chain(["-lm"]));
            arguments.extend(cfg!(windows).then_some("-Wl,--stack,67108864"));
            match self.compile(&tool, &arguments)? {
                Ok(warnings) => {
                    let command = format!("{} {flags}", file::name(&tool.path));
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

    fn allow_old_habits(&mut self) -> std::io::Result<()> {
        // The exit code of `void main` is whatever happens to be in a register.
        let text = String::from_utf8_lossy(&self.source).replace("void main(void)", "void main()");
        if text.contains("void main()") {
            let renamed = text.replace("void main()", "void void_main()");
            self.source =
                format!("{renamed}\nint main(void) {{ void_main(); return 0; }}\n").into();
        }
        let stand_ins = self.place.join("empty");
        fs::create_dir_all(&stand_ins)?;
        ["stdafx.h", "pch.h", "conio.h"]
            .iter()
            .try_for_each(|name| fs::write(stand_ins.join(name), ""))
    }
}
