//! Looking at this machine. Nothing here changes it.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::needs::Probe;
use super::plan::{Installers, PackageManager, Privilege};
use crate::shell::{output, succeeds};

/// The names that web/tests/support/browser.js looks for.
const BROWSERS: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];

pub fn passes(probe: Probe) -> bool {
    match probe {
        Probe::Command(line) => succeeds(line),
        Probe::Library(name) => has_library(name),
        Probe::GraphicsDriver => {
            has_library("libEGL.so.1") || (has_library("libvulkan.so.1") && has_vulkan_driver())
        }
        Probe::Font(script) => {
            output(&format!("fc-list :lang={script}")).is_some_and(|fonts| !fonts.is_empty())
        }
        Probe::RustSource => has_rust_source(),
        Probe::Browser => {
            env::var_os("CHROMIUM").is_some() || BROWSERS.into_iter().any(has_program)
        }
    }
}

pub fn installers() -> Installers {
    let managers = [
        ("apt-get", PackageManager::Apt),
        ("dnf", PackageManager::Dnf),
        ("pacman", PackageManager::Pacman),
    ];
    let privilege = Privilege::of(
        output("id -u").is_some_and(|id| id == "0"),
        has_program("sudo"),
        io::stdin().is_terminal(),
        || succeeds("sudo -n true"),
    );
    Installers {
        manager: managers.into_iter().find_map(|(name, it)| has_program(name).then_some(it)),
        privilege,
        has_rustup: has_program("rustup"),
    }
}

fn has_program(name: &str) -> bool {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    folders_in("PATH").iter().any(|folder| folder.join(&file).is_file())
}

fn has_library(name: &str) -> bool {
    // Debian leaves /sbin out of an ordinary user's PATH, and musl has no cache to list.
    let cache = output("ldconfig -p").or_else(|| output("/sbin/ldconfig -p")).unwrap_or_default();
    let mut folders = folders_in("LD_LIBRARY_PATH").into_iter().chain(["/usr/lib".into()]);
    cache.split_whitespace().any(|word| word == name) || folders.any(|it| it.join(name).exists())
}

fn has_vulkan_driver() -> bool {
    let is_named = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(env::var_os) != [None, None];
    let usual = ["/etc", "/usr/share", "/usr/local/share"].map(PathBuf::from);
    let mut folders = folders_in("XDG_DATA_DIRS").into_iter().chain(usual);
    let lists_one = |folder: PathBuf| {
        folder.join("vulkan/icd.d").read_dir().is_ok_and(|mut files| files.next().is_some())
    };
    is_named || folders.any(lists_one)
}

fn has_rust_source() -> bool {
    output("rustc --print sysroot")
        .is_some_and(|sysroot| Path::new(&sysroot).join("lib/rustlib/src/rust/library").is_dir())
}

fn folders_in(variable: &str) -> Vec<PathBuf> {
    env::var_os(variable).map(|list| env::split_paths(&list).collect()).unwrap_or_default()
}
