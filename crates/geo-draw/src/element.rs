//! The picture of each kind of element.

use geo_core::Vec2;
use geo_levels::element::{Bank, Element, Ice, Mirror, Obstacle, Water, Well};
use geo_levels::shape::Area;
use geo_levels::{Game, Scene};

use crate::putt::{fixtures, hazards, machines, relief};
use crate::puzzle::Finish;
use crate::{Picture, putt, puzzle};

/// What an element's moving parts depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// Seconds of ambient motion so far.
    pub breeze: f64,
    /// The machines' frame, with the share of the next that has passed.
    pub clock: f64,
    /// Seconds since a ball last touched it, up to [`Motion::SETTLED`].
    pub since_hit: f64,
}

impl Motion {
    /// No element answers a ball for longer than this many seconds.
    pub const SETTLED: f64 = 0.4;
    /// Nothing has moved yet.
    pub const REST: Self = Self { breeze: 0.0, clock: 0.0, since_hit: Self::SETTLED };

    /// 1 as a ball touches it, dying away to 0.
    pub(crate) fn flash(self) -> f64 {
        let left = 1.0 - self.since_hit / Self::SETTLED;
        left * left
    }
}

/// What a ball has done, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    /// It has bounced.
    Knock(Vec2),
    /// It has rolled for a frame.
    Roll(Vec2),
    /// It has gone into a tunnel or a seam.
    Jump(Vec2),
    /// It has sunk.
    Splash(Vec2),
}

/// The part of an element's picture that changes.
pub struct Moving {
    /// What it looks like.
    pub picture: Box<dyn Fn(Motion) -> Picture + Send + Sync>,
    /// Whether a touch is one of this element.
    pub feels: Box<dyn Fn(Touch) -> bool + Send + Sync>,
}

impl Moving {
    pub(crate) fn new(
        picture: impl Fn(Motion) -> Picture + Send + Sync + 'static,
        feels: impl Fn(Touch) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self { picture: Box::new(picture), feels: Box::new(feels) }
    }

    /// One that feels a ball which rolls over `area`.
    pub(crate) fn under_ball(
        picture: impl Fn(Motion) -> Picture + Send + Sync + 'static,
        area: &Area,
    ) -> Self {
        let patch = area.patch();
        Self::new(picture, move |touch| matches!(touch, Touch::Roll(at) if patch.contains(at)))
    }
}

/// An element's picture, in two parts so that only one need be drawn again and again.
#[derive(Default)]
pub struct Drawn {
    /// What never changes.
    pub still: Picture,
    /// What changes, if anything does.
    pub moving: Option<Moving>,
}

impl Drawn {
    pub(crate) fn of(still: Picture, moving: Moving) -> Self {
        Self { still, moving: Some(moving) }
    }

    /// Both parts, at rest.
    pub fn at_rest(self) -> Picture {
        [self.still].into_iter().chain(self.moving.map(|it| (it.picture)(Motion::REST))).collect()
    }
}

/// `element` as it looks in `scene`, but for what is part of a hole's [landscape](putt::landscape).
/// A piece is drawn at its start.
pub fn draw(element: &Element, scene: &Scene, game: Game) -> Drawn {
    let still = |still| Drawn { still, moving: None };
    let moving = |moving| Drawn::of(Picture::default(), moving);
    match (element, game) {
        (Element::Rail(_) | Element::Sand(_) | Element::Fairway(_) | Element::Island(_), _) => {
            Drawn::default()
        }
        // It is drawn with the first tee and cup, whose look it changes.
        (Element::Pair(_), _) => Drawn::default(),
        (Element::Water(Water(area)), _) => moving(hazards::ripples(area, scene)),
        (Element::Ice(Ice(area)), _) => moving(hazards::sparkles(area, scene)),
        (&Element::Bank(Bank(curve)), _) => still(putt::bank(curve, scene)),
        (&Element::Mirror(Mirror(curve)), Game::Putt) => still(putt::mirror(curve, scene)),
        (&Element::Mirror(Mirror(curve)), Game::Build) | (&Element::Well(Well(curve)), _) => {
            let finish = if scene.is_lab() { Finish::Free } else { Finish::Fixed };
            still(puzzle::mirror(curve, scene.board, finish))
        }
        (Element::Piece(piece), Game::Putt) => still(putt::piece(piece.start, scene.bounds())),
        (Element::Piece(piece), Game::Build) => {
            still(puzzle::mirror(piece.start, scene.board, Finish::Free))
        }
        (Element::Obstacle(Obstacle(area)), _) => still(puzzle::obstacle(area, scene.board)),
        (&Element::Bumper(bumper), _) => fixtures::bumper(bumper),
        (&Element::Boost(boost), _) => fixtures::boost(boost, scene),
        (&Element::Tunnel(tunnel), _) => fixtures::tunnel(tunnel, scene),
        (Element::Slope(slope), _) => relief::slope(slope, scene),
        (&Element::PuttWell(well), _) => relief::well(well, scene),
        (Element::Windmill(windmill), _) => machines::machine(windmill.moving(), scene),
        (Element::Gate(gate), _) => machines::machine(gate.moving(), scene),
    }
}

/// Every element of `scene` that the player cannot change.
pub fn fixed(scene: &Scene, game: Game) -> impl Iterator<Item = &Element> {
    scene.in_order(game).filter(|element| !matches!(element, Element::Piece(_)))
}

/// Those elements in one picture, at rest.
pub(crate) fn fixed_at_rest(scene: &Scene, game: Game) -> Picture {
    fixed(scene, game).map(|element| draw(element, scene, game).at_rest()).collect()
}
