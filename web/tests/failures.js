// Every failure shows a message, and never a blank page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { onPhone } from "./support/browser.js";
import { builtApp, Host, standInApp } from "./support/host.js";
import { enterRound, holeOut } from "./support/moves.js";

/** A module whose one function, "f", is `unreachable`: the trap that a Rust panic ends in. */
const TRAP = [
  ...[0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0],
  ...[7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11],
];

const DOWNLOAD_FAULTS = [
  ["game.wasm.brotli", (response) => response.writeHead(404).end()],
  ["game.wasm.brotli", (response, body) => response.end(body.slice(0, 500))],
  ["game.wasm.brotli", (response, body) => response.write(body.slice(0, 500), () => response.destroy())],
  ["game.wasm.brotli", (response, body) => response.end(Buffer.alloc(body.length, 255))],
  ["game.js", (response) => response.writeHead(404).end()],
  ["history.js", (response) => response.writeHead(404).end()],
];

async function pressReload(tab) {
  await tab.page.getByRole("button", { name: "Reload" }).tap();
  await tab.untilState("playing");
}

test("a browser without WebGL2 is told so", async (t) => {
  await onPhone(await Host.start(t, standInApp()), async (tab) => {
    await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await tab.visit("unsupported");
    assert.match(await tab.words(), /needs WebGL2/);
  });
});

test("a browser from before <dialog> is told so", async (t) => {
  const visit = async (tab) => {
    await tab.page.addInitScript(() => delete globalThis.HTMLDialogElement);
    await tab.visit("too-old");
    assert.match(await tab.words(), /iOS 16\.4/);
  };
  await onPhone(await Host.start(t, standInApp()), visit, { allowedErrors: /HTMLDialogElement/ });
});

test("a browser that cannot compile the game is told so, and can export its progress", async (t) => {
  const visit = async (tab) => {
    await tab.visit();
    await enterRound(tab);
    await holeOut(tab);
    const save = await tab.save();
    await tab.page.addInitScript(() => {
      WebAssembly.instantiateStreaming = WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("v128"));
    });
    await tab.page.reload();
    await tab.untilState("too-old");
    const pressed = tab.page.getByRole("link", { name: "Export progress" }).tap();
    const [download] = await Promise.all([tab.page.waitForEvent("download"), pressed]);
    assert.ok(readFileSync(await download.path(), "utf8").includes(save));
  };
  await onPhone(await Host.start(t, builtApp()), visit, { allowedErrors: /v128/ });
});

test("a failed download is explained, and Reload tries again", async (t) => {
  const host = await Host.start(t, standInApp());
  const visit = async (tab) => {
    for (const [file, fault] of DOWNLOAD_FAULTS) {
      host.faults = { [file]: fault };
      await tab.devtools.send("Network.clearBrowserCache");
      await tab.visit("download-failed");
      assert.match(await tab.words(), /could not be downloaded/);
    }
    host.faults = {};
    await pressReload(tab);
  };
  await onPhone(host, visit, { allowedErrors: /Failed to load resource/ });
});

test("a panic or a render error is shown as a crash, and another's error is not", async (t) => {
  const crash = async (tab) => {
    await tab.visit();
    await tab.page.addScriptTag({ content: "throw new Error('an extension')" });
    assert.equal((await tab.words()).trim(), "");

    const module = `new WebAssembly.Module(new Uint8Array([${TRAP}]))`;
    await tab.page.addScriptTag({ content: `new WebAssembly.Instance(${module}).exports.f()` });
    assert.match(await tab.words(), /has stopped.*unreachable/s);
    await pressReload(tab);

    await tab.page.evaluate(() => globalThis.conicGolf.fail("<out of memory>"));
    assert.match(await tab.words(), /has stopped.*<out of memory>/s);
  };
  const host = await Host.start(t, standInApp());
  await onPhone(host, crash, { allowedErrors: /extension|unreachable/ });
});

test("a lost context reloads the game once, and then asks", async (t) => {
  const loseContext = () => {
    const context = document.querySelector("canvas").getContext("webgl2");
    context.getExtension("WEBGL_lose_context").loseContext();
  };
  const lose = async (tab) => {
    // However slow the machine, the second loss must come too soon after the first.
    await tab.page.addInitScript(() => (Storage.prototype.removeItem = () => {}));
    await tab.visit();
    await enterRound(tab);
    await holeOut(tab);
    const save = await tab.save();

    await Promise.all([tab.page.waitForEvent("load"), tab.page.evaluate(loseContext)]);
    await tab.untilState("playing");
    assert.equal(await tab.save(), save);

    await tab.page.evaluate(loseContext);
    await tab.untilState("graphics-lost");
    await tab.pass(500);
    assert.match(await tab.words(), /graphics away.*Reload/s);
  };
  // The game may trap on the dead context before the page hears of it.
  await onPhone(await Host.start(t, builtApp()), lose, { allowedErrors: /unreachable/ });
});
