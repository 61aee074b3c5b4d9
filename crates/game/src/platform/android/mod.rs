//! Android. The activity, in `android/MainActivity.smali`, only hands its events to [`entry`].
//!
//! The UI thread waits for the game's thread at each step of the activity's life, so the game's
//! thread never waits for it: requests are queued there, and answered by events.

mod entry;
pub mod lettering;
mod log;
mod typing;

use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use android_java::documents::{self, Document};
use android_java::question::Form;
use android_java::{Java, Result, activity, links};
use bevy::android::ANDROID_APP;
use bevy::prelude::*;
use bevy::window::WindowResized;
use geo_save::Storage;
use jni::objects::{GlobalRef, JObject};

pub use self::entry::run_activity;
use super::native::{Folder, LARGEST_IMPORT};
pub use super::native::{
    address, catch_panics as prepare, languages, play, play_music, renderer, today,
};
use super::{PlatformEvent, Question, Request, post, wake};
use crate::platform::Translate;

/// How long the system shows a toast. Blocking for five seconds would get the game reported as not
/// responding.
const TOAST: Duration = Duration::from_millis(3500);
/// The file that holds an export while the picker is open, since Android may kill the game
/// meanwhile. Its first line is the exported file's name.
const PENDING_EXPORT: &str = "pending-export.txt";
/// Holds the pending export in memory when storage is full, which is when the game offers one.
static UNSTORED_EXPORT: Mutex<Option<String>> = Mutex::new(None);
/// The density, in dots per inch, at which a logical pixel is a physical one.
const BASE_DENSITY: f32 = 160.0;

/// Ends the game, once the player has had time to read `sentence`.
pub fn quit(sentence: &str, reason: &str) -> ! {
    log::write(&format!("stopped: {sentence} {reason}"));
    let sentence = sentence.to_owned();
    on_ui_thread(move |java, activity| activity::toast(java, activity, &sentence));
    thread::sleep(TOAST);
    entry::_exit(1)
}

/// Small until it is measured: Bevy's default, times a phone's density, can exceed a texture's size.
pub fn window() -> Window {
    Window { resolution: (360, 640).into(), ..default() }
}

/// The app's internal folder.
pub fn storage() -> Box<dyn Storage> {
    Box::new(Folder(ANDROID_APP.get().and_then(|app| app.internal_data_path()).unwrap_or_default()))
}

/// Phones have haptics.
pub fn can_tick() -> bool {
    true
}

/// The game's surface cannot take text from the keyboard.
pub fn has_text_dialog() -> bool {
    true
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((super::native::plugin, log::plugin)).add_systems(PreUpdate, measure);
}

pub fn serve(request: &Request, translate: Translate) {
    match request.clone() {
        Request::Export { file, text: contents } => {
            let pending = format!("{file}\n{contents}");
            let is_stored = storage().write(PENDING_EXPORT, &pending).is_ok();
            if !is_stored {
                // Remove any earlier pending export, so that it is not written in place of this
                // one.
                storage().remove(PENDING_EXPORT).ok();
            }
            if let Ok(mut unstored) = UNSTORED_EXPORT.lock() {
                *unstored = (!is_stored).then_some(pending);
            }
            on_ui_thread(move |java, activity| documents::ask_to_create(java, activity, &file));
        }
        Request::Import => on_ui_thread(documents::ask_to_open),
        Request::Share { title, words, link } => {
            let text = format!("{words}\n{link}");
            on_ui_thread(move |java, activity| {
                links::share(java, activity, &title, text.trim_start())
            });
        }
        Request::Paste => on_ui_thread(|java, activity| {
            links::paste(java, activity).map(PlatformEvent::Received).map(post)
        }),
        Request::Ask(Question { label: title, text: so_far, is_number }) => {
            let buttons = [translate("ok"), translate("cancel")];
            let density = ANDROID_APP.get().and_then(|app| app.config().density());
            let scale = density.map_or(1.0, |density| density as f32 / BASE_DENSITY);
            let form = Form { title, text: so_far, is_number, buttons, scale };
            on_ui_thread(move |java, activity| typing::ask(java, activity, &form));
        }
        // A failed haptic tick is not worth reporting.
        Request::Tick => on_ui_thread(|java, activity| activity::tick(java, activity).or(Ok(()))),
        Request::Leave => on_ui_thread(activity::leave),
        Request::Announce(_) | Request::Depth(_) | Request::Persistence(_) => {}
    }
}

/// Tracks the surface's size, and the insets of the system's bars and the display cutout.
fn measure(
    window: Single<(Entity, &mut Window)>,
    mut resizes: MessageWriter<WindowResized>,
    mut platform_events: MessageWriter<PlatformEvent>,
    mut reported: Local<[f32; 4]>,
) {
    let Some(app) = ANDROID_APP.get() else { return };
    let Some(surface) = app.native_window() else { return };
    let Ok(size) = UVec2::try_from(IVec2::new(surface.width(), surface.height())) else { return };
    let (entity, mut window) = window.into_inner();
    // winit drops a resize that comes while the activity is paused.
    if window.physical_size() != size {
        window.resolution.set_physical_resolution(size.x, size.y);
        let (width, height) = window.size().into();
        resizes.write(WindowResized { window: entity, width, height });
    }

    // The surface fills the window. The content rectangle is the part that no bar covers.
    let clear = app.content_rect();
    let (right, bottom) = (size.x as i32 - clear.right, size.y as i32 - clear.bottom);
    // Before the first layout, and during a rotation, that rectangle does not fit the surface.
    let fits = clear.right > clear.left && right >= 0 && bottom >= 0;
    let insets = [clear.top, right, bottom, clear.left].map(|it| it as f32 / window.scale_factor());
    if fits && *reported != insets {
        *reported = insets;
        platform_events.write(PlatformEvent::Insets(insets));
    }
}

/// Posts the link in `intent`, if it has one, and cancels any open text dialog.
fn receive(java: &mut Java, intent: &JObject) -> Result<()> {
    let Some(link) = links::carried_by(java, intent)? else { return Ok(()) };
    let closed = typing::close(java, false);
    post(PlatformEvent::Received(link));
    closed
}

/// Writes or reads, on a thread of its own, the file that the picker returned for `request`.
fn finish_transfer(request: i32, answer: GlobalRef) -> Result<()> {
    let transfer = move |java: &mut Java, activity: &JObject| {
        let document = Document::of(java, activity, &answer)?;
        match request {
            documents::CREATE => {
                let unstored = UNSTORED_EXPORT.lock().ok().and_then(|mut it| it.take());
                let pending = unstored.or_else(|| storage().read(PENDING_EXPORT).ok().flatten());
                let parts = pending.as_deref().and_then(|pending| pending.split_once('\n'));
                let (name, contents) = parts.ok_or("the export was lost")?;
                document.write(java, contents)?;
                post(PlatformEvent::Exported(document.name(java).unwrap_or_else(|_| name.into())));
            }
            documents::OPEN => {
                let bytes = document.read(java, LARGEST_IMPORT)?;
                post(PlatformEvent::File { name: document.name(java).unwrap_or_default(), bytes });
            }
            _ => {}
        }
        Ok(())
    };
    let spawned = thread::Builder::new().spawn(|| report(entry::with_activity(transfer)));
    spawned.map(drop).map_err(|error| error.to_string())
}

fn on_ui_thread(job: impl FnOnce(&mut Java, &JObject) -> Result<()> + Send + 'static) {
    if let Some(app) = ANDROID_APP.get() {
        app.run_on_java_main_thread(Box::new(move || report(entry::with_activity(job))));
    }
}

fn report(outcome: Result<()>) {
    if let Err(cause) = outcome {
        post(PlatformEvent::Failed(cause));
    }
}
