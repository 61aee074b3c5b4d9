//! Rule cards: one line on a law of mirrors, under a scene that the engine traces.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use geo_core::Edges;
use geo_draw::puzzle::{self as draw, Demo, Fold, Symbol};
use geo_levels::construction::MarkKind;
use geo_levels::handle::HandleKind;
use geo_levels::puzzle::Puzzle;

use crate::board::Mapping;
use crate::handles::HandleInput;
use crate::navigation::{Navigator, Sheet};
use crate::screens::puzzle::PuzzleSession;
use crate::screens::puzzle::flight::Flight;
use crate::storage::Progress;
use crate::text::tr;
use crate::widgets::{Gui, Lesson, Widgets, columns, theme};

/// The first ring of directions stays in view this long before its rule card covers it.
const RING_SECONDS: f64 = 1.0;

/// The symbols that are introduced as a puzzle opens.
const SYMBOLS: [Symbol; 8] = [
    Symbol::LockedFocus,
    Symbol::FixedFocus,
    Symbol::Tray,
    Symbol::Clearance,
    Symbol::Mark(MarkKind::Midpoint),
    Symbol::Mark(MarkKind::Image),
    Symbol::Mark(MarkKind::Crossing),
    Symbol::Pairs,
];

const HANDLES: Lesson =
    Lesson { title: "rule-handles", words: "rule-handles-words", picture: legend_ui };

/// The card of one law. Its title's key is also its name in the save.
fn lesson(rule: Demo) -> Lesson {
    macro_rules! card {
        ($demo:ident, $key:literal) => {
            Lesson {
                title: $key,
                words: concat!($key, "-words"),
                picture: |ui, area, time| {
                    ui.picture(
                        Mapping::fit(Demo::BOARD.grown(0.5), area),
                        &Demo::$demo.picture(time / Demo::FLIGHT_SECONDS),
                    );
                },
            }
        };
    }
    match rule {
        Demo::EqualAngles => card!(EqualAngles, "rule-angles"),
        Demo::Obstacle => card!(Obstacle, "rule-obstacle"),
        Demo::Foci => card!(Foci, "rule-foci"),
        Demo::Arc => card!(Arc, "rule-arc"),
        Demo::Relay => card!(Relay, "rule-relay"),
        Demo::Parabola => card!(Parabola, "rule-parabola"),
        Demo::Hyperbola => card!(Hyperbola, "rule-hyperbola"),
        Demo::Slingshot => card!(Slingshot, "rule-black-hole"),
        Demo::Bowl => card!(Bowl, "rule-bowl"),
        Demo::UTurn => card!(UTurn, "rule-u-turn"),
        Demo::Opposite => card!(Opposite, "rule-opposite"),
        Demo::Seam => card!(Seam, "rule-seam"),
        Demo::Copies => card!(Copies, "rule-copies"),
    }
}

/// The card that folds a board with these `edges` into its surface.
fn surface_lesson(edges: Edges) -> Option<Lesson> {
    macro_rules! card {
        ($edges:ident, $key:literal) => {
            Some(Lesson {
                title: $key,
                words: concat!($key, "-words"),
                picture: |ui, area, time| {
                    ui.picture(
                        Mapping::fit(Demo::BOARD.grown(0.5), area),
                        &Fold(Edges::$edges).picture(time),
                    );
                },
            })
        };
    }
    match edges {
        Edges::Walls => None,
        Edges::Cylinder => card!(Cylinder, "rule-cylinder"),
        Edges::Mobius => card!(Mobius, "rule-mobius"),
        Edges::Torus => card!(Torus, "rule-torus"),
        Edges::Klein => card!(Klein, "rule-klein"),
    }
}

/// The cards of the laws that `puzzle` uses, the simplest first, and then that of its surface.
fn laws_of(puzzle: &Puzzle) -> impl DoubleEndedIterator<Item = Lesson> {
    Demo::of(puzzle).into_iter().map(lesson).chain(surface_lesson(puzzle.board.edges))
}

/// The card of one symbol.
fn symbol_lesson(symbol: Symbol) -> Lesson {
    macro_rules! card {
        ($symbol:expr, $key:literal) => {
            Lesson {
                title: $key,
                words: concat!($key, "-words"),
                picture: |ui, area, _| {
                    ui.thumbnail(area, $key, || ($symbol.picture(), Demo::BOARD.grown(0.5)));
                },
            }
        };
    }
    match symbol {
        Symbol::FixedFocus => card!(Symbol::FixedFocus, "rule-plus"),
        Symbol::LockedFocus => card!(Symbol::LockedFocus, "rule-dashed"),
        Symbol::Directions => card!(Symbol::Directions, "rule-directions"),
        Symbol::Tray => card!(Symbol::Tray, "rule-tray"),
        Symbol::Clearance => card!(Symbol::Clearance, "rule-clearance"),
        Symbol::Pairs => card!(Symbol::Pairs, "rule-pairs"),
        Symbol::Mark(MarkKind::Midpoint) => {
            card!(Symbol::Mark(MarkKind::Midpoint), "rule-midpoint")
        }
        Symbol::Mark(MarkKind::Image) => card!(Symbol::Mark(MarkKind::Image), "rule-image"),
        Symbol::Mark(MarkKind::Crossing) => {
            card!(Symbol::Mark(MarkKind::Crossing), "rule-crossing")
        }
    }
}

/// The cards of those `symbols` that `puzzle` shows.
fn symbols_on(puzzle: &Puzzle, symbols: &[Symbol]) -> Vec<Lesson> {
    symbols.iter().copied().filter(|symbol| symbol.is_on(puzzle)).map(symbol_lesson).collect()
}

/// The cards on the sheet of new rules.
#[derive(Resource, Default)]
pub(super) struct NewRules(Vec<Lesson>);

impl NewRules {
    /// Opens the sheet on those of `cards` that the player has not seen.
    fn show(&mut self, mut cards: Vec<Lesson>, progress: &Progress, navigator: &mut Navigator) {
        cards.retain(|card| !progress.has_learnt(card.title));
        if !cards.is_empty() {
            self.0 = cards;
            navigator.open(Sheet::NewRules);
        }
    }
}

/// Introduces the laws and the symbols of a puzzle, as it opens.
pub(super) fn introduce_puzzle(
    (session, progress): (Res<PuzzleSession>, Res<Progress>),
    mut rules: ResMut<NewRules>,
    mut navigator: Navigator,
) {
    if session.source.has_lessons() {
        let laws = laws_of(session.puzzle());
        let symbols = symbols_on(session.puzzle(), &SYMBOLS);
        rules.show(laws.chain(symbols).collect(), &progress, &mut navigator);
    }
}

/// Introduces the ring of directions, shortly after the player first sees one.
pub(super) fn introduce_ring(
    (session, input, progress): (Res<PuzzleSession>, Res<HandleInput>, Res<Progress>),
    flight: If<Res<Flight>>,
    mut rules: ResMut<NewRules>,
    mut navigator: Navigator,
) {
    let is_showing = flight.landed_for >= RING_SECONDS && !flight.has_won() && input.held.is_none();
    if is_showing && !input.is_on_handle() && session.source.has_lessons() {
        rules.show(symbols_on(session.puzzle(), &[Symbol::Directions]), &progress, &mut navigator);
    }
}

pub(super) fn rules_ui(
    mut gui: Gui,
    (rules, session, mut progress): (Res<NewRules>, Res<PuzzleSession>, ResMut<Progress>),
    (mut phase, mut playing): (Local<f64>, Local<&'static str>),
) -> Result {
    let cards: Vec<_> = if gui.navigator.stack.sheet() == Some(Sheet::NewRules) {
        rules.0.clone()
    } else {
        // Newest law first, since the player most likely wants that one.
        let laws = laws_of(session.puzzle()).rev();
        let symbols = symbols_on(session.puzzle(), &[&SYMBOLS[..], &[Symbol::Directions]].concat());
        match session.puzzle().tray {
            Some(_) => symbols.into_iter().chain(laws).collect(),
            None => laws.chain([HANDLES]).chain(symbols).collect(),
        }
    };
    if let Some(seen) =
        cards.get(gui.navigator.stack.page).filter(|it| !progress.has_learnt(it.title))
    {
        progress.learn(seen.title);
    }
    // Each scene plays from its start.
    let title = cards.get(gui.navigator.stack.page).map_or("", |card| card.title);
    if std::mem::replace(&mut *playing, title) != title {
        *phase = 0.0;
    }
    let is_fold =
        surface_lesson(session.puzzle().board.edges).is_some_and(|card| card.title == title);
    let (period, rest) = if is_fold { Fold::LOOP } else { Demo::LOOP };
    gui.pacing.advance_loop(&mut phase, period, rest);
    gui.lessons(&cards, *phase)
}

fn legend_ui(ui: &Widgets, area: Rect, _: f64) {
    use HandleKind::*;
    let origin = geo_core::Vec2::ZERO;
    let sign = |handle| draw::handle_sign(handle, origin, 1.0, false);
    let signs = [
        (sign(Focus1), "handle-focus"),
        (draw::lock(origin, 1.0, false), "handle-locked"),
        (sign(Size), "handle-size"),
        (sign(Vertex), "handle-vertex"),
        (sign(End1), "handle-end"),
        (sign(Slide), "handle-slide"),
        (sign(Move), "handle-move"),
        (sign(Turn), "handle-turn"),
        (sign(Strength), "handle-strength"),
    ];
    ui.panel(area);
    let (top, bottom) = area.shrink(8.0).split_top_bottom_at_fraction(0.5);
    for (cell, (picture, name)) in columns(top, 4, 0.0).chain(columns(bottom, 5, 0.0)).zip(signs) {
        ui.picture(
            Mapping { scale: 1.0, origin: cell.center() - vec2(0.0, 10.0), is_turned: false },
            &picture,
        );
        ui.label(
            cell.translate(vec2(0.0, 23.0)),
            Align2::CENTER_CENTER,
            &tr!(ui, name),
            theme::NOTE.sized(13.0),
        );
    }
}
