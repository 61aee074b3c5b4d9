//! Golf's names for results, and the card that adds them up.

/// What a hole's result is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreName {
    /// A single stroke, whatever the par.
    HoleInOne,
    /// Three or more under par.
    Albatross,
    /// Two under par.
    Eagle,
    /// One under par.
    Birdie,
    /// Level with par.
    Par,
    /// One over par.
    Bogey,
    /// Two over par.
    DoubleBogey,
    /// Three or more over par.
    OverPar,
}

impl ScoreName {
    /// Names `strokes` on a hole of `par`.
    pub fn of(strokes: u32, par: u32) -> Self {
        match i64::from(strokes) - i64::from(par) {
            _ if strokes == 1 => Self::HoleInOne,
            ..=-3 => Self::Albatross,
            -2 => Self::Eagle,
            -1 => Self::Birdie,
            0 => Self::Par,
            1 => Self::Bogey,
            2 => Self::DoubleBogey,
            3.. => Self::OverPar,
        }
    }
}

/// One hole's line on a [`Scorecard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The hole's par.
    pub par: u32,
    /// Its score, once it is over.
    pub score: Option<u32>,
}

impl Line {
    /// A hole of `par`, with its `score` if it is over.
    pub const fn new(par: u32, score: Option<u32>) -> Self {
        Self { par, score }
    }

    /// The score less par, once the hole is over.
    pub fn to_par(self) -> Option<i64> {
        self.score.map(|score| i64::from(score) - i64::from(self.par))
    }
}

/// A round's pars and scores, hole by hole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scorecard(Vec<Line>);

impl Scorecard {
    /// The holes in playing order.
    pub fn lines(&self) -> &[Line] {
        &self.0
    }

    /// The par of the whole round.
    pub fn par(&self) -> u32 {
        self.0.iter().map(|line| line.par).sum()
    }

    /// The strokes taken on finished holes.
    pub fn strokes(&self) -> u32 {
        self.0.iter().filter_map(|line| line.score).sum()
    }

    /// The running total against par, over finished holes.
    pub fn to_par(&self) -> i64 {
        self.0.iter().filter_map(|line| line.to_par()).sum()
    }

    /// Whether every hole is over.
    pub fn is_complete(&self) -> bool {
        self.0.iter().all(|line| line.score.is_some())
    }

    /// Whether the round is over and ended at par or below.
    pub fn is_won(&self) -> bool {
        self.is_complete() && self.to_par() <= 0
    }

    /// Its strokes against a rival's `scores`. `Less` wins.
    pub fn against(&self, scores: &[u32]) -> std::cmp::Ordering {
        self.strokes().cmp(&scores.iter().sum())
    }
}

impl FromIterator<Line> for Scorecard {
    fn from_iter<I: IntoIterator<Item = Line>>(lines: I) -> Self {
        Self(lines.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::ScoreName::*;
    use super::*;

    #[test]
    fn every_result_has_its_name() {
        let names: Vec<_> = (1..=10).map(|strokes| ScoreName::of(strokes, 6)).collect();
        let expected = [
            HoleInOne,
            Albatross,
            Albatross,
            Eagle,
            Birdie,
            Par,
            Bogey,
            DoubleBogey,
            OverPar,
            OverPar,
        ];
        assert_eq!(names, expected);
        assert_eq!(ScoreName::of(1, 1), HoleInOne);
    }

    #[test]
    fn a_round_is_won_only_when_it_ends_at_par_or_below() {
        let card = |scores: [Option<u32>; 2]| -> Scorecard {
            scores.into_iter().map(|score| Line::new(3, score)).collect()
        };
        assert_eq!(card([Some(2), None]).to_par(), -1);
        assert!(!card([Some(2), None]).is_won());
        assert!(card([Some(2), Some(4)]).is_won());
        assert!(!card([Some(3), Some(4)]).is_won());
    }
}
