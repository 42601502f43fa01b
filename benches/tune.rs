//! How few squares `design FILE --counts` changes, for targets that a few random edits reach.

use std::io::Write as _;
use std::process::{Command, Stdio};
use std::time::Instant;

use cornmaze::format::{read, to_judge_text};
use cornmaze::maze::{Maze, Pos, Square};
use cornmaze::solve::Solver;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng as _;

const STYLES: [&str; 5] = ["backtracker", "prim", "kruskal", "wilson", "division"];

fn cornmaze(line: &str, input: &str) -> (cornmaze::format::Document, bool) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cornmaze"));
    command
        .args(line.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (read(&output.stdout).unwrap().document, output.status.success())
}

fn changes(old: &Maze, new: &Maze) -> usize {
    old.to_string().bytes().zip(new.to_string().bytes()).filter(|(old, new)| old != new).count()
}

/// Flips different squares inside the border, and starts again if that cuts E off or changes no count.
fn edited(maze: &Maze, edits: usize, random: &mut Pcg64Mcg) -> Maze {
    loop {
        let mut edited = maze.clone();
        while changes(maze, &edited) < edits {
            let mut inside = |side: usize| 1 + random.next_u32() as usize % (side - 2);
            let pos = Pos::new(inside(maze.height()), inside(maze.width()));
            edited
                .set(pos, if maze.get(pos) == Square::Wall { Square::Floor } else { Square::Wall });
        }
        let counts = Solver::new().counts(&edited);
        if counts.shortest.is_some() && counts != Solver::new().counts(maze) {
            return edited;
        }
    }
}

fn main() {
    let mut random = Pcg64Mcg::new(3083);
    for (size, edits, mark, cases) in [("21x15", 3, 3, 30), ("40x40", 8, 16, 20)] {
        let (mut found, started) = (Vec::new(), Instant::now());
        for (seed, style) in (0..cases).zip(STYLES.iter().cycle()) {
            let (document, _) =
                cornmaze(&format!("generate --size {size} --style {style} --seed {seed}"), "");
            let maze = &document.mazes[0].maze;
            let wanted = Solver::new().counts(&edited(maze, edits, &mut random));
            let line = format!(
                "design - --seconds 10 --seed 1 --counts {}",
                wanted.to_string().replace(' ', ",")
            );
            let (tuned, is_reached) = cornmaze(&line, &to_judge_text(&document));
            let tuned = &tuned.mazes[0].maze;
            assert_eq!(is_reached, Solver::new().counts(tuned) == wanted);
            found.extend(is_reached.then(|| changes(maze, tuned)));
        }
        found.sort_unstable();
        let within = found.iter().filter(|&&changes| changes <= mark).count();
        let seconds = started.elapsed().as_secs_f64() / f64::from(cases);
        println!(
            "{size}, {edits} edits: {within} of {cases} within {mark} changes, {seconds:.2} s each: {found:?}"
        );
    }
}
