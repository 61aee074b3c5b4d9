//! The three containers for widgets: a region, a page and a sheet.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::scroll_area::ScrollSource;
use bevy_egui::egui::{self, Align2, Color32, Id, Rect, ScrollArea, Sense, UiBuilder, vec2};

use super::typing::Typing;
use super::{Icon, Widgets, theme};
use crate::layout::{GAP, Layout, TARGET};
use crate::navigation::{Back, Navigator};
use crate::pacing::FramePacing;
use crate::text::{Text, tr};

/// How far a page or a sheet rises as it eases in.
const RISE: f32 = 24.0;
const SHEET_PADDING: f32 = 20.0;

/// What a system needs to show an interface.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    pub text: Res<'w, Text>,
    pub layout: Res<'w, Layout>,
    pub pacing: ResMut<'w, FramePacing>,
    pub navigator: Navigator<'w>,
    pub(super) typing: ResMut<'w, Typing>,
    backs: MessageWriter<'w, Back>,
}

impl<'w> Gui<'w, '_> {
    /// Fills `rect` of the current screen. It takes no input while a sheet is open.
    pub fn region(
        &mut self,
        name: &str,
        rect: Rect,
        fill: impl FnOnce(&mut Widgets<'_, 'w>),
    ) -> Result {
        let live = self.navigator.stack.sheet().is_none();
        self.ui(Id::new(name), rect, live, fill)
    }

    /// A whole screen: a title with a Back button, over a column at most `width` wide that scrolls.
    pub fn page(
        &mut self,
        title: &str,
        width: f32,
        fill: impl FnOnce(&mut Widgets<'_, 'w>),
    ) -> Result {
        let safe = self.layout.safe;
        let column =
            Rect::from_center_size(safe.center(), vec2(width.min(safe.width()), safe.height()));
        let rise = RISE * (1.0 - self.navigator.stack.screen_ease());
        let bottom = self.layout.screen.bottom();
        let mut back = false;
        self.region(title, column, |ui| {
            let bar = ui.row(if ui.layout.is_low() { TARGET } else { 56.0 });
            back = ui.icon_button(Align2::LEFT_CENTER, bar, Icon::Back, &tr!(ui, "back"));
            ui.headline(
                bar.shrink2(vec2(TARGET + GAP, 0.0)),
                Align2::CENTER_CENTER,
                title,
                theme::TITLE,
            );
            let body = column.with_min_y(bar.bottom() + GAP + rise).with_max_y(bottom);
            let is_new = std::mem::take(&mut ui.navigator.stack.is_screen_new);
            scrolling(ui, body, is_new, |ui| {
                fill(ui);
                ui.gap(bottom - safe.bottom());
            });
        })?;
        self.backs.write_batch(back.then_some(Back::InGame));
        Ok(())
    }

    /// The sheet on top: a card at most `width` wide and as tall as its content, over a dimmed screen.
    pub fn sheet(
        &mut self,
        title: &str,
        width: f32,
        fill: impl FnOnce(&mut Widgets<'_, 'w>),
    ) -> Result {
        let Layout { screen, safe, landscape, .. } = *self.layout;
        let ease = self.navigator.stack.sheet_ease();
        let id = Id::new(("sheet", self.navigator.stack.sheet()));
        let padding = if self.layout.is_low() { GAP + 2.0 } else { SHEET_PADDING };
        let mut close = false;
        self.ui(id, screen, true, |ui| {
            // Content is measured as it is drawn, so a sheet's first frame only measures.
            let known: Option<f32> = ui.egui.data(|data| data.get_temp(id));
            let height = known.unwrap_or_default() + TARGET + GAP + 2.0 * padding;
            let size = vec2(width, height).min(safe.size());
            let anchor = if landscape { Align2::CENTER_CENTER } else { Align2::CENTER_BOTTOM };
            let card =
                anchor.align_size_within_rect(size, safe).translate(vec2(0.0, RISE * (1.0 - ease)));

            ui.egui.painter().rect_filled(
                screen,
                0.0,
                Color32::from_black_alpha(200 + (25.0 * ease) as u8),
            );
            let outside = ui.egui.interact(screen, id.with("outside"), Sense::CLICK);
            ui.egui.interact(card, id.with("card"), Sense::CLICK);
            if known.is_none() {
                ui.egui.set_opacity(0.0);
            }
            let rim = egui::Stroke::new(1.0, theme::RAISED);
            ui.egui.painter().rect(card, theme::RADIUS, theme::INK, rim, egui::StrokeKind::Inside);

            let inner = card.shrink(padding);
            let bar = inner.with_max_y(inner.top() + TARGET);
            ui.headline(
                bar.with_max_x(bar.right() - TARGET - GAP),
                Align2::LEFT_CENTER,
                title,
                theme::TITLE.sized(22.0),
            );
            let is_new = std::mem::take(&mut ui.navigator.stack.is_sheet_new);
            let height = scrolling(ui, inner.with_min_y(bar.bottom() + GAP), is_new, fill);
            close = ui.icon_button(Align2::RIGHT_CENTER, bar, Icon::Close, &tr!(ui, "close"))
                || (outside.clicked() && ui.navigator.stack.takes_taps());
            if known != Some(height) {
                ui.egui.data_mut(|data| data.insert_temp(id, height));
                ui.pacing.keep_moving();
            }
        })?;
        self.backs.write_batch(close.then_some(Back::InGame));
        Ok(())
    }

    /// Fills `rect` above everything, sheets included.
    pub fn overlay(
        &mut self,
        name: &str,
        rect: Rect,
        fill: impl FnOnce(&mut Widgets<'_, 'w>),
    ) -> Result {
        self.ui(Id::new(name), rect, true, fill)
    }

    fn ui(
        &mut self,
        id: Id,
        rect: Rect,
        live: bool,
        fill: impl FnOnce(&mut Widgets<'_, 'w>),
    ) -> Result {
        let builder = UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(rect);
        let egui = &mut egui::Ui::new(self.contexts.ctx_mut()?.clone(), id, builder);
        egui.set_clip_rect(self.layout.screen);
        if !live {
            egui.accesskit_node_builder(egui.unique_id(), |node| node.set_hidden());
        }
        let Self { text, layout, pacing, navigator, typing, .. } = self;
        fill(&mut Widgets { egui, text, layout, pacing, navigator, typing, live });
        Ok(())
    }
}

/// Fills `area` from the top, scrolling if need be, and returns the content's height. With `rewind`,
/// it forgets how far it had been scrolled.
pub fn scrolling<'w>(
    ui: &mut Widgets<'_, 'w>,
    area: Rect,
    rewind: bool,
    fill: impl FnOnce(&mut Widgets<'_, 'w>),
) -> f32 {
    // The scroll bar and focus rings lie in a margin beside the content.
    let margin = vec2(8.0, 3.0);
    let mut height = 0.0;
    ui.within(area.expand2(margin), |ui| {
        let Widgets { egui, text, layout, pacing, navigator, typing, live } = ui;
        let source = if *live { ScrollSource::ALL } else { ScrollSource::NONE };
        let area = ScrollArea::vertical();
        if rewind { area.vertical_scroll_offset(0.0) } else { area }
            .scroll_source(source)
            .min_scrolled_height(0.0)
            .auto_shrink(false)
            .show(egui, |egui| {
                let content = egui.max_rect().shrink2(margin);
                let used = Widgets { egui, text, layout, pacing, navigator, typing, live: *live }
                    .within(content, fill);
                egui.expand_to_include_rect(used.expand2(vec2(0.0, margin.y - 0.5)));
                height = used.height().round();
            });
    });
    height
}
