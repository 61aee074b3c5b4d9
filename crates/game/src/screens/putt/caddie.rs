//! The caddie: in practice mode, suggests the shot that best tolerates error.

use bevy::prelude::*;
use geo_core::Rect;
use geo_draw::{palette, putt as draw};
use geo_levels::hole::Hole;
use geo_solve::putt::{Advice, Planning};

use super::PuttSession;
use super::aim::Aim;
use super::clock::Clock;
use crate::board::{Drawing, View};
use crate::input::{KeyPress, Pointers};
use crate::job::{AWAITED, Job, SPARE};
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::pacing::FramePacing;
use crate::schedule::GameSet;

/// The room to leave round the ring that marks the release point, in course units.
const RING_ROOM: f64 = 5.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Caddie>()
        .add_systems(OnEnter(Screen::Putt), |mut commands: Commands| {
            commands.spawn((Line, Drawing::default()));
        })
        .add_systems(
            Update,
            GameSet::React.on(Screen::Putt, (call, study, advise, keep_ring_in_view).chain()),
        );
}

#[derive(Resource, Default)]
pub(super) struct Caddie {
    /// The player wants advice.
    pub is_called: bool,
    /// The hole with the player's mirror in place, and the search that plans shots on it.
    table: Option<(Hole, Job<Planning>)>,
    /// The suggested shot from the ball's current position.
    pub advice: Option<Advice>,
}

impl Caddie {
    /// The fraction of the planning that is done.
    pub fn progress(&self) -> f64 {
        self.table.as_ref().map_or(0.0, |(_, job)| job.progress())
    }
}

/// The advice, drawn on the green.
#[derive(Component)]
struct Line;

fn call(mut presses: MessageReader<KeyPress>, mut caddie: ResMut<Caddie>) {
    caddie.is_called ^= presses.read().filter(|press| press.is("c")).count() % 2 == 1;
}

/// Plans shots. Planning starts before the player asks, but only in frames that would be drawn
/// anyway.
fn study(
    session: Res<PuttSession>,
    pointers: Res<Pointers>,
    mut caddie: ResMut<Caddie>,
    mut pacing: ResMut<FramePacing>,
) {
    if session.is_changed() {
        let hole = session.entry().level.built(session.play().arrangement());
        let kept = caddie.table.take().filter(|(studied, _)| *studied == hole);
        let begin = || Job::new(Planning::quick(&hole));
        caddie.table =
            session.is_practice().then(|| kept.unwrap_or_else(|| (hole.clone(), begin())));
    }
    let Caddie { is_called, table: Some((_, job)), .. } = &mut *caddie else { return };
    if session.awaits_stroke() && !pointers.is_held() && (*is_called || pacing.is_lively()) {
        job.advance(if *is_called { AWAITED } else { SPARE }, &mut pacing);
    }
}

fn advise(
    session: Res<PuttSession>,
    (mut caddie, mut clock, pacing): (ResMut<Caddie>, ResMut<Clock>, Res<FramePacing>),
    mut line: Single<&mut Drawing, With<Line>>,
    mut has_advised: Local<bool>,
) {
    let (is_due, lie) = (caddie.is_called && session.awaits_stroke(), session.attempt().lie());
    let strategy = caddie.table.as_ref().and_then(|(_, job)| job.output()).filter(|_| is_due);
    if session.is_changed() || strategy.is_some() != *has_advised {
        *has_advised = strategy.is_some();
        caddie.advice = strategy.and_then(|strategy| strategy.advice(lie));
        let draw = |advice: Advice| draw::advice(&session.green, lie, advice.pull, advice.degrees);
        line.0 = caddie.advice.map(draw).unwrap_or_default();
        if let Some(Advice { pull, frames: Some(_), .. }) = caddie.advice {
            line.0.append(draw::machine_ghosts(
                session.green.machines(),
                pull.frame().into(),
                palette::ACTION,
            ));
            if clock.waits(&pacing) {
                clock.set(pull.frame());
            }
        }
    }
}

/// Zooms out until the ring that marks the release point is on screen. The view holds still while
/// the player aims, and while the ball rolls.
fn keep_ring_in_view(
    (session, caddie, aim): (Res<PuttSession>, Res<Caddie>, Res<Aim>),
    (mut view, layout): (ResMut<View>, Res<Layout>),
    mut pacing: ResMut<FramePacing>,
) {
    if *aim != Aim::Idle || caddie.is_called && caddie.advice.is_none() {
        return;
    }
    let usual = View::of(session.frame()).mapping(&layout);
    let ring =
        caddie.advice.map(|it| Rect::around(session.attempt().lie() + it.pull.vector(), RING_ROOM));
    let frame = match ring.filter(|&ring| !layout.safe.contains_rect(usual.screen_rect(ring))) {
        Some(ring) => {
            Rect::holding(&[session.frame().min, session.frame().max, ring.min, ring.max])
        }
        None => session.frame(),
    };
    let share = if pacing.is_reduced() { 1.0 } else { 1.0 - (-12.0 * pacing.tick()).exp() };
    if view.approach(frame, share) {
        pacing.keep_moving();
    }
}
