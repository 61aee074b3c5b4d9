//! Storage in a folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use geo_save::Storage;

/// Keeps each text in a file of its name.
pub struct Folder(pub PathBuf);

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        match fs::read(self.0.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => geo_levels::decode(&bytes?).map(Some).map_err(io::Error::other),
        }
    }

    /// The text reaches the disk under another name first, so a crash leaves the old file whole.
    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let draft = self.0.join(format!("{name}.{}.tmp", std::process::id()));
        let written = File::create(&draft)
            .and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.sync_all()))
            .and_then(|()| fs::rename(&draft, self.0.join(name)));
        if written.is_err() {
            // The write's own error is the one worth reporting.
            let _ = fs::remove_file(&draft);
        }
        written
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    use std::sync::Arc;
    use std::time::Duration;

    use geo_save::{Save, Store, StoreEvents};

    use super::*;

    #[test]
    fn a_write_replaces_the_file_and_leaves_nothing_else() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder(home.path().join("not/there/yet"));
        assert_eq!(folder.read("save.ron").unwrap(), None);
        folder.write("save.ron", "first").unwrap();
        folder.write("save.ron", "second").unwrap();
        assert_eq!(folder.read("save.ron").unwrap().as_deref(), Some("second"));
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
    }

    #[test]
    fn a_failed_write_leaves_no_draft() {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir_all(home.path().join("save.ron/in-the-way")).unwrap();
        assert!(Folder(home.path().into()).write("save.ron", "text").is_err());
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    }

    /// The environment variable that gives the test's child process a folder to save in until it is
    /// killed.
    const VICTIM: &str = "CONIC_GOLF_VICTIM";

    fn open(folder: &std::path::Path) -> (Store<Save>, Save) {
        let (mut store, save) = Store::open(Arc::new(Folder(folder.into())));
        assert_eq!(store.take_events(), StoreEvents::default());
        (store, save)
    }

    fn lessons(save: &Save) -> usize {
        (0..).take_while(|lesson: &usize| save.has_learnt(&lesson.to_string())).count()
    }

    #[test]
    fn two_hundred_kills_in_mid_save_lose_nothing() {
        if let Some(folder) = std::env::var_os(VICTIM) {
            let (mut store, mut save) = open(folder.as_ref());
            for lesson in lessons(&save).. {
                save.learn(&lesson.to_string());
                store.sync(&mut save).unwrap();
                eprintln!("{lesson}");
            }
        }
        let (home, name) = (tempfile::tempdir().unwrap(), "two_hundred_kills");
        for kill in 0..200 {
            let mut victim = Command::new(std::env::current_exe().unwrap())
                .args([name, "--nocapture"])
                .env(VICTIM, home.path())
                .stdout(Stdio::null())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap();
            let mut said =
                BufReader::new(victim.stderr.take().unwrap()).lines().map(Result::unwrap);
            let first = said.next().unwrap();
            // Vary the delay, so that each kill interrupts a write at a different point.
            std::thread::sleep(Duration::from_micros(kill * 15));
            victim.kill().unwrap();
            victim.wait().unwrap();
            let last_stored = said.chain([first]).map(|line| line.parse().unwrap_or(0)).max();
            assert!(Some(lessons(&open(home.path()).1)) > last_stored, "after kill {kill}");
        }
        assert!(lessons(&open(home.path()).1) >= 200);
    }
}
