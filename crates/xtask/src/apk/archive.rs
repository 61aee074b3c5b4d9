//! Packing the APK, and checking it once it is signed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{LIBRARY, MIN_SDK, TARGET_SDK, activity, report};
use crate::shell::{command, run};
use crate::{cross, licences};

const FRAMEWORK: &str = "/usr/share/android-framework-res/framework-res.apk";
const LIBRARY_FOLDER: &str = "lib/arm64-v8a";
const MOST_BYTES: u64 = 10_000_000;

/// Packs `library` with what is in `sources`, working in `folder`. Returns the unsigned APK.
pub fn pack(sources: &Path, library: &Path, folder: &Path) -> Result<PathBuf> {
    // smali reports success even when it fails, so remove any earlier output that could hide that.
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder.join(LIBRARY_FOLDER))?;
    fs::copy(library, folder.join(LIBRARY_FOLDER).join(LIBRARY))?;
    let tool = |line: &str| {
        let mut tool = command(line);
        tool.current_dir(folder);
        tool
    };

    let mut smali = tool(&format!("smali assemble --api {MIN_SDK} --output classes.dex"));
    run(smali.arg(sources.join(activity::FILE)))?;
    ensure!(folder.join("classes.dex").exists(), "{} does not assemble", activity::FILE);

    let assets = folder.join("assets");
    fs::create_dir_all(&assets)?;
    fs::copy(sources.join("../LICENSE"), assets.join("LICENSE.txt"))?;
    fs::copy(sources.join("../assets/fonts/OFL.txt"), assets.join("LICENSE-Inter.txt"))?;
    fs::write(assets.join(licences::FILE), cross::ANDROID.licences(&["game"])?)?;

    let version = env!("CARGO_PKG_VERSION");
    let mut aapt = tool(&format!(
        "aapt package -F loose.apk -I {FRAMEWORK} -A assets -0 arsc --min-sdk-version {MIN_SDK} \
         --target-sdk-version {TARGET_SDK} --version-name {version} --version-code {}",
        version_code(version).context("the version does not fit an Android version code")?
    ));
    run(aapt
        .arg("-M")
        .arg(sources.join("AndroidManifest.xml"))
        .arg("-S")
        .arg(sources.join("res")))?;
    run(&mut tool(&format!("aapt add loose.apk classes.dex {LIBRARY_FOLDER}/{LIBRARY}")))?;
    run(&mut tool("zipalign 4 loose.apk aligned.apk"))?;
    Ok(folder.join("aligned.apk"))
}

/// A number that grows with the version, since Android refuses to install a lower one.
fn version_code(version: &str) -> Option<u32> {
    version.split(['.', '-', '+']).take(3).try_fold(0, |code, part| {
        Some(code * 1000 + part.parse().ok().filter(|&part: &u32| part < 1000)?)
    })
}

/// Checks a signed APK that should start the activity of this `class`.
pub fn check(apk: &Path, class: &str) -> Result<()> {
    let ask = |line| report(command(line).arg(apk));
    check_signature(&ask("apksigner verify --verbose")?)?;
    check_alignment(&ask("zipalign -c -v 4")?)?;
    let tree = report(command("aapt dump xmltree").arg(apk).arg("AndroidManifest.xml"))?;
    check_manifest(&(ask("aapt dump badging")? + &tree), class)?;
    check_contents(&ask("aapt list -v")?)?;
    check_size(fs::metadata(apk)?.len())
}

fn check_signature(verdict: &str) -> Result<()> {
    let has_v2 = verdict.contains("(APK Signature Scheme v2): true");
    ensure!(has_v2, "the APK has no v2 signature, which Android 11 and later require");
    Ok(())
}

fn check_alignment(verdict: &str) -> Result<()> {
    // Versions of zipalign differ in how they spell "successful".
    ensure!(verdict.contains("Verification succes"), "the APK is not aligned:\n{verdict}");
    Ok(())
}

fn check_manifest(dump: &str, class: &str) -> Result<()> {
    let line = |words: &str| dump.lines().find(|line| line.contains(words));
    if let Some(permission) = line("uses-permission") {
        bail!("the game needs no permission, but the manifest has {permission}");
    }
    let has_no_backup = line("android:allowBackup").is_some_and(|it| it.ends_with(")0x0"));
    ensure!(has_no_backup, "nothing may leave the device, but the manifest allows a cloud backup");
    let library = LIBRARY.trim_start_matches("lib").trim_end_matches(".so");
    for expected in [
        &format!("sdkVersion:'{MIN_SDK}'"),
        &format!("targetSdkVersion:'{TARGET_SDK}'"),
        "application: label='Conic Golf' icon='res/mipmap-anydpi",
        &format!("launchable-activity: name='{}'", class.replace('/', ".")),
        "=\"android.app.lib_name\"",
        &format!("=\"{library}\""),
        "=\"android.intent.action.SEND\"",
        "=\"conicgolf\"",
        "native-code: 'arm64-v8a'",
    ] {
        ensure!(line(expected).is_some(), "the manifest lacks {expected}");
    }
    Ok(())
}

fn check_contents(listing: &str) -> Result<()> {
    let entry = |name: &str| {
        let line = listing.lines().find(|line| line.split_whitespace().last() == Some(name));
        line.with_context(|| format!("the APK lacks {name}"))
    };
    entry("classes.dex")?;
    entry(&format!("{LIBRARY_FOLDER}/{LIBRARY}"))?;
    let is_stored = entry("resources.arsc")?.contains("Stored");
    ensure!(is_stored, "resources.arsc is compressed, which Android 11 and later refuse");
    Ok(())
}

fn check_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= MOST_BYTES, "the APK has {bytes} bytes, and may have {MOST_BYTES}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::assert_catches;
    use super::*;

    #[test]
    fn version_codes_grow_with_versions() {
        let codes = ["0.1.0", "0.1.999", "0.2.0-beta.1", "1.0.0", "1.0.1000"].map(version_code);
        assert_eq!(codes, [Some(1000), Some(1999), Some(2000), Some(1_000_000), None]);
    }

    #[test]
    fn an_old_signature_is_caught() {
        let verdict = "Verifies\nVerified using v2 scheme (APK Signature Scheme v2): true";
        assert_catches(check_signature, verdict, &[["true", "false", "no v2 signature"]]);
    }

    #[test]
    fn a_misaligned_entry_is_caught() {
        let verdict = "   20228 resources.arsc (OK)\nVerification succesful";
        assert_catches(check_alignment, verdict, &[["succesful", "FAILED", "not aligned"]]);
    }

    #[test]
    fn a_wrong_manifest_is_caught() {
        let dump = "sdkVersion:'26'\n\
            targetSdkVersion:'34'\n\
            application: label='Conic Golf' icon='res/mipmap-anydpi-v26/icon.xml'\n\
            launchable-activity: name='a.Main'  label='' icon=''\n\
            main\n\
            native-code: 'arm64-v8a'\n\
            A: android:name(0x01010003)=\"android.app.lib_name\"\n\
            A: android:name(0x01010003)=\"android.intent.action.SEND\"\n\
            A: android:allowBackup(0x01010280)=(type 0x12)0x0\n\
            A: android:scheme(0x01010027)=\"conicgolf\"\n\
            A: android:value(0x01010024)=\"conic_golf\"";
        let faults = [
            ["main", "uses-permission: name='android.permission.INTERNET'", "INTERNET"],
            ["'26'", "'28'", "sdkVersion:'26'"],
            ["'34'", "'29'", "targetSdkVersion:'34'"],
            ["anydpi-v26/icon.xml", "mdpi/icon.png", "icon="],
            ["a.Main", "a.Other", "launchable-activity"],
            ["lib_name", "library", "lib_name"],
            ["conic_golf", "main", "conic_golf"],
            ["0x12)0x0", "0x12)0xffffffff", "backup"],
            ["allowBackup", "other", "backup"],
            ["SEND", "EDIT", "SEND"],
            ["conicgolf", "golf", "conicgolf"],
            ["arm64-v8a", "x86_64", "native-code"],
        ];
        assert_catches(|dump| check_manifest(dump, "a/Main"), dump, &faults);
    }

    #[test]
    fn a_missing_or_compressed_entry_is_caught() {
        let listing = "
    1120  Stored     1120   0%     20183  01-01-80 00:00  fe747939  resources.arsc
     880  Deflate     499  43%     21347  01-01-80 00:00  2d33035f  classes.dex
  402112  Deflate  180321  55%     21887  01-01-80 00:00  31bb4310  lib/arm64-v8a/libconic_golf.so";
        let faults = [
            ["classes.dex", "classes.jar", "lacks classes.dex"],
            ["libconic_golf", "libgame", "lacks lib/"],
            ["Stored", "Deflate", "compressed"],
        ];
        assert_catches(check_contents, listing, &faults);
    }

    #[test]
    fn ten_megabytes_is_the_most() {
        assert!(check_size(10_000_000).is_ok() && check_size(10_000_001).is_err());
    }
}
