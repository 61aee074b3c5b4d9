//! A link as a QR code.

use bevy_egui::egui::{Color32, Mesh, Rect, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::text::tr;
use crate::widgets::Widgets;

/// The blank modules that a scanner needs round a code.
const QUIET_ZONE: i32 = 4;

pub(super) struct Qr(QrCode);

impl Qr {
    /// `None` if the link is too long for one.
    pub fn of(link: &str) -> Option<Self> {
        QrCode::encode_text(link, QrCodeEcc::Low).ok().map(Self)
    }

    /// Adds a row for the code, with each module a whole number of pixels.
    pub fn ui(&self, ui: &mut Widgets) {
        let (modules, pixels) = (self.0.size() + 2 * QUIET_ZONE, ui.egui.pixels_per_point());
        let room = ui.width().min((ui.layout.safe.height() - 210.0).max(190.0));
        let module = (room * pixels / modules as f32).floor().max(1.0) / pixels;
        let side = module * modules as f32;
        let corner =
            ((ui.row(side).center_top() - vec2(side / 2.0, 0.0)) * pixels).round() / pixels;
        let sheet = Rect::from_min_size(corner, Vec2::splat(side));
        ui.egui.painter().rect_filled(sheet, 2.0 * module, Color32::WHITE);

        let mut mesh = Mesh::default();
        let cells = (0..modules).flat_map(|y| (0..modules).map(move |x| (x, y)));
        for (x, y) in cells.filter(|&(x, y)| self.0.get_module(x - QUIET_ZONE, y - QUIET_ZONE)) {
            let at = corner + vec2(x as f32, y as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
        }
        ui.egui.painter().add(mesh);
        ui.describe(sheet, &tr!(ui, "qr"));
    }
}
