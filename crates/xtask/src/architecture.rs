//! Tests of which crate may depend on which, and which module of the game on which.
//!
//! They are not in `tests/` because cargo would then relink this binary while it runs them, which
//! Windows forbids.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::shell;

/// A crate may depend only on the layers before its own. Its tests may use any but the last.
const LAYERS: [&[&str]; 5] = [
    &["android-java", "geo-core", "unbrotli"],
    &["geo-levels"],
    &["geo-edit", "geo-solve"],
    &["geo-draw", "geo-save"],
    &["game", "geo-cli", "xtask"],
];

/// Each member's name and its dependencies of every kind, for every target.
fn members() -> Vec<(String, Vec<Value>)> {
    let json = shell::output("cargo metadata --format-version 1 --no-deps --offline").unwrap();
    let metadata: Value = serde_json::from_str(&json).unwrap();
    let member = |package: &Value| {
        (name(package).to_owned(), package["dependencies"].as_array().unwrap().clone())
    };
    metadata["packages"].as_array().unwrap().iter().map(member).collect()
}

fn name(package: &Value) -> &str {
    package["name"].as_str().unwrap()
}

fn layer(name: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&name));
    layer.unwrap_or_else(|| panic!("{name} has no layer"))
}

#[test]
fn dependencies_point_one_way() {
    let members = members();
    assert_eq!(members.len(), LAYERS.concat().len());
    for (member, dependencies) in members {
        for local in dependencies.iter().filter(|it| it["path"].is_string()) {
            let limit = if local["kind"] == "dev" { LAYERS.len() - 1 } else { layer(&member) };
            assert!(layer(name(local)) < limit, "{member} must not depend on {}", name(local));
        }
    }
}

#[test]
fn only_the_game_knows_bevy() {
    let mut members = members();
    members.retain(|(_, dependencies)| dependencies.iter().any(|it| name(it).contains("bevy")));
    assert_eq!(Vec::from_iter(members.iter().map(|(member, _)| member)), ["game"]);
}

/// Asks what is built for any target. The lock file also lists crates that a feature merely names.
#[test]
fn bevy_comes_without_post_processing() {
    let tree =
        shell::output("cargo tree --locked --package game --target all --prefix none").unwrap();
    let is_built = |name: &str| tree.lines().any(|line| line.split(' ').next() == Some(name));
    assert!(is_built("bevy_render"));
    for effects in ["bevy_post_process", "bevy_anti_alias", "bevy_pbr"] {
        assert!(!is_built(effects), "a feature turns on {effects}");
    }
}

/// For each module of the game, the others that it names. Each screen counts as a module.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn game_imports() -> Imports {
    fn walk(file: &Path, module: &[String], imports: &mut Imports) {
        if file.is_dir() {
            for entry in fs::read_dir(file).unwrap().map(|entry| entry.unwrap().path()) {
                let stem = entry.file_stem().unwrap().to_string_lossy().into_owned();
                walk(&entry, &[module, &[stem]].concat(), imports);
            }
        } else if !["lib", "main", "tests"].contains(&module[0].as_str()) {
            let path = module.strip_suffix(&["mod".to_owned()]).unwrap_or(module);
            let named = paths_in(&fs::read_to_string(file).unwrap(), path);
            let others = named.iter().map(|path| owner(path)).filter(|other| *other != owner(path));
            imports.entry(owner(path)).or_default().extend(others);
        }
    }
    let mut imports = Imports::new();
    walk(&shell::workspace_root().unwrap().join("crates/game/src"), &[], &mut imports);
    imports
}

/// The top-level module or the screen that `path` leads into.
fn owner(path: &[String]) -> String {
    let depth = if path.first().is_some_and(|top| top == "screens") { 2 } else { 1 };
    path[..depth.min(path.len())].join("::")
}

/// Each path that `code`, the source of `module`, begins with `crate` or `super`, made absolute.
fn paths_in(code: &str, module: &[String]) -> Vec<Vec<String>> {
    // In a file's own tests, `super` is the file.
    let code = code.split("mod tests {").next().unwrap_or_default();
    let code: String = code.lines().flat_map(|line| line.split("//").next()).collect();
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut paths = Vec::new();
    for (at, _) in starts.filter(|&(at, _)| !code[..at].ends_with("::")) {
        expand(&code[at..], module.to_vec(), &mut paths);
    }
    paths
}

/// Follows the path at the start of `code` on from `path`, and into each branch of a `{a, b}`.
fn expand(code: &str, mut path: Vec<String>, paths: &mut Vec<Vec<String>>) {
    let code = code.trim_start();
    if let Some(branches) = code.strip_prefix('{') {
        let branches = branches.split('}').next().unwrap_or_default().split(',');
        let branches = branches.filter(|branch| !branch.trim().is_empty());
        return branches.for_each(|branch| expand(branch, path.clone(), paths));
    }
    let end = code.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(code.len());
    match &code[..end] {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" | "" => {}
        name => path.push(name.to_owned()),
    }
    match code[end..].strip_prefix("::") {
        Some(rest) => expand(rest, path, paths),
        None => paths.push(path),
    }
}

/// Checks that nothing imports a screen, that `platform` imports nothing, and that there are no
/// cycles.
fn check_module_layers(imports: &Imports) -> Result<(), String> {
    for (module, others) in imports {
        let is_screen = |name: &&String| name.starts_with("screens");
        let upward = others.iter().find(|other| module == "platform" || is_screen(other));
        if let Some(other) = upward {
            return Err(format!("{module} must not import {other}"));
        }
    }
    // Repeatedly remove a module that imports none of the remaining ones. Only cycles, and modules
    // that import them, are left.
    let mut left: BTreeSet<_> = imports.keys().collect();
    while let Some(leaf) = left.iter().find(|it| imports[**it].iter().all(|it| !left.contains(it)))
    {
        left.remove(*leaf);
    }
    if left.is_empty() { Ok(()) } else { Err(format!("there is a circle among {left:?}")) }
}

#[test]
fn the_game_has_three_layers_and_no_cycle() {
    let imports = game_imports();
    assert!(imports["screens::putt"].contains("board"), "{imports:?}");
    assert_eq!(check_module_layers(&imports), Ok(()));
}

#[test]
fn each_way_of_breaking_the_module_layers_is_caught() {
    for (file, code, complaint) in [
        ("screens/home", "use crate::screens::{putt::Ball, home};", "import screens::putt"),
        ("screens/putt/aim", "let _ = super::super::editor::plugin;", "import screens::editor"),
        ("board/view", "use crate::screens::putt::Ball;", "board must not import"),
        ("platform/web", "use crate::{\n    text::Text,\n};", "platform must not import text"),
        ("storage", "use crate::widgets::Gui;", "circle"),
    ] {
        let module: Vec<_> = file.split('/').map(str::to_owned).collect();
        let named = paths_in(code, &module).into_iter().map(|path| owner(&path));
        let mut imports = game_imports();
        let others = named.filter(|other| *other != owner(&module));
        imports.entry(owner(&module)).or_default().extend(others);
        let error = check_module_layers(&imports).expect_err(code);
        assert!(error.contains(complaint), "{error}");
    }
}
