// The screen that covers the game while it loads and after it fails. The body's `data-state` says
// which, and style.css shows the message for that state.

import { element } from "./dom.js";
import { read } from "./storage.js";

/** @typedef {"unsupported" | "too-old" | "download-failed" | "crashed" | "graphics-lost"} Failure */

const state = document.body.dataset;

/** @param {number} fraction How much of the game has arrived, from 0 to 1. */
export function showProgress(fraction) {
  element("progress", HTMLProgressElement).value = fraction;
}

/** Shows the game, unless it has already failed. Returns whether the game is showing. */
export function hideLoadingScreen() {
  if (state.state === "loading") state.state = "playing";
  return state.state === "playing";
}

/**
 * Shows the first failure, since later ones follow from it. A lost WebGL context is the exception:
 * the game may crash on it before the browser reports it.
 * @param {Failure} failure
 * @param {unknown} detail Shown in small print, for a bug report.
 */
export function showFailure(failure, detail = "") {
  const isFirst = state.state === "loading" || state.state === "playing";
  if (!isFirst && failure !== "graphics-lost") return;
  state.state = failure;
  element("error-detail", HTMLElement).textContent = String(detail);
  offerExport();
  // Otherwise the canvas would keep the focus, and swallow Tab.
  element("reload", HTMLElement).focus();
}

/** Lets a player take their progress to another device, even though the game does not run here. */
function offerExport() {
  try {
    const [save, library] = [read("save.ron"), read("shelf.ron")];
    if (!save) return;
    // As crates/geo-save/src/backup.rs reads it. Each part states its own version.
    const text = library ? `(version: 1, save: ${save}, shelf: ${library})` : save;
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(element("export", HTMLAnchorElement), { href, hidden: false });
  } catch {
    // The browser allows no storage, so there is no progress.
  }
}
