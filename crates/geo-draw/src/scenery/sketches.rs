//! The props. Each is drawn in three colours, as a rule from its darkest to its lightest, and is lit
//! from the upper left.

use std::f64::consts::PI;

use geo_core::Vec2;

use super::pen::{Pen, Point};
use crate::Color;
use crate::palette::{SHADE, WHITE};

type Colors = [Color; 3];

/// Declares [`Sketch`], with a variant for each function.
macro_rules! sketches {
    ($($name:ident: $draw:ident,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Sketch {
            /// An empty place, for a theme whose props are few.
            Nothing,
            $($name,)*
        }

        impl Sketch {
            pub(super) fn draw(self, pen: &mut Pen, colors: Colors) {
                match self {
                    Self::Nothing => {}
                    $(Self::$name => $draw(pen, colors),)*
                }
            }
        }
    };
}

sketches! {
    Tree: tree, Flowers: flowers, Bench: bench, Rock: rock, Stones: stones, Pond: pond,
    LilyPads: lily_pads, Fish: fish, Reeds: reeds, Boat: boat,
    Pencil: pencil, Gear: gear, SetSquare: set_square, Screw: screw,
    Parasol: parasol, Balloons: balloons, Star: star,
    Pine: pine, Crystals: crystals, Igloo: igloo, Penguins: penguins,
    Planet: planet, RingedPlanet: ringed_planet, Comet: comet,
}

/// Points along an ellipse round the origin, between two angles that are given in half turns.
fn arc((width, height): Point, [from, to]: [f64; 2]) -> Vec<Point> {
    let units =
        (0..=16).map(|step| Vec2::from_angle(PI * (from + (to - from) * f64::from(step) / 16.0)));
    units.map(|it| (it.x * width, it.y * height)).collect()
}

fn tree(pen: &mut Pen, colors: Colors) {
    pen.shadow(1.0);
    for (color, (size, lit)) in colors.into_iter().zip([(1.0, 0.0), (0.72, -0.1), (0.38, -0.24)]) {
        pen.disc((lit, lit), 0.62 * size, color);
        for (x, y) in pen.ring(7, 0.62 * size) {
            let radius = pen.between(0.3, 0.4) * size;
            pen.disc((x + lit, y + lit), radius, color);
        }
    }
}

fn flowers(pen: &mut Pen, [leaf, petal, heart]: Colors) {
    pen.ring(5, 0.5).into_iter().for_each(|at| pen.disc(at, 0.42, leaf));
    for (x, y) in pen.ring(3, 0.58) {
        pen.ring(5, 0.2).into_iter().for_each(|(dx, dy)| pen.disc((x + dx, y + dy), 0.16, petal));
        pen.disc((x, y), 0.12, heart);
    }
}

fn bench(pen: &mut Pen, [frame, slat, back]: Colors) {
    pen.line(&[(-0.6, 0.2), (0.8, 0.2)], 0.75, SHADE.faded(0.2));
    [-0.65, 0.65].into_iter().for_each(|x| pen.line(&[(x, -0.36), (x, 0.36)], 0.12, frame));
    for (y, color) in [(-0.3, back), (-0.04, slat), (0.2, slat)] {
        pen.line(&[(-0.85, y), (0.85, y)], 0.19, color);
    }
}

fn rock(pen: &mut Pen, colors: Colors) {
    pen.shadow(0.95);
    let (corners, squash) = (pen.ring(6, 1.0), pen.between(0.7, 0.9));
    for (color, (size, lit)) in colors.into_iter().zip([(1.0, 0.0), (0.8, -0.1), (0.42, -0.26)]) {
        let corners: Vec<_> =
            corners.iter().map(|(x, y)| (x * size + lit, y * size * squash + lit)).collect();
        pen.polygon(&corners, color);
    }
}

fn stones(pen: &mut Pen, [earth, stone, top]: Colors) {
    pen.spin();
    for x in [-0.78, -0.26, 0.26, 0.78] {
        let y = 0.35 * x * x + pen.between(-0.06, 0.06);
        for (size, color) in [(0.25, earth), (0.21, stone), (0.14, top)] {
            pen.oval((x, y), (size, 1.2 * size), color);
        }
    }
}

fn pond(pen: &mut Pen, [bank, water, leaf]: Colors) {
    pen.oval((0.0, 0.0), (1.0, 0.84), bank);
    pen.oval((0.0, 0.02), (0.9, 0.73), water.mixed(SHADE, 0.2));
    pen.oval((0.02, 0.08), (0.84, 0.65), water);
    for at in pen.ring(3, 0.38) {
        lily_pad(pen, at, 0.17, leaf);
    }
}

fn lily_pad(pen: &mut Pen, (x, y): Point, radius: f64, color: Color) {
    // Two sectors that overlap leave a notch, and each is convex.
    let notch = pen.between(0.0, 2.0);
    for span in [[0.08, 1.05], [0.95, 1.92]] {
        let rim = arc((radius, radius), span.map(|it| it + notch)).into_iter().chain([(0.0, 0.0)]);
        pen.polygon(&rim.map(|(dx, dy)| (x + dx, y + dy)).collect::<Vec<_>>(), color);
    }
}

fn lily_pads(pen: &mut Pen, [dark, leaf, blossom]: Colors) {
    let places = pen.ring(3, 0.55);
    for (&at, (radius, color)) in places.iter().zip([(0.5, leaf), (0.38, dark), (0.3, leaf)]) {
        lily_pad(pen, at, radius, color);
    }
    let (x, y) = places[0];
    pen.ring(6, 0.13).into_iter().for_each(|(dx, dy)| pen.disc((x + dx, y + dy), 0.1, blossom));
    pen.disc((x, y), 0.07, blossom.mixed(WHITE, 0.7));
}

fn fish(pen: &mut Pen, [fin, body, spot]: Colors) {
    pen.spin();
    pen.polygon(&[(-0.45, 0.0), (-1.0, -0.3), (-0.95, 0.32)], fin);
    pen.polygon(&[(0.5, 0.0), (0.1, 0.48), (0.0, 0.0), (0.1, -0.48)], fin);
    pen.oval((0.15, 0.0), (0.75, 0.27), body);
    pen.oval((0.3, 0.03), (0.22, 0.16), spot);
}

fn reeds(pen: &mut Pen, [dark, leaf, head]: Colors) {
    pen.line(
        &arc((0.7, 0.2), [-0.1, 1.1]).iter().map(|&(x, y)| (x, y + 0.65)).collect::<Vec<_>>(),
        0.06,
        dark,
    );
    for index in -2..=2 {
        let (lean, top) = (f64::from(index) * 0.3, -pen.between(0.4, 0.95));
        let stalk = [(lean * 0.4, 0.7), (lean * 0.6, 0.0), (lean, top)];
        pen.line(&stalk, 0.09, if index % 2 == 0 { leaf } else { dark });
        if index % 2 == 0 {
            pen.line(&[(lean * 0.86, top * 0.65), stalk[2]], 0.19, head);
        }
    }
}

fn boat(pen: &mut Pen, [floor, hull, seat]: Colors) {
    pen.spin();
    let sides = [
        (1.0, 0.0),
        (0.6, 0.27),
        (0.0, 0.38),
        (-0.85, 0.28),
        (-0.85, -0.28),
        (0.0, -0.38),
        (0.6, -0.27),
    ];
    pen.polygon(&sides, hull);
    pen.polygon(&sides.map(|(x, y)| (x * 0.88, y * 0.76)), floor);
    [-0.45, 0.2].into_iter().for_each(|x| pen.line(&[(x, -0.26), (x, 0.26)], 0.14, seat));
    pen.line(&[(0.0, 0.1), (-0.45, 0.75)], 0.05, seat);
}

fn pencil(pen: &mut Pen, [lead, paint, wood]: Colors) {
    pen.spin();
    pen.line(&[(-0.9, 0.05), (0.7, 0.05)], 0.26, SHADE.faded(0.25));
    pen.polygon(&[(-1.0, -0.1), (0.68, -0.1), (0.68, 0.1), (-1.0, 0.1)], paint);
    pen.line(&[(-0.8, -0.03), (0.64, -0.03)], 0.04, paint.mixed(WHITE, 0.25));
    pen.polygon(&[(-0.86, -0.1), (-0.76, -0.1), (-0.76, 0.1), (-0.86, 0.1)], wood);
    pen.polygon(&[(0.68, -0.1), (1.0, 0.0), (0.68, 0.1)], wood);
    pen.polygon(&[(0.88, -0.04), (1.0, 0.0), (0.88, 0.04)], lead);
}

fn gear(pen: &mut Pen, [dark, metal, light]: Colors) {
    pen.shadow(0.95);
    for (x, y) in pen.ring(10, 1.0) {
        let tooth = [(0.7, 0.17), (1.0, 0.1), (1.0, -0.1), (0.7, -0.17)];
        pen.polygon(&tooth.map(|(out, side)| (x * out - y * side, y * out + x * side)), metal);
    }
    pen.disc((0.0, 0.0), 0.78, metal);
    pen.ring(5, 0.46).into_iter().for_each(|at| pen.disc(at, 0.15, dark));
    pen.disc((0.0, 0.0), 0.22, light);
    pen.disc((0.0, 0.0), 0.1, dark);
}

fn set_square(pen: &mut Pen, [edge, plastic, mark]: Colors) {
    pen.spin();
    let corners = [(-0.75, 0.45), (0.85, 0.45), (-0.75, -0.55)];
    let inner = [(-0.52, 0.22), (0.12, 0.22), (-0.52, -0.17)];
    for side in 0..3 {
        let next = (side + 1) % 3;
        pen.polygon(&[corners[side], corners[next], inner[next], inner[side]], plastic);
        pen.line(&[corners[side], corners[next]], 0.03, edge);
    }
    for x in (0..10).map(|index| -0.65 + f64::from(index) * 0.12) {
        pen.line(&[(x, 0.43), (x, 0.35)], 0.02, mark);
    }
}

fn screw(pen: &mut Pen, [slot, metal, light]: Colors) {
    pen.shadow(0.8);
    pen.disc((0.0, 0.0), 0.8, metal);
    pen.disc((-0.12, -0.14), 0.52, light);
    pen.spin();
    pen.line(&[(-0.55, 0.0), (0.55, 0.0)], 0.2, slot);
}

fn parasol(pen: &mut Pen, [first, second, knob]: Colors) {
    pen.shadow(1.05);
    let corners = pen.ring(12, 1.0);
    pen.polygon(&corners, first);
    for pair in corners.chunks(2) {
        pen.polygon(&[(0.0, 0.0), pair[0], pair[1]], second);
    }
    pen.glow((0.3, 0.35), 0.45, SHADE.faded(0.16));
    pen.disc((0.0, 0.0), 0.11, knob);
}

fn balloons(pen: &mut Pen, colors: Colors) {
    for (color, (x, y)) in colors.into_iter().zip([(-0.45, -0.15), (0.45, -0.2), (0.0, -0.55)]) {
        pen.line(&[(x, y), (x * 0.3, 0.55), (0.0, 1.0)], 0.03, WHITE.faded(0.35));
        pen.oval((x, y), (0.36, 0.44), color);
        pen.disc((x - 0.12, y - 0.17), 0.08, WHITE.faded(0.45));
    }
}

fn star(pen: &mut Pen, [glow, body, heart]: Colors) {
    pen.glow((0.0, 0.0), 1.2, glow.faded(0.6));
    for (x, y) in [(1.0, 0.0), (0.0, 1.0)] {
        pen.polygon(&[(x, y), (-y * 0.24, x * 0.24), (-x, -y), (y * 0.24, -x * 0.24)], body);
    }
    pen.disc((0.0, 0.0), 0.17, heart);
}

fn pine(pen: &mut Pen, [dark, needles, snow]: Colors) {
    pen.oval((0.18, 0.82), (0.75, 0.2), SHADE.faded(0.22));
    pen.line(&[(0.0, 0.6), (0.0, 0.82)], 0.14, dark.mixed(SHADE, 0.4));
    for (foot, half, top) in [(0.66, 0.72, -0.2), (0.2, 0.56, -0.6), (-0.28, 0.4, -1.0)] {
        pen.polygon(&[(-half, foot), (0.0, top), (half, foot)], needles);
        pen.polygon(&[(0.0, foot), (0.0, top), (half, foot)], dark);
        let line = top + (foot - top) * 0.72;
        pen.polygon(
            &[(-half * 0.72, line), (0.0, top), (half * 0.45, line - 0.24), (0.0, line - 0.1)],
            snow,
        );
    }
}

fn crystals(pen: &mut Pen, [dark, body, light]: Colors) {
    pen.oval((0.1, 0.62), (0.85, 0.22), SHADE.faded(0.2));
    for (foot, (x, y)) in [(-0.3, (-0.75, -0.3)), (0.35, (0.75, -0.15)), (0.0, (0.05, -1.0))] {
        let (neck, base) = ((foot + (x - foot) * 0.7, 0.6 + (y - 0.6) * 0.7), (foot, 0.65));
        pen.polygon(
            &[(foot - 0.16, 0.58), (neck.0 - 0.22, neck.1), (x, y), base],
            light.mixed(body, 0.3),
        );
        pen.polygon(
            &[base, (x, y), (neck.0 + 0.22, neck.1), (foot + 0.16, 0.58)],
            dark.mixed(body, 0.5),
        );
    }
}

fn igloo(pen: &mut Pen, [joint, snow, door]: Colors) {
    let raised =
        |points: Vec<Point>| points.into_iter().map(|(x, y)| (x, y + 0.45)).collect::<Vec<_>>();
    pen.oval((0.12, 0.48), (1.0, 0.2), SHADE.faded(0.22));
    pen.polygon(&raised(arc((0.9, 0.95), [1.0, 2.0])), snow);
    for (y, half, joints) in [(0.15, 0.84, [-0.5, 0.5]), (-0.15, 0.68, [-0.25, 0.25])] {
        pen.line(&[(-half, y), (half, y)], 0.035, joint);
        joints.into_iter().for_each(|x| pen.line(&[(x, y), (x * 1.08, y + 0.28)], 0.035, joint));
    }
    pen.polygon(&raised(arc((0.34, 0.5), [1.0, 2.0])), joint);
    pen.polygon(&raised(arc((0.24, 0.39), [1.0, 2.0])), door);
}

fn penguins(pen: &mut Pen, [coat, chest, beak]: Colors) {
    for (x, y, size) in [(-0.35, 0.0, 1.0), (0.55, 0.3, 0.62)] {
        let at = |dx: f64, dy: f64| (x + dx * size, y + dy * size);
        pen.oval(at(0.0, 0.72), (0.36 * size, 0.09 * size), beak);
        pen.oval(at(0.0, 0.15), (0.44 * size, 0.6 * size), coat);
        pen.disc(at(0.0, -0.5), 0.3 * size, coat);
        pen.oval(at(0.0, 0.22), (0.29 * size, 0.46 * size), chest);
        [-0.12, 0.12].into_iter().for_each(|side| pen.disc(at(side, -0.56), 0.05 * size, chest));
        pen.polygon(&[at(-0.1, -0.46), at(0.1, -0.46), at(0.0, -0.28)], beak);
    }
}

fn globe(pen: &mut Pen, radius: f64, [dark, body, light]: Colors) {
    pen.glow((0.0, 0.0), 1.2 * radius, body.faded(0.22));
    pen.disc((0.0, 0.0), radius, dark);
    pen.disc((-0.1 * radius, -0.1 * radius), 0.85 * radius, body);
    pen.glow((-0.33 * radius, -0.35 * radius), 0.36 * radius, light);
}

fn planet(pen: &mut Pen, colors: Colors) {
    globe(pen, 0.9, colors);
    for (at, radius) in pen.ring(3, 0.42).into_iter().zip([0.17, 0.1, 0.13]) {
        pen.disc(at, radius, colors[0].faded(0.5));
    }
}

fn ringed_planet(pen: &mut Pen, colors: Colors) {
    let tilt = Vec2::from_angle(pen.between(-0.5, 0.5));
    let ring = |span| {
        arc((1.0, 0.28), span)
            .into_iter()
            .map(|it| Vec2::from(it).rotated(tilt).into())
            .collect::<Vec<_>>()
    };
    pen.line(&ring([1.0, 2.0]), 0.09, colors[2].mixed(colors[0], 0.5));
    globe(pen, 0.56, colors);
    pen.line(&ring([0.0, 1.0]), 0.09, colors[2]);
}

fn comet(pen: &mut Pen, [far, near, head]: Colors) {
    pen.spin();
    pen.polygon(&[(0.75, -0.1), (0.75, 0.1), (-1.0, 0.0)], far.faded(0.7));
    pen.polygon(&[(0.75, -0.07), (0.75, 0.07), (-0.2, 0.0)], near.faded(0.8));
    pen.glow((0.75, 0.0), 0.2, near.faded(0.6));
    pen.disc((0.75, 0.0), 0.09, head);
}
