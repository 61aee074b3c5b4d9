// The game's saves. Errors are left for the game to catch, and to tell the player about.

/** Other apps may share this origin. */
const PREFIX = "conic-golf/";

/** @param {string} name */
export function read(name) {
  return localStorage.getItem(PREFIX + name) ?? undefined;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function write(name, text) {
  localStorage.setItem(PREFIX + name, text);
}

/** @param {string} name */
export function remove(name) {
  localStorage.removeItem(PREFIX + name);
}

/** @param {() => void} onChange Called when another tab has saved, or may have. */
export function watchStorage(onChange) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && onChange());
  // A page that was frozen in the back/forward cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && onChange());
}
