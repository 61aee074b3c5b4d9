//! A conic as a textbook writes it, for a lab.

use geo_core::{Rect, Vec2, vec2};

use super::Conic;

/// A direction or a coefficient this near zero is zero.
const NOUGHT: f64 = 1e-9;

/// Coordinates whose origin is the middle of a board, with y upwards.
#[derive(Clone, Copy, Debug)]
pub struct Axes {
    origin: Vec2,
}

impl Conic {
    /// Each directrix, as a point on it and its direction. A circle and a line have none.
    pub fn directrices(self) -> Vec<(Vec2, Vec2)> {
        let ([first, second], Some(axis)) = (self.anchors(), self.axis()) else {
            return Vec::new();
        };
        let Some(size) = self.size() else { return vec![(first.lerp(second, 2.0), axis.perp())] };
        let reach = axis * (size * size / (self.separation() / 2.0));
        [-reach, reach].map(|it| (first.lerp(second, 0.5) + it, axis.perp())).into()
    }
}

impl Axes {
    /// The axes of a board with these `bounds`.
    pub fn of(bounds: Rect) -> Self {
        Self { origin: bounds.centre() }
    }

    /// The coordinates of a point of the board.
    pub fn coordinates(self, point: Vec2) -> Vec2 {
        vec2(point.x - self.origin.x, self.origin.y - point.y)
    }

    /// The point of the board that has these coordinates.
    pub fn point(self, Vec2 { x, y }: Vec2) -> Vec2 {
        self.origin + vec2(x, -y)
    }

    /// "(3, −2.5)".
    pub fn pair(self, point: Vec2) -> String {
        let Vec2 { x, y } = self.coordinates(point);
        format!("({}, {})", number(x, 2), number(y, 2))
    }

    /// The equation of the line through `point` along `direction`.
    pub fn line(self, point: Vec2, direction: Vec2) -> String {
        let Vec2 { x, y } = self.coordinates(point);
        if direction.x.abs() <= NOUGHT {
            return format!("x = {}", number(x, 2));
        }
        let slope = -direction.y / direction.x;
        format!("y = {}", sum(&[(slope, "x", 3), (y - slope * x, "", 2)]))
    }

    /// The equation of the whole curve that `conic` is a part of, or of a well's rim. It is in
    /// standard form if the curve is upright, and in general form if it is turned.
    pub fn equation(self, conic: Conic) -> String {
        let [first, second] = conic.anchors();
        let axis = conic.axis().map_or(Vec2::X, |axis| vec2(axis.x, -axis.y));
        let is_upright = (axis.x * axis.y).abs() <= NOUGHT;
        let Some(size) = conic.size() else {
            if conic.foci().is_empty() {
                return self.line(first, second - first);
            }
            let (vertex, width) = (self.coordinates(second), 4.0 * conic.separation());
            let [x, y] = [shifted("x", vertex.x), shifted("y", vertex.y)];
            return match (is_upright, axis.x.abs() > NOUGHT) {
                (true, true) => format!("{y}² = {}{x}", number(width * axis.x, 2)),
                (true, false) => format!("{x}² = {}{y}", number(width * axis.y, 2)),
                (false, _) => general(vertex, axis, [0.0, 1.0, -width, 0.0]),
            };
        };
        let centre = self.coordinates(first.lerp(second, 0.5));
        // The second is negative for a hyperbola.
        let (aa, bb) = (size * size, size * size - (second - first).length_squared() / 4.0);
        let [x, y] = [shifted("x", centre.x), shifted("y", centre.y)];
        if conic.axis().is_none() {
            return format!("{x}² + {y}² = {}", number(aa, 2));
        } else if !is_upright {
            return general(centre, axis, [bb / aa, 1.0, 0.0, -bb]);
        }
        let [along, across] = if axis.x.abs() > NOUGHT { [x, y] } else { [y, x] };
        let sign = if bb < 0.0 { '−' } else { '+' };
        format!("{along}²/{} {sign} {across}²/{} = 1", number(aa, 2), number(bb.abs(), 2))
    }
}

/// p·u² + q·v² + r·u + s = 0 multiplied out, where u runs from `origin` along `axis` and v across it.
fn general(origin: Vec2, axis: Vec2, [p, q, r, s]: [f64; 4]) -> String {
    let (u, v) = (axis, axis.perp());
    let (u0, v0) = (-origin.dot(u), -origin.dot(v));
    let linear = u * (2.0 * p * u0 + r) + v * (2.0 * q * v0);
    let terms = [
        (p * u.x * u.x + q * v.x * v.x, "x²", 4),
        (2.0 * (p * u.x * u.y + q * v.x * v.y), "xy", 4),
        (p * u.y * u.y + q * v.y * v.y, "y²", 4),
        (linear.x, "x", 2),
        (linear.y, "y", 2),
        (p * u0 * u0 + q * v0 * v0 + r * u0 + s, "", 1),
    ];
    sum(&terms) + " = 0"
}

/// "x", or "(x − 3)".
fn shifted(name: &str, by: f64) -> String {
    let shifted = sum(&[(1.0, name, 0), (-by, "", 2)]);
    if shifted == name { shifted } else { format!("({shifted})") }
}

/// Terms, each a coefficient, a name and a number of decimals. Those that round to zero are left out.
fn sum(terms: &[(f64, &str, usize)]) -> String {
    let mut text = String::new();
    for &(coefficient, name, places) in terms {
        let size = number(coefficient.abs(), places);
        if size != "0" {
            let signs = if text.is_empty() { ["", "−"] } else { [" + ", " − "] };
            text += signs[usize::from(coefficient < 0.0)];
            text += if size == "1" && !name.is_empty() { "" } else { &size };
            text += name;
        }
    }
    if text.is_empty() { "0".into() } else { text }
}

/// To so many decimals, without trailing zeros.
fn number(value: f64, places: usize) -> String {
    let scale = 10_u32.pow(places as u32) as f64;
    // Adding zero turns -0 into 0.
    (libm::round(value * scale) / scale + 0.0).to_string().replace('-', "−")
}
