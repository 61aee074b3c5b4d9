// The screen that covers the game while it loads and after it fails. The body's `data-state` says
// which, and style.css shows the message for that state.

import { element } from "./dom.js";

/** @typedef {"unsupported" | "download-failed" | "crashed" | "graphics-lost"} Failure */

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
  // Otherwise the canvas would keep the focus, and swallow Tab.
  element("reload", HTMLElement).focus();
}
