//! Trying the APK on a phone, through `adb`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::report;
use crate::setup::needs::{Need, Probe, linux};

/// To reach a phone.
pub const ADB: Need = Need {
    name: "adb",
    why: "to install the game on a phone",
    probe: Probe::Command("adb version"),
    source: linux(["adb", "android-tools", "android-tools"]),
};
/// How long a first frame may take.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// How many times the log is read meanwhile.
const LOOKS: u32 = 15;

const PACKAGE: &str = "game.conicgolf";
/// The game's own lines, whatever else Rust prints, and the system's reports of crashes.
const READ_LOG: &str = "logcat -d -v brief -s ConicGolf RustStdoutStderr AndroidRuntime:E DEBUG:F";
/// What `crates/game/src/platform/android/log.rs` writes.
const DREW: &str = "drew a frame";
/// Log lines that mean failure: the game's own fatal error, and the system's crash reports.
const FAILURES: [&str; 3] = ["stopped: ", "Process: game.conicgolf", ">>> game.conicgolf <<<"];

/// The one phone that is attached, or that `ANDROID_SERIAL` names.
pub struct Phone {
    adb: PathBuf,
}

impl Phone {
    /// Fails unless the program `adb` finds one that is ready.
    pub fn attached(adb: &Path) -> Result<Self> {
        let phone = Self { adb: adb.into() };
        report(&mut phone.adb("get-state")).context(
            "found no one phone to use: attach it, turn on USB debugging in its Developer options, \
             and accept the question on its screen. Of several, ANDROID_SERIAL picks one",
        )?;
        Ok(phone)
    }

    /// Installs `apk`, starts it and writes its log to `out`. Fails unless it draws a frame and
    /// keeps running.
    pub fn run(&self, apk: &Path, out: &mut impl Write, patience: Duration) -> Result<()> {
        // `-r` keeps the saves. Uninstalling would not, so that is left to the phone's owner.
        if let Err(error) = report(self.adb("install -r").arg(apk)) {
            ensure!(
                !error.to_string().contains("INSTALL_FAILED_UPDATE_INCOMPATIBLE"),
                "the game on the phone was signed with another key. Export its progress, then \
                 remove it with `adb uninstall {PACKAGE}`"
            );
            return Err(error);
        }
        report(&mut self.adb("logcat -c"))?;
        report(&mut self.adb(&format!("shell am start -S -n {PACKAGE}/.MainActivity")))?;

        let has_failed = |log: &str| FAILURES.iter().any(|sign| log.contains(sign));
        let mut log = String::new();
        for _ in 0..LOOKS {
            // Read the log once more after the first frame, since a driver may fail on the second.
            let had_drawn = log.contains(DREW);
            thread::sleep(patience / LOOKS);
            log = report(&mut self.adb(READ_LOG))?;
            if had_drawn || has_failed(&log) {
                break;
            }
        }
        writeln!(out, "{}", log.replace(|it: char| it.is_control() && it != '\n', ""))?;
        match (log.contains(DREW), has_failed(&log)) {
            (true, false) => Ok(writeln!(out, "The game drew a frame, and is running.")?),
            (true, true) => bail!("the game drew a frame, and then stopped"),
            (false, true) => bail!("the game stopped before it drew a frame"),
            (false, false) => {
                bail!("the game drew no frame in {patience:?}. Is the phone unlocked?")
            }
        }
    }

    fn adb(&self, arguments: &str) -> Command {
        let mut adb = Command::new(&self.adb);
        adb.args(arguments.split(' '));
        adb
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;

    use super::*;

    const FRAME: &str = "W/ConicGolf( 77): drew a frame with gl on Mali-G52\n";

    /// The outcome, the output and adb's calls, with a phone that holds these files.
    fn run_with(files: &[(&str, &str)]) -> (Result<(), String>, String, String) {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        let adb = folder.path().join("adb");
        let stand_in = crate::shell::workspace_root().unwrap().join("android/stand-in-adb");
        std::os::unix::fs::symlink(stand_in, &adb).unwrap();
        let mut out = Vec::new();
        let outcome = Phone::attached(&adb)
            .and_then(|phone| phone.run("my game.apk".as_ref(), &mut out, Duration::ZERO));
        let calls = fs::read_to_string(folder.path().join("calls")).unwrap();
        (outcome.map_err(|error| format!("{error:#}")), String::from_utf8(out).unwrap(), calls)
    }

    #[test]
    fn a_game_that_draws_is_reported_with_its_log() {
        let (outcome, out, calls) = run_with(&[("on-start", FRAME)]);
        assert_eq!(outcome, Ok(()));
        assert!(out.contains("Mali-G52") && out.ends_with("is running.\n"), "{out}");
        assert!(calls.starts_with("get-state\ninstall -r my game.apk\nlogcat -c\nshell am start"));
    }

    #[test]
    fn each_way_to_fail_is_named_and_nothing_is_uninstalled() {
        let stopped = "W/ConicGolf( 77): stopped: no driver\n";
        let crashed = format!("{FRAME}F/DEBUG( 80): pid: 77  >>> game.conicgolf <<<\n");
        for (file, cause, printed) in [
            (("unplugged", ""), "USB debugging", ""),
            (("refusal", "INSTALL_FAILED_UPDATE_INCOMPATIBLE"), "Export its progress", ""),
            (("refusal", "INSTALL_FAILED_NO_MATCHING_ABIS"), "NO_MATCHING_ABIS", ""),
            (("on-start", stopped), "stopped before", "no driver"),
            (("on-start", &crashed), "and then stopped", "pid: 77"),
            // A frame in the log of an earlier run proves nothing.
            (("log", FRAME), "drew no frame", ""),
        ] {
            let (outcome, out, calls) = run_with(&[file]);
            assert!(outcome.as_ref().is_err_and(|error| error.contains(cause)), "{outcome:?}");
            assert!(out.contains(printed) && !calls.contains("uninstall"), "{out}");
        }
    }

    #[test]
    fn the_game_logs_the_words_that_are_waited_for() {
        let log = include_str!("../../../game/src/platform/android/log.rs");
        let quit = include_str!("../../../game/src/platform/android/mod.rs");
        assert!(log.contains(DREW) && log.contains("\"ConicGolf\"") && quit.contains(FAILURES[0]));
    }
}
