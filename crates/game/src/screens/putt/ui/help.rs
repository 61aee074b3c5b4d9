//! How to putt, in pictures.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use geo_core::putt::Pull;
use geo_core::putt::rules::RESTITUTION;
use geo_core::score::Line;
use geo_core::{Rect, vec2};
use geo_draw::{Figure, Layer, Picture, element, palette, putt};
use geo_levels::element::{Boost, Mirror, PuttWell, Rail, Sand, Slope, Tunnel, Water, Windmill};
use geo_levels::hole::Hole;
use geo_levels::shape::{Area, Conic};
use geo_levels::{Game, Theme};

use super::coach::{HAND_LOOP, ghost_stroke};
use crate::board::Mapping;
use crate::text::tr;
use crate::widgets::{Gui, Lesson, Widgets, columns, theme};

/// The part of the green that the pictures use.
const VIEW: Rect = Rect::new(15.0, 40.0, 70.0, 44.0);

const PAGES: [Lesson; 7] = [
    Lesson { title: "help-stroke", words: "help-stroke-words", picture: stroke_ui },
    Lesson { title: "help-hazards", words: "help-hazards-words", picture: hazards_ui },
    Lesson { title: "help-bank", words: "help-bank-words", picture: bank_ui },
    Lesson { title: "help-curves", words: "help-curves-words", picture: curves_ui },
    Lesson { title: "help-slopes", words: "help-slopes-words", picture: slopes_ui },
    Lesson { title: "help-machines", words: "help-machines-words", picture: machines_ui },
    Lesson { title: "help-score", words: "help-score-words", picture: score_marks_ui },
];

pub(super) fn help_ui(mut gui: Gui, mut phase: Local<f64>) -> Result {
    if gui.navigator.stack.page == 0 {
        gui.pacing.advance_loop(&mut phase, HAND_LOOP.0, HAND_LOOP.1);
    }
    gui.lessons(&PAGES, *phase)
}

/// Paints `parts` on a patch of grass.
fn on_grass(ui: &Widgets, area: egui::Rect, parts: impl IntoIterator<Item = Picture>) -> Mapping {
    let mapping = Mapping::fit(VIEW, area);
    ui.picture(mapping, &[putt::lawn(VIEW)].into_iter().chain(parts).collect());
    mapping
}

fn stroke_ui(ui: &Widgets, area: egui::Rect, time: f64) {
    let (ball, cup) = (vec2(42.0, 62.0), vec2(74.0, 54.0));
    let hand = ghost_stroke(ball, (ball - cup) * 0.48, time);
    on_grass(
        ui,
        area,
        [putt::cup(cup), putt::flag(cup, Theme::Lawn, ui.pacing.breeze()), putt::ball(ball), hand],
    );
}

/// Paints `hole`'s elements on a patch of grass, with a putt from each of these tees.
fn putts_ui<const N: usize>(
    ui: &Widgets,
    area: egui::Rect,
    key: &str,
    mut hole: Hole,
    putts: [[(f64, f64); 2]; N],
) {
    ui.thumbnail(area, key, || {
        let elements =
            hole.elements.iter().map(|it| element::draw(it, &hole, Game::Putt).at_rest());
        let mut parts: Vec<_> =
            [putt::lawn(VIEW), putt::hazards(&hole)].into_iter().chain(elements).collect();
        for [tee, pull] in putts {
            hole.tee = tee.into();
            parts.extend([
                putt::route(&hole, Pull::rounded(pull.into()).as_slice()),
                putt::ball(hole.tee),
            ]);
        }
        (parts.into_iter().collect(), VIEW)
    });
}

/// A hole whose cup is out of the picture.
fn open_hole() -> Hole {
    Hole::new("", 2, VIEW.centre(), vec2(80.0, 120.0))
}

fn hazards_ui(ui: &Widgets, area: egui::Rect, _: f64) {
    let mut hole = open_hole();
    let [sand, water] = [44.0, 64.0].map(|y| Area::Rect { x: 44.0, y, w: 36.0, h: 16.0 });
    hole.add(Sand(sand));
    hole.add(Water(water));
    putts_ui(ui, area, "hazards", hole, [52.0, 72.0].map(|y| [(21.0, y), (-17.0, 0.0)]));
}

fn slopes_ui(ui: &Widgets, area: egui::Rect, _: f64) {
    let mut hole = open_hole();
    hole.add(Slope {
        area: Area::Rect { x: 26.0, y: 43.0, w: 22.0, h: 38.0 },
        toward: 90.0,
        strength: 1.6,
    });
    hole.add(PuttWell::Bowl { centre: vec2(67.0, 62.0), radius: 15.0, strength: 1.5 });
    putts_ui(ui, area, "slopes", hole, [[(20.0, 72.0), (-7.5, 6.2)]]);
}

fn machines_ui(ui: &Widgets, area: egui::Rect, _: f64) {
    let mut hole = open_hole();
    hole.add(Boost { ends: [vec2(26.0, 74.0), vec2(38.0, 74.0)], width: 9.0, strength: 0.4 });
    hole.add(Tunnel {
        ends: [vec2(46.0, 74.0), vec2(24.0, 51.0)],
        facing: [180.0, 0.0],
        width: 10.0,
    });
    hole.add(Windmill {
        centre: vec2(68.0, 66.0),
        radius: 11.0,
        blades: 3.0,
        period: 360.0,
        angle: 90.0,
    });
    putts_ui(ui, area, "machines", hole, [[(20.0, 74.0), (-4.0, 0.0)]]);
}

/// Illustrates a bank shot: aim at the cup's reflection in the rail, moved back by 1 /
/// `RESTITUTION`. The engine plays the shot.
fn bank_ui(ui: &Widgets, area: egui::Rect, _: f64) {
    let (face, depth) = (52.0, 17.0);
    let mut hole = Hole::new("", 2, vec2(22.0, 79.0), vec2(face - depth, 50.0));
    let rail = Area::Rect { x: face, y: 42.0, w: 4.0, h: 40.0 };
    hole.add(Rail(rail.clone()));
    let image = vec2(face + depth / RESTITUTION, hole.cup.y);
    let pull = Pull::rounded((hole.tee - image) * 0.24);

    let mut marks = Picture::default();
    marks.dashes(Layer::Overlay, [image, hole.tee.lerp(image, 0.56)], 1.2, 0.45, palette::ACTION);
    marks.stroke(Layer::Overlay, Figure::Circle(image, 3.2), 0.6, palette::ACTION);
    let spans = [(hole.cup.x, face, "help-bank-near"), (face, image.x, "help-bank-far")];
    for (from, to, _) in spans {
        let bracket = [(from, 46.0), (from, 45.0), (to, 45.0), (to, 46.0)];
        marks.stroke(
            Layer::Overlay,
            Figure::Line(bracket.map(Into::into).into()),
            0.3,
            palette::INK,
        );
    }
    let parts = [
        putt::plank(rail.bounds()),
        putt::cup(hole.cup),
        putt::route(&hole, pull.as_slice()),
        putt::ball(hole.tee),
        marks,
    ];
    let mapping = on_grass(ui, area, parts);
    for (from, to, key) in spans {
        let place = mapping.screen_rect(Rect::spanning(vec2(from, 40.5), vec2(to, 44.6)));
        ui.label(
            place,
            Align2::CENTER_CENTER,
            &tr!(ui, key),
            theme::LABEL.sized(13.0).in_color(theme::INK),
        );
    }
}

/// Three putts from one focus of a mirror ellipse, played by the engine.
fn curves_ui(ui: &Widgets, area: egui::Rect, _: f64) {
    let foci = [-17.0, 17.0].map(|x| VIEW.centre() + vec2(x, 0.0));
    let oval = Conic::Ellipse { foci, size: 25.5 };
    let mut hole = Hole::new("", 1, foci[0], foci[1]);
    hole.add(Mirror(oval));
    let pulls = [-110.0_f64, -35.0, 65.0]
        .map(|degrees| Pull::rounded(geo_core::Vec2::from_angle(degrees.to_radians()) * -11.0));
    let routes = pulls.into_iter().flatten().map(|pull| putt::route(&hole, &[pull]));
    on_grass(
        ui,
        area,
        routes.chain([putt::mirror(oval, &hole), putt::cup(hole.cup), putt::ball(hole.tee)]),
    );
}

fn score_marks_ui(ui: &Widgets, area: egui::Rect, _: f64) {
    let panel = Mapping::fit(VIEW, area).screen_rect(VIEW);
    ui.panel(panel);
    let marks = [(2, "score-birdie"), (3, "score-par"), (4, "score-bogey")];
    for (cell, (score, name)) in columns(panel.shrink(16.0), 3, 4.0).zip(marks) {
        ui.score(cell.center() - egui::vec2(0.0, 16.0), 52.0, Line::new(3, Some(score)), false);
        ui.label(
            cell.translate(egui::vec2(0.0, 32.0)),
            Align2::CENTER_CENTER,
            &tr!(ui, name),
            theme::LABEL,
        );
    }
}
