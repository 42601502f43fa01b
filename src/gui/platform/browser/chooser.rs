use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;

use crate::disk::browser::{new_element, refusal, upload};
use crate::gui::platform::Job;
use crate::gui::purpose::{Choice, PathRequest};

/// Asks for a file to upload. Our own dialog asks for the name of a download.
pub fn choose_path(ctx: &egui::Context, request: PathRequest) -> Job<(PathRequest, Choice)> {
    Job::awaiting(ctx, async move {
        let choice = match request.new_name {
            Some(_) => Choice::Unavailable,
            None => ask().await.map_err(refusal)?,
        };
        Ok((request, choice))
    })
}

async fn ask() -> Result<Choice, JsValue> {
    let input: HtmlInputElement = new_element("input")?;
    input.set_type("file");
    let answered = Promise::new(&mut |answer, _| {
        for event in ["change", "cancel"] {
            let _ = input.add_event_listener_with_callback(event, &answer);
        }
    });
    input.click();
    JsFuture::from(answered).await?;
    match input.files().and_then(|files| files.get(0)) {
        Some(file) => Ok(Choice::Path(upload(&file).await)),
        None => Ok(Choice::Cancelled),
    }
}
