//! `generate` and `design`.

use crate::common::{Scratch, cornmaze, project, read};

fn run(line: &str) -> crate::common::Run {
    let pumpkin = project("examples/pumpkin.png");
    let words = line.split(' ').map(|word| if word == "PUMPKIN" { &pumpkin } else { word });
    cornmaze(&words.collect::<Vec<_>>(), "")
}

/// These must never change: people hand out seeds.
#[test]
fn a_seed_keeps_its_mazes_with_every_option() {
    for (options, expected) in [
        ("--size 21x15", 1359792152),
        ("--size 12x9 --style caves --loops 20 --count 5 --start top --exit top", 1534909594),
        ("--size 16x13 --style wilson --start left", 4221004183),
        ("--size 13x16 --style rooms --exit bottom --count 2", 2755785434),
        ("--size 30x20 --text HI --count 2", 1405108715),
        (
            "--size 31x21 --text Go --scale 70 --style prim --loops 10 --start left --exit top",
            855875846,
        ),
        ("--size 25x25 --picture PUMPKIN", 970795704),
        ("--size 28x24 --picture PUMPKIN --scale 50 --style division --count 2", 2744239848),
    ] {
        let made = run(&format!("generate --seed 3083 {options}")).out;
        let digest = made
            .bytes()
            .fold(0_u32, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()));
        assert_eq!(digest, expected, "{options}");
    }
}

#[test]
fn shapes_and_hidden_things_keep_the_judges_rules() {
    for options in [
        "",
        " --shape PUMPKIN",
        " --size 40x40 --hide PUMPKIN --route right",
        " --size 39x29 --hide-text HI",
    ] {
        let made = run(&format!("generate --seed 1{options}"));
        assert_eq!(
            cornmaze(&["validate", "--strict", "-"], &made.out).code,
            0,
            "{options}: {}",
            made.err
        );
    }
}

#[test]
fn a_hidden_word_is_not_given_away_until_the_routes_are_drawn() {
    let scratch = Scratch::new();
    let [saved, puzzle, key] = ["a.ron", "a.svg", "key.svg"].map(|name| scratch.path(name));
    cornmaze(&["generate", "--hide-text", "OWL", "--route", "left", "-o", &saved], "");
    assert!(read(&saved).contains("hides: \"left\"") && !read(&saved).contains("OWL"));
    cornmaze(&["convert", &saved, "--tint", "-o", &puzzle], "");
    cornmaze(&["convert", &saved, "--routes", "-o", &key], "");
    let is_coloured =
        |path| ["#ffb454", "#ee8422"].iter().any(|colour| read(path).contains(colour));
    assert!(!is_coloured(&puzzle) && is_coloured(&key));
}

#[test]
fn a_book_rises_through_the_levels() {
    let scratch = Scratch::new();
    let book = scratch.path("book.pdf");
    let made = cornmaze(&["generate", "--count", "5", "--seed", "1", "--book", "-o", &book], "");
    assert!(made.code == 0 && made.err.contains("difficulty 1, 2, 3, 4, 5"), "{}", made.err);
    // A cover, the instructions, five mazes and the key.
    assert!(String::from_utf8_lossy(&std::fs::read(book).unwrap()).contains("/Count 8"));
    let missed = run("generate --size 9x9 --difficulty 5 --seed 1");
    assert!(missed.code == 0 && missed.err.contains("not 5"), "{}", missed.err);
}

#[test]
fn a_drawing_a_traced_picture_and_the_words_of_a_book_are_saved_whole() {
    let (scratch, saved) = (Scratch::new(), project("tests/inputs/saved/book-and-tracing-1.ron"));
    let again = scratch.path("a.ron");
    cornmaze(&["convert", &saved, "-o", &again], "");
    assert_eq!(read(again), read(&saved));
}

#[test]
fn the_seed_that_is_shown_gives_the_same_valid_mazes_again() {
    let line = "generate --size 12x9 --style caves --loops 20 --count 5 --start top --exit top";
    let first = run(line);
    let seed = first.err.trim().rsplit(' ').next().unwrap();
    assert_eq!(run(&format!("{line} --seed {seed}")).out, first.out);
    assert_eq!(
        cornmaze(&["validate", "--strict", "-", "--json"], &first.out).json()["valid"],
        true
    );
    assert!(first.out.starts_with("5\n12 9\n"));
}

#[test]
fn exact_counts_are_found() {
    let found = run("design --size 11x9 --counts 41,25,15 --seconds 120");
    assert_eq!((found.code, cornmaze(&["solve", "-"], &found.out).out.as_str()), (0, "41 25 15\n"));
}

#[test]
fn a_missed_target_gives_the_nearest_maze_and_exit_1() {
    let missed = run("design --size 4x4 --counts 5,5,3 --seconds 0.2");
    assert_eq!(
        (missed.code, cornmaze(&["validate", "-"], &missed.out).code),
        (1, 0),
        "{}",
        missed.out
    );
}

#[test]
fn the_impossible_is_refused_with_the_reason() {
    for (line, reason) in [
        ("design --size 9x9 --counts 10,9,9", "parity"),
        ("design --size 9x9 --counts 9,9,11", "order"),
        ("design --size 40x40 --counts 1977,3,3", "at most 1978"),
        ("design --size 9x9 --counts 37,37,37", "at most 35"),
        ("generate --difficulty 4-2", "rising range"),
        ("generate --book", "ends in .pdf"),
        ("generate --size 7x7 --hide-text A", "does not fit"),
        ("generate --size 2x9", "at least 3x3"),
        ("generate --size 4097x9", "limit of 4096"),
        ("generate --size 4x9 --start top --exit top", "share a side"),
        ("generate --size 4096x4096 --count 99", "256 MiB"),
    ] {
        let refused = run(line);
        assert!(
            refused.code == 2 && refused.out.is_empty() && refused.err.contains(reason),
            "{line}: {}",
            refused.err
        );
    }
}

#[test]
fn a_file_is_tuned_by_the_fewest_squares_and_keeps_its_other_mazes() {
    let file = "2\n3 3\n#S#\n#.#\n#E#\n7 5\n#######\nS.....#\n#.....#\n#.....E\n#######\n";
    let unchosen = cornmaze(&["design", "-", "--counts", "11,any,9"], file);
    assert!(unchosen.code == 2 && unchosen.err.contains("--maze"), "{}", unchosen.err);
    let tuned =
        cornmaze(&["design", "-", "--maze", "2", "--counts", "11,9,any", "--seconds", "120"], file);
    assert!(tuned.code == 0 && tuned.err.contains("1 square changed"), "{}", tuned.err);
    assert_eq!(cornmaze(&["solve", "-"], &tuned.out).out, "3 3 3\n11 9 9\n");
}

#[test]
fn a_word_makes_a_valid_maze_and_one_that_cannot_fit_is_refused() {
    let made = run("generate --size 40x40 --text CORN --seed 1");
    assert_eq!(cornmaze(&["validate", "--strict", "-"], &made.out).code, 0);
    let refused = run("generate --size 9x9 --text CORNFIELD");
    assert!(refused.code == 2 && refused.err.contains("does not fit"), "{}", refused.err);
}

#[test]
fn a_gif_has_a_frame_for_each_move_and_ends_on_the_whole_route() {
    use image::AnimationDecoder as _;

    let scratch = crate::common::Scratch::new();
    let (path, line) =
        (scratch.path("a.gif"), ["convert", "-", "--play", "left", "--width", "400", "-o"]);
    assert_eq!(cornmaze(&[&line[..], &[&path]].concat(), "1\n5 3\n#####\nS...E\n#####\n").code, 0);
    let decoder =
        image::codecs::gif::GifDecoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()));
    let frames = decoder.unwrap().into_frames().collect_frames().unwrap();
    let blue = |frame: &image::Frame| {
        frame.buffer().pixels().filter(|pixel| pixel[0] < 40 && pixel[2] > 150).count()
    };
    assert_eq!((frames.len(), frames[0].buffer().width()), (5, 400));
    assert!(blue(&frames[4]) > blue(&frames[0]) + 200);
}
