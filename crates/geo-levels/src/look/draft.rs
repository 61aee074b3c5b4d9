//! A level in the editor.

use geo_core::putt::rules::{CUP_RADIUS, GREEN};
use geo_core::{Rect, Vec2, vec2};

use super::palette::{ACTION, INK, WHITE};
use super::puzzle::{self, Finish};
use super::{Figure, HOLE_FRAME, Layer, Picture, clip, putt};
use crate::Level;
use crate::editor::{Draft, EditHandle, Game, Grid, Ground, Item, PaletteItem, Thing};

/// How many of a puzzle's directions are traced as it is edited.
const RAYS: usize = 24;
/// Every this many lines of a green's grid are marked.
const MARKED: f64 = 3.0;

/// The part of the sheet that a draft fills.
pub fn frame(draft: &Draft) -> Rect {
    match draft.game() {
        Game::Puzzle(_) => draft.bounds().grown(0.5),
        Game::Hole { .. } => HOLE_FRAME,
    }
}

/// A draft in parts, so that a drag need only redraw what it moves: the ground, the tee and the
/// cup, and then each thing.
pub fn parts(draft: &Draft) -> Vec<Picture> {
    let level = draft.level();
    let things = draft.things().iter().map(|one| thing(one, &level, draft.bounds()));
    let fixed = match &level {
        Level::Puzzle(puzzle) => {
            let cup = puzzle::cup(puzzle.cup, puzzle.cup_radius);
            [puzzle::board(puzzle.bounds()), [puzzle::tee(puzzle), cup].into_iter().collect()]
        }
        Level::Hole(hole) => {
            let (tee, cup) = (hole.tee, hole.cup);
            let marks = [putt::ball(tee), putt::apron(cup), putt::cup(cup), putt::flag(cup, 0.0)];
            [[putt::grass(), putt::frame()].into_iter().collect(), marks.into_iter().collect()]
        }
        _ => Default::default(),
    };
    fixed.into_iter().chain(things).collect()
}

/// One thing as it looks in `level`, with its foci.
fn thing(thing: &Thing, level: &Level, bounds: Rect) -> Picture {
    let body = match (thing, level) {
        (&Thing::Mirror(mirror), Level::Hole(_)) => putt::mirror(mirror),
        (&Thing::Piece { start, .. }, Level::Hole(_)) => putt::piece(start),
        (&Thing::Mirror(mirror), _) => puzzle::mirror(mirror, bounds, Finish::Fixed),
        (&Thing::Piece { start, .. }, _) => puzzle::mirror(start, bounds, Finish::Free),
        (&Thing::Bank(bank), _) => putt::bank(bank),
        (&Thing::Obstacle(obstacle), _) => puzzle::obstacle(obstacle, bounds),
        (&Thing::Patch(Ground::Rail, patch), Level::Hole(hole)) => putt::rail(patch, hole),
        (&Thing::Patch(Ground::Sand, patch), Level::Hole(hole)) => putt::sand(patch, hole),
        (&Thing::Patch(Ground::Water, patch), Level::Hole(hole)) => {
            [putt::water(patch, hole), putt::ripples(patch, 0.0)].into_iter().collect()
        }
        (Thing::Patch(..), _) => Picture::default(),
    };
    let foci = thing.curve().map(|(curve, _)| curve.foci().to_vec()).unwrap_or_default();
    let marks = foci.into_iter().filter(|&focus| bounds.contains(focus)).map(puzzle::focus_mark);
    marks.chain([body]).collect()
}

/// One kind of thing on a scrap of `game`'s ground, and the part of the sheet that this fills.
pub fn sample(stock: PaletteItem, game: &Game) -> (Picture, Rect) {
    let sample = stock.at(GREEN.centre(), game);
    let reach = Rect::holding(&sample.outline()).size().x / 2.0 + 5.0;
    let view =
        Rect::around(GREEN.centre(), reach.max(if sample.curve().is_some() { 21.0 } else { 16.0 }));
    let (draft, mut ground) = match game {
        Game::Puzzle(_) => (Draft::puzzle(""), Picture::default()),
        Game::Hole { .. } => (Draft::hole(""), putt::lawn(view)),
    };
    if ground.shapes().is_empty() {
        ground.fill(Layer::Ground, Figure::Rounded(view, view.size().x / 8.0), INK);
    }
    ground.append(thing(&sample, &draft.level(), view));
    (ground, view)
}

/// What helps to place things: a puzzle's rays, or a green's grid.
pub fn aids(draft: &Draft, grid: Grid) -> Picture {
    if let Level::Puzzle(puzzle) = draft.level() {
        return puzzle::rays(&puzzle, &puzzle.start(), RAYS);
    }
    let mut picture = Picture::default();
    let step = draft.step(Grid::On) * MARKED;
    let lines = |length: f64| (1..(length / step) as u32).map(move |line| f64::from(line) * step);
    let across = lines(GREEN.size().x).map(|x| [vec2(x, 0.0), vec2(x, GREEN.size().y)]);
    let down = lines(GREEN.size().y).map(|y| [vec2(0.0, y), vec2(GREEN.size().x, y)]);
    for ends in across.chain(down).filter(|_| grid == Grid::On) {
        picture.line(Layer::Guide, ends.map(|end| GREEN.min + end), 0.12, WHITE.faded(0.22));
    }
    picture
}

/// The selected item's outline, guides and knobs, `unit` course units to an interface point.
pub fn selection(draft: &Draft, item: Item, held: Option<EditHandle>, unit: f64) -> Picture {
    let outlines = match draft.thing(item) {
        Some(thing) => clip::runs(&thing.outline(), draft.bounds().grown(0.5)),
        None => vec![ring(draft.place_of(item), CUP_RADIUS + 5.0 * unit)],
    };
    let mut picture = Picture::default();
    for outline in outlines {
        picture.stroke(Layer::Flag, Figure::Line(outline.clone()), 4.0 * unit, INK.faded(0.5));
        picture.stroke(Layer::Flag, Figure::Line(outline), 2.0 * unit, ACTION);
    }
    if let Some((curve, _)) = draft.thing(item).and_then(Thing::curve) {
        picture.append(puzzle::guides(curve, draft.bounds(), false));
    }
    for (handle, at) in draft.handles(item) {
        picture.append(puzzle::handle_sign(handle.sign(), at, unit, held == Some(handle)));
    }
    picture
}

fn ring(centre: Vec2, radius: f64) -> Vec<Vec2> {
    Figure::arc(centre, radius, 0.0, std::f64::consts::TAU).points(0.0)
}
