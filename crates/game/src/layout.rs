//! Where the interface goes on a screen of any size, in interface points.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};
use geo_save::{Settings, TextSize};

use crate::platform::PlatformEvent;
use crate::schedule::GameSet;
use crate::storage::Progress;

/// The gap between widgets, and to the screen's edge.
pub const GAP: f32 = 12.0;
/// The smallest side of anything that can be pressed.
pub const TARGET: f32 = 44.0;
/// A board's width over its height.
const BOARD_SHAPE: f32 = 0.625;
/// The shorter and the longer side of the smallest screen that everything fits on.
const SMALLEST: Vec2 = Vec2::new(320.0, 568.0);

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::of(Vec2::new(390.0, 844.0), [0.0; 4], &default(), default()))
        .init_resource::<BoardNeeds>()
        .add_systems(Update, measure.in_set(GameSet::Measure));
}

/// What the board on screen asks of the layout.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct BoardNeeds {
    /// It is much wider than usual, as a glued one is with its copies.
    pub is_wide: bool,
    /// Its panel holds a tray.
    pub has_tray: bool,
    /// It may lie on its side.
    pub may_turn: bool,
}

/// The regions of the screen.
#[derive(Resource, Clone, PartialEq)]
pub struct Layout {
    /// Logical pixels in a point: more than 1 on large screens.
    pub zoom: f32,
    /// Extra scale for paragraphs, where the screen is too small for the zoom that the player
    /// chose.
    pub prose: f32,
    left_handed: bool,
    /// The whole window.
    pub screen: Rect,
    /// The part of it that content may use.
    pub safe: Rect,
    /// Panels go beside the board, and not above and below it.
    pub landscape: bool,
    /// The board lies on its side, next to one column that has both the title and the panel.
    pub is_turned: bool,
    /// Where a board's title and its Back button go.
    pub title: Rect,
    /// Where the board goes.
    pub board: Rect,
    /// Where a board's figures and actions go.
    pub panel: Rect,
}

impl Layout {
    fn of(window: Vec2, insets: [f32; 4], settings: &Settings, needs: BoardNeeds) -> Self {
        let landscape = window.x > window.y * 1.15;
        let roomy = if landscape { Vec2::new(1280.0, 800.0) } else { Vec2::new(480.0, 960.0) };
        let normal = (window / roomy).min_element().max(1.0);
        let [wanted, largest] =
            [settings.text_size, TextSize::Largest].map(|it| normal * it.factor());
        let most = (Vec2::new(window.min_element(), window.max_element()) / SMALLEST).min_element();
        // Spread the size settings over the zoom that fits, so that each is larger than the one
        // before.
        let room = (most.min(largest) - normal) / (largest - normal);
        let zoom = (normal + (wanted - normal) * room).min(most).max(1.0);
        let prose = wanted / zoom;
        // In a very narrow window everything shrinks, since the layout would not fit otherwise.
        let zoom = zoom.min(window.min_element() / SMALLEST.x);
        let screen = Rect::from_min_size(pos2(0.0, 0.0), vec2(window.x, window.y) / zoom);
        // A large screen has room for a margin under the tee, where the player drags to aim.
        let margin = if screen.size().min_elem() > 700.0 { TARGET } else { GAP };
        let [top, right, bottom, left] = insets.map(|inset| (inset / zoom + GAP / 2.0).max(margin));
        let safe = Rect::from_min_max(pos2(left, top), screen.max - vec2(right, bottom));
        let [title, board, panel] =
            if landscape { beside(safe, needs.is_wide) } else { stacked(safe, needs.has_tray) };
        let left_handed = settings.left_handed;
        let [title, panel] = if landscape && left_handed { [panel, title] } else { [title, panel] };
        let turned = turned(safe, left_handed)
            .filter(|_| landscape && needs.may_turn && settings.turn_board);
        let (is_turned, [title, board, panel]) =
            (turned.is_some(), turned.unwrap_or([title, board, panel]));
        Self { zoom, prose, left_handed, screen, safe, landscape, is_turned, title, board, panel }
    }

    /// Like [`prose`](Self::prose), but for one-line labels, which have less room to grow.
    pub fn label_growth(&self) -> f32 {
        self.prose.sqrt()
    }

    /// `part` of `row`, mirrored to the other side for a left-handed player.
    pub fn handed(&self, row: Rect, part: Rect) -> Rect {
        let across = if self.left_handed { 2.0 * (row.center().x - part.center().x) } else { 0.0 };
        part.translate(vec2(across, 0.0))
    }

    /// Whether the screen is too low for generous spacing.
    pub fn is_low(&self) -> bool {
        is_low(self.safe)
    }

    /// Whether it is a phone on its side, whose panels are both narrow and low.
    pub fn is_sideways_phone(&self) -> bool {
        self.landscape && self.is_low()
    }
}

/// The point of `rect` nearest to `spot`. Unlike egui's own, it does not panic when a tiny window
/// has given `rect` a negative size.
pub fn clamp(spot: Pos2, rect: Rect) -> Pos2 {
    spot.max(rect.min).min(rect.max)
}

fn is_low(safe: Rect) -> bool {
    safe.height() < 676.0
}

fn stacked(safe: Rect, has_tray: bool) -> [Rect; 3] {
    let (title_height, panel_heights) =
        if is_low(safe) { (TARGET, [92.0, 140.0]) } else { (56.0, [112.0, 176.0]) };
    let panel_height = panel_heights[usize::from(has_tray)];
    let room = (safe.height() - title_height - panel_height - 2.0 * GAP).max(TARGET);
    let width = safe.width().min((room * BOARD_SHAPE).max(420.0));
    let column = Rect::from_center_size(safe.center(), vec2(width, safe.height()));
    let title = column.with_max_y(column.top() + title_height);
    let panel = column.with_min_y(column.bottom() - panel_height);
    let board = Rect::from_min_size(title.left_bottom() + vec2(0.0, GAP), vec2(width, room));
    [title, board, panel]
}

fn beside(safe: Rect, is_wide: bool) -> [Rect; 3] {
    let usual = (safe.height() * BOARD_SHAPE).min(safe.width() * 0.42);
    // It takes only what the side panels can spare.
    let width = if is_wide { (safe.width() - 560.0).min(safe.height()).max(usual) } else { usual };
    let board = Rect::from_center_size(safe.center(), vec2(width, safe.height()));
    let gap = if safe.width() > 900.0 { 2.0 * GAP } else { GAP };
    let side = ((safe.width() - width) / 2.0 - gap).min(300.0);
    let title = safe.with_min_x(board.left() - gap - side).with_max_x(board.left() - gap);
    let panel = safe.with_min_x(board.right() + gap).with_max_x(board.right() + gap + side);
    [title, board, panel]
}

/// The regions round a board on its side, if it is then clearly larger and the panel still fits.
fn turned(safe: Rect, left_handed: bool) -> Option<[Rect; 3]> {
    const LEAST_GAIN: f32 = 1.15;
    const LOWEST_PANEL: f32 = 288.0;
    let (narrowest, title_height, gap) =
        if is_low(safe) { (250.0, TARGET, GAP / 2.0) } else { (290.0, 56.0, GAP) };
    let width = (safe.width() - safe.height() / BOARD_SHAPE - 2.0 * gap).clamp(narrowest, 320.0);
    let (board, column) = match left_handed {
        true => {
            (safe.with_min_x(safe.left() + width + 2.0 * gap), safe.with_max_x(safe.left() + width))
        }
        false => (
            safe.with_max_x(safe.right() - width - 2.0 * gap),
            safe.with_min_x(safe.right() - width),
        ),
    };
    let title = column.with_max_y(column.top() + title_height);
    let panel = column.with_min_y(title.bottom() + gap);
    let gain = board.height().min(board.width() * BOARD_SHAPE) / beside(safe, false)[1].width();
    (gain >= LEAST_GAIN && panel.height() >= LOWEST_PANEL).then_some([title, board, panel])
}

fn measure(
    window: Single<&Window>,
    mut platform_events: MessageReader<PlatformEvent>,
    (progress, needs): (Res<Progress>, Res<BoardNeeds>),
    mut layout: ResMut<Layout>,
    mut insets: Local<[f32; 4]>,
) {
    for event in platform_events.read() {
        if let PlatformEvent::Insets(covered) = event {
            *insets = *covered;
        }
    }
    // A minimised window has no size.
    if window.size().min_element() >= 100.0 {
        layout.set_if_neq(Layout::of(window.size(), *insets, &progress.settings, *needs));
    }
}
