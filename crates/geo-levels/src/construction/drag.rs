//! What dragging a handle does to a piece from the tray.
//!
//! A mirror is held by its middle. Moving a focus reshapes it round that point, and moving that
//! point leaves the foci where they are. So a player says where the balls should hit, where they
//! come from and where they should go, in any order.

use geo_core::trace::{Bounce, Event, Leg, Path, Surface};
use geo_core::{Vec2, vec2};

use super::{Construction, GRID, PieceKind, SHORTEST_PIECE, Track, handle_position, on_grid};
use crate::element::Piece;
use crate::handle::{Dragged, Handle, HandleKind, Snap, SnapTargets};
use crate::puzzle::Puzzle;
use crate::shape::Conic;

/// The least and the greatest length of a new mirror.
const NEW_LENGTHS: [f64; 2] = [22.0, 64.0];
/// A new mirror is this many times as long as the light is wide, since it will stand aslant.
const NEW_SPARE: f64 = 1.45;
/// An end jumps to the edge of the light within this many units, and stops this far beyond it.
const LIGHT_SNAP: (f64, f64) = (1.6, 0.15);
/// A mirror that is dragged no deeper than this into a clearance stays at its edge.
const CLEARANCE_SNAP: f64 = 4.0;
/// A flat mirror's end jumps to a marked point within this many units.
const END_SNAP: f64 = 3.0;
/// An axis that snaps to nothing is a multiple of this many degrees.
const AXIS_STEP: f64 = 5.0;

impl Puzzle {
    /// What a piece snaps to, if it is not the one of `construction` that has this index.
    fn targets_for(&self, construction: &Construction, piece: usize) -> SnapTargets {
        let others = construction.pieces.iter().enumerate().filter(|&(it, _)| it != piece);
        let marks: Vec<_> = construction.mark_places(self).into_iter().flatten().collect();
        self.snap_targets_with(others.map(|(_, &it)| it).chain(self.fixed_curves()), &marks)
    }

    /// A new piece of this `kind` with its middle at `at`, or as near as there is room for it.
    pub(super) fn new_piece(
        &self,
        built: &Construction,
        kind: PieceKind,
        at: Vec2,
    ) -> Option<Conic> {
        let (room, targets) = (self.board.room(), self.targets_for(built, usize::MAX));
        let at = room.clamp(at);
        let inward = (room.centre() - at).direction().unwrap_or(Vec2::Y);
        // Its foci start loose and in sight, so that it is plain that they have yet to be placed.
        let loose = |ahead: f64, aside: f64| {
            let spots = [0.0, 0.4, -0.4, 0.8, -0.8, 1.4, -1.4].map(|turn: f64| {
                let arm = vec2(ahead, aside).rotated(inward).rotated(Vec2::from_angle(turn));
                on_grid(room.grown(-GRID).clamp(at + arm))
            });
            spots.into_iter().find(|&spot| targets.point(spot).is_none()).unwrap_or(spots[0])
        };
        let length =
            (NEW_SPARE * self.width_of_light(built, at)).clamp(NEW_LENGTHS[0], NEW_LENGTHS[1]);
        let half = on_grid(inward.perp() * (NEW_LENGTHS[0] / 2.0));
        Some(match kind {
            PieceKind::Flat => Conic::Flat { ends: [on_grid(at) - half, on_grid(at) + half] },
            PieceKind::Arc => kind.with_foci([loose(20.0, -11.0), loose(20.0, 11.0)], at, length),
            PieceKind::Hyperbola => {
                kind.with_foci([loose(30.0, 0.0), loose(-11.0, 0.0)], at, length)
            }
            PieceKind::Parabola => {
                let axis = in_steps(inward.rotated(Vec2::from_angle(-0.5)));
                PieceKind::parabola(loose(14.0, 8.0), axis, at, length)
            }
            PieceKind::BlackHole | PieceKind::Bowl => {
                let others = built.pieces.iter().copied().chain(self.fixed_curves());
                let well =
                    self.settle_well(kind.sample().with_anchors([on_grid(at); 2]), others)?;
                drag_well(well, HandleKind::Move, on_grid(at), self, targets).mirror
            }
        })
    }

    /// How wide the shot that passes over `at` is there, measured from `at` to its further edge and as far
    /// again. Zero if none does.
    fn width_of_light(&self, built: &Construction, at: Vec2) -> f64 {
        let mut widths = Vec::new();
        for (source, table) in self.sources().zip(self.tables(&built.pieces)) {
            let rays = source.rays_edge_to_edge(3).into_iter();
            let paths: Vec<_> =
                rays.map(|ray| Path::trace(&table, ray.origin, ray.direction)).collect();
            let [left, middle, right] = &paths[..] else { continue };
            for legs in left.legs.iter().zip(&middle.legs).zip(&right.legs) {
                let ((&Leg::Line(left), &Leg::Line([from, to])), &Leg::Line(right)) = legs else {
                    continue;
                };
                let aside = |[from, to]: [Vec2; 2]| {
                    (to - from).direction().map_or(0.0, |it| it.cross(at - from))
                };
                let is_between = aside(left) * aside(right) < 0.0;
                if is_between && (at - from).dot(to - from) > 0.0 && (at - to).dot(to - from) < 0.0
                {
                    widths.push(2.0 * aside(left).abs().max(aside(right).abs()));
                }
            }
        }
        widths.first().copied().unwrap_or_default()
    }

    /// Where a piece goes that is taken from the tray without being dragged: into the light of a shot
    /// that is not holed yet, and clear of the other pieces.
    pub fn place_in_the_light(&self, built: &Construction) -> Vec2 {
        let tables = self.tables(&built.pieces);
        let rays = self.sources().filter_map(|source| source.rays(1).first().copied());
        let paths = rays.map(|ray| Path::trace(&tables[ray.source], ray.origin, ray.direction));
        let legs = paths.filter(|path| !path.is_holed()).flat_map(|path| path.legs);
        let places =
            legs.filter_map(|leg| if let Leg::Line(ends) = leg { Some(ends) } else { None });
        let places =
            places.flat_map(|[from, to]| [0.5, 0.7, 0.3, 0.9].map(|share| from.lerp(to, share)));
        let middles = built.pieces.iter().map(|&piece| handle_position(piece, HandleKind::Move));
        let clearance = self.tray.as_ref().map_or(0.0, |tray| tray.clearance);
        let is_free = |place: &Vec2| {
            self.spots().all(|spot| spot.distance(*place) > clearance + CLEARANCE_SNAP)
                && middles.clone().all(|middle| middle.distance(*place) > NEW_LENGTHS[0] / 2.0)
        };
        places.into_iter().find(is_free).unwrap_or(self.bounds().centre())
    }

    /// The piece of `handle` once that is dragged to `to`. It may break the limits of its shape.
    pub(super) fn dragged_piece(&self, built: &Construction, handle: Handle, to: Vec2) -> Dragged {
        let (piece, targets) = (built.pieces[handle.piece], self.targets_for(built, handle.piece));
        let on_board = self.board.room().clamp(to);
        let Some(track) = Track::of(piece) else {
            let to = if handle.kind == HandleKind::Move { on_grid(on_board) } else { on_board };
            return drag_well(piece, handle.kind, to, self, targets);
        };
        let (middle, length) = (handle_position(piece, HandleKind::Move), track.length());
        let end = [HandleKind::End1, HandleKind::End2].iter().position(|&it| it == handle.kind);
        let focus =
            [HandleKind::Focus1, HandleKind::Focus2].iter().position(|&it| it == handle.kind);
        if let Conic::Flat { mut ends } = piece {
            let mark = targets.point(to).filter(|it| end.is_some() && it.distance(to) <= END_SNAP);
            match end {
                Some(end) => ends[end] = mark.unwrap_or_else(|| on_grid(on_board)),
                None => ends = ends.map(|it| it + on_grid(on_board - middle)),
            }
            Dragged { mirror: Conic::Flat { ends }, snap: mark.map(Snap::Point) }
        } else if let Some(end) = end {
            self.trim(built, handle.piece, &track, end, to)
        } else if let Some(focus) = focus {
            let loose = on_grid(on_board);
            let (mut anchors, mark) = (piece.anchors(), targets.point(to).or(targets.point(loose)));
            anchors[focus] = mark.unwrap_or(loose);
            let mirror = reshaped(piece, anchors, piece.axis(), middle, length);
            Dragged { mirror, snap: mark.map(Snap::Point) }
        } else if handle.kind == HandleKind::Turn {
            let way = (to - middle).direction().unwrap_or(Vec2::X);
            let aimed = targets.beam(way);
            let axis = aimed.unwrap_or_else(|| in_steps(way));
            let mirror = reshaped(piece, piece.anchors(), Some(axis), middle, length);
            Dragged { mirror, snap: aimed.map(Snap::Axis) }
        } else {
            self.kept_clear_of_spots(
                |at| reshaped(piece, piece.anchors(), piece.axis(), at, length),
                on_board,
            )
            .into()
        }
    }

    /// The mirror `through` the point `at`, or through a point just beyond if that clears a tee or a cup.
    fn kept_clear_of_spots(&self, through: impl Fn(Vec2) -> Conic, at: Vec2) -> Conic {
        let mut pushed = at;
        for _ in 0..6 {
            let mirror = through(pushed);
            let Some((spot, depth)) = self.intrusion(mirror) else { return mirror };
            pushed += (pushed - spot).direction().unwrap_or(Vec2::X) * (depth + 0.01);
            if pushed.distance(at) > CLEARANCE_SNAP {
                break;
            }
        }
        through(at)
    }

    /// Moves one end of the piece of this `index` along its `track`.
    fn trim(
        &self,
        built: &Construction,
        index: usize,
        track: &Track,
        end: usize,
        to: Vec2,
    ) -> Dragged {
        let (outward, had) = ([-1.0, 1.0][end], track.ends());
        let with_end = |place: f64| if end == 0 { [place, had[1]] } else { [had[0], place] };
        let beyond = |place: f64, by: f64| place + outward * by / track.velocity(place).length();
        let wanted = track.slide_towards(to, had[end]);

        let (reach, spare) = LIGHT_SNAP;
        let mut longer = built.pieces.clone();
        longer[index] = track.cut(with_end(beyond(wanted, reach)));
        let hits = self.edge_hits(&longer, index).into_iter().map(|it| track.place_of(it, wanted));
        let near = hits.filter(|&it| track.point(it).distance(track.point(wanted)) <= reach);
        let edge = near.max_by(|a, b| (a * outward).total_cmp(&(b * outward)));
        let mut place = edge.map_or(wanted, |edge| beyond(edge, spare));

        let is_long = |it: f64| {
            (it - had[1 - end]) * outward > 0.0
                && track.length_between(with_end(it)) >= SHORTEST_PIECE
        };
        let snap = edge.filter(|_| is_long(place)).map(|edge| Snap::Point(track.point(edge)));
        if !is_long(place) {
            let halve = |(short, long): (f64, f64), _| match short.midpoint(long) {
                it if is_long(it) => (short, it),
                it => (it, long),
            };
            place = (0..30).fold((place, beyond(had[end], 1.0)), halve).1;
        }
        Dragged { mirror: track.cut(with_end(place)), snap }
    }

    /// Where the outermost rays of each shot meet the piece of this `index`.
    fn edge_hits(&self, pieces: &[Conic], index: usize) -> Vec<Vec2> {
        let (tables, mut hits) = (self.tables(pieces), Vec::new());
        for ray in self.sources().flat_map(|source| source.rays_edge_to_edge(2)) {
            tables[ray.source].trace(ray.origin, ray.direction, |event| {
                if let Event::Bounce(Bounce { at, surface, .. }) = event
                    && surface == Surface::Mirror(index)
                {
                    hits.extend(self.board.copies(at, self.board.reach()));
                }
            });
        }
        // On a glued board, only one copy of each hit is on the piece itself.
        hits.retain(|&hit| Track::of(pieces[index]).is_some_and(|it| it.distance(hit) < 0.5));
        hits
    }
}

fn drag_well(
    well: Conic,
    kind: HandleKind,
    to: Vec2,
    puzzle: &Puzzle,
    targets: SnapTargets,
) -> Dragged {
    Piece::unlocked(well).drag(well, kind, to, puzzle.board, || targets.clone())
}

/// A mirror like `piece`, with these `anchors` as its foci and its middle at `through`. A parabola
/// takes its first anchor and `axis`.
pub(super) fn reshaped(
    piece: Conic,
    anchors: [Vec2; 2],
    axis: Option<Vec2>,
    through: Vec2,
    length: f64,
) -> Conic {
    match PieceKind::of(piece) {
        Some(PieceKind::Parabola) => {
            PieceKind::parabola(anchors[0], axis.unwrap_or(Vec2::X), through, length)
        }
        Some(kind @ (PieceKind::Arc | PieceKind::Hyperbola)) => {
            kind.with_foci(anchors, through, length)
        }
        Some(PieceKind::Flat | PieceKind::BlackHole | PieceKind::Bowl) | None => piece,
    }
}

/// The multiple of [`AXIS_STEP`] that is nearest to the unit vector `way`.
fn in_steps(way: Vec2) -> Vec2 {
    Vec2::from_angle((libm::round(way.angle().to_degrees() / AXIS_STEP) * AXIS_STEP).to_radians())
}
