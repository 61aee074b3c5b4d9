//! What is said of a finished hole: its result, and the next thing to want.

use std::cmp::Ordering;

use geo_core::score::ScoreName;
use geo_levels::Date;
use geo_solve::daily::Row;

use super::hole_tip;
use super::scorecard::race_verdict;
use crate::play::Mode;
use crate::screens::putt::PuttSession;
use crate::storage::Progress;
use crate::text::{Text, medal_name, tr};

pub(super) struct HoleResult {
    pub name: String,
    pub detail: String,
    /// After a finish over par, the hole's tip.
    pub advice: Option<String>,
    /// How the strokes compare with par, or in a duel with the rival's.
    pub outcome: Ordering,
    /// `None` unless the ball dropped.
    pub score: Option<ScoreName>,
}

impl HoleResult {
    pub fn is_good(&self) -> bool {
        self.outcome.is_lt() || self.outcome.is_eq() && self.score == Some(ScoreName::HoleInOne)
    }
}

pub(super) fn of(
    text: &Text,
    session: &PuttSession,
    progress: &Progress,
    today: Date,
) -> HoleResult {
    let (attempt, par) = (session.attempt(), session.entry().level.par);
    let (strokes, duel) = (attempt.strokes(), duel(session));
    let score = attempt.is_holed().then(|| ScoreName::of(strokes, par));
    let name = match (duel, score) {
        (Some(outcome), _) => race_verdict(outcome),
        (None, Some(score)) => name_key(score),
        (None, None) if session.strokes_left().is_some() => "endless-over",
        (None, None) => "score-given-up",
    };
    let outcome =
        duel.unwrap_or(if attempt.is_holed() { strokes.cmp(&par) } else { Ordering::Greater });
    let advice = hole_tip(text, session.entry()).filter(|_| strokes > par);
    let detail = details(text, session, progress, today)
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    HoleResult { name: tr!(text, name), detail, advice, outcome, score }
}

/// How the player's score compares with the ghost's in a one-hole race, which has no scorecard to
/// show the winner.
fn duel(session: &PuttSession) -> Option<Ordering> {
    let is_duel = matches!(session.config.mode, Mode::Race(_)) && session.config.is_single();
    let scores = session.config.rival.as_ref().filter(|_| is_duel)?.scores.as_ref()?;
    Some(session.round.scorecard().against(scores))
}

fn details(
    text: &Text,
    session: &PuttSession,
    progress: &Progress,
    today: Date,
) -> Vec<Option<String>> {
    let (strokes, par) = (session.attempt().strokes(), session.entry().level.par);
    let is_best =
        session.attempt().is_holed() && session.best_before.is_some_and(|best| strokes < best);
    let own = match is_best {
        true => tr!(text, "result-record", strokes = strokes),
        false => tr!(text, "result-detail", strokes = strokes, par = par),
    };
    match &session.config.mode {
        _ if let Some((rival, scores)) = session.rival(text) => {
            vec![Some(tr!(
                text,
                "result-rival",
                strokes = strokes,
                name = rival,
                theirs = scores[session.index()]
            ))]
        }
        Mode::Draft => vec![Some(tr!(text, "result-draft", strokes = strokes))],
        Mode::Endless(run) if run.is_over() => vec![
            Some(tr!(text, "endless-length", holes = run.holed())),
            Some(tr!(text, "endless-best", holes = progress.best_run())),
        ],
        Mode::Endless(run) => vec![
            Some(tr!(text, "endless-refilled", par = par, left = run.strokes_left(&run.round))),
            Some(tr!(text, "endless-best", holes = progress.best_run())),
        ],
        Mode::Daily(date) => {
            let own_best = progress.best_hole(&session.entry().key);
            let fewest = own_best.into_iter().fold(Row::of(*date).fewest, u32::min);
            let score = progress.day(*date).score.filter(|_| !session.is_days_score);
            vec![
                Some(score.map_or(own, |score| tr!(text, "daily-practised", score = score))),
                Some(tr!(text, "daily-fewest", strokes = fewest)),
                Some(progress.streak(today))
                    .filter(|&days| days > 0)
                    .map(|days| tr!(text, "streak", days = days)),
            ]
        }
        Mode::Round => vec![Some(own), pace(text, session)],
        Mode::Practice(_) => {
            let best = session.best_before.filter(|&best| best < strokes);
            vec![Some(own), best.map(|best| tr!(text, "result-best", best = best))]
        }
        Mode::Race(_) | Mode::Party(..) | Mode::Watch(_) | Mode::Opening => vec![Some(own)],
    }
}

/// The medal that the round is heading for, or else what the easiest takes.
fn pace(text: &Text, session: &PuttSession) -> Option<String> {
    let medals = session.config.course.manifest.medals.filter(|_| !session.is_over())?;
    let card = session.round.scorecard();
    Some(match medals.paced(card.to_par(), session.index() + 1, card.lines().len()) {
        Some(medal) => tr!(text, "medal-pace", medal = format!("{medal:?}").to_lowercase()),
        None => {
            let medal = medals.next(None)?;
            tr!(
                text,
                "medal-needs",
                medal = medal_name(text, medal),
                score = text.to_par(medals.score(medal))
            )
        }
    })
}

fn name_key(name: ScoreName) -> &'static str {
    match name {
        ScoreName::HoleInOne => "score-hole-in-one",
        ScoreName::Albatross => "score-albatross",
        ScoreName::Eagle => "score-eagle",
        ScoreName::Birdie => "score-birdie",
        ScoreName::Par => "score-par",
        ScoreName::Bogey => "score-bogey",
        ScoreName::DoubleBogey => "score-double-bogey",
        ScoreName::OverPar => "score-over-par",
    }
}
