//! The day's hole and puzzle, and the calendar of past ones.

mod calendar;
mod page;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_levels::Date;
use geo_levels::catalogue::Entry;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;

use crate::navigation::{Navigator, Screen};
use crate::platform::Today;
use crate::play::daily::{self, ShowDay};
use crate::schedule::GameSet;
use crate::widgets::UiLayer;

pub fn plugin(app: &mut App) {
    app.add_observer(show_day)
        .add_systems(OnEnter(Screen::Daily), turn_to_today.run_if(not(resource_exists::<Dailies>)))
        .add_systems(Update, GameSet::React.on(Screen::Daily, follow_date))
        .add_systems(
            EguiPrimaryContextPass,
            page::daily_ui.run_if(in_state(Screen::Daily)).in_set(UiLayer::Screen),
        );
}

/// The day that is chosen, and its levels.
#[derive(Resource)]
struct Dailies {
    date: Date,
    /// What today's date was when the day was chosen.
    chosen_on: Date,
    /// The first day of the month that the calendar shows.
    month: Date,
    hole: Entry<Hole>,
    puzzle: Entry<Puzzle>,
}

impl Dailies {
    fn new(date: Date, today: Date) -> Self {
        Self {
            date,
            chosen_on: today,
            month: date.first_of_month(),
            hole: daily::hole(date),
            puzzle: daily::puzzle(date),
        }
    }
}

/// A link from further east may name a day that has not come here yet.
fn show_day(
    show: On<ShowDay>,
    mut commands: Commands,
    mut navigator: Navigator,
    today: Res<Today>,
) {
    commands.insert_resource(Dailies::new(show.0.min(today.0), today.0));
    navigator.go(Screen::Daily);
}

fn turn_to_today(mut commands: Commands, today: Res<Today>) {
    commands.insert_resource(Dailies::new(today.0, today.0));
}

/// After midnight the new day shows, unless the player had picked a past one.
fn follow_date(mut dailies: ResMut<Dailies>, today: Res<Today>) {
    let Dailies { date, chosen_on, .. } = *dailies;
    if date != today.0 && (date == chosen_on || date > today.0) {
        *dailies = Dailies::new(today.0, today.0);
    }
}
