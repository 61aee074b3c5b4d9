// Makes the browser's Back button the game's Back. The *depth* is how many screens and dialogs lie
// above the home screen, and the history is kept at one entry for each.

/** @returns {number} */
const depthOfEntry = () => history.state?.depth ?? 0;

export class HistorySync {
  /** The game's depth. */
  #wanted = 0;
  /** The current history entry's depth. It survives a reload, though the game restarts at home. */
  #actual = depthOfEntry();
  /** `history.go` takes effect later, and nothing may be pushed until it has. */
  #isRewinding = false;
  /** @type {(() => void) | undefined} */
  #onIdle;

  /**
   * @param {() => void} onBack Called once for each level that the player goes back.
   * @param {(isNewEntry: boolean) => void} onMove Called after every `popstate`.
   */
  constructor(onBack, onMove) {
    history.replaceState({ depth: this.#actual }, "");
    addEventListener("popstate", () => {
      // Opening a fragment in this tab adds an entry, and only such an entry has no state.
      const isNewEntry = history.state === null;
      if (isNewEntry) history.replaceState({ depth: this.#actual + 1 }, "");
      const backs = this.#isRewinding ? 0 : Math.max(this.#actual - depthOfEntry(), 0);
      this.#actual = depthOfEntry();
      this.#wanted -= backs;
      this.#isRewinding = false;
      onMove(isNewEntry);
      for (let back = 0; back < backs; back++) onBack();
      // This also undoes a Forward: the game cannot know which screen that entry was.
      this.#sync();
      if (this.#onIdle) this.whenIdle(this.#onIdle);
    });
    this.#sync();
  }

  /** @param {() => void} act Called as soon as no `history.go` is pending. */
  whenIdle(act) {
    this.#onIdle = this.#isRewinding ? act : undefined;
    if (!this.#isRewinding) act();
  }

  /** @param {number} depth */
  setDepth(depth) {
    this.#wanted = depth;
    this.#sync();
  }

  #sync() {
    if (this.#isRewinding) return;
    while (this.#actual < this.#wanted) history.pushState({ depth: ++this.#actual }, "");
    if (this.#actual > this.#wanted) {
      this.#isRewinding = true;
      history.go(this.#wanted - this.#actual);
    }
  }
}
