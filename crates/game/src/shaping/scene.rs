//! The entities of handles, and how they answer the hand.

use bevy::prelude::*;
use geo_levels::look::{Picture, build as look, effects};
use geo_levels::puzzle::{self, Grip, Snap};

use super::grab::Held;
use super::{Access, Hand, Rig, Shaping};
use crate::board::{Drawing, Effect, View};
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::sound::{Cue, Sound};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Build), spawn)
        .add_systems(OnEnter(Screen::Putt), spawn)
        .add_systems(Update, (pose_handles, draw_guides, answer_hand).in_set(Shaping::Pose));
}

/// A handle of one of the player's pieces.
#[derive(Component)]
struct Handle(Grip);

/// Construction lines, and the marks on locked foci.
#[derive(Component)]
struct Guides;

fn spawn(mut commands: Commands, rig: If<Res<Rig>>) {
    for grip in rig.puzzle().grips() {
        commands.spawn((Handle(grip), Drawing::default()));
    }
    commands.spawn((Guides, Drawing::default()));
}

/// Where `grip` is drawn. A size handle can hold its curve anywhere, so it stays with the pointer.
pub fn handle_position(rig: &Rig, hand: &Hand, grip: Grip) -> geo_core::Vec2 {
    match hand.held {
        Some(Held { grip: held, to, .. })
            if held == grip && grip.handle == puzzle::Handle::Size =>
        {
            to
        }
        _ => rig.puzzle().grip_position(&hand.shown(rig), grip),
    }
}

fn pose_handles(
    mut handles: Query<(&Handle, &mut Drawing)>,
    (rig, hand, access): (Res<Rig>, Res<Hand>, Res<Access>),
    (view, layout): (Res<View>, Res<Layout>),
) {
    for (&Handle(grip), mut drawing) in &mut handles {
        let active = hand.selected == Some(grip) && access.opacity == 1.0;
        let at = handle_position(&rig, &hand, grip);
        let picture = look::grip(rig.puzzle(), grip, at, view.unit(&layout), active);
        drawing.set_if_neq(Drawing(picture.faded(access.opacity)));
    }
}

fn draw_guides(
    mut drawing: Single<&mut Drawing, With<Guides>>,
    (rig, hand, access): (Res<Rig>, Res<Hand>, Res<Access>),
    (view, layout): (Res<View>, Res<Layout>),
) {
    let (puzzle, shown) = (rig.puzzle(), hand.shown(&rig));
    let mut picture = Picture::default();
    if access.opacity == 1.0 {
        let locks = if access.ball.is_some() { look::locks_by_day } else { look::locks };
        picture = locks(puzzle, &shown, view.unit(&layout));
        let on_axis =
            hand.held.is_some_and(|held| matches!(held.dragged.snap, Some(Snap::Axis(_))));
        if let Some(grip) = hand.selected {
            picture.append(look::guides(shown[grip.piece], puzzle.bounds(), on_axis));
        }
    }
    drawing.set_if_neq(Drawing(picture));
}

fn answer_hand(
    mut commands: Commands,
    hand: Res<Hand>,
    mut cues: MessageWriter<Cue>,
    mut before: Local<(Option<Grip>, Option<Snap>)>,
) {
    let snap = hand.held.and_then(|held| held.dragged.snap);
    if hand.selected.is_some() && hand.selected != before.0 {
        cues.write(Sound::Grab.cue());
    }
    if snap.is_some() && snap != before.1 {
        cues.write(Sound::Snap.cue());
        if let Some(Snap::Point(at)) = snap {
            commands.spawn(Effect::new(0.4, move |t| effects::ring(at, 7.0, t)));
        }
    }
    *before = (hand.selected, snap);
}
