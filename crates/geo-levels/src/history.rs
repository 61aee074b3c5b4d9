//! Undo and redo.

/// Every state that something has been in, and which of them it is in now.
#[derive(Clone, Debug)]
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

    /// Changes the present state without making a step of it.
    pub fn amend(&mut self, state: T) {
        self.states[self.now] = state;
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
