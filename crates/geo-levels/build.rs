//! Embeds every level file and manifest, so that adding a level touches no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let levels = folder("CARGO_MANIFEST_DIR").join("../../levels");
    println!("cargo::rerun-if-changed=../../levels");

    let mut paths = Vec::new();
    collect(&levels, "", &mut paths)?;
    paths.sort();
    let mut entries = String::new();
    for path in paths {
        entries += &format!("({path:?}, {:?}),\n", fs::read_to_string(levels.join(&path))?);
    }
    fs::write(folder("OUT_DIR").join("levels.rs"), format!("&[\n{entries}]"))
}

fn collect(folder: &Path, prefix: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            collect(&entry.path(), &format!("{path}/"), paths)?;
        } else if path.ends_with(".ron") || path.ends_with("/manifest") {
            paths.push(path);
        }
    }
    Ok(())
}
