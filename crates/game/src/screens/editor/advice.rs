//! Background analysis of a draft: a fair par for a hole, and any unintended solution to a puzzle.

use bevy::prelude::*;
use geo_edit::DraftLevel;
use geo_levels::Fingerprint;
use geo_levels::construction::Construction;
use geo_levels::puzzle::Targets;
use geo_solve::construction::TraySearch;
use geo_solve::putt::{Banks, Rounds, RouteSearch, Tally};
use geo_solve::puzzle::{Audit, Bypass, WrongWin};

use super::EditorState;
use crate::input::Pointers;
use crate::job::{AWAITED, BRISK, Job};
use crate::navigation::{Screen, Sheet, Stack};
use crate::pacing::FramePacing;
use crate::schedule::GameSet;

pub fn plugin(app: &mut App) {
    app.init_resource::<Advisor>().add_systems(Update, GameSet::React.on(Screen::Editor, study));
}

/// The searches running on the draft that is being edited.
#[derive(Resource, Default)]
pub(super) struct Advisor {
    /// The geometry and stored arrangement being searched, to tell when the searches are out of
    /// date.
    subject: Option<(Fingerprint, Vec<Construction>)>,
    study: Option<Study>,
}

enum Study {
    Hole(Box<(Job<RouteSearch>, Job<Rounds>)>),
    Puzzle(Box<Job<Audit>>),
    Tray(Box<Job<TraySearch>>, Targets),
}

/// What the searches have found.
#[derive(Clone, PartialEq)]
pub(super) enum Advice {
    /// This share of the search is done.
    Pending(f64),
    Unreachable,
    /// A search used up its budget without a result.
    TooIntricate,
    /// The scores of a simulated player who makes errors.
    Played(Tally),
    /// The search found no solution but the author's.
    Sound,
    Shortcut(WrongWin),
    /// The search found neither an inexact win nor one that beats a target.
    Honest,
    /// This construction beats a target.
    Slack(Construction),
}

impl Advisor {
    pub fn advice(&self) -> Option<Advice> {
        Some(match self.study.as_ref()? {
            Study::Hole(jobs) => match (jobs.0.output(), jobs.1.output()) {
                (Some(Err(cause)), _) if cause.is_partial => Advice::TooIntricate,
                (Some(Err(_)), _) => Advice::Unreachable,
                (_, Some(tally)) if tally.is_partial => Advice::TooIntricate,
                (_, Some(tally)) => Advice::Played(*tally),
                _ => Advice::Pending(0.2 * jobs.0.progress() + 0.8 * jobs.1.progress()),
            },
            Study::Puzzle(audit) => {
                let Some(findings) = audit.output() else {
                    return Some(Advice::Pending(audit.progress()));
                };
                let (_, own) = self.subject.as_ref()?;
                let nothing =
                    if findings.is_partial { Advice::TooIntricate } else { Advice::Sound };
                findings.shortcut(&own.first()?.pieces).cloned().map_or(nothing, Advice::Shortcut)
            }
            &Study::Tray(ref search, targets) => {
                let Some(found) = search.output() else {
                    return Some(Advice::Pending(search.progress()));
                };
                let inexact = found.inexact.first().map(|win| {
                    Advice::Shortcut(WrongWin {
                        bypass: Bypass::Unfocused,
                        arrangement: win.pieces.clone(),
                    })
                });
                let better = found.fewer_pieces(targets).or(found.less_glass(targets));
                better.cloned().map(Advice::Slack).or(inexact).unwrap_or(Advice::Honest)
            }
        })
    }

    fn turn_to(&mut self, level: &DraftLevel) {
        let (subject, begin): (_, &dyn Fn() -> Study) = match level {
            DraftLevel::Hole(hole) => {
                // The par plays no part in the search, so changing it starts none.
                ((hole.geometry(), vec![hole.solution().into()]), &|| {
                    let route = Job::new(RouteSearch::any(hole));
                    Study::Hole(Box::new((route, Job::new(Rounds::new(hole, Banks::Allowed)))))
                })
            }
            DraftLevel::Puzzle(puzzle) => {
                let stored = [&[puzzle.answer()], &puzzle.constructions[..]].concat();
                ((puzzle.fingerprint(), stored), &|| match puzzle.targets() {
                    Some(targets) => {
                        Study::Tray(Job::new(TraySearch::new(puzzle, 0)).into(), targets)
                    }
                    None => Study::Puzzle(Box::new(Job::new(Audit::new(puzzle)))),
                })
            }
        };
        if self.subject.as_ref() != Some(&subject) {
            *self = Self { subject: Some(subject), study: Some(begin()) };
        }
    }
}

/// Runs the searches: on a hole after every edit, and on a puzzle once it has a solution to compare
/// others with.
fn study(
    (state, mut advisor): (Res<EditorState>, ResMut<Advisor>),
    (stack, pointers): (Res<Stack>, Res<Pointers>),
    (mut pacing, mut is_stale): (ResMut<FramePacing>, Local<bool>),
) {
    *is_stale |= state.is_changed();
    if state.held().is_some() || pointers.is_held() {
        return;
    }
    if std::mem::take(&mut *is_stale) {
        match state.draft().level() {
            _ if state.warning.is_some() => *advisor = default(),
            DraftLevel::Puzzle(it) if it.is_lab() || !state.draft().has_proof() => {
                *advisor = default()
            }
            level @ (DraftLevel::Hole(_) | DraftLevel::Puzzle(_)) => advisor.turn_to(level),
        }
    }
    let effort = if stack.sheet() == Some(Sheet::Publish) { AWAITED } else { BRISK };
    match &mut advisor.study {
        Some(Study::Hole(jobs)) => match jobs.0.output() {
            None => jobs.0.advance(effort, &mut pacing),
            Some(Ok(_)) => jobs.1.advance(effort, &mut pacing),
            Some(Err(_)) => {}
        },
        Some(Study::Puzzle(audit)) => audit.advance(effort, &mut pacing),
        Some(Study::Tray(search, _)) => search.advance(effort, &mut pacing),
        None => {}
    }
}
