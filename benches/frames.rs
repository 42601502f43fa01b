//! What a painting frame costs on a huge maze or in a long document, against one 40x40 maze.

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
    let (mut results, mut scale) = (Vec::new(), None);
    // The allocator gets quicker once it has held a large maze, so 40x40 is also measured last.
    for (name, side, count, is_close) in [
        ("40x40, first", 40, 1, false),
        ("4096x4096, all in sight", 4096, 1, false),
        ("4096x4096, at the zoom of 40x40", 4096, 1, true),
        ("10,000 mazes of 40x40", 40, 10_000, false),
        ("40x40, last", 40, 1, false),
    ] {
        let file = folder.path().join("mazes.txt");
        std::fs::write(&file, to_judge_text(&Document::from_iter(vec![maze(side); count])))
            .unwrap();
        let mut bench = Bench::open(&file, &folder.path().join(name), scale.filter(|_| is_close));
        scale.get_or_insert(bench.scale());
        let times: Vec<_> = bench.paint(600).iter().map(|time| time.as_secs_f64() * 1e3).collect();
        let worst = times.iter().copied().fold(0.0, f64::max);
        results.push((name, times.iter().sum::<f64>() / times.len() as f64, worst));
    }
    let base = results[0].1.min(results[4].1);
    for (name, mean, worst) in results {
        println!("{name:32} mean {mean:5.2} ms ({:.2}x), worst {worst:5.1} ms", mean / base);
    }
}
