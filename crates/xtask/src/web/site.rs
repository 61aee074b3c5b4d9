//! The files of the web app.
//!
//! Code goes into folders named by the hash of their contents, so a page can only ever load the
//! code that it was built with, and modules import each other with no bundler.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::bindgen::Module;
use super::hash;
use super::template::{Values, escape_html, escape_json, fill, messages};

/// What most servers compress with.
const GZIP_LEVEL: u8 = 6;
/// What gzip adds to a deflate stream.
const GZIP_FRAME_BYTES: usize = 18;

/// Contents by path, with `/` between folders.
type Files = BTreeMap<String, Vec<u8>>;

/// Everything that is published.
pub struct Site(Files);

impl Site {
    /// Puts `game`, whose wasm is packed, and its `unpacker` into the page of the workspace at `root`.
    pub fn assemble(root: &Path, game: &Module, unpacker: &Module) -> Result<Self> {
        let read = |path: &str| {
            fs::read_to_string(root.join(path)).with_context(|| format!("cannot read {path}"))
        };
        let words = read("assets/text/en/page.ftl")?;

        let game_files = [("game.js", &game.script), ("game.wasm.brotli", &game.wasm)];
        let game_files = game_files.map(|(name, bytes)| (name.to_owned(), bytes.clone())).into();
        let mut page_files = files_in(&root.join("web/page"))?;
        // `words.js` is inlined in the HTML.
        page_files.remove("words.js");
        page_files.insert("unbrotli.js".into(), unpacker.script.clone());
        page_files.insert("unbrotli_bg.wasm".into(), unpacker.wasm.clone());
        let game_folder = format!("game-{}", hash(&game_files));
        let page_folder = format!("page-{}", hash(&page_files));
        let mut hashed = under(&game_folder, game_files);
        hashed.extend(under(&page_folder, page_files));

        let mut plain = under("icons", files_in(&root.join("web/icons"))?);
        let manifest = fill(&read("web/manifest.webmanifest")?, &messages(&words, escape_json)?)?;
        plain.insert("manifest.webmanifest".into(), manifest.into());

        let (page, worker) = (read("web/index.html")?, read("web/service-worker.js")?);
        let mut values: Values = messages(&words, escape_html)?;
        let blanks = [
            ("style", read("web/style.css")?),
            ("emblem", read("assets/icon/icon.svg")?),
            ("translations", escape_html(&translations(&root.join("assets/text"))?)),
            ("words-script", read("web/page/words.js")?),
            ("page-script", format!("{page_folder}/main.js")),
            ("game-script", format!("{game_folder}/game.js")),
            ("game-wasm", format!("{game_folder}/game.wasm.brotli")),
            ("unpacker-script", format!("{page_folder}/unbrotli.js")),
            ("game-wasm-bytes", game.wasm.len().to_string()),
            ("hashed-files", paths(&hashed)),
            ("plain-files", paths(&plain)),
        ];
        values.extend(blanks.map(|(name, value)| (name.to_owned(), value)));
        values.insert("version".into(), hash(&(&values, &plain, &page, &worker)));

        let rest = [
            ("index.html", fill(&page, &values)?),
            ("service-worker.js", fill(&worker, &values)?),
            ("LICENSE.txt", read("LICENSE")?),
            ("LICENSE-Inter.txt", read("assets/fonts/OFL.txt")?),
        ];
        let rest = rest.map(|(path, text)| (path.to_owned(), text.into_bytes()));
        Ok(Self(hashed.into_iter().chain(plain).chain(rest).collect()))
    }

    /// The contents of the file at `path`.
    pub fn file(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(Vec::as_slice)
    }

    /// The bytes of all the files, each gzipped.
    pub fn gzipped_size(&self) -> usize {
        let deflate = |bytes| miniz_oxide::deflate::compress_to_vec(bytes, GZIP_LEVEL);
        self.0.values().map(|bytes| deflate(bytes).len() + GZIP_FRAME_BYTES).sum()
    }

    /// Replaces `folder` with the site.
    pub fn write(&self, folder: &Path) -> Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        for (path, bytes) in &self.0 {
            let path = folder.join(path);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

/// The page's messages in every language but its own, as JSON, by language and key.
fn translations(folder: &Path) -> Result<String> {
    let mut languages = BTreeMap::new();
    for entry in folder.read_dir()? {
        let (entry, context) = (entry?, |tag| format!("in {tag}/page.ftl"));
        let tag = entry.file_name().to_string_lossy().into_owned();
        if tag != "en" && entry.path().is_dir() {
            let file = fs::read_to_string(entry.path().join("page.ftl"));
            let words = file.map_err(Into::into).and_then(|file| messages(&file, str::to_owned));
            languages.insert(tag.clone(), words.with_context(|| context(tag))?);
        }
    }
    Ok(serde_json::to_string(&languages)?)
}

fn files_in(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // Hosts do not serve hidden files, and the service worker could not install if it listed
        // one.
        if !name.starts_with('.') {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

fn under(folder: &str, files: Files) -> Files {
    files.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect()
}

fn paths(files: &Files) -> String {
    Vec::from_iter(files.keys().map(String::as_str)).join(" ")
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub fn site(wasm: &str) -> Site {
        let module = |wasm: &str| Module { script: b"script".into(), wasm: wasm.into() };
        Site::assemble(&crate::shell::workspace_root().unwrap(), &module(wasm), &module("unpacker"))
            .unwrap()
    }

    #[test]
    fn a_new_game_moves_only_the_game_and_changes_what_names_it() {
        let (old, new) = (site("old"), site("new"));
        assert!(old.0 == site("old").0, "the same input gives the same site");
        let changed = new.0.iter().filter(|(path, bytes)| old.0.get(*path) != Some(bytes));
        let names = changed.map(|(path, _)| path.rsplit('/').next().unwrap());
        let expected = ["game.js", "game.wasm.brotli", "index.html", "service-worker.js"];
        assert_eq!(Vec::from_iter(names), expected);
    }

    #[test]
    fn the_page_holds_its_translations_and_the_script_that_shows_them() {
        let site = site("wasm");
        let page = String::from_utf8_lossy(site.file("index.html").unwrap());
        assert!(page.contains("&quot;reload&quot;:&quot;Odśwież&quot;"));
        assert!(page.contains("dataset.translations"));
        assert!(!site.0.keys().any(|path| path.ends_with("words.js")));
    }

    #[test]
    fn the_worker_keeps_every_file_that_the_page_uses() {
        let site = site("wasm");
        let worker = String::from_utf8_lossy(site.file("service-worker.js").unwrap());
        let left_out = site.0.keys().filter(|path| path.contains('/') && !worker.contains(*path));
        assert_eq!(left_out.count(), 0);
    }
}
