//! The files of each kind of package.

use std::collections::BTreeMap;

use base64::Engine as _;

use super::cases::{self, TestFile};
use super::quoting::{comment, fill_in, tex, yaml};
use crate::format::{Document, Entry};
use crate::homework::{Case, Mistake};
use crate::picture::{escaped, portable_png};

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
        include_str!(concat!("../../assets/", $path))
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    /// 1.in, 1.out and so on: Luogu, Hydro, QingdaoU, oj
    Flat,
    /// The legacy problem package: Kattis, DOMjudge, Hydro
    Kattis,
    /// The 2025-09 problem package: BAPCtools
    #[value(name = "kattis-2025")]
    Kattis2025,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub layout: Layout,
    pub title: String,
    pub author: String,
    pub seconds: u32,
}

impl Settings {
    pub const TITLE: &str = "Corn Maze";
    pub const AUTHOR: &str = "cornmaze";
}

/// Files by their paths, with `/` between folders.
#[derive(Default)]
pub struct Package(pub BTreeMap<String, Vec<u8>>);

impl Package {
    /// Of `document`, or else of the built-in suite. The same input gives the same bytes.
    pub fn of(document: Option<&Document>, settings: &Settings) -> anyhow::Result<Self> {
        let files = document.map_or_else(|| Ok(cases::of_suite()), cases::of_document)?;
        let mut package = Self::default();
        if settings.layout == Layout::Flat {
            (1..)
                .zip(&files)
                .for_each(|(number, file)| package.add_test(&number.to_string(), "out", file));
            return Ok(package);
        }
        let sample = TestFile {
            about: String::new(),
            mazes: crate::format::read(asset!("package/sample.ron").as_bytes())?.document.mazes,
        };
        package.add_test("data/sample/sample", "ans", &sample);
        let digits = files.len().to_string().len().max(2);
        for (number, file) in (1..).zip(&files) {
            let stem = format!("data/secret/{number:0digits$}");
            package.add_test(&stem, "ans", file);
            package.add(
                format!("{stem}.png"),
                portable_png(&file.mazes[..file.mazes.len().min(MOST_MAZES_PICTURED)])?,
            );
            match settings.layout {
                Layout::Kattis => package.add(format!("{stem}.desc"), file.description()),
                _ => package.add(
                    format!("{stem}.yaml"),
                    format!("description: {}\n", yaml(&file.description())),
                ),
            }
        }
        package.add_programs(settings.layout, files.iter().chain([&sample]));
        package.add_problem(settings, &sample)?;
        Ok(package)
    }

    fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), bytes.into());
    }

    fn add_test(&mut self, stem: &str, answers: &str, file: &TestFile) {
        self.add(format!("{stem}.in"), file.input());
        self.add(format!("{stem}.{answers}"), file.answers());
    }

    /// A wrong solution goes in only if this data rejects it.
    fn add_programs<'a>(&mut self, layout: Layout, files: impl Iterator<Item = &'a TestFile>) {
        self.add("input_validators/validate.py", asset!("package/validate_input.py"));
        if layout == Layout::Kattis2025 {
            self.add(
                "answer_validators/validate_answers.py",
                asset!("package/validate_answers.py"),
            );
        }
        self.add("submissions/accepted/accepted.cpp", asset!("solutions/accepted.cpp"));
        self.add("submissions/accepted/accepted.py", asset!("solutions/accepted.py"));
        let cases: Vec<_> = files.flat_map(|file| Case::all(file.grids())).collect();
        for mistake in WRONG_SOLUTIONS {
            if mistake.forms().take(1).any(|form| cases.iter().any(|&case| form.is_caught_by(case)))
            {
                let source = fill_in(
                    asset!("solutions/wrong.py"),
                    &[("MISTAKE", mistake.id()), ("EXPLANATION", mistake.explanation())],
                );
                self.add(
                    format!("submissions/wrong_answer/{}.py", mistake.id().replace('-', "_")),
                    source,
                );
            }
        }
    }

    fn add_problem(&mut self, settings: &Settings, sample: &TestFile) -> anyhow::Result<()> {
        let given = |text: &str, usual: &str| {
            Some(comment(text)).filter(|text| !text.is_empty()).unwrap_or_else(|| usual.into())
        };
        let (title, author) =
            (given(&settings.title, Settings::TITLE), given(&settings.author, Settings::AUTHOR));
        let inputs = self
            .0
            .iter()
            .filter(|(path, _)| path.ends_with(".in"))
            .flat_map(|(_, bytes)| bytes.iter().copied());
        let uuid = uuid::Uuid::new_v5(
            &uuid::Uuid::NAMESPACE_OID,
            &title.bytes().chain(inputs).collect::<Vec<_>>(),
        );
        let (metadata, folder) = match settings.layout {
            Layout::Kattis => (asset!("package/problem.yaml"), "problem_statement"),
            _ => (asset!("package/problem-2025.yaml"), "statement"),
        };
        let seconds = settings.seconds.to_string();
        self.add(
            "problem.yaml",
            fill_in(
                metadata,
                &[
                    ("TITLE", &yaml(&title)),
                    ("AUTHOR", &yaml(&author)),
                    ("UUID", &uuid.to_string()),
                    ("SECONDS", &seconds),
                ],
            ),
        );
        let picture = portable_png(&[Entry::from(sample.mazes[0].maze.clone())])?;
        self.add(
            format!("{folder}/problem.en.tex"),
            fill_in(
                asset!("package/problem.en.tex"),
                &[("TITLE", &tex(&title)), ("PLAIN", &title)],
            ),
        );
        if settings.layout == Layout::Kattis {
            // DOMjudge looks for these two.
            self.add(".timelimit", seconds + "\n");
            let (title, picture) = (
                escaped(&title).to_string(),
                base64::engine::general_purpose::STANDARD.encode(&picture),
            );
            let values = [
                ("TITLE", &*title),
                ("PICTURE", &picture),
                ("INPUT", &sample.input()),
                ("OUTPUT", &sample.answers()),
            ];
            self.add("problem.html", fill_in(asset!("package/problem.html"), &values));
        }
        self.add(format!("{folder}/routes.png"), picture);
        Ok(())
    }
}
