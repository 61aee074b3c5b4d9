// The browser's history, kept at one entry for each Back that leads to the home screen.

/** @returns {number} */
const depthOfEntry = () => history.state?.depth ?? 0;

export class Trail {
  /** How deep the game is. */
  #wanted = 0;
  /** How deep the history is. A reload leaves it deep, though the game starts at home. */
  #actual = depthOfEntry();
  /** `history.go` takes effect later, and nothing may be pushed until it has. */
  #isRewinding = false;
  /** @type {(() => void) | undefined} */
  #onStill;

  /**
   * @param {() => void} onBack Called once for each level that the player goes back.
   * @param {(isNewEntry: boolean) => void} onMove Called after every move.
   */
  constructor(onBack, onMove) {
    history.replaceState({ depth: this.#actual }, "");
    addEventListener("popstate", () => {
      // Opening a fragment in this tab adds an entry, and only such a one has no depth.
      const isNewEntry = history.state === null;
      if (isNewEntry) history.replaceState({ depth: this.#actual + 1 }, "");
      const backs = this.#isRewinding ? 0 : Math.max(this.#actual - depthOfEntry(), 0);
      this.#actual = depthOfEntry();
      this.#wanted -= backs;
      this.#isRewinding = false;
      onMove(isNewEntry);
      for (let back = 0; back < backs; back++) onBack();
      // This also undoes a Forward: the game cannot know which screen that entry was.
      this.#follow();
      if (this.#onStill) this.whenStill(this.#onStill);
    });
    this.#follow();
  }

  /** @param {() => void} act Called as soon as the history is not on the move. */
  whenStill(act) {
    this.#onStill = this.#isRewinding ? act : undefined;
    if (!this.#isRewinding) act();
  }

  /** @param {number} depth */
  setDepth(depth) {
    this.#wanted = depth;
    this.#follow();
  }

  #follow() {
    if (this.#isRewinding) return;
    while (this.#actual < this.#wanted) history.pushState({ depth: ++this.#actual }, "");
    if (this.#actual > this.#wanted) {
      this.#isRewinding = true;
      history.go(this.#wanted - this.#actual);
    }
  }
}
