//! Banks and mirrors. A ball bounces off a curve's centre line, so they are drawn thin.

use geo_core::putt::rules::CUP_RADIUS;
use geo_core::{Rect, Vec2, vec2};
use geo_levels::Scene;
use geo_levels::element::{Bank, Fairway, Mirror};
use geo_levels::shape::Conic;

use super::land::Land;
use super::wood::{COATS, SHADOW, SHADOW_OFFSET};
use crate::noise::Noise;
use crate::palette::{ACTION, GLASS, INK, MIRROR, STEEL, WHITE};
use crate::puzzle::figures;
use crate::theme::Look;
use crate::{Color, Figure, Layer, Picture, clip};

/// How far a curve's drawing extends into the outer rails.
const TUCK: f64 = 1.0;

/// Bevelled wood along `curve`. It merges with the rails and banks that it touches.
pub fn bank(curve: Conic, scene: &Scene) -> Picture {
    let (mut picture, colors) = (Picture::default(), Look::of(scene.theme));
    for line in on_floor(curve, scene) {
        picture
            .stroke(Layer::Shadow, shifted(&line, SHADOW_OFFSET), Bank::WIDTH, SHADOW)
            .soften(1.4);
        // Each layer of paint: its width, and its offset towards the light.
        let coats = COATS.into_iter().zip(colors.wood);
        for ((layer, color), (width, rise)) in
            coats.zip([(Bank::WIDTH, 0.0), (1.7, 0.3), (1.45, 0.1)])
        {
            picture.stroke(layer, shifted(&line, vec2(0.0, -rise)), width, color);
        }
        let mut noise = Noise::at(curve.point(0.0));
        for streak in line.stretches(4.5, 7.0).into_iter().map(Figure::Line) {
            let off_middle = vec2(noise.between(-0.3, 0.3), noise.between(-0.4, 0.2));
            let color = colors.grain.faded(noise.between(0.5, 0.9));
            picture.stroke(Layer::Grain, shifted(&streak, off_middle), 0.16, color);
        }
    }
    picture
}

/// A fixed mirror: polished glass in a dark steel channel, which runs in under any wood.
pub fn mirror(curve: Conic, scene: &Scene) -> Picture {
    glazed(
        curve,
        on_floor(curve, scene),
        Land::floor_test(scene),
        [Layer::Steel, Layer::Glass],
        GLASS,
    )
}

/// The player's own mirror: brighter, with a glow, and over everything that it crosses.
pub fn piece(curve: Conic, board: Rect) -> Picture {
    let mut picture = Picture::default();
    for line in lines(curve, board) {
        picture.stroke(Layer::Mirror, line, 4.2, MIRROR.mixed(WHITE, 0.3).faded(0.6)).soften(2.4);
    }
    picture.append(glazed(
        curve,
        lines(curve, board),
        |at| board.contains(at),
        [Layer::Mirror; 2],
        MIRROR.mixed(WHITE, 0.25),
    ));
    picture
}

/// A ring at each focus of the fixed mirrors that the tee or the cup does not mark. It is in the colour
/// of a focus's handle, with a dark rim that shows on any ground.
pub fn foci(scene: &Scene) -> Picture {
    let (mut marked, is_on_floor) = (vec![scene.tee, scene.cup], Land::floor_test(scene));
    let mut picture = Picture::default();
    for &focus in scene.all::<Mirror>().flat_map(|mirror| mirror.0.foci()) {
        if is_on_floor(focus) && marked.iter().all(|mark| mark.distance(focus) > CUP_RADIUS) {
            marked.push(focus);
            for (width, color) in [(1.0, INK.faded(0.45)), (0.5, ACTION)] {
                picture.stroke(Layer::Guide, Figure::Circle(focus, 1.9), width, color);
                picture.disc(Layer::Guide, focus, 0.25 + width / 2.0, color);
            }
        }
    }
    picture
}

/// `lines` are the parts of `curve` that show. Each of its ends gets a post if it `shows` too.
fn glazed(
    curve: Conic,
    lines: Vec<Figure>,
    shows: impl Fn(Vec2) -> bool,
    [under, over]: [Layer; 2],
    glass: Color,
) -> Picture {
    let mut picture = Picture::default();
    for line in lines {
        let shadow = shifted(&line, SHADOW_OFFSET * 0.7);
        picture.stroke(Layer::Shadow, shadow, Mirror::WIDTH, SHADOW).soften(1.2);
        picture.stroke(under, line.clone(), Mirror::WIDTH, STEEL);
        picture.stroke(over, line.clone(), 1.05, glass);
        picture.stroke(over, shifted(&line, vec2(-0.13, -0.2)), 0.28, WHITE.faded(0.85));
        for glint in line.stretches(2.6, 13.0).into_iter().map(Figure::Line) {
            picture.stroke(over, glint, 0.9, WHITE).soften(0.35);
        }
    }
    let [first, last] = [0.0, 1.0].map(|share| curve.point(share));
    for post in [first, last] {
        if shows(post) && first.distance(last) > 1e-6 {
            picture.disc(over, post, 1.15, STEEL);
            picture.disc(over, post, 0.7, glass.mixed(STEEL, 0.2));
            picture.disc(over, post - vec2(0.15, 0.2), 0.3, WHITE);
        }
    }
    picture
}

fn lines(curve: Conic, board: Rect) -> Vec<Figure> {
    figures(curve, board.grown(TUCK))
}

/// The parts of `curve` that are on the fairway, or just under its rim.
fn on_floor(curve: Conic, scene: &Scene) -> Vec<Figure> {
    let lines = lines(curve, scene.bounds());
    if scene.all::<Fairway>().next().is_none() {
        return lines;
    }
    let floor = Land::floor(scene).grown(TUCK);
    let runs = lines.into_iter().flat_map(|line| {
        let mut points = line.points(0.0);
        points.extend(points.first().copied().filter(|_| line.is_closed()));
        clip::kept(&points, TUCK / 2.0, |point| floor.contains(point))
    });
    runs.map(Figure::Line).collect()
}

fn shifted(line: &Figure, offset: Vec2) -> Figure {
    let points = line.points(0.0).into_iter().map(|point| point + offset).collect();
    if line.is_closed() { Figure::Polygon(points) } else { Figure::Line(points) }
}
