// Detecting a crash, and reloading. It saves after every move, so a reload brings everything back.

const RELOADED = "conic-golf/reloaded";
/** If the WebGL context is lost again this soon after a reload, another reload is unlikely to help. */
const RELOAD_COOLDOWN_MS = 30_000;

/**
 * Whether this is the exception that winit throws on purpose to leave `start`. The game keeps running.
 * @param {unknown} error
 */
export function isControlFlow(error) {
  return error instanceof Error && error.message.startsWith("Using exceptions for control flow");
}

/**
 * Reports Rust panics, which arrive as WebAssembly traps, and errors in the game's script. Others,
 * such as a browser extension's, are ignored.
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
export function allowReloadLater() {
  setTimeout(() => withSession((session) => session.removeItem(RELOADED)), RELOAD_COOLDOWN_MS);
}

/** @param {(session: Storage) => void} use */
function withSession(use) {
  try {
    use(sessionStorage);
  } catch {
    // Without storage a reload loop could not be detected, so reloading is left to the player.
  }
}
