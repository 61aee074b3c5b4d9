// Persistent storage, installing the game, and moving progress by the clipboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { builtApp, Host, standInApp } from "./support/host.js";
import { ACE, enterRound, holeOut } from "./support/moves.js";
import { call, expectNotices } from "./support/page.js";

/** Runs in the page. Safari lets a page copy only inside a click. */
function beSafari(standalone) {
  Object.assign(navigator, { standalone });
  navigator.storage.persist = async () => (globalThis.isPersistent = true);
  navigator.clipboard.writeText = async (text) => {
    if (!["click", "submit"].includes(globalThis.event?.type)) throw new Error("NotAllowedError");
    globalThis.copied = text;
  };
}

test("on an iPhone, progress goes by the clipboard into the installed app", async (t) => {
  const host = await Host.start(t, builtApp());
  let copied;
  await onPhone(host, async (tab) => {
    await tab.page.addInitScript(beSafari, false);
    await tab.visit();
    await enterRound(tab);
    assert.equal(await tab.page.evaluate(() => globalThis.isPersistent), undefined);
    await holeOut(tab);
    await tab.until(() => globalThis.isPersistent);
    await tab.follow("Next hole", "Pause", "Home", "Copy progress");
    await tab.page.getByRole("dialog").getByRole("button", { name: "Copy progress" }).tap();
    await tab.find("Progress copied", "text");
    copied = await tab.page.evaluate(() => globalThis.copied);
  });
  await onPhone(host, async (app) => {
    await app.page.addInitScript(beSafari, true);
    await app.visit();
    await app.follow("Paste progress");
    await app.answer(copied);
    await app.untilSaved(ACE);
  });
});

test("the browser's offer to install is held until the game asks for it", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    await tab.visit();
    const isHeld = await tab.page.evaluate(() => {
      const prompt = async () => (globalThis.isPrompted = true);
      return !dispatchEvent(Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt }));
    });
    assert.ok(isHeld);
    await expectNotices(tab, ["installable: prompt"]);
    await call(tab, "install");
    await expectNotices(tab, ["installable: "]);
    assert.ok(await tab.page.evaluate(() => globalThis.isPrompted));
  });
});
