//! Runs a search, and shows its progress if standard error is a terminal.

use std::io::{self, IsTerminal, Write};

use geo_core::putt::Pull;
use geo_levels::hole::Hole;
use geo_solve::Search;
use geo_solve::putt::{Banks, RouteSearch, Unreachable};

/// Runs `search` to its end. On a terminal, standard error shows `label` and a percentage.
pub fn watch<S: Search>(label: &str, search: S) -> S::Output {
    if io::stderr().is_terminal() {
        show(label, search, &mut io::stderr())
    } else {
        search.finish()
    }
}

/// Searches for a short route on `hole`, showing progress.
pub fn route(hole: &Hole) -> Result<Vec<Pull>, Unreachable> {
    watch("Finding a route", RouteSearch::new(hole, Banks::Allowed))
}

fn show<S: Search>(label: &str, mut search: S, terminal: &mut impl Write) -> S::Output {
    let line = |percent: u32| format!("{label} {percent:3}%");
    let mut shown = None;
    // A terminal that has gone away is no reason to stop, so its errors are dropped.
    loop {
        if let Some(output) = search.step() {
            let _ = write!(terminal, "\r{}\r", " ".repeat(line(100).len()));
            return output;
        }
        let percent = (search.progress() * 100.0) as u32;
        if shown.replace(percent) != Some(percent) {
            let _ = write!(terminal, "\r{}", line(percent));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes five steps, and reports progress in halves.
    struct Steps(u32);

    impl Search for Steps {
        type Output = u32;

        fn step(&mut self) -> Option<u32> {
            self.0 += 1;
            (self.0 >= 5).then_some(5)
        }

        fn progress(&self) -> f64 {
            f64::from(self.0 / 3) / 2.0
        }
    }

    #[test]
    fn each_percentage_is_shown_once_and_then_wiped() {
        let mut terminal = Vec::new();
        assert_eq!(show("Go", Steps(0), &mut terminal), 5);
        assert_eq!(String::from_utf8(terminal).unwrap(), "\rGo   0%\rGo  50%\r       \r");
    }
}
