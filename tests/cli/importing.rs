//! Other people's mazes, and our own pictures.

use crate::common::{Scratch, cornmaze, project, read};

const COUNTS: &str = "21 29 13\n";
const DRAFTS: [&str; 2] = ["f-last-row.txt", "open-border-1-floor.txt"];

fn sample(name: &str) -> String {
    project(&format!("tests/inputs/imports/{name}"))
}

#[test]
fn one_maze_gives_the_same_counts_in_every_form() {
    let mut misread = Vec::new();
    for entry in std::fs::read_dir(sample("")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let run = cornmaze(&["solve", &sample(&name)], "");
        let has_note = name == "base.txt" || run.err.contains("read as");
        if !DRAFTS.contains(&name.as_str())
            && (run.code, run.out.as_str(), has_note) != (0, COUNTS, true)
        {
            misread.push((name, run.out, run.err));
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn drafts_open_whole_and_a_legend_overrules_custom() {
    let converted = |name, flags: &[&str]| {
        cornmaze(&[&["convert", &sample(name), "--force"], flags].concat(), "")
    };
    assert_eq!(converted(DRAFTS[0], &[]).out, "1\n4 5\n..S#\n.#.#\n.#..\n.###\nE...\n");
    assert!(converted(DRAFTS[1], &[]).out.starts_with("1\n7 5\n###.###\n"));
    assert!(
        converted(DRAFTS[1], &["--legend", "wall=0,floor=1"]).out.starts_with("1\n7 5\n...#...\n")
    );
    for (legend, cause) in
        [("wall=X", "not in the grid"), ("wall", "as in wall=X"), ("wall=0,floor=0", "two roles")]
    {
        let run = converted(DRAFTS[1], &["--legend", legend]);
        assert!(run.code == 2 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_given_grid_is_fitted_to_thick_or_thin_walls() {
    for name in ["plot-axes.png", "thin-title.png", "white-on-black.png", "own-export.png"] {
        assert_eq!(cornmaze(&["solve", &sample(name), "--grid", "9x7"], "").out, COUNTS, "{name}");
    }
}

#[test]
fn our_own_pictures_reopen_exactly() {
    let scratch = Scratch::new();
    let ron = r##"(version: 1, title: "第3周", mazes: [
        (name: "</metadata> & \u{1}", notes: "a\nb", rows: ["#E#", "#.#", "#S#"]), (rows: ["..S.", "S#.."])])"##;
    let (original, again) = (scratch.path("a.ron"), scratch.path("b.ron"));
    cornmaze(&["convert", "-", "-o", &original], ron);
    for picture in [scratch.path("a.png"), scratch.path("a.svg")] {
        for flags in [&[][..], &["--routes", "--width", "100"]] {
            cornmaze(&[&["convert", &original, "-o", &picture], flags].concat(), "");
            assert_eq!(cornmaze(&["convert", &picture, "-o", &again], "").code, 0);
            assert_eq!(read(&again), read(&original), "{picture} {flags:?}");
        }
    }
}

#[test]
fn a_picture_that_was_changed_is_read_from_what_it_shows() {
    let scratch = Scratch::new();
    let svg = scratch.path("a.svg");
    cornmaze(&["convert", &sample("base.txt"), "-o", &svg], "");
    let (start, exit) = ("#f0d442", "#e3a3c6");
    let changed = read(&svg).replace(start, "#start").replace(exit, start).replace("#start", exit);
    assert_eq!(cornmaze(&["solve", &scratch.write("b.svg", changed)], "").out, "29 21 13\n");
}

#[test]
fn an_unclear_file_is_asked_about_once_and_the_advice_fits_it() {
    let unclear = |name| project(&format!("tests/inputs/unclear/{name}"));
    let framed =
        "1\n9 7\n#########\nS...#...#\n###.#.#.#\n#.#...#.#\n#.#####.#\n#.......E\n#########\n";
    for (name, named, maze) in [
        ("frame-symbol.txt", "'1' and '0'", framed),
        ("fence.png", "#000000", "1\n11 7\n###########\nS.#.......#\n#.###.#####\n"),
        ("zero-walls-open.txt", "what is wall", "1\n9 7\n.########\n......#.#\n#####.#.#\n"),
        ("items.json", "'k', 'd' and 'g'", "1\n7 5\n#######\nS.....#\n#.###.#\n#.....E\n#######\n"),
    ] {
        let run = cornmaze(&["solve", &unclear(name)], "");
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(named), "{}", run.err);
        let legend = run.err.split('"').nth(1).unwrap();
        let run = cornmaze(&["convert", &unclear(name), "--force", "--legend", legend], "");
        assert!(run.out.starts_with(maze), "{legend}\n{}{}", run.out, run.err);
    }
    let run = cornmaze(&["solve", &unclear("one-value.json")], "");
    assert!(run.code == 2 && run.err.contains("every square is the same"), "{}", run.err);

    let run = cornmaze(&["solve", &unclear("fine-lines.png")], "");
    assert!(run.code == 2 && run.err.contains("--grid"), "{}", run.err);
    let run = cornmaze(&["solve", &unclear("fine-lines.png"), "--grid", "41x41"], "");
    assert_eq!(run.out, "963 639 183\n");
}

#[test]
fn a_small_file_that_would_cost_gigabytes_or_minutes_is_refused() {
    let svg = |body: &str| {
        format!("<svg xmlns='http://www.w3.org/2000/svg' width='99' height='99'>{body}</svg>")
    };
    let doubled = |level| {
        format!("<g id='g{}'><use href='#g{level}'/><use href='#g{level}'/></g>", level + 1)
    };
    let square = "<rect id='g0' width='99' height='99'/>";
    let tile = "<pattern id='p' width='9000' height='9000'><rect width='9' height='9'/></pattern>";
    let mask = |level| {
        let part = format!("<rect width='9' height='9' class='c{}'/>", level + 1);
        let mask = format!(
            "<mask id='m{level}' maskContentUnits='objectBoundingBox'>{}</mask>",
            part.repeat(4)
        );
        format!("<style>.c{level}{{mask:url(#m{level})}}</style>{mask}")
    };
    let mut files = vec![
        svg(&(String::from_iter((0..20).map(mask)) + "<rect width='9' height='9' class='c0'/>")),
        svg(&("<g>".repeat(50_000) + &"</g>".repeat(50_000))),
        svg(&format!(
            "<defs>{square}{}</defs><use href='#g18'/>",
            String::from_iter((0..18).map(doubled))
        )),
        svg(&square.repeat(5000)),
        svg(&"<path d='M0 0L99 99' stroke='red' stroke-dasharray='.0002'/>".repeat(50)),
        svg(&format!("{tile}<rect width='99' height='99' fill='url(#p)'/>")),
    ];
    files.extend(
        ["embed", "filter", "layers", "stroke"]
            .map(|it| read(project(&format!("tests/inputs/too-costly/{it}.svg")))),
    );
    for file in files {
        let run = cornmaze(&["solve", "-"], &file);
        assert!(run.code == 2 && run.err.contains("save it as PNG"), "{}", run.err);
    }
    for (name, cause) in
        [("prog.jpg", "64 megapixels"), ("flat.webp", "64 megapixels"), ("frame.gif", "limit")]
    {
        let run = cornmaze(&["solve", &project(&format!("tests/inputs/too-costly/{name}"))], "");
        assert!(run.code == 2 && run.err.contains(cause), "{}", run.err);
    }
    let drawing = format!("{}{}+\n", "+-+\n| |\n".repeat(2000), "+-".repeat(9000));
    assert!(cornmaze(&["solve", "-"], &drawing).err.contains("differ too much in length"));
}
