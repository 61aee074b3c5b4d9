// The system's Chromium, as a phone.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

import { PATIENCE_MS, Tab } from "./tab.js";

export const SCREEN = { width: 390, height: 844 };
const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/** A browser for each pixel ratio: the canvas is sized in device pixels, which only a launch flag changes. */
const browsers = new Map();

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find(existsSync);
  assert.ok(path, "found no Chromium: install it, or set CHROMIUM to its path or to Chrome's");
  return path;
}

after(async () => {
  for (const browser of browsers.values()) await browser.close();
});

/**
 * Runs `use` on a tab of a new phone that has not yet visited `host`. It is also a failure to ask
 * anything of another origin, or to log an error that `allowedErrors` does not match.
 */
export async function onPhone(host, use, { ratio = 1, allowedErrors, ...device } = {}) {
  if (!browsers.has(ratio)) {
    const args = [...FLAGS, `--force-device-scale-factor=${ratio}`];
    browsers.set(ratio, await chromium.launch({ executablePath: findChromium(), args }));
  }
  const phone = { viewport: SCREEN, deviceScaleFactor: ratio, hasTouch: true, isMobile: true };
  const context = await browsers.get(ratio).newContext({ ...phone, ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  const [errors, requests] = [[], []];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (event) => errors.push(String(event.error())));
  context.on("request", (request) => requests.push(request.url().replace(/^blob:/, "")));

  try {
    await use(await Tab.open(context, host.url));
  } catch (error) {
    if (errors.length > 0) console.error("The browser logged:", errors);
    throw error;
  } finally {
    await context.close();
  }
  const unexpected = errors.filter((error) => !allowedErrors?.test(error));
  assert.deepEqual(unexpected, []);
  const strays = requests.filter((url) => !url.startsWith(new URL("/", host.url).href));
  assert.deepEqual(strays, []);
}
