// A browser tab, and a finger on it.

import assert from "node:assert/strict";

import { passTime, placeOnBoard } from "./in-page.js";

/** Only a failing test waits this long. */
export const PATIENCE_MS = 120_000;
/** A button whose middle is nearer than this to the top or bottom is scrolled to. */
const EDGE = 30;
export const SAVE = "conic-golf/save.ron";
/** The game's buttons ignore taps for 0.35 s after the screen changes. */
export const GUARD_MS = 450;
const POLL = { polling: 50 };

export class Tab {
  static async open(context, url) {
    const page = await context.newPage();
    return Object.assign(new Tab(), { page, url, devtools: await context.newCDPSession(page) });
  }

  /** Another tab of the same browser. */
  sibling() {
    return Tab.open(this.page.context(), this.url);
  }

  /** Opens the app, and waits until the page is in `state`. */
  async visit(state = "playing") {
    await this.page.goto(this.url, { waitUntil: "commit" });
    await this.untilState(state);
  }

  /** Opens a link to the app in this tab, whether or not the app is running there. */
  async openLink(link, state = "playing") {
    await this.page.goto(link, { waitUntil: "commit" });
    await this.untilState(state);
  }

  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    await this.untilState("playing");
  }

  until(condition, argument) {
    return this.page.waitForFunction(condition, argument, POLL);
  }

  untilState(state) {
    return this.until((wanted) => document.body?.dataset.state === wanted, state);
  }

  /** Waits until the history is `depth` entries above home, which shows that the screen has changed. */
  untilDepth(depth) {
    return this.until((wanted) => (history.state?.depth ?? 0) === wanted, depth);
  }

  /** Waits until the save, without its white space, matches `pattern`. */
  untilSaved(pattern) {
    const matches = ([key, source]) =>
      new RegExp(source).test(localStorage.getItem(key)?.replace(/\s/g, ""));
    return this.until(matches, [SAVE, pattern.source]);
  }

  /** Waits until a service worker has stored this very version, and has taken over. */
  untilStored() {
    return this.page.evaluate(async () => {
      const { version } = document.documentElement.dataset;
      for (;;) {
        const { installing, waiting, active } = await navigator.serviceWorker.ready;
        const isStored = (await caches.keys()).some((name) => name.endsWith(version));
        if (isStored && !installing && !waiting && active.state === "activated") return;
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    });
  }

  save() {
    return this.page.evaluate((key) => localStorage.getItem(key), SAVE);
  }

  /** The words on the page. */
  words() {
    return this.page.locator("body").innerText();
  }

  /** Waits for the page to ask for text or a link, and confirms `text`. */
  async answer(text) {
    await this.page.getByRole("textbox").fill(text);
    await this.page.locator("#dialog-confirm").tap();
  }

  /** The link that `act` makes the game share. The phone has a share sheet from then on. */
  async sharedLink(act) {
    await this.page.evaluate(() => {
      globalThis.sharedLink = undefined;
      navigator.share = async ({ url }) => void (globalThis.sharedLink = url);
    });
    await act();
    return (await this.until(() => globalThis.sharedLink)).jsonValue();
  }

  back() {
    return this.page.evaluate(() => history.back());
  }

  /** Lets `ms` pass on the game's clock, which falls behind when frames are slow. */
  pass(ms) {
    return this.page.evaluate(passTime, ms);
  }

  /**
   * From now on, draws nothing. A software renderer manages under ten frames a second, and takes the
   * processor from the game in mid-frame. With nothing to draw it keeps up, as a GPU does.
   */
  skipDrawing() {
    return this.page.evaluate(() => {
      const { prototype } = WebGL2RenderingContext;
      for (const name of Object.keys(prototype).filter((key) => /^draw(Arrays|Elements)/.test(key))) {
        prototype[name] = () => {};
      }
    });
  }

  /** Sends one touch event, and gives the game a frame to see it in. */
  async touch(type, ...places) {
    const touchPoints = places.map(([x, y]) => ({ x, y }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.pass(0);
  }

  /** The game's controls whose names begin with `name`, or its texts that do if the role is "text". */
  #like(name, kind) {
    const game = this.page.locator("#elements");
    const start = new RegExp(`^${name.replace(/[^\p{L}\d ]/gu, (sign) => `[${sign}]`)}`);
    const roles = kind === "text" ? ["paragraph", "heading"] : ["button", "tab", "switch"];
    const byRole = (role) => game.getByRole(role, role === "paragraph" ? {} : { name: start });
    const all = roles.map(byRole).reduce((some, more) => some.or(more));
    return all.filter({ hasText: start }).evaluateAll((found) =>
      found.map((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return { words: one.textContent, place: [x + width / 2, y + height / 2] };
      }),
    );
  }

  /** Waits for the control called `name`, or else one whose name begins so, and returns its place. */
  async find(name, kind = "control") {
    for (const began = Date.now(); ; await this.pass(0)) {
      const like = await this.#like(name, kind);
      if (like.length > 0) return (like.find((one) => one.words === name) ?? like[0]).place;
      if (Date.now() > began + PATIENCE_MS) assert.fail(`no ${name} among ${await this.words()}`);
    }
  }

  /** Whether a control called `name` is on screen now. */
  async has(name) {
    return (await this.#like(name)).some((one) => one.words === name);
  }

  /** Taps each of the game's buttons in turn, scrolling to it if need be. */
  async follow(...names) {
    for (const name of names) {
      await this.find(name);
      await this.pass(GUARD_MS);
      await this.touch("touchStart", await this.#scrollTo(name));
      await this.touch("touchEnd");
    }
  }

  async #scrollTo(name) {
    const { height } = this.page.viewportSize();
    for (;;) {
      const [x, y] = await this.find(name);
      if (y > EDGE && y < height - EDGE) return [x, y];
      await this.page.mouse.move(x, height * 0.7);
      await this.page.mouse.wheel(0, y - height / 2);
      await this.pass(GUARD_MS);
    }
  }

  /** Where a point of the board is on screen. */
  async onBoard(point) {
    return (await this.until(placeOnBoard, point)).jsonValue();
  }

  /** Puts a finger on a point of the board and takes it to another, without letting go. */
  async hold(from, to) {
    await this.pass(GUARD_MS);
    const [start, end] = [await this.onBoard(from), await this.onBoard(to)];
    await this.touch("touchStart", start);
    await this.touch("touchMove", [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2]);
    await this.touch("touchMove", end);
  }

  async drag(from, to) {
    await this.hold(from, to);
    await this.touch("touchEnd");
  }

  /** Taps a place on screen, once it takes touches. */
  async tap(place) {
    await this.pass(GUARD_MS);
    await this.touch("touchStart", place);
    await this.touch("touchEnd");
  }
}
