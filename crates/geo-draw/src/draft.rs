//! A level in the editor.

use geo_core::putt::rules::CUP_RADIUS;
use geo_core::{Rect, Vec2, vec2};
use geo_edit::{Draft, DraftLevel, EditHandle, Grid, Item, PaletteItem};
use geo_levels::element::Element;
use geo_levels::{Game, Scene};

use crate::palette::{ACTION, INK, WHITE};
use crate::{Figure, Layer, Picture, clip, element, putt, puzzle};

/// How many of a puzzle's directions are traced as it is edited.
const RAYS: usize = 24;
/// Every this many lines of a green's grid are marked.
const MARKED: f64 = 3.0;

/// A draft in parts, so that a drag need only redraw what it moves: the ground, the tee and the
/// cup, and then each element.
pub fn parts(draft: &Draft) -> Vec<Picture> {
    let scene = draft.scene();
    let (tee, cup) = (scene.tee, scene.cup);
    let fixed = match draft.level() {
        DraftLevel::Puzzle(level) => [puzzle::board(scene), puzzle::tee_and_cup(level)],
        DraftLevel::Hole(_) => {
            let marks = [putt::ball(tee), putt::apron(scene), putt::cup(cup), putt::flag(cup, 0.0)];
            let ground = [putt::grass(scene), putt::outer_rails(scene)];
            [ground.into_iter().collect(), marks.into_iter().collect()]
        }
    };
    let elements = scene.elements.iter().map(|element| with_foci(element, scene, draft.game()));
    fixed.into_iter().chain(elements).collect()
}

fn with_foci(element: &Element, scene: &Scene, game: Game) -> Picture {
    let room = scene.board.room();
    let foci = element.shape().conic().map(|curve| curve.foci().to_vec()).unwrap_or_default();
    let marks = foci
        .into_iter()
        .flat_map(|focus| scene.board.copies(focus, room))
        .filter(|&focus| room.contains(focus));
    marks.map(puzzle::focus_mark).chain([element::draw(element, scene, game).at_rest()]).collect()
}

/// A palette item on a small patch of `game`'s ground, and the part of the sheet that this fills.
pub fn sample(item: PaletteItem, game: Game) -> (Picture, Rect) {
    let mut scene = Scene::new(Vec2::ZERO, Vec2::ZERO);
    let centre = scene.bounds().centre();
    let sample = item.at(centre, game);
    let reach = Rect::holding(&sample.shape().outline()).size().x / 2.0 + 5.0;
    let least = if sample.shape().conic().is_some() { 21.0 } else { 16.0 };
    let view = Rect::around(centre, reach.max(least));
    let mut picture = Picture::default();
    match game {
        Game::Putt => picture = putt::lawn(view),
        Game::Build => {
            scene.board.bounds = view;
            picture.fill(Layer::Ground, Figure::Rounded(view, view.size().x / 8.0), INK);
        }
    }
    picture.append(with_foci(&sample, &scene, game));
    (picture, view)
}

/// Aids for placing elements: a puzzle's rays, or a green's grid.
pub fn aids(draft: &Draft, grid: Grid) -> Picture {
    if let DraftLevel::Puzzle(level) = draft.level() {
        return puzzle::rays(level, &level.start(), RAYS);
    }
    let mut picture = Picture::default();
    let (board, step) = (draft.scene().bounds(), draft.step(Grid::On) * MARKED);
    let lines = |length: f64| (1..(length / step) as u32).map(move |line| f64::from(line) * step);
    let across = lines(board.size().x).map(|x| [vec2(x, 0.0), vec2(x, board.size().y)]);
    let down = lines(board.size().y).map(|y| [vec2(0.0, y), vec2(board.size().x, y)]);
    for ends in across.chain(down).filter(|_| grid == Grid::On) {
        picture.line(Layer::Guide, ends.map(|end| board.min + end), 0.12, WHITE.faded(0.22));
    }
    picture
}

/// The selected item's outline, guides and handles. `unit` is course units per interface point.
pub fn selection(draft: &Draft, item: Item, held: Option<EditHandle>, unit: f64) -> Picture {
    let (shape, bounds) = (draft.element(item).map(Element::shape), draft.scene().board.room());
    let outlines = match shape {
        Some(shape) => clip::runs(&shape.outline(), bounds.grown(0.5)),
        None => vec![ring(draft.place_of(item), CUP_RADIUS + 5.0 * unit)],
    };
    let mut picture = Picture::default();
    for outline in outlines {
        picture.stroke(Layer::Handle, Figure::Line(outline.clone()), 4.0 * unit, INK.faded(0.5));
        picture.stroke(Layer::Handle, Figure::Line(outline), 2.0 * unit, ACTION);
    }
    if let Some(curve) = shape.and_then(|shape| shape.conic()) {
        picture.append(puzzle::guides(curve, bounds, false));
    }
    for (handle, at) in draft.handles(item) {
        picture.append(puzzle::handle_sign(handle.sign(), at, unit, held == Some(handle)));
    }
    picture
}

fn ring(centre: Vec2, radius: f64) -> Vec<Vec2> {
    Figure::arc(centre, radius, 0.0, std::f64::consts::TAU).points(0.0)
}
