// Installing the game as an app, and asking for persistent storage. Both protect the player's progress:
// Safari erases a site's storage after a week without a visit. An app on the Home Screen is exempt,
// but starts with empty storage of its own.

/** @typedef {Event & {prompt: () => Promise<unknown>}} InstallPrompt */

/** @param {import("./download.js").Notify} notify */
export function installation(notify) {
  /** @type {InstallPrompt | undefined} */
  let offer;
  /** @param {InstallPrompt} [event] */
  const setOffer = (event) => {
    offer = event;
    notify("installable", offer ? "prompt" : "");
  };
  addEventListener("beforeinstallprompt", (event) => {
    // The game chooses when to ask. The browser's own prompt could come in the middle of a stroke.
    event.preventDefault();
    setOffer(/** @type {InstallPrompt} */ (event));
  });
  addEventListener("appinstalled", () => setOffer());
  // Detects an iPhone or iPad: only Apple's browsers have `standalone`, and no Mac has a touch screen.
  if ("standalone" in navigator && navigator.maxTouchPoints > 0) {
    notify("installable", navigator.standalone ? "apart" : "by-hand");
  }

  function install() {
    // A prompt works once. If the player declines, the browser may send another.
    offer?.prompt().catch((error) => notify("failed", String(error)));
    setOffer();
  }

  function persist() {
    // Nothing depends on the answer. Over plain HTTP, `navigator.storage` does not exist.
    navigator.storage?.persist?.().catch(() => {});
  }

  return { install, persist };
}
