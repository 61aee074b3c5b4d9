// Firefox and WebKit, each in a window of its own X server, behind one small interface.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

import { PATIENCE_MS } from "./tab.js";

/** Waits until `attempt` gives something truthy, and returns that. */
export async function eventually(what, attempt) {
  for (const began = Date.now(); ; await sleep(100)) {
    const result = await attempt();
    if (result) return result;
    assert.ok(Date.now() < began + PATIENCE_MS, `still waiting for ${what}`);
  }
}

/** Starts a program, which ends with all its children when test `t` does. */
function start(t, program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", detached: true, ...options });
  t.after(() => child.exitCode === null && process.kill(-child.pid));
  return child;
}

/** The environment of a browser with its own X display and home directory. */
async function desktop(t) {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "900x900x24"];
  const server = start(t, "Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  const HOME = mkdtempSync(join(tmpdir(), "conic-golf-"));
  // A desktop portal mounts a folder in it, until the browser's session has ended.
  process.once("exit", () => rmSync(HOME, { recursive: true, force: true, maxRetries: 5 }));
  return { PATH: process.env.PATH, HOME, DISPLAY: `:${String(number).trim()}`, LIBGL_ALWAYS_SOFTWARE: "1" };
}

/** Listens on loopback, and closes every connection at once. */
async function deadEnd() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export async function firefox(t) {
  // Firefox contacts Mozilla at every start, which a dead proxy prevents. Loopback bypasses the proxy.
  const proxy = await deadEnd();
  t.after(() => proxy.close());
  const { port } = proxy.address();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: String(execFileSync("which", ["firefox"])).trim(),
    headless: false,
    env: await desktop(t),
    timeout: PATIENCE_MS,
    defaultViewport: { width: 500, height: 700 },
    extraPrefsFirefox: {
      "webgl.force-enabled": true,
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": port,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": port,
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
    },
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    move: ([x, y]) => page.mouse.move(x, y),
    press: (isDown) => (isDown ? page.mouse.down() : page.mouse.up()),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

function miniBrowser() {
  const systems = readdirSync("/usr/lib").filter((name) => name.endsWith("-linux-gnu"));
  const folders = ["/usr/lib", "/usr/libexec", ...systems.map((name) => `/usr/lib/${name}`)];
  const versions = ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"];
  const paths = folders.flatMap((folder) => versions.map((name) => join(folder, name, "MiniBrowser")));
  const path = paths.find(existsSync);
  assert.ok(path, "found no MiniBrowser of WebKitGTK");
  return path;
}

export async function webkit(t) {
  const vacancy = await deadEnd();
  const { port } = vacancy.address();
  await once(vacancy.close(), "close");
  const args = ["--", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
  start(t, "dbus-run-session", args, { env: await desktop(t) });

  let address = `http://127.0.0.1:${port}`;
  await eventually("WebKit's driver", () => fetch(`${address}/status`).catch(() => false));
  const ask = async (method, path, body) => {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  const alwaysMatch = {
    "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] },
    timeouts: { script: PATIENCE_MS },
  };
  address += `/session/${(await ask("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  await ask("POST", "/window/rect", { width: 600, height: 800 });
  const mouse = (action) =>
    ask("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions: [action] }] });
  return {
    goto: (url) => ask("POST", "/url", { url }),
    reload: () => ask("POST", "/refresh", {}),
    evaluate: (script, argument = null) =>
      ask("POST", "/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
    move: ([x, y]) => mouse({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
    press: (isDown) => mouse({ type: isDown ? "pointerDown" : "pointerUp", button: 0 }),
    screenshot: async () => Buffer.from(await ask("GET", "/screenshot"), "base64"),
    close: () => ask("DELETE", ""),
  };
}
