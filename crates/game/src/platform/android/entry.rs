//! The entry points that Android calls, and the raw JNI handles that it provides.

#![allow(unsafe_code, reason = "Android finds these functions by name, and lends raw pointers")]

use std::ffi::c_int;

use android_java::{Java, Result};
use bevy::android::ANDROID_APP;
use bevy::android::android_activity::AndroidApp;
use bevy::app::AppExit;
use jni::objects::JObject;
use jni::sys::{JNI_TRUE, jboolean, jint};
use jni::{JNIEnv, JavaVM};

use super::typing;

const RESULT_OK: jint = -1;
const BUTTON_POSITIVE: jint = -1;

unsafe extern "C" {
    /// Unlike `exit`, this runs no C++ destructors, which the system's threads may still depend on.
    pub safe fn _exit(status: c_int) -> !;
}

// std links to these symbols for backtraces, but libc has them only from Android 11, so the library
// would not load on older versions. These stubs make every backtrace empty.
std::arch::global_asm!(
    ".irp name, _Unwind_Backtrace, _Unwind_FindEnclosingFunction, _Unwind_GetCFA, _Unwind_GetIP",
    r".globl \name",
    r".hidden \name",
    r"\name:",
    ".endr",
    "mov x0, #0",
    "ret",
);

/// Runs the game on this thread. winit cannot start twice in one process, so the process ends with it.
pub fn run_activity(app: AndroidApp, run: fn() -> AppExit) {
    let has_failed = ANDROID_APP.set(app).is_err() || run().is_error();
    _exit(has_failed.into());
}

/// `NativeActivity` would wait here for `android_main` to return, but winit ignores the event, and
/// the app would hang. The game saved when it lost its window.
#[unsafe(no_mangle)]
extern "system" fn Java_game_conicgolf_MainActivity_onDestroy(_: JNIEnv, _activity: JObject) {
    _exit(0);
}

/// The system's bars may have moved, which winit does not report.
#[unsafe(no_mangle)]
extern "system" fn Java_game_conicgolf_MainActivity_onLaidOut(_: JNIEnv, _activity: JObject) {
    super::wake();
}

/// The document picker has closed.
#[unsafe(no_mangle)]
extern "system" fn Java_game_conicgolf_MainActivity_onActivityResult(
    env: JNIEnv,
    _activity: JObject,
    request: jint,
    result: jint,
    answer: JObject,
) {
    if result == RESULT_OK {
        let answer = env.new_global_ref(answer).map_err(|error| error.to_string());
        super::report(answer.and_then(|answer| super::finish_transfer(request, answer)));
    }
}

/// The game was started or brought forward, perhaps with a link.
#[unsafe(no_mangle)]
extern "system" fn Java_game_conicgolf_MainActivity_onNewIntent(
    env: JNIEnv,
    _activity: JObject,
    intent: JObject,
) {
    respond(&env, |java| super::receive(java, &intent));
}

/// A button of the text dialog was pressed.
#[unsafe(no_mangle)]
extern "system" fn Java_game_conicgolf_MainActivity_onClick(
    env: JNIEnv,
    _activity: JObject,
    _dialog: JObject,
    button: jint,
) {
    respond(&env, |java| typing::close(java, button == BUTTON_POSITIVE));
}

/// The text dialog was left by Back, or by a tap beside it.
#[unsafe(no_mangle)]
extern "system" fn Java_game_conicgolf_MainActivity_onCancel(
    env: JNIEnv,
    _activity: JObject,
    _dialog: JObject,
) {
    respond(&env, |java| typing::close(java, false));
}

/// The keyboard's Done or Enter was pressed in the text dialog.
#[unsafe(no_mangle)]
extern "system" fn Java_game_conicgolf_MainActivity_onEditorAction(
    env: JNIEnv,
    _activity: JObject,
    _field: JObject,
    _action: jint,
    _key: JObject,
) -> jboolean {
    respond(&env, |java| typing::close(java, true));
    JNI_TRUE
}

/// Runs `job` inside a call from Java, which may come before `android_main` has begun.
fn respond(env: &JNIEnv, job: impl FnOnce(&mut Java) -> Result<()>) {
    let vm = env.get_java_vm().map_err(|error| error.to_string());
    super::report(vm.and_then(|vm| android_java::with(&vm, job)));
}

/// Runs `job` on this thread, with the activity.
pub fn with_activity<T>(job: impl FnOnce(&mut Java, &JObject) -> Result<T>) -> Result<T> {
    let app = ANDROID_APP.get().ok_or("the activity has not started")?;
    // SAFETY: these are the process's VM and a global reference, which `app` holds for good.
    // Dropping a `JObject` deletes nothing.
    let (vm, activity) = unsafe {
        (JavaVM::from_raw(app.vm_as_ptr().cast()), JObject::from_raw(app.activity_as_ptr().cast()))
    };
    android_java::with(&vm.map_err(|error| error.to_string())?, |java| job(java, &activity))
}
