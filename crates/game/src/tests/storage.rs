//! Storage that a test can share, inspect and fill up.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use geo_save::Storage;

#[derive(Clone, Default)]
pub struct Memory {
    files: Arc<Mutex<BTreeMap<String, String>>>,
    full: Arc<AtomicBool>,
}

impl Memory {
    /// The files of someone who played the first release, in Polish, left-handed and with large text.
    pub fn of_first_release() -> Self {
        let memory = Self::default();
        memory
            .write("save.ron", include_str!("../../../geo-levels/tests/samples/save-v1.ron"))
            .unwrap();
        memory
            .write("shelf.ron", include_str!("../../../geo-levels/tests/samples/shelf-v1.ron"))
            .unwrap();
        memory
    }

    pub fn set_full(&self, full: bool) {
        self.full.store(full, Ordering::Relaxed);
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.files.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        if self.full.load(Ordering::Relaxed) {
            return Err(io::Error::new(io::ErrorKind::StorageFull, "os error 28"));
        }
        self.files.lock().unwrap().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.lock().unwrap().remove(name);
        Ok(())
    }
}
