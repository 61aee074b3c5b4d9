//! A Build puzzle, as its RON file holds it, and the rules of playing one.
//!
//! The player's state is an arrangement: one [`Conic`] for each of the puzzle's [`Piece`]s.
//! [`Puzzle::drag`] makes a new one, and [`Puzzle::check`] judges it.

mod check;
mod drag;
mod handle;
pub(crate) mod limits;
mod mirror;
mod obstacle;
mod playable;
mod proof;
mod quantize;
mod reach;
mod shot;
mod snap;
mod stolen;
mod tidy;
mod validate;
mod validate_shape;
mod values;
mod walkthrough;

use geo_core::putt::rules::GREEN;
use geo_core::{Rect, Vec2};
use serde::{Deserialize, Serialize};

pub use check::{Check, Path};
pub use drag::Dragged;
pub use handle::{Handle, HandleKind};
pub use mirror::Conic;
pub use obstacle::Obstacle;
pub use playable::Playable;
pub use proof::{Proof, Verdict};
pub(crate) use quantize::{Quantizer, Setting};
pub use shot::{BALLS, SWEEP, Shot, Wedge};
pub use snap::{FOCUS_SNAP, Snap};
pub use stolen::StolenFocus;
pub(crate) use validate::check_fixed;
pub use validate::{MAX_BOUNCES, MAX_MIRRORS, MAX_OBSTACLES, MAX_PIECES};

use crate::{Fingerprint, ParseError, ParseErrorKind, file};

/// The puzzle format that this build writes, and the newest that it reads.
pub(crate) const VERSION: u32 = 1;
/// The cup's radius, unless a puzzle states its own.
pub const CUP_RADIUS: f64 = 1.5;

/// A puzzle: shape the pieces until every ball from the tee drops.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    version: u32,
    /// The title, where no translation has one.
    pub name: String,
    /// Who made it, if they say.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// The first hint: a nudge in words.
    #[serde(default)]
    pub hint: String,
    /// One sentence, shown after a solve, on why it worked.
    #[serde(default)]
    pub why: String,
    /// The top left and bottom right corners of the board, whose edges reflect.
    #[serde(default = "usual_board")]
    pub board: [Vec2; 2],
    /// Where the balls start.
    pub tee: Vec2,
    /// The centre of the cup.
    pub cup: Vec2,
    /// A ball that passes this near the cup's centre drops.
    #[serde(default = "usual_cup_radius")]
    pub cup_radius: f64,
    /// The ways that the balls leave.
    pub shot: Shot,
    /// Whether every direction of the shot must drop, and not only those of the eight balls.
    #[serde(default = "usually_swept")]
    pub swept: bool,
    /// How often a ball may bounce.
    pub bounces: u32,
    /// The mirrors that the player shapes.
    pub pieces: Vec<Piece>,
    /// The mirrors that stay as they are.
    #[serde(default)]
    pub mirrors: Vec<Conic>,
    /// What stops a ball.
    #[serde(default)]
    pub obstacles: Vec<Obstacle>,
}

/// A mirror that the player shapes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    /// As the player finds it.
    pub start: Conic,
    /// As it is in the author's winning arrangement.
    pub solution: Conic,
    /// The handles that can be dragged. All others are locked.
    pub free: Vec<HandleKind>,
    /// How long dragging its ends can make an arc or a flat mirror.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub longest: Option<f64>,
}

fn usual_board() -> [Vec2; 2] {
    [GREEN.min, GREEN.max]
}

fn usual_cup_radius() -> f64 {
    CUP_RADIUS
}

fn usually_swept() -> bool {
    true
}

impl Piece {
    /// A piece whose handles are locked, but for those in `free`.
    pub fn new(start: Conic, solution: Conic, free: impl Into<Vec<HandleKind>>) -> Self {
        Self { start, solution, free: free.into(), longest: None }
    }

    /// Whether `handle` can be dragged.
    pub fn frees(&self, handle: HandleKind) -> bool {
        self.free.contains(&handle)
    }

    /// Every value in it but the stored solution.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = f64> {
        let free = self.free.iter().fold(0, |bits, &handle| bits | 1 << handle as u32);
        [f64::from(free), self.longest.unwrap_or(0.0)].into_iter().chain(self.start.numbers())
    }
}

impl Puzzle {
    /// An empty board of the usual size, on which a ball may bounce once.
    pub fn new(name: impl Into<String>, tee: Vec2, cup: Vec2, shot: Shot) -> Self {
        Self {
            version: VERSION,
            name: name.into(),
            author: String::new(),
            hint: String::new(),
            why: String::new(),
            board: usual_board(),
            tee,
            cup,
            cup_radius: CUP_RADIUS,
            shot,
            swept: true,
            bounces: 1,
            pieces: Vec::new(),
            mirrors: Vec::new(),
            obstacles: Vec::new(),
        }
    }

    /// Reads and validates a puzzle file's text. Whatever this accepts is safe to play; whether it
    /// can be won is for [`proof`](Self::proof) to say.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        file::read(text, VERSION, Self::validate)
    }

    /// The puzzle as a file's text.
    pub fn to_ron(&self) -> String {
        file::write(self)
    }

    /// Holds a puzzle made in memory to the rules of a file.
    pub fn validate(&self) -> Result<(), ParseErrorKind> {
        validate::puzzle(self)
    }

    /// The board.
    pub fn bounds(&self) -> Rect {
        Rect { min: self.board[0], max: self.board[1] }
    }

    /// The arrangement that the player finds.
    pub fn start(&self) -> Vec<Conic> {
        self.pieces.iter().map(|piece| piece.start).collect()
    }

    /// The author's winning arrangement.
    pub fn solution(&self) -> Vec<Conic> {
        self.pieces.iter().map(|piece| piece.solution).collect()
    }

    /// A hash of everything that decides a win: all but the words and the stored solution.
    pub fn fingerprint(&self) -> Fingerprint {
        let points = [self.board[0], self.board[1], self.tee, self.cup];
        let mut numbers: Vec<f64> =
            points.into_iter().flat_map(|point| [point.x, point.y]).collect();
        numbers.extend([self.cup_radius, self.bounces.into(), self.swept.into()]);
        numbers.extend(self.shot.numbers());
        numbers.extend(self.pieces.iter().flat_map(Piece::numbers));
        numbers.extend(self.mirrors.iter().flat_map(|mirror| mirror.numbers()));
        numbers.extend(self.obstacles.iter().flat_map(|obstacle| obstacle.numbers()));
        Fingerprint::of(numbers)
    }
}
