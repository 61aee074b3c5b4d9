//! What the editor calls things.

use geo_levels::editor::{Curve, Draft, Field, Ground, Item, PaletteItem, Point, Role, Warning};
use geo_levels::puzzle::HandleKind;

use crate::text::{Text, tr};

pub(super) fn item_name(text: &Text, draft: &Draft, item: Item) -> String {
    match draft.thing(item) {
        Some(thing) => stock_name(text, PaletteItem::of(thing)),
        None => tr!(text, if item == Item::Tee { "tee" } else { "cup" }),
    }
}

pub(super) fn stock_name(text: &Text, stock: PaletteItem) -> String {
    let key = match stock {
        PaletteItem::Curve(Curve::Flat, _) => "shape-flat",
        PaletteItem::Curve(Curve::Ellipse, _) => "shape-ellipse",
        PaletteItem::Curve(Curve::Arc, _) => "shape-arc",
        PaletteItem::Curve(Curve::Parabola, _) => "shape-parabola",
        PaletteItem::Curve(..) => "shape-hyperbola",
        PaletteItem::Disc => "shape-disc",
        PaletteItem::Rect(Ground::Rail) => "shape-rail",
        PaletteItem::Rect(Ground::Sand) => "shape-sand",
        PaletteItem::Rect(_) => "shape-water",
        PaletteItem::Oval(Ground::Sand) => "shape-bunker",
        PaletteItem::Oval(_) => "shape-pond",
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

pub fn handle_name(text: &Text, handle: HandleKind) -> String {
    match handle {
        HandleKind::Move => tr!(text, "handle-move"),
        HandleKind::Turn => tr!(text, "handle-turn"),
        HandleKind::Size => tr!(text, "handle-size"),
        HandleKind::Slide => tr!(text, "handle-slide"),
        HandleKind::Focus1 => point_name(text, Point::Focus1),
        HandleKind::Focus2 => point_name(text, Point::Focus2),
        HandleKind::End1 => point_name(text, Point::End1),
        HandleKind::End2 => point_name(text, Point::End2),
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

pub(super) fn warning_words(text: &Text, warning: Warning) -> String {
    let key = match warning {
        Warning::NoPiece => "snag-no-piece",
        Warning::TeeCovered => "snag-tee-covered",
        Warning::CupCovered => "snag-cup-covered",
        Warning::TeeOnCup => "snag-tee-on-cup",
        _ => "snag-already-won",
    };
    tr!(text, key)
}
