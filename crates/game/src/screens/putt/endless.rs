//! Endless: each hole is generated while the one before it is played.

use bevy::prelude::*;
use geo_levels::Date;
use geo_levels::hole::Hole;
use geo_save::Run;
use geo_solve::endless::EndlessHole;

use super::PuttSession;
use crate::job::{Job, SPARE};
use crate::navigation::{Screen, Sheet, Stack};
use crate::pacing::FramePacing;
use crate::platform::Today;
use crate::play::{MatchConfig, Mode, PlayEndless, PlayHoles};
use crate::schedule::GameSet;
use crate::storage::Progress;

pub fn plugin(app: &mut App) {
    app.init_resource::<Upcoming>()
        .add_observer(play)
        .add_systems(Update, prepare.in_set(GameSet::React));
}

/// A run's seed, and how many of its holes come first.
type Place = (u32, u32);

/// The hole that will be wanted next.
#[derive(Resource, Default)]
pub struct Upcoming(Option<(Place, Job<EndlessHole>)>);

impl Upcoming {
    fn job(&mut self, place @ (seed, earlier): Place) -> &mut Job<EndlessHole> {
        self.0.take_if(|(other, _)| *other != place);
        &mut self.0.get_or_insert_with(|| (place, Job::new(EndlessHole::new(seed, earlier)))).1
    }

    fn take(&mut self, place @ (seed, earlier): Place) -> Hole {
        let prepared = self.0.take().filter(|(other, _)| *other == place);
        prepared.map_or_else(|| Job::new(EndlessHole::new(seed, earlier)), |(_, job)| job).finish()
    }

    #[cfg(test)]
    pub fn is_ready(&self) -> bool {
        self.0.as_ref().is_some_and(|(_, job)| job.output().is_some())
    }

    /// Takes `run` on to its next hole.
    pub(super) fn carry_on(&mut self, run: &Run, progress: &mut Progress) -> MatchConfig {
        let next = run.on_to(self.take((run.seed, run.holed())));
        progress.record_run(&next);
        MatchConfig::endless(next)
    }
}

/// The seed of the next new run, which differs from day to day and from the last run's.
fn next_seed(progress: &Progress, today: Date) -> u32 {
    let last = progress.run().map_or(0, |run| run.seed);
    last.wrapping_mul(31).wrapping_add(today.number())
}

fn play(
    _: On<PlayEndless>,
    mut commands: Commands,
    (mut progress, today): (ResMut<Progress>, Res<Today>),
    mut upcoming: ResMut<Upcoming>,
) {
    let run = progress.run().filter(|run| !run.is_over()).cloned().unwrap_or_else(|| {
        let seed = next_seed(&progress, today.0);
        Run::new(seed, upcoming.take((seed, 0)))
    });
    progress.record_run(&run);
    commands.trigger(PlayHoles(MatchConfig::endless(run)));
}

fn prepare(
    (screen, stack, session): (Res<State<Screen>>, Res<Stack>, Option<Res<PuttSession>>),
    (progress, today): (Res<Progress>, Res<Today>),
    (mut upcoming, mut pacing): (ResMut<Upcoming>, ResMut<FramePacing>),
) {
    let is_playing = **screen == Screen::Putt
        && session.is_some_and(|it| matches!(it.config.mode, Mode::Endless(_)));
    if is_playing || stack.sheet() == Some(Sheet::Endless) {
        let run = progress.run().filter(|run| !run.is_over());
        let place = run.map_or((next_seed(&progress, today.0), 0), |run| {
            (run.seed, run.earlier.saturating_add(1))
        });
        upcoming.job(place).advance(SPARE, &mut pacing);
    }
}
