//! The medals of a course.

use serde::Deserialize;

/// What a round can earn. A better one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// Every medal, the easiest first.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The share of the fallible player's error with which a simulated player averages its score.
    pub fn error(self) -> f64 {
        [2.0, 1.0, 0.5][self as usize]
    }
}

/// The highest score against par that earns each [`Medal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Medals {
    bronze: i64,
    silver: i64,
    gold: i64,
}

impl Medals {
    /// The score that `medal` asks for.
    pub fn score(self, medal: Medal) -> i64 {
        [self.bronze, self.silver, self.gold][medal as usize]
    }

    /// The best medal that a round of `to_par` earns.
    pub fn earned(self, to_par: i64) -> Option<Medal> {
        self.paced(to_par, 1, 1)
    }

    /// The easiest medal that a round of `to_par`, or none at all, does not earn.
    pub fn next(self, to_par: Option<i64>) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| to_par.is_none_or(|it| it > self.score(medal)))
    }

    /// The medal that a round would earn if it went on as it has, at `to_par` after `played` of its `holes`.
    pub fn paced(self, to_par: i64, played: usize, holes: usize) -> Option<Medal> {
        let keeps_up = |&medal: &Medal| to_par * holes as i64 <= self.score(medal) * played as i64;
        Medal::ALL.into_iter().rfind(keeps_up)
    }
}

#[cfg(test)]
mod tests {
    use super::Medal::*;
    use super::*;

    #[test]
    fn a_score_earns_the_best_medal_that_it_reaches() {
        let medals = Medals { bronze: 5, silver: 0, gold: -6 };
        let earned = [6, 5, 1, 0, -5, -6, -20].map(|it| medals.earned(it));
        assert_eq!(
            earned,
            [None, Some(Bronze), Some(Bronze), Some(Silver), Some(Silver), Some(Gold), Some(Gold)]
        );
        assert_eq!(
            [None, Some(5), Some(-6)].map(|it| medals.next(it)),
            [Some(Bronze), Some(Silver), None]
        );
        assert_eq!([-2, -1, 2].map(|it| medals.paced(it, 3, 9)), [Some(Gold), Some(Silver), None]);
    }
}
