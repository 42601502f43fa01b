//! The statement in one language, as parts in Markdown that each format puts together.

use pulldown_cmark::Event;

use super::problem::{Problem, Scoring, Subtask};
use super::quoting;
use super::story::markdown_events;
use crate::format::Entry;
use crate::language::{Language, Message, message, say};
use crate::marking::suite::MAZES_A_FILE;
use crate::maze::Maze;
use crate::picture::portable_png;

#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub problem: &'a Problem,
    pub language: Language,
}

impl<'a> Statement<'a> {
    /// The statement in both languages. The Chinese one comes first, since most judges that show
    /// both are in China.
    pub fn in_each_language(problem: &'a Problem) -> [Self; 2] {
        [Language::Chinese, Language::English].map(|language| Self { problem, language })
    }

    /// Only the usual title can be translated.
    pub fn title(self) -> String {
        let own = &self.problem.title;
        if own == Problem::USUAL_TITLE {
            say!(self.language, "statement-title")
        } else {
            own.clone()
        }
    }

    pub fn file_name(self) -> &'static str {
        match self.language {
            Language::English => "problem_en.md",
            Language::Chinese => "problem_zh.md",
        }
    }

    pub fn picture_name(self) -> &'static str {
        match self.language {
            Language::English => "routes.png",
            Language::Chinese => "routes_zh.png",
        }
    }

    /// A PNG of the three walks through the sample's first maze.
    pub fn picture(self) -> Result<Vec<u8>, Message> {
        portable_png(&[Entry::from(self.problem.sample.mazes[0].maze.clone())], self.language)
    }

    pub fn story(self) -> String {
        match &self.problem.story {
            Some(story) => story.markdown.clone(),
            None => say!(self.language, "statement-story"),
        }
    }

    /// How the walks go, with their heading and the picture at `picture_address`.
    pub fn rules(self, picture_address: &str) -> String {
        let caption = say!(self.language, "statement-caption");
        let rules = say!(self.language, "statement-rules");
        let body = format!("{rules}\n\n![{caption}]({picture_address})");
        self.section(message!("statement-rules-heading"), &body)
    }

    pub fn input(self) -> String {
        say!(self.language, "statement-input", most = MAZES_A_FILE)
    }

    pub fn output(self) -> String {
        say!(self.language, "statement-output")
    }

    pub fn section(self, heading: Message, body: &str) -> String {
        format!("\n\n## {}\n\n{body}", heading.words(self.language))
    }

    /// All that comes before the sample.
    pub fn task(self, picture_address: &str) -> String {
        self.story()
            + &self.rules(picture_address)
            + &self.section(message!("statement-input-heading"), &self.input())
            + &self.section(message!("statement-output-heading"), &self.output())
    }

    /// The sample's input and output, with their headings.
    pub fn sample(self) -> String {
        let (sample, fenced) = (&self.problem.sample, |text| format!("```\n{text}```"));
        self.section(message!("statement-sample-input"), &fenced(sample.input()))
            + &self.section(message!("statement-sample-output"), &fenced(sample.answers()))
    }

    /// The section on subtasks, with its heading. It is empty if there are no subtasks.
    pub fn subtasks(self) -> String {
        let rule = match self.problem.scoring {
            Scoring::Unscored | Scoring::ByTest => return String::new(),
            Scoring::WholeSubtasks => say!(self.language, "statement-whole-subtasks"),
            Scoring::SharedSubtasks => say!(self.language, "statement-shared-subtasks"),
        };
        let mut body = rule + "\n";
        for (number, subtask) in (1..).zip(&self.problem.subtasks) {
            body += &format!("\n{number}. {}", self.describe(subtask).words(self.language));
        }
        self.section(message!("statement-subtasks-heading"), &body)
    }

    fn describe(self, subtask: &Subtask) -> Message {
        let tests = &self.problem.tests[subtask.tests.clone()];
        let largest = |side: fn(&Maze) -> usize| {
            let mazes = tests.iter().flat_map(|test| &test.mazes);
            mazes.map(|entry| side(&entry.maze)).max().unwrap_or_default()
        };
        let (first, last) = (subtask.tests.start + 1, subtask.tests.end);
        let mazes = tests.iter().map(|test| test.mazes.len()).max().unwrap_or_default();
        let (points, width, height) = (subtask.points, largest(Maze::width), largest(Maze::height));
        let tests = if first == last {
            message!("tests-one", first)
        } else {
            message!("tests-range", first, last)
        };
        let bounds = message!("statement-subtask", points, tests, mazes, width, height);
        match subtask.topic {
            Some(topic) => message!("statement-named-subtask", topic, bounds),
            None => bounds,
        }
    }

    /// A document that stands alone, with the title and the limits.
    pub fn whole(self, picture_address: &str) -> String {
        let (seconds, megabytes) = (self.problem.seconds, Problem::MEGABYTES);
        let limits = say!(self.language, "statement-limits", seconds, megabytes);
        let (title, task) = (quoting::markdown(&self.title()), self.task(picture_address));
        format!("# {title}\n\n{limits}\n\n{task}{}{}\n", self.sample(), self.subtasks())
    }
}

pub fn html(markdown: &str) -> String {
    // The story has no tags left, but joining it to our text must not be able to make one.
    let as_text = |event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    };
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, markdown_events(markdown).map(as_text));
    html
}
