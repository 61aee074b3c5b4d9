// The dialog that takes text for the game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { Host, standInApp } from "./support/host.js";
import { call, expectNotices, LABELS } from "./support/page.js";

const ask = (tab, text, isNumber = false) => call(tab, "ask", "<i>Name</i>", text, isNumber, LABELS);

test("a question is answered once, however it ends, and its keys stay from the game", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    const { keyboard } = tab.page;
    await tab.visit();
    await tab.page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      // As winit does.
      canvas.tabIndex = 0;
      canvas.onkeydown = canvas.onkeyup = ({ type }) => globalThis.standIn.notices.push(type);
    });
    const compose = async () => {
      const draft = { text: "´", selectionStart: 1, selectionEnd: 1 };
      await tab.devtools.send("Input.imeSetComposition", draft);
      await keyboard.insertText("é");
      await keyboard.type(" <b>");
      // Held until it repeats.
      for (const step of ["down", "down", "up"]) await keyboard[step]("Enter");
    };
    for (const [end, notice] of [
      [compose, "answered: é <b>"],
      [() => tab.answer(""), "answered: "],
      [() => keyboard.press("Escape"), "answered"],
      [() => tab.back(), "answered"],
      [() => tab.page.getByRole("button", { name: "No" }).tap(), "answered"],
    ]) {
      await ask(tab, "Old name");
      await tab.untilDepth(1);
      assert.match(await tab.words(), /^\s*<i>Name<\/i>\s+No\s+Yes\s*$/);
      await end();
      await tab.untilDepth(0);
      await expectNotices(tab, [notice]);
      assert.equal(await tab.page.evaluate(() => document.activeElement.id), "game");
    }

    await ask(tab, "first");
    await ask(tab, "second");
    await keyboard.press("Enter");
    await keyboard.press("Enter");
    await expectNotices(tab, ["answered", "answered: second", "keydown", "keyup"]);
  });
});

test("a number can be made negative on a pad with no minus, above the keyboard", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    await tab.visit();
    for (const [before, after] of [
      ["1.5", "-1.5"],
      ["−2", "2"],
    ]) {
      await ask(tab, before, true);
      const { y, height } = await tab.page.locator("dialog").boundingBox();
      assert.ok(y + height < 300);
      await tab.page.getByRole("button", { name: "Change sign" }).tap();
      assert.equal(await tab.page.evaluate(() => document.activeElement.inputMode), "decimal");
      await tab.page.keyboard.press("Enter");
      await expectNotices(tab, [`answered: ${after}`]);
    }
  });
});
