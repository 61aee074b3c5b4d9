//! Colours and type.

use std::sync::Arc;

use bevy::prelude::{Res, Result};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId};
use geo_draw::{Color, palette};

use crate::layout::Layout;

pub const INK: Color32 = opaque(palette::INK);
pub const PANEL: Color32 = opaque(palette::PANEL);
pub const RAISED: Color32 = opaque(palette::RAISED);
pub const TEXT: Color32 = opaque(palette::TEXT);
pub const DIM: Color32 = opaque(palette::DIM);
pub const MIRROR: Color32 = opaque(palette::MIRROR);
pub const MISS: Color32 = opaque(palette::CORAL);
pub const ACTION: Color32 = opaque(palette::ACTION);

/// The corner radius of cards and buttons.
pub const RADIUS: f32 = 16.0;

pub const HERO: Type = Type::bold(40.0);
pub const HEADLINE: Type = Type::bold(28.0);
pub const TITLE: Type = Type::bold(19.0);
pub const LABEL: Type = Type::bold(16.0);
pub const BODY: Type = Type::regular(16.0, TEXT);
pub const NOTE: Type = Type::regular(14.0, DIM);
pub const CAPTION: Type = Type::bold(11.5).in_color(DIM);

const REGULAR_FONT: &[u8] = include_bytes!("../../../../assets/fonts/Inter-Regular.otf");
const BOLD_FONT: &[u8] = include_bytes!("../../../../assets/fonts/Inter-Bold.otf");
/// egui has two built-in font families. The game needs no monospace, so that one holds the bold
/// font.
const BOLD: FontFamily = FontFamily::Monospace;

/// A size, weight and colour of text.
#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub(super) is_bold: bool,
    pub color: Color32,
}

impl Type {
    const fn regular(size: f32, color: Color32) -> Self {
        Self { size, is_bold: false, color }
    }

    const fn bold(size: f32) -> Self {
        Self { size, is_bold: true, color: TEXT }
    }

    pub const fn in_color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn font(self) -> FontId {
        FontId::new(self.size, if self.is_bold { BOLD } else { FontFamily::Proportional })
    }
}

pub const fn opaque(Color([red, green, blue, _]): Color) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// `color` at `opacity`, premultiplied in linear light, which is how `bevy_egui` blends.
pub fn fade(color: Color32, opacity: f32) -> Color32 {
    let [red, green, blue, _] = (egui::Rgba::from(color) * opacity).to_array();
    let [red, green, blue] = [red, green, blue].map(egui::ecolor::gamma_u8_from_linear_f32);
    Color32::from_rgba_premultiplied(red, green, blue, (opacity * 255.0).round() as u8)
}

pub(super) fn install(mut contexts: EguiContexts) -> Result {
    let egui = contexts.ctx_mut()?;
    let mut fonts = FontDefinitions::empty();
    for (name, family, bytes) in
        [("regular", FontFamily::Proportional, REGULAR_FONT), ("bold", BOLD, BOLD_FONT)]
    {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.into()]);
    }
    egui.set_fonts(fonts);
    egui.set_theme(egui::Theme::Dark);
    egui.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
        // Interface systems change the game's state, so egui must not repeat its pass within a
        // frame.
        options.max_passes = std::num::NonZeroUsize::MIN;
        // A thumb wanders and lingers more than a mouse.
        options.input_options.max_click_dist = 14.0;
        options.input_options.max_click_duration = f64::INFINITY;
    });
    egui.all_styles_mut(|style| {
        style.spacing.item_spacing = egui::Vec2::ZERO;
        style.spacing.scroll.bar_width = 4.0;
        style.spacing.scroll.dormant_handle_opacity = 0.25;
        style.spacing.scroll.active_background_opacity = 0.0;
        style.visuals.clip_rect_margin = 0.0;
        // A blinking caret would keep an idle game drawing frames.
        style.visuals.text_cursor.blink = false;
        style.visuals.text_cursor.stroke.color = ACTION;
        style.interaction.interact_radius = 0.0;
        // A button's id comes from its label, so it changes with the label on purpose.
        #[cfg(debug_assertions)]
        (style.debug.warn_if_rect_changes_id = false);
    });
    Ok(())
}

pub(super) fn zoom(mut contexts: EguiContexts, layout: Res<Layout>) -> Result {
    contexts.ctx_mut()?.set_zoom_factor(layout.zoom);
    Ok(())
}
