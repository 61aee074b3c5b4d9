//! Browsers. The page in `web/` does whatever needs the DOM, through `globalThis.conicGolf`.

mod elements;
pub mod lettering;

use std::io;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::render::settings::RenderCreation;
use geo_save::Storage;
use wasm_bindgen::prelude::*;

use super::{Install, Persistence, PlatformEvent, Question, Request, post};
use crate::platform::Translate;
use crate::platform::{Playback, RATE};

/// Shaders and fonts take a few frames to reach the screen.
const FRAMES_TO_FIRST_PICTURE: u32 = 4;

#[wasm_bindgen(js_namespace = conicGolf)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(name: &str) -> Result<(), JsValue>;
    fn ready();
    #[wasm_bindgen(js_name = setDepth)]
    fn set_depth(depth: usize);
    #[wasm_bindgen(js_name = exportFile)]
    fn export_file(name: &str, text: &str, labels: &str);
    #[wasm_bindgen(js_name = importFile)]
    fn import_file(labels: &str);
    fn share(title: &str, words: &str, link: &str, labels: &str);
    fn paste(labels: &str);
    fn ask(label: &str, text: &str, is_number: bool, labels: &str);
    #[wasm_bindgen(js_name = address)]
    fn page_address() -> String;
    /// The local date, as the digits YYYYMMDD.
    #[wasm_bindgen(js_name = today)]
    fn date_digits() -> u32;
    #[wasm_bindgen(js_name = languages)]
    fn browser_languages() -> String;
    fn announce(words: &str);
    #[wasm_bindgen(js_name = noteFrame)]
    pub(super) fn note_frame(milliseconds: f64);
    fn tick();
    #[wasm_bindgen(js_name = canTick)]
    fn has_vibrator() -> bool;
    fn fail(message: &str);
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(id: u32, samples: &[f32], rate: u32, volume: f32, pitch: f32);
    #[wasm_bindgen(js_name = loopMusic)]
    fn loop_music(id: u32, samples: &[f32], rate: u32, volume: f32, pitch: f32);
    #[wasm_bindgen(js_name = stopMusic)]
    fn stop_music();
    fn persist();
    fn install();
    #[wasm_bindgen(js_name = copyProgress)]
    fn copy_progress(progress: &str, labels: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn describe(value: &JsValue) -> String;
}

/// The page's way to post a [`PlatformEvent`].
#[wasm_bindgen]
pub fn notify(kind: &str, text: Option<String>, bytes: Option<Vec<u8>>) {
    if kind == "answered" {
        return post(PlatformEvent::Answered(text));
    }
    let text = text.unwrap_or_default();
    post(match kind {
        "back" => PlatformEvent::Back,
        "exported" => PlatformEvent::Exported(text),
        "received" => PlatformEvent::Received(text),
        "file" => PlatformEvent::File { name: text, bytes: bytes.unwrap_or_default() },
        "date" => PlatformEvent::DateChanged,
        "copied" => PlatformEvent::Copied,
        "progress-copied" => PlatformEvent::ProgressCopied,
        "pinched" => PlatformEvent::Pinched(text.parse().unwrap_or(1.0)),
        "installable" => PlatformEvent::Installable(match text.as_str() {
            "prompt" => Some(Install::Prompt),
            "by-hand" => Some(Install::ByHand),
            "apart" => Some(Install::Apart),
            _ => None,
        }),
        "failed" => PlatformEvent::Failed(text),
        "storage" => PlatformEvent::StorageChanged,
        "insets" => {
            let mut sides = text.split_whitespace().map(str::parse);
            PlatformEvent::Insets(
                [(); 4].map(|()| sides.next().and_then(Result::ok).unwrap_or(0.0)),
            )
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
pub fn prepare(_: fn(&str) -> String) {}

/// The page's canvas.
pub fn window() -> Window {
    Window {
        canvas: Some("#game".into()),
        title: "Conic Golf".into(),
        fit_canvas_to_parent: true,
        // Small until it is fitted to the page: a desktop's size times a phone's pixel ratio is too
        // large a texture.
        resolution: (320, 320).into(),
        // The page blocks scrolling and zooming by itself, and must leave the browser's shortcuts
        // working.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// WebGL2.
pub fn renderer(_: &App) -> RenderCreation {
    default()
}

pub fn play(Playback { id, clip, volume, pitch }: Playback) {
    play_sound(id, &clip.0, RATE.get(), volume, pitch);
}

/// Plays `music` in a loop, in place of any other.
pub fn play_music(music: Option<Playback>) {
    match music {
        Some(Playback { id, clip, volume, pitch }) => {
            loop_music(id, &clip.0, RATE.get(), volume, pitch)
        }
        None => stop_music(),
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

/// The page has a real field, which a phone's keyboard can type into.
pub fn has_text_dialog() -> bool {
    true
}

/// The page's own address, without a query or a fragment.
pub fn address() -> Option<String> {
    Some(page_address())
}

/// The browser's languages, the favourite first, as tags such as `pl-PL`.
pub fn languages() -> Vec<String> {
    browser_languages().split(' ').map(str::to_owned).collect()
}

/// The local year, month and day.
pub fn today() -> (i32, u32, u32) {
    let digits = date_digits();
    ((digits / 10_000).cast_signed(), digits / 100 % 100, digits % 100)
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((super::stopwatch::plugin, elements::plugin));
    app.add_systems(Last, announce_first_picture).insert_resource(RenderErrorHandler(
        |error, _, _| {
            fail(&error.description);
            RenderErrorPolicy::StopRendering
        },
    ));
}

pub fn serve(request: &Request, translate: Translate) {
    // A dialog's labels, one to a line, with Cancel first.
    let labels = |keys: &[&str]| {
        keys.iter().fold(translate("cancel"), |lines, key| lines + "\n" + &translate(key))
    };
    match request {
        Request::Export { file, text: contents } => {
            export_file(file, contents, &labels(&["export-confirm", "export-note"]));
        }
        Request::Import => import_file(&labels(&["import-confirm", "import-note", "import"])),
        Request::Share { title, words, link } => {
            share(title, words, link, &labels(&["share", "share-copy"]))
        }
        Request::Paste => paste(&labels(&["paste-confirm", "paste-note", "paste-link"])),
        Request::Ask(Question { label, text: so_far, is_number }) => {
            ask(label, so_far, *is_number, &labels(&["ok"]));
        }
        Request::Announce(words) => announce(words),
        Request::Tick => tick(),
        Request::Depth(depth) => set_depth(*depth),
        Request::Persistence(Persistence::Persist) => persist(),
        Request::Persistence(Persistence::Install) => install(),
        Request::Persistence(Persistence::Copy(progress)) => {
            copy_progress(progress, &labels(&["progress-copy"]));
        }
        Request::Persistence(Persistence::Paste) => {
            paste(&labels(&["progress-paste-confirm", "progress-paste-note", "progress-paste"]));
        }
        // On the home screen the page has no history entry of its own, so the browser's Back leaves
        // it.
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
        read(name).map_err(storage_error)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write(name, text).map_err(storage_error)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove(name).map_err(storage_error)
    }
}

fn storage_error(exception: JsValue) -> io::Error {
    let is_full = describe(&exception).starts_with("QuotaExceededError");
    if is_full { io::ErrorKind::QuotaExceeded } else { io::ErrorKind::PermissionDenied }.into()
}
