//! The part of a page that shows each maze that an answer sheet got wrong.

use askama::Template;

use crate::class::grading::{Grade, WrongMaze};
use crate::format::Entry;
use crate::language::{Language, Message, say};
use crate::marking::with_mistake_named;
use crate::picture::sheet_svg;

/// A student sees no more of the mazes that test the class's programs.
const MOST_HIDDEN_MAZES_SHOWN: usize = 2;

#[derive(Template)]
#[template(path = "paper.html")]
pub struct WrongMazes {
    sentences: Vec<String>,
    /// Each maze, as SVG, comes with the sentences about it.
    mazes: Vec<(String, Vec<String>)>,
}

impl WrongMazes {
    /// It is `None` unless an answer sheet was marked.
    pub fn of(grade: &Grade, language: Language) -> Option<Self> {
        let (correct, total) = grade.correct?;
        let words = |sentence: Message| with_mistake_named(sentence).words(language);
        let diagnosis = grade.findings.failure.as_ref().map(|failure| &failure.diagnosis);
        let common = diagnosis.filter(|diagnosis| diagnosis.explains());
        let mut sentences = vec![say!(language, "feedback-mazes-right", correct, total)];
        sentences.extend(common.iter().flat_map(|it| it.sentences()).map(words));

        let drawn = |wrong: &WrongMaze| {
            let name = say!(language, "maze-number", number = wrong.index + 1);
            let entry = Entry::named(name, grade.mazes.get(wrong.index)?.clone());
            let mut sentences = vec![words(Message::sentence(&wrong.detail))];
            if common.is_none() && wrong.diagnosis.explains() {
                sentences.extend(wrong.diagnosis.sentences().into_iter().map(words));
            }
            Some((sheet_svg(&[entry], language), sentences))
        };
        let most = if grade.are_mazes_hidden { MOST_HIDDEN_MAZES_SHOWN } else { usize::MAX };
        let mazes: Vec<_> = grade.wrong_mazes.iter().take(most).filter_map(drawn).collect();
        let more = (total - correct).saturating_sub(mazes.len());
        sentences.extend((more > 0).then(|| say!(language, "feedback-not-drawn", more)));
        Some(Self { sentences, mazes })
    }
}
