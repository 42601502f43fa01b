//! Fonts, spacing and colours, named by what they mean.

use std::sync::Arc;

use egui::{Color32, CornerRadius, FontData, FontFamily, FontId, Stroke, TextStyle, Theme, vec2};

use crate::picture::{self, Palette, Rgb};
use crate::solve::RouteKind;

pub struct Colours {
    pub maze: Palette,
    pub backdrop: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub button: Color32,
    pub outline: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub chosen: Color32,
    pub accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub keyword: Color32,
    /// The background of a suspect line.
    pub suspect: Color32,
    /// The colour of a route that is not the solver's.
    pub own: Rgb,
}

impl Colours {
    pub fn route(&self, kind: RouteKind) -> Color32 {
        colour(self.maze.routes[kind as usize])
    }
}

const fn hex(value: u32) -> Color32 {
    colour(Rgb::hex(value))
}

pub const fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

const LIGHT: Colours = Colours {
    maze: Palette::LIGHT,
    backdrop: hex(0xE9E6DC),
    panel: hex(0xF8F7F2),
    card: hex(0xFFFFFF),
    button: hex(0xEAE8E0),
    outline: hex(0xD8D5CA),
    text: hex(0x20282D),
    weak: hex(0x626C72),
    chosen: hex(0xF8E6A0),
    accent: hex(0x8A6500),
    good: hex(0x00795A),
    bad: hex(0xC62838),
    keyword: hex(0x1F55B5),
    suspect: hex(0xFDE2E1),
    own: Rgb::hex(0xA03C8C),
};

const DARK: Colours = Colours {
    maze: Palette::DARK,
    backdrop: hex(0x191E23),
    panel: hex(0x22282E),
    card: hex(0x2B333A),
    button: hex(0x353E46),
    outline: hex(0x3B454E),
    text: hex(0xE8EBED),
    weak: hex(0xA0ABB3),
    chosen: hex(0x574A1A),
    accent: hex(0xF2CF55),
    good: hex(0x4FD6AC),
    bad: hex(0xFF7B86),
    keyword: hex(0x8AB8FF),
    suspect: hex(0x55303A),
    own: Rgb::hex(0xD2A8FF),
};

pub fn colours(ui: &egui::Ui) -> &'static Colours {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// `assets/fonts/subset.sh` cuts it from Lucide's, which has two thousand icons.
const ICON_FONT: &[u8] = include_bytes!("../../../assets/fonts/Icons.ttf");

pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub fn install(ctx: &egui::Context) {
    let mut definitions = egui::FontDefinitions::default();
    let fallbacks = definitions.families.remove(&FontFamily::Proportional).unwrap_or_default();
    let monospace = definitions.families.remove(&FontFamily::Monospace).unwrap_or_default();
    for (name, bytes) in [
        ("regular", picture::REGULAR_FONT),
        ("bold", picture::BOLD_FONT),
        ("chinese", picture::CHINESE_FONT),
        ("icons", ICON_FONT),
    ] {
        let mut font = FontData::from_static(bytes);
        // The icons sit high beside Inter.
        font.tweak.y_offset_factor = if name == "icons" { 0.08 } else { 0.0 };
        definitions.font_data.insert(name.into(), Arc::new(font));
    }
    // What none of these has, such as most of users' Chinese, egui finds in the system's fonts.
    // It finds them in one weight only, so Chinese is never bold: a name would mix two weights.
    let names = |names: &[&str]| names.iter().copied().map(String::from).collect::<Vec<_>>();
    definitions.families.extend([
        (FontFamily::Proportional, [names(&["regular", "chinese"]), fallbacks.clone()].concat()),
        (bold(0.0).family, [names(&["bold", "chinese"]), fallbacks.clone()].concat()),
        (icons(0.0).family, [names(&["icons"]), fallbacks].concat()),
        (FontFamily::Monospace, [monospace, names(&["chinese"])].concat()),
    ]);
    ctx.set_fonts(definitions);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.fallback_theme = Theme::Light;
    });
    ctx.style_mut_of(Theme::Light, |style| restyle(style, &LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| restyle(style, &DARK));
}

fn restyle(style: &mut egui::Style, colours: &Colours) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
        (TextStyle::Heading, bold(18.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.interact_size.y = 26.0;
    // A floating bar would cover what is set against the right edge.
    style.spacing.scroll = egui::style::ScrollStyle::solid();

    let visuals = &mut style.visuals;
    visuals.panel_fill = colours.panel;
    visuals.window_fill = colours.panel;
    visuals.window_stroke = Stroke::new(1.0, colours.outline);
    visuals.extreme_bg_color = colours.backdrop;
    visuals.text_edit_bg_color = Some(colours.card);
    visuals.faint_bg_color = colours.card;
    visuals.weak_text_color = Some(colours.weak);
    visuals.error_fg_color = colours.bad;
    visuals.selection.bg_fill = colours.chosen;
    visuals.selection.stroke = Stroke::new(1.0, colours.text);
    visuals.slider_trailing_fill = true;
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, fill, outline) in [
        (&mut widgets.noninteractive, colours.panel, colours.outline),
        (&mut widgets.inactive, colours.button, colours.outline),
        (&mut widgets.hovered, colours.outline, colours.outline),
        (&mut widgets.open, colours.outline, colours.outline),
        (&mut widgets.active, colours.outline, colours.accent),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        state.bg_stroke = Stroke::new(1.0, outline);
        state.fg_stroke.color = colours.text;
        state.corner_radius = CornerRadius::same(5);
        state.expansion = 0.0;
    }
}

#[test]
fn the_icon_font_has_every_icon_that_the_code_names() {
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/gui"));
    let code: String =
        files.into_iter().flatten().flat_map(|it| std::fs::read_to_string(it.path())).collect();
    let ctx = egui::Context::default();
    let mut only_icons = egui::FontDefinitions::empty();
    only_icons.font_data.insert("icons".into(), FontData::from_static(ICON_FONT).into());
    only_icons.families.insert(FontFamily::Proportional, vec!["icons".into()]);
    ctx.set_fonts(only_icons);
    ctx.run_ui(egui::RawInput::default(), |_| {}).drop_without_applying_deltas();
    let all = ('\u{E000}'..'\u{F900}').filter_map(|it| lucide_icons::Icon::try_from(it).ok());
    let words: std::collections::HashSet<_> =
        code.split(|it: char| !it.is_alphanumeric() && it != ':').collect();
    let is_named = |icon: &lucide_icons::Icon| {
        words.contains(&*format!("Icon::{icon:?}")) || code.contains(&format!("\" {icon:?} ["))
    };
    let is_missing = |icon: &lucide_icons::Icon| {
        !ctx.fonts_mut(|fonts| fonts.has_glyph(&FontId::proportional(9.0), char::from(*icon)))
    };
    assert!(is_missing(&lucide_icons::Icon::try_from("anvil").unwrap()));
    let missing: Vec<_> = all.filter(is_named).filter(is_missing).collect();
    assert!(missing.is_empty(), "run assets/fonts/subset.sh: {missing:?}");
}
