//! Every change that can be made to a draft.

use geo_core::{Vec2, vec2};

use super::{Draft, EditHandle, Field, Game, Item, PaletteItem, Role, Thing, Words};
use crate::ParseErrorKind;
use crate::puzzle::{HandleKind, Shot, Wedge};

/// One change to a draft. One that names something which the draft lacks changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Adds a thing, as the last.
    Add(PaletteItem),
    /// Adds a copy of a thing beside it, as the last.
    Duplicate(Item),
    /// Removes a thing.
    Delete(Item),
    /// Turns a thing or the shot one step clockwise.
    Turn(Item),
    /// Moves an item by this much.
    Carry(Item, Vec2, Grid),
    /// Takes one of an item's knobs to this point.
    Drag(Item, EditHandle, Vec2, Grid),
    /// Types one of an item's numbers.
    Set(Item, Field, f64),
    /// Gives a curve another role.
    Cast(Item, Role),
    /// Locks a handle of the player's mirror, or frees it.
    ToggleLock(Item, HandleKind),
    /// Types one of the texts.
    Write(Words, String),
    /// Changes a puzzle's shot.
    Shot(ShotKind),
    /// Sets a puzzle's bounce limit.
    Bounces(u32),
    /// Sets a hole's par.
    Par(u32),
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
}

impl ShotKind {
    /// The kind of `shot`.
    pub fn of(shot: &Shot) -> Self {
        match shot {
            Shot::Directions(_) => Self::Single,
            Shot::Fan(_) => Self::Fan,
            Shot::AllRound => Self::AllRound,
        }
    }

    /// A shot of this kind that points the way that `was` did.
    fn shot(self, was: &Shot) -> Shot {
        let toward = match was {
            _ if Self::of(was) == self => return was.clone(),
            Shot::Directions(angles) => angles.first().copied(),
            Shot::Fan(wedges) => wedges.first().map(|wedge| wedge.toward),
            Shot::AllRound => None,
        };
        let toward = toward.unwrap_or(-120.0);
        match self {
            Self::Single => Shot::Directions(vec![toward]),
            Self::Fan => Shot::Fan(vec![Wedge { toward, width: 70.0 }]),
            Self::AllRound => Shot::AllRound,
        }
    }
}

/// Where a new thing is tried, from the middle of the board or from the thing that it copies.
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
    pub fn edited(&self, edit: &Edit) -> Result<Self, ParseErrorKind> {
        let mut draft = self.clone();
        draft.make(edit);
        draft.proof = None;
        draft.check()?;
        let mut draft = draft.tidied(self, edit);
        draft.proof.clone_from(&self.proof);
        if !draft.plays_like(self) {
            draft.proof = None;
        }
        Ok(draft)
    }

    /// Whether the two differ in no more than their words and their par.
    fn plays_like(&self, other: &Self) -> bool {
        let bare = |draft: &Self| {
            let mut bare = draft.clone();
            for words in [Words::Title, Words::Author, Words::Hint, Words::Why] {
                bare.make(&Edit::Write(words, String::new()));
            }
            bare.make(&Edit::Par(1));
            bare
        };
        bare(self) == bare(other)
    }

    fn make(&mut self, edit: &Edit) {
        match (edit, &mut self.game) {
            (&Edit::Add(stock), _) => self.place(stock.at(self.bounds().centre(), &self.game)),
            (&Edit::Duplicate(item), _) => {
                self.thing(item).cloned().into_iter().for_each(|copy| self.place(copy))
            }
            (&Edit::Delete(Item::Thing(index)), _) if index < self.things.len() => {
                self.things.remove(index);
            }
            (&Edit::Turn(item), _) => self.turn(item),
            (&Edit::Carry(item, shift, grid), _) => self.carry(item, shift, grid),
            (&Edit::Drag(item, handle, to, grid), _) => self.drag(item, handle, to, grid),
            (&Edit::Set(item, field, value), _) => self.set(item, field, value),
            (&Edit::Cast(Item::Thing(index), role), game) if index < self.things.len() => {
                self.things[index] = self.things[index].clone().cast(role, game);
            }
            (&Edit::ToggleLock(item, handle), _) => self.toggle_lock(item, handle),
            (Edit::Write(Words::Title, text), _) => self.title = text.trim().into(),
            (Edit::Write(Words::Author, text), _) => self.author = text.trim().into(),
            (Edit::Write(Words::Hint, text), Game::Puzzle(rules)) => {
                rules.hint = text.trim().into()
            }
            (Edit::Write(Words::Hint, text), Game::Hole { tip, .. }) => *tip = text.trim().into(),
            (Edit::Write(Words::Why, text), Game::Puzzle(rules)) => rules.why = text.trim().into(),
            (Edit::Shot(kind), Game::Puzzle(rules)) => rules.shot = kind.shot(&rules.shot),
            (&Edit::Bounces(bounces), Game::Puzzle(rules)) => rules.bounces = bounces,
            (&Edit::Par(new), Game::Hole { par, .. }) => *par = new,
            _ => {}
        }
    }

    /// Adds `thing` at the best of the [`SPOTS`]: one where it fits, hides no other and covers
    /// neither the tee nor the cup.
    fn place(&mut self, thing: Thing) {
        let trials = SPOTS.map(|(x, y)| {
            let mut trial = Self { proof: None, ..self.clone() };
            trial.things.push(thing.clone().shifted(vec2(x, y)));
            trial
        });
        let faults = |trial: &Self| {
            let new = &trial.things[self.things.len()];
            let hides = self.things.iter().any(|old| old.middle().distance(new.middle()) < 4.0);
            (trial.check().is_err(), new.covers(self.tee) || new.covers(self.cup), hides)
        };
        if let Some(best) = trials.into_iter().min_by_key(faults) {
            *self = best;
        }
    }

    fn toggle_lock(&mut self, item: Item, handle: HandleKind) {
        let Some(Thing::Piece { free, .. }) = self.thing_mut(item) else { return };
        match free.iter().position(|&other| other == handle) {
            Some(index) => drop(free.remove(index)),
            None => free.push(handle),
        }
        free.sort();
    }
}
