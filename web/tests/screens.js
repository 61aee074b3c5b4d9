// Pixel ratios, notches, rotation and very large screens.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onPhone, SCREEN } from "./support/browser.js";
import { builtApp, Host } from "./support/host.js";
import { enterRound, holeOut } from "./support/moves.js";

/** Each offset is more than half a button, so a tap misses if any one of them is ignored. */
const [LEFT, TOP, NOTCH] = [40, 48, 59];

/** Runs in the page. Whether the canvas fills its parent with a pixel for each of the screen's. */
function isSharp() {
  const canvas = document.querySelector("canvas");
  const parent = canvas.parentElement.getBoundingClientRect();
  const fits = (side) => Math.abs(canvas[side] - parent[side] * devicePixelRatio) <= 1;
  return fits("width") && fits("height");
}

for (const ratio of [1, 2.625, 3.5]) {
  test(`at pixel ratio ${ratio}, offset and under a notch, taps land true`, async (t) => {
    const host = await Host.start(t, builtApp());
    const offset = `<style>#stage { inset: ${TOP}px 0 0 ${LEFT}px }</style></head>`;
    host.faults["index.html"] = (response, page) =>
      response.end(String(page).replace("</head>", offset));

    const play = async (tab) => {
      await tab.page.setViewportSize({ width: SCREEN.width + LEFT, height: SCREEN.height + TOP });
      await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: NOTCH } });
      await tab.visit();
      assert.equal(await tab.page.evaluate(() => devicePixelRatio), ratio);
      await tab.until(isSharp);
      await tab.pass(200);
      const [x, y] = await tab.find("Settings");
      assert.ok(y > TOP + NOTCH);
      await tab.tap([x, y]);
      await tab.untilDepth(1);

      await tab.page.setViewportSize({ width: SCREEN.height, height: SCREEN.width });
      await tab.until(() => innerWidth > innerHeight);
      await tab.until(isSharp);
      await tab.pass(300);
      await tab.back();
      await tab.untilDepth(0);
      await tab.follow("Build");
      await tab.find("Billiards", "text");
    };
    await onPhone(host, play, { ratio });
  });
}

test("a page with more pixels than the GPU can draw plays at a lower resolution", async (t) => {
  const play = async (tab) => {
    await tab.page.addInitScript(() => {
      const gl = WebGL2RenderingContext.prototype;
      const { getParameter } = gl;
      gl.getParameter = function (name) {
        return name === this.MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
      };
    });
    await tab.visit();
    // A few frames show that the GPU takes this size. Drawing all the rest would take minutes.
    await tab.pass(300);
    await tab.skipDrawing();
    await enterRound(tab);
    await holeOut(tab);
    const canvas = tab.page.locator("canvas");
    const height = await canvas.evaluate((it) => it.height);
    assert.ok(height > 4000 && height <= 4096, `${height}`);
    assert.equal(Math.round((await canvas.boundingBox()).height), 1920);
  };
  const viewport = { width: 980, height: 1920 };
  await onPhone(await Host.start(t, builtApp()), play, { ratio: 2.625, viewport });
});
