//! One hop of a frame, off rails and curves.

use super::curves::{Contact, Material, STEP_BACK, Surface};
use super::green::Green;
use super::rails::RailBounce;
use super::roll::{Frame, Knock, Outcome, Roll};
use super::rules::{GLIDE, HOPS, MAX_TURNS, RESTITUTION};
use crate::{Budget, Rect, Vec2, vec2};

/// A ball that meets a curve at less than this angle is rolling along it, and makes no knock.
const QUIET: f64 = 3.0 * GLIDE;

impl Roll {
    /// A hop on a green without curves.
    #[inline]
    pub(super) fn hop(&mut self, green: &Green, frame: &mut Frame) {
        let to = self.position + self.velocity / f64::from(HOPS);
        match green.rails.bounce(self.position, to, &mut self.budget) {
            Some(bounce) => self.leave_rail(bounce, frame),
            None => self.position = to,
        }
    }

    /// A hop in straight legs from one curve to the next. A rail ends it.
    pub(super) fn hop_among_curves(&mut self, green: &Green, frame: &mut Frame) {
        let mut share_left = 1.0;
        for _ in 0..MAX_TURNS {
            let Some(heading) = self.velocity.direction() else { return };
            let (from, leg) = (self.position, self.velocity / f64::from(HOPS) * share_left);
            let length = leg.length();
            let contact = green.first_curve(from, heading, length);
            let run = contact.map(|contact| (contact.distance - STEP_BACK).max(0.0));
            let to = from + run.map_or(leg, |run| heading * run);
            if let Some(bounce) = off_rails(green, from, to, &mut self.budget) {
                return self.leave_rail(bounce, frame);
            }
            self.position = to;
            let Some((contact, run)) = contact.zip(run) else { return };

            self.budget.spend(green.work_near(to));
            if contact.surface == Surface::Shore {
                frame.outcome = Some(Outcome::Water);
                return;
            } else if !self.pass_through(green, contact, frame) {
                self.leave_curve(contact, heading, frame);
            }
            if run >= length || frame.outcome.is_some() {
                return;
            }
            share_left *= 1.0 - run / length;
        }
    }

    #[inline]
    fn leave_curve(&mut self, contact: Contact, heading: Vec2, frame: &mut Frame) {
        let (at, normal, material) = (self.position, contact.normal, contact.material());
        if -heading.dot(normal) > QUIET {
            let speed = -self.velocity.dot(normal);
            frame.knock.get_or_insert(Knock { at, normal, speed, material });
        }
        frame.met_curve = true;
        self.bounces += 1;
        self.velocity = contact.rebound(at, self.velocity);
    }

    /// Takes the ball through a tunnel or over a seam, if `contact` is with one whose far end is
    /// open. Returns whether it did.
    #[inline]
    fn pass_through(&mut self, green: &Green, contact: Contact, frame: &mut Frame) -> bool {
        let (Surface::Portal(index), Some(terrain)) = (contact.surface, &green.terrain) else {
            return false;
        };
        let portal = &terrain.portals[usize::from(index)];
        let exit = portal.point(self.position);
        self.budget.spend(green.work());
        let is_open = contact.normal.dot(portal.entrance.facing) > 0.0
            && !green.in_wood(exit)
            && !green.curves.is_in_bumper(exit);
        if is_open {
            frame.jump = Some([self.position, exit]);
            (self.position, self.velocity) = (exit, portal.vector(self.velocity));
            // The ball has come out past the shore.
            frame.outcome = green.in_water(exit).then_some(Outcome::Water);
        }
        is_open
    }

    #[inline]
    fn leave_rail(&mut self, bounce: RailBounce, frame: &mut Frame) {
        let normal = bounce.normal / bounce.normal.length();
        let speed = self.velocity.dot(normal).abs();
        frame.knock.get_or_insert(Knock {
            at: bounce.position,
            normal,
            speed,
            material: Material::Wood,
        });
        let mut rebound = |speed: f64, across: f64| {
            self.bounces += u32::from(across != 0.0);
            if across == 0.0 { speed } else { speed * -RESTITUTION }
        };
        self.velocity =
            vec2(rebound(self.velocity.x, normal.x), rebound(self.velocity.y, normal.y));
        self.position = bounce.position;
    }
}

/// What rails do to a leg that crosses no curve. Their usual rule lets a ball dip into wood, cut a
/// corner and be set down elsewhere. Where that would get it past a curve, it turns at the face.
fn off_rails(green: &Green, from: Vec2, to: Vec2, budget: &mut Budget) -> Option<RailBounce> {
    let rails = &green.rails;
    if !rails.touch(Rect::spanning(from, to)) {
        return None;
    }
    budget.spend(2 * green.work_near(from));
    let usual = rails.bounce(from, to, budget);
    let end = usual.map_or(to, |bounce| bounce.position);
    let is_open = |a, b| green.is_way_open(a, b);
    let is_open_by = |elbow| is_open(from, elbow) && is_open(elbow, end);
    if is_open(from, end) || is_open_by(vec2(from.x, end.y)) || is_open_by(vec2(end.x, from.y)) {
        usual
    } else {
        rails.first_face(from, to)
    }
}
