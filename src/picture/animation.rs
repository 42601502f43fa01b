//! A playback as an animated GIF.

use resvg::tiny_skia::Pixmap;

use super::drawing::{Point, Surface as _, draw_floor, draw_marker, draw_walls};
use super::encode::{Bitmap, Fonts, Typesetter, not_drawn};
use super::figure::{Appearance, squares};
use super::playback::{draw_search, draw_walker};
use super::svg::{HEADING, Svg, TextStyle};
use super::{Palette, Pen, draw_route};
use crate::language::{Language, Message, message, say};
use crate::maze::Maze;
use crate::solve::{Exploration, Markers, Routes, Solver};

/// A longer playback skips moves.
const MOST_FRAMES: usize = 300;
/// The shortest and the longest time for a frame, in hundredths of a second. Slide programs slow
/// down anything quicker.
const FRAME_TIMES: (f64, f64) = (4.0, 100.0);
const LAST_FRAME_TIME: u16 = 300;
/// Lengths are in pixels at the usual size.
const WIDTH: f32 = 800.0;
const MARGIN: f32 = 20.0;
const CAPTION_HEIGHT: f32 = 64.0;
const SMALLEST_NUMBERED: f32 = 24.0;
const MOST_WAITING_LISTED: usize = 8;
const PALETTE: &Palette = &Palette::LIGHT;

pub struct Film<'a> {
    maze: &'a Maze,
    routes: Routes,
    search: Option<Exploration>,
    appearance: Appearance,
    language: Language,
    typesetter: Typesetter,
    /// The side of a square, in pixels.
    scale: f32,
}

impl<'a> Film<'a> {
    pub fn of(maze: &'a Maze, appearance: Appearance, language: Language) -> Result<Self, Message> {
        if maze.squares().len() > Exploration::MOST_SQUARES {
            return Err(message!("picture-too-large-to-play"));
        }
        let playable = Solver::new().routes(maze).zip(Markers::of(maze).ends());
        let (routes, ends) = playable.ok_or(message!("picture-nothing-to-play"))?;
        let search = appearance.show.order().map(|order| Exploration::of(maze, ends, order));
        let longest_side = maze.width().max(maze.height()) as f32;
        let scale = ((WIDTH - 2.0 * MARGIN) / longest_side).min(64.0);
        let typesetter = Typesetter::new(Fonts::new());
        Ok(Self { maze, routes, search, appearance, language, typesetter, scale })
    }

    fn moves(&self) -> usize {
        let kinds = self.appearance.show.routes().iter();
        let walks = kinds.map(|&kind| self.routes[kind as usize].squares() - 1);
        self.search.as_ref().map_or(walks.max().unwrap_or(0), Exploration::moves)
    }

    /// A transparent sheet with `draw` applied in the maze's squares.
    fn layer(&self, draw: impl FnOnce(&mut Svg)) -> Svg {
        let size = squares(self.maze) * self.scale;
        let mut svg = Svg::new(WIDTH, (size.y + 2.0 * MARGIN + CAPTION_HEIGHT).ceil())
            .with_width(self.appearance.width);
        svg.has_paper = false;
        svg.within(Point { x: (WIDTH - size.x) / 2.0, y: MARGIN }, self.scale, draw);
        svg
    }

    fn background(&self) -> Result<Pixmap, Message> {
        let svg = self.layer(|svg| {
            draw_floor(svg, self.maze.area(), true, PALETTE);
            draw_walls(svg, self.maze, self.maze.area(), PALETTE);
        });
        let mut paper = Typesetter::paper(&svg)?;
        self.typesetter.paint(svg, &mut paper)?;
        Ok(paper)
    }

    fn frame(&self, background: &Pixmap, now: usize) -> Result<Pixmap, Message> {
        let mut svg = self.layer(|svg| self.draw_moment(svg, now));
        let baseline = svg.size[1] - CAPTION_HEIGHT + 12.0;
        match &self.search {
            Some(search) => self.caption_search(&mut svg, baseline, search, now),
            None => self.caption_walks(&mut svg, baseline + 12.0, now),
        }
        let mut paper = background.clone();
        self.typesetter.paint(svg, &mut paper)?;
        Ok(paper)
    }

    fn draw_moment(&self, svg: &mut Svg, now: usize) {
        let walks = self.appearance.show.routes().iter().filter(|_| self.search.is_none());
        let walks = walks
            .map(|&kind| (&self.routes[kind as usize], Pen::among(&self.routes, kind, PALETTE)));
        if let Some(search) = &self.search {
            let has_counts = self.scale >= SMALLEST_NUMBERED;
            draw_search(svg, search, now, self.maze.area(), has_counts, PALETTE);
        }
        for (route, pen) in walks.clone() {
            draw_route(svg, route.steps().take(now), pen);
        }
        for (pos, marker) in self.maze.markers() {
            draw_marker(svg, pos, marker, (15.0 / self.scale).max(1.0), PALETTE);
        }
        for (route, pen) in walks {
            draw_walker(svg, route, now as f64, pen, (26.0 / self.scale).max(1.15), PALETTE.floor);
        }
    }

    fn caption_walks(&self, svg: &mut Svg, y: f32, now: usize) {
        let kinds = self.appearance.show.routes();
        for (place, &kind) in kinds.iter().enumerate() {
            let count = self.routes[kind as usize].squares().min(now + 1);
            let x = WIDTH * (place as f32 + 0.5) / kinds.len() as f32;
            let text = format!("{} {count}", say!(self.language, kind));
            svg.label(Point { x, y }, 26.0, &text, PALETTE.routes[kind as usize]);
        }
    }

    fn caption_search(&self, svg: &mut Svg, y: f32, search: &Exploration, now: usize) {
        let waiting = search.waiting(now);
        let mut squares: String = waiting
            .iter()
            .take(MOST_WAITING_LISTED)
            .map(|square| format!(" ({}, {})", square.pos.row + 1, square.pos.col + 1))
            .collect();
        if waiting.len() > MOST_WAITING_LISTED {
            squares.push_str(" …");
        }
        let lines = [
            say!(self.language, search.moment(now)),
            say!(self.language, Message::about(search.order, squares)),
        ];
        for (line, y) in lines.iter().zip([y, y + 30.0]) {
            let style = TextStyle { is_bold: false, size: 20.0, ..HEADING };
            svg.fitted_text(Point { x: MARGIN, y }, WIDTH - 2.0 * MARGIN, style, line);
        }
    }

    pub fn middle(&self) -> Result<Bitmap, Message> {
        Ok(Bitmap::of(&self.frame(&self.background()?, self.moves() / 2)?))
    }

    pub fn gif(&self) -> Result<Vec<u8>, Message> {
        let (background, last) = (self.background()?, self.moves());
        let side = |pixels: u32| u16::try_from(pixels).map_err(|_| message!("picture-too-large"));
        let (width, height) = (side(background.width())?, side(background.height())?);
        let stride = last.div_ceil(MOST_FRAMES).max(1);
        let time =
            (100.0 * stride as f64 / self.appearance.speed).clamp(FRAME_TIMES.0, FRAME_TIMES.1);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(not_drawn)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(not_drawn)?;
        let mut shown = Vec::new();
        for now in (0..last).step_by(stride).chain([last]) {
            let pixels = self.frame(&background, now)?.take();
            let mut frame = changes(&shown, &pixels, width);
            frame.delay = if now == last { LAST_FRAME_TIME } else { time as u16 };
            encoder.write_frame(&frame).map_err(not_drawn)?;
            shown = pixels;
        }
        encoder.into_inner().map_err(not_drawn)
    }
}

/// A frame that is transparent wherever `new` is the same as `old`. Both have four bytes a pixel.
fn changes(old: &[u8], new: &[u8], width: u16) -> gif::Frame<'static> {
    let is_changed =
        |index: usize| old.get(4 * index..4 * index + 4) != Some(&new[4 * index..4 * index + 4]);
    let changed: Vec<_> = (0..new.len() / 4).filter(|&index| is_changed(index)).collect();
    // Choosing colours from the changed pixels alone is quick, and the first frame has few anyway.
    let mut colours: Vec<u8> =
        changed.iter().flat_map(|&index| &new[4 * index..4 * index + 4]).copied().collect();
    // One transparent pixel earns transparency its place in the palette.
    colours.resize((changed.len() + 1).next_multiple_of(width.into()) * 4, 0);
    let rows = (colours.len() / 4 / usize::from(width)) as u16;
    let mut frame = gif::Frame::from_rgba_speed(width, rows, &mut colours, 10);
    let mut indices = vec![frame.transparent.unwrap_or(0); new.len() / 4];
    changed.iter().zip(frame.buffer.iter()).for_each(|(&index, &colour)| indices[index] = colour);
    frame.height = (indices.len() / usize::from(width)) as u16;
    frame.buffer = indices.into();
    frame
}
