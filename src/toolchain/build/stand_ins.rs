//! Headers and habits of other compilers, which students' own machines accept.

use std::fs;
use std::path::Path;

use crate::syntax::Code;

/// `FIRST` is searched before the compiler's own headers, and `LAST` after them.
pub const FIRST: &str = "stand-ins-first";
pub const LAST: &str = "stand-ins";

/// The real `conio.h` would wait for a key for ever.
const CONIO: &str = include_str!("../../../assets/stand-ins/conio.h");
const HABITS: &str = include_str!("../../../assets/stand-ins/habits.h");
const ALL_HEADERS: &str = include_str!("../../../assets/stand-ins/stdc++.h");
const WINDOWS: &str = include_str!("../../../assets/stand-ins/windows.h");
const BASICS: &str = "#include <stdio.h>\n#include <stdlib.h>\n";

/// Returns the stand-in for a header, and whether only Windows has the real one.
fn stand_in(header: &str) -> Option<(&'static str, bool)> {
    // Windows does not mind how a name is capitalised.
    Some(match header.to_ascii_lowercase().as_str() {
        "conio.h" => (CONIO, true),
        "windows.h" => (WINDOWS, true),
        "stdafx.h" | "pch.h" | "tchar.h" | "process.h" | "direct.h" | "dos.h" | "io.h" => {
            (BASICS, true)
        }
        "bits/stdc++.h" | "bits\\stdc++.h" => (ALL_HEADERS, false),
        "malloc.h" => (BASICS, false),
        _ => return None,
    })
}

/// Returns whether `text` mentions anything that only `habits.h` gives to C++.
pub fn mentions_a_habit(text: &str) -> bool {
    let macros = HABITS.lines().filter_map(|line| line.strip_prefix("#define "));
    let names = macros.filter_map(|definition| definition.split([' ', '(']).next());
    let functions =
        CONIO.lines().filter_map(|line| line.split_once("(void)")?.0.rsplit(' ').next());
    // Its `stdlib.h` has global overloads of these, which `cstdlib` lacks.
    let habits: Vec<_> = names.chain(functions).chain(["abs", "div"]).collect();
    text.split(|c: char| c != '_' && !c.is_ascii_alphanumeric()).any(|word| habits.contains(&word))
}

/// Returns the system headers in `code` that only Windows has.
pub fn windows_headers(code: &Code) -> Vec<String> {
    let headers = code.headers().filter(|header| header.text.starts_with('<'));
    let names = headers.map(|header| header.content());
    names.filter(|name| matches!(stand_in(name), Some((_, true)))).map(String::from).collect()
}

/// Writes a stand-in for each of `headers` that has one, in [`FIRST`] or [`LAST`].
pub fn write(place: &Path, headers: &[String]) -> std::io::Result<()> {
    let wanted = headers.iter().filter_map(|name| Some((name.as_str(), stand_in(name)?.0)));
    for (name, content) in wanted.chain([("conio.h", CONIO), ("habits.h", HABITS)]) {
        let path = place.join(if content == CONIO { FIRST } else { LAST }).join(name);
        fs::create_dir_all(path.parent().unwrap_or(place))?;
        fs::write(path, content)?;
    }
    // Windows also takes `<Stdio.h>` for `<stdio.h>`.
    for name in headers.iter().filter(|name| stand_in(name).is_none()) {
        let small = name.to_ascii_lowercase();
        let in_cpp = small.strip_suffix(".h").map_or(small.clone(), |stem| format!("c{stem}"));
        if small != *name && ALL_HEADERS.lines().any(|line| line == format!("#include <{in_cpp}>"))
        {
            fs::write(place.join(LAST).join(name), format!("#include <{small}>\n"))?;
        }
    }
    Ok(())
}

/// The exit code of `void main` is whatever happens to be in a register, so a proper one calls it.
pub fn with_proper_main(text: &str, code: &Code) -> Option<String> {
    let mut mains = code.mains();
    mains.retain(|main| main.is_outermost);
    if !mains.iter().all(|main| main.is_void) {
        return None;
    }
    let arguments = if mains.last()?.has_parameters { "count, words" } else { "" };
    let mut text = text.to_owned();
    for main in mains.iter().rev() {
        text.replace_range(main.name.bytes.clone(), "void_main");
    }
    Some(format!(
        "{text}\nint main(int count, char **words) {{ void_main({arguments}); return 0; }}\n"
    ))
}

#[test]
fn the_habits_are_read_from_their_headers() {
    for text in
        ["unsigned __int64 n;", "gets_s(row, 41);", "_getch();", "clrscr();", "max(abs(a), a)"]
    {
        assert!(mentions_a_habit(text), "{text}");
    }
    assert!(!mentions_a_habit("int main(void) { scanf(\"%d\", &n); getchar(); }"));
}
