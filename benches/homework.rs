//! Opening a marked homework of 120 students and of 1,200, up to its table on the screen.
//!
//! Usage: `cargo bench --bench homework --features internals`. A third of the answer sheets are
//! wrong, and the teacher has typed in another third from paper.

use std::fs;
use std::path::Path;
use std::process::Command;

use cornmaze::internals::Bench;
use serde_json::{Value, json};

fn cornmaze(folder: &Path, arguments: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cornmaze"));
    let run = command.args(arguments.split(' ')).current_dir(folder).output().unwrap();
    assert!(run.status.code() < Some(2), "{}", String::from_utf8_lossy(&run.stderr));
}

fn marked_homework(folder: &Path, students: usize) {
    let rows =
        String::from_iter((0..students).map(|at| format!("{},Student {at}\n", 240_000 + at)));
    fs::write(folder.join("roster.csv"), format!("ID,Name\n{rows}")).unwrap();
    cornmaze(folder, "assign --size 15x11 --seed 1 --roster roster.csv -o week");
    fs::create_dir(folder.join("class")).unwrap();
    let mut decisions = Vec::<Value>::new();
    let key = csv::Reader::from_path(folder.join("week/key.csv")).unwrap();
    for (at, row) in key.into_records().flatten().enumerate() {
        let count = |cell: &str| cell.parse::<usize>().unwrap() - usize::from(at % 3 == 1);
        let counts = Vec::from_iter(row.iter().skip(2).map(count));
        let mazes = counts.as_chunks().0.iter();
        if at % 3 == 2 {
            let answers =
                mazes.map(|[l, r, s]| json!({"left": l, "right": r, "shortest": s + at % 2}));
            let (key, answers) = (format!("id:{}", &row[0]), Vec::from_iter(answers));
            decisions.push(json!({"key": key, "fingerprint": "", "answers": answers}));
        } else {
            let sheet = String::from_iter(mazes.map(|[l, r, s]| format!("{l} {r} {s}\n")));
            fs::write(folder.join(format!("class/{}.txt", &row[0])), sheet).unwrap();
        }
    }
    let review = json!({"version": 3, "decisions": decisions});
    fs::write(folder.join("week/review.json"), review.to_string()).unwrap();
    cornmaze(folder, "grade class --homework week");
}

fn main() {
    let mut first = None;
    for students in [120, 1200] {
        let folder = tempfile::tempdir().unwrap();
        marked_homework(folder.path(), students);
        let (week, data) = (folder.path().join("week"), folder.path().join("data"));
        let best = (0..5).map(|_| Bench::open_homework(&week, &data)).min().unwrap().as_secs_f64();
        let ratio = best / *first.get_or_insert(best);
        println!("{students} students: {:.0} ms ({ratio:.1}x), the best of 5", best * 1e3);
    }
}
