//! One row of the list of mazes.

use std::sync::Arc;
use std::time::Duration;

use egui::accesskit::Role;
use egui::{
    Align2, Color32, FontId, Pos2, Rect, Response, Sense, TextureHandle, Ui, WidgetInfo, pos2, vec2,
};
use lucide_icons::Icon;

use crate::edit::Stamp;
use crate::gui::jobs::Latest;
use crate::gui::mazes::analysis::{self, MazeSummary};
use crate::gui::mazes::canvas::wall_image;
use crate::gui::scene::Scene;
use crate::gui::widgets::theme::{self, colour, colours};
use crate::gui::widgets::{WHOLE_TEXTURE, dimensions};
use crate::language::{Message, say};
use crate::maze::Maze;
use crate::solve::{Counts, RouteKind, Solver};

pub const ROW_HEIGHT: f32 = 62.0;

/// What is kept for a maze while its row is in sight.
#[derive(Default)]
pub struct MazeRow {
    summary: Latest<Stamp, MazeSummary>,
    /// The texture, with the summary that it shows and whether it was made for the dark theme.
    thumbnail: Option<(Arc<MazeSummary>, bool, TextureHandle)>,
}

/// A count in at most four characters.
fn abridged(counts: Counts, kind: RouteKind) -> String {
    match counts.get(kind) {
        Some(count @ 1_000_000..) => format!("{}M", count / 1_000_000),
        Some(count @ 10_000..) => format!("{}k", count / 1000),
        _ => counts.text(kind).to_string(),
    }
}

impl MazeRow {
    pub fn is_solving(&self) -> bool {
        self.summary.is_running()
    }

    pub fn show(&mut self, ui: &mut Ui, scene: Scene, index: usize) -> Response {
        let (entry, colours) = (&scene.editor.document().mazes[index], colours(ui));
        let (is_chosen, label) = (scene.editor.is_chosen(index), say!(ui, entry.label(index)));
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &label));
        let painter = ui.painter_at(rect);
        if is_chosen || response.hovered() || response.has_focus() {
            painter.rect_filled(rect, 7, if is_chosen { colours.chosen } else { colours.button });
        }
        if scene.editor.has_chosen_several() && index == scene.editor.current() {
            painter.rect_stroke(rect, 7, (1.5, colours.accent), egui::StrokeKind::Inside);
        }
        // A maze without a name is called by its number already.
        let numbered =
            if entry.name.is_empty() { label.clone() } else { format!("{}. {label}", index + 1) };
        let mut name =
            egui::text::LayoutJob::simple_singleline(numbered, theme::bold(13.0), colours.text);
        name.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 74.0);
        let left = rect.left() + 70.0;
        painter.galley(pos2(left, rect.top() + 6.0), painter.layout_job(name), colours.text);
        let size = dimensions(entry.maze.area());
        let font = FontId::proportional(11.5);
        painter.text(pos2(left, rect.top() + 41.0), Align2::LEFT_TOP, size, font, colours.weak);

        let Some(summary) = self.summary(scene, index) else { return response };
        let frame = Rect::from_min_size(rect.min + vec2(6.0, 6.0), vec2(58.0, 50.0));
        self.paint_thumbnail(ui, frame, &entry.maze, &summary);
        let mut at = pos2(left, rect.top() + 24.0);
        for kind in RouteKind::ALL {
            let (ink, counts) = (colours.route(kind), summary.report.counts);
            let text = if scene.hides(index) { "?".into() } else { abridged(counts, kind) };
            at.x = painter.text(at, Align2::LEFT_TOP, text, theme::bold(12.5), ink).right() + 7.0;
        }
        let mut tooltip =
            if scene.hides(index) { label } else { format!("{label}\n{}", summary.report.counts) };
        if let Some(breach) = summary.report.first_flaw() {
            let corner = rect.right_bottom() - vec2(6.0, 6.0);
            let sign = Icon::TriangleAlert.unicode();
            painter.text(corner, Align2::RIGHT_BOTTOM, sign, theme::icons(14.0), colours.bad);
            tooltip = format!("{tooltip}\n{}", say!(ui, breach.fault));
        }
        response.on_hover_text(tooltip)
    }

    /// Large mazes take turns, since each needs several times its own memory.
    pub fn summarise(
        &mut self,
        ui: &Ui,
        scene: Scene,
        index: usize,
        is_busy: &mut bool,
    ) -> Result<(), Message> {
        let (maze, stamp) =
            (&scene.editor.document().mazes[index].maze, scene.editor.stamps()[index]);
        let is_waiting = *is_busy && !self.summary.is_running() && !analysis::is_quick(maze);
        if is_waiting {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        } else if index != scene.editor.current() || self.summary.is_running() {
            self.summary.request(ui.ctx(), stamp, analysis::is_quick(maze), || {
                let maze = maze.clone();
                move || MazeSummary::of(&maze, &mut Solver::new())
            })?;
            *is_busy |= self.summary.is_running();
        }
        Ok(())
    }

    fn summary(&self, scene: Scene, index: usize) -> Option<Arc<MazeSummary>> {
        if index == scene.editor.current() {
            return scene.analysis.map(|analysis| Arc::clone(&analysis.summary));
        }
        self.summary.last().map(|(_, summary)| Arc::clone(summary))
    }

    fn paint_thumbnail(&mut self, ui: &Ui, frame: Rect, maze: &Maze, summary: &Arc<MazeSummary>) {
        let (palette, is_dark) = (&colours(ui).maze, ui.visuals().dark_mode);
        self.thumbnail
            .take_if(|(of, was_dark, _)| !Arc::ptr_eq(of, summary) || *was_dark != is_dark);
        let (.., texture) = self.thumbnail.get_or_insert_with(|| {
            let image = wall_image(&summary.thumbnail, palette);
            let texture = ui.ctx().load_texture("thumbnail", image, egui::TextureOptions::NEAREST);
            (Arc::clone(summary), is_dark, texture)
        });
        let squares = vec2(maze.width() as f32, maze.height() as f32);
        let scale = (frame.size() / squares).min_elem();
        let rect = Rect::from_center_size(frame.center(), (squares * scale).max(vec2(2.0, 2.0)));
        ui.painter().image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
        for (places, ink) in
            [(&summary.markers.starts, palette.start), (&summary.markers.exits, palette.exit)]
        {
            for pos in places {
                let centre: Pos2 =
                    rect.min + vec2(pos.col as f32 + 0.5, pos.row as f32 + 0.5) * scale;
                ui.painter().circle_filled(centre, 2.5, colour(ink));
            }
        }
    }
}
