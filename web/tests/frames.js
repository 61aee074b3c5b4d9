// Prints how long the game's own part of a frame takes, and the caddie. It is a benchmark, and not
// part of the tests.

import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { builtApp, Host } from "./support/host.js";

/** The holes that take the caddie longest. */
const HARD_HOLES = [["Garden", 4], ["Funfair", 1], ["Funfair", 9], ["Glacier", 6], ["Deep Space", 2]];
/** The tee of Jack-in-the-Box, the hole with the most that moves. */
const BUSY_TEE = [79.5, 102];
/** Grand Tour, with wells and seams, and Two-Way Street, with a tray and two tees, and the second hint of each. */
const BUSY_PUZZLES = [[55, "Show where"], [71, "Show the next move"]];
/** How many milliseconds a player looks at a hole before asking. */
const LOOK = 500;

/** The times of the frames that are drawn during `act`. */
async function measure(tab, act) {
  await tab.page.evaluate(() => {
    globalThis.times = [];
    globalThis.conicGolf.noteFrame = (ms) => globalThis.times.push(ms);
  });
  await act();
  const times = (await tab.page.evaluate(() => globalThis.times)).sort((a, b) => a - b);
  if (times.length === 0) return "no frames";
  const at = (share) => times[Math.floor(share * times.length)].toFixed(1);
  return `${times.length} frames, median ${at(0.5)} ms, ninth decile ${at(0.9)} ms, longest ${times.at(-1).toFixed(1)} ms`;
}

async function press(tab, ...keys) {
  for (const key of keys) {
    await tab.page.keyboard.press(key);
    await tab.pass(0);
  }
}

/** Pulls back from `ball`, swings the finger from side to side, and takes the stroke back. */
async function sway(tab, ball) {
  await tab.hold(ball, [ball[0], ball[1] + 15]);
  const [x, y] = await tab.onBoard([ball[0], ball[1] + 15]);
  for (let frame = 0; frame < 80; frame++) await tab.touch("touchMove", [x + 30 * Math.sin(frame / 6), y]);
  await tab.touch("touchCancel");
}

const TO_AND_FRO = ["ArrowLeft", "ArrowRight"].flatMap((key) => Array(40).fill(key));

test("frame times", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    const report = async (name, act) => t.diagnostic(`${name}: ${await measure(tab, act)}`);
    await tab.visit();
    await tab.skipDrawing();
    await tab.follow("Putt", "Funfair", "Hole 9");
    await report("The busiest hole, while its music and the caddie's table are made", () => tab.pass(2000));
    await tab.pass(10_000);
    await report("Aiming there", () => sway(tab, BUSY_TEE));
    await press(tab, ...Array(30).fill("ArrowUp"), "Space");
    await report("Rolling there", () => tab.pass(2500));
    await tab.follow("Pause", "Home", "Build");

    for (const [puzzle, hint] of BUSY_PUZZLES) {
      await tab.follow(`Puzzle ${puzzle} `);
      await tab.pass(500);
      if (await tab.has("Close")) await tab.follow("Close");
      await tab.follow("Hint", "Give me a nudge", hint, "Hint", "Show the solution", "Show it");
      await tab.pass(5000);
      await press(tab, "Space");
      await report(`Moving a handle of puzzle ${puzzle}`, () => press(tab, ...TO_AND_FRO));
      await press(tab, "Escape");
      await tab.follow("Check");
      await report("Its balls flying", () => tab.find("Solved!", "text"));
      await tab.page.waitForTimeout(8000);
      await report("At rest", () => tab.page.waitForTimeout(3000));
      await tab.follow("Back");
    }
  });
});

test("the caddie's first answer", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    await tab.visit();
    await tab.skipDrawing();
    await tab.follow("Putt");
    for (const [course, hole] of HARD_HOLES) {
      await tab.follow(course, `Hole ${hole}`);
      await tab.find("Caddie");
      await tab.page.waitForTimeout(LOOK);
      let waited = 0;
      const frames = await measure(tab, async () => {
        await tab.follow("Caddie");
        const asked = performance.now();
        while (!`${await tab.words()}`.includes("±")) await tab.pass(0);
        waited = Math.round(performance.now() - asked);
      });
      t.diagnostic(`${course} ${hole}: ${waited} ms, in ${frames}`);
      await tab.follow("Hide", "Pause", "Choose a hole", "Back");
    }
  });
});
