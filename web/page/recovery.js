// Noticing that the game has died. It saves after every move, so a reload brings everything back.

const RELOADED = "conic-golf/reloaded";
/** A context that is lost again sooner than this would only be lost a third time. */
const PROBATION_MS = 30_000;

/**
 * winit leaves `start` by throwing this, and runs on.
 * @param {unknown} error
 */
export function isControlFlow(error) {
  return error instanceof Error && error.message.startsWith("Using exceptions for control flow");
}

/**
 * A Rust panic is a trap. Errors from elsewhere, such as an extension's, are not the game's.
 * @param {string} gameScript
 * @param {(error: unknown) => void} onCrash
 */
export function watchCrashes(gameScript, onCrash) {
  /** @param {unknown} error */
  const check = (error) => {
    const isFromGame = error instanceof Error && error.stack?.includes(gameScript);
    if (error instanceof WebAssembly.RuntimeError || (isFromGame && !isControlFlow(error))) {
      onCrash(error);
    }
  };
  addEventListener("error", ({ error }) => check(error));
  addEventListener("unhandledrejection", ({ reason }) => check(reason));
}

/** Reloads as soon as the page is in view, unless that has just been tried. */
export function reloadOnce() {
  if (document.hidden) {
    document.addEventListener("visibilitychange", reloadOnce, { once: true });
    return;
  }
  withSession((session) => {
    if (session.getItem(RELOADED)) return;
    session.setItem(RELOADED, "yes");
    location.reload();
  });
}

/** Allows another reload if the game now keeps running for a while. */
export function startProbation() {
  setTimeout(() => withSession((session) => session.removeItem(RELOADED)), PROBATION_MS);
}

/** @param {(session: Storage) => void} use */
function withSession(use) {
  try {
    use(sessionStorage);
  } catch {
    // Without storage a loop could not be noticed, so reloading is left to the player.
  }
}
