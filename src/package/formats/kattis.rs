//! The Kattis package, in its two versions.

use askama::Template;
use base64::Engine as _;

use super::files::PackageFiles;
use crate::language::{Language, Message};
use crate::marking::Mistake;
use crate::package::cases::TestFile;
use crate::package::coverage::Coverage;
use crate::package::problem::Problem;
use crate::package::quoting::{fill_in, yaml};
use crate::package::statement::{Statement, html};
use crate::package::tex;
use crate::picture::portable_png;

/// A picture takes far longer than all the rest, and nobody looks through more.
const MOST_FILES_PICTURED: usize = 1000;
const MOST_MAZES_PICTURED: usize = 16;

/// The mistakes that `wrong.py` can make, each in its first form.
const WRONG_SOLUTIONS: [Mistake; 7] = [
    Mistake::HandsSwapped,
    Mistake::CountsMoves,
    Mistake::DistinctSquares,
    Mistake::WalksOutside,
    Mistake::ShorterHand,
    Mistake::Manhattan,
    Mistake::DiagonalMoves,
];

macro_rules! asset {
    ($path:literal) => {
        include_str!(concat!("../../../assets/", $path))
    };
}

/// `described` gives the extension and the text of the file that holds a test's description.
fn add_data(
    problem: &Problem,
    files: &mut PackageFiles,
    described: fn(&str) -> (&'static str, String),
) -> Result<(), Message> {
    files.add_test("data/sample/sample", "ans", &problem.sample)?;
    let digits = problem.tests.len().to_string().len().max(2);
    for (number, test) in problem.numbered_tests() {
        let stem = format!("data/secret/{number:0digits$}");
        files.add_test(&stem, "ans", test)?;
        if number <= MOST_FILES_PICTURED {
            let pictured = &test.mazes[..test.mazes.len().min(MOST_MAZES_PICTURED)];
            files.add(format!("{stem}.png"), portable_png(pictured, Language::English)?)?;
        }
        let (extension, text) = described(&test.description());
        files.add(format!("{stem}.{extension}"), text)?;
    }
    Ok(())
}

/// A wrong solution goes in only if this data rejects it.
fn add_programs(problem: &Problem, files: &mut PackageFiles) -> Result<(), Message> {
    files.add("input_validators/validate.py", asset!("package/validate_input.py"))?;
    files.add("submissions/accepted/accepted.cpp", asset!("solutions/accepted.cpp"))?;
    files.add("submissions/accepted/accepted.py", asset!("solutions/accepted.py"))?;
    let tests = problem.tests.iter().chain([&problem.sample]);
    let mazes = tests.flat_map(|test| &test.mazes).map(|entry| &entry.maze);
    for mistake in Coverage::caught_among(&WRONG_SOLUTIONS, mazes) {
        let explanation = mistake.explanation().to_string();
        let words = [("MISTAKE", mistake.id()), ("EXPLANATION", &explanation)];
        let path = format!("submissions/wrong_answer/{}.py", mistake.id().replace('-', "_"));
        files.add(path, fill_in(asset!("solutions/wrong.py"), &words))?;
    }
    Ok(())
}

/// The text of `problem.yaml`.
fn metadata(problem: &Problem, template: &str) -> String {
    let values = [
        ("TITLE", &*yaml(&problem.title)),
        ("AUTHOR", &yaml(&problem.author)),
        ("UUID", &uuid(problem).to_string()),
        ("SECONDS", &problem.seconds.to_string()),
    ];
    fill_in(template, &values)
}

/// A version 5 UUID, made from the title and the inputs.
fn uuid(problem: &Problem) -> uuid::Uuid {
    let mut hash = sha1_smol::Sha1::from(uuid::Uuid::NAMESPACE_OID);
    hash.update(problem.title.as_bytes());
    for input in [&problem.sample].into_iter().chain(&problem.tests).map(TestFile::input) {
        hash.update(input.as_bytes());
    }
    let digest = hash.digest().bytes();
    uuid::Builder::from_sha1_bytes(std::array::from_fn(|byte| digest[byte])).into_uuid()
}

/// Adds the statement in English only, since the tools' TeX set-up has no Chinese font.
fn add_statement(problem: &Problem, files: &mut PackageFiles, folder: &str) -> Result<(), Message> {
    let statement = Statement { problem, language: Language::English };
    files.add(format!("{folder}/problem.en.tex"), tex::of_statement(statement))?;
    files.add(format!("{folder}/{}", statement.picture_name()), statement.picture()?)
}

/// The nearest to `name` that the Kattis tools and DOMjudge take as a problem's id.
pub fn plain_name(name: &str) -> String {
    let plain: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    if plain.starts_with(|first: char| first.is_ascii_alphabetic()) {
        plain.to_ascii_lowercase()
    } else {
        format!("cornmaze{}", plain.to_ascii_lowercase())
    }
}

/// The legacy package, with the two files more that DOMjudge looks for.
pub fn write_legacy(problem: &Problem, files: &mut PackageFiles) -> Result<(), Message> {
    add_data(problem, files, |about| ("desc", about.into()))?;
    add_programs(problem, files)?;
    files.add("problem.yaml", metadata(problem, asset!("package/problem.yaml")))?;
    add_statement(problem, files, "problem_statement")?;
    files.add(".timelimit", format!("{}\n", problem.seconds))?;
    files.add("problem.html", page(problem)?)
}

#[derive(Template)]
#[template(path = "statement.html")]
struct StatementPage<'a> {
    title: &'a str,
    /// A language's tag, and the statement in it as HTML.
    parts: Vec<(&'a str, String)>,
}

/// One page in both languages, with its pictures inside it.
fn page(problem: &Problem) -> Result<String, Message> {
    let mut parts = Vec::new();
    for language in Language::ALL {
        let statement = Statement { problem, language };
        let data = base64::engine::general_purpose::STANDARD.encode(statement.picture()?);
        let task = statement.task(&format!("data:image/png;base64,{data}"));
        parts.push((language.tag(), html(&(task + &statement.sample()))));
    }
    Ok(StatementPage { title: &problem.title, parts }.to_string())
}

/// Version 2025-09, which BAPCtools reads.
pub fn write_2025(problem: &Problem, files: &mut PackageFiles) -> Result<(), Message> {
    add_data(problem, files, |about| ("yaml", format!("description: {}\n", yaml(about))))?;
    add_programs(problem, files)?;
    files.add("answer_validators/validate_answers.py", asset!("package/validate_answers.py"))?;
    files.add("problem.yaml", metadata(problem, asset!("package/problem-2025.yaml")))?;
    add_statement(problem, files, "statement")
}
