//! What the editor calls things.

use geo_levels::editor::{Curve, Draft, Field, Ground, Item, Point, Role, Snag, Stock};
use geo_levels::puzzle::Handle;

use crate::text::{Text, tr};

pub(super) fn item_name(text: &Text, draft: &Draft, item: Item) -> String {
    match draft.thing(item) {
        Some(thing) => stock_name(text, Stock::of(thing)),
        None => tr!(text, if item == Item::Tee { "tee" } else { "cup" }),
    }
}

pub(super) fn stock_name(text: &Text, stock: Stock) -> String {
    let key = match stock {
        Stock::Curve(Curve::Flat, _) => "shape-flat",
        Stock::Curve(Curve::Ellipse, _) => "shape-ellipse",
        Stock::Curve(Curve::Arc, _) => "shape-arc",
        Stock::Curve(Curve::Parabola, _) => "shape-parabola",
        Stock::Curve(..) => "shape-hyperbola",
        Stock::Disc => "shape-disc",
        Stock::Rect(Ground::Rail) => "shape-rail",
        Stock::Rect(Ground::Sand) => "shape-sand",
        Stock::Rect(_) => "shape-water",
        Stock::Oval(Ground::Sand) => "shape-bunker",
        Stock::Oval(_) => "shape-pond",
        _ => "shape-block",
    };
    tr!(text, key)
}

pub(super) fn role_name(text: &Text, role: Role) -> String {
    let key = match role {
        Role::Player => "role-player",
        Role::Wood => "role-wood",
        _ => "role-fixed",
    };
    tr!(text, key)
}

pub fn handle_name(text: &Text, handle: Handle) -> String {
    match handle {
        Handle::Move => tr!(text, "handle-move"),
        Handle::Turn => tr!(text, "handle-turn"),
        Handle::Size => tr!(text, "handle-size"),
        Handle::Slide => tr!(text, "handle-slide"),
        Handle::Focus1 => point_name(text, Point::Focus1),
        Handle::Focus2 => point_name(text, Point::Focus2),
        Handle::End1 => point_name(text, Point::End1),
        Handle::End2 => point_name(text, Point::End2),
        _ => point_name(text, Point::Vertex),
    }
}

fn point_name(text: &Text, point: Point) -> String {
    match point {
        Point::Corner => tr!(text, "point-corner"),
        Point::End1 => tr!(text, "point-end", number = 1),
        Point::End2 => tr!(text, "point-end", number = 2),
        Point::Focus1 => tr!(text, "point-focus", number = 1),
        Point::Focus2 => tr!(text, "point-focus", number = 2),
        Point::Vertex => tr!(text, "handle-vertex"),
        _ => tr!(text, "point-centre"),
    }
}

pub(super) fn field_name(text: &Text, field: Field) -> String {
    let key = match field {
        Field::X(point) => return format!("{} · x", point_name(text, point)),
        Field::Y(point) => return format!("{} · y", point_name(text, point)),
        Field::Toward(index) => return tr!(text, "field-toward", number = index + 1),
        Field::Spread(index) => return tr!(text, "field-spread", number = index + 1),
        Field::Middle => "field-middle",
        Field::Length => "field-length",
        Field::Longest => "field-longest",
        Field::From => "field-from",
        Field::To => "field-to",
        Field::Width => "field-width",
        Field::Height => "field-height",
        Field::Thickness => "field-thickness",
        Field::Radius => "field-radius",
        Field::CrossRadius => "field-cross-radius",
        Field::Angle => "field-angle",
        _ => "field-size",
    };
    tr!(text, key)
}

pub(super) fn snag_words(text: &Text, snag: Snag) -> String {
    let key = match snag {
        Snag::NoPiece => "snag-no-piece",
        Snag::TeeCovered => "snag-tee-covered",
        Snag::CupCovered => "snag-cup-covered",
        Snag::TeeOnCup => "snag-tee-on-cup",
        _ => "snag-already-won",
    };
    tr!(text, key)
}
