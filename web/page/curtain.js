// What covers the game while it loads and after it fails. style.css shows each state's words.

import { element } from "./dom.js";

/** @typedef {"unsupported" | "download-failed" | "crashed" | "graphics-lost"} Failure */

const state = document.body.dataset;

/** @param {number} share How much of the game has arrived, from 0 to 1. */
export function showProgress(share) {
  element("progress", HTMLProgressElement).value = share;
}

/** Shows the game, unless it has already failed, and tells whether it did. */
export function lift() {
  if (state.state === "loading") state.state = "playing";
  return state.state === "playing";
}

/**
 * Shows the first failure, since later ones follow from it. A lost context is the exception: the
 * game may crash on it before the browser reports it.
 * @param {Failure} failure
 * @param {unknown} cause Small print for a bug report.
 */
export function showFailure(failure, cause = "") {
  const isFirst = state.state === "loading" || state.state === "playing";
  if (!isFirst && failure !== "graphics-lost") return;
  state.state = failure;
  element("cause", HTMLElement).textContent = String(cause);
  // The canvas would keep the focus, and swallow Tab.
  element("reload", HTMLElement).focus();
}
