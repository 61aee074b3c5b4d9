// The same game in the other two browser engines, by mouse.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { eventually, firefox, webkit } from "./support/engines.js";
import { builtApp, Host } from "./support/host.js";
import { passTime, placeOnBoard, transcript } from "./support/in-page.js";
import { ACE, assertNative, SOLVED } from "./support/moves.js";
import { FIRST_ELLIPSE, HOLE_1 } from "./support/places.js";
import { GUARD_MS, SAVE } from "./support/tab.js";

const PICTURES = new URL("../../dist/screenshots/", import.meta.url);

/** Runs in the page. */
function placeOfButton(name) {
  const buttons = Array.from(document.querySelectorAll("#elements button"));
  const box = buttons.find((button) => button.textContent.startsWith(name))?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

async function play(browser, url, shoot) {
  const run = browser.evaluate;
  const untilPlaying = async () => {
    const state = () => run(() => document.body?.dataset.state.replace("loading", ""));
    assert.equal(await eventually("the game to load", state), "playing", await run(() => document.body.innerText));
  };
  const untilSaved = (pattern) =>
    eventually(pattern, async () =>
      pattern.test((await run((key) => localStorage.getItem(key), SAVE))?.replace(/\s/g, "")),
    );
  /** Presses at the first of `targets` and lets go at the last. `locate` says where each is. */
  const drag = async (locate, ...targets) => {
    await eventually(targets, () => run(locate, targets[0]));
    await run(passTime, GUARD_MS);
    const places = [];
    for (const target of targets) places.push(await run(locate, target));
    for (const place of places) {
      await browser.move(place);
      if (place === places[0]) await browser.press(true);
      await run(passTime, 0);
    }
    await browser.press(false);
  };
  const follow = async (...names) => {
    for (const name of names) await drag(placeOfButton, name);
  };

  await browser.goto(url);
  await untilPlaying();
  await follow("Putt", "Classic nine", "Play a round");
  await drag(placeOnBoard, HOLE_1.ball, HOLE_1.nudge, HOLE_1.ace);
  await untilSaved(ACE);
  await follow("Next hole", "Pause", "Home", "Build", "Puzzle 4 ", "Next", "Got it");
  await drag(placeOnBoard, FIRST_ELLIPSE.freeFocus, FIRST_ELLIPSE.cup);
  await follow("Check");
  await untilSaved(SOLVED);
  await eventually("the result", () => run(placeOfButton, "Next puzzle"));
  await shoot();

  await browser.reload();
  await untilPlaying();
  await eventually("the progress", () => run(() => document.body.innerText.includes("1 of 71 puzzles solved")));
  await follow("Putt", "Classic");
  await eventually("the round", () => run(placeOfButton, "Continue · Hole 2"));
  assertNative(await run(transcript));
}

for (const launch of [firefox, webkit]) {
  const skip = process.platform !== "linux" && "it needs an X server";
  test(`${launch.name} holes out, solves, reloads, and agrees with native`, { skip }, async (t) => {
    const [host, browser] = [await Host.start(t, builtApp()), await launch(t)];
    const shoot = async () => {
      mkdirSync(PICTURES, { recursive: true });
      writeFileSync(new URL(`${launch.name}.png`, PICTURES), await browser.screenshot());
    };
    try {
      await play(browser, host.url, shoot);
    } catch (error) {
      await shoot();
      throw error;
    } finally {
      await browser.close();
    }
  });
}
