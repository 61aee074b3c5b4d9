//! What strokes leave behind: a faint line for the last miss, and after holing out the whole path, which can
//! be played again.

use bevy::prelude::*;
use geo_core::putt::Roll;
use geo_draw::{Picture, putt as draw};

use super::PuttSession;
use super::roll::Rolling;
use super::scene::Ball;
use crate::board::Drawing;
use crate::navigation::Screen;
use crate::schedule::GameSet;

pub fn plugin(app: &mut App) {
    app.init_resource::<Rerun>()
        .add_systems(OnEnter(Screen::Putt), spawn)
        .add_systems(Update, GameSet::React.on(Screen::Putt, (draw_trails, rerun)));
}

#[derive(Component)]
pub struct Trails;

/// The strokes that are yet to be shown again, the last first.
#[derive(Resource, Default)]
pub(super) struct Rerun(Vec<Roll>);

impl Rerun {
    pub fn of(session: &PuttSession) -> Self {
        let strokes = session.strokes_played().into_iter().rev();
        Self(strokes.filter_map(|(lie, pull)| Roll::strike(lie, pull)).collect())
    }
}

fn spawn(mut commands: Commands, mut rerun: ResMut<Rerun>) {
    *rerun = Rerun::default();
    commands.spawn((Trails, Drawing::default()));
}

fn draw_trails(trails: Single<(Ref<Trails>, &mut Drawing)>, session: Res<PuttSession>) {
    let (trails, mut drawing) = trails.into_inner();
    if !trails.is_added() && !session.is_changed() {
        return;
    }
    let (strokes, green) = (session.strokes_played(), &session.green);
    let lie = strokes.last().map_or(session.entry().level.tee, |&(lie, _)| lie);
    drawing.set_if_neq(Drawing(match session.last_miss() {
        _ if session.attempt().is_holed() => draw::holed_paths(green, &strokes),
        Some(pull) => draw::miss(green, lie, pull),
        None => Picture::default(),
    }));
}

/// Rolls the ball through each stroke in turn. They are in the round already, so nothing is played.
fn rerun(
    mut commands: Commands,
    (mut rerun, session): (ResMut<Rerun>, Res<PuttSession>),
    ball: Single<Entity, (With<Ball>, Without<Rolling>)>,
) {
    if !session.attempt().is_holed() {
        rerun.0.clear();
    } else if let Some(roll) = rerun.0.pop() {
        commands.entity(*ball).insert(Rolling::new(roll));
    }
}
