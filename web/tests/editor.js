// Making a level by touch, and sending it to someone else.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { builtApp, Host } from "./support/host.js";
import { SOLVED } from "./support/moves.js";
import { COMMUNITY, EDITOR, FIRST_ELLIPSE, HOME, SHEET } from "./support/places.js";

const TITLE = "Żółta <b>elipsa</b>";

async function tapInto(tab, place, depth) {
  await tab.tap(place);
  await tab.untilDepth(depth);
}

async function solve(tab) {
  await tab.drag(EDITOR.foci[0], EDITOR.tee);
  await tab.drag(EDITOR.foci[1], EDITOR.cup);
  await tab.tap(EDITOR.next);
  await tab.page.getByRole("status").getByText("Solved!").waitFor();
}

async function makeAndShare(tab) {
  await tab.visit();
  await tapInto(tab, HOME.community, 1);
  await tapInto(tab, COMMUNITY.newLevel, 2);
  await tab.tap(COMMUNITY.puzzle);
  await tapInto(tab, EDITOR.next, 3);
  await tapInto(tab, EDITOR.ellipse, 2);

  await tapInto(tab, EDITOR.details, 3);
  await tab.tap(EDITOR.title);
  await tab.answer(TITLE);
  await tab.untilDepth(3);
  await tapInto(tab, EDITOR.close, 2);

  await tapInto(tab, EDITOR.next, 3);
  await solve(tab);
  await tab.pass(1200);
  await tapInto(tab, SHEET.last, 2);
  await tapInto(tab, EDITOR.next, 3);
  await tab.tap(SHEET.last);
  return tab.sharedLink(() => tab.tap(SHEET.lastButOne));
}

test("a puzzle made by touch is shared as a link, and won in a fresh profile", async (t) => {
  const host = await Host.start(t, builtApp());
  let link;
  await onPhone(host, async (author) => {
    link = await makeAndShare(author);
    assert.ok(link.startsWith(`${author.url}#golf=`) && link.length < 200, link);
    const shelf = await author.page.evaluate(() => localStorage.getItem("conic-golf/shelf.ron"));
    assert.ok(shelf.includes(TITLE));
    t.diagnostic(link);
  });
  await onPhone(host, async (friend) => {
    await friend.openLink(link);
    await friend.untilDepth(3);
    await tapInto(friend, FIRST_ELLIPSE.gotIt, 2);
    await solve(friend);
    await friend.untilSaved(SOLVED);
  });
});
