//! Pictures as SVG.

use geo_core::{Rect, Vec2};

use super::{Color, Figure, Paint, Picture, Shape, palette};

const PIXELS_PER_UNIT: f64 = 6.0;
const MARGIN: f64 = 2.0;
const CAPTION_SIZE: f64 = 3.0;

/// An SVG document that shows `view` of `picture`. The title is escaped, so it cannot add markup.
pub fn svg(picture: &Picture, view: Rect, title: &str) -> String {
    captioned(picture, view, title, &[])
}

/// The same with a line of text under the picture for each of the `captions`.
pub(crate) fn captioned(picture: &Picture, view: Rect, title: &str, captions: &[String]) -> String {
    let (mut view, mut texts) = (view.grown(MARGIN), String::new());
    for caption in captions {
        view.max.y += 1.6 * CAPTION_SIZE;
        // A letter is about half as wide as the text's size.
        let size = CAPTION_SIZE.min(1.7 * view.size().x / caption.chars().count() as f64);
        texts += &format!(
            "<text x=\"{:.2}\" y=\"{:.2}\" font-size=\"{size:.2}\" font-family=\"sans-serif\" \
             text-anchor=\"middle\" fill=\"white\">{}</text>\n",
            view.centre().x,
            view.max.y - MARGIN,
            escaped(caption),
        );
    }
    let (size, pixels) = (view.size(), view.size() * PIXELS_PER_UNIT);
    let mut backdrop = Picture::default();
    backdrop.fill(super::Layer::Ground, Figure::Rounded(view, 0.0), palette::INK);
    let shapes: String = backdrop.shapes().iter().chain(picture.shapes()).map(element).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.0}\" height=\"{:.0}\" \
         viewBox=\"{} {} {} {}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{}</title>\n{shapes}{texts}</svg>\n",
        pixels.x,
        pixels.y,
        view.min.x,
        view.min.y,
        size.x,
        size.y,
        escaped(title),
    )
}

fn element(shape: &Shape) -> String {
    let outline = match &shape.figure {
        Figure::Circle(Vec2 { x, y }, radius) => {
            format!("circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\"")
        }
        Figure::Rounded(rect, radius) => {
            let (Vec2 { x, y }, Vec2 { x: w, y: h }) = (rect.min, rect.size());
            let radius = radius.clamp(0.0, w.min(h).max(0.0) / 2.0);
            format!(
                "rect x=\"{x:.2}\" y=\"{y:.2}\" width=\"{w:.2}\" height=\"{h:.2}\" rx=\"{radius:.2}\""
            )
        }
        Figure::Polygon(points) => format!("polygon points=\"{}\"", listed(points)),
        Figure::Contours(contours) => {
            let path: String = contours.iter().map(|it| format!("M{}Z", listed(it))).collect();
            format!("path d=\"{path}\"")
        }
        Figure::Line(points) => format!("polyline points=\"{}\"", listed(points)),
    };
    let Color([red, green, blue, alpha]) = shape.color;
    let color = format!("#{red:02x}{green:02x}{blue:02x}");
    let mut style = match shape.paint {
        Paint::Fill => format!("fill=\"{color}\""),
        Paint::Stroke(width) => {
            format!("fill=\"none\" stroke=\"{color}\" stroke-width=\"{width:.2}\"")
        }
    };
    if alpha < u8::MAX {
        style += &format!(" opacity=\"{:.2}\"", f64::from(alpha) / 255.0);
    }
    if shape.softness > 0.0 {
        style += &format!(" filter=\"blur({:.2}px)\"", shape.softness / 3.5);
    }
    format!("<{outline} {style}/>\n")
}

fn listed(points: &[Vec2]) -> String {
    let pairs: Vec<_> = points.iter().map(|Vec2 { x, y }| format!("{x:.2},{y:.2}")).collect();
    pairs.join(" ")
}

fn escaped(text: &str) -> String {
    let allowed_in_xml = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let text: String = text.chars().filter(allowed_in_xml).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_cannot_become_markup() {
        let document = svg(&Picture::default(), Rect::default(), "</title><script>&\u{1}");
        assert!(document.contains("<title>&lt;/title&gt;&lt;script&gt;&amp;</title>"));
    }
}
