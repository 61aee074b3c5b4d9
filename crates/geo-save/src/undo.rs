//! The undo histories of drafts and puzzles, which are kept across levels and restarts.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::merge::merge_map;
use super::{Document, DraftId, Hint};
use geo_edit::Draft;
use geo_edit::DraftLevel;
use geo_edit::History;
use geo_levels::catalogue::LevelKey;
use geo_levels::construction::Construction;
use geo_levels::element::Element;
use geo_levels::puzzle::{Playable, Puzzle};

/// The most states that are stored of one history.
const MOST_STATES: usize = 100;
/// The most shapes that are stored of all drafts' histories, and again of all puzzles'. Each takes
/// about a hundred bytes. The histories that were used longest ago go first.
const MOST_SHAPES: usize = 2_000;
/// A draft's texts, rules, tee and cup take as much room as this many shapes.
const SHAPES_OF_RULES: usize = 3;

/// One state in the history of a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleState {
    /// The player's pieces and marks.
    pub built: Construction,
    /// How many drags have led here from the start. `None` if something else has, such as a hint.
    pub drags: Option<u32>,
    /// How far the hints had been read, if a reset has closed them since.
    pub(super) hint: Hint,
}

impl<C: Into<Construction>> From<C> for PuzzleState {
    fn from(built: C) -> Self {
        Self { built: built.into(), drags: None, hint: Hint::Unread }
    }
}

impl PuzzleState {
    /// `puzzle` as a player finds it.
    pub fn start(puzzle: &Puzzle) -> Self {
        Self { drags: Some(0), ..puzzle.start().into() }
    }

    /// The state after one more move, which makes `built`.
    pub fn then(&self, built: Construction) -> Self {
        Self { drags: self.drags.map(|drags| drags.saturating_add(1)), ..built.into() }
    }
}

/// The histories of the drafts and puzzles that were last worked on. It is a document of its own,
/// so that the save and the library stay small, and it is not exported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Undo {
    version: u32,
    draft_histories: Histories<DraftId, Draft>,
    puzzle_histories: Histories<LevelKey, PuzzleState>,
}

/// Each history is paired with a counter that is higher the more recently it was used.
type Histories<K, T> = BTreeMap<K, (u32, History<T>)>;

impl Default for Undo {
    fn default() -> Self {
        let (draft_histories, puzzle_histories) = Default::default();
        Self { version: Self::VERSION, draft_histories, puzzle_histories }
    }
}

impl Document for Undo {
    const NAME: &str = "undo";
    const REQUIRED_FIELD: &str = "draft_histories";
    const VERSION: u32 = 1;

    fn merge(&mut self, base: &Self, theirs: &Self) {
        merge_map(&mut self.draft_histories, &base.draft_histories, &theirs.draft_histories);
        merge_map(&mut self.puzzle_histories, &base.puzzle_histories, &theirs.puzzle_histories);
    }

    fn set_aside(&mut self) -> Option<&mut BTreeSet<String>> {
        None
    }
}

impl Undo {
    /// The history of the draft of this id, which is now `draft`.
    pub fn of_draft(&self, id: DraftId, draft: &Draft) -> History<Draft> {
        let kept = self.draft_histories.get(&id).map(|(_, history)| history);
        let kept = kept.filter(|history| history.is_valid(|_| true));
        let mut history = kept.cloned().unwrap_or_else(|| History::new(draft.clone()));
        history.push(draft.clone());
        history
    }

    /// The history of `puzzle`, which the player has left in the state `now`.
    pub fn of_puzzle(&self, puzzle: &Playable, now: PuzzleState) -> History<PuzzleState> {
        let kept = self.puzzle_histories.get(&puzzle.entry().key).map(|(_, history)| history);
        let is_valid = |state: &PuzzleState| {
            puzzle.can_make(&state.built) || state.built == puzzle.puzzle().start().into()
        };
        let Some(mut history) = kept.filter(|history| history.is_valid(is_valid)).cloned() else {
            return History::new(now);
        };
        if history.now().built != now.built {
            history.push(now);
        }
        history
    }

    /// Keeps `history` as that of the draft of this id.
    pub fn keep_draft(&mut self, id: DraftId, history: &History<Draft>) {
        keep(&mut self.draft_histories, id, history, |draft| {
            // Four corners of an outline take about as much room as one shape.
            let size = |element: &Element| 1 + element.corner_count().unwrap_or(0) / 4;
            let built = if let DraftLevel::Puzzle(it) = draft.level() {
                &it.constructions[..]
            } else {
                &[]
            };
            draft.scene().elements.iter().map(size).sum::<usize>()
                + built.iter().map(|it| it.pieces.len() + it.marks.len()).sum::<usize>()
                + SHAPES_OF_RULES
        });
    }

    /// Keeps `history` as that of the puzzle with this key.
    pub fn keep_puzzle(&mut self, key: &LevelKey, history: &History<PuzzleState>) {
        keep(&mut self.puzzle_histories, key.clone(), history, |state| {
            state.built.pieces.len() + state.built.marks.len()
        });
    }

    /// Forgets the history of a draft that has gone, since its id may be used again.
    pub fn forget_draft(&mut self, id: DraftId) {
        self.draft_histories.remove(&id);
    }
}

fn keep<K: Clone + Ord, T: Clone + PartialEq>(
    all: &mut Histories<K, T>,
    key: K,
    history: &History<T>,
    shapes: fn(&T) -> usize,
) {
    let largest = history.states().iter().map(shapes).max().unwrap_or_default();
    let history = history.trimmed(MOST_STATES.min(MOST_SHAPES / largest.max(1)));
    // Merely opening a level must not push out another's history.
    if history.states().len() == 1 {
        all.remove(&key);
        return;
    } else if all.get(&key).is_some_and(|(_, kept)| *kept == history) {
        return;
    }
    let latest = all.values().map(|(used, _)| used.saturating_add(1)).max().unwrap_or_default();
    all.insert(key, (latest, history));
    let mut by_age: Vec<_> = std::mem::take(all).into_iter().collect();
    by_age.sort_by_key(|(_, (used, _))| Reverse(*used));
    let mut total = 0;
    all.extend(by_age.into_iter().take_while(|(_, (_, history))| {
        total += history.states().iter().map(shapes).sum::<usize>();
        total <= MOST_SHAPES
    }));
}
