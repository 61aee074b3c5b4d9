//! Undo and redo.

use serde::{Deserialize, Serialize};

/// An undo history: a list of states, and which of them is current.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History<T> {
    states: Vec<T>,
    now: usize,
}

impl<T: PartialEq> History<T> {
    /// A history of one state.
    pub fn new(first: T) -> Self {
        Self { states: vec![first], now: 0 }
    }

    /// The present state.
    pub fn now(&self) -> &T {
        &self.states[self.now]
    }

    /// Moves on to `state` and forgets what could be redone, unless nothing would change.
    pub fn push(&mut self, state: T) {
        if state != *self.now() {
            self.now += 1;
            self.states.truncate(self.now);
            self.states.push(state);
        }
    }

    /// Changes the present state without adding an undo step.
    pub fn amend(&mut self, state: T) {
        self.states[self.now] = state;
    }

    /// Changes every state, past and future, without adding an undo step.
    pub fn amend_all(&mut self, change: impl FnMut(&mut T)) {
        self.states.iter_mut().for_each(change);
    }

    /// Every state, the earliest first.
    pub fn states(&self) -> &[T] {
        &self.states
    }

    /// Checks a history that was read from a file: it must have a present state, and every state
    /// must be `valid`.
    pub fn is_valid(&self, valid: impl FnMut(&T) -> bool) -> bool {
        self.now < self.states.len() && self.states.iter().all(valid)
    }

    /// A copy with at most `most` states around the present one. At most a quarter of them are redo
    /// states.
    pub fn trimmed(&self, most: usize) -> Self
    where
        T: Clone,
    {
        let end = self.states.len().min(self.now + 1 + most / 4);
        let start = end.saturating_sub(most).min(self.now);
        Self { states: self.states[start..end].to_vec(), now: self.now - start }
    }

    /// Whether there is an earlier state.
    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    /// Whether there is a later state.
    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.states.len()
    }

    /// Goes back one state, if there is one.
    pub fn undo(&mut self) {
        self.now -= usize::from(self.can_undo());
    }

    /// Goes forward one state, if there is one.
    pub fn redo(&mut self) {
        self.now += usize::from(self.can_redo());
    }
}

#[cfg(test)]
mod tests {
    use super::History;

    #[test]
    fn a_new_state_ends_redo_but_the_same_state_does_not() {
        let mut history = History::new(0);
        history.push(1);
        history.push(2);
        history.undo();
        history.push(1);
        assert!(history.can_redo());
        history.push(3);
        history.redo();
        assert_eq!(*history.now(), 3);
        for expected in [1, 0, 0] {
            history.undo();
            assert_eq!(*history.now(), expected);
        }
    }
}
