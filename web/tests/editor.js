// Making a level by touch, and sending it to someone else.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { builtApp, Host } from "./support/host.js";
import { SOLVED, solveNewPuzzle } from "./support/moves.js";

const TITLE = "Żółta <b>elipsa</b>";

async function makeAndShare(tab) {
  await tab.visit();
  await tab.follow("Community", "New level", "Puzzle", "Add a mirror", "Ellipse", "Details", "Title");
  await tab.answer(TITLE);
  await tab.find(TITLE, "text");
  await tab.follow("Close", "Play");
  await solveNewPuzzle(tab);
  await tab.follow("Back to the editor", "Share", "Get the link");
  return tab.sharedLink(() => tab.follow("Send link"));
}

test("a puzzle made by touch is shared as a link, and won in a fresh profile", async (t) => {
  const host = await Host.start(t, builtApp());
  let link;
  await onPhone(host, async (author) => {
    link = await makeAndShare(author);
    assert.ok(link.startsWith(`${author.url}#golf=`) && link.length < 200, link);
    t.diagnostic(link);
  });
  await onPhone(host, async (friend) => {
    await friend.openLink(link);
    await friend.follow("Got it");
    await friend.find(TITLE, "text");
    await solveNewPuzzle(friend);
    await friend.untilSaved(SOLVED);
  });
});
