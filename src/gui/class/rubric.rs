//! The rubric's form. A change is saved and applied at once.

use std::collections::HashMap;

use egui::{DragValue, Grid, ScrollArea, Ui};

use super::steps::take_change;
use crate::class::grading::{GradedClass, named_mistakes, two_places};
use crate::class::homework::HomeworkKind;
use crate::class::review::Rubric;
use crate::gui::widgets::{halves, number, section};
use crate::language::{Message, say};
use crate::solve::RouteKind;
use crate::testing::NamedMistake;

/// A mistake starts with this cost once it is ticked.
const FIRST_COST: f64 = 20.0;

/// Returns how saving went, if the teacher changed anything.
pub fn show(ui: &mut Ui, class: &mut GradedClass) -> Option<Result<(), Message>> {
    let old = class.review().rubric.clone();
    let mut new = old.clone();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        halves(ui, |ui, is_first| match is_first {
            true => show_points(ui, &mut new, class),
            false => show_mistakes(ui, &mut new, class),
        });
    });
    (new != old).then(|| class.change_review(|review| take_changes(&mut review.rubric, &old, &new)))
}

/// What the teacher has left alone stays as another window may have made it.
fn take_changes(saved: &mut Rubric, old: &Rubric, new: &Rubric) {
    take_change(&mut saved.points, &old.points, &new.points);
    take_change(&mut saved.weights, &old.weights, &new.weights);
    take_change(&mut saved.slip_cost, &old.slip_cost, &new.slip_cost);
    take_change(&mut saved.late_cost, &old.late_cost, &new.late_cost);
    take_change(
        &mut saved.most_unless_accepted,
        &old.most_unless_accepted,
        &new.most_unless_accepted,
    );
    let (old, new) = (&old.mistake_costs, &new.mistake_costs);
    saved.mistake_costs.retain(|id, _| new.contains_key(id) || !old.contains_key(id));
    saved
        .mistake_costs
        .extend(new.clone().into_iter().filter(|(id, cost)| old.get(id) != Some(cost)));
}

fn amount(ui: &mut Ui, value: DragValue, name: String) {
    number(ui, value.max_decimals(2).update_while_editing(false)).accessible_name(name);
}

fn percent(ui: &mut Ui, value: &mut f64, name: String) {
    amount(ui, DragValue::new(value).range(0.0..=100.0).suffix("%"), name);
}

fn show_points(ui: &mut Ui, rubric: &mut Rubric, class: &GradedClass) {
    section(ui, say!(ui, "rubric-counts"));
    Grid::new("weights").min_col_width(110.0).show(ui, |ui| {
        ui.label(say!(ui, "class-points"));
        amount(
            ui,
            DragValue::new(&mut rubric.points).range(Rubric::POINTS),
            say!(ui, "class-points-name"),
        );
        ui.end_row();
        let all: f64 = rubric.weights.iter().sum();
        for (kind, weight) in RouteKind::ALL.into_iter().zip(&mut rubric.weights) {
            let points = two_places(*weight / all * rubric.points).to_string();
            ui.label(say!(ui, kind));
            amount(
                ui,
                DragValue::new(weight).range(0.0..=1e6).speed(0.05),
                say!(ui, "rubric-weight", route = kind),
            );
            ui.weak(say!(ui, "rubric-worth", points));
            ui.end_row();
        }
    });
    section(ui, say!(ui, "rubric-costs"));
    let has_programs = class.homework.assignment.kind != HomeworkKind::Paper
        || class.grades.iter().any(|grade| grade.kind == HomeworkKind::Program);
    let costs = [
        Some((say!(ui, "rubric-late"), &mut rubric.late_cost)),
        has_programs.then(|| (say!(ui, "rubric-slip"), &mut rubric.slip_cost)),
        Some((say!(ui, "rubric-most"), &mut rubric.most_unless_accepted)),
    ];
    Grid::new("costs").min_col_width(110.0).show(ui, |ui| {
        for (label, value) in costs.into_iter().flatten() {
            ui.label(&label);
            percent(ui, value, label);
            ui.end_row();
        }
    });
    ui.weak(say!(ui, "rubric-costs-hint"));

    let scores: Vec<_> =
        class.grades.iter().filter_map(|grade| grade.score(class.points())).collect();
    if !scores.is_empty() {
        section(ui, say!(ui, "rubric-now"));
        let mean = format!("{:.1}", scores.iter().sum::<f64>() / scores.len() as f64);
        ui.label(say!(ui, "rubric-mean", mean, students = scores.len()));
    }
}

fn show_mistakes(ui: &mut Ui, rubric: &mut Rubric, class: &GradedClass) {
    section(ui, say!(ui, "rubric-mistakes"));
    ui.weak(say!(ui, "rubric-mistakes-hint"));
    let mut made = HashMap::<_, usize>::new();
    for mistake in class.grades.iter().flat_map(|grade| grade.findings.mistakes()) {
        *made.entry(mistake.id()).or_default() += 1;
    }
    let is_paper = class.homework.assignment.kind == HomeworkKind::Paper;
    let mut mistakes: Vec<_> =
        named_mistakes().map(|it| (it, made.get(it.id()).copied().unwrap_or(0))).collect();
    mistakes.retain(|&(it, students)| {
        students > 0 || !is_paper || matches!(it, NamedMistake::Counting(_))
    });
    mistakes.sort_by_key(|&(_, students)| std::cmp::Reverse(students));
    Grid::new("mistakes").min_col_width(56.0).show(ui, |ui| {
        for (mistake, students) in mistakes {
            let mut cost = rubric.mistake_costs.remove(mistake.id());
            let mut has_cost = cost.is_some();
            ui.checkbox(&mut has_cost, say!(ui, mistake));
            cost = has_cost.then(|| cost.unwrap_or(FIRST_COST));
            match &mut cost {
                Some(cost) => percent(ui, cost, say!(ui, "rubric-cost-of", name = mistake)),
                None => _ = ui.label(""),
            }
            rubric.mistake_costs.extend(cost.map(|cost| (mistake.id().into(), cost)));
            if students > 0 {
                ui.weak(say!(ui, "homework-students", students));
            }
            ui.end_row();
        }
    });
}
