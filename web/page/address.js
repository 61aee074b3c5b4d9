// Links that arrive in the page's address. A link stays there until the game has received it, so that
// it survives a reload.

/** A game that fails sooner than this after it was given a link may not have stored it. */
const SETTLING_MS = 10_000;

/** The page's URL without its query or fragment, which shared links begin with. */
export function address() {
  return location.origin + location.pathname;
}

export class Links {
  #waiting = linkInAddress();
  /** Whether the link came through a reload. It is then not restored again: it may be causing the crash. */
  #isRetry = !!this.#waiting && wasReloaded();
  #last = { link: "", until: 0 };
  /** @type {((link: string) => void) | undefined} */
  #deliver;

  /** @param {(link: string) => void} deliver Receives each link. Call this once the game is running. */
  open(deliver) {
    this.#deliver = deliver;
    this.follow();
  }

  /** The game has failed, so a link that it was just given goes back into the address. */
  close() {
    if (!this.#deliver) return;
    this.#deliver = undefined;
    if (performance.now() < this.#last.until) this.#waiting = this.#last.link;
    this.follow();
  }

  /**
   * Delivers any waiting link and updates the address. Call it after each history navigation.
   * @param {boolean} isNewEntry The browser made this entry, for a fragment that was opened.
   */
  follow(isNewEntry = false) {
    if (isNewEntry && location.hash) [this.#waiting, this.#isRetry] = [location.href, false];
    const link = this.#waiting;
    const shown = (!this.#deliver && link) || location.href.split("#")[0];
    if (shown !== location.href) history.replaceState(history.state, "", shown);
    if (!this.#deliver || !link) return;
    this.#waiting = "";
    this.#last = { link, until: this.#isRetry ? 0 : performance.now() + SETTLING_MS };
    this.#deliver(link);
  }
}

function linkInAddress() {
  return location.hash ? location.href : "";
}

function wasReloaded() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type === "reload";
}
