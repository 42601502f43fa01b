//! Small controls that the panels share.

pub mod playing;
pub mod theme;

use std::ops::Range;
use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditOutput;
use egui::{
    Align, Align2, Button, CentralPanel, Color32, Context, Event, FontId, Frame, Label, Layout,
    Painter, Panel, Pos2, Rect, Response, RichText, ScrollArea, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::actions::{Action, Request};
use super::command::Command;
use super::platform::takes_drops;
use crate::language::{Fact, Message, message, say};
use crate::maze::Area;
use crate::text::{Encoding, Guess};

pub use theme::colours;

/// The texture coordinates that show all of a texture.
pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));

/// A narrower window has one column, with the rest in drawers.
const NARROW: f32 = 860.0;

/// A presentation's larger type does not count, so that a small projector keeps the search's queue.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.content_rect().width() * ctx.zoom_factor() < NARROW
}

pub fn icon(icon: Icon, size: f32) -> RichText {
    RichText::new(icon.unicode()).font(theme::icons(size))
}

pub fn bold_text(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::bold(size))
}

pub fn dimensions(area: Area) -> String {
    format!("{} × {}", area.width(), area.height())
}

pub trait Described {
    /// Gives a control that shows no words its name, for a screen reader and as a tooltip.
    fn named(self, name: String) -> Self;
}

impl Described for Response {
    fn named(self, name: String) -> Self {
        self.accessible_name(&name).on_hover_text(name)
    }
}

/// The shapes that are painted most often.
pub trait Sketch {
    fn centred(&self, at: Pos2, text: impl ToString, font: FontId, ink: Color32);
    fn outlined(&self, rect: Rect, radius: u8, fill: Color32, outline: Color32);
}

impl Sketch for Painter {
    fn centred(&self, at: Pos2, text: impl ToString, font: FontId, ink: Color32) {
        self.text(at, Align2::CENTER_CENTER, text, font, ink);
    }

    fn outlined(&self, rect: Rect, radius: u8, fill: Color32, outline: Color32) {
        self.rect(rect, radius, fill, (1.0, outline), StrokeKind::Inside);
    }
}

/// Makes room for something that the caller paints, and names it for a screen reader.
pub fn reserve(ui: &mut Ui, size: Vec2, role: Role, name: String) -> Rect {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, &name));
    rect
}

pub fn from_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), contents).inner
}

pub fn row_from_right(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| from_right(ui, contents));
}

pub fn from_left<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::left_to_right(Align::Center), contents).inner
}

pub fn truncated(ui: &mut Ui, text: impl Into<egui::WidgetText>) {
    ui.add(Label::new(text).truncate());
}

/// Shows the controls for actions as they stand now, and gathers what the user asks for.
pub struct Controls {
    pub commands: Vec<Request>,
    pub disabled: Vec<Action>,
    /// Tools that are chosen and switches that are on.
    pub active: Vec<Action>,
}

impl Controls {
    pub fn send(&mut self, command: impl Into<Request>) {
        self.commands.push(command.into());
    }

    /// Shows the error of work that has no place of its own for one.
    pub fn or_report<T>(&mut self, result: Result<T, Message>) -> Option<T> {
        result.map_err(|error| self.send(Command::failure(error))).ok()
    }

    /// Whether a key or a control has asked for `action` in this frame.
    pub fn has(&self, action: Action) -> bool {
        self.commands.iter().any(|it| matches!(it, Request::Action(asked) if *asked == action))
    }

    pub fn add(&mut self, ui: &mut Ui, action: Action, button: Button) -> Response {
        let response = ui.add_enabled(!self.disabled.contains(&action), button);
        if response.clicked() {
            self.send(action);
        }
        response.accessible_name(action.label(ui.ctx()))
    }

    pub fn add_with_tooltip(&mut self, ui: &mut Ui, action: Action, button: Button) {
        let tooltip = |ui: &mut Ui| _ = ui.add(egui::Label::new(action.tooltip(ui.ctx())).extend());
        self.add(ui, action, button).on_hover_ui(tooltip).on_disabled_hover_ui(tooltip);
    }

    pub fn icon_button(&mut self, ui: &mut Ui, action: Action) {
        let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, vec2(6.0, 4.0));
        let button = Button::selectable(self.active.contains(&action), icon(action.icon(), 17.0));
        self.add_with_tooltip(ui, action, button.min_size(vec2(30.0, 28.0)));
        ui.spacing_mut().button_padding = padding;
    }

    pub fn button(&mut self, ui: &mut Ui, action: Action, text: String) {
        let button =
            Button::new((icon(action.icon(), 15.0), text)).selected(self.active.contains(&action));
        self.add_with_tooltip(ui, action, button);
    }

    /// Menu items below a line, unless this platform has none of them.
    pub fn menu_group(&mut self, ui: &mut Ui, actions: &[Action]) {
        if actions.iter().any(|action| action.is_offered()) {
            ui.separator();
        }
        self.menu_items(ui, actions);
    }

    pub fn menu_items(&mut self, ui: &mut Ui, actions: &[Action]) {
        for &action in actions.iter().filter(|action| action.is_offered()) {
            let mark = if self.active.contains(&action) { Icon::Check } else { action.icon() };
            let key =
                action.key_text(ui.ctx()).filter(|_| !is_narrow(ui.ctx())).unwrap_or_default();
            let button = Button::new((icon(mark, 15.0), action.label(ui.ctx())));
            self.add(ui, action, button.shortcut_text(key));
        }
    }
}

pub fn panel_frame(ui: &Ui, across: i8, down: i8) -> Frame {
    Frame::new().fill(colours(ui).panel).inner_margin(egui::Margin::symmetric(across, down))
}

/// A bar across the window, with a margin of `down` above and below its contents.
pub fn bar(ui: &mut Ui, panel: Panel, down: i8, contents: impl FnOnce(&mut Ui)) {
    panel.frame(panel_frame(ui, 8, down)).show(ui, contents);
}

/// Fills the rest of the window with a title, what the place is for, and the first steps.
pub fn empty_state(
    ui: &mut Ui,
    mark: Icon,
    [title, text]: [String; 2],
    steps: impl FnOnce(&mut Ui),
) {
    const WIDEST: f32 = 440.0;
    const TALLEST: f32 = 600.0;
    CentralPanel::default().frame(panel_frame(ui, 12, 0)).show(ui, |ui| {
        let spare = (ui.available_size() - vec2(WIDEST, TALLEST)).max(Vec2::ZERO) / 2.0;
        let margin = egui::Margin::symmetric(0, 12);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let column = ui.available_rect_before_wrap().shrink2(vec2(spare.x, 0.0));
            ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                Frame::new().inner_margin(margin).show(ui, |ui| {
                    ui.add_space(spare.y);
                    ui.vertical_centered(|ui| {
                        ui.label(icon(mark, 36.0).color(colours(ui).accent));
                        ui.label(bold_text(title, 20.0));
                        ui.weak(text);
                        ui.add_space(6.0);
                        steps(ui);
                    });
                })
            });
        });
    });
}

/// Gives a dialog the width that it wants, or all that the window has.
pub fn fit_width(ui: &mut Ui, wanted: f32) {
    ui.set_width(wanted.min(ui.ctx().content_rect().width() - 56.0));
}

/// Shows a dialog's two halves side by side, or one above the other in a narrow window.
/// `half` is called with `true` for the first.
pub fn halves(ui: &mut Ui, mut half: impl FnMut(&mut Ui, bool)) {
    if is_narrow(ui.ctx()) {
        for is_first in [true, false] {
            ui.vertical(|ui| half(ui, is_first));
        }
    } else {
        ui.columns_const(|[first, second]| {
            first.vertical(|ui| half(ui, true));
            second.vertical(|ui| half(ui, false));
        });
    }
}

pub fn section(ui: &mut Ui, title: String) {
    ui.add_space(8.0);
    ui.label(bold_text(title, 12.5).weak());
}

/// A full-width box that sets its contents apart.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(colours(ui).card).stroke((1.0, colours(ui).outline));
    let shown = frame.corner_radius(7).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// An icon, and text that wraps beside it.
pub fn remark(ui: &mut Ui, mark: Icon, colour: Color32, text: impl Into<RichText>) {
    ui.horizontal_top(|ui| {
        ui.label(icon(mark, 16.0).color(colour));
        ui.add(egui::Label::new(text.into()).wrap());
    });
}

/// A browser shows this in place of whatever runs programs or needs folders.
#[cfg(target_family = "wasm")]
pub fn needs_desktop(ui: &mut Ui) {
    remark(ui, Icon::MonitorDown, colours(ui).accent, say!(ui, "needs-desktop"));
}

/// The tooltip of a button that chooses a file, which may be dropped on the window instead.
pub fn or_drop_it(ui: &Ui, tip: String) -> String {
    if takes_drops() { say!(ui, "or-drop-it", tip) } else { tip }
}

/// The button that a dialog or panel is for.
pub fn primary(ui: &Ui, text: String) -> Button<'static> {
    Button::new(bold_text(text, 14.0)).fill(colours(ui).chosen)
}

/// Returns whether it was clicked.
pub fn primary_button(ui: &mut Ui, text: String, tip: String) -> bool {
    ui.add(primary(ui, text)).on_hover_text(tip).clicked()
}

/// Returns whether it was clicked.
pub fn button(ui: &mut Ui, text: String, tip: String) -> bool {
    ui.button(text).on_hover_text(tip).clicked()
}

/// A cross that closes or removes something. Returns whether it was clicked.
pub fn cross(ui: &mut Ui, name: String) -> bool {
    ui.add(Button::new(icon(Icon::X, 15.0)).frame(false)).named(name).clicked()
}

pub fn inform(ui: &mut Ui, text: Message) {
    remark(ui, Icon::Info, colours(ui).accent, say!(ui, text));
}

/// A button with an icon before its text. Returns whether it was clicked.
pub fn labelled_button(ui: &mut Ui, mark: Icon, text: String) -> bool {
    ui.button((icon(mark, 15.0), &text)).accessible_name(text).clicked()
}

/// Shows an error as a sentence.
pub fn problem(ui: &mut Ui, error: &Message) {
    remark(ui, Icon::TriangleAlert, colours(ui).bad, say!(ui, Message::sentence(error)));
}

/// Returns a background result that is there to use. Otherwise it shows the error, or `working`.
pub fn ready<'a, T>(
    ui: &mut Ui,
    result: Option<&'a Result<T, Message>>,
    working: String,
) -> Option<&'a T> {
    if result.is_none() {
        ui.weak(working);
    }
    result?.as_ref().map_err(|error| problem(ui, error)).ok()
}

/// Adds a number or a slider that looks like a field. In egui's own style it looks like a button.
pub fn number(ui: &mut Ui, widget: impl egui::Widget) -> Response {
    let (style, colours) = (Arc::clone(ui.style()), colours(ui));
    ui.spacing_mut().button_padding.x = 6.0;
    ui.spacing_mut().interact_size.x = 46.0;
    let widgets = &mut ui.visuals_mut().widgets;
    for (state, outline) in [
        (&mut widgets.inactive, colours.weak.gamma_multiply(0.6)),
        (&mut widgets.hovered, colours.weak),
    ] {
        state.weak_bg_fill = colours.card;
        state.bg_stroke.color = outline;
        state.corner_radius = 3.into();
    }
    let response = ui.add(widget);
    ui.set_style(style);
    response
}

/// Gives a text field the keyboard, with these characters selected.
pub fn focus_text(ui: &Ui, mut field: TextEditOutput, selected: Range<usize>) {
    let range = CCursorRange::two(CCursor::new(selected.start), CCursor::new(selected.end));
    field.state.cursor.set_char_range(Some(range));
    field.state.store(ui.ctx(), field.response.response.id);
    field.response.response.request_focus();
}

/// A row of a form.
pub fn field(ui: &mut Ui, label: String, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let width = ui.weak(label).rect.width();
        ui.add_space((60.0 - width).max(0.0));
        ui.spacing_mut().combo_width = ui.available_width();
        contents(ui);
    });
}

/// Makes an option of a value that has words of its own.
pub fn labelled<T: Fact>(value: T) -> (T, Message) {
    let label = value.message();
    (value, label)
}

pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: String,
    value: &mut T,
    options: &[(T, Message)],
) {
    let chosen =
        options.iter().find(|(option, _)| option == value).map(|(_, label)| say!(ui, label));
    let list = egui::ComboBox::from_id_salt(&name).selected_text(chosen.unwrap_or_default());
    let shown = list.height(400.0).show_ui(ui, |ui| {
        for (option, label) in options {
            ui.selectable_value(value, *option, say!(ui, label));
        }
    });
    shown.response.named(name);
}

/// A row of a form that is a drop-down list. `name` is the longer label that a screen reader gets.
pub fn choice_field<T: Copy + PartialEq>(
    ui: &mut Ui,
    [label, name]: [String; 2],
    value: &mut T,
    options: &[(T, Message)],
) {
    field(ui, label, |ui| choice(ui, name, value, options));
}

/// Names the encoding that was guessed, and offers others. Returns whether another was chosen.
pub fn encoding_field(ui: &mut Ui, chosen: &mut Option<Encoding>, guess: Option<Guess>) -> bool {
    let automatic = match guess {
        Some(Guess(encoding)) => message!("encoding-guessed", encoding = encoding.name()),
        None => message!("encoding-automatic"),
    };
    let mut options = vec![(None, automatic)];
    options.extend(Encoding::COMMON.map(|encoding| (Some(encoding), encoding.name().into())));
    let before = *chosen;
    let names = [say!(ui, "encoding-field"), say!(ui, "encoding-name")];
    choice_field(ui, names, chosen, &options);
    *chosen != before
}

/// Buttons that share the width, of which one is chosen.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, Message)]) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 2.0;
        let width = (ui.available_width() + 2.0) / options.len() as f32 - 2.0;
        for (option, label) in options {
            let button = Button::new(say!(ui, label)).selected(value == option);
            if ui.add_sized([width, 26.0], button.truncate()).clicked() {
                *value = *option;
            }
        }
    });
}

/// Shows the chosen file, or `prompt`. Returns whether it was clicked.
pub fn path_button(
    ui: &mut Ui,
    mark: Icon,
    path: Option<&std::path::Path>,
    prompt: String,
    tooltip: String,
) -> bool {
    let text = path.map_or(prompt.clone(), crate::disk::file::name);
    let button =
        Button::new((icon(mark, 15.0), text)).truncate().min_size(vec2(ui.available_width(), 0.0));
    ui.add(button).accessible_name(prompt).on_hover_text(tooltip).clicked()
}

/// Systems allow this many seconds between the clicks of a double-click.
const LONGEST_PAUSE: f64 = 0.5;
const FARTHEST_SLIP: f32 = 6.0;

/// Where and when a button was last pressed on something else. The second click of a double-click
/// belongs to whatever took the first, even if that has gone.
#[derive(Clone, Copy, Default)]
pub struct ForeignPress(Option<(Pos2, f64)>);

impl ForeignPress {
    pub fn at(point: Pos2, ctx: &Context) -> Self {
        Self(Some((point, ctx.input(|input| input.time))))
    }

    /// Returns this frame's last press, or `self` if there was none.
    pub fn or_newer(self, ctx: &Context) -> Self {
        let point = |event: &Event| match event {
            Event::PointerButton { pos, pressed: true, .. } => Some(*pos),
            _ => None,
        };
        ctx.input(|input| input.events.iter().rev().find_map(point))
            .map_or(self, |point| Self::at(point, ctx))
    }

    pub fn is_repeated_at(self, point: Pos2, ctx: &Context) -> bool {
        let now = ctx.input(|input| input.time);
        self.0.is_some_and(|(first, time)| {
            now - time < LONGEST_PAUSE && first.distance(point) < FARTHEST_SLIP
        })
    }
}
