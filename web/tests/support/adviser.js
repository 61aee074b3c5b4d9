// Playing whole levels by touch, as `crates/geo-solve/examples/adviser.rs` says.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";

/** Nearer than this to the screen's edge, a pull slides the board. */
const EDGE_ZONE = 23;
const HURRY = 4;

/** The drags that the adviser gives for a level, from where the save has got to. */
async function advice(tab, ...level) {
  const save = (await tab.save()) ?? "";
  return new Promise((resolve, reject) => {
    const answer = (error, drags) => (error ? reject(error) : resolve(JSON.parse(drags)));
    const { stdin } = execFile(process.env.ADVISER, level.map(String), answer);
    // For a puzzle, the adviser exits without reading the save.
    stdin.on("error", () => {}).end(save);
  });
}

/** Where a pull would leave the screen, it waits at the edge for the board to slide. */
async function pull(tab, from, to) {
  const { width, height } = tab.page.viewportSize();
  const inside = (at, size) => Math.min(Math.max(at, EDGE_ZONE), size - EDGE_ZONE);
  await tab.hold(from, from);
  for (let frame = 0; frame < 20; frame++) {
    const [x, y] = await tab.onBoard(to);
    const [beyondX, beyondY] = [x - inside(x, width), y - inside(y, height)];
    if (beyondX === 0 && beyondY === 0) break;
    const nudged = (at, beyond) => at - beyond + Math.sign(beyond) * Math.min(Math.abs(beyond), 15);
    await tab.touch("touchMove", [nudged(x, beyondX), nudged(y, beyondY)]);
  }
  await tab.touch("touchMove", await tab.onBoard(to));
  await tab.touch("touchEnd");
}

/** Holding a finger on the board fast-forwards the ball. */
async function hurry(tab, seconds) {
  await tab.touch("touchStart", await tab.onBoard([50, 70]));
  await tab.pass(400 + (1000 * seconds) / HURRY);
  await tab.touch("touchCancel");
}

async function play(tab, drags) {
  for (const [from, to, seconds] of drags) {
    if (seconds > 0) {
      await pull(tab, from, to);
      await hurry(tab, seconds);
    } else if (`${from}` === `${to}`) await tab.tap(await tab.onBoard(from));
    else await tab.drag(from, to);
  }
}

/** Plays the hole on screen to its end. */
export async function playHole(tab, ...level) {
  for (let tries = 0; tries < 10; tries++) {
    const drags = await advice(tab, ...level);
    if (drags.length === 0) return;
    await play(tab, drags);
  }
  assert.fail(`never holed out: ${level}`);
}

/** Solves the puzzle on screen, and waits for its card. */
export async function playPuzzle(tab, ...level) {
  await play(tab, await advice(tab, ...level));
  await tab.follow("Check");
  await tab.find("Solved!", "text");
}
