fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace().skip(1);
    while let (Some(width), Some(height)) = (words.next(), words.next()) {
        let stride = width.parse::<usize>().unwrap() + 1;
        let mut grid = vec![b'#'; stride];
        for row in words.by_ref().take(height.parse().unwrap()) {
            grid.extend(row.bytes().chain([b'#']));
        }
        grid.extend(vec![b'#'; stride]);
        let start = grid.iter().position(|&square| square == b'S').unwrap();
        let next = |at: usize, way: usize| [at - stride, at + 1, at + stride, at - 1][way % 4];
        let follow = |turn: usize| {
            let (mut at, mut way, mut count) = (start, 0, 1);
            while grid[at] != b'E' {
                way += turn;
                while grid[next(at, way)] == b'#' {
                    way += 4 - turn;
                }
                (at, count) = (next(at, way), count + 1);
            }
            count
        };
        let (left, right, mut ring, mut shortest) = (follow(3), follow(1), vec![start], 1);
        while ring.iter().all(|&at| grid[at] != b'E') {
            ring.iter().for_each(|&at| grid[at] = b'#');
            ring = ring.iter().flat_map(|&at| (0..4).map(move |way| next(at, way))).collect();
            ring.retain(|&at| grid[at] != b'#');
            ring.sort_unstable();
            ring.dedup();
            shortest += 1;
        }
        println!("{left} {right} {shortest}");
    }
}
