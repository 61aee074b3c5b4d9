// Helpers that call the page as the game would, for tests that use stand-in.js.

import assert from "node:assert/strict";

/** A dialog's labels: cancel, confirm, a note or a second button, and a title. */
export const LABELS = "No\nYes\nNote\n<b>Title</b>";

/** Calls the page as the game does. */
export const call = (tab, name, ...values) =>
  tab.page.evaluate(([method, all]) => globalThis.conicGolf[method](...all), [name, values]);

/** Waits until the page has sent as many events as `expected` has, then compares and clears them. */
export async function expectNotices(tab, expected) {
  await tab.until((count) => globalThis.standIn.notices.length >= count, expected.length);
  assert.deepEqual(await tab.page.evaluate(() => globalThis.standIn.notices.splice(0)), expected);
}
