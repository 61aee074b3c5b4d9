//! The Android app, built without the SDK or the NDK, and checked as far as it can be without a
//! phone. Each check reads what a tool reports of the result.

mod activity;
mod archive;
mod key;
mod library;
mod phone;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::setup::needs::{JDK, Need, Probe, RUST_SRC, linux};
use crate::{cross, shell};
use activity::Activity;
use key::Key;
use phone::Phone;

/// Android 8, the first with AAudio.
const MIN_SDK: u32 = 26;
const TARGET_SDK: u32 = 34;
const LIBRARY: &str = "libconic_golf.so";
/// The most that the APK may weigh, in bytes.
const BUDGET: u64 = 8_000_000;

/// To build and check the APK.
const NEEDS: &[Need] = &[
    RUST_SRC,
    JDK,
    debian("aapt", "aapt version"),
    debian("android-framework-res", "aapt list /usr/share/android-framework-res/framework-res.apk"),
    debian("apksigner", "apksigner --version"),
    debian("libsmali-java", "smali --version"),
    // Probed with `which`, since zipalign has no option that succeeds without a file.
    debian("zipalign", "which zipalign"),
];

const fn debian(name: &'static str, probe: &'static str) -> Need {
    let why = "to pack the APK (Debian and Ubuntu have it)";
    Need { name, why, probe: Probe::Command(probe), source: linux([name; 3]) }
}

/// What to do with the APK.
#[derive(clap::Args)]
pub struct Options {
    /// Then install it on the attached phone, start it, and print its log
    #[arg(long)]
    run: bool,
}

impl Options {
    /// What the machine must have for all that is asked.
    pub fn needs(&self) -> Vec<Need> {
        NEEDS.iter().copied().chain(self.run.then_some(phone::ADB)).collect()
    }
}

/// Builds `dist/conic-golf.apk`, which appears only if it passes every check.
pub fn build(options: &Options) -> Result<()> {
    let root = shell::workspace_root()?;
    let sources = root.join("android");
    let work = shell::target_dir()?.join("apk");

    // Run the quick checks before the link, which takes minutes.
    let phone = options.run.then(|| Phone::attached("adb".as_ref())).transpose()?;
    let key = Key::find_or_make()?;
    let activity = Activity::parse(&read(&sources.join(activity::FILE))?)?;
    activity.check()?;
    activity::check_against_platform()?;

    let link_arguments = library::prepare_link(&work.join("stubs"))?;
    let library = cross::ANDROID.build("game", &link_arguments)?.join(LIBRARY);
    library::check(&library, &read(&sources.join(library::IMPORTS))?, &activity.native_symbols())?;

    let apk = archive::pack(&sources, &library, &work.join("contents"))?;
    key.sign(&apk)?;
    archive::check(&apk, &activity.class)?;

    let shipped = root.join("dist/conic-golf.apk");
    fs::create_dir_all(root.join("dist"))?;
    let bytes = fs::copy(&apk, &shipped).context("cannot write to dist")?;
    eprintln!("{}: {:.2} MB, signed with {key}", shipped.display(), bytes as f64 / 1e6);
    ensure!(bytes <= BUDGET, "the APK is over its budget of {BUDGET} bytes");
    phone.map_or(Ok(()), |phone| phone.run(&shipped, &mut std::io::stdout(), phone::PATIENCE))
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// What a tool prints, in English. If it fails, that is the error.
fn report(tool: &mut Command) -> Result<String> {
    let name = tool.get_program().display().to_string();
    let output =
        tool.env("LC_ALL", "C").output().with_context(|| format!("cannot start {name}"))?;
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    ensure!(output.status.success(), "{name} failed ({}):\n{out}{err}", output.status);
    Ok(out.into_owned())
}

/// Asserts that `check` accepts `good`, and that after each `[from, to, complaint]` replacement it
/// fails with that complaint.
#[cfg(test)]
fn assert_catches(check: impl Fn(&str) -> Result<()>, good: &str, faults: &[[&str; 3]]) {
    check(good).unwrap();
    for [from, to, complaint] in faults {
        let error = check(&good.replace(from, to)).expect_err(complaint).to_string();
        assert!(error.contains(complaint), "{error}");
    }
}
