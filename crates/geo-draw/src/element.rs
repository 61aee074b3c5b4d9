//! The picture of each kind of element.

use geo_core::vec2;
use geo_levels::element::{Bank, Bumper, Element, Mirror, Obstacle, Rail, Sand, Water, Well};
use geo_levels::{Game, Scene};

use crate::palette::{ACTION, CORAL, SHADE, WHITE};
use crate::puzzle::Finish;
use crate::{Figure, Layer, Picture, putt, puzzle};

/// What an element's moving parts depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// Seconds of ambient motion so far.
    pub breeze: f64,
    /// Seconds since a ball bounced off it, up to [`Motion::SETTLED`].
    pub since_hit: f64,
}

impl Motion {
    /// No element answers a ball for longer than this many seconds.
    pub const SETTLED: f64 = 0.4;
    /// Nothing has moved yet.
    pub const REST: Self = Self { breeze: 0.0, since_hit: Self::SETTLED };
}

/// An element's picture, in two parts so that only one need be drawn again and again.
pub struct Drawn {
    /// What never changes.
    pub still: Picture,
    /// What changes with its [`Motion`], if anything does.
    pub moving: Option<Box<dyn Fn(Motion) -> Picture + Send + Sync>>,
}

impl Drawn {
    /// Both parts, at rest.
    pub fn at_rest(self) -> Picture {
        [self.still].into_iter().chain(self.moving.map(|moving| moving(Motion::REST))).collect()
    }

    fn with(self, moving: impl Fn(Motion) -> Picture + Send + Sync + 'static) -> Self {
        Self { moving: Some(Box::new(moving)), ..self }
    }
}

/// `element` as it looks in `scene`. A piece is drawn at its start.
pub fn draw(element: &Element, scene: &Scene, game: Game) -> Drawn {
    let still = |still| Drawn { still, moving: None };
    let (bounds, theme) = (scene.bounds(), scene.theme);
    match (element, game) {
        (&Element::Rail(Rail(area)), _) => still(putt::rail(area, scene)),
        (&Element::Sand(Sand(area)), _) => still(putt::sand(area, scene)),
        (&Element::Water(Water(area)), _) => still(putt::water(area, scene))
            .with(move |motion| putt::ripples(area, bounds, theme, motion.breeze)),
        (&Element::Bank(Bank(curve)), _) => still(putt::bank(curve, scene)),
        (&Element::Mirror(Mirror(curve)), Game::Putt) => still(putt::mirror(curve, bounds)),
        (&Element::Mirror(Mirror(curve)), Game::Build) | (&Element::Well(Well(curve)), _) => {
            still(puzzle::mirror(curve, scene.board, Finish::Fixed))
        }
        (Element::Piece(piece), Game::Putt) => still(putt::piece(piece.start, bounds)),
        (Element::Piece(piece), Game::Build) => {
            still(puzzle::mirror(piece.start, scene.board, Finish::Free))
        }
        (&Element::Obstacle(Obstacle(area)), _) => still(puzzle::obstacle(area, scene.board)),
        (&Element::Bumper(bumper), _) => {
            still(bumper_base(bumper)).with(move |motion| bumper_cap(bumper, motion.since_hit))
        }
    }
}

fn bumper_base(Bumper { centre, radius }: Bumper) -> Picture {
    let mut picture = Picture::default();
    picture.disc(Layer::Shadow, centre + vec2(0.5, 0.9), radius, SHADE.faded(0.35)).soften(1.2);
    picture.disc(Layer::Wood, centre, radius, CORAL.mixed(SHADE, 0.35));
    picture
}

/// A rubber ring round a lamp. A hit swells the ring and lights the lamp.
fn bumper_cap(Bumper { centre, radius }: Bumper, since_hit: f64) -> Picture {
    let left = 1.0 - since_hit / Motion::SETTLED;
    let flash = left * left;
    let mut picture = Picture::default();
    picture.disc(
        Layer::Grain,
        centre,
        radius * (0.9 + 0.2 * flash),
        CORAL.mixed(WHITE, flash / 2.0),
    );
    picture.stroke(Layer::Grain, Figure::Circle(centre, radius * 0.6), radius * 0.16, WHITE);
    picture.disc(Layer::Grain, centre, radius * 0.34, ACTION.mixed(WHITE, flash));
    picture
}

/// Every element of `scene` that the player cannot change.
pub fn fixed(scene: &Scene, game: Game) -> impl Iterator<Item = &Element> {
    scene.in_order(game).filter(|element| !matches!(element, Element::Piece(_)))
}

/// Those elements in one picture, at rest.
pub(crate) fn fixed_at_rest(scene: &Scene, game: Game) -> Picture {
    fixed(scene, game).map(|element| draw(element, scene, game).at_rest()).collect()
}
