// Playing as a screen reader does, and with the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { builtApp, Host } from "./support/host.js";
import { ACE } from "./support/moves.js";

/** A screen reader clicks the element itself, and no finger is involved. */
const activate = (tab, role, name) => tab.page.getByRole(role, { name }).dispatchEvent("click");
const untilFocused = (tab, name) => tab.until((words) => document.activeElement.textContent === words, name);

test("every kind of control has its role, name and state, and can be worked", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    const { page } = tab;
    await tab.visit();
    await activate(tab, "button", "Settings");
    await page.getByRole("heading", { name: "Settings" }).waitFor();
    await page.getByRole("button", { name: "Play" }).waitFor({ state: "detached" });
    assert.equal(await page.getByRole("tablist").count(), 1);

    await activate(tab, "switch", "Left-handed");
    await page.getByRole("switch", { name: "Left-handed", checked: true }).waitFor();
    await page.getByRole("slider", { name: "Sound" }).focus();
    await page.keyboard.press("Home");
    await tab.untilSaved(/volume:0,/);
    await activate(tab, "button", "Language");
    await page.getByRole("tab", { name: "As the system", selected: true }).waitFor();
    await activate(tab, "tab", "Polski");
    await page.locator(":lang(pl)").getByRole("heading", { name: "Opcje" }).waitFor();
  });
});

test("a hole is played with the keyboard alone, from what the page says of the board", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    const { keyboard } = tab.page;
    const board = tab.page.getByRole("figure", { name: "Board" });
    await tab.visit();
    await tab.find("Play");
    for (const [key, name] of [["Tab", "Play"], ["Tab", "Putt"], ["ArrowUp", "Play"]]) {
      await keyboard.press(key);
      await untilFocused(tab, name);
      await tab.pass(200);
    }
    await keyboard.press("Enter");
    await board.getByText(/The cup is \d+ away, at 0° .* The line is clear/).waitFor();
    await tab.until(() => document.activeElement.id === "game");

    // The game never sees the Meta key's release.
    await tab.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Meta", code: "MetaLeft", modifiers: 4 });
    await tab.pass(100);
    for (let presses = 0; presses < 28; presses++) await keyboard.press("ArrowUp");
    await board.getByText("Aim 0°, power 100%.").waitFor();
    await keyboard.press("Space");
    await tab.untilSaved(ACE);
    await board.getByText("The ball is in the cup.").waitFor();
  });
});

test("the page and the game speak the first of the browser's languages that they know", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    const prefer = (value) => Object.defineProperty(navigator, "languages", { value });
    await tab.page.addInitScript(prefer, ["ja-JP", "pt-PT", "en-GB"]);
    await tab.visit();
    assert.equal(await tab.page.locator("html").getAttribute("lang"), "pt-BR");
    await tab.page.locator("#elements:lang(pt-BR)").getByRole("button", { name: "Jogar" }).first().waitFor();
  });
});
