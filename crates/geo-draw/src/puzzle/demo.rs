//! Small scenes, traced by the engine, that each show a law of reflection without giving away a
//! level's solution.

use geo_core::conic::Ellipse;
use geo_core::trace::Path;
use geo_core::well::WellKind;
use geo_core::{Edges, Rect, Vec2, vec2};
use geo_levels::construction::PieceKind;
use geo_levels::element::{Mirror, Obstacle, Well};

use super::seams::cropped;
use super::{
    Finish, angles, board, cup, flying, focus_mark, mirror, obstacle, repeated, whole_orbit,
};
use crate::palette::WHITE;
use crate::{Layer, Picture};
use geo_levels::puzzle::{BALLS, Puzzle, Shot, Wedge};
use geo_levels::shape::{Area, Conic};

/// The point that the balls of [`Demo::Opposite`] are bound for, and never reach.
const BOUND_FOR: Vec2 = vec2(64.0, 11.5);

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
    /// A black hole swings a ball round a conic, and swallows one that comes too near.
    Slingshot,
    /// A bowl gathers a beam on its rim.
    Bowl,
    /// A black hole of strength 1 sends a beam straight back.
    UTurn,
    /// It sends balls that are bound for a point to the point opposite.
    Opposite,
    /// A ball that leaves by a seam comes in by its other side.
    Seam,
    /// A focus on a copy of the cup does as well as one on the cup.
    Copies,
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
        // A tray's cards are those of all its pieces, so that they do not tell which ones to use.
        let own = match &puzzle.tray {
            Some(tray) => tray.kinds().into_iter().map(PieceKind::sample).collect(),
            None => puzzle.solution(),
        };
        let mirrors: Vec<_> = own.into_iter().chain(puzzle.fixed_curves()).collect();
        let has_own_hole = puzzle.tray.iter().any(|it| it.pieces.contains(&PieceKind::BlackHole));
        let has = |is: fn(&Conic) -> bool| mirrors.iter().any(is);
        let inner = |focus: &&Vec2| puzzle.spots().all(|spot| spot != **focus);
        let is_shared =
            |focus| mirrors.iter().filter(|mirror| mirror.foci().contains(focus)).count() > 1;
        let wells = || mirrors.iter().filter_map(|it| it.well());
        let (is_fan, [converges, is_parallel]) =
            (!puzzle.shot.is_single(), black_hole_shots(puzzle));
        let is_beyond = |focus: &Vec2| {
            puzzle.board.is_glued() && (puzzle.tray.is_some() || !puzzle.bounds().contains(*focus))
        };
        let uses = [
            (Self::EqualAngles, has(|mirror| matches!(mirror, Conic::Flat { .. }))),
            (Self::Obstacle, puzzle.all::<Obstacle>().next().is_some()),
            (Self::Foci, has(|mirror| matches!(mirror, Conic::Ellipse { .. } | Conic::Arc { .. }))),
            (Self::Arc, has(|mirror| matches!(mirror, Conic::Arc { .. }))),
            (Self::Relay, mirrors.iter().flat_map(Conic::foci).filter(inner).any(is_shared)),
            (Self::Parabola, has(|mirror| matches!(mirror, Conic::Parabola { .. }))),
            (Self::Hyperbola, has(|mirror| matches!(mirror, Conic::Hyperbola { .. }))),
            (Self::Slingshot, wells().any(|well| well.kind == WellKind::BlackHole)),
            (Self::Bowl, wells().any(|well| well.kind == WellKind::Bowl)),
            (Self::UTurn, has_own_hole || is_fan && is_parallel),
            (Self::Opposite, has_own_hole || is_fan && converges),
            (Self::Seam, puzzle.board.is_glued()),
            (Self::Copies, mirrors.iter().flat_map(Conic::foci).any(is_beyond)),
        ];
        uses.into_iter().filter_map(|(demo, used)| used.then_some(demo)).collect()
    }

    /// The scene on its board, when the balls have flown `share` of their way.
    pub fn picture(self, share: f64) -> Picture {
        let whole: Picture = [self.board(), self.bare(share)].into_iter().collect();
        if self.scene().board.is_glued() {
            cropped(&whole, Self::BOARD.grown(super::RIM))
        } else {
            whole
        }
    }

    pub(super) fn board(self) -> Picture {
        board(&self.scene())
    }

    /// The same without the board.
    pub fn bare(self, share: f64) -> Picture {
        let (scene, paths) = (self.scene(), self.paths());
        let mut marks = Picture::default();
        let mut picture: Picture =
            scene.all::<Obstacle>().map(|block| obstacle(&block.0, scene.board)).collect();
        for shape in scene.fixed_curves() {
            picture.append(mirror(shape, scene.board, Finish::Free));
            let is_unmarked =
                |focus: &&Vec2| ![scene.tee, scene.cup].contains(&scene.board.wrap(**focus));
            shape
                .foci()
                .iter()
                .filter(is_unmarked)
                .for_each(|&focus| marks.append(focus_mark(focus)));
        }
        if Self::BOARD.contains(scene.cup) {
            marks.append(cup(scene.cup, scene.cup_radius));
        }
        if Self::BOARD.contains(scene.tee) {
            marks.disc(Layer::Mark, scene.tee, 1.25, WHITE);
        }
        if self == Self::Opposite {
            marks.append(focus_mark(BOUND_FOR));
            marks.dashes(Layer::Mark, [BOUND_FOR, scene.cup], 0.8, 0.22, WHITE.faded(0.6));
        }
        picture.append(repeated(marks, scene.board));
        let time = share * paths.iter().map(|path| path.flight.duration).fold(0.0, f64::max);
        for (index, path) in paths.iter().enumerate() {
            let color = super::ball_color(index, paths.len());
            // A beam's far end is no miss.
            let is_beam = matches!(self, Self::Parabola | Self::UTurn);
            let time = if is_beam { time.min(path.flight.duration - 2.0) } else { time };
            picture.append(flying(path, time, color, scene.board));
            if self == Self::EqualAngles && path.up_to(time).len() > 1 {
                picture.append(angles(path, color));
            } else if self == Self::Slingshot && path.is_holed() {
                picture.append(
                    path.orbits()
                        .map(|(_, it)| whole_orbit(it, Self::BOARD, WHITE.faded(0.45)))
                        .collect(),
                );
            }
        }
        picture
    }

    /// The balls' paths.
    fn paths(self) -> Vec<Path> {
        let scene = self.scene();
        let table = scene.table(&[]);
        let beam = |[low, high]: [f64; 2]| {
            let start = |ball| vec2(1.0, low + (high - low) * ball as f64 / (BALLS - 1) as f64);
            (0..BALLS).map(|ball| Path::trace(&table, start(ball), Vec2::X)).collect()
        };
        // Balls that converge on a point start all one distance from it.
        let start = |direction: Vec2| match scene.fixed_curves().next() {
            Some(Conic::Hyperbola { foci, .. }) => foci[1] - direction * 38.0,
            _ if self == Self::Opposite => BOUND_FOR - direction * 62.0,
            _ => scene.tee,
        };
        if self == Self::Bowl {
            beam([7.0, 37.0])
        } else if self == Self::UTurn {
            beam([5.0, 14.5])
        } else {
            scene
                .shot
                .spread(BALLS)
                .into_iter()
                .map(|way| Path::trace(&table, start(way), way))
                .collect()
        }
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
            Self::Slingshot => {
                let hole =
                    Conic::BlackHole { centre: vec2(46.0, 20.0), radius: 16.0, strength: 0.5 };
                // A parabola entered half a radius off its centre is left at 120 degrees to that.
                let cup = vec2(46.0, 36.0) + Vec2::from_angle(120.0_f64.to_radians()) * 5.0;
                (vec2(6.0, 12.0), cup, Shot::Directions(vec![0.0, 11.0]), vec![hole])
            }
            Self::Bowl => {
                let bowl = Conic::Bowl { centre: vec2(42.0, 22.0), radius: 18.0, strength: 1.0 };
                (nowhere, vec2(60.0, 22.0), Shot::AllRound, vec![bowl])
            }
            Self::UTurn => {
                let hole =
                    Conic::BlackHole { centre: vec2(46.0, 22.0), radius: 20.0, strength: 1.0 };
                (nowhere, nowhere, Shot::AllRound, vec![hole])
            }
            Self::Opposite => {
                let centre = vec2(38.0, 22.0);
                let hole = Conic::BlackHole { centre, radius: 18.0, strength: 1.0 };
                (nowhere, centre * 2.0 - BOUND_FOR, fan(3.0, 12.0), vec![hole])
            }
            Self::Seam => {
                (vec2(36.0, 37.0), vec2(31.0, 12.666), Shot::Directions(vec![-40.0]), vec![])
            }
            Self::Copies => {
                let foci = [vec2(40.0, 34.0), vec2(62.0, 34.0)];
                (
                    foci[0],
                    vec2(28.0, 34.0),
                    fan(-72.0, 44.0),
                    vec![arc(foci, 25.0, vec2(47.0, 12.0), 30.0)],
                )
            }
        };
        let mut scene = Puzzle::new("", tee, cup, shot);
        scene.board.bounds = Self::BOARD;
        if matches!(self, Self::Seam | Self::Copies) {
            // With its copies, this is wider than the others' board, and is cut down to it.
            scene.board.bounds = Rect::new(18.0, 0.0, 34.0, 44.0);
            scene.board.edges = Edges::Cylinder;
        }
        let (wells, mirrors): (Vec<_>, Vec<_>) =
            mirrors.into_iter().partition(|it| it.well().is_some());
        scene.bounces = mirrors.len() as u32;
        scene.add_all(mirrors.into_iter().map(Mirror));
        scene.add_all(wells.into_iter().map(Well));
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

/// Whether a fan enters some black hole of strength 1 in `puzzle`'s solution, and whether a beam does.
fn black_hole_shots(puzzle: &Puzzle) -> [bool; 2] {
    let solution = puzzle.solution();
    let all: Vec<_> = solution.iter().copied().chain(puzzle.fixed_curves()).collect();
    let (table, mut found) = (puzzle.table(&solution), [false; 2]);
    let rays = puzzle.sources().take(1).flat_map(|source| source.rays(2));
    let paths: Vec<_> = rays.map(|ray| Path::trace(&table, ray.origin, ray.direction)).collect();
    let [first, second] = &paths[..] else { return found };
    for ((well, one), (_, other)) in first.orbits().zip(second.orbits()) {
        if let Conic::BlackHole { strength: 1.0, .. } = all[well]
            && let Some(((_, one), (_, other))) = one.exit().zip(other.exit())
        {
            found[usize::from(one.distance(other) < 1e-6)] = true;
        }
    }
    found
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
        for demo in [Bowl, Opposite, Seam, Copies] {
            for path in demo.paths() {
                assert!(path.is_holed() && path.flight.crossings == 1, "{demo:?}: {path:?}");
            }
        }
        let endings: Vec<_> = Slingshot.paths().iter().map(|path| path.flight.ending).collect();
        assert_eq!(endings, [Ending::Holed, Ending::Swallowed]);
        for path in UTurn.paths() {
            assert!(path.flight.end.distance(geo_core::vec2(0.0, 44.0 - path.origin.y)) < 1e-9);
        }
        assert!(Obstacle.paths().iter().all(|path| path.flight.ending == Ending::Blocked));
        assert!(Parabola.paths().iter().all(|path| path.bounces[0].outgoing.y.abs() < 1e-9));
    }
}
