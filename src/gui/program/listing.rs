//! One source file with numbered lines. Only what is in view is laid out.

use std::cell::Cell;
use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{
    Align2, Color32, Frame, Rect, ScrollArea, Sense, TextFormat, TextStyle, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use crate::gui::widgets::theme::{Colours, colours};
use crate::language::excerpt;
use crate::syntax::{Code, SourceFile, SourceLanguage, TokenKind};

const ROW_HEIGHT: f32 = 19.0;
const TAB_COLUMNS: usize = 4;
/// A screen reader is given at most this many characters of a line.
const MOST_READ_OUT: usize = 200;

/// A line that stands out.
pub struct LineMark {
    pub line: usize,
    pub fill: Color32,
    pub edge: Color32,
}

pub struct SourceListing {
    /// The bytes of each line.
    lines: Vec<Range<usize>>,
    inks: Vec<TokenColour>,
    most_columns: usize,
    /// This line is to be scrolled to, unless it is in sight already.
    revealed: Cell<Option<usize>>,
}

/// Gives each character with its byte offset and the columns that it takes.
fn cells(line: &str) -> impl Iterator<Item = (usize, char, Range<usize>)> {
    let mut column = 0;
    line.char_indices().map(move |(byte, character)| {
        let start = column;
        column += match character {
            '\t' => TAB_COLUMNS - column % TAB_COLUMNS,
            _ if character.is_ascii() => 1,
            _ => 2,
        };
        (byte, character, start..column)
    })
}

fn columns(text: &str) -> usize {
    cells(text).last().map_or(0, |(.., columns)| columns.end)
}

/// A row of buttons that chooses among a program's files.
pub fn file_tabs(ui: &mut Ui, files: &[SourceFile], chosen: &mut usize) {
    ScrollArea::horizontal().id_salt("files").show(ui, |ui| {
        ui.horizontal(|ui| {
            for (index, file) in files.iter().enumerate() {
                ui.selectable_value(chosen, index, &file.name);
            }
        });
    });
}

impl SourceListing {
    pub fn new(SourceFile { name, text }: &SourceFile) -> Self {
        let language = SourceLanguage::of_path(Path::new(name))
            .or_else(|| Code::recognise(text).map(|code| code.language))
            .unwrap_or(SourceLanguage::Cpp);
        let (mut lines, mut start) = (Vec::new(), 0);
        for line in text.split('\n') {
            lines.push(start..start + line.trim_end().len());
            start += line.len() + 1;
        }
        let most_columns = text.split('\n').map(columns).max().unwrap_or(0);
        Self { lines, inks: inks(text, language), most_columns, revealed: Cell::default() }
    }

    pub fn reveal(&self, line: usize) {
        self.revealed.set(Some(line));
    }

    /// `file` is the one that the listing was made from. `goal` is a byte to scroll to.
    pub fn show(&self, ui: &mut Ui, file: &SourceFile, marks: &[LineMark], goal: Option<usize>) {
        let revealed = self.revealed.take();
        let font = TextStyle::Monospace.resolve(ui.style());
        let cell = ui.fonts_mut(|fonts| fonts.glyph_width(&font, '0'));
        let gutter = cell * (self.lines.len().to_string().len() + 3) as f32;
        let width = gutter + cell * (self.most_columns + 1) as f32;
        let size = vec2(width, ROW_HEIGHT * self.lines.len() as f32);
        let mut area = ScrollArea::both().id_salt(&file.name).auto_shrink(false);
        if let Some(byte) = goal {
            let (row, column) = self.place(&file.text, byte);
            let room = ui.available_size() - vec2(gutter, 0.0);
            let place = vec2(cell * column as f32, ROW_HEIGHT * row as f32);
            let mut offset = (place - room / 2.0).min(size - room).max(Vec2::ZERO);
            // The starts of the lines stay in view if they can.
            if place.x < room.x * 0.8 {
                offset.x = 0.0;
            }
            area = area.scroll_offset(offset);
        }
        let frame = Frame::new().fill(colours(ui).card).stroke((1.0, colours(ui).outline));
        frame.show(ui, |ui| {
            area.show_viewport(ui, |ui, view| {
                ui.set_min_size(size);
                let (corner, colours) = (ui.max_rect().min, colours(ui));
                if let Some(line) = revealed {
                    let middle = corner + vec2(view.center().x, ROW_HEIGHT * (line as f32 - 0.5));
                    ui.scroll_to_rect(
                        Rect::from_center_size(middle, vec2(1.0, 3.0 * ROW_HEIGHT)),
                        None,
                    );
                }
                let first_column = (view.left() / cell) as usize;
                let in_view = first_column..(view.right() / cell) as usize + 1;
                let last_row = ((view.bottom() / ROW_HEIGHT) as usize + 1).min(self.lines.len());
                for row in (view.top() / ROW_HEIGHT) as usize..last_row {
                    let start = corner + vec2(view.left(), ROW_HEIGHT * row as f32);
                    let rect = Rect::from_min_size(start, vec2(view.width(), ROW_HEIGHT));
                    let mark = marks.iter().find(|mark| mark.line == row + 1);
                    if let Some(mark) = mark {
                        ui.painter().rect_filled(rect, 0, mark.fill);
                        ui.painter().rect_filled(rect.with_max_x(start.x + 4.0), 0, mark.edge);
                    }
                    let ink = if mark.is_some() { colours.text } else { colours.weak };
                    let end = rect.left_center() + vec2(gutter - 1.5 * cell, 0.0);
                    ui.painter().text(end, Align2::RIGHT_CENTER, row + 1, font.clone(), ink);
                    let galley = ui.painter().layout_job(self.job(ui, &file.text, row, &in_view));
                    let place = pos2(start.x + gutter, rect.center().y - galley.size().y / 2.0);
                    ui.painter().galley(place, galley, colours.text);
                    ui.interact(rect, ui.scope_id().with(row), Sense::hover()).widget_info(|| {
                        let line = excerpt(&file.text[self.lines[row].clone()], MOST_READ_OUT);
                        WidgetInfo::labeled(Role::Label, true, format!("{} {line}", row + 1))
                    });
                }
            });
        });
    }

    /// The row and the column of a byte.
    fn place(&self, text: &str, byte: usize) -> (usize, usize) {
        let row = self.lines.partition_point(|line| line.start <= byte) - 1;
        (row, columns(&text[self.lines[row].start..byte]))
    }

    fn job(&self, ui: &Ui, text: &str, row: usize, in_view: &Range<usize>) -> LayoutJob {
        let (line, font) = (self.lines[row].clone(), TextStyle::Monospace.resolve(ui.style()));
        let cells: Vec<_> = cells(&text[line.clone()])
            .skip_while(|(.., columns)| columns.end <= in_view.start)
            .take_while(|(.., columns)| columns.start < in_view.end)
            .collect();
        let (mut job, inks) = (LayoutJob::default(), &self.inks[line]);
        for run in cells.chunk_by(|a, b| inks[a.0] == inks[b.0]) {
            let mut words = String::new();
            for (_, character, columns) in run {
                if character.is_control() {
                    words += &" ".repeat(columns.end - columns.start.max(in_view.start));
                } else {
                    words.push(*character);
                }
            }
            let colour = inks[run[0].0].colour(colours(ui));
            job.append(&words, 0.0, TextFormat::simple(font.clone(), colour));
        }
        job
    }
}

#[test]
fn a_place_counts_tabs_and_wide_characters() {
    let file = SourceFile { name: "a.c".into(), text: "a\r\n \t/*迷*/x\n".into() };
    assert_eq!(SourceListing::new(&file).place(&file.text, file.text.find('x').unwrap()), (1, 10));
}

/// The common keywords of all the languages.
const KEYWORDS: &str = "and as auto bool boolean break case catch char class const continue def \
    default define do double elif else enum except false False final float fn for from global if \
    impl import in include inline int let long loop mut namespace new None not null or pass \
    private pub public return short sizeof static struct switch this throws true True try typedef \
    unsigned use using void while";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenColour {
    Plain,
    Keyword,
    Number,
    Quoted,
    /// The space between tokens counts as a comment too.
    Comment,
}

impl TokenColour {
    pub fn colour(self, colours: &Colours) -> Color32 {
        match self {
            Self::Plain => colours.text,
            Self::Keyword => colours.keyword,
            Self::Number => colours.accent,
            Self::Quoted => colours.good,
            Self::Comment => colours.weak,
        }
    }
}

/// Returns one colour for each byte of `text`.
pub fn inks(text: &str, language: SourceLanguage) -> Vec<TokenColour> {
    let keywords: HashSet<_> = KEYWORDS.split(' ').collect();
    let mut inks = vec![TokenColour::Comment; text.len()];
    for token in Code::new(text, language).tokens {
        inks[token.bytes].fill(match token.kind {
            TokenKind::Word if keywords.contains(token.text) => TokenColour::Keyword,
            TokenKind::Word | TokenKind::Symbol => TokenColour::Plain,
            TokenKind::Number => TokenColour::Number,
            TokenKind::Quoted | TokenKind::Header => TokenColour::Quoted,
        });
    }
    inks
}
