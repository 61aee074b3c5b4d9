//! The entities of handles, and how they react to being selected and dragged.

use bevy::prelude::*;
use geo_draw::{Picture, effects, puzzle as draw};
use geo_levels::handle::{Handle, HandleKind, Snap};

use super::grab::HandleDrag;
use super::{HandleAccess, HandleInput, HandleSet, MirrorEditor};
use crate::audio::{Cue, Sound};
use crate::board::{Drawing, Effect, View};
use crate::layout::Layout;
use crate::navigation::Screen;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Build), spawn)
        .add_systems(OnEnter(Screen::Putt), spawn)
        .add_systems(Update, (pose_handles, draw_guides, answer_hand).in_set(HandleSet::Pose));
}

/// The most handles that a piece from a tray has.
const TRAY_HANDLES: usize = 5;

/// The handle of this index among those that are shown.
#[derive(Component)]
struct HandleEntity(usize);

/// Construction lines, and the marks on locked foci.
#[derive(Component)]
struct Guides;

fn spawn(mut commands: Commands, editor: If<Res<MirrorEditor>>) {
    for index in 0..if editor.has_tray() { TRAY_HANDLES } else { editor.handles().len() } {
        commands.spawn((HandleEntity(index), Drawing::default()));
    }
    commands.spawn((Guides, Drawing::default()));
}

/// Where `handle` is drawn. A size handle can hold its curve anywhere, so it stays with the pointer.
pub fn handle_position(
    editor: &MirrorEditor,
    input: &HandleInput,
    handle: Handle,
) -> geo_core::Vec2 {
    match input.held {
        Some(HandleDrag { handle: held, to, .. })
            if held == handle && handle.kind == HandleKind::Size =>
        {
            to
        }
        _ => editor.position_among(&input.shown(editor), handle),
    }
}

fn pose_handles(
    mut handles: Query<(&HandleEntity, &mut Drawing)>,
    (editor, input, access): (Res<MirrorEditor>, Res<HandleInput>, Res<HandleAccess>),
    (view, layout): (Res<View>, Res<Layout>),
) {
    let shown = editor.shown_handles(input.selected);
    for (&HandleEntity(index), mut drawing) in &mut handles {
        let picture = shown.get(index).map(|&handle| {
            let active = input.selected == Some(handle) && access.opacity == 1.0;
            let (at, unit) = (handle_position(&editor, &input, handle), view.unit(&layout));
            match editor.has_tray() {
                true => draw::handle_sign(handle.kind, at, unit, active),
                false => draw::piece_handle(&editor.scene, handle, at, unit, active),
            }
        });
        drawing.set_if_neq(Drawing(picture.unwrap_or_default().faded(access.opacity)));
    }
}

fn draw_guides(
    mut drawing: Single<&mut Drawing, With<Guides>>,
    (editor, input, access): (Res<MirrorEditor>, Res<HandleInput>, Res<HandleAccess>),
    (view, layout): (Res<View>, Res<Layout>),
) {
    let (scene, shown) = (&editor.scene, input.shown(&editor));
    let mut picture = Picture::default();
    if access.opacity == 1.0 {
        let locks = if access.ball.is_some() { draw::locks_by_day } else { draw::locks };
        picture = locks(scene, &shown, view.unit(&layout));
        let on_axis = matches!(input.snap(), Some(Snap::Axis(_)));
        if let Some(handle) = input.selected {
            picture.append(draw::guides(shown[handle.piece], scene.board.room(), on_axis));
            if editor.has_tray() {
                picture.append(draw::tethers(shown[handle.piece], editor.room()));
            }
        }
    }
    drawing.set_if_neq(Drawing(picture));
}

fn answer_hand(
    mut commands: Commands,
    input: Res<HandleInput>,
    mut cues: MessageWriter<Cue>,
    mut before: Local<(Option<Handle>, Option<Snap>)>,
) {
    let snap = input.snap();
    if input.selected.is_some() && input.selected != before.0 {
        cues.write(Sound::Grab.cue());
    }
    if snap.is_some() && snap != before.1 {
        cues.write(Sound::Snap.cue());
        if let Some(Snap::Point(at)) = snap {
            commands.spawn(Effect::new(0.4, move |t| effects::ring(at, 7.0, t)));
        }
    }
    *before = (input.selected, snap);
}
