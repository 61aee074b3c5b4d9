//! Endless: each hole is generated while the one before it is played.

use bevy::prelude::*;
use geo_levels::Date;
use geo_save::Run;
use geo_solve::endless::EndlessHole;

use super::PuttSession;
use crate::input::Pointers;
use crate::job::{AWAITED, Job, SPARE};
use crate::navigation::{Navigator, Screen, Sheet, Stack};
use crate::pacing::FramePacing;
use crate::platform::Today;
use crate::play::{MatchConfig, Mode, PlayEndless, PlayHoles};
use crate::schedule::GameSet;
use crate::storage::Progress;

pub fn plugin(app: &mut App) {
    app.init_resource::<Upcoming>()
        .add_observer(play)
        .add_systems(Update, prepare.in_set(GameSet::Apply));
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

    /// How much of the hole is made, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.0.as_ref().map_or(0.0, |(_, job)| job.output().map_or(job.progress(), |_| 1.0))
    }

    /// Plays the hole that is wanted next, if it is made. Returns whether it is.
    fn start(
        &mut self,
        progress: &mut ResMut<Progress>,
        today: Date,
        commands: &mut Commands,
    ) -> bool {
        let place = next_place(progress, today);
        let Some(hole) = self.job(place).output().cloned() else { return false };
        let run = match open_run(progress) {
            Some(run) => run.on_to(hole),
            None => Run::new(place.0, hole),
        };
        play_run(run, progress, commands);
        true
    }
}

fn open_run(progress: &Progress) -> Option<&Run> {
    progress.run().filter(|run| !run.is_over())
}

fn next_place(progress: &Progress, today: Date) -> Place {
    let next = open_run(progress).map(|run| (run.seed, run.earlier.saturating_add(1)));
    next.unwrap_or_else(|| (next_seed(progress, today), 0))
}

fn play_run(run: Run, progress: &mut Progress, commands: &mut Commands) {
    progress.record_run(&run);
    commands.trigger(PlayHoles(MatchConfig::endless(run)));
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
    (mut upcoming, mut navigator): (ResMut<Upcoming>, Navigator),
) {
    if let Some(run) = open_run(&progress).filter(|run| run.holed() == run.earlier).cloned() {
        play_run(run, &mut progress, &mut commands);
    } else if !upcoming.start(&mut progress, today.0, &mut commands) {
        navigator.open(Sheet::MakingHole);
    }
}

fn prepare(
    mut commands: Commands,
    (screen, stack, session): (Res<State<Screen>>, Res<Stack>, Option<Res<PuttSession>>),
    (mut progress, today, pointers): (ResMut<Progress>, Res<Today>, Res<Pointers>),
    (mut upcoming, mut pacing): (ResMut<Upcoming>, ResMut<FramePacing>),
) {
    let is_playing = **screen == Screen::Putt
        && session.is_some_and(|it| matches!(it.config.mode, Mode::Endless(_)));
    if stack.sheet() == Some(Sheet::MakingHole) {
        upcoming.job(next_place(&progress, today.0)).advance(AWAITED, &mut pacing);
        upcoming.start(&mut progress, today.0, &mut commands);
    } else if (is_playing || stack.sheet() == Some(Sheet::Endless)) && !pointers.is_held() {
        upcoming.job(next_place(&progress, today.0)).advance(SPARE, &mut pacing);
    }
}
