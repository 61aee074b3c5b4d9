// Playing by touch.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { builtApp, Host } from "./support/host.js";
import { transcript } from "./support/in-page.js";
import { assertNative, enterRound, holeOut, solveFirstEllipse } from "./support/moves.js";
import { HOLE_1 } from "./support/places.js";

/** Runs in the page, before its scripts. */
function exposeSound() {
  globalThis.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      globalThis.sound = this;
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    if (this.loop) globalThis.music = this;
    globalThis.peak = Math.max(...this.buffer.getChannelData(0).subarray(0, 9999));
    start.call(this);
  };
}

/** Runs in the page. A headless tab is never really hidden. */
function setHidden(value) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

test("hole 1 is holed by touch, with sound, and Back leads home and then away", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    await tab.page.addInitScript(exposeSound);
    await tab.visit();
    await enterRound(tab);
    await tab.until(() => globalThis.sound.state === "running" && globalThis.music?.buffer.duration > 10);

    // Had this cancelled pull been played, the next would not be a hole in one.
    await tab.hold(HOLE_1.ball, HOLE_1.nudge);
    await tab.touch("touchCancel");
    await holeOut(tab);
    await tab.page.getByRole("status").getByText("Hole in one").waitFor();
    await tab.until(() => globalThis.peak > 0.05);
    assert.deepEqual(await tab.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);

    await tab.page.evaluate(setHidden, true);
    await tab.until(() => globalThis.sound.state === "suspended");
    await tab.page.evaluate(setHidden, false);
    await tab.until(() => globalThis.sound.state === "running");

    for (const depth of [2, 1, 0]) {
      await tab.back();
      await tab.untilDepth(depth);
    }
    await tab.find("Community");
    await enterRound(tab, "Continue");
    await tab.page.evaluate(() => history.go(-4));
    await tab.page.waitForURL("about:blank");
  });
});

test("the game stops drawing at rest, and a touch wakes it", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    await tab.visit();
    await tab.page.evaluate(() => {
      globalThis.conicGolf.noteFrame = () => (globalThis.lastFrame = performance.now());
    });
    await enterRound(tab);
    await tab.until(() => performance.now() - globalThis.lastFrame > 3000);
    await holeOut(tab);
  });
});

test("a puzzle is solved under a sub-path, offline, after one visit", async (t) => {
  const host = await Host.start(t, builtApp(), "/games/conic-golf/");
  await onPhone(host, async (tab) => {
    await tab.visit();
    await tab.untilStored();
    host.stop();
    await tab.devtools.send("Network.clearBrowserCache");
    await tab.reload();
    await solveFirstEllipse(tab);
  });
});

test("unpacked by the page's own decoder, the game ends on the same bits as native", async (t) => {
  await onPhone(await Host.start(t, builtApp()), async (tab) => {
    await tab.page.addInitScript(() => delete globalThis.DecompressionStream);
    await tab.visit();
    assertNative(await tab.page.evaluate(transcript));
  });
});

test("a first visit fetches each file once, which is what the build counts", async (t) => {
  const host = await Host.start(t, builtApp());
  await onPhone(host, async (tab) => {
    await tab.visit();
    await tab.untilStored();
  });
  const large = host.sent.filter((path) => host.files.get(path).length > 50_000);
  assert.ok(large.some((path) => path.endsWith(".brotli")));
  assert.deepEqual(large, [...new Set(large)]);
});
