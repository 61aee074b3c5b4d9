//! The camera.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy_egui::{PrimaryEguiContext, egui};
use geo_core::Board;
use geo_draw::palette;

use super::Mapping;
use crate::layout::{BoardNeeds, Layout};
use crate::navigation::{Screen, Stack};
use crate::schedule::GameSet;

/// How much smaller a board is when it begins to ease in.
const ENTRY_SHRINK: f32 = 0.04;

/// The greatest zoom.
const CLOSEST: f32 = 4.0;

pub fn plugin(app: &mut App) {
    let [red, green, blue, _] = palette::INK.0;
    app.insert_resource(ClearColor(Color::srgb_u8(red, green, blue)))
        .insert_resource(View::of(Board::default().bounds))
        .add_systems(Update, (aim_camera, ask_for_room, stand_upright).in_set(GameSet::Draw));
    let plain = (Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    app.add_systems(PreStartup, move |mut commands: Commands| {
        commands.spawn((Camera2d, plain, PrimaryEguiContext));
    });
}

/// Which part of the board is on screen.
#[derive(Resource)]
pub struct View {
    frame: geo_core::Rect,
    /// How far the board has been pushed from its place, in points.
    pub slide: egui::Vec2,
    zoom: f32,
    /// The height at the bottom of the board's area that a card covers.
    pub covered: f32,
    /// Whether the board has a tray beside it.
    pub has_tray: bool,
    /// Whether the board is tall enough to gain by lying on its side.
    may_turn: bool,
}

impl View {
    /// Shows all of `frame`.
    pub fn of(frame: geo_core::Rect) -> Self {
        let (slide, may_turn) = (egui::Vec2::ZERO, false);
        Self { frame, slide, zoom: 1.0, covered: 0.0, has_tray: false, may_turn }
    }

    /// The same for a board in play. `whole` is all of it, of which `frame` may be a part.
    pub fn playing(frame: geo_core::Rect, whole: geo_core::Rect) -> Self {
        Self { may_turn: !is_wide(whole), ..Self::of(frame) }
    }

    pub fn mapping(&self, layout: &Layout) -> Mapping {
        let place = self.place(layout);
        let fitted = Mapping::fit_turned(self.frame, place, layout.is_turned);
        Mapping { scale: fitted.scale * self.zoom, ..fitted }
            .pinning(self.frame.centre(), place.center() + self.slide)
    }

    /// Course units in an interface point.
    pub fn unit(&self, layout: &Layout) -> f64 {
        f64::from(1.0 / self.mapping(layout).scale)
    }

    /// Undoes any zoom, so that the whole board is in view.
    pub fn fit(&mut self) {
        (self.zoom, self.slide) = (1.0, egui::Vec2::ZERO);
    }

    /// Moves the view `share` of the way to `frame`. Returns whether it has yet to arrive.
    pub fn approach(&mut self, frame: geo_core::Rect, share: f64) -> bool {
        let (min, max) =
            (self.frame.min.lerp(frame.min, share), self.frame.max.lerp(frame.max, share));
        let is_there = min.distance(frame.min) + max.distance(frame.max) < 0.05;
        self.frame = if is_there { frame } else { geo_core::Rect { min, max } };
        !is_there
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Zooms by `factor` and pans the screen point `from` to `to`, limited so that the board stays
    /// in view.
    pub fn zoom(&mut self, layout: &Layout, from: egui::Pos2, to: egui::Pos2, factor: f32) {
        let point = self.mapping(layout).board_from_screen(from);
        self.zoom = (self.zoom * factor).clamp(1.0, CLOSEST);
        self.slide += to - self.mapping(layout).screen_from_board(point);
        let overhang =
            self.mapping(layout).screen_rect(self.frame).size() - self.place(layout).size();
        let play = (overhang / 2.0).max(egui::Vec2::ZERO);
        self.slide = self.slide.clamp(-play, play);
    }

    fn place(&self, layout: &Layout) -> egui::Rect {
        layout.board.with_max_y(layout.board.bottom() - self.covered)
    }
}

fn is_wide(frame: geo_core::Rect) -> bool {
    frame.size().x > 0.7 * frame.size().y
}

fn ask_for_room(view: Res<View>, screen: Res<State<Screen>>, mut needs: ResMut<BoardNeeds>) {
    // Putt's view closes in on a part of its board, which must not move the panels.
    let is_whole = matches!(**screen, Screen::Build | Screen::Editor);
    let may_turn = view.may_turn && matches!(**screen, Screen::Build | Screen::Putt);
    let has_tray = view.has_tray && **screen == Screen::Build;
    needs.set_if_neq(BoardNeeds { is_wide: is_whole && is_wide(view.frame), has_tray, may_turn });
}

fn aim_camera(
    view: Res<View>,
    layout: Res<Layout>,
    stack: Res<Stack>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
) {
    let mapping = view.mapping(&layout);
    let entering = 1.0 - ENTRY_SHRINK * (1.0 - stack.screen_ease());
    let units_per_pixel = 1.0 / (mapping.scale * layout.zoom * entering);
    camera.translation = super::translation(mapping.board_from_screen(layout.screen.center()));
    camera.scale = Vec3::new(units_per_pixel, -units_per_pixel, 1.0);
    camera.rotation = turn(&layout);
}

/// The camera's turn against the board.
fn turn(layout: &Layout) -> Quat {
    Quat::from_rotation_z(if layout.is_turned { -std::f32::consts::FRAC_PI_2 } else { 0.0 })
}

/// A drawing that has a top, such as a flag. It turns with the camera, round this point of the board.
#[derive(Component)]
pub struct Upright(pub geo_core::Vec2);

fn stand_upright(mut drawings: Query<(&Upright, &mut Transform)>, layout: Res<Layout>) {
    for (&Upright(foot), mut transform) in &mut drawings {
        let mut turned = Transform::IDENTITY;
        turned.rotate_around(super::translation(foot), turn(&layout));
        transform.set_if_neq(turned);
    }
}
