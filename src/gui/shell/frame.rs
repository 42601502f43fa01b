//! The window's own frame: its size on the screen, and the presentation that fills the screen.

use egui::{Context, Vec2, ViewportCommand};

use crate::gui::settings::preferences::Arrangement;

/// What a title bar and a task bar take of the screen, in points.
const SYSTEM_BARS: Vec2 = Vec2::new(0.0, 90.0);
/// A size is stored once it has held for this many seconds.
const SETTLING_TIME: f64 = 0.5;
const PRESENTATION_ZOOM: f32 = 1.25;

#[derive(Default)]
pub struct WindowFrame {
    has_fitted_screen: bool,
    is_presenting: bool,
    /// The window's last size and whether it was maximised, with the time when it became so.
    seen: Option<((Vec2, bool), f64)>,
}

impl WindowFrame {
    /// Makes the window fit the screen when it opens, and fill the screen during a presentation.
    pub fn keep_in_step(&mut self, ctx: &Context, is_presenting: bool) {
        let screen = ctx.input(|input| input.viewport().monitor_size);
        if let Some(screen) =
            screen.filter(|screen| !self.has_fitted_screen && screen.y > SYSTEM_BARS.y)
        {
            self.has_fitted_screen = true;
            let (size, room) = (ctx.content_rect().size(), screen - SYSTEM_BARS);
            if size.x > room.x || size.y > room.y {
                ctx.send_viewport_cmd(ViewportCommand::InnerSize(size.min(room)));
                // Only the window manager knows where the bars are.
                ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            }
        }
        if self.is_presenting != is_presenting {
            self.is_presenting = is_presenting;
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_presenting));
            ctx.set_zoom_factor(if is_presenting { PRESENTATION_ZOOM } else { 1.0 });
        }
    }

    /// Puts the window's size in `arrangement`, once the user has finished changing it.
    pub fn note_size(&mut self, ctx: &Context, arrangement: &mut Arrangement) {
        let (now, is_maximized) =
            ctx.input(|input| (input.time, input.viewport().maximized == Some(true)));
        if self.is_presenting {
            self.seen = None;
            return;
        }
        let shape = (ctx.content_rect().size().round(), is_maximized);
        let since = match self.seen {
            Some((seen, since)) if seen == shape => since,
            _ => now,
        };
        self.seen = Some((shape, since));
        if now - since < SETTLING_TIME {
            ctx.request_repaint_after_secs(SETTLING_TIME as f32);
        } else if ctx.input(|input| input.viewport().fullscreen != Some(true)) {
            arrangement.is_maximized = is_maximized;
            if !is_maximized {
                arrangement.window = shape.0.into();
            }
        }
    }
}
