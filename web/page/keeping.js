// Keeping progress safe. Safari erases a site's storage after a week without a visit. An app on the
// Home Screen is spared, but starts with storage of its own.

/** @typedef {Event & {prompt: () => Promise<unknown>}} InstallPrompt */

/** @param {import("./download.js").Notify} notify */
export function keeping(notify) {
  /** @type {InstallPrompt | undefined} */
  let offer;
  /** @param {InstallPrompt} [event] */
  const setOffer = (event) => {
    offer = event;
    notify("installable", offer ? "prompt" : "");
  };
  addEventListener("beforeinstallprompt", (event) => {
    // The game picks a calm moment, where the browser might pick the middle of a stroke.
    event.preventDefault();
    setOffer(/** @type {InstallPrompt} */ (event));
  });
  addEventListener("appinstalled", () => setOffer());
  // Only Apple's browsers have this. An iPad calls itself a Mac, but no Mac has a touch screen.
  if ("standalone" in navigator && navigator.maxTouchPoints > 0) {
    notify("installable", navigator.standalone ? "apart" : "by-hand");
  }

  function install() {
    // A prompt works once. If the player declines, the browser may send another.
    offer?.prompt().catch((error) => notify("failed", String(error)));
    setOffer();
  }

  function persist() {
    // A refusal changes nothing, and plain HTTP has no such question.
    navigator.storage?.persist?.().catch(() => {});
  }

  return { install, persist };
}
