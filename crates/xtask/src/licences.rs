//! The licences of the libraries that are compiled into the programs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::shell;

/// The name of the file that the text from [`of`] is written to.
pub const FILE: &str = "LICENSE-libraries.txt";

/// One text that lists every library of `packages`, and gives each distinct licence file once. They
/// are built for this machine, unless a target's `triple` is given.
pub fn of(packages: &[&str], triple: Option<&str>) -> Result<String> {
    let packages = packages.iter().map(|package| format!(" --package {package}"));
    let chosen: String =
        packages.chain(triple.map(|triple| format!(" --target {triple}"))).collect();
    let tree = shell::output(&format!("cargo tree --locked --edges normal --prefix none{chosen}"))
        .context("cargo cannot list the libraries")?;
    let used: BTreeSet<_> =
        tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect();
    let metadata = shell::output("cargo metadata --locked --format-version 1")
        .context("cargo cannot describe the libraries")?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;

    let mut libraries = Vec::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if used.contains(&name) && !package["source"].is_null() {
            let texts = licence_files(&Path::new(field("manifest_path")).with_file_name(""));
            libraries.push((format!("{name} ({})", field("license")), texts));
        }
    }
    Ok(notice(&libraries))
}

fn licence_files(folder: &Path) -> Vec<String> {
    let is_licence = |name: &str| {
        ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.to_uppercase().starts_with(start))
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let licences = files.filter(|file| is_licence(&file.file_name().to_string_lossy()));
    licences.filter_map(|file| fs::read_to_string(file.path()).ok()).collect()
}

fn notice(libraries: &[(String, Vec<String>)]) -> String {
    let mut users: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (library, texts) in libraries {
        let none =
            texts.is_empty().then_some("These ship no licence file; the licence named applies.");
        for text in texts.iter().map(|text| text.trim()).chain(none) {
            users.entry(text).or_default().push(library);
        }
    }
    let rule = "=".repeat(78);
    let sections = users
        .iter()
        .map(|(text, libraries)| format!("\n{rule}\n{}\n{rule}\n\n{text}\n", libraries.join("\n")));
    ["Conic Golf is built with these libraries, under these licences.\n".to_owned()]
        .into_iter()
        .chain(sections)
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_library_is_named_and_a_shared_text_is_given_once() {
        let libraries = [
            ("ant", vec!["Shared terms", "Own terms"]),
            ("bee", vec!["Shared terms\n"]),
            ("cod", vec![]),
        ]
        .map(|(name, texts)| (name.to_owned(), texts.into_iter().map(String::from).collect()));
        let notice = super::notice(&libraries);
        assert_eq!(notice.matches("Shared terms").count(), 1);
        assert!(
            notice.contains("\nant\nbee\n")
                && notice.contains("Own terms")
                && notice.contains("\ncod\n")
        );
    }
}
