//! What a painting frame costs on a huge maze or in a long document, against one 40x40 maze.

use std::time::Duration;

use cornmaze::format::{Document, to_judge_text};
use cornmaze::internals::Bench;
use cornmaze::maze::Maze;

/// Cells that each open north or east, and a few loops so that painting seldom cuts E off.
fn maze(side: usize) -> Maze {
    let mut rows = vec![vec![b'#'; side]; side];
    let mut random = 3083_u64;
    for row in (1..side - 1).step_by(2) {
        for col in (1..side - 1).step_by(2) {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let (can_go_north, can_go_east) = (row > 1, col + 3 < side);
            let goes_north = can_go_north && (random >> 63 == 1 || !can_go_east);
            rows[row][col] = b'.';
            if goes_north {
                rows[row - 1][col] = b'.';
            }
            if (!goes_north || random >> 58 == 63) && can_go_east {
                rows[row][col + 1] = b'.';
            }
        }
    }
    (rows[side - 3][0], rows[0][side - 3]) = (b'S', b'E');
    String::from_utf8(rows.join(&b'\n')).unwrap().parse().unwrap()
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (mut base, mut scale) = (None, None);
    for (name, side, count, is_close) in [
        ("40x40", 40, 1, false),
        ("4096x4096, all in sight", 4096, 1, false),
        ("4096x4096, at the zoom of 40x40", 4096, 1, true),
        ("10,000 mazes of 40x40", 40, 10_000, false),
    ] {
        let file = folder.path().join("mazes.txt");
        std::fs::write(&file, to_judge_text(&Document::from_iter(vec![maze(side); count])))
            .unwrap();
        let mut bench = Bench::open(&file, &folder.path().join(name), scale.filter(|_| is_close));
        scale.get_or_insert(bench.scale());
        let mut times = bench.paint(600);
        times.sort();
        let millis = |time: Duration| time.as_secs_f64() * 1e3;
        let mean = millis(times.iter().sum()) / times.len() as f64;
        println!(
            "{name:32} mean {mean:5.2} ms ({:.2}x), median {:5.2} ms, worst {:5.1} ms",
            mean / *base.get_or_insert(mean),
            millis(times[times.len() / 2]),
            millis(times[times.len() - 1]),
        );
    }
}
