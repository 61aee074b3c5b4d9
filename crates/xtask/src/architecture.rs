//! Tests of which crate may depend on which.
//!
//! They are not in `tests/` because cargo would then relink this binary while it runs them, which
//! Windows forbids.

use serde_json::Value;

use crate::shell;

/// A crate may depend only on the layers before its own.
const LAYERS: [&[&str]; 4] = [
    &["android-java", "geo-core", "unbrotli"],
    &["geo-levels"],
    &["geo-solve"],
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
        for local in dependencies.iter().filter(|it| it["path"].is_string()).map(name) {
            assert!(layer(local) < layer(&member), "{member} must not depend on {local}");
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
