use geo_core::{Board, vec2};
use geo_levels::shape::{Axes, Conic};

use crate::*;

fn axes() -> Axes {
    Axes::of(Board::default().bounds)
}

fn at(x: f64, y: f64) -> Vec2 {
    axes().point(vec2(x, y))
}

#[test]
fn an_upright_conic_is_in_standard_form_with_y_upwards() {
    assert_eq!(at(0.0, 10.0), vec2(50.0, 60.0));
    let span = [-5.0, 5.0];
    for (conic, equation, directrices) in [
        (
            Conic::Ellipse { foci: [at(-2.0, 1.0), at(6.0, 1.0)], size: 5.0 },
            "(x − 2)²/25 + (y − 1)²/9 = 1",
            &["x = −4.25", "x = 8.25"][..],
        ),
        (
            Conic::Hyperbola { foci: [at(0.0, -5.0), at(0.0, 5.0)], size: 3.0, span },
            "y²/9 − x²/16 = 1",
            &["y = −1.8", "y = 1.8"],
        ),
        (
            Conic::Parabola { focus: at(0.0, 0.0), vertex: at(0.0, 6.0), span },
            "x² = −24(y − 6)",
            &["y = 12"],
        ),
        (
            Conic::Parabola { focus: at(1.0, -2.0), vertex: at(-4.0, -2.0), span },
            "(y + 2)² = 20(x + 4)",
            &["x = −9"],
        ),
        (Conic::circle(at(0.0, -3.0), 7.0), "x² + (y + 3)² = 49", &[]),
        (Conic::Flat { ends: [at(0.0, 3.0), at(4.0, 1.0)] }, "y = −0.5x + 3", &[]),
    ] {
        assert_eq!(axes().equation(conic), equation);
        let lines: Vec<_> =
            conic.directrices().into_iter().map(|(at, way)| axes().line(at, way)).collect();
        assert_eq!(lines, directrices);
    }
}

#[test]
fn a_turned_conic_satisfies_its_general_equation() {
    for conic in Conic::VARIANTS.into_iter().skip(1) {
        let turned = conic.anchors().map(|it| at(3.0, -4.0) + it.rotated(Vec2::from_angle(0.6)));
        let conic = conic.with_anchors(turned);
        let text = axes().equation(conic).replace(" − ", " + -").replace('−', "-");
        for Vec2 { x, y } in conic.outline(6).into_iter().map(|point| axes().coordinates(point)) {
            let term = |term: &str| {
                let (number, name) = term.split_at(term.find(['x', 'y']).unwrap_or(term.len()));
                let names =
                    [("x²", x * x), ("xy", x * y), ("y²", y * y), ("x", x), ("y", y), ("", 1.0)];
                number.parse::<f64>().unwrap() * names.iter().find(|it| it.0 == name).unwrap().1
            };
            let sum: f64 = text.strip_suffix(" = 0").unwrap().split(" + ").map(term).sum();
            assert!(sum.abs() < 0.4, "{text} is {sum} at ({x}, {y})");
        }
    }
}
