// Prints how long the game's own part of a frame takes, and the caddie. It is a benchmark, and not
// part of the tests.

import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { builtApp, Host } from "./support/host.js";
import { FIRST_ELLIPSE } from "./support/places.js";

/** The holes that take the caddie longest. */
const HARD_HOLES = [["Garden", 4], ["Funfair", 1], ["Funfair", 9], ["Glacier", 6], ["Deep Space", 2]];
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

test("frame times", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    const report = async (name, act) => t.diagnostic(`${name}: ${await measure(tab, act)}`);
    await tab.visit();
    await tab.follow("Build", "Puzzle 4 ", "Next", "Got it");
    await tab.hold(FIRST_ELLIPSE.freeFocus, FIRST_ELLIPSE.cup);
    const [x, y] = await tab.onBoard(FIRST_ELLIPSE.cup);
    await report("Dragging a handle", async () => {
      for (let step = 100; step >= 0; step--) await tab.touch("touchMove", [x - step, y + step]);
    });
    await tab.touch("touchEnd");
    await tab.follow("Check");
    await report("Eight balls flying", () => tab.find("Next puzzle"));
    await tab.page.waitForTimeout(8000);
    await report("At rest", () => tab.page.waitForTimeout(5000));
  });
});

test("the caddie's first answer", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    await tab.visit();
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
