//! Which screen is showing, which sheets lie over it, and what Back does.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use geo_levels::Game;

use crate::pacing::{FramePacing, ease_out};
use crate::platform::{PlatformEvent, Request};
use crate::schedule::GameSet;

const EASE_SECONDS: f64 = 0.3;
/// Buttons ignore taps for this long after the screen changes, so a double tap fires only once.
const GUARD_SECONDS: f64 = 0.35;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Stack>()
        .add_message::<Back>()
        .add_systems(Update, (go_back, age).chain().in_set(GameSet::Apply))
        .add_systems(Update, report_depth.in_set(GameSet::React));
}

/// A whole page of the game.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Home,
    Courses,
    /// One course, to play a round on or to practise.
    Course,
    Putt,
    Stages,
    Build,
    Daily,
    Records,
    Community,
    /// The built-in levels, to start a draft from.
    Remix,
    Editor,
}

impl GameSet {
    /// Configures `systems` to run in this set, and only while `screen` is showing.
    pub fn on<M>(
        self,
        screen: Screen,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> ScheduleConfigs<ScheduleSystem> {
        systems.in_set(self).run_if(in_state(screen))
    }
}

/// A modal panel, which lies over a screen and blocks its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Settings,
    Pause,
    PuttHelp,
    Scorecard,
    /// Confirms discarding a round: the one on the course of this index, or else the one in play.
    Restart(Option<usize>),
    /// Confirms discarding the round with friends on the course of this index.
    EndParty(usize),
    /// Asks for the players of a pass-and-play round on the course of this index.
    Party(usize),
    /// Offers the best round on the course of this index.
    BestRound(usize),
    /// What Endless is, and the button that plays it.
    Endless,
    /// Shows progress until the next hole of Endless has been made.
    MakingHole,
    /// The rule cards that the player has not seen yet.
    NewRules,
    BuildHelp,
    Hints,
    /// Asks before a puzzle's solution is shown.
    Spoiler,
    /// A puzzle's stars, with the player's best for each.
    Bests,
    Keys,
    Language,
    /// How to install the web app, or to bring progress into it.
    Install,
    /// The game's own text entry dialog.
    Typing,
    /// A shared level, and what can be done with it.
    Level,
    /// Confirms removing a shared level from the library.
    Forget,
    NewLevel,
    /// Joins drafts of this game into a course or a set.
    Join(Game),
    Share,
    /// What can be added to a draft.
    Palette,
    /// The selected item of a draft.
    Inspector,
    /// A draft's name, other text and rules.
    Details,
    /// Asks before a draft is thrown away.
    Discard,
    /// The review of a draft before it is shared.
    Publish,
}

/// The player asked to go back.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum Back {
    /// By the game's own button or by Escape, which pause a hole and never leave the game.
    InGame,
    /// By the browser's or the phone's Back, which always goes up.
    System,
}

/// The open sheets, and the time since the screen or the top sheet changed.
#[derive(Resource, Default)]
pub struct Stack {
    /// Each sheet, and the page of the one beneath it.
    sheets: Vec<(Sheet, usize)>,
    /// The page that the top sheet is turned to, if it has several.
    pub page: usize,
    /// The screen that the hole or puzzle in play was chosen on.
    origin: Screen,
    /// The screen has just been opened from the one above it, so its scroll position is to be reset.
    pub is_screen_new: bool,
    /// The top sheet has just been opened, so its scroll position is to be reset.
    pub is_sheet_new: bool,
    screen_age: f64,
    sheet_age: f64,
    guard_age: f64,
}

impl Stack {
    /// The sheet on top.
    pub fn sheet(&self) -> Option<Sheet> {
        self.sheets.last().map(|&(sheet, _)| sheet)
    }

    /// How far the screen has eased in, from 0 to 1.
    pub fn screen_ease(&self) -> f32 {
        ease_out(self.screen_age / EASE_SECONDS) as f32
    }

    /// How far the top sheet has eased in, from 0 to 1.
    pub fn sheet_ease(&self) -> f32 {
        ease_out(self.sheet_age / EASE_SECONDS) as f32
    }

    /// Whether buttons accept taps yet. See [`GUARD_SECONDS`].
    pub fn takes_taps(&self) -> bool {
        self.guard_age >= GUARD_SECONDS
    }
}

/// Drops pending messages when a screen is left, so that they cannot reach the next.
pub fn forget<M: Message>(mut messages: ResMut<Messages<M>>) {
    messages.clear();
}

/// A run condition: `sheet` is on top.
pub fn showing(sheet: Sheet) -> impl Fn(Res<Stack>) -> bool + Clone {
    move |stack| stack.sheet() == Some(sheet)
}

/// A run condition: no sheet lies over the screen.
pub fn uncovered(stack: Res<Stack>) -> bool {
    stack.sheet().is_none()
}

/// Moves between screens and sheets.
#[derive(SystemParam)]
pub struct Navigator<'w> {
    pub stack: ResMut<'w, Stack>,
    screen: Res<'w, State<Screen>>,
    next: ResMut<'w, NextState<Screen>>,
}

impl Navigator<'_> {
    /// Shows `screen` afresh, even if it is showing already.
    pub fn go(&mut self, screen: Screen) {
        // The list of puzzles is long, so it keeps its scroll position.
        self.stack.is_screen_new = **self.screen == Screen::Home && screen != Screen::Stages
            || (**self.screen, screen) == (Screen::Courses, Screen::Course);
        self.next.set(screen);
        self.stack.sheets.clear();
        self.stack.screen_age = 0.0;
        self.guard();
    }

    /// Shows `screen` and inserts `subject`, the resource that it displays. The screen's entities
    /// are replaced at the same time, so no system sees the old ones with the new resource.
    pub fn go_with(&mut self, commands: &mut Commands, screen: Screen, subject: impl Resource) {
        self.go(screen);
        commands.insert_resource(subject);
        commands.run_schedule(StateTransition);
    }

    /// Makes `origin` the screen that a hole or a puzzle goes back to.
    pub fn set_origin(&mut self, origin: Screen) {
        self.stack.origin = origin;
    }

    /// Leaves the hole or puzzle in play.
    pub fn return_to_origin(&mut self) {
        self.go(self.stack.origin);
    }

    pub fn open(&mut self, sheet: Sheet) {
        let beneath = std::mem::take(&mut self.stack.page);
        self.stack.sheets.push((sheet, beneath));
        self.stack.is_sheet_new = true;
        self.stack.sheet_age = 0.0;
        self.guard();
    }

    pub fn close(&mut self) {
        self.stack.page = self.stack.sheets.pop().map_or(0, |(_, beneath)| beneath);
        self.stack.sheet_age = 0.0;
        self.guard();
    }

    /// Ignores taps for a moment, because buttons have just appeared or disappeared.
    pub fn guard(&mut self) {
        self.stack.guard_age = 0.0;
    }

    /// Closes the top sheet, or else pauses a hole, or else goes up one screen.
    pub fn back(&mut self) {
        if **self.screen == Screen::Putt && self.stack.sheet().is_none() && self.pauses() {
            self.open(Sheet::Pause);
        } else {
            self.up();
        }
    }

    /// Whether Back opens the pause sheet. When testing a draft it returns to the editor instead.
    pub fn pauses(&self) -> bool {
        self.stack.origin != Screen::Editor
    }

    /// Closes the top sheet, or else goes up one screen. Returns whether there was anywhere to go.
    fn up(&mut self) -> bool {
        match (self.stack.sheet(), self.parent_of(self.heading_for())) {
            (Some(_), _) => self.close(),
            (None, Some(parent)) => self.go(parent),
            (None, None) => return false,
        }
        true
    }

    /// The screen that is showing, or is about to.
    pub fn heading_for(&self) -> Screen {
        if let NextState::Pending(screen) = *self.next { screen } else { **self.screen }
    }

    fn parent_of(&self, screen: Screen) -> Option<Screen> {
        use Screen::*;
        match screen {
            Home => None,
            Courses | Stages | Daily | Records | Community => Some(Home),
            Course => Some(Courses),
            Remix | Editor => Some(Community),
            Putt | Build => Some(self.stack.origin),
        }
    }
}

fn go_back(
    mut backs: MessageReader<Back>,
    mut platform_events: MessageReader<PlatformEvent>,
    mut navigator: Navigator,
    mut requests: MessageWriter<Request>,
) {
    let posted =
        platform_events.read().filter(|&event| *event == PlatformEvent::Back).map(|_| Back::System);
    for back in backs.read().copied().chain(posted) {
        if back == Back::InGame {
            navigator.back();
        } else if !navigator.up() {
            requests.write(Request::Leave);
        }
    }
}

fn report_depth(
    navigator: Navigator,
    mut requests: MessageWriter<Request>,
    mut reported: Local<Option<usize>>,
) {
    let parent = |&screen: &Screen| navigator.parent_of(screen);
    let above = std::iter::successors(parent(&navigator.heading_for()), parent);
    let depth = above.count() + navigator.stack.sheets.len();
    if reported.replace(depth) != Some(depth) {
        requests.write(Request::Depth(depth));
    }
}

fn age(mut stack: ResMut<Stack>, mut pacing: ResMut<FramePacing>) {
    if pacing.is_reduced() {
        (stack.screen_age, stack.sheet_age) = (EASE_SECONDS, EASE_SECONDS);
    }
    pacing.advance(&mut stack.screen_age, EASE_SECONDS);
    pacing.advance(&mut stack.sheet_age, EASE_SECONDS);
    pacing.advance(&mut stack.guard_age, GUARD_SECONDS);
}
