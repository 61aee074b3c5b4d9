//! What a player may build with, and the limits on it.

use geo_core::Vec2;
use serde::{Deserialize, Serialize};

use super::{Construction, MAX_MARKS, MarkKind, PieceKind, SHORTEST_PIECE, Track};
use crate::file::{check_between, check_computed};
use crate::puzzle::{MAX_PIECES, Puzzle};
use crate::shape::limits::{FINEST, LARGEST};
use crate::shape::{Conic, validate};
use crate::{FieldPath, ValidationError, Violation};

/// The radius of a cup that only an exact construction finds.
pub const PINHOLE: f64 = FINEST;
/// The most constructions that a puzzle stores.
pub const MAX_CONSTRUCTIONS: usize = 6;
/// The most glass that a tray holds.
pub const MAX_GLASS: f64 = 1000.0;
/// The widest clearance.
pub const MAX_CLEARANCE: f64 = 40.0;
/// So many kinds fit one row of a phone, beside the marks.
const MAX_KINDS: usize = 5;
/// A length may be out by this much, so that a file may round its numbers.
const ROUNDING: f64 = 0.02;

/// What a player may build with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tray {
    /// The pieces, each kind as often as it may be used.
    pub pieces: Vec<PieceKind>,
    /// The kinds of mark, which may be used freely.
    #[serde(default)]
    pub marks: Vec<MarkKind>,
    /// The most glass that may be used.
    pub glass: f64,
    /// No mirror may come this near a tee or a cup, where a speck of glass would do for any shot.
    pub clearance: f64,
}

/// A limit that a construction breaks. It can be built on, but not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// The piece of this index is within the clearance of a tee or a cup.
    TooNear(usize),
    /// It has more glass than the tray.
    TooMuchGlass,
}

impl Default for Tray {
    fn default() -> Self {
        use PieceKind::*;
        let pieces = vec![Flat, Arc, Arc, Parabola, Hyperbola];
        Self { pieces, marks: MarkKind::ALL.into(), glass: 120.0, clearance: 10.0 }
    }
}

impl Tray {
    /// Each kind of piece that it has, once.
    pub fn kinds(&self) -> Vec<PieceKind> {
        PieceKind::ALL.into_iter().filter(|kind| self.pieces.contains(kind)).collect()
    }

    /// How many of `kind` it has while these `pieces` are on the board.
    pub fn left(&self, kind: PieceKind, pieces: &[Conic]) -> isize {
        let used = pieces.iter().filter(|&&piece| PieceKind::of(piece) == Some(kind)).count();
        self.pieces.iter().filter(|&&it| it == kind).count() as isize - used as isize
    }

    /// The numbers that a fingerprint hashes of it.
    pub(crate) fn numbers(&self) -> Vec<f64> {
        let counts = PieceKind::ALL.map(|kind| self.left(kind, &[]) as f64);
        let marks = MarkKind::ALL.map(|kind| f64::from(self.marks.contains(&kind)));
        [&counts[..], &marks, &[self.glass, self.clearance]].concat()
    }

    fn validate(&self) -> Result<(), ValidationError> {
        let path = |field| FieldPath::of("tray").field(field);
        let sizes =
            [("glass", self.glass, MAX_GLASS), ("clearance", self.clearance, MAX_CLEARANCE)];
        for (field, size, most) in sizes {
            check_computed(size, LARGEST)
                .and_then(|()| check_between("a value", size, [0.0, most]))
                .map_err(|violation| violation.at(path(field)))?;
        }
        let repeated = (0..self.marks.len()).find(|&it| self.marks[..it].contains(&self.marks[it]));
        if let Some(index) = repeated {
            Err(Violation::Repeated.at(path("marks").item(index)))
        } else if self.pieces.is_empty() {
            Err(Violation::EmptyList.at(path("pieces")))
        } else if self.kinds().len() > MAX_KINDS {
            Err(Violation::TooManyKinds(MAX_KINDS).at(path("pieces")))
        } else {
            check_length(self.pieces.len(), MAX_PIECES, &path("pieces"))
        }
    }
}

fn check_length(length: usize, most: usize, list: &FieldPath) -> Result<(), ValidationError> {
    if length > most { Err(Violation::TooManyItems(most).at(list.item(most))) } else { Ok(()) }
}

impl Puzzle {
    /// Accepts a tray and constructions that are safe to replay. Whether they win is left to the proof.
    pub(crate) fn check_tray(&self) -> Result<(), ValidationError> {
        let list = FieldPath::of("constructions");
        match &self.tray {
            None if self.constructions.is_empty() => return Ok(()),
            None => return Err(Violation::NoTray.at(list)),
            Some(_) if self.is_lab() => return Err(Violation::Lab.at(FieldPath::of("tray"))),
            Some(_) if self.has_pieces() => {
                return Err(Violation::WithTray.at(FieldPath::of("pieces")));
            }
            Some(tray) => tray.validate()?,
        }
        check_length(self.constructions.len(), MAX_CONSTRUCTIONS, &list)?;
        let mut all = self.constructions.iter().enumerate();
        all.try_for_each(|(index, it)| self.check_construction(it, &list.item(index)))
    }

    /// Accepts a `construction`, which is at `path`, if it is safe to draw and to trace.
    pub(crate) fn check_construction(
        &self,
        construction: &Construction,
        path: &FieldPath,
    ) -> Result<(), ValidationError> {
        let (pieces, marks) = (path.field("pieces"), path.field("marks"));
        check_length(construction.pieces.len(), MAX_PIECES, &pieces)?;
        check_length(construction.marks.len(), MAX_MARKS, &marks)?;
        for (index, &piece) in construction.pieces.iter().enumerate() {
            validate::shapeable(piece).map_err(pieces.item(index).in_field())?;
            if self.board.is_glued() && !self.board.is_within_reach(piece.bounds()) {
                return Err(Violation::BeyondCopies(self.board.reach()).at(pieces.item(index)));
            }
        }
        let broken = construction.first_broken_mark(self);
        broken.map_or(Ok(()), |index| Err(Violation::NoSuchPoint.at(marks.item(index))))
    }

    /// Whether `construction` can be made from the tray. Any construction may be asked about,
    /// however damaged, and one that is accepted is safe to play.
    pub fn can_make(&self, construction: &Construction) -> bool {
        let (Some(tray), Construction { pieces, marks }) = (&self.tray, construction) else {
            return false;
        };
        let room = self.room_for_marks();
        let is_in_tray = |&piece: &Conic| {
            PieceKind::of(piece).is_some_and(|kind| tray.left(kind, pieces) >= 0)
                && super::mark::points_of(piece).iter().all(|&point| room.contains(point))
                && piece.well().is_none_or(|well| well.strength == 1.0)
                && Track::of(piece).is_none_or(|it| it.length() >= SHORTEST_PIECE - ROUNDING)
        };
        self.check_construction(construction, &FieldPath::of("construction")).is_ok()
            && pieces.iter().all(is_in_tray)
            && marks.iter().all(|mark| tray.marks.contains(&mark.kind()))
            && self.has_room_for(pieces)
    }

    /// The first limit of the tray that `construction` breaks.
    pub fn breach(&self, construction: &Construction) -> Option<Breach> {
        let glass = self.tray.as_ref()?.glass;
        let near = construction.pieces.iter().position(|&piece| self.is_too_near(piece));
        near.map(Breach::TooNear).or((construction.glass() > glass).then_some(Breach::TooMuchGlass))
    }

    /// Whether `piece` is a mirror that comes within the clearance of a tee or a cup.
    pub fn is_too_near(&self, piece: Conic) -> bool {
        self.intrusion(piece).is_some_and(|(_, depth)| depth > ROUNDING)
    }

    /// The tee or the cup whose clearance `piece` is deepest in, and how deep.
    pub(super) fn intrusion(&self, piece: Conic) -> Option<(Vec2, f64)> {
        let (track, clearance) = (Track::of(piece)?, self.tray.as_ref()?.clearance);
        let middle = track.point(track.middle());
        let reach = clearance + track.length();
        let spots = self.spots().flat_map(|spot| self.board.copies(spot, self.board.reach()));
        let near = spots.filter(|spot| spot.distance(middle) < reach);
        let depths = near.map(|spot| (spot, clearance - track.distance(spot)));
        depths.filter(|&(_, depth)| depth > 0.0).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Whether a player could make `construction` and check it, by the tray or by dragging pieces.
    pub fn allows(&self, construction: &Construction) -> bool {
        match self.tray {
            Some(_) => self.can_make(construction) && self.breach(construction).is_none(),
            None => construction.marks.is_empty() && self.is_reachable(&construction.pieces),
        }
    }

    /// A winning `construction` with its measures rounded to hundredths, wherever it then still wins.
    pub fn tidied(&self, construction: &Construction) -> Construction {
        let mut tidy = construction.clone();
        for index in 0..tidy.pieces.len() {
            let mut rounded = tidy.clone();
            for measure in rounded.pieces[index].measures_mut() {
                *measure = libm::round(*measure * 100.0) / 100.0 + 0.0;
            }
            if self.is_won_by(&rounded) && self.is_exact(&rounded.pieces) {
                tidy = rounded;
            }
        }
        tidy
    }
}
