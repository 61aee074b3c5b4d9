//! Every change that can be made to a draft.

use geo_core::{Edges, Vec2, vec2};
use geo_levels::construction::Tray;
use geo_levels::element::{Element, ElementKind, Field};
use geo_levels::handle::HandleKind;
use geo_levels::puzzle::{Puzzle, Shot, Wedge};
use geo_levels::shape::Shape;
use geo_levels::{Theme, ValidationError};

use crate::motion::{middle, shifted};
use crate::outline::shrunk;
use crate::pick::covers;
use crate::{Draft, DraftLevel, EditHandle, Item, PaletteItem, Role, Words};

/// One change to a draft. One that names something which the draft lacks changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Adds an element, as the last.
    Add(PaletteItem),
    /// Adds a copy of an element beside it, as the last.
    Duplicate(Item),
    /// Removes an element.
    Delete(Item),
    /// Turns an element or the shot one step clockwise.
    Turn(Item),
    /// Moves an item by this much.
    Move(Item, Vec2, Grid),
    /// Takes one of an item's handles to this point.
    Drag(Item, EditHandle, Vec2, Grid),
    /// Makes this corner of an outline rounder, or sharp again once it is fully round.
    RoundCorner(Item, usize),
    /// Removes this corner of an outline.
    RemoveCorner(Item, usize),
    /// Sets one of an item's numbers.
    Set(Item, Field, f64),
    /// Gives a curve another role.
    SetRole(Item, Role),
    /// Locks a handle of the player's mirror, or frees it.
    ToggleLock(Item, HandleKind),
    /// Sets one of the texts.
    Write(Words, String),
    /// Changes a puzzle's shot.
    Shot(ShotKind),
    /// Sets a puzzle's bounce limit.
    Bounces(u32),
    /// Sets how many seams and wells a puzzle's ball may meet.
    Crossings(u32),
    /// Glues the board another way.
    Edges(Edges),
    /// Sets what the player of a puzzle with a tray builds with.
    Tray(Tray),
    /// Sets a hole's par.
    Par(u32),
    /// Sets a hole's theme.
    Theme(Theme),
}

/// Whether a drag lands on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grid {
    /// On whole units in a puzzle, and on even ones on a green.
    On,
    /// On tenths of a unit.
    Off,
}

/// A kind of [`Shot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotKind {
    /// One direction.
    Single,
    /// A wedge.
    Fan,
    /// Every direction.
    AllRound,
    /// Parallel balls.
    Beam,
}

impl ShotKind {
    /// The kind of `shot`.
    pub fn of(shot: &Shot) -> Self {
        match shot {
            Shot::Directions(_) => Self::Single,
            Shot::Fan(_) => Self::Fan,
            Shot::AllRound => Self::AllRound,
            Shot::Beam { .. } => Self::Beam,
        }
    }

    /// A shot of this kind that points the way that `was` did.
    fn shot(self, was: &Shot) -> Shot {
        if Self::of(was) == self {
            return was.clone();
        }
        let toward = match was {
            Shot::Directions(angles) => angles.first().copied(),
            Shot::Fan(wedges) => wedges.first().map(|wedge| wedge.toward),
            Shot::Beam { toward, .. } => Some(*toward),
            Shot::AllRound => None,
        };
        let toward = toward.unwrap_or(-120.0);
        match self {
            Self::Single => Shot::Directions(vec![toward]),
            Self::Fan => Shot::Fan(vec![Wedge { toward, width: 70.0 }]),
            Self::AllRound => Shot::AllRound,
            Self::Beam => Shot::Beam { toward, width: 14.0 },
        }
    }
}

/// The offsets at which a new element is tried, from the middle of the board or from the element
/// that it copies.
const SPOTS: [(f64, f64); 9] = [
    (0.0, 0.0),
    (6.0, 12.0),
    (-6.0, -12.0),
    (-6.0, 12.0),
    (6.0, -12.0),
    (0.0, 24.0),
    (0.0, -24.0),
    (12.0, 0.0),
    (-12.0, 0.0),
];

impl Draft {
    /// The draft after `edit`. It keeps its proof unless something that decides a win has changed.
    pub fn edited(&self, edit: &Edit) -> Result<Self, ValidationError> {
        if matches!(edit, Edit::Write(..) | Edit::Par(_) | Edit::Theme(_)) {
            let mut draft = self.clone();
            draft.make(edit);
            return draft.validate().map(|()| draft);
        }
        let unproved = Self::unproved(self.level.clone());
        let mut draft = unproved.clone();
        draft.make(edit);
        draft.drop_proof();
        // Without its last well or seam, a puzzle needs a bounce again.
        if let DraftLevel::Puzzle(puzzle) = &mut draft.level
            && !matches!(edit, Edit::Bounces(_))
        {
            puzzle.bounces = puzzle.bounces.max(*puzzle.bounce_limits().start());
        }
        draft.validate()?;
        let draft = draft.tidied(&unproved, edit);
        Ok(if draft == unproved { self.clone() } else { draft })
    }

    fn make(&mut self, edit: &Edit) {
        let game = self.game();
        match *edit {
            Edit::Add(new) => {
                let element = new.at(self.scene().bounds().centre(), game);
                let has_ground = self.scene().of_kind(ElementKind::Fairway).next().is_some();
                match element.kind() == ElementKind::Fairway {
                    // The first fairway is meant to lie under everything.
                    true if !has_ground => self.scene_mut().add(element),
                    true => self.place(shrunk(element)),
                    false => self.place(element),
                }
            }
            Edit::Duplicate(item) => {
                self.element(item).cloned().into_iter().for_each(|copy| self.place(copy))
            }
            Edit::Delete(item) => {
                if let (Item::Element(index), Some(_)) = (item, self.element(item)) {
                    self.scene_mut().elements.remove(index);
                }
            }
            Edit::Turn(item) => self.turn(item),
            Edit::Move(item, shift, grid) => self.carry(item, shift, grid),
            Edit::Drag(item, handle, to, grid) => self.drag(item, handle, to, grid),
            Edit::RoundCorner(item, corner) => self.round_corner(item, corner),
            Edit::RemoveCorner(item, corner) => self.remove_corner(item, corner),
            Edit::Set(item, field, value) => self.set(item, field, value),
            Edit::SetRole(item, role) => {
                if let Some(element) = self.element_mut(item)
                    && Role::of(element.kind()).is_some_and(|was| was != role)
                    && let Some(curve) = element.shape().conic()
                {
                    *element = role.given_to(curve, game);
                }
            }
            Edit::ToggleLock(item, kind) => self.toggle_lock(item, kind),
            Edit::Write(words, ref text) => {
                self.words_mut(words).into_iter().for_each(|old| *old = text.trim().into())
            }
            Edit::Shot(kind) => {
                if let DraftLevel::Puzzle(puzzle) = &mut self.level {
                    puzzle.shot = kind.shot(&puzzle.shot);
                }
            }
            Edit::Bounces(bounces) => {
                if let DraftLevel::Puzzle(puzzle) = &mut self.level {
                    puzzle.bounces = bounces;
                }
            }
            Edit::Crossings(crossings) => {
                if let DraftLevel::Puzzle(puzzle) = &mut self.level {
                    puzzle.crossings = crossings;
                }
            }
            Edit::Tray(ref tray) => {
                if let DraftLevel::Puzzle(Puzzle { tray: Some(old), .. }) = &mut self.level {
                    old.clone_from(tray);
                }
            }
            Edit::Edges(edges) => match &mut self.level {
                DraftLevel::Puzzle(puzzle) => puzzle.board.edges = edges,
                DraftLevel::Hole(hole) => hole.edges = edges,
            },
            Edit::Theme(theme) => {
                if let DraftLevel::Hole(hole) = &mut self.level {
                    hole.theme = theme;
                }
            }
            Edit::Par(par) => {
                if let DraftLevel::Hole(hole) = &mut self.level {
                    hole.par = par;
                }
            }
        }
    }

    /// Adds `element` at the best of the [`SPOTS`]: one where it fits, hides no other and covers
    /// neither the tee nor the cup.
    fn place(&mut self, element: Element) {
        let scene = self.scene();
        let trials = SPOTS.map(|(x, y)| {
            let (mut trial, mut new) = (self.clone(), shifted(element.clone(), vec2(x, y)));
            let others = self.curves_but(Item::Tee);
            if let Some(well) = new.shape().conic().and_then(|it| scene.settle_well(it, others)) {
                new.reshape(Shape::Conic(well));
            }
            let (shape, at) = (new.shape(), middle(new.shape()));
            let mut others = scene.elements.iter().filter(|old| old.kind() != ElementKind::Fairway);
            let hides = others.any(|old| middle(old.shape()).distance(at) < 4.0);
            trial.scene_mut().add(new);
            trial.drop_proof();
            let is_covering = scene.spots().any(|spot| covers(&shape, spot));
            ((trial.validate().is_err(), is_covering, hides), trial)
        });
        if let Some((_, best)) = trials.into_iter().min_by_key(|&(drawbacks, _)| drawbacks) {
            *self = best;
        }
    }

    fn toggle_lock(&mut self, item: Item, kind: HandleKind) {
        let Some(Element::Piece(piece)) = self.element_mut(item) else { return };
        match piece.free.iter().position(|&other| other == kind) {
            Some(index) => drop(piece.free.remove(index)),
            None => piece.free.push(kind),
        }
        piece.free.sort();
    }
}
