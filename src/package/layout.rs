//! The files of each kind of package.

use super::cases::{self, BrokenRule, TestFile};
use super::quoting::{fill_in, one_line, yaml};
use super::{Coverage, statement};
use crate::format::{Decoded, Document, Entry};
use crate::language::Message;
use crate::marking::Mistake;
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
        include_str!(concat!("../../assets/", $path))
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    Flat,
    Kattis,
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

    fn shown_title(&self) -> String {
        or_usual(&self.title, Self::TITLE)
    }
}

fn or_usual(given: &str, usual: &str) -> String {
    Some(one_line(given)).filter(|text| !text.is_empty()).unwrap_or_else(|| usual.into())
}

/// Takes a file by its path, with `/` between folders.
pub type Sink<'a> = &'a mut dyn FnMut(&str, &[u8]) -> Result<(), Message>;

/// The same mazes and settings give the same bytes.
pub struct Package<'a> {
    tests: Vec<TestFile>,
    settings: &'a Settings,
}

impl<'a> Package<'a> {
    /// Of `mazes`, or else of the built-in suite.
    pub fn of(mazes: Option<&[Entry]>, settings: &'a Settings) -> Result<Self, BrokenRule> {
        let Some(mazes) = mazes else { return Ok(Self { tests: cases::of_suite(), settings }) };
        cases::check_rules(mazes)?;
        Ok(Self { tests: cases::of_mazes(mazes), settings })
    }

    /// Hands on one file at a time, so that a large package is never held.
    pub fn write(&self, sink: Sink) -> Result<(), Message> {
        let mut files = Files(sink);
        if self.settings.layout == Layout::Flat {
            return (1..).zip(&self.tests).try_for_each(|(number, test): (usize, _)| {
                files.add_test(&number.to_string(), "out", test)
            });
        }
        let mut sample = Document::default();
        Decoded::of(asset!("package/sample.ron").as_bytes())?.read_into(&mut sample)?;
        let sample = TestFile { about: String::new(), mazes: sample.mazes };
        files.add_test("data/sample/sample", "ans", &sample)?;
        self.add_secret_tests(&mut files)?;
        self.add_programs(&mut files, &sample)?;
        self.add_metadata(&mut files, &sample)?;
        self.add_statement(&mut files, &sample)
    }

    fn add_secret_tests(&self, files: &mut Files) -> Result<(), Message> {
        let digits = self.tests.len().to_string().len().max(2);
        for (number, test) in (1..).zip(&self.tests) {
            let stem = format!("data/secret/{number:0digits$}");
            files.add_test(&stem, "ans", test)?;
            if number <= MOST_FILES_PICTURED {
                let pictured = &test.mazes[..test.mazes.len().min(MOST_MAZES_PICTURED)];
                files.add(format!("{stem}.png"), portable_png(pictured)?)?;
            }
            let about = test.description();
            match self.settings.layout {
                Layout::Kattis => files.add(format!("{stem}.desc"), about)?,
                _ => {
                    files.add(format!("{stem}.yaml"), format!("description: {}\n", yaml(&about)))?
                }
            }
        }
        Ok(())
    }

    /// A wrong solution goes in only if this data rejects it.
    fn add_programs(&self, files: &mut Files, sample: &TestFile) -> Result<(), Message> {
        files.add("input_validators/validate.py", asset!("package/validate_input.py"))?;
        if self.settings.layout == Layout::Kattis2025 {
            files.add(
                "answer_validators/validate_answers.py",
                asset!("package/validate_answers.py"),
            )?;
        }
        files.add("submissions/accepted/accepted.cpp", asset!("solutions/accepted.cpp"))?;
        files.add("submissions/accepted/accepted.py", asset!("solutions/accepted.py"))?;
        let mazes =
            self.tests.iter().chain([sample]).flat_map(|test| &test.mazes).map(|entry| &entry.maze);
        for mistake in Coverage::caught_among(&WRONG_SOLUTIONS, mazes) {
            let explanation = mistake.explanation().to_string();
            let words = [("MISTAKE", mistake.id()), ("EXPLANATION", &explanation)];
            let path = format!("submissions/wrong_answer/{}.py", mistake.id().replace('-', "_"));
            files.add(path, fill_in(asset!("solutions/wrong.py"), &words))?;
        }
        Ok(())
    }

    fn add_metadata(&self, files: &mut Files, sample: &TestFile) -> Result<(), Message> {
        let (title, seconds) = (self.settings.shown_title(), self.settings.seconds.to_string());
        // A version 5 UUID, of the title and the inputs.
        let mut hash = sha1_smol::Sha1::from(uuid::Uuid::NAMESPACE_OID);
        for text in [title.clone(), sample.input()]
            .into_iter()
            .chain(self.tests.iter().map(TestFile::input))
        {
            hash.update(text.as_bytes());
        }
        let digest = hash.digest().bytes();
        let uuid =
            uuid::Builder::from_sha1_bytes(std::array::from_fn(|byte| digest[byte])).into_uuid();
        let template = if self.settings.layout == Layout::Kattis {
            // DOMjudge looks for it.
            files.add(".timelimit", format!("{seconds}\n"))?;
            asset!("package/problem.yaml")
        } else {
            asset!("package/problem-2025.yaml")
        };
        let author = yaml(&or_usual(&self.settings.author, Settings::AUTHOR));
        let values = [
            ("TITLE", &*yaml(&title)),
            ("AUTHOR", &author),
            ("UUID", &uuid.to_string()),
            ("SECONDS", &seconds),
        ];
        files.add("problem.yaml", fill_in(template, &values))
    }

    fn add_statement(&self, files: &mut Files, sample: &TestFile) -> Result<(), Message> {
        let (title, is_legacy) =
            (self.settings.shown_title(), self.settings.layout == Layout::Kattis);
        let folder = if is_legacy { "problem_statement" } else { "statement" };
        let picture = portable_png(&[Entry::from(sample.mazes[0].maze.clone())])?;
        files.add(format!("{folder}/problem.en.tex"), statement::in_tex(&title))?;
        if is_legacy {
            // DOMjudge looks for it.
            files.add("problem.html", statement::in_html(&title, &picture, sample))?;
        }
        files.add(format!("{folder}/routes.png"), picture)
    }
}

struct Files<'a>(Sink<'a>);

impl Files<'_> {
    fn add(&mut self, path: impl AsRef<str>, bytes: impl AsRef<[u8]>) -> Result<(), Message> {
        self.0(path.as_ref(), bytes.as_ref())
    }

    fn add_test(&mut self, stem: &str, answers: &str, test: &TestFile) -> Result<(), Message> {
        self.add(format!("{stem}.in"), test.input())?;
        self.add(format!("{stem}.{answers}"), test.answers())
    }
}
