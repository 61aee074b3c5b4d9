//! The day's hole and puzzle, which are made and proved on the device while this screen shows.

mod calendar;
mod page;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_levels::Date;
use geo_levels::catalogue::Entry;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;
use geo_solve::daily::{DailyHole, DailyPuzzle, family};

use crate::Step;
use crate::job::{AWAITED, Job};
use crate::navigation::Screen;
use crate::pace::Pace;
use crate::platform::Today;
use crate::text::Text;
use crate::ui::Tier;

pub fn plugin(app: &mut App) {
    app.add_systems(OnTransition { exited: Screen::Home, entered: Screen::Daily }, turn_to_today)
        .add_systems(Update, Step::React.on(Screen::Daily, make))
        .add_systems(
            EguiPrimaryContextPass,
            page::daily_ui.run_if(in_state(Screen::Daily)).in_set(Tier::Screen),
        );
}

/// The day that is chosen, and its levels.
#[derive(Resource)]
struct Dailies {
    date: Date,
    /// The first day of the month that the calendar shows.
    month: Date,
    hole: Job<DailyHole>,
    puzzle: Job<DailyPuzzle>,
}

impl Dailies {
    fn new(date: Date) -> Self {
        let (hole, puzzle) = (Job::new(DailyHole::new(date)), Job::new(DailyPuzzle::new(date)));
        Self { date, month: date.first_of_month(), hole, puzzle }
    }

    fn id(&self) -> String {
        format!("daily-{}", self.date)
    }

    /// The hole, once it is made, in the player's language.
    fn hole(&self, text: &Text) -> Option<Entry<Hole>> {
        let hole = self.hole.output()?;
        Some(Entry::hole(&self.id(), text.translated(&family_id(&hole.name), hole.clone())))
    }

    /// The same for the puzzle.
    fn puzzle(&self, text: &Text) -> Option<Entry<Puzzle>> {
        let puzzle = self.puzzle.output()?;
        Some(Entry::puzzle(&self.id(), text.translated(&family_id(&puzzle.name), puzzle.clone())))
    }
}

/// What translations call the family of the daily with this `name`.
fn family_id(name: &str) -> String {
    format!("daily-{}", family(name).unwrap_or_default())
}

fn turn_to_today(mut commands: Commands, today: Res<Today>, kept: Option<Res<Dailies>>) {
    if kept.is_none_or(|kept| kept.date != today.0) {
        commands.insert_resource(Dailies::new(today.0));
    }
}

fn make(mut dailies: ResMut<Dailies>, mut pace: ResMut<Pace>) {
    match dailies.hole.output() {
        None => dailies.hole.advance(AWAITED, &mut pace),
        Some(_) => dailies.puzzle.advance(AWAITED, &mut pace),
    }
}
