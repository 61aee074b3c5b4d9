//! The page of records: what the player has done, and what is left to chase.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, vec2};
use geo_levels::Date;
use geo_levels::catalogue::courses;
use geo_save::Feat;

use crate::layout::GAP;
use crate::navigation::Screen;
use crate::platform::Today;
use crate::storage::Progress;
use crate::text::{Text, course_name, tr};
use crate::widgets::{Gui, Icon, UiLayer, Widgets, columns, theme};

/// From this width on, the feats are beside the rest.
const WIDE: f32 = 640.0;

pub fn plugin(app: &mut App) {
    let page = records_ui.run_if(in_state(Screen::Records)).in_set(UiLayer::Screen);
    app.add_systems(EguiPrimaryContextPass, page);
}

fn records_ui(mut gui: Gui, progress: Res<Progress>, today: Res<Today>) -> Result {
    let width = if gui.layout.landscape { 900.0 } else { 460.0 };
    gui.page(&tr!(gui.text, "records"), width, |ui| {
        let scores = |ui: &mut Widgets| {
            totals_ui(ui, &progress, today.0);
            ui.gap(GAP - 2.0);
            courses_ui(ui, &progress);
        };
        if ui.width() < WIDE {
            scores(ui);
            ui.gap(GAP - 2.0);
            feats_ui(ui, &progress);
        } else {
            let (left, right) = ui.row(0.0).split_left_right_at_fraction(0.5);
            let scores = ui.within(left.with_max_x(left.right() - GAP), scores);
            let feats = ui.within(right, |ui| feats_ui(ui, &progress));
            ui.gap(scores.height().max(feats.height()));
        }
    })
}

fn totals_ui(ui: &mut Widgets, progress: &Progress, today: Date) {
    let rounds = courses().iter().map(|it| u64::from(progress.rounds_finished(it))).sum::<u64>();
    let aces: usize = courses().iter().map(|course| progress.aces(course)).sum();
    let holes: usize = courses().iter().map(|course| course.entries.len()).sum();
    let [stars, offered] =
        progress.stars_by_stage().fold([0, 0], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
    let figures = [
        ("records-rounds", rounds.to_string()),
        ("records-aces", format!("{aces}/{holes}")),
        ("records-stars", format!("{stars}/{offered}")),
        ("records-streak", progress.streak(today).to_string()),
        ("records-longest", progress.longest_streak().to_string()),
        ("endless", progress.best_run().to_string()),
    ];
    ui.boxed(GAP + 2.0, |ui| {
        for (index, figures) in figures.chunks(3).enumerate() {
            ui.gap(if index == 0 { 0.0 } else { GAP + 2.0 });
            for (cell, (key, figure)) in columns(ui.row(44.0), 3, 4.0).zip(figures) {
                ui.figure(cell, &tr!(ui, key), figure, false);
            }
        }
    });
}

fn courses_ui(ui: &mut Widgets, progress: &Progress) {
    ui.boxed(GAP + 2.0, |ui| {
        for course in courses() {
            let (row, best) = (ui.row(36.0), progress.best_score(course));
            let medals = ui.medals(row, Align2::RIGHT_CENTER, course, best);
            let score = best.map_or_else(|| tr!(ui, "no-score"), |best| ui.text.to_par(best));
            let row = row.with_max_x(medals.left() - GAP);
            let score = ui.label(row, Align2::RIGHT_CENTER, &score, theme::LABEL);
            let name = course_name(ui.text, course);
            ui.label(
                row.with_max_x(score.left() - 6.0),
                Align2::LEFT_CENTER,
                &name,
                theme::BODY.sized(15.0),
            );
        }
    });
}

fn feats_ui(ui: &mut Widgets, progress: &Progress) {
    ui.boxed(GAP + 2.0, |ui| {
        ui.line(bevy_egui::egui::Align::LEFT, &tr!(ui, "feats"), theme::TITLE);
        for feat in Feat::ALL {
            ui.gap(GAP);
            let (row, [done, needed]) = (ui.row(38.0), progress.feat(feat));
            let color = if done == needed { theme::ACTION } else { theme::DIM };
            ui.icon(
                row.left_center() + vec2(11.0, 0.0),
                if done == needed { Icon::Tick } else { Icon::Trophy },
                color,
            );
            let row = row.with_min_x(row.left() + 32.0);
            ui.label(
                row,
                Align2::LEFT_TOP,
                &feat_words(ui.text, feat, needed),
                theme::BODY.sized(15.0),
            );
            let count = ui.label(
                row,
                Align2::RIGHT_BOTTOM,
                &format!("{done}/{needed}"),
                theme::NOTE.sized(13.0).in_color(color),
            );
            let bar = Rect::from_x_y_ranges(
                row.left()..=row.right() - 48.0,
                count.center().y - 2.5..=count.center().y + 2.5,
            );
            ui.progress_bar(bar, done as f32 / needed as f32);
        }
    });
}

fn feat_words(text: &Text, feat: Feat, needed: usize) -> String {
    match feat {
        Feat::Tour => tr!(text, "feat-tour"),
        Feat::Gold => tr!(text, "feat-gold"),
        Feat::Aces => tr!(text, "feat-aces", count = needed),
        Feat::Birdies => tr!(text, "feat-birdies"),
        Feat::Stars => tr!(text, "feat-stars"),
        Feat::Streak => tr!(text, "feat-streak", count = needed),
        Feat::Run => tr!(text, "feat-run", count = needed),
    }
}
