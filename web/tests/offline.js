// The service worker.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { Host, standInApp } from "./support/host.js";

/** Reloads, checks that all the loaded files belong to one release, and returns that release. */
async function releaseAfterReload(tab) {
  await tab.reload();
  const parts = await tab.page.evaluate(() => [
    globalThis.standIn.release,
    document.documentElement.dataset.version.at(-1),
  ]);
  assert.equal(parts[0], parts[1]);
  return parts[0];
}

async function goOffline(host, tab) {
  host.stop();
  await tab.devtools.send("Network.clearBrowserCache");
}

test("an update is taken at once, plays offline, and clears old versions away", async (t) => {
  const host = await Host.start(t, standInApp("a"));
  await onPhone(host, async (tab) => {
    await tab.visit();
    await tab.untilStored();
    await tab.page.evaluate(() => caches.open("another app").then(() => {}));
    for (const release of ["b", "c"]) {
      host.files = standInApp(release);
      assert.equal(await releaseAfterReload(tab), release);
      await tab.untilStored();
    }
    await goOffline(host, tab);
    assert.equal(await releaseAfterReload(tab), "c");
    const names = await tab.page.evaluate(() => caches.keys());
    const kept = names.map((name) => (name.startsWith("conic-golf") ? name.at(-1) : name));
    assert.deepEqual(kept, ["another app", "b", "c"]);
  });
});

test("an update that breaks off leaves the old version whole", async (t) => {
  const host = await Host.start(t, standInApp("a"));
  const update = async (tab) => {
    await tab.visit();
    await tab.untilStored();
    host.files = standInApp("b");
    host.faults["game.wasm.brotli"] = (response) => response.writeHead(503).end();
    await tab.visit("download-failed");
    await tab.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
    });
    await goOffline(host, tab);
    assert.equal(await releaseAfterReload(tab), "a");
  };
  await onPhone(host, update, { allowedErrors: /503/ });
});

test("the stored page stands in for one that hangs or fails", async (t) => {
  const host = await Host.start(t, standInApp("a"));
  await onPhone(host, async (tab) => {
    await tab.visit();
    await tab.untilStored();
    for (const fault of [(response) => response.writeHead(500).end(), () => {}]) {
      host.faults["index.html"] = fault;
      assert.equal(await releaseAfterReload(tab), "a");
    }
  });
});

test("the app can be installed from a sub-path", async (t) => {
  const host = await Host.start(t, standInApp(), "/golf/");
  await onPhone(host, async (tab) => {
    await tab.visit();
    const { errors, manifest } = await tab.devtools.send("Page.getAppManifest");
    assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], host.url, host.url]);
    const { icons } = JSON.parse(host.files.get("manifest.webmanifest"));
    for (const { src, sizes } of icons) {
      const png = host.files.get(src);
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
    assert.ok(icons.some(({ purpose }) => purpose === "maskable"));
  });
});
