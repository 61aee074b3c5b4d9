//! The entities of a draft.

use bevy::prelude::*;
use geo_draw::draft as draw;
use geo_draw::scenery::Scenery;
use geo_edit::DraftLevel;

use super::EditorState;
use crate::board::{Backdrop, Drawing, DrawnFrom, View};
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::schedule::GameSet;

pub fn plugin(app: &mut App) {
    let drawn = (
        (draw_aids, draw_parts, draw_scenery).run_if(resource_exists_and_changed::<EditorState>),
        draw_selection,
    );
    app.add_systems(OnEnter(Screen::Editor), spawn)
        .add_systems(Update, GameSet::Pose.on(Screen::Editor, drawn));
}

/// One part of the draft's picture, by index.
#[derive(Component)]
#[require(Drawing, DrawnFrom<draw::Part>)]
struct Part(usize);

/// The grid, or the rays.
#[derive(Component)]
struct Aids;

#[derive(Component)]
struct Selection;

fn spawn(mut commands: Commands, mut state: ResMut<EditorState>, mut view: ResMut<View>) {
    *view = View::of(geo_draw::frame(state.draft().scene(), state.draft().game()));
    commands.spawn((Aids, Drawing::default()));
    commands.spawn((Selection, Drawing::default()));
    if let DraftLevel::Hole(hole) = state.draft().level() {
        commands.spawn(Backdrop::of(Scenery::of(hole)));
    }
    // Testing the draft despawned its entities, so force a redraw.
    state.set_changed();
}

fn draw_parts(
    mut commands: Commands,
    state: Res<EditorState>,
    mut parts: Query<(Entity, &Part, &mut Drawing, &mut DrawnFrom<draw::Part>)>,
    mut view: ResMut<View>,
) {
    // Gluing the board brings its copies into view.
    view.approach(geo_draw::frame(state.shown().scene(), state.shown().game()), 1.0);
    let mut wanted: Vec<_> = draw::parts(state.shown()).into_iter().map(Some).collect();
    for (entity, &Part(index), mut drawing, mut drawn) in &mut parts {
        match wanted.get_mut(index).and_then(Option::take) {
            Some(part) if drawn.changes_to(part.clone()) => {
                drawing.set_if_neq(Drawing(part.picture()));
            }
            Some(_) => {}
            None => commands.entity(entity).despawn(),
        }
    }
    for (index, part) in wanted.into_iter().enumerate() {
        if let Some(part) = part {
            commands.spawn((Part(index), Drawing(part.picture()), DrawnFrom::of(part)));
        }
    }
}

fn draw_aids(mut drawing: Single<&mut Drawing, With<Aids>>, state: Res<EditorState>) {
    drawing.set_if_neq(Drawing(draw::aids(state.shown(), state.grid, state.shows_geometry)));
}

/// The scenery makes room for a fairway once a drag has ended.
fn draw_scenery(mut backdrop: Single<&mut Backdrop>, state: Res<EditorState>) {
    if let (DraftLevel::Hole(hole), None) = (state.draft().level(), state.held()) {
        backdrop.show(Scenery::of(hole));
    }
}

fn draw_selection(
    mut drawing: Single<&mut Drawing, With<Selection>>,
    state: Res<EditorState>,
    (view, layout): (Res<View>, Res<Layout>),
) {
    let picture = state
        .selected
        .map(|item| draw::selection(state.shown(), item, state.handle, view.unit(&layout)));
    drawing.set_if_neq(Drawing(picture.unwrap_or_default()));
}
