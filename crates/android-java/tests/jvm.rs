//! The calls, on a desktop's Java VM that checks every use of JNI, against `stand-ins/`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use android_java::lettering::Paint;
use android_java::question::{Dialog, Form};
use android_java::{activity, links, with};
use jni::objects::JObject;
use jni::{InitArgsBuilder, JavaVM};

/// The environment variable that tells the test's child process where the compiled stand-ins are.
const CLASSES: &str = "CONIC_GOLF_STAND_INS";
const TEXT: &str = "Żółw 王 ملعب 🐢";

/// The VM prints its warnings itself, so it runs in a child process whose output can be read.
#[test]
fn every_call_works_and_draws_no_warning_from_the_vm() {
    if let Ok(classes) = std::env::var(CLASSES) {
        let options = InitArgsBuilder::new().option("-Xcheck:jni");
        let options = options.option(format!("-Djava.class.path={classes}")).build().unwrap();
        let vm = JavaVM::new(options).unwrap();
        for scene in [sharing, pasting, opening, typing, lettering] {
            let mut env = vm.attach_current_thread().unwrap();
            scene(&vm, &env.new_object("android/app/Activity", "()V", &[]).unwrap());
        }
        return;
    }
    let classes = tempfile::tempdir().unwrap();
    let sources = files_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stand-ins"));
    let javac = Command::new("javac").arg("-d").arg(classes.path()).args(sources).status();
    assert!(javac.expect("`cargo xtask test` installs a JDK").success());

    let mut copy = Command::new(std::env::current_exe().unwrap());
    let output = copy.arg("--nocapture").env(CLASSES, classes.path()).output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && said.contains("1 passed"), "{said}");
    assert!(!said.contains("WARNING"), "{said}");
}

fn files_below(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.into()] };
    entries.flat_map(|entry| files_below(&entry.unwrap().path())).collect()
}

/// Calls one of the stand-in activity's setup methods.
fn stage<'a>(vm: &'a JavaVM, activity: &JObject, method: &str, text: &str) -> JObject<'a> {
    let mut env = vm.get_env().unwrap();
    let (text, signature) =
        (env.new_string(text).unwrap(), "(Ljava/lang/String;)Ljava/lang/Object;");
    env.call_method(activity, method, signature, &[(&text).into()]).unwrap().l().unwrap()
}

fn showing(vm: &JavaVM, activity: &JObject) -> String {
    let mut env = vm.get_env().unwrap();
    let words = env.call_method(activity, "toString", "()Ljava/lang/String;", &[]).unwrap();
    env.get_string(&words.l().unwrap().into()).unwrap().into()
}

fn sharing(vm: &JavaVM, activity: &JObject) {
    let share = || with(vm, |java| links::share(java, activity, TEXT, "conicgolf:#golf=A"));
    share().unwrap();
    let extras =
        format!("android.intent.extra.SUBJECT={TEXT}, android.intent.extra.TEXT=conicgolf");
    let intent = format!("android.intent.action.SEND text/plain {{{extras}:#golf=A}}");
    assert_eq!(showing(vm, activity), format!("choose {TEXT}: {intent}"));

    stage(vm, activity, "refuse", "no app");
    assert_eq!(share(), Err("java.lang.IllegalStateException: no app".into()));
    with(vm, |java| activity::toast(java, activity, TEXT)).unwrap();
    assert_eq!(showing(vm, activity), TEXT);
}

fn pasting(vm: &JavaVM, activity: &JObject) {
    let paste = || with(vm, |java| links::paste(java, activity)).unwrap();
    assert_eq!(paste(), "");
    for copied in [TEXT, ""] {
        stage(vm, activity, "copy", copied);
        assert_eq!(paste(), copied);
    }
}

fn opening(vm: &JavaVM, activity: &JObject) {
    for (way, text, link) in [
        ("shared", TEXT, Some(TEXT)),
        ("viewed", "conicgolf:#golf=A", Some("conicgolf:#golf=A")),
        ("viewed", "", None),
        ("viewedFromRecentApps", "conicgolf:#golf=A", None),
    ] {
        let intent = stage(vm, activity, way, text);
        assert_eq!(with(vm, |java| links::carried_by(java, &intent)).unwrap().as_deref(), link);
    }
}

fn typing(vm: &JavaVM, activity: &JObject) {
    for (is_number, keyboard, keys) in [(false, "4001", TEXT), (true, "3002", "-2,5")] {
        let (title, text, buttons) = ("Size".into(), "7".into(), ["OK", "No"].map(String::from));
        let form = Form { title, text, is_number, buttons, scale: 2.5 };
        let dialog = with(vm, |java| Dialog::open(java, activity, &form)).unwrap();
        let expected = format!("Size +OK -No, keyboard {keyboard}, mode 5, margin 50");
        assert_eq!(showing(vm, activity), expected);
        assert_eq!(with(vm, |java| dialog.typed(java)).unwrap(), "7");
        stage(vm, activity, "type", keys);
        assert_eq!(with(vm, |java| dialog.typed(java)).unwrap(), keys);
        with(vm, |java| dialog.dismiss(java)).unwrap();
        assert_eq!(showing(vm, activity), "null");
    }
}

fn lettering(vm: &JavaVM, _: &JObject) {
    let (width, pixels) = with(vm, |java| {
        let paint = Paint::new(java, 1.0, true, [1, 2, 3])?;
        Ok((paint.measure(java, "王🐢")?, paint.draw(java, "🐢", [3, 2], 2.0)?))
    })
    .unwrap();
    let (ink, clear) = ([1, 2, 3, 255], [0; 4]);
    assert_eq!((width, pixels), (4.0, [clear, clear, clear, ink, ink, clear].concat()));
}
