//! Tells the player when something could not be read or saved.

use std::collections::BTreeMap;
use std::io::ErrorKind;

use bevy::prelude::*;
use geo_save::{ReadError, Report, StoreEvents};

use crate::storage::{Saving, Storing};
use crate::text::{Text, tr};
use crate::toast::Toast;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, tell.after(Storing));
}

/// Why progress is not being saved, in the player's words.
pub fn failure(saving: &Saving, text: &Text) -> Option<String> {
    let is_full = matches!(
        saving.failures.values().next()?,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded
    );
    Some(tr!(text, if is_full { "save-full" } else { "save-blocked" }))
}

/// Shows all pending warnings in one toast, since a second toast would replace the first.
fn tell(mut saving: ResMut<Saving>, mut toast: ResMut<Toast>, text: Res<Text>) {
    let mut lines = Vec::new();
    for (file, StoreEvents { left_behind, is_reunited, report }) in saving.events.drain(..) {
        lines.extend(left_behind.map(|error| match error {
            ReadError::Newer(_) => tr!(text, "save-newer", file = file),
            ReadError::Damaged => tr!(text, "save-damaged", file = file),
        }));
        lines.extend(is_reunited.then(|| tr!(text, "save-reunited", file = file)));
        lines.extend(words_for(&report, &text));
    }
    let (import, failure) = (saving.import.take(), failure(&saving, &text));
    lines.extend(import.iter().flat_map(|report| words_for(report, &text)));
    let was_told = std::mem::replace(&mut saving.is_failure_told, failure.is_some());
    match failure {
        Some(cause) if import.is_some() || !was_told => {
            let key = if import.is_some() { "import-unsaved" } else { "save-failed" };
            lines.push(tr!(text, key, error = cause));
            toast.offer_export(lines.join("\n"));
        }
        _ if import.is_some() && lines.is_empty() => toast.flash(tr!(text, "import-done")),
        _ if lines.is_empty() => {}
        _ => {
            let done = import.map(|_| tr!(text, "import-done"));
            toast.show(done.into_iter().chain(lines).collect::<Vec<_>>().join("\n"));
        }
    }
}

/// A sentence on saved data that could not be read, and one on rounds whose result has changed,
/// where there are any.
fn words_for(report: &Report, text: &Text) -> impl Iterator<Item = String> + use<> {
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    for field in &report.set_aside {
        let key = match field.as_str() {
            "rounds" | "best_rounds" | "parties" | "run" => "aside-rounds",
            "drafts" => "aside-drafts",
            "work" | "marks" | "solves" => "aside-puzzles",
            "settings" => "aside-settings",
            _ => "aside-records",
        };
        *counts.entry(key).or_default() += 1;
    }
    let list: Vec<_> = counts.iter().map(|(key, &count)| tr!(text, key, count = count)).collect();
    let aside = (!list.is_empty()).then(|| tr!(text, "save-set-aside", list = list.join(", ")));
    let count = report.changed_rounds;
    aside.into_iter().chain((count > 0).then(|| tr!(text, "save-rounds-changed", count = count)))
}
