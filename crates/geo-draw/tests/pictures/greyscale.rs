//! No state is shown by colour alone: each also differs in lightness or in shape.

use geo_core::{Vec2, vec2};
use geo_draw::{Color, Figure, Layer, Picture, palette, putt, puzzle as draw};
use geo_levels::Theme;
use geo_levels::catalogue::stages;
use geo_levels::element::{Element, Ice, Sand, Water};
use geo_levels::handle::HandleKind;
use geo_levels::hole::Hole;
use geo_levels::shape::Area;

fn lightness(Color([red, green, blue, _]): Color) -> f64 {
    let linear = |channel: u8| libm::pow((f64::from(channel) / 255.0 + 0.055) / 1.055, 2.4);
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
}

fn on(picture: &Picture, layer: Layer) -> impl Iterator<Item = Color> {
    let shapes = picture.shapes().iter().filter(move |shape| shape.layer == layer);
    shapes.map(|shape| shape.color).filter(|color| color.0[3] == 255)
}

/// The picture with no colour at all.
fn figures(picture: &Picture) -> Vec<Figure> {
    picture.shapes().iter().map(|shape| shape.figure.clone()).collect()
}

#[test]
fn in_every_theme_sand_and_ice_are_lighter_than_the_ground_and_water_has_a_clear_rim_and_ripples() {
    for theme in Theme::ALL {
        let mut hole = Hole::new("", 2, vec2(50.0, 125.0), vec2(50.0, 22.0));
        let [sand, water, ice] =
            [30.0, 60.0, 90.0].map(|y| Area::Rect { x: 30.0, y, w: 24.0, h: 16.0 });
        hole.theme = theme;
        hole.add_all([Element::from(Sand(sand)), Water(water).into(), Ice(ice).into()]);
        let picture = putt::hole(&hole);
        let top = |layer| lightness(on(&picture, layer).last().unwrap());
        let grass: Vec<_> = on(&putt::landscape(&hole), Layer::Ground).map(lightness).collect();
        assert!(!grass.is_empty());
        for grass in grass {
            let [sand, ice, rim] = [Layer::Sand, Layer::Ice, Layer::WaterRim].map(top);
            assert!(sand / grass > 1.7 && ice / grass > 1.7, "{theme:?}: {sand} {ice} {grass}");
            // On ground as dark as space, it is the rim that is lighter.
            assert!(grass.max(rim) / grass.min(rim) > 1.7, "{theme:?}: {grass} {rim}");
        }
        for texture in [Layer::Speckles, Layer::Ripples] {
            assert!(picture.shapes().iter().any(|shape| shape.layer == texture));
        }
    }
}

#[test]
fn a_miss_ends_in_a_cross_and_has_spokes_on_the_ring() {
    let puzzle = &stages()[1].entries[0].level;
    let [miss, hit] =
        [puzzle.start(), puzzle.solution()].map(|arrangement| puzzle.check(&arrangement));
    let crosses = |path| {
        let picture = draw::flying(path, f64::INFINITY, palette::WHITE, Default::default());
        let on_top = picture.shapes().iter().filter(|shape| shape.layer == Layer::Ball);
        on_top.filter(|shape| matches!(shape.figure, Figure::Line(_))).count()
    };
    let missed = miss.balls.iter().find(|ball| !ball.is_holed()).unwrap();
    assert_eq!([crosses(missed), crosses(&hit.balls[0])], [2, 0]);
    let [spokes, band] = [miss, hit].map(|check| draw::ring(&check).shapes().len());
    assert!(spokes > 4 * band, "{spokes} {band}");
}

#[test]
fn a_lock_and_each_role_of_a_handle_have_their_own_shape() {
    use HandleKind::*;
    let handles = [Focus1, Vertex, Size, End1, Slide, Move, Turn]
        .map(|role| draw::handle_sign(role, Vec2::ZERO, 1.0, false));
    let signs: Vec<_> =
        handles.iter().chain([&draw::lock(Vec2::ZERO, 1.0, false)]).map(figures).collect();
    for (index, sign) in signs.iter().enumerate() {
        assert!(!signs[..index].contains(sign), "sign {index}");
    }
}
