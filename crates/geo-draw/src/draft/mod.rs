//! A level in the editor.

mod part;

use geo_core::putt::rules::CUP_RADIUS;
use geo_core::{Rect, Vec2, vec2};
use geo_edit::{Draft, DraftLevel, EditHandle, Grid, Item, PaletteItem};
use geo_levels::element::{Element, Fairway, Pair};
use geo_levels::hole::Hole;
use geo_levels::puzzle::Source;
use geo_levels::shape::{Area, Shape};
use geo_levels::{Game, Scene, Theme};

pub use part::{Part, parts};

use crate::palette::{ACTION, INK, WHITE};
use crate::scenery::Scenery;
use crate::{Figure, Layer, Picture, clip, element, putt, puzzle};

/// How many of a puzzle's directions are traced as it is edited.
const RAYS: usize = 24;
/// Every this many lines of a green's grid are marked.
const MARKED: f64 = 3.0;

fn with_foci(element: &Element, scene: &Scene, game: Game) -> Picture {
    let room = scene.board.room();
    // A lab shows foci on request.
    let foci = element
        .shape()
        .conic()
        .filter(|_| !scene.is_lab())
        .map(|curve| curve.foci().to_vec())
        .unwrap_or_default();
    let marks = foci
        .into_iter()
        .flat_map(|focus| scene.board.copies(focus, room))
        .filter(|&focus| room.contains(focus));
    marks.map(puzzle::focus_mark).chain([element::draw(element, scene, game).at_rest()]).collect()
}

/// A palette item on a small patch of `game`'s ground, and the part of the sheet that this fills.
pub fn sample(item: PaletteItem, game: Game, theme: Theme) -> (Picture, Rect) {
    let mut hole = Hole::new("", 1, Vec2::ZERO, Vec2::ZERO);
    let (centre, mut picture) = (hole.bounds().centre(), Picture::default());
    let sample = item.at(centre, game);
    let size = Rect::holding(&sample.shape().outline()).size();
    let least =
        if sample.shape().conic().is_some() || sample.machine().is_some() { 22.0 } else { 16.0 };
    let reach =
        if sample.shape().conic().is_some() { size.x } else { size.x.max(size.y) } / 2.0 + 5.0;
    let view = Rect::around(centre, reach.max(least));
    (hole.board.bounds, hole.theme) = (view, theme);
    match game {
        Game::Putt => {
            hole.board.bounds = view.grown(-1.0);
            hole.add(sample.clone());
            picture = putt::landscape(&hole);
        }
        Game::Build => {
            _ = picture.fill(Layer::Ground, Figure::Rounded(view, view.size().x / 8.0), INK)
        }
    }
    picture.append(with_foci(&sample, &hole, game));
    if let Element::Pair(Pair { tee, cup, ref shot }) = sample {
        picture.append(puzzle::pair_sample(Source { index: 1, tee, cup, shot }, view));
    }
    (picture, if game == Game::Putt { view.grown(putt::RIM) } else { view })
}

/// A small hole that shows `theme`, and the part of the sheet that it fills.
pub fn swatch(theme: Theme) -> (Picture, Rect) {
    let mut hole = Hole::new("", 1, vec2(45.0, 76.0), vec2(54.0, 69.0));
    hole.theme = theme;
    hole.add(Fairway(Area::rounded(
        &[(38.0, 56.0), (62.0, 56.0), (62.0, 82.0), (38.0, 82.0)],
        9.0,
    )));
    let view = Rect::around(vec2(50.0, 69.0), 22.0);
    let marks = [putt::cup(hole.cup), putt::flag(hole.cup, theme, 0.0), putt::ball(hole.tee)];
    (
        [Scenery::of(&hole).card(view), putt::landscape(&hole)].into_iter().chain(marks).collect(),
        view,
    )
}

/// Aids for placing elements: a puzzle's rays, a green's grid, or a lab's axes and rays, with its foci
/// and directrices if it `shows_geometry`.
pub fn aids(draft: &Draft, grid: Grid, shows_geometry: bool) -> Picture {
    match draft.level() {
        DraftLevel::Puzzle(lab) if lab.is_lab() => {
            let geometry = shows_geometry.then(|| puzzle::geometry(lab));
            return [puzzle::axes(lab), puzzle::spectrum(lab)]
                .into_iter()
                .chain(geometry)
                .collect();
        }
        DraftLevel::Puzzle(level) if level.tray.is_some() => return puzzle::light(level, &[]),
        // There is nothing for them to show yet.
        DraftLevel::Puzzle(level) if level.elements.is_empty() => return Picture::default(),
        DraftLevel::Puzzle(level) => return puzzle::rays(level, &level.start(), RAYS),
        DraftLevel::Hole(_) => {}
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
    let outlines = match &shape {
        Some(shape) => clip::runs(&shape.outline(), bounds.grown(0.5)),
        None => vec![ring(draft.place_of(item), CUP_RADIUS + 5.0 * unit)],
    };
    let mut picture = Picture::default();
    // The corners of an outline lie off it where they are rounded.
    if let Some(Shape::Area(Area::Outline(corners))) = &shape {
        let corners = corners.iter().map(|corner| corner.at).collect();
        picture.stroke(Layer::Handle, Figure::Polygon(corners), unit, WHITE.faded(0.6));
    }
    for outline in outlines {
        picture.stroke(Layer::Handle, Figure::Line(outline.clone()), 4.0 * unit, INK.faded(0.5));
        picture.stroke(Layer::Handle, Figure::Line(outline), 2.0 * unit, ACTION);
    }
    if let Some(curve) = shape.and_then(|shape| shape.conic()) {
        picture.append(puzzle::guides(curve, bounds, false));
    }
    for (handle, at) in draft.handles(item) {
        picture.append(match handle {
            EditHandle::Side(_) => plus(at, unit, held == Some(handle)),
            EditHandle::Shape(_) | EditHandle::Corner(_) | EditHandle::Number(_) => {
                puzzle::handle_sign(handle.sign(), at, unit, held == Some(handle))
            }
        });
    }
    picture
}

/// The handle that makes a new corner.
fn plus(at: Vec2, unit: f64, is_active: bool) -> Picture {
    let (mut picture, color) = (Picture::default(), if is_active { ACTION } else { WHITE });
    picture.disc(Layer::Handle, at, 8.0 * unit, INK.faded(0.85));
    for way in [Vec2::X, Vec2::Y].map(|way| way * (4.0 * unit)) {
        picture.line(Layer::Handle, [at - way, at + way], 1.7 * unit, color);
    }
    picture
}

fn ring(centre: Vec2, radius: f64) -> Vec<Vec2> {
    Figure::arc(centre, radius, 0.0, std::f64::consts::TAU).points(0.0)
}
