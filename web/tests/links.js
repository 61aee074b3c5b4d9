// Sharing links and opening them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { Host, standInApp } from "./support/host.js";
import { call, expectNotices, LABELS } from "./support/page.js";

const SHARE_LABELS = "No\nShare\nCopy";

const href = (tab) => tab.page.evaluate(() => location.href);
const press = (tab, name) => tab.page.getByRole("button", { name }).tap();

test("a link is received once, on load or in an open tab, and Back is none the worse", async (t) => {
  const host = await Host.start(t, standInApp(), "/golf/");
  await onPhone(host, async (tab) => {
    await tab.openLink(`${host.url}?from=chat#first`);
    await expectNotices(tab, [`received: ${host.url}?from=chat#first`]);
    assert.equal(await href(tab), `${host.url}?from=chat`);
    assert.equal(await call(tab, "address"), host.url);

    await call(tab, "setDepth", 2);
    await call(tab, "ask", "Name", "", false, LABELS);
    await tab.openLink(`${host.url}?from=chat#second`);
    await expectNotices(tab, ["answered", `received: ${host.url}?from=chat#second`]);
    await tab.untilDepth(2);
    assert.equal(await href(tab), `${host.url}?from=chat`);
    await tab.back();
    await expectNotices(tab, ["back"]);

    await tab.reload();
    await tab.untilDepth(0);
    await expectNotices(tab, []);
    await tab.back();
    await tab.page.waitForURL("about:blank");
  });
});

test("a link outlasts a slow load, a reload and one crash, and opens offline", async (t) => {
  const host = await Host.start(t, standInApp());
  const link = `${host.url}#level`;
  await onPhone(host, async (tab) => {
    const download = new Promise((resolve) => (host.faults["game.wasm.brotli"] = resolve));
    await tab.visit("loading");
    await download;
    await tab.openLink(link, "loading");
    await tab.until((wanted) => history.state?.depth === 0 && location.href === wanted, link);
    host.faults = {};
    await tab.reload();
    await expectNotices(tab, [`received: ${link}`]);

    await call(tab, "setDepth", 2);
    await tab.openLink(link);
    for (const notices of [[`received: ${link}`], []]) {
      await call(tab, "fail", "out of memory");
      await tab.reload();
      await tab.untilDepth(0);
      await expectNotices(tab, notices);
    }

    await tab.untilStored();
    host.stop();
    await tab.page.goto("about:blank");
    await tab.devtools.send("Network.clearBrowserCache");
    await tab.openLink(link);
    await expectNotices(tab, [`received: ${link}`]);
  });
});

test("a link that arrives as the graphics are lost is there after the reload", async (t) => {
  const host = await Host.start(t, standInApp());
  await onPhone(host, async (tab) => {
    await tab.visit();
    await call(tab, "setDepth", 1);
    const arriveAndLose = () => {
      location.hash = "level";
      document.querySelector("canvas").dispatchEvent(new Event("webglcontextlost"));
    };
    await Promise.all([tab.page.waitForEvent("load"), tab.page.evaluate(arriveAndLose)]);
    await tab.untilState("playing");
    await expectNotices(tab, [`received: ${host.url}#level`]);
  });
});

test("sharing uses the sheet, and real buttons if the browser refuses", async (t) => {
  const host = await Host.start(t, standInApp());
  const link = `${host.url}#level`;
  await onPhone(host, async (tab) => {
    await tab.visit();
    const share = () => call(tab, "share", "<b>Moat</b>", "", link, SHARE_LABELS);
    const refuseWith = (name) =>
      tab.page.evaluate((error) => {
        navigator.share = () => Promise.reject(new DOMException("refused", error));
      }, name);
    assert.equal(await tab.sharedLink(share), link);
    await refuseWith("AbortError");
    await share();
    assert.equal((await tab.words()).trim(), "");

    await refuseWith("NotAllowedError");
    await share();
    assert.match(await tab.words(), /<b>Moat<\/b>\s+No\s+Copy\s+Share/);
    assert.equal(await tab.page.evaluate(() => String(getSelection())), link);
    await press(tab, "Share");
    assert.match(await tab.words(), /refused/);
    assert.equal(await tab.sharedLink(() => press(tab, "Share")), link);
    await tab.untilDepth(0);
    await expectNotices(tab, []);
  });
});

test("without a sheet a link is copied, also over plain HTTP, and can be pasted", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    const { keyboard } = tab.page;
    await tab.visit();
    await tab.page.evaluate(() => delete Navigator.prototype.share);
    await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await call(tab, "share", "Moat", "", "one", SHARE_LABELS);
    await expectNotices(tab, ["copied"]);
    await call(tab, "paste", LABELS);
    await tab.until(() => document.activeElement.value === "one");
    await press(tab, "Yes");
    await expectNotices(tab, ["received: one"]);

    await tab.page.evaluate(() => delete Navigator.prototype.clipboard);
    await call(tab, "share", "Moat", "two", "lines", SHARE_LABELS);
    await press(tab, "Copy");
    await expectNotices(tab, ["copied"]);
    await call(tab, "paste", LABELS);
    for (const key of ["Enter", "ControlOrMeta+v", "Enter"]) await keyboard.press(key);
    await expectNotices(tab, ["received: two\nlines"]);
    await keyboard.press("ControlOrMeta+v");
    await expectNotices(tab, ["received: two\nlines"]);
  });
});

test("a file that is dropped on the page is received", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    await tab.visit();
    const dataTransfer = await tab.page.evaluateHandle(() => {
      const data = new DataTransfer();
      data.items.add(new File(["Hole(é)"], "hole.ron"));
      return data;
    });
    await tab.page.dispatchEvent("canvas", "drop", { dataTransfer });
    await expectNotices(tab, ["file: hole.ron: Hole(é)"]);
  });
});
