//! A hole's picture agrees with its physics, and its scenery with the screen.

use geo_core::putt::Roll;
use geo_core::{Edges, Rect, Vec2, vec2};
use geo_draw::element::{self, Motion, Touch};
use geo_draw::scenery::Scenery;
use geo_draw::{Figure, Layer, Picture, putt, triangulate};
use geo_levels::Game;
use geo_levels::catalogue::courses;
use geo_levels::element::{Element, ElementKind, Water};
use geo_levels::hole::Hole;
use geo_levels::shape::Area;

fn holes() -> impl Iterator<Item = &'static Hole> {
    courses().iter().flat_map(|course| &course.entries).map(|entry| &entry.level)
}

/// The triangles that the game would fill for the regions of one layer.
fn triangles(picture: &Picture, layer: Layer) -> Vec<[Vec2; 3]> {
    let mut triangles = Vec::new();
    for shape in picture.shapes().iter().filter(|shape| shape.layer == layer) {
        let Figure::Contours(contours) = &shape.figure else { continue };
        let (points, indices) = (contours.concat(), triangulate(contours));
        triangles.extend(
            indices.chunks(3).map(|it| [0, 1, 2].map(|corner| points[it[corner] as usize])),
        );
    }
    triangles
}

fn covers(triangles: &[[Vec2; 3]], point: Vec2) -> bool {
    triangles.iter().any(|&[a, b, c]| {
        let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).cross(point - from));
        sides.iter().all(|&it| it > 0.0) || sides.iter().all(|&it| it < 0.0)
    })
}

#[test]
fn sand_water_and_wood_are_drawn_where_a_ball_meets_them() {
    for hole in holes() {
        let mut bare = hole.built(&[]);
        [ElementKind::Tunnel, ElementKind::PuttWell]
            .into_iter()
            .for_each(|kind| bare.remove_all(kind));
        let (green, picture) = (bare.green(), putt::landscape(&bare));
        let [sand, water, wood] =
            [Layer::SandRim, Layer::WaterRim, Layer::WoodSide].map(|it| triangles(&picture, it));
        for point in (0..24 * 40)
            .map(|it| vec2(15.4137 + f64::from(it % 24) * 3.0, 11.3071 + f64::from(it / 24) * 3.0))
        {
            let facts = |at| [green.in_sand(at), green.in_water(at), green.in_wood(at)];
            // Near an edge, a rounded corner may differ.
            if !green.in_wood(point)
                && Rect::around(point, 0.7)
                    .corners()
                    .into_iter()
                    .all(|it| facts(it) == facts(point))
            {
                let drawn = [&sand, &water, &wood].map(|it| covers(it, point));
                assert_eq!(drawn, facts(point), "{} at {point:?}", hole.name);
            }
        }
    }
}

#[test]
fn neighbouring_rectangles_of_water_are_one_shape() {
    let mut hole = Hole::new("", 2, vec2(50.0, 125.0), vec2(50.0, 22.0));
    hole.add_all(
        [(30.0, 50.0), (50.0, 56.0), (40.0, 70.0)]
            .map(|(x, y)| Water(Area::Rect { x, y, w: 20.0, h: 20.0 })),
    );
    let picture = putt::hazards(&hole);
    assert_eq!(picture.shapes().iter().filter(|shape| shape.layer == Layer::WaterRim).count(), 1);
}

#[test]
fn a_glued_side_is_drawn_open_just_where_a_ball_goes_through() {
    let mut doorways = 0;
    for hole in holes().filter(|hole| hole.edges != Edges::Walls) {
        let (green, wood) = (hole.green(), triangles(&putt::landscape(hole), Layer::WoodSide));
        for lie in (0..40).map(|it| vec2(14.1, 11.6137 + f64::from(it) * 3.0)) {
            if !green.in_wood(lie) && !green.in_water(lie) {
                let frame = Roll::strike(lie, vec2(9.0, 0.0)).unwrap().step(&green);
                assert_eq!(
                    frame.jump.is_some(),
                    !covers(&wood, lie - vec2(1.0, 0.0)),
                    "{} at {lie:?}",
                    hole.name
                );
                doorways += u32::from(frame.jump.is_some());
            }
        }
    }
    assert!(doorways > 10);
}

#[test]
fn scenery_fills_any_view_and_a_wider_one_only_adds_to_it() {
    for course in courses() {
        let scenery = Scenery::of(&course.entries[0].level);
        let views = [Rect::new(6.0, -25.0, 88.0, 190.0), Rect::new(-130.0, -25.0, 360.0, 190.0)];
        let [phone, wide] = views.map(|view| scenery.filling(view));
        assert!(phone.shapes()[0].figure.bounds().contains(views[0].min));
        let props = |picture: &Picture| {
            picture
                .shapes()
                .iter()
                .filter(|it| it.layer == Layer::Scenery)
                .cloned()
                .collect::<Vec<_>>()
        };
        let (phone, wide) = (props(&phone), props(&wide));
        assert!(
            phone.len() > 30 && phone.iter().all(|shape| wide.contains(shape)),
            "{}",
            course.id
        );
        assert!(wide.iter().any(|shape| shape.figure.bounds().min.x > 190.0), "{}", course.id);
    }
}

#[test]
fn whatever_acts_on_a_ball_answers_when_it_is_touched() {
    let hole =
        Hole::from_ron(include_str!("../../../geo-levels/tests/samples/terrain-hole-v2.ron"))
            .unwrap();
    let is_inert = |it: &&Element| {
        matches!(
            it,
            Element::Sand(_) | Element::Fairway(_) | Element::Island(_) | Element::Water(_)
        )
    };
    for element in hole.elements.iter().filter(|it| !is_inert(it)) {
        let moving = element::draw(element, &hole, Game::Putt).moving.unwrap();
        let outline = element.shape().outline();
        let near = outline[0].lerp(Rect::holding(&outline).centre(), 0.02);
        let touches = |at| {
            [Touch::Knock(at), Touch::Roll(at), Touch::Jump(at)].into_iter().any(&moving.feels)
        };
        assert!(touches(near) && !touches(hole.tee), "{}", element.label());
        let touched = Motion { since_hit: 0.05, ..Motion::REST };
        assert_ne!(
            (moving.picture)(touched),
            (moving.picture)(Motion::REST),
            "{}",
            element.label()
        );
    }
}

#[test]
fn an_edge_that_bounds_nothing_is_still_drawn() {
    let line = "[Outline([(20, 70), (50, 70), (80, 70)])]";
    let rooms = "[Outline([(20, 70), (80, 70), (80, 128), (20, 128)]), Outline([(20, 12), (80, 12), (80, 70), (20, 70)])]";
    for (field, areas, layer) in [
        ("fairways", rooms, Layer::WoodSide),
        ("islands", line, Layer::WoodSide),
        ("water", line, Layer::WaterRim),
    ] {
        let text = format!(
            "Hole(version: 2, name: \"Thin\", par: 2, tee: (50, 120), cup: (50, 24), {field}: {areas})"
        );
        let drawn = triangles(&putt::hole(&Hole::from_ron(&text).unwrap()), layer);
        assert!(covers(&drawn, vec2(41.3, 69.8)) && !covers(&drawn, vec2(41.3, 66.0)), "{field}");
    }
}

#[test]
fn a_prop_turns_on_its_spot_to_stand_upright_on_a_turned_board() {
    let mut hole = Hole::new("Pines", 2, vec2(50.0, 120.0), vec2(50.0, 30.0));
    hole.theme = geo_levels::Theme::Glacier;
    // The way that the triangles of its pines point, between them.
    let leaning = |up| {
        let mut scenery = Scenery::of(&hole);
        scenery.up = up;
        let picture = scenery.filling(Rect::new(-100.0, 0.0, 100.0, 140.0));
        let tips = picture.shapes().iter().filter_map(|shape| match shape.figure {
            Figure::Polygon(ref corners) if corners.len() == 3 => {
                Some((corners[0] + corners[1] + corners[2]) / 3.0 - shape.figure.bounds().centre())
            }
            Figure::Polygon(_)
            | Figure::Circle(..)
            | Figure::Rounded(..)
            | Figure::Contours(_)
            | Figure::Line(_) => None,
        });
        -tips.fold(geo_core::Vec2::ZERO, |sum, it| sum + it).direction().unwrap()
    };
    for up in [vec2(0.0, -1.0), vec2(-1.0, 0.0)] {
        assert!(leaning(up).dot(up) > 0.9, "{:?} for {up:?}", leaning(up));
    }
}
