//! `cornmaze solve` against a peer, and how its time and memory grow. Needs GNU time.
//!
//! Usage: `cargo bench --bench solve -- 'PEER COMMAND' [FILE OF 40x40 MAZES]`. The peer reads standard input.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use cornmaze::format::{Document, read, to_judge_text};

const CORNMAZE: &str = env!("CARGO_BIN_EXE_cornmaze");

struct Measure {
    seconds: f64,
    megabytes: f64,
    output: Vec<u8>,
}

/// The run with the median time, of five.
fn measure(command: &str, input: &Path) -> Measure {
    let run = |_| {
        let (mut timed, started) = (Command::new("time"), Instant::now());
        timed.args(["-f", "%M", "sh", "-c", &format!("exec {command}"), CORNMAZE]).arg(input);
        let output = timed.stdin(File::open(input).unwrap()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let kilobytes: f64 =
            String::from_utf8_lossy(&output.stderr).lines().last().unwrap().parse().unwrap();
        Measure {
            seconds: started.elapsed().as_secs_f64(),
            megabytes: kilobytes * 1024.0 / 1e6,
            output: output.stdout,
        }
    };
    let mut runs: Vec<_> = (0..5).map(run).collect();
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    runs.swap_remove(2)
}

fn ours(name: &str, text: &str, file: &Path) -> Measure {
    fs::write(file, text).unwrap();
    let ours = measure("\"$0\" solve \"$1\"", file);
    let allowed = 2.0 * text.len() as f64 / 1e6 + 50.0;
    println!(
        "{name:24} {:6.3} s, {:4.0} MB ({:.2} of twice the file plus 50 MB)",
        ours.seconds,
        ours.megabytes,
        ours.megabytes / allowed
    );
    ours
}

fn generated(style: &str, loops: &str) -> Document {
    let arguments = [
        "generate", "--size", "40x40", "--count", "500", "--seed", "1", "--style", style,
        "--loops", loops,
    ];
    read(&Command::new(CORNMAZE).args(arguments).output().unwrap().stdout).unwrap().document
}

fn largest(is_corridor: bool) -> String {
    let (wall, floor) = ("#".repeat(4094), ".".repeat(4094));
    let row = |row: usize| match row {
        0 | 4095 => format!("#{wall}#\n"),
        1 => format!("S{floor}#\n"),
        4094 => format!("#{floor}E\n"),
        _ if is_corridor && row % 4 == 2 => format!("{wall}.#\n"),
        _ if is_corridor && row.is_multiple_of(4) => format!("#.{wall}\n"),
        _ => format!("#{floor}#\n"),
    };
    (0..4096).map(row).fold("1\n4096 4096\n".into(), |text, row| text + &row)
}

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let (peer, given) = (arguments.next(), arguments.next());
    let mazes: Vec<_> = match given {
        Some(path) => read(&fs::read(path).unwrap()).unwrap().document.mazes,
        None => [("backtracker", "0"), ("kruskal", "10"), ("scattered", "0"), ("caves", "0")]
            .into_iter()
            .flat_map(|(style, loops)| generated(style, loops).mazes)
            .collect(),
    };
    let text = |count: usize| to_judge_text(&mazes.iter().cycle().take(count).cloned().collect());
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("input");

    let large = ours("50,000 of 40x40", &text(50_000), &file);
    if let Some(peer) = peer {
        let theirs = measure(&peer, &file);
        assert!(theirs.output == large.output, "the answers differ");
        println!(
            "{:24} {:6.3} s: cornmaze is {:.1} times as fast",
            "the peer",
            theirs.seconds,
            theirs.seconds / large.seconds
        );
    }
    let (tenth, whole) = (
        ours("15,000 of 40x40", &text(15_000), &file),
        ours("150,000 of 40x40", &text(150_000), &file),
    );
    println!("ten times the input takes {:.1} times as long", whole.seconds / tenth.seconds);
    ours(
        "5 million of 3x3",
        &format!("5000000\n{}", "3 3\n#S#\n#.#\n#E#\n".repeat(5_000_000)),
        &file,
    );
    ours("4096x4096 open room", &largest(false), &file);
    ours("4096x4096 corridor", &largest(true), &file);
}
