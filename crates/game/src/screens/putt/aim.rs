//! Aiming by pointer or keys.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use geo_core::Vec2;
use geo_core::putt::rules::{GRAB_RADIUS, MAX_PULL, MIN_PULL};
use geo_core::putt::{Pull, effective_pull};
use geo_draw::{Picture, putt as draw};

use super::PuttSession;
use super::clock::Clock;
use super::session::Intent;
use crate::board::{Drawing, Mapping, View};
use crate::handles::HandleSet;
use crate::handles::{HandleAccess, HandleInput};
use crate::input::{Cancellable, Gesture, KeyPress};
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::pacing::FramePacing;
use crate::schedule::GameSet;

/// Degrees that an arrow key turns the aim, without and with Shift.
const TURN_STEPS: [f64; 2] = [2.0, 0.2];
/// Units that an arrow key changes the pull, without and with Shift.
const POWER_STEPS: [f64; 2] = [1.0, 0.125];
/// The view slides while the pointer is within this many points of the screen's edge.
const EDGE_ZONE: f32 = 22.0;
/// Points a second that it slides with the pointer at the very edge.
const SLIDE_SPEED: f32 = 420.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Aim>()
        .add_systems(OnEnter(Screen::Putt), spawn_guide)
        .add_systems(
            Update,
            GameSet::Intend
                .on(Screen::Putt, (drag, steer, slide_view).chain().after(HandleSet::Intend)),
        )
        .add_systems(Update, GameSet::Pose.on(Screen::Putt, draw_guide));
}

/// The stroke being lined up.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Aim {
    #[default]
    Idle,
    Dragging {
        /// The point of the board that was pressed. The pull is the drag from there.
        anchor: Vec2,
        pointer: Pos2,
        /// The pointer has moved far enough for this to count as a drag.
        moved: bool,
    },
    Keys {
        /// The angle in which the ball will leave.
        heading: f64,
        length: f64,
    },
    /// The aim of a replay's next stroke.
    Shown(Pull),
}

impl Aim {
    /// The pull that would be played now.
    pub fn pull(self, screen_from_board: Mapping) -> Option<Pull> {
        match self {
            Self::Dragging { anchor, pointer, .. } => {
                Pull::rounded(screen_from_board.board_from_screen(pointer) - anchor)
            }
            Self::Keys { heading, length } => Pull::rounded(Vec2::from_angle(heading) * -length),
            Self::Shown(pull) => Some(pull),
            Self::Idle => None,
        }
    }

    /// Ends the aim, and returns the stroke that this plays.
    fn release(&mut self, screen_from_board: Mapping, clock: &Clock) -> Option<Intent> {
        let pull = std::mem::take(self).pull(screen_from_board)?;
        Some(Intent::Strike(pull.on_frame(clock.frame())))
    }

    /// Where a pull is measured from: the press, or until there is one the ball at `lie`.
    pub fn anchor(self, lie: Vec2) -> Vec2 {
        if let Self::Dragging { anchor, .. } = self { anchor } else { lie }
    }
}

#[derive(Component)]
struct Guide;

fn spawn_guide(mut commands: Commands, mut aim: ResMut<Aim>) {
    *aim = Aim::Idle;
    commands.spawn((Guide, Drawing::default()));
}

fn drag(
    mut gestures: MessageReader<Gesture>,
    mut aim: ResMut<Aim>,
    (session, input, clock): (Res<PuttSession>, Res<HandleInput>, Res<Clock>),
    (view, layout): (Res<View>, Res<Layout>),
    mut intents: MessageWriter<Intent>,
) {
    let (lie, mapping) = (session.attempt().lie(), view.mapping(&layout));
    for &gesture in gestures.read() {
        if let (
            Gesture::Move(to) | Gesture::Release(to),
            Aim::Dragging { anchor, pointer, moved },
        ) = (gesture, &mut *aim)
        {
            *pointer = to;
            *moved |= mapping.board_from_screen(to).distance(*anchor) >= MIN_PULL;
        }
        match gesture {
            Gesture::Press(_) if input.is_on_handle() => *aim = Aim::Idle,
            Gesture::Press(at) if mapping.board_from_screen(at).distance(lie) <= GRAB_RADIUS => {
                *aim = Aim::Dragging {
                    anchor: mapping.board_from_screen(at),
                    pointer: at,
                    moved: false,
                };
            }
            Gesture::Release(_) if matches!(*aim, Aim::Dragging { .. }) && session.takes_aim() => {
                intents.write_batch(aim.release(mapping, &clock));
            }
            Gesture::Cancel => *aim = Aim::Idle,
            Gesture::Press(_) | Gesture::Move(_) | Gesture::Release(_) | Gesture::Zoom { .. } => {}
        }
    }
    if !session.takes_aim() {
        *aim = Aim::Idle;
    }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "a keyboard has hundreds of keys")]
fn steer(
    mut presses: MessageReader<KeyPress>,
    mut aim: ResMut<Aim>,
    (session, access, clock): (Res<PuttSession>, Res<HandleAccess>, Res<Clock>),
    (view, layout): (Res<View>, Res<Layout>),
    mut intents: MessageWriter<Intent>,
    mut cancellable: ResMut<Cancellable>,
) {
    let lie = session.attempt().lie();
    for press in presses.read() {
        let (turn, power) = match press.key {
            Key::ArrowLeft => (-1.0, 0.0),
            Key::ArrowRight => (1.0, 0.0),
            Key::ArrowUp => (0.0, 1.0),
            Key::ArrowDown => (0.0, -1.0),
            _ => (0.0, 0.0),
        };
        let steers = (turn, power) != (0.0, 0.0);
        match &mut *aim {
            _ if press.is("r") => drop(intents.write(Intent::Retry)),
            Aim::Idle if session.takes_aim() && !access.keys && (steers || press.confirms()) => {
                *aim = Aim::Keys {
                    heading: (session.green.cup() - lie).angle(),
                    length: MAX_PULL / 2.0,
                };
            }
            Aim::Keys { .. } if press.confirms() => {
                intents.write_batch(aim.release(view.mapping(&layout), &clock));
            }
            Aim::Keys { heading, length } => {
                *heading += turn * TURN_STEPS[usize::from(press.fine)].to_radians();
                // Stay a little above the minimum pull, or rounding could take it below.
                *length = (*length + power * POWER_STEPS[usize::from(press.fine)])
                    .clamp(MIN_PULL + 0.05, MAX_PULL);
            }
            Aim::Idle | Aim::Dragging { .. } | Aim::Shown(_) => {}
        }
    }
    cancellable.0 |= *aim != Aim::Idle;
}

/// Near the screen's edge a finger has no room to pull, so the board slides away under it until the
/// pull is at full power. Afterwards it slides back.
fn slide_view(
    aim: Res<Aim>,
    layout: Res<Layout>,
    mut view: ResMut<View>,
    mut pacing: ResMut<FramePacing>,
) {
    let tick = pacing.tick() as f32;
    let shift = if let Aim::Dragging { anchor, pointer, moved } = *aim {
        let mapping = view.mapping(&layout);
        let pull = mapping.board_from_screen(pointer) - anchor;
        let inward = layout.screen.shrink(EDGE_ZONE).clamp(pointer) - pointer;
        let push = (inward / EDGE_ZONE).clamp(egui::Vec2::splat(-1.0), egui::Vec2::splat(1.0));
        let lengthens =
            mapping.board_way(geo_core::vec2(push.x.into(), push.y.into())).dot(pull) < 0.0;
        let has_room = effective_pull(pull).is_some() && pull.length() < MAX_PULL;
        if moved && lengthens && has_room { push * SLIDE_SPEED * tick } else { egui::Vec2::ZERO }
    } else if view.slide.length() < 0.5 {
        -view.slide
    } else {
        -view.slide * (1.0 - (-12.0 * tick).exp())
    };
    if shift != egui::Vec2::ZERO {
        view.slide += shift;
        pacing.keep_moving();
    }
}

fn draw_guide(
    mut guide: Single<&mut Drawing, With<Guide>>,
    aim: Res<Aim>,
    session: Res<PuttSession>,
    (view, layout): (Res<View>, Res<Layout>),
) {
    let lie = session.attempt().lie();
    let picture = match aim.pull(view.mapping(&layout)) {
        Some(pull) => draw::aim(lie, session.stroke_of(pull), session.last_miss()),
        None if *aim != Aim::Idle => draw::press_ring(aim.anchor(lie)),
        None => Picture::default(),
    };
    guide.set_if_neq(Drawing(picture));
}
