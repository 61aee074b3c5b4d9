//! Browsers. The page in `web/` does whatever needs the DOM, through `globalThis.conicGolf`.

use std::io;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use geo_levels::save::Storage;
use wasm_bindgen::prelude::*;

use super::{Notice, PROGRESS_FILE, Request, post};
use crate::text::{Text, tr};

/// Shaders and fonts take a few frames to reach the screen.
const FRAMES_TO_FIRST_PICTURE: u32 = 4;

#[wasm_bindgen(js_namespace = conicGolf)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(name: &str, text: &str) -> Result<(), JsValue>;
    fn ready();
    #[wasm_bindgen(js_name = setDepth)]
    fn set_depth(depth: usize);
    #[wasm_bindgen(js_name = exportProgress)]
    fn export_progress(file_name: &str, text: &str, labels: &str);
    #[wasm_bindgen(js_name = importProgress)]
    fn import_progress(labels: &str);
    fn tick();
    #[wasm_bindgen(js_name = canTick)]
    fn has_vibrator() -> bool;
    fn fail(message: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn describe(value: &JsValue) -> String;
}

/// Starts the game on the page's canvas.
#[wasm_bindgen]
pub fn start() {
    crate::run();
}

/// The page's way to post a [`Notice`].
#[wasm_bindgen]
pub fn notify(kind: &str, text: Option<String>) {
    let text = text.unwrap_or_default();
    post(match kind {
        "back" => Notice::Back,
        "exported" => Notice::Exported(text),
        "imported" => Notice::Imported(text),
        "failed" => Notice::Failed(text),
        "storage" => Notice::StorageChanged,
        "insets" => {
            let mut sides = text.split_whitespace().map(str::parse);
            Notice::Insets([(); 4].map(|()| sides.next().and_then(Result::ok).unwrap_or(0.0)))
        }
        _ => return,
    });
}

/// The engine's results in this browser, for comparing with a native build's.
#[wasm_bindgen]
pub fn transcript() -> String {
    geo_levels::transcript()
}

/// Nothing needs doing before the app is built.
pub fn prepare() {}

/// The page's canvas.
pub fn window() -> Window {
    Window {
        canvas: Some("#game".into()),
        title: "Conic Golf".into(),
        fit_canvas_to_parent: true,
        // Until it has been fitted: a desktop's size times a phone's pixel ratio is too large a texture.
        resolution: (320, 320).into(),
        // The page stops scrolling and zooming itself, and leaves the browser's shortcuts alone.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// The browser's local storage.
pub fn storage() -> Box<dyn Storage> {
    Box::new(LocalStorage)
}

/// Whether the browser can vibrate the device.
pub fn can_tick() -> bool {
    has_vibrator()
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, announce_first_picture).insert_resource(RenderErrorHandler(
        |error, _, _| {
            fail(&error.description);
            RenderErrorPolicy::StopRendering
        },
    ));
}

pub(super) fn serve(request: &Request, text: &Text) {
    let labels = |keys: [&str; 3]| {
        keys.into_iter().chain(["cancel"]).map(|key| tr!(text, key)).collect::<Vec<_>>().join("\n")
    };
    match request {
        Request::Export(save) => export_progress(
            PROGRESS_FILE,
            save,
            &labels(["export", "export-note", "export-confirm"]),
        ),
        Request::Import => import_progress(&labels(["import", "import-note", "import-confirm"])),
        Request::Tick => tick(),
        Request::Depth(depth) => set_depth(*depth),
        // At home the page holds no history entry, so the browser leaves by itself.
        Request::Leave => {}
    }
}

fn announce_first_picture(frames: Res<bevy::diagnostic::FrameCount>) {
    if frames.0 == FRAMES_TO_FIRST_PICTURE {
        ready();
    }
}

struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        read(name).map_err(|error| io::Error::other(describe(&error)))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write(name, text).map_err(|error| io::Error::other(describe(&error)))
    }
}
