//! Small scenes, traced by the engine, that each show a law of reflection without giving away a
//! level's solution.

use geo_core::conic::Ellipse;
use geo_core::{Rect, Vec2, vec2};
use geo_levels::element::{Mirror, Obstacle};

use super::{Finish, angles, board, cup, flying, focus_mark, mirror, obstacle};
use crate::palette::WHITE;
use crate::{Layer, Picture};
use geo_levels::puzzle::{BALLS, Path, Puzzle, Shot, Wedge};
use geo_levels::shape::{Area, Conic};

/// A scene in which balls fly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Demo {
    /// A ball leaves a mirror at the same angle as it arrived.
    EqualAngles,
    /// An ellipse reflects balls from one focus to the other.
    Foci,
    /// An obstacle stops a ball.
    Obstacle,
    /// An arc reflects just as the whole ellipse does.
    Arc,
    /// Two mirrors pass balls from one to the other through a shared focus.
    Relay,
    /// A parabola turns a fan into a beam.
    Parabola,
    /// A hyperbola turns balls bound for one focus to the other.
    Hyperbola,
}

impl Demo {
    /// The board that every scene is on.
    pub const BOARD: Rect = Rect::new(0.0, 0.0, 70.0, 44.0);

    /// Seconds in a loop of a scene, and the moment at which it rests, just before the balls arrive.
    pub const LOOP: (f64, f64) = (3.4, 2.1);
    /// The seconds of that loop for which the balls fly.
    pub const FLIGHT_SECONDS: f64 = 2.4;

    /// The laws that `puzzle` uses, the simplest first.
    pub fn of(puzzle: &Puzzle) -> Vec<Self> {
        let mirrors: Vec<_> = puzzle.solution().into_iter().chain(puzzle.fixed_curves()).collect();
        let has = |is: fn(&Conic) -> bool| mirrors.iter().any(is);
        let inner = |focus: &&Vec2| ![puzzle.tee, puzzle.cup].contains(focus);
        let is_shared =
            |focus| mirrors.iter().filter(|mirror| mirror.foci().contains(focus)).count() > 1;
        let uses = [
            (Self::EqualAngles, has(|mirror| matches!(mirror, Conic::Flat { .. }))),
            (Self::Obstacle, puzzle.all::<Obstacle>().next().is_some()),
            (Self::Foci, has(|mirror| matches!(mirror, Conic::Ellipse { .. } | Conic::Arc { .. }))),
            (Self::Arc, has(|mirror| matches!(mirror, Conic::Arc { .. }))),
            (Self::Relay, mirrors.iter().flat_map(Conic::foci).filter(inner).any(is_shared)),
            (Self::Parabola, has(|mirror| matches!(mirror, Conic::Parabola { .. }))),
            (Self::Hyperbola, has(|mirror| matches!(mirror, Conic::Hyperbola { .. }))),
        ];
        uses.into_iter().filter_map(|(demo, used)| used.then_some(demo)).collect()
    }

    /// The scene on its board, when the balls have flown `share` of their way.
    pub fn picture(self, share: f64) -> Picture {
        [self.board(), self.bare(share)].into_iter().collect()
    }

    pub(super) fn board(self) -> Picture {
        board(&self.scene())
    }

    /// The same without the board.
    pub fn bare(self, share: f64) -> Picture {
        let (scene, paths) = (self.scene(), self.paths());
        let mut picture: Picture =
            scene.all::<Obstacle>().map(|block| obstacle(block.0, Self::BOARD)).collect();
        for shape in scene.fixed_curves() {
            picture.append(mirror(shape, Self::BOARD, Finish::Free));
            let unmarked =
                shape.foci().iter().filter(|focus| ![scene.tee, scene.cup].contains(focus));
            unmarked.for_each(|&focus| picture.append(focus_mark(focus)));
        }
        if Self::BOARD.contains(scene.cup) {
            picture.append(cup(scene.cup, scene.cup_radius));
        }
        if Self::BOARD.contains(scene.tee) {
            picture.disc(Layer::Mark, scene.tee, 1.25, WHITE);
        }
        let flown = share * paths.iter().map(|path| path.flight.length).fold(0.0, f64::max);
        for (index, path) in paths.iter().enumerate() {
            let color = super::ball_color(index, paths.len());
            // Stop the beam short of its end, where it would be crossed out as a miss.
            let flown =
                if self == Self::Parabola { flown.min(path.flight.length - 2.0) } else { flown };
            picture.append(flying(path, flown, color));
            if self == Self::EqualAngles && path.up_to(flown).len() > 2 {
                picture.append(angles(path, color));
            }
        }
        picture
    }

    /// The balls' paths.
    fn paths(self) -> Vec<Path> {
        let scene = self.scene();
        let table = scene.table(&[]);
        // A hyperbola's balls all start at the same distance from its hidden focus, and head for
        // it.
        let start = |direction: Vec2| match scene.fixed_curves().next() {
            Some(Conic::Hyperbola { foci, .. }) => foci[1] - direction * 38.0,
            _ => scene.tee,
        };
        scene
            .shot
            .spread(BALLS)
            .into_iter()
            .map(|direction| Path::trace(&table, start(direction), direction))
            .collect()
    }

    fn scene(self) -> Puzzle {
        let fan = |toward, width| Shot::Fan(vec![Wedge { toward, width }]);
        let arc = |foci, size, through: Vec2, length| {
            let middle = Ellipse::new(foci, size).parameter(through).to_degrees();
            Conic::Arc { foci, size, middle, length }
        };
        let nowhere = vec2(-99.0, -99.0);
        let (tee, cup, shot, mirrors) = match self {
            Self::EqualAngles => {
                let flat = Conic::Flat { ends: [vec2(18.0, 36.0), vec2(52.0, 36.0)] };
                (vec2(11.0, 12.0), vec2(59.0, 12.0), Shot::Directions(vec![45.0]), vec![flat])
            }
            Self::Foci => {
                let foci = [vec2(13.5, 22.0), vec2(56.5, 22.0)];
                (foci[0], foci[1], Shot::AllRound, vec![Conic::Ellipse { foci, size: 29.0 }])
            }
            Self::Obstacle => (vec2(9.0, 22.0), nowhere, fan(0.0, 36.0), vec![]),
            Self::Arc => {
                let foci = [vec2(16.0, 35.0), vec2(54.0, 35.0)];
                (foci[0], foci[1], fan(-60.0, 52.0), vec![arc(foci, 34.0, vec2(31.0, 7.0), 44.0)])
            }
            Self::Relay => {
                let [tee, shared, cup] = [9.0, 35.0, 61.0].map(|x| vec2(x, 22.0));
                let first = arc([tee, shared], 21.0, vec2(20.0, 5.5), 23.0);
                let second = arc([shared, cup], 21.0, vec2(50.0, 38.5), 23.0);
                (tee, cup, fan(-58.0, 50.0), vec![first, second])
            }
            Self::Parabola => {
                let (focus, vertex) = (vec2(18.0, 22.0), vec2(7.0, 22.0));
                (
                    focus,
                    nowhere,
                    fan(180.0, 170.0),
                    vec![Conic::Parabola { focus, vertex, span: [-20.0, 20.0] }],
                )
            }
            Self::Hyperbola => {
                let foci = [vec2(22.0, 22.0), vec2(60.0, 22.0)];
                (
                    nowhere,
                    foci[0],
                    fan(0.0, 66.0),
                    vec![Conic::Hyperbola { foci, size: 8.0, span: [-14.0, 14.0] }],
                )
            }
        };
        let mut scene = Puzzle::new("", tee, cup, shot);
        scene.board.bounds = Self::BOARD;
        scene.bounces = mirrors.len() as u32;
        scene.add_all(mirrors.into_iter().map(Mirror));
        if self == Self::Obstacle {
            scene.add(Obstacle(Area::Rect { x: 46.0, y: 6.0, w: 12.0, h: 32.0 }));
        }
        if self == Self::Hyperbola {
            // Small enough for the balls that start beside it to pass.
            scene.cup_radius = 1.2;
        }
        scene
    }
}

#[cfg(test)]
mod tests {
    use geo_core::trace::Ending;

    use super::Demo::*;

    #[test]
    fn each_scene_shows_its_law() {
        for (demo, bounces) in [(EqualAngles, 1), (Foci, 1), (Arc, 1), (Relay, 2), (Hyperbola, 1)] {
            for path in demo.paths() {
                assert!(path.is_holed() && path.bounces.len() == bounces, "{demo:?}: {path:?}");
            }
        }
        assert!(Obstacle.paths().iter().all(|path| path.flight.ending == Ending::Blocked));
        assert!(Parabola.paths().iter().all(|path| path.bounces[0].outgoing.y.abs() < 1e-9));
    }
}
