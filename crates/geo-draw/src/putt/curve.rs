//! Banks and mirrors. A ball bounces off a curve's centre line, so they are drawn thin.

use geo_core::putt::rules::CUP_RADIUS;
use geo_core::{Rect, Vec2, vec2};
use geo_levels::Scene;
use geo_levels::element::{Bank, Mirror};
use geo_levels::shape::Conic;

use super::wood::{SHADOW, SHADOW_OFFSET, coats};
use crate::noise::Noise;
use crate::palette::{GLASS, MIRROR, STEEL, WHITE};
use crate::puzzle::figures;
use crate::theme::Colors;
use crate::{Color, Figure, Layer, Picture};

/// How far a curve's drawing extends into the outer rails.
const TUCK: f64 = 1.0;

/// Bevelled wood along `curve`. It merges with the rails and banks that it touches.
pub fn bank(curve: Conic, scene: &Scene) -> Picture {
    let (mut picture, colors) = (Picture::default(), Colors::of(scene.theme));
    for line in lines(curve, scene.bounds()) {
        picture
            .stroke(Layer::Shadow, shifted(&line, SHADOW_OFFSET), Bank::WIDTH, SHADOW)
            .soften(1.4);
        // Each layer of paint: its width, and its offset towards the light.
        for (coat, (width, rise)) in
            coats(colors).iter().zip([(Bank::WIDTH, 0.0), (1.7, 0.3), (1.45, 0.1)])
        {
            picture.stroke(coat.layer, shifted(&line, vec2(0.0, -rise)), width, coat.color);
        }
        let mut noise = Noise::at(curve.point(0.0));
        for streak in stretches(&line, 4.5, 7.0) {
            let off_middle = vec2(noise.between(-0.3, 0.3), noise.between(-0.4, 0.2));
            let color = colors.grain.faded(noise.between(0.5, 0.9));
            picture.stroke(Layer::Grain, shifted(&streak, off_middle), 0.16, color);
        }
    }
    picture
}

/// A fixed mirror: polished glass in a dark steel channel, which runs in under any wood.
pub fn mirror(curve: Conic, board: Rect) -> Picture {
    glazed(curve, board, [Layer::Steel, Layer::Glass], GLASS)
}

/// The player's own mirror: brighter, with a glow, and over everything that it crosses.
pub fn piece(curve: Conic, board: Rect) -> Picture {
    let mut picture = Picture::default();
    for line in lines(curve, board) {
        picture.stroke(Layer::Mirror, line, 4.2, MIRROR.mixed(WHITE, 0.3).faded(0.6)).soften(2.4);
    }
    picture.append(glazed(curve, board, [Layer::Mirror; 2], MIRROR.mixed(WHITE, 0.25)));
    picture
}

/// A faint mark at each focus of the fixed mirrors that the tee or the cup does not mark.
pub fn foci(scene: &Scene) -> Picture {
    let mut marked = vec![scene.tee, scene.cup];
    let mut picture = Picture::default();
    for &focus in scene.all::<Mirror>().flat_map(|mirror| mirror.0.foci()) {
        if scene.bounds().contains(focus)
            && marked.iter().all(|mark| mark.distance(focus) > CUP_RADIUS)
        {
            marked.push(focus);
            picture.stroke(Layer::Guide, Figure::Circle(focus, 1.4), 0.26, WHITE.faded(0.5));
            picture.disc(Layer::Guide, focus, 0.4, WHITE.faded(0.6));
        }
    }
    picture
}

fn glazed(curve: Conic, board: Rect, [under, over]: [Layer; 2], glass: Color) -> Picture {
    let mut picture = Picture::default();
    for line in lines(curve, board) {
        let shadow = shifted(&line, SHADOW_OFFSET * 0.7);
        picture.stroke(Layer::Shadow, shadow, Mirror::WIDTH, SHADOW).soften(1.2);
        picture.stroke(under, line.clone(), Mirror::WIDTH, STEEL);
        picture.stroke(over, line.clone(), 1.05, glass);
        picture.stroke(over, shifted(&line, vec2(-0.13, -0.2)), 0.28, WHITE.faded(0.85));
        for glint in stretches(&line, 2.6, 13.0) {
            picture.stroke(over, glint, 0.9, WHITE).soften(0.35);
        }
    }
    let [first, last] = [0.0, 1.0].map(|share| curve.point(share));
    for post in [first, last] {
        if board.contains(post) && first.distance(last) > 1e-6 {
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

fn shifted(line: &Figure, offset: Vec2) -> Figure {
    let points = line.points(0.0).into_iter().map(|point| point + offset).collect();
    if line.is_closed() { Figure::Polygon(points) } else { Figure::Line(points) }
}

/// Stretches of `line` that are `length` long, spread evenly about `spacing` apart.
fn stretches(line: &Figure, length: f64, spacing: f64) -> Vec<Figure> {
    let points = line.points(0.0);
    let sides = || points.windows(2).map(|side| (side[0], side[1], side[0].distance(side[1])));
    let total: f64 = sides().map(|(.., side)| side).sum();
    let point_at = |mut distance: f64| {
        sides().find_map(|(from, to, side)| {
            distance -= side;
            (distance < 0.0).then(|| to.lerp(from, -distance / side))
        })
    };
    let count = (total / spacing).round();
    let stretch = |index: u32| {
        let middle = (f64::from(index) + 0.5) * total / count;
        let marks = (-3..=3).map(|step| middle + length * f64::from(step) / 6.0);
        Figure::Line(marks.filter_map(point_at).collect())
    };
    (0..count as u32).map(stretch).collect()
}
