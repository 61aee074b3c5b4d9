// What the page does for the game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { Host, standInApp } from "./support/host.js";
import { call, expectNotices, LABELS } from "./support/page.js";

test("the loading page shows how much has arrived", async (t) => {
  const host = await Host.start(t, standInApp());
  let finish;
  host.faults["game.wasm.brotli"] = (response, body) => {
    response.write(body.slice(0, 600));
    finish = () => response.end(body.slice(600));
  };
  await onPhone(host, async (tab) => {
    await tab.visit("loading");
    await tab.until(() => document.querySelector("progress")?.value === 0.6);
    assert.match(await tab.words(), /^Conic Golf\s+Aim the shot[^.]*\.\s*$/);
    finish();
    await tab.untilState("playing");
    assert.equal((await tab.words()).trim(), "");
  });
});

test("history follows the game through Back, Forward and a reload", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    await tab.visit();
    await call(tab, "setDepth", 3);
    await tab.page.evaluate(() => history.go(-2));
    await expectNotices(tab, ["back", "back"]);

    // Forward is undone, which makes two history navigations.
    await tab.page.evaluate(async () => {
      history.forward();
      for (let moves = 0; moves < 2; moves++) await new Promise((done) => (onpopstate = done));
    });
    await tab.untilDepth(1);

    // The game's own Back, and then a new screen before the browser's history has caught up.
    await tab.page.evaluate(() => {
      [0, 2].forEach(globalThis.conicGolf.setDepth);
    });
    await tab.untilDepth(2);
    await expectNotices(tab, []);

    await tab.reload();
    await tab.untilDepth(0);
    await expectNotices(tab, []);
    await tab.back();
    await tab.page.waitForURL("about:blank");
  });
});

test("a dialog shows text as text, and Back or Cancel closes only it", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    await tab.visit();
    await call(tab, "setDepth", 1);
    for (const close of [() => tab.back(), () => tab.page.getByText("No", { exact: true }).tap()]) {
      await call(tab, "exportFile", "<b>Title</b>", "()", LABELS);
      assert.match(await tab.words(), /<b>Title<\/b>\s+Note\s+No\s+Yes/);
      await close();
      await tab.until(() => !document.querySelector("dialog").open);
      await tab.untilDepth(1);
      await expectNotices(tab, []);
    }
  });
});

test("an import over 8 MB is refused, and the next is read", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    await tab.visit();
    for (const [text, notice] of [
      ["x".repeat((8 << 20) + 1), "failed: the file is over 8 MB, and no level or progress is that large"],
      ["(é)", "file: a.ron: (é)"],
    ]) {
      await call(tab, "importFile", LABELS);
      const confirm = tab.page.getByText("Yes");
      const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), confirm.tap()]);
      await picker.setFiles({ name: "a.ron", mimeType: "text/plain", buffer: Buffer.from(text) });
      await expectNotices(tab, [notice]);
      await tab.untilDepth(0);
    }
  });
});

test("another tab's save is announced, and another app's is not", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    const other = await tab.sibling();
    await Promise.all([tab.visit(), other.visit()]);
    await other.page.evaluate(() => localStorage.setItem("save.ron", "theirs"));
    assert.equal(await call(tab, "read", "save.ron"), undefined);
    await call(other, "write", "save.ron", "ours");
    await expectNotices(tab, ["storage"]);
    assert.equal(await call(tab, "read", "save.ron"), "ours");
  });
});

test("storage holds a shelf of 2 MB beside the save", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    await tab.visit();
    const files = Object.entries({ "shelf.ron": "ł".repeat(2 << 20), "save.ron": "()" });
    for (const [name, text] of [...files, ...files]) await call(tab, "write", name, text);
    for (const [name, text] of files) assert.ok((await call(tab, "read", name)) === text);
  });
});

test("today is the local date", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    await tab.devtools.send("Emulation.setTimezoneOverride", { timezoneId: "Pacific/Auckland" });
    await tab.page.clock.setFixedTime("2031-01-31T20:00:00Z");
    await tab.visit();
    assert.equal(await call(tab, "today"), 2031_02_01);
  });
});

test("the game is told when midnight passes", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    await tab.page.clock.install({ time: "2031-01-31T12:00:00" });
    await tab.visit();
    await tab.page.clock.fastForward("24:00:00");
    await expectNotices(tab, ["date"]);
  });
});

test("haptics are offered on a phone, but not in Firefox", async (t) => {
  for (const [userAgent, canTick] of [["Android Chrome/140", true], ["Android Firefox/140", false]]) {
    const check = async (tab) => {
      await tab.visit();
      assert.equal(await call(tab, "canTick"), canTick);
    };
    await onPhone(await Host.start(t, standInApp()), check, { userAgent });
  }
});

test("the browser's fonts draw every script, joined and in colour", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    const font = "bold 32px system-ui, sans-serif";
    await tab.visit();
    const pictures = [];
    for (const letter of ["\u{10FFFD}", "", "ễ", "ự", "王", "明", "م", "ع", "😀"]) {
      pictures.push(await call(tab, "drawLine", letter, font, [255, 255, 255], 48, 54, 38));
    }
    assert.equal(new Set(pictures.map(String)).size, pictures.length);
    assert.ok(pictures.at(-1).some((red, at, all) => at % 4 === 0 && red > 200 && all[at + 2] < 100));
    const width = (line) => call(tab, "measureLine", line, font);
    for (const whole of ["🇵🇱", "👨‍👩‍👧", "👍🏽"]) assert.ok((await width(whole)) < 1.5 * (await width("😀")));
    assert.ok((await width("سسس")) < 0.9 * 3 * (await width("س")));
  });
});
