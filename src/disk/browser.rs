//! What stands for files in a browser.
//!
//! A path in [`data_folder`] is a key of the browser's storage. Any other is read from what the
//! user has uploaded, and written as a download.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use wasm_bindgen::{JsCast as _, JsValue};
use web_sys::{
    Blob, CanvasRenderingContext2d, HtmlAnchorElement, HtmlCanvasElement, Storage, Url, Window,
};

use crate::format::{Cause, MAX_BYTES};
use crate::language::{Message, message};
use crate::picture::Fonts;
use crate::picture::traced_font::{self, BASELINE, EM, Glyph, SIDE};

/// More different characters than this would take seconds to trace. A note names the texts that are left.
const MOST_TRACED: usize = 2000;

thread_local! {
    static UPLOADS: RefCell<HashMap<PathBuf, Result<Vec<u8>, Message>>> = RefCell::default();
}

/// A page is not given the computer's fonts, so the characters of `text` are traced as the browser draws them.
pub fn system_fonts(text: &str) -> Fonts {
    let characters: BTreeSet<_> = text.chars().filter(|character| !character.is_ascii()).collect();
    let mut fonts = Fonts::new();
    for is_bold in [false, true] {
        if let Ok(glyphs) = trace(&characters, is_bold) {
            fonts.load_font_data(traced_font::font(&glyphs, is_bold));
        }
    }
    fonts
}

/// Leaves out the characters that the browser cannot draw either.
fn trace(characters: &BTreeSet<char>, is_bold: bool) -> Result<Vec<Glyph>, JsValue> {
    let (canvas, side): (HtmlCanvasElement, _) = (new_element("canvas")?, f64::from(SIDE));
    canvas.set_width(SIDE.into());
    canvas.set_height(SIDE.into());
    let pen: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("no 2d")?.unchecked_into();
    pen.set_font(&format!(
        "{} {EM}px system-ui, sans-serif",
        if is_bold { "bold" } else { "normal" }
    ));
    let draw = |character: char| -> Result<Glyph, JsValue> {
        let text = character.to_string();
        pen.clear_rect(0.0, 0.0, side, side);
        pen.fill_text(&text, 0.0, BASELINE.into())?;
        let pixels = pen.get_image_data(0.0, 0.0, side, side)?.data();
        let ink = pixels.chunks(4).map(|pixel| pixel[3] >= 128).collect();
        Ok(Glyph { character, advance: pen.measure_text(&text)?.width().round() as u16, ink })
    };
    let missing = draw(char::MAX)?.ink;
    let glyphs = characters.iter().take(MOST_TRACED).map(|&character| draw(character));
    glyphs.filter(|glyph| !glyph.as_ref().is_ok_and(|glyph| glyph.ink == missing)).collect()
}

/// All pages that are opened from a disk may share one storage, so the name says whose it is.
pub fn data_folder() -> PathBuf {
    "cornmaze-storage".into()
}

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn refusal(error: JsValue) -> Message {
    let error: js_sys::Object = error.unchecked_into();
    message!("browser-refused", cause = String::from(error.to_string()))
}

pub fn new_element<T: wasm_bindgen::JsCast>(tag: &str) -> Result<T, JsValue> {
    let document = window().document().ok_or("no document")?;
    Ok(document.create_element(tag)?.unchecked_into())
}

fn storage() -> Result<Storage, JsValue> {
    Ok(window().local_storage()?.ok_or("no storage")?)
}

fn key(path: &Path) -> Option<&str> {
    if path.starts_with(data_folder()) { path.to_str() } else { None }
}

pub fn stored_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.map(PathBuf::from).filter(|path| path.parent() == Some(folder)).collect()
}

pub fn remove_stored(path: &Path) {
    if let (Ok(storage), Some(key)) = (storage(), key(path)) {
        let _ = storage.remove_item(key);
    }
}

/// Reads a file that the user has chosen or dropped. [`load`] then finds it under the returned path.
pub async fn upload(file: &web_sys::File) -> PathBuf {
    let bytes = if file.size() > MAX_BYTES as f64 {
        Err(Cause::TooLarge.into())
    } else {
        let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await;
        buffer.map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec()).map_err(refusal)
    };
    let path = PathBuf::from(file.name());
    UPLOADS.with_borrow_mut(|uploads| uploads.insert(path.clone(), bytes));
    path
}

pub fn load(path: &Path) -> Result<Vec<u8>, Message> {
    let found = match key(path) {
        Some(key) => {
            let text = storage().and_then(|storage| storage.get_item(key)).map_err(refusal)?;
            text.map(|text| Ok(text.into_bytes()))
        }
        None => UPLOADS.with_borrow(|uploads| uploads.get(path).cloned()),
    };
    found.unwrap_or_else(|| Err(io::Error::from(io::ErrorKind::NotFound).into()))
}

pub fn load_standard_input() -> Result<Vec<u8>, Message> {
    load(Path::new("-"))
}

pub fn same(a: &Path, b: &Path) -> bool {
    a == b
}

pub fn is_inside(path: &Path, folder: &Path) -> bool {
    path.starts_with(folder)
}

/// A file being written, which the browser gets only when it is finished.
pub type Draft = Cursor<Vec<u8>>;

pub fn draft(_: &Path) -> Result<Draft, Message> {
    Ok(Draft::default())
}

pub fn finish(path: &Path, draft: Draft) -> Result<(), Message> {
    let bytes = draft.into_inner();
    let done = match key(path) {
        Some(key) => storage().and_then(|it| it.set_item(key, &String::from_utf8_lossy(&bytes))),
        None => download(&path.to_string_lossy(), &bytes),
    };
    done.map_err(refusal)
}

fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
    let link: HtmlAnchorElement = new_element("a")?;
    link.set_href(&Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence(&parts)?)?);
    link.set_download(name);
    link.click();
    Ok(())
}
