// A browser tab, and a finger on it.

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

  /** Puts a finger down, once the screen takes touches. */
  async press(place) {
    await this.pass(GUARD_MS);
    await this.touch("touchStart", place);
  }

  async tap(place) {
    await this.press(place);
    await this.touch("touchEnd");
  }

  async drag(from, to) {
    await this.press(from);
    await this.touch("touchMove", [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
    await this.touch("touchMove", to);
    await this.touch("touchEnd");
  }
}
