//! What the teacher can decide about one student.

use std::collections::HashSet;

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, ComboBox, PopupCloseBehavior, ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use super::counts::is_entered;
use super::steps::OpenHomework;
use crate::class::collect::HandIn;
use crate::class::grading::{Grade, GradedClass, two_places};
use crate::class::review::{Decision, Ruling, WorkChoice};
use crate::class::student::Student;
use crate::gui::command::FileCommand;
use crate::gui::files::requests::{ClassFile, Purpose};
use crate::gui::widgets::{Controls, Described as _, field, labelled_button, problem};
use crate::language::{Message, excerpt, message, say};

#[derive(Default)]
pub struct DecisionForm {
    score: String,
    comment: String,
    search: String,
    pub error: Option<Message>,
}

impl DecisionForm {
    /// Saves a ruling, and says whether that worked.
    pub fn rule(&mut self, open: &mut OpenHomework, index: usize, ruling: Ruling) -> bool {
        let choice =
            |open: &OpenHomework| open.class.grades[index].holding_decision()?.choice.clone();
        let before = choice(open);
        self.error = open.class.decide(index, ruling).err();
        if choice(open) != before {
            open.mark_changes();
        }
        self.error.is_none()
    }

    /// Returns whether the teacher has settled the row.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        open: &mut OpenHomework,
        index: usize,
        controls: &mut Controls,
    ) -> bool {
        let mut is_settled = self.show_choices(ui, open, index);
        self.show_owner(ui, open, index);
        is_settled |= self.show_score(ui, open, index);
        self.show_comment(ui, open, index);
        self.error.iter().for_each(|error| problem(ui, error));
        if let Some(choice) = show_work(ui, &open.class.grades[index]) {
            self.rule(open, index, Ruling::Choice(choice));
        }
        let grade = &open.class.grades[index];
        let (mut is_late, mut ruling) = (grade.hand_in.is_late, None);
        ui.horizontal_wrapped(|ui| {
            if labelled_button(ui, Icon::FilePlus, say!(ui, "decision-add-file")) {
                open.receiver = Some((grade.hand_in.clone(), Vec::new()));
                let near = open.class.homework.place().parent().map(Into::into);
                controls
                    .send(FileCommand::Pick(Purpose::Class { kind: ClassFile::StudentWork, near }));
            }
            if ui.checkbox(&mut is_late, say!(ui, "filter-late")).changed() {
                ruling = Some(Ruling::Late(is_late));
            }
            if grade.holding_decision().is_some()
                && labelled_button(ui, Icon::Undo2, say!(ui, "decision-remove"))
            {
                ruling = Some(Ruling::Replace(Decision::default()));
            }
        });
        ruling.into_iter().for_each(|ruling| _ = self.rule(open, index, ruling));
        is_settled
    }

    /// Offers the ways out of the queue that need no typing.
    fn show_choices(&mut self, ui: &mut Ui, open: &mut OpenHomework, index: usize) -> bool {
        let (grade, points) = (&open.class.grades[index], open.class.points());
        if !grade.is_waiting() {
            return false;
        }
        if grade.is_owner_outdated {
            let owner =
                open.class.review().owner(&grade.hand_in).map(|owner| owner.student.clone());
            let is_kept = labelled_button(ui, Icon::Check, say!(ui, "decision-keep"));
            if is_kept {
                self.error = open.class.set_owner(index, owner).err();
                open.mark_changes();
            }
            return is_kept;
        }
        let mut choices = Vec::new();
        if grade.is_decision_outdated() {
            choices.push((Icon::Check, message!("decision-keep"), Ruling::Renew));
            choices.push((
                Icon::Undo2,
                message!("decision-discard"),
                Ruling::Replace(Decision::default()),
            ));
        } else if let Some(share) = grade.provisional.or(grade.earned()) {
            let score = two_places(share * points).to_string();
            choices.push((Icon::Check, message!("decision-accept", score), Ruling::AcceptMarks));
        } else if grade.hand_in.doubt.is_some() {
            choices.push((Icon::X, message!("decision-set-aside"), Ruling::SetAside));
        }
        if choices.is_empty() {
            return false;
        }
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            for (mark, label, ruling) in choices {
                if labelled_button(ui, mark, say!(ui, label)) {
                    chosen = Some(ruling);
                }
            }
        });
        // New work may have a question of its own.
        chosen.is_some_and(|ruling| self.rule(open, index, ruling))
            && !open.class.grades[index].is_waiting()
    }

    /// Returns whether a score was entered.
    fn show_score(&mut self, ui: &mut Ui, open: &mut OpenHomework, index: usize) -> bool {
        let (points, mut is_done) = (open.class.points(), false);
        let in_points = |share: Option<f64>| {
            share.map(|share| two_places(share * points).to_string()).unwrap_or_default()
        };
        field(ui, say!(ui, "table-score"), |ui| {
            let earned = in_points(open.class.grades[index].earned());
            let score = ui.add(
                TextEdit::singleline(&mut self.score)
                    .id_salt("score")
                    .hint_text(earned)
                    .desired_width(68.0),
            );
            let score = score
                .accessible_name(say!(ui, "decision-score"))
                .on_hover_text(say!(ui, "decision-score-tip"));
            ui.weak(say!(ui, "decision-out-of", points = points.to_string()));
            if score.changed() {
                let share = share_of(&self.score, points);
                // On the way to a mistyped 850, 85 was saved. It must not stay.
                self.rule(open, index, Ruling::Score(share.clone().unwrap_or(None)));
                self.error = self.error.take().or(share.err());
            }
            let own =
                open.class.grades[index].holding_decision().and_then(|decision| decision.share);
            is_done = score.lost_focus() && is_entered(ui) && own.is_some();
            if !score.has_focus() && self.error.is_none() {
                self.score = in_points(own);
            }
        });
        is_done
    }

    fn show_comment(&mut self, ui: &mut Ui, open: &mut OpenHomework, index: usize) {
        let comment = TextEdit::multiline(&mut self.comment)
            .id_salt("comment")
            .hint_text(say!(ui, "decision-comment"))
            .desired_rows(2)
            .desired_width(f32::INFINITY);
        let comment = ui.add(comment).accessible_name(say!(ui, "decision-comment"));
        if comment.changed() {
            self.rule(open, index, Ruling::Comment(self.comment.trim().into()));
        } else if !comment.has_focus() && self.error.is_none() {
            let saved = open.class.grades[index].decision.as_ref();
            self.comment = saved.map(|decision| decision.comment.clone()).unwrap_or_default();
        }
    }

    fn show_owner(&mut self, ui: &mut Ui, open: &mut OpenHomework, index: usize) {
        let (class, hand_in) = (&open.class, &open.class.grades[index].hand_in);
        let was_sent = hand_in.versions.iter().any(|version| !version.is_added_by_teacher);
        if !was_sent || class.homework.assignment.members.is_empty() {
            return;
        }
        let owner = match hand_in.roster_index {
            Some(_) if hand_in.doubt.is_none() => described(&hand_in.student),
            _ => say!(ui, "decision-choose-student"),
        };
        let mut decided = None;
        field(ui, say!(ui, "decision-owner"), |ui| {
            let menu = MenuButton::from_button(Button::new(owner).truncate())
                .config(MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside));
            let (button, _) = menu.ui(ui, |ui| {
                decided = self.show_roster(ui, class, hand_in);
                if decided.is_some() {
                    ui.close();
                }
            });
            button.named(say!(ui, "decision-owner-tip"));
        });
        if let Some(student) = decided {
            self.error = open.class.set_owner(index, student).err();
            open.mark_changes();
        }
    }

    /// Returns the match that was clicked. `Some(None)` takes the teacher's own match back.
    fn show_roster(
        &mut self,
        ui: &mut Ui,
        class: &GradedClass,
        hand_in: &HandIn,
    ) -> Option<Option<Student>> {
        ui.set_width(300.0);
        let hint = say!(ui, "decision-search");
        let search = TextEdit::singleline(&mut self.search).hint_text(&hint);
        ui.add(search.desired_width(f32::INFINITY)).accessible_name(hint);
        let mut decided = None;
        if class.review().owner(hand_in).is_some()
            && ui.button(say!(ui, "decision-unmatch")).clicked()
        {
            decided = Some(None);
        }
        let students =
            Vec::from_iter(class.homework.assignment.members.iter().map(|it| &it.student));
        let with_work =
            class.grades.iter().map(|grade| &grade.hand_in).filter(|it| !it.is_missing());
        let has_work: HashSet<_> = with_work.filter_map(|hand_in| hand_in.roster_index).collect();
        let sought = self.search.trim().to_lowercase();
        let mut places: Vec<_> = (0..students.len())
            .filter(|&place| described(students[place]).to_lowercase().contains(&sought))
            .collect();
        // Stray work most likely belongs to someone who seems to have none.
        places.sort_by_key(|place| has_work.contains(place));
        let height = ui.spacing().interact_size.y;
        ScrollArea::vertical().max_height(200.0).show_rows(ui, height, places.len(), |ui, rows| {
            for place in &places[rows] {
                let name = described(students[*place]);
                let mut button = Button::new(&name).truncate();
                if !has_work.contains(place) {
                    button = button.shortcut_text(say!(ui, "verdict-missing"));
                }
                if ui.add(button).accessible_name(name).clicked() {
                    decided = Some(Some(students[*place].clone()));
                }
            }
        });
        decided
    }
}

/// Offers each file and each earlier version, if there is a choice. Returns one that was clicked.
fn show_work(ui: &mut Ui, grade: &Grade) -> Option<Option<WorkChoice>> {
    let hand_in = &grade.hand_in;
    let mut options = vec![(None, message!("decision-likeliest"))];
    if grade.candidates.len() > 1 {
        let version = hand_in.counted_fingerprint();
        let file = |path: &String| WorkChoice { version: version.into(), file: Some(path.clone()) };
        options.extend(grade.candidates.iter().map(|it| (Some(file(it)), excerpt(it, 60).into())));
    }
    for (number, version) in
        (1_usize..).zip(&hand_in.versions).filter(|_| hand_in.versions.len() > 1)
    {
        let choice = WorkChoice { version: version.fingerprint.clone(), file: None };
        options.push((
            Some(choice),
            message!("decision-version", number, source = excerpt(&version.source, 40)),
        ));
    }
    if options.len() == 1 {
        return None;
    }
    let before = grade.holding_decision().and_then(|decision| decision.choice.clone());
    let mut chosen = before.clone();
    field(ui, say!(ui, "decision-file"), |ui| {
        let label = options.iter().find(|(choice, _)| *choice == before).unwrap_or(&options[0]);
        let list = ComboBox::from_id_salt("counted").selected_text(say!(ui, label.1)).truncate();
        let shown = list.show_ui(ui, |ui| {
            for (choice, label) in &options {
                ui.selectable_value(&mut chosen, choice.clone(), say!(ui, label));
            }
        });
        shown.response.named(say!(ui, "decision-file-tip"));
    });
    (chosen != before).then_some(chosen)
}

fn described(student: &Student) -> String {
    excerpt(&student.number_and_name(), 80)
}

/// Returns the share of full marks, or `None` if nothing is typed.
fn share_of(typed: &str, points: f64) -> Result<Option<f64>, Message> {
    // A Chinese keyboard gives a full stop of its own, and much of Europe writes a comma.
    let typed = typed.trim().replace([',', '。'], ".");
    match typed.parse::<f64>() {
        _ if typed.is_empty() => Ok(None),
        Ok(score) if (0.0..=points).contains(&score) => Ok(Some(score.abs() / points)),
        _ => Err(message!("decision-bad-score", points = points.to_string())),
    }
}

#[test]
fn a_score_is_a_number_within_the_points() {
    for (typed, share) in [(" ", None), ("0", Some(0.0)), ("7,5", Some(0.75)), ("10.", Some(1.0))] {
        assert_eq!(share_of(typed, 10.0), Ok(share));
    }
    for typed in ["11", "-1", "NaN", "inf", "B+"] {
        assert!(share_of(typed, 10.0).is_err(), "{typed}");
    }
}
