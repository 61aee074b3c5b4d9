//! The entities of a draft.

use bevy::prelude::*;
use geo_draw::draft as draw;
use geo_draw::scenery::Scenery;
use geo_edit::DraftLevel;

use super::EditorState;
use crate::board::{Backdrop, Drawing, View};
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::schedule::GameSet;

pub fn plugin(app: &mut App) {
    let drawn = (
        (draw_parts, draw_scenery).run_if(resource_exists_and_changed::<EditorState>),
        draw_selection,
    );
    app.add_systems(OnEnter(Screen::Editor), spawn)
        .add_systems(Update, GameSet::Pose.on(Screen::Editor, drawn));
}

/// One part of the draft's picture, by index.
#[derive(Component)]
struct Part(usize);

#[derive(Component)]
struct Selection;

fn spawn(mut commands: Commands, mut state: ResMut<EditorState>, mut view: ResMut<View>) {
    *view = View::of(geo_draw::frame(state.draft().scene(), state.draft().game()));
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
    mut parts: Query<(Entity, &Part, &mut Drawing)>,
    mut view: ResMut<View>,
) {
    // Gluing the board brings its copies into view.
    view.approach(geo_draw::frame(state.shown().scene(), state.shown().game()), 1.0);
    let aids = draw::aids(state.shown(), state.grid, state.shows_geometry);
    let mut pictures: Vec<_> =
        [aids].into_iter().chain(draw::parts(state.shown())).map(Some).collect();
    for (entity, part, mut drawing) in &mut parts {
        match pictures.get_mut(part.0).and_then(Option::take) {
            Some(picture) => drop(drawing.set_if_neq(Drawing(picture))),
            None => commands.entity(entity).despawn(),
        }
    }
    for (index, picture) in pictures.into_iter().enumerate() {
        if let Some(picture) = picture {
            commands.spawn((Part(index), Drawing(picture)));
        }
    }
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
