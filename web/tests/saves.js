// Progress across reloads, tabs, full storage, export and import.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { builtApp, Host } from "./support/host.js";
import { ACE, enterRound, holeOut, SOLVED, solveFirstEllipse, strokes } from "./support/moves.js";
import { HOLE_1 } from "./support/places.js";

/** Runs in the page. Fills localStorage, and records when one of the game's writes fails. */
function fillStorage() {
  for (let size = 1 << 23, count = 0; size > 0; ) {
    try {
      localStorage.setItem(`filler-${count++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
  const { write } = globalThis.conicGolf;
  globalThis.conicGolf.write = (name, text) => {
    try {
      write(name, text);
    } catch (error) {
      globalThis.refused = text;
      throw error;
    }
  };
}

/** Starts at the home screen. */
async function openDialog(tab, button) {
  await tab.follow("Settings", button);
  await tab.untilDepth(2);
}

test("a reload in mid-roll keeps the stroke, and the round goes on", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    await tab.visit();
    await enterRound(tab);
    await tab.drag(HOLE_1.ball, HOLE_1.nudge);
    await tab.untilSaved(strokes(1));
    await tab.reload();
    await tab.untilDepth(0);
    await enterRound(tab, "Continue");
    await tab.drag(HOLE_1.halfway, HOLE_1.ball);
    await tab.untilSaved(strokes(2));
  });
});

test("two tabs keep each other's progress", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (golfer) => {
    await golfer.visit();
    await enterRound(golfer);
    const builder = await golfer.sibling();
    await builder.visit();
    await solveFirstEllipse(builder);
    await builder.page.close();
    await holeOut(golfer);
    await golfer.untilSaved(SOLVED);
  });
});

test("with storage full the game plays on, and its export moves to another phone", async (t) => {
  const host = await Host.start(t, builtApp());
  let file;
  await onPhone(host, async (tab) => {
    await tab.visit();
    await tab.page.evaluate(fillStorage);
    await enterRound(tab);
    await tab.drag(HOLE_1.ball, HOLE_1.ace);
    const wasRefused = (save) => new RegExp(save).test(globalThis.refused?.replace(/\s/g, ""));
    await tab.until(wasRefused, ACE.source);
    assert.equal(await tab.save(), null);

    await tab.page.evaluate(() => localStorage.clear());
    await tab.page.evaluate(() => history.go(-3));
    await tab.untilSaved(ACE);

    await tab.follow("OK");
    await openDialog(tab, "Export");
    const confirm = tab.page.getByRole("button", { name: "Download file" });
    const [download] = await Promise.all([tab.page.waitForEvent("download"), confirm.tap()]);
    file = { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
    assert.equal(file.name, "conic-golf-progress.ron");
    assert.match(String(file.buffer).replace(/\s/g, ""), ACE);
  });

  await onPhone(host, async (tab) => {
    await tab.visit();
    await openDialog(tab, "Import");
    const confirm = tab.page.getByRole("button", { name: "Choose file" });
    const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), confirm.tap()]);
    await picker.setFiles({ ...file, mimeType: "text/plain" });
    await tab.untilSaved(ACE);
  });
});
