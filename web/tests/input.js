// Pens, trackpads and other keyboard layouts.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { builtApp, Host } from "./support/host.js";
import { ACE, enterRound } from "./support/moves.js";
import { FIRST_ELLIPSE, HOLE_1 } from "./support/places.js";

test("a pen's cancelled drag plays no stroke, and its next does", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    const pen = async (type, point, buttons) => {
      const [x, y] = await tab.onBoard(point);
      const button = buttons || type === "mouseReleased" ? "left" : "none";
      await tab.devtools.send("Input.dispatchMouseEvent", { type, x, y, button, buttons, pointerType: "pen" });
      await tab.pass(0);
    };
    // As in older Firefox for Android.
    await tab.page.addInitScript(() => {
      PointerEvent.prototype.getCoalescedEvents = () => [];
      addEventListener("pointerdown", ({ pointerId }) => (globalThis.pointerId = pointerId));
    });
    await tab.visit();
    await enterRound(tab);
    await tab.pass(500);
    await pen("mousePressed", HOLE_1.ball, 1);
    await pen("mouseMoved", HOLE_1.nudge, 1);
    const pointerId = await tab.page.evaluate(() => globalThis.pointerId);
    await tab.page.dispatchEvent("canvas", "pointercancel", { pointerType: "pen", pointerId });
    await pen("mouseReleased", HOLE_1.nudge, 0);

    await pen("mousePressed", HOLE_1.ball, 1);
    await pen("mouseMoved", HOLE_1.ace, 1);
    await pen("mouseReleased", HOLE_1.ace, 0);
    await tab.untilSaved(ACE);
  });
});

test("Ctrl with the wheel zooms the board and not the page, and with я it undoes", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    const { keyboard, mouse } = tab.page;
    const board = tab.page.getByRole("figure", { name: "Board" });
    await tab.visit();
    await tab.follow("Build", "Puzzle 4 ", "Next", "Got it");
    await tab.drag(FIRST_ELLIPSE.freeFocus, FIRST_ELLIPSE.cup);
    await board.getByText(/^Mirror 1, .*: 56 across and 44 down\.$/).waitFor();

    await keyboard.down("Control");
    for (const type of ["keyDown", "keyUp"]) {
      await tab.devtools.send("Input.dispatchKeyEvent", { type, key: "я", code: "KeyZ", modifiers: 2 });
    }
    await board.getByText("42 across and 32 down").waitFor();

    const { width } = await board.boundingBox();
    await tab.page.evaluate(() => addEventListener("wheel", (event) => (globalThis.wheel = event), true));
    await mouse.move(...(await tab.onBoard([50, 70])));
    await mouse.wheel(0, -100);
    await tab.until((was) => document.querySelector("[role=figure]").offsetWidth > 1.15 * was, width);
    assert.ok(await tab.page.evaluate(() => globalThis.wheel.defaultPrevented));
  });
});
