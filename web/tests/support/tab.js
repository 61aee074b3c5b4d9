// A browser tab, and a finger on it.

import assert from "node:assert/strict";

/** Only a failing test waits this long. */
export const PATIENCE_MS = 120_000;
/** A button whose middle is nearer than this to the top or bottom is scrolled to. */
const EDGE = 30;
const SAVE = "conic-golf/save.ron";
/** The game's buttons ignore taps for 0.35 s after the screen changes. */
const GUARD_MS = 450;
/** The most that the game's clock is counted on to advance in one frame. */
const LONGEST_FRAME_MS = 100;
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

  /** Waits until `depth` Backs lead home, which tells that the screen has changed. */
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

  /** The words that the page itself shows. */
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
    const run = async ([left, longest]) => {
      const frame = () => new Promise(requestAnimationFrame);
      for (let last = await frame(); left > 0; ) {
        const now = await frame();
        left -= Math.min(now - last, longest);
        last = now;
      }
    };
    return this.page.evaluate(run, [ms, LONGEST_FRAME_MS]);
  }

  /** Sends one touch event, and gives the game a frame to see it in. */
  async touch(type, ...places) {
    const touchPoints = places.map(([x, y]) => ({ x, y }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.pass(0);
  }

  /** The board's origin and scale, and the widgets on screen. */
  async #sight() {
    const text = await this.page.evaluate(async () => {
      const game = await import(new URL(document.querySelector("canvas").dataset.script, location.href));
      return game.sight();
    });
    const [board, ...lines] = text.split("\n").map((line) => line.split(" "));
    const widget = ([x, y, role, ...words]) => ({ place: [+x, +y], role, words: words.join(" ") });
    return { board: board.map(Number), widgets: lines.map(widget) };
  }

  /** Waits for the widget called `name`, or else one whose words begin so, and returns its place. */
  async find(name, role = "button") {
    for (const began = Date.now(); ; await this.pass(0)) {
      const { widgets } = await this.#sight();
      const like = widgets.filter((one) => one.role === role && one.words.startsWith(name));
      if (like.length > 0) return (like.find((one) => one.words === name) ?? like[0]).place;
      assert.ok(Date.now() < began + PATIENCE_MS, `no ${name} among ${widgets.map((one) => one.words)}`);
    }
  }

  /** Whether a button called `name` is on screen now. */
  async has(name) {
    const { widgets } = await this.#sight();
    return widgets.some((one) => one.role === "button" && one.words === name);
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
  async onBoard([x, y]) {
    await this.find("", "text");
    const [left, top, scale] = (await this.#sight()).board;
    return [left + x * scale, top + y * scale];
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
