//! The numbers of putting, in course units and frames.

use crate::Rect;

/// Frames in a second, on every screen.
pub const FRAME_RATE: f64 = 60.0;

/// The whole sheet. No piece reaches beyond it.
pub const SHEET: Rect = Rect::new(0.0, 0.0, 100.0, 140.0);
/// The grass between the four outer rails.
pub const GREEN: Rect = Rect::new(14.0, 10.0, 72.0, 120.0);
/// The ball's drawn radius. Rails and hazards treat it as a point.
pub const BALL_RADIUS: f64 = 2.2;
/// The thinnest rail, sand or water that the fastest ball cannot jump.
pub const MIN_THICKNESS: f64 = 4.0;

/// How near the ball a press must be to begin a drag.
pub const GRAB_RADIUS: f64 = 12.0;
/// The shortest pull that is a stroke, and how far a press must move to become a drag.
pub const MIN_PULL: f64 = 1.5;
/// A longer pull counts as this one.
pub const MAX_PULL: f64 = 28.0;
/// Launch speed for each unit of pull.
pub const SPEED_PER_PULL: f64 = 0.13;
/// No ball is ever faster, so none can jump anything.
pub const TOP_SPEED: f64 = MAX_PULL * SPEED_PER_PULL;
/// Length of the aiming guide for each unit of pull.
pub const GUIDE_PER_PULL: f64 = 1.4;

/// A frame's move is made in this many equal hops.
pub const HOPS: u32 = 3;
/// The share of its speed across a rail's face that a ball keeps.
pub const RESTITUTION: f64 = 0.72;
/// How far outside the face a bounce puts the ball.
pub const RAIL_CLEARANCE: f64 = 0.44;
/// The least angle, in radians, at which a ball leaves the inside of a bend.
pub(crate) const GLIDE: f64 = 0.01;
/// The most curves that one hop meets. In a wedge, the rest of the hop is dropped.
pub(crate) const MAX_TURNS: u32 = 48;
/// The share of its speed that a ball keeps each frame on grass.
pub const GRASS_FRICTION: f64 = 0.978;
/// The same on sand.
pub const SAND_FRICTION: f64 = 0.90;
/// The same on ice.
pub const ICE_FRICTION: f64 = 0.992;
/// A ball this slow is at rest.
pub const REST_SPEED: f64 = 0.05;
/// Ground that accelerates a ball by more than this does not let it rest for being slow.
pub const REST_ACCELERATION: f64 = 0.004;
/// A ball that a slope holds against a wall would bounce for ever, so it rests once it has stayed
/// within [`STAY_RADIUS`] of one point for this many frames.
pub const STAY_FRAMES: u32 = 45;
/// See [`STAY_FRAMES`].
pub const STAY_RADIUS: f64 = 1.0;
/// No shot on flat grass and sand among wood and mirrors lasts longer, because every frame takes at
/// least the grass's share of the speed.
pub const MAX_PASSIVE_FRAMES: u32 = 193;
/// Any ball stops where it is after this many frames.
pub const MAX_FRAMES: u32 = 900;
/// The [`Budget`](crate::Budget) of one shot. A ball that has used it up stops where it is.
pub const SHOT_WORK: u64 = 4_000_000;

/// A slow ball this near the cup's centre drops.
pub const CUP_RADIUS: f64 = 3.2;
/// A ball must be slower than this to drop.
pub const DROP_SPEED: f64 = 1.35;
/// A fast ball this near the cup's centre loses half its speed.
pub(crate) const LIP_RADIUS: f64 = 2.6;

/// A black hole swallows a putted ball this near its centre, which counts as water.
pub const HORIZON: f64 = 3.0;
/// Half the thickness of a windmill's blade and of a gate. It is more than a ball and a machine can
/// close on each other in one hop, so no ball jumps one.
pub const BAR_RADIUS: f64 = 1.6;
/// No part of a machine moves faster.
pub const MACHINE_SPEED: f64 = 1.0;

/// A hole can be given up after this many strokes, and then scores at least as many.
pub const GIVE_UP_STROKES: u32 = 10;
