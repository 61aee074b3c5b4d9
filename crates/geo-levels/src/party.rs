//! Pass-and-play: several rounds on one course, a hole at a time.

use serde::{Deserialize, Serialize};

use crate::round::Round;

/// How many can play.
pub const PLAYERS: std::ops::RangeInclusive<usize> = 2..=4;

/// Players who each finish a hole before passing the game on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Player>", into = "Vec<Player>")]
pub struct Party(Vec<Player>);

/// One of a [`Party`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// What to call them.
    pub name: String,
    /// What they have played.
    pub round: Round,
}

/// A party has too few or too many players, or they are on different holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a party is two to four players on the same holes")]
pub struct NoParty;

impl Party {
    /// Players of these names, who each begin `round`.
    pub fn new(names: impl IntoIterator<Item = String>, round: &Round) -> Result<Self, NoParty> {
        let players = names.into_iter().map(|name| Player { name, round: round.clone() });
        players.collect::<Vec<_>>().try_into()
    }

    /// The players, in the order of the first tee.
    pub fn players(&self) -> &[Player] {
        &self.0
    }

    /// Each player's round, in that order.
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.0.iter().map(|player| &player.round)
    }

    /// The index of the player who is to play, or `None` once all have finished.
    pub fn up(&self) -> Option<usize> {
        let hole = self.0.iter().filter_map(|player| player.round.current()).min()?;
        self.honours(hole).into_iter().find(|&index| self.0[index].round.current() == Some(hole))
    }

    /// The order of play on the hole of this index: the lowest score on the hole before goes first,
    /// and a tie keeps the order that it had.
    pub(crate) fn honours(&self, hole: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.0.len()).collect();
        for before in 0..hole {
            order.sort_by_key(|&index| {
                self.0[index].round.plays().get(before).and_then(|play| play.attempt().score())
            });
        }
        order
    }

    /// Stores the round of the player at `index`.
    pub fn record(&mut self, index: usize, round: &Round) {
        self.0[index].round.clone_from(round);
    }

    /// The players with the fewest strokes.
    pub fn leaders(&self) -> Vec<&Player> {
        let strokes = |player: &Player| player.round.scorecard().strokes();
        let fewest = self.0.iter().map(strokes).min();
        self.0.iter().filter(|player| Some(strokes(player)) == fewest).collect()
    }
}

impl TryFrom<Vec<Player>> for Party {
    type Error = NoParty;

    fn try_from(players: Vec<Player>) -> Result<Self, NoParty> {
        let is_party = PLAYERS.contains(&players.len())
            && !players[0].round.plays().is_empty()
            && players.iter().all(|player| player.round.keys().eq(players[0].round.keys()));
        is_party.then_some(Self(players)).ok_or(NoParty)
    }
}

impl From<Party> for Vec<Player> {
    fn from(party: Party) -> Self {
        party.0
    }
}
