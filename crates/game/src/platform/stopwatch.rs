//! How long the game's own part of each frame takes: from the engine's step to the last menu, but
//! not the rendering. `docs/contributors/performance.md` says how to read it.

use bevy::platform::time::Instant;
use bevy::prelude::*;

#[derive(Resource)]
struct Began(Instant);

pub fn plugin(app: &mut App) {
    app.insert_resource(Began(Instant::now()))
        .add_systems(RunFixedMainLoop, start.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop))
        .add_systems(Last, stop);
}

fn start(mut began: ResMut<Began>) {
    began.0 = Instant::now();
}

fn stop(began: Res<Began>) {
    super::current::note_frame(began.0.elapsed().as_secs_f64() * 1e3);
}
