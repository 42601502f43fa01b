//! Precompiled C++ headers. Reading the standard library is about half of compiling a solution, and
//! a class reads the same few headers again and again.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::workshop::LIMITS;
use crate::language::Message;
use crate::sandbox::{Ending, Scratch, Task};
use crate::toolchain::compiler::Toolchain;

pub const FILE_NAME: &str = "cornmaze-precompiled.h";

/// This header includes all the others.
const EVERYTHING: &str = "bits/stdc++.h";

struct HeaderSet {
    headers: &'static [&'static str],
    /// It takes this many builds to pay for precompiling it. A set that saves little beyond a
    /// smaller one needs more.
    worth_it_at: usize,
    /// In most classes, about this percentage of builds can use it.
    usual_percent: usize,
}

/// The set that saves most comes first.
const SETS: [HeaderSet; 5] = [
    HeaderSet { headers: &[EVERYTHING], worth_it_at: 4, usual_percent: 0 },
    // Contestants open every program with these, and often with more.
    HeaderSet {
        headers: &["algorithm", "iostream", "map", "queue", "set", "vector"],
        worth_it_at: 12,
        usual_percent: 20,
    },
    HeaderSet { headers: &["iostream", "queue"], worth_it_at: 24, usual_percent: 30 },
    HeaderSet { headers: &["iostream"], worth_it_at: 4, usual_percent: 55 },
    HeaderSet { headers: &["queue"], worth_it_at: 4, usual_percent: 15 },
];

/// A header serves only the compiler and the flags that made it. The number is an index into [`SETS`].
type Key = (PathBuf, String, usize);

#[derive(Default)]
struct Demand {
    builds: usize,
    has_been_tried: bool,
    /// The header is in this folder. It stays `None` if the compiler could not make or use one.
    folder: Option<Scratch>,
}

/// Dropping it removes the headers.
#[derive(Default)]
pub struct PrecompiledHeaders(Mutex<BTreeMap<Key, Demand>>);

impl PrecompiledHeaders {
    /// Returns a header to be read before a program that opens by including `opening`. It holds
    /// nothing that the program does not include itself, so the program means the same with it.
    /// About `expected_builds` will have these flags.
    pub(super) fn header_for(
        &self,
        opening: &[&str],
        tool: &Toolchain,
        flags: &str,
        expected_builds: usize,
        task: &Task,
    ) -> Option<PathBuf> {
        let is_included = |header| opening.contains(header) || opening.contains(&EVERYTHING);
        let sets = SETS.iter().enumerate().filter(|(_, it)| it.headers.iter().all(is_included));
        for (index, set) in sets {
            let key = (tool.path.clone(), flags.to_owned(), index);
            let is_sure_to_pay = expected_builds * set.usual_percent / 100 >= set.worth_it_at;
            let is_due = {
                let mut demands = self.demands();
                let demand = demands.entry(key.clone()).or_default();
                demand.builds += 1;
                let is_worth_it = is_sure_to_pay || demand.builds >= set.worth_it_at;
                is_worth_it && !std::mem::replace(&mut demand.has_been_tried, true)
            };
            if is_due {
                // Other builds go on without it meanwhile. A part of the task keeps a full disk from counting against them.
                let folder = precompile(set.headers, tool, flags, &task.quiet_part()).ok()?;
                self.demands().get_mut(&key)?.folder = folder;
            }
            if let Some(folder) = &self.demands().get(&key)?.folder {
                return Some(folder.path().join(FILE_NAME));
            }
        }
        None
    }

    fn demands(&self) -> MutexGuard<'_, BTreeMap<Key, Demand>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Returns the header's folder, if the compiler makes it and then takes it.
fn precompile(
    headers: &[&str],
    tool: &Toolchain,
    flags: &str,
    task: &Task,
) -> Result<Option<Scratch>, Message> {
    let scratch = Scratch::new()?;
    let folder: &Path = scratch.path();
    let includes: String = headers.iter().map(|name| format!("#include <{name}>\n")).collect();
    fs::write(folder.join(FILE_NAME), includes)?;
    fs::write(folder.join("empty.cpp"), "")?;
    let making = format!("{flags} -x c++-header {FILE_NAME} -o {FILE_NAME}.gch");
    // With `-w`, the compiler would not say that it refuses the header.
    let flags = flags.replace(" -w ", " ");
    let trying =
        format!("{flags} -Werror=invalid-pch -fsyntax-only -include {FILE_NAME} empty.cpp");
    for flags in [making, trying] {
        if tool.compiling(&flags).run(folder, "", LIMITS, task)?.ending != Ending::Exited(0) {
            return Ok(None);
        }
    }
    Ok(Some(scratch))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::SourceLanguage;
    use crate::toolchain::build::shared::SharedBuilds;
    use crate::toolchain::build::workshop::{Built, Complaint, Workshop};

    #[test]
    #[ignore = "needs g++"]
    fn a_precompiled_header_gives_a_program_nothing_that_it_did_not_include() {
        let (shared, task) = (SharedBuilds::share(1), Task::default());
        let build = |source: &str| {
            let workshop = Workshop::new("".as_ref(), "a.cpp", source.into(), &task).unwrap();
            workshop.build(SourceLanguage::Cpp).unwrap()
        };
        let with_queue = |main| format!("#include <queue>\nusing namespace std;\n{main}\n");
        for _ in 0..=SETS[4].worth_it_at {
            let built = build(&with_queue("int map, cout; int main() { queue<int> q; }"));
            assert!(matches!(built, Built::Program(it) if it.dialect.parts().1[0] == "gnu++17"));
        }
        assert!(shared.headers.demands().values().any(|demand| demand.folder.is_some()));

        let faulty = with_queue("int main() { queue<int> q; q.push(); }");
        let Built::Refused(Complaint::Mistake(words)) = build(&faulty) else { panic!() };
        assert!(words.contains("a.cpp:3:") && !words.contains(FILE_NAME), "{words}");
        // This one is read too late to count.
        let late = build("std::queue<int> q;\n#include <queue>\nint main() {}\n");
        assert!(matches!(late, Built::Refused(_)));
    }
}
