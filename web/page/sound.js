// Browsers start sound only after a touch, and iOS stops it again whenever the page is hidden.

/** Looks after each AudioContext that is made from now on. The game keeps its own to itself. */
export function superviseSound() {
  if (!globalThis.AudioContext) return;
  /** @type {AudioContext[]} */
  const contexts = [];
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };

  const update = () => {
    for (const context of contexts) {
      // A refusal is no matter: the next touch tries again.
      (document.hidden ? context.suspend() : context.resume()).catch(() => {});
    }
  };
  for (const type of ["pointerup", "touchend", "mousedown", "keydown", "visibilitychange"]) {
    document.addEventListener(type, update, { capture: true });
  }
}
